//! The function on every board.

use tromino_check::Expected;
use tromino_core::{Square, Tiling};
use tromino_interpreter::{Ending, Location};

use crate::{
    blame::first_fault,
    board::Board,
    code::Code,
    event::{Halt, OPAQUE, Run, What},
    fault::{Fault, Finding},
    find::{Function, Setting},
    induction::Induction,
    origin::Backtrace,
    record::{Keep, Plan, Until},
    start::{Caller, board},
    untested::{NotTested, Reason},
};

/// After so many runs have used up their steps, the other boards are not run.
const MOST_ENDLESS_RUNS: usize = 3;
/// So they are when all runs together have taken so many. That takes a few seconds.
pub const MOST_STEPS: u64 = 400_000_000;

pub struct Verdict {
    /// Each board, and whether it passes. `None` is a board that was not tested.
    pub passes: Vec<(Tiling, Option<bool>)>,
    pub outcome: Outcome,
}

pub enum Outcome {
    Correct(Setting),
    Wrong(Box<Failure>),
    Unsupported(NotTested),
}

/// A board that fails.
pub struct Failure {
    pub tiling: Tiling,
    pub finding: Finding,
    pub terms: Terms,
    /// The calls that were under way, each as its line and its text, from the first on.
    pub stack: Vec<(u32, String)>,
}

/// What a sentence needs to speak as the student's code does.
#[derive(Clone, Default)]
pub struct Terms {
    /// The number of the first row and column.
    pub base: i64,
    /// Of the numbers that the function is handed.
    pub names: Vec<String>,
}

impl Function {
    /// `boards` come smallest first. `filled` has the lines of blanks that were filled in.
    pub fn judge(&self, boards: &[Tiling], filled: &[u32]) -> Verdict {
        let unsupported = |reason: Reason| Verdict::unsupported(boards, reason.at(self.at()));
        if !self.start.is_certain {
            return unsupported(if self.start.prints_pieces {
                Reason::NoBoard
            } else {
                Reason::NoStart
            });
        }
        let (mut endless, mut steps) = (0, 0);
        let mut try_board = |tiling| {
            let is_due = endless < MOST_ENDLESS_RUNS && steps < MOST_STEPS;
            let run = is_due.then(|| self.start.plan(tiling, Keep::Writes).run(&self.code))?;
            endless +=
                usize::from(matches!(run.halt, Some((Halt::Ended(Ending::PassedLimit(_)), _))));
            steps += run.steps;
            let is_tested = self.start.is_on(tiling, &run) && self.start.fits(tiling, &run);
            is_tested.then(|| self.start.passes(tiling, &run))
        };
        let mut passes: Vec<_> = boards.iter().map(|&tiling| (tiling, try_board(tiling))).collect();
        // Its base case may be larger than the smallest board.
        let fails = |k| passes.iter().any(|&(own, passes)| own.k() == k && passes != Some(true));
        if self.start.own_board().is_some_and(|own| own.k() > 1) && fails(1) && !fails(2) {
            passes
                .iter_mut()
                .filter(|(own, _)| own.k() == 1)
                .for_each(|(_, passes)| *passes = None);
        }
        let mut not_tested = (steps >= MOST_STEPS).then(|| Reason::TooSlow.at(Location::default()));
        while let Some(&(tiling, _)) = passes.iter().find(|(_, passes)| *passes == Some(false)) {
            // The program's own board needs no guess, so its failure always counts.
            let own = self
                .start
                .own_board()
                .filter(|own| own.k() == tiling.k() && passes.contains(&(*own, Some(false))));
            match self
                .failure(tiling, filled)
                .or_else(|why| own.map_or(Err(why), |own| self.failure(own, filled)))
            {
                Ok(failure) => return Verdict { passes, outcome: Outcome::Wrong(failure.into()) },
                Err(why) => not_tested = not_tested.or(why),
            }
            let of_size = passes.iter_mut().filter(|(own, _)| own.k() == tiling.k());
            of_size.for_each(|(_, passes)| *passes = None);
        }
        match not_tested {
            Some(not_tested) => Verdict::unsupported(boards, not_tested),
            None if passes.iter().all(|(_, passes)| passes.is_none()) => {
                unsupported(Reason::NoStart)
            }
            None => Verdict { passes, outcome: Outcome::Correct(self.setting) },
        }
    }

    pub(crate) fn fails_on(&self, tiling: Tiling) -> bool {
        let run = self.start.plan(tiling, Keep::Writes).run(&self.code);
        self.start.is_on(tiling, &run)
            && self.start.fits(tiling, &run)
            && !self.start.passes(tiling, &run)
    }

    /// What is wrong with the function on a board, if it fails there.
    pub fn failure_on(&self, tiling: Tiling, filled: &[u32]) -> Option<Failure> {
        self.fails_on(tiling).then(|| self.failure(tiling, filled).ok())?
    }

    pub(crate) fn terms(&self) -> Terms {
        Terms { base: self.start.base, names: self.start.names(&self.code) }
    }

    /// A right function is never called wrong, so anything else that could explain a failure comes
    /// first. The error is `None` if only this size of board cannot be tested.
    pub(crate) fn failure(
        &self,
        tiling: Tiling,
        filled: &[u32],
    ) -> Result<Failure, Option<NotTested>> {
        let run = self.start.plan(tiling, Keep::Lines).run(&self.code);
        let board = Board::new(self.start.frame(tiling), &run.writes);
        let finding = first_fault(self.start.layout.as_ref(), &board, &run)?;
        self.rule_out_other_causes(tiling, &run, &finding)?;
        let passes = |code: &Code| self.is_repaired(code, tiling, false);
        let finding = Backtrace {
            code: &self.code,
            run: &run,
            side: tiling.side().into(),
            filled,
            passes: Some(&passes),
        }
        .follow_back(finding);
        Ok(Failure {
            tiling,
            terms: self.terms(),
            stack: self.stack_at(&run, finding.event),
            finding,
        })
    }

    fn rule_out_other_causes(
        &self,
        tiling: Tiling,
        run: &Run,
        finding: &Finding,
    ) -> Result<(), Option<NotTested>> {
        let own = self.start.own_board();
        let is_own_call = match self.start.caller {
            Caller::Reading(..) => !self.start.replaces,
            _ => own == Some(tiling),
        };
        let has_no_board = self.start.prints_pieces && run.writes.is_empty();
        let is_opaque =
            matches!(&finding.fault, Fault::MixedLabels { label, .. } if label == OPAQUE);
        if has_no_board || is_opaque || (is_own_call && self.prints_more_than(run, tiling)) {
            return Err(Some(Reason::NoBoard.at(self.at())));
        }
        if is_own_call
            || matches!(self.setting, Setting::Alone { is_fragment: true, supplies_board: false })
        {
            return Ok(());
        }
        let is_written = matches!(self.start.caller, Caller::Harness(Some(_)));
        if let Some((name, at)) = run.dependences.set_elsewhere().filter(|_| !is_written) {
            return Err(Some(Reason::SetElsewhere(name.to_string()).at(at)));
        }
        // Code that is written for one size leaves something undone on a larger one, or crashes there.
        let is_omission = matches!(finding.fault.code(), "returns-early" | "crash");
        let is_larger = own.is_some_and(|own| own.k() < tiling.k());
        match &finding.fault {
            _ if is_omission && is_larger => Err(None),
            Fault::Crash(_)
                if matches!(self.setting, Setting::Alone { is_fragment: false, .. }) =>
            {
                Err(Some(Reason::NoStart.at(self.at())))
            }
            _ => Ok(()),
        }
    }

    /// Whether the program prints a tiling where the writes that were seen make none.
    fn prints_more_than(&self, run: &Run, tiling: Tiling) -> bool {
        let hole = Board::new(self.start.frame(tiling), &run.writes).first_uncovered();
        let other = hole.map(|Square { row, col }| board(tiling.k(), row, col));
        if other.is_some_and(|other| self.start.passes(other, run)) {
            return false;
        }
        let run =
            Plan { until: Until::End, ..self.start.plan(tiling, Keep::Lines) }.run(&self.code);
        let (expected, mut is_sound) =
            (Expected { k: Some(tiling.k()), ..Expected::default() }, false);
        tromino_check::check(&String::from_utf8_lossy(&run.output), expected, &mut |board| {
            is_sound = board.is_ok_and(|board| {
                board.standard && board.reading != tromino_check::Reading::Colours
            });
            !is_sound
        });
        is_sound
    }

    /// Whether changed code passes the board that failed, and a few others. With blanks in it, it
    /// need only keep to the induction as far as the first.
    pub(crate) fn is_repaired(&self, code: &Code, failing: Tiling, is_shallow: bool) -> bool {
        let spread =
            |k: u32| (0..4).map(move |at| board(k, (at * 3) % (1 << k), (at * 5 / 2) % (1 << k)));
        let small = Square::all(2).map(|Square { row, col }| board(2, row, col));
        let mut boards = [failing].into_iter().chain((1..=3).flat_map(spread)).chain(small);
        boards.all(|tiling| {
            let keep = if is_shallow { Keep::Events } else { Keep::Writes };
            let run = Plan { is_shallow, ..self.start.plan(tiling, keep) }.run(code);
            match &self.start.layout {
                _ if tiling != failing
                    && !(self.start.is_on(tiling, &run) && self.start.fits(tiling, &run)) =>
                {
                    true
                }
                Some(layout) if is_shallow => {
                    let board = Board::new(self.start.frame(tiling), &run.writes);
                    matches!(run.halt, None | Some((Halt::Blank, _)))
                        && Induction::follow(layout, &board, &run.events).departure.is_none()
                }
                _ => self.start.is_on(tiling, &run) && self.start.passes(tiling, &run),
            }
        })
    }

    fn stack_at(&self, run: &Run, event: usize) -> Vec<(u32, String)> {
        let mut stack = Vec::new();
        for (at, happened) in run.events.iter().enumerate().take(event + 1) {
            match &happened.what {
                What::Call(numbers) => stack.push((happened.lines.own.line, numbers)),
                What::Return if at < event => drop(stack.pop()),
                _ => {}
            }
        }
        let text =
            |numbers: &[i64]| numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
        stack
            .into_iter()
            .map(|(line, numbers)| (line, format!("{}({})", self.name(), text(numbers))))
            .collect()
    }

    /// How many calls the function makes on a board, the first included, if it covers that board.
    pub fn calls(&self, tiling: Tiling) -> Option<u32> {
        let run = self.start.plan(tiling, Keep::Writes).run(&self.code);
        (self.start.is_certain && self.start.is_on(tiling, &run) && run.has_returned)
            .then_some(run.calls)
    }
}

impl Verdict {
    pub fn unsupported(boards: &[Tiling], not_tested: NotTested) -> Self {
        let passes = boards.iter().map(|&tiling| (tiling, None)).collect();
        Self { passes, outcome: Outcome::Unsupported(not_tested) }
    }

    /// If the program passes every board, its function is not wrong.
    pub fn of_right_program(boards: &[Tiling]) -> Self {
        let passes = boards.iter().map(|&tiling| (tiling, Some(true))).collect();
        Self { passes, outcome: Outcome::Correct(Setting::Program) }
    }

    pub fn passed(&self) -> usize {
        self.passes.iter().filter(|(_, passes)| *passes == Some(true)).count()
    }

    pub fn failure(&self) -> Option<&Failure> {
        if let Outcome::Wrong(failure) = &self.outcome { Some(failure) } else { None }
    }
}

impl Outcome {
    pub fn status(&self) -> &'static str {
        match self {
            Self::Correct(_) => "correct",
            Self::Wrong(_) => "wrong",
            Self::Unsupported(_) => "unsupported",
        }
    }

    pub fn code(&self) -> Option<&'static str> {
        match self {
            Self::Correct(_) => None,
            Self::Wrong(failure) => Some(failure.finding.fault.code()),
            Self::Unsupported(not_tested) => Some(not_tested.reason.code()),
        }
    }

    /// At most two, the likelier first.
    pub fn lines(&self) -> Vec<Location> {
        match self {
            Self::Wrong(failure) => failure.finding.lines(),
            Self::Unsupported(NotTested { at, .. }) if at.line > 0 => vec![*at],
            _ => Vec::new(),
        }
    }
}
