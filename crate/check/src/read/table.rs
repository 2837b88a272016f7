//! Boards that are printed a row to a line.

use std::ops::Range;

use super::{
    block::SAMPLE_COLUMNS,
    found::{Content, Found, Layout},
    run::Run,
};
use crate::{
    label::is_header,
    limits::{MAX_CHECK_BOARDS, MAX_CHECK_K},
    unreadable::Unreadable,
};

type Test = fn(&Found) -> bool;

/// The most values beside a row that are not part of it, apart from walls: `// Row 0 : * 2 0 3 3 *`.
const MAX_MARGINS: usize = 6;

/// The boards in a run. Where its shape allows several readings, `breaks_tie` picks among them.
pub fn boards<'a>(run: &Run<'_, 'a>, breaks_tie: Test) -> Vec<Found<'a>> {
    if run.lines.len().min(run.width) >= 2 << MAX_CHECK_K {
        return vec![Found::broken(run.lines.clone(), Unreadable::BoardTooLarge)];
    }
    let paragraphs = || run.all.paragraphs(run.lines.clone()).take(MAX_CHECK_BOARDS + 1);
    let sides = (1..=run.width.ilog2().min(MAX_CHECK_K)).rev().map(|k| 1 << k);
    let sides = sides.filter(|&side| side <= run.lines.len() + 2);
    for side in sides.take_while(|side| run.width <= 3 * side + MAX_MARGINS) {
        let read = |lines: Range<usize>| {
            whole_stack(run, lines.clone(), side)
                .unwrap_or_else(|| tied(run, lines, side, breaks_tie))
        };
        // Blank lines and rules stand between boards, or else between the rows of one.
        let is_ruled = paragraphs().any(|lines| lines.len() < side - 1);
        let joined = is_ruled.then(|| whole_stack(run, run.lines.clone(), side)).flatten();
        let mut found = joined.unwrap_or_else(|| paragraphs().flat_map(read).collect());
        if found.is_empty() && paragraphs().nth(1).is_some() {
            found = read(run.lines.clone());
        }
        if !found.is_empty() {
            return found;
        }
    }
    Vec::new()
}

/// The rule: lines that divide into squares are boards, whatever their labels. Each may have column
/// numbers above it, and a prompt or a remark may hold the one row that is lacking.
fn whole_stack<'a>(run: &Run<'_, 'a>, lines: Range<usize>, side: usize) -> Option<Vec<Found<'a>>> {
    // Four values may as well be input.
    if side == 2 {
        return None;
    }
    let cut = |lines: Range<usize>, header: usize| {
        let starts = lines.clone().step_by(side + header).take(MAX_CHECK_BOARDS + 1);
        let is_headed = |at| is_header(run.split.values(run.all.text(at)));
        let board = |at: usize| {
            square(run, at + header..at + header + side)
                .filter(|found| found.block().is_some_and(|block| !block.could_be_text()))
        };
        let fits = lines.len().is_multiple_of(side + header)
            && (header == 0 || starts.clone().all(is_headed));
        fits.then(|| starts.map(board).collect::<Option<Vec<_>>>())?
    };
    let (start, end) = (lines.start, lines.end);
    (cut(lines.clone(), 1).or_else(|| cut(lines.clone(), 0)))
        .or_else(|| cut(start.checked_sub(1).filter(|_| start == run.lines.start)?..end, 0))
        .or_else(|| (end == run.lines.end).then(|| cut(start..end + 1, 0))?)
}

/// The boards in lines that have rows to spare, or that may be no boards at all.
fn tied<'a>(run: &Run<'_, 'a>, lines: Range<usize>, side: usize, test: Test) -> Vec<Found<'a>> {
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
}
