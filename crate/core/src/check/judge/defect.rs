//! Which square is the defect, and which label marks unfilled squares.

use super::grid::{Grid, Id, only};
use crate::{Square, check::label::Label};

impl Grid {
    /// The label of unfilled squares, if any: `0`, or the only mark such as `.` that is repeated.
    pub(super) fn blank(&self) -> Option<Id> {
        let marks = || self.ids().filter(|&id| self.count(id) > 1 && self.label(id).is_mark());
        marks().find(|&id| self.is_zero(id)).or_else(|| only(marks()))
    }

    /// The square whose label is on no other. If several are, a mark beats a word beats a number.
    /// Failing that, the defect may share the blank label and stand alone.
    pub(super) fn defect(&self, expected: Option<Square>) -> Option<Square> {
        let lone = |test: fn(&Label) -> bool| {
            let ids = self.ids().filter(move |&id| self.count(id) == 1 && test(self.label(id)));
            ids.map(|id| self.first_two(id)[0])
        };
        let alone =
            |&square: &Square| square.neighbours().iter().all(|&n| self.at(n) != self.at(square));
        (lone(|_| true).find(|&square| Some(square) == expected))
            .or_else(|| only(lone(Label::is_mark)))
            .or_else(|| only(lone(|label| matches!(label, Label::Word(_)))))
            .or_else(|| only(lone(|_| true)))
            .or_else(|| only(self.squares(self.blank()?).filter(alone)))
    }
}
