//! Running a program that may misbehave: it is capped in time and output, and leaves nothing behind.

use std::{
    io::{self, Read, Write},
    process::{Command, ExitStatus, Stdio},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// How often a running program is looked at, for its time and for Ctrl+C.
const GLANCE: Duration = Duration::from_millis(10);
/// How long the pipes get to close once the programs that hold them are ended.
const GRACE: Duration = Duration::from_millis(250);
const KEPT_ERRORS: usize = 16 << 10;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// A program in a group of its own does not get the terminal's Ctrl+C, so it is passed on here.
pub fn catch_interrupts() {
    // If the handler cannot be set, Ctrl+C still ends this command, if not its children.
    let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
}

pub fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub output: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Finished {
    pub end: End,
    pub output: Vec<u8>,
    /// The end of its standard error.
    pub errors: Vec<u8>,
}

/// Runs a command to its end, in a temporary folder unless it has been given one.
pub fn run(mut command: Command, input: &str, limits: Limits) -> io::Result<Finished> {
    if interrupted() {
        return Err(io::ErrorKind::Interrupted.into());
    }
    let folder = command.get_current_dir().is_none().then(temporary_folder).transpose()?;
    if let Some(folder) = &folder {
        command.current_dir(folder);
    }
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = spawn_group(command)?;
    let deadline = Instant::now() + limits.time;
    let (closed, closings) = mpsc::channel();
    let output = Drain::start(child.stdout().take(), limits.output, usize::MAX, closed.clone());
    let errors = Drain::start(child.stderr().take(), limits.output, KEPT_ERRORS, closed);
    // The input fits in the pipe, so this cannot block. It fails if the program has not waited for it.
    let _ = child.stdin().take().map(|mut stdin| stdin.write_all(input.as_bytes()));

    let mut pause = Duration::from_micros(20);
    let end = loop {
        // This returns at once when both pipes are closed, just before the status can be had.
        if closings.recv_timeout(GLANCE).is_ok() {
            break Ok(End::Flooded);
        }
        match child.inner_mut().try_wait().transpose() {
            Some(status) => break status.map(End::Exited),
            None if interrupted() => break Err(io::ErrorKind::Interrupted.into()),
            None if Instant::now() >= deadline => break Ok(End::TimedOut),
            None => thread::sleep(pause),
        }
        pause = GLANCE.min(2 * pause);
    };
    // This ends whatever the program has started too. It fails if nothing is left.
    let _ = child.start_kill();
    child.inner_mut().wait()?;
    let flooded = closings.recv_timeout(GRACE).is_ok();
    let end = if flooded { End::Flooded } else { end? };
    Ok(Finished { end, output: output.take(), errors: errors.take() })
}

pub fn temporary_folder() -> io::Result<tempfile::TempDir> {
    tempfile::Builder::new().prefix("tromino-").tempdir()
}

fn spawn_group(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn()
}

struct Flooded;

/// What a thread has read from a pipe so far. The thread is never waited for, since a process
/// that has left the group could keep its pipe open for ever.
struct Drain(Arc<Mutex<Vec<u8>>>);

impl Drain {
    /// Reads up to `limit` bytes and keeps the last `kept`. `closed` is dropped at the pipe's end.
    fn start(
        pipe: Option<impl Read + Send + 'static>,
        limit: usize,
        kept: usize,
        closed: Sender<Flooded>,
    ) -> Self {
        let mut pipe = pipe.expect("BUG: a pipe was asked for");
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        thread::spawn(move || {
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
        });
        Self(bytes)
    }

    fn take(self) -> Vec<u8> {
        std::mem::take(&mut self.0.lock().expect("BUG: no holder panics"))
    }
}
