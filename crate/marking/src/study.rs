//! All that Write shows of a source: the verdicts, and one run in full.

use serde::{Deserialize, Serialize};
use tromino_check::{Lang, say};
use tromino_core::{Square, Tiling, formats::Format, shown::excerpt};
use tromino_function::{
    File, Function, Input, MAX_TRACE_K, Obstacle, Outcome, Reason, Said, Sentence, Setting, Shown,
    ending_sentence,
};
use tromino_interpreter::{Diagnostic, Ending, Problem, compile};

use crate::{
    convention::{Convention, template_of},
    interpreted::Interpreted,
    judge::{has_sound_board, judge, last_board},
    mark::{Mark, Marker, Status},
    program::{Failure, Origin, Untested},
    wording::{input_in_words, wrong_board},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Cpp,
    Java,
    Python,
}

/// All that the verdicts depend on.
#[derive(Clone, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Question {
    pub source: String,
    /// It counts only without a `project`, whose files have names.
    pub language: Language,
    /// The user's own start of the function. An empty one is found by itself.
    pub start: String,
    /// The judge whose input the program gets.
    pub format: Option<Format>,
    /// The lines of blanks that have been filled in.
    pub filled: Vec<u32>,
    /// The program that the source is one file of.
    pub project: Option<Project>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Project {
    pub files: Vec<File>,
    /// Which of them is on screen.
    pub open: u32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Study {
    pub status: Standing,
    /// For each of the 340 boards, whether it passes, if that is known.
    #[cfg_attr(feature = "typescript", tsify(type = "(boolean | null)[]"))]
    pub passes: Vec<Option<bool>>,
    pub said: Said,
    /// `None` if nothing can be run.
    pub shown: Option<Shown>,
    /// `None` unless the text is a whole program.
    pub console: Option<Console>,
    /// How many calls the function makes for each k from 1 on, where it can be run.
    #[cfg_attr(feature = "typescript", tsify(type = "(number | null)[]"))]
    pub calls: Vec<Option<u32>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    Correct,
    Wrong,
    /// It has blanks, and nothing is wrong before the first.
    Blank,
    /// It writes to no board, which may only mean that it is not finished.
    Boardless,
    Unsupported,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Console {
    /// What the run that is shown was given.
    pub input: String,
    /// How its output compares with the judge's, if a format was chosen.
    pub answer: Option<Answer>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Answer {
    Same,
    /// On this line, from 1, the judge has `due`. That is empty if its answer has ended.
    Differs {
        line: u32,
        due: String,
    },
}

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
            let said = Said::new(|lang| Reason::Blank.at(at).sentence(lang), &[at]);
            let (passes, calls) = (vec![None; passes.len()], Vec::new());
            return Study { status: Standing::Blank, passes, said, shown, console: None, calls };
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
        let (status, said) =
            (self.status(), Said::new(|lang| self.sentence(lang), &self.lines()).seen_from(open));
        Study {
            status,
            passes: passes.into_iter().map(|(_, passes)| passes).collect(),
            said,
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

    fn typed_input(&self, text: &str) -> Input {
        match self.mark.tested().is_some_and(|tested| tested.convention.is_by_arguments()) {
            true => Input {
                stdin: String::new(),
                arguments: text.split_whitespace().map(String::from).collect(),
            },
            false => Input {
                stdin: format!("{}\n", text.strip_suffix('\n').unwrap_or(text)),
                arguments: Vec::new(),
            },
        }
    }

    /// `None` if the program cannot be given this board, so that only its function is run on it.
    fn input_for(&self, tiling: Tiling) -> Option<Input> {
        let tested = self.mark.tested().filter(|tested| tested.origin != Origin::Guessed);
        let found = tested.map(|tested| tested.convention.filled(tiling).input());
        let own = self.function().and_then(|function| function.input_for(tiling));
        let faulty = self
            .mark
            .fault
            .as_ref()
            .filter(|(it, _)| it.tiling == tiling)
            .map(|(_, input)| input.clone());
        let is_right = self.mark.status() == Status::Correct;
        let is_followed = self.function().is_some_and(|it| it.start().is_some());
        let is_wrong = self.mark.status() == Status::Wrong
            && self.mark.function.as_ref()?.verdict.failure().is_none();
        match () {
            _ if !self.is_program() || !self.question.start.trim().is_empty() => None,
            _ if self.reads_nothing() => {
                (own.is_some() || faulty.is_some() || !is_followed).then(Input::default)
            }
            _ if is_wrong || (self.question.format.is_some() && !is_right) => faulty.or(found),
            _ => faulty.or(own).or(found).or_else(|| (!is_followed).then(Input::default)),
        }
    }

    fn show(&self, asked: Tiling, input: Option<Input>, is_typed: bool) -> Option<Shown> {
        let function = self.function().filter(|function| function.start().is_some());
        let filled = &self.question.filled;
        let Some(input) = input else {
            let shown = self.function()?.show(asked, None)?;
            let failure = function.and_then(|function| function.failure_on(asked, filled));
            return Some(
                failure.iter().fold(shown, |shown, it| shown.with_flaw(&it.finding, &it.terms)),
            );
        };
        let program = compile(&File::sources(&self.mark.files)).ok()?;
        let finished = Interpreted::new(&program).run_on(&input, MAX_TRACE_K);
        let printed = || {
            let board = last_board(&finished.output)?;
            Tiling::new(board.k, board.defect?).ok().filter(|_| is_typed || self.reads_nothing())
        };
        let called = function
            .and_then(|it| it.board_of(input.clone()))
            .filter(|it| is_typed || it.k() == asked.k());
        let tiling = called.or_else(printed).filter(|it| it.k() <= MAX_TRACE_K).unwrap_or(asked);
        let function = function.filter(|it| !it.is_alone());
        let shown = match function {
            Some(function) => function.show(tiling, Some(input.clone())),
            None => Shown::of_program(&self.mark.files, input.clone(), tiling),
        }?;
        let is_own = |function: &&Function| {
            self.reads_nothing() || function.input_for(tiling).as_ref() == Some(&input)
        };
        let own = function
            .filter(is_own)
            .filter(|_| self.mark.status() != Status::Correct || tiling.k() > 4);
        let own = own.and_then(|function| function.failure_on(tiling, filled));
        let known =
            self.mark.fault.as_ref().filter(|(_, own)| *own == input).map(|(failure, _)| failure);
        if let Some(failure) = own.as_ref().or(known) {
            return Some(shown.with_flaw(&failure.finding, &failure.terms));
        }
        // Where it is unknown which board the input asks for, any right tiling must pass.
        let likely = if is_typed { called } else { self.mark.tested().map(|_| asked) };
        let due = self
            .board_of(&input, tiling.k())
            .or(likely.filter(|_| !has_sound_board(&finished.output)));
        let judged = due.map(|board| (board, judge(&finished, board, None)));
        Some(
            match (
                &finished.ending,
                judged.and_then(|(board, it)| {
                    Some(Failure { board, fault: it.fault?, verdict: it.verdict })
                }),
            ) {
                (Some(ending), _)
                    if self.mark.tested().is_none_or(|it| it.own_convention.is_none()) =>
                {
                    let at = ending.diagnostic().map(|it| it.at).unwrap_or_default();
                    shown.ending_with(Said::new(|lang| ending_sentence(lang, ending, at), &[at]))
                }
                (_, Some(failure)) => {
                    shown.ending_with(Said::new(|lang| self.wrong_run(&failure, lang), &[]))
                }
                (_, None) => shown,
            },
        )
    }

    /// The board that an input asks the program for. Its function may see another, as it does in a
    /// program that prints its array upside down.
    fn board_of(&self, input: &Input, k: u32) -> Option<Tiling> {
        let tested = self.mark.tested().filter(|tested| tested.origin != Origin::Guessed)?;
        let asks_for = |&board: &Tiling| {
            let Input { stdin, arguments } = tested.convention.filled(board).input();
            arguments == input.arguments
                && stdin.split_whitespace().eq(input.stdin.split_whitespace())
        };
        Square::all(k).filter_map(|defect| Tiling::new(k, defect).ok()).find(asks_for)
    }

    fn status(&self) -> Standing {
        let is_wrong = |board: &tromino_check::Verdict| !board.problems.is_empty();
        match (self.mark.status(), self.outcome()) {
            (Status::Correct, _) => Standing::Correct,
            (Status::Wrong, _) => Standing::Wrong,
            _ if self.mark.failure().is_some() => Standing::Wrong,
            _ if matches!(&self.mark.program, Some(Err(Untested::NoInput(Some(board)))) if is_wrong(board)) => {
                Standing::Wrong
            }
            (_, Some(Outcome::Correct(_))) => Standing::Correct,
            (_, Some(Outcome::Unsupported(Obstacle { reason: Reason::NoBoard, .. }))) => {
                Standing::Boardless
            }
            _ => Standing::Unsupported,
        }
    }

    fn lines(&self) -> Vec<tromino_interpreter::Location> {
        match (self.status(), self.outcome()) {
            (Standing::Correct, _) => Vec::new(),
            (Standing::Boardless | Standing::Unsupported, Some(outcome))
                if self.mark.lines().is_empty() =>
            {
                outcome.lines()
            }
            _ => self.mark.lines(),
        }
    }

    fn wrong_run(&self, failure: &Failure, lang: Lang) -> Sentence {
        let other_input = self.mark.tested().and_then(|tested| tested.other_input(lang));
        let cause = other_input.unwrap_or_else(|| failure.clause(lang));
        Sentence::new(&say!(
            lang,
            "The program fails on this board.\nThe cause: {cause}.",
            "程序在这个棋盘上没有通过。\n原因：{cause}。"
        ))
    }

    /// It says what was tested: the program, or only its function and why.
    fn sentence(&self, lang: Lang) -> Sentence {
        let (total, function) =
            (self.mark.total, self.mark.function.as_ref().map(|it| it.verdict.sentence(lang)));
        let untested = match (&self.mark.program, self.mark.failure()) {
            (_, Some(failure)) => return failure.sentence(lang),
            _ if !self.is_program() => None,
            (Some(Ok(tested)), _) => match (&tested.smallest, tested.obstacle(lang)) {
                (None, _) => {
                    let input = input_in_words(&tested.convention, lang);
                    return Sentence::new(&say!(
                        lang,
                        "The program is right on all {total} boards.\nIt was given {input}, and what it printed was checked.",
                        "程序在全部 {total} 个棋盘上都正确。\n输入是{input}，程序的输出都经过了检查。",
                    ));
                }
                (Some(smallest), None) => return self.wrong_run(&smallest.failure, lang),
                (_, obstacle) => obstacle,
            },
            (Some(Err(Untested::Ended(ending))), _) if self.status() != Standing::Correct => {
                return ending_sentence(
                    lang,
                    ending,
                    ending.diagnostic().map(|it| it.at).unwrap_or_default(),
                );
            }
            (Some(Err(Untested::NoInput(Some(board)))), _) => {
                let Sentence { headline, .. } = function.unwrap_or_else(|| Sentence::new(""));
                return Sentence::new(
                    &match board.cause.map(|cause| wrong_board(board, cause, lang)) {
                        Some(cause) => say!(
                            lang,
                            "The board that it prints is wrong.\nThe cause: {cause}.",
                            "程序输出的棋盘不对。\n原因：{cause}。"
                        ),
                        None => say!(
                            lang,
                            "{headline}\nThe program reads no input, so it was tested only on its own board, which it prints right.",
                            "{headline}\n程序不读取输入，所以只测试了它自己的那个棋盘，输出正确。",
                        ),
                    },
                );
            }
            (Some(Err(Untested::UnknownInput(_))), _) => Some(say!(
                lang,
                "no way was found to give it both a size and a defect",
                "没能找到同时指定大小和特殊方格的方法"
            )),
            (Some(Err(untested)), _) => Some(untested.clause(lang)),
            (None, _) => None,
        };
        let Sentence { headline, detail } = function.unwrap_or_else(|| Sentence::new(""));
        match untested.map(|why| {
            say!(lang, "The program was not tested, as {why}.", "程序未能测试，因为{why}。")
        }) {
            Some(why) if self.status() == Standing::Correct => Sentence { headline, detail: why },
            Some(why) => Sentence { headline, detail: lang.join(&detail, &why) },
            None => Sentence { headline, detail },
        }
    }
}

/// As a judge does, this passes over the spaces at the end of a line and the empty lines at the end.
fn compare(format: Format, input: &str, output: &str) -> Option<Answer> {
    let mut due = Vec::new();
    format.write(&format.read(input, MAX_TRACE_K).ok()?, &mut due).ok()?;
    let due = String::from_utf8_lossy(&due);
    let lines = |text: &str| {
        text.trim_end().lines().map(|line| line.trim_end().to_string()).collect::<Vec<_>>()
    };
    let (due, own) = (lines(&due), lines(output));
    let differs = (0..due.len().max(own.len())).find(|&at| due.get(at) != own.get(at));
    Some(differs.map_or(Answer::Same, |at| Answer::Differs {
        line: at as u32 + 1,
        due: due.get(at).map_or(String::new(), |line| excerpt(line)),
    }))
}
