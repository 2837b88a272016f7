//! Checking a program's output.

use std::fmt::Write;

use serde::Serialize;
use tromino_check::{self as check, Cause, Expected, Problem, Reading, Unreadable};
use tromino_core::{Square, Tiling, cover::Cover, text::decode};
use tromino_function::{MAX_SOURCE_BYTES, is_source};
use tromino_wasm::{self as convert, Board, Result, plain};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// After this many boards, correct ones are only counted, and after twice as many, all are.
const KEPT_BOARDS: usize = 100;
const MAX_PROBLEMS: usize = 100;

/// The verdicts on a text.
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    kept: Vec<Numbered>,
    correct: u32,
    wrong: u32,
    unreadable: u32,
    /// Whether the text is the program itself, and not what it printed.
    is_source: bool,
}

#[derive(Serialize, Tsify)]
struct Numbered {
    /// Which of the text's boards it is, from 1.
    number: u32,
    outcome: Outcome,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum Outcome {
    Verdict(Box<Verdict>),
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
    /// How many unfinished boards led up to it.
    snapshots: u32,
    problem_count: u32,
    /// The first hundred.
    problems: Vec<Problem>,
    cause: Option<Cause>,
    cover: Cover,
    /// The labels of each row, with a line end after each. Millions of strings would be slow.
    printed: Vec<String>,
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
    let mut report = Report::default();
    check::check(bytes, expected, &mut |outcome| {
        let (tally, room) = match &outcome {
            Ok(verdict) if verdict.problems.is_empty() => (&mut report.correct, KEPT_BOARDS),
            Ok(_) => (&mut report.wrong, 2 * KEPT_BOARDS),
            Err(_) => (&mut report.unreadable, 2 * KEPT_BOARDS),
        };
        *tally += 1;
        if report.kept.len() < room {
            let outcome = outcome
                .map(describe)
                .map(Box::new)
                .map_or_else(Outcome::Unreadable, Outcome::Verdict);
            let number = report.correct + report.wrong + report.unreadable;
            report.kept.push(Numbered { number, outcome });
        }
        true
    });
    report.is_source = bytes.len() <= MAX_SOURCE_BYTES && is_source(&decode(bytes));
    plain(report)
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
        snapshots: verdict.snapshots,
        problem_count: verdict.problems.len() as u32,
        problems: verdict.problems.iter().take(MAX_PROBLEMS).copied().collect(),
        printed: (0..side).map(row).collect(),
        cause: verdict.cause,
        cover: verdict.cover,
    }
}
