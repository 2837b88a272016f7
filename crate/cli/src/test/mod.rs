//! `tromino test`

mod args;
mod convention;
mod function;
mod mark;
mod pipe;
mod probe;
mod process;
mod program;
mod report;
mod run;
mod suite;
mod suspect;
mod table;
mod text;

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

pub use args::Test;
use indicatif::{ProgressBar, ProgressStyle};
use tromino_check::{MAX_CHECK_K, say};
use tromino_core::{Tiling, shown::harmless};

use self::{
    convention::Convention,
    mark::Mark,
    program::{Program, Unusable},
    run::Runner,
    table::Row,
};
use crate::{args::in_range, failure::Failure};

/// What a shell reports for a command that Ctrl+C has ended.
const INTERRUPTED: u8 = 130;

enum Student {
    Files(PathBuf),
    Command(Program),
}

pub fn run(test: Test) -> Result<ExitCode, Failure> {
    let boards = boards(&test)?;
    let convention = convention(&test)?;
    let students = students(&test)?;
    let in_full = students.len() == 1 && !test.programs.iter().any(|path| path.is_dir());
    process::catch_interrupts();

    // It takes the colours out again for a pipe, and under NO_COLOR.
    let mut out = anstream::stdout();
    let mut written = if test.csv { Row::write_csv_header(&mut out) } else { Ok(()) };
    let mut status = 0;
    for (name, student) in students {
        let mark = mark(name, student, &test, &convention, &boards);
        if process::interrupted() {
            return Ok(ExitCode::from(INTERRUPTED));
        }
        status = status.max(mark.status());
        // A closed pipe must not turn wrong programs into status 0, so testing goes on regardless.
        written = written.and_then(|()| write(&mut out, &mark, &test, in_full));
    }
    match written.map_err(Failure::Write) {
        Err(failure) if !failure.is_closed_pipe() => Err(failure),
        _ => Ok(ExitCode::from(status)),
    }
}

fn boards(&Test { min_k, k, .. }: &Test) -> Result<Vec<Tiling>, Failure> {
    let largest = k.map(|k| in_range("-k", k, MAX_CHECK_K)).transpose()?;
    let smallest = in_range("--min-k", min_k, largest.unwrap_or(MAX_CHECK_K))?;
    Ok(suite::boards(smallest..=largest.unwrap_or(smallest.max(suite::EVERY_DEFECT_K))))
}

fn convention(Test { format, input, command, .. }: &Test) -> Result<Convention, Failure> {
    let typed = input.as_deref().map(convention::typed_template).transpose();
    let typed = typed.map_err(|why| Failure::Input(harmless(&why)))?;
    Ok(Convention {
        stdin: typed.or(format.map(convention::template_of)).unwrap_or_default(),
        args: command.iter().skip(1).map(convention::anchored).collect(),
    })
}

/// Each with its name. In a folder, every file or subfolder is one student.
fn students(Test { programs, command, .. }: &Test) -> Result<Vec<(String, Student)>, Failure> {
    let refuse = |name: &str, why: &dyn std::fmt::Display| {
        Failure::Input(format!("cannot test {}: {why}", harmless(name)))
    };
    if let Some(first) = command.first() {
        let name = command.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
        let program = Program::named(first)
            .ok_or_else(|| refuse(&first.to_string_lossy(), &"no such command"))?;
        return Ok(vec![(name, Student::Command(program))]);
    }
    let mut students = Vec::new();
    for path in programs {
        let name = path.to_string_lossy();
        if !path.metadata().map_err(|error| refuse(&name, &error))?.is_dir() {
            students.push((name.into(), Student::Files(path.clone())));
            continue;
        }
        let entries =
            fs::read_dir(path).and_then(|entries| entries.collect::<io::Result<Vec<_>>>());
        let mut entries = entries.map_err(|error| refuse(&name, &error))?;
        entries.retain(|entry| !program::is_clutter(&entry.file_name()));
        entries.sort_by_key(fs::DirEntry::file_name);
        if entries.is_empty() {
            return Err(refuse(&name, &"the folder has no files"));
        }
        students.extend(entries.iter().map(|entry| {
            (entry.file_name().to_string_lossy().into(), Student::Files(entry.path()))
        }));
    }
    Ok(students)
}

fn mark(
    name: String,
    student: Student,
    test: &Test,
    convention: &Convention,
    boards: &[Tiling],
) -> Mark {
    let function = match &student {
        Student::Files(path) => function::judge(path, test.start.as_deref(), test.encoding),
        Student::Command(_) => None,
    };
    if test.function {
        let no_source = say!(
            test.lang.get(),
            "it is not a .c, .cpp, .java or .py source that can be read",
            "它不是可以读取的 .c、.cpp、.java 或 .py 源文件"
        );
        let outcome = function.is_none().then_some(Err(Unusable::Other(no_source)));
        return Mark { name, total: boards.len(), outcome, function };
    }
    // It draws only on a terminal.
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}")
        .expect("BUG: the template is valid");
    let progress =
        ProgressBar::new(boards.len() as u64).with_style(style).with_message(harmless(&name));
    progress.tick();
    let program: Result<_, Unusable> = match student {
        Student::Files(path) => Program::build(&path),
        Student::Command(program) => Ok(program),
    };
    let outcome = program.and_then(|program| {
        mark::test(
            Runner { program: &program, timeout: test.timeout, encoding: test.encoding },
            convention,
            boards,
            &progress,
        )
    });
    progress.finish_and_clear();
    Mark { name, total: boards.len(), outcome: Some(outcome), function }
}

fn write(out: &mut dyn Write, mark: &Mark, test: &Test, in_full: bool) -> io::Result<()> {
    let lang = test.lang.get();
    match (test.json, test.csv, in_full) {
        (true, ..) => Row::new(mark, lang).write_json(out),
        (_, true, _) => Row::new(mark, lang).write_csv(out),
        (.., true) => report::write(out, mark, lang),
        _ => Row::new(mark, lang).write_line(out, lang),
    }?;
    out.flush()
}
