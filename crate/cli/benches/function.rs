//! `tromino test --function`, beside CPython only running the same function on the same boards.

use std::{fs, process::Command};

const ROUNDS: usize = 11;
/// One run is too short for the clock that counts a process's time.
const REPEATS: u32 = 20;

/// The function with the fewest operations, so that CPython has the least to do.
const FUNCTION: &str = include_str!("../tests/programs/function.py");

/// Times only the calls: not starting Python, and not making the boards.
const TIMER: &str = "
import time
runs = [([[0] * n for _ in range(n)], r, c, n) for n in (2, 4, 8, 16) for r in range(n) for c in range(n)]
start = time.process_time()
for board, row, col, size in runs:
    tile = 0
    cover(0, 0, row, col, size)
print(1000 * (time.process_time() - start))
";

fn numbers(bytes: Vec<u8>) -> Vec<f64> {
    String::from_utf8(bytes)
        .unwrap()
        .split_whitespace()
        .filter_map(|word| word.parse().ok())
        .collect()
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let by_orientation =
        FUNCTION.replace("t = tile", "t = 1 + 2 * (dr < tr + size // 2) + (dc < tc + size // 2)");
    let slipped =
        FUNCTION.replace("if dr >= tr + s and dc < tc + s", "if dr > tr + s and dc < tc + s");
    let reading = FUNCTION.replace("t = tile", "t = tile + 0 * board[tr][tc]");
    for (name, function) in [
        ("numbered", FUNCTION),
        ("by orientation", &by_orientation),
        ("with a slip", &slipped),
        ("reading the board", &reading),
    ] {
        fs::write(folder.path().join("function.py"), function).unwrap();
        fs::write(folder.path().join("timed.py"), [function, TIMER].concat()).unwrap();
        let commands =
            format!("for i in $(seq {REPEATS}); do \"$0\" test --function function.py; done");
        let round = |_| {
            let mut time = Command::new("time");
            time.args(["-f", "%U %S %M", "sh", "-c", &commands, env!("CARGO_BIN_EXE_tromino")]);
            let usage = numbers(time.current_dir(&folder).output().unwrap().stderr);
            let [.., user, system, kilobytes] = usage[..] else { panic!("GNU time is needed") };
            let python = Command::new("python3").arg("timed.py").current_dir(&folder).output();
            (
                1000.0 * (user + system) / f64::from(REPEATS),
                numbers(python.unwrap().stdout)[0],
                kilobytes,
            )
        };
        let mut rounds: Vec<_> = (0..ROUNDS).map(round).collect();
        rounds.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
        let (ours, python, kilobytes) = rounds[ROUNDS / 2];
        println!(
            "{name}: command / CPython = {:.2} ({ours:.1} ms, {python:.1} ms; target: at most 1), {:.1} MB (target: under 50)",
            ours / python,
            kilobytes / 1000.0
        );
    }
}
