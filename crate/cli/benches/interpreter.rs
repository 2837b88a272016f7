//! `tromino run` on one printed board, beside CPython running the Python program.

use std::process::Command;

const ROUNDS: usize = 9;
const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/programs");

struct Usage {
    milliseconds: f64,
    megabytes: f64,
    output: Vec<u8>,
}

/// A small board is run several times, as one run is too short for the clock of a process.
fn measure(command: &[&str], k: u32) -> Usage {
    let repeats = if k < 11 { 8 } else { 1 };
    let script = format!("for i in $(seq {repeats}); do echo {k} 5 7 | \"$@\"; done");
    let mut time = Command::new("time");
    let ran = time
        .args(["-f", "%U %S %M", "sh", "-c", &script, "sh"])
        .args(command)
        .current_dir(FOLDER)
        .output()
        .unwrap();
    let usage: Vec<f64> = String::from_utf8_lossy(&ran.stderr)
        .split_whitespace()
        .map(|word| word.parse().unwrap())
        .collect();
    Usage {
        milliseconds: 1000.0 * (usage[0] + usage[1]) / f64::from(repeats),
        megabytes: usage[2] / 1000.0,
        output: ran.stdout,
    }
}

fn main() {
    // A launcher such as pyenv's must not count as CPython's time.
    let python =
        Command::new("python3").args(["-c", "import sys; print(sys.executable, end='')"]).output();
    let python = String::from_utf8(python.unwrap().stdout).unwrap();
    for file in ["board.cpp", "Board.java", "board.py"] {
        let command = [env!("CARGO_BIN_EXE_tromino"), "run", file];
        let round = |_| {
            let (ours, theirs) = (measure(&command, 9), measure(&[&python, "board.py"], 9));
            assert!(ours.output == theirs.output, "{file} prints another board");
            (ours.milliseconds, theirs.milliseconds, ours.megabytes)
        };
        let mut rounds: Vec<_> = (0..ROUNDS).map(round).collect();
        rounds.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
        let ((ours, theirs, megabytes), large) = (rounds[ROUNDS / 2], measure(&command, 11));
        println!(
            "{file}: ours / CPython = {:.2} ({ours:.0} ms, {theirs:.0} ms; target: at most 1)",
            ours / theirs
        );
        println!(
            "  16 times the squares take {:.1} times as long, and {:.0} MB in place of {megabytes:.0} MB",
            large.milliseconds / ours,
            large.megabytes
        );
    }
}
