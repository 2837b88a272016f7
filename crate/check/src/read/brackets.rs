//! Rows that brackets mark out, whatever the line ends say.

const OPEN: [char; 2] = ['[', '{'];
const ANY: [char; 4] = ['[', '{', ']', '}'];

/// The rows of a list of lists, or the one row that NumPy has wrapped, and the text that follows.
/// `text` runs on from the start of a line, which has `length` bytes.
pub fn rows(text: &str, length: usize) -> Option<(Vec<&str>, &str)> {
    let start = text[..length].find(OPEN)?;
    let mut rest = text[start + 1..].trim_start_matches(' ');
    if !rest.starts_with(OPEN) {
        let (row, rest) = group(text.trim_start_matches(' '))?;
        return row.contains('\n').then(|| (vec![row], rest));
    }
    let mut rows = Vec::new();
    while let Some((row, after)) = group(rest) {
        rows.push(row);
        rest = after.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
    }
    // Three lists are the squares of a piece.
    rest.strip_prefix([']', '}']).filter(|_| !matches!(rows.len(), 0 | 3)).map(|rest| (rows, rest))
}

/// What is in the brackets that a text starts with, if that is no further bracket, and the rest.
fn group(text: &str) -> Option<(&str, &str)> {
    let inner = text.strip_prefix(OPEN)?;
    let (row, rest) = inner.split_at(inner.find(ANY)?);
    Some((row, rest.strip_prefix([']', '}'])?))
}

#[test]
fn brackets_give_rows() {
    assert_eq!(rows("array([[1, 1], [1,\n0]], int)", 18), Some((vec!["1, 1", "1,\n0"], ", int)")));
    assert_eq!(rows("[1 1\n 2 2]\n", 4), Some((vec!["1 1\n 2 2"], "\n")));
    assert_eq!(rows("[[0, 0], [0, 1], [1, 0]]", 24), None);
}
