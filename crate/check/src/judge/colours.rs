//! The `colours` reading: a few labels that keep neighbours apart, or a counter that wraps.

use tromino_core::{Square, Tromino, piece_count};

use super::attempt::Attempt;
use crate::grid::{Grid, Id};
use crate::{Fault, Reading};

/// Whether so many labels make a palette, in which a colour may well be used only once. With more
/// than one for every two pieces, they are more likely piece numbers of which some were repeated.
pub(super) fn are_few(labels: usize, k: u32) -> bool {
    labels <= 4 || (labels <= 8 && 2 * labels as u64 <= piece_count(k))
}

pub(super) fn read<'a>(grid: &'a Grid, defect: Option<Square>, blank: Option<Id>) -> Attempt<'a> {
    let count = grid.piece_labels().filter(|&id| Some(id) != blank).count();
    let wraps = count > 4;
    let attempt = |place_pieces: fn(&mut Attempt<'a>) -> Vec<(Id, Tromino)>, must_repeat| {
        let mut attempt = Attempt::new(grid, Reading::Colours, defect, blank);
        for (id, piece) in place_pieces(&mut attempt) {
            if must_repeat && grid.count(id) < 6 {
                attempt.blame(&piece.squares(), Fault::LabelNotReused);
            }
        }
        attempt.finish()
    };
    // A counter that wraps may give touching pieces one label.
    attempt(Attempt::place_separate_ls, !are_few(count, grid.k))
        .or_closer(|| wraps.then(|| attempt(|attempt| attempt.place_standard(|_, _| true), true)))
}
