//! Step 5: gathering lines into whole boards, from the top of the text down.

use std::ops::Range;

use super::{
    clues, flat,
    list::{self, ListKind},
    sheet::{Kind, Sheet},
    split::Split,
    table::{self, Table},
};
use crate::{MAX_CHECK_BOARDS, MAX_CHECK_K, Unreadable};

/// Some lines, and what they hold.
#[derive(Clone)]
pub(super) struct Found {
    pub lines: Range<usize>,
    pub layout: Layout,
    /// The board's width. It is 0 where the lines hold no board.
    pub side: usize,
    /// Whether it could as well be echoed input, as `1 1 1 0` could.
    pub doubtful: bool,
    /// How many earlier states of this board were printed before it.
    pub snapshots: u32,
}

#[derive(Clone, Copy)]
pub(super) enum Layout {
    /// A row to a line.
    Table(Table),
    /// All on one line, after `skip` values of a prompt.
    OneLine {
        split: Split,
        skip: usize,
    },
    /// A value to a line.
    Column,
    /// A piece to a line.
    List(ListKind),
    Broken(Unreadable),
}

impl Found {
    pub fn new(lines: Range<usize>, layout: Layout, side: usize) -> Self {
        if side > 1 << MAX_CHECK_K {
            return Self::broken(lines, Unreadable::BoardTooLarge);
        }
        Self { lines, layout, side, doubtful: false, snapshots: 0 }
    }

    pub fn broken(lines: Range<usize>, cause: Unreadable) -> Self {
        Self::new(lines, Layout::Broken(cause), 0)
    }

    /// How the lines split, if they hold a label for each square.
    pub fn split(&self) -> Option<Split> {
        match self.layout {
            Layout::Table(Table { split, .. }) | Layout::OneLine { split, .. } => Some(split),
            Layout::Column => Some(Split::Words),
            Layout::List(_) | Layout::Broken(_) => None,
        }
    }

    /// The labels, a row at a time, so that a large board is never held as text twice.
    pub fn rows<'a>(&self, sheet: &Sheet<'a>) -> impl Iterator<Item = Vec<&'a str>> {
        let side = if self.split().is_some() { self.side } else { 0 };
        let skip = if let Layout::OneLine { skip, .. } = self.layout { skip } else { 0 };
        let split = self.split().unwrap_or(Split::Words);
        let mut one_line = split.values(sheet.text(self.lines.start, split)).skip(skip);
        (0..side).map(move |row| match self.layout {
            Layout::Table(table) => table.row(sheet, &self.lines, self.lines.start + row),
            Layout::Column => {
                let first = self.lines.start + row * side;
                (first..first + side)
                    .map(|index| flat::only_value(sheet, index).unwrap_or(""))
                    .collect()
            }
            _ => {
                let mut values: Vec<_> = one_line.by_ref().take(side).collect();
                if row == 0 {
                    let below = one_line.clone().next().unwrap_or("");
                    values[0] = clues::unglued(values[0], [values[1], below], true);
                }
                values
            }
        })
    }
}

/// What came of reading on from a line in one way.
#[derive(Default)]
pub(super) struct Attempt {
    pub boards: Vec<Found>,
    /// The first line that was not looked at. Reading in this way does not start again before it,
    /// which keeps the time in line with the length of the text.
    pub end: usize,
}

impl Attempt {
    fn lines_taken(&self) -> usize {
        self.boards.iter().map(|board| board.lines.len()).sum()
    }
}

#[derive(Clone, Copy)]
enum Way {
    Column,
    Table(Split),
    /// A table whose walls are the line's first or second punctuation mark.
    Walled(usize),
    List(ListKind),
    OneLine,
}

/// Where two ways take as many lines, the earlier one wins.
const WAYS: [Way; 15] = [
    Way::Column,
    Way::Table(Split::Words),
    Way::Table(Split::Symbols),
    Way::Table(Split::Packed),
    Way::Table(Split::PackedSymbols),
    Way::Walled(0),
    Way::Walled(1),
    Way::Table(Split::Columns(2)),
    Way::Table(Split::Columns(3)),
    Way::Table(Split::Columns(4)),
    Way::Table(Split::Columns(5)),
    Way::Table(Split::Columns(6)),
    Way::List(ListKind::Elbows),
    Way::List(ListKind::Squares),
    Way::OneLine,
];

impl Way {
    /// `free` is the first line that no earlier board has taken.
    fn attempt(self, sheet: &Sheet, free: usize, start: usize) -> Attempt {
        match self {
            Self::Column => flat::column(sheet, start),
            Self::Table(split) => table::tables(sheet, free, start, split),
            Self::Walled(place) => Split::walled(sheet.body(start), place)
                .map(|split| table::tables(sheet, free, start, split))
                .unwrap_or_default(),
            Self::List(kind) => list::lists(sheet, free, start, kind),
            Self::OneLine => flat::one_line(sheet, start),
        }
    }
}

pub(super) fn boards(sheet: &Sheet) -> Result<Vec<Found>, Unreadable> {
    let mut boards: Vec<Found> = Vec::new();
    let mut looked_at = [0; WAYS.len()];
    let (mut free, mut start) = (0, 0);
    while start < sheet.len() {
        let mut best = Attempt::default();
        for (way, looked_at) in WAYS.iter().zip(&mut looked_at) {
            if start < *looked_at || matches!(sheet.kind(start), Kind::Heading | Kind::Sentence) {
                continue;
            }
            let attempt = way.attempt(sheet, free, start);
            *looked_at = attempt.end;
            if attempt.lines_taken() > best.lines_taken() {
                best = attempt;
            }
            // Two lines can make a board by chance. More do not.
            if best.lines_taken() > 2 {
                break;
            }
        }
        boards.append(&mut best.boards);
        if boards.len() > MAX_CHECK_BOARDS {
            return Err(Unreadable::TooManyBoards);
        }
        free = boards.last().map_or(0, |board| board.lines.end);
        start = free.max(start + 1);
    }
    // A doubtful board is believed only where no board is printed in another way.
    let layout = |board: &Found| (std::mem::discriminant(&board.layout), board.split());
    let certain = boards.iter().find(|board| !board.doubtful).map(layout);
    boards
        .retain(|board| !board.doubtful || certain.is_none_or(|certain| certain == layout(board)));
    Ok(boards)
}
