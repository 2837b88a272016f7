//! Step 5: the judge of events. A [`SubBoard`] knows what its call is owed and what it must do, so
//! the first event that departs from that is the fault.

use tromino_core::{Quadrant, Square, SubBoard};

use crate::{
    board::{Board, Place},
    event::{Event, Lines, Run, What},
    fault::{Fault, Finding, Misplaced, Part},
    layout::{Layout, Role},
    tree::Program,
    value::Value,
};

pub struct Induction<'a> {
    program: &'a Program,
    layout: &'a Layout,
    board: &'a Board,
    /// The calls that are under way.
    pub stack: Vec<Call>,
    /// The first write of each piece so far.
    pub pieces: Vec<(SubBoard, Write)>,
    /// How many calls on quadrants and writes have kept to the induction.
    pub right_events: usize,
    pub departure: Option<Finding>,
    /// The place of the event that is being judged.
    at: usize,
}

pub struct Call {
    pub board: SubBoard,
    /// By quadrant: where it was entered, and how its square of the centre piece was written.
    entered: [Option<Lines>; 4],
    written: [Option<Write>; 4],
    first_test: u32,
}

#[derive(Clone, Copy)]
pub struct Write {
    pub place: Place,
    pub label: i64,
    pub line: u32,
    pub event: usize,
}

type Departure = (Fault, Lines, Option<(u32, Part)>);

impl<'a> Induction<'a> {
    /// Follows a run to its end, or to its first departure.
    pub fn follow(program: &'a Program, layout: &'a Layout, run: &'a Run) -> Self {
        let mut induction = Self {
            program,
            layout,
            board: &run.board,
            stack: Vec::new(),
            pieces: Vec::new(),
            right_events: 0,
            departure: None,
            at: 0,
        };
        for (at, event) in run.events.iter().enumerate() {
            induction.at = at;
            if let Err((fault, lines, second)) = induction.judge(event) {
                induction.departure = Some(finding(fault, lines, second, at));
                break;
            }
        }
        induction
    }

    fn judge(&mut self, &Event { lines, ref what }: &Event) -> Result<(), Departure> {
        match *what {
            _ if what.has_blank() => {}
            What::Set { .. } | What::Aim(_) => {}
            What::Skip => drop(self.stack.pop()),
            What::Call(ref arguments) => {
                let board = if self.stack.is_empty() {
                    self.board.tiling.board()
                } else {
                    self.enter(arguments, lines)?
                };
                self.stack.push(Call {
                    board,
                    entered: [None; 4],
                    written: [None; 4],
                    first_test: 0,
                });
            }
            What::Return => {
                self.leave(lines)?;
                self.stack.pop();
            }
            What::Write { place, label } => {
                self.write(Write { place, label, line: lines.own, event: self.at }, lines)?
            }
            What::Test(_) => {
                if let Some(call) = self.stack.last_mut().filter(|call| call.first_test == 0) {
                    call.first_test = lines.own;
                }
            }
        }
        Ok(())
    }

    /// The quadrant that a call is on.
    fn enter(&mut self, arguments: &[Value], lines: Lines) -> Result<SubBoard, Departure> {
        let (layout, names) = (self.layout, &self.program.functions[0].locals);
        let caller = self.stack.last_mut().expect("BUG: only the first call has no caller");
        caller.require_splittable(lines)?;
        // The arguments that give the hole, or else those that give the corner and the size.
        let part = |of_hole: bool| {
            let is_part = move |role| {
                role != Role::Other && matches!(role, Role::HoleRow | Role::HoleCol) == of_hole
            };
            (0..arguments.len()).filter(move |&at| is_part(layout.roles[at]))
        };
        let fits = |of_hole, board| {
            part(of_hole)
                .all(|at| arguments[at].as_whole() == layout.value(layout.roles[at], board))
        };

        let Some(quadrant) = Quadrant::ALL
            .into_iter()
            .find(|&quadrant| fits(false, caller.board.quadrant(quadrant)))
        else {
            let named: Vec<_> =
                part(false).map(|at| format!("{} = {}", names[at].name, arguments[at])).collect();
            return Err((
                Fault::NotAQuadrant { caller: caller.board, arguments: named.join(", ") },
                lines,
                None,
            ));
        };
        let board = caller.board.quadrant(quadrant);
        if let Some(earlier) = caller.entered[quadrant as usize].replace(lines) {
            return Err((
                Fault::QuadrantTwice { quadrant },
                lines,
                Some((earlier.own, Part::EarlierCall)),
            ));
        }
        if board.side() > 1 && !fits(true, board) {
            let roles = [Role::HoleRow, Role::HoleCol];
            let [row, col] =
                roles.map(|role| layout.parameter(role).map_or(Value::Nothing, |at| arguments[at]));
            let due = roles.map(|role| layout.value(role, board).unwrap_or(0));
            return Err((
                Fault::WrongHole { quadrant, due, given: format!("({row}, {col})") },
                lines,
                None,
            ));
        }
        self.right_events += 1;
        Ok(board)
    }

    fn write(&mut self, write: Write, lines: Lines) -> Result<(), Departure> {
        let (board, place) = (self.board, write.place);
        let misplaced = |why, second| (Fault::WrongSquare { place, why }, lines, second);
        let Some(call) = self.stack.last() else { return Ok(()) };
        let square = board.square_at(place);
        // A call may cover its own hole, on behalf of the call whose piece lies there.
        let is_own_hole =
            square == Some(call.board.hole()) && square != Some(board.tiling.defect());
        if !is_own_hole {
            call.require_splittable(lines)?;
        }
        let square = square.ok_or(misplaced(Misplaced::OffBoard, None))?;
        if square == board.tiling.defect() {
            return Err(misplaced(Misplaced::OnDefect, None));
        }
        let mut calls =
            self.stack.iter().enumerate().rev().take(if is_own_hole { usize::MAX } else { 1 });
        let Some((depth, quadrant)) =
            calls.find_map(|(depth, call)| Some((depth, call.quadrant_with(square)?)))
        else {
            return Err(misplaced(call.not_centre(board), None));
        };

        let owner = &self.stack[depth];
        if let Some(earlier) = owner.written[quadrant as usize] {
            let is_elsewhere = depth + 1 < self.stack.len();
            let why = if is_elsewhere && call.board.side() > 1 {
                call.not_centre(board)
            } else {
                Misplaced::Again
            };
            return Err(misplaced(
                why,
                Some((earlier.line, Part::EarlierWrite)).filter(|_| !is_elsewhere),
            ));
        }
        match owner.written.iter().flatten().next() {
            None => self.pieces.push((owner.board, write)),
            Some(other) if other.label == write.label => {}
            Some(other) => {
                let fault = Fault::MixedLabels { place, label: write.label, other: other.label };
                return Err((fault, lines, Some((other.line, Part::EarlierWrite))));
            }
        }
        self.stack[depth].written[quadrant as usize] = Some(write);
        self.right_events += 1;
        Ok(())
    }

    fn leave(&self, lines: Lines) -> Result<(), Departure> {
        let Some(call) = self.stack.last().filter(|call| call.board.side() > 1) else {
            return Ok(());
        };
        let side = call.board.side();
        for quadrant in Quadrant::ALL {
            let (entered, written) =
                (call.entered[quadrant as usize], call.written[quadrant as usize]);
            if quadrant != call.board.piece().gap && written.is_none() {
                let place = self.board.place_of(call.board.centre_square(quadrant));
                return Err(match entered {
                    Some(entered) => (Fault::SquareSkipped { quadrant, place }, entered, None),
                    None => (Fault::SquareLeft { side, place }, lines, None),
                });
            }
            if side > 2 && entered.is_none() {
                return Err((Fault::QuadrantLeft { side, quadrant }, lines, None));
            }
        }
        Ok(())
    }
}

impl Call {
    fn require_splittable(&self, lines: Lines) -> Result<(), Departure> {
        let base_case = Some((self.first_test, Part::FirstTest));
        if self.board.side() > 1 { Ok(()) } else { Err((Fault::SplitsOneSquare, lines, base_case)) }
    }

    /// The quadrant in which the centre piece covers this square, if it does.
    fn quadrant_with(&self, square: Square) -> Option<Quadrant> {
        let has_it = |&quadrant: &Quadrant| {
            quadrant != self.board.piece().gap && self.board.centre_square(quadrant) == square
        };
        Quadrant::ALL.into_iter().filter(|_| self.board.side() > 1).find(has_it)
    }

    fn not_centre(&self, board: &Board) -> Misplaced {
        let mut places = self.board.piece().squares().map(|square| board.place_of(square));
        places.sort_unstable();
        Misplaced::NotCentre(places)
    }
}

/// Unless another line is named, the second is the helper's that did it, or the `if` that led there.
pub fn finding(fault: Fault, lines: Lines, second: Option<(u32, Part)>, event: usize) -> Finding {
    let line = if lines.own > 0 { lines.own } else { lines.innermost };
    let candidates =
        second.into_iter().chain([(lines.innermost, Part::Helper), (lines.guard, Part::Guard)]);
    let second = candidates.into_iter().find(|&(other, _)| other > 0 && other != line);
    Finding { fault, line, second, event }
}
