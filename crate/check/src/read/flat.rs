//! Boards that are printed with no rows: all on one line, or a value to a line.

use std::ops::Range;

use super::{
    block::{Block, Row, SAMPLE_COLUMNS},
    found::{Content, Found, Layout},
    lines::Lines,
    prose::{ends_prompt, is_label, row_after_prompt, row_before_remark},
    split::{Split, span},
};
use crate::{
    label::is_header,
    limits::{MAX_CHECK_BOARDS, MAX_CHECK_K},
};

/// The most lines of input and counts that may adjoin a column of labels.
const MAX_SPARE: usize = 8;

/// The side of the largest board that so many values fill.
fn side_within(values: usize) -> Option<usize> {
    (values >= 4).then(|| 1 << (values.ilog2() / 2).min(MAX_CHECK_K))
}

/// The board on a line, which a prompt or a remark may share.
pub fn on_line<'a>(lines: &Lines<'a>, at: usize, split: Split) -> Option<Found<'a>> {
    let line = Some(lines.text(at)).filter(|line| line.len() >= "1 1 1 0".len())?;
    // Any text has characters alike here and there, so only one long word is cut into them.
    let is_word = split == Split::Words || line.split_whitespace().nth(3).is_none();
    let count = is_word.then(|| split.values(line).count())?;
    let side = side_within(count).filter(|&side| side > 2 || split == Split::Words)?;
    let area = side * side;
    // The last values of a longer row are no board, so the prompt must end where they begin.
    let follows_prompt = |text: &&str| {
        line[..span(line, text).start]
            .trim_end()
            .ends_with(|c: char| ends_prompt(c) || c.is_alphabetic())
    };
    let texts = [
        row_after_prompt(line, split, area, "").filter(follows_prompt),
        row_before_remark(line, split, area),
    ];
    let texts = texts.into_iter().flatten().chain(
        (count == area && (split != Split::Words || !lines.all[at].is_text)).then_some(line),
    );
    // A row in letters can look tiled when it is folded too, but few rows have a defect.
    let is_row = || {
        [at.wrapping_sub(1), at + 1].into_iter().any(|next| {
            let width = split.values(lines.text(next)).count();
            if lines.is_free(next) { width == area && count == area } else { width >= area }
        })
    };
    // So many separate labels can be nothing else, unless they belong to a larger board.
    let is_plain = |text| {
        let mut values = split.values(text).take(SAMPLE_COLUMNS);
        split == Split::Words
            && side > 2
            && !is_row()
            && !is_header(values.clone())
            && values.all(is_label)
    };
    let mut boards = texts.map(|text| (text, folded(at..at + 1, text, split, side)));
    let board = boards
        .find(|(text, found)| has_two_labels(found) && (is_plain(text) || is_board(found, is_row)));
    board.map(|(_, found)| found)
}

/// A text of `side` × `side` values, cut into rows.
fn folded(lines: Range<usize>, text: &str, split: Split, side: usize) -> Found<'_> {
    let mut values = split.values(text);
    let mut row =
        || Some(&text[span(text, values.next()?).start..span(text, values.nth(side - 2)?).end]);
    let rows = (0..side).map(|_| Row::whole(row().unwrap_or(""))).collect();
    let layout = if lines.len() == 1 { Layout::OneLine } else { Layout::Column };
    Found::new(lines, Content::Grid(Block::plain(rows, split, side)), layout)
}

/// A rule, or a log that repeats one line, has only one label.
fn has_two_labels(found: &Found) -> bool {
    let blocks = found.block().into_iter();
    let mut labels = blocks.flat_map(|block| block.labels(block.width)).flatten();
    labels.next().is_some_and(|first| labels.any(|label| label != first))
}

/// Breaks a tie by the labels.
fn is_board(found: &Found, needs_defect: impl Fn() -> bool) -> bool {
    let Some(block) = found.block().filter(|_| found.looks_like_a_board()) else { return false };
    let mut labels: Vec<_> = block.labels(block.width).take(SAMPLE_COLUMNS).flatten().collect();
    labels.sort_unstable();
    let lone = labels.chunk_by(|a, b| a == b).filter(|alike| alike.len() == 1);
    lone.count() == 1 || !needs_defect()
}

/// The stretches of lines that have one value each, even if that is a word. A prompt may lend one.
pub fn columns(lines: &Lines) -> impl Iterator<Item = Range<usize>> {
    let is_value = |line: &str| {
        let is_prompt = line.chars().count() > 1 && line.ends_with(ends_prompt);
        Split::Words.values(line).nth(1).is_none() && !is_prompt
    };
    lines.free_stretches(is_value).map(|own| {
        let lent = row_after_prompt(lines.text(own.start.wrapping_sub(1)), Split::Words, 1, "");
        own.start - usize::from(lent.is_some() && own.len() % 4 == 3)..own.end
    })
}

/// The lines from `start` on as one board of a value to a line.
pub fn column<'a>(lines: &Lines<'a>, start: usize, side: usize) -> Found<'a> {
    let (own, line) = (start..start + side * side, lines.text(start));
    let prompt =
        row_after_prompt(line, Split::Words, 1, "").map_or(0, |value| span(line, value).start);
    folded(own.clone(), &lines.text_of(own)[prompt..], Split::Words, side)
}

/// The boards in a stretch of lines that have one value each. Blank lines end boards, or else rows.
pub fn in_column<'a>(lines: &Lines<'a>, stretch: Range<usize>) -> Vec<Found<'a>> {
    let parts: Vec<_> = lines.paragraphs(stretch.clone()).take(MAX_CHECK_BOARDS + 1).collect();
    let are_rows = parts.iter().all(|part| part.len() < 16) || parts.len() == parts[0].len();
    let parts = if are_rows { vec![stretch] } else { parts };
    parts.into_iter().flat_map(|part| of_one_size(lines, part)).collect()
}

/// Sixty-four values are one board or four, and lines of one length may be rows without separators.
/// The labels break those ties. If they cannot, the largest board that fits is taken.
fn of_one_size<'a>(lines: &Lines<'a>, own: Range<usize>) -> Vec<Found<'a>> {
    let sides = (1..=side_within(own.len()).map_or(0, usize::ilog2)).rev().map(|k| 1 << k);
    let readings = sides.filter(|&side| side > 2 || own.len() == 4).filter_map(|side| {
        let (count, spare) = (own.len() / (side * side), own.len() % (side * side));
        let board = |start| column(lines, own.start + start, side);
        let ls = |&skip: &usize| Some(board(skip).block().filter(|_| spare > 0)?.ls(side));
        let skip = (0..=spare).take_while(|_| spare <= MAX_SPARE).max_by_key(ls)?;
        let all = move || {
            (0..count)
                .map(|nth| column(lines, own.start + skip + nth * side * side, side))
                .collect()
        };
        Some((board(skip), all, side > 2 && spare < 5))
    });
    let sample = || (own.start + 1..own.end).take(SAMPLE_COLUMNS).map(|at| lines.text(at).trim());
    let length = |line| Split::Symbols.values(line).count();
    let could_be_rows = || sample().map(length).is_sorted_by(|a, b| a == b && *a > 1);
    let is_plain = || sample().all(is_label) && !could_be_rows();
    let mut readings = readings.filter(|(first, ..)| has_two_labels(first));
    let tiled = readings.clone().find(|(first, ..)| is_board(first, || false));
    let chosen = tiled.or_else(|| readings.find(|&(.., fits)| fits && is_plain()));
    chosen.map_or(Vec::new(), |(_, all, _)| all())
}

#[test]
fn a_board_needs_no_rows() {
    let board = "2 0 3 3 2 2 1 3 4 1 1 5 4 4 5 5";
    let text = format!("Enter k: {board}\n2\n1\n2\n{}\n5\n", board.replace(' ', "\n"));
    let lines = Lines::new(&text).unwrap();
    let found = on_line(&lines, 0, Split::Words).unwrap();
    assert_eq!(found.block().unwrap().rows[3].text, "4 4 5 5");
    let glued = format!("Enter k: {}", board.replace(' ', "\n"));
    assert_eq!(columns(&Lines::new(&glued).unwrap()).next(), Some(0..16));
    assert_eq!(in_column(&lines, 1..21)[0].lines, 4..20);
}
