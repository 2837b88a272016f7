//! From a run that failed to the line that is named.

use tromino_core::{Piece, Square, SubBoard};

use crate::{
    event::{Event, Halt, Lines, Run, What},
    fault::{Fault, Finding, Misplaced, Part},
    induction::{Induction, Write, finding},
    layout::Layout,
    obstacle::{Obstacle, Reason},
    run::deepest_call,
    tree::{Expression, Program},
    value::Undefined,
};

/// The run must have been recorded. One that was stopped through no fault of its own is an obstacle.
pub fn blame(program: &Program, layout: Option<&Layout>, run: &Run) -> Result<Finding, Obstacle> {
    let halted =
        run.halt.map(|(halt, lines)| halted(program, run, halt, lines)).transpose()?.flatten();
    let induction = layout.map(|layout| Induction::follow(program, layout, run));
    let departure = induction.as_ref().and_then(|induction| induction.departure.clone());
    let shared = || shared_label(&induction?.pieces).filter(|_| run.halt.is_none());
    Ok(departure.or(halted).or_else(shared).unwrap_or_else(|| first_impossible_write(run)))
}

/// A misplaced write has an event, and is found there.
fn halted(
    program: &Program,
    run: &Run,
    halt: Halt,
    lines: Lines,
) -> Result<Option<Finding>, Obstacle> {
    let fault = match halt {
        Halt::Misplaced => return Ok(None),
        Halt::TooMuchWork => Fault::TooMuchWork,
        Halt::TooDeep => Fault::TooDeep { calls: deepest_call(run.board.tiling) },
        Halt::Unset(id) => Fault::Unset { name: name_of(program, id) },
        Halt::Undefined(Undefined::DivisionByZero) => Fault::DivisionByZero,
        Halt::Undefined(Undefined::FractionAsIndex) => Fault::FractionAsIndex,
        Halt::Undefined(Undefined::OutsideRow) => Fault::OutsideRow,
        Halt::Undefined(Undefined::Unsupported) => return Err(Reason::Value.at(lines.innermost)),
        Halt::TooMuchMemory => return Err(Reason::TooLarge.at(lines.innermost)),
        Halt::Blank => return Err(Reason::Blank.at(lines.innermost)),
    };
    let base_case = run
        .events
        .iter()
        .find(|event| matches!(event.what, What::Test(_)))
        .filter(|_| halt == Halt::TooDeep);
    let second = base_case.map(|test| (test.lines.own, Part::FirstTest));
    Ok(Some(finding(fault, lines, second, run.events.len())))
}

pub fn name_of(program: &Program, id: usize) -> String {
    let function = program.functions.iter().find(|function| function.nodes.contains(&id));
    match (&program.nodes[id].expression, function) {
        (&Expression::Local(slot), Some(function)) => function.locals[slot].name.clone(),
        (&Expression::Global(index), _) => program.globals[index].name.clone(),
        _ => String::new(),
    }
}

/// Every piece is in its place, so two of them have a label that they cannot share. Pieces may share
/// one if they face the same way or do not touch, so the plainest case is looked for first.
fn shared_label(pieces: &[(SubBoard, Write)]) -> Option<Finding> {
    let touch = |a: Piece, b: Piece| {
        a.squares()
            .iter()
            .flat_map(|square| square.neighbours())
            .any(|square| b.squares().contains(&square))
    };
    let pairs = (0..pieces.len())
        .flat_map(|later| (0..later).map(move |earlier| (pieces[earlier], pieces[later])));
    let shared = pairs.filter(|((_, earlier), (_, later))| earlier.label == later.label);
    let ((_, earlier), (_, later)) = shared.min_by_key(|((a, _), (b, _))| {
        (a.piece().gap == b.piece().gap, !touch(a.piece(), b.piece()))
    })?;
    let fault = Fault::SharedLabel { place: later.place, label: later.label, other: earlier.place };
    Some(finding(
        fault,
        Lines { own: later.line, ..Lines::default() },
        Some((earlier.line, Part::EarlierWrite)),
        later.event,
    ))
}

/// Where the parameters' meanings are unknown, only the board itself can tell.
fn first_impossible_write(run: &Run) -> Finding {
    let Run { board, events, .. } = run;
    let uncovered = board.first_uncovered();
    let faults = if uncovered.is_none() { board.faults() } else { Vec::new() };
    let mut written: Vec<(Square, i64, u32)> = Vec::new();
    let mut in_no_piece = None;
    for (at, &Event { lines, ref what }) in events.iter().enumerate() {
        let &What::Write { place, label } = what else { continue };
        let wrong = |why, second| finding(Fault::WrongSquare { place, why }, lines, second, at);
        let Some(square) = board.square_at(place) else { return wrong(Misplaced::OffBoard, None) };
        match written.iter().find(|earlier| earlier.0 == square) {
            _ if square == board.tiling.defect() => return wrong(Misplaced::OnDefect, None),
            Some(&(_, other, line)) if other != label => {
                return wrong(Misplaced::Again, Some((line, Part::EarlierWrite)));
            }
            Some(_) => {}
            None => written.push((square, label, lines.own)),
        }
        if in_no_piece.is_none() && faults.contains(&square) {
            in_no_piece = Some(wrong(Misplaced::InNoPiece, None));
        }
    }
    in_no_piece.unwrap_or_else(|| {
        let place = board.place_of(uncovered.unwrap_or(board.tiling.defect()));
        let lines = events.last().map_or(Lines::default(), |event| event.lines);
        finding(
            Fault::SquareLeft { side: board.tiling.side(), place },
            lines,
            None,
            events.len().saturating_sub(1),
        )
    })
}
