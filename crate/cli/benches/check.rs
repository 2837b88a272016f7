//! `check` beside `wc -w` on the largest board, and on the files that are hardest for it.
//! Needs a Unix with `wc`, and GNU `time` for the peak memory.

use std::{
    fs,
    process::{Command, Stdio},
    time::Instant,
};

const OURS: &str = env!("CARGO_BIN_EXE_tromino");
const FILE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/check-input.txt");
const LARGE: usize = 60_000_000;

fn solved(format: &str, k: u32) -> Vec<u8> {
    let args = ["solve", "-k", &k.to_string(), "--row", "2", "--col", "1", "--format", format];
    Command::new(OURS).args(args).output().unwrap().stdout
}

/// Milliseconds from the start of a process to its end.
fn time(program: &str, flag: &str) -> f64 {
    let start = Instant::now();
    let mut command = Command::new(program);
    command.args([flag, FILE]).env("LC_ALL", "C.UTF-8").stdout(Stdio::null()).status().unwrap();
    start.elapsed().as_secs_f64() * 1000.0
}

fn beside_wc() {
    fs::write(FILE, solved("numbers", 11)).unwrap();
    let rounds: Vec<_> = (0..11).map(|_| [time(OURS, "check"), time("wc", "-w")]).collect();
    let [ours, wc] = [0, 1].map(|program| {
        let mut times: Vec<_> = rounds.iter().map(|round| round[program]).collect();
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    });
    println!("k = 11 in numbers: check {ours:.0} ms, wc -w {wc:.0} ms, ratio {:.2}\n", ours / wc);
}

/// Processor seconds, peak megabytes, and the exit status.
fn measure(bytes: &[u8]) -> (f64, f64, i32) {
    fs::write(FILE, bytes).unwrap();
    let mut time = Command::new("time");
    time.args(["-q", "-f", "%U %S %M", OURS, "check", FILE]).stdout(Stdio::null());
    let output = time.output().expect("GNU time is needed for the peak memory");
    let report = String::from_utf8_lossy(&output.stderr);
    let figures: Vec<f64> = report.split_whitespace().map(|value| value.parse().unwrap()).collect();
    (figures[0] + figures[1], figures[2] * 1024.0 / 1e6, output.status.code().unwrap())
}

/// Each input is made at full size and at a quarter of it. Time in line with size is a ratio of 4.
fn scaling(name: &str, input: impl Fn(bool) -> Vec<u8>) {
    let (quarter, ..) = measure(&input(false));
    let bytes = input(true);
    let (seconds, peak, status) = measure(&bytes);
    let (size, ratio) = (bytes.len() as f64 / 1e6, seconds / quarter.max(0.01));
    println!("| {name} | {size:.0} | {status} | {seconds:.2} | {ratio:.1} | {peak:.0} |");
}

fn main() {
    beside_wc();
    println!("| input | MB | status | seconds | ÷ a quarter of it | peak MB |");
    println!("| --- | ---: | ---: | ---: | ---: | ---: |");
    let board = |format, full| solved(format, if full { 11 } else { 10 });
    let edited = |full, edit: fn(u8) -> u8| board("numbers", full).into_iter().map(edit).collect();
    for format in ["numbers", "letters", "pieces"] {
        scaling(&format!("k = 11, `{format}`"), |full| board(format, full));
    }
    scaling("k = 11, on one line", |full| edited(full, |c| if c == b'\n' { b' ' } else { c }));
    scaling("k = 11, a value to a line", |full| {
        edited(full, |c| if c == b' ' { b'\n' } else { c })
    });
    scaling("k = 11, every label wrong", |full| edited(full, |c| if c == b'1' { b'2' } else { c }));
    for (name, unit) in [
        ("lines of `1 1`", &b"1 1\n"[..]),
        ("8 × 8 boards", &solved("numbers", 3)),
        ("one line of `1`", b"1 "),
        ("lines of prose", b"Placing the next piece at row 3, column 4\n"),
        ("bytes that are not UTF-8", b"\xff\xfd"),
    ] {
        scaling(name, |full| unit.repeat(LARGE / if full { 1 } else { 4 } / unit.len()));
    }
    fs::remove_file(FILE).unwrap();
}
