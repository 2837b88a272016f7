//! Running a program once.

use std::{
    io,
    sync::{
        RwLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use tromino_check::{self as check, Expected, Lang, MAX_CHECK_BYTES, Unreadable, Verdict};

use super::{
    convention::Convention,
    process::{Desk, End, Finished, Limits},
    program::Program,
};
use crate::encoding::Encoding;

/// Room for a first board. Reading the rest of a flood would take minutes over all the runs.
const START_OF_FLOOD: usize = 8 << 10;

/// A program, the time that it gets, and what its runs have shown so far.
pub struct Runner {
    program: Program,
    timeout: Duration,
    encoding: Encoding,
    pub lang: Lang,
    /// Every run shares this, except one that is to be alone.
    turn: RwLock<()>,
    /// Whether it has printed a correct board and then waited, as `getch()` does on Windows.
    waits: AtomicBool,
}

impl Runner {
    pub fn new(program: Program, timeout: Duration, encoding: Encoding, lang: Lang) -> Self {
        Self {
            program,
            timeout,
            encoding,
            lang,
            turn: RwLock::new(()),
            waits: AtomicBool::new(false),
        }
    }

    pub fn desk(&self) -> io::Result<Desk> {
        Desk::new(self.encoding)
    }

    /// `given` has its values filled in, for a board of at most 2^k × 2^k. A virus scan or a busy
    /// machine can stall a run, so one that runs out of time with no board is made again, alone.
    pub fn run(&self, desk: &mut Desk, given: &Convention, k: u32) -> io::Result<Finished> {
        let shared = self.turn.read().expect("BUG: no run panics");
        let finished = self.run_once(desk, given, k)?;
        drop(shared);
        if finished.end != End::TimedOut {
            return Ok(finished);
        }
        let _alone = self.turn.write().expect("BUG: no run panics");
        self.run_once(desk, given, k)
    }

    fn run_once(&self, desk: &mut Desk, given: &Convention, k: u32) -> io::Result<Finished> {
        // Room for colours, and for a picture of a small board after every piece.
        let output = MAX_CHECK_BYTES.min((1 << 20) + (32 << (2 * k)));
        let command = self.program.clone().with_args(&given.args).command();
        let is_done = self.waits.load(Relaxed).then_some(has_a_sound_board as fn(&str) -> bool);
        let mut finished =
            desk.run(command, &given.stdin, Limits { time: self.timeout, output }, is_done)?;
        if finished.end == End::Flooded {
            finished.output = finished.output.chars().take(START_OF_FLOOD).collect();
        }
        if finished.end == End::TimedOut && has_a_sound_board(&finished.output) {
            self.waits.store(true, Relaxed);
            finished.end = End::Waiting;
        }
        Ok(finished)
    }
}

fn has_a_sound_board(output: &str) -> bool {
    boards_in(output).iter().flatten().any(|board| board.problems.is_empty())
}

/// The first few things that the checker finds in an output. More would tell nothing new.
pub fn boards_in(output: &str) -> Vec<Result<Verdict, Unreadable>> {
    boards_as(output, Expected::default())
}

pub fn boards_as(output: &str, expected: Expected) -> Vec<Result<Verdict, Unreadable>> {
    let mut found = Vec::new();
    check::check(output, expected, &mut |outcome| {
        found.push(outcome);
        found.len() < 3
    });
    found
}
