//! Lines that are only decoration.

use super::{
    blanks::has_blanks,
    split::{Split, is_separator},
};
use crate::label::UNDECODED;

/// What rules are usually drawn with.
const RULES: &str = "-=_*#~+x—─━═┄";

/// Whether a line is blank, a rule, a box's edge, a lone bracket, or a square such as `(1, 2)`, which is no
/// row of two. `beside` are the lines near it.
pub fn is_decoration<'a>(line: &str, beside: impl IntoIterator<Item = &'a str>) -> bool {
    if line.bytes().any(|c| c.is_ascii_digit()) {
        let pair = line.strip_prefix('(').and_then(|line| line.trim_end().strip_suffix(')'));
        return pair.is_some_and(|pair| Split::Words.values(pair).count() == 2);
    }
    let symbols = line.chars().filter(|&c| !is_separator(c));
    let Some(first) = symbols.clone().nth(2) else {
        return symbols.clone().all(|c| c == UNDECODED);
    };
    if symbols.clone().all(|c| c == first) && !line.contains("---") {
        // `. . . .` is a row next to `. 1 1 .`, and next to any other row of four.
        let count = symbols.count();
        let is_row = |other: &str| {
            let is_as_wide = Split::Packed.values(other).count() == count && !RULES.contains(first);
            let is_label = other.matches(first).nth(1).is_some();
            ((is_label || is_as_wide) && count.is_power_of_two())
                || (has_blanks(line, other, Split::Packed) && !RULES.contains(first))
        };
        let is_lettered = first.is_alphabetic() && line.trim().contains(' ');
        return !(is_lettered || beside.into_iter().any(is_row));
    }
    is_mostly_strokes(line)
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

#[test]
fn rules_are_told_from_rows_of_symbols() {
    for line in ["]", "+-+-+", "|:-:|:-:|", "o---o", "* * * *", "xxxxx", "�"] {
        assert!(is_decoration(line, ["", "a a * b"]), "{line}");
    }
    for line in [". . . .", "- - a a", "┌┌┐┐", "🟥🟥", "� a � b �", "�a�b�", ". . . --"]
    {
        assert!(!is_decoration(line, ["", ". 1 1 ."]), "{line}");
    }
}
