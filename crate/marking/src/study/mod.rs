//! All that Write shows of a source: the verdicts, and one run in full.

mod answer;
mod data;
mod run;
mod wording;

use tromino_core::{Square, Tiling};
use tromino_function::{File, Function, MAX_TRACE_K, Message, NotTested, Outcome, Reason, Setting};
use tromino_interpreter::{Diagnostic, Ending, Problem};

pub use self::data::{Language, Project, Question, Study};
use self::{
    answer::compare,
    data::{Console, StudyStatus},
};
use crate::{
    convention::{Convention, template_of},
    mark::{Mark, Marker, Status},
    program::{Origin, Untested},
};

/// A source with its verdicts. Showing another board needs no new ones.
pub struct Homework {
    pub question: Question,
    mark: Mark,
    calls: Vec<Option<u32>>,
}

impl Homework {
    pub fn new(question: Question) -> Self {
        // C is tried after C++ only for a name that leaves it open.
        let name = ["main.c", "Main.java", "main.py"][question.language as usize];
        let alone =
            Project { files: vec![File { name: name.into(), text: String::new() }], open: 0 };
        let Project { mut files, open } = question.project.clone().unwrap_or(alone);
        if let Some(file) = files.get_mut(open as usize) {
            file.text.clone_from(&question.source);
        }
        let marker = Marker {
            given: Convention {
                stdin: question.format.map(template_of).unwrap_or_default(),
                args: Vec::new(),
            },
            start: Some(question.start.clone()).filter(|start| !start.trim().is_empty()),
            filled: question.filled.clone(),
            ..Marker::default()
        };
        let mark = marker.interpret("", files);
        let function = mark.function.as_ref().and_then(|judged| judged.function.as_ref());
        let calls = (1..=MAX_TRACE_K)
            .map(|k| function?.calls(Tiling::new(k, Square { row: 0, col: 1 }).ok()?));
        Self { calls: calls.collect(), question, mark }
    }

    /// What Write would show first of some work that has been marked.
    pub(crate) fn first_study(mark: Mark, project: Project) -> Study {
        let source = project.files[project.open as usize].text.clone();
        let (start, format, filled) = Default::default();
        let question = Question {
            source,
            language: Language::Cpp,
            start,
            format,
            filled,
            project: Some(project),
        };
        let usual = Tiling::new(2, Square { row: 0, col: 1 }).expect("BUG: it is on the board");
        Self { question, mark, calls: Vec::new() }.study(usual, Some(1), None)
    }

    fn function(&self) -> Option<&Function> {
        self.mark.function.as_ref()?.function.as_ref()
    }

    fn outcome(&self) -> Option<&Outcome> {
        self.mark.function.as_ref().map(|judged| &judged.verdict.outcome)
    }

    fn is_program(&self) -> bool {
        let setting = self.function().map(Function::setting);
        match &self.mark.program {
            _ if matches!(setting, Some(Setting::Alone { is_fragment: true, .. })) => false,
            Some(Err(Untested::Ended(Ending::DoesNotCompile(Diagnostic { problem, .. })))) => {
                *problem != Problem::NoMain
                    && ["main", "input("].iter().any(|it| self.question.source.contains(it))
            }
            Some(Err(Untested::NoInput(None))) => {
                setting.is_some() || self.question.source.contains("print")
            }
            _ => true,
        }
    }

    /// Shows the run on `chosen`, or on the input that was `typed`. With `least_k`, it shows instead
    /// the smallest board from that size up that fails or meets a blank, if there is one.
    pub fn study(&self, chosen: Tiling, least_k: Option<u32>, typed: Option<&str>) -> Study {
        let (passes, calls) = (self.passes(), self.calls.clone());
        if let Some(function) = self.function()
            && let Some((at, first)) = function.first_blank(chosen)
        {
            let shown = function
                .show_blanks(if least_k.is_some() { first } else { chosen }, &self.question.filled);
            let message = Message::new(|lang| Reason::Blank.at(at).sentence(lang), &[at]);
            let (passes, calls) = (vec![None; passes.len()], Vec::new());
            return Study {
                status: StudyStatus::Blank,
                passes,
                message,
                shown,
                console: None,
                calls,
            };
        }
        let least_k = least_k.filter(|_| typed.is_none());
        let tiling = least_k
            .and_then(|least_k| self.most_telling(&passes, least_k, chosen))
            .unwrap_or(chosen);
        let typed = typed.filter(|_| self.is_program());
        let input = typed.map(|text| self.typed_input(text)).or_else(|| self.input_for(tiling));
        let open = self.question.project.as_ref().map_or(0, |project| project.open);
        let shown = self.show(tiling, input.clone(), typed.is_some()).map(|it| it.seen_from(open));
        let console = self.is_program().then(|| {
            let input = input.map_or(String::new(), |it| it.arguments.join(" ") + &it.stdin);
            let output = shown.as_ref().and_then(|shown| shown.output.as_ref());
            let answer = self
                .question
                .format
                .zip(output)
                .and_then(|(format, output)| compare(format, &input, output));
            Console { input, answer }
        });
        let (status, message) = (
            self.status(),
            Message::new(|lang| self.sentence(lang), &self.lines()).seen_from(open),
        );
        Study {
            status,
            passes: passes.into_iter().map(|(_, passes)| passes).collect(),
            message,
            shown,
            console,
            calls,
        }
    }

    /// The program's, unless the function's name a line or the program was not tested.
    fn passes(&self) -> Vec<(Tiling, Option<bool>)> {
        let own = self.mark.function.iter().flat_map(|judged| &judged.verdict.passes).copied();
        match self.mark.tested().filter(|it| {
            it.origin != Origin::Guessed && !matches!(self.outcome(), Some(Outcome::Wrong(_)))
        }) {
            Some(tested) if tested.has_printed || self.mark.fault.is_some() => {
                let mut run = tested.passes.iter().peekable();
                own.map(|(board, _)| {
                    (board, run.next_if(|(own, _)| *own == board).map(|&(_, passes)| passes))
                })
                .collect()
            }
            _ if self.mark.fault.is_some() => own.map(|(board, _)| (board, None)).collect(),
            _ => own.collect(),
        }
    }

    /// Among the failures of one size, the board stays where it is if it can.
    fn most_telling(
        &self,
        passes: &[(Tiling, Option<bool>)],
        least_k: u32,
        chosen: Tiling,
    ) -> Option<Tiling> {
        let failing =
            passes.iter().filter(|(_, passes)| *passes == Some(false)).map(|&(board, _)| board);
        let rank = |it: &Tiling| (it.k() < least_k, it.k(), least_k == 1 || *it != chosen);
        let named = self.mark.failure().map(|failure| failure.tiling);
        let own = self.function().and_then(Function::own_board).filter(|_| self.reads_nothing());
        let best = named.filter(|_| least_k == 1).or(failing.min_by_key(rank)).or(named).or(own);
        best.filter(|it| it.k() <= MAX_TRACE_K)
    }

    fn reads_nothing(&self) -> bool {
        matches!(self.mark.program, Some(Err(Untested::NoInput(_))))
    }

    fn status(&self) -> StudyStatus {
        let is_wrong = |board: &tromino_check::Verdict| !board.problems.is_empty();
        match (self.mark.status(), self.outcome()) {
            (Status::Correct, _) => StudyStatus::Correct,
            (Status::Wrong, _) => StudyStatus::Wrong,
            _ if self.mark.failure().is_some() => StudyStatus::Wrong,
            _ if matches!(&self.mark.program, Some(Err(Untested::NoInput(Some(board)))) if is_wrong(board)) => {
                StudyStatus::Wrong
            }
            (_, Some(Outcome::Correct(_))) => StudyStatus::Correct,
            (_, Some(Outcome::Unsupported(NotTested { reason: Reason::NoBoard, .. }))) => {
                StudyStatus::Boardless
            }
            _ => StudyStatus::Unsupported,
        }
    }

    fn lines(&self) -> Vec<tromino_interpreter::Location> {
        match (self.status(), self.outcome()) {
            (StudyStatus::Correct, _) => Vec::new(),
            (StudyStatus::Boardless | StudyStatus::Unsupported, Some(outcome))
                if self.mark.lines().is_empty() =>
            {
                outcome.lines()
            }
            _ => self.mark.lines(),
        }
    }
}
