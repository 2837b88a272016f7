//! `tromino test`, on programs that are right, wrong and badly behaved.

mod common;
mod students;

use std::fs;

use common::{command, run, tromino};
use serde_json::json;
use students::*;

#[test]
fn each_convention_is_found() {
    let arguments =
        "if (argc < 4) return 1; solve(1 << atoi(argv[1]), atoi(argv[2]), atoi(argv[3]));";
    let forever =
        r#"for (;;) { scanf("%d", &a); if (!a) break; scanf("%d %d", &b, &c); solve(a, b, c); }"#;
    let cases = r#"int n; scanf("%d", &n); while (n-- && scanf("%d %d %d", &a, &b, &c) == 3) solve(1 << a, b - 1, c - 1);"#;
    for (source, template) in [
        (C.into(), "{side} {row0} {col0}\n"),
        (solving("1 << a, b - 1, c - 1"), "{k} {row1} {col1}\n"),
        (solving("1 << a, c, b"), "{k} {col0} {row0}\n"),
        (solving("a, a - c, b - 1"), "{side} {col1} {y1}\n"),
        (solving("c, a, b"), "{row0} {col0} {side}\n"),
        (main_of(arguments), "{k} {row0} {col0}"),
        (main_of(forever), "{side} {row0} {col0}\n0\n"),
        (main_of(cases), "1\n{k} {row1} {col1}\n"),
    ] {
        let row = row_of(&source, "-k 3");
        assert_eq!(
            [&row["input"], &row["status"], &row["passed"]],
            [&json!(template), &json!("correct"), &json!(84)]
        );
    }
}

#[test]
fn a_planted_bug_is_traced_to_its_quadrant() {
    for (from, to, suspect) in [
        ("tile(tr, tc, r - 1, c - 1, s)", "tile(tr, tc, dr, dc, s)", "tl"),
        ("board[r - 1][c - 1] = t;", "", "tl"),
        ("board[r - 1][c] = t;", "", "tr"),
        ("dr < r && dc >= c", "dr < r && dc > c", "tr"),
        ("tile(r, tc, r, c - 1, s);", "", "bl"),
        ("tile(r, c, r, c, s)", "tile(r, c, r, c + 1, s)", "br"),
    ] {
        let row = row_of(&with(C, from, to), "-k 3");
        let found = [&row["status"], &row["input"], &row["suspect"], &row["smallest"]["code"]];
        assert_eq!(found, ["wrong", "{side} {row0} {col0}\n", suspect, "wrong-board"], "{row}");
    }
}

#[test]
fn the_convention_of_a_program_that_gets_little_right_is_found() {
    for (from, to) in [("size == 1", "size == 2"), ("tile(tr, tc, dr, dc, s);", ";")] {
        let row = row_of(&with(&solving("1 << a, b - 1, c - 1"), from, to), "-k 2");
        assert_eq!(row["input"], "{k} {row1} {col1}\n");
    }
}

#[test]
fn a_bug_that_shows_only_on_large_boards_is_found_there() {
    let narrow = with(C, "= ++pieces,", "= ++pieces > 300 ? 0 : pieces,");
    assert_eq!(row_of(&narrow, "")["total"], 340);
    let row = row_of(&narrow, "--min-k 4 -k 5");
    assert_eq!([&row["passed"], &row["total"], &row["smallest"]["k"]], [256, 276, 5]);
}

#[test]
fn a_student_is_shown_the_input_the_boards_the_map_the_cause_and_a_link() {
    let files = folder(&[("main.c", &with(C, "tile(r, tc, r, c - 1, s);", ""))]);
    let run = test_in(files.path(), "-k 3 main.c");
    assert_eq!(run.status, 1);
    for part in [
        r#"main.c takes "{side} {row0} {col0}\n" on standard input."#,
        "Its input is:\n4 0 0\n",
        "0!1 1 4 ",
        "4 1 1 5",
        " X X X X\n X X X X\n . . X X\n",
        "Cause: ",
        "the bottom-left quadrant",
        "#k=2&row=1&col=1&step=4\n",
    ] {
        assert!(run.out.contains(part), "{part:?} is not in:\n{}", run.out);
    }
    assert!(!run.out.contains('\x1b') && run.err.is_empty());
    let coloured = common::run(
        command("test -k 2 main.c")
            .current_dir(&files)
            .env("CLICOLOR_FORCE", "1")
            .env_remove("NO_COLOR"),
        b"",
    );
    assert!(coloured.out.contains("\x1b[31m"));
}

#[test]
fn a_program_without_a_defect_has_a_board_judged() {
    let wrong = with(&main_of("solve(8, 1, 2);"), "board[r - 1][c] = t;", "");
    for (source, flags, told) in [
        (main_of("solve(8, 1, 2);"), "", "take no input. That one board is correct"),
        (main_of("solve(2, 0, 0);"), "--format textbook", "seems to take no input"),
        (wrong, "", "That one board is wrong"),
        (solving("a, 0, 0"), "", "its board changes"),
    ] {
        let row = row_of(&source, flags);
        assert!(row["status"] == "error" && row["message"].to_string().contains(told), "{row}");
    }
}

#[test]
#[ignore = "needs a compiler"]
fn a_class_is_marked_whatever_its_programs_do() {
    let textbook = with(
        PYTHON,
        "side = 2 ** int(input(\"k? \"))\nx, y = int(input(\"x? \")), int(input(\"y? \"))",
        "side, row, col = map(int, input().split())\nx, y = col + 1, side - row",
    );
    let files = folder(&[
        ("=1+1.c", C),
        (".hidden.c", ""),
        ("broken.cpp", "int main( {"),
        ("crash.c", &main_of("abort();")),
        ("exits.c", &with(C, "return 0;", "return 3;")),
        ("flood.c", &main_of("for (;;) puts(\"again\");")),
        ("folder/src/main.cpp", CPP),
        ("notes.txt", ""),
        ("planted.cpp", &with(CPP, "size == 1", "size == 2")),
        ("planted.java", &with(JAVA, "tile(r,  c,  r,   c,   s);", "")),
        ("raises.py", "raise ValueError('no')"),
        ("silent.py", ""),
        ("swapped.c", &solving("a, c, b")),
        ("张三.java", &format!("package week.three;\n{JAVA}")),
        ("李四.py", &textbook),
    ]);
    let run = test_in(files.path(), "--native --format textbook -k 2 --json .");
    let marks: Vec<_> = rows(&run)
        .iter()
        .map(|row| json!([row["program"], row["status"], row["passed"], row["smallest"]["code"]]))
        .collect();
    let expected = json!([
        ["=1+1.c", "correct", 20, null],
        ["broken.cpp", "error", 0, null],
        ["crash.c", "error", 0, "crash"],
        ["exits.c", "correct", 20, null],
        ["flood.c", "error", 0, "too-much-output"],
        ["folder", "correct", 20, null],
        ["notes.txt", "error", 0, null],
        ["planted.cpp", "wrong", 0, "wrong-board"],
        ["planted.java", "wrong", 8, "wrong-board"],
        ["raises.py", "error", 0, "crash"],
        ["silent.py", "error", 0, "no-board"],
        ["swapped.c", "wrong", 6, "wrong-board"],
        ["张三.java", "correct", 20, null],
        ["李四.py", "correct", 20, null],
    ]);
    assert_eq!((run.status, json!(marks)), (1, expected));
}

#[test]
#[ignore = "needs a compiler"]
fn the_csv_suits_a_spreadsheet_and_a_missing_compiler_costs_one_row() {
    let files = folder(&[("=A1,b.py", PYTHON), ("a.c", C), ("李四.py", PYTHON)]);
    let run = run(
        command("test --native --timeout 60 -k 1 --csv .")
            .current_dir(&files)
            .env("CC", "no-such-cc"),
        b"",
    );
    let lines: Vec<_> = run.out.split("\r\n").collect();
    assert!(lines[0].starts_with("\u{FEFF}program,status,passed,total,"));
    let marks = "correct,4,4,,,,,correct,";
    assert_eq!(
        [lines[1], lines[3]],
        [format!("\"'=A1,b.py\",{marks},\"./=A1,b.py\""), format!("李四.py,{marks},./李四.py")]
    );
    assert!(lines[2].starts_with("a.c,error,,,") && lines[2].contains("no-such-cc"));
    assert_eq!(run.status, 2);
}

#[test]
fn a_command_takes_placeholders_or_a_template() {
    let own = env!("CARGO_BIN_EXE_tromino");
    let by_arguments = run(
        command("test -k 2 --")
            .arg(own)
            .args("solve -k {k} --row {row1} --col {col1} --format shapes".split(' ')),
        b"",
    );
    let by_template = run(
        command(r"test -k 2 --input {k}\n{col1}\n{y1} --").arg(own).args(["judge", "baekjoon"]),
        b"",
    );
    for run in [by_arguments, by_template] {
        assert!(run.status == 0 && run.out.contains("20 of 20"), "{}", run.out);
    }
}

#[test]
fn unusable_flags_get_status_2_and_a_cause() {
    for (args, message) in [
        ("test no-such-file.c", "cannot test no-such-file.c"),
        ("test -- no-such-command", "no such command"),
        ("test -k 12 Cargo.toml", "-k is 12, but must be from 1 to 11"),
        ("test --min-k 3 -k 2 Cargo.toml", "--min-k is 3, but must be from 1 to 2"),
        ("test --input {n} Cargo.toml", "--input has {n}"),
        ("test --timeout 0 Cargo.toml", "number of seconds"),
    ] {
        let run = tromino(args, "");
        assert!(run.status == 2 && run.err.contains(message), "{args}: {}", run.err);
    }
    assert!(tromino("test --help", "").out.contains("Only Linux confines"));
}

#[cfg(target_os = "linux")]
mod misbehaviour {
    use std::{path::Path, process::Command, thread::sleep, time::Duration};

    use tempfile::TempDir;

    use super::*;

    /// Starts a child that outlives it, notes that child's number and its own folder, and then hangs.
    fn spawner(files: &TempDir) -> Command {
        let script = "sleep 600 & echo $! \"$PWD\" >> \"$0\"; wait";
        let mut command = command("test --format textbook --json");
        command.args(["--timeout", "0.3", "--", "sh", "-c", script]).arg(files.path().join("log"));
        command
    }

    fn logged(files: &TempDir) -> Vec<String> {
        fs::read_to_string(files.path().join("log"))
            .unwrap_or_default()
            .lines()
            .map(String::from)
            .collect()
    }

    fn eventually(mut holds: impl FnMut() -> bool) {
        assert!((0..3000).any(|_| holds() || (sleep(Duration::from_millis(10)), false).1));
    }

    fn assert_nothing_is_left(files: &TempDir) {
        assert!(!logged(files).is_empty());
        for line in logged(files) {
            let (pid, folder) = line.split_once(' ').unwrap();
            eventually(|| {
                fs::read_to_string(format!("/proc/{pid}/stat"))
                    .map_or(true, |stat| stat.contains(") Z"))
            });
            assert!(!Path::new(folder).exists(), "{folder}");
        }
    }

    #[test]
    fn a_program_that_hangs_is_given_up_with_its_children() {
        let files = folder(&[]);
        let row = rows(&run(&mut spawner(&files), b"")).remove(0);
        assert_eq!(
            [&row["smallest"]["code"], &row["notes"][0]],
            ["timeout", "It was given up after 3 time-outs."]
        );
        // One trial run, three time-outs and those under way, each of them made twice.
        assert!(
            logged(&files).len() <= 2 * (3 + std::thread::available_parallelism().unwrap().get())
        );
        assert_nothing_is_left(&files);
    }

    #[test]
    fn no_run_sees_the_files_of_another() {
        let script = "test -e mine || \"$0\" judge textbook; touch mine";
        let mut command = command("test --format textbook -k 2 --timeout 60 --json -- sh -c");
        let row = rows(&run(command.args([script, env!("CARGO_BIN_EXE_tromino")]), b"")).remove(0);
        assert_eq!(row["passed"], 20);
    }

    #[test]
    fn an_interrupt_ends_the_children_too() {
        let files = folder(&[]);
        let mut child = spawner(&files).spawn().unwrap();
        eventually(|| !logged(&files).is_empty());
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_nothing_is_left(&files);
    }

    #[test]
    fn a_crash_shows_the_end_of_its_errors_without_control_codes() {
        let script = r"printf 'first\n\033]0;title\007\302\233last\n' >&2; kill -SEGV $$";
        let mut command = command("test --format textbook -k 1 -- sh -c");
        let out = run(command.arg(script).env("CLICOLOR_FORCE", "1"), b"").out;
        assert!(
            out.contains("it crashed (signal: 11")
                && out.contains("\u{FFFD}]0;title\u{FFFD}\u{FFFD}last"),
            "{out}"
        );
    }
}

#[test]
fn labels_that_repeat_on_large_boards_do_not_fail_the_small_ones() {
    let letters = with(
        C,
        r#""%3d ", board[r][c]"#,
        r#""%c ", board[r][c] ? 'A' + (board[r][c] - 1) % 26 : '*'"#,
    );
    assert_eq!(row_of(&letters, "--format textbook")["status"], "correct");
    let too_narrow = with(C, "board[r][c]);", "board[r % 8][c % 8]);");
    let row = row_of(&too_narrow, "--format textbook");
    assert_eq!([&row["passed"], &row["smallest"]["k"]], [84, 4]);
}

#[test]
fn a_failure_on_2_by_2_is_explained_on_a_larger_board() {
    let row = row_of(&with(C, "size == 1", "size == 2"), "--format textbook -k 2");
    assert_eq!(row["smallest"]["k"], 1);
    assert!(row["notes"].to_string().contains("the recursion stops at 2 × 2"), "{row}");
}

#[test]
#[ignore = "needs a compiler"]
fn a_row_names_the_exception_and_invents_no_board() {
    let files = folder(&[("a.py", "import not_installed\n"), ("b.c", &with(C, "%3d ", "%d"))]);
    let run = test_in(files.path(), "--native --format textbook --min-k 3 -k 3 --csv a.py");
    assert!(run.out.contains("No module named 'not_installed'"), "{}", run.out);
    let run = test_in(files.path(), "--format textbook --min-k 3 -k 3 b.c");
    assert!(run.out.contains("Cause: line ") && !run.out.contains("It printed"), "{}", run.out);
}

#[test]
#[ignore = "needs a compiler"]
fn java_compiles_in_gbk_and_with_a_comment_before_its_class() {
    // A Chinese name, and a text whose last byte is that of a backslash.
    let gbk = b"\ninterface Words { String \xC6\xE5\xC5\xCC = \"\xD5\x5C\"; }\n";
    let files = folder(&[]);
    fs::write(
        files.path().join("a.java"),
        [with(JAVA, "public class", "/* 3 */ public class").as_bytes(), gbk].concat(),
    )
    .unwrap();
    assert_eq!(test_in(files.path(), "--native --format textbook -k 1 a.java").status, 0);
}
