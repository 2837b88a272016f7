//! The `orientations` reading: up to four labels, each for pieces that face one way.

use std::cmp::Reverse;

use tromino_core::{Quadrant, Square, Tromino, piece_count};

use super::attempt::Attempt;
use crate::grid::{Grid, Id};
use crate::{Fault, Reading};

/// So many of a label's squares show which way its pieces face.
const SAMPLE: usize = 1 << 14;

pub(super) fn read(grid: &Grid, defect: Option<Square>, blank: Option<Id>) -> Attempt<'_> {
    let start = || Attempt::new(grid, Reading::Orientations, defect, blank);
    let mut labels: Vec<_> = grid.piece_labels().filter(|&id| Some(id) != blank).collect();
    labels.sort_unstable_by_key(|&id| (Reverse(grid.count(id)), id));
    let best_gap = |&id: &Id| {
        let gap =
            Quadrant::ALL.into_iter().max_by_key(|&gap| place_all(&mut start(), id, gap, SAMPLE));
        (id, gap.expect("BUG: there are four gaps"))
    };
    let meanings: Vec<_> = labels.iter().take(4).map(best_gap).collect();

    let complete = |mut attempt| {
        for &(id, gap) in &meanings {
            place_all(&mut attempt, id, gap, usize::MAX);
        }
        for (_, piece) in attempt.place_separate_ls() {
            attempt.blame(&piece.squares(), Fault::WrongOrientation);
        }
        attempt.finish()
    };
    // After one wrong square, `place_all` may go astray for a while. Taking the recursion's own
    // pieces first keeps the blame on that square.
    let mut standard_first = start();
    let placed = standard_first.place_standard(|id, piece| meanings.contains(&(id, piece.gap)));
    if placed.len() as u64 == piece_count(grid.k) {
        return standard_first.finish();
    }
    complete(standard_first).or_closer(|| Some(complete(start())))
}

/// Covers a label's squares with pieces that face one way, and counts them. There is no choice to
/// make: the first free square can only be the first square of its piece.
fn place_all(attempt: &mut Attempt, id: Id, gap: Quadrant, most: usize) -> usize {
    let pieces =
        attempt.grid.squares(id).take(most).map(|square| Tromino::starting_at(square, gap));
    pieces
        .filter(|&piece| attempt.label_of(piece) == Some(id) && attempt.cover.place(piece))
        .count()
}
