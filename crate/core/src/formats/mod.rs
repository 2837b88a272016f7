//! The text formats of online judges.

mod fast;
mod input;
mod plain;
mod table;

use std::io::{self, Write};

pub use input::{InputError, InputFault, is_separator};
pub use table::{Description, Field, Format, Prints, TABLE};

use crate::{Quadrant, Tiling};

/// The largest board that is printed: 2.4 GB as `numbers`.
pub const MAX_TEXT_K: u32 = 14;

impl Format {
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
            * match self.description().prints {
                Prints::Letters => 1.0,
                Prints::Shapes => 2.0,
                Prints::Numbers | Prints::ScanNumbers => mean_digits(squares / 3) + 1.0,
                Prints::List => (2.0 * mean_digits(side) + 4.0) / 3.0,
            }
    }
}

/// A piece's symbol in `shapes`.
fn shape(gap: Quadrant) -> u8 {
    b"4321"[gap as usize]
}
