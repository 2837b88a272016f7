//! Reading a program's output on another thread, so that its time can be watched meanwhile.

use std::{
    io::Read,
    sync::{
        Arc, Mutex,
        mpsc::{self, Sender},
    },
    thread,
};

pub struct Flooded;

/// A thread that reads one pipe after another. It is never waited for, since a process that has
/// left its group could keep a pipe open for ever.
pub struct Reader(Sender<Box<dyn FnOnce() + Send>>);

/// What has been read from a pipe so far.
#[derive(Default)]
pub struct Drained(Arc<Mutex<Vec<u8>>>);

impl Reader {
    pub fn new() -> Self {
        let (sender, jobs) = mpsc::channel::<Box<dyn FnOnce() + Send>>();
        thread::spawn(move || jobs.into_iter().for_each(|job| job()));
        Self(sender)
    }

    /// Reads up to `limit` bytes and keeps the last `kept`. `closed` is dropped at the pipe's end.
    pub fn drain(
        &self,
        pipe: Option<impl Read + Send + 'static>,
        limit: usize,
        kept: usize,
        closed: Sender<Flooded>,
    ) -> Drained {
        let mut pipe = pipe.expect("BUG: a pipe was asked for");
        let drained = Drained::default();
        let shared = Arc::clone(&drained.0);
        let job = move || {
            let (mut chunk, mut total) = ([0; 16 << 10], 0);
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                let mut bytes = shared.lock().expect("BUG: no holder panics");
                bytes.extend_from_slice(&chunk[..length]);
                let surplus = bytes.len().saturating_sub(kept);
                bytes.drain(..surplus);
                total += length;
                if total > limit {
                    let _ = closed.send(Flooded);
                    break;
                }
            }
        };
        self.0.send(Box::new(job)).expect("BUG: the thread lives as long as its sender");
        drained
    }
}

impl Drained {
    pub fn so_far(&self) -> Vec<u8> {
        self.0.lock().expect("BUG: no holder panics").clone()
    }
}
