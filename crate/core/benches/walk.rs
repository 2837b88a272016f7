//! The piece iterator beside a plain recursion with a callback, at k = 12.

use std::{hint::black_box, time::Instant};

use tromino_core::{Order, Piece, Quadrant, Square, Tiling};

fn plain(top: u32, left: u32, size: u32, hole: Square, level: u32, place: &mut impl FnMut(Piece)) {
    let half = size / 2;
    let (down, right) = (u32::from(hole.row >= top + half), u32::from(hole.col >= left + half));
    let elbow = Square { row: top + half - down, col: left + half - right };
    place(Piece { elbow, gap: Quadrant::ALL[(2 * down + right) as usize], level });
    if half == 1 {
        return;
    }
    for (r, c) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let centre = Square { row: top + half - 1 + r, col: left + half - 1 + c };
        let hole = if (r, c) == (down, right) { hole } else { centre };
        plain(top + r * half, left + c * half, half, hole, level + 1, place);
    }
}

/// Depends on every field of every piece and on their order, so no work can be skipped.
fn digest(sum: u64, piece: Piece) -> u64 {
    let Piece { elbow, gap, level } = piece;
    sum.rotate_left(1) ^ u64::from(elbow.row * 5 + elbow.col * 3 + gap as u32 + level)
}

fn by_recursion(tiling: Tiling) -> u64 {
    let mut sum = 0;
    plain(0, 0, tiling.side(), tiling.defect(), 1, &mut |piece| sum = digest(sum, piece));
    sum
}

fn by_iterator(tiling: Tiling) -> u64 {
    let mut sum = 0;
    for piece in tiling.pieces(Order::Depth) {
        sum = digest(sum, piece);
    }
    sum
}

fn main() {
    let tiling = Tiling::new(12, Square { row: 1234, col: 2345 }).unwrap();
    assert_eq!(by_recursion(tiling), by_iterator(tiling));
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..31 {
        for (walk, times) in [by_recursion, by_iterator].iter().zip(&mut times) {
            let start = Instant::now();
            black_box(walk(black_box(tiling)));
            times.push(start.elapsed());
        }
    }
    let [recursion, iterator] = times.map(|mut times| {
        times.sort();
        times[times.len() / 2].as_secs_f64() * 1000.0
    });
    println!("recursion {recursion:.1} ms, iterator {iterator:.1} ms");
    println!("iterator / recursion = {:.2} (target: at most 1)", iterator / recursion);
}
