//! The flags, and their help.

use std::path::PathBuf;

use clap::{
    Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use tromino_check::Reading;
use tromino_core::formats::Format;

use crate::{
    encoding::Encoding,
    formats,
    lang::LangFlag,
    values::{named, text_formats},
};

/// Cover a 2^k x 2^k board that has one defective square with L-trominoes
#[derive(Parser)]
#[command(version, after_help = formats::help())]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the tiling of one board
    #[command(after_help = formats::help(), allow_negative_numbers = true)]
    Solve(Solve),
    /// Answer an online judge's input, byte for byte
    #[command(after_help = formats::help())]
    Judge(Judge),
    /// Say whether programs' outputs are correct tilings, however they are printed
    #[command(allow_negative_numbers = true)]
    Check(Check),
    /// Run a C, C++, Java or Python program on standard input, with no compiler
    Run(Run),
    /// Run a program on every defect and find its smallest failure, or mark a whole class
    Test(crate::test::Test),
}

#[derive(clap::Args)]
pub struct Solve {
    /// The board's side is 2^K; text goes up to 14, svg up to 9
    #[arg(short)]
    pub k: i64,
    /// The defect's row, from 1
    #[arg(long)]
    pub row: i64,
    /// The defect's column, from 1
    #[arg(long)]
    pub col: i64,
    /// What to print
    #[arg(long, default_value = "numbers", value_parser = outputs())]
    pub format: Output,
}

#[derive(Clone, Copy)]
pub enum Output {
    Text(Format),
    Svg,
}

#[derive(clap::Args)]
pub struct Judge {
    /// The judge's format
    #[arg(value_parser = text_formats())]
    pub format: Format,
    /// The judge's input [default: standard input]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub encoding: Encoding,
}

#[derive(clap::Args)]
pub struct Check {
    /// Files, or folders of them [default: standard input]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Require a side of 2^K
    #[arg(short)]
    pub k: Option<i64>,
    /// Require the defect in this row, from 1
    #[arg(long, requires = "col")]
    pub row: Option<i64>,
    /// Require the defect in this column, from 1
    #[arg(long, requires = "row")]
    pub col: Option<i64>,
    /// Require the boards that a judge's input asks for, in this judge's format
    #[arg(long, requires = "input", conflicts_with_all = ["k", "row", "col"], value_parser = text_formats())]
    pub format: Option<Format>,
    /// The judge's input that the program was given
    #[arg(long, requires = "format", value_name = "FILE")]
    pub input: Option<PathBuf>,
    /// Accept only this reading of the labels
    #[arg(long, value_parser = readings())]
    pub reading: Option<Reading>,
    /// Print a line of JSON for each board
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub lang: LangFlag,
    #[command(flatten)]
    pub encoding: Encoding,
}

#[derive(clap::Args)]
pub struct Run {
    /// The program's source files
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    /// The program's own arguments
    #[arg(value_name = "ARG", last = true)]
    pub arguments: Vec<String>,
    #[command(flatten)]
    pub lang: LangFlag,
    #[command(flatten)]
    pub encoding: Encoding,
}

fn outputs() -> impl TypedValueParser<Value = Output> {
    PossibleValuesParser::new(Format::ALL.map(Format::name).into_iter().chain(["svg"]))
        .map(|name| named(&name).map_or(Output::Svg, Output::Text))
}

fn readings() -> impl TypedValueParser<Value = Reading> {
    PossibleValuesParser::new(["numbers", "orientations", "colours", "pieces"]).map(|name| {
        match name.as_str() {
            "numbers" => Reading::Numbers,
            "orientations" => Reading::Orientations,
            "colours" => Reading::Colours,
            _ => Reading::Pieces,
        }
    })
}
