//! Boards that are printed a row to a line.

use std::ops::Range;

use super::{
    block::SAMPLE_COLUMNS,
    found::{Content, Found, Layout},
    run::Run,
};
use crate::{
    limits::{MAX_CHECK_BOARDS, MAX_CHECK_K},
    unreadable::Unreadable,
};

type Test = fn(&Found) -> bool;

/// The most values beside a row that are not part of it, apart from walls: `// Row 0 : * 2 0 3 3 *`.
const MAX_MARGINS: usize = 6;

/// The boards in a run. Its rows are joined across blank lines only if they make no board otherwise.
/// `is_board` is the test for a square block.
pub fn boards<'a>(run: &Run<'_, 'a>, is_board: Test) -> Vec<Found<'a>> {
    if run.lines.len().min(run.width) >= 2 << MAX_CHECK_K {
        return vec![Found::broken(run.lines.clone(), Unreadable::BoardTooLarge)];
    }
    let paragraphs = || run.all.paragraphs(run.lines.clone());
    let sides = (1..=run.width.ilog2().min(MAX_CHECK_K)).rev().map(|k| 1 << k);
    let sides = sides.filter(|&side| side <= run.lines.len() + 2);
    for side in sides.take_while(|side| run.width <= 3 * side + MAX_MARGINS) {
        let stacks = paragraphs().flat_map(|lines| stack(run, lines, side, is_board));
        let mut found: Vec<_> = stacks.take(MAX_CHECK_BOARDS + 1).collect();
        if found.is_empty() && paragraphs().nth(1).is_some() {
            found = stack(run, run.lines.clone(), side, is_board);
        }
        if !found.is_empty() {
            return found;
        }
    }
    Vec::new()
}

/// The boards of one size in some lines of a run.
fn stack<'a>(run: &Run<'_, 'a>, lines: Range<usize>, side: usize, test: Test) -> Vec<Found<'a>> {
    let board = |start: usize| square(run, start..start + side).filter(test);
    // Text lends a row only to a board that lacks exactly that row.
    let loans: &[[usize; 2]] = match side - lines.len() % side {
        1 => &[[1, 0], [0, 1]],
        2 if side > 2 => &[[1, 1]],
        _ => &[],
    };
    let completed = loans.iter().find_map(|&[above, below]| {
        let (start, end) = (lines.start.checked_sub(above)?, lines.end + below);
        let found = board(if above > 0 { start } else { end - side })?;
        (!found.lines.clone().all(|at| run.lines.contains(&at))).then_some(start..end)
    });
    let (mut rest, mut found) = (completed.unwrap_or(lines.clone()), Vec::new());
    while rest.len() >= side && found.len() <= MAX_CHECK_BOARDS {
        // Rows to spare are column numbers, input or part of another board. Of equals, the last wins.
        let spare = rest.len() % side;
        let skips = [0, 1, spare].into_iter().take(1 + spare.min(2));
        let ls = |found: &Found| Some(found.block().filter(|_| spare > 0)?.ls(SAMPLE_COLUMNS));
        let best = skips.filter_map(|skip| board(rest.start + skip)).max_by_key(ls);
        rest.start = best.as_ref().map_or(rest.start + side, |board| board.lines.end);
        found.extend(best);
    }
    if found.len() > 1 && found.iter().any(is_a_quadrant) {
        let (line, rows) = (run.all.all[lines.start].number, lines.len() as u32);
        return vec![Found::broken(lines, Unreadable::BadShape { line, rows, width: side as u32 })];
    }
    found
}

/// Some lines as a square block, whatever its labels are.
pub fn square<'a>(run: &Run<'_, 'a>, lines: Range<usize>) -> Option<Found<'a>> {
    let block = run.block(lines.clone())?.squared()?;
    let is_lent = lines.start < run.lines.start || lines.end > run.lines.end;
    let unframed = if is_lent { Layout::Lent } else { Layout::Plain };
    let layout = if block.columns.is_some() { Layout::Framed } else { unframed };
    Some(Found::new(lines, Content::Grid(block), layout))
}

/// Half a board looks like two boards, but the centre piece has left a lone 1 in one of them.
fn is_a_quadrant(found: &Found) -> bool {
    let ones = |row: Vec<&str>| row.into_iter().filter(|&label| label == "1").count();
    found.block().is_some_and(|block| block.labels(usize::MAX).map(ones).sum::<usize>() == 1)
}

#[test]
fn a_run_is_cut_into_boards() {
    let found = |text| {
        let lines = super::lines::Lines::new(text).unwrap();
        let runs = super::run::runs(&lines, 0..lines.all.len(), super::split::Split::Words);
        let found = runs.flat_map(|run| boards(&run, |found| found.looks_like_a_board()));
        found.map(|found| (found.lines.start, found.layout)).collect::<Vec<_>>()
    };
    assert_eq!(found("1 1\n0 1\n1 1\n"), [(1, Layout::Plain)]);
    assert_eq!(found("1 1\n\n1 0\n\n0 1\n\n1 1\n"), [(0, Layout::Plain), (2, Layout::Plain)]);
    assert_eq!(found("Defect at:1 X\n1 1\n"), [(0, Layout::Lent)]);
    assert_eq!(found("Enter k 1\n1 1\nTime: 1 ms\n"), []);
    assert_eq!(found("0 2\n2 2\n4 1\n4 4\n").len(), 1);
}
