//! Which lines are text, and the row that such a line may share with a prompt or a remark.

use super::split::{Split, is_separator, span};
use crate::label::{UNDECODED, is_mark};

/// What ends a prompt.
const SIGNS: [char; 6] = [':', '：', '?', '？', '=', '>'];
/// So many words are enough to tell.
const SAMPLE: usize = 8;

fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == UNDECODED
}

pub fn ends_prompt(c: char) -> bool {
    SIGNS.contains(&c) || (is_letter(c) && !c.is_ascii())
}

/// The first word in a value. A single Latin letter is none.
pub fn word_in(value: &str) -> Option<&str> {
    value.split(|c| !is_letter(c)).find(|letters| letters.len() > 1)
}

/// A word of three letters or more is no label, unless it is such as `None`.
pub fn is_label(value: &str) -> bool {
    word_in(value).is_none_or(|word| word.len() < 3 || is_mark(word))
}

/// What sets off a heading, as in `--- Board 1 ---` or `Board # 1`.
fn is_rule(value: &str) -> bool {
    value.starts_with(['=', '#'])
        || (value.len() > 2 && value.bytes().all(|c| c.is_ascii_punctuation()))
}

/// Whether a line has words in it that are no labels. A label such as `NW`, and a row's name such as
/// `Row0:`, come again on the line or on one `beside` it. One other word may mark the defect.
pub fn is_text(line: &str, beside: [&str; 2]) -> bool {
    let values = || Split::Words.values(line);
    let mut labels = values().filter(|value| !is_rule(value));
    let mut words = values().filter_map(|value| Some((value, word_in(value)?))).take(SAMPLE);
    words.any(|(value, word)| {
        let mut others = beside.into_iter().filter(|other| other.contains(word));
        let mut around = line.split(is_separator).filter(|part| part.contains(word));
        if word.starts_with(UNDECODED) && (around.next() != Some(word) || around.next().is_some()) {
            return !(is_walled(line)
                && others.any(|other| is_walled(other) && is_alike(other, line, word)));
        }
        if word != value {
            return !others.any(|other| is_alike(other, line, word));
        }
        // Such as `NW`, or `LR` for lower right and `MS` for the missing square.
        let is_abbreviation = word.len() == 2 && word.bytes().all(|c| c.is_ascii_uppercase());
        let is_label = is_abbreviation
            || is_mark(word)
            || others.next().is_some()
            || line.matches(word).count() > 1;
        // The count is used up by the first word that is no label.
        !is_label && labels.by_ref().count() < 4
    })
}

/// Whether two lines have as many values from a word on. One of two long rows may have a blank.
fn is_alike(one: &str, other: &str, word: &str) -> bool {
    let count = |line: &str| Split::Words.values(&line[line.find(word).unwrap_or(0)..]).count();
    count(one).abs_diff(count(other)) <= usize::from(count(other) > 4)
}

/// Whether undecoded words could be the walls or the name of a row, which has five values at least.
fn is_walled(line: &str) -> bool {
    line.matches(UNDECODED).nth(1).is_some() && Split::Words.values(line).nth(4).is_some()
}

/// Whether a part of a line is a prompt or a remark, and not more of its row.
fn is_prose(part: &str, row: &str) -> bool {
    let has_gap = part.contains(|c: char| c == ' ' || !c.is_ascii());
    part.contains(SIGNS)
        || (has_gap && word_in(part).is_some_and(|word| !is_mark(word) && !row.contains(word)))
}

/// The last `width` values of a line, if a prompt comes before them: `Enter k:2 0 3 3`. They may
/// have a name such as `Row 1:` if the `next` row has one.
pub fn row_after_prompt<'a>(
    line: &'a str,
    split: Split,
    width: usize,
    next: &str,
) -> Option<&'a str> {
    let first = split.values(line).nth(split.values(line).count().checked_sub(width)?)?;
    let label = first.rsplit(ends_prompt).next().filter(|label| !label.is_empty());
    let (prompt, row) = line.split_at(span(line, label.unwrap_or(first)).start);
    let signs = |text: &str| text.matches(SIGNS).count();
    // `(1, 0)` is a square.
    (is_prose(prompt, row) && !prompt.ends_with(['(', '（']) && signs(row) <= signs(next))
        .then_some(row)
}

/// The first `width` values of a line, if a remark follows them: `4 4 5 5Done.`
pub fn row_before_remark(line: &str, split: Split, width: usize) -> Option<&str> {
    let last = split.values(line).nth(width - 1)?;
    let label = last.split(is_letter).next().filter(|label| !label.is_empty());
    let (row, remark) = line.split_at(span(line, label.unwrap_or(last)).end);
    let is_glued = label.is_some_and(|label| label != last);
    ((is_prose(remark, row) || is_glued) && !row.contains(SIGNS)).then_some(row)
}

#[test]
fn words_make_text_unless_they_are_labels() {
    for line in ["Case 1", "耗时 0 ms", "Board:2 0 3 3", "21 pieces in all", "4 4 5 5Done"] {
        assert!(is_text(line, ["Board size 4", "1 1"]), "{line}");
    }
    for line in ["None 1", "MS LR", "2 hole 3 3", "NW SE SE X", "Row1: 2 2"] {
        assert!(!is_text(line, ["Row0: NW NW", ""]), "{line}");
    }
}

#[test]
fn a_row_is_cut_from_its_prompt_or_remark() {
    assert_eq!(row_after_prompt("请输入2 0 3 3", Split::Words, 4, ""), Some("2 0 3 3"));
    assert_eq!(row_after_prompt("Enter k aabb", Split::Packed, 4, ""), Some("aabb"));
    assert_eq!(row_after_prompt("3 2 0 3 3", Split::Words, 4, ""), None);
    assert_eq!(row_after_prompt("Defect at (1, 0)", Split::Words, 2, ""), None);
    assert_eq!(row_before_remark("4 4 5 5Done", Split::Words, 4), Some("4 4 5 5"));
    assert_eq!(row_before_remark("Time: 1 ms", Split::Words, 2), None);
}
