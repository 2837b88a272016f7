//! Taking away what a program prints for the terminal only, and what was lost in decoding.

use std::borrow::Cow;

use crate::label::UNDECODED;

/// Drops escape sequences and control codes, and ends every line in LF. Each stretch of bytes that
/// was not decoded becomes one [`UNDECODED`], which the reader takes for a word.
pub fn clean(text: &str) -> Cow<'_, str> {
    let is_code = |c: u8| c.is_ascii_control() & (c != b'\n') & (c != b'\t');
    let mut text = Cow::from(text);
    if text.bytes().fold(false, |any, c| any | is_code(c)) {
        let shown: String = anstream::adapter::strip_str(&text).collect();
        text = shown.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    if !text.is_ascii() && text.contains(UNDECODED) { one_word_each(&text).into() } else { text }
}

/// In an encoding such as GBK, two bytes may be UTF-8 by chance, and a character's second byte may
/// be an ASCII letter. So a stretch takes in what is not ASCII, and the letter after a single byte.
fn one_word_each(mut text: &str) -> String {
    let mut cleaned = String::new();
    while let Some(at) = text.find(UNDECODED) {
        cleaned += text[..at].trim_end_matches(|c: char| !c.is_ascii());
        if !cleaned.ends_with(UNDECODED) {
            cleaned.push(UNDECODED);
        }
        let is_first = text[..at].chars().next_back().is_none_or(|c| c.is_ascii());
        let after = &text[at + UNDECODED.len_utf8()..];
        let second_byte = after.strip_prefix(|c| is_first && ('@'..='~').contains(&c));
        text = second_byte.unwrap_or_else(|| after.trim_start_matches(|c: char| !c.is_ascii()));
    }
    cleaned + text
}

#[test]
fn codes_are_dropped_and_lines_end_alike() {
    assert_eq!(clean("\x1b]0;a\x07\x1b[1;31m2\x1b(B\x1b[m\x0f 3\r\n4\r5\n"), "2 3\n4\n5\n");
    assert_eq!(clean("1\x000\0\t\0\r\0\n\0"), "10\t\n");
}

#[test]
fn what_was_not_decoded_is_one_word() {
    assert_eq!(clean("ڵ��ⷽ�1е�a �U b �d�T�g"), "�1�a � b �");
}
