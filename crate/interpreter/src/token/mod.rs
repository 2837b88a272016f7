//! From text to tokens.

pub mod c;
mod cursor;
mod escape;
pub mod preprocessor;
pub mod python;
mod scanner;

use std::rc::Rc;

pub use cursor::Cursor;
pub use escape::unescape;

use crate::source::Location;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A name or a keyword.
    Word,
    Number,
    /// A literal in quotes, with its quotes and its prefix.
    Text,
    Sign,
    /// A character that cannot stand in code. It is a mistake only if the preprocessor keeps it.
    Stray,
    Newline,
    Indent,
    Dedent,
    End,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub text: Rc<str>,
    pub at: Location,
    /// How far its line is indented.
    pub indent: u32,
    pub starts_line: bool,
    pub follows_space: bool,
}

impl Token {
    /// Whether it is this word or sign.
    pub fn is(&self, text: &str) -> bool {
        *self.text == *text
    }
}
