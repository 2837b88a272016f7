//! Which part of the board is in the picture, and how large.

use std::ops::Range;

use serde::Deserialize;

use crate::{Size, Square, Tromino};

/// A picture shows cells: real squares, or blocks of them when those are too small.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Viewport {
    /// In pixels.
    pub width: u32,
    pub height: u32,
    /// A cell's width and height in pixels.
    pub cell: u32,
    /// How many times larger than on screen the picture is.
    pub enlarged: u32,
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
        Self { width: cell << k, height: cell << k, cell, enlarged: 1, shift: 0, top: 0, left: 0 }
    }

    /// Whether the picture has a sane size and lies within a board.
    pub fn fits(self, size: Size) -> bool {
        let sane = |pixels| (1..=Self::MAX_SIDE).contains(&pixels);
        let within = |start: i64, length: u32, squares: u32| {
            let cells =
                squares.checked_shr(self.shift).filter(|&cells| cells > 1 || self.shift == 0);
            let board = i64::from(self.cell) * i64::from(cells.unwrap_or(0));
            sane(length) && (0..=board - i64::from(length)).contains(&start)
        };
        sane(self.cell)
            && within(self.top, self.height, size.rows)
            && within(self.left, self.width, size.cols)
    }

    pub(super) fn first_cell(self) -> Square {
        let cell = i64::from(self.cell);
        Square { row: (self.top / cell) as u32, col: (self.left / cell) as u32 }
    }

    /// The cells that are at least partly in the picture.
    pub fn cells(self) -> impl Iterator<Item = Square> {
        let cell = i64::from(self.cell);
        let range = move |start: i64, length: u32| {
            (start / cell) as u32..=((start + i64::from(length) - 1) / cell) as u32
        };
        range(self.top, self.height)
            .flat_map(move |row| range(self.left, self.width).map(move |col| Square { row, col }))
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
        let range = |start: i64, length: u32| {
            let inside = |pixel: i64| pixel.clamp(0, length.into()) as usize;
            inside(start)..inside(start + area.side)
        };
        (range(area.y, self.height), range(area.x, self.width))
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
