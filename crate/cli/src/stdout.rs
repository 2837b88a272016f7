//! Standard output for text that is already buffered.

use std::io::{self, Write};

use crate::failure::Failure;

/// Runs `print` on standard output.
pub fn write(print: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let run = || {
        let mut out = open()?;
        print(&mut out)?;
        out.flush()
    };
    run().map_err(Failure::Write)
}

/// `Stdout` splits every write at its last line end, which doubles the system calls.
#[cfg(unix)]
fn open() -> io::Result<impl Write> {
    use std::os::fd::AsFd;
    // With a larger pipe, writer and reader stop taking turns. Other outputs refuse, harmlessly.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(io::stdout(), 1 << 20);
    io::stdout().as_fd().try_clone_to_owned().map(std::fs::File::from)
}

#[cfg(not(unix))]
fn open() -> io::Result<impl Write> {
    Ok(io::stdout().lock())
}
