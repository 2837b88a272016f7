//! Marks one submission: in the interpreter, or as a process where that was asked for.

use std::{
    panic::{self, AssertUnwindSafe},
    path,
};

use indicatif::ProgressBar;
use tromino_check::say;
use tromino_marking::{
    File, Mark, Marker, Untested,
    class::{NoSource, Submission, Work},
};

use super::{Test, build::Builder, class::Found, program::Program, run::Native};

pub struct Grader<'a> {
    pub test: &'a Test,
    pub marker: Marker,
    pub found: &'a Found,
    pub is_confined: bool,
    /// It counts the boards of a program that runs as a process.
    pub progress: ProgressBar,
}

impl Grader<'_> {
    /// A fault of ours costs only the row that it was met in.
    pub fn mark(&self, submission: &Submission) -> Mark {
        let mark = panic::catch_unwind(AssertUnwindSafe(|| self.try_mark(submission)));
        let failed = |_| self.untested(submission, Untested::NoSource(NoSource::Failed));
        Mark { paths: submission.files.clone(), ..mark.unwrap_or_else(failed) }
    }

    /// Whether it will be run as a process, whose runs take every core by themselves.
    pub fn starts_process(&self, submission: &Submission) -> bool {
        let Test { native, function, command, programs, .. } = self.test;
        match (&submission.work, self.found.executable(submission)) {
            (Work::Program(_), _) => *native,
            (_, Some(file)) => {
                !function && (*native || !command.is_empty() || programs.contains(file))
            }
            _ => false,
        }
    }

    fn try_mark(&self, submission: &Submission) -> Mark {
        let (lang, encoding) = (self.test.lang.get(), self.test.encoding);
        match (&submission.work, self.found.executable(submission), self.starts_process(submission))
        {
            (Work::Program(sources), _, true) => {
                let files = sources.iter().map(|source| source.file.clone()).collect();
                self.run(submission, files, Builder { lang, encoding }.build(sources))
            }
            (_, Some(file), true) => self.run(
                submission,
                Vec::new(),
                path::absolute(file).map(Program::at).map_err(Untested::Io),
            ),
            (_, Some(_), false) => {
                let why = say!(
                    lang,
                    "it is an executable and not a source, so it was not started",
                    "它是可执行文件而不是源程序，所以没有运行"
                );
                let native_command = submission.native_command();
                Mark { native_command, ..self.untested(submission, Untested::Other(why)) }
            }
            _ => self.marker.submission(submission),
        }
    }

    fn untested(&self, submission: &Submission, why: Untested) -> Mark {
        self.marker.mark(&submission.name, Vec::new(), Err(why))
    }

    fn run(
        &self,
        submission: &Submission,
        files: Vec<File>,
        program: Result<Program, Untested>,
    ) -> Mark {
        let (name, Test { timeout, encoding, .. }) = (&submission.name, self.test);
        let native = match program {
            Ok(program) => Native {
                program,
                is_confined: self.is_confined,
                timeout: *timeout,
                encoding: *encoding,
                lang: self.test.lang.get(),
                progress: self.progress.clone(),
                turn: Default::default(),
                waits: Default::default(),
            },
            Err(untested) => return self.marker.mark(name, files, Err(untested)),
        };
        match native.worker() {
            Ok(worker) => self.marker.mark(name, files, Ok(&worker)),
            Err(error) => self.marker.mark(name, files, Err(error.into())),
        }
    }
}
