//! What a picture is of.

use super::{Mark, Scene, Viewport};
use crate::{
    Square,
    check::{Problem, Verdict},
    cover::Cover,
};

#[derive(Clone, Copy)]
pub enum Subject<'a> {
    /// The recursion, part-way or finished.
    Scene(Scene),
    /// A student's pieces, and what is wrong with them.
    Cover(&'a Cover, &'a [Problem]),
}

impl<'a> From<&'a Verdict> for Subject<'a> {
    /// A faultless recursive tiling is drawn as one, which stays exact when zoomed out.
    fn from(verdict: &'a Verdict) -> Self {
        match verdict.cover.tiling() {
            Some(tiling) if verdict.standard && verdict.problems.is_empty() => {
                Self::Scene(Scene::finished(tiling))
            }
            _ => Self::Cover(&verdict.cover, &verdict.problems),
        }
    }
}

impl Subject<'_> {
    pub fn k(self) -> u32 {
        match self {
            Self::Scene(scene) => scene.tiling.k(),
            Self::Cover(cover, _) => cover.k,
        }
    }

    pub(super) fn is_covered(self) -> bool {
        match self {
            Self::Scene(scene) => scene.step >= scene.tiling.count(),
            Self::Cover(cover, _) => cover.free_squares().next().is_none(),
        }
    }

    pub(super) fn defect(self) -> Option<Square> {
        match self {
            Self::Scene(scene) => Some(scene.tiling.defect()),
            Self::Cover(cover, _) => cover.defect,
        }
    }

    pub(super) fn faults(self) -> impl Iterator<Item = Square> {
        let problems = if let Self::Cover(_, problems) = self { problems } else { &[] };
        problems.iter().filter_map(|problem| problem.square)
    }

    /// The Ls in view. Only the recursion has coarse ones.
    pub fn marks(self, viewport: Viewport) -> Vec<Mark> {
        match self {
            Self::Scene(scene) => scene.marks(viewport),
            Self::Cover(..) if viewport.shift > 0 => Vec::new(),
            Self::Cover(cover, _) => {
                cover.pieces().filter(|&piece| viewport.touches(piece)).map(Mark::from).collect()
            }
        }
    }
}
