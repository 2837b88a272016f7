//! Solve: free play, in which any correct tiling wins.

use serde::Serialize;

use super::search::Search;
use crate::{Tiling, Tromino, cover::Cover};

pub const MAX_PUZZLE_K: u32 = 4;
const MAX_COUNTED_K: u32 = 3;

/// A board and the pieces on it, in the order they were placed.
pub struct Puzzle {
    tiling: Tiling,
    placed: Vec<Tromino>,
    cover: Cover,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Outlook {
    /// These pieces finish the board.
    Open { finish: Vec<Tromino> },
    /// It can be finished only after the last `undo` pieces are taken back.
    Stuck { undo: u32 },
}

impl Puzzle {
    /// `None` if the board is too large or the pieces cannot all lie on it.
    pub fn new(tiling: Tiling, placed: &[Tromino]) -> Option<Self> {
        let mut cover =
            (tiling.k() <= MAX_PUZZLE_K).then(|| Cover::new(tiling.k(), Some(tiling.defect())))?;
        let legal = placed.iter().all(|&piece| cover.place(piece));
        legal.then(|| Self { tiling, placed: placed.to_vec(), cover })
    }

    pub fn cover(&self) -> &Cover {
        &self.cover
    }

    /// In how many ways the board can be finished, up to 8 × 8.
    pub fn ways(&self) -> Option<u32> {
        (self.tiling.k() <= MAX_COUNTED_K).then(|| Search::new(&self.cover).count())
    }

    pub fn outlook(&self) -> Outlook {
        if let Some(finish) = Search::new(&self.cover).finish() {
            return Outlook::Open { finish };
        }
        // Hopeless searches are the slow ones. Going forwards meets only one more of them.
        let can_finish = |&length: &usize| {
            let earlier = Self::new(self.tiling, &self.placed[..length]);
            Search::new(&earlier.expect("BUG: part of a legal position").cover).finish().is_some()
        };
        let kept = (1..self.placed.len()).take_while(can_finish).count();
        Outlook::Stuck { undo: (self.placed.len() - kept) as u32 }
    }
}
