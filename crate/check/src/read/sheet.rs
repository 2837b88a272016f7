//! Step 4: the lines of a text, and what each of them is.

use tromino_core::text;

use super::{
    cases,
    clues::{self, SAMPLE},
    split::{Split, is_one_glyph, is_separator, offset},
    strip,
};
use crate::{MAX_CHECK_LINES, Unreadable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// `+---+---+`, `* * * *`, or a bracket on a line of its own. Rules are not kept.
    Rule,
    /// `Case 2:`
    Heading,
    /// Only digits and spaces: `2 0 3 3`. There is nothing to strip from such a line.
    Numbers,
    /// A sentence: `Placing the next piece at row 3`. It can be no more than a prompt or a remark.
    Sentence,
    /// A row or text. That depends on the lines around it: see [`Sheet::is_row`].
    Other,
}

/// Places in the text, and not slices of it, since there may be millions of lines.
#[derive(Clone, Copy)]
struct Line {
    whole: [u32; 2],
    body: [u32; 2],
    number: u32,
    kind: Kind,
    /// Whether a blank line or a rule comes just before it.
    after_break: bool,
}

/// The lines of a text that are neither blank nor rules. A line before the first or after the last
/// reads as empty, so that looking at neighbours needs no special cases.
#[derive(Default)]
pub(super) struct Sheet<'a> {
    text: &'a str,
    lines: Vec<Line>,
}

impl<'a> Sheet<'a> {
    pub fn new(text: &'a str) -> Result<Self, Unreadable> {
        let mut sheet = Self { text, lines: unwrapped_lines(text)? };
        (0..sheet.len()).for_each(|index| sheet.classify(index));
        // A row that is told from a rule can vouch for the next one, below it or above it.
        for index in (0..sheet.len()).chain((0..sheet.len()).rev()) {
            if sheet.kind(index) == Kind::Rule && sheet.is_row_of_symbols(index) {
                sheet.lines[index].kind = Kind::Other;
            }
        }
        let mut after_rule = false;
        sheet.lines.retain_mut(|line| {
            line.after_break |= std::mem::replace(&mut after_rule, line.kind == Kind::Rule);
            line.kind != Kind::Rule
        });
        Ok(sheet)
    }

    fn classify(&mut self, index: usize) {
        let whole = self.whole(index);
        let line = &mut self.lines[index];
        if whole.bytes().fold(true, |plain, c| plain & (c.is_ascii_digit() | (c == b' '))) {
            line.kind = Kind::Numbers;
        } else if is_rule(whole) {
            line.kind = Kind::Rule;
        } else {
            let body = strip::body(whole);
            line.body = [body.start, body.end].map(|at| line.whole[0] + at as u32);
            line.kind = if cases::is_bare_heading(whole) {
                Kind::Heading
            } else if is_sentence(whole, &whole[body]) {
                Kind::Sentence
            } else {
                Kind::Other
            };
        }
    }

    /// Whether what looks like a rule is a row, as `. . . .` is next to `. 1 1 .`, or three times over.
    fn is_row_of_symbols(&self, index: usize) -> bool {
        let line = self.whole(index);
        let repeats =
            [index.wrapping_sub(1), index + 1].map(|other| self.whole(other)) == [line; 2];
        // The next row may lie beyond a real rule.
        let nearest =
            |others: [usize; 2]| others.into_iter().find(|&other| self.kind(other) != Kind::Rule);
        let around = [[1, 2].map(|up| index.wrapping_sub(up)), [index + 1, index + 2]];
        let mut rows = around.into_iter().filter_map(nearest);
        let shares_labels = |other: &str, split: Split| {
            let own: Vec<_> = split.values(line).take(SAMPLE).collect();
            let shared =
                split.values(other).take(SAMPLE).filter(|value| own.contains(value)).count();
            if shared == 0 || own.len() < 2 || !own.len().is_power_of_two() {
                return false;
            }
            let (width, other_width) = (split.values(line).count(), split.values(other).count());
            // A row of emoji above one that was cut short.
            let is_cut = other_width < width && own[0].chars().all(|c| c >= '☀');
            width.is_power_of_two()
                && (is_cut || (other_width == width && shared >= (width / 2).min(2)))
        };
        let splits = [Split::Words, Split::Symbols, Split::Packed, Split::PackedSymbols];
        (repeats && splits.iter().any(|&split| shares_labels(line, split)))
            || rows.any(|other| {
                let body = self.body(other);
                let mut splits =
                    splits.into_iter().chain(Split::walled(body, 0)).chain(Split::walled(body, 1));
                splits.any(|split| shares_labels(self.text(other, split), split))
            })
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn kind(&self, index: usize) -> Kind {
        self.lines.get(index).map_or(Kind::Other, |line| line.kind)
    }

    /// The line's number in the text, from 1.
    pub fn number(&self, index: usize) -> u32 {
        self.lines[index].number
    }

    pub fn after_break(&self, index: usize) -> bool {
        self.lines.get(index).is_none_or(|line| line.after_break)
    }

    pub fn whole(&self, index: usize) -> &'a str {
        self.slice(self.lines.get(index).map(|line| line.whole))
    }

    /// The line without its prompt.
    pub fn body(&self, index: usize) -> &'a str {
        self.slice(self.lines.get(index).map(|line| line.body))
    }

    pub fn prompt(&self, index: usize) -> &'a str {
        self.slice(self.lines.get(index).map(|line| [line.whole[0], line.body[0]]))
    }

    fn slice(&self, span: Option<[u32; 2]>) -> &'a str {
        span.map_or("", |[start, end]| &self.text[start as usize..end as usize])
    }

    /// The part of a line to which a split applies.
    pub fn text(&self, index: usize, split: Split) -> &'a str {
        if split.takes_any_label() { self.whole(index) } else { self.body(index) }
    }

    pub fn sample(&self, index: usize, split: Split) -> Vec<&'a str> {
        split.values(self.text(index, split)).take(SAMPLE).collect()
    }

    /// How many values a line has.
    pub fn width(&self, index: usize, split: Split) -> usize {
        let text = self.text(index, split);
        if (self.kind(index), split) != (Kind::Numbers, Split::Words) {
            return split.values(text).count();
        }
        // The same count, in a form that the processor can do for many bytes at once.
        let (bytes, is_digit) = (text.as_bytes(), |c: u8| u32::from(c != b' '));
        let starts = bytes.iter().zip(&bytes[1..]).map(|(&a, &b)| is_digit(b) & !is_digit(a));
        (starts.sum::<u32>() + is_digit(bytes[0])) as usize
    }

    /// The values that are doubled on a line or next to it, and so are likely to be labels.
    pub fn labels_near(&self, index: usize, split: Split) -> Vec<&'a str> {
        let mut labels = Vec::new();
        for index in [index.wrapping_sub(1), index, index + 1] {
            labels.extend(clues::doubled(&self.sample(index, split)));
        }
        labels
    }

    /// Whether at least half of a line's values are numbers or labels. `null 0 NW NW` is a row, and
    /// `21 pieces in all` is not.
    pub fn is_row(&self, index: usize, split: Split) -> bool {
        match (self.kind(index), split) {
            (Kind::Numbers, Split::Words) => return true,
            (Kind::Heading | Kind::Sentence, _) => return false,
            _ => {}
        }
        let values = self.sample(index, split);
        let numbers = values.iter().filter(|value| clues::is_numeric(value)).count();
        let suits = match split {
            Split::Words | Split::Walled(_) => !is_nested(self.body(index)),
            Split::Symbols => {
                let margin =
                    values.first().is_some_and(|first| clues::is_numeric(first) || *first == "//");
                values.iter().skip(margin.into()).all(|value| is_one_glyph(value))
            }
            // Room for a comment mark or a frame, and the row: `* aabb *`.
            Split::Packed | Split::PackedSymbols => {
                let words = if split == Split::Packed { Split::Words } else { Split::Symbols };
                let words = words.values(self.text(index, split)).take(4).count();
                words < 4 && (words == 1 || words < values.len())
            }
            Split::Columns(_) => {
                let is_field = |value: &&str| !value.is_empty() && !value.contains(is_separator);
                // Two fields could be any short number, unless padding or a sign shows: ` 1-1`.
                let is_padded = split == Split::Columns(2) && self.body(index).contains([' ', '-']);
                return numbers > 2 - usize::from(is_padded)
                    && numbers + 1 >= values.len()
                    && values.iter().all(is_field);
            }
        };
        if values.is_empty() || !suits {
            return false;
        }
        // Any number is a string of digits, so a packed digit proves nothing.
        let is_number = |value: &str| !split.is_packed() && clues::is_numeric(value);
        if !split.is_packed() && 2 * numbers > values.len() {
            return true;
        }
        let near = self.labels_near(index, split);
        let mut others: Vec<_> = values
            .iter()
            .filter(|value| !is_number(value) && !near.contains(value) && **value != "//")
            .collect();
        let is_mostly_labels = 2 * others.len() <= values.len();
        // Half may be marks, as in `# 0 X 1`, but not words, as in `hole at 1 5`.
        others.retain(|value| value.len() > 1 && value.contains(clues::is_letter));
        others.dedup();
        is_mostly_labels && others.len() <= values.len().div_ceil(4)
    }
}

/// Five words or more, with nothing doubled, few numbers, and no word long enough to be a board.
/// Knowing these at a glance spares a long log every other test.
fn is_sentence(line: &str, body: &str) -> bool {
    let values: Vec<_> = Split::Words.values(line).take(SAMPLE).collect();
    let is_word = |value: &&&str| value.len() > 1 && value.bytes().any(|c| c.is_ascii_lowercase());
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
    values.len() < SAMPLE
        && values.iter().filter(is_word).count() >= 5
        && values.iter().all(|value| value.len() < 16)
        && clues::doubled(&values).next().is_none()
        && numbers.count() < 4
 // What follows a prompt may start a board: `Please enter the size of the board: 2`.
        && (body.len() == line.len() || body.trim().is_empty())
        && !line.contains(['[', '|', '│'])
        && line.is_ascii()
}

/// Whether a line holds several rows, each in its brackets: `[[1, 1], [1, 0]]`.
pub(super) fn is_nested(line: &str) -> bool {
    let line = line.trim_start();
    let mut rows = line.split([']', '}', ')']);
    let is_row =
        |row: &str| row.contains(['[', '{', '(']) && Split::Words.values(row).nth(1).is_some();
    line.starts_with(['[', '{', '('])
        && rows.next().is_some_and(is_row)
        && rows.next().is_some_and(is_row)
}

/// The lines that are not blank. NumPy wraps a long row, so a row in brackets runs on to the line
/// that closes it.
fn unwrapped_lines(text: &str) -> Result<Vec<Line>, Unreadable> {
    let mut lines: Vec<Line> = Vec::new();
    let mut after_break = false;
    let mut open_row: Option<usize> = None;
    let has_brackets = text.contains('[');
    for (number, line) in text::lines(text) {
        if line.trim_start().is_empty() {
            after_break = true;
            continue;
        }
        if lines.len() == MAX_CHECK_LINES {
            return Err(Unreadable::TooManyLines);
        }
        let [start, end] = [0, line.len()].map(|at| (offset(text, line) + at) as u32);
        let after_break = std::mem::take(&mut after_break);
        lines.push(Line {
            whole: [start, end],
            body: [start, end],
            number,
            kind: Kind::Other,
            after_break,
        });
        if has_brackets && let Some(first) = line.find(['[', ']']) {
            // In a board of punctuation, a bracket is a label like any other.
            let is_label = !line.trim_start().starts_with('[')
                && (!line.trim().contains(' ')
                    || line
                        .split_whitespace()
                        .all(|word| is_one_glyph(word) || clues::is_numeric(word)));
            if let Some(row) = open_row.filter(|_| line[first..].starts_with(']')) {
                lines.truncate(row + 1);
                (lines[row].whole[1], lines[row].body[1]) = (end, end);
            }
            open_row = (line.rfind('[') > line.rfind(']') && !is_label).then_some(lines.len() - 1);
        }
    }
    Ok(lines)
}

/// A rule is one character over and over (`****`), a short pattern (`=-=-=-`), or mostly strokes
/// (`╠═══╬═══╣`, `|:-:|:-:|`). So is a line of nothing but brackets and bars.
pub(super) fn is_rule(line: &str) -> bool {
    let glyphs: Vec<_> = line.chars().filter(|&c| !is_separator(c)).take(4 * SAMPLE).collect();
    let repeats_every = |period: usize| {
        glyphs.len() > 2 * period && glyphs.iter().zip(&glyphs[period..]).all(|(a, b)| a == b)
    };
    let is_markdown = line.contains(":-") || line.contains("-:");
    let is_stroke = |&&c: &&char| "-=_~—–─━═┄┅┈┉╌╍".contains(c) || (c == ':' && is_markdown);
    let strokes = glyphs.iter().filter(is_stroke).count();
    let letters = || line.chars().filter(|c| c.is_alphanumeric());
    if letters().next().is_some() {
        // `xxxxxxxx` and `o---o---o`
        let one_letter = letters().all(|c| c == glyphs[0] && c.is_alphabetic());
        return one_letter && glyphs.len() > 4 && (1..=4).any(repeats_every);
    }
    if line.contains("[[") && !glyphs.is_empty() {
        return false;
    }
    let no_pair = glyphs.windows(2).all(|pair| pair[0] != pair[1]);
    glyphs.is_empty()
        || (repeats_every(1) && glyphs.len() > 3 && !"┌┐└┘".contains(glyphs[0]))
        || (no_pair && (2..=3).any(repeats_every))
        || (strokes > 2 && 3 * strokes > glyphs.len())
}
