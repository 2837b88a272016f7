//! The writing on a picture.

use serde::{Deserialize, Serialize};

use super::{Fill, Mark, Rgb, Style, Subject, Viewport};
use crate::{Square, check::Verdict};

/// What is written on the pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Labels {
    None,
    Numbers,
    Letters,
}

#[derive(Debug, Serialize)]
pub struct Label {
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
    pub fn on(self, subject: Subject, viewport: Viewport, style: Style) -> Vec<Label> {
        let label = |mark: Mark| {
            let colour = style.colour_of(mark)?.readable_text();
            Some(Label { at: mark.tromino.elbow, text: self.of(mark)?, colour })
        };
        subject.marks(viewport).into_iter().filter_map(label).collect()
    }
}

impl Label {
    /// What a program printed on each square in view, but for the defect.
    pub fn printed(verdict: &Verdict, viewport: Viewport, style: Style) -> Vec<Self> {
        let palette = style.theme.palette();
        let mut faults: Vec<_> = verdict.problems.iter().map(|problem| problem.square).collect();
        faults.sort_unstable();
        let label = |at: Square| {
            let piece = verdict.cover.piece_at(at).and_then(|piece| style.colour_of(piece.into()));
            let faulty = faults.binary_search(&Some(at)).is_ok();
            let ground = if faulty { palette.fault } else { piece.unwrap_or(palette.paper) };
            Some(Self { at, text: verdict.label_at(at)?, colour: ground.readable_text() })
        };
        let squares = viewport.cells().filter(|_| viewport.shift == 0);
        squares.filter(|&at| Some(at) != verdict.defect).filter_map(label).collect()
    }
}
