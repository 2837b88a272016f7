//! What a run did, and why it stopped.

use crate::{
    board::{Board, Place},
    tree::Id,
    value::{Undefined, Value},
};

pub struct Run {
    pub board: Board,
    /// Empty unless they were asked for.
    pub events: Vec<Event>,
    /// Why it did not come to its end, and where.
    pub halt: Option<(Halt, Lines)>,
    /// Roughly, how many expressions it evaluated.
    pub work: u64,
}

/// Where the interpreter is. 0 stands for no line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lines {
    /// The statement of the recursive function that is running.
    pub own: u32,
    /// The same, or a statement of a helper that it has called.
    pub innermost: u32,
    /// The `if` or `switch` that led to it.
    pub guard: u32,
}

#[derive(Clone, Debug)]
pub struct Event {
    pub lines: Lines,
    pub what: What,
}

#[derive(Clone, Debug)]
pub enum What {
    /// The recursive function is called with these arguments. Calls of helpers are no events.
    Call(Vec<Value>),
    Return,
    /// The last call was not run.
    Skip,
    /// This expression, which is a variable, was assigned.
    Set {
        target: Id,
        value: Value,
    },
    /// A write was begun, but its row or column is a blank.
    Aim([Option<i64>; 2]),
    Write {
        place: Place,
        label: i64,
    },
    /// The test of an `if` or a loop. `None` if it has a blank.
    Test(Option<bool>),
}

impl What {
    pub fn has_blank(&self) -> bool {
        match self {
            Self::Call(arguments) => arguments.contains(&Value::Blank),
            other => matches!(other, Self::Aim(_) | Self::Test(None)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The last event wrote off the board, or on the defect.
    Misplaced,
    TooMuchWork,
    TooDeep,
    TooMuchMemory,
    /// This expression is a variable that has no value yet.
    Unset(Id),
    Undefined(Undefined),
    Blank,
}

impl From<Undefined> for Halt {
    fn from(cause: Undefined) -> Self {
        Self::Undefined(cause)
    }
}

impl Run {
    pub fn passes(&self) -> bool {
        self.halt.is_none() && self.board.is_tiled()
    }
}
