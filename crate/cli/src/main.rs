//! The `tromino` command.

mod args;
mod check;
mod encoding;
mod failure;
mod formats;
mod judge;
mod lang;
mod report;
mod run;
mod solve;
mod stdout;
mod test;
mod values;

use std::{
    env,
    io::{self, Write},
    process::ExitCode,
};

use args::{Args, Command};
use clap::Parser;
use failure::Failure;
use tromino_core::shown::harmless;

fn main() -> ExitCode {
    if let [_, flag, command @ ..] = &env::args_os().collect::<Vec<_>>()[..]
        && flag == test::CONFINED
    {
        eprintln!("tromino: cannot start the program: {}", test::launch(command));
        return ExitCode::from(2);
    }
    let result = match parse_args().command {
        Command::Solve(args) => solve::run(args),
        Command::Judge(args) => judge::run(args),
        Command::Check(args) => check::run(args),
        Command::Run(args) => run::run(args),
        Command::Test(args) => test::run(args),
    };
    match result {
        Ok(status) => status,
        Err(failure) if failure.is_closed_pipe() => ExitCode::SUCCESS,
        // As a shell reports it.
        Err(Failure::Interrupted) => ExitCode::from(130),
        Err(failure) => {
            // If this fails too, the status is all that is left to tell.
            let _ = writeln!(io::stderr(), "tromino: {failure}");
            ExitCode::from(2)
        }
    }
}

/// `tromino check *` may hand over a file whose name looks like a flag, and the complaint quotes it.
fn parse_args() -> Args {
    Args::try_parse().unwrap_or_else(|error| {
        let shown = env::args_os().map(|arg| harmless(&arg.to_string_lossy()));
        Args::try_parse_from(shown).err().unwrap_or(error).exit()
    })
}
