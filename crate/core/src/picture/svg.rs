//! A picture as SVG, with one shape for each piece.

use std::fmt::{self, Display};

use super::{Labels, Mark, Palette, Rgb, Shape, Style, Subject, Theme, Viewport};
use crate::Square;

/// 87,381 shapes, which viewers still open.
pub const MAX_SVG_K: u32 = 9;

/// User units to a cell. All coordinates are then whole numbers.
const UNIT: i64 = 100;

/// A round-joined stroke rounds the corners, so a piece's outline is this far inside its cells.
const INSET: f32 = 12.0;

/// Displays as an SVG document.
pub struct Svg<'a> {
    pub subject: Subject<'a>,
    pub viewport: Viewport,
    pub style: Style,
    pub labels: Labels,
}

impl Svg<'_> {
    /// A cell's corner, relative to the first cell in view: viewers compute in single precision.
    fn corner(&self, cell: Square) -> (i64, i64) {
        let first = self.viewport.first_cell();
        let offset = |at: u32, first: u32| (i64::from(at) - i64::from(first)) * UNIT;
        (offset(cell.col, first.col), offset(cell.row, first.row))
    }

    fn grid(&self, f: &mut fmt::Formatter, colour: Rgb) -> fmt::Result {
        let end = i64::from(
            self.viewport.width.max(self.viewport.height).div_ceil(self.viewport.cell) + 1,
        ) * UNIT;
        write!(f, r#"<path stroke="{colour}" stroke-width="3" d=""#)?;
        for at in (0..=end).step_by(UNIT as usize) {
            write!(f, "M0 {at}H{end}M{at} 0V{end}")?;
        }
        writeln!(f, r#""/>"#)
    }

    fn piece(&self, f: &mut fmt::Formatter, mark: Mark, colour: Rgb, ink: Rgb) -> fmt::Result {
        let (x, y) = self.corner(mark.tromino.elbow);
        let stroke = if self.style.theme == Theme::Print { ink } else { colour };
        write!(f, r#"<polygon fill="{colour}" stroke="{stroke}" points=""#)?;
        for [across, down] in Shape::new(UNIT as u32, 1).corners(mark.tromino.gap, INSET) {
            write!(f, "{},{} ", x + across as i64, y + down as i64)?;
        }
        writeln!(f, r#""/>"#)?;
        let Some(label) = self.labels.of(mark) else { return Ok(()) };
        let (size, fill) = ((110 / label.len() as i64).min(46), colour.readable_text());
        let (x, y) = (x + UNIT / 2, y + UNIT / 2 + size / 3);
        writeln!(f, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{fill}">{label}</text>"#)
    }

    fn square(
        &self,
        f: &mut fmt::Formatter,
        square: Square,
        fill: Rgb,
    ) -> Result<(i64, i64), fmt::Error> {
        let (x, y) = self.corner(square.coarse(self.viewport.shift));
        let (x, y) = (x + 4, y + 4);
        writeln!(f, r#"<rect x="{x}" y="{y}" width="92" height="92" rx="10" fill="{fill}"/>"#)?;
        Ok((x, y))
    }
}

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Palette { paper, grid, ink, fault, .. } = self.style.theme.palette();
        let Viewport { width, height, cell, top, left, shift, .. } = self.viewport;
        let cell = i64::from(cell);
        let [x, y, across, down] =
            [left % cell, top % cell, width.into(), height.into()].map(|px| px * UNIT / cell);
        let stroke = if self.style.theme == Theme::Print { 7 } else { 16 };
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{x} {y} {across} {down}" font-family="sans-serif" text-anchor="middle" stroke-linejoin="round" stroke-width="{stroke}">
<rect x="{x}" y="{y}" width="{across}" height="{down}" fill="{paper}"/>"#
        )?;
        // On a covered board, the grid would only clutter the gaps between pieces.
        if !self.subject.is_covered() {
            self.grid(f, grid)?;
        }
        for mark in self.subject.marks(self.viewport) {
            if let Some(colour) = self.style.colour_of(mark) {
                self.piece(f, mark, colour, ink)?;
            }
        }
        let in_view =
            |square: &Square| self.viewport.shows(self.viewport.area(square.coarse(shift), 1));
        for square in self.subject.faults().filter(in_view) {
            self.square(f, square, fault)?;
        }
        for defect in self.subject.defects().into_iter().filter(in_view) {
            let (x, y) = self.square(f, defect, ink)?;
            writeln!(
                f,
                r#"<path d="M{x} {y}m28 28l36 36m0-36l-36 36" stroke="{paper}" stroke-width="9" stroke-linecap="round"/>"#
            )?;
        }
        writeln!(f, "</svg>")
    }
}
