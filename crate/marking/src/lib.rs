//! Marks a student's work. It touches no disk and starts no process, so the page and the command share it.
//!
//! `class` sorts the files that were handed in into submissions, each of which gets two verdicts. `program` runs the whole program on every board, once `probe` has found out
//! how it takes its input, and `judge` reads what each run printed. The `function` crate judges the
//! recursive function. `mark` joins the two, `report` words them for the command, and `study` for Write.
//!
//! ```
//! use tromino_marking::{File, Marker, Status};
//!
//! let text = include_str!("../../cli/tests/programs/textbook.c").into();
//! let mark = Marker::default().interpret("Ada", vec![File { name: "main.c".into(), text }]);
//! assert_eq!(mark.status(), Status::Correct);
//! ```

#![allow(missing_docs, reason = "the crate serves the command and the page, and is no public API")]

pub mod class;
mod convention;
mod interpreted;
mod judge;
mod mark;
mod probe;
mod program;
pub mod report;
mod runner;
mod study;
mod submission;
mod suite;
mod suspect;
pub mod text;
mod wording;

pub use convention::{Convention, template_of, typed_template};
pub use judge::has_sound_board;
pub use mark::{Mark, Marker, Status};
pub use program::Untested;
pub use runner::{End, Finished, Runner, Work};
pub use study::{Homework, Language, Project, Question, Study};
pub use suite::{EVERY_DEFECT_K, boards};
pub use tromino_function::File;
