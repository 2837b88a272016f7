//! A program's own text, made safe and short enough to show.

use tromino_core::text::decode;

const LINES: usize = 8;
const LINE_LENGTH: usize = 200;

/// Nothing in the result is a code that a terminal would obey.
pub fn one_line(text: &str) -> String {
    text.replace('\t', " ").replace(char::is_control, "\u{FFFD}")
}

/// Several lines as one, with single spaces.
pub fn flat(text: &str) -> String {
    one_line(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}

fn lines(bytes: &[u8]) -> Vec<String> {
    let text = decode(bytes);
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    lines.map(|line| one_line(line.trim_end()).chars().take(LINE_LENGTH).collect()).collect()
}

/// A compiler's first complaint is the one to mend.
pub fn first_lines(bytes: &[u8]) -> String {
    let lines = lines(bytes);
    lines[..lines.len().min(LINES)].join("\n")
}

/// A crash is explained last.
pub fn last_lines(bytes: &[u8]) -> String {
    let lines = lines(bytes);
    lines[lines.len().saturating_sub(LINES)..].join("\n")
}
