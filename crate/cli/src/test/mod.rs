//! `tromino test`

mod args;
mod build;
mod causes;
mod class;
mod confine;
mod grade;
mod output;
mod parallel;
mod pipe;
mod process;
mod program;
mod run;
mod save;
mod sheet;

use std::{
    ffi::OsString,
    num::NonZero,
    path::{self, Path},
    process::ExitCode,
    thread,
};

pub use args::Test;
pub use confine::{FLAG as CONFINED, launch};
use indicatif::{ProgressBar, ProgressStyle};
use tromino_check::{MAX_CHECK_K, say};
use tromino_core::{Tiling, shown::harmless};
use tromino_marking::{
    Convention, EVERY_DEFECT_K, Marker, class::Unused, template_of, typed_template,
};

use self::{
    grade::Grader,
    output::{Entry, Output},
};
use crate::{failure::Failure, values::in_range};

pub fn run(test: Test) -> Result<ExitCode, Failure> {
    let marker = Marker {
        boards: boards(&test)?,
        given: convention(&test)?,
        start: test.start.clone(),
        function_only: test.function,
        filled: Vec::new(),
    };
    let mut output = Output::start(&test)?;
    let found = class::read(&test)?;
    let submissions = &found.class.submissions;
    let alone = submissions.len() == 1
        && found.class.passed_over.iter().all(|it| it.reason != Unused::Extra);
    let bar = progress_bar(if alone { marker.boards.len() } else { submissions.len() });
    let progress = if alone { bar.clone() } else { ProgressBar::hidden() };
    let grader =
        Grader { test: &test, marker, found: &found, is_confined: is_confined(&test), progress };
    let threads = match submissions.iter().any(|submission| grader.starts_process(submission)) {
        true => 1,
        false => thread::available_parallelism().map_or(1, NonZero::get),
    };
    process::catch_interrupts();
    let mark = |submission: &_| Entry::new(&grader.mark(submission), &test, alone);
    let marked = parallel::in_order(submissions, threads, mark, |submission, entry| {
        if process::interrupted() {
            return Err(Failure::Interrupted);
        }
        bar.inc(1);
        bar.suspend(|| output.add(submission, entry))
    });
    bar.finish_and_clear();
    marked.and_then(|()| output.finish(&found.class, alone)).map(ExitCode::from)
}

/// It draws only on a terminal.
fn progress_bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}");
    ProgressBar::new(length as u64).with_style(style.expect("BUG: the template is valid"))
}

/// Says so if a native run cannot be.
fn is_confined(test: &Test) -> bool {
    let is_confined = test.native && confine::is_possible();
    if test.native && !is_confined {
        let warning = say!(
            test.lang.get(),
            "This system cannot confine the programs, so they can do whatever you can.",
            "本系统无法限制被测程序，它们拥有和你一样的权限。"
        );
        eprintln!("{warning}");
    }
    is_confined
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
