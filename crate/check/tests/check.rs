//! The checker: good boards pass however they are printed, and spoiled ones never do.

#[path = "../../core/tests/common/mod.rs"]
mod common;

use common::{seeded, tilings};
use proptest::prelude::*;
use tromino_check::{Expected, Fault, Reading, Unreadable, Verdict, check};
use tromino_core::{Order, Piece, Square, Tiling, formats::Format};

type Board = Vec<Vec<String>>;

fn verdicts(text: impl AsRef<str>) -> Vec<Result<Verdict, Unreadable>> {
    let mut all = Vec::new();
    check(text.as_ref(), Expected::default(), &mut |verdict| {
        all.push(verdict);
        true
    });
    all
}

/// For each board: whether it is correct, or why it is unreadable.
fn outcomes(text: impl AsRef<str>) -> Vec<Result<bool, Unreadable>> {
    verdicts(text).into_iter().map(|v| v.map(|verdict| verdict.problems.is_empty())).collect()
}

fn board(tiling: Tiling, defect: &str, label: impl Fn(u64, Piece) -> String) -> Board {
    let side = tiling.side() as usize;
    let mut board = vec![vec![defect.to_string(); side]; side];
    for (number, piece) in (1..).zip(tiling.pieces(Order::Depth)) {
        relabel(&mut board, &piece.squares(), &label(number, piece));
    }
    board
}

fn numbered(tiling: Tiling, defect: &str) -> Board {
    board(tiling, defect, |number, _| number.to_string())
}

fn by_gap(tiling: Tiling, defect: &str, labels: [&str; 4]) -> Board {
    board(tiling, defect, |_, piece| labels[piece.gap as usize].into())
}

fn relabel(board: &mut Board, squares: &[Square], label: &str) {
    squares.iter().for_each(|s| board[s.row as usize][s.col as usize] = label.into());
}

fn labelled(tiling: Tiling, scheme: usize) -> Board {
    match scheme {
        0 => numbered(tiling, "0"),
        1 => numbered(tiling, "null"),
        2 => board(tiling, "-1", |number, _| format!("{:02}", number - 1)),
        3 => board(tiling, "X", |number, _| (7 * (tiling.count() + 1 - number)).to_string()),
        4 => by_gap(tiling, "*", ["d", "c", "b", "a"]),
        5 => by_gap(tiling, "7", ["4", "3", "2", "1"]),
        6 => by_gap(tiling, "-1", ["0", "1", "2", "3"]),
        7 => by_gap(tiling, "--", ["SE", "SW", "NE", "NW"]),
        8 => by_gap(tiling, "■", ["┘", "└", "┐", "┌"]),
        9 => board(tiling, "@", |number, _| ((number - 1) % 9 + 1).to_string()),
        _ => board(tiling, "x", |number, _| (number % 10).to_string()),
    }
}

const STYLES: usize = 14;

fn print(board: &Board, style: usize) -> String {
    let rows = |before: &str, between: &str, after: &str, end: &str| {
        let rows = board.iter().map(|row| format!("{before}{}{after}", row.join(between)));
        rows.collect::<Vec<_>>().join(end)
    };
    match style {
        0 => rows("", " ", " ", "\n"),
        1 => rows("", "\t", "", "\r\n"),
        2 => rows("", ",", "", "\r"),
        3 => rows("  ", " ;  ", ";", "\n\n"),
        4 => format!("[{}]", rows("[", ", ", "]", ", ")),
        5 => format!("array([{}], dtype=object)", rows("['", "', '", "']", ",\n       ")),
        6 => format!("[{}]", rows("[", " ", "]", " ")),
        7 => rows("// ", "   ", "", "\n"),
        8 => rows("# ", " ", "", "\n"),
        9 => rows("", " ", "", " "),
        10 => rows("| ", " | ", " |", "\n+---+---+\n"),
        11 => rows("\x1b[1;31m", "\x1b[0m \x1b[32m", "\x1b[0m", "\n"),
        12 => {
            format!("[{}]", rows("[", " ", "]", "\n ").replace("  ", " ").replacen(' ', "\n  ", 1))
        }
        _ if board.iter().flatten().all(|label| label.chars().count() == 1) => {
            rows("", "", "", "\n")
        }
        _ => rows("{", ",", "},", "\n"),
    }
}

const BEFORE: [&str; 6] = [
    "",
    "Case 1:\n",
    "k = 3\nhole at 1 5\n",
    "Enter k, row and column: ",
    "请输入边长：\n棋盘：\n",
    "3 2 6\n",
];
const AFTER: [&str; 4] =
    ["", "\n", "\n21 pieces in all\n", "\nProcess exited with return value 0\n"];

fn framed() -> impl Strategy<Value = (usize, &'static str, &'static str)> {
    (0..STYLES, prop::sample::select(&BEFORE[..]), prop::sample::select(&AFTER[..]))
}

fn example() -> Tiling {
    Tiling::new(3, Square { row: 1, col: 5 }).unwrap()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_correct_board_passes_in_any_print_style(
        tiling in tilings(1..=5), scheme in 0..11usize, (style, before, after) in framed(),
    ) {
        // No prompt shares a line with a comment, and four values after one are its answers.
        let before = if before.ends_with(' ') && (matches!(style, 7 | 8) || (style, tiling.k()) == (9, 1)) { "" } else { before };
        let text = format!("{before}{}{after}", print(&labelled(tiling, scheme), style));
        let [Ok(verdict)] = &verdicts(&text)[..] else { panic!("{text}\n{:?}", outcomes(&text)) };
        prop_assert!(verdict.problems.is_empty() && verdict.standard, "{}\n{:?}", text, verdict.problems);
        prop_assert_eq!(verdict.defect, Some(tiling.defect()));
    }

    #[test]
    fn a_relabelled_square_fails(
        tiling in tilings(2..=5), scheme in 0..4usize, style in 0..STYLES, pick: (u64, usize, usize),
    ) {
        let mut board = labelled(tiling, scheme);
        let square = tiling.piece(pick.0 % tiling.count() + 1, Order::Depth).unwrap().squares()[pick.1 % 3];
        let own = &board[square.row as usize][square.col as usize];
        let others: Vec<_> = board.iter().flatten().filter(|label| *label != own).cloned().chain(["9999".into()]).collect();
        relabel(&mut board, &[square], &others[pick.2 % others.len()]);
        prop_assert_eq!(outcomes(print(&board, style)), [Ok(false)], "\n{}", print(&board, style));
    }

    #[test]
    fn pieces_left_as_zeros_fail(
        tiling in tilings(2..=5), defect in "0|-1|X", style in 0..STYLES,
        picks in prop::collection::vec(any::<u64>(), 1..3),
    ) {
        let mut board = numbered(tiling, &defect);
        // Beside -1, a board that lacks only its last piece is one that counts from 0.
        let numbers = tiling.count() - u64::from(defect == "-1");
        for pick in picks {
            relabel(&mut board, &tiling.piece(pick % numbers + 1, Order::Depth).unwrap().squares(), "0");
        }
        prop_assert_eq!(outcomes(print(&board, style)), [Ok(false)], "{}", print(&board, 0));
    }

    #[test]
    fn a_mislettered_piece_fails(tiling in tilings(3..=5), style in 0..STYLES, pick: u64, shift in 1..4usize) {
        let letters = ["d", "c", "b", "a"];
        let mut board = by_gap(tiling, "*", letters);
        let piece = tiling.piece(pick % tiling.count() + 1, Order::Depth).unwrap();
        relabel(&mut board, &piece.squares(), letters[(piece.gap as usize + shift) % 4]);
        prop_assert_eq!(outcomes(print(&board, style)), [Ok(false)]);
    }

    #[test]
    fn a_run_that_skips_the_last_level_fails(tiling in tilings(2..=5), scheme in 0..11usize, blank in "0|\\.") {
        let mut board = labelled(tiling, scheme);
        for piece in tiling.pieces(Order::Depth).filter(|piece| piece.level == tiling.k()) {
            relabel(&mut board, &piece.squares(), &blank);
        }
        prop_assert!(!outcomes(print(&board, 0)).contains(&Ok(true)), "{}", print(&board, 0));
    }

    #[test]
    fn every_judge_format_is_read_back(tiling in tilings(1..=5), format in prop::sample::select(&Format::ALL[..])) {
        let [Ok(verdict)] = &verdicts(format.plain_text(tiling))[..] else { panic!() };
        prop_assert_eq!((verdict.standard, verdict.defect), (true, Some(tiling.defect())));
    }

    #[test]
    fn any_bytes_get_an_answer(bytes: Vec<u8>, text in "([0-4a*#-] ?|[\n\r\\[\\]:,]|\n|é|// |Case){0,90}") {
        prop_assert!(!verdicts(String::from_utf8_lossy(&bytes)).is_empty());
        prop_assert!(!verdicts(text).is_empty());
    }

    #[test]
    fn a_damaged_file_gets_an_answer(
        tiling in tilings(1..=3), scheme in 0..11usize, (style, before, _) in framed(),
        edits in prop::collection::vec((any::<usize>(), 0..9usize, "[0-2a \n\\[\\]:é]{0,2}"), 1..4),
    ) {
        let mut bytes = format!("{before}{}", print(&labelled(tiling, scheme), style)).into_bytes();
        for (at, length, insert) in edits {
            let at = at % (bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + length), insert.bytes());
        }
        prop_assert!(!verdicts(String::from_utf8_lossy(&bytes)).is_empty());
    }
}

#[test]
fn a_mistyped_square_is_the_only_one_blamed() {
    for square in example().pieces(Order::Depth).flat_map(Piece::squares) {
        let mut board = numbered(example(), "0");
        relabel(&mut board, &[square], "99");
        let problems = verdicts(print(&board, 0)).remove(0).unwrap().problems;
        assert_eq!(
            problems.iter().map(|p| (p.square, p.fault)).collect::<Vec<_>>(),
            [(Some(square), Fault::StraySquare)]
        );
    }
}

#[test]
fn unfilled_pieces_are_not_taken_for_a_fifth_colour() {
    let mut board = by_gap(example(), "7", ["4", "3", "2", "1"]);
    for number in [3, 8, 13, 18, 21] {
        relabel(&mut board, &example().piece(number, Order::Depth).unwrap().squares(), "0");
    }
    let verdict = verdicts(print(&board, 0)).remove(0).unwrap();
    assert_eq!((verdict.reading, verdict.problems.len()), (Reading::Orientations, 15));
}

#[test]
fn beside_minus_one_pieces_count_from_zero_in_any_order() {
    let from_zero =
        |defect| print(&board(example(), defect, |number, _| (21 - number).to_string()), 0);
    assert_eq!(outcomes(from_zero("-1")), [Ok(true)]);
    assert_eq!(outcomes(from_zero("X")), [Ok(false)]);
}

#[test]
fn a_label_on_two_pieces_is_a_fault() {
    let board =
        board(example(), "0", |number, _| if number == 21 { 3 } else { number }.to_string());
    let problems = verdicts(print(&board, 0)).remove(0).unwrap().problems;
    assert_eq!(
        problems.iter().map(|problem| problem.fault).collect::<Vec<_>>(),
        [Fault::LabelReused; 6]
    );
}

#[test]
fn four_zeros_at_the_centre_leave_the_defect_unknown() {
    let verdict = verdicts("1 1 2 2\n1 0 0 2\n3 0 0 4\n3 3 4 4").remove(0).unwrap();
    assert_eq!((verdict.problems.len(), verdict.defect), (0, None));
}

#[test]
fn numbers_that_fill_their_columns_are_read() {
    let rows = numbered(example(), "0").into_iter();
    let text: String =
        rows.map(|row| row.iter().map(|n| format!("{n:>2}")).collect::<String>() + "\n").collect();
    assert_eq!(outcomes(text), [Ok(true)]);
}

#[test]
fn each_of_several_boards_gets_its_own_verdict() {
    let good = print(&numbered(example(), "0"), 0);
    let short = &good[..good.rfind('\n').unwrap()];
    assert_eq!(outcomes("bb\n*b\n*d\ndd\nc*bb\nccdb\ncddd\nccdd\n"), [Ok(true); 3]);
    assert_eq!(outcomes("Case 1\n1 1\n1 0\nCase 2\n1 2\n1 0\n"), [Ok(true), Ok(false)]);
    assert_eq!(outcomes(format!("Case 1: {good}\nCase 2: {good}")), [Ok(true); 2]);
    assert_eq!(
        outcomes(format!("{good}\n\n{short}")),
        [Ok(true), Err(Unreadable::BadShape { line: 10, rows: 7, width: 8 })]
    );
}

#[test]
fn a_surplus_or_missing_value_is_not_overlooked() {
    let ragged = |line, values| [Err(Unreadable::RaggedRow { line, values, width: 8 })];
    let good = print(&numbered(example(), "0"), 0);
    assert_eq!(outcomes(format!("3 {good}")), ragged(1, 9));
    assert_eq!(outcomes(format!("{good} 21")), ragged(8, 9));
    assert_eq!(outcomes(good.replace("5 5 6 1", "5 5 6")), ragged(4, 7));
    assert_eq!(outcomes(format!("a{}", Format::Letters.plain_text(example()))), ragged(1, 9));
}

#[test]
fn boards_above_the_limit_are_refused() {
    let text = format!("{}\n", "ab".repeat(2048)).repeat(4096);
    assert_eq!(outcomes(text), [Err(Unreadable::BoardTooLarge)]);
    assert_eq!(outcomes(" ".repeat((64 << 20) + 1)), [Err(Unreadable::FileTooLarge)]);
}
