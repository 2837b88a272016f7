//! Step 3: the ways a line splits into values.

use tromino_core::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Split {
    /// At separators, brackets and bars: `[2, 0, 3, 3]`, `║ 2 ║ 0 ║`.
    Words,
    /// At one more character as well: `2*0*3*3`, `# 2 # 0 #`.
    Walled(char),
    /// At white space only, since any punctuation may be a label: `' ' ( #`.
    Symbols,
    /// Into single characters, without the separators: `c*bb`, `"🟨✖️🟦🟦",`.
    Packed,
    /// Into single characters, of any kind: `''(#`.
    PackedSymbols,
    /// Into fields of one width, which the long numbers fill: ` 9 91010`.
    Columns(u8),
}

impl Split {
    pub fn values(self, line: &str) -> Values<'_> {
        Values { split: self, rest: line, first: true }
    }

    /// The split at a line's first punctuation mark, or its second, if that could be a wall. A
    /// wall starts the line (`!2!0!`), recurs (`2*0*3*3`), or ends the row's number (`0:2 0 3 3`).
    /// `.` and `_` never are: a loop that runs one square too far would print those. Nor is a
    /// mark that is doubled like a label: `& & % %`.
    pub fn walled(line: &str, place: usize) -> Option<Self> {
        let is_mark = |&c: &char| {
            !(c.is_alphanumeric() || is_separator(c) || matches!(c, '.' | '_' | '\u{1F000}'..))
        };
        let mut marks = line.chars().take(super::clues::MAX_GLUED).filter(is_mark);
        let mark = marks.nth(place)?;
        let count = line.matches(mark).take(3).count();
        let starts_line = line.trim_start().starts_with(mark) && (mark != '-' || count > 1);
        let is_spaced =
            || line.split_whitespace().any(is_one_glyph) && line.matches(' ').nth(1).is_some();
        let is_doubled = line
            .trim()
            .split(mark)
            .any(|between| between == "," || (between == " " && is_spaced()));
        (!is_doubled && (starts_line || count == 3 || (mark, count) == (':', 1)))
            .then_some(Self::Walled(mark))
    }

    pub fn is_packed(self) -> bool {
        matches!(self, Self::Packed | Self::PackedSymbols)
    }

    /// Whether what looks like a prompt could be labels, as in `AAB::;;<`.
    pub fn takes_any_label(self) -> bool {
        matches!(self, Self::Symbols | Self::PackedSymbols)
    }
}

pub(super) fn is_separator(c: char) -> bool {
    let brackets = matches!(c, '[' | ']' | '(' | ')' | '{' | '}' | '【' | '】' | '（' | '）');
    let bars = matches!(c, '|' | '¦' | '｜' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏');
    text::is_separator(c) || brackets || bars || matches!(c, ';' | '；' | '"' | '\'')
}

#[derive(Clone)]
pub(super) struct Values<'a> {
    split: Split,
    rest: &'a str,
    first: bool,
}

impl<'a> Values<'a> {
    #[inline(never)]
    fn any_value(&mut self) -> Option<&'a str> {
        let first = std::mem::take(&mut self.first);
        match self.split {
            Split::Words => self.word(is_separator),
            Split::Walled(wall) => self.word(|c| c == wall || is_separator(c)),
            Split::Symbols => self.word(char::is_whitespace),
            Split::Packed => (first.then(|| self.row_number()).flatten())
                .or_else(|| self.take_after(is_separator, glyph_length)),
            Split::PackedSymbols => self.take_after(char::is_whitespace, glyph_length),
            Split::Columns(width) => self.field(width.into()),
        }
    }

    /// Skips separators, and takes as many bytes as `length` says.
    #[inline]
    fn take_after(
        &mut self,
        separator: impl Fn(char) -> bool,
        length: impl Fn(&str) -> usize,
    ) -> Option<&'a str> {
        let text = self.rest.trim_start_matches(separator);
        let value;
        (value, self.rest) = text.split_at(length(text));
        (!value.is_empty()).then_some(value)
    }

    #[inline]
    fn word(&mut self, separator: impl Fn(char) -> bool + Copy) -> Option<&'a str> {
        self.take_after(separator, |text| text.find(separator).unwrap_or(text.len()))
    }

    /// Digits and then a space. Nearly every value of a large board is one, so it has a short cut.
    #[inline]
    fn plain_number(&mut self) -> Option<&'a str> {
        let bytes = self.rest.as_bytes();
        let digits = bytes.iter().position(|byte| !byte.is_ascii_digit())?;
        let value = (digits > 0 && bytes[digits] == b' ').then(|| &self.rest[..digits])?;
        self.rest = &self.rest[digits + 1..];
        Some(value)
    }

    /// The number before a packed row stays in one piece: `12 aabbaabb`.
    fn row_number(&mut self) -> Option<&'a str> {
        let mut words = Split::Words.values(self.rest);
        let number = words.next().filter(|word| word.bytes().all(|c| c.is_ascii_digit()))?;
        let row = words.clone().next()?;
        (row.len() > 2 * number.len() && !row.starts_with(|c: char| c.is_ascii_digit())).then(
            || {
                self.rest = words.rest;
                number
            },
        )
    }

    fn field(&mut self, width: usize) -> Option<&'a str> {
        let text = self.rest.trim_end();
        let field;
        (field, self.rest) = text.split_at_checked(width).unwrap_or((text, ""));
        (!field.is_empty()).then(|| field.trim())
    }
}

impl<'a> Iterator for Values<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let plain = if self.split == Split::Words { self.plain_number() } else { None };
        plain.or_else(|| self.any_value())
    }
}

/// The bytes of the first character as the eye sees it. `✖️`, `👍🏽` and `1️⃣` take several code points.
fn glyph_length(text: &str) -> usize {
    const JOINER: char = '\u{200D}';
    let mut previous = JOINER;
    let mut starts_another = |c| {
        let modifies = matches!(c, '\u{300}'..='\u{36F}' | '\u{FE00}'..='\u{FE0F}' | '🏻'..='🏿');
        std::mem::replace(&mut previous, c) != JOINER
            && !(modifies || c == JOINER || c == '\u{20E3}')
    };
    text.char_indices().find(|&(_, c)| starts_another(c)).map_or(text.len(), |(at, _)| at)
}

pub(super) fn is_one_glyph(value: &str) -> bool {
    !value.is_empty() && glyph_length(value) == value.len()
}

/// Where a part of a text starts in it.
pub(super) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}
