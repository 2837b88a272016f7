//! `solve` and `judge`, as a user runs them.

mod common;

use common::{command, run, tromino};
use sha2::{Digest, Sha256};

#[test]
fn every_judge_input_gives_its_known_digest() {
    let rows: Vec<_> = include_str!("digests.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 80);
    for row in rows {
        let [format, input, digest] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let out = tromino(&format!("judge {format}"), input).out;
        assert_eq!(format!("{:x}", Sha256::digest(out)), digest, "{format} {input}");
    }
}

#[test]
fn the_examples_in_the_help_are_one_board() {
    let help = tromino("--help", "").out;
    for (format, example) in [
        ("letters", "1  2 1 2"),
        ("numbers", "2 2 1"),
        ("shapes", "2 1 0"),
        ("textbook", "4 0 1"),
        ("pieces", "2  1 2"),
        ("timus", "2  1 2"),
        ("baekjoon", "2  2 4"),
        ("row-scan", "2 1 2"),
    ] {
        assert!(help.lines().any(|line| line.contains(format) && line.contains(example)));
        let solved = tromino(&format!("solve -k 2 --row 1 --col 2 --format {format}"), "");
        assert_eq!(
            (solved.status, solved.out),
            (0, tromino(&format!("judge {format}"), example).out)
        );
    }
}

#[test]
fn judge_reads_a_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "1 2 1").unwrap();
    assert_eq!(run(command("judge numbers").arg(file.path()), b"").out, "1 0 \n1 1 \n");
}

#[test]
fn bad_input_gets_status_2_a_cause_and_no_output() {
    for (args, input, message) in [
        (
            "judge letters",
            "2\n1 1 1\n2 5 1",
            "line 3: the row is \"5\", but must be a whole number from 1 to 4",
        ),
        ("judge letters", "1 15 1 1", "from 1 to 14: the output would be about 1.1 GB"),
        ("judge textbook", "32768 1 1", "from 2 to 16384: the output would be about 10.4 GB"),
        ("judge numbers no-such-file", "", "cannot read no-such-file"),
        ("judge numbers", &" ".repeat(5 << 20), "at most 4 MiB"),
        ("solve -k 0 --row 1 --col 1", "", "-k is 0, but must be from 1 to 14"),
        ("solve -k 30 --row 1 --col 1 --format shapes", "", "would be about 2.3 EB"),
        ("solve -k 3 --row -1 --col 1", "", "--row is -1, but must be from 1 to 8"),
        ("solve -k 3 --row 1 --col 4294967297", "", "--col is 4294967297, but must be from 1 to 8"),
    ] {
        let run = tromino(args, input);
        assert_eq!((run.status, run.out.as_str()), (2, ""), "{args}");
        assert!(run.err.contains(message), "{args}: {}", run.err);
    }
}

#[test]
fn a_closed_pipe_is_quiet() {
    let mut child = command("solve -k 12 --row 1 --col 1").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_reported() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let run = run(command("solve -k 1 --row 1 --col 1").stdout(full), b"");
    assert_eq!(run.status, 2);
    assert!(run.err.starts_with("tromino: cannot write the output: No space left"), "{}", run.err);
}

#[test]
fn svg_has_one_shape_per_piece() {
    let svg = tromino("solve -k 3 --row 2 --col 6 --format svg", "").out;
    assert_eq!(svg.matches("<polygon").count(), 21);
    assert!(
        svg.contains(r##"<rect x="504" y="104" width="92" height="92" rx="10" fill="#1C2333"/>"##)
    );
    assert_eq!(tromino("solve -k 10 --row 1 --col 1 --format svg", "").status, 2);
}
