//! Why a text, or a part of it, gets no verdict.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Unreadable {
    Empty,
    NoBoard,
    /// The rows from `line` on do not make a square whose side is a power of two.
    BadShape {
        line: u32,
        rows: u32,
        width: u32,
    },
    RaggedRow {
        line: u32,
        values: u32,
        width: u32,
    },
    /// The line looks like a row or a piece, and belongs to no whole board.
    PartOfBoard {
        line: u32,
    },
    /// The heading on this line, such as `Case 2`, has no board under it.
    EmptyCase {
        line: u32,
    },
    OneLabel,
    /// Labels are in bytes that were not decoded, and so cannot be told apart.
    NotUtf8,
    TooManyLabels,
    TooManyBoards,
    TooManyLines,
    BoardTooLarge,
    FileTooLarge,
}
