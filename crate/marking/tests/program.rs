//! The verdict on whole programs.

mod common;

use std::fs;

use common::*;
use tromino_check::Lang;
use tromino_marking::{Marker, Status, boards};

const C: &str = include_str!("../../cli/tests/programs/textbook.c");
const READ: &str = r#"if (scanf("%d %d %d", &a, &b, &c) == 3) solve(a, b, c);"#;

#[test]
fn every_sample_gets_its_statuses_and_one_of_its_lines() {
    let expected = include_str!("whole/expected.tsv");
    for row in expected.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>()) {
        let [name, flags, program, function, due, _] = row[..] else { panic!("{row:?}") };
        let text = fs::read_to_string(format!("tests/whole/{name}")).unwrap();
        // Each of its calls copies 64 × 64 squares, which takes seconds on all the boards.
        let k = if flags == "-k 2" || name == "c-board-by-value.cpp" { 2 } else { 4 };
        for function_only in [false, true] {
            let marker = Marker { boards: boards(1..=k), function_only, ..Marker::default() };
            let mark = mark_with(marker, name, &text);
            let own = mark.function.as_ref().unwrap().verdict.outcome.status();
            assert!(function == "any" || function.contains(own), "{name}: {own}");
            assert!(function_only || program.contains(mark.status().code()), "{name}");
            let is_due = |line: &u32| due.split(' ').any(|due| due == line.to_string());
            assert!(
                due.is_empty() || lines(&mark).iter().any(is_due),
                "{name}: {:?}",
                lines(&mark)
            );
        }
    }
}

#[test]
fn each_way_of_input_is_found() {
    for (body, template) in [
        (READ, "{side} {row0} {col0}\n"),
        (r#"scanf("%d%d%d", &a, &b, &c); solve(1 << a, c - 1, b - 1);"#, "{k} {col1} {row1}\n"),
        (r#"scanf("%d%d%d", &a, &b, &c); solve(c, a, b);"#, "{row0} {col0} {side}\n"),
        (r#"while (scanf("%d%d%d", &a, &b, &c) == 3) solve(a, b, c);"#, "{side} {row0} {col0}\n"),
        ("solve(1 << atoi(argv[1]), atoi(argv[2]), atoi(argv[3]));", "{k} {row0} {col0}"),
        (
            r#"for (;;) { scanf("%d", &a); if (!a) break; scanf("%d%d", &b, &c); solve(a, a - 1 - c, b); }"#,
            "{side} {col0} {y0}\n0\n",
        ),
    ] {
        let mark = mark("a.c", &with(C, &[(READ, body)]));
        assert_eq!(
            (mark.status(), &*mark.tested().unwrap().convention.template()),
            (Status::Correct, template)
        );
    }
}

#[test]
fn what_no_run_bears_out_is_not_tested() {
    for (body, cause) in [
        ("solve(8, 1, 2);", "That one board is correct"),
        ("solve(8, rand() % 8, rand() % 8);", "take no input"),
        (r#"scanf("%d", &a); solve(a, 0, 0);"#, "its board changes"),
        (r#"scanf("%d%d", &b, &c); solve(16, b, c);"#, "its board changes"),
        (r#"scanf("%d%d%d", &a, &b, &c); solve(a, b, c); fopen("a", "w");"#, "cannot be run here"),
    ] {
        let mark = mark("a.c", &with(C, &[(READ, body)]));
        let clause = mark.program.as_ref().unwrap().as_ref().err().expect(body).clause(Lang::En);
        assert!(clause.contains(cause), "{body}: {clause}");
        assert_eq!(mark.function.unwrap().verdict.outcome.status(), "correct", "{body}");
    }
}

#[test]
fn a_board_that_is_shown_before_a_pause_is_not_the_answer() {
    let pause = r#"scanf("%d%d%d", &a, &b, &c); puts("1 1 0 0\n1 -1 0 0\n0 0 0 0\n0 0 0 0\n"); getchar(); getchar(); solve(a, b, c);"#;
    assert_eq!(mark("a.c", &with(C, &[(READ, pause)])).status(), Status::Correct);
}

#[test]
fn a_search_that_is_only_slow_is_not_called_wrong() {
    let slow =
        with(C, &[(READ, &format!("{READ} if (a == 4) for (int i = 0; i < 99999999; i++);"))]);
    assert_eq!(mark("a.c", &slow).status(), Status::Correct);
    let slow = with(
        C,
        &[(
            "solve(a, b, c);",
            "{ if (a == 4) for (int i = 0; i < 99999999; i++); solve(a, b, c); }",
        )],
    );
    assert_eq!(mark("a.c", &slow).status(), Status::Error);
}

#[test]
fn labels_may_be_words() {
    let words = r#"const char *names[] = {"MS", "UL", "UR", "LL", "LR"}; printf("%s ", names[board[r][c] < 0 ? 0 : board[r][c]]);"#;
    let source = with(
        C,
        &[
            (r#"printf("%3d ", board[r][c]);"#, &format!("{{ {words} }}")),
            (READ, &format!(r#"printf("Size and square: "); {READ} puts("Thank you");"#)),
        ],
    );
    let marker = Marker { boards: boards(1..=1), ..Marker::default() };
    assert_eq!(mark_with(marker, "a.c", &source).status(), Status::Correct);
}
