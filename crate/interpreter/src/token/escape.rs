//! Escapes such as `\n` in a literal.

use crate::source::Language;

/// The bytes that the inside of a literal stands for, or `None` for an escape that is not known.
/// A numeric escape is a byte in C, and a character in Java and Python.
pub fn unescape(mut text: &str, language: Language) -> Option<Vec<u8>> {
    let is_c = matches!(language, Language::C | Language::Cpp);
    let mut bytes = Vec::new();
    while let Some((before, after)) = text.split_once('\\') {
        bytes.extend(before.bytes());
        let letter = after.chars().next()?;
        text = &after[letter.len_utf8()..];
        let (digits, radix, most) = match letter {
            '0'..='7' => (after, 8, 3),
            'x' if language != Language::Java => (text, 16, 2),
            'u' => (text, 16, 4),
            'U' if language != Language::Java => (text, 16, 8),
            _ => {
                match "ntr\\'\"abfv".find(letter) {
                    Some(at) => bytes.push(b"\n\t\r\\'\"\x07\x08\x0C\x0B"[at]),
                    None if letter == '\n' => {}
                    None if is_c && letter == 'e' => bytes.push(0x1B),
                    None if is_c => bytes.extend(letter.to_string().bytes()),
                    None if language == Language::Python && letter != 'N' => {
                        bytes.extend(format!("\\{letter}").bytes());
                    }
                    None => return None,
                }
                continue;
            }
        };
        let length = digits.chars().take(most).take_while(|c| c.is_digit(radix)).count();
        let code = u32::from_str_radix(&digits[..length], radix).ok()?;
        text = &digits[length..];
        if is_c && most < 4 {
            bytes.push(code as u8);
        } else {
            bytes.extend(char::from_u32(code)?.to_string().bytes());
        }
    }
    bytes.extend(text.bytes());
    Some(bytes)
}

#[test]
fn a_numeric_escape_is_a_byte_only_in_c() {
    assert_eq!(unescape(r"\033[\xe9\n", Language::C).unwrap(), b"\x1B[\xE9\n");
    assert_eq!(unescape(r"\xe9\d", Language::Python).unwrap(), "é\\d".as_bytes());
}
