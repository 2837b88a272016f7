//! One try at making pieces out of labels.

use tromino_core::{Order, Size, Square, Tromino, cover::Cover};

use crate::grid::{Grid, Id};
use crate::{Fault, Problem, Reading};

/// What can be wrong with one square of a grid.
const FAULTS: [Fault; 7] = [
    Fault::Unfilled,
    Fault::StraySquare,
    Fault::NotAnL,
    Fault::LabelReused,
    Fault::LabelNotReused,
    Fault::WrongOrientation,
    Fault::DefectCovered,
];

pub(super) struct Attempt<'a> {
    pub grid: &'a Grid,
    pub reading: Reading,
    pub cover: Cover,
    /// How many squares are blamed.
    pub faults: usize,
    /// For each square, 0 or its fault's place in [`FAULTS`] from 1. Several attempts are alive at
    /// once, and a list of the problems of the largest board takes 100 MB.
    blamed: Vec<u8>,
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
            faults: 0,
            blamed: vec![0; 1 << (2 * grid.k)],
            blank,
        }
    }

    pub fn blame(&mut self, squares: &[Square], fault: Fault) {
        let place =
            FAULTS.iter().position(|&known| known == fault).expect("BUG: not a square's fault");
        for square in squares {
            self.blamed[square.index(self.grid.k)] = place as u8 + 1;
        }
        self.faults += squares.len();
    }

    /// In reading order.
    pub fn problems(&self) -> impl Iterator<Item = Problem> {
        let blamed = Square::all(self.grid.k).zip(&self.blamed).filter(|&(_, &place)| place > 0);
        blamed.take(self.faults).map(|(square, &place)| Problem {
            square: Some(square),
            fault: FAULTS[usize::from(place) - 1],
        })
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
        match (self.faults > 0).then(other).flatten() {
            Some(other) if other.faults < self.faults => other,
            _ => self,
        }
    }
}
