//! What `check` says about a wrong board, and the flags that say which boards are wanted.

mod common;

use common::{command, run, tromino};
use serde_json::{Value, json};

const GOOD: &str = "2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n";

/// The exit status, and the first problem's code for each board, or null if it has none.
fn against(format: &str, input: &str, output: &str) -> (i32, Value) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, input).unwrap();
    let mut command = command(&format!("check --json --format {format} --input"));
    let run = run(command.arg(file.path()), output.as_bytes());
    let boards = run.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let code = |board: Value| {
        assert_eq!(board["status"] == "wrong", board["cause"].is_object(), "{board}");
        board["problems"][0]["code"].clone()
    };
    (run.status, boards.map(code).collect())
}

#[test]
fn a_judges_input_says_which_boards_are_due() {
    let input = "2\n1 1 1\n2 1 2\n";
    let both = tromino("judge letters", input).out;
    assert_eq!(against("letters", input, &both), (0, json!([null, null])));
    assert_eq!(against("letters", input, "*d\ndd\n"), (1, json!([null, "missing-board"])));
    assert_eq!(against("letters", "1 1 1 1", &both), (1, json!([null, "surplus-board"])));
    assert_eq!(against("numbers", "2 2 1", GOOD), (0, json!([null])));
    assert_eq!(against("numbers", "2 1 2", GOOD), (1, json!(["defect-swapped"])));
    assert_eq!(against("numbers", "2 2 1", "0 1\n1 1\n"), (1, json!(["wrong-size"])));
    assert_eq!(against("numbers", "2 2 1", ""), (1, json!(["missing-board"])));
    assert_eq!(against("numbers", "2 2 9", GOOD), (2, json!([])));
}

#[test]
fn flags_that_do_not_fit_together_are_refused() {
    for flags in [
        "--format numbers",
        "--input -",
        "--format numbers --input -",
        "--format numbers --input missing",
        "--format numbers --input Cargo.toml -k 2",
        "--reading letters",
    ] {
        let run = tromino(&format!("check {flags}"), GOOD);
        assert_eq!((run.status, run.out.as_str()), (2, ""), "{flags}");
        assert!(!run.err.is_empty(), "{flags}");
    }
}

#[test]
fn only_the_reading_that_is_named_passes() {
    let status = |reading| tromino(&format!("check --reading {reading}"), GOOD).status;
    assert_eq!(["numbers", "orientations", "colours", "pieces"].map(status), [0, 1, 1, 1]);
}

#[test]
fn x_and_y_from_the_bottom_left_are_recognised_both_ways() {
    for flags in ["--row 2 --col 4", "--row 3 --col 1"] {
        let run = tromino(&format!("check {flags}"), GOOD);
        assert!(run.out.ends_with("x and y from the bottom left\n"), "{flags}: {}", run.out);
    }
}

#[test]
fn the_cause_comes_first_and_like_faults_share_a_line() {
    let run = tromino("check --row 1 --col 2", "0 0 0 0\n0 0 1 0\n0 1 1 0\n0 0 0 0\n");
    assert_eq!(
        run.out,
        "-, board 1: wrong (4 × 4, defect at row 1, column 2, read as numbers)\n  \
         cause: the recursion stops at 2 × 2, one level too early; the first wrong call is on the \
         2 × 2 board at row 1, column 1: its hole is at row 1, column 2, so a piece was due on \
         (1, 1), (2, 1) and (2, 2)\n  \
         12 squares, at (1, 1), (1, 3), (1, 4), (2, 1), (2, 2), (2, 4), …: not covered by any \
         piece, and still 0\n"
    );
}
