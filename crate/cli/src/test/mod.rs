//! `tromino test`

mod archive;
mod args;
mod build;
mod class;
mod convention;
mod function;
mod mark;
mod names;
mod obstacle;
mod output;
mod pipe;
mod probe;
mod process;
mod program;
mod report;
mod row;
mod run;
mod sheet;
mod source;
mod suite;
mod suspect;
mod text;
mod verdict;

use std::{path, process::ExitCode};

pub use args::Test;
use indicatif::{ProgressBar, ProgressStyle};
use tromino_check::{MAX_CHECK_K, say};
use tromino_core::{Tiling, shown::harmless};

use self::{
    build::Builder,
    class::{Class, Submission, Work},
    convention::Convention,
    mark::Mark,
    obstacle::Unusable,
    output::Output,
    program::Program,
    run::Runner,
};
use crate::{args::in_range, failure::Failure};

/// What a shell reports for a command that Ctrl+C has ended.
const INTERRUPTED: u8 = 130;

pub fn run(test: Test) -> Result<ExitCode, Failure> {
    let boards = boards(&test)?;
    let convention = convention(&test)?;
    process::catch_interrupts();
    let class = class(&test)?;
    let mut output = Output::start(&test, class.submissions.len() == 1 && !class.is_class)?;
    let mut status = 0;
    for submission in &class.submissions {
        let mark = mark(submission, &test, &convention, &boards);
        if process::interrupted() {
            return Ok(ExitCode::from(INTERRUPTED));
        }
        status = status.max(mark.status());
        output.add(&mark)?;
    }
    output.finish()?;
    Ok(ExitCode::from(status))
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
        class.submissions.push(Submission { name: words.join(" "), work: Work::Executable(path) });
    }
    for path in &test.programs {
        class.add(path).map_err(|error| refuse(path.as_os_str(), error.to_string()))?;
    }
    Ok(class)
}

fn mark(
    Submission { name, work }: &Submission,
    test: &Test,
    convention: &Convention,
    boards: &[Tiling],
) -> Mark {
    let (lang, encoding, total) = (test.lang.get(), test.encoding, boards.len());
    let sources = if let Work::Sources(sources) = work { &sources[..] } else { &[] };
    let function = function::judge(sources, test.start.as_deref());
    let program = match work {
        Work::Nothing(why) => Err(Unusable::Other(why.clone())),
        Work::Sources(_) if test.function => {
            return Mark { name: name.clone(), total, outcome: None, function };
        }
        Work::Sources(sources) => Builder { lang, encoding }.build(sources),
        Work::Executable(_) if test.function => {
            Err(Unusable::Other(say!(lang, "it is not a source", "它不是源程序")))
        }
        Work::Executable(file) => path::absolute(file).map(Program::at).map_err(Unusable::Io),
    };
    // It draws only on a terminal.
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}")
        .expect("BUG: the template is valid");
    let progress = ProgressBar::new(total as u64).with_style(style).with_message(harmless(name));
    progress.tick();
    let runner = program.map(|program| Runner::new(program, test.timeout, encoding, lang));
    let outcome = runner.and_then(|runner| mark::test(&runner, convention, boards, &progress));
    progress.finish_and_clear();
    Mark { name: name.clone(), total, outcome: Some(outcome), function }
}
