//! A compiled program: functions made of instructions.

use std::{fmt, rc::Rc};

use super::{
    arithmetic::Operator,
    debug::{Detail, Symbol, Variable, Watch},
    machine::Machine,
    object::Object,
    value::{Number, Value},
};
use crate::{
    diagnostic::{Problem, Ran},
    source::{Language, Location},
};

pub type Native = fn(&mut Machine, &[Value]) -> Ran<Value>;

/// A row of a library's table. Each language says how it writes a `signature`.
pub struct Builtin {
    pub name: &'static str,
    pub signature: &'static str,
    pub run: Native,
}

pub const fn row(name: &'static str, signature: &'static str, run: Native) -> Builtin {
    Builtin { name, signature, run }
}

impl PartialEq for Builtin {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Builtin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// An instruction takes its operands from the top of the stack, and leaves its result there.
/// A jump counts from the instruction after it.
#[derive(Clone, Copy, Debug)]
pub enum Op {
    /// A statement begins. It costs one step.
    Line(Location),
    Push(Value),
    Pop,
    /// Copies the value that lies so far under the top.
    Pick(u32),
    /// Moves the top value down under so many others.
    Bury(u32),
    /// Reverses the top so many values.
    Reverse(u32),

    Local(u32),
    Global(u32),
    SetLocal(u32),
    SetGlobal(u32),
    LocalAddress(u32),
    /// As `Local` and `Global`, but a variable with no value stops the run.
    BoundLocal(u32),
    BoundGlobal(u32),
    /// From a pointer to the value of its cell.
    Load,
    /// Takes a pointer and a value, and leaves the value.
    Store,
    /// From a pointer and an index to a pointer. An array's `length` is checked unless it is 0.
    Index {
        length: u32,
        stride: u32,
    },
    /// From an object and an index to a pointer.
    Element {
        stride: u32,
    },
    /// From an object or a pointer to the pointer to a field.
    Field(u32),

    Arithmetic(Operator, Number),
    Convert {
        from: Number,
        to: Number,
    },
    Not,
    /// It stands in place of the instruction that pushes `first`. If the operands are whole numbers, it
    /// also does the work of the next one or two, and skips them. Without a `second`, the left operand is
    /// on the stack. Python's has no `number`.
    Fused {
        first: Source,
        second: Option<Source>,
        operator: Operator,
        number: Option<Number>,
    },

    Jump(i32),
    JumpIfFalse(i32),
    JumpIfTrue(i32),
    /// The statement that these name, by how deeply it is nested, turns them into jumps.
    Break(usize),
    Continue(usize),
    /// A place that a `switch` jumps to. That one is inside so many others.
    Case(u32),
    /// An exception in the next so many instructions goes to the one after them.
    Try(u32),
    /// Follows a `Try` that also catches what cannot be run here.
    CatchAll,
    Call(u32),
    Native(Native, u32),
    Return,
    /// Stops the run with one of the program's `problems`.
    Stop(u32),
    Watch(Watch),

    // Python's instructions handle whole numbers and lists themselves, and pass the rest on.
    Operate(Operator, Native),
    GetItem(Native),
    SetItem(Native),
    /// Takes the next value from the iterator on top, or jumps if the native gives `Garbage`.
    Next(i32, Native),
    /// Calls the value under so many arguments. With `has_keywords`, their names are on top. If it
    /// `is_spread`, the last argument before those is a list of arguments.
    CallValue {
        count: u32,
        has_keywords: bool,
        is_spread: bool,
    },
    Yield,
}

#[derive(Clone, Copy, Debug)]
pub enum Source {
    Local(u32),
    Int(i32),
}

#[derive(Default)]
pub struct Function {
    pub symbol: Symbol,
    /// With the object of a method.
    pub parameters: Vec<Rc<str>>,
    /// Whether Python gathers surplus arguments in the last parameter.
    pub is_variadic: bool,
    pub is_generator: bool,
    /// The first values of the slots that follow the parameters and the captured variables.
    pub locals: Vec<Value>,
    /// How many slots it has in all.
    pub slots: usize,
    pub code: Vec<Op>,
}

impl Function {
    /// The line of the instruction before this one.
    pub fn line_before(&self, next: usize) -> Option<Location> {
        self.code[..next]
            .iter()
            .rev()
            .find_map(|op| if let Op::Line(at) = *op { Some(at) } else { None })
    }
}

/// What a function of the library needs to know about a type of C, C++ or Java.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub shape: Shape,
    pub cells: usize,
    pub bytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Number(Number),
    /// With the kind of number that it points to, if it points to one.
    Pointer(Option<Number>),
    /// A struct, whose value is a pointer to its cells.
    Struct,
    Other,
}

pub struct Program {
    pub language: Language,
    /// The run starts in the first.
    pub(crate) functions: Vec<Function>,
    pub(crate) globals: Vec<Value>,
    pub(crate) literals: Vec<Object>,
    /// The names of variables, for [`Value::Unset`].
    pub(crate) names: Vec<Rc<str>>,
    pub(crate) problems: Vec<Problem>,
    pub(crate) layouts: Vec<Layout>,
    pub(crate) detail: Detail,
    pub(crate) watched: Vec<Variable>,
}

impl Program {
    /// Those that the compiler has added have no name.
    pub fn functions(&self) -> impl Iterator<Item = &Symbol> {
        self.functions.iter().map(|function| &function.symbol)
    }
}
