//! One try at making pieces out of labels.

use super::grid::{Grid, Id};
use crate::{
    Order, Size, Square, Tromino,
    check::{Fault, Problem, Reading},
    cover::Cover,
};

pub(super) struct Attempt<'a> {
    pub grid: &'a Grid,
    pub reading: Reading,
    pub cover: Cover,
    pub problems: Vec<Problem>,
    /// The label that marks unfilled squares under this reading.
    pub blank: Option<Id>,
}

impl<'a> Attempt<'a> {
    pub fn new(
        grid: &'a Grid,
        reading: Reading,
        defect: Option<Square>,
        blank: Option<Id>,
    ) -> Self {
        Self {
            grid,
            reading,
            cover: Cover::new(Size::of_k(grid.k), defect),
            problems: Vec::new(),
            blank,
        }
    }

    pub fn blame(&mut self, squares: &[Square], fault: Fault) {
        self.problems.extend(squares.iter().map(|&square| Problem { square: Some(square), fault }));
    }

    /// The label of a square that is still to be covered.
    fn free_label(&self, square: Square) -> Option<Id> {
        self.grid.at(square).filter(|_| self.cover.is_free(square))
    }

    /// The one label on a piece's three squares, if they are free and filled.
    pub fn label_of(&self, piece: Tromino) -> Option<Id> {
        let [elbow, arms @ ..] = piece.squares();
        let id = self.free_label(elbow).filter(|&id| Some(id) != self.blank)?;
        arms.iter().all(|&arm| self.free_label(arm) == Some(id)).then_some(id)
    }

    /// Places every L of one label that touches no other free square of that label.
    pub fn place_separate_ls(&mut self) -> Vec<(Id, Tromino)> {
        let mut placed = Vec::new();
        for elbow in Square::all(self.grid.k) {
            for piece in Tromino::around(elbow) {
                let Some(id) = self.label_of(piece) else { continue };
                let own = piece.squares();
                let mut around = own.iter().flat_map(|square| square.neighbours());
                if around.all(|square| own.contains(&square) || self.free_label(square) != Some(id))
                {
                    self.cover.place(piece);
                    placed.push((id, piece));
                }
            }
        }
        placed
    }

    /// Places the pieces of the recursive tiling that have one label, if `accept` agrees.
    pub fn place_standard(&mut self, accept: impl Fn(Id, Tromino) -> bool) -> Vec<(Id, Tromino)> {
        let pieces = self.cover.tiling().into_iter().flat_map(|tiling| tiling.pieces(Order::Depth));
        let try_piece = |piece: Tromino| {
            let id = self.label_of(piece).filter(|&id| accept(id, piece))?;
            self.cover.place(piece).then_some((id, piece))
        };
        pieces.map(Tromino::from).filter_map(try_piece).collect()
    }

    /// Blames every square that is still free. No attempt is complete without this.
    pub fn finish(mut self) -> Self {
        if let Some(defect) = self.cover.defect().filter(|&defect| !self.is_marked(defect)) {
            self.blame(&[defect], Fault::DefectCovered);
        }
        for square in Square::all(self.grid.k) {
            let Some(id) = self.free_label(square) else { continue };
            let fault = if Some(id) == self.blank {
                Fault::Unfilled
            } else if square.neighbours().iter().any(|&next| self.free_label(next) == Some(id)) {
                Fault::NotAnL
            } else {
                Fault::StraySquare
            };
            self.blame(&[square], fault);
        }
        self
    }

    /// Whether a square is printed as a defect: with a label of its own, or with the blank one.
    /// Where `0` is also a colour, it must stand apart from the pieces of that colour.
    fn is_marked(&self, square: Square) -> bool {
        self.grid.at(square).is_some_and(|id| {
            self.grid.count(id) == 1
                || Some(id) == self.blank
                || (Some(id) == self.grid.blank() && self.grid.is_alone(square))
        })
    }

    /// The attempt with fewer problems. The other is not made if this one has none.
    pub fn or_closer(self, other: impl FnOnce() -> Option<Self>) -> Self {
        match (!self.problems.is_empty()).then(other).flatten() {
            Some(other) if other.problems.len() < self.problems.len() => other,
            _ => self,
        }
    }
}
