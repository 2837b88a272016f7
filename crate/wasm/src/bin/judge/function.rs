//! Running a student's function.

use tromino_function::Study;
use tromino_wasm::{self as convert, Board, Result, out_of_range, plain};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The verdict on a source, and its run on `board`. With `least_k`, the run is instead on the smallest
/// board from that size up that shows a fault or a blank. An empty `start` is found by itself.
#[wasm_bindgen]
pub fn study(
    source: &str,
    start: &str,
    board: Ts<Board>,
    least_k: Option<u32>,
) -> Result<Ts<Study>> {
    let tiling = convert::tiling(board)?;
    if tiling.k() > tromino_function::MAX_TRACE_K {
        return Err(out_of_range("the board is too large to trace"));
    }
    let start = Some(start).filter(|start| !start.trim().is_empty());
    plain(tromino_function::study(source, start, tiling, least_k))
}
