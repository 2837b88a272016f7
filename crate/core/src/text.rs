//! Text as people save it.

use std::{borrow::Cow, ops::RangeInclusive};

/// Reads UTF-8 or UTF-16, with or without a byte-order mark. Text in any other encoding, such as a
/// prompt in GBK, cannot be shown, but it leaves the ASCII around it intact.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => utf8_or_legacy(rest),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if mostly_zero(bytes, 1) => utf16(bytes, u16::from_le_bytes),
        _ if mostly_zero(bytes, 0) => utf16(bytes, u16::from_be_bytes),
        _ => utf8_or_legacy(bytes),
    }
}

/// A program may print its prompts in one encoding and its board in another, so each line is
/// decoded on its own.
fn utf8_or_legacy(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let mut text = String::with_capacity(bytes.len());
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        match str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) => text.extend(legacy(line)),
        }
    }
    text.into()
}

/// Characters of the private use area stand in for those that were not decoded.
const STAND_INS: RangeInclusive<char> = '\u{E000}'..='\u{F8FF}';

/// GBK, Big5, Shift-JIS and EUC-KR all write a character as a high byte and one more, which may be
/// an ASCII letter or bracket. Telling the characters apart is enough, and needs no tables.
fn legacy(bytes: &[u8]) -> impl Iterator<Item = char> {
    let mut bytes = bytes.iter().map(|&byte| u32::from(byte)).peekable();
    std::iter::from_fn(move || {
        let first = bytes.next()?;
        char::from_u32(match (first, bytes.next_if(|&second| first >= 0x80 && second >= 0x40)) {
            (_, None) => first,
            // GBK keeps its space, its full-width ASCII and its box drawing in Unicode's order.
            (0xA1, Some(0xA1)) => 0x3000,
            (0xA3, Some(second @ 0xA1..=0xFE)) => 0xFF01 + second - 0xA1,
            (0xA8, Some(second @ 0x54..=0x77)) => 0x2550 + second - 0x54,
            (0xA9, Some(second @ 0xA4..=0xEF)) => 0x2500 + second - 0xA4,
            (_, Some(second)) => {
                let [start, end] = [STAND_INS.start(), STAND_INS.end()].map(|&c| u32::from(c));
                start + (first * 0xC0 + second) % (end + 1 - start)
            }
        })
    })
}

/// Whether a character was in an encoding that is not read, here or wherever the text was copied from.
pub fn is_undecoded(c: char) -> bool {
    c == char::REPLACEMENT_CHARACTER || STAND_INS.contains(&c)
}

/// In UTF-16, every second byte of ASCII text is zero.
fn mostly_zero(bytes: &[u8], half: usize) -> bool {
    let units = bytes[..bytes.len().min(512)].as_chunks::<2>().0;
    2 * units.iter().filter(|unit| unit[half] == 0).count() > units.len()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'static, str> {
    char::decode_utf16(bytes.as_chunks().0.iter().map(|&pair| unit(pair)))
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

/// The lines of a text, numbered from 1, whether they end in LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = (u32, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')))
}

/// White space and commas, as Western and Chinese keyboards type them. Joined files leave
/// byte-order marks in the middle, and DOS ends a file with Ctrl-Z.
pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '，' | '、' | '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}

/// Enough of a user's value to recognise it in a message, and nothing a terminal would obey.
pub fn excerpt(value: &str) -> String {
    const LONGEST: usize = 24;
    let shown = value
        .chars()
        .take(LONGEST)
        .map(|c| if is_undecoded(c) { char::REPLACEMENT_CHARACTER } else { c });
    harmless(&shown.chain(value.chars().nth(LONGEST).map(|_| '…')).collect::<String>())
}

/// Replaces what a terminal would obey: control codes, and the marks that turn the text around.
pub fn harmless(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.replace(|c: char| c.is_control() || reorders(c), "\u{FFFD}")
}

#[cfg(test)]
mod tests {
    #[test]
    fn single_and_double_boxes_are_decoded_from_gbk() {
        assert_eq!(super::decode(b"\xa9\xa6 1 \xa8\x55 \xa8\x58\xa8\x54\xa8\x70"), "│ 1 ║ ╔═╬");
    }
}
