//! The formats, written the obvious way. This file defines them; `fast` is tested against it.

use super::{Format, letter, shape};
use crate::{Square, Tiling, tile};

impl Format {
    /// A small board's output, from the plain recursion and an array.
    pub fn plain_text(self, tiling: Tiling) -> String {
        let side = tiling.side() as usize;
        let mut board = vec![vec![(0, None); side]; side];
        let (mut list, mut pieces) = (String::new(), 0);
        tile(tiling.board(), &mut |piece| {
            pieces += 1;
            for Square { row, col } in piece.squares() {
                board[row as usize][col as usize] = (pieces, Some(piece.gap));
            }
            let Square { row, col } = piece.elbow;
            list += &format!("{} {} {}\n", row + 1, col + 1, piece.gap as u32 + 1);
        });
        if self == Self::Pieces {
            return list;
        }
        let square = |(number, gap)| match self {
            Self::Letters => format!("{}", letter(gap) as char),
            Self::Shapes => format!("{} ", shape(gap) as char),
            _ => format!("{number} "),
        };
        board.into_iter().flat_map(|row| row.into_iter().map(square).chain(["\n".into()])).collect()
    }
}
