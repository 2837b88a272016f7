//! The rules of Predict and Solve.

use tromino_core::{
    Tromino,
    play::{self, Puzzle},
};
use wasm_bindgen::prelude::*;

use crate::convert::{self, Result, out_of_range, plain, read};

/// What is wrong with a guess at the scene's next piece, or `null`.
#[wasm_bindgen]
pub fn miss(scene: &JsValue, guess: &JsValue) -> Result {
    let scene = convert::scene(scene)?;
    let stack = scene.tiling.stack(scene.step.saturating_add(1), scene.order);
    let board = stack.map_err(out_of_range)?.pop().expect("BUG: a stack starts at the root");
    plain(play::judge_guess(board, read("guess", guess)?).err())
}

pub fn puzzle(board: &JsValue, placed: &JsValue) -> Result<Puzzle> {
    Puzzle::new(convert::tiling(board)?, &read::<Vec<Tromino>>("placed", placed)?)
        .ok_or_else(|| out_of_range("these pieces cannot all lie on this board"))
}

#[wasm_bindgen(js_name = isLegal)]
pub fn is_legal(board: &JsValue, placed: &JsValue) -> bool {
    puzzle(board, placed).is_ok()
}

#[wasm_bindgen]
pub fn obstacle(board: &JsValue, placed: &JsValue, piece: &JsValue) -> Result {
    plain(puzzle(board, placed)?.cover().obstacle(read("piece", piece)?))
}

#[wasm_bindgen(js_name = placedAt)]
pub fn placed_at(board: &JsValue, placed: &JsValue, square: &JsValue) -> Result {
    plain(puzzle(board, placed)?.cover().piece_at(convert::square(square)?))
}

#[wasm_bindgen(js_name = isStandard)]
pub fn is_standard(board: &JsValue, placed: &JsValue) -> Result<bool> {
    Ok(puzzle(board, placed)?.cover().is_standard())
}

#[wasm_bindgen]
pub fn outlook(board: &JsValue, placed: &JsValue) -> Result {
    plain(puzzle(board, placed)?.outlook())
}

#[wasm_bindgen]
pub fn ways(board: &JsValue, placed: &JsValue) -> Result {
    plain(puzzle(board, placed)?.ways())
}
