//! The `pieces` reading: a line for each piece.

use tromino_core::{Quadrant, Size, Square, Tromino, cover::Cover, piece_count};

use crate::grid::only;
use crate::{
    Fault, MAX_CHECK_K, Problem,
    printed::{List, whole_k},
};

type Elbows = [(u32, [i32; 3])];

/// A line's number, and its piece, or else the fault and a square to show it on.
type Line = (u32, Result<Tromino, Problem>);

pub(super) fn read(list: &List) -> (Cover, Vec<Problem>) {
    match list {
        List::Elbows(lines) => after_input(lines).unwrap_or_else(|| from_elbows(lines)),
        List::Squares(lines) => from_squares(lines),
    }
}

/// A first line `k row col` is the judge's input, if the rest answers it.
fn after_input(lines: &Elbows) -> Option<(Cover, Vec<Problem>)> {
    let [(_, [k, row, col]), rest @ ..] = lines else { return None };
    whole_k(rest.len()).filter(|&size| size as i32 == *k)?;
    let (cover, problems) = from_elbows(rest);
    (cover.defect()? == square(*row, *col, 1)?).then_some((cover, problems))
}

fn from_elbows(lines: &Elbows) -> (Cover, Vec<Problem>) {
    let k = size(lines.len(), lines.iter().map(|&(_, [row, col, _])| row.max(col)));
    let piece = |&(line, [row, col, gap]): &(u32, [i32; 3])| {
        let elbow = square(row, col, 1).filter(|square| square.is_on(k));
        let piece = match (elbow, gap) {
            (Some(elbow), 1..=4) => Ok(Tromino { elbow, gap: Quadrant::ALL[gap as usize - 1] }),
            (None, 1..=4) => Err(Fault::OffBoard { line }),
            _ => Err(Fault::BadGap { line }),
        };
        (line, piece.map_err(|fault| Problem { square: elbow, fault }))
    };
    cover_with(k, lines.iter().map(piece))
}

fn from_squares(lines: &[(u32, [i32; 6])]) -> (Cover, Vec<Problem>) {
    let values = || lines.iter().flat_map(|&(_, values)| values);
    // Every tiling has a piece in the first row, so a list that counts from 0 has a 0 in it.
    let base = i32::from(values().all(|value| value != 0));
    let k = size(lines.len(), values().map(|value| value + 1 - base));
    let piece = |&(line, values): &(u32, [i32; 6])| {
        let squares = values.chunks(2).filter_map(|pair| square(pair[0], pair[1], base));
        let squares: Vec<_> = squares.filter(|square| square.is_on(k)).collect();
        let fault = if squares.len() < 3 { Fault::OffBoard { line } } else { Fault::NotAnL };
        (
            line,
            Tromino::covering(&squares).ok_or(Problem { square: squares.first().copied(), fault }),
        )
    };
    cover_with(k, lines.iter().map(piece))
}

/// `base` is the number of the first row and column.
fn square(row: i32, col: i32, base: i32) -> Option<Square> {
    let from_zero = |value: i32| u32::try_from(value - base).ok();
    Some(Square { row: from_zero(row)?, col: from_zero(col)? })
}

/// The board that so many pieces cover. Failing that, the one that their rows and columns reach
/// across, counted from 1, unless it is far too large for their number.
fn size(pieces: usize, coordinates: impl Iterator<Item = i32>) -> u32 {
    whole_k(pieces).unwrap_or_else(|| {
        let reach = coordinates.max().unwrap_or(0);
        let enough = |k: &u32| reach <= 1 << k || piece_count(*k) > 16 * pieces as u64;
        (1..MAX_CHECK_K).find(enough).unwrap_or(MAX_CHECK_K)
    })
}

fn cover_with(k: u32, lines: impl Iterator<Item = Line>) -> (Cover, Vec<Problem>) {
    let mut cover = Cover::new(Size::of_k(k), None);
    let mut problems = Vec::new();
    for (line, piece) in lines {
        match piece {
            Err(problem) => problems.push(problem),
            Ok(piece) if !piece.squares().iter().all(|square| square.is_on(k)) => problems
                .push(Problem { square: Some(piece.elbow), fault: Fault::OffBoard { line } }),
            Ok(piece) if cover.place(piece) => {}
            Ok(piece) => {
                let taken = piece.squares().into_iter().filter(|&square| !cover.is_free(square));
                problems.extend(
                    taken.map(|s| Problem { square: Some(s), fault: Fault::Overlap { line } }),
                );
            }
        }
    }
    let alone = |square: &Square| !square.neighbours().iter().any(|&next| cover.is_free(next));
    cover.defects = only(cover.free_squares().filter(alone)).into_iter().collect();
    problems
        .extend(cover.free_squares().map(|s| Problem { square: Some(s), fault: Fault::Unfilled }));
    (cover, problems)
}
