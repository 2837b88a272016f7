//! Solve: free play on any small rectangle, in which any correct tiling wins.

use serde::Serialize;

use super::search::Search;
use crate::{Size, Square, Tromino, cover::Cover};

pub const MAX_PUZZLE_SIDE: u32 = 16;
const MAX_COUNTED_SQUARES: usize = 64;
/// How many searches a guess at the culprits may take on the widest board.
const SEARCHES: usize = 16;

/// A board and the pieces on it, in the order they were placed.
pub struct Puzzle {
    placed: Vec<Tromino>,
    cover: Cover,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Outlook {
    /// These pieces finish the board.
    Open { finish: Vec<Tromino> },
    /// It can be finished once these pieces are taken off. They count from 0, as they were placed.
    Stuck { culprits: Vec<u32>, reason: Reason },
    /// Not even the empty board can be covered.
    Impossible { reason: Reason },
}

/// Why the free squares cannot be covered.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Reason {
    /// Their number is not a multiple of 3.
    Count { squares: u32 },
    /// These are cut off from the rest, and their number is not a multiple of 3.
    Pocket { squares: Vec<Square> },
    /// There is no short reason: every way was tried.
    Exhausted,
}

impl Puzzle {
    /// `None` if the board is too large, or the defects and pieces cannot all lie on it.
    pub fn new(size: Size, defects: &[Square], placed: &[Tromino]) -> Option<Self> {
        let sides = [size.rows, size.cols].iter().all(|side| (1..=MAX_PUZZLE_SIDE).contains(side));
        let distinct =
            |(index, &defect)| size.contains(defect) && !defects[..index].contains(&defect);
        if !sides || !defects.iter().enumerate().all(distinct) {
            return None;
        }
        let mut cover = Cover::new(size, defects.iter().copied());
        let legal = placed.iter().all(|&piece| cover.place(piece));
        legal.then(|| Self { placed: placed.to_vec(), cover })
    }

    pub fn cover(&self) -> &Cover {
        &self.cover
    }

    /// In how many ways the board can be finished, once at most 64 squares are free.
    pub fn ways(&self) -> Option<u32> {
        let few = self.cover.free_squares().count() <= MAX_COUNTED_SQUARES;
        few.then(|| Search::new(&self.cover).count())
    }

    pub fn outlook(&self) -> Outlook {
        if let Some(finish) = Search::new(&self.cover).finish() {
            return Outlook::Open { finish };
        }
        let empty = self.with_only([]);
        if Search::new(&empty).can_finish() {
            let culprits = self.culprits().into_iter().map(|at| at as u32).collect();
            Outlook::Stuck { culprits, reason: reason(&self.cover) }
        } else {
            Outlook::Impossible { reason: reason(&empty) }
        }
    }

    /// Few pieces whose removal saves a hopeless position: one or two if that is found to do.
    fn culprits(&self) -> Vec<usize> {
        // A search takes half as long for each column less.
        let searches = SEARCHES << (MAX_PUZZLE_SIDE - self.cover.size().cols);
        let all: Vec<_> = (0..self.placed.len()).collect();
        let slip = self.first_slip(&all).expect("BUG: the position is hopeless");

        // The slip or a piece before it has to go, and most likely one close by.
        let apart = |a: Square, b: Square| a.row.abs_diff(b.row) + a.col.abs_diff(b.col);
        let mut suspects = all[..=slip].to_vec();
        suspects.sort_by_key(|&at| apart(self.placed[at].elbow, self.placed[slip].elbow));
        let singles = suspects.iter().map(|&one| vec![one]);
        let pairs =
            suspects.iter().flat_map(|&one| all[one + 1..].iter().map(move |&two| vec![one, two]));
        let saves = |off: &Vec<usize>| {
            Search::new(&self.with_only(all.iter().copied().filter(|at| !off.contains(at))))
                .can_finish()
        };
        if let Some(few) = singles.chain(pairs).take(searches).find(saves) {
            return few;
        }

        // Each slip goes in turn, and when there is no time for more, so does all that follows it.
        let (mut kept, mut off) = (all, Vec::new());
        while let Some(slip) = self.first_slip(&kept) {
            let last = if off.len() < searches / 8 { slip } else { kept.len() - 1 };
            off.extend(kept.drain(slip..=last));
        }
        off
    }

    /// The place in `pieces` of the first after which the board cannot be finished.
    fn first_slip(&self, pieces: &[usize]) -> Option<usize> {
        let places: Vec<_> = (0..pieces.len()).collect();
        let harmless =
            |&at: &usize| Search::new(&self.with_only(pieces[..=at].iter().copied())).can_finish();
        places.get(places.partition_point(harmless)).copied()
    }

    /// Where the defect could move, if there is exactly one, or else where one more could go, so
    /// that the empty board can be covered.
    pub fn homes_for_defect(&self) -> Vec<Square> {
        let staying = self.cover.defects.iter().copied().filter(|_| self.cover.defect().is_none());
        let empty = Cover::new(self.cover.size(), staying);
        Search::new(&empty).spare_squares(&empty)
    }

    /// The board with only some of its pieces.
    fn with_only(&self, pieces: impl IntoIterator<Item = usize>) -> Cover {
        let placed: Vec<_> = pieces.into_iter().map(|at| self.placed[at]).collect();
        let part = Self::new(self.cover.size(), &self.cover.defects, &placed);
        part.expect("BUG: part of a legal position").cover
    }
}

fn reason(cover: &Cover) -> Reason {
    let mut free: Vec<_> = cover.free_squares().collect();
    if free.len() % 3 != 0 {
        return Reason::Count { squares: free.len() as u32 };
    }
    let regions = std::iter::from_fn(|| take_region(&mut free));
    let pocket = regions.filter(|region| region.len() % 3 != 0).min_by_key(Vec::len);
    pocket.map_or(Reason::Exhausted, |squares| Reason::Pocket { squares })
}

/// Takes one of the squares, and all that can be reached from it.
fn take_region(squares: &mut Vec<Square>) -> Option<Vec<Square>> {
    let mut region = vec![squares.pop()?];
    let mut done = 0;
    while let Some(&square) = region.get(done) {
        region.extend(squares.extract_if(.., |other| square.neighbours().contains(other)));
        done += 1;
    }
    Some(region)
}
