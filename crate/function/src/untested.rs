//! Why a function cannot be judged. None of these says that it is wrong.

use tromino_interpreter::{Ending, Location};

/// The line is 0 for the start, and for the source as a whole.
#[derive(Clone, Debug, PartialEq)]
pub struct NotTested {
    pub at: Location,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// The program does not compile, or cannot be run as far as the function's end.
    Ended(Ending),
    TooSlow,
    NoFunction,
    NoBoard,
    NoStart,
    Blank,
    /// The function failed, but it reads this variable, which was set for another board.
    SetElsewhere(String),
}

impl Reason {
    pub fn at(self, at: Location) -> NotTested {
        NotTested { at, reason: self }
    }

    /// Its name in JSON.
    pub fn code(&self) -> &'static str {
        match self {
            Self::TooSlow | Self::Ended(Ending::PassedLimit(_)) => "too-large",
            Self::Ended(Ending::DoesNotCompile(_)) => "syntax",
            Self::NoBoard | Self::Ended(Ending::CannotRun(_) | Ending::DependsOnMachine(_)) => {
                "outside-language"
            }
            Self::NoFunction => "no-function",
            Self::NoStart | Self::Ended(_) => "no-start",
            Self::Blank => "blank",
            Self::SetElsewhere(_) => "set-elsewhere",
        }
    }
}

impl From<Ending> for NotTested {
    fn from(ending: Ending) -> Self {
        let at = ending.diagnostic().map_or(Location::default(), |diagnostic| diagnostic.at);
        Reason::Ended(ending).at(at)
    }
}
