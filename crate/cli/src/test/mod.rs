//! `tromino test`

mod archive;
mod args;
mod build;
mod class;
mod confine;
mod names;
mod obstacle;
mod output;
mod pipe;
mod process;
mod program;
mod run;
mod sheet;
mod source;

use std::{
    ffi::OsString,
    path::{self, Path},
    process::ExitCode,
};

pub use args::Test;
pub use confine::{FLAG as CONFINED, launch};
use indicatif::{ProgressBar, ProgressStyle};
use tromino_check::{MAX_CHECK_K, say};
use tromino_core::{Tiling, shown::harmless};
use tromino_marking::{
    Convention, EVERY_DEFECT_K, Mark, Marker, Status, Untested, template_of, typed_template,
};

use self::{
    build::Builder,
    class::{Class, Submission, Work},
    output::Output,
    program::Program,
    run::Native,
    source::Source,
};
use crate::{args::in_range, failure::Failure};

/// What a shell reports for a command that Ctrl+C has ended.
const INTERRUPTED: u8 = 130;

pub fn run(test: Test) -> Result<ExitCode, Failure> {
    let marker = Marker {
        boards: boards(&test)?,
        given: convention(&test)?,
        start: test.start.clone(),
        function_only: test.function,
        filled: Vec::new(),
    };
    process::catch_interrupts();
    let class = class(&test)?;
    let mut output = Output::start(&test, class.submissions.len() == 1 && !class.is_class)?;
    let is_confined = test.native && confine::is_possible();
    if test.native && !is_confined {
        let warning = say!(
            test.lang.get(),
            "This system cannot confine the programs, so they can do whatever you can.",
            "本系统无法限制被测程序，它们拥有和你一样的权限。"
        );
        eprintln!("{warning}");
    }
    let mut status = 0;
    for submission in &class.submissions {
        let mark = mark(submission, &test, &marker, is_confined);
        if process::interrupted() {
            return Ok(ExitCode::from(INTERRUPTED));
        }
        status = status.max(match mark.program {
            Some(Err(Untested::MissingCompiler(_))) => 2,
            _ => u8::from(mark.status() != Status::Correct),
        });
        output.add(&mark)?;
    }
    output.finish()?;
    Ok(ExitCode::from(status))
}

fn boards(&Test { min_k, k, .. }: &Test) -> Result<Vec<Tiling>, Failure> {
    let largest = k.map(|k| in_range("-k", k, MAX_CHECK_K)).transpose()?;
    let smallest = in_range("--min-k", min_k, largest.unwrap_or(MAX_CHECK_K))?;
    Ok(tromino_marking::boards(smallest..=largest.unwrap_or(smallest.max(EVERY_DEFECT_K))))
}

fn convention(Test { format, input, command, .. }: &Test) -> Result<Convention, Failure> {
    let typed = input.as_deref().map(typed_template).transpose();
    let typed = typed.map_err(|why| Failure::Input(harmless(&why)))?;
    Ok(Convention {
        stdin: typed.or(format.map(template_of)).unwrap_or_default(),
        args: command.iter().skip(1).map(anchored).collect(),
    })
}

/// A program runs in a folder of its own, so an argument that names a file here gets its whole path.
fn anchored(arg: &OsString) -> OsString {
    let is_number = arg.to_str().is_some_and(|text| text.parse::<f64>().is_ok());
    let whole = path::absolute(arg).ok().filter(|_| !is_number && Path::new(arg).exists());
    whole.map_or_else(|| arg.clone(), Into::into)
}

fn class(test: &Test) -> Result<Class, Failure> {
    let lang = test.lang.get();
    let refuse = |name: &std::ffi::OsStr, why: String| {
        let name = harmless(&name.to_string_lossy());
        Failure::Input(say!(lang, "cannot test {name}: {why}", "无法测试 {name}：{why}"))
    };
    let mut class = Class::new(test.encoding, lang, test.feedback.as_deref());
    if let Some(first) = test.command.first() {
        let words: Vec<_> = test.command.iter().map(|word| word.to_string_lossy()).collect();
        let path = which::which(first)
            .map_err(|_| refuse(first, say!(lang, "no such command", "没有这个命令")))?;
        class.submissions.push(Submission {
            name: words.join(" "),
            named: path.clone(),
            work: Work::Executable(path),
        });
    }
    for path in &test.programs {
        class.add(path).map_err(|error| refuse(path.as_os_str(), error.to_string()))?;
    }
    Ok(class)
}

fn mark(
    Submission { name, named, work }: &Submission,
    test: &Test,
    marker: &Marker,
    is_confined: bool,
) -> Mark {
    let (lang, encoding) = (test.lang.get(), test.encoding);
    let sources = if let Work::Sources(sources) = work { &sources[..] } else { &[] };
    let files = sources.iter().map(Source::file).collect();
    let offer_native = |mark| {
        let command = format!("tromino test --native \"{}\"", named.display());
        Mark { native_command: Some(command), ..mark }
    };
    let other = |why| Err(Untested::Other(why));
    let program = match work {
        Work::Nothing(why) => other(why.clone()),
        Work::Sources(_) if test.native => Builder { lang, encoding }.build(sources),
        Work::Sources(_) => return offer_native(marker.interpret(name, files)),
        Work::Executable(_) if test.function => {
            other(say!(lang, "it is not a source", "它不是源程序"))
        }
        Work::Executable(file)
            if test.native || !test.command.is_empty() || test.programs.contains(file) =>
        {
            path::absolute(file).map(Program::at).map_err(Untested::Io)
        }
        Work::Executable(_) => {
            let why = say!(
                lang,
                "it is an executable, and none is started unasked",
                "它是可执行文件，默认不会运行"
            );
            return offer_native(marker.mark(name, files, Err(Untested::Other(why))));
        }
    };
    let program = match program {
        Ok(program) => program,
        Err(untested) => return marker.mark(name, files, Err(untested)),
    };
    // It draws only on a terminal.
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}")
        .expect("BUG: the template is valid");
    let progress =
        ProgressBar::new(marker.boards.len() as u64).with_style(style).with_message(harmless(name));
    let (timeout, (turn, waits)) = (test.timeout, Default::default());
    let native = Native { program, is_confined, timeout, encoding, lang, progress, turn, waits };
    let mark = match native.worker() {
        Ok(worker) => marker.mark(name, files, Ok(&worker)),
        Err(error) => marker.mark(name, files, Err(error.into())),
    };
    native.progress.finish_and_clear();
    mark
}
