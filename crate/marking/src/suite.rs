//! Running one program on every board.

use std::{
    io,
    ops::RangeInclusive,
    sync::{
        Mutex,
        atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed},
    },
};

use tromino_check::Reading;
use tromino_core::{Size, Square, Tiling};

use crate::{
    convention::Convention,
    judge::judge,
    runner::{End, Finished, Runner},
};

pub const MAX_TIMEOUTS: u32 = 3;
/// Up to this size every defect is tried.
pub const EVERY_DEFECT_K: u32 = 4;
const SAMPLED_DEFECTS: usize = 12;
const READINGS: [Reading; 4] =
    [Reading::Numbers, Reading::Orientations, Reading::Pieces, Reading::Colours];

/// The boards to try, smallest first.
pub fn boards(ks: RangeInclusive<u32>) -> Vec<Tiling> {
    let with = |k| {
        defects(k)
            .into_iter()
            .map(move |defect| Tiling::new(k, defect).expect("BUG: it is on the board"))
    };
    ks.flat_map(with).collect()
}

/// Every square, or the corners, the centre and a sample that is the same on every run.
fn defects(k: u32) -> Vec<Square> {
    if k <= EVERY_DEFECT_K {
        return Size::of_k(k).squares().collect();
    }
    let side = 1 << k;
    let four = |[a, b]: [u32; 2]| [(a, a), (a, b), (b, a), (b, b)];
    let mut seed = u64::from(k);
    let mut next = || {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 40) as u32 % side
    };
    let sample = std::iter::repeat_with(|| (next(), next())).take(SAMPLED_DEFECTS);
    let squares =
        [[0, side - 1], [side / 2 - 1, side / 2]].into_iter().flat_map(four).chain(sample);
    let mut squares: Vec<_> = squares.map(|(row, col)| Square { row, col }).collect();
    squares.sort();
    squares.dedup();
    squares
}

pub struct Run {
    pub board: Tiling,
    pub finished: Finished,
    /// Whether it printed any rows of a board.
    pub has_rows: bool,
    /// The reading that its board comes closest to.
    closest: Option<Reading>,
    /// The readings in which it passes.
    fits: Vec<Reading>,
}

impl Run {
    fn new(board: Tiling, finished: Finished) -> Self {
        let judged = judge(&finished, board, None);
        let closest = judged.verdict.map(|verdict| verdict.reading);
        // Only a small board can be correct in two readings.
        let also = |reading| {
            board.k() < EVERY_DEFECT_K && judge(&finished, board, Some(reading)).fault.is_none()
        };
        let passes = |&reading: &Reading| {
            judged.fault.is_none() && (Some(reading) == closest || also(reading))
        };
        let fits: Vec<_> = READINGS.into_iter().filter(passes).collect();
        Self { board, finished, has_rows: judged.has_rows, closest, fits }
    }
}

/// In the order of `boards`. After three time-outs, the rest are not run.
pub fn run_all(
    runner: &dyn Runner,
    convention: &Convention,
    boards: &[Tiling],
) -> io::Result<Vec<Run>> {
    let (next, timeouts, runs) = (AtomicUsize::new(0), AtomicU32::new(0), Mutex::new(Vec::new()));
    runner.share(&|runner| {
        while timeouts.load(Relaxed) < MAX_TIMEOUTS
            && let Some(&board) = boards.get(next.fetch_add(1, Relaxed))
        {
            let run = Run::new(board, runner.run(&convention.filled(board), board.k())?);
            timeouts.fetch_add((run.finished.end == End::TimedOut).into(), Relaxed);
            runs.lock().expect("BUG: no run panics").push(run);
        }
        Ok(())
    })?;
    let mut runs = runs.into_inner().expect("BUG: no run panics");
    runs.sort_by_key(|run| (run.board.k(), run.board.defect()));
    Ok(runs)
}

/// The one reading that a program is held to.
#[derive(Clone, Copy)]
pub struct Rule {
    pub reading: Reading,
    /// The size that decided it.
    k: u32,
}

impl Rule {
    /// On 4 × 4 a bug may pass for a colouring, so the largest boards that were printed decide. If
    /// none of those passes, a smaller board with a number for each piece says more than they do.
    pub fn of(runs: &[Run]) -> Self {
        let printed = runs.iter().filter(|run| run.closest.is_some());
        let k = printed.map(|run| run.board.k()).max().unwrap_or(0);
        let deciding = || runs.iter().filter(|run| run.board.k() == k);
        let support = |&reading: &Reading| {
            let passes = deciding().filter(|run| run.fits.contains(&reading)).count();
            let is_numbered = reading == Reading::Numbers
                && runs.iter().any(|run| run.board.k() > 1 && run.fits.contains(&reading));
            let closest = deciding().filter(|run| run.closest == Some(reading)).count();
            std::cmp::Reverse((passes, is_numbered, closest))
        };
        let reading = READINGS.into_iter().min_by_key(support).expect("BUG: there are readings");
        Self { reading, k }
    }

    /// Labels that start again after `Z` have not yet repeated on a smaller board.
    pub fn passes(self, run: &Run) -> bool {
        let may_be_numbered = self.reading == Reading::Colours && run.board.k() < self.k;
        run.fits.contains(&self.reading)
            || (may_be_numbered && run.fits.contains(&Reading::Numbers))
    }
}
