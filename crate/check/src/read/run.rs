//! Runs: neighbouring lines that have as many values as each other.

use std::ops::Range;

use super::{
    blanks::blank_column,
    block::{Block, Row},
    lines::Lines,
    prose::{ends_prompt, row_after_prompt, row_before_remark},
    split::Split,
};

#[derive(Clone)]
pub struct Run<'l, 'a> {
    pub all: &'l Lines<'a>,
    pub lines: Range<usize>,
    pub split: Split,
    pub width: usize,
    /// Whether a row has a blank for a value.
    pub has_blank: bool,
}

/// The runs of two values or more to a line. A row that is one short belongs if it has room for a blank.
pub fn runs<'l, 'a>(
    all: &'l Lines<'a>,
    within: Range<usize>,
    split: Split,
) -> impl Iterator<Item = Run<'l, 'a>> {
    let mut widths = within.map(move |at| (at, all.width(at, split))).peekable();
    let has_room =
        move |short, full| blank_column(all.text(short), all.text(full), split).is_some();
    let mut above = 0;
    std::iter::from_fn(move || {
        loop {
            let (first, width) = widths.next()?;
            let is_short = |own: usize| own > 0 && own + 1 == width;
            let mut has_blank =
                is_short(std::mem::replace(&mut above, width)) && has_room(first - 1, first);
            let mut lines = first - usize::from(has_blank)..first + 1;
            let belongs = |&(at, own): &_| {
                let is_alone = || all.is_last_of_paragraph(at) || all.width(at + 1, split) != own;
                own == width || (is_short(own) && has_room(at, at - 1) && is_alone())
            };
            while let Some((at, own)) = widths.next_if(belongs) {
                (lines.end, has_blank) = (at + 1, has_blank || own < width);
            }
            if width > 1 {
                return Some(Run { all, lines, split, width, has_blank });
            }
        }
    })
}

fn are_separated_alike(first: &str, second: &str) -> bool {
    [',', ';', '\t'].into_iter().all(|sign| first.contains(sign) == second.contains(sign))
}

/// Many a prompt or line of input ends in two values, but seldom with the padding of a row.
fn are_spaced_alike(first: &str, second: &str) -> bool {
    let is_open = |row: &str| row.ends_with([' ', '\t']);
    (is_open(first) || !is_open(second)) && (first.contains("  ") || !second.trim().contains("   "))
}

impl<'a> Run<'_, 'a> {
    /// The row on a line. The lines just above and below the run may lend one.
    fn row(&self, at: usize) -> Option<Row<'a>> {
        let (text, &Self { all, split, width, .. }) = (self.all.text(at), self);
        if self.lines.contains(&at) {
            let is_short = self.has_blank && all.width(at, split) < width;
            let full = || all.text(if at == self.lines.start { at + 1 } else { at - 1 });
            return Some(Row {
                text,
                blank: is_short.then(|| blank_column(text, full(), split)).flatten(),
            });
        }
        let own = all.text(at.clamp(self.lines.start, self.lines.end - 1));
        let whole = match at < self.lines.start {
            true => row_after_prompt(text, split, width, own),
            false => row_before_remark(text, split, width),
        };
        // Many a line of text ends in two values.
        let is_row = |row: &&str| width > 2 || split.values(row).any(|value| own.contains(value));
        let whole = whole.filter(is_row).map(Row::whole);
        // A row with a blank is all that follows the prompt, and the space that may end it.
        let with_blank = || {
            let row = text.rsplit(ends_prompt).next().filter(|_| at < self.lines.start)?;
            let is_short = |row: &&str| width > 2 && split.values(row).count() + 1 == width;
            let mut rows = [row, row.strip_prefix(' ').unwrap_or(row)].into_iter().filter(is_short);
            rows.find_map(|text| Some(Row { text, blank: Some(blank_column(text, own, split)?) }))
        };
        all.is_free(at).then(|| with_blank().or(whole))?
    }

    pub fn block(&self, lines: Range<usize>) -> Option<Block<'a>> {
        let rows: Vec<_> = lines.clone().map(|at| self.row(at)).collect::<Option<_>>()?;
        let (first, last) = (rows[0].text, rows[rows.len() - 1].text);
        let is_apart = lines.start < self.lines.start || self.all.all[lines.end - 1].after_break;
        let is_input = self.width == 2
            && !self.has_blank
            && (!are_separated_alike(first, last) || (is_apart && !are_spaced_alike(first, last)));
        (!is_input).then(|| Block::plain(rows, self.split, self.width))
    }
}

#[test]
fn a_run_has_one_width_and_room_for_a_blank() {
    let lines = Lines::new("2 1 2\n2   3 3\n2 2 1 3\n4 1 1 5\n4 4 5\nDone\n").unwrap();
    let runs: Vec<_> = runs(&lines, 0..6, Split::Words).collect();
    assert_eq!(runs.iter().map(|run| run.lines.clone()).collect::<Vec<_>>(), [0..2, 1..4, 4..5]);
    assert_eq!(runs[1].block(1..2).unwrap().labels(4).next().unwrap(), ["2", " ", "3", "3"]);
}
