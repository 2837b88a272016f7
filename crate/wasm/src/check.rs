//! Checking a program's output.

use std::rc::Rc;

use serde::Serialize;
use tromino_core::{
    Square, Tiling,
    check::{self, Expected, Problem, Reading, Unreadable, Verdict},
};
use wasm_bindgen::prelude::*;

use crate::{
    convert::{self, Result, out_of_range, plain, whole},
    picture::{Picture, Source},
};

const MAX_BOARDS: usize = 200;
const MAX_PROBLEMS: usize = 100;

/// The verdicts on a text. Boards may be large, so they stay on this side.
#[wasm_bindgen]
pub struct Report {
    verdicts: Vec<std::result::Result<Rc<Verdict>, Unreadable>>,
    /// Whether the text has more boards than were kept.
    #[wasm_bindgen(readonly)]
    pub truncated: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Summary<'a> {
    k: u32,
    reading: Reading,
    defect: Option<Square>,
    standard: bool,
    problem_count: u32,
    problems: &'a [Problem],
}

/// A file's text, whichever encoding it was saved in.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    tromino_core::text::decode(bytes).into()
}

/// `expected` is the board that was asked for, or `null`.
#[wasm_bindgen]
pub fn check(bytes: &[u8], expected: &JsValue) -> Result<Report> {
    let asked = (!expected.is_null()).then(|| convert::tiling(expected)).transpose()?;
    let expected = Expected { k: asked.map(Tiling::k), defect: asked.map(Tiling::defect) };
    let mut verdicts = Vec::new();
    check::check(bytes, expected, &mut |verdict| {
        verdicts.push(verdict.map(Rc::new));
        verdicts.len() <= MAX_BOARDS
    });
    let truncated = verdicts.len() > MAX_BOARDS;
    verdicts.truncate(MAX_BOARDS);
    Ok(Report { verdicts, truncated })
}

#[wasm_bindgen]
impl Report {
    /// For each board, `{ Ok: summary }` or `{ Err: cause }`.
    pub fn outcomes(&self) -> Result {
        let outcomes = self.verdicts.iter().map(|verdict| verdict.as_deref().map(summary));
        plain(outcomes.collect::<Vec<_>>())
    }

    pub fn picture(&self, index: &JsValue) -> Result<Picture> {
        match self.verdicts.get(whole::<usize>("index", index)?) {
            Some(Ok(verdict)) => Ok(Source::Verdict(verdict.clone()).into()),
            _ => Err(out_of_range("no board was read at this index")),
        }
    }
}

fn summary(verdict: &Verdict) -> Summary<'_> {
    Summary {
        k: verdict.cover.k(),
        reading: verdict.reading,
        defect: verdict.defect,
        standard: verdict.standard,
        problem_count: verdict.problems.len() as u32,
        problems: &verdict.problems[..verdict.problems.len().min(MAX_PROBLEMS)],
    }
}
