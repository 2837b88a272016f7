//! From a syntax tree to instructions. Names and types are resolved on the way, in one pass.

#[macro_use]
mod code;
mod builder;
pub mod c;
mod optimize;
pub mod python;

use crate::run::debug::Detail;

#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    pub detail: Detail,
    /// A function without parameters to run in place of `main`. In Python it runs after the
    /// definitions and assignments of the file, and an assignment that fails is passed over.
    pub entry: Option<&'a str>,
}
