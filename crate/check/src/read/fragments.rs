//! Parts of a larger board that have the shape of whole boards. They must not pass for those.

use std::collections::BTreeSet;

use super::{
    blanks::has_blanks,
    block::Block,
    found::{Found, Layout},
    lines::Lines,
    prose::is_label,
    split::Split,
};
use crate::{label::number, unreadable::Unreadable};

/// More room than any padding leaves between two values.
const WIDE_GAP: &str = "     ";

/// Reports such parts, among boards that are in the order of their lines.
pub fn reject(lines: &Lines, boards: &mut Vec<Found>) {
    let number = |board: &Found| lines.all[board.lines.start].number;
    for board in boards.iter_mut().filter(|board| is_among_blanks(lines, board)) {
        let cause = Unreadable::PartOfBoard { line: number(board) };
        *board = Found::broken(board.lines.clone(), cause);
    }
    boards.dedup_by(|lower, upper| {
        let Some(width) = halved(lines, upper, lower) else { return false };
        let cause = Unreadable::BadShape { line: number(upper), rows: 2 * width, width };
        *upper = Found::broken(upper.lines.start..lower.lines.end, cause);
        true
    });
}

/// Four values may be the few filled squares of a board on which the others are blanks.
fn is_among_blanks(lines: &Lines, board: &Found) -> bool {
    let Some(block) = board.block().filter(|block| block.width == 2) else { return false };
    if board.layout == Layout::OneLine {
        return lines.text(board.lines.start).contains(WIDE_GAP);
    }
    // A few spaces are too weak a sign that a fuller line is a row.
    let is_ragged = |row: &str, line: &str| {
        [block.split, Split::Words].into_iter().any(|split| {
            has_blanks(line, row, split)
                || ((row.contains([',', ';', '\t', '|']) || row.trim_start().contains(WIDE_GAP))
                    && is_label(line)
                    && has_blanks(row, line, split))
        })
    };
    let mut rows = board.lines.clone().map(|at| lines.text(at));
    rows.any(|row| lines.around(board.lines.clone()).any(|line| is_ragged(row, line)))
}

/// Two boards back to back have the shape of half a board, so the labels break the tie. Quadrants
/// share no piece but the centre one, which leaves a lone 1 in one of them. Gives their width.
fn halved(lines: &Lines, upper: &Found, lower: &Found) -> Option<u32> {
    let blocks = [upper.block()?, lower.block()?];
    let has_break = |at: usize| lines.all[at].after_break;
    let are_joined = upper.lines.end == lower.lines.start
        && blocks[0].width == blocks[1].width
        && lower.lines.len() == blocks[1].width
        && has_break(lower.lines.start) == has_break(lower.lines.start + 1);
    let ones = |block: &Block| block.labels(usize::MAX).flatten().filter(|&it| it == "1").count();
    let share_a_piece = || {
        let pieces = blocks.map(|block| block.labels(usize::MAX).flatten().filter_map(number));
        let [upper, lower] = pieces.map(|all| BTreeSet::from_iter(all.filter(|&piece| piece > 1)));
        !upper.is_disjoint(&lower)
    };
    (are_joined && blocks.into_iter().any(|block| ones(block) == 1) && !share_a_piece())
        .then_some(blocks[0].width as u32)
}

#[test]
fn a_quadrant_or_a_few_filled_squares_are_no_board() {
    for text in ["0 2\n2 2\n4 1\n4 4\n", "       \n  1 1  \n  1 0  \n       \n"] {
        assert!(super::boards(text).unwrap().all(|entry| entry.is_err()), "{text}");
    }
}
