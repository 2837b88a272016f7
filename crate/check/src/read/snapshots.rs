//! Snapshots: a board that is printed while it is empty or part covered, and again when it is done.

use super::{block::Block, found::Found, lines::Lines};
use crate::label::{is_blank, is_unset};

/// So many lines above a board are looked at for its prompts.
const MAX_PROMPTS: usize = 8;

/// Keeps only the last of each series of snapshots, and counts the others on it. A program that
/// prints snapshots does so for every board. So if one board has none, the others' are wrong boards.
pub fn fold(lines: &Lines, found: &mut Vec<Found>, headings: &[usize]) {
    let growths = found.windows(2).map(|pair| {
        let next_heading = headings.get(headings.partition_point(|&at| at < pair[0].lines.end));
        let is_same_case = next_heading.is_none_or(|&at| at > pair[1].lines.start);
        is_same_case.then(|| growth(pair[0].block()?, pair[1].block()?))?
    });
    let growths: Vec<_> = growths.collect();
    // The same board twice is two boards, unless it goes on to grow.
    let mut is_snapshot = vec![false; found.len() + 1];
    for (at, growth) in growths.iter().enumerate().rev() {
        is_snapshot[at] = growth.is_some_and(|squares| squares > 0 || is_snapshot[at + 1]);
    }
    // One snapshot is the board before the run, and no run begins twice.
    for at in 0..growths.len() {
        let is_only = (at == 0 || !is_snapshot[at - 1]) && !is_snapshot[at + 1];
        if is_snapshot[at] && is_only && begins_again(lines, found, at) {
            is_snapshot[at] = false;
        }
    }
    let is_first = |at: usize| at == 0 || growths[at - 1].is_none();
    if (0..found.len()).any(|at| is_first(at) && !is_snapshot[at] && found[at].block().is_some()) {
        return;
    }
    let (mut is_snapshot, mut count) = (is_snapshot.into_iter(), 0);
    found.retain_mut(|board| {
        board.snapshots = count;
        count = if is_snapshot.next() == Some(true) { count + 1 } else { 0 };
        count == 0
    });
}

/// Whether a line that leads up to a board, such as a prompt, comes again before the next.
fn begins_again(lines: &Lines, found: &[Found], at: usize) -> bool {
    let before = |at: usize| {
        let start = found[..at].last().map_or(0, |board| board.lines.end);
        let wording = |line| lines.text(line).replace(|c: char| c.is_ascii_digit(), "");
        (start..found[at].lines.start).rev().take(MAX_PROMPTS).map(wording)
    };
    before(at).any(|line| before(at + 1).any(|again| again == line))
}

/// How many squares `later` covers that `earlier` leaves blank, if that is all that sets them apart.
fn growth(earlier: &Block, later: &Block) -> Option<usize> {
    let side = Some(earlier.width).filter(|&side| side == later.width)?;
    let is_empty =
        |blank| earlier.labels(side).flatten().filter(|&label| label != blank).nth(1).is_none();
    // An empty board may mark its defect in its own way.
    let empty =
        earlier.corner().into_iter().take(2).find(|&blank| is_blank(blank) && is_empty(blank));
    let (mut blank, mut covered) = (empty, 0);
    for (was, is) in earlier
        .labels(side)
        .flatten()
        .zip(later.labels(side).flatten())
        .filter(|(was, is)| was != is)
    {
        if is_blank(was) && !is_unset(is) && *blank.get_or_insert(was) == was {
            covered += 1;
        } else if !(empty.is_some() && side > 2 && is_blank(is)) {
            return None;
        }
    }
    // A board that lacks a square or two is wrong.
    (empty.is_some() || covered % 3 == 0).then_some(covered)
}

#[test]
fn a_snapshot_differs_by_whole_pieces_on_blank_squares() {
    let block = |rows: [&'static str; 2]| {
        Block::plain(rows.map(super::block::Row::whole).into(), super::split::Split::Words, 2)
    };
    let grows = |earlier| growth(&block(earlier), &block(["1 1", "1 0"]));
    assert_eq!(
        [["0 0", "0 0"], [". .", ". 0"], ["1 1", "1 0"]].map(grows),
        [Some(3), Some(3), Some(0)]
    );
    assert_eq!([["1 0", "1 0"], ["2 2", "2 0"], ["0 X", "0 0"]].map(grows), [None; 3]);
}
