//! The two orders in which pieces are numbered.

use serde::Deserialize;

/// An order of placing the pieces. Both give the same tiling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Order {
    /// As the recursion runs: the centre piece, then all of each quadrant in turn.
    Depth,
    /// Every piece of level 1, then of level 2, and so on, each level in quadrant order.
    Level,
}
