//! Checking a program's output.

use std::fmt::Write;

use serde::{Deserialize, Serialize};
use tromino_check::{self as check, Cause, Expected, Lang, Unreadable, Voice};
use tromino_core::{Square, Tiling, cover::Cover};
use tromino_function::is_source;
use tromino_interpreter::MAX_SOURCE_BYTES;
use tromino_wasm::{self as convert, Board, Result, plain, read};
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
    snapshots: u32,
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
    Unreadable(String),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct Verdict {
    k: u32,
    /// Its size, its defect and how it was read.
    summary: String,
    /// Null where it cannot be told.
    defect: Option<Square>,
    defect_certain: bool,
    standard: bool,
    problem_count: u32,
    /// The first hundred.
    problems: Vec<Problem>,
    cause: Option<Cause>,
    /// The cause in words: what went wrong, and in which call.
    diagnosis: Option<String>,
    wrong_call: Option<String>,
    cover: Cover,
    /// The labels of each row, with a line end after each. Millions of strings would be slow.
    printed: Vec<String>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Problem {
    square: Option<Square>,
    message: String,
}

/// The defects that the user has named, each with the number of its board.
#[derive(Deserialize, Tsify)]
pub struct Defects(Vec<(usize, Square)>);

/// With no `text`, the file was too large to be read. `board` is the one that the text must show.
#[wasm_bindgen]
pub fn check(
    text: Option<String>,
    board: Option<Ts<Board>>,
    defects: Ts<Defects>,
    lang: Ts<Lang>,
    base: u32,
) -> Result<Ts<Report>> {
    let (tiling, Defects(defects)) = (board.map(convert::tiling).transpose()?, read(defects)?);
    let named = |nth: usize| defects.iter().find(|(number, _)| *number == nth + 1);
    let expected = |nth| Expected {
        k: tiling.map(Tiling::k),
        defect: tiling.map(Tiling::defect).or(named(nth).map(|&(_, square)| square)),
        reading: None,
    };
    let voice = Voice { lang: read(lang)?, base };
    let mut report = Report::default();
    let mut add = |outcome: std::result::Result<check::Verdict, Unreadable>| {
        report.snapshots += outcome.as_ref().map_or(0, |verdict| verdict.snapshots);
        let (tally, room) = match &outcome {
            Ok(verdict) if verdict.problems.is_empty() => (&mut report.correct, KEPT_BOARDS),
            Ok(_) => (&mut report.wrong, 2 * KEPT_BOARDS),
            Err(_) => (&mut report.unreadable, 2 * KEPT_BOARDS),
        };
        *tally += 1;
        if report.kept.len() < room {
            let outcome = match outcome {
                Ok(verdict) => Outcome::Verdict(Box::new(describe(verdict, voice))),
                Err(cause) => Outcome::Unreadable(voice.unreadable(cause)),
            };
            let number = report.correct + report.wrong + report.unreadable;
            report.kept.push(Numbered { number, outcome });
        }
        true
    };
    match &text {
        Some(text) => check::check_each(text, &expected, &mut add),
        None => drop(add(Err(Unreadable::FileTooLarge))),
    }
    report.is_source = text.is_some_and(|text| text.len() <= MAX_SOURCE_BYTES && is_source(&text));
    plain(report)
}

fn describe(verdict: check::Verdict, voice: Voice) -> Verdict {
    let side = 1 << verdict.k;
    let row = |row| {
        let mut text = String::new();
        for label in (0..side).filter_map(|col| verdict.label_at(Square { row, col })) {
            writeln!(text, "{label}").expect("BUG: a String takes any write");
        }
        text
    };
    let problem = |&problem: &check::Problem| Problem {
        square: problem.square,
        message: voice.problem(&verdict, problem),
    };
    Verdict {
        k: verdict.k,
        summary: voice.summary(&verdict),
        defect: verdict.defect,
        defect_certain: verdict.defect_certain,
        standard: verdict.standard,
        problem_count: verdict.problems.len() as u32,
        problems: verdict.problems.iter().take(MAX_PROBLEMS).map(problem).collect(),
        printed: (0..side).map(row).collect(),
        cause: verdict.cause,
        diagnosis: verdict.cause.map(|cause| voice.diagnosis(cause)),
        wrong_call: verdict.cause.and_then(|cause| voice.wrong_call(cause)),
        cover: verdict.cover,
    }
}
