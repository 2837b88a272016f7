//! Text as people save it.

use std::borrow::Cow;

/// Reads UTF-8 or UTF-16, with or without a byte-order mark. Bytes of any other encoding, such as
/// a prompt in GBK, become replacement characters and leave the ASCII around them intact.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => String::from_utf8_lossy(rest),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if mostly_zero(bytes, 1) => utf16(bytes, u16::from_le_bytes),
        _ if mostly_zero(bytes, 0) => utf16(bytes, u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes),
    }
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
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (u32, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')))
}

/// White space and commas, as Western and Chinese keyboards type them. Joined files leave
/// byte-order marks in the middle, and DOS ends a file with Ctrl-Z.
pub(crate) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '，' | '、' | '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}

/// Enough of a user's value to recognise it in a message, and nothing a terminal would obey.
pub(crate) fn excerpt(value: &str) -> String {
    const LONGEST: usize = 24;
    let shown = value.chars().take(LONGEST).map(|c| if c.is_control() { '\u{FFFD}' } else { c });
    shown.chain(value.chars().nth(LONGEST).map(|_| '…')).collect()
}
