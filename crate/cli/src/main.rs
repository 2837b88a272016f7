//! The `tromino` command.

mod args;
mod check;
mod failure;
mod formats;
mod judge;
mod report;
mod solve;
mod stdout;
mod test;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use args::{Args, Command};
use clap::Parser;

fn main() -> ExitCode {
    let result = match Args::parse().command {
        Command::Solve(args) => solve::run(args),
        Command::Judge(args) => judge::run(args),
        Command::Check(args) => check::run(args),
        Command::Test(args) => test::run(args),
    };
    match result {
        Ok(status) => status,
        Err(failure) if failure.is_closed_pipe() => ExitCode::SUCCESS,
        Err(failure) => {
            // If this fails too, the status is all that is left to tell.
            let _ = writeln!(io::stderr(), "tromino: {failure}");
            ExitCode::from(2)
        }
    }
}
