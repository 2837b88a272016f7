//! Runs the built command.

#![allow(dead_code, reason = "each test file uses some of these")]

use std::{
    io::Write,
    process::{Command, Stdio},
};

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tromino"));
    command.args(args.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    // A command that refuses its flags or its input stops reading.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn tromino(args: &str, input: &str) -> Run {
    run(&mut command(args), input.as_bytes())
}
