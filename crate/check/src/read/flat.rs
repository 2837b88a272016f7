//! Boards whose rows do not show: all on one line, or a value to a line.

use super::{
    clues::{self, MAX_GLUED, SAMPLE},
    group::{Attempt, Found, Layout},
    halves,
    sheet::{Kind, Sheet, is_nested},
    split::{Split, is_one_glyph, offset},
};
use crate::{MAX_CHECK_BOARDS, Unreadable};

/// The side of the largest board that has at most so many squares.
fn side_within(squares: usize) -> Option<usize> {
    squares.checked_ilog(4).filter(|&k| k > 0).map(|k| 1 << k)
}

/// How many values, among the first of a board, equal the one below them.
fn stacked<'a>(values: impl Iterator<Item = &'a str> + Clone, side: usize) -> (usize, usize) {
    let squares = (side * side).min(SAMPLE * SAMPLE);
    let below = values.clone().take(side * side).skip(side);
    (values.zip(below).take(squares).filter(|(a, b)| a == b).count(), squares)
}

/// Every piece has one square above another, so a third of all squares are. A long row that is cut
/// into lengths has next to none. A fifth allows for a wrong board.
fn folds<'a>(values: impl Iterator<Item = &'a str> + Clone, side: usize) -> bool {
    let (stacked, squares) = stacked(values, side);
    5 * stacked >= squares
}

/// Four values with no rows to show are a board only if they end a piece and a defect: `1 1 1 0`,
/// but not the input `1 1 1 2`.
fn is_small_board<'a>(values: impl Iterator<Item = &'a str>) -> bool {
    clues::odd_one_out(&values.take(4).collect::<Vec<_>>())
        .is_some_and(|defect| !clues::names_a_piece(defect))
}

pub(super) fn one_line(sheet: &Sheet, index: usize) -> Attempt {
    let splits = [Split::Words, Split::Packed, Split::Symbols];
    let board = match is_nested(sheet.body(index)) {
        true => nested(sheet, index),
        false => None,
    };
    let board =
        board.or_else(|| splits.into_iter().find_map(|split| unbroken(sheet, index, split)));
    Attempt { boards: board.into_iter().collect(), end: index + 1 }
}

/// `[[1, 1], [1, 0]]`. The brackets show the rows, so there is no doubt that it is meant as a board.
fn nested(sheet: &Sheet, index: usize) -> Option<Found> {
    let rows = sheet.body(index).split([']', '}', ')']);
    let mut widths = rows.map(|row| Split::Words.values(row).count()).filter(|&width| width > 0);
    let side = widths.next()?;
    let (rows, ragged) = widths.fold((1, None), |(rows, ragged), width| {
        (rows + 1, ragged.or((width != side).then_some(width)))
    });
    let (lines, line) = (index..index + 1, sheet.number(index));
    if ragged.is_none() && rows == side && side.is_power_of_two() {
        return Some(Found::new(lines, Layout::OneLine { split: Split::Words, skip: 0 }, side));
    }
    // Two rows of two are a board, but `(2, 6) (3, 1) (4, 4)` may be anything.
    (side > 2 || sheet.body(index).contains("[[")).then(|| {
        let (rows, width) = (rows as u32, side as u32);
        Found::broken(
            lines,
            match ragged {
                Some(_) => Unreadable::PartOfBoard { line },
                None => Unreadable::BadShape { line, rows, width },
            },
        )
    })
}

/// `2 0 3 3 2 2 1 3 4 1 1 5 4 4 5 5`, perhaps beside some text, or `['c*bb', 'ccdb', 'cddd', 'ccdd']`.
fn unbroken(sheet: &Sheet, index: usize, split: Split) -> Option<Found> {
    let line = sheet.text(index, split);
    let count = sheet.width(index, split);
    let side = side_within(count)?;
    let spare = Some(count - side * side).filter(|&spare| spare <= MAX_GLUED)?;
    let values = split.values(line);
    let suits = match split {
        Split::Symbols => values.clone().all(is_one_glyph),
        Split::Packed => {
            let mut words = Split::Words.values(line);
            words.clone().all(|row| split.values(row).count() == side)
                || words.any(|word| word.len() >= side * side)
        }
        _ => true,
    };
    if !suits || is_long_row(sheet, index, split, side * side) {
        return None;
    }
    let is_text = |text: &str| {
        let is_comment_mark = ["#", "//", "///", "--", "%", ">"].contains(&text.trim());
        spare == 0 || is_comment_mark || (side > 2 && clues::is_prose(text, &[], split))
    };
    let start_of =
        |place| values.clone().nth(place).map_or(line.len(), |value| offset(line, value));
    let text_first = is_text(&line[..start_of(spare)]).then_some(spare);
    let text_last = || (side > 2 && is_text(&line[start_of(side * side)..])).then_some(0);
    let is_board = |&skip: &usize| match side {
        2 => {
            sheet.prompt(index).is_empty()
                && line.trim().parse::<u32>().is_err()
                && is_small_board(values.clone().skip(skip))
        }
        _ => folds(values.clone().skip(skip), side) && is_doubled(values.clone().skip(skip), side),
    };
    let skip = text_first.filter(is_board).or_else(|| text_last().filter(is_board))?;
    let board = Found::new(index..index + 1, Layout::OneLine { split, skip }, side);
    Some(Found { doubtful: side == 2, ..board })
}

/// Every piece also has two squares side by side.
fn is_doubled<'a>(values: impl Iterator<Item = &'a str>, side: usize) -> bool {
    let values: Vec<_> = values.take((side * side).min(SAMPLE * SAMPLE)).collect();
    4 * clues::doubled(&values).count() >= values.len()
}

/// Whether a line is one row among others: it shares about as many labels with its neighbour as rows
/// do. A second board on the next line shares nearly all of them, or has a defect of its own.
fn is_long_row(sheet: &Sheet, index: usize, split: Split, width: usize) -> bool {
    let is_alike = |other: &usize| sheet.width(*other, split) == width;
    if width > 1 << crate::MAX_CHECK_K {
        return false;
    }
    let above = (0..index).rev().take(SAMPLE).take_while(is_alike).count();
    let rows = above + 1 + (index + 1..sheet.len()).take(SAMPLE).take_while(is_alike).count();
    let values: Vec<_> = split.values(sheet.text(index, split)).collect();
    let is_lone = |value: &&str| {
        !clues::names_a_piece(value) && values.iter().filter(|&other| other == value).count() == 1
    };
    (rows > 2 || (rows > 1 && values.len() > width))
        && !(values.len() == width
            && values.iter().any(is_lone)
            && folds(values.iter().copied(), side_within(width).unwrap_or(1)))
}

/// The value of a line that has just one.
pub(super) fn only_value<'a>(sheet: &Sheet<'a>, index: usize) -> Option<&'a str> {
    let mut values = Split::Words.values(sheet.body(index));
    values.next().filter(|_| values.next().is_none() && sheet.kind(index) != Kind::Heading)
}

/// The most lines at the ends of a column that are not part of it: the input, and a closing count.
const MAX_SPARE_LINES: usize = 7;

/// A value to a line.
pub(super) fn column(sheet: &Sheet, start: usize) -> Attempt {
    let goes_on = |&index: &usize| {
        only_value(sheet, index).is_some_and(|value| value.len() < SAMPLE)
            && (index == start || sheet.prompt(index).is_empty())
    };
    let values_from =
        |from: usize| (from..sheet.len()).map(|index| only_value(sheet, index).unwrap_or(""));
    // A blank line ends a board only if the values above it make one. It may just end a row.
    let until_break = (start..sheet.len())
        .take_while(|index| goes_on(index) && (*index == start || !sheet.after_break(*index)))
        .count();
    let is_board =
        |side: usize| side > 2 && side * side == until_break && folds(values_from(start), side);
    let count = match side_within(until_break).is_some_and(is_board) {
        true => until_break,
        false => (start..sheet.len()).take_while(goes_on).count(),
    };
    let end = start + count;
    let values = |from: usize| values_from(from).take(end - from);
    let mut boards = Vec::new();
    if count == 4
        && sheet.prompt(start).is_empty()
        && is_small_board(values(start))
        && values(start).all(|value| {
            value.len() < 3 && !value.ends_with(char::is_alphabetic) || is_one_glyph(value)
        })
    {
        boards.push(Found { doubtful: true, ..Found::new(start..end, Layout::Column, 2) });
    }
    // Packed rows, such as `aabb`, are single words too. They are seldom doubled, but those of
    // many 2 × 2 boards can be, and those have a mark for the defect in every other word.
    let is_packed_row =
        |value: &&str| !is_one_glyph(value) && value.contains(['*', '#', 'X', '0', '7']);
    let is_packed = || {
        let sample: Vec<_> = values(start).take(SAMPLE).collect();
        sample.iter().all(|value| value.len() == 2)
            && 5 * sample.iter().copied().filter(is_packed_row).count() > 2 * sample.len()
    };
    // One word over and over is a log: `placing`, `placing`, …
    let is_log = || {
        let word = values(start + 1)
            .next()
            .filter(|word| word.len() > 4 && word.contains(clues::is_letter));
        values(start + 1).take(14).all(|value| Some(value) == word)
    };
    if count < 16
        || is_log()
        || !is_doubled(values(start), side_within(count).unwrap_or(1))
        || is_packed()
    {
        return Attempt { boards, end };
    }
    // There may be several boards of one size, with or without a blank line between them.
    let sides = std::iter::successors(side_within(count), |side| (*side > 4).then_some(side / 2));
    let fits = sides.filter_map(|side| {
        let spare = Some(count % (side * side)).filter(|&spare| spare <= MAX_SPARE_LINES)?;
        let score = |&first: &usize| {
            let ends = [first, first + count - spare - side];
            let rows = ends.map(|from| values(from).take(side).collect::<Vec<_>>());
            let whole_pairs =
                rows.iter().flat_map(|row| row.chunks(2)).filter(|pair| pair[0] == pair[1]);
            (stacked(values(first), side).0, whole_pairs.count())
        };
        let first = (start..=start + spare).max_by_key(score)?;
        folds(values(first), side).then_some((first..first + count - spare, side))
    });
    match fits.into_iter().next() {
        Some((lines, side)) => {
            let board = |first: usize| Found::new(first..first + side * side, Layout::Column, side);
            let found = lines.step_by(side * side).map(board).take(MAX_CHECK_BOARDS + 1);
            boards = halves::unless_halves(sheet, found.collect());
        }
        None => {
            let cause =
                Unreadable::BadShape { line: sheet.number(start), rows: count as u32, width: 1 };
            boards.push(Found::broken(start..end, cause));
        }
    }
    Attempt { boards, end }
}
