//! The line at fault in a program whose function is not.

use tromino_core::Tiling;
use tromino_interpreter::Program;

use crate::{
    blame::halted,
    code::{Code, File},
    event::{Lines, What},
    fault::{Fault, Finding},
    find::Function,
    layout::Role,
    origin::Backtrace,
    record::{Input, Keep, Plan, Until},
    start::Caller,
    verdict::Failure,
};

/// In steps. A repaired program needs no more than twice those of the run that failed, or a few.
const LONGEST_RUN: u64 = 1_000_000;
const SHORT_RUN: u64 = 20_000;

/// Whether a changed program prints the right boards, with at most so many steps for each.
pub type Passes<'a> = &'a dyn Fn(&Program, u64) -> bool;

/// A run of a whole program that has failed.
pub struct FailedRun<'a> {
    pub files: &'a [File],
    pub function: Option<&'a Function>,
    pub tiling: Tiling,
    pub input: Input,
    /// Whether the program seems to have taken the input, so that a crash is its own.
    pub is_understood: bool,
    /// Where it is known how the program takes a board.
    pub passes: Option<Passes<'a>>,
}

impl FailedRun<'_> {
    /// Without `passes`, the input may be one that the program was not written for. So only a size
    /// that no input explains is held against it.
    pub fn explain(&self) -> Option<Failure> {
        let code = Code::compile(self.files.to_vec(), None).ok()?;
        let function = self.function.filter(|function| function.code.added.is_none());
        let functions: Vec<_> = function.iter().map(|function| function.start.function).collect();
        let (k, input) = (self.tiling.k(), self.input.clone());
        let run = Plan {
            k,
            functions: &functions,
            input,
            until: Until::End,
            keep: Keep::Lines,
            ..Plan::default()
        }
        .run(&code);
        let steps = run.steps.min(LONGEST_RUN);
        let passes = |code: &Code| {
            code.steps.set(2 * steps);
            self.passes.is_some_and(|passes| passes(&code.quick, 2 * steps + SHORT_RUN))
        };
        let passes = self.passes.map(|_| &passes as &dyn Fn(&Code) -> bool);
        let backtrace = Backtrace {
            code: &code,
            run: &run,
            side: self.tiling.side().into(),
            filled: &[],
            passes,
        };
        let wrong_start = run.events.iter().enumerate().find_map(|(at, event)| match &event.what {
            What::Call(numbers) => Some((at, event.lines, numbers)),
            _ => None,
        });
        let wrong_start = wrong_start.and_then(|(at, lines, numbers)| {
            Some(Finding::new(self.wrong_number(function?, numbers)?, lines, None, at))
        });
        let halt = || {
            halted(&run, k).and_then(Result::ok).filter(|_| passes.is_some() || self.is_understood)
        };
        let finding = match wrong_start.or_else(halt) {
            Some(finding) => backtrace.follow_back(finding),
            None => {
                let innermost =
                    backtrace.repair(&mut run.dependences.outside_lines().rev().collect(), None)?;
                let lines = Lines { innermost, ..Lines::default() };
                Finding::new(Fault::WrongOutput, lines, None, run.events.len())
            }
        };
        let terms = function.map(Function::terms).unwrap_or_default();
        Some(Failure { tiling: self.tiling, finding, terms, stack: Vec::new() })
    }

    /// The number of the first call that the function passes without.
    fn wrong_number(&self, function: &Function, numbers: &[i64]) -> Option<Fault> {
        let start = Some(&function.start).filter(|start| start.replaces && start.is_certain)?;
        let layout = start.layout.as_ref().filter(|layout| layout.roles.len() == numbers.len())?;
        let is_wrong = |&at: &usize| match (&start.caller, layout.roles[at]) {
            (Caller::Reading(..), role) => {
                layout.value(role, self.tiling.board()).is_some_and(|due| due != numbers[at])
            }
            (_, Role::Size) if self.passes.is_some() && !self.input.stdin.is_empty() => {
                layout.value(Role::Size, self.tiling.board()) != Some(numbers[at])
            }
            (_, Role::Size) => {
                let is_given =
                    self.input.stdin.split_whitespace().any(|it| it == numbers[at].to_string());
                layout.whole_k(numbers).is_none() && numbers[at] > 2 && !is_given
            }
            _ => false,
        };
        (0..numbers.len()).find(is_wrong).map(|at| Fault::WrongStart(at, numbers[at]))
    }
}
