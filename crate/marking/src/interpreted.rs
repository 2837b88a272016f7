//! Running a program in the interpreter.

use std::{cell::Cell, io};

use tromino_function::{Input, MOST_STEPS, program_limits};
use tromino_interpreter::{
    Debugger, Diagnostic, Ending, Environment, Event, Language, Limit, Limits, Problem, Program,
};

use crate::{
    convention::Convention,
    judge::{has_sound_board, last_board},
    runner::{End, Finished, Runner, Work},
};

/// What a program may still do once it has printed a board and found no more input.
const STEPS_TO_END: u64 = 2000;
/// A program that meets the end of its input so often without a board will never print one.
const MOST_ENDS_OF_INPUT: u32 = 50;
/// At so many of those, the output is searched for a board.
const SEARCHED_ENDS: u32 = 6;
/// Room for a first board. Reading the rest of a flood would take long, and tell nothing.
const START_OF_FLOOD: usize = 8 << 10;

pub struct Interpreted<'a> {
    program: &'a Program,
    /// Of all runs so far.
    steps: Cell<u64>,
    /// A lower limit than usual on the steps of each run.
    most_steps: u64,
    /// Whether it has gone on for ever after a correct board.
    waits: Cell<bool>,
}

/// What a listener learns of a run.
#[derive(Default)]
struct Watcher {
    output: Vec<u8>,
    has_read: bool,
    ends_of_input: u32,
    /// How much of the output has been searched for a board.
    searched: usize,
    /// How much it had printed when it first asked for more input after a board.
    asked_again: Option<usize>,
    /// Whether that board was sound, so that nothing which follows matters.
    is_done: bool,
    /// The steps that it gets after each print, if it is known to wait at its end.
    patience: Option<u64>,
    steps: u64,
}

impl Watcher {
    fn hear(&mut self, event: Event, mut debugger: Debugger) {
        match event {
            Event::Print(bytes) if !self.is_done => {
                self.output.extend_from_slice(bytes);
                self.patience.inspect(|&steps| debugger.allow_steps(steps));
            }
            Event::Read(_) => self.has_read = true,
            Event::EndOfInput if !self.is_done => {
                (self.has_read, self.ends_of_input) = (true, self.ends_of_input + 1);
                let is_new =
                    std::mem::replace(&mut self.searched, self.output.len()) < self.output.len();
                if is_new
                    && self.ends_of_input <= SEARCHED_ENDS
                    && let Some(board) = last_board(&String::from_utf8_lossy(&self.output))
                {
                    self.asked_again.get_or_insert(self.output.len());
                    self.is_done = board.problems.is_empty();
                }
                if self.is_done {
                    debugger.allow_steps(STEPS_TO_END);
                } else if self.ends_of_input > MOST_ENDS_OF_INPUT {
                    debugger.stop();
                }
            }
            Event::End => self.steps = debugger.steps(),
            _ => {}
        }
    }
}

impl<'a> Interpreted<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self::with_limit(program, u64::MAX)
    }

    pub fn with_limit(program: &'a Program, most_steps: u64) -> Self {
        Self { program, steps: Cell::new(0), most_steps, waits: Cell::new(false) }
    }

    pub fn run_on(&self, Input { stdin, arguments }: &Input, k: u32) -> Finished {
        if self.steps.get() > MOST_STEPS {
            let diagnostic =
                Diagnostic { at: Default::default(), problem: Problem::Limit(Limit::Steps) };
            let ending = Some(Ending::PassedLimit(diagnostic));
            return Finished {
                ending,
                ..Finished::new(End::Refused, String::new(), String::new())
            };
        }
        let patience = self.waits.get().then_some(50_000 + (100 << (2 * k)));
        let (mut watcher, mut errors) = (Watcher { patience, ..Watcher::default() }, Vec::new());
        let (mut input, mut output) = (stdin.as_bytes(), io::sink());
        let limits = program_limits(k);
        let ending = self.program.run(Environment {
            arguments,
            errors: Some(&mut errors),
            listener: Some(&mut |event, debugger| watcher.hear(event, debugger)),
            limits: Limits { steps: limits.steps.min(self.most_steps), ..limits },
            ..Environment::new(&mut input, &mut output)
        });
        self.steps.set(self.steps.get() + watcher.steps);
        let mut end = self.end_of(&ending, &watcher);
        if let Some(length) =
            watcher.asked_again.filter(|_| end == End::Waiting && !watcher.is_done)
        {
            watcher.output.truncate(length);
        } else if matches!(end, End::Flooded | End::TimedOut) {
            watcher.output.truncate(START_OF_FLOOD << (2 * k.saturating_sub(4)));
        }
        let [output, errors] =
            [watcher.output, errors].map(|it| String::from_utf8_lossy(&it).into_owned());
        if end == End::TimedOut && has_sound_board(&output) {
            end = End::Waiting;
            self.waits.set(true);
        }
        let rejects_input = watcher.ends_of_input > 0 && end != End::Exited(0)
            || matches!(ending.diagnostic(), Some(Diagnostic { problem: Problem::Exception { class, .. }, .. })
                if ["ValueError", "InputMismatchException", "NumberFormatException"].contains(class));
        let ending =
            Some(ending).filter(|ending| ending.diagnostic().is_some() && end != End::Waiting);
        Finished {
            ending,
            rejects_input,
            has_read: Some(watcher.has_read),
            ..Finished::new(end, output, errors)
        }
    }

    fn end_of(&self, ending: &Ending, watcher: &Watcher) -> End {
        let has_exceptions = matches!(self.program.language, Language::Java | Language::Python);
        match ending {
            &Ending::Finished(status) => End::Exited(status),
            _ if watcher.asked_again.is_some() => End::Waiting,
            // A menu that never gets its choice would go on printing for ever.
            _ if watcher.ends_of_input > MOST_ENDS_OF_INPUT => End::Flooded,
            Ending::PassedLimit(Diagnostic { problem: Problem::Limit(Limit::Steps), .. }) => {
                End::TimedOut
            }
            Ending::PassedLimit(Diagnostic { problem: Problem::Limit(Limit::Output), .. }) => {
                End::Flooded
            }
            Ending::PassedLimit(Diagnostic { problem: Problem::Limit(Limit::Memory), .. }) => {
                End::Refused
            }
            Ending::Crashed(_) if has_exceptions => End::Exited(1),
            Ending::Crashed(_) | Ending::PassedLimit(_) => End::Killed(String::new()),
            Ending::DoesNotCompile(_) | Ending::DependsOnMachine(_) | Ending::CannotRun(_) => {
                End::Refused
            }
        }
    }
}

impl Runner for Interpreted<'_> {
    fn run(&self, given: &Convention, k: u32) -> io::Result<Finished> {
        Ok(self.run_on(&given.input(), k))
    }

    /// A run takes too little time to be worth sharing. In a class, each core takes a student.
    fn share(&self, work: &Work) -> io::Result<()> {
        work(self)
    }
}
