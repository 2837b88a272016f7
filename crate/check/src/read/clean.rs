//! Taking away what a program prints for the terminal only.

use std::borrow::Cow;

/// Drops escape sequences and control codes, and ends every line in LF.
pub fn clean(text: &str) -> Cow<'_, str> {
    let is_code = |c: u8| c.is_ascii_control() & (c != b'\n') & (c != b'\t');
    if !text.bytes().fold(false, |any, c| any | is_code(c)) {
        return text.into();
    }
    let shown: String = anstream::adapter::strip_str(text).collect();
    shown.replace("\r\n", "\n").replace('\r', "\n").into()
}

#[test]
fn codes_are_dropped_and_lines_end_alike() {
    assert_eq!(clean("\x1b]0;a\x07\x1b[1;31m2\x1b(B\x1b[m\x0f 3\r\n4\r5\n"), "2 3\n4\n5\n");
    assert_eq!(clean("1\x000\0\t\0\r\0\n\0"), "10\t\n");
}
