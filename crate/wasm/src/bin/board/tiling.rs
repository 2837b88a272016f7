//! Pieces and calls.

use serde::Serialize;
use tromino_core::{Order, Piece, Quadrant, Square, SubBoard, picture, piece_count};
use tromino_wasm::{self as convert, Board, Result, Scene, list, out_of_range, plain, read, whole};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn count(board: Ts<Board>) -> Result<u64> {
    Ok(convert::tiling(board)?.count())
}

#[wasm_bindgen]
pub fn piece(
    board: Ts<Board>,
    #[wasm_bindgen(unchecked_param_type = "bigint | number")] number: &JsValue,
    order: Ts<Order>,
) -> Result<Ts<Piece>> {
    let piece = convert::tiling(board)?.piece(whole("the number", number)?, read(order)?);
    plain(piece.map_err(out_of_range)?)
}

/// The number of the piece on a square, or 0 on the defect.
#[wasm_bindgen(js_name = numberAt)]
pub fn number_at(board: Ts<Board>, square: Ts<Square>, order: Ts<Order>) -> Result<u64> {
    convert::tiling(board)?.number_at(convert::square(square)?, read(order)?).map_err(out_of_range)
}

/// The letter that names a piece with this gap.
#[wasm_bindgen]
pub fn letter(gap: Ts<Quadrant>) -> Result<char> {
    Ok(read(gap)?.letter().into())
}

/// One call of the recursion, and how far it has got in a scene.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null, large_number_types_as_bigints)]
pub struct Call {
    board: SubBoard,
    /// Which quadrant of its caller it is.
    quadrant: Option<Quadrant>,
    piece: Piece,
    quadrants: [SubBoard; 4],
    /// The number of its own piece.
    number: u64,
    /// How many of its sub-board's `count` pieces are down.
    placed: u64,
    count: u64,
}

/// The calls from the whole board down to the one that places piece `number`.
#[wasm_bindgen]
pub fn stack(scene: Ts<Scene>, number: u64) -> Result<Vec<Ts<Call>>> {
    let scene = read(scene)?.checked()?;
    let path = scene.tiling.calls(number, scene.order).map_err(out_of_range)?;
    list(path.map(|call| describe(scene, call)))
}

/// The calls made by the one that places piece `number`.
#[wasm_bindgen]
pub fn children(scene: Ts<Scene>, number: u64) -> Result<Vec<Ts<Call>>> {
    let scene = read(scene)?.checked()?;
    let caller = scene.tiling.calls(number, scene.order).map_err(out_of_range)?.last();
    list(caller.into_iter().flat_map(|call| call.children()).map(|call| describe(scene, call)))
}

fn describe(scene: picture::Scene, call: tromino_core::Call) -> Call {
    Call {
        board: call.board,
        quadrant: call.quadrant(),
        piece: call.board.piece(),
        quadrants: call.quadrants(),
        number: call.number(scene.order),
        placed: call.placed(scene.step, scene.order),
        count: piece_count(call.board.side().ilog2()),
    }
}
