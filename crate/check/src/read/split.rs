//! The ways in which a line splits into values.

use tromino_core::formats;

use self::Split::*;
use crate::label::UNDECODED;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Split {
    /// At separators: `[2, 0, 3, 3]`, `║ 2 ║ 0 ║`.
    Words,
    /// At white space only, since any sign may be a label: `' ' ( #`.
    Spaces,
    /// Into numbers and single characters, without the separators: `"c*bb",`, `12*12*-1`.
    Packed,
    /// Into single characters of any kind: `''(#`, `1172`.
    Symbols,
    /// Into fields of one width, which the long numbers fill: ` 9 91010`.
    Fields(usize),
}

impl Split {
    /// In the order they are tried.
    pub const ALL: [Self; 8] =
        [Words, Spaces, Fields(2), Fields(3), Fields(4), Fields(5), Packed, Symbols];

    pub fn values(self, mut line: &str) -> impl Iterator<Item = &str> + Clone {
        std::iter::from_fn(move || {
            let value;
            (value, line) = self.first(line)?;
            Some(value)
        })
    }

    /// The first value of a text, and the rest.
    #[inline]
    fn first(self, text: &str) -> Option<(&str, &str)> {
        // The short cut for nearly every value: one of letters or digits, after its padding.
        let is_word = matches!(self, Words | Spaces);
        let text = if is_word { text.trim_ascii_start() } else { text };
        let bytes = text.as_bytes();
        let length = match self {
            _ if is_word => bytes.iter().take_while(|c| c.is_ascii_alphanumeric()).count(),
            Fields(_) => 0,
            _ => usize::from(bytes.first()?.is_ascii_alphabetic()),
        };
        match (length, bytes.get(length)) {
            (1.., Some(b' ' | b'\n')) => Some((&text[..length], &text[length + 1..])),
            (1.., next) if next.is_none_or(|c| !is_word && c.is_ascii()) => {
                Some(text.split_at(length))
            }
            _ => self.first_of_any_kind(text),
        }
    }

    #[inline(never)]
    fn first_of_any_kind(self, text: &str) -> Option<(&str, &str)> {
        let text = match self {
            Words | Packed => text.trim_start_matches(is_separator),
            Spaces | Symbols => text.trim_start(),
            Fields(_) => text,
        };
        let length = match self {
            _ if text.is_empty() => return None,
            Words => word_length(text),
            Spaces => text.find(char::is_whitespace).unwrap_or(text.len()),
            Packed => number_length(text).unwrap_or_else(|| glyph_length(text)),
            Symbols if text == "-1" || text.starts_with("-1 ") => 2,
            Symbols => glyph_length(text),
            // Fields line up with the end of the line, as its start may have lost its padding.
            Fields(width) => (text.len() - 1) % width + 1,
        };
        let (value, rest) = text.split_at_checked(length).unwrap_or((text, ""));
        Some((value.trim_ascii(), rest))
    }
}

#[inline]
pub fn is_separator(c: char) -> bool {
    let brackets = matches!(c, '[' | ']' | '(' | ')' | '{' | '}' | '【' | '】' | '（' | '）');
    let bars = matches!(c, '|' | '¦' | '｜' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏');
    formats::is_separator(c) || brackets || bars || matches!(c, ';' | '；' | '"' | '\'')
}

/// Up to a separator. A label may follow a name with no space, as in `第1行：3`, and undecoded
/// bytes are a word of their own.
fn word_length(text: &str) -> usize {
    let ends = |(at, c): (usize, char)| match c {
        ':' | '：' => Some(at + c.len_utf8()),
        UNDECODED if at == 0 => Some(c.len_utf8()),
        _ => (c == UNDECODED || is_separator(c)).then_some(at),
    };
    text.char_indices().find_map(ends).unwrap_or(text.len())
}

fn number_length(text: &str) -> Option<usize> {
    let sign = usize::from(text.starts_with('-'));
    let digits = text.bytes().skip(sign).take_while(u8::is_ascii_digit).count();
    (digits > 0).then_some(sign + digits)
}

/// The bytes of the first character as the eye sees it. `✖️` and `👍🏽` take several code points.
fn glyph_length(text: &str) -> usize {
    const JOINER: char = '\u{200D}';
    let mut previous = JOINER;
    for (at, c) in text.char_indices() {
        let modifies = matches!(c, '\u{300}'..='\u{36F}' | '\u{FE00}'..='\u{FE0F}' | '🏻'..='🏿');
        if previous != JOINER && c != JOINER && !modifies {
            return at;
        }
        previous = c;
    }
    text.len()
}

/// Where a part of a text starts and ends in it.
pub fn span(text: &str, part: &str) -> std::ops::Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

#[test]
fn each_split_finds_its_values() {
    let values = |split: Split, line| split.values(line).collect::<Vec<_>>().join("/");
    assert_eq!(values(Split::Words, "║ 12 ║ -1, 'NW']"), "12/-1/NW");
    assert_eq!(values(Split::Packed, "\"12 a✖️*-1\","), "12/a/✖️/*/-1");
    assert_eq!(values(Split::Symbols, "' (11"), "'/(/1/1");
    assert_eq!(values(Split::Fields(2), "9 910-1"), "9/9/10/-1");
}
