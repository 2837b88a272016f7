//! Which part of the board is in the picture, and how large.

use std::ops::Range;

use serde::Deserialize;

use crate::{Square, Tromino};

/// A square picture. It shows cells: real squares, or blocks of them when those are too small.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Viewport {
    /// The picture's width and height in pixels.
    pub side: u32,
    /// A cell's width and height in pixels.
    pub cell: u32,
    /// A cell stands for 2^shift × 2^shift squares.
    pub shift: u32,
    /// Pixels of the board that lie above the picture.
    pub top: i64,
    /// Pixels of the board that lie to the left of the picture.
    pub left: i64,
}

/// A square area in picture pixels. It may reach outside the picture.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub y: i64,
    pub x: i64,
    pub side: i64,
}

impl Viewport {
    const MAX_SIDE: u32 = 8192;

    /// All of a small board, with `cell` pixels to a square.
    pub fn whole(k: u32, cell: u32) -> Self {
        Self { side: cell << k, cell, shift: 0, top: 0, left: 0 }
    }

    /// Whether the picture has a sane size and lies within a board of 2^k × 2^k.
    pub fn fits(self, k: u32) -> bool {
        let sane = |pixels| (1..=Self::MAX_SIDE).contains(&pixels);
        self.shift < k && sane(self.side) && sane(self.cell) && {
            let spare = (i64::from(self.cell) << (k - self.shift)) - i64::from(self.side);
            (0..=spare).contains(&self.top) && (0..=spare).contains(&self.left)
        }
    }

    pub(super) fn first_cell(self) -> Square {
        let cell = i64::from(self.cell);
        Square { row: (self.top / cell) as u32, col: (self.left / cell) as u32 }
    }

    /// The cells that are at least partly in the picture.
    pub fn cells(self) -> impl Iterator<Item = Square> {
        let cell = i64::from(self.cell);
        let range = move |start: i64| {
            (start / cell) as u32..=((start + i64::from(self.side) - 1) / cell) as u32
        };
        range(self.top).flat_map(move |row| range(self.left).map(move |col| Square { row, col }))
    }

    /// The pixels of `cells` × `cells` cells, given the top-left one.
    pub(super) fn area(self, first: Square, cells: u32) -> Area {
        let cell = i64::from(self.cell);
        Area {
            y: i64::from(first.row) * cell - self.top,
            x: i64::from(first.col) * cell - self.left,
            side: i64::from(cells) * cell,
        }
    }

    /// The picture's rows and columns that an area covers.
    pub(super) fn clip(self, area: Area) -> (Range<usize>, Range<usize>) {
        let inside = |pixel: i64| pixel.clamp(0, self.side.into()) as usize;
        let range = |start| inside(start)..inside(start + area.side);
        (range(area.y), range(area.x))
    }

    /// Whether any of an L's three cells is in the picture.
    pub(super) fn touches(self, tromino: Tromino) -> bool {
        tromino.squares().into_iter().any(|cell| self.shows(self.area(cell, 1)))
    }

    pub(super) fn shows(self, area: Area) -> bool {
        let (rows, cols) = self.clip(area);
        !rows.is_empty() && !cols.is_empty()
    }
}
