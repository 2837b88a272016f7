//! A program's own text, made safe and short enough to show.

use tromino_core::shown::harmless;

const LINES: usize = 8;
const LINE_LENGTH: usize = 200;

/// Several lines as one, with single spaces.
pub fn flat(text: &str) -> String {
    harmless(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}

fn lines(text: &str) -> Vec<String> {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    lines.map(|line| harmless(line.trim_end()).chars().take(LINE_LENGTH).collect()).collect()
}

/// A compiler's first complaint is the one to fix.
pub fn first_lines(text: &str) -> String {
    let lines = lines(text);
    lines[..lines.len().min(LINES)].join("\n")
}

/// A crash is explained last.
pub fn last_lines(text: &str) -> String {
    let lines = lines(text);
    lines[lines.len().saturating_sub(LINES)..].join("\n")
}
