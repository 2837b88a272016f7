//! Sets of fringes, worked on 64 at a time.
//!
//! A search that covers squares in reading order leaves a ragged edge: all is full before the
//! current square, and a few squares after it are covered too. Those few are the fringe, a number
//! with a bit for each. A set of fringes is an array with a bit for each such number.

/// A change to the fringes that have exactly the bits `from` among the bits `mask`.
#[derive(Clone, Copy, Default)]
pub(super) struct Change {
    pub mask: usize,
    pub from: usize,
    pub to: usize,
}

impl Change {
    pub fn apply(self, fringe: usize) -> Option<usize> {
        (fringe & self.mask == self.from).then(|| fringe - self.from + self.to)
    }

    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }
}

#[derive(Clone)]
pub(super) struct Fringes(Vec<u64>);

impl Fringes {
    /// No fringes, with room for those of `bits` bits.
    pub fn none(bits: u32) -> Self {
        Self(vec![0; (1usize << bits).div_ceil(64)])
    }

    /// Only the fringe with nothing covered, where a search starts and ends.
    pub fn only_bare(bits: u32) -> Self {
        let mut set = Self::none(bits);
        set.0[0] = 1;
        set
    }

    pub fn contains(&self, fringe: usize) -> bool {
        self.0[fringe / 64] >> (fringe % 64) & 1 == 1
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(a, b)| a & b != 0)
    }

    /// Adds what a change makes of each fringe in `source`. A fringe's lowest six bits say where it
    /// is in its word, and the others say which word, so those six move a whole word by a shift.
    pub fn add_changed(&mut self, source: &Self, Change { mask, from, to }: Change) {
        let clear: u64 = (0..64).filter(|bit| bit & mask == 0).map(|bit| 1 << bit).sum();
        for (index, word) in source.0.iter().enumerate() {
            if index & (mask / 64) == from / 64 {
                self.0[index - from / 64 + to / 64] |= (word >> (from % 64) & clear) << (to % 64);
            }
        }
    }
}
