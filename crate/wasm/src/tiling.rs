//! Pieces and calls.

use serde::Serialize;
use tromino_core::{Call, Piece, Quadrant, Square, SubBoard, picture::Scene, piece_count};
use wasm_bindgen::prelude::*;

use crate::convert::{self, Result, out_of_range, plain, whole};

#[wasm_bindgen]
pub fn count(board: &JsValue) -> Result<u64> {
    Ok(convert::tiling(board)?.count())
}

#[wasm_bindgen]
pub fn piece(board: &JsValue, number: &JsValue, order: &JsValue) -> Result {
    let piece = convert::tiling(board)?.piece(whole("the number", number)?, convert::order(order)?);
    plain(piece.map_err(out_of_range)?)
}

#[wasm_bindgen(js_name = numberAt)]
pub fn number_at(board: &JsValue, square: &JsValue, order: &JsValue) -> Result<u64> {
    let (square, order) = (convert::square(square)?, convert::order(order)?);
    convert::tiling(board)?.number_at(square, order).map_err(out_of_range)
}

/// The calls from the whole board down to the one that places piece `number`.
#[wasm_bindgen]
pub fn stack(scene: &JsValue, number: &JsValue) -> Result {
    let scene = convert::scene(scene)?;
    describe(scene, path(scene, number)?)
}

/// The calls made by the one that places piece `number`.
#[wasm_bindgen]
pub fn children(scene: &JsValue, number: &JsValue) -> Result {
    let scene = convert::scene(scene)?;
    describe(scene, path(scene, number)?.last().into_iter().flat_map(Call::children))
}

fn path(scene: Scene, number: &JsValue) -> Result<impl Iterator<Item = Call>> {
    scene.tiling.calls(whole("the number", number)?, scene.order).map_err(out_of_range)
}

#[derive(Serialize)]
struct Description {
    board: SubBoard,
    quadrant: Option<Quadrant>,
    piece: Piece,
    squares: [Square; 3],
    number: u64,
    placed: u64,
    count: u64,
}

fn describe(scene: Scene, calls: impl Iterator<Item = Call>) -> Result {
    let description = |call: Call| Description {
        board: call.board,
        quadrant: call.quadrant(),
        piece: call.board.piece(),
        squares: call.board.piece().squares(),
        number: call.number(scene.order),
        placed: call.placed(scene.step, scene.order),
        count: piece_count(call.board.side().ilog2()),
    };
    plain(calls.map(description).collect::<Vec<_>>())
}
