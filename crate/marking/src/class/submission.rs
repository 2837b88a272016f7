//! A class as plain data, which can be sent to a worker and back.

use serde::{Deserialize, Serialize};
use tromino_function::File;

#[derive(Default)]
pub struct Class {
    pub submissions: Vec<Submission>,
    pub passed_over: Vec<PassedOver>,
}

/// What gets one row of marks.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Submission {
    /// No other submission has it.
    pub name: String,
    /// The paths of the files that it accounts for.
    pub files: Vec<String>,
    pub work: Work,
    /// The name of its file of feedback, which no other submission has either.
    pub report: String,
    /// Which of the inputs hold those files.
    #[serde(skip)]
    pub inputs: Vec<usize>,
}

impl Submission {
    /// The command that compiles and runs it. A path into a zip can only name the zip.
    pub fn native_command(&self) -> Option<String> {
        let path = self.files.first()?;
        let end =
            path.to_ascii_lowercase().find(".zip/").map_or(path.len(), |at| at + ".zip".len());
        // A student chose the name, and a teacher may paste this into a shell.
        let is_inert = !path[..end].contains(['"', '$', '`', '%', '!']);
        is_inert.then(|| format!("tromino test --native \"{}\"", &path[..end]))
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Work {
    /// The main file comes first.
    Program(Vec<Source>),
    /// The parts of a student's reports that may be their program, the likeliest first.
    Listings(Vec<File>),
    Nothing(NoSource),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Source {
    pub file: File,
    /// As it was saved, for a real compiler.
    #[serde(skip)]
    pub bytes: Vec<u8>,
}

/// Why a submission has nothing to test.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum NoSource {
    /// It has only the files with these names, which may be none.
    Only(Vec<String>),
    Unopened(Refusal),
    /// The report with this name has a right program and a wrong one.
    Versions(String),
    /// Marking it failed through a fault of ours.
    Failed,
}

/// Why a zip or a file was not opened.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Refusal {
    Unreadable,
    Damaged,
    Password,
    Compression,
    TooDeep,
    TooLarge,
    TooManyFiles,
    /// With it, the class would pass its limit.
    ClassTooLarge,
}

/// A file or a whole folder that is in no row.
#[derive(Debug, PartialEq)]
pub struct PassedOver {
    pub path: String,
    pub files: u32,
    pub reason: Unused,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unused {
    Hidden,
    /// An editor or a compiler made it.
    Generated,
    /// Its student has a row for other files.
    Extra,
}
