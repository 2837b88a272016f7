//! Squares that are printed as blanks. Only the room that they leave in a row shows them.

use super::split::{Split, is_separator, span};

/// Whether a line is a row like `full`, with blanks for some of its values. If the values are padded
/// it is as long. Otherwise each blank is one more space, or a field with nothing in it.
pub fn has_blanks(line: &str, full: &str, split: Split) -> bool {
    let rise = |count: &dyn Fn(&str) -> usize| count(line) as isize - count(full) as isize;
    let blanks = -rise(&|line| split.values(line).count());
    let spaces = rise(&|line| line.matches(' ').count());
    let is_padded = || spaces > 0 && rise(&|line| line.chars().count()) == 0;
    let has_fields =
        || line.matches([',', ';', '\t']).count() + 1 >= split.values(full).count().max(2);
    blanks > 0 && walls(line).eq(walls(full)) && (spaces == blanks || has_fields() || is_padded())
}

fn walls(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&c| is_separator(c) && c != ' ')
}

/// The column of the one blank in a row, as in `2   3 3` and `2,,3,3`.
pub fn blank_column(short: &str, full: &str, split: Split) -> Option<usize> {
    let rooms = |line| {
        let mut end = 0;
        split.values(line).chain([&line[line.len()..]]).map(move |value| {
            let own = span(line, value);
            line[std::mem::replace(&mut end, own.end)..own.start].chars().count()
        })
    };
    let extra = rooms(short).zip(rooms(full)).map(|(own, usual)| own.saturating_sub(usual));
    let (col, room) = extra.enumerate().max_by_key(|&(_, room)| room)?;
    (room > 0 && has_blanks(short, full, split)).then_some(col)
}

#[test]
fn a_blank_keeps_its_room() {
    let column = |short, full| blank_column(short, full, Split::Words);
    assert_eq!(column("2   3 3", "12 12 1 3"), Some(1));
    assert_eq!(column("  2  2     3", " 12 12  1  3"), Some(2));
    assert_eq!(column("2,,3,3", "2,2,1,3"), Some(1));
    assert_eq!(column("2 1 2", "12 12 11 13"), None);
    assert!(
        has_blanks("|   |   |", "| 1 | 1 |", Split::Words)
            && !has_blanks("Done", "1 1 ", Split::Words)
    );
}
