//! The writing on a picture.

use serde::{Deserialize, Serialize};

use super::{Fill, Mark, Rgb, Style, Subject, Viewport};
use crate::Square;

/// What is written on the pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Labels {
    None,
    Numbers,
    Letters,
}

/// The text on one cell.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Writing {
    /// In cells.
    pub at: Square,
    pub text: String,
    pub colour: Rgb,
}

impl Labels {
    pub(super) fn of(self, mark: Mark) -> Option<String> {
        match self {
            Self::Numbers => mark.number.map(|number| number.to_string()),
            Self::Letters if mark.fill == Fill::Solid => {
                Some(char::from(mark.tromino.gap.letter()).into())
            }
            _ => None,
        }
    }

    /// A label on the elbow of each piece in view.
    pub fn on(self, subject: Subject, viewport: Viewport, style: Style) -> Vec<Writing> {
        let label = |mark: Mark| {
            let colour = style.colour_of(mark)?.readable_text();
            Some(Writing { at: mark.tromino.elbow, text: self.of(mark)?, colour })
        };
        subject.marks(viewport).into_iter().filter_map(label).collect()
    }
}

impl Writing {
    /// On each square in view but the defect, what `text` gives for it.
    pub fn on_squares(
        subject: Subject,
        viewport: Viewport,
        style: Style,
        mut text: impl FnMut(Square) -> Option<String>,
    ) -> Vec<Self> {
        let palette = style.theme.palette();
        let write = |at: Square| {
            let ground = match subject {
                Subject::Cover(cover) if cover.is_faulty(at) => Some(palette.fault),
                Subject::Cover(cover) => {
                    cover.piece_at(at).map(|piece| style.colour(piece.gap, None))
                }
                Subject::Scene(scene) => {
                    let piece = scene.tiling.piece_at(at).ok().flatten();
                    piece.map(|piece| style.colour(piece.gap, Some(piece.level)))
                }
            };
            Some(Self {
                at,
                text: text(at)?,
                colour: ground.unwrap_or(palette.paper).readable_text(),
            })
        };
        let squares = viewport.cells().filter(|_| viewport.shift == 0);
        let defects = subject.defects();
        squares.filter(|at| !defects.contains(at)).filter_map(write).collect()
    }
}
