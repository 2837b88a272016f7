//! Boards printed a row to a line.

use std::ops::Range;

use super::{
    clues::{self, SAMPLE},
    group::{Attempt, Found, Layout},
    halves,
    sheet::{Kind, Sheet},
    split::{Split, offset},
};
use crate::check::{MAX_CHECK_BOARDS, MAX_CHECK_K};

/// The most values beside a row that are not part of it, as in `// Row 0 * 2 0 3 3 *`.
const MAX_MARGINS: usize = 5;
const MAX_WIDTH: usize = (1 << MAX_CHECK_K) + MAX_MARGINS;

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

fn largest_side(width: usize) -> usize {
    1 << width.ilog2()
}

/// The rows from `start` on that have as many values as each other, and how many that is.
fn run(sheet: &Sheet, start: usize, split: Split) -> Option<(Range<usize>, usize)> {
    let is_row = |index| sheet.is_row(index, split) && !is_caption(sheet, index, split);
    if !is_row(start) || is_column_header(sheet, start, split) {
        return None;
    }
    let first = sheet.width(start, split);
    let has_blank = |index, other| blank_square(sheet, index, other, split).is_some();
    let width = first + usize::from(has_blank(start, start + 1) && is_row(start + 1));
    if !(2..=MAX_WIDTH).contains(&width) {
        return None;
    }
    let continues = |&index: &usize| {
        let between_boards = (index - start).is_multiple_of(largest_side(width));
        is_row(index)
            && (split.takes_any_label() || is_dressed_alike(sheet, index))
            && !((between_boards || width == 2) && is_column_header(sheet, index, split))
            && match sheet.width(index, split) {
                values if values + 1 == width => {
                    has_blank(index, index - 1) || has_blank(index, index + 1)
                }
                values => values == width,
            }
    };
    let rows = 1 + (start + 1..sheet.len()).take_while(continues).count();
    Some((start..start + rows, width))
}

/// Whether a line can go on with the board above it. `Row 1:` can follow `Row 0:`, and any other
/// prompt starts a new board. So does `| 1 | 0 |` below the plain `1 2`.
fn is_dressed_alike(sheet: &Sheet, index: usize) -> bool {
    let words = |index| sheet.prompt(index).chars().filter(|&c| clues::is_letter(c));
    let is_lettered = |index| words(index).count() == 1;
    let is_boxed = |index| sheet.body(index).trim_start().starts_with(['|', '│', '║', '[']);
    let changes_dress = |plain, boxed| sheet.kind(plain) == Kind::Numbers && is_boxed(boxed);
    !changes_dress(index - 1, index)
        && !changes_dress(index, index - 1)
        && (sheet.prompt(index).is_empty()
            || words(index).eq(words(index - 1))
            || (is_lettered(index) && is_lettered(index - 1)))
}

/// `0 1 2 3`, with or without something in the corner. No first row counts up like that, except
/// on a 2 × 2 board, where only the row numbers below can show that `0 1` is a header.
pub(super) fn is_column_header(sheet: &Sheet, index: usize, split: Split) -> bool {
    let mut values = sheet.sample(index, split);
    values.retain(|value| value.contains(char::is_alphanumeric));
    let above_row_numbers = || {
        let rows = [1, 2].map(|down| sheet.sample(index + down, split));
        let firsts: Vec<_> = rows.iter().filter_map(|row| row.first().copied()).collect();
        rows.iter().any(|row| row.len() == 3) && clues::counts_up(&firsts)
    };
    match values.len() {
        0 | 1 => false,
        2 => clues::counts_up(&values) && above_row_numbers(),
        3 => clues::counts_up(&values[1..]) && !clues::is_numeric(values[0]) && above_row_numbers(),
        4 => clues::counts_up(&values),
        _ => clues::counts_up(&values) || clues::counts_up(&values[1..]),
    }
}

/// `Step 1` has the form of the row `null 1`. It is a caption if a 2 × 2 board next to it is whole
/// without it, and marks its defect in another way.
fn is_caption(sheet: &Sheet, index: usize, split: Split) -> bool {
    let mut values = split.values(sheet.text(index, split));
    let (Some(a), Some(b), None) = (values.next(), values.next(), values.next()) else {
        return false;
    };
    let is_word = |value: &&str| value.chars().filter(|&c| clues::is_letter(c)).count() > 1;
    let Some(word) = [a, b].into_iter().find(is_word).filter(|_| a != b) else { return false };
    let board =
        |first: usize| [first, first.wrapping_add(1)].map(|row| sheet.sample(row, split)).concat();
    let is_whole = |first| clues::odd_one_out(&board(first)).is_some();
    let is_whole_without = |first| is_whole(first) && !board(first).contains(&word);
    is_whole_without(index + 1)
        || is_whole_without(index.wrapping_sub(2))
        || !(sheet.labels_near(index, split).iter().any(|label| [a, b].contains(label)))
}

/// The column of a defect that is printed as a blank, as in `2   3 3` and `2,,3,3`. The row must be
/// one value short of the row `other`, and have more room than it in that place.
fn blank_square(sheet: &Sheet, index: usize, other: usize, split: Split) -> Option<usize> {
    let width = sheet.width(index, split);
    if width > MAX_WIDTH
        || sheet.width(other, split) != width + 1
        || matches!(split, Split::Columns(_))
    {
        return None;
    }
    let spaces = |index| {
        let line = sheet.text(index, split);
        let mut end = 0;
        let mut spaces = Vec::new();
        for value in split.values(line).chain([&line[line.len()..]]) {
            spaces.push(line[end..offset(line, value)].chars().count());
            end = offset(line, value) + value.len();
        }
        spaces
    };
    let (own, mut usual) = (spaces(index), spaces(other));
    usual.remove(width);
    let extra = |&col: &usize| own[col].saturating_sub(usual[col]);
    (0..=width).max_by_key(extra).filter(|col| extra(col) > 0)
}

/// A run is cut at its blank lines and rules, so that a short board never borrows rows from the
/// next. It stays whole if those lie inside boards: between all the rows, or between the quadrants.
fn parts(sheet: &Sheet, run: Range<usize>, side: usize) -> impl Iterator<Item = Range<usize>> {
    let has_break = |row: usize| sheet.after_break(run.start + row);
    let (between, within) =
        ((side..run.len()).step_by(side), (1..run.len()).filter(|row| row % side > 0));
    // A line of input may stand right above a board whose rows are spaced out.
    let is_spaced =
        (1 + usize::from(run.len() > 4 || !sheet.prompt(run.start).is_empty() && run.len() > 2)
            ..run.len())
            .all(has_break);
    let is_regular = || {
        between.clone().all(has_break)
            || (1..side).any(has_break)
                && within.clone().all(|row| has_break(row) == has_break(row % side))
    };
    let stays_whole = is_spaced || (run.len().is_multiple_of(side) && is_regular());
    let mut start = run.start;
    let ends = (run.start + 1..=run.end)
        .filter(move |&end| end == run.end || (!stays_whole && sheet.after_break(end)));
    ends.map(move |end| std::mem::replace(&mut start, end)..end)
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
