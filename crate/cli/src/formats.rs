//! The judge formats in words, for the help and the prompt.

use std::fmt::Write;

use tromino_core::{
    Square, Tiling,
    formats::{Description, Field, Format, Prints, TABLE},
};

const CLOSING: &str = "
Every example is the same 4 x 4 board. In baekjoon, y counts rows from the bottom. Try:
  echo 2 2 1 | tromino judge numbers
  tromino solve -k 2 --row 1 --col 2

Exit status: 0 fine, 1 a checked board or a tested program is wrong, 2 unusable input or flags.";

pub fn input(format: Format) -> String {
    let Description { counted, fields, base, .. } = format.description();
    let cases = if counted { "T, then T times: " } else { "" };
    format!("{cases}{}, from {base}", fields.map(Field::word).join(" "))
}

pub fn example(format: Format) -> String {
    let board = Tiling::new(2, Square { row: 0, col: 1 }).expect("BUG: it is on the board");
    format.input_for(board).replace('\n', "  ")
}

pub fn help() -> String {
    let mut help =
        format!("Formats:\n  {:10}{:37}{:11}output\n", "FORMAT", "judge input", "example");
    for Description { format, name, judge, prints, defect, .. } in TABLE {
        let output = match prints {
            Prints::Letters => format!("a letter per square; defect {defect}"),
            Prints::Shapes => format!("1 to 4 by orientation; defect {defect}"),
            Prints::Numbers => format!("piece numbers; defect {defect}"),
            Prints::ScanNumbers => format!("piece numbers in reading order; defect {defect}"),
            Prints::List => "a line per piece: row col gap".into(),
        };
        let judge = judge.map(|judge| format!(" ({judge})")).unwrap_or_default();
        writeln!(help, "  {name:10}{:37}{:11}{output}{judge}", input(format), example(format))
            .expect("BUG: a String takes any write");
    }
    help + CLOSING
}
