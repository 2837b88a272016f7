//! How a run ends. `wording` has the sentences.

use crate::source::Location;

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    /// With the program's exit status.
    Finished(i32),
    DoesNotCompile(Diagnostic),
    Crashed(Diagnostic),
    DependsOnMachine(Diagnostic),
    CannotRun(Diagnostic),
    PassedLimit(Diagnostic),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub at: Location,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    // Every compiler would refuse these.
    Expected {
        wanted: &'static str,
        found: String,
    },
    Unclosed(String),
    Unfinished,
    StrayCharacter {
        found: char,
        meant: Option<char>,
    },
    Undecoded,
    LineNumbers,
    Indentation,
    MixedTabs,
    UnknownName {
        name: String,
        likely: Option<String>,
    },
    Redeclared(String),
    NotStatic(String),
    Mismatch {
        from: String,
        to: String,
    },
    Lossy {
        from: String,
        to: String,
    },
    NotAssignable,
    Constant,
    Arguments(String),
    Misplaced(&'static str),
    MissingReturn(String),
    NoMain,

    // These stop a run.
    IndexOutside {
        index: i64,
        length: usize,
    },
    NullPointer,
    NoValue(String),
    DivisionByZero,
    Freed,
    FailedAssertion,
    /// The `message` is the real language's own, where that is known.
    Exception {
        class: &'static str,
        message: Option<String>,
    },
    Exit(i32),

    // What these do depends on the machine.
    UnsetMemory,
    /// A conversion of `printf` or `scanf` that does not fit its argument.
    Conversion(String),

    Unsupported(Feature),
    Limit(Limit),
    /// Whoever reads the output takes no more of it.
    OutputClosed,
}

/// What a program uses that cannot be run here.
#[derive(Clone, Debug, PartialEq)]
pub enum Feature {
    /// A name or a piece of code, as it is written.
    Code(String),
    Template,
    Inheritance,
    Lambda,
    Python2,
    LargeNumber,
    SetOrder,
    ErrorMessage,
    Address,
    Operands,
    NestedBuiltins,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    SourceSize,
    Nesting,
    Steps,
    Depth,
    Memory,
    Output,
}

/// Of the steps before a run. The error is boxed to keep every other result small.
pub type Compiled<T> = Result<T, Box<Diagnostic>>;
/// Of the run, which adds the line.
pub type Ran<T> = Result<T, Box<Problem>>;

impl Problem {
    pub(crate) fn at(self, at: Location) -> Box<Diagnostic> {
        Box::new(Diagnostic { at, problem: self })
    }

    /// Whether it is our lack, and not the program's mistake.
    pub(crate) fn is_unsupported(&self) -> bool {
        matches!(self, Self::Unsupported(_))
    }

    pub(crate) fn unsupported(code: impl Into<String>) -> Self {
        Self::Unsupported(Feature::Code(code.into()))
    }
}

impl From<Feature> for Box<Problem> {
    fn from(feature: Feature) -> Self {
        Box::new(Problem::Unsupported(feature))
    }
}

impl From<Limit> for Box<Problem> {
    fn from(limit: Limit) -> Self {
        Box::new(Problem::Limit(limit))
    }
}

pub fn refuse<T>(code: impl Into<String>) -> Ran<T> {
    Err(Problem::unsupported(code).into())
}

/// Throws an exception with the message that the real language gives it.
pub fn throw<T>(class: &'static str, message: impl Into<String>) -> Ran<T> {
    Err(Problem::Exception { class, message: Some(message.into()) }.into())
}

/// Throws an exception whose message differs from version to version, or is not known here.
pub fn throw_unworded<T>(class: &'static str) -> Ran<T> {
    Err(Problem::Exception { class, message: None }.into())
}

impl From<Diagnostic> for Ending {
    fn from(diagnostic: Diagnostic) -> Self {
        use Problem::*;
        match diagnostic.problem {
            Exit(status) => Self::Finished(status & 0xFF),
            IndexOutside { .. }
            | NullPointer
            | NoValue(_)
            | DivisionByZero
            | Freed
            | FailedAssertion
            | Exception { .. } => Self::Crashed(diagnostic),
            UnsetMemory | Conversion(_) => Self::DependsOnMachine(diagnostic),
            Unsupported(_) => Self::CannotRun(diagnostic),
            Limit(_) | OutputClosed => Self::PassedLimit(diagnostic),
            _ => Self::DoesNotCompile(diagnostic),
        }
    }
}

impl Ending {
    pub fn diagnostic(&self) -> Option<&Diagnostic> {
        match self {
            Self::Finished(_) => None,
            Self::DoesNotCompile(it)
            | Self::Crashed(it)
            | Self::DependsOnMachine(it)
            | Self::CannotRun(it)
            | Self::PassedLimit(it) => Some(it),
        }
    }
}
