//! `check`, as a teacher runs it.

mod common;

use common::{command, run, tromino};
use serde_json::{Value, json};

fn lines(out: &str) -> Vec<Value> {
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_sample_gets_its_expected_verdict() {
    let rows: Vec<_> = include_str!("boards/expected.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 31);
    for row in rows {
        let [file, status, k, defect, standard, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let run = tromino(&format!("check --json tests/boards/{file}"), "");
        let boards = lines(&run.out);
        let all = |key: &str| {
            let values = boards.iter().filter_map(|board| board.get(key));
            values
                .map(|value| value.to_string().replace(['[', ']'], ""))
                .collect::<Vec<_>>()
                .join(";")
        };
        assert_eq!((run.status.to_string().as_str(), all("k").as_str()), (status, k), "{file}");
        if status == "0" {
            assert_eq!(all("defect"), defect, "{file}");
            assert!(all("standard").split(';').all(|value| value == standard), "{file}");
        }
    }
}

#[test]
fn every_kind_of_output_gets_its_expected_status() {
    for (folder, count) in [("tests/boards/more", 31), ("tests/boards/console", 10)] {
        let table = std::fs::read_to_string(format!("{folder}/expected.tsv")).unwrap();
        assert_eq!(table.lines().count(), 1 + count);
        for row in table.lines().skip(1) {
            let [file, statuses, _] = row.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{row}")
            };
            let run = tromino(&format!("check {folder}/{file}"), "");
            assert_eq!(run.status.to_string(), statuses, "{file}: {}", run.out);
        }
    }
}

#[test]
fn every_board_of_the_crossed_samples_gets_its_status() {
    let rows: Vec<_> = include_str!("boards/crossed/expected.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 17);
    for row in rows {
        let [file, statuses, _] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let boards = lines(&tromino(&format!("check --json tests/boards/crossed/{file}"), "").out);
        let found: Vec<_> = boards.iter().filter_map(|board| board["status"].as_str()).collect();
        assert_eq!(found.join(" "), statuses, "{file}");
    }
}

#[test]
fn no_board_is_made_up_and_none_is_dropped() {
    for (file, boards) in
        [("echo", 1), ("timing", 1), ("one-label", 1), ("empty-third", 4), ("piece-missing", 4)]
    {
        let run = tromino(&format!("check --json tests/boards/console/{file}.txt"), "");
        assert_eq!(lines(&run.out).len(), boards, "{}", run.out);
    }
}

#[test]
fn a_guessed_defect_is_worded_as_a_guess_until_it_is_named() {
    for (file, flags) in [("two-zeros", "--row 6 --col 2"), ("defect-covered", "--row 2 --col 3")] {
        let check =
            |flags| tromino(&format!("check {flags} tests/boards/console/{file}.txt"), "").out;
        assert_eq!(lines(&check("--json".into()))[0]["defect_certain"], false);
        let guessed = check(String::new());
        assert!(
            guessed.contains("cause: if the defect is at") && !guessed.contains("hole is at"),
            "{guessed}"
        );
        assert!(!guessed.contains("defect at"), "{guessed}");
        assert_eq!(lines(&check(format!("--json {flags}")))[0]["defect_certain"], true);
        assert!(check(flags.into()).contains("its hole is at"));
    }
}

#[test]
fn the_report_follows_lang_and_labels_follow_encoding() {
    let gbk = b"\xba\xec \xba\xec\n\xba\xec \xba\xec\n";
    let out = run(&mut command("check --lang zh --encoding gbk"), gbk).out;
    assert!(out.contains("第 1 个棋盘：错误") && out.contains("标记为 红 的方格"), "{out}");
    let refused = tromino("check --encoding gkb", "");
    assert!(refused.status == 2 && refused.err.contains("no encoding has this label"));
}

#[test]
fn utf16_needs_no_mark_and_a_gbk_box_no_flag() {
    let utf16: Vec<_> = "2 2 1\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let board = run(&mut command("judge numbers"), &utf16).out;
    assert_eq!(board, tromino("judge numbers", "2 2 1").out);
    let utf16: Vec<_> = board.encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(run(&mut command("check"), &utf16).status, 0);
    for (wall, rule) in [("│", "├─┼─┼─┼─┤"), ("║", "╠═╬═╬═╬═╣"), (" │ ", "┌─┬─┐"), (" ║ ", "╚═╩═╝")]
    {
        let row = |row: &str| format!("{rule}\n{wall}{}\n", row.replace(' ', wall));
        let text: String = board.lines().map(row).collect();
        let run = run(&mut command("check"), &encoding_rs::GBK.encode(&text).0);
        assert_eq!(run.status, 0, "{text}{}", run.out);
    }
}

#[test]
fn the_json_has_the_documented_fields() {
    let run = tromino("check --json tests/boards/typo.txt tests/boards/no-board.txt", "");
    let message = "label 1 does not match the piece around it";
    let cause = json!({"code": "first-wrong-call", "call": {"row": 5, "col": 7, "side": 2},
        "message": "if the defect is at row 2, column 6, a piece is not where the recursion puts it; \
            the first wrong call would then be on the 2 × 2 board at row 5, column 7, with a piece due \
            on (5, 7), (5, 8) and (6, 8)"});
    assert_eq!(
        lines(&run.out),
        [
            json!({"file": "tests/boards/typo.txt", "board": 1, "status": "wrong", "reading": "numbers",
                "k": 3, "defect": [2, 6], "defect_certain": false, "standard": false, "problem_count": 1, "cause": cause,
                "problems": [{"row": 6, "col": 8, "code": "stray-square", "message": message}]}),
            json!({"file": "tests/boards/no-board.txt", "status": "unreadable", "code": "no-board",
                "message": "there is no board in the text"}),
        ]
    );
}

#[test]
fn a_folder_gets_a_verdict_per_file_and_the_highest_status() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("late")).unwrap();
    for (name, text) in [("b.txt", "1 1\n1 0"), ("late/a.txt", "1 2\n1 0"), (".DS_Store", "")] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let statuses = |args| {
        let run = run(command(args).arg(folder.path()), b"");
        (run.status, lines(&run.out).iter().map(|line| line["status"].clone()).collect::<Value>())
    };
    assert_eq!(statuses("check --json"), (1, json!(["correct", "wrong"])));
    assert_eq!(statuses("check --json missing"), (2, json!(["unreadable", "correct", "wrong"])));
}

#[test]
fn another_board_than_the_one_asked_for_is_wrong_and_the_slip_is_named() {
    let board = include_str!("boards/plain.txt");
    assert_eq!(tromino("check -k 3 --row 2 --col 6", board).status, 0);
    for (flags, message) in [
        ("-k 2", "the board is 8 × 8, but 4 × 4 was asked for\n"),
        ("--row 6 --col 2", "row and column look swapped\n"),
        ("--row 1 --col 5", "as if counted from 0\n"),
        ("--row 7 --col 6", "rows look counted from the bottom\n"),
        ("--row 8 --col 8", "the defect should be at row 8, column 8\n"),
    ] {
        let run = tromino(&format!("check {flags}"), board);
        assert!(run.status == 1 && run.out.ends_with(message), "{flags}: {}", run.out);
    }
    let run = tromino("check -k 3 --row 9 --col 1", board);
    assert_eq!((run.status, run.out.as_str()), (2, ""));
    assert!(run.err.contains("--row is 9, but must be from 1 to 8"), "{}", run.err);
}

#[test]
fn snapshots_are_noted_on_the_last_board() {
    let file = "tests/boards/more/snapshots.txt";
    assert!(tromino(&format!("check {file}"), "").out.ends_with(", after 5 snapshots)\n"));
    assert_eq!(lines(&tromino(&format!("check --json {file}"), "").out)[0]["snapshots"], 5);
}

#[cfg(unix)]
#[test]
fn a_file_name_never_reaches_the_terminal_with_its_escape_codes() {
    let folder = tempfile::tempdir().unwrap();
    let [link, bad] =
        ["link\x1b[2J\u{9b}", "bad\x1b[2J\u{202e}"].map(|name| folder.path().join(name));
    std::os::unix::fs::symlink("nowhere", &link).unwrap();
    std::fs::write(&bad, "x").unwrap();
    for (args, path) in [
        ("check", folder.path()),
        ("check", &link),
        ("check", "--\x1b[2J\u{9b}".as_ref()),
        ("check --format numbers --input", &bad),
        ("judge numbers", &link),
        ("judge numbers", &bad),
    ] {
        let run = run(command(args).arg(path), b"");
        let shown = run.out + &run.err;
        assert!(run.status == 2 && !shown.contains(['\x1b', '\u{9b}', '\u{202e}']), "{shown:?}");
    }
}
