//! From a syntax tree to instructions. Names and types are resolved on the way, in one pass.

#[macro_use]
mod code;
mod builder;
pub mod c;
mod optimize;
pub mod python;
