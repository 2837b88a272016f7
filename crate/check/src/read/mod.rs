//! Reading the boards out of a program's output.
//!
//! A board is a square block of rows that are split in the same way. Its labels are asked about only
//! where the same lines can be read in two ways, as `1 1` can be a row or input. Each module uses
//! only those above it:
//!
//! 1. `clean`, `split`, `blanks`, `decoration`, `brackets`, `prose` and `lines` find the rows and the text.
//! 2. `block`, `found` and `run` group rows of one width.
//! 3. `cases`, `list`, `flat` and `table` find the whole boards, in each layout. `table` has the rule.
//! 4. `style`, `leftovers`, `fragments` and `snapshots` account for broken boards and unfinished ones.
//! 5. `numbering` tells what the boards say of each other's labels.

mod blanks;
mod block;
mod brackets;
mod cases;
mod clean;
mod decoration;
mod flat;
mod found;
mod fragments;
mod leftovers;
mod lines;
mod list;
mod numbering;
mod prose;
mod run;
mod snapshots;
mod split;
mod style;
mod table;

use std::{collections::BTreeSet, ops::Range};

pub use clean::clean;

use self::{
    found::{Content, Found},
    lines::Lines,
    run::runs,
    split::Split,
};
use crate::{
    grid::Grid,
    limits::{MAX_BOARDS_OF_A_RUN, MAX_CHECK_BOARDS},
    printed::{List, Printed},
    unreadable::Unreadable,
};

/// A board and the number of its snapshots, or why some lines are none.
type Entry = Result<(Printed, u32), Unreadable>;

/// Everything in a [`clean`] text that must be judged or reported, in the order it was printed.
pub fn boards(text: &str) -> Result<impl Iterator<Item = Entry>, Unreadable> {
    let lines = &Lines::new(text)?;
    let mut found = whole_boards(lines)?;
    let broken = leftovers::report(lines, &found);
    fragments::reject(lines, &mut found);
    add(lines, &mut found, broken)?;
    let headings = cases::headings(lines);
    let empty = cases::empty(lines, &headings, &found);
    add(lines, &mut found, empty)?;
    snapshots::fold(lines, &mut found, &headings);
    if found.is_empty() {
        return Err(if text.trim().is_empty() { Unreadable::Empty } else { Unreadable::NoBoard });
    }
    let counts_from_one = numbering::counts_from_one(&found);
    Ok(found.into_iter().map(move |found| entry(found, counts_from_one)))
}

fn whole_boards<'a>(lines: &Lines<'a>) -> Result<Vec<Found<'a>>, Unreadable> {
    let (mut found, all) = (Vec::new(), 0..lines.all.len());
    let in_run = |run| table::boards(&run, |found| found.looks_like_a_board());
    let tables = |split| runs(lines, all.clone(), split).flat_map(in_run);
    let splits = [Split::Words, Split::Packed, Split::Symbols];
    let on_line = |at| splits.into_iter().find_map(|split| flat::on_line(lines, at, split));
    add(lines, &mut found, list::of_elbows(lines).filter(|list| list.lines.len() > 2))?;
    add(lines, &mut found, tables(Split::Words))?;
    // Columns come early, as `1000` above `1001` could be rows of single digits.
    add(lines, &mut found, flat::columns(lines).flat_map(|column| flat::in_column(lines, column)))?;
    for &split in &Split::ALL[1..] {
        add(lines, &mut found, tables(split))?;
    }
    add(lines, &mut found, list::of_elbows(lines).chain(list::of_squares(lines)))?;
    add(lines, &mut found, all.clone().filter(|&at| lines.is_free(at)).filter_map(on_line))?;

    // Text never makes a second board: a doubtful one must be printed as a sure one is, if any is.
    let sure = BTreeSet::from_iter(found.iter().filter(|one| !one.is_doubtful()).map(Found::style));
    let is_text = |board: &mut Found| !sure.is_empty() && !sure.contains(&board.style());
    for text in found.extract_if(.., is_text) {
        lines.all[text.lines].iter().for_each(|line| line.is_taken.set(false));
    }
    if found.iter().all(|board| board.block().is_none()) {
        add(lines, &mut found, list::by_shape(lines))?;
    }
    Ok(found)
}

fn add<'a>(
    lines: &Lines,
    found: &mut Vec<Found<'a>>,
    new: impl IntoIterator<Item = Found<'a>>,
) -> Result<(), Unreadable> {
    let known = found.len();
    found.extend(new.into_iter().take(MAX_CHECK_BOARDS + 1));
    let taken = found[known..].iter().flat_map(|board| &lines.all[board.lines.clone()]);
    taken.for_each(|line| line.is_taken.set(true));
    found.sort_by_key(|board| board.lines.start);
    if found.len() > MAX_CHECK_BOARDS { Err(Unreadable::TooManyBoards) } else { Ok(()) }
}

fn entry(found: Found, counts_from_one: bool) -> Entry {
    let printed = match found.content {
        Content::Grid(block) => {
            let mut grid = Grid::new(block.width, block.labels(usize::MAX))?;
            grid.counts_from_one = counts_from_one;
            Printed::Grid(grid)
        }
        Content::List(list) => Printed::List(list),
        Content::Broken(cause) => return Err(cause),
    };
    Ok((printed, found.snapshots))
}

/// Whatever could be a board of this side, wherever it begins among the lines around it. These
/// overlap, so they are of use only to look for the one board that is known to be due.
pub fn candidates(text: &str, side: usize, accept: impl FnMut(Printed) -> bool) -> bool {
    let Ok(lines) = Lines::new(text) else { return false };
    let all = 0..lines.all.len();
    let runs = Split::ALL.into_iter().flat_map(|split| runs(&lines, all.clone(), split));
    let tables = runs.filter(|run| run.width >= side).flat_map(|run| {
        let starts = run.lines.start.saturating_sub(1)..(run.lines.end + 2).saturating_sub(side);
        starts.filter_map(move |start| table::square(&run, start..start + side))
    });
    let starts = |own: Range<usize>| own.start..(own.end + 1).saturating_sub(side * side);
    let columns =
        flat::columns(&lines).flat_map(starts).map(|start| flat::column(&lines, start, side));
    let on_lines = all.clone().filter_map(|at| flat::on_line(&lines, at, Split::Words));
    let grids = tables.chain(columns).chain(on_lines).take(MAX_BOARDS_OF_A_RUN);
    let grids =
        grids.filter(Found::looks_like_a_board).filter_map(|found| entry(found, false).ok());
    let piece = |at| Some(vec![(1, list::last_elbow(lines.text(at)).filter(|_| side == 2)?)]);
    let lists = all.clone().filter_map(piece).map(List::Elbows).map(Printed::List);
    grids.map(|(grid, _)| grid).chain(lists).any(accept)
}
