//! `tromino check`

use std::{
    fs::File,
    io::{self, BufWriter, IsTerminal, Read, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use tromino_core::check::{Expected, MAX_CHECK_BYTES, MAX_CHECK_K, Unreadable, check};
use walkdir::WalkDir;

use crate::{
    args::{self, Check},
    failure::Failure,
    report::Entry,
    stdout,
};

pub fn run(Check { mut paths, k, row, col, json }: Check) -> Result<ExitCode, Failure> {
    let k = k.map(|k| args::in_range("-k", k, MAX_CHECK_K)).transpose()?;
    let defect = row.zip(col).map(|(row, col)| args::square(row, col, k.unwrap_or(MAX_CHECK_K)));
    let expected = Expected { k, defect: defect.transpose()?, reading: None };
    if paths.is_empty() {
        paths.push("-".into());
    }
    let mut status = 0;
    let written = stdout::write(|out| {
        let mut out = BufWriter::new(out);
        // A closed pipe must not turn wrong boards into status 0, so checking goes on regardless.
        let mut written = Ok(());
        let mut report = |entry: Entry| {
            status = status.max(entry.status());
            if written.is_ok() {
                written = entry.write(&mut out, json);
            }
        };
        for (path, found) in paths.iter().flat_map(|path| files(path)) {
            check_file(&path, found, expected, &mut report);
        }
        written.and_then(|()| out.flush())
    });
    match written {
        Err(failure) if !failure.is_closed_pipe() => Err(failure),
        _ => Ok(ExitCode::from(status)),
    }
}

/// By convention, `-` stands for standard input.
fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The files that a path stands for, in name order. In a folder, hidden ones are passed over.
fn files(path: &Path) -> Vec<(PathBuf, io::Result<()>)> {
    if is_stdin(path) || !path.is_dir() {
        return vec![(path.into(), Ok(()))];
    }
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let files: Vec<_> = walk
        .filter_entry(|entry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        })
        .filter_map(|entry| match entry {
            Ok(entry) => entry.file_type().is_file().then(|| (entry.into_path(), Ok(()))),
            Err(error) => Some((error.path().unwrap_or(path).into(), Err(error.into()))),
        })
        .collect();
    if files.is_empty() {
        vec![(path.into(), Err(io::Error::other("the folder has no files")))]
    } else {
        files
    }
}

fn check_file(
    path: &Path,
    found: io::Result<()>,
    expected: Expected,
    report: &mut dyn FnMut(Entry),
) {
    let file = path.to_string_lossy();
    match found.and_then(|()| read(path)) {
        Err(error) => report(Entry::cannot_open(&file, &error)),
        Ok(None) => report(Entry::unreadable(&file, None, Unreadable::FileTooLarge)),
        Ok(Some(bytes)) => {
            let mut board = 0;
            check(&bytes, expected, &mut |result| {
                board += 1;
                report(match result {
                    Ok(verdict) => Entry::judged(&file, board, &verdict),
                    Err(cause) => Entry::unreadable(&file, Some(board).filter(|&n| n > 1), cause),
                });
                true
            });
        }
    }
}

/// `None` for a file that is too large, which is not read at all.
fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let limit = MAX_CHECK_BYTES as u64;
    let source: Box<dyn Read> = if is_stdin(path) {
        if io::stdin().is_terminal() {
            eprintln!("Paste the output, then press Ctrl-D (on Windows, Ctrl-Z and Enter).");
        }
        Box::new(io::stdin())
    } else if path.metadata()?.len() > limit {
        return Ok(None);
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}
