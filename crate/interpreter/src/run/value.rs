//! What a variable, or one cell of memory, holds.

use super::program::Builtin;

/// An object's place in the heap.
pub type Id = u32;

/// The block of memory that is the machine's stack, where simple variables live.
pub const STACK: Id = Id::MAX;

/// Its tag is a whole word, so that it is always copied as two words.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u64)]
pub enum Value {
    /// A variable that has no value yet, with the index of its name. It may be copied, but not used.
    Unset(u32),
    /// C's memory before anything is put there.
    Garbage,
    /// Java's `null` and Python's `None`. C's null pointer is the number 0.
    None,
    Bool(bool),
    /// A whole number of any width. An unsigned one of 64 bits wraps into the negative.
    Int(i64),
    /// Java's `char`. C's is a number.
    Char(u16),
    Single(f32),
    Float(f64),
    Object(Id),
    /// A cell of an object. C's memory has a cell for each number or pointer, whatever its bytes.
    Pointer(Id, i32),
    Builtin(&'static Builtin),
}

/// The type of a number in C or Java, in the order in which one is converted to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Number {
    Bool,
    I8,
    U8,
    I16,
    U16,
    /// Java's `char`.
    Char,
    I32,
    U32,
    I64,
    U64,
    F32,
    F64,
}

impl Number {
    pub const ALL: [Self; 12] = {
        use Number::*;
        [Bool, I8, U8, I16, U16, Char, I32, U32, I64, U64, F32, F64]
    };

    pub fn bytes(self) -> usize {
        [1, 1, 1, 2, 2, 2, 4, 4, 8, 8, 4, 8][self as usize]
    }

    pub fn is_float(self) -> bool {
        self >= Self::F32
    }

    /// Drops the bits that a whole number of this type has no room for.
    #[inline]
    pub fn wrap(self, number: i64) -> i64 {
        match self {
            Self::I32 => (number as i32).into(),
            Self::I8 => (number as i8).into(),
            Self::U8 => (number as u8).into(),
            Self::I16 => (number as i16).into(),
            Self::U16 | Self::Char => (number as u16).into(),
            Self::U32 => (number as u32).into(),
            _ => number,
        }
    }
}

impl Value {
    pub fn as_int(self) -> Option<i64> {
        match self {
            Self::Int(number) => Some(number),
            Self::Bool(holds) => Some(holds.into()),
            Self::Char(code) => Some(code.into()),
            _ => None,
        }
    }

    pub fn as_float(self) -> Option<f64> {
        match self {
            Self::Float(number) => Some(number),
            Self::Single(number) => Some(number.into()),
            _ => self.as_int().map(|number| number as f64),
        }
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Int(number as i64)
    }
}
