//! The formats, written the obvious way. This file defines them; `fast` is tested against it.

use super::{Format, letter, shape};
use crate::{Order, Square, Tiling};

impl Format {
    /// A small board's output, found square by square.
    pub fn plain_text(self, tiling: Tiling) -> String {
        let mut text = String::new();
        if self == Self::Pieces {
            for piece in tiling.pieces(Order::Depth) {
                let Square { row, col } = piece.elbow;
                text += &format!("{} {} {}\n", row + 1, col + 1, piece.gap as u32 + 1);
            }
            return text;
        }
        for row in 0..tiling.side() {
            for col in 0..tiling.side() {
                let call = tiling.call_covering(Square { row, col });
                let gap = call.map(|call| call.board.piece().gap);
                text += &match self {
                    Self::Letters => format!("{}", letter(gap) as char),
                    Self::Shapes => format!("{} ", shape(gap) as char),
                    _ => format!("{} ", call.map_or(0, |call| call.number(Order::Depth))),
                };
            }
            text.push('\n');
        }
        text
    }
}
