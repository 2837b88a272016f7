//! The milliseconds that Write's job takes natively. `npm run bench` compares the worker with this.

use std::{hint::black_box, time::Instant};

use tromino_core::{Square, Tiling};

const SOURCE: &str = include_str!("../../../www/modes/write/programs/cover.cpp");
const RUNS: usize = 15;

fn main() {
    let tiling = Tiling::new(2, Square { row: 3, col: 3 }).unwrap();
    let time = |_| {
        let start = Instant::now();
        black_box(tromino_function::study(black_box(SOURCE), None, tiling, Some(1)));
        start.elapsed()
    };
    let mut times: Vec<_> = (0..RUNS).map(time).collect();
    times.sort();
    println!("{}", times[RUNS / 2].as_secs_f64() * 1000.0);
}
