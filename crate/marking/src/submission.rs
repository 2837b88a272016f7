//! The mark for one submission of a class.

use tromino_function::File;
use tromino_interpreter::Ending;

use crate::{
    class::{NoSource, Submission, Work},
    mark::{Mark, Marker, Status},
    program::Untested,
};

impl Marker {
    pub fn submission(&self, submission: &Submission) -> Mark {
        let Submission { name, files: paths, work, .. } = submission;
        let mark = match work {
            Work::Program(sources) => {
                let files = sources.iter().map(|source| source.file.clone()).collect();
                Mark { native_command: submission.native_command(), ..self.interpret(name, files) }
            }
            Work::Listings(listings) => self.reports(name, listings),
            Work::Nothing(why) => self.nothing(name, why.clone()),
        };
        Mark { paths: paths.clone(), ..mark }
    }

    fn nothing(&self, name: &str, why: NoSource) -> Mark {
        self.mark(name, Vec::new(), Err(Untested::NoSource(why)))
    }

    /// The first listing that can be tested as a program, or else as a function. If another that can
    /// be gets the other verdict, nothing tells which is the student's last word.
    fn reports(&self, name: &str, listings: &[File]) -> Mark {
        let marks: Vec<_> = listings.iter().map(|listing| self.listing(name, listing)).collect();
        let verdicts = |mark: &Mark| [mark.status(), mark.function_status()];
        let untested = |mark: &Mark| verdicts(mark).map(|status| status == Status::Error);
        let best = marks.iter().map(untested).min();
        let mut marks = marks.into_iter().filter(|mark| Some(untested(mark)) == best);
        let first = marks.next().expect("BUG: a report with code has a listing");
        match marks.any(|other| verdicts(&other) != verdicts(&first)) {
            true => self.nothing(name, NoSource::Versions(first.files[0].name.clone())),
            false => first,
        }
    }

    /// A report may quote only a part of a program, so what is missing from it is not held against it.
    fn listing(&self, name: &str, listing: &File) -> Mark {
        let mut mark = Mark { is_from_report: true, ..self.interpret(name, vec![listing.clone()]) };
        let is_unfinished = mark
            .function
            .as_ref()
            .is_some_and(|it| it.verdict.outcome.code() == Some("returns-early"));
        let is_whole = !matches!(
            mark.program,
            Some(Err(Untested::Ended(Ending::DoesNotCompile(_) | Ending::Crashed(_))))
                | Some(Err(Untested::NoInput(None)))
                | None
        );
        if !is_whole && (is_unfinished || mark.function_status() == Status::Error) {
            (mark.program, mark.function, mark.fault) = (Some(Err(Untested::Excerpt)), None, None);
        }
        mark
    }
}
