//! Running a student's source.

use std::cell::RefCell;

use tromino_marking::{Homework, Question, Study};
use tromino_wasm::{self as convert, Board, Result, out_of_range, plain, read};
use tsify::Ts;
use wasm_bindgen::prelude::*;

thread_local! {
    /// A click on another square asks about the same source again.
    static LATEST: RefCell<Option<Homework>> = const { RefCell::new(None) };
}

/// The verdicts on a source, and its run on `board` or on the input that was `typed`. With `least_k`,
/// the run is instead on the smallest board from that size up that shows a fault or a blank.
#[wasm_bindgen]
pub fn study(
    question: Ts<Question>,
    board: Ts<Board>,
    least_k: Option<u32>,
    typed: Option<String>,
) -> Result<Ts<Study>> {
    let (question, tiling) = (read(question)?, convert::tiling(board)?);
    if tiling.k() > tromino_function::MAX_TRACE_K {
        return Err(out_of_range("the board is too large to trace"));
    }
    let known = LATEST.take().filter(|latest| latest.question == question);
    let homework = known.unwrap_or_else(|| Homework::new(question));
    let study = homework.study(tiling, least_k, typed.as_deref());
    LATEST.set(Some(homework));
    plain(study)
}
