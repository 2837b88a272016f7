//! Types and their names.

use std::rc::Rc;

use crate::{
    diagnostic::{Limit, Ran},
    run::value::Number,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Type {
    #[default]
    Void,
    /// Of `null` and `nullptr`.
    Null,
    Number(Number),
    Pointer(Rc<Type>),
    /// C's array, whose elements lie in the cells of whatever holds it.
    Array(Rc<Type>, Length),
    /// In C and C++ its fields lie in the cells of whatever holds it. In Java it is a reference.
    Class(usize),
    /// An object of its own with any number of elements: `vector`, `ArrayList`, Java's `[]`, or C++'s
    /// `array` with its length.
    Sequence(&'static str, Rc<Type>, usize),
    /// Another class of the library, by its name.
    Library(&'static str),
    /// A built-in's parameter that takes every type.
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Length {
    Fixed(usize),
    /// In a slot of the function that declares the array.
    Variable(u32),
    Unknown,
}

pub const BOOL: Type = Type::Number(Number::Bool);
pub const CHAR: Type = Type::Number(Number::I8);
pub const INT: Type = Type::Number(Number::I32);
pub const LONG: Type = Type::Number(Number::I64);
pub const SIZE: Type = Type::Number(Number::U64);
pub const CPP_STRING: Type = Type::Library("string");
pub const JAVA_STRING: Type = Type::Library("String");

const BOXES: [(&str, Number); 5] = [
    ("Integer", Number::I32),
    ("Long", Number::I64),
    ("Double", Number::F64),
    ("Character", Number::Char),
    ("Boolean", Number::Bool),
];

impl Type {
    pub fn pointer(self) -> Self {
        Self::Pointer(Rc::new(self))
    }

    pub fn java_array(self) -> Self {
        Self::Sequence("[]", Rc::new(self), 0)
    }

    /// The kind of number that it is, or that it is Java's box for.
    pub fn number(&self) -> Option<Number> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Library(name) => {
                BOXES.iter().find(|(own, _)| own == name).map(|&(_, number)| number)
            }
            _ => None,
        }
    }

    /// An array stands for a pointer to its first element.
    pub fn decayed(&self) -> Self {
        if let Self::Array(element, _) = self {
            Self::Pointer(element.clone())
        } else {
            self.clone()
        }
    }

    pub fn element(&self) -> Option<&Self> {
        match self {
            Self::Pointer(element) | Self::Array(element, _) | Self::Sequence(_, element, _) => {
                Some(element)
            }
            Self::Library("string") => Some(&CHAR),
            _ => None,
        }
    }

    /// What is left without the dimensions of C's arrays.
    pub fn leaf(&self) -> &Self {
        if let Self::Array(element, _) = self { element.leaf() } else { self }
    }

    /// Whether a value owns an object, which is copied with it.
    pub fn is_container(&self) -> bool {
        matches!(self, Self::Sequence("vector" | "array", ..) | Self::Library("string"))
    }

    /// Equal, but for lengths that are known only at run time.
    pub fn matches(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Array(_, Length::Fixed(own)), Self::Array(_, Length::Fixed(other)))
                if own != other =>
            {
                false
            }
            (Self::Array(own, _), Self::Array(other, _))
            | (Self::Pointer(own), Self::Pointer(other)) => own.matches(other),
            _ => self == other,
        }
    }

    /// Functions recurse on a type, so it must not grow without end.
    pub fn checked(self) -> Ran<Self> {
        let depth = std::iter::successors(Some(&self), |ty| ty.element()).count();
        if depth > 20 { Err(Limit::Nesting.into()) } else { Ok(self) }
    }
}

/// The room that a type takes, in our cells and in the bytes of a 64-bit machine.
#[derive(Clone, Copy, Default)]
pub struct Size {
    pub cells: usize,
    pub bytes: u64,
    pub alignment: u64,
}
