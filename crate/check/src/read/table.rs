//! Boards printed a row to a line.

use std::ops::Range;

use super::{
    clues::{self, SAMPLE},
    group::{Attempt, Found, Layout},
    halves,
    rows::{MAX_MARGINS, blank_square, largest_side, parts, run},
    sheet::{Kind, Sheet},
    split::Split,
};
use crate::MAX_CHECK_BOARDS;

#[derive(Clone, Copy)]
pub(super) struct Table {
    pub split: Split,
    /// The values on each line, margins included.
    width: usize,
    /// How many values on the left are a margin.
    left: usize,
    /// Whether the first row follows a prompt, and whether a remark follows the last.
    glued: [bool; 2],
}

/// The boards in the run of equally wide rows that begins at `start`.
pub(super) fn tables(sheet: &Sheet, free: usize, start: usize, split: Split) -> Attempt {
    let Some((run, width)) = run(sheet, start, split) else { return Attempt::default() };
    let table = Table { split, width, left: 0, glued: [false; 2] };
    let mut boards: Vec<Found> = Vec::new();
    for part in parts(sheet, run.clone(), largest_side(width)) {
        let prompt_above = part.start == run.start && run.start > free;
        boards.extend(table.boards(sheet, part.clone(), [prompt_above, part.end == run.end]));
        if boards.len() > MAX_CHECK_BOARDS {
            break;
        }
    }
    // A line of text and the first row may have passed for a run, so a short one is looked at again.
    Attempt { boards, end: if run.len() > 6 { run.end } else { start } }
}

impl Table {
    /// The boards in some rows. `open` says whether the lines above and below may be looked at.
    fn boards(self, sheet: &Sheet, rows: Range<usize>, open: [bool; 2]) -> Vec<Found> {
        // Four values may be a framed row of two: `* 1 0 *`.
        let is_framed = !rows.len().is_multiple_of(4)
            || (self.split.is_packed() && sheet.body(rows.start).starts_with("//"));
        let framed = (is_framed && (4..=2 + MAX_MARGINS).contains(&self.width)).then_some(2);
        let sides = framed.into_iter().chain([largest_side(self.width)]);
        let mut readings = sides.filter(|side| self.width - side <= MAX_MARGINS).flat_map(|side| {
            let fitted = self.ways_to_fit(sheet, rows.clone(), side, open);
            fitted.into_iter().filter_map(move |(table, lines)| {
                Some((table.with_margins(sheet, &lines, side)?, lines, side))
            })
        });
        let Some((table, lines, side)) = readings.next() else { return Vec::new() };
        let board = |start: usize| {
            let glued = [
                table.glued[0] && start == lines.start,
                table.glued[1] && start + side == lines.end,
            ];
            Found::new(start..start + side, Layout::Table(Self { glued, ..table }), side)
        };
        let boards = lines.clone().step_by(side).map(board).take(MAX_CHECK_BOARDS + 1);
        let is_sound = |board: &Found| {
            let Layout::Table(own) = board.layout else { return true };
            own.with_margins(sheet, &board.lines, side).is_some_and(|found| found.left == own.left)
                && (side > 2 || own.is_small_board(sheet, board))
        };
        let boards = boards.filter(is_sound).collect();
        halves::unless_halves(sheet, boards)
    }

    /// The ways to make whole boards of some rows, best first: as they are; with a row that shares
    /// its line with text; without a line or two at the ends, which are then left over.
    fn ways_to_fit(
        self,
        sheet: &Sheet,
        rows: Range<usize>,
        side: usize,
        open: [bool; 2],
    ) -> Vec<(Self, Range<usize>)> {
        if rows.len().is_multiple_of(side) {
            return vec![(self, rows)];
        }
        let twins = |above: usize| {
            clues::stacked(&sheet.sample(above, self.split), &sheet.sample(above + 1, self.split))
        };
        let fits = |index: usize, inner, text_first| {
            let row = self.glued_row(sheet, index, text_first);
            let inner: Vec<_> = self.split.values(sheet.text(inner, self.split)).collect();
            row.is_some_and(|mut row| {
                let edge = if text_first { 0 } else { row.len() - 1 };
                row[edge] =
                    clues::unglued(row[edge], [inner[edge.min(inner.len() - 1)]; 2], text_first);
                clues::stacked(&row, &inner) > 0
            })
        };
        let mut ways = Vec::new();
        for glued @ [above, below] in [[true, false], [false, true], [true, true]] {
            let lines = rows.start.saturating_sub(above.into())..rows.end + usize::from(below);
            if lines.len().is_multiple_of(side)
                && (!above || (open[0] && fits(lines.start, rows.start, true)))
                && (!below || (open[1] && fits(rows.end, rows.end - 1, false)))
            {
                ways.push((Self { glued, ..self }, lines));
            }
        }
        let spare = rows.len() % side;
        if spare <= 2 && rows.len() > side {
            let mut trimmed: Vec<_> = (0..=spare)
                .rev()
                .map(|above| rows.start + above..rows.end + above - spare)
                .collect();
            // The first and the last row of a board each share pieces with the row inside them.
            let is_prompted = |index| !sheet.prompt(index).is_empty();
            trimmed.sort_by_key(|lines| {
                (twins(lines.start) == 0 || twins(lines.end - 2) == 0, is_prompted(lines.start))
            });
            ways.extend(trimmed.into_iter().map(|lines| (self, lines)));
        }
        ways
    }

    /// Finds how many of the values beyond `side` are on the left. All of them must be margins: the
    /// same word or mark on every line, such as `//`, or the numbers of the rows.
    fn with_margins(self, sheet: &Sheet, lines: &Range<usize>, side: usize) -> Option<Self> {
        let spare = self.width - side;
        if spare == 0 {
            return Some(self);
        }
        let rows: Vec<_> = lines
            .clone()
            .take(side.min(SAMPLE))
            .map(|index| self.values(sheet, lines, index))
            .collect();
        let last = self.values(sheet, lines, lines.start + side - 1);
        let column = |col: usize| rows.iter().chain([&last]).map(move |row| row[col]);
        let is_frame = |col: usize, left: usize| {
            let mark = last[col];
            let squares = rows.iter().flat_map(|row| &row[left..left + side]);
            let is_label = squares.filter(|&&value| value == mark).count() > 1;
            let is_usual = mark.bytes().all(|c| b"/#%>!*-+:\\".contains(&c));
            // Two rows may start with one label by chance, so only the usual marks frame them.
            let is_plausible = match side {
                2 => !is_label && (is_usual || (mark.len() > 2 && mark.is_ascii())),
                _ => !is_label || is_usual,
            };
            column(col).all(|value| value == mark)
                && !clues::is_numeric(mark)
                && !matches!(mark, "." | "_")
                && is_plausible
        };
        let numbers_rows = |col: usize| {
            let places: Option<Vec<_>> = column(col).map(clues::ordinal).collect();
            let Some([first, second, .., last]) = places.as_deref() else { return false };
            let step = second - first;
            (side > 2 || column(col).all(|value| value.contains(|c: char| c.is_ascii_digit())))
                && step.abs() == 1
                && (0..=1).contains(first.min(last))
                && last - first == step * (side as i64 - 1)
        };

        let fits = |&left: &usize| {
            // A mark on the right alone is more likely a column too many than a frame.
            let is_framed = left > 0 || last[side].chars().count() > 1 || numbers_rows(side);
            let is_margin = |col| is_frame(col, left) || numbers_rows(col);
            is_framed && (0..left).chain(left + side..self.width).all(is_margin)
        };
        (0..=spare).rev().find(fits).map(|left| Self { left, ..self })
    }

    /// Four values make a board too easily, so they must be numbers or mostly alike.
    fn is_small_board(self, sheet: &Sheet, board: &Found) -> bool {
        let values = board.rows(sheet).collect::<Vec<_>>().concat();
        let numbers = values.iter().filter(|value| clues::is_numeric(value)).count();
        match clues::odd_one_out(&values) {
            // With numbers in the margin, `1 1 1` and `2 1 2` would be a board.
            Some(defect) => self.width == 2 || !clues::names_a_piece(defect),
            None => {
                self.width == 2
                    && !values.contains(&"")
                    && (numbers > 2 || clues::doubled(&values).count() == 3)
            }
        }
    }

    fn glued_row<'a>(
        self,
        sheet: &Sheet<'a>,
        index: usize,
        text_first: bool,
    ) -> Option<Vec<&'a str>> {
        // A heading's number is not a label: `Case 1` above `1 1`.
        let has_text =
            sheet.kind(index) != Kind::Heading && sheet.whole(index).contains(clues::is_letter);
        let line = if has_text { sheet.whole(index) } else { "" };
        // Text of any length leaves the columns out of line.
        let split = if let Split::Columns(_) = self.split { Split::Words } else { self.split };
        clues::beside_prose(line, split, self.width, text_first)
    }

    /// The `width` values of one line among a board's `lines`.
    fn values<'a>(self, sheet: &Sheet<'a>, lines: &Range<usize>, index: usize) -> Vec<&'a str> {
        let first = index == lines.start;
        if (first && self.glued[0]) || (index + 1 == lines.end && self.glued[1]) {
            return self
                .glued_row(sheet, index, first)
                .expect("BUG: the line was found to hold a row");
        }
        let mut values = Vec::with_capacity(self.width);
        values.extend(self.split.values(sheet.text(index, self.split)));
        if values.len() < self.width {
            let around = [index + 1, index.wrapping_sub(1)];
            let inside_first = if first { around } else { [around[1], around[0]] };
            let blank = inside_first
                .into_iter()
                .find_map(|other| blank_square(sheet, index, other, self.split));
            values.insert(blank.expect("BUG: the line was found to hold a blank"), "");
        }
        values
    }

    /// The labels on one line among a board's `lines`.
    pub fn row<'a>(self, sheet: &Sheet<'a>, lines: &Range<usize>, index: usize) -> Vec<&'a str> {
        let side = lines.len();
        let labels = |index| {
            let mut values = self.values(sheet, lines, index);
            values.truncate(self.left + side);
            values.drain(..self.left);
            values
        };
        let mut row = labels(index);
        if index == lines.start {
            row[0] = clues::unglued(row[0], [row[1], labels(index + 1)[0]], true);
        } else if index + 1 == lines.end {
            let neighbours = [row[side - 2], labels(index - 1)[side - 1]];
            row[side - 1] = clues::unglued(row[side - 1], neighbours, false);
        }
        row
    }
}
