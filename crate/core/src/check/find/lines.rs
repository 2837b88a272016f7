//! The lines of a program's output that could be rows.

use std::borrow::Cow;

use super::syntax::is_separator;
use crate::text;

pub(super) struct Line<'a> {
    pub text: &'a str,
    pub number: u32,
    /// Whether a blank or ruled line comes just before it.
    pub after_break: bool,
}

/// Drops the escape codes with which a program colours its output in a terminal.
pub(in crate::check) fn without_colours(text: Cow<str>) -> Cow<str> {
    if !text.contains("\x1b[") {
        return text;
    }
    let mut parts = text.split("\x1b[");
    let first = parts.next();
    let rest =
        parts.map(|part| part.split_once(|c: char| c.is_ascii_alphabetic()).map_or("", |p| p.1));
    first.into_iter().chain(rest).collect()
}

pub(super) fn lines(text: &str) -> Vec<Line<'_>> {
    let offset = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
    let mut lines = Vec::new();
    let mut after_break = false;
    // NumPy wraps a long row, so a row in brackets runs on to the line that closes it.
    let mut open: Option<(usize, u32, usize)> = None;
    for (mut number, whole) in text::lines(text) {
        let mut line = whole;
        if let Some(first) = whole.find(['[', ']']) {
            if let Some((index, first_number, start)) =
                open.filter(|_| whole[first..].starts_with(']'))
            {
                lines.truncate(index);
                (number, line) = (first_number, &text[start..offset(whole) + whole.len()]);
            }
            let stays_open = whole.rfind('[') > whole.rfind(']');
            open = stays_open.then_some((lines.len(), number, offset(line)));
        }
        if is_break(whole) && line.len() == whole.len() {
            after_break = true;
        } else {
            lines.push(Line {
                text: inside_array(line),
                number,
                after_break: std::mem::take(&mut after_break),
            });
        }
    }
    lines
}

/// Words before `[[` or after `]]` are never part of a row. A comment mark stays.
fn inside_array(line: &str) -> &str {
    let start = line.find("[[").filter(|&at| line[..at].contains(char::is_alphanumeric));
    let line = &line[start.unwrap_or(0)..];
    &line[..line.rfind("]]").map_or(line.len(), |at| at + 2)]
}

/// Too short to be a row, or a rule such as `+---+---+`.
fn is_break(line: &str) -> bool {
    let content = || line.chars().filter(|&c| !is_separator(c));
    let ruled = |c| matches!(c, '-' | '=' | '+' | '─'..='╬');
    content().nth(1).is_none()
        || (content().all(ruled) && ["---", "===", "──"].iter().any(|rule| line.contains(rule)))
}
