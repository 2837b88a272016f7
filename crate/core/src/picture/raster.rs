//! A scene as pixels.
//!
//! Two sub-boards of one size look the same if their holes match and they have as many pieces
//! placed. Nearly every hole is in a corner, so only a few sub-boards of each size are painted.
//! The rest are copied, and a frame costs about one copy of its pixels whatever the board.

use super::{
    Mark, Part, Rgb, Scene, Style, Subject, Viewport,
    brush::{Brush, Cell, Joins},
    scene::Visitor,
    viewport::Area,
};
use crate::{Call, Square, Tromino, cover::Cover};

/// A pixel buffer that is reused from frame to frame.
#[derive(Default)]
pub struct Raster {
    pixels: Vec<[u8; 4]>,
    arranged: Vec<[u8; 4]>,
}

impl Raster {
    /// Paints a subject, and returns RGBA rows. The viewport [fits](Viewport::fits) the board.
    pub fn paint(&mut self, subject: Subject, viewport: Viewport, style: Style) -> &[u8] {
        let pixels = first(&mut self.pixels, viewport.width as usize * viewport.height as usize);
        let palette = style.theme.palette();
        let brush = Brush::new(viewport, palette);
        let mut canvas = Canvas { pixels, viewport, style, brush };
        match subject {
            Subject::Scene(scene) => {
                let mut copier = Copier { canvas: &mut canvas, scene, painted: Vec::new() };
                scene.walk(scene.tiling.root(), viewport, &mut copier);
            }
            Subject::Cover(cover) => canvas.cover(cover),
        }
        subject.faults().for_each(|square| canvas.single(square, palette.fault));
        subject.defects().into_iter().for_each(|square| canvas.single(square, palette.ink));
        canvas.pixels.as_flattened()
    }

    /// Paints a subject, and returns its parts in a square picture that is otherwise transparent.
    /// Each part [fits](Part::fits).
    pub fn paint_parts(
        &mut self,
        subject: Subject,
        viewport: Viewport,
        style: Style,
        parts: &[Part],
        side: u32,
    ) -> &[u8] {
        self.paint(subject, viewport, style);
        let arranged = first(&mut self.arranged, side as usize * side as usize);
        arranged.as_flattened_mut().fill(0);
        for part in parts {
            part.copy(&self.pixels, viewport, arranged, side);
        }
        arranged.as_flattened()
    }
}

/// The first pixels of a buffer. It never shrinks, since one frame has pictures of several sizes.
fn first(buffer: &mut Vec<[u8; 4]>, count: usize) -> &mut [[u8; 4]] {
    buffer.resize(buffer.len().max(count), [0; 4]);
    &mut buffer[..count]
}

struct Canvas<'a> {
    pixels: &'a mut [[u8; 4]],
    viewport: Viewport,
    style: Style,
    brush: Brush,
}

impl Canvas<'_> {
    /// Freely placed pieces have no exact coarse picture, so a block shows its first square.
    fn cover(&mut self, cover: &Cover) {
        let shift = self.viewport.shift;
        for at in self.viewport.cells() {
            let piece = cover.piece_at(Square { row: at.row << shift, col: at.col << shift });
            let colour = piece.and_then(|piece| self.style.colour_of(piece.into()));
            self.part(at, piece.filter(|_| shift == 0).map_or([at; 3], Tromino::squares), colour);
        }
    }

    /// A real square that stands alone, such as the defect.
    fn single(&mut self, square: Square, colour: Rgb) {
        self.cell(square.coarse(self.viewport.shift), Cell::Filled(colour, Joins::default()));
    }

    /// One of a piece's three cells.
    fn part(&mut self, at: Square, cells: [Square; 3], colour: Option<Rgb>) {
        let [up, left, right, down] = at.neighbours().map(|next| cells.contains(&next));
        let joins = Joins { vertical: [up, down], horizontal: [left, right] };
        self.cell(at, colour.map_or(Cell::Empty, |colour| Cell::Filled(colour, joins)));
    }

    fn cell(&mut self, at: Square, cell: Cell) {
        let area = self.viewport.area(at, 1);
        let (rows, cols) = self.viewport.clip(area);
        if cols.is_empty() {
            return;
        }
        let stride = self.viewport.width as usize;
        let x = (cols.start as i64 - area.x) as u32;
        let mut alike_until = 0;
        for row in rows {
            let y = (row as i64 - area.y) as u32;
            let line = row * stride + cols.start..row * stride + cols.end;
            if y < alike_until {
                self.pixels.copy_within(line.start - stride..line.end - stride, line.start);
            } else {
                self.brush.row(cell, y, x, &mut self.pixels[line]);
                alike_until = y + self.brush.alike(cell, y);
            }
        }
    }

    /// Copies an area that is wholly in the picture to one that may not be.
    fn copy(&mut self, from: Area, to: Area) {
        let (rows, cols) = self.viewport.clip(to);
        let stride = self.viewport.width as usize;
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

struct Copier<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    scene: Scene,
    painted: Vec<(Look, Area)>,
}

impl Visitor for Copier<'_, '_> {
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
        let (cells, colour) = (mark.tromino.squares(), self.canvas.style.colour_of(mark));
        cells.into_iter().for_each(|at| self.canvas.part(at, cells, colour));
    }
}
