//! The text formats of online judges.

mod fast;
mod input;
mod plain;

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

pub use input::{Field, InputError, InputFault};

use crate::{Quadrant, Tiling};

/// The largest board that is printed: 2.4 GB as `numbers`.
pub const MAX_TEXT_K: u32 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Letters,
    Numbers,
    Shapes,
    Textbook,
    Pieces,
}

impl Format {
    pub const ALL: [Self; 5] =
        [Self::Letters, Self::Numbers, Self::Shapes, Self::Textbook, Self::Pieces];

    pub fn name(self) -> &'static str {
        ["letters", "numbers", "shapes", "textbook", "pieces"][self as usize]
    }

    /// Prints the boards one after another, a few rows at a time. None is above [`MAX_TEXT_K`].
    pub fn write(self, tilings: &[Tiling], out: &mut dyn Write) -> io::Result<()> {
        assert!(tilings.iter().all(|tiling| tiling.k() <= MAX_TEXT_K), "BUG: board too large");
        fast::write(self, tilings, out)
    }

    /// About how many bytes a board of 2^k × 2^k prints as.
    pub fn output_size(self, k: u32) -> f64 {
        let (side, squares) = (1u64 << k, 1u64 << (2 * k));
        let mean_digits = |last: u64| {
            let digits = (0..=last.ilog10()).map(|power| (last + 1 - 10u64.pow(power)) as f64);
            digits.sum::<f64>() / last as f64
        };
        squares as f64
            * match self {
                Self::Letters => 1.0,
                Self::Shapes => 2.0,
                Self::Numbers | Self::Textbook => mean_digits(squares / 3) + 1.0,
                Self::Pieces => (2.0 * mean_digits(side) + 4.0) / 3.0,
            }
    }
}

/// A square in `letters`, given its piece's gap.
fn letter(gap: Option<Quadrant>) -> u8 {
    gap.map_or(b'*', Quadrant::letter)
}

/// A square in `shapes`, given its piece's gap.
fn shape(gap: Option<Quadrant>) -> u8 {
    gap.map_or(b'7', |gap| b"4321"[gap as usize])
}
