//! The formats, written the obvious way. This file defines them; `fast` is tested against it.

use std::collections::HashMap;

use super::{Description, Format, Prints, shape};
use crate::{Square, Tiling, tile};

impl Format {
    /// A small board's output, from the plain recursion and an array.
    pub fn plain_text(self, tiling: Tiling) -> String {
        let side = tiling.side() as usize;
        let mut board = vec![vec![None; side]; side];
        let (mut list, mut pieces) = (String::new(), 0);
        tile(tiling.board(), &mut |piece| {
            pieces += 1;
            for Square { row, col } in piece.squares() {
                board[row as usize][col as usize] = Some((pieces, piece.gap));
            }
            let Square { row, col } = piece.elbow;
            list += &format!("{} {} {}\n", row + 1, col + 1, piece.gap as u32 + 1);
        });
        let Description { prints, defect, .. } = self.description();
        if prints == Prints::List {
            return list;
        }
        let mut met = HashMap::new();
        let mut text = String::new();
        for row in board {
            for square in row {
                let next = met.len() + 1;
                text += &match (square, prints) {
                    (None, _) => defect.into(),
                    (Some((_, gap)), Prints::Letters) => char::from(gap.letter()).to_string(),
                    (Some((_, gap)), Prints::Shapes) => char::from(shape(gap)).to_string(),
                    (Some((number, _)), Prints::ScanNumbers) => {
                        met.entry(number).or_insert(next).to_string()
                    }
                    (Some((number, _)), _) => format!("{number}"),
                };
                text += if prints == Prints::Letters { "" } else { " " };
            }
            text.push('\n');
        }
        text
    }
}
