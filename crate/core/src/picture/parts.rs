//! Square parts of a picture, each moved and made smaller, as when a board comes apart.
//!
//! A part shrinks by losing pixels from the middle of its cells. Seams, corners and grid lines lie
//! along the edges of cells, so they stay as sharp as they were painted.

use std::ops::Range;

use super::Viewport;

/// A block of cells in one picture, and its place in another.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    /// The block's first row and column, and its side, in cells.
    pub row: u32,
    pub col: u32,
    pub cells: u32,
    /// Its new place and side, in pixels.
    pub y: u32,
    pub x: u32,
    pub side: u32,
}

impl Part {
    /// Whether the part lies in the viewport, lands in a picture of this side, and does not grow.
    pub fn fits(self, viewport: Viewport, side: u32) -> bool {
        let pixels = |cells: u64| cells.saturating_mul(viewport.cell.into());
        let ends = |first: u32| pixels(u64::from(first) + u64::from(self.cells));
        ends(self.row) <= viewport.height.into()
            && ends(self.col) <= viewport.width.into()
            && u64::from(self.side) <= pixels(self.cells.into())
            && self.x.max(self.y).saturating_add(self.side) <= side
            && side <= viewport.width
    }

    /// Copies the part from the viewport's pixels into a picture of this side.
    pub(super) fn copy(self, from: &[[u8; 4]], viewport: Viewport, to: &mut [[u8; 4]], side: u32) {
        let (cell, width) = (viewport.cell as usize, viewport.width as usize);
        let kept = kept_pixels(self.cells as usize, cell, self.side as usize);
        let (top, left) = (self.row as usize * cell, self.col as usize * cell);
        let lines = to.chunks_exact_mut(side as usize).skip(self.y as usize);
        for (line, row) in lines.zip(kept.iter().cloned().flatten()) {
            let source = &from[(top + row) * width + left..];
            let mut x = self.x as usize;
            for run in &kept {
                line[x..x + run.len()].copy_from_slice(&source[run.start..run.end]);
                x += run.len();
            }
        }
    }
}

/// Along one axis, the runs of pixels that remain when so many cells are fitted into `side`.
fn kept_pixels(cells: usize, cell: usize, side: usize) -> Vec<Range<usize>> {
    let edge = |index: usize| (index * side + cells / 2) / cells;
    let mut kept = Vec::new();
    let mut start = 0;
    for index in 0..cells {
        let width = edge(index + 1) - edge(index);
        if width < cell {
            kept.push(start..index * cell + width.div_ceil(2));
            start = (index + 1) * cell - width / 2;
        }
    }
    kept.push(start..cells * cell);
    kept
}

#[cfg(test)]
mod tests {
    use super::kept_pixels;

    #[test]
    fn cells_keep_their_edges_and_share_the_loss() {
        assert_eq!(kept_pixels(2, 6, 9), [0..3, 4..8, 10..12]);
        assert_eq!(kept_pixels(4, 1, 3), [0..2, 3..4]);
    }
}
