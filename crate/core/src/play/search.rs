//! An exact search for ways to finish a board of up to 16 × 16.
//!
//! It always covers the first free square in reading order. Everything before that square is then
//! full, and the search has touched only the next row's worth of squares after it. So there are at
//! most 256 × 2^16 positions, and remembering them bounds even a hopeless search.

use std::collections::HashMap;

use crate::{Quadrant, Square, Tromino, cover::Cover};

pub(super) struct Search {
    k: u32,
    /// A bit for each free square, row by row, and an empty row below.
    free: [u32; 17],
}

impl Search {
    pub fn new(cover: &Cover) -> Self {
        let mut free = [0; 17];
        for Square { row, col } in cover.free_squares() {
            free[row as usize] |= 1 << col;
        }
        Self { k: cover.k, free }
    }

    pub fn finish(mut self) -> Option<Vec<Tromino>> {
        let mut hopeless = vec![0; (1usize << (2 * self.k + (1 << self.k))).div_ceil(64)];
        let mut pieces = self.finish_from(0, &mut hopeless)?;
        pieces.reverse();
        Some(pieces)
    }

    pub fn count(mut self) -> u32 {
        self.count_from(0, &mut HashMap::new())
    }

    fn finish_from(&mut self, row: u32, hopeless: &mut [u64]) -> Option<Vec<Tromino>> {
        let Some((first, position)) = self.first_free(row) else { return Some(Vec::new()) };
        let (word, bit) = (position / 64, 1 << (position % 64));
        if hopeless[word] & bit != 0 {
            return None;
        }
        for piece in Quadrant::ALL.map(|gap| Tromino::starting_at(first, gap)) {
            if let Some(Some(mut rest)) = self.with(piece, |s| s.finish_from(first.row, hopeless)) {
                rest.push(piece);
                return Some(rest);
            }
        }
        hopeless[word] |= bit;
        None
    }

    fn count_from(&mut self, row: u32, known: &mut HashMap<usize, u32>) -> u32 {
        let Some((first, position)) = self.first_free(row) else { return 1 };
        if let Some(&ways) = known.get(&position) {
            return ways;
        }
        let pieces = Quadrant::ALL.map(|gap| Tromino::starting_at(first, gap)).into_iter();
        let ways = pieces.filter_map(|p| self.with(p, |s| s.count_from(first.row, known))).sum();
        known.insert(position, ways);
        ways
    }

    /// The first free square from `row` on, and a number that stands for the whole position.
    fn first_free(&self, row: u32) -> Option<(Square, usize)> {
        let side = 1 << self.k;
        let row = (row as usize..side).find(|&row| self.free[row] != 0)?;
        let first = Square { row: row as u32, col: self.free[row].trailing_zeros() };
        let two_rows = u64::from(self.free[row]) | u64::from(self.free[row + 1]) << side;
        let following = (two_rows >> (first.col + 1)) % (1 << side);
        Some((first, first.index(self.k) << side | following as usize))
    }

    /// Runs `then` with a piece in place, if the piece fits.
    fn with<T>(&mut self, piece: Tromino, then: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let squares = piece.squares();
        if !squares.iter().all(|s| s.is_on(self.k) && self.free[s.row as usize] >> s.col & 1 == 1) {
            return None;
        }
        let flip =
            |free: &mut [u32; 17]| squares.iter().for_each(|s| free[s.row as usize] ^= 1 << s.col);
        flip(&mut self.free);
        let result = then(self);
        flip(&mut self.free);
        Some(result)
    }
}
