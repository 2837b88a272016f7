//! Boards that are printed a piece to a line.

use std::ops::Range;

use tromino_core::piece_count;

use super::{
    cases,
    found::{Content, Found, Layout},
    lines::Lines,
    prose::row_after_prompt,
    split::Split,
};
use crate::{
    label::number,
    limits::MAX_CHECK_K,
    printed::{List, whole_k},
};

/// A number too large for any board stays too large.
fn coordinate(value: &str) -> Option<i32> {
    number(value).map(|number| number.clamp(-1 << 30, 1 << 30) as i32)
}

/// The `pieces` format, perhaps in a comment: `5 4 2`.
fn elbow(line: &str) -> Option<[i32; 3]> {
    let mut values = Split::Words.values(line.trim_start_matches([' ', '/', '#', '%', '*']));
    let mut next = || coordinate(values.next()?);
    Some([next()?, next()?, next()?]).filter(|_| values.next().is_none())
}

/// The piece that ends a line, behind a prompt or not.
pub fn last_elbow(line: &str) -> Option<[i32; 3]> {
    elbow(line).or_else(|| elbow(row_after_prompt(line, Split::Words, 3, "")?))
}

/// Six numbers among any words and signs. A seventh, at either end, numbers the piece.
fn squares(line: &str) -> Option<[i32; 6]> {
    let runs = line.split(|c: char| !c.is_ascii_digit() && c != '-');
    let mut values = runs.filter_map(|run| coordinate(run.trim_end_matches('-')));
    let mut next = || values.next();
    let first @ [_, b, c, d, e, f] = [next()?, next()?, next()?, next()?, next()?, next()?];
    let Some(g) = next() else { return Some(first) };
    next().is_none().then_some(if is_l(&first) && !is_l(&[b, c, d, e, f, g]) {
        first
    } else {
        [b, c, d, e, f, g]
    })
}

/// Three different squares in one 2 × 2 box.
fn is_l(&[r1, c1, r2, c2, r3, c3]: &[i32; 6]) -> bool {
    let spread = |a: i32, b: i32, c: i32| a.max(b).max(c).abs_diff(a.min(b).min(c));
    let [a, b, c] = [(r1, c1), (r2, c2), (r3, c3)];
    spread(r1, r2, r3) == 1 && spread(c1, c2, c3) == 1 && a != b && b != c && a != c
}

/// Whether a line of the `pieces` format could as well be `k row col`. No list of five has only such.
fn could_be_input(&[k, row, col]: &[i32; 3]) -> bool {
    k > 0 && (k > 30 || row.max(col) <= 1 << k)
}

/// A list that lacks one piece may have it behind the prompt above. One that has a line too many
/// may begin with its input, `k row col`.
fn whole_list(lines: &Lines, own: Range<usize>) -> Range<usize> {
    let above = lines.text(own.start.wrapping_sub(1));
    let lacks_first = whole_k(own.len() + 1).is_some() && last_elbow(above).is_some();
    let input = elbow(lines.text(own.start)).map(|[k, ..]| k as u32);
    let has_input = whole_k(own.len() - 1).is_some_and(|k| k > 1 && Some(k) == input);
    own.start + usize::from(has_input) - usize::from(lacks_first)..own.end
}

pub fn of_elbows<'a>(lines: &Lines<'a>) -> impl Iterator<Item = Found<'a>> {
    let stretches = lines.free_stretches(|line| elbow(line).is_some());
    stretches.flat_map(|stretch| lists_in(lines, stretch)).filter_map(|own| {
        let above = lines.text(own.start.wrapping_sub(1));
        let is_due = own.len() == lines.all.len() || cases::number(above).is_some();
        let own = whole_list(lines, own);
        let pieces = pieces(lines, own.clone(), last_elbow);
        let is_input = pieces.iter().all(|(_, piece)| could_be_input(piece)) && !is_due;
        let possible = pieces.iter().filter(|(_, [.., gap])| (1..=4).contains(gap)).count();
        (2 * possible > pieces.len() && !is_input)
            .then(|| Found::new(own, Content::List(List::Elbows(pieces)), Layout::List))
    })
}

pub fn of_squares<'a>(lines: &Lines<'a>) -> impl Iterator<Item = Found<'a>> {
    let stretches = lines.free_stretches(|line| line.len() > 10 && squares(line).is_some());
    let has_ls = |own: &Range<usize>| {
        2 * own.clone().filter_map(|at| squares(lines.text(at))).filter(is_l).count() > own.len()
    };
    let lists = stretches.filter(has_ls).flat_map(|stretch| lists_in(lines, stretch));
    let list = |own| Content::List(List::Squares(pieces(lines, own, squares)));
    lists.map(move |own| Found::new(own.clone(), list(own), Layout::List))
}

/// Lines of three or six numbers that are as many as a board has pieces. Beside a grid they would
/// be input or a trace.
pub fn by_shape<'a>(lines: &Lines<'a>) -> impl Iterator<Item = Found<'a>> {
    let whole = |is_piece| {
        let lists = lines.free_stretches(is_piece).flat_map(|stretch| lists_in(lines, stretch));
        let lists = lists.map(|own| whole_list(lines, own));
        lists.filter(|own| whole_k(own.len()).is_some_and(|k| k > 1))
    };
    let found = |own, list| Found::new(own, Content::List(list), Layout::List);
    let of_elbows = whole(|line| elbow(line).is_some())
        .map(move |own| found(own.clone(), List::Elbows(pieces(lines, own, last_elbow))));
    let of_squares = whole(|line| line.len() > 10 && squares(line).is_some())
        .map(move |own| found(own.clone(), List::Squares(pieces(lines, own, squares))));
    of_elbows.chain(of_squares)
}

/// Blank lines end lists, unless they follow every piece of a single whole list.
fn lists_in(lines: &Lines, stretch: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let is_one = whole_k(stretch.len()).is_some();
    let parts = lines.paragraphs(stretch.clone()).filter(move |_| !is_one);
    is_one.then_some(stretch).into_iter().chain(parts.flat_map(|own| back_to_back(lines, own)))
}

/// Lists of one size may follow each other with nothing between. So may the pieces of a larger board
/// that lacks a few, but those reach twice as far.
fn back_to_back(lines: &Lines, own: Range<usize>) -> impl Iterator<Item = Range<usize>> + use<> {
    let reach = |at| {
        squares(lines.text(at))
            .map(Vec::from)
            .or_else(|| Some(last_elbow(lines.text(at))?[..2].into()))
    };
    let furthest = own.clone().filter_map(reach).flatten().max().unwrap_or(0);
    let counts =
        (2..=MAX_CHECK_K).filter(|k| furthest <= 3 << (k - 1)).map(|k| piece_count(k) as usize);
    let count = counts.take(1).find(|&count| own.len().is_multiple_of(count)).unwrap_or(own.len());
    own.step_by(count.max(1)).map(move |start| start..start + count)
}

fn pieces<T>(lines: &Lines, own: Range<usize>, read: fn(&str) -> Option<T>) -> Vec<(u32, T)> {
    own.filter_map(|at| Some((lines.all[at].number, read(lines.text(at))?))).collect()
}

#[test]
fn a_list_is_told_from_input() {
    let lists = |text| of_elbows(&Lines::new(text).unwrap()).count();
    assert_eq!(lists("Enter k: 3 3 1\n2 1 2\n1 4 3\n4 1 2\n4 4 1\n"), 1);
    assert_eq!([lists("2 1 2\n"), lists("2 1 2\nKilled\n"), lists("2\n2 1 2\n3 2 4\n")], [1, 0, 0]);
    assert_eq!(squares("piece 7: (3,3) (4,3) (4,4)"), Some([3, 3, 4, 3, 4, 4]));
}
