//! The verdict on a whole program.

use std::io;

use tromino_check::{Expected, Fault as Board, Verdict};
use tromino_core::{Quadrant, Square, Tiling, formats::Format};
use tromino_interpreter::Ending;

use crate::{
    class::NoSource,
    convention::{Convention, template_of},
    judge::{Code, Fault, boards_as, judge, last_board},
    probe::{Finding, probe, without_input},
    runner::{End, Runner},
    suite::{Rule, Run, run_all},
    suspect::suspect,
    text::{first_lines, last_lines},
};

/// Why a program was not tested. None of these says that its tiling is wrong.
pub enum Untested {
    NoSource(NoSource),
    /// It is code from a report, and does not work by itself.
    Excerpt,
    /// It does not compile, or cannot be run in the interpreter.
    Ended(Ending),
    /// With the one board that it prints.
    NoInput(Option<Box<Verdict>>),
    /// No way to give it a size and a defect was borne out. This is one board that it printed.
    UnknownInput(Option<Box<Verdict>>),
    /// The fault is this computer's.
    MissingCompiler(String),
    /// A clause from whoever runs programs.
    Other(String),
    Io(io::Error),
}

impl From<io::Error> for Untested {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// How the way of giving a program its input was chosen.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Named,
    /// Its boards or its calls bear it out.
    Found,
    Guessed,
}

pub struct Tested {
    pub convention: Convention,
    pub origin: Origin,
    /// Each board that was run, and whether it passed.
    pub passes: Vec<(Tiling, bool)>,
    pub smallest: Option<Smallest>,
    /// Whether it ever printed a board. If not, its tiling has not been tested.
    pub has_printed: bool,
    /// Other input than was named, with which it passes.
    pub own_convention: Option<Convention>,
    pub notes: Vec<Note>,
}

pub enum Note {
    GivenUp,
    Waits,
    BadStatus,
    Guessed,
    /// The smallest failure is on 2 × 2, and this one says more.
    Larger(Box<Failure>),
}

pub struct Failure {
    pub board: Tiling,
    pub fault: Fault,
    pub verdict: Option<Verdict>,
}

/// The first failure, and what the others of its size add to it.
pub struct Smallest {
    pub failure: Failure,
    /// The start of what it printed, and the end of its standard error.
    pub printed: String,
    pub errors: String,
    pub known_cause: Option<String>,
    pub rejects_input: bool,
    pub suspect: Option<Quadrant>,
}

impl Tested {
    pub fn passed(&self) -> usize {
        self.passes.iter().filter(|(_, passes)| *passes).count()
    }
}

/// `called` is the input that the calls of its function bear out, if they bear one out.
pub fn test(
    runner: &dyn Runner,
    given: &Convention,
    called: Option<&Convention>,
    boards: &[Tiling],
) -> Result<Tested, Untested> {
    if called.is_none()
        && let Some(finished) = without_input(runner, given, boards)?
    {
        let board = last_board(&finished.output);
        return Err(match finished.ending {
            Some(ending) if board.is_none() || finished.end == End::Refused => {
                Untested::Ended(ending)
            }
            _ => Untested::NoInput(board.map(Box::new)),
        });
    }
    let with = |convention: &Convention, origin| {
        assess(&run_all(runner, convention, boards)?, convention.clone(), origin, boards.len())
    };
    let passes_all = |tested: &Tested| tested.passed() == boards.len();
    if given.is_complete() {
        let mut tested = with(given, Origin::Named)?;
        let base = Convention { stdin: String::new(), ..given.clone() };
        let may_read_other =
            !passes_all(&tested) && tested.passes.len() == boards.len() && !base.is_complete();
        if may_read_other
            && let Finding::Found(own) = probe(runner, &base)?
            && own.template() != given.template()
        {
            tested.own_convention =
                with(&own, Origin::Found).is_ok_and(|it| passes_all(&it)).then_some(own);
        }
        return Ok(tested);
    }
    match (probe(runner, given)?, called) {
        (Finding::Found(found), Some(called)) if found.fields() != called.fields() => {
            // A slip can look like another way of counting, and so can a board that is printed upside down.
            let by_boards = with(&found, Origin::Found)?;
            let by_calls =
                if passes_all(&by_boards) { None } else { Some(with(called, Origin::Found)?) };
            Ok(by_calls.filter(|it| it.passed() >= by_boards.passed()).unwrap_or(by_boards))
        }
        (Finding::Found(found), Some(_)) => with(&found, Origin::Found),
        (Finding::Found(found), None) => {
            let runs = run_all(runner, &found, boards)?;
            match of_fixed_size(&runs) {
                Some(board) => Err(Untested::UnknownInput(Some(board.into()))),
                None => assess(&runs, found, Origin::Found, boards.len()),
            }
        }
        (_, Some(called)) => with(called, Origin::Found),
        (Finding::Likely(likely), None) => with(&likely, Origin::Guessed),
        (Finding::Nothing, None) => with(
            &Convention { stdin: template_of(Format::Textbook), ..given.clone() },
            Origin::Guessed,
        ),
        (Finding::Refused(ending), None) => Err(Untested::Ended(ending)),
        (Finding::Unanswered(board), None) => Err(Untested::UnknownInput(Some(board))),
    }
}

/// A board of a program whose boards all have one size, though it was asked for several. The trial
/// runs can take that size for an answer to their own.
fn of_fixed_size(runs: &[Run]) -> Option<Verdict> {
    let mut boards =
        runs.iter().filter_map(|run| Some((run.board.k(), last_board(&run.finished.output)?)));
    let ((least, small), (most, large)) = (boards.next()?, boards.next_back()?);
    (least != most && small.k == large.k).then_some(large)
}

fn assess(
    runs: &[Run],
    convention: Convention,
    origin: Origin,
    total: usize,
) -> Result<Tested, Untested> {
    let rule = Rule::of(runs);
    let (refused, runs): (Vec<_>, Vec<_>) =
        runs.iter().partition(|run| run.finished.end == End::Refused);
    let (passed, mut failed): (Vec<&Run>, Vec<_>) = runs.iter().partition(|run| rule.passes(run));
    // A defect on neither diagonal passes only if the guess was right.
    let bears_out = |run: &&Run| {
        let Square { row, col } = run.board.defect();
        row != col && row + col + 1 != run.board.side()
    };
    let origin = if origin == Origin::Guessed && passed.iter().any(bears_out) {
        Origin::Found
    } else {
        origin
    };
    let has_printed = runs.iter().any(|run| run.has_rows);
    if let Some(ending) = refused.first().and_then(|run| run.finished.ending.clone())
        && (origin == Origin::Guessed || !failed.iter().any(|run| run.has_rows))
    {
        return Err(Untested::Ended(ending));
    }
    // The interpreter allows fewer steps than a judge would, so a slow search may still be right.
    if has_printed
        && failed.iter().all(|run| run.finished.end == End::TimedOut)
        && let Some(ending) = failed.first().and_then(|run| run.finished.ending.clone())
    {
        return Err(Untested::Ended(ending));
    }
    let failure = |run: &Run| failure(run, rule, origin);
    if origin == Origin::Guessed && has_printed && !failed.is_empty() {
        failed = wrong_whatever_the_input(&failed, failure)?;
    }
    let is_on_2_by_2 =
        |first: &Failure| first.board.k() == 1 && first.verdict.as_ref().is_none_or(|it| it.k == 1);
    let first = failed.first().map(|first| failure(first));
    let larger = failed
        .iter()
        .find(|run| run.board.k() > 1)
        .filter(|_| first.as_ref().is_some_and(is_on_2_by_2));
    let larger = larger.map(|run| failure(run)).filter(|it| it.fault.code() == Code::WrongBoard);
    let notes = [
        (runs.len() + refused.len() < total).then_some(Note::GivenUp),
        passed.iter().any(|run| run.finished.end == End::Waiting).then_some(Note::Waits),
        passed
            .iter()
            .any(|run| matches!(run.finished.end, End::Exited(status) if status != 0))
            .then_some(Note::BadStatus),
        (origin == Origin::Guessed && !failed.is_empty()).then_some(Note::Guessed),
        larger.map(|larger| Note::Larger(larger.into())),
    ];
    let smallest = first.zip(failed.first()).map(|(first, Run { finished, .. })| {
        let of_size = failed
            .iter()
            .filter(|run| run.board.k() == first.board.k() && origin != Origin::Guessed);
        let wrong: Vec<_> =
            of_size.filter_map(|run| Some((run.board, failure(run).verdict?))).collect();
        Smallest {
            failure: first,
            printed: first_lines(&finished.output),
            errors: last_lines(&finished.errors),
            known_cause: finished.known_cause.clone(),
            rejects_input: finished.rejects_input,
            suspect: suspect(&wrong),
        }
    });
    let passes = runs.iter().map(|run| (run.board, rule.passes(run))).collect();
    let notes = notes.into_iter().flatten().collect();
    Ok(Tested { convention, origin, passes, smallest, has_printed, own_convention: None, notes })
}

/// With an input that is only a guess, these are the runs whose boards have the size that was asked
/// for, and are no tiling at all. Their defect is on the board whether it counts from 0 or from 1.
fn wrong_whatever_the_input<'a>(
    failed: &[&'a Run],
    failure: impl Fn(&Run) -> Failure,
) -> Result<Vec<&'a Run>, Untested> {
    let is_wrong = |run: &&Run| {
        let Square { row, col } = run.board.defect();
        row.min(col) > 0
            && failure(run)
                .verdict
                .is_some_and(|it| it.k == run.board.k() && !it.problems.is_empty())
    };
    let wrong: Vec<_> = failed.iter().copied().filter(is_wrong).collect();
    if wrong.iter().any(|run| run.board.k() != wrong[0].board.k()) {
        return Ok(wrong);
    }
    let boards = || failed.iter().filter_map(|run| failure(run).verdict);
    Err(Untested::UnknownInput(boards().find(|it| it.problems.is_empty()).map(Box::new)))
}

/// Where the input was a guess, so is the defect that was due, and the board is judged by itself.
fn failure(run: &Run, rule: Rule, origin: Origin) -> Failure {
    let judged = judge(&run.finished, run.board, Some(rule.reading));
    let mut verdict = judged.verdict;
    if origin == Origin::Guessed && verdict.is_some() {
        let alone = Expected { reading: Some(rule.reading), ..Expected::default() };
        verdict = boards_as(&run.finished.output, alone).into_iter().flatten().next();
    }
    // Its way of counting is known, so a defect that has moved is no sign of another.
    if let Some(first) =
        verdict.as_mut().and_then(|it| it.problems.first_mut()).filter(|_| origin == Origin::Found)
        && let Board::DefectSwapped { expected }
        | Board::DefectFromZero { expected }
        | Board::DefectFromBottom { expected }
        | Board::DefectFromBottomLeft { expected } = first.fault
    {
        first.fault = Board::DefectElsewhere { expected };
    }
    Failure { board: run.board, fault: judged.fault.unwrap_or(Fault::OtherLabels), verdict }
}
