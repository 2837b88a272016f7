//! Every student gets a row, and every file is counted once.

use std::{
    fs,
    io::{Cursor, Write},
};

use fastrand::Rng;
use tromino_marking::{
    Marker, Status, boards,
    class::{self, Bytes, Class, Input, NoSource, Refusal, Work},
};
use zip::{ZipWriter, write::SimpleFileOptions};

const C: &str = include_str!("functions/cases.c");

type Files = Vec<(String, Vec<u8>)>;

fn zipped(files: &[(impl AsRef<str>, Vec<u8>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name.as_ref(), SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn read(zip: Vec<u8>) -> Class {
    let open = Box::new(move || Ok(Box::new(Cursor::new(zip.clone())) as Box<dyn Bytes>));
    let input = Input { path: vec![b"class.zip".into()], open: Some(open) };
    class::read(&[input], &|bytes| String::from_utf8_lossy(bytes).into())
}

fn names_of(paths: &[&str]) -> Vec<String> {
    let file =
        |&path: &&str| (path.to_string(), if path.ends_with(".c") { C.into() } else { vec![] });
    let class = read(zipped(&Vec::from_iter(paths.iter().map(file))));
    class.submissions.into_iter().map(|submission| submission.name).collect()
}

#[test]
fn each_sample_gets_its_rows() {
    let marker = Marker { boards: boards(1..=3), ..Marker::default() };
    let table = include_str!("classes/expected.tsv").lines().skip(1);
    let table: Vec<Vec<_>> = table.map(|line| line.split('\t').collect()).collect();
    for expected in table.chunk_by(|a, b| a[0] == b[0]) {
        let class = read(fs::read(format!("tests/classes/{}", expected[0][0])).unwrap());
        assert_eq!(class.submissions.len(), expected.len(), "{:?}", class.submissions);
        for row in expected {
            let own = class.submissions.iter().find(|it| it.name.contains(row[1])).unwrap();
            let mark = marker.submission(own);
            assert_eq!(
                mark.function_status().code().replace("error", "not tested"),
                row[2],
                "{row:?}"
            );
            assert_eq!(mark.is_from_report, row[0] == "reports.zip");
        }
    }
}

/// What one student hands in.
fn work(rng: &mut Rng) -> Files {
    const STRAYS: [&str; 12] = [
        "报告.pdf",
        "report.doc",
        "shot.png",
        "a.exe",
        "all.rar",
        "notes.txt",
        "lab.cs",
        "page.html",
        "README",
        "Thumbs.db",
        "lab.sln",
        "broken.docx",
    ];
    let programs: [&[(&str, &str)]; 6] = [
        &[],
        &[("main.c", C)],
        &[("代码.txt", C)],
        &[
            ("main.c", "#include \"lay.h\"\nint main() {}"),
            ("lay.h", "void lay();"),
            ("lay.c", "void lay() {}"),
        ],
        &[
            ("Main.java", "class Main { void main() { Floor.lay(); } }"),
            ("Floor.java", "class Floor {}"),
        ],
        &[("run.py", "import lay"), ("lay.py", "def lay(): pass")],
    ];
    let (program, count) = (programs[rng.usize(..6)], rng.usize(1..4));
    let strays = rng.choose_multiple(STRAYS, count).into_iter().map(|name| (name, "x"));
    program.iter().copied().chain(strays).map(|(name, text)| (name.into(), text.into())).collect()
}

#[test]
fn each_student_has_a_row_and_each_file_is_counted_once_on_every_platform() {
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let (mut files, mut count) = (Files::new(), 0);
        let students = Vec::from_iter((0..rng.usize(3..12)).map(|nth| format!("s{}", 100 + nth)));
        let wrapper = ["", "Lab 2.1/", "2026/一班/"][rng.usize(..3)];
        for (id, student) in (500..).zip(&students) {
            let (own, late) = (work(rng), ["", "LATE_"][rng.usize(..2)]);
            count += own.len();
            let name = |(nth, (file, bytes)): (usize, (String, _))| {
                let name = match seed % 5 {
                    0 => format!("{student} 李_{id}_assignsubmission_file_/{file}"),
                    1 => format!("{student} 李_{id}_assignsubmission_file_{file}"),
                    2 => format!("{student}_{late}{id}_{id}{nth}_{file}"),
                    _ => format!("HW 3.1 - Board_{student}_attempt_2026-10-01-12-30-45_{file}"),
                };
                (format!("{wrapper}{name}"), bytes)
            };
            match seed % 5 {
                // Chaoxing gives a zip for each student.
                4 => files.push((format!("{wrapper}2026{id}-{student}.zip"), zipped(&own))),
                _ => files.extend(own.into_iter().enumerate().map(name)),
            }
        }
        files.push((format!("__MACOSX/{wrapper}._a.c"), vec![]));
        rng.shuffle(&mut files);

        let Class { submissions, passed_over } = read(zipped(&files));
        // A student whose code is in a report has a second row for a .rar.
        let mut names =
            Vec::from_iter(submissions.iter().filter_map(|it| it.name.split('/').next()));
        names.dedup();
        assert_eq!(names.len(), students.len(), "{seed}: {names:?}");
        for (name, student) in names.iter().zip(&students) {
            assert!(name.contains(student) && !name.contains(".zip"), "{seed}: {names:?}");
        }
        let used = submissions.iter().flat_map(|it| &it.files);
        let mut paths = Vec::from_iter(used.chain(passed_over.iter().map(|it| &it.path)));
        assert_eq!(paths.len(), count + 1, "{seed}: {paths:?}");
        paths.sort();
        assert!(paths.windows(2).all(|pair| pair[0] != pair[1]), "{seed}: {paths:?}");
    }
}

#[test]
fn a_folder_is_a_student_unless_it_holds_the_work_of_several() {
    let paths =
        ["one/a.c", "one/b.c", "one/c.rar", "one/d.pdf", "s1/new.c", "s1/old.c", "s1/x.pdf"];
    let rows = ["one/a.c", "one/b.c", "one/c.rar", "one/d.pdf", "s1/new.c", "s1/old.c"];
    assert_eq!(names_of(&paths), rows);
    let paths = ["1/a/a.c", "1/b/b.c", "1/c/c.pdf", "2/d/d.c", "2/e/e.c", "3/f.c", "3/g.pdf"];
    assert_eq!(names_of(&paths), ["1/a", "1/b", "1/c", "2/d", "2/e", "3/f.c", "3/g.pdf"]);
    assert_eq!(names_of(&["p/src/a.c", "p/README.md", "p/Makefile", "p/p.iml"]), ["class"]);
    assert_eq!(names_of(&["a.c", "a.exe", "b.exe", "c.sln"]), ["a.c", "b.exe", "c.sln"]);
}

#[test]
fn a_report_is_judged_only_on_what_it_settles() {
    let whole = include_str!("../../cli/tests/programs/textbook.c");
    let wrong = whole.replace("size == 1", "size == 2");
    let part = "void f(int r, int c, int dr, int dc, int size) {\n if (size > 1) f(r, c, dr, dc, size / 2);\n board[r][c] = 1;\n}";
    let unfinished = &wrong[..wrong.find("void solve").unwrap()];
    let verdicts = |listings: &[&str]| {
        let class = read(zipped(&[("a.md", listings.join("\nThen I wrote this.\n").into())]));
        let mark =
            Marker { boards: boards(1..=2), ..Marker::default() }.submission(&class.submissions[0]);
        [mark.status(), mark.function_status()]
    };
    assert_eq!(verdicts(&[&wrong]), [Status::Wrong; 2]);
    assert_eq!(verdicts(&[part, whole]), [Status::Correct; 2]);
    assert_eq!(verdicts(&[&wrong, whole]), [Status::Error; 2]);
    assert_eq!(verdicts(&[unfinished]), [Status::Error; 2]);
}

#[test]
fn loose_files_that_are_joined_are_all_named_and_a_main_keeps_its_row() {
    let class = read(zipped(&[
        ("a.java", "class A { void main() { B.lay(); } }".into()),
        ("b.java", "class B { void main() {} }".into()),
        ("c.pdf", vec![]),
    ]));
    let names = Vec::from_iter(class.submissions.iter().map(|it| &it.name));
    assert_eq!(names, ["a.java + b.java", "b.java", "c.pdf"]);
}

#[test]
fn names_that_only_look_like_a_platforms_join_no_one() {
    let paths = ["lab_1_2026001_ada.c", "lab_1_2026002_bo.pdf", "Lab_1_2026003_cy.pdf"];
    assert_eq!(names_of(&paths).len(), 3);
    let attempt = |second| format!("HW_ada_attempt_2026-10-01-12-30-{second}_a.c");
    let names = names_of(&[&attempt(10), &attempt(20)]);
    assert_eq!(names, ["ada 2026-10-01-12-30-10", "ada 2026-10-01-12-30-20"]);
}

#[test]
fn two_entries_with_one_name_both_get_a_row() {
    let mut zip = zipped(&[("AA.c", C.into()), ("AB.c", C.into())]);
    while let Some(at) = zip.windows(4).position(|window| window == b"AB.c") {
        zip[at + 1] = b'A';
    }
    assert_eq!(
        Vec::from_iter(read(zip).submissions.iter().map(|it| &it.name)),
        ["AA.c", "AA (2).c"]
    );
}

#[test]
fn a_zip_that_is_refused_costs_only_its_own_row() {
    let one = |name| zipped(&[(name, C.into())]);
    let patched = |mut zip: Vec<u8>, offset, bytes: &[u8]| {
        let at = zip.windows(4).rposition(|window| window == b"PK\x01\x02").unwrap() + offset;
        zip[at..at + bytes.len()].copy_from_slice(bytes);
        zip
    };
    let nested = |inner| zipped(&[("in.zip", inner)]);
    let class = read(zipped(&[
        ("a.zip", nested(nested(nested(one("a.c"))))),
        ("b.zip", patched(nested(one("a.c")), 24, &2_000_000_000u32.to_le_bytes())),
        ("c.zip", patched(one("a.c"), 8, &[1])),
        ("d.zip", patched(one("a.c"), 10, &[14])),
        ("e.zip", patched(one("a.c"), 16, b"crc!")),
        ("f.zip", one("a.c")[..200].into()),
        ("g.zip", one("../../a.c")),
    ]));
    use Refusal::*;
    let (last, refused) = class.submissions.split_last().unwrap();
    assert_eq!(refused.len(), 6);
    for (row, refusal) in
        refused.iter().zip([TooDeep, TooLarge, Password, Compression, Damaged, Damaged])
    {
        assert!(
            matches!(row.work, Work::Nothing(NoSource::Unopened(it)) if it == refusal),
            "{row:?}"
        );
    }
    assert_eq!(last.files, ["class.zip/g.zip/a.c"]);
    assert_eq!(Marker::default().submission(last).function_status(), Status::Correct);
}
