//! Predict: is this the algorithm's next piece?

use serde::Serialize;

use crate::{Quadrant, SubBoard, Tromino};

/// The first thing wrong with a guess, from coarse to fine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Miss {
    SubBoard,
    Centre,
    Gap,
}

/// Judges a guess at the piece that the call on `board` places.
pub fn judge_guess(board: SubBoard, guess: Tromino) -> Result<(), Miss> {
    let centre = Quadrant::ALL.map(|quadrant| board.centre_square(quadrant));
    if guess.elbow.coarse(board.k) != board.origin.coarse(board.k) {
        Err(Miss::SubBoard)
    } else if !guess.squares().iter().all(|square| centre.contains(square)) {
        Err(Miss::Centre)
    } else if guess.gap != board.piece().gap {
        Err(Miss::Gap)
    } else {
        Ok(())
    }
}
