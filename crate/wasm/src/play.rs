//! The rules of Predict and Solve.

use serde::Deserialize;
use tromino_core::{
    Square, Tromino,
    cover::Obstacle,
    play::{self, Miss, Outlook, Puzzle},
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{Board, Result, Scene, out_of_range, plain, read};

/// What is wrong with a guess at the scene's next piece, if anything.
#[wasm_bindgen]
pub fn miss(scene: Ts<Scene>, guess: Ts<Tromino>) -> Result<Option<Ts<Miss>>> {
    let scene = read(scene)?.checked()?;
    let stack = scene.tiling.stack(scene.step.saturating_add(1), scene.order);
    let board = stack.map_err(out_of_range)?.pop().expect("BUG: a stack starts at the root");
    play::judge_guess(board, read(guess)?).err().map(plain).transpose()
}

/// A board in Solve, and the pieces on it in the order they were placed.
#[derive(Deserialize, Tsify)]
pub struct Position {
    board: Board,
    placed: Vec<Tromino>,
}

impl Position {
    pub fn puzzle(&self) -> Result<Puzzle> {
        Puzzle::new(self.board.tiling()?, &self.placed)
            .ok_or_else(|| out_of_range("these pieces cannot all lie on this board"))
    }
}

#[wasm_bindgen(js_name = isLegal)]
pub fn is_legal(position: Ts<Position>) -> bool {
    read(position).and_then(|position| position.puzzle()).is_ok()
}

#[wasm_bindgen]
pub fn obstacle(position: Ts<Position>, piece: Ts<Tromino>) -> Result<Option<Ts<Obstacle>>> {
    read(position)?.puzzle()?.cover().obstacle(read(piece)?).map(plain).transpose()
}

#[wasm_bindgen(js_name = placedAt)]
pub fn placed_at(position: Ts<Position>, square: Ts<Square>) -> Result<Option<Ts<Tromino>>> {
    read(position)?.puzzle()?.cover().piece_at(read(square)?).map(plain).transpose()
}

#[wasm_bindgen(js_name = isStandard)]
pub fn is_standard(position: Ts<Position>) -> Result<bool> {
    Ok(read(position)?.puzzle()?.cover().is_standard())
}

#[wasm_bindgen]
pub fn outlook(position: Ts<Position>) -> Result<Ts<Outlook>> {
    plain(read(position)?.puzzle()?.outlook())
}

/// In how many ways the board can be finished, if it is small enough to count them.
#[wasm_bindgen]
pub fn ways(position: Ts<Position>) -> Result<Option<u32>> {
    Ok(read(position)?.puzzle()?.ways())
}
