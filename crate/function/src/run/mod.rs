//! Step 4: the interpreter. It walks the tree, and can reach nothing but its own values.

mod expression;
mod memory;
mod plain;
mod statement;

pub use memory::Memory;
use tromino_core::Tiling;

use crate::{
    board::{Board, Place},
    event::{Event, Halt, Lines, Run, What},
    tree::{Function, Id, Program},
    value::Value,
};

/// The values in all rows together.
const MAX_HEAP: usize = 1 << 20;
const MOST_EVENTS: usize = 400_000;
/// What a run costs before its first statement.
const WORK_OF_A_RUN: u64 = 400;

type Result<T> = std::result::Result<T, Halt>;

/// What a function is handed by the run's first call.
#[derive(Clone, Copy)]
pub enum Given {
    Value(Value),
    Expression(Id),
}

#[derive(Clone, Copy)]
pub struct Options {
    /// The work that is allowed for each square of the board.
    pub work_per_square: u64,
    records: bool,
    /// Whether the function's own calls of itself are skipped.
    is_shallow: bool,
    /// Whether it goes on after a write off the board or on the defect.
    forgives: bool,
}

impl Options {
    /// The textbook's function needs about 50 for a square. One that searches the board needs more.
    pub const VERDICT: Self =
        Self { work_per_square: 8_000, records: false, is_shallow: false, forgives: false };
    /// For runs that only try something out, of which there may be thousands.
    pub const TRIAL: Self = Self { work_per_square: 600, ..Self::VERDICT };

    pub fn recording(self) -> Self {
        Self { records: true, ..self }
    }

    pub fn shallow(self) -> Self {
        Self { is_shallow: true, ..self }
    }

    pub fn forgiving(self) -> Self {
        Self { forgives: true, ..self }
    }

    /// A small board is allowed as much as one of 16 squares.
    pub fn most_work(self, tiling: Tiling) -> u64 {
        self.work_per_square << (2 * tiling.k().max(2))
    }
}

/// Each level may go through two helpers, and the last may call some more.
pub fn deepest_call(tiling: Tiling) -> u32 {
    3 * tiling.k() + 8
}

/// A run that is given a memory skips calls, so its events and its lines are of no use.
pub fn run(
    program: &Program,
    function: usize,
    given: &[Given],
    board: Board,
    options: Options,
    memory: Option<&mut Memory>,
) -> Run {
    let most_work = options.most_work(board.tiling);
    let mut machine = Machine {
        program,
        options,
        calls_left: deepest_call(board.tiling),
        board,
        globals: vec![Value::Unset; program.globals.len()],
        stack: Vec::with_capacity(128),
        heap: Vec::new(),
        function: &program.functions[function],
        frame: 0,
        has_begun: false,
        lasting_heap: 0,
        writes: Vec::new(),
        memory,
        result: Value::Nothing,
        lines: Lines::default(),
        work_left: most_work,
        events: Vec::new(),
    };
    let halt = machine.begin(function, given).err().map(|halt| (halt, machine.lines));
    let Machine { board, events, work_left, .. } = machine;
    Run { board, events, halt, work: WORK_OF_A_RUN + most_work - work_left }
}

struct Machine<'a> {
    program: &'a Program,
    options: Options,
    board: Board,
    globals: Vec<Value>,
    /// The local variables of every call that is under way.
    stack: Vec<Value>,
    /// The values of rows. Nothing is freed until the run ends.
    heap: Vec<Value>,
    /// The function that is running, and where its variables start on the stack.
    function: &'a Function,
    frame: usize,
    /// Whether the recursive function has been called.
    has_begun: bool,
    /// How much of the heap was in use then.
    lasting_heap: usize,
    /// Every write so far, for the memory to copy from.
    writes: Vec<(Place, i64)>,
    memory: Option<&'a mut Memory>,
    /// What the last `return` gave.
    result: Value,
    lines: Lines,
    calls_left: u32,
    work_left: u64,
    events: Vec<Event>,
}

impl Machine<'_> {
    fn begin(&mut self, function: usize, given: &[Given]) -> Result<()> {
        for &assignment in &self.program.setup {
            self.evaluate(assignment)?;
        }
        for &argument in given {
            let value = match argument {
                Given::Value(value) => value,
                Given::Expression(id) => self.evaluate(id)?,
            };
            self.stack.push(value);
        }
        self.call(function)
    }

    /// The arguments are on top of the stack. What the function gives is left in `result`.
    fn call(&mut self, index: usize) -> Result<()> {
        let function = &self.program.functions[index];
        let frame = self.stack.len() - function.parameters;
        let mut has_blank = false;
        for (value, parameter) in self.stack[frame..].iter_mut().zip(&function.locals) {
            has_blank |= matches!(value, Value::Blank);
            parameter.of_type.convert(value);
        }
        let is_skipped = index == 0 && self.has_begun && self.options.is_shallow;
        if index == 0 {
            if !self.has_begun {
                (self.has_begun, self.lasting_heap) = (true, self.heap.len());
            }
            self.record(|machine| What::Call(machine.stack[frame..].to_vec()));
        }
        if has_blank {
            return Err(Halt::Blank);
        }
        self.calls_left = self.calls_left.checked_sub(1).ok_or(Halt::TooDeep)?;
        self.spend(function.locals.len() as u64)?;
        self.stack.resize(frame + function.locals.len(), Value::Unset);

        let caller = (self.function, self.frame, self.lines);
        (self.function, self.frame) = (function, frame);
        if is_skipped {
            self.record(|_| What::Skip);
            self.result = Value::Int(0);
        } else if index == 0 {
            self.lines.guard = 0;
            self.remembered_body()?;
            self.record(|_| What::Return);
        } else {
            self.body()?;
        }
        (self.function, self.frame, self.lines) = caller;
        self.stack.truncate(frame);
        self.calls_left += 1;
        function.returns.convert(&mut self.result);
        Ok(())
    }

    #[inline]
    fn go_to(&mut self, line: u32) {
        self.lines.innermost = line;
        if std::ptr::eq(self.function, self.program.functions.as_ptr()) {
            self.lines.own = line;
        }
    }

    #[inline]
    fn record(&mut self, what: impl FnOnce(&Self) -> What) {
        if self.options.records && self.events.len() < MOST_EVENTS {
            self.events.push(Event { lines: self.lines, what: what(self) });
        }
    }

    #[inline]
    fn spend(&mut self, work: u64) -> Result<()> {
        self.work_left = self.work_left.saturating_sub(work);
        if self.work_left == 0 { Err(Halt::TooMuchWork) } else { Ok(()) }
    }

    /// A new row of zeros, and its place on the heap.
    fn allocate(&mut self, length: i64) -> Result<(Value, usize)> {
        let (start, length) =
            (self.heap.len(), usize::try_from(length.max(0)).unwrap_or(usize::MAX));
        if length > MAX_HEAP - start {
            return Err(Halt::TooMuchMemory);
        }
        self.spend(length as u64 / 16)?;
        self.heap.resize(start + length, Value::Int(0));
        Ok((Value::Row { start: start as u32, length: length as u32 }, start))
    }
}
