//! What a run did, and why it stopped.

use std::rc::Rc;

use tromino_interpreter::{BLANK, Ending, Location, Value};

use crate::dependence::Dependences;

/// A row and a column as the student's code counts them. They may be off the board.
pub type Place = [i64; 2];

#[derive(Default)]
pub struct Run {
    /// The function, and the numbers that the program first handed it. `None` if it was never called.
    pub first_call: Option<(usize, Vec<Number>)>,
    /// What the program stored last in its board before that call, where that stands out as a mark.
    pub mark: Option<Write>,
    /// The function's, from its first call until that returns.
    pub writes: Vec<Write>,
    pub calls: u32,
    pub has_returned: bool,
    /// Why the run ended before it was meant to, and where.
    pub halt: Option<(Halt, Lines)>,
    pub has_read: bool,
    /// Whether it wanted more input than there was.
    pub lacks_input: bool,
    pub has_printed: bool,
    pub steps: u64,

    // These are empty unless the run was recorded.
    pub events: Vec<Event>,
    /// Whether the run went on after the last event.
    pub is_cut: bool,
    pub output: Vec<u8>,
    pub dependences: Dependences,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    /// Which parameter it is, or is a part of.
    pub parameter: usize,
    pub value: i64,
}

#[derive(Clone, Debug)]
pub struct Write {
    pub place: Place,
    /// Equal labels have equal numbers, whatever their type.
    pub label: i64,
    /// The array's name, and the cell of memory. A printed piece has none.
    pub stored: Option<(Rc<str>, Value)>,
}

/// Where the interpreter is. A line that is not known is line 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lines {
    /// The statement of the recursive function that is running.
    pub own: Location,
    /// The same, or a statement of a helper that it has called, or of the program around it.
    pub innermost: Location,
    /// The last test that this call made.
    pub guard: Location,
    /// The innermost statement's place among the [`Dependences`].
    pub statement: usize,
}

#[derive(Clone, Debug)]
pub struct Event {
    pub lines: Lines,
    pub what: What,
}

#[derive(Clone, Debug)]
pub enum What {
    /// The recursive function is called with these numbers. Calls of helpers are no events.
    Call(Vec<i64>),
    Return,
    /// The last call was not run.
    Skip,
    /// A variable is assigned, with the text of its value.
    Set(Rc<str>, String),
    /// A write was begun and not made, as it has a blank or is outside the array.
    Aim([Option<i64>; 2]),
    /// With the text of the label.
    Write(Write, String),
    /// The test of an `if` or a loop. `None` if it has a blank.
    Test(Option<bool>),
    Read,
    /// The output has grown to this many bytes.
    Print(usize),
}

/// The text of a label that is an object. Two such may be equal without being the same.
pub const OPAQUE: &str = "?";

/// A number that a blank had a part in has no value.
pub fn unless_blank(number: i64) -> Option<i64> {
    (number.unsigned_abs() < BLANK as u64 >> 8).then_some(number)
}

impl What {
    pub fn has_blank(&self) -> bool {
        match self {
            Self::Call(numbers) => numbers.iter().any(|&number| unless_blank(number).is_none()),
            Self::Aim(place) => place.contains(&None),
            other => matches!(other, Self::Test(None)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Halt {
    Blank,
    TooDeep,
    Ended(Ending),
}
