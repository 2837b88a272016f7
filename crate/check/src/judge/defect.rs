//! Which square is the defect, and which label marks unfilled squares.

use std::cmp::Reverse;

use tromino_core::{Quadrant, Square, SubBoard, Tiling, Tromino, cover::Cover};

use super::attempt::Attempt;
use crate::grid::{Grid, Id, only};
use crate::{Fault, Problem, label::Label};

impl Grid {
    /// The label of unfilled squares, if any: `0`, a dot or a blank, or the only other mark that is repeated.
    pub(super) fn blank(&self) -> Option<Id> {
        let marks = || self.marks().filter(|&id| self.count(id) > 1);
        let unset = || marks().find(|&id| self.label(id).could_be_unset() && !self.is_in_signs());
        marks().find(|&id| self.is_zero(id)).or_else(unset).or_else(|| only(marks()))
    }

    /// Whether pieces are labelled with signs, so that a dot may be one. Beside letters or numbers,
    /// one sign or two can only be the defect and the squares that were not filled.
    pub(super) fn is_in_signs(&self) -> bool {
        let is_sign = |&id: &Id| match self.label(id) {
            Label::Word(word) => word.bytes().all(|c| c.is_ascii_punctuation() || c == b' '),
            Label::Number(_) => false,
        };
        let signs = self.piece_labels().filter(is_sign).take(3).count();
        signs == 3 || (self.k > 1 && signs > 1 && self.piece_labels().all(|id| is_sign(&id)))
    }

    /// The only square with a mark that no piece and no unfilled square could have, such as `-1`.
    pub(super) fn marked_defect(&self) -> Option<Square> {
        let blank = self.blank();
        let repeated = self.ids().filter(|&id| self.count(id) > 1 && Some(id) != blank);
        let mut kinds: Vec<&Label> = Vec::new();
        for label in repeated.map(|id| self.label(id)) {
            if !kinds.iter().any(|kind| kind.is_like(label)) {
                kinds.push(label);
            }
        }
        let stands_out = |label: &Label| {
            let could_be_a_piece =
                matches!(label, Label::Number(1..)) || kinds.iter().any(|kind| kind.is_like(label));
            !label.could_be_unset() && !could_be_a_piece
        };
        let marks = self.ids().filter(|&id| self.count(id) == 1 && stands_out(self.label(id)));
        only(marks).map(|id| self.first_two(id)[0])
    }

    /// The one label on all three squares of a piece.
    pub(super) fn label_under(&self, piece: Tromino) -> Option<Id> {
        let [elbow, beside, across] = piece.squares().map(|square| self.at(square));
        elbow.filter(|_| elbow == beside && elbow == across)
    }

    /// Whether no neighbour of a square has its label.
    pub(super) fn is_alone(&self, square: Square) -> bool {
        square.neighbours().iter().all(|&next| self.at(next) != self.at(square))
    }
}

/// Reads a grid around its defect, and says whether another square would have done as well.
///
/// A square that the user names is believed. It gives way only to one that makes the tiling sound
/// or, if a piece lies on it, to one that leaves fewer faults. The slip is then named elsewhere.
pub(super) fn read_grid<'a>(
    grid: &'a Grid,
    told: Option<Square>,
    read: impl Fn(Option<Square>) -> Attempt<'a>,
) -> (Attempt<'a>, bool) {
    let Some(told) = told else { return search(grid, read) };
    let believed = read(Some(told));
    let covered = believed.problems().any(|problem| problem.fault == Fault::DefectCovered);
    let faults = believed.faults;
    // A square with a label of its own is a fault under any other defect, so none can be sound.
    if faults == 0 || grid.at(told).is_some_and(|id| grid.count(id) == 1) {
        return (believed, false);
    }
    let (found, tied) = search(grid, read);
    let better = found.cover.defect().is_some() && found.faults < if covered { faults } else { 1 };
    if better { (found, tied) } else { (believed, false) }
}

/// Tries the likeliest squares, and keeps the one that leaves fewest faults.
fn search<'a>(grid: &'a Grid, read: impl Fn(Option<Square>) -> Attempt<'a>) -> (Attempt<'a>, bool) {
    let lone = only(grid.ids().filter(|&id| grid.count(id) == 1)).map(|id| grid.first_two(id)[0]);
    let mut first = lone.map(|square| read(Some(square)));
    if let Some(sound) = first.take_if(|attempt| attempt.faults == 0) {
        return (sound, false);
    }
    if let Some(marked) = grid.marked_defect() {
        return (
            first.filter(|_| lone == Some(marked)).unwrap_or_else(|| read(Some(marked))),
            false,
        );
    }
    let mut best: Option<(Attempt, Suspect)> = None;
    let mut tied = false;
    for suspect in shortlist(grid) {
        let made = first.take_if(|_| lone == Some(suspect.square));
        let attempt = made.unwrap_or_else(|| read(Some(suspect.square)));
        let faults = attempt.faults;
        match &best {
            Some((kept, leader)) if kept.faults <= faults => {
                let alike = faults == 0 || leader.by_recursion() == suspect.by_recursion();
                tied |= kept.faults == faults && alike;
            }
            _ => (best, tied) = (Some((attempt, suspect)), false),
        }
    }
    (best.map_or_else(|| read(None), |(attempt, _)| attempt), tied)
}

/// A square that could be the defect, and what speaks for it.
#[derive(Clone, Copy, PartialEq)]
struct Suspect {
    square: Square,
    look: Look,
    /// How strongly the centre pieces point towards it.
    pointers: u32,
}

/// How much a square looks like a defect, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Look {
    AmongBlanks,
    BlankAlone,
    OwnNumber,
    OwnWord,
    OwnMark,
}

impl Suspect {
    fn by_look(self) -> (Look, u32) {
        (self.look, self.pointers)
    }

    /// A mark of its own, such as the only `-1`, still outweighs the pieces.
    fn by_recursion(self) -> (bool, u32, Look) {
        (self.look == Look::OwnMark, self.pointers, self.look)
    }
}

/// The best few squares by their looks, and the best few by the pieces, the likeliest first.
fn shortlist(grid: &Grid) -> Vec<Suspect> {
    // Each suspect costs a reading of the whole board, so a large board gets fewer.
    let few = if grid.k <= 6 { 4 } else { 2 };
    let blank = grid.blank();
    let look = |square| {
        let id = grid.at(square)?;
        match (grid.count(id), grid.label(id)) {
            (1, label) if label.is_mark() => Some(Look::OwnMark),
            (1, Label::Number(_)) => Some(Look::OwnNumber),
            (1, _) => Some(Look::OwnWord),
            _ if Some(id) != blank => None,
            _ if grid.is_alone(square) => Some(Look::BlankAlone),
            _ => Some(Look::AmongBlanks),
        }
    };
    let shows = |piece| grid.label_under(piece).is_some_and(|id| Some(id) != blank);
    let (mut by_look, mut by_recursion) = (Vec::new(), Vec::new());
    follow_gaps(grid.k, &shows, &mut |square, pointers| {
        if let Some(look) = look(square) {
            let suspect = Suspect { square, look, pointers };
            keep_best(&mut by_look, few, suspect, Suspect::by_look);
            keep_best(&mut by_recursion, few, suspect, Suspect::by_recursion);
        }
    });
    by_look.retain(|suspect| !by_recursion.contains(suspect));
    by_recursion.append(&mut by_look);
    by_recursion.sort_by_key(|suspect| Reverse(suspect.by_recursion()));
    by_recursion
}

fn keep_best<K: Ord>(best: &mut Vec<Suspect>, few: usize, new: Suspect, key: fn(Suspect) -> K) {
    let rank = best.partition_point(|&kept| key(kept) >= key(new));
    if rank < few {
        best.insert(rank, new);
        best.truncate(few);
    }
}

/// A centre piece has its gap towards the hole. Tells `visit`, for each square, which of the
/// sub-boards that hold it show a piece with its gap towards that square: one bit for each. The
/// whole board has the highest bit, because the holes of most smaller boards are not the defect.
fn follow_gaps(k: u32, shows: &impl Fn(Tromino) -> bool, visit: &mut impl FnMut(Square, u32)) {
    fn walk(
        board: SubBoard,
        pointers: u32,
        shows: &impl Fn(Tromino) -> bool,
        visit: &mut impl FnMut(Square, u32),
    ) {
        if board.side() == 1 {
            return visit(board.origin(), pointers);
        }
        for gap in Quadrant::ALL {
            let piece = Tromino { elbow: board.centre_square(gap.opposite()), gap };
            walk(board.quadrant(gap), 2 * pointers + u32::from(shows(piece)), shows, visit);
        }
    }
    let any = Tiling::new(k, Square { row: 0, col: 0 }).expect("BUG: a board is at least 2 × 2");
    walk(any.board(), 0, shows, visit);
}

/// Of the squares that `allowed` accepts, the one that the pieces point towards most strongly, and
/// whether another does as well.
pub(super) fn pointed_at(
    cover: &Cover,
    allowed: impl Fn(Square) -> bool,
) -> Option<(Square, bool)> {
    let shows = |piece: Tromino| cover.piece_at(piece.elbow) == Some(piece);
    let (mut best, mut tied) = (None, false);
    follow_gaps(cover.size().k()?, &shows, &mut |square, pointers| match best {
        _ if !allowed(square) => {}
        Some((_, most)) if most >= pointers => tied |= most == pointers,
        _ => (best, tied) = (Some((square, pointers)), false),
    });
    best.map(|(square, _)| (square, tied))
}

/// A list of pieces does not mark its defect, so it is one of the squares that are left free.
/// Takes it out of the faults, and says whether another square would have done as well.
pub(super) fn settle_list(
    cover: &mut Cover,
    problems: &mut Vec<Problem>,
    told: Option<Square>,
) -> bool {
    let believed = told.filter(|&square| cover.is_free(square)).map(|square| (square, false));
    let guessed = || cover.defect().is_none().then(|| pointed_at(cover, |s| cover.is_free(s)))?;
    let Some((defect, tied)) = believed.or_else(guessed) else { return false };
    let unfilled = |square| Problem { square: Some(square), fault: Fault::Unfilled };
    problems.retain(|&problem| problem != unfilled(defect));
    problems.extend(cover.defect().map(unfilled));
    cover.defects = vec![defect];
    tied
}
