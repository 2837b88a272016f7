//! Why a command stops early.

use std::{fmt, io};

use tromino_core::{formats::Format, shown::harmless};

pub enum Failure {
    Input(String),
    Write(io::Error),
    /// By Ctrl+C.
    Interrupted,
}

impl Failure {
    /// The reader has all it wants, as with `| head`. That is not worth a message.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Write(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }

    /// Adds how large the refused output would have been.
    pub fn too_large(reason: impl fmt::Display, format: Format, k: u32) -> Self {
        const UNITS: [&str; 7] = ["bytes", "kB", "MB", "GB", "TB", "PB", "EB"];
        let bytes = format.output_size(k);
        let thousands = (bytes.log10() as usize / 3).min(UNITS.len() - 1);
        let size = bytes / 1000f64.powi(thousands as i32);
        Self::Input(format!("{reason}: the output would be about {size:.1} {}", UNITS[thousands]))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            // A message may quote a file's name, and a student chose that.
            Self::Input(message) => {
                f.write_str(&message.split('\n').map(harmless).collect::<Vec<_>>().join("\n"))
            }
            Self::Write(error) => write!(f, "cannot write the output: {error}"),
            Self::Interrupted => f.write_str("interrupted"),
        }
    }
}
