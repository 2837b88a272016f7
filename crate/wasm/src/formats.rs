//! The judges' formats.

use js_sys::Uint8Array;
use tromino_core::formats::Format;
use wasm_bindgen::prelude::*;

use crate::convert::{self, Result, out_of_range, plain, read};

/// A file of this board is up to 32 MB, and is held in memory.
const MAX_OUTPUT_K: u32 = 11;

#[wasm_bindgen]
pub fn output(board: &JsValue, format: &JsValue) -> Result<Uint8Array> {
    let (tiling, format) = (convert::tiling(board)?, read::<Format>("format", format)?);
    if tiling.k() > MAX_OUTPUT_K {
        return Err(out_of_range(format_args!("output goes up to k = {MAX_OUTPUT_K}")));
    }
    let mut text = Vec::new();
    format.write(&[tiling], &mut text).expect("BUG: a Vec takes any write");
    Ok(text[..].into())
}

#[wasm_bindgen(js_name = inputFor)]
pub fn input_for(board: &JsValue, format: &JsValue) -> Result<String> {
    Ok(read::<Format>("format", format)?.input_for(convert::tiling(board)?))
}

/// Gives `{ Ok: boards }` or `{ Err: cause }`.
#[wasm_bindgen(js_name = readInput)]
pub fn read_input(input: &JsValue, format: &JsValue) -> Result {
    let input: String = read("input", input)?;
    plain(read::<Format>("format", format)?.read(&input, tromino_core::Tiling::MAX_K))
}
