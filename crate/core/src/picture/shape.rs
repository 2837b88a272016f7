//! The shape of a piece. The pixels, the SVG and the page's moving pieces all take it from here.

use serde::Serialize;

use crate::Quadrant;

/// How pieces are drawn when a cell is `cell` pixels wide.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Shape {
    pub cell: u32,
    /// The paper that shows between two pieces.
    pub seam: u32,
    /// Of the outer corners.
    pub radius: u32,
}

impl Shape {
    /// A picture that is `enlarged` by a whole factor keeps the proportions it had before.
    pub fn new(cell: u32, enlarged: u32) -> Self {
        let before = cell / enlarged.max(1);
        // Under four pixels, a seam would take more room than the colour.
        let seam = if before < 4 { 0 } else { (before / 13).clamp(1, 12) };
        Self { cell, seam: seam * enlarged, radius: (before / 8).min(16) * enlarged }
    }

    /// The six corners of a piece as `[x, y]`, measured from the top left of its elbow's cell and
    /// moved in by `inset`. The first is the elbow's, and the fourth is the inner corner.
    pub fn corners(self, gap: Quadrant, inset: f32) -> [[f32; 2]; 6] {
        let cell = self.cell as f32;
        let along = |cells: u8, forwards: u32| {
            let at = if cells == 0 { inset } else { f32::from(cells) * cell - inset };
            if forwards == 1 { at } else { cell - at }
        };
        [(0, 0), (2, 0), (2, 1), (1, 1), (1, 2), (0, 2)]
            .map(|(x, y)| [along(x, gap.right()), along(y, gap.down())])
    }
}
