//! What one cell looks like, pixel by pixel.

use super::{Palette, Rgb, Shape, Viewport};

/// The sides on which a cell runs on into the rest of its piece.
#[derive(Clone, Copy, Default)]
pub(super) struct Joins {
    /// Up and down.
    pub vertical: [bool; 2],
    /// Left and right.
    pub horizontal: [bool; 2],
}

#[derive(Clone, Copy)]
pub(super) enum Cell {
    Empty,
    Filled(Rgb, Joins),
}

/// Draws cells of one size.
#[derive(Clone, Copy)]
pub(super) struct Brush {
    palette: Palette,
    shape: Shape,
    /// The width of a grid line.
    line: u32,
}

impl Brush {
    pub fn new(Viewport { cell, enlarged, .. }: Viewport, palette: Palette) -> Self {
        let shape = Shape::new(cell, enlarged);
        Self {
            palette,
            shape,
            line: shape.seam.min(enlarged) * (1 + cell / enlarged.max(1) / 48).min(2),
        }
    }

    /// How many rows of the cell, from this one on, look alike; the same holds for columns.
    /// Only the corners then need working out, however large the cell.
    pub fn alike(self, cell: Cell, offset: u32) -> u32 {
        if let Cell::Empty = cell {
            return if offset < self.line { self.line - offset } else { self.shape.cell - offset };
        }
        let margin = self.shape.seam.div_ceil(2) + self.shape.radius;
        if offset >= margin { self.shape.cell.saturating_sub(offset + margin).max(1) } else { 1 }
    }

    /// Paints part of row `y` of a cell, from column `x` on.
    pub fn row(self, cell: Cell, y: u32, mut x: u32, mut pixels: &mut [[u8; 4]]) {
        while !pixels.is_empty() {
            let (run, rest) = pixels.split_at_mut(pixels.len().min(self.alike(cell, x) as usize));
            run.fill(self.pixel(cell, y, x).rgba());
            (x, pixels) = (x + run.len() as u32, rest);
        }
    }

    fn pixel(self, cell: Cell, y: u32, x: u32) -> Rgb {
        match cell {
            Cell::Empty if y.min(x) < self.line => self.palette.grid,
            Cell::Empty => self.palette.paper,
            Cell::Filled(colour, joins) => match self.cover(joins, y, x) {
                ..=0.0 => self.palette.paper,
                1.0.. => colour,
                share => self.palette.paper.mix(colour, share),
            },
        }
    }

    /// How much of a pixel the piece covers: none up to 0, and all from 1.
    fn cover(self, joins: Joins, y: u32, x: u32) -> f32 {
        let (down, joined_y) = self.depth(y, joins.vertical);
        let (across, joined_x) = self.depth(x, joins.horizontal);
        let radius = self.shape.radius as f32;
        let inside = match (joined_y, joined_x) {
            (true, true) => down.max(across),
            (true, false) => across,
            (false, true) => down,
            (false, false) if down < radius && across < radius => {
                radius - ((radius - down).powi(2) + (radius - across).powi(2)).sqrt()
            }
            (false, false) => down.min(across),
        };
        inside + 0.5
    }

    /// Along one axis: how far a pixel's centre is inside the nearer edge, and whether that joins.
    fn depth(self, offset: u32, [before, after]: [bool; 2]) -> (f32, bool) {
        let (from_edge, inset, joined) = if offset < self.shape.cell / 2 {
            (offset, self.shape.seam.div_ceil(2), before)
        } else {
            (self.shape.cell - 1 - offset, self.shape.seam / 2, after)
        };
        (from_edge as f32 + 0.5 - inset as f32, joined)
    }
}
