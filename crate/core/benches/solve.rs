//! The slowest verdict and the slowest map of Solve, among many positions on 16 × 16.

use std::{hint::black_box, time::Instant};

use tromino_core::{
    Size, Square,
    play::{Outlook, Puzzle},
};

fn milliseconds<R>(work: impl Fn() -> R) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1000.0
}

fn main() {
    let size = Size::of_k(4);
    let [mut verdict, mut map, mut easiest] = [0.0, 0.0, f64::MAX];
    for defect in size.squares() {
        let empty = Puzzle::new(size, &[defect], &[]).unwrap();
        let Outlook::Open { finish } = empty.outlook() else { unreachable!() };
        easiest = easiest.min(milliseconds(|| empty.outlook()));
        map = milliseconds(|| empty.homes_for_defect()).max(map);
        // With the defect moved to a later piece's square, a long run of pieces leads nowhere.
        for length in [1, 20, 64, 84] {
            let moved: Square = finish[length].elbow;
            let stuck = Puzzle::new(size, &[moved], &finish[..length]).unwrap();
            verdict = milliseconds(|| stuck.outlook()).max(verdict);
        }
    }
    println!("easiest verdict {easiest:.1} ms");
    println!(
        "slowest verdict {verdict:.1} ms, {:.1} times that (target: under 1,000 ms)",
        verdict / easiest
    );
    println!("slowest map {map:.1} ms, {:.1} times that (target: under 1,000 ms)", map / easiest);
}
