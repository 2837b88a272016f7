//! Snapshots: a board printed while it is still empty or part covered, and again when it is done.

use super::{cases, group::Found, sheet::Sheet};
use crate::label::number;

/// Keeps only the last of each series of snapshots, and counts the others on it.
pub(super) fn drop_snapshots(sheet: &Sheet, found: &mut Vec<Found>) {
    let mut kept: Vec<Found> = Vec::new();
    // Boards of which each is extended by the next, and how.
    let mut series: Vec<(Found, Option<Growth>)> = Vec::new();
    for (place, board) in found.iter().enumerate() {
        let growth = found.get(place + 1).and_then(|next| growth(sheet, board, next));
        series.push((board.clone(), growth));
        if growth.is_some() {
            continue;
        }
        // The same board twice is two boards, unless it goes on to grow.
        let grown =
            series.iter().rposition(|(_, growth)| growth.is_some_and(|growth| growth.squares > 0));
        let snapshots = match (grown, series[0].1) {
            // One board that lacks a square or two is not a stage of the work, but a wrong board.
            (Some(0), Some(Growth { squares, from_empty: false })) if squares % 3 != 0 => 0,
            _ => grown.map_or(0, |last| last + 1),
        };
        series[snapshots].0.snapshots = snapshots as u32;
        kept.extend(series.drain(..).skip(snapshots).map(|(board, _)| board));
    }
    *found = kept;
}

#[derive(Clone, Copy)]
struct Growth {
    /// How many squares were covered.
    squares: usize,
    from_empty: bool,
}

/// How `later` extends `earlier`, if it does: they differ only on squares that `earlier` leaves blank.
fn growth(sheet: &Sheet, earlier: &Found, later: &Found) -> Option<Growth> {
    let is_new_case = (earlier.lines.end..=later.lines.start)
        .any(|index| cases::starts_a_case(sheet.whole(index)));
    if earlier.side != later.side || earlier.split().and(later.split()).is_none() || is_new_case {
        return None;
    }
    let (mut blank, mut squares) = (None, 0);
    for (was, is) in earlier.rows(sheet).flatten().zip(later.rows(sheet).flatten()) {
        if was != is {
            if *blank.get_or_insert(was) != was || !could_be_blank(was) {
                return growth_from_empty(sheet, earlier, later);
            }
            squares += 1;
        }
    }
    Some(Growth { squares, from_empty: squares + 1 >= earlier.side * earlier.side })
}

/// An empty board may mark its defect in another way than the finished one: `X` among dots, then `0`.
fn growth_from_empty(sheet: &Sheet, earlier: &Found, later: &Found) -> Option<Growth> {
    let first: Vec<_> = earlier.rows(sheet).flatten().take(3).collect();
    let blank = if first[0] == first[1] { first[0] } else { first[2] };
    let squares = earlier.rows(sheet).flatten().zip(later.rows(sheet).flatten());
    let mut marked = squares.filter(|&(was, _)| was != blank);
    let (_, defect) = marked.next()?;
    let is_empty = earlier.side > 2 && could_be_blank(blank) && marked.next().is_none();
    (is_empty && could_be_blank(defect))
        .then_some(Growth { squares: earlier.side * earlier.side - 1, from_empty: true })
}

/// `0`, `-1`, `.`, `⬜`, `o` or `None`, but not `3`, `c` or `NW`.
fn could_be_blank(label: &str) -> bool {
    const WORDS: [&str; 9] = ["o", "x", "none", "null", "nil", "nan", "na", "empty", "空"];
    number(label).map_or_else(
        || {
            !label.contains(char::is_alphanumeric)
                || WORDS.iter().any(|word| word.eq_ignore_ascii_case(label))
        },
        |number| number <= 0,
    )
}
