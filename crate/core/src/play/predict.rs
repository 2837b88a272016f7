//! Predict: is this the algorithm's next piece?

use std::cmp::Ordering;

use serde::Serialize;

use crate::{Error, Quadrant, Tromino, picture::Scene};

/// The first thing wrong with a guess, from coarse to fine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Miss {
    /// It is in a sub-board whose call has placed its piece.
    Done,
    /// It is in a sub-board whose turn has not come.
    Later,
    /// It is in the right sub-board, away from the centre.
    Centre,
    /// Its elbow is on the right square, but it is turned wrongly.
    Turn,
    /// It is at the centre, with its gap away from the hole.
    Gap,
}

/// What is wrong with a guess at the piece that comes after a scene's, if anything.
pub fn judge_guess(
    Scene { tiling, order, step }: Scene,
    guess: Tromino,
) -> Result<Option<Miss>, Error> {
    let next = tiling.calls(step.saturating_add(1), order)?.last().expect("BUG: a path has a root");
    let due = Tromino::from(next.board.piece());
    let centre = Quadrant::ALL.map(|quadrant| next.board.centre_square(quadrant));
    let on_same_level = tiling.calls_over(guess.elbow).find(|call| call.board.k == next.board.k);
    Ok(match on_same_level.map(|call| call.number(order).cmp(&(step + 1))) {
        Some(Ordering::Less) => Some(Miss::Done),
        Some(Ordering::Greater) | None => Some(Miss::Later),
        _ if guess == due => None,
        _ if guess.elbow == due.elbow => Some(Miss::Turn),
        _ if guess.squares().iter().all(|square| centre.contains(square)) => Some(Miss::Gap),
        _ => Some(Miss::Centre),
    })
}
