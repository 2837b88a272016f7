//! Prints the milliseconds that Write's verdict on the textbook's code takes natively. `npm run bench`
//! compares the page with this.

use std::{hint::black_box, time::Instant};

use tromino_core::{Square, Tiling};
use tromino_marking::{Homework, Language, Question};

const ROUNDS: usize = 21;

fn main() {
    let source = include_str!("../../../www/modes/write/programs/cover.cpp").into();
    let (start, format, filled) = Default::default();
    let question =
        Question { source, language: Language::Cpp, start, format, filled, project: None };
    let board = Tiling::new(2, Square { row: 3, col: 3 }).unwrap();
    let mut times = [(); ROUNDS].map(|()| {
        let start = Instant::now();
        black_box(Homework::new(question.clone()).study(board, Some(1), None));
        start.elapsed()
    });
    times.sort();
    println!("{:.2}", times[ROUNDS / 2].as_secs_f64() * 1000.0);
}
