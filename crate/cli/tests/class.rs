//! Marking a class as a course platform exports it, and saying only what is true of each program.

mod common;
mod students;

use std::{
    fs,
    io::{Cursor, Read, Write},
    path::Path,
};

use serde_json::json;
use students::*;
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

const PUBLIC: &str = "tests/programs/public";

fn public(name: &str) -> Vec<u8> {
    fs::read(Path::new(PUBLIC).join(name)).unwrap()
}

fn zipped(files: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Puts other bytes of the same length in the names of a zip, as a tool that writes GBK would.
fn renamed(mut zip: Vec<u8>, from: &[u8], to: &[u8]) -> Vec<u8> {
    while let Some(at) = zip.windows(from.len()).position(|window| window == from) {
        zip[at..at + to.len()].copy_from_slice(to);
    }
    zip
}

fn names_in(zip: Vec<u8>, flags: &str) -> Vec<(String, String)> {
    let files = folder(&[]);
    fs::write(files.path().join("class.zip"), zip).unwrap();
    let run = test_in(files.path(), &format!("--function --json {flags} class.zip"));
    let text = |value: &serde_json::Value| value.as_str().unwrap_or("").to_string();
    rows(&run).iter().map(|row| (text(&row["program"]), text(&row["message"]))).collect()
}

#[test]
#[ignore = "needs a compiler"]
fn a_nested_zip_gets_true_rows_and_true_feedback() {
    let one = |name: &str, sample| zipped(&[(name, public(sample)), ("实验报告.docx", vec![0; 9])]);
    let java = ["Main.java", "Floor.java"].map(|name| public(&format!("java-project/{name}")));
    let [main, floor] = java;
    let class = zipped(&[
        ("实验一/01.zip", one("棋盘/main.c", "cpp-named-c.c")),
        ("实验一/02.zip", zipped(&[("再压一次.zip", one("a.c", "echoes-input.c"))])),
        (
            "实验一/03.zip",
            zipped(&[("p/src/Main.java", main), ("p/src/Floor.java", floor), ("p/p.iml", vec![])]),
        ),
        ("实验一/04.zip", one("a.c", "hard-coded.c")),
        ("实验一/05.zip", one("a.cpp", "vc6.cpp")),
        (
            "实验一/06.zip",
            zipped(&[(
                "a.py",
                [b"import no_such_module\n", &*public("missing-module.py")].concat(),
            )]),
        ),
        ("实验一/07.zip", one("a.c", "prints-4x4.c")),
        ("实验一/08/新.c", C.into()),
        ("实验一/08/旧.c", with(C, "board[r - 1][c] = t;", "").into()),
        ("实验一/09.zip", zipped(&[("实验报告.pdf", vec![0; 9])])),
        ("实验一/10.zip", b"PK, but cut short".into()),
        ("实验一/11.c", solving("1 << a % 5, b - 1, c - 1").into()),
        ("实验一/11-报告.pdf", vec![]),
        ("实验一/20260123456789012/a.py", b"print 'hello'\n".into()),
        ("__MACOSX/实验一/._01.zip", vec![]),
    ]);
    let files = folder(&[]);
    fs::write(files.path().join("class.zip"), class).unwrap();
    let run = test_in(
        files.path(),
        "--native --format textbook -k 2 --csv --xlsx marks.xlsx --feedback reports class.zip",
    );
    let mut table = csv::Reader::from_reader(run.out.as_bytes());
    let rows: Vec<_> = table.records().map(Result::unwrap).collect();
    let expected = [
        ("01", "correct", "correct", ""),
        ("02", "correct", "correct", ""),
        ("03", "correct", "correct", ""),
        ("04", "error", "correct", "take no input"),
        ("05", "error", "correct", "an old compiler"),
        ("06", "error", "correct", "the module no_such_module"),
        ("07", "wrong", "correct", "the board is 4 × 4, but 2 × 2 was asked for"),
        ("08/新.c", "correct", "correct", ""),
        ("08/旧.c", "wrong", "wrong", "Line "),
        ("09", "error", "", "it has no source"),
        ("10", "error", "", "it is damaged"),
        ("11-报告.pdf", "error", "", "it has no source"),
        ("11.c", "wrong", "correct", "20 boards with k, the row and the column (from 1)"),
        ("20260123456789012", "error", "unsupported", "Python 2"),
    ];
    assert_eq!((run.status, rows.len()), (1, expected.len()), "{}", run.out);
    for (row, (name, status, function, cause)) in rows.iter().zip(expected) {
        assert_eq!([&row[0], &row[1], &row[8]], [name, status, function], "{row:?}");
        assert!(row[5].contains(cause) && row[5].is_empty() == cause.is_empty(), "{row:?}");
        let file = files.path().join("reports").join(name.replace('/', "_") + ".txt");
        let report = fs::read_to_string(file).unwrap();
        let says =
            ["Correct: 20 of 20", "Wrong: ", "ot tested, as"].map(|words| report.contains(words));
        assert_eq!(says, ["correct", "wrong", "error"].map(|one| one == status), "{report}");
        assert!(report.contains(cause) && !report.contains(['\x1b']), "{report}");
        assert_eq!(report.contains("The function is right"), function == "correct", "{report}");
    }
    let mut workbook =
        ZipArchive::new(fs::File::open(files.path().join("marks.xlsx")).unwrap()).unwrap();
    let mut texts = String::new();
    workbook.by_name("xl/sharedStrings.xml").unwrap().read_to_string(&mut texts).unwrap();
    assert!(texts.contains("<t>20260123456789012</t>") && texts.contains("<t>08/新.c</t>"));
}

#[test]
fn public_programs_are_told_only_what_is_true() {
    for (file, status, said, unsaid) in [
        ("trace-then-board.c", "error", "That one board is correct", "first wrong call"),
        ("fixed-side.c", "error", "its board changes", "no input"),
        ("yes-no-menu.c", "error", "Another board? yes/no", "first wrong call"),
        ("java-project", "correct", "right on all 4", "no-function"),
        ("java-project/Main.java", "correct", "right on all 4", "no-function"),
        ("zero-piece.c", "correct", "", "never entered"),
        ("value-per-line.c", "correct", "", "no board"),
        ("wrong-base.c", "wrong", "Line 9 ", "look counted"),
        ("lottery-labels.c", "wrong", "touching pieces share a label", "shared counter"),
    ] {
        let k = if file.starts_with("java") { 1 } else { 3 };
        let rows = rows(&test_in(PUBLIC.as_ref(), &format!("-k {k} --json {file}")));
        let row = json!(rows).to_string();
        assert!(rows.len() == 1 && rows[0]["status"] == status, "{row}");
        assert!(row.contains(said) && !row.contains(unsaid), "{row}");
    }
    let report = test_in(PUBLIC.as_ref(), "-k 2 wrong-base.c").out;
    assert!(report.find("Line 9").unwrap() < report.find("Cause:").unwrap());
}

#[test]
fn every_word_follows_lang() {
    let files = folder(&[
        ("a.c", &with(C, "size == 1", "size == 2")),
        ("b.pdf", ""),
        ("c.py", ""),
        ("d.c", C),
    ]);
    let table = test_in(files.path(), "--lang zh -k 2 --csv --feedback reports .").out;
    assert!(table.starts_with("\u{FEFF}程序,结果,") && table.contains("b.pdf,未测试,"), "{table}");
    let reports = ["a.c", "b.pdf", "c.py", "d.c"]
        .map(|name| fs::read_to_string(files.path().join(format!("reports/{name}.txt"))).unwrap());
    // A second run does not take the reports for a student.
    let lines = test_in(files.path(), "--lang zh -k 2 --feedback reports .").out;
    assert_eq!(lines.lines().count(), 6);
    for text in reports.iter().chain([&table, &lines]) {
        assert!(
            ![" the ", " it ", " of ", " is "].iter().any(|word| text.contains(word)),
            "{text}"
        );
    }
}

#[test]
fn names_follow_encoding_and_two_students_never_share_one() {
    let zip = zipped(&[("AAAA/a.c", C.into()), ("BBBB/a.c", C.into()), ("CCCC/a.c", C.into())]);
    let zip = renamed(renamed(zip, b"AAAA", b"\xd5\xc5\xc8\xfd"), b"BBBB", b"\xc0\xee\xcb\xc4");
    // This name's bytes in GBK happen to be UTF-8 too.
    let zip = renamed(zip, b"CCCC", &encoding_rs::GBK.encode("郑伟").0);
    let names =
        |flags| Vec::from_iter(names_in(zip.clone(), flags).into_iter().map(|(name, _)| name));
    assert_eq!(names("--encoding gbk"), ["张三", "李四", "郑伟"]);
    assert_eq!(names("")[1..], ["����", "���� (2)"]);
}

#[test]
fn a_source_in_gbk_is_not_tested_until_its_encoding_is_named() {
    let files = folder(&[]);
    let source = C.replace("board", "棋盘");
    fs::write(files.path().join("a.c"), encoding_rs::GBK.encode(&source).0).unwrap();
    let row =
        |flags: &str| rows(&test_in(files.path(), &format!("-k 2 --json {flags} a.c"))).remove(0);
    assert!(
        row("")["status"] == "error" && row("")["message"].as_str().unwrap().contains("--encoding")
    );
    assert_eq!(row("--encoding gbk")["status"], "correct");
}

#[test]
fn the_report_ends_with_both_counts_and_an_untested_row_has_no_score() {
    let files = folder(&[
        ("a/a.c", C),
        ("a/notes.pdf", ""),
        ("a/.git/x", ""),
        ("a/.git/y", ""),
        ("b.cs", ""),
    ]);
    let report = test_in(files.path(), "-k 1 .").out;
    let lines: Vec<_> = report.lines().collect();
    assert_eq!(lines[0], "correct    4 of 4  a");
    assert!(lines[1].starts_with("not tested         b.cs: it is in C#"), "{report}");
    assert!(report.contains("./a/.git (2 files): hidden") && report.contains("./a/notes.pdf: not"));
    assert!(report.ends_with("1 not tested. Files: 2 in these rows, 3 passed over.\n"), "{report}");
    assert!(test_in(files.path(), "-k 1 --csv .").out.contains("\nb.cs,error,,,,"));
}

#[test]
fn the_totals_count_the_functions_of_programs_that_were_not_tested() {
    let right = include_str!("../../marking/tests/functions/book.py");
    let wrong = include_str!("../../marking/tests/functions/bug-base.py");
    let files = folder(&[("a.c", C), ("b.py", right), ("c.py", wrong)]);
    let report = test_in(files.path(), "-k 2 .").out;
    assert!(report.contains("1 correct, 0 wrong, 2 not tested."), "{report}");
    assert!(report.ends_with("the function is correct in 1 and wrong in 1.\n"), "{report}");
}

#[test]
fn a_workbook_replaces_only_a_workbook_of_marks() {
    let (class, own) =
        (zipped(&[("a.c", C.into())]), zipped(&[("xl/sharedStrings.xml", "names".into())]));
    let files = folder(&[("a.c", C), ("b.c", C)]);
    fs::write(files.path().join("class.zip"), &class).unwrap();
    fs::write(files.path().join("own.xlsx"), &own).unwrap();
    for (name, bytes) in [("class.zip", class), ("a.c", C.into()), ("own.xlsx", own)] {
        let run = test_in(files.path(), &format!("--function --xlsx {name} class.zip b.c"));
        assert!(run.status == 2 && run.err.contains("not a workbook of marks"), "{}", run.err);
        assert_eq!(fs::read(files.path().join(name)).unwrap(), bytes);
    }
    for lang in ["en", "zh", "en"] {
        assert_eq!(
            test_in(files.path(), &format!("-k 1 --lang {lang} --xlsx marks.xlsx a.c")).status,
            0
        );
    }
    assert_eq!(fs::read_dir(&files).unwrap().count(), 5);
    let run = test_in(files.path(), "--function --xlsx no/such/marks.xlsx a.c");
    assert!(run.status == 2 && run.out.is_empty() && run.err.contains("cannot write no/such"));
}

#[test]
fn feedback_that_a_teacher_has_edited_stays() {
    let files = folder(&[("a.c", C), ("b.c", C), ("reports/a.c.txt", "Well done")]);
    for _ in 0..2 {
        test_in(files.path(), "-k 1 --feedback reports .");
    }
    let reports = files.path().join("reports");
    let mut names =
        Vec::from_iter(fs::read_dir(&reports).unwrap().map(|it| it.unwrap().file_name()));
    names.sort();
    assert_eq!(names, ["a.c (2).txt", "a.c.txt", "b.c.txt"]);
    assert_eq!(fs::read_to_string(reports.join("a.c.txt")).unwrap(), "Well done");
}
