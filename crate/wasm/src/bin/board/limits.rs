//! How far the page can go.

use serde::Serialize;
use tromino_check::MAX_CHECK_BYTES;
use tromino_core::{Tiling, formats::MAX_TEXT_K, play::MAX_PUZZLE_SIDE};
use tromino_wasm::{Result, plain};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::formats::MAX_OUTPUT_K;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    k: u32,
    solve_side: u32,
    write_k: u32,
    source_bytes: u32,
    download_k: u32,
    command_k: u32,
    check_bytes: u32,
}

#[wasm_bindgen]
pub fn limits() -> Result<Ts<Limits>> {
    plain(Limits {
        k: Tiling::MAX_K,
        solve_side: MAX_PUZZLE_SIDE,
        write_k: tromino_function::MAX_TRACE_K,
        source_bytes: tromino_interpreter::MAX_SOURCE_BYTES as u32,
        download_k: MAX_OUTPUT_K,
        command_k: MAX_TEXT_K,
        check_bytes: MAX_CHECK_BYTES as u32,
    })
}
