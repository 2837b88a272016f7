//! Why a function cannot be judged. None of these says that it is wrong.

/// `line` is 0 for the start, and for the source as a whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Obstacle {
    pub line: u32,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    TooLong,
    TooDeep,
    TooLarge,
    TooSlow,
    NoFunction,
    NoBoard,
    TwoBoards,
    NoStart,

    // Typing mistakes.
    Expected {
        wanted: Wanted,
        found: String,
    },
    FullWidth {
        found: char,
        meant: char,
    },
    /// A name holds bytes that were not text. Two such names cannot be told apart.
    Undecoded,
    Unclosed,
    Indentation,
    UnknownName(String),
    Arguments {
        name: String,
        wanted: usize,
        found: usize,
    },
    Blank,

    // Right as it may be, it is outside the language.
    Pointer,
    /// A vector is handed over by value.
    Copy,
    Member(String),
    Text,
    Word(String),
    Value,
    /// The function failed, but what it read is not what the whole program would give it.
    SetElsewhere(String),
    /// The function failed, but an unsigned number, or a print that assigns, was not run as written.
    Approximated(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Sign(&'static str),
    Name,
    Value,
    Variable,
    Type,
    LineEnd,
}

impl Reason {
    pub fn at(self, line: u32) -> Obstacle {
        Obstacle { line, reason: self }
    }

    /// Its name in JSON.
    pub fn code(&self) -> &'static str {
        use Reason::*;
        match self {
            TooLong | TooDeep | TooLarge | TooSlow => "too-large",
            NoFunction => "no-function",
            NoStart => "no-start",
            Expected { .. }
            | FullWidth { .. }
            | Undecoded
            | Unclosed
            | Indentation
            | UnknownName(_)
            | Arguments { .. } => "syntax",
            Blank => "blank",
            SetElsewhere(_) => "set-elsewhere",
            NoBoard | TwoBoards | Pointer | Copy | Member(_) | Text | Word(_) | Value
            | Approximated(_) => "outside-language",
        }
    }
}
