//! `tromino test` on a small C program, beside a parallel loop that only starts it as often.

use std::{
    io::Write,
    process::{Command, Stdio},
    sync::atomic::{AtomicUsize, Ordering},
    thread,
    time::Instant,
};

const ROUNDS: usize = 15;

fn bare_loop(program: &std::path::Path, inputs: &[String]) {
    let next = AtomicUsize::new(0);
    let work = || {
        while let Some(input) = inputs.get(next.fetch_add(1, Ordering::Relaxed)) {
            let mut child =
                Command::new(program).stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
            child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
            assert!(child.wait().unwrap().success());
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().unwrap().get() {
            scope.spawn(work);
        }
    });
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("textbook");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/textbook.c");
    assert!(
        Command::new("cc").args(["-w", source, "-o"]).arg(&program).status().unwrap().success()
    );
    let of_side =
        |side| (0..side * side).map(move |at| format!("{side} {} {}\n", at / side, at % side));
    let inputs: Vec<_> = [2, 4, 8, 16].into_iter().flat_map(of_side).collect();

    let mut test = Command::new(env!("CARGO_BIN_EXE_tromino"));
    test.args(["test", "--format", "textbook"]).arg(&program).stdout(Stdio::null());
    let mut round = || {
        let ours = milliseconds(|| assert!(test.status().unwrap().success()));
        (ours, milliseconds(|| bare_loop(&program, &inputs)))
    };
    let mut rounds: Vec<_> = (0..ROUNDS).map(|_| round()).collect();
    rounds.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
    let (ours, bare) = rounds[ROUNDS / 2];
    println!("{} runs: tromino test {ours:.0} ms, bare loop {bare:.0} ms", inputs.len());
    println!("tromino test / bare loop = {:.2} (target: at most 1.5)", ours / bare);
}
