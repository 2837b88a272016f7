//! Standard input and output.

use std::io::{BufRead, Read};

use super::{debug::Event, machine::Machine, value::Value};
use crate::diagnostic::{Limit, Problem, Ran, refuse};

/// Output is handed on when there is this much, and before the program waits for input.
const BUFFER: usize = 1 << 16;

// The standard streams, as a program's variables hold them.
pub const INPUT: Value = Value::Int(1);
pub const OUTPUT: Value = Value::Int(2);
pub const ERRORS: Value = Value::Int(3);

#[derive(Default)]
pub struct Console {
    /// Input that has arrived, and how much of it has been taken.
    input: Vec<u8>,
    taken: usize,
    output: Vec<u8>,
    printed: usize,
    pub stream: Stream,
    /// Java closes a standard stream with the reader or writer around it.
    pub is_input_closed: bool,
    pub is_output_closed: bool,
}

/// What C++ remembers for `cin`, `cout` and `cerr`.
#[derive(Default)]
pub struct Stream {
    formats: [Format; 2],
    pub has_failed: bool,
    /// Whether they have been cut loose from C's streams.
    pub is_apart: bool,
    /// Which of the two has used each channel since.
    users: [Option<&'static str>; 2],
}

#[derive(Clone, Copy, Default)]
pub struct Format {
    pub width: i64,
    pub fill: Option<u8>,
    pub precision: Option<i64>,
    pub flags: i64,
}

pub enum Channel {
    Input,
    Output,
}

impl Stream {
    pub fn format_of(&mut self, stream: Value) -> &mut Format {
        &mut self.formats[usize::from(stream == ERRORS)]
    }
}

impl Machine<'_> {
    pub fn print(&mut self, bytes: &[u8]) -> Ran<()> {
        if self.console.is_output_closed && !bytes.is_empty() {
            return refuse("close()");
        }
        self.count_output(bytes)?;
        self.tell(Event::Print(bytes));
        self.console.output.extend_from_slice(bytes);
        if self.console.output.len() >= BUFFER { self.flush() } else { Ok(()) }
    }

    pub fn print_to(&mut self, stream: Value, bytes: &[u8]) -> Ran<()> {
        match stream {
            OUTPUT => self.print(bytes),
            ERRORS => self.print_error(bytes),
            _ => Err(self.unusable(stream)),
        }
    }

    /// Once C++'s streams are apart from C's, the order of their text depends on their buffers.
    pub fn claim(&mut self, channel: Channel, user: &'static str) -> Ran<()> {
        let stream = &mut self.console.stream;
        if stream.is_apart && *stream.users[channel as usize].get_or_insert(user) != user {
            refuse("sync_with_stdio")
        } else {
            Ok(())
        }
    }

    fn print_error(&mut self, bytes: &[u8]) -> Ran<()> {
        self.count_output(bytes)?;
        if self.environment.errors.is_some() {
            self.flush()?;
        }
        // A program goes on when its standard error is closed.
        let _ = self.environment.errors.as_mut().map(|errors| errors.write_all(bytes));
        Ok(())
    }

    fn count_output(&mut self, bytes: &[u8]) -> Ran<()> {
        self.console.printed += bytes.len();
        self.spend(bytes.len() / 8)?;
        if self.console.printed > self.environment.limits.output {
            Err(Limit::Output.into())
        } else {
            Ok(())
        }
    }

    pub fn flush(&mut self) -> Ran<()> {
        let output = &mut self.environment.output;
        let written = output.write_all(&self.console.output).and_then(|()| output.flush());
        self.console.output.clear();
        written.map_err(|_| Problem::OutputClosed.into())
    }

    /// A byte of input that has not been taken yet. It waits for a line if it must.
    pub fn peek_input(&mut self, ahead: usize) -> Option<u8> {
        while self.console.taken + ahead >= self.console.input.len() {
            self.flush().ok()?;
            self.heap.has_room(self.console.input.len(), 2).ok()?;
            self.console.input.drain(..std::mem::take(&mut self.console.taken));
            let mut line = (&mut self.environment.input).take(BUFFER as u64);
            if line.read_until(b'\n', &mut self.console.input).unwrap_or(0) == 0 {
                self.tell(Event::EndOfInput);
                return None;
            }
        }
        Some(self.console.input[self.console.taken + ahead])
    }

    /// The next bytes of input that `belongs` accepts, given those before, without taking them.
    pub fn peek_while(&mut self, start: usize, belongs: impl Fn(&[u8], u8) -> bool) -> Vec<u8> {
        let mut bytes = Vec::new();
        while let Some(c) = self.peek_input(start + bytes.len()).filter(|&c| belongs(&bytes, c)) {
            bytes.push(c);
        }
        bytes
    }

    pub fn read_while(&mut self, belongs: impl Fn(&[u8], u8) -> bool) -> Vec<u8> {
        let bytes = self.peek_while(0, belongs);
        self.take(bytes)
    }

    fn take(&mut self, bytes: Vec<u8>) -> Vec<u8> {
        self.console.taken += bytes.len();
        if !bytes.is_empty() {
            self.tell(Event::Read(&bytes));
        }
        bytes
    }

    /// It waits for no more than it takes.
    pub fn read_at_most(&mut self, count: usize) -> Vec<u8> {
        let bytes: Vec<u8> = (0..count).map_while(|ahead| self.peek_input(ahead)).collect();
        self.take(bytes)
    }

    pub fn read_byte(&mut self) -> Option<u8> {
        self.read_at_most(1).pop()
    }

    pub fn skip_spaces(&mut self) {
        self.read_while(|_, c| c.is_ascii_whitespace());
    }

    /// Without its line end, which may be Windows's.
    pub fn read_text_line(&mut self) -> Option<String> {
        let line = Some(self.read_line()).filter(|line| !line.is_empty())?;
        let line = line.strip_suffix(b"\n").unwrap_or(&line);
        Some(String::from_utf8_lossy(line.strip_suffix(b"\r").unwrap_or(line)).into())
    }

    /// With its line end, if it has one. It is empty at the end of the input.
    pub fn read_line(&mut self) -> Vec<u8> {
        let mut line = self.read_while(|_, c| c != b'\n');
        line.extend(self.read_byte());
        line
    }
}
