//! Step 6, for headings: `Case 2` with no board under it is reported.

use super::{clues, group::Found, sheet::Sheet};
use crate::{MAX_CHECK_BOARDS, Unreadable};

/// The words that announce a board, whatever else the text holds.
const CASE_WORDS: [&str; 14] = [
    "case",
    "test",
    "test case",
    "testcase",
    "board",
    "example",
    "scenario",
    "sample",
    "第",
    "案例",
    "测试",
    "用例",
    "样例",
    "测试用例",
];

/// A line that starts with a name and a number: `=== Case #2: …`.
#[derive(Clone, Copy)]
struct Heading<'a> {
    name: &'a str,
    number: u32,
    rest: &'a str,
}

impl<'a> Heading<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let start = line.bytes().take(clues::MAX_GLUED).position(|c| c.is_ascii_digit())?;
        let rest = line[start..].trim_start_matches(|c: char| c.is_ascii_digit());
        let number = line[start..line.len() - rest.len()].parse().ok()?;
        let name = line[..start].trim_matches(|c| !clues::is_letter(c));
        // `Enter k: 2` is a prompt and its answer.
        let is_prompt = line[..start].trim_end().ends_with([':', '：', '?', '？', '>']);
        (!name.is_empty() && !is_prompt).then_some(Self { name, number, rest })
    }

    fn names_a_case(self) -> bool {
        CASE_WORDS.iter().any(|word| word.eq_ignore_ascii_case(self.name)) && !self.names_a_step()
    }

    /// `Step 2: done` and `第2号骨牌` tell what a program is doing, and promise no board.
    fn names_a_step(self) -> bool {
        const COUNTED: [&str; 7] = ["骨牌", "L型", "块", "步", "层", "递归", "调用"];
        let counted = self.rest.trim_start_matches([' ', '个', '号', '次', '张']);
        ["step", "步骤"].iter().any(|word| word.eq_ignore_ascii_case(self.name))
            || (self.name == "第" && COUNTED.iter().any(|word| counted.starts_with(word)))
    }

    /// Whether nothing follows the number, except perhaps the end of a Chinese phrase: `第2组：`.
    fn is_bare(self) -> bool {
        !self.rest.contains(|c: char| c.is_ascii_alphanumeric())
            && self
                .rest
                .chars()
                .all(|c| c.is_ascii() || c.is_alphabetic() || "：─═━）】".contains(c))
            && !self
                .rest
                .split_once([':', '：'])
                .is_some_and(|(_, after)| after.contains(|c: char| !" \t=-*#".contains(c)))
    }
}

/// `Case 2:`, with nothing else on the line.
pub(super) fn is_bare_heading(line: &str) -> bool {
    Heading::parse(line).is_some_and(|heading| heading.names_a_case() && heading.is_bare())
}

/// `Case 2:` or `Step 2`: any name and a number, with nothing else on the line.
pub(super) fn is_numbered(line: &str) -> bool {
    Heading::parse(line).is_some_and(|heading| heading.is_bare() && !heading.name.contains(' '))
}

/// `Case 2`, whatever follows it.
pub(super) fn starts_a_case(line: &str) -> bool {
    Heading::parse(line).is_some_and(Heading::names_a_case)
}

/// Headings with one name.
struct Series<'a> {
    name: &'a str,
    /// The last heading's number.
    number: u32,
    /// The last heading's line, until a board answers it.
    waiting: Option<usize>,
    /// Whether the name is a case word. Any other name must count its boards from 0 or 1.
    is_certain: bool,
}

/// More names than this are not headings. Case words get as many places again.
const MAX_SERIES: usize = 8;

/// Adds a complaint for each heading that has no board.
///
/// A case word makes a heading anywhere. So does any other name that stands once above the first
/// board and then counts on: `Fall 1`, `Fall 2`, or `k = 1`, `k = 2`.
pub(super) fn with_missing_boards(
    sheet: &Sheet,
    found: Vec<Found>,
) -> Result<Vec<Found>, Unreadable> {
    let Some(first_board) = found.first().map(|first| first.lines.start) else { return Ok(found) };
    let mut all_series: Vec<Series> = Vec::new();
    let mut missing = Vec::new();
    let mut start = 0;
    for board in found.iter().map(Some).chain([None]) {
        // A heading may share its line with the first row.
        let end = board.map_or(sheet.len(), |board| board.lines.start + 1);
        for index in start..end {
            let Some(heading) = Heading::parse(sheet.whole(index)) else { continue };
            let (is_early, is_certain) = (index <= first_board, heading.names_a_case());
            let is_full = all_series.len() >= MAX_SERIES * (1 + usize::from(is_certain));
            match all_series.iter_mut().find(|series| series.name == heading.name) {
                // `Case 1 took 3 ms`
                Some(series) if series.number == heading.number && !heading.is_bare() => {}
                // `Step 1` and `Step 2` above one board are a trace, not headings.
                Some(series) if is_early && !is_certain => series.number = u32::MAX,
                Some(series)
                    if series.is_certain
                        || series.number.checked_add(1) == Some(heading.number) =>
                {
                    let is_repeat = series.number == heading.number;
                    missing.extend(series.waiting.replace(index).filter(|_| !is_repeat));
                    series.number = heading.number;
                }
                Some(_) => {}
                None if is_full || heading.names_a_step() => {}
                None if (is_certain && heading.is_bare())
                    || (is_early && (is_certain || heading.number <= 1)) =>
                {
                    let Heading { name, number, .. } = heading;
                    all_series.push(Series { name, number, waiting: Some(index), is_certain });
                }
                None => {}
            }
        }
        let unanswered = all_series.iter_mut().filter_map(|series| series.waiting.take());
        missing.extend(unanswered.filter(|_| board.is_none()).min());
        start = board.map_or(end, |board| board.lines.end.max(end));
    }
    if found.len() + missing.len() > MAX_CHECK_BOARDS {
        return Err(Unreadable::TooManyBoards);
    }
    let complaint = |index: usize| {
        Found::broken(index..index, Unreadable::EmptyCase { line: sheet.number(index) })
    };
    let mut all = found;
    all.extend(missing.into_iter().map(complaint));
    all.sort_by_key(|found| found.lines.start);
    Ok(all)
}
