//! What a run is given.

use std::io::{BufRead, Write};

use super::debug::Listener;

/// None of these depends on the speed of the machine.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Statements and turns of loops. The library counts a step for every few values that it handles.
    pub steps: u64,
    pub depth: usize,
    /// In bytes.
    pub memory: usize,
    pub output: usize,
}

impl Default for Limits {
    /// Enough to cover and print a board of 2048 × 2048 several times over.
    fn default() -> Self {
        Self { steps: 1 << 29, depth: 100_000, memory: 1 << 30, output: 1 << 28 }
    }
}

pub struct Environment<'a> {
    /// Without the program's own name.
    pub arguments: &'a [String],
    pub input: &'a mut dyn BufRead,
    pub output: &'a mut dyn Write,
    /// Standard error.
    pub errors: Option<&'a mut dyn Write>,
    pub listener: Option<Listener<'a>>,
    pub limits: Limits,
    /// Of the random numbers.
    pub seed: u64,
}

impl<'a> Environment<'a> {
    pub fn new(input: &'a mut dyn BufRead, output: &'a mut dyn Write) -> Self {
        Self {
            arguments: &[],
            input,
            output,
            errors: None,
            listener: None,
            limits: Limits::default(),
            seed: 1,
        }
    }
}
