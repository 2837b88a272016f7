//! `tromino check`

use std::{
    fs::File,
    io::{self, BufWriter, IsTerminal, Read, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use tromino_check::{Expected, MAX_CHECK_BYTES, MAX_CHECK_K, Unreadable, check_each};
use tromino_core::{Tiling, formats::Format, shown::harmless};
use walkdir::WalkDir;

use crate::{
    args::Check,
    encoding::Encoding,
    failure::Failure,
    judge,
    report::{Entry, Form},
    stdout, values,
};

/// What every file must hold.
struct Request {
    /// What the flags ask of each board.
    each: Expected,
    /// The boards of a judge's input, if one was given: these, in this order, and no others.
    cases: Option<Vec<Tiling>>,
    encoding: Encoding,
    form: Form,
}

impl Request {
    /// For the board that follows `done` others.
    fn expected(&self, done: usize) -> Expected {
        match self.cases.as_ref().and_then(|cases| cases.get(done)) {
            Some(case) => Expected { k: Some(case.k()), defect: Some(case.defect()), ..self.each },
            None => self.each,
        }
    }
}

pub fn run(args: Check) -> Result<ExitCode, Failure> {
    let Check { mut paths, k, row, col, format, input, reading, json, lang, encoding } = args;
    let k = k.map(|k| values::in_range("-k", k, MAX_CHECK_K)).transpose()?;
    let defect = row.zip(col).map(|(row, col)| values::square(row, col, k.unwrap_or(MAX_CHECK_K)));
    let each = Expected { k, defect: defect.transpose()?, reading };
    if paths.is_empty() {
        paths.push("-".into());
    }
    if input.as_deref().is_some_and(is_stdin) && paths.iter().any(|path| is_stdin(path)) {
        return Err(Failure::Input("standard input cannot be both --input and the output".into()));
    }
    let cases =
        format.zip(input).map(|(format, path)| read_cases(format, &path, encoding)).transpose()?;
    let request = Request { each, cases, encoding, form: Form { json, lang: lang.get() } };
    let mut status = 0;
    let written = stdout::write(|out| {
        let mut out = BufWriter::new(out);
        // A closed pipe must not turn wrong boards into status 0, so checking goes on regardless.
        let mut written = Ok(());
        let mut report = |entry: Entry| {
            status = status.max(entry.status());
            if written.is_ok() {
                written = entry.write(&mut out, request.form);
            }
        };
        for (path, found) in paths.iter().flat_map(|path| files(path)) {
            check_file(&path, found, &request, &mut report);
        }
        written.and_then(|()| out.flush())
    });
    match written {
        Err(failure) if !failure.is_closed_pipe() => Err(failure),
        _ => Ok(ExitCode::from(status)),
    }
}

fn read_cases(format: Format, path: &Path, encoding: Encoding) -> Result<Vec<Tiling>, Failure> {
    let name = harmless(&path.to_string_lossy());
    let bytes = if is_stdin(path) {
        judge::read_all(io::stdin())
    } else {
        File::open(path).and_then(judge::read_all)
    };
    let bytes = bytes.map_err(|error| Failure::Input(format!("cannot read {name}: {error}")))?;
    let cases = format.read(&encoding.decode(&bytes), MAX_CHECK_K);
    cases.map_err(|error| Failure::Input(format!("{name}, {error}")))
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
    request: &Request,
    report: &mut dyn FnMut(Entry),
) {
    let file = path.to_string_lossy();
    match found.and_then(|()| read(path)) {
        Err(error) => report(Entry::cannot_open(&file, &error)),
        Ok(None) => {
            report(Entry::unreadable(&file, None, Unreadable::FileTooLarge, request.form.lang))
        }
        Ok(Some(bytes)) => check_boards(&file, &request.encoding.decode(&bytes), request, report),
    }
}

fn check_boards(file: &str, text: &str, request: &Request, report: &mut dyn FnMut(Entry)) {
    let asked = request.cases.as_ref().map(|cases| cases.len() as u32);
    let (mut board, lang) = (0, request.form.lang);
    check_each(text, &|done| request.expected(done), &mut |result| {
        // Where boards were asked for, a text with none is wrong: they are all missing.
        if asked.is_some() && matches!(result, Err(Unreadable::Empty | Unreadable::NoBoard)) {
            return true;
        }
        board += 1;
        report(match (result, asked) {
            (Ok(verdict), Some(asked)) if board > asked => {
                Entry::surplus(file, board, &verdict, asked, request.form)
            }
            (Ok(verdict), _) => Entry::judged(file, board, &verdict, request.form),
            (Err(cause), _) => Entry::unreadable(file, Some(board).filter(|&n| n > 1), cause, lang),
        });
        true
    });
    for (board, &case) in (1..).zip(request.cases.iter().flatten()).skip(board as usize) {
        report(Entry::missing(file, board, case, lang));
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
    let mut bytes =
        Vec::with_capacity(path.metadata().map_or(0, |file| file.len().min(limit) as usize + 1));
    source.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}
