//! The `numbers` reading: a label of its own for each piece.

use tromino_core::{Square, Tromino};

use super::{attempt::Attempt, explain::is_centred};
use crate::grid::{Grid, Id, only};
use crate::{Fault, Reading, label::Label};

pub(super) fn read(grid: &Grid, defect: Option<Square>) -> Attempt<'_> {
    if let Some(attempt) = super::sound::numbers(grid, defect) {
        return attempt;
    }
    let mut attempt = Attempt::new(grid, Reading::Numbers, defect, grid.blank());
    place_piece_zero(&mut attempt);
    blame_mistyped_squares(&mut attempt);
    let placed = attempt.place_separate_ls();
    let mut pieces = vec![0; grid.ids().len()];
    placed.iter().for_each(|&(id, _)| pieces[id] += 1);
    for (_, piece) in placed.iter().filter(|&&(id, _)| pieces[id] > 1) {
        attempt.blame(&piece.squares(), Fault::LabelReused);
    }
    attempt.finish()
}

/// Three zeros are usually a piece that was never placed. They are a real piece if the numbering
/// goes on from 1 without a break and they are where a program starts: at the centre, or first
/// in a board that is numbered in reading order. Beside a defect of `-1`, they may be anywhere.
fn place_piece_zero(attempt: &mut Attempt) {
    let grid = attempt.grid;
    let could_be_piece =
        |&id: &Id| grid.is_zero(id) && grid.count(id) <= 4 && !grid.counts_from_one;
    let Some(zero) = attempt.blank.filter(could_be_piece) else {
        return;
    };
    let number = |id| if let Label::Number(number) = *grid.label(id) { Some(number) } else { None };
    let defect_label = attempt.cover.defect().and_then(|square| grid.at(square));
    let numbers: Vec<_> = grid
        .ids()
        .filter(|&id| id == zero || Some(id) != defect_label)
        .filter_map(number)
        .collect();
    let unbroken = numbers.iter().all(|number| (0..numbers.len() as i64).contains(number));
    if !unbroken || (numbers.len() == 1 && grid.k > 1) {
        return;
    }
    let zeros: Vec<_> = grid.squares(zero).collect();
    let anywhere =
        zeros.len() == 3 && (numbers.is_sorted() || defect_label.and_then(number) == Some(-1));
    let centre = super::centre(grid.k);
    let starts = |piece: &Tromino| {
        piece.squares().iter().all(|s| zeros.contains(s) && (anywhere || centre.contains(s)))
    };
    // Four zeros on 2 × 2 are a blank board. A fourth zero elsewhere is the defect, or a fault.
    let pieces = zeros.iter().copied().flat_map(Tromino::around);
    let piece = pieces.filter(starts).find(|&piece| attempt.cover.obstacle(piece).is_none());
    if let Some(piece) = piece.filter(|_| grid.ids().len() > 1) {
        attempt.cover.place(piece);
    }
}

/// A label on two squares has lost its third to another label. Blames that one square alone.
/// If several could be the third, it is the one that makes a piece as the recursion would place it.
fn blame_mistyped_squares(attempt: &mut Attempt) {
    let grid = attempt.grid;
    for id in grid.ids().filter(|&id| grid.count(id) == 2 && !grid.label(id).is_mark()) {
        let pair = grid.first_two(id);
        let elbows = pair[0].neighbours().into_iter().chain([pair[0]]);
        let pieces = elbows.flat_map(Tromino::around);
        let suspects = pieces.filter_map(|piece| {
            let third = only(piece.squares().into_iter().filter(|s| !pair.contains(s)))?;
            let spare = || grid.at(third) == attempt.blank || is_spare(grid, third);
            (attempt.cover.is_free(third) && spare()).then_some((piece, third))
        });
        let centred = suspects.clone().filter(|&(piece, _)| is_centred(piece));
        if let Some((piece, third)) = only(suspects).or_else(|| only(centred)) {
            let fault =
                if grid.at(third) == attempt.blank { Fault::Unfilled } else { Fault::StraySquare };
            if attempt.cover.place(piece) {
                attempt.blame(&[third], fault);
            }
        }
    }
}

/// Whether a square's label can do without it: the square is alone, or three others make an L.
fn is_spare(grid: &Grid, square: Square) -> bool {
    let id: Option<Id> = grid.at(square);
    let alike = square.neighbours().into_iter().filter(|&next| grid.at(next) == id);
    let mut near = alike.flat_map(|next| next.neighbours().into_iter().chain([next])).peekable();
    let is_whole =
        |piece: Tromino| piece.squares().iter().all(|&s| s != square && grid.at(s) == id);
    near.peek().is_none() || near.flat_map(Tromino::around).any(is_whole)
}
