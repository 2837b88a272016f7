//! An exact search for ways to finish a board of up to 16 × 16.
//!
//! It always covers the first free square in reading order. Everything before that square is then
//! full, and the search has touched only the next row's worth of squares after it. So there are at
//! most 256 × 2^16 positions, and remembering them bounds even a hopeless search.

use std::collections::HashMap;

use crate::{Quadrant, Square, Tromino, cover::Cover};

pub(super) struct Search {
    k: u32,
    /// In reading order: `None` for a square that needs no piece, or the pieces that can start there.
    moves: Vec<Option<Vec<Move>>>,
}

struct Move {
    piece: Tromino,
    /// A bit for each of its squares, counted in reading order from the first.
    squares: u32,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Position {
    /// All squares before this one are dealt with.
    at: usize,
    /// A bit for each square from `at` on that the search has covered.
    taken: u32,
}

impl Search {
    pub fn new(cover: &Cover) -> Self {
        let k = cover.k;
        let moves_from = |first: Square| {
            let pieces = Quadrant::ALL.map(|gap| Tromino::starting_at(first, gap)).into_iter();
            let bit = |square: Square| 1 << (square.index(k) - first.index(k));
            pieces
                .filter(|&piece| cover.obstacle(piece).is_none())
                .map(|piece| Move { piece, squares: piece.squares().map(bit).iter().sum() })
                .collect()
        };
        let moves = Square::all(k).map(|square| cover.is_free(square).then(|| moves_from(square)));
        Self { k, moves: moves.collect() }
    }

    pub fn finish(&self) -> Option<Vec<Tromino>> {
        let mut seen = vec![0; (self.moves.len() << (1 << self.k)).div_ceil(64)];
        let mut pieces = Vec::new();
        let found = self.finish_from(Position::default(), &mut seen, &mut pieces);
        pieces.reverse();
        found.then_some(pieces)
    }

    pub fn count(&self) -> u32 {
        self.count_from(Position::default(), &mut HashMap::new())
    }

    /// On success, adds the finishing pieces, last first.
    fn finish_from(&self, from: Position, seen: &mut [u64], pieces: &mut Vec<Tromino>) -> bool {
        let Some((Position { at, taken }, moves)) = self.first_free(from) else { return true };
        // The search stops at its first success, so a position seen before is hopeless.
        let index = at << (1 << self.k) | (taken >> 1) as usize;
        let (word, bit) = (index / 64, 1 << (index % 64));
        if seen[word] & bit != 0 {
            return false;
        }
        seen[word] |= bit;
        for next in moves {
            let after = Position { at, taken: taken | next.squares };
            if taken & next.squares == 0 && self.finish_from(after, seen, pieces) {
                pieces.push(next.piece);
                return true;
            }
        }
        false
    }

    fn count_from(&self, from: Position, known: &mut HashMap<Position, u32>) -> u32 {
        let Some((position, moves)) = self.first_free(from) else { return 1 };
        if let Some(&ways) = known.get(&position) {
            return ways;
        }
        let Position { at, taken } = position;
        let ways = (moves.iter().filter(|next| taken & next.squares == 0))
            .map(|next| self.count_from(Position { at, taken: taken | next.squares }, known))
            .sum();
        known.insert(position, ways);
        ways
    }

    /// Moves on to the first free square, or gives `None` if the board is covered.
    fn first_free(&self, Position { mut at, mut taken }: Position) -> Option<(Position, &[Move])> {
        loop {
            match self.moves.get(at)? {
                Some(moves) if taken & 1 == 0 => return Some((Position { at, taken }, moves)),
                _ => (at, taken) = (at + 1, taken >> 1),
            }
        }
    }
}
