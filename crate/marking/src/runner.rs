//! What marking needs of a way to run programs. The interpreter is one, and the command adds processes.

use std::io;

use tromino_interpreter::Ending;

use crate::convention::Convention;

#[derive(Clone, Debug, PartialEq)]
pub enum End {
    Exited(i32),
    /// By a signal or the like, which this names.
    Killed(String),
    TimedOut,
    /// It had printed a board, and was stopped as it waited or asked for more.
    Waiting,
    Flooded,
    /// The interpreter could not go on, which says nothing against the program.
    Refused,
}

pub struct Finished {
    pub end: End,
    pub output: String,
    /// The end of its standard error.
    pub errors: String,
    /// A cause that no other input would get around, as a clause.
    pub known_cause: Option<String>,
    /// Whether it failed on input that it did not understand.
    pub rejects_input: bool,
    /// Only the interpreter knows these.
    pub ending: Option<Ending>,
    pub has_read: Option<bool>,
}

impl Finished {
    pub fn new(end: End, output: String, errors: String) -> Self {
        Self {
            end,
            output,
            errors,
            known_cause: None,
            rejects_input: false,
            ending: None,
            has_read: None,
        }
    }
}

/// The work of one core. It makes runs until none is left.
pub type Work<'a> = dyn Fn(&dyn Runner) -> io::Result<()> + Sync + 'a;

pub trait Runner {
    /// `given` has its values filled in, for a board of at most 2^k × 2^k.
    fn run(&self, given: &Convention, k: u32) -> io::Result<Finished>;

    /// Does the same work on each core that it can use.
    fn share(&self, work: &Work) -> io::Result<()>;
}
