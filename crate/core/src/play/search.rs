//! An exact search for ways to cover a board of up to 16 × 16.
//!
//! It deals with the squares in reading order, and works out for each one every fringe from which
//! the rest can be covered. That takes the same few milliseconds whatever is on the board, so a
//! hopeless position is no slower than an easy one.

use std::collections::HashMap;

use super::fringes::{Change, Fringes};
use crate::{Quadrant, Size, Square, Tromino, cover::Cover};

pub(super) struct Search {
    size: Size,
    /// A piece reaches at most a row and a square ahead, so squares take turns with this many bits.
    bits: u32,
    /// For each square, the ways to deal with it.
    moves: Vec<Vec<Move>>,
    /// For each square, and for the end: the fringes from which the board can be finished.
    hopeful: Vec<Fringes>,
}

#[derive(Default)]
struct Move {
    change: Change,
    piece: Option<Tromino>,
}

impl Search {
    pub fn new(cover: &Cover) -> Self {
        let size = cover.size();
        let bits = size.cols + 2;
        let moves: Vec<_> = size.squares().map(|square| moves_at(cover, square, bits)).collect();
        let mut hopeful = vec![Fringes::only_bare(bits); moves.len() + 1];
        for (at, moves) in moves.iter().enumerate().rev() {
            hopeful[at] = after(&hopeful[at + 1], bits, moves.iter().map(|m| m.change.reversed()));
        }
        Self { size, bits, moves, hopeful }
    }

    pub fn can_finish(&self) -> bool {
        self.hopeful[0].contains(0)
    }

    /// The moves on square `at` that can still end well, each with the fringe it leaves.
    fn good_moves(&self, at: usize, fringe: usize) -> impl Iterator<Item = (&Move, usize)> {
        let moves = self.moves[at].iter().filter_map(move |m| Some((m, m.change.apply(fringe)?)));
        moves.filter(move |&(_, next)| self.hopeful[at + 1].contains(next))
    }

    pub fn finish(&self) -> Option<Vec<Tromino>> {
        let (mut pieces, mut fringe) = (Vec::new(), 0);
        for at in 0..self.moves.len() {
            let (chosen, next) = self.good_moves(at, fringe).next()?;
            pieces.extend(chosen.piece);
            fringe = next;
        }
        Some(pieces)
    }

    pub fn count(&self) -> u32 {
        let mut ways = HashMap::from([(0, 1)]);
        for at in 0..self.moves.len() {
            for (fringe, count) in std::mem::take(&mut ways) {
                for (_, next) in self.good_moves(at, fringe) {
                    *ways.entry(next).or_default() += count;
                }
            }
        }
        ways.into_values().sum()
    }

    /// The free squares that can be left out: some start reaches one uncovered, and some end
    /// follows from passing it by.
    pub fn spare_squares(&self, cover: &Cover) -> Vec<Square> {
        let mut reached = Fringes::only_bare(self.bits);
        let mut spare = Vec::new();
        for (at, square) in self.size.squares().enumerate() {
            let uncovered = Change { mask: bit(self.size, square, self.bits), from: 0, to: 0 };
            if cover.is_free(square)
                && after(&reached, self.bits, [uncovered]).meets(&self.hopeful[at + 1])
            {
                spare.push(square);
            }
            reached = after(&reached, self.bits, self.moves[at].iter().map(|m| m.change));
        }
        spare
    }
}

fn bit(size: Size, square: Square, bits: u32) -> usize {
    1 << (size.index(square) % bits as usize)
}

/// A free square is either covered already by an earlier move, or the first square of a piece.
fn moves_at(cover: &Cover, square: Square, bits: u32) -> Vec<Move> {
    if !cover.is_free(square) {
        return vec![Move::default()];
    }
    let own = bit(cover.size(), square, bits);
    let placing = |piece: Tromino| {
        let mask = piece.squares().iter().map(|&square| bit(cover.size(), square, bits)).sum();
        Move { change: Change { mask, from: 0, to: mask - own }, piece: Some(piece) }
    };
    let pieces = Quadrant::ALL.map(|gap| Tromino::starting_at(square, gap));
    let passing = Move { change: Change { mask: own, from: own, to: 0 }, piece: None };
    pieces
        .into_iter()
        .filter(|&piece| cover.obstacle(piece).is_none())
        .map(placing)
        .chain([passing])
        .collect()
}

fn after(fringes: &Fringes, bits: u32, changes: impl IntoIterator<Item = Change>) -> Fringes {
    let mut result = Fringes::none(bits);
    changes.into_iter().for_each(|change| result.add_changed(fringes, change));
    result
}
