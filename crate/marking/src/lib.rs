//! Marks students' work. It touches no disk and starts no process, so the page and the command share it.
//!
//! | step | module                      | what it does                                                   |
//! | ---- | --------------------------- | -------------------------------------------------------------- |
//! | 1    | `class`                     | sorts the files that were handed in into submissions           |
//! | 2    | `probe`                     | finds out how a program takes its input                        |
//! | 3    | `program`, `suite`, `judge` | run it on every board, and read what each run printed          |
//! | 4    | `mark`, `explain`           | add the `function` crate's verdict, and find the line at fault |
//! | 5    | `report`, `study`           | word the mark for a teacher, and for a student in Write        |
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
mod explain;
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
