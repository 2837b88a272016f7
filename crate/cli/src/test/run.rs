//! Running a program as a process.

use std::{
    cell::RefCell,
    io,
    num::NonZero,
    sync::{
        RwLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use indicatif::ProgressBar;
use tromino_check::{Lang, MAX_CHECK_BYTES};
use tromino_marking::{Convention, End, Finished, Runner, Work, has_sound_board};

use super::{
    causes::{is_about_input, known_cause},
    confine::confined,
    process::{Limits, Workspace},
    program::Program,
};
use crate::encoding::Encoding;

/// Room for a first board. Reading the rest of a flood would take minutes over all the runs.
const START_OF_FLOOD: usize = 8 << 10;

/// A program, the time that it gets, and what its runs have shown so far.
pub struct Native {
    pub program: Program,
    pub is_confined: bool,
    pub timeout: Duration,
    pub encoding: Encoding,
    pub lang: Lang,
    pub progress: ProgressBar,
    /// Every run shares this, except one that is to be alone.
    pub turn: RwLock<()>,
    /// Whether it has printed a correct board and then waited, as `getch()` does on Windows.
    pub waits: AtomicBool,
}

/// Makes one run at a time.
pub struct Worker<'a> {
    native: &'a Native,
    workspace: RefCell<Workspace>,
}

impl Native {
    pub fn worker(&self) -> io::Result<Worker<'_>> {
        Ok(Worker { native: self, workspace: Workspace::new(self.encoding)?.into() })
    }
}

impl Runner for Worker<'_> {
    /// A virus scan or a busy machine can stall a run, so one that runs out of time with no board is
    /// made again, alone.
    fn run(&self, given: &Convention, k: u32) -> io::Result<Finished> {
        self.native.progress.inc(1);
        let shared = self.native.turn.read().expect("BUG: no run panics");
        let finished = self.run_once(given, k)?;
        drop(shared);
        if finished.end != End::TimedOut {
            return Ok(finished);
        }
        let _alone = self.native.turn.write().expect("BUG: no run panics");
        self.run_once(given, k)
    }

    fn share(&self, work: &Work) -> io::Result<()> {
        let (cores, native) =
            (thread::available_parallelism().map_or(1, NonZero::get), self.native);
        native.progress.reset();
        thread::scope(|scope| {
            let workers: Vec<_> =
                (0..cores).map(|_| scope.spawn(|| work(&native.worker()?))).collect();
            workers
                .into_iter()
                .try_for_each(|worker| worker.join().expect("BUG: a worker panicked"))
        })
    }
}

impl Worker<'_> {
    fn run_once(&self, given: &Convention, k: u32) -> io::Result<Finished> {
        let Native { program, waits, lang, .. } = self.native;
        // Room for colours, and for a picture of a small board after every piece.
        let output = MAX_CHECK_BYTES.min((1 << 20) + (32 << (2 * k)));
        let command = program.clone().with_args(&given.args).command();
        let command = if self.native.is_confined { confined(&command)? } else { command };
        let is_done = waits.load(Relaxed).then_some(has_sound_board as fn(&str) -> bool);
        let limits = Limits { time: self.native.timeout, output };
        let mut finished =
            self.workspace.borrow_mut().run(command, &given.stdin, limits, is_done)?;
        if finished.end == End::Flooded {
            finished.output = finished.output.chars().take(START_OF_FLOOD).collect();
        }
        // One that asks again at the end of its input prints without end.
        if matches!(finished.end, End::TimedOut | End::Flooded) && has_sound_board(&finished.output)
        {
            waits.fetch_or(finished.end == End::TimedOut, Relaxed);
            finished.end = End::Waiting;
        }
        let (known_cause, rejects_input) =
            (known_cause(&finished.errors, *lang), is_about_input(&finished.errors));
        Ok(Finished { known_cause, rejects_input, ..finished })
    }
}
