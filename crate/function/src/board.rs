//! The array that the function writes, and whether it ends up tiled.

use tromino_core::{Square, Tiling};

/// A row and a column as the student's code counts them. They may be off the board.
pub type Place = [i64; 2];

pub struct Board {
    pub tiling: Tiling,
    /// The number of the first row and column.
    pub base: i64,
    /// Row by row. A square that was never written has no label.
    labels: Vec<Option<i64>>,
    /// What the function reads on the defect.
    defect_mark: i64,
    /// Whether the function has read a square, so that it matters what the board starts with.
    pub was_read: bool,
}

impl Board {
    pub fn new(tiling: Tiling, base: i64) -> Self {
        Self {
            tiling,
            base,
            labels: vec![None; 1 << (2 * tiling.k())],
            defect_mark: -1,
            was_read: false,
        }
    }

    pub fn square_at(&self, place: Place) -> Option<Square> {
        let [row, col] = place.map(|at| u32::try_from(at.checked_sub(self.base)?).ok());
        Some(Square { row: row?, col: col? }).filter(|square| square.is_on(self.tiling.k()))
    }

    pub fn place_of(&self, Square { row, col }: Square) -> Place {
        [row, col].map(|at| i64::from(at) + self.base)
    }

    pub fn label(&self, square: Square) -> Option<i64> {
        self.labels[square.index(self.tiling.k())]
    }

    /// A program's array is usually larger than its board, so there are zeros all around.
    pub fn read(&mut self, place: Place) -> i64 {
        self.was_read = true;
        match self.square_at(place) {
            Some(square) if square == self.tiling.defect() => self.defect_mark,
            square => square.and_then(|square| self.label(square)).unwrap_or(0),
        }
    }

    /// Whether the place is a square that may be covered.
    pub fn write(&mut self, place: Place, label: i64) -> bool {
        let square = self.square_at(place).filter(|&square| square != self.tiling.defect());
        if let Some(square) = square {
            self.labels[square.index(self.tiling.k())] = Some(label);
        }
        square.is_some()
    }

    /// A start may give the defect a mark of its own. Says whether the place is the defect.
    pub fn mark_defect(&mut self, place: Place, mark: i64) -> bool {
        let is_defect = self.square_at(place) == Some(self.tiling.defect());
        if is_defect {
            self.defect_mark = mark;
        }
        is_defect
    }

    pub fn first_uncovered(&self) -> Option<Square> {
        Square::all(self.tiling.k())
            .find(|&square| square != self.tiling.defect() && self.label(square).is_none())
    }

    /// The squares that the checker would blame. Every square must have been written.
    pub fn faults(&self) -> Vec<Square> {
        tromino_check::faults_of(self.tiling, &self.labels)
    }

    pub fn is_tiled(&self) -> bool {
        self.first_uncovered().is_none() && !self.has_lone_square() && self.faults().is_empty()
    }

    /// Most wrong boards have one, and it is far quicker to see than to find every fault.
    fn has_lone_square(&self) -> bool {
        let k = self.tiling.k();
        let has_partner = |square: Square| {
            let is_alike = |next: Square| next.is_on(k) && self.label(next) == self.label(square);
            square.neighbours().into_iter().any(is_alike)
        };
        Square::all(k).any(|square| square != self.tiling.defect() && !has_partner(square))
    }
}
