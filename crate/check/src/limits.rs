//! How much the checker reads.

pub const MAX_CHECK_K: u32 = 11;
pub const MAX_CHECK_BYTES: usize = 64 << 20;
pub const MAX_CHECK_BOARDS: usize = 100_000;
/// Not counting blank ones. The largest board, printed a value to a line, has 4,194,304.
pub const MAX_CHECK_LINES: usize = 5_000_000;
/// Of the boards that one run prints, so many are looked through for the one that is due.
pub const MAX_BOARDS_OF_A_RUN: usize = 1000;
