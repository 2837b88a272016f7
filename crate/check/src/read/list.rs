//! Boards printed a piece to a line.

use std::ops::Range;

use tromino_core::piece_count;

use super::{
    List, cases, clues,
    group::{Attempt, Found, Layout},
    sheet::{Kind, Sheet},
    split::Split,
};
use crate::{MAX_CHECK_BOARDS, MAX_CHECK_K, Unreadable, label::number};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ListKind {
    /// The `pieces` format, with the elbow's row and column and then the gap: `5 4 2`.
    Elbows,
    /// The row and column of each square: `piece 1: (3,3) (4,3) (4,4)`.
    Squares,
}

/// A number too large for any board stays too large.
fn coordinate(value: &str) -> Option<i32> {
    number(value).map(|number| number.clamp(-1 << 30, 1 << 30) as i32)
}

fn elbow(sheet: &Sheet, index: usize) -> Option<[i32; 3]> {
    let line = sheet.body(index).trim_start_matches([' ', '/', '#', '%', '*', '>', '!']);
    let mut values = Split::Words.values(line.strip_prefix("-- ").unwrap_or(line));
    let piece =
        [coordinate(values.next()?)?, coordinate(values.next()?)?, coordinate(values.next()?)?];
    values.next().is_none().then_some(piece)
}

/// A first line that follows a prompt with no colon: `Enter k 5 4 2`, `请输入5 4 2`.
fn glued_elbow(sheet: &Sheet, index: usize) -> Option<[i32; 3]> {
    let [row, col, gap] = clues::beside_prose(sheet.whole(index), Split::Words, 3, true)?[..]
    else {
        return None;
    };
    let row = &row[row.trim_end_matches(|c: char| c.is_ascii_digit()).len()..];
    Some([coordinate(row)?, coordinate(col)?, coordinate(gap)?])
}

/// Six numbers among any words and signs. A seventh, at either end, numbers the piece.
fn squares(sheet: &Sheet, index: usize) -> Option<[i32; 6]> {
    let line = sheet.whole(index);
    let runs = line.split(|c: char| !c.is_ascii_digit() && c != '-');
    let values = runs.filter_map(|run| coordinate(run.trim_end_matches('-')));
    let values: Vec<_> = values.take(8).collect();
    let first = values.first_chunk().copied()?;
    match values.len() {
        6 => Some(first),
        7 => {
            values.last_chunk().copied().filter(|last| is_l(last) || !is_l(&first)).or(Some(first))
        }
        _ => None,
    }
}

/// Three different squares in one 2 × 2 box.
fn is_l(&[r1, c1, r2, c2, r3, c3]: &[i32; 6]) -> bool {
    let spread = |a: i32, b: i32, c: i32| a.max(b).max(c).abs_diff(a.min(b).min(c));
    let [a, b, c] = [(r1, c1), (r2, c2), (r3, c3)];
    spread(r1, r2, r3) == 1 && spread(c1, c2, c3) == 1 && a != b && b != c && a != c
}

/// The side of the board that this many pieces cover, if there is one.
fn side_covered(pieces: usize) -> Option<usize> {
    (1..=MAX_CHECK_K).find(|&k| piece_count(k) == pieces as u64).map(|k| 1 << k)
}

/// Whether a line's piece lies on a 2 × 2 board. If not, a blank line after it ends no list.
fn fills_small_board(sheet: &Sheet, index: usize, kind: ListKind) -> bool {
    match kind {
        ListKind::Elbows => {
            matches!(elbow(sheet, index), Some([2, 2, 1] | [2, 1, 2] | [1, 2, 3] | [1, 1, 4]))
        }
        ListKind::Squares => {
            squares(sheet, index).is_some_and(|values| values.iter().all(|&value| value < 3))
        }
    }
}

/// The lists in the run of pieces that begins at `start`.
pub(super) fn lists(sheet: &Sheet, free: usize, start: usize, kind: ListKind) -> Attempt {
    // `None` for a line that is no piece at all, and otherwise whether it is a possible one.
    let piece = |index: usize| match kind {
        ListKind::Elbows if index > start && !sheet.prompt(index).is_empty() => None,
        ListKind::Elbows => elbow(sheet, index).map(|[_, _, gap]| (1..=4).contains(&gap)),
        ListKind::Squares => squares(sheet, index)
            .map(|squares| is_l(&squares) || sheet.whole(index).matches(['(', '[']).count() >= 3),
    };
    let mut boards = Vec::new();
    let (mut first, mut end, mut possible) = (start, start, 0);
    while boards.len() <= MAX_CHECK_BOARDS {
        let next = piece(end);
        let next_list = sheet.after_break(end)
            && side_covered(end - first).is_some()
            && (end - first > 1 || fills_small_board(sheet, first, kind));
        if next.is_none() || next_list {
            if 2 * possible > end - first {
                let glued = kind == ListKind::Elbows
                    && first == start
                    && first > free
                    && side_covered(end - first + 1).is_some()
                    && glued_elbow(sheet, first - 1).is_some();
                boards.extend(list(sheet, first - usize::from(glued)..end, kind));
            }
            (first, possible) = (end, 0);
        }
        let Some(is_possible) = next else { break };
        possible += usize::from(is_possible);
        end += 1;
    }
    Attempt { boards, end }
}

fn list(sheet: &Sheet, lines: Range<usize>, kind: ListKind) -> Option<Found> {
    if lines.len() as u64 > piece_count(MAX_CHECK_K) * 3 / 2 {
        return Some(Found::broken(lines, Unreadable::BoardTooLarge));
    }
    // `2 1 2` is a whole 2 × 2 board, and also the input for a 4 × 4 one. Where text stands next to
    // it, it was typed at a prompt, or the program crashed after reading it.
    let is_text = |index: usize| {
        index < sheet.len()
            && matches!(sheet.kind(index), Kind::Other | Kind::Sentence)
            && !cases::is_numbered(sheet.whole(index))
    };
    let could_be_input = |[k, row, col]: [i32; 3]| (1..31).contains(&k) && row.max(col) <= 1 << k;
    if (kind, lines.len()) == (ListKind::Elbows, 1)
        && elbow(sheet, lines.start).is_some_and(could_be_input)
        && [lines.start.wrapping_sub(1), lines.start, lines.end].into_iter().any(is_text)
    {
        return None;
    }
    let side = side_covered(lines.len());
    let doubtful = kind == ListKind::Elbows && side.is_none_or(|side| side == 2);
    Some(Found { doubtful, ..Found::new(lines, Layout::List(kind), side.unwrap_or(0)) })
}

pub(super) fn read(sheet: &Sheet, lines: Range<usize>, kind: ListKind) -> List {
    const FOUND: &str = "BUG: the line was found to hold a piece";
    let elbow = |index| elbow(sheet, index).or_else(|| glued_elbow(sheet, index)).expect(FOUND);
    match kind {
        ListKind::Elbows => {
            List::Elbows(lines.map(|index| (sheet.number(index), elbow(index))).collect())
        }
        ListKind::Squares => List::Squares(
            lines.map(|index| (sheet.number(index), squares(sheet, index).expect(FOUND))).collect(),
        ),
    }
}
