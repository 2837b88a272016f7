//! Headings such as `Case 2`, each of which promises a board.

use super::{found::Found, lines::Lines};
use crate::{limits::MAX_CHECK_BOARDS, unreadable::Unreadable};

const NAMES: [&str; 8] =
    ["test case", "testcase", "case", "test", "测试用例", "测试", "样例", "用例"];
/// What follows the number in `第2组`.
const COUNTED: [&str; 4] = ["组", "个棋盘", "个测试", "次测试"];

/// The number of the case that a line announces.
pub fn number(line: &str) -> Option<u32> {
    let line = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    let after = |name: &&str| {
        line.get(..name.len())?.eq_ignore_ascii_case(name).then(|| &line[name.len()..])
    };
    let (named, counted) = (NAMES.iter().find_map(after), line.strip_prefix('第'));
    let rest = named.or(counted)?.trim_start_matches([' ', '#']);
    let after_digits = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_case =
        named.is_some() || COUNTED.iter().any(|word| after_digits.trim_start().starts_with(word));
    rest[..rest.len() - after_digits.len()].parse().ok().filter(|_| is_case)
}

/// The lines on which a new case begins. `Case 1 took 3 ms` does not begin case 1 again.
pub fn headings(lines: &Lines) -> Vec<usize> {
    let free = (0..lines.all.len()).filter(|&at| !lines.all[at].is_plain);
    let mut last = None;
    let is_new =
        |&at: &usize| number(lines.text(at)).is_some_and(|case| last.replace(case) != Some(case));
    free.filter(is_new).take(MAX_CHECK_BOARDS + 1).collect()
}

/// The headings with nothing under them. With a board for each, they may be remarks on the one above.
pub fn empty<'a>(lines: &Lines, headings: &[usize], found: &[Found]) -> Vec<Found<'a>> {
    let ends = headings.iter().skip(1).copied().chain([usize::MAX]);
    let is_empty = |&(&start, end): &(&usize, usize)| {
        let next = found.partition_point(|board| board.lines.start < start);
        headings.len() > found.len() && found.get(next).is_none_or(|board| board.lines.start >= end)
    };
    let report = |(&at, _): (&usize, _)| {
        Found::broken(at..at + 1, Unreadable::EmptyCase { line: lines.all[at].number })
    };
    headings.iter().zip(ends).filter(is_empty).map(report).collect()
}

#[test]
fn a_heading_is_a_known_name_and_a_number() {
    assert_eq!(["Case 2:", "=== Test #2 ===", "第 2 组数据", "样例2"].map(number), [Some(2); 4]);
    assert_eq!(["Step 2", "第2号骨牌", "Testing 2", "Cases: 2"].map(number), [None; 4]);
}
