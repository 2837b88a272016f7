//! Whole programs, and what is said of them.

use std::fs;

use tromino_check::Lang;
use tromino_function::{Function, Outcome, Verdict};

const BOOK: &str = include_str!("functions/book.cpp");
const BOOK_PY: &str = include_str!("functions/book.py");
const SEARCH: &str = include_str!("functions/search.cpp");

fn verdict(source: &str, start: Option<&str>) -> Verdict {
    Function::read(source, start).map_or_else(Verdict::from, |function| function.judge())
}

/// Such as `wrong-hole 26 22`.
fn summary(source: &str, start: Option<&str>) -> String {
    let outcome = verdict(source, start).outcome;
    let lines = outcome.lines().into_iter().map(|line| format!(" {line}"));
    outcome.code().unwrap_or("correct").to_string() + &lines.collect::<String>()
}

fn with(source: &str, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(source.into(), |source, (from, to)| {
        assert!(source.contains(from), "{from}");
        source.replacen(from, to, 1)
    })
}

#[test]
fn every_sample_gets_its_verdict_and_its_line() {
    let expected = include_str!("functions/expected.tsv");
    for row in expected.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>()) {
        let source = fs::read_to_string(format!("tests/functions/{}", row[0])).unwrap();
        let saved_on_windows =
            format!("\u{FEFF}{}", source.replace("    ", "\t").replace('\n', "\r\n"));
        for source in [&source, &saved_on_windows, &source.replace('\n', "\r")] {
            let outcome = verdict(source, None).outcome;
            assert!(
                row[1].contains(outcome.status()),
                "{}: {:?}",
                row[0],
                outcome.sentence(Lang::En)
            );
            if let Ok(line) = row[2].parse() {
                assert_eq!(outcome.lines().first(), Some(&line), "{}", row[0]);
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
        assert_eq!(Function::read(&source, None).unwrap().start(), start);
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
    assert_eq!(Function::read(source, None).unwrap().start(), "f(col, 0, size, row, 0)");
    assert_eq!(summary(source, None), "correct");
    assert_eq!(
        summary(
            &with(source, &[("f(x, c + q % 2 * h, h, y,", "f(hc, c + q % 2 * h, h, hr,")]),
            None
        ),
        "wrong-hole 8"
    );
}

#[test]
fn each_departure_has_its_code_and_lines() {
    for (from, to, expected) in [
        ("(tr + s, tc, dr, dc, s)", "(tr + s, tc, dr, dc, size / 4 * 3)", "not-a-quadrant 30 29"),
        (
            "(tr + s, tc, tr + s, tc + s - 1, s)",
            "(tr, tc + s, tr + s - 1, tc + s, s)",
            "quadrant-twice 33 26",
        ),
        ("(tr, tc + s, tr + s - 1, tc + s, s)", "(tr, tc + s, dr, dc, s)", "wrong-hole 26 22"),
        ("Board[tr + s][tc + s] = t", "Board[dr][dc] = t", "wrong-square 39 36"),
        ("Board[tr + s][tc + s] = t", "Board[tr + s][tc + s] = tile * 9", "wrong-label 39 25"),
        ("t = tile++", "t = 5", "wrong-label 18 25"),
        ("Board[tr + s][tc + s] = t;", "", "returns-early 40 36"),
        ("ChessBoard(tr + s, tc + s, tr + s, tc + s, s);", "", "returns-early 42"),
        ("if (size == 1) return;", "if (dr == 99 * size) return;", "endless 18 12"),
        ("int t =", "for (;;) {} int t =", "endless 13"),
        ("s = size / 2", "s = size / (tr * tc * 0)", "crash 13"),
    ] {
        assert_eq!(summary(&with(BOOK, &[(from, to)]), None), expected, "{to}");
    }
    assert_eq!(
        summary(&with(BOOK_PY, &[("int(size / 2)", "size / 2")]), None),
        "wrong-square 15 24"
    );
    assert_eq!(summary(&with(BOOK_PY, &[("global 编号", "")]), None), "crash 14");
}

#[test]
fn a_sentence_has_the_values_as_the_code_counts_them() {
    let source = with(include_str!("functions/cases.c"), &[("cover(h, y3, x3,", "cover(h, y, x,")]);
    let outcome = verdict(&source, None).outcome;
    let [english, chinese] = [Lang::En, Lang::Zh].map(|lang| outcome.sentence(lang).joined(lang));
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
    let Verdict { passes, .. } =
        verdict(&with(BOOK, &[("int t =", "while (size > 2); int t =")]), None);
    assert_eq!(
        passes[..8],
        [[Some(true); 4], [Some(false), Some(false), Some(false), None]].concat()
    );
    assert!(passes[8..].iter().all(Option::is_none));
}

#[test]
fn a_right_function_is_never_called_wrong() {
    let bounded = ("if (size == 1)", "if (size == 1 || tr >= n)");
    let read_in_main = [bounded, ("int tile", "int n, tile"), ("Board[2][5] = -1;", "cin >> n;")];
    assert_eq!(summary(&with(BOOK, &read_in_main), None), "set-elsewhere 12");
    assert_eq!(
        summary(&with(BOOK, &read_in_main), Some("n = size; ChessBoard(0, 0, row, col, size)")),
        "correct"
    );

    let other_marks = [
        ("!= 0) return", "!= -1) return"),
        ("room[r][c] = -1;", "memset(room, -1, sizeof room); room[r][c] = 0;"),
    ];
    assert_eq!(summary(&with(SEARCH, &other_marks), None), "set-elsewhere 12");
    let positive_defect =
        with(SEARCH, &[("!= 0) return", "> 0) return"), ("room[r][c] = -1;", "room[r][c] = 999;")]);
    assert_eq!(summary(&positive_defect, None), "set-elsewhere 12");
    assert_eq!(summary(&positive_defect, Some("room[row][col] = 999; go(0, 0, size)")), "correct");
    assert_eq!(
        summary(&with(SEARCH, &[("room[y + m][x + m] =", "room[y][x] =")]), None),
        "wrong-square 18"
    );

    let counts_in_print = [("t = tile++,", "t = tile,"), ("// 左上", "cout << tile++;")];
    assert_eq!(summary(&with(BOOK, &counts_in_print), None), "outside-language 14");

    let from_centre = "void f(int y, int x, int h, int hy, int hx) {
        int id = ++count;
        for (int q = 0; q < 4; q++) {
            int r = y - 1 + q / 2, c = x - 1 + q % 2;
            if ((hy >= y) * 2 + (hx >= x) == q) r = hy, c = hx; else a[r][c] = id;
            if (h > 1) f(y + (q / 2 * 2 - 1) * h / 2, x + (q % 2 * 2 - 1) * h / 2, h / 2, r, c);
        }
    }
    int main() { f(n / 2, n / 2, n / 2, y, x); }";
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
    for (source, from, to, expected) in [
        (
            BOOK,
            "s = size / 2;",
            "s = size / 2",
            "Line 13 cannot be read. It ends where “;” was expected.",
        ),
        (BOOK, "return;", "return；", "Line 12 has a full-width “；”."),
        (BOOK, "int size)", "int size）", "Line 10 has a full-width “）”."),
        (
            BOOK,
            "if (dr < tr + s &&",
            "if (dr < tr + &&",
            "Line 15 cannot be read. Before “&&”, a value was expected.",
        ),
        (
            BOOK,
            "Board[tr + s][tc + s]",
            "board[tr + s][tc + s]",
            "Line 39 uses the unknown name “board”.",
        ),
        (BOOK, "dr, dc, s);", "dr, dc, sz);", "Line 16 uses the unknown name “sz”."),
        (
            BOOK,
            "dr, dc, s);",
            "dr, dc);",
            "Line 16 has the wrong number of arguments. ChessBoard takes 5, and is given 4.",
        ),
        (BOOK, "    }\n    // 右上", "", "Line 11 opens a function that is never closed."),
        (BOOK, "int t =", "int *p = &tile; int t =", "Line 13 uses a pointer or a reference,"),
        (BOOK, "int t =", "Point p; int t =", "Line 13 uses “Point”,"),
        (BOOK, "int t =", "v.push_back(1); int t =", "Line 13 uses the member “.push_back”,"),
        (BOOK, "tile++", "rand()", "Line 13 uses “rand()”,"),
        (BOOK, "size / 2", "___", "Line 13 has a blank."),
        (BOOK_PY, "    编号 += 1", "     编号 += 1", "Line 14 has the wrong indentation."),
        (
            BOOK_PY,
            "size == 1:",
            "size = 1:",
            "Line 12 cannot be read. Before “=”, “:” was expected.",
        ),
        (BOOK_PY, "编号 += 1", "a = [0 for _ in range(4)]", "Line 14 uses “for”,"),
        (BOOK_PY, "编号 += 1", "a = 'piece'", "Line 14 uses a string,"),
    ] {
        let outcome = verdict(&with(source, &[(from, to)]), None).outcome;
        let said = outcome.sentence(Lang::En).joined(Lang::En);
        assert!(
            matches!(outcome, Outcome::Unsupported(_)) && said.starts_with(expected),
            "{to}: {said}"
        );
    }
    assert_eq!(summary("int main() { return 0; }", None), "no-function");
    assert_eq!(summary("void f(int a) { printf(\"%d\", a); f(a); }", None), "outside-language 1");
    assert_eq!(summary(BOOK, Some("ChessBoard(0, 0, row, col")), "syntax");
}

#[test]
fn a_class_or_a_closure_in_python_keeps_its_own_variables() {
    let body = "
        if size == 1: return
        COUNT += 1; t = COUNT; s = size >> 1
        for q in range(4):
            r, c = tr + s - 1 + DOWN[q], tc + s - 1 + q % 2
            if q == 2 * (dr >= tr + s) + (dc >= tc + s): r, c = dr, dc
            else: BOARD[r][c] = t
            print(f'piece {t}', end='')
            CALL(tr + DOWN[q] * s, tc + q % 2 * s, r, c, s)";
    let named = |owner: &str| {
        ["COUNT", "BOARD", "CALL"].iter().fold(body.to_string(), |body, name| {
            body.replace(name, &format!("{owner}{}", name.to_lowercase()))
        })
    };
    let class = format!(
        "DOWN = (0, 0, 1, 1)\nclass A:\n    def __init__(self, n):\n        self.count = 0\n        self.board = [[0] * n for _ in range(n)]\n    def call(self, tr, tc, dr, dc, size):{}",
        named("self.")
    );
    let closure = format!(
        "def solve(n):\n    count: int = 0\n    DOWN = [0] * 4 if n else 0\n    def call(tr, tc, dr, dc, size):\n        nonlocal count{}",
        named("")
    );
    assert_eq!(summary(&class, None), "correct");
    assert_eq!(summary(&closure, None), "set-elsewhere 9");
    assert_eq!(
        summary(&with(&closure, &[("[0] * 4 if n else 0", "[0, 0, 1, 1]")]), None),
        "correct"
    );
}

#[test]
fn no_source_can_overflow_the_stack_or_run_for_ever() {
    let inside = |code: String| with(BOOK, &[("int t =", &format!("{code}; int t ="))]);
    for code in [
        "(".repeat(50_000),
        "- ".repeat(50_000) + "1",
        "1 + ".repeat(50_000) + "1",
        "if (1) ".repeat(30_000),
        "{".repeat(9_000) + &"}".repeat(9_000),
        "int a[] = ".to_string() + &"{".repeat(9_000) + &"}".repeat(9_000),
        "int a[99999][99999]".into(),
        "1;".repeat(100_000),
        "1;".repeat(200_000),
    ] {
        assert!(
            ["too-large", "endless"]
                .iter()
                .any(|code_name| summary(&inside(code.clone()), None).starts_with(code_name)),
            "{code:.20}"
        );
    }
    let deepest = format!(
        "void f(int a, int b, int c) {{ b2[0][0] = 1; {} f(a, b, c); }}",
        "for (;;) ".repeat(90)
    );
    assert_eq!(summary(&deepest, Some("f(0, 0, size)")).split(' ').count(), 2);
}
