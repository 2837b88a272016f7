//! All that there is to say about one program.

use indicatif::ProgressBar;
use tromino_check::Verdict;
use tromino_core::{Quadrant, Tiling, formats::Format};

use super::{
    convention::{Convention, template_of},
    function::Judged,
    probe::{Finding, probe},
    process::End,
    program::Unusable,
    run::{Code, Runner, judge},
    suite::{self, Rule, Run},
    suspect::suspect,
    text::{flat, last_lines},
};

pub struct Mark {
    pub name: String,
    pub total: usize,
    /// Of the whole program. `None` if only its function was to be run.
    pub outcome: Option<Result<Tested, Unusable>>,
    /// `None` if there is no source.
    pub function: Option<Judged>,
}

pub struct Tested {
    pub convention: Convention,
    /// Whether the convention was found by trial runs.
    pub found: bool,
    pub passed: usize,
    pub smallest: Option<Smallest>,
    pub notes: Vec<String>,
}

/// The first failure, and what the others of its size add to it.
pub struct Smallest {
    pub board: Tiling,
    pub code: Code,
    pub message: String,
    pub verdict: Option<Verdict>,
    /// The end of what it wrote to its standard error.
    pub errors: String,
    pub suspect: Option<Quadrant>,
    /// Each board of that size that was run, and whether it passed.
    pub same_size: Vec<(Tiling, bool)>,
}

impl Mark {
    pub fn status(&self) -> u8 {
        match &self.outcome {
            Some(Ok(tested)) if tested.passed == self.total => 0,
            Some(Err(Unusable::MissingCompiler(_))) => 2,
            None if self.function.as_ref().is_some_and(Judged::is_correct) => 0,
            _ => 1,
        }
    }
}

const USE_CHECK: &str = "To check the board that it prints, use `tromino check`";

pub fn test(
    runner: Runner,
    given: &Convention,
    boards: &[Tiling],
    progress: &ProgressBar,
) -> Result<Tested, Unusable> {
    let mut notes = Vec::new();
    let (convention, found) = match (!given.is_complete())
        .then(|| probe(runner, given))
        .transpose()?
    {
        None => (given.clone(), false),
        Some(Finding::Found(convention)) => (convention, true),
        Some(Finding::TakesNoDefect { takes_size }) => {
            let fault =
                if takes_size { "takes a size, but no defect" } else { "ignores its input" };
            return Err(Unusable::Other(format!(
                "in trial runs it {fault}, so it cannot be tried on every defect. If it reads its input in another way, name that with --input. {USE_CHECK}"
            )));
        }
        Some(Finding::Nothing) => {
            notes.push("Trial runs did not show how it takes its input, so it was given the textbook's. Name another with --format or --input.".into());
            (Convention { stdin: template_of(Format::Textbook), ..given.clone() }, false)
        }
    };
    let runs = suite::run_all(runner, &convention, boards, progress)?;
    let rule = Rule::of(&runs);
    let judged = |run: &Run| judge(&run.finished, run.board, Some(rule.reading));
    let (passed, failed): (Vec<_>, Vec<_>) = runs.iter().partition(|run| rule.passes(run));

    if runs.len() < boards.len() {
        notes.push(format!("It was given up after {} time-outs.", suite::MAX_TIMEOUTS));
    }
    if passed.iter().any(|run| !matches!(run.finished.end, End::Exited(status) if status.success()))
    {
        notes.push("It exits with a status other than 0 after a correct board. A judge may call that a runtime error.".into());
    }
    if ignores_input(&runs) {
        notes.push(format!(
            "It prints the same board whatever it is given, so it ignores its input. {USE_CHECK}."
        ));
    }

    if failed.first().is_some_and(|first| first.board.k() == 1)
        && let Some(larger) = failed.iter().find(|run| run.board.k() > 1)
        && let Some((Code::WrongBoard, message)) = judged(larger).failure
    {
        let input = flat(&convention.input_for(larger.board));
        notes
            .push(format!("A 2 × 2 board says little about the cause. On \"{input}\", {message}."));
    }

    let smallest = failed.first().map(|first| {
        let of_size = |run: &&Run| run.board.k() == first.board.k();
        let verdict = |run: &Run| Some((run.board, judged(run).verdict?));
        let wrong: Vec<_> = failed.iter().copied().filter(of_size).filter_map(verdict).collect();
        let judged = judged(first);
        let inconsistent = "it labels this board in another way than its other boards";
        let (code, message) = judged.failure.unwrap_or((Code::WrongBoard, inconsistent.into()));
        Smallest {
            board: first.board,
            code,
            message,
            verdict: judged.verdict,
            errors: last_lines(&first.finished.errors),
            suspect: suspect(&wrong),
            same_size: runs
                .iter()
                .filter(of_size)
                .map(|run| (run.board, rule.passes(run)))
                .collect(),
        }
    });
    Ok(Tested { convention, found, passed: passed.len(), smallest, notes })
}

fn ignores_input(runs: &[Run]) -> bool {
    let [first, _, ..] = runs else { return false };
    runs.iter().all(|run| run.finished.output == first.finished.output)
        && judge(&first.finished, first.board, None).verdict.is_some()
}
