//! `check` beside `wc -w` on the largest board, and on the files that are hardest for it.
//! Needs a Unix with `wc`, and GNU `time` for the peak memory.

use std::{
    fs,
    process::{Command, Stdio},
    time::Instant,
};

const OURS: &str = env!("CARGO_BIN_EXE_tromino");
const FILE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/check-input.txt");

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
/// Returns the seconds for a byte, and shows them as a multiple of `usual`.
fn scaling(name: &str, usual: Option<f64>, input: impl Fn(bool) -> Vec<u8>) -> f64 {
    let (quarter, ..) = measure(&input(false));
    let bytes = input(true);
    let (seconds, peak, status) = measure(&bytes);
    let (size, ratio) = (bytes.len() as f64 / 1e6, seconds / quarter.max(0.01));
    let cost = seconds / bytes.len() as f64;
    let relative = cost / usual.unwrap_or(cost);
    println!(
        "| {name} | {size:.1} | {status} | {seconds:.2} | {ratio:.1} | {relative:.1} | {peak:.0} |"
    );
    cost
}

fn main() {
    beside_wc();
    println!(
        "| input | MB | status | seconds | ÷ a quarter of it | a byte ÷ the first | peak MB |"
    );
    println!("| --- | ---: | ---: | ---: | ---: | ---: | ---: |");
    let board = |format, full| solved(format, if full { 11 } else { 10 });
    let usual = Some(scaling("k = 11, `numbers`", None, |full| board("numbers", full)));
    for format in ["letters", "shapes", "pieces"] {
        scaling(&format!("k = 11, `{format}`"), usual, |full| board(format, full));
    }
    scaling("k = 12, `letters`", usual, |full| solved("letters", if full { 12 } else { 11 }));
    for (name, format, from, to) in [
        ("k = 11, on one line", "numbers", b'\n', b' '),
        ("k = 11, a value to a line", "numbers", b' ', b'\n'),
        ("k = 11, every label wrong", "numbers", b'1', b'2'),
        ("k = 11, a quarter of the letters wrong", "letters", b'a', b'b'),
    ] {
        let edit = |c| if c == from { to } else { c };
        scaling(name, usual, |full| board(format, full).into_iter().map(edit).collect());
    }
    // As many of each as the limits let through.
    for (name, unit, count) in [
        ("lines of `1`", &b"1\n"[..], 4_900_000),
        ("lines of `ab`", b"ab\n", 4_900_000),
        ("lines of `1 2`", b"1 2\n", 4_900_000),
        ("short lines of any width", b"1\n1 2\na b c\nk=1\n\n", 1_200_000),
        ("short lines of Chinese", "第 1 块\n放 3 4\n".as_bytes(), 2_400_000),
        ("2 × 2 boards", b"1 1\n1 0\n", 100_000),
        ("2 × 2 boards in letters", b"*d\ndd\n", 100_000),
        ("wrong 4 × 4 boards", b"c*bb\nccdb\ncddd\nccda\n", 100_000),
        ("8 × 8 boards", &solved("numbers", 3), 100_000),
        ("one line of `1`", b"1 ", 30_000_000),
        ("lines of prose", b"Placing the next piece at row 3, column 4\n", 1_400_000),
        ("bytes that are not UTF-8", b"\xfd\xfe", 11_000_000),
        ("more such bytes than are read", b"\xfd\xfe", 30_000_000),
    ] {
        scaling(name, usual, |full| unit.repeat(if full { count } else { count / 4 }));
    }
    fs::remove_file(FILE).unwrap();
}
