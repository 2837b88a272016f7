//! The machine's state, and how a run starts, fails and ends.

use std::rc::Rc;

use super::{
    console::Console,
    debug::Event,
    environment::Environment,
    exception,
    heap::Heap,
    object::Object,
    program::{Function, Op, Program},
    value::Value,
};
use crate::{
    diagnostic::{Ending, Limit, Problem, Ran},
    source::{Language, Location},
};

/// The library handles about so many values in the time of one statement.
pub const WORK_PER_STEP: u64 = 8;

/// A call that is under way.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub function: &'a Function,
    /// The index of its next instruction.
    pub next: usize,
    /// Where its slots begin on the stack.
    pub base: usize,
    /// What the call gives in place of its result: the object that a Python class is making.
    pub made: Option<Value>,
}

pub struct Machine<'a> {
    pub program: &'a Program,
    pub environment: Environment<'a>,
    /// The global variables, and then each frame's slots and operands.
    pub stack: Vec<Value>,
    pub frames: Vec<Frame<'a>>,
    pub heap: Heap,
    pub console: Console,
    /// The keyword arguments of the built-in that is being called.
    pub keywords: Vec<(Rc<str>, Value)>,
    /// Python's own limit, which a program can catch and raise.
    pub recursion_limit: usize,
    /// How many built-ins are waiting for a function that they called.
    pub callbacks: usize,
    work: u64,
    /// How many calls an exception has left. They count as returned only once it is caught.
    unwound: usize,
    /// Whether the listener has ended the run.
    pub is_stopped: bool,
    /// Where the problem arose that is ending the run.
    pub failed_at: Option<Location>,
}

impl Program {
    pub fn run(&self, environment: Environment) -> Ending {
        // The machine borrows the program too, so the parts are lent again for that shorter time.
        let Environment { arguments, input, output, errors, listener, limits, seed } = environment;
        let (errors, listener) = (errors.map(|it| it as _), listener.map(|it| it as _));
        let mut machine = Machine {
            program: self,
            environment: Environment { arguments, input, output, errors, listener, limits, seed },
            stack: self.globals.clone(),
            frames: Vec::new(),
            heap: Heap::new(self.literals.clone(), limits.memory),
            console: Console::default(),
            keywords: Vec::new(),
            recursion_limit: if self.language == Language::Python { 1000 } else { usize::MAX },
            callbacks: 0,
            work: 0,
            unwound: 0,
            is_stopped: false,
            failed_at: None,
        };
        let status = machine.enter(0, 0).and_then(|()| machine.finish_call());
        machine.tell(Event::End);
        let problem = match (status, machine.flush()) {
            (Err(problem), _) | (_, Err(problem)) => *problem,
            (Ok(status), _) => Problem::Exit(status.as_int().unwrap_or(0) as i32),
        };
        Ending::from(*problem.at(machine.failed_at.unwrap_or_default()))
    }
}

impl Machine<'_> {
    pub fn is_python(&self) -> bool {
        self.program.language == Language::Python
    }

    /// Counts the handling of so many values.
    #[inline]
    pub fn spend(&mut self, values: usize) -> Ran<()> {
        self.work = self.work.saturating_add(values as u64);
        if self.steps() > self.environment.limits.steps { Err(Limit::Steps.into()) } else { Ok(()) }
    }

    /// The steps so far. The clocks of a program show these.
    #[inline]
    pub fn steps(&self) -> u64 {
        self.work / WORK_PER_STEP
    }

    #[inline]
    pub fn pop(&mut self) -> Value {
        self.stack.pop().unwrap_or(Value::Garbage)
    }

    /// Runs until the innermost call returns or yields, and gives its value.
    pub fn finish_call(&mut self) -> Ran<Value> {
        let depth = self.frames.len();
        loop {
            let mut next = 0;
            let problem = match self.execute(depth, &mut next) {
                Ok(value) => return Ok(value),
                Err(problem) => problem,
            };
            if let Some(frame) = self.frames.last_mut() {
                frame.next = next;
                self.failed_at = self.failed_at.or(frame.function.line_before(next));
            }
            self.unwind(problem, depth)?;
        }
    }

    /// Leaves calls until one has a `try` around its place, and goes on at that one's handler.
    fn unwind(&mut self, problem: Box<Problem>, depth: usize) -> Ran<()> {
        let mut caught = exception::of_problem(&problem, self.program.language);
        while self.frames.len() >= depth
            && let Some(mut frame) = self.frames.pop()
        {
            self.spend(frame.next)?;
            let handler = |(at, op): (usize, &Op)| match *op {
                Op::Try(length) => {
                    Some((at, at + 1 + length as usize)).filter(|&(_, end)| end >= frame.next)
                }
                _ => None,
            };
            let code = &frame.function.code;
            let handler = code[..frame.next].iter().enumerate().rev().find_map(handler);
            if problem.is_unsupported()
                && handler.is_some_and(|(at, _)| matches!(code[at + 1], Op::CatchAll))
            {
                caught = Some(("Exception", None));
            }
            if let (Some((_, handler)), Some((class, message))) = (handler, &caught) {
                self.stack.truncate(frame.base + frame.function.slots);
                let origin = Some(problem.at(self.failed_at.take().unwrap_or_default()));
                let thrown = self.make(Object::Exception {
                    class,
                    message: message.as_deref().map(Rc::from),
                    origin,
                })?;
                self.stack.push(thrown);
                frame.next = handler;
                self.frames.push(frame);
                (0..std::mem::take(&mut self.unwound)).for_each(|_| self.tell(Event::Return));
                return Ok(());
            }
            self.stack.truncate(frame.base);
            self.unwound += 1;
        }
        Err(problem)
    }
}
