//! Checking a program's output.

use std::fmt::Write;

use serde::Serialize;
use tromino_core::{
    Square, Tiling,
    check::{self, Expected, Problem, Reading, Unreadable},
    cover::Cover,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{self, Board, Result, plain};

const MAX_BOARDS: usize = 200;
const MAX_PROBLEMS: usize = 100;

/// The verdicts on a text.
#[derive(Serialize, Tsify)]
pub struct Report {
    outcomes: Vec<Outcome>,
    /// Whether the text has more boards than were kept.
    truncated: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum Outcome {
    Verdict(Verdict),
    Unreadable(Unreadable),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct Verdict {
    k: u32,
    reading: Reading,
    /// Null where it cannot be told.
    defect: Option<Square>,
    standard: bool,
    problem_count: u32,
    /// The first hundred.
    problems: Vec<Problem>,
    cover: Cover,
    /// The labels of each row, with a line end after each. Millions of strings would be slow.
    printed: Vec<String>,
}

/// A file's text, whichever encoding it was saved in.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    tromino_core::text::decode(bytes).into()
}

/// `expected` is the board that the text must show, if there is one.
#[wasm_bindgen]
pub fn check(bytes: &[u8], expected: Option<Ts<Board>>) -> Result<Ts<Report>> {
    let tiling = expected.map(convert::tiling).transpose()?;
    let expected = Expected {
        k: tiling.map(Tiling::k),
        defect: tiling.map(Tiling::defect),
        ..Expected::default()
    };
    let mut outcomes = Vec::new();
    check::check(bytes, expected, &mut |outcome| {
        outcomes.push(outcome.map(describe).map_or_else(Outcome::Unreadable, Outcome::Verdict));
        outcomes.len() <= MAX_BOARDS
    });
    let truncated = outcomes.len() > MAX_BOARDS;
    outcomes.truncate(MAX_BOARDS);
    plain(Report { outcomes, truncated })
}

fn describe(verdict: check::Verdict) -> Verdict {
    let side = 1 << verdict.k;
    let row = |row| {
        let mut text = String::new();
        for label in (0..side).filter_map(|col| verdict.label_at(Square { row, col })) {
            writeln!(text, "{label}").expect("BUG: a String takes any write");
        }
        text
    };
    Verdict {
        k: verdict.k,
        reading: verdict.reading,
        defect: verdict.defect,
        standard: verdict.standard,
        problem_count: verdict.problems.len() as u32,
        problems: verdict.problems.iter().take(MAX_PROBLEMS).copied().collect(),
        printed: (0..side).map(row).collect(),
        cover: verdict.cover,
    }
}
