//! The flags of `tromino test`, and their help.

use std::{ffi::OsString, path::PathBuf, time::Duration};

use tromino_core::formats::Format;

use crate::{encoding::Encoding, lang::LangFlag};

const DETAILS: &str = "\
A template, and any ARG, may hold {k}, {side}, {row0}, {col0}, {row1} and {col1}, and {y0} and {y1}
for rows counted from the bottom. With no format, template or placeholder, a few trial runs find out
how each program takes its input.

Examples:
  tromino test main.cpp
  tromino test --function main.cpp
  tromino test --format textbook --xlsx marks.xlsx --feedback reports class.zip
  tromino test -- python3 tile.py \"{k}\" \"{row1}\" \"{col1}\"

Sources run in an interpreter, which needs no compiler and can touch no file. --native compiles them
instead, with CC, CXX, JAVAC and PYTHON if PATH's will not do. Only Linux confines a native run. An
executable or a command that you name is run with all your rights, unless you add --native there.

Exit status: 0 all pass, 1 a program fails or does not compile, 2 unusable flags or a missing compiler.";

#[derive(clap::Args)]
#[command(after_help = DETAILS, allow_negative_numbers = true)]
pub struct Test {
    /// Executables, source files (.c .cpp .java .py), or a class's folder or zip of them
    #[arg(value_name = "PROGRAM", required_unless_present = "command", conflicts_with = "command")]
    pub programs: Vec<PathBuf>,
    /// A command to run instead, with its arguments
    #[arg(last = true)]
    pub command: Vec<OsString>,
    /// Run only each source's recursive function
    #[arg(long, conflicts_with_all = ["command", "format", "input", "timeout"])]
    pub function: bool,
    /// Compile and run the sources as processes, and start the executables that are found in folders
    #[arg(long, conflicts_with = "function")]
    pub native: bool,
    /// Start the function like this: "cover(size, row + 1, col + 1, 1, 1)"
    #[arg(long, value_name = "STATEMENTS", conflicts_with = "command")]
    pub start: Option<String>,
    #[command(flatten)]
    pub lang: LangFlag,
    #[command(flatten)]
    pub encoding: Encoding,
    /// Give the input as this judge does. The output may be printed in any way
    #[arg(long, value_parser = crate::values::text_formats(), conflicts_with = "input")]
    pub format: Option<Format>,
    /// Give the input like this, on standard input: "{side}\n{row0} {col0}\n0\n"
    #[arg(long, value_name = "TEMPLATE")]
    pub input: Option<String>,
    /// The smallest side is 2^K
    #[arg(long, value_name = "K", default_value_t = 1)]
    pub min_k: i64,
    /// The largest side is 2^K. Every defect is tried up to 4, and a sample above [default: 4]
    #[arg(short)]
    pub k: Option<i64>,
    /// The time that one run of a process may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    pub timeout: Duration,
    /// Print a line of JSON for each program
    #[arg(long, conflicts_with = "csv")]
    pub json: bool,
    /// Print a row for each program, for a spreadsheet
    #[arg(long)]
    pub csv: bool,
    /// Also write those rows to an Excel workbook, which keeps long student numbers whole
    #[arg(long, value_name = "FILE")]
    pub xlsx: Option<PathBuf>,
    /// Also write each program's full report to a file in this folder
    #[arg(long, value_name = "DIR")]
    pub feedback: Option<PathBuf>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("it must be a number of seconds from 0.001 to 3600")
}
