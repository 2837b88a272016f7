//! A whole verdict on a source in the interpreter, beside the same with `--native`.

use std::{
    process::{Command, Stdio},
    time::Instant,
};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/programs");
const ROUNDS: usize = 3;

fn seconds(arguments: &[&str]) -> f64 {
    let mut test = Command::new(env!("CARGO_BIN_EXE_tromino"));
    test.arg("test").args(arguments).current_dir(FOLDER).stdout(Stdio::null());
    let start = Instant::now();
    assert!(test.status().unwrap().success());
    start.elapsed().as_secs_f64()
}

fn main() {
    for (file, target) in [("Board.java", 20), ("board.cpp", 5), ("board.py", 20)] {
        let mut rounds = [(); ROUNDS].map(|()| (seconds(&[file]), seconds(&["--native", file])));
        rounds.sort_by(|a, b| (a.1 / a.0).total_cmp(&(b.1 / b.0)));
        let (ours, native) = rounds[ROUNDS / 2];
        let ratio = native / ours;
        println!(
            "{file}: --native / default = {ratio:.0} ({native:.2} s, {ours:.3} s; target: at least {target})"
        );
    }
}
