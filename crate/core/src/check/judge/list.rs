//! The `pieces` reading: a line for each piece.

use super::grid::only;
use crate::{
    Quadrant, Size, Square, Tromino,
    check::{Fault, MAX_CHECK_K, Problem, Unreadable},
    cover::Cover,
    piece_count,
};

type Lines = [(u32, [i64; 3])];

pub(super) fn read(lines: &Lines) -> Result<(Cover, Vec<Problem>), Unreadable> {
    if lines.len() as u64 > 2 * piece_count(MAX_CHECK_K) {
        return Err(Unreadable::BoardTooLarge);
    }
    // A first line `k row col` is the judge's input, if the rest answers it.
    if let [(_, [k, row, col]), rest @ ..] = lines
        && exact_size(rest).is_some_and(|size| i64::from(size) == *k)
        && let (cover, problems) = cover_with(rest)
        && cover.defect().is_some_and(|defect| Some(defect) == square(*row, *col))
    {
        return Ok((cover, problems));
    }
    Ok(cover_with(lines))
}

fn square(row: i64, col: i64) -> Option<Square> {
    let from_zero = |value: i64| u32::try_from(value).ok()?.checked_sub(1);
    Some(Square { row: from_zero(row)?, col: from_zero(col)? })
}

fn exact_size(lines: &Lines) -> Option<u32> {
    (1..=MAX_CHECK_K).find(|&k| piece_count(k) == lines.len() as u64)
}

/// The board that the pieces reach across, unless it is far too large for their number.
fn likely_size(lines: &Lines) -> u32 {
    let reach = lines.iter().map(|(_, [row, col, _])| *row.max(col)).max().unwrap_or(0);
    let enough = |k: &u32| reach <= 1 << k || piece_count(*k) > 16 * lines.len() as u64;
    (1..MAX_CHECK_K).find(enough).unwrap_or(MAX_CHECK_K)
}

fn cover_with(lines: &Lines) -> (Cover, Vec<Problem>) {
    let k = exact_size(lines).unwrap_or_else(|| likely_size(lines));
    let mut cover = Cover::new(Size::of_k(k), None);
    let mut problems = Vec::new();
    for &(line, [row, col, gap]) in lines {
        let elbow = square(row, col).filter(|square| square.is_on(k));
        let gap = (1..=4).contains(&gap).then(|| Quadrant::ALL[gap as usize - 1]);
        let piece = elbow.zip(gap).map(|(elbow, gap)| Tromino { elbow, gap });
        match piece.filter(|piece| piece.squares().iter().all(|square| square.is_on(k))) {
            None if gap.is_none() => {
                problems.push(Problem { square: elbow, fault: Fault::BadGap { line } })
            }
            None => problems.push(Problem { square: elbow, fault: Fault::OffBoard { line } }),
            Some(piece) if cover.place(piece) => {}
            Some(piece) => {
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
