//! The line at fault in a program whose function is not to blame.

use tromino_core::{Square, Tiling};
use tromino_function::{FailedRun, Failure, File, Function, Input, Passes};
use tromino_interpreter::{Ending, Program};

use crate::{
    convention::Convention,
    interpreted::Interpreted,
    judge::{Fault, has_sound_board, judge},
    program::{Origin, Tested, Untested},
    runner::End,
    suite::EVERY_DEFECT_K,
};

/// A repair is tried on one small board in so many, to keep the search quick.
const SAMPLE_STEP: usize = 7;

/// Gives the fault, with the input that shows it.
pub fn explain(
    program: &Result<Tested, Untested>,
    files: &[File],
    function: Option<&Function>,
    conventions: &[Convention],
) -> Option<(Failure, Input)> {
    let search = Search { files, function };
    match program {
        Ok(Tested { smallest: None, .. } | Tested { own_convention: Some(_), .. }) => None,
        Ok(tested) if tested.origin != Origin::Guessed => search.with_known_input(tested),
        Ok(tested) => search.with_any_input(conventions).or_else(|| search.crash(tested)),
        Err(Untested::NoInput(Some(board))) if board.problems.is_empty() => None,
        Err(Untested::NoInput(Some(_)) | Untested::Ended(Ending::Crashed(_))) => {
            search.without_input()
        }
        Err(Untested::UnknownInput(_) | Untested::Ended(Ending::DependsOnMachine(_))) => {
            search.with_any_input(conventions)
        }
        Err(_) => None,
    }
}

struct Search<'a> {
    files: &'a [File],
    function: Option<&'a Function>,
}

/// A board whose defect is on neither diagonal.
fn board(k: u32) -> Tiling {
    Tiling::new(k, Square { row: 1, col: 2 }).expect("BUG: it is on the board")
}

fn fault_of(run: FailedRun) -> Option<(Failure, Input)> {
    let input = run.input.clone();
    Some((run.explain()?, input))
}

impl Search<'_> {
    fn run<'a>(
        &'a self,
        tiling: Tiling,
        input: Input,
        passes: Option<Passes<'a>>,
    ) -> FailedRun<'a> {
        FailedRun {
            files: self.files,
            function: self.function,
            tiling,
            input,
            passes,
            is_understood: false,
        }
    }

    /// A repair must make the smallest failure pass, and a sample of the other boards.
    fn with_known_input(&self, tested: &Tested) -> Option<(Failure, Input)> {
        let failing = tested.smallest.as_ref()?.failure.board;
        let input = |board| tested.convention.filled(board).input();
        let boards = tested.passes.iter().map(|&(board, _)| board);
        let sample = boards.filter(|board| board.k() <= failing.k().max(3)).step_by(SAMPLE_STEP);
        let passes = |program: &Program, steps| {
            [failing].into_iter().chain(sample.clone()).all(|board| {
                let finished =
                    Interpreted::with_limit(program, steps).run_on(&input(board), board.k());
                judge(&finished, board, None).fault.is_none()
            })
        };
        fault_of(self.run(failing, input(failing), Some(&passes)))
    }

    /// A repair must make the program print a right board of its own.
    fn without_input(&self) -> Option<(Failure, Input)> {
        let passes = |program: &Program, steps| {
            let finished =
                Interpreted::with_limit(program, steps).run_on(&Input::default(), EVERY_DEFECT_K);
            finished.end == End::Exited(0) && has_sound_board(&finished.output)
        };
        let own = self.function.and_then(Function::own_board).unwrap_or(board(3));
        fault_of(self.run(own, Input::default(), Some(&passes)))
    }

    /// Any input with which the program gets as far as its function may show a wrong first call.
    fn with_any_input(&self, conventions: &[Convention]) -> Option<(Failure, Input)> {
        [board(4), board(3)].into_iter().find_map(|tiling| {
            let mut inputs = conventions.iter().map(|convention| convention.filled(tiling).input());
            let input =
                inputs.find(|input| self.function.is_some_and(|it| it.is_reached(input)))?;
            fault_of(self.run(tiling, input, None))
        })
    }

    /// A crash before the function counts although the input was a guess, unless it was in reading that.
    fn crash(&self, tested: &Tested) -> Option<(Failure, Input)> {
        let smallest = tested.smallest.as_ref()?;
        let is_crash = matches!(smallest.failure.fault, Fault::Ended(_)) && !smallest.rejects_input;
        if !is_crash || self.function.is_some_and(|it| !it.is_alone()) {
            return None;
        }
        let tiling = smallest.failure.board;
        let run = self.run(tiling, tested.convention.filled(tiling).input(), None);
        fault_of(FailedRun { is_understood: true, ..run })
    }
}
