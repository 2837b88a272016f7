//! The reader: correct boards pass in any mix of styles, and a damaged board is never skipped.

#[path = "../../core/tests/common/mod.rs"]
mod common;
mod styles;

use common::{seeded, tilings};
use proptest::prelude::*;
use styles::{LABELS, LAYOUTS, Labels, Layout, Rows, Style, rows};
use tromino_check::{Expected, Unreadable, check};
use tromino_core::Tiling;

/// For each board: whether it is correct, or why it is unreadable.
fn outcomes(text: impl AsRef<str>) -> Vec<Result<bool, Unreadable>> {
    let mut all = Vec::new();
    check(text.as_ref(), Expected::default(), &mut |verdict| {
        all.push(verdict.map(|verdict| verdict.problems.is_empty()));
        true
    });
    all
}

fn passes(text: impl AsRef<str>) -> bool {
    outcomes(text).iter().all(|outcome| *outcome == Ok(true))
}

fn boards(ks: std::ops::RangeInclusive<u32>) -> impl Strategy<Value = (Tiling, Style)> {
    let numbers = || prop::option::weighted(0.2, 0..2usize);
    let parts = (
        prop::sample::select(&LABELS[..]),
        prop::sample::select(&LAYOUTS[..]),
        numbers(),
        numbers(),
    );
    let styles = parts.prop_map(|(labels, layout, row_numbers, column_numbers)| Style {
        labels,
        layout,
        row_numbers,
        column_numbers,
    });
    (tilings(ks), styles).prop_filter("illegible", |(tiling, style)| style.is_legible(tiling.k()))
}

const BEFORE: [&[u8]; 14] = [
    b"",
    b"\n",
    b"k = 3\nhole at 1 5\n",
    b"Enter k, row and column: 3 2 6\n",
    b"Size?\n3\nRow?\n2\nColumn?\n6\nThe board:\n",
    b"****************\n",
    b"* * * *\n",
    b"=-=-=-=-=-=\nResult\n=-=-=-=-=-=\n",
    "请输入边长：\n请输入行号：\n请输入列号：\n".as_bytes(),
    // GBK, Big5, Shift-JIS and EUC-KR
    b"\xc7\xeb\xca\xe4\xc8\xeb\xc6\xe5\xc5\xcc\xb5\xc4\xbd\xd7\xca\xfd\xa3\xba\n\xc7\xeb\xca\xe4\xc8\xeb\xd0\xd0\xba\xc5\xa3\xba\n",
    b"\xbd\xd0\xbf\xe9\xa4\x4a\xb4\xd1\xbd\x4c\xa4\x6a\xa4\x70\xa1\x47\n\xbd\xd0\xbf\xe9\xa4\x4a\xa6\x43\xa1\x47\n",
    b"\x83\x7b\x81\x5b\x83\x68\x82\xcc\x83\x54\x83\x43\x83\x59\x81\x46\n\x8d\x73\x82\xf0\x93\xfc\x97\xcd\x81\x46\n",
    b"\xc5\xa9\xb1\xe2\xb8\xa6 \xc0\xd4\xb7\xc2\xc7\xcf\xbc\xbc\xbf\xe4\n\xc7\xe0\xc0\xbb \xc0\xd4\xb7\xc2\xc7\xcf\xbc\xbc\xbf\xe4\n",
    // GBK that was copied from an editor that could not show it
    "������������\n������������\n".as_bytes(),
];
const AFTER: [&str; 7] = [
    "",
    "\n21\n",
    "21 pieces in all\n",
    "----------------\nProcess exited after 0.02 seconds with return value 0\n",
    "Press any key to continue . . .\n",
    "Done!\n",
    "~~~~\n",
];
const BETWEEN: [&str; 4] = ["Case 2:\n", "\nNext board\n", "\n=== Test #2 ===\n", "\nEnter k: 2\n"];

#[derive(Clone, Copy, Debug)]
enum Damage {
    CutAfterRow,
    CutInRow,
    Garbage,
    Shuffled,
    ColumnMissing,
    LoopsOneShort,
    LoopsOneLong,
    ValueMissing,
    LeftHalf,
}

fn damages() -> impl Strategy<Value = (Damage, u64)> {
    use Damage::*;
    let all = [
        CutAfterRow,
        CutInRow,
        Garbage,
        Shuffled,
        ColumnMissing,
        LoopsOneShort,
        LoopsOneLong,
        ValueMissing,
        LeftHalf,
    ];
    (prop::sample::select(all.to_vec()), any::<u64>())
}

fn damaged(mut rows: Rows, (damage, mut seed): (Damage, u64)) -> Rows {
    let side = rows.len();
    let mut below = |limit: usize| {
        seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (seed >> 33) as usize % limit
    };
    match damage {
        Damage::CutAfterRow => rows.truncate(1 + below(side - 1)),
        Damage::CutInRow => {
            rows.truncate(2 + below(side - 1));
            rows.last_mut().unwrap().truncate(1 + below(side - 2));
        }
        Damage::Garbage => {
            rows.truncate(1 + below(side));
            rows.iter_mut()
                .flatten()
                .for_each(|value| *value = (below(90_000) as i64 - 9000).to_string());
        }
        Damage::Shuffled => {
            let mut values = rows.concat();
            (1..values.len()).for_each(|last| values.swap(last, below(last + 1)));
            rows = values.chunks(side).map(<[_]>::to_vec).collect();
        }
        Damage::ColumnMissing => {
            let col = below(side);
            rows.iter_mut().for_each(|row| drop(row.remove(col)));
        }
        Damage::LoopsOneShort => {
            rows.pop();
            rows.iter_mut().for_each(|row| drop(row.pop()));
        }
        Damage::LoopsOneLong => {
            rows.iter_mut().for_each(|row| row.push("0".into()));
            rows.push(vec!["0".into(); side + 1]);
        }
        Damage::ValueMissing => drop(rows[below(side)].remove(below(side))),
        Damage::LeftHalf => rows.iter_mut().for_each(|row| row.truncate(side / 2)),
    }
    rows
}

fn shown(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into()
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn correct_boards_pass_in_any_mix_of_styles(
        boards in prop::collection::vec(boards(1..=4), 1..3),
        before in prop::sample::select(&BEFORE[..]),
        between in prop::sample::select(&BETWEEN[..]),
        after in prop::sample::select(&AFTER[..]),
    ) {
        // Four values are a board only if they are printed as the other boards are.
        let mut boards = boards;
        if let Some(&(_, style)) = boards.iter().find(|(tiling, _)| tiling.k() == 1) {
            boards.iter_mut().for_each(|board| board.1 = style);
        }
        let printed: Vec<_> = boards.iter().map(|(tiling, style)| style.print(&rows(*tiling, style.labels))).collect();
        let text = [before, printed.join(between).as_bytes(), after.as_bytes()].concat();
        prop_assert_eq!(outcomes(shown(&text)), vec![Ok(true); boards.len()], "\n{}", shown(&text));
    }

    #[test]
    fn a_damaged_board_beside_a_good_one_is_never_skipped(
        (good, style) in boards(2..=4),
        bad in tilings(2..=4),
        damage in damages(),
        between in prop::sample::select(&["", "\n", "Next:\n", "--------\n"][..]),
        bad_first: bool,
    ) {
        // A sample of a board in punctuation does not show which characters may be labels.
        prop_assume!(style.labels != Labels::Punctuation);
        let bad_rows = damaged(rows(bad, style.labels), damage);
        // Four values on lines of their own, or three on one, are as much input as board.
        let values = bad_rows.concat().iter().filter(|value| *value != " ").count();
        prop_assume!(values > 4 || (values == 4 && style.layout != Layout::Column));
        // A row of one symbol, with next to nothing below it, is a rule.
        let is_rule = bad_rows[0].iter().all(|value| *value == bad_rows[0][0]);
        prop_assume!(!is_rule || values >= 2 * bad_rows[0].len());
        // Garbage is in no labels but numbers, and where it fills its columns it runs together.
        let is_numbered = matches!(style.labels, Labels::Numbers(_)) && !matches!(style.layout, Layout::Padded(_));
        prop_assume!(!matches!(damage.0, Damage::Garbage) || is_numbered);
        let mut parts = [style.print(&rows(good, style.labels)), style.print(&bad_rows)];
        // Some damage leaves a smaller board that is correct.
        prop_assume!(!passes(&parts[1]));
        if bad_first {
            parts.reverse();
        }
        prop_assert!(!passes(parts.join(between)), "\n{}", parts.join(between));
    }

    #[test]
    fn a_damaged_board_alone_does_not_pass((tiling, style) in boards(3..=4), damage in damages()) {
        let bad_rows = damaged(rows(tiling, style.labels), damage);
        // Where any mark may be a label, two quadrants cannot be told from two boards.
        // Nor can they where there are no rows.
        let is_ambiguous = style.labels == Labels::Punctuation || style.layout == Layout::Column;
        prop_assume!(!(is_ambiguous && matches!(damage.0, Damage::LeftHalf)));
        let text = style.print(&bad_rows);
        prop_assert!(!passes(&text), "\n{}", text);
    }
}

const GOOD: &str = "2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n";

#[test]
fn a_heading_with_no_board_is_reported() {
    for name in ["Case #", "Test ", "样例"] {
        let text = format!("{name}1\n{GOOD}{name}2\nKilled\n");
        assert_eq!(outcomes(text), [Ok(true), Err(Unreadable::EmptyCase { line: 6 })], "{name}");
    }
    assert!(passes(format!("{GOOD}Test 1 passed\n{GOOD}Test 2 passed\n")));
    assert!(passes(format!("Case 1\n{GOOD}Case 1 took 3 ms\nEnter k: 0\n")));
}

#[test]
fn only_an_earlier_state_of_the_same_board_is_a_snapshot() {
    let unfinished = GOOD.replace('5', "0");
    assert_eq!(outcomes(format!("{unfinished}\n{GOOD}")), [Ok(true)]);
    assert_eq!(outcomes(format!("{GOOD}\n{GOOD}")), [Ok(true); 2]);
    assert_eq!(outcomes(format!("{unfinished}\n{GOOD}\n").repeat(2)), [Ok(true); 2]);
    assert_eq!(
        outcomes(format!("1 1\n1 0\n\n{unfinished}\n{GOOD}")),
        [Ok(true), Ok(false), Ok(true)]
    );
    assert_eq!(outcomes(format!("{GOOD}\n{unfinished}")), [Ok(true), Ok(false)]);
    assert_eq!(outcomes(format!("Case 1\n{unfinished}Case 2\n{GOOD}")), [Ok(false), Ok(true)]);
    assert_eq!(outcomes(format!("{}\n{GOOD}", GOOD.replacen('5', "0", 1))), [Ok(false), Ok(true)]);
}

#[test]
fn a_list_of_squares_counts_from_zero_or_one() {
    let list = "2 3 3 2 3 3\n1 1 2 1 2 2\n1 3 1 4 2 4\n3 1 4 1 4 2\n3 4 4 3 4 4\n";
    assert_eq!(outcomes(list), [Ok(true)]);
    assert_eq!(outcomes("Tile 1: (0,0) (1,0) (1,1)"), [Ok(true)]);
    assert_eq!(outcomes(list.replace("1 4 2 4", "1 4 1 2")), [Ok(false)]);
}

#[test]
fn too_many_boards_or_lines_are_refused_with_one_entry() {
    assert_eq!(outcomes("1 1\n1 0\n".repeat(100_001)), [Err(Unreadable::TooManyBoards)]);
    assert_eq!(outcomes("1 1\n".repeat(5_000_001)), [Err(Unreadable::TooManyLines)]);
}

#[test]
fn a_log_of_one_word_is_not_a_column_of_labels() {
    assert_eq!(outcomes("placing\n".repeat(21) + GOOD), [Ok(true)]);
}

#[test]
fn figures_and_steps_around_a_board_are_harmless_unless_they_could_be_a_row() {
    let board = "2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n";
    for (before, after) in
        [("", "5 16\n"), ("", "(1, 2)\n"), ("2 1 2\n4\n", ""), ("Step 1: tile\n", "Step 2: done\n")]
    {
        assert!(passes(format!("{before}{board}{after}")), "{before}{after}");
    }
    for after in ["5 5 1 1\n", "1 1\n", "(2, 2, 3, 3,\n"] {
        assert!(!passes(format!("{board}{after}")), "{after}");
    }
}

#[test]
fn an_l_that_was_never_set_is_not_a_piece() {
    for unset in ["None", "null", "nan", "undefined"] {
        assert_eq!(outcomes(GOOD.replace('5', unset)), [Ok(false)], "{unset}");
        assert!(passes(GOOD.replace('0', unset)), "{unset}");
    }
}

#[test]
fn a_trace_of_the_calls_is_text() {
    for trace in
        ["tile: 0 0 0 1 4\ntile: 2 2 2 2 2\n", "put 1 1\nput 1 0\n", "step 1: 1 1\nstep 2: 1 0\n"]
    {
        assert_eq!(outcomes(format!("{trace}{GOOD}")), [Ok(true)], "{trace}");
    }
}

#[test]
fn an_empty_board_may_mark_the_defect_in_its_own_way() {
    let empty = |first: &str, rest: &str| format!("{first}\n{rest}\n{rest}\n{rest}\n\n{GOOD}");
    assert!(passes(empty(". X . .", ". . . .")));
    assert!(passes(empty("0 -1 0 0", "0 0 0 0")));
    assert!(!passes(empty("0 0 -1 0", "0 0 0 0")));
}

#[test]
fn a_chinese_trace_is_not_a_list_of_cases() {
    for counted in ["号骨牌: 棋盘大小 4", "步：放置骨牌", "次递归"] {
        assert!(passes(format!("第1{counted}\n第2{counted}\n{GOOD}")), "{counted}");
    }
    assert!(!passes(format!("第1个棋盘\n第2个棋盘\n{GOOD}")));
}
