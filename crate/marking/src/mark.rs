//! Both verdicts on one student's work, and the lines at fault.

use std::rc::Rc;

use serde::Serialize;
use tromino_core::Tiling;
use tromino_function::{
    Failure, File, Function, Input, NotTested, Outcome, Reason, Request, Verdict, Way,
};
use tromino_interpreter::{Ending, Location, compile};

use crate::{
    convention::Convention,
    explain::explain,
    interpreted::Interpreted,
    probe::conventions,
    program::{self, Tested, Untested},
    runner::Runner,
    suite::{EVERY_DEFECT_K, boards},
};

/// What every program is held to.
#[derive(Clone)]
pub struct Marker {
    /// Smallest first.
    pub boards: Vec<Tiling>,
    /// What the user has said of the input.
    pub given: Convention,
    /// The user's own start of the function.
    pub start: Option<String>,
    /// Whether only the function is to be judged.
    pub function_only: bool,
    /// The lines of blanks that were filled in, which are suspected first.
    pub filled: Vec<u32>,
}

impl Default for Marker {
    fn default() -> Self {
        let (given, start, function_only, filled) = Default::default();
        Self { boards: boards(1..=EVERY_DEFECT_K), given, start, function_only, filled }
    }
}

pub struct Mark {
    pub name: String,
    /// The paths of the files that it accounts for.
    pub paths: Vec<String>,
    pub files: Vec<File>,
    /// Whether the code was cut out of a report.
    pub is_from_report: bool,
    pub total: usize,
    /// `None` if only the function was to be judged.
    pub program: Option<Result<Tested, Untested>>,
    /// `None` if there is no source.
    pub function: Option<Judged>,
    /// What is wrong outside the function, with the input that shows it.
    pub fault: Option<(Failure, Input)>,
    /// How to compile and run the program, for a report that could not run it.
    pub native_command: Option<String>,
}

pub struct Judged {
    /// `None` if it was not found, or cannot be started.
    pub function: Option<Function>,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Correct,
    Wrong,
    /// It was not tested.
    Error,
}

impl Status {
    /// Its name in JSON.
    pub fn code(self) -> &'static str {
        ["correct", "wrong", "error"][self as usize]
    }
}

impl Marker {
    pub fn interpret(&self, name: &str, files: Vec<File>) -> Mark {
        match compile(&File::sources(&files)) {
            Ok(program) => self.mark(name, files, Ok(&Interpreted::new(&program))),
            Err(ending) => self.mark(name, files, Err(Untested::Ended(ending))),
        }
    }

    /// The function is interpreted whatever runs the program.
    pub fn mark(
        &self,
        name: &str,
        files: Vec<File>,
        runner: Result<&dyn Runner, Untested>,
    ) -> Mark {
        let conventions = conventions(&self.given);
        let found = (!files.is_empty()).then(|| self.find(&files, &conventions));
        let function = found.as_ref().and_then(|found| found.as_ref().ok());
        let called = function.and_then(Function::way).map(|way| &conventions[way]);
        let judge = || function.map(|function| function.judge(&self.boards, &self.filled));
        let alone = if self.function_only { judge() } else { None };
        let is_settled = matches!(alone, Some(Verdict { outcome: Outcome::Correct(_), .. }))
            || (self.function_only && function.is_none() && found.is_some());
        let program =
            (!is_settled).then(|| program::test(runner?, &self.given, called, &self.boards));
        let verdict = match (&program, &found) {
            (_, Some(Err(why))) => Some(Verdict::unsupported(&self.boards, why.clone())),
            (Some(Ok(tested)), Some(_)) if tested.passed() == self.boards.len() => {
                Some(Verdict::of_right_program(&self.boards))
            }
            _ => alone.or_else(judge),
        };
        let program = program.filter(|_| !self.function_only || files.is_empty());
        let is_blamed = verdict.as_ref().is_some_and(|verdict| verdict.failure().is_some());
        let fault = program.as_ref().filter(|_| !is_blamed && !files.is_empty());
        let fault = fault.and_then(|program| explain(program, &files, function, &conventions));
        let function =
            verdict.map(|verdict| Judged { function: found.and_then(Result::ok), verdict });
        Mark {
            name: name.into(),
            paths: Vec::new(),
            files,
            is_from_report: false,
            total: self.boards.len(),
            program,
            function,
            fault,
            native_command: None,
        }
    }

    fn find(&self, files: &[File], conventions: &[Convention]) -> Result<Function, NotTested> {
        let way =
            |convention: Convention| Rc::new(move |board| convention.filled(board).input()) as Way;
        let ways: Vec<_> = conventions.iter().cloned().map(way).collect();
        let [smallest, largest] =
            [self.boards.first(), self.boards.last()].map(|it| it.map_or(1, |it| it.k()));
        Function::find(&Request {
            files,
            start: self.start.as_deref(),
            ways: &ways,
            ks: smallest..=largest,
        })
    }
}

impl Mark {
    pub fn tested(&self) -> Option<&Tested> {
        self.program.as_ref()?.as_ref().ok()
    }

    /// The program's, or the function's if only that was judged.
    pub fn status(&self) -> Status {
        match &self.program {
            Some(Ok(tested)) if tested.passed() == self.total => Status::Correct,
            Some(Ok(tested)) if tested.has_printed => Status::Wrong,
            Some(_) => Status::Error,
            None => self.function_status(),
        }
    }

    pub fn function_status(&self) -> Status {
        match self.function.as_ref().map(|judged| &judged.verdict.outcome) {
            Some(Outcome::Correct(_)) => Status::Correct,
            Some(Outcome::Wrong(_)) => Status::Wrong,
            _ => Status::Error,
        }
    }

    /// What names a line of a program that does not pass: its function, or else the rest of it.
    pub fn failure(&self) -> Option<&Failure> {
        let of_function = self.function.as_ref().and_then(|judged| judged.verdict.failure());
        of_function.or(self.fault.as_ref().map(|(failure, _)| failure))
    }

    /// Whether the boards are wrong and a line is named, which says more than they do.
    pub fn leads_with_line(&self) -> bool {
        let reads_other_input = self.tested().is_some_and(|tested| tested.own_convention.is_some());
        self.status() == Status::Wrong && !reads_other_input && self.failure().is_some()
    }

    /// At most two, the likelier first.
    pub fn lines(&self) -> Vec<Location> {
        let ending =
            match (&self.program, self.function.as_ref().map(|judged| &judged.verdict.outcome)) {
                _ if self.status() == Status::Correct => None,
                (Some(Err(Untested::Ended(ending))), _)
                    if ending.diagnostic().is_some_and(|it| it.at.line > 0) =>
                {
                    Some(ending)
                }
                (
                    _,
                    Some(Outcome::Unsupported(NotTested { reason: Reason::Ended(ending), .. })),
                ) if self.start_is_own() => Some(ending),
                _ => None,
            };
        let line = ending.and_then(Ending::diagnostic).map(|it| it.at).filter(|at| at.line > 0);
        self.failure().map_or(line.into_iter().collect(), |failure| failure.finding.lines())
    }

    /// Whether what stopped the function lies in the student's lines, and not in a start that was added.
    fn start_is_own(&self) -> bool {
        self.function.as_ref().is_some_and(|judged| !judged.verdict.outcome.lines().is_empty())
    }
}
