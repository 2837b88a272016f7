//! The verdict on a function, and what is said of it.

mod common;

use std::fs;

use common::{function as verdict, mark_with, said, with};
use tromino_check::Lang;
use tromino_marking::Marker;

const BOOK: &str = include_str!("functions/book.cpp");
const BOOK_PY: &str = include_str!("functions/book.py");
const SEARCH: &str = include_str!("functions/search.cpp");

const TASK: &str = include_str!("../../../www/modes/write/programs/cover.cpp");

fn start_of(source: &str) -> String {
    let mark = mark_with(Marker { function_only: true, ..Marker::default() }, "", source);
    mark.function.unwrap().function.unwrap().start().unwrap()
}

/// Such as `wrong-hole 26 22`.
fn summary(source: &str, start: Option<&str>) -> String {
    let outcome = verdict(source, start).outcome;
    let lines = outcome.lines().into_iter().map(|at| format!(" {}", at.line));
    outcome.code().unwrap_or("correct").to_string() + &lines.collect::<String>()
}

#[test]
fn every_sample_gets_its_verdict_and_its_line() {
    let expected = include_str!("functions/expected.tsv");
    for row in expected.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>()) {
        let source = fs::read_to_string(format!("tests/functions/{}", row[0])).unwrap();
        let saved_on_windows =
            format!("\u{FEFF}{}", source.replace("    ", "\t").replace('\n', "\r\n"));
        for source in [&source, &saved_on_windows, &source.replace('\n', "\r")] {
            let verdict = verdict(source, None);
            assert!(row[1].contains(verdict.outcome.status()), "{}: {}", row[0], said(&verdict));
            if let Ok(line) = row[2].parse::<u32>() {
                assert_eq!(verdict.outcome.lines()[0].line, line, "{}", row[0]);
            }
        }
    }
}

#[test]
fn a_start_that_is_found_can_be_given_back() {
    for (file, start) in [
        ("cases.c", "cover(size, row + 1, col + 1, 1, 1)"),
        ("bounds.c", "solve(0, 0, size - 1, size - 1, row, col)"),
        ("loop.cpp", "lay(floor, k, 0, 0, row, col)"),
        ("loop.py", "pave(board, size, 0, 0, row, col)"),
        ("search.cpp", "go(0, 0, size)"),
        ("Floor.java", "cover(row, col, 0, 0, size)"),
        ("bug-endless.c", "cover(size, row + 1, col + 1, 1, 1)"),
        ("bug-old-hole.cpp", "ChessBoard(0, 0, row, col, size)"),
    ] {
        let source = fs::read_to_string(format!("tests/functions/{file}")).unwrap();
        assert_eq!(start_of(&source), start);
        assert_eq!(summary(&source, Some(start)), summary(&source, None), "{file}");
    }
}

#[test]
fn parameters_may_come_in_any_order() {
    let source = "void f(int hc, int c, int n, int hr, int r) {
        if (n == 1) return;
        int h = n / 2, id = ++count;
        for (int q = 0; q < 4; q++) {
            int y = r + h - 1 + q / 2, x = c + h - 1 + q % 2;
            if ((hr >= r + h) * 2 + (hc >= c + h) == q) y = hr, x = hc;
            else a[y][x] = id;
            f(x, c + q % 2 * h, h, y, r + q / 2 * h);
        }
    }";
    assert_eq!(start_of(source), "f(col, 0, size, row, 0)");
    assert_eq!(summary(source, None), "correct");
    assert_eq!(
        summary(
            &with(source, &[("f(x, c + q % 2 * h, h, y,", "f(hc, c + q % 2 * h, h, hr,")]),
            None
        ),
        "wrong-hole 8 6"
    );
}

#[test]
fn each_departure_has_its_code_and_lines() {
    for (from, to, expected) in [
        ("(tr + s, tc, dr, dc, s)", "(tr + s, tc, dr, dc, size * size)", "not-a-quadrant 30 29"),
        (
            "(tr + s, tc, tr + s, tc + s - 1, s)",
            "(tr, tc + s, tr + s - 1, tc + s, s)",
            "quadrant-twice 33 26",
        ),
        ("(tr, tc + s, tr + s - 1, tc + s, s)", "(tr, tc + s, dr, dc, s)", "wrong-hole 26 22"),
        ("Board[tr + s][tc + s] = t", "Board[dr][dc] = t", "wrong-square 39 36"),
        ("Board[tr + s][tc + s] = t", "Board[tr + s][tc + s] = tile * 9", "wrong-label 39 25"),
        ("t = tile++", "t = 5", "wrong-label 13 18"),
        ("Board[tr + s][tc + s] = t;", "", "returns-early 40 36"),
        ("ChessBoard(tr + s, tc + s, tr + s, tc + s, s);", "", "returns-early 42 36"),
        ("if (size == 1) return;", "if (dr == 99 * size) return;", "endless 18 12"),
        ("int t =", "for (;;) {} int t =", "endless 13"),
        ("s = size / 2", "s = size / (tr * tc * 0)", "crash 13"),
    ] {
        assert_eq!(summary(&with(BOOK, &[(from, to)]), None), expected, "{to}");
    }
    assert_eq!(summary(&with(BOOK_PY, &[("int(size / 2)", "size / 2")]), None), "crash 15 24");
    assert_eq!(summary(&with(BOOK_PY, &[("global 编号", "")]), None), "crash 14");
}

#[test]
fn a_label_is_not_traced_to_a_size_that_happens_to_equal_it() {
    let global = [("int t = tile++, s", "t = tile++;\nint s"), ("int tile", "int t, tile")];
    let said = said(&verdict(&with(TASK, &global), None));
    assert!(said.starts_with("Line 6 changed t in a later call"), "{said}");
}

#[test]
fn a_local_label_is_not_blamed_for_what_two_writes_make_of_it() {
    let writes =
        [("[tc + s - 1] = t;", "[tc + s - 1] = t + 1;"), ("[tc + s] = t;", "[tc + s] = t + 1;")];
    let base_case = "if (size == 1) return;";
    let counted_first = [(base_case, ""), ("size / 2;", &*format!("size / 2; {base_case}"))];
    for changes in [&[][..], &counted_first] {
        let outcome = verdict(&with(&with(TASK, &writes), changes), None).outcome;
        assert_eq!(outcome.code(), Some("wrong-label"));
        assert!(outcome.lines().iter().all(|at| at.line != 6), "{:?}", outcome.lines());
    }
}

#[test]
fn a_sentence_has_the_values_as_the_code_counts_them() {
    let source = with(include_str!("functions/cases.c"), &[("cover(h, y3, x3,", "cover(h, y, x,")]);
    let verdict = verdict(&source, None);
    let [english, chinese] = [Lang::En, Lang::Zh].map(|lang| verdict.sentence(lang).joined(lang));
    assert_eq!(
        english,
        "Line 32 hands on the wrong hole. The top-right quadrant's hole is (2, 3), but this call says (1, 1)."
    );
    assert_eq!(
        chinese,
        "第 32 行传错了特殊方格。右上角子棋盘的特殊方格是 (2, 3)，这次调用传入的却是 (1, 1)。"
    );
}

#[test]
fn an_endless_loop_uses_up_its_work_only_three_times() {
    let verdict = verdict(&with(BOOK, &[("int t =", "while (size > 2); int t =")]), None);
    let passes: Vec<_> = verdict.passes.iter().map(|&(_, passes)| passes).collect();
    assert_eq!(
        passes[..8],
        [[Some(true); 4], [Some(false), Some(false), Some(false), None]].concat()
    );
    assert!(passes[8..].iter().all(Option::is_none));
}

#[test]
fn a_function_is_run_on_the_board_that_its_source_makes() {
    let says = |changes: &[(&str, &str)], words: &str| {
        let said = said(&verdict(&with(TASK, changes), None));
        assert!(said.contains(words), "{said}");
    };
    says(&[], "right on all 340 boards.");
    says(&[("[64][64]", "[4][4]")], "right on the 20 of 340 boards that could be tested.");
    says(&[("int Board[64][64];", ""), ("int tile = 1;", "")], "Its board was supplied.");
    says(&[("tile = 1;", "tile = 1；")], "Line 2 does not compile.");
    says(&[("Board[tr + s][tc + s]", "board[tr + s][tc + s]")], "did you mean “Board”?");
    says(&[("int tile = 1;", "int main() { int tile; }")], "“tile” is not declared");
    for made in ["int **Board;", "std::vector<std::vector<int>> Board;"] {
        says(&[("int Board[64][64];", made)], "all 340 boards. Its board was supplied.");
    }
    let python = include_str!("../../../www/modes/write/programs/cover.py");
    let shared = with(python, &[("64 for _ in range(64)]", "64] * 64")]);
    assert_eq!(summary(&shared, None), "wrong-square 1 19");
    let java = include_str!("../../../www/modes/write/programs/Cover.java");
    let bare = with(
        java,
        &[("int[][] Board = new int[64][64];", "int[][] Board;"), ("int tile = 1;", "")],
    );
    assert_eq!([summary(java, None), summary(&bare, None)], ["correct"; 2]);
}

#[test]
fn a_program_with_a_board_of_its_own_is_not_blamed_for_others() {
    let bounded =
        [("if (size == 1)", "if (size == 1 || tr >= n)"), ("int tile", "int n = 8, tile")];
    assert_eq!(summary(&with(BOOK, &bounded), None), "set-elsewhere 12");
    let start = Some("n = size; ChessBoard(0, 0, row, col, size)");
    assert_eq!(summary(&with(BOOK, &bounded), start), "correct");
    let by_macro = with(BOOK, &[bounded[0], ("using", "#define n 8\nusing")]);
    assert!(said(&verdict(&by_macro, None)).contains("right on the 84 of 340"));

    let fixed = ("scanf(\"%d %d %d\", &k, &r, &c);", "k = 3, r = 2, c = 5;");
    let other_marks = [
        fixed,
        ("!= 0) return", "!= -1) return"),
        ("room[r][c] = -1;", "memset(room, -1, sizeof room); room[r][c] = 0;"),
    ];
    let said = said(&verdict(&with(SEARCH, &other_marks), None));
    assert!(said.starts_with("The function is right on"), "{said}");
    let slipped = with(SEARCH, &[fixed, ("room[y + m][x + m] =", "room[y][x] =")]);
    assert_eq!(summary(&slipped, None), "wrong-square 18");
}

#[test]
fn a_start_of_an_unknown_kind_can_be_given() {
    let from_centre = "int a[16][16], count; void f(int y, int x, int h, int hy, int hx) {
        int id = ++count;
        for (int q = 0; q < 4; q++) {
            int r = y - 1 + q / 2, c = x - 1 + q % 2;
            if ((hy >= y) * 2 + (hx >= x) == q) r = hy, c = hx; else a[r][c] = id;
            if (h > 1) f(y + (q / 2 * 2 - 1) * h / 2, x + (q % 2 * 2 - 1) * h / 2, h / 2, r, c);
        }
    }
    int main() { f(4, 4, 4, 2, 5); }";
    let start = Some("f(size / 2, size / 2, size / 2, row, col)");
    assert_eq!(summary(from_centre, None), "no-start 1");
    assert_eq!(summary(from_centre, start), "correct");
    assert_eq!(
        summary(&with(from_centre, &[("h / 2, r, c)", "h / 2, hy, hx)")]), start),
        "wrong-square 5"
    );
}

#[test]
fn what_cannot_be_run_is_named_with_its_line() {
    for (from, to, expected) in [
        ("s = size / 2;", "s = size / 2", "syntax 13"),
        ("int t =", "auto f = [] {}; int t =", "outside-language 13"),
        ("size / 2", "___", "blank 13"),
    ] {
        assert_eq!(summary(&with(BOOK, &[(from, to)]), None), expected);
    }
    assert_eq!(summary("int main() { return 0; }", None), "no-function");
    assert_eq!(summary(BOOK, Some("ChessBoard(0, 0, row, col")), "syntax");
}

#[test]
fn a_printed_piece_counts_as_three_writes() {
    let source = include_str!("whole/prints-pieces-a.cpp");
    assert_eq!(
        summary(&with(source, &[("2 * low + right", "low + 2 * right")]), None),
        "wrong-square 6"
    );
}

#[test]
fn another_array_is_not_taken_for_the_board() {
    let log =
        [("int tile", "int log[99][2]; int tile"), ("// 左上", "log[t][0] = tr; log[t][1] = tc;")];
    assert_eq!(summary(&with(BOOK, &log), None), "correct");
}
