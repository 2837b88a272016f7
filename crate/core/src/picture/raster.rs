//! A scene as pixels.
//!
//! Two sub-boards of one size look the same if their holes match and they have as many pieces
//! placed. Nearly every hole is in a corner, so only a few sub-boards of each size are painted.
//! The rest are copied, and a frame costs about one copy of its pixels whatever the board.

use super::{
    Mark, Scene, Style, Viewport,
    brush::{Brush, Cell, Joins},
    scene::Visitor,
    viewport::Area,
};
use crate::{Call, Square};

/// A pixel buffer that is reused from frame to frame.
#[derive(Default)]
pub struct Raster {
    pixels: Vec<[u8; 4]>,
}

impl Raster {
    /// Paints a scene, and returns RGBA rows. The viewport [fits](Viewport::fits) the board.
    pub fn scene(&mut self, scene: Scene, viewport: Viewport, style: Style) -> &[u8] {
        let canvas = self.canvas(viewport, style);
        let mut copier = Copier { canvas, scene, painted: Vec::new() };
        scene.walk(scene.tiling.root(), viewport, &mut copier);
        copier.canvas.defect(scene.tiling.defect());
        self.pixels.as_flattened()
    }

    fn canvas(&mut self, viewport: Viewport, style: Style) -> Canvas<'_> {
        self.pixels.resize((viewport.side as usize).pow(2), [0; 4]);
        let brush = Brush::new(viewport.cell, style.theme.palette());
        Canvas { pixels: &mut self.pixels, viewport, style, brush }
    }
}

struct Canvas<'a> {
    pixels: &'a mut [[u8; 4]],
    viewport: Viewport,
    style: Style,
    brush: Brush,
}

impl Canvas<'_> {
    fn defect(&mut self, square: Square) {
        let ink = self.style.theme.palette().ink;
        self.cell(square.coarse(self.viewport.shift), Cell::Filled(ink, Joins::default()));
    }

    fn mark(&mut self, mark: Mark) {
        let colour = self.style.colour_of(mark);
        let cells = mark.tromino.squares();
        for at in cells {
            let joined = |down, right| cells.contains(&at.moved(down, right));
            let joins = Joins {
                vertical: [joined(-1, 0), joined(1, 0)],
                horizontal: [joined(0, -1), joined(0, 1)],
            };
            self.cell(at, colour.map_or(Cell::Empty, |colour| Cell::Filled(colour, joins)));
        }
    }

    fn cell(&mut self, at: Square, cell: Cell) {
        let area = self.viewport.area(at, 1);
        let (rows, cols) = self.viewport.clip(area);
        let stride = self.viewport.side as usize;
        for row in rows.clone() {
            let y = (row as i64 - area.y) as u32;
            let line = row * stride + cols.start..row * stride + cols.end;
            if row > rows.start && self.brush.repeats(y) {
                self.pixels.copy_within(line.start - stride..line.end - stride, line.start);
                continue;
            }
            let mut rgba = [0; 4];
            for (col, pixel) in cols.clone().zip(&mut self.pixels[line]) {
                let x = (col as i64 - area.x) as u32;
                if col == cols.start || !self.brush.repeats(x) {
                    rgba = self.brush.pixel(cell, y, x).rgba();
                }
                *pixel = rgba;
            }
        }
    }

    /// Copies an area that is wholly in the picture to one that may not be.
    fn copy(&mut self, from: Area, to: Area) {
        let (rows, cols) = self.viewport.clip(to);
        let stride = self.viewport.side as usize;
        let offset = (from.y - to.y) * stride as i64 + from.x - to.x;
        for row in rows {
            let target = row * stride + cols.start;
            let source = (target as i64 + offset) as usize;
            self.pixels.copy_within(source..source + cols.len(), target);
        }
    }
}

/// All that a sub-board's picture depends on, but for its hole, which an ancestor paints later.
#[derive(PartialEq)]
struct Look {
    k: u32,
    hole: Square,
    placed: u64,
}

struct Copier<'a> {
    canvas: Canvas<'a>,
    scene: Scene,
    painted: Vec<(Look, Area)>,
}

impl Visitor for Copier<'_> {
    fn take_whole(&mut self, call: Call, area: Area) -> bool {
        let board = call.board;
        let look = Look {
            k: board.k,
            hole: board.hole.within(board.k),
            placed: call.placed(self.scene.step, self.scene.order),
        };
        if let Some(&(_, twin)) = self.painted.iter().find(|(seen, _)| *seen == look) {
            self.canvas.copy(twin, area);
            return true;
        }
        // The walk finishes this sub-board before it meets another of the same size.
        let (rows, cols) = self.canvas.viewport.clip(area);
        if rows.len().min(cols.len()) as i64 == area.side {
            self.painted.push((look, area));
        }
        false
    }

    fn mark(&mut self, mark: Mark) {
        self.canvas.mark(mark);
    }
}
