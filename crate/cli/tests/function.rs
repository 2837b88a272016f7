//! `tromino test --function`, on a machine that has no compiler.

mod common;

use std::{fs, path::Path};

use common::{Run, command, run};
use serde_json::{Value, json};

const SAMPLES: &str = "../marking/tests/functions";

fn test_in(folder: impl AsRef<Path>, args: &str, more: &[&str]) -> Run {
    let mut test = command(&format!("test {args}"));
    for variable in ["CC", "CXX", "JAVAC", "PYTHON"] {
        test.env_remove(variable);
    }
    run(test.args(more).env("PATH", "").current_dir(folder), b"")
}

fn rows(run: &Run) -> Vec<Value> {
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_report_quotes_the_line_with_its_values() {
    let Run { status, out, .. } = test_in(SAMPLES, "--function bug-old-hole.cpp", &[]);
    assert_eq!(status, 1);
    for part in [
        "Line 26 hands on the wrong hole. The top-right quadrant's hole is (1, 2), but this call says (0, 0).",
        ">   26 | ChessBoard(tr, tc + s, dr, dc, s);",
        "    22 | if (dr < tr + s && dc >= tc + s)",
        "ChessBoard(0, 2, 0, 0, 2)  (line 26)",
    ] {
        assert!(out.contains(part), "{out}");
    }
    let chinese = test_in(SAMPLES, "--function --lang zh bug-old-hole.cpp", &[]).out;
    assert!(chinese.contains("第 26 行传错了特殊方格") && !chinese.contains(" the "), "{chinese}");
}

#[test]
fn a_class_is_marked_and_the_status_is_the_functions() {
    let run = test_in(SAMPLES, "--function --json .", &[]);
    let rows = rows(&run);
    let row = |name: &str| rows.iter().find(|row| row["program"] == name).unwrap();
    let statuses =
        ["Floor.java", "book.py", "bug-base.py", "cases.c"].map(|name| &row(name)["status"]);
    assert_eq!(json!(statuses), json!(["correct", "correct", "wrong", "correct"]));
    assert!(run.status == 1 && row("expected.tsv")["status"] == "error");

    let mut function = row("bug-old-hole.cpp")["function"].clone();
    function["message"].take();
    let expected = json!({
        "status": "wrong", "name": "ChessBoard", "start": "ChessBoard(0, 0, row, col, size)", "passed": 16, "total": 340,
        "smallest": {"k": 2, "defect": [1, 1]}, "code": "wrong-hole", "lines": [26, 22], "message": null,
    });
    assert_eq!(function, expected);
}

#[test]
fn the_function_stands_beside_a_program_that_cannot_be_run() {
    let run = test_in(SAMPLES, "--native --json book.cpp", &[]);
    let row = &rows(&run)[0];
    assert_eq!(
        (run.status, &row["status"], &row["function"]["status"]),
        (2, &json!("error"), &json!("correct"))
    );
    assert!(
        test_in(SAMPLES, "book.cpp", &[]).out.contains("The function is right on all 340 boards.")
    );
    assert!(test_in(SAMPLES, "book.cpp bug-square.cpp", &[]).out.contains("Line 32 "));
}

#[test]
fn a_start_of_the_users_own_is_used() {
    let status = |start| test_in(SAMPLES, "--function set-in-main.c --start", &[start]).status;
    assert_eq!(status("cover(0, 0, row, col, k"), 1);
    assert_eq!(
        status("for (int i = 0; i < 8; i++) power[i] = 1 << i; cover(0, 0, row, col, k)"),
        0
    );
}

#[test]
fn a_start_that_was_not_found_is_not_reported() {
    let whole = "../marking/tests/whole";
    let report = test_in(whole, "--function -k 2 corner-only-a.java", &[]).out;
    assert!(report.starts_with("The function in corner-only-a.java was not tested."), "{report}");
    let function =
        &rows(&test_in(whole, "--function --json corner-only-a.java", &[]))[0]["function"];
    assert_eq!([&function["code"], &function["start"]], [&json!("no-start"), &Value::Null]);
}

#[test]
fn the_sizes_can_be_chosen() {
    let row = &rows(&test_in(SAMPLES, "--function --json --min-k 2 -k 3 cases.c", &[]))[0];
    assert_eq!([&row["passed"], &row["total"], &row["function"]["total"]], [80; 3]);
}

#[test]
fn a_source_may_be_in_gbk_or_utf16_and_its_lines_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    let source = fs::read_to_string(Path::new(SAMPLES).join("bug-old-hole.cpp")).unwrap();
    let ascii = source
        .replace(|c: char| !c.is_ascii(), "")
        .replace("tc + s, dr, dc, s);\n    }", "tc + s, dr, dc, s); // \x1b[2J\n    }");
    // The second byte of this comment's last character is a backslash.
    let gbk = ascii
        .split("// \n")
        .map(str::as_bytes)
        .collect::<Vec<_>>()
        .join(&b"// \xd7\xf3\xd5\x5c\r\n"[..]);
    let utf16: Vec<_> =
        format!("\u{FEFF}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [gbk, utf16] {
        fs::write(folder.path().join("a.cpp"), bytes).unwrap();
        let out = test_in(&folder, "--function a.cpp", &[]).out;
        assert!(out.contains(">   26 | ChessBoard(") && !out.contains('\x1b'), "{out}");
    }
}
