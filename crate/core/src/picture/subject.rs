//! What a picture is of.

use super::{Mark, Scene, Viewport};
use crate::{Size, Square, cover::Cover};

#[derive(Clone, Copy)]
pub enum Subject<'a> {
    /// The recursion, part-way or finished.
    Scene(Scene),
    /// A student's pieces, and the squares that are wrong.
    Cover(&'a Cover),
}

impl Subject<'_> {
    pub fn size(self) -> Size {
        match self {
            Self::Scene(scene) => Size::of_k(scene.tiling.k()),
            Self::Cover(cover) => cover.size(),
        }
    }

    pub(super) fn is_covered(self) -> bool {
        match self {
            Self::Scene(scene) => scene.step >= scene.tiling.count(),
            Self::Cover(cover) => cover.free_squares().next().is_none(),
        }
    }

    pub(super) fn defects(self) -> Vec<Square> {
        match self {
            Self::Scene(scene) => vec![scene.tiling.defect()],
            Self::Cover(cover) => cover.defects.clone(),
        }
    }

    pub(super) fn faults(self) -> impl Iterator<Item = Square> {
        let cover = if let Self::Cover(cover) = self { Some(cover) } else { None };
        cover.into_iter().flat_map(Cover::faults)
    }

    /// The Ls in view. Only the recursion has coarse ones.
    pub fn marks(self, viewport: Viewport) -> Vec<Mark> {
        match self {
            Self::Scene(scene) => scene.marks(viewport),
            Self::Cover(_) if viewport.shift > 0 => Vec::new(),
            Self::Cover(cover) => {
                cover.pieces().filter(|&piece| viewport.touches(piece)).map(Mark::from).collect()
            }
        }
    }
}
