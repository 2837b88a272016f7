//! Lines that are only decoration.

use super::split::{Split, is_separator};

/// Whether a line is blank, a rule, a box's edge, a lone bracket, or a square such as `(1, 2)`, which is no
/// row of two. `beside` are the lines near it.
pub fn is_decoration<'a>(line: &str, beside: impl IntoIterator<Item = &'a str>) -> bool {
    if line.bytes().any(|c| c.is_ascii_digit()) {
        let pair = line.strip_prefix('(').and_then(|line| line.trim_end().strip_suffix(')'));
        return pair.is_some_and(|pair| Split::Words.values(pair).count() == 2);
    }
    let symbols = line.chars().filter(|&c| !is_separator(c));
    let Some(first) = symbols.clone().nth(2) else { return symbols.count() == 0 };
    if symbols.clone().all(|c| c == first) && !line.contains("---") {
        // `. . . .` is a row next to `. 1 1 .`
        let is_label = beside.into_iter().any(|other| other.matches(first).nth(1).is_some());
        let is_lettered = first.is_alphabetic() && line.trim().contains(' ');
        return !(is_lettered || (is_label && symbols.count().is_power_of_two()));
    }
    is_mostly_strokes(line) || is_undecoded(line)
}

/// `+---+`, `╠═╬═╣`, `|:-:|` or `o---o`, but not `- - a a`.
fn is_mostly_strokes(line: &str) -> bool {
    let is_stroke = |c: &char| "-=_:—─━═┄".contains(*c);
    let shown = line.chars().filter(|c| !c.is_whitespace());
    let strokes = shown.clone().filter(is_stroke).count();
    3 * strokes > shown.clone().count()
        && (strokes > 2 || !line.trim().contains(' '))
        && (line.contains("---") || !shown.clone().any(char::is_alphabetic))
}

/// The edge of a box in an encoding that was not decoded, such as GBK. The second byte of one of
/// its characters may have come through as a letter, which is no label.
fn is_undecoded(line: &str) -> bool {
    const LOST: char = char::REPLACEMENT_CHARACTER;
    let mut before = [' '; 2];
    let is_label = |c: char| {
        let [second_last, last] = before;
        before = [last, c];
        c.is_ascii_alphabetic() && (last != LOST || second_last == LOST)
    };
    line.contains(LOST) && !line.chars().any(is_label)
}

#[test]
fn rules_are_told_from_rows_of_symbols() {
    for line in ["]", "+-+-+", "|:-:|:-:|", "o---o", "* * * *", "xxxxx", "�X�T�T�["] {
        assert!(is_decoration(line, ["", "a a * b"]), "{line}");
    }
    for line in [". . . .", "- - a a", "┌┌┐┐", "🟥🟥", "�U a �U b �U", "��a��b��", ". . . --"]
    {
        assert!(!is_decoration(line, ["", ". 1 1 ."]), "{line}");
    }
}
