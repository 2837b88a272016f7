//! `tromino judge`

use std::{
    fs::File,
    io::{self, BufRead, IsTerminal, Read},
    process::ExitCode,
};

use tromino_core::{
    formats::{Format, InputError, InputFault, MAX_TEXT_K},
    shown::harmless,
};

use crate::{args::Judge, encoding::Encoding, failure::Failure, formats, stdout};

/// Room for the most cases allowed, even in UTF-16.
const MAX_INPUT_MIB: usize = 4;

pub fn run(Judge { format, file, encoding }: Judge) -> Result<ExitCode, Failure> {
    let file = file.filter(|path| path.as_os_str() != "-");
    let input = match &file {
        Some(path) => File::open(path).and_then(read_all),
        None if io::stdin().is_terminal() => {
            eprintln!(
                "Type {} (such as {}), then Enter.",
                formats::input(format),
                formats::example(format)
            );
            read_until_complete(format, io::stdin().lock())
        }
        None => read_all(io::stdin()),
    };
    let source = file.map_or("standard input".into(), |path| harmless(&path.to_string_lossy()));
    let input = input.map_err(|error| Failure::Input(format!("cannot read {source}: {error}")))?;
    let tilings = format.read(&encoding.decode(&input), MAX_TEXT_K).map_err(|error| {
        let reason = format!("{source}, {error}");
        match error.oversized_k() {
            Some(k) => Failure::too_large(reason, format, k),
            None => Failure::Input(reason),
        }
    })?;
    stdout::write(|out| format.write(&tilings, out))?;
    Ok(ExitCode::SUCCESS)
}

pub fn read_all(source: impl Read) -> io::Result<Vec<u8>> {
    let (mut bytes, limit) = (Vec::new(), MAX_INPUT_MIB << 20);
    if source.take(limit as u64 + 1).read_to_end(&mut bytes)? > limit {
        return Err(io::Error::other(format!("a judge's input is at most {MAX_INPUT_MIB} MiB")));
    }
    Ok(bytes)
}

/// Someone typing should not have to know how to send an end of file.
fn read_until_complete(format: Format, mut source: impl BufRead) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    while source.read_until(b'\n', &mut bytes)? > 0 {
        let so_far = format.read(&Encoding::default().decode(&bytes), MAX_TEXT_K);
        if !matches!(so_far, Err(InputError { fault: InputFault::Missing { .. }, .. })) {
            break;
        }
    }
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_ends_at_the_line_that_completes_or_spoils_the_input() {
        let read = |typed: &str| read_until_complete(Format::Letters, typed.as_bytes()).unwrap();
        assert_eq!(read("2\n1 1 1\n\n2 1\n2\nnever read\n"), b"2\n1 1 1\n\n2 1\n2\n");
        assert_eq!(read("2\n1 9\nnever read\n"), b"2\n1 9\n");
    }
}
