//! The `tromino` command.

mod args;
mod failure;
mod judge;
mod solve;
mod stdout;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use args::{Args, Command};
use clap::Parser;
use failure::Failure;

fn main() -> ExitCode {
    let result = match Args::parse().command {
        Command::Solve(args) => solve::run(args),
        Command::Judge(args) => judge::run(args),
    };
    match result {
        Ok(status) => status,
        // The reader has all it wants, as with `| head`.
        Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            // If this fails too, the status is all that is left to tell.
            let _ = writeln!(io::stderr(), "tromino: {failure}");
            ExitCode::from(2)
        }
    }
}
