//! What the page asks about a source, and what it is told.

use serde::{Deserialize, Serialize};
use tromino_core::formats::Format;
use tromino_function::{File, Message, Shown};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Cpp,
    Java,
    Python,
}

/// All that the verdicts depend on.
#[derive(Clone, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Question {
    pub source: String,
    /// It counts only without a `project`, whose files have names.
    pub language: Language,
    /// The user's own start of the function. An empty one is found by itself.
    pub start: String,
    /// The judge whose input the program gets.
    pub format: Option<Format>,
    /// The lines of blanks that have been filled in.
    pub filled: Vec<u32>,
    /// The program that the source is one file of.
    pub project: Option<Project>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Project {
    pub files: Vec<File>,
    /// Which of them is on screen.
    pub open: u32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Study {
    pub status: StudyStatus,
    /// For each of the 340 boards, whether it passes, if that is known.
    #[cfg_attr(feature = "typescript", tsify(type = "(boolean | null)[]"))]
    pub passes: Vec<Option<bool>>,
    pub message: Message,
    /// `None` if nothing can be run.
    pub shown: Option<Shown>,
    /// `None` unless the text is a whole program.
    pub console: Option<Console>,
    /// How many calls the function makes for each k from 1 on, where it can be run.
    #[cfg_attr(feature = "typescript", tsify(type = "(number | null)[]"))]
    pub calls: Vec<Option<u32>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum StudyStatus {
    Correct,
    Wrong,
    /// It has blanks, and nothing is wrong before the first.
    Blank,
    /// It writes to no board, which may only mean that it is not finished.
    Boardless,
    Unsupported,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Console {
    /// What the run that is shown was given.
    pub input: String,
    /// How its output compares with the judge's, if a format was chosen.
    pub answer: Option<Answer>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Answer {
    Same,
    /// On this line, from 1, the judge has `due`. That is empty if its answer has ended.
    Differs {
        line: u32,
        due: String,
    },
}
