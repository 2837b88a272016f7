//! The rules of Predict and Solve.

use serde::Deserialize;
use tromino_core::{
    Size, Square, Tromino,
    cover::Obstacle,
    play::{self, Miss, Outlook, Puzzle},
};
use tromino_wasm::{Result, Scene, list, out_of_range, plain, read};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What is wrong with a guess at the scene's next piece, if anything.
#[wasm_bindgen]
pub fn miss(scene: Ts<Scene>, guess: Ts<Tromino>) -> Result<Option<Ts<Miss>>> {
    let miss = play::judge_guess(read(scene)?.checked()?, read(guess)?);
    miss.map_err(out_of_range)?.map(plain).transpose()
}

/// A board in Solve, and the pieces on it in the order they were placed.
#[derive(Deserialize, Tsify)]
pub struct Position {
    size: Size,
    defects: Vec<Square>,
    placed: Vec<Tromino>,
}

impl Position {
    pub fn puzzle(&self) -> Result<Puzzle> {
        Puzzle::new(self.size, &self.defects, &self.placed)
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

/// In how many ways the board can be finished, if few enough squares are free to count them.
#[wasm_bindgen]
pub fn ways(position: Ts<Position>) -> Result<Option<u32>> {
    Ok(read(position)?.puzzle()?.ways())
}

/// The squares on which the defect leaves a board that can be covered.
#[wasm_bindgen]
pub fn homes(position: Ts<Position>) -> Result<Vec<Ts<Square>>> {
    list(read(position)?.puzzle()?.homes_for_defect())
}

/// The piece that covers exactly these squares, if there is one.
#[wasm_bindgen]
pub fn covering(squares: Vec<Ts<Square>>) -> Result<Option<Ts<Tromino>>> {
    let squares = squares.into_iter().map(read).collect::<Result<Vec<_>>>()?;
    Tromino::covering(&squares).map(plain).transpose()
}
