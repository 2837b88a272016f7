//! Covers a 2^k × 2^k board that has one defective square with L-trominoes.
//!
//! # The algorithm
//!
//! Split the board into four quadrants. One of them holds the defect. Put a piece at the centre so
//! that it covers one square of each of the other three. Now every quadrant is a smaller board with
//! exactly one hole, so do the same to each. A 1 × 1 board is all hole and needs nothing.
//!
//! ```text
//! . x . .      . x . .      2 x 3 3
//! . . . .      . . 1 .      2 2 1 3
//! . . . .      . 1 1 .      4 1 1 5
//! . . . .      . . . .      4 4 5 5
//! ```
//!
//! [`tile`] is that paragraph as code: read its file first. [`Tiling`] answers questions about the
//! result. It never stores the board, so each answer takes k turns of a loop, even when k is 30.
//!
//! ```
//! use tromino_core::{Order, Quadrant, Square, Tiling};
//!
//! let tiling = Tiling::new(2, Square { row: 0, col: 1 })?;
//! assert_eq!(tiling.count(), 5);
//!
//! let first = tiling.piece(1, Order::Depth)?;
//! assert_eq!(first.elbow, Square { row: 2, col: 2 });
//! assert_eq!(first.gap, Quadrant::TopLeft);
//!
//! assert_eq!(tiling.number_at(Square { row: 3, col: 0 }, Order::Depth)?, 4);
//! assert_eq!(tiling.pieces(Order::Level).count(), 5);
//! # Ok::<(), tromino_core::Error>(())
//! ```
//!
//! Rows and columns count from 0; pieces and levels count from 1. What this page lists is stable.
//! The hidden modules serve the other crates and the web page, and change with them.

mod call;
mod error;
mod order;
mod piece;
mod pieces;
mod quadrant;
mod size;
mod square;
mod stencil;
mod sub_board;
mod tiling;

#[doc(hidden)]
pub mod cover;
#[doc(hidden)]
pub mod formats;
#[doc(hidden)]
pub mod picture;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod shown;

pub use error::Error;
pub use order::Order;
pub use piece::Piece;
pub use quadrant::Quadrant;
pub use square::Square;
pub use sub_board::{SubBoard, tile};
pub use tiling::Tiling;

#[doc(hidden)]
pub use {
    call::{Call, piece_count},
    piece::Tromino,
    size::Size,
};
