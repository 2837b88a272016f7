//! From the files that a class handed in to one submission for each row of marks.
//!
//! Every file ends up in exactly one submission, or in the list of those that were passed over.
//!
//! 1. `tree` and `archive` open the folders and zips, and `document` and `listing` find the code in reports.
//! 2. `students` decides whose each file is, with the names that `platform` knows.
//! 3. `programs` joins a student's sources into programs, going by the `outline` of each.

mod archive;
mod document;
mod kind;
mod listing;
mod names;
mod outline;
mod platform;
mod programs;
mod students;
mod submission;
mod tree;
mod wording;

pub use archive::part_of;
pub use kind::{Kind, extension};
pub use names::{Names, file_name, numbered};
pub use outline::public_class;
pub use programs::add_helpers;
pub use submission::{Class, NoSource, PassedOver, Refusal, Source, Submission, Unused, Work};
pub use tree::{Bytes, Decode, Input, Open};

/// One folder or zip by itself is the class. Several inputs are its students.
pub fn read(inputs: &[Input], decode: Decode) -> Class {
    students::class_of(tree::read(inputs, decode))
}
