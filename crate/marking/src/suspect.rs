//! Which quadrant's handling is at fault, going by many wrong boards of one size.

use tromino_check::{Cause, Departure, Fault, Verdict};
use tromino_core::{Order, Quadrant, Square, Tiling};

/// The quadrant with the most wrong squares, if one stands out and the boards follow the recursion.
pub fn suspect(boards: &[(Tiling, Verdict)]) -> Option<Quadrant> {
    let follows = |cause: Cause| !matches!(cause.departure, Departure::Method | Departure::Request);
    let recursive = |(_, verdict): &&(Tiling, Verdict)| verdict.cause.is_some_and(follows);
    if 2 * boards.iter().filter(recursive).count() <= boards.len() {
        return None;
    }
    let mut counts = Quadrant::ALL.map(|quadrant| (0, quadrant));
    for (board, verdict) in boards.iter().filter(|(board, verdict)| board.k() == verdict.k) {
        let half = board.side() / 2;
        for Square { row, col } in wrong_squares(*board, verdict) {
            counts[(2 * (row / half) + col / half) as usize].0 += 1;
        }
    }
    counts.sort_by_key(|&(count, _)| count);
    let [.., (second, _), (most, quadrant)] = counts;
    (most > second).then_some(quadrant)
}

/// Of each piece that was due, the squares that are unfilled or the odd one out; and a covered defect.
fn wrong_squares(board: Tiling, verdict: &Verdict) -> Vec<Square> {
    let label = |square| verdict.label_at(square).map(|label| label.to_string());
    let unfilled = verdict.problems.iter().filter(|problem| problem.fault == Fault::Unfilled);
    let mut wrong: Vec<_> = unfilled.filter_map(|problem| problem.square).collect();
    let blank = wrong.first().and_then(|&square| label(square));
    let at_defect = label(board.defect()).filter(|own| Some(own) != blank.as_ref() && own != "0");
    for piece in board.pieces(Order::Depth) {
        let labels = piece.squares().map(label);
        for (square, own) in piece.squares().into_iter().zip(&labels) {
            if labels.iter().filter(|&other| other == own).count() == 1 {
                wrong.push(square);
            }
            if own.is_some() && *own == at_defect {
                wrong.push(board.defect());
            }
        }
    }
    wrong.sort();
    wrong.dedup();
    wrong
}
