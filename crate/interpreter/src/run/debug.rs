//! Following a run as a debugger does: its events, and what a listener may do at each.

use std::rc::Rc;

use super::{machine::Machine, object::Object, value::Value};
use crate::source::Location;

/// What `___` stands for. It is far from any row, size or label, and so is a sum with it.
pub const BLANK: i64 = 1 << 28;
/// A struct, an object or a tuple of up to so many numbers is taken apart, as a point would be.
const MOST_PARTS: usize = 3;

/// How much of a run a listener hears of. Each level makes the run slower.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum Detail {
    /// Calls, returns, stores into arrays and objects, input and output.
    #[default]
    Calls,
    /// Also the indexes of each store into a two-dimensional array. `___` is accepted as a blank.
    Elements,
    /// Also lines, tests, and each variable that is used or assigned.
    Lines,
}

#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// With the function's place in [`Program::functions`](super::Program::functions).
    Call(usize),
    Return,
    /// `place` is a pointer to the cell.
    Store {
        place: Value,
        value: Value,
    },
    Read(&'a [u8]),
    /// The program wants input, and there is no more.
    EndOfInput,
    Print(&'a [u8]),
    /// The run is over.
    End,

    /// `array[row][column]` is about to be assigned. The next `Store` is that one.
    Element {
        array: &'a Variable,
        row: Value,
        column: Value,
    },
    Blank,

    Line(Location),
    /// Of an `if` or a loop.
    Test(bool),
    Use(&'a Rc<str>),
    Assign(&'a Rc<str>, Value),
}

pub type Listener<'a> = &'a mut dyn FnMut(Event, Debugger);

/// What an instruction that was added for a listener tells. Each number is a place in `watched`.
#[derive(Clone, Copy, Debug)]
pub enum Watch {
    /// It takes the row and the column from the stack.
    Element(u32),
    Blank,
    Test,
    Use(u32),
    /// It takes the value from the stack.
    Assign(u32),
}

#[derive(Clone, Debug, Default)]
pub struct Variable {
    /// Without the object that it belongs to.
    pub name: Rc<str>,
    /// As the language writes it. In Python it is empty, or `ndarray` for one that takes two indexes at once.
    pub ty: String,
}

/// What the source says of a function.
#[derive(Clone, Debug, Default)]
pub struct Symbol {
    pub name: Rc<str>,
    pub at: Location,
    pub last_line: u32,
    /// Its class, with the line on which that begins.
    pub class: Option<(Rc<str>, u32)>,
    /// Whether it is called on an object. That is not among its `parameters`.
    pub is_method: bool,
    pub parameters: Vec<Variable>,
    /// How many of the last ones have a default.
    pub defaults: usize,
    /// The names of the functions that it may call.
    pub callees: Vec<Rc<str>>,
    /// The two-dimensional arrays that it stores into. They are known from [`Detail::Elements`] on.
    pub tables: Vec<Variable>,
}

/// One number that a call was handed.
#[derive(Clone, Copy)]
pub struct Argument {
    /// Which parameter it is, or is a part of.
    pub parameter: usize,
    pub place: Value,
    pub number: i64,
}

/// A listener's hold on the machine.
pub struct Debugger<'m, 'a>(&'m mut Machine<'a>);

impl Debugger<'_, '_> {
    pub fn steps(&self) -> u64 {
        self.0.steps()
    }

    /// Lets the run go on for at most so many more steps.
    pub fn allow_steps(&mut self, steps: u64) {
        self.0.environment.limits.steps = self.steps() + steps;
    }

    /// Ends the run as if it had passed its limit. The listener hears only of its `End`.
    pub fn stop(&mut self) {
        (self.0.environment.limits.steps, self.0.is_stopped) = (0, true);
    }

    /// At a `Call`, makes it return at once.
    pub fn skip_call(&mut self) {
        // A function ends by pushing its result and returning, unless all of it is unsupported.
        if let Some(frame) = self.0.frames.last_mut() {
            frame.next = frame.function.code.len().saturating_sub(2);
        }
    }

    /// At a `Call`, the whole numbers that it was handed. A point gives each of its parts.
    pub fn arguments(&self, all: &mut Vec<Argument>) {
        let Some(frame) = self.0.frames.last() else { return };
        let symbol = &frame.function.symbol;
        let first = frame.base + usize::from(symbol.is_method);
        all.clear();
        for (parameter, slot) in (first..first + symbol.parameters.len()).enumerate() {
            let (value, on_stack) = (self.0.stack[slot], (super::value::STACK, slot));
            let (parts, (block, start)) = match value {
                Value::Object(id) | Value::Pointer(id, 0) => match &self.0.heap[id] {
                    Object::Cells(parts) | Object::Tuple(parts) => (&parts[..], (id, 0)),
                    Object::Record { fields, .. } => (&fields[..], (id, 0)),
                    _ => continue,
                },
                _ => (std::slice::from_ref(&value), on_stack),
            };
            let is_point = (2..=MOST_PARTS).contains(&parts.len()) || (block, start) == on_stack;
            if is_point && parts.iter().all(|&part| whole_number(part).is_some()) {
                all.extend(parts.iter().zip(start as i32..).map(|(&part, cell)| Argument {
                    parameter,
                    place: Value::Pointer(block, cell),
                    number: whole_number(part).unwrap_or(0),
                }));
            }
        }
    }

    /// The cell that an [`Argument`] or a `Store` names.
    pub fn cell(&mut self, place: Value) -> Option<&mut Value> {
        let Value::Pointer(block, cell) = place else { return None };
        self.0.cell(block, usize::try_from(cell).ok()?)
    }

    /// A value as it can be shown beside a line. An array or an object has no such text.
    pub fn text(&self, value: Value) -> Option<String> {
        Some(match (value, self.0.object(value)) {
            (Value::Int(number), _) => number.to_string(),
            (Value::Bool(holds), _) => holds.to_string(),
            (Value::Char(code), _) => char::from_u32(code.into())?.into(),
            (Value::Float(_) | Value::Single(_), _) => format!("{:?}", value.as_float()?),
            (Value::Pointer(block, 0), _) if self.0.heap.is_literal(block) => {
                let Object::Cells(cells) = &self.0.heap[block] else { return None };
                let bytes = cells.iter().filter_map(|cell| Some(cell.as_int()? as u8));
                String::from_utf8_lossy(&bytes.take_while(|&byte| byte != 0).collect::<Vec<_>>())
                    .into()
            }
            (_, Some(Object::Text(text))) => text.to_string(),
            (_, Some(Object::Tuple(parts))) if parts.len() <= MOST_PARTS => {
                let parts = parts.iter().map(|&part| part.as_float().and_then(|_| self.text(part)));
                format!("({})", parts.collect::<Option<Vec<_>>>()?.join(", "))
            }
            _ => return None,
        })
    }
}

/// Python's `/` leaves floats, which still name a row or a size.
pub fn whole_number(value: Value) -> Option<i64> {
    match value {
        Value::Int(number) => Some(number),
        Value::Float(number) if number.fract() == 0.0 => Some(number as i64),
        _ => None,
    }
}

impl Machine<'_> {
    #[inline]
    pub fn tell(&mut self, event: Event) {
        if self.environment.listener.is_some() {
            self.tell_listener(event);
        }
    }

    fn tell_listener(&mut self, event: Event) {
        if (!self.is_stopped || matches!(event, Event::End))
            && let Some(listener) = self.environment.listener.take()
        {
            listener(event, Debugger(self));
            self.environment.listener = Some(listener);
        }
    }

    pub(super) fn watch(&mut self, watch: Watch) {
        let watched = &self.program.watched;
        let event = match watch {
            Watch::Element(array) => {
                let (column, row) = (self.pop(), self.pop());
                Event::Element { array: &watched[array as usize], row, column }
            }
            Watch::Blank => Event::Blank,
            Watch::Test => match self.stack.last().map(|&value| self.is_true(value)) {
                Some(Ok(holds)) => Event::Test(holds),
                _ => return,
            },
            Watch::Use(variable) => Event::Use(&watched[variable as usize].name),
            Watch::Assign(variable) => Event::Assign(&watched[variable as usize].name, self.pop()),
        };
        self.tell(event);
    }
}
