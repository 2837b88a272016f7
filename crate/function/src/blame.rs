//! From a run that failed to its first fault.

use tromino_core::{Piece, Square, SubBoard};
use tromino_interpreter::{Diagnostic, Ending, Limit, Location, Problem};

use crate::{
    board::Board,
    event::{Event, Halt, Lines, Run, What},
    fault::{Fault, Finding, Misplaced, Part},
    induction::{Induction, Write},
    layout::Layout,
    record::deepest_call,
    untested::{NotTested, Reason},
};

/// The run must have been recorded. One that was stopped through no fault of its own is not tested.
pub fn first_fault(
    layout: Option<&Layout>,
    board: &Board,
    run: &Run,
) -> Result<Finding, NotTested> {
    let induction = layout.map(|layout| Induction::follow(layout, board, &run.events));
    let halted = halted(run, board.frame.tiling.k());
    let departure = induction.as_ref().and_then(|induction| induction.departure.clone());
    Ok(match (storage(board, run).or(departure), halted) {
        // What could not be run might have put it right.
        (_, Some(Err(not_tested))) => return Err(not_tested),
        (Some(finding), _) | (_, Some(Ok(finding))) => finding,
        (None, None) => induction
            .and_then(|induction| shared_label(&induction.pieces))
            .unwrap_or_else(|| first_impossible_write(board, &run.events)),
    })
}

/// Why a run ended early, if it did.
pub fn halted(run: &Run, k: u32) -> Option<Result<Finding, NotTested>> {
    let (halt, lines) = run.halt.as_ref()?;
    let fault = match halt {
        Halt::TooDeep => Fault::TooDeep { calls: deepest_call(k) },
        Halt::Ended(Ending::PassedLimit(Diagnostic {
            problem: Problem::Limit(Limit::Steps | Limit::Output),
            ..
        })) => Fault::TooMuchWork,
        Halt::Ended(
            Ending::Crashed(Diagnostic { problem, .. })
            | Ending::PassedLimit(Diagnostic {
                problem: problem @ Problem::Limit(Limit::Depth), ..
            }),
        ) => Fault::Crash(problem.clone()),
        Halt::Ended(ending) => return Some(Err(Reason::Ended(ending.clone()).at(lines.innermost))),
        Halt::Blank => return Some(Err(Reason::Blank.at(lines.innermost))),
    };
    let mut tests = run.events.iter().filter(|event| matches!(event.what, What::Test(_)));
    let base_case = tests.next().map(|test| test.lines.own);
    let unguarded = Lines { guard: Location::default(), ..*lines };
    let lines = match fault {
        // A crash in a helper is that helper's.
        Fault::Crash(_) => Lines { own: lines.innermost, innermost: lines.own, ..unguarded },
        _ if base_case == Some(lines.guard) => unguarded,
        _ => *lines,
    };
    let second = base_case.filter(|_| *halt == Halt::TooDeep).map(|test| (test, Part::FirstTest));
    Some(Ok(Finding::new(fault, lines, second, run.events.len())))
}

fn storage(board: &Board, run: &Run) -> Option<Finding> {
    let first = run.events.iter().position(|event| matches!(event.what, What::Write(..)))?;
    let lines = Lines { guard: Location::default(), ..run.events[first].lines };
    Some(Finding::new(Fault::Storage(board.storage_fault()?), lines, None, first))
}

/// Every piece is in its place, so two of them have a label that they cannot share. Pieces may share
/// one if they face the same way or do not touch, so the plainest case is looked for first.
fn shared_label(pieces: &[(SubBoard, Write)]) -> Option<Finding> {
    let touch = |a: Piece, b: Piece| {
        let mut around = a.squares().into_iter().flat_map(|square| square.neighbours());
        around.any(|square| b.squares().contains(&square))
    };
    let pairs = (0..pieces.len())
        .flat_map(|later| (0..later).map(move |earlier| (pieces[earlier], pieces[later])));
    let shared = pairs.filter(|((_, earlier), (_, later))| earlier.label == later.label);
    let ((_, earlier), (_, later)) = shared.min_by_key(|((a, _), (b, _))| {
        (a.piece().gap == b.piece().gap, !touch(a.piece(), b.piece()))
    })?;
    let fault =
        Fault::SharedLabel { place: later.place, label: later.text.into(), other: earlier.place };
    let lines = Lines { guard: Location::default(), ..later.lines };
    Some(Finding::new(fault, lines, Some((earlier.lines.own, Part::EarlierWrite)), later.event))
}

/// Where the numbers' meanings are unknown, only the board itself can tell.
fn first_impossible_write(board: &Board, events: &[Event]) -> Finding {
    let (frame, uncovered) = (board.frame, board.first_uncovered());
    let faults = if uncovered.is_none() { board.faults() } else { Vec::new() };
    let mut written: Vec<(Square, i64, Location)> = Vec::new();
    let mut in_no_piece = None;
    for (at, Event { lines, what }) in events.iter().enumerate() {
        let What::Write(write, _) = what else { continue };
        let place = write.place;
        let wrong =
            |why, second| Finding::new(Fault::WrongSquare { place, why }, *lines, second, at);
        let Some(square) = frame.square_at(place) else { return wrong(Misplaced::OffBoard, None) };
        match written.iter().find(|earlier| earlier.0 == square) {
            _ if board.is_mark(write) => {}
            _ if square == frame.tiling.defect() => return wrong(Misplaced::OnDefect, None),
            Some(&(_, other, line)) if other != write.label => {
                return wrong(Misplaced::Again, Some((line, Part::EarlierWrite)));
            }
            Some(_) => {}
            None => written.push((square, write.label, lines.own)),
        }
        if in_no_piece.is_none() && faults.contains(&square) {
            in_no_piece = Some(wrong(Misplaced::InNoPiece, None));
        }
    }
    in_no_piece.unwrap_or_else(|| {
        let place = frame.place_of(uncovered.unwrap_or(frame.tiling.defect()));
        let lines = events.last().map_or(Lines::default(), |event| event.lines);
        let fault = Fault::SquareLeft { side: frame.tiling.side(), place };
        Finding::new(fault, lines, None, events.len().saturating_sub(1))
    })
}
