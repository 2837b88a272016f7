//! The lines of a text that are neither blank nor decoration.

use std::{cell::Cell, ops::Range};

use super::{
    brackets,
    decoration::is_decoration,
    prose::is_text,
    split::{Split, span},
};
use crate::{limits::MAX_CHECK_LINES, unreadable::Unreadable};

#[derive(Clone, Default)]
pub struct Line {
    /// Places in the text, and not a slice of it, since there may be millions of lines.
    span: [u32; 2],
    /// Its number in the text, from 1.
    pub number: u32,
    /// Whether a blank line or a rule comes just before it.
    pub after_break: bool,
    /// Whether it has only digits and spaces.
    pub is_plain: bool,
    pub is_text: bool,
    /// Whether a board has it.
    pub is_taken: Cell<bool>,
}

pub struct Lines<'a> {
    text: &'a str,
    pub all: Vec<Line>,
}

impl<'a> Lines<'a> {
    /// From a text that is [clean](super::clean).
    pub fn new(text: &'a str) -> Result<Self, Unreadable> {
        let mut lines = Self { text, all: Vec::new() };
        let (mut rest, mut above) = (text, "");
        let mut next = Line { number: 1, ..Line::default() };
        while !rest.is_empty() && lines.all.len() <= MAX_CHECK_LINES {
            let (line, below) = rest.split_once('\n').unwrap_or((rest, ""));
            let is_plain =
                line.bytes().fold(true, |all, c| all & (c.is_ascii_digit() | (c == b' ')));
            if !is_plain && let Some((rows, after)) = brackets::rows(rest, line.len()) {
                // What comes before the brackets stays a line, as it may be a heading.
                let before = line.split(['[', '{']).take(1).filter(|text| !text.trim().is_empty());
                for row in before.chain(rows) {
                    lines.push(row, next.clone());
                    next.after_break = false;
                }
                next.number += rest[..rest.len() - after.len()].matches('\n').count() as u32;
                rest = after;
                continue;
            }
            let beside = std::iter::once(above).chain(below.split('\n').take(2));
            if is_decoration(line, beside) {
                next.after_break = true;
            } else {
                lines.push(line, Line { is_plain, ..next.clone() });
                (above, next.after_break) = (line, false);
            }
            (rest, next.number) = (below, next.number + 1);
        }
        if lines.all.len() > MAX_CHECK_LINES {
            return Err(Unreadable::TooManyLines);
        }
        for at in 0..lines.all.len() {
            let [above, own, below] = [at.wrapping_sub(1), at, at + 1].map(|at| lines.text(at));
            lines.all[at].is_text = !lines.all[at].is_plain && is_text(own, [above, below]);
        }
        Ok(lines)
    }

    fn push(&mut self, text: &str, line: Line) {
        let Range { start, end } = span(self.text, text);
        self.all.push(Line { span: [start as u32, end as u32], ..line });
    }

    /// A line before the first or after the last is empty.
    #[inline]
    pub fn text(&self, at: usize) -> &'a str {
        self.all.get(at).map_or("", |_| self.text_of(at..at + 1))
    }

    /// The text from the start of one line to the end of another.
    #[inline]
    pub fn text_of(&self, lines: Range<usize>) -> &'a str {
        &self.text[self.all[lines.start].span[0] as usize..self.all[lines.end - 1].span[1] as usize]
    }

    pub fn is_free(&self, at: usize) -> bool {
        self.all.get(at).is_some_and(|line| !line.is_taken.get())
    }

    pub fn is_last_of_paragraph(&self, at: usize) -> bool {
        self.all.get(at + 1).is_none_or(|next| next.after_break)
    }

    /// The lines above and below some lines that no board has: blank ones, rules, and one more.
    pub fn around(&self, lines: Range<usize>) -> impl Iterator<Item = &'a str> {
        let edge = |at: usize, end: usize| self.all.get(at).map(|line| line.span[end] as usize);
        let (above, below) = (lines.start.wrapping_sub(1), lines.end);
        let before = &self.text[edge(above, 1).unwrap_or(0)..edge(lines.start, 0).unwrap_or(0)];
        let after =
            &self.text[edge(below - 1, 1).unwrap_or(0)..edge(below, 0).unwrap_or(self.text.len())];
        let next = [above, below].map(|at| if self.is_free(at) { self.text(at) } else { "" });
        before.rsplit('\n').take(3).chain(after.split('\n').take(3)).chain(next)
    }

    /// How many values a line has as a row: none, if it is taken or is text.
    #[inline]
    pub fn width(&self, at: usize, split: Split) -> usize {
        let Some(line) = self.all.get(at).filter(|line| !line.is_taken.get()) else { return 0 };
        let text = self.text(at);
        match split {
            Split::Words if line.is_plain => {
                // The same count as below, in a form that the processor does for many bytes at once.
                let bytes = text.as_bytes();
                let starts =
                    bytes.iter().zip(&bytes[1..]).map(|(&a, &b)| (a == b' ') & (b != b' '));
                starts.map(u32::from).sum::<u32>() as usize + usize::from(bytes[0] != b' ')
            }
            Split::Words | Split::Spaces if line.is_text => 0,
            Split::Fields(width) if text.len() <= 3 * width => 0,
            Split::Fields(width) => {
                let mut marks = text.bytes().filter(|c| !matches!(c, b'0'..=b'9' | b' ' | b'-'));
                if marks.nth(1).is_none() { text.len().div_ceil(width) } else { 0 }
            }
            // There is room for a frame or a row's number, but a row of words is not split further.
            Split::Symbols if text.split_whitespace().nth(3).is_some() => 0,
            _ => split.values(text).count(),
        }
    }

    pub fn free_stretches(&self, is_kind: fn(&str) -> bool) -> impl Iterator<Item = Range<usize>> {
        self.stretches(0..self.all.len(), move |at| self.is_free(at) && is_kind(self.text(at)))
    }

    /// The stretches of neighbouring lines that `belongs` accepts.
    pub fn stretches(
        &self,
        within: Range<usize>,
        mut belongs: impl FnMut(usize) -> bool,
    ) -> impl Iterator<Item = Range<usize>> {
        let mut rest = within.clone();
        std::iter::from_fn(move || {
            let start = rest.find(|&at| belongs(at))?;
            Some(start..rest.find(|&at| !belongs(at)).unwrap_or(within.end))
        })
    }

    /// Some lines, cut at their blank lines and rules.
    pub fn paragraphs(&self, lines: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let mut start = lines.start;
        let ends =
            (start + 1..=lines.end).filter(move |&at| at == lines.end || self.all[at].after_break);
        ends.map(move |end| std::mem::replace(&mut start, end)..end)
    }
}

#[test]
fn lines_keep_their_numbers_and_breaks() {
    let lines = Lines::new("Case 1: [[1, 1],\n [1, 0]]\n-----\n2 2\n\n3\n").unwrap();
    let seen: Vec<_> =
        (0..5).map(|at| (lines.all[at].number, lines.width(at, Split::Words))).collect();
    assert_eq!(seen, [(1, 0), (1, 2), (1, 2), (4, 2), (6, 1)]);
    assert_eq!(lines.paragraphs(0..5).collect::<Vec<_>>(), [0..3, 3..4, 4..5]);
}
