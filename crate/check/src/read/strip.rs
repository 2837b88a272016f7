//! Step 2: taking away what a program prints for the eye only.

use std::{borrow::Cow, ops::Range};

use super::clues;

/// Drops the codes that steer a terminal: `\e[1;31m`, `\e(B`, and titles such as `\e]0;a.out\a`.
pub(crate) fn without_escapes(text: Cow<str>) -> Cow<str> {
    #[derive(Clone, Copy, PartialEq)]
    enum Inside {
        Text,
        Escape,
        Sequence,
        Title,
    }
    if !text.contains('\x1b') {
        return text;
    }
    let mut inside = Inside::Text;
    let mut text = text.into_owned();
    text.retain(|c| {
        let was = inside;
        inside = match (inside, c) {
            (_, '\x1b') => Inside::Escape,
            // A code that was cut short must not swallow the rows below it.
            (_, '\n' | '\r') => {
                inside = Inside::Text;
                return true;
            }
            (Inside::Escape, '[') => Inside::Sequence,
            (Inside::Escape, ']') => Inside::Title,
            (Inside::Escape, ' '..='/') | (Inside::Sequence, ' '..='?') => inside,
            (Inside::Title, c) if c != '\x07' => inside,
            _ => Inside::Text,
        };
        // `tput` ends a colour with Shift In on some terminals.
        was == Inside::Text && inside == Inside::Text && c != '\x0f'
    });
    text.into()
}

/// The part of a line that can hold values: the digits of `Row 0: 2 0 3 3`, and the brackets of
/// `array([[1, 1], [1, 0]], dtype=int)`.
pub(super) fn body(line: &str) -> Range<usize> {
    let (start, end) = match line.find("[[").or_else(|| line.find("{{")) {
        Some(at) if line[..at].contains(clues::is_letter) => (at, array_end(line).max(at)),
        Some(_) => (0, array_end(line)),
        None => (prompt_end(&line[..array_end(line)]), array_end(line)),
    };
    // The rest of an earlier board, as in `4 4 5 5 Case 2: 2 0 3 3`, is not decoration.
    if clues::hides_a_row(&line[..start]) || clues::hides_a_row(&line[end..]) {
        return 0..line.len();
    }
    start..end
}

fn array_end(line: &str) -> usize {
    line.rfind("]]").map_or(line.len(), |at| at + 2)
}

/// A prompt has words, and ends in a sign that asks for or announces a value: `Enter k: `, `k = `.
fn prompt_end(line: &str) -> usize {
    let mut signs = line.rmatch_indices([':', '：', '?', '？', '=', '>']);
    let Some((at, sign)) = signs.next() else { return 0 };
    // `a : a : b : b`, but not `Size : 4 Board : 2 0 3 3`.
    let is_wall = line.split_whitespace().skip(1).step_by(2).take(3).eq([sign; 3]);
    if is_wall || !line[..at].contains(clues::is_letter) {
        return 0;
    }
    let end = at + sign.len();
    end + usize::from(line[end..].starts_with(' '))
}
