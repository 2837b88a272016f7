//! How each square looks after each write.

use serde::Serialize;
use tromino_core::{Square, Tiling, Tromino};

use crate::layout::Area;

/// From this step on, a square looks like this.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Change {
    pub step: u32,
    pub square: Square,
    pub label: String,
    /// The right piece that it is a part of. `None` for a square that was written by the wrong call.
    pub piece: Option<Tromino>,
    /// Whether all three squares of that piece have this label.
    pub whole: bool,
}

pub struct Painting {
    tiling: Tiling,
    /// For each square, the place of its last change.
    latest: Vec<Option<usize>>,
    pub changes: Vec<Change>,
}

impl Painting {
    pub fn new(tiling: Tiling) -> Self {
        Self { tiling, latest: vec![None; 1 << (2 * tiling.k())], changes: Vec::new() }
    }

    /// `area` is that of the call which writes, if it is known.
    pub fn write(&mut self, step: u32, square: Square, label: String, area: Option<Area>) {
        let Ok(Some(due)) = self.tiling.piece_at(square) else { return };
        let side = self.tiling.side() >> (due.level - 1);
        let origin = Square { row: square.row / side * side, col: square.col / side * side };
        let is_own =
            area.is_none_or(|area| area == Area::at(origin, side) || area == Area::at(square, 1));
        self.change(Change {
            step,
            square,
            label,
            piece: is_own.then_some(due.into()),
            whole: false,
        });

        let looks: Vec<_> = due
            .squares()
            .into_iter()
            .filter_map(|square| self.latest[square.index(self.tiling.k())])
            .map(|at| self.changes[at].clone())
            .collect();
        let whole = looks.len() == 3
            && looks.iter().all(|look| look.piece.is_some() && look.label == looks[0].label);
        for look in looks.into_iter().filter(|look| look.whole != whole) {
            self.change(Change { step, whole, ..look });
        }
    }

    fn change(&mut self, change: Change) {
        self.latest[change.square.index(self.tiling.k())] = Some(self.changes.len());
        self.changes.push(change);
    }
}
