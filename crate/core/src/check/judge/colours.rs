//! The `colours` reading: a few labels that keep neighbours apart, or a counter that wraps.

use super::{
    attempt::Attempt,
    grid::{Grid, Id},
};
use crate::{
    Square, Tromino,
    check::{Fault, Reading},
};

pub(super) fn read<'a>(grid: &'a Grid, defect: Option<Square>, blank: Option<Id>) -> Attempt<'a> {
    let wraps = grid.piece_labels().filter(|&id| Some(id) != blank).count() > 4;
    let attempt = |place_pieces: fn(&mut Attempt<'a>) -> Vec<(Id, Tromino)>| {
        let mut attempt = Attempt::new(grid, Reading::Colours, defect, blank);
        for (id, piece) in place_pieces(&mut attempt) {
            if wraps && grid.count(id) < 6 {
                attempt.blame(&piece.squares(), Fault::LabelNotReused);
            }
        }
        attempt.finish()
    };
    // A counter that wraps may give touching pieces one label.
    attempt(Attempt::place_separate_ls)
        .or_closer(|| wraps.then(|| attempt(|attempt| attempt.place_standard(|_, _| true))))
}
