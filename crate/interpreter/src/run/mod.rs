//! The stack machine that runs a compiled program.
//!
//! Calls have their frames in a vector, so a student's recursion never uses the real stack. Values
//! are small and are copied, and what they refer to lives in a heap with a garbage collector.

pub mod arithmetic;
pub mod call;
pub mod console;
pub mod debug;
mod environment;
pub mod exception;
mod execute;
pub mod heap;
pub mod machine;
pub mod memory;
pub mod object;
pub mod program;
pub mod value;

pub use environment::{Environment, Limits};
pub use program::Program;
pub use value::Value;
