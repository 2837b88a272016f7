//! The judges' formats.

use serde::Serialize;
use tromino_core::{
    Tiling,
    formats::{Description, Format, InputError, TABLE},
};
use tromino_wasm::{self as convert, Board, Result, list, out_of_range, plain, read};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A file of this board is up to 32 MB, and is held in memory.
pub const MAX_OUTPUT_K: u32 = 11;

#[wasm_bindgen]
pub fn formats() -> Result<Vec<Ts<Description>>> {
    list(TABLE)
}

#[wasm_bindgen]
pub fn output(board: Ts<Board>, format: Ts<Format>) -> Result<Vec<u8>> {
    let tiling = convert::tiling(board)?;
    if tiling.k() > MAX_OUTPUT_K {
        return Err(out_of_range(format_args!("output goes up to k = {MAX_OUTPUT_K}")));
    }
    let mut text = Vec::new();
    read(format)?.write(&[tiling], &mut text).expect("BUG: a Vec takes any write");
    Ok(text)
}

#[wasm_bindgen(js_name = inputFor)]
pub fn input_for(board: Ts<Board>, format: Ts<Format>) -> Result<String> {
    Ok(read(format)?.input_for(convert::tiling(board)?))
}

/// What a judge's input asks for, or what is wrong with it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Input {
    Boards(Vec<Board>),
    Error(InputError),
}

#[wasm_bindgen(js_name = readInput)]
pub fn read_input(input: &str, format: Ts<Format>) -> Result<Ts<Input>> {
    plain(match read(format)?.read(input, Tiling::MAX_K) {
        Ok(tilings) => Input::Boards(tilings.into_iter().map(Board::from).collect()),
        Err(error) => Input::Error(error),
    })
}
