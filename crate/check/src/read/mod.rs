//! Reading the boards out of a program's output.
//!
//! | step        | module                    | from                  | to                               |
//! | ----------- | ------------------------- | --------------------- | -------------------------------- |
//! | 1. decode   | [`tromino_core::text`]           | bytes                 | text                             |
//! | 2. strip    | [`strip`]                 | `\e[31m2`, `Row 0: 2` | `2`                              |
//! | 3. split    | [`split`]                 | `[2, 0, 3, 3]`        | four values                      |
//! | 4. classify | [`sheet`], [`clues`]      | a line                | a rule, a heading, a row or text |
//! | 5. group    | [`group`]                 | rows                  | whole boards                     |
//! | 6. account  | [`leftovers`], [`cases`]  | every other line      | nothing, or a complaint          |
//!
//! Step 5 takes only what makes a whole board. Step 6 is what makes that safe: a line that no board
//! took must be shown to be harmless, or it is reported. [`looks`] and [`loose`] hold its rules.

mod cases;
mod clues;
mod flat;
mod group;
mod halves;
mod leftovers;
mod list;
mod looks;
mod loose;
mod rows;
mod sheet;
mod snapshots;
mod split;
mod strip;
mod table;

pub(super) use strip::without_escapes;

use self::{
    group::{Found, Layout},
    sheet::Sheet,
};
use super::{Unreadable, judge::Grid};

/// A board as it was printed.
pub(super) enum Printed {
    /// A label for each square.
    Grid(Grid),
    List(List),
}

/// A piece to a line, each with the number of its line.
pub(super) enum List {
    /// The `pieces` format: the elbow's row and column, and the gap.
    Elbows(Vec<(u32, [i32; 3])>),
    /// The row and column of each of three squares.
    Squares(Vec<(u32, [i32; 6])>),
}

/// Everything in a text that must be judged or reported, in the order it was printed.
pub(super) struct Boards<'a> {
    sheet: Sheet<'a>,
    found: std::vec::IntoIter<Found>,
}

pub(super) fn boards(text: &str) -> Result<Boards<'_>, Unreadable> {
    let sheet = Sheet::new(text)?;
    let boards = group::boards(&sheet)?;
    let found = leftovers::with_complaints(&sheet, &boards);
    let mut found = cases::with_missing_boards(&sheet, found)?;
    snapshots::drop_snapshots(&sheet, &mut found);
    Ok(Boards { sheet, found: found.into_iter() })
}

impl Iterator for Boards<'_> {
    /// A board, and how many snapshots led up to it.
    type Item = Result<(Printed, u32), Unreadable>;

    fn next(&mut self) -> Option<Self::Item> {
        let found = self.found.next()?;
        let printed = match found.layout {
            Layout::Broken(cause) => Err(cause),
            Layout::List(kind) => {
                Ok(Printed::List(list::read(&self.sheet, found.lines.clone(), kind)))
            }
            _ => Grid::new(found.side, found.rows(&self.sheet)).map(Printed::Grid),
        };
        if self.found.as_slice().is_empty() {
            // The last board may be a huge one, and the judge needs the room.
            self.sheet = Sheet::default();
        }
        Some(printed.map(|printed| (printed, found.snapshots)))
    }
}
