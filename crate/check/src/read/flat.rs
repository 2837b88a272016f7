//! Boards that are printed with no rows: all on one line, or a value to a line.

use std::ops::Range;

use super::{
    block::{Block, Row, SAMPLE_COLUMNS},
    found::{Content, Found, Layout},
    lines::Lines,
    prose::{row_after_prompt, row_before_remark},
    split::{Split, span},
};
use crate::limits::MAX_CHECK_K;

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
    let cuts = [row_after_prompt, row_before_remark].into_iter();
    let texts = cuts.filter_map(|cut| cut(line, split, side * side));
    let texts = texts.chain((count == side * side).then_some(line));
    // A row in letters can look tiled when it is folded too, but few rows have a defect.
    let is_row =
        || [at.wrapping_sub(1), at + 1].iter().any(|&next| lines.width(next, split) == count);
    let mut boards = texts.map(|text| folded(at..at + 1, text, split, side));
    boards.find(|found| is_board(found, is_row))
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
fn is_board(found: &Found, needs_defect: impl Fn() -> bool) -> bool {
    let Some(block) = found.block().filter(|_| found.looks_like_a_board()) else { return false };
    let mut labels: Vec<_> = block.labels(block.width).take(SAMPLE_COLUMNS).flatten().collect();
    labels.sort_unstable();
    let lone = labels.chunk_by(|a, b| a == b).filter(|alike| alike.len() == 1);
    labels.first() != labels.last() && (lone.count() == 1 || !needs_defect())
}

/// The stretches of lines that have one value each, even if that is a word. A prompt may lend one.
pub fn columns(lines: &Lines) -> impl Iterator<Item = Range<usize>> {
    lines.free_stretches(|line| Split::Words.values(line).nth(1).is_none()).map(|own| {
        let lent = row_after_prompt(lines.text(own.start.wrapping_sub(1)), Split::Words, 1);
        own.start - usize::from(lent.is_some() && own.len() % 4 == 3)..own.end
    })
}

/// The lines from `start` on as one board of a value to a line.
pub fn column<'a>(lines: &Lines<'a>, start: usize, side: usize) -> Found<'a> {
    let (own, line) = (start..start + side * side, lines.text(start));
    let prompt = row_after_prompt(line, Split::Words, 1).map_or(0, |value| span(line, value).start);
    folded(own.clone(), &lines.text_of(own)[prompt..], Split::Words, side)
}

/// The boards of one size in a stretch of lines that have one value each.
pub fn in_column<'a>(lines: &Lines<'a>, stretch: Range<usize>) -> Vec<Found<'a>> {
    let sides = (1..=side_within(stretch.len()).map_or(0, usize::ilog2)).rev().map(|k| 1 << k);
    let boards = sides.filter(|&side| side > 2 || stretch.len() == 4).find_map(|side| {
        let (count, spare) = (stretch.len() / (side * side), stretch.len() % (side * side));
        let board = |start| column(lines, stretch.start + start, side);
        let ls = |&skip: &usize| Some(board(skip).block().filter(|_| spare > 0)?.ls(side));
        let skip = (0..=spare).take_while(|_| spare <= MAX_SPARE).max_by_key(ls)?;
        let all = (0..count).map(|nth| board(skip + nth * side * side));
        is_board(&board(skip), || false).then(|| all.collect())
    });
    boards.unwrap_or_default()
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
