//! The run that is shown: which input it gets, and where it goes wrong.

use tromino_core::{Square, Tiling};
use tromino_function::{File, Function, Input, MAX_TRACE_K, Message, Shown, ending_sentence};
use tromino_interpreter::compile;

use super::Homework;
use crate::{
    interpreted::Interpreted,
    judge::{has_sound_board, judge, last_board},
    mark::Status,
    program::{Failure, Origin},
    runner::Finished,
};

impl Homework {
    pub(super) fn typed_input(&self, text: &str) -> Input {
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
    pub(super) fn input_for(&self, tiling: Tiling) -> Option<Input> {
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

    pub(super) fn show(
        &self,
        asked: Tiling,
        input: Option<Input>,
        is_typed: bool,
    ) -> Option<Shown> {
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
        Some(match self.fault_of_run(&finished, due) {
            Some(message) => shown.ending_with(message),
            None => shown,
        })
    }

    /// What is said at the end of a run that names no line of its own: that it stopped, or that it
    /// did not print the board that was `due`.
    fn fault_of_run(&self, finished: &Finished, due: Option<Tiling>) -> Option<Message> {
        let reads_other_input = self.mark.tested().is_some_and(|it| it.own_convention.is_some());
        if let Some(ending) = finished.ending.as_ref().filter(|_| !reads_other_input) {
            let at = ending.diagnostic().map(|it| it.at).unwrap_or_default();
            return Some(Message::new(|lang| ending_sentence(lang, ending, at), &[at]));
        }
        let judged = judge(finished, due?, None);
        let failure = Failure { board: due?, fault: judged.fault?, verdict: judged.verdict };
        Some(Message::new(|lang| self.wrong_run(&failure, lang), &[]))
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
}
