//! Short cuts for the commonest boards of all, which are correct.

use tromino_core::{Order, Quadrant, Square, Tiling, Tromino, piece_count};

use super::attempt::Attempt;
use crate::{Reading, grid::Grid};

/// Whether these are the recursion's pieces, with a label for each piece or for each orientation.
pub(super) fn is_recursions_own(tiling: Tiling, labels: &[Option<i64>]) -> bool {
    let (mut of_pieces, mut of_gaps, mut is_by_gap) =
        (Vec::with_capacity(labels.len() / 3), [None; 4], true);
    for piece in tiling.pieces(Order::Depth) {
        let [a, b, c] = piece.squares().map(|square| labels[square.index(tiling.k())]);
        let Some(label) = a.filter(|_| a == b && a == c) else { return false };
        is_by_gap &= *of_gaps[piece.gap as usize].get_or_insert(label) == label;
        of_pieces.push(label);
    }
    let mut distinct = if is_by_gap { of_gaps.into_iter().flatten().collect() } else { of_pieces };
    distinct.sort_unstable();
    distinct.windows(2).all(|pair| pair[0] != pair[1])
}

/// Places every L in one sweep, and gives up at once on a board that may have a fault.
///
/// If the pieces cover all but the defect, and there is one label more than there are pieces,
/// then no two of them share a label. So no label needs to be counted or looked up.
pub(super) fn numbers(grid: &Grid, defect: Option<Square>) -> Option<Attempt<'_>> {
    let pieces = piece_count(grid.k) as usize;
    if defect.is_none() || grid.ids().len() != pieces + 1 || grid.blank().is_some() {
        return None;
    }
    let mut attempt = Attempt::new(grid, Reading::Numbers, defect, None);
    let mut placed = 0;
    for (row, (above, below)) in (0..).zip(grid.rows().zip(grid.rows().skip(1))) {
        for (col, (above, below)) in (0..).zip(above.windows(2).zip(below.windows(2))) {
            // An L holds one diagonal of its 2 × 2 box, and its elbow is on the other.
            let [top_left, top_right, bottom_left, bottom_right] =
                [above[0], above[1], below[0], below[1]];
            let gap = if top_left == bottom_right {
                if top_left == top_right { Quadrant::BottomLeft } else { Quadrant::TopRight }
            } else if top_right == bottom_left {
                if top_right == top_left { Quadrant::BottomRight } else { Quadrant::TopLeft }
            } else {
                continue;
            };
            let (down, right) = (1 - gap.down(), 1 - gap.right());
            let [elbow, arm] =
                [right, 1 - right].map(|col| [above, below][down as usize][col as usize]);
            let piece = Tromino { elbow: Square { row: row + down, col: col + right }, gap };
            if elbow != arm || !attempt.cover.place(piece) {
                return None;
            }
            placed += 1;
        }
    }
    (placed == pieces).then_some(attempt)
}
