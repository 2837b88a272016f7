//! Running a program that may misbehave: it is capped in time and output, and leaves nothing behind.

use std::{
    io::{self, Write},
    process::{Command, ExitStatus, Stdio},
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

use tromino_marking::{End, Finished};

use super::pipe::Reader;
use crate::encoding::Encoding;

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

/// An empty folder for one run at a time, and a thread to read each of its two pipes. Making these
/// costs half as much as running a small program, so they are used again if a run leaves no trace.
pub struct Workspace {
    folder: tempfile::TempDir,
    readers: [Reader; 2],
    encoding: Encoding,
}

impl Workspace {
    pub fn new(encoding: Encoding) -> io::Result<Self> {
        Ok(Self { folder: temporary_folder()?, readers: [Reader::new(), Reader::new()], encoding })
    }

    /// Runs a command to its end, in the workspace's folder unless it has been given one. It is
    /// ended early if its output `is_done`.
    pub fn run(
        &mut self,
        mut command: Command,
        input: &str,
        limits: Limits,
        is_done: Option<fn(&str) -> bool>,
    ) -> io::Result<Finished> {
        if interrupted() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        if command.get_current_dir().is_none() {
            command.current_dir(&self.folder);
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = spawn_group(command)?;
        let deadline = Instant::now() + limits.time;
        let (closed, closings) = mpsc::channel();
        let output =
            self.readers[0].drain(child.stdout().take(), limits.output, usize::MAX, closed.clone());
        let errors =
            self.readers[1].drain(child.stderr().take(), limits.output, KEPT_ERRORS, closed);
        // The input fits in the pipe, so this cannot block. It fails if the program has not waited for it.
        let _ = child.stdin().take().map(|mut stdin| stdin.write_all(input.as_bytes()));

        let mut pause = Duration::from_micros(20);
        let end = loop {
            // This returns at once when both pipes are closed, just before the status can be had.
            if closings.recv_timeout(GLANCE).is_ok() {
                break Ok(End::Flooded);
            }
            match child.inner_mut().try_wait().transpose() {
                Some(status) => break status.map(end_of),
                None if interrupted() => break Err(io::ErrorKind::Interrupted.into()),
                None if Instant::now() >= deadline => break Ok(End::TimedOut),
                None if is_done
                    .is_some_and(|is_done| is_done(&self.encoding.decode(&output.so_far()))) =>
                {
                    break Ok(End::Waiting);
                }
                None => thread::sleep(pause),
            }
            pause = GLANCE.min(2 * pause);
        };
        // This ends whatever the program has started too. It fails if nothing is left.
        let _ = child.start_kill();
        child.inner_mut().wait()?;
        let pipes = closings.recv_timeout(GRACE);
        let end = if pipes.is_ok() { End::Flooded } else { end? };
        let is_empty = self.folder.path().read_dir().is_ok_and(|mut files| files.next().is_none());
        if !is_empty || !matches!(pipes, Err(RecvTimeoutError::Disconnected)) {
            *self = Self::new(self.encoding)?;
        }
        let [output, errors] =
            [output, errors].map(|pipe| self.encoding.decode(&pipe.so_far()).into_owned());
        Ok(Finished::new(end, output, errors))
    }
}

/// On Unix a signal leaves no code. On Windows an exception leaves one of these.
fn end_of(status: ExitStatus) -> End {
    let is_exception =
        |code: &i32| cfg!(windows) && (0xC000_0000..0xD000_0000).contains(&(*code as u32));
    status
        .code()
        .filter(|code| !is_exception(code))
        .map_or(End::Killed(status.to_string()), End::Exited)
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
