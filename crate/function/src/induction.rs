//! The judge of events. A [`SubBoard`] knows what its call is owed and what it must do, so
//! the first event that departs from that is the fault.

use tromino_core::{Quadrant, Square, SubBoard};
use tromino_interpreter::Location;

use crate::{
    board::{Board, Frame},
    event::{Event, Lines, Place, What},
    fault::{Fault, Finding, Misplaced, Part},
    layout::{Layout, Role},
};

pub struct Induction<'a> {
    layout: &'a Layout,
    board: &'a Board,
    /// The calls that are under way.
    stack: Vec<Call<'a>>,
    /// The first write of each piece so far.
    pub pieces: Vec<(SubBoard, Write<'a>)>,
    /// How many calls on quadrants and writes have kept to the induction.
    pub right_events: usize,
    pub departure: Option<Finding>,
    /// The place of the event that is being judged.
    at: usize,
}

struct Call<'a> {
    board: SubBoard,
    /// By quadrant: where it was entered, and how its square of the centre piece was written.
    entered: [Option<Lines>; 4],
    written: [Option<Write<'a>>; 4],
    first_test: Location,
    /// The line of its latest event, unless that was a test or a call.
    last_statement: Location,
}

#[derive(Clone, Copy)]
pub struct Write<'a> {
    pub place: Place,
    pub label: i64,
    pub text: &'a str,
    pub lines: Lines,
    pub event: usize,
}

type Departure = Box<(Fault, Lines, Option<(Location, Part)>)>;

impl<'a> Induction<'a> {
    /// Follows a run to its end, or to its first departure.
    pub fn follow(layout: &'a Layout, board: &'a Board, events: &'a [Event]) -> Self {
        let mut induction = Self {
            layout,
            board,
            stack: Vec::new(),
            pieces: Vec::new(),
            right_events: 0,
            departure: None,
            at: 0,
        };
        for (at, event) in events.iter().enumerate() {
            induction.at = at;
            if let Err(departure) = induction.judge(event) {
                let (fault, mut lines, second) = *departure;
                // The test of the base case leads to everything, and explains only an early return.
                let is_base_case =
                    induction.stack.last().is_some_and(|it| it.first_test == lines.guard);
                if is_base_case && !matches!(fault, Fault::SquareLeft { .. }) {
                    lines.guard = Location::default();
                }
                induction.departure = Some(Finding::new(fault, lines, second, at));
                break;
            }
        }
        induction
    }

    fn judge(&mut self, &Event { lines, ref what }: &'a Event) -> Result<(), Departure> {
        if let Some(call) = self.stack.last_mut().filter(|_| !matches!(what, What::Return)) {
            let is_statement = !matches!(what, What::Test(_) | What::Call(_));
            call.last_statement = if is_statement { lines.own } else { Location::default() };
        }
        match *what {
            _ if what.has_blank() => {}
            What::Set(..) | What::Read | What::Print(_) => {}
            What::Aim(place) => {
                let place = place.map(|at| at.unwrap_or(0));
                if self.board.frame.square_at(place).is_none() {
                    self.write(Write { place, label: 0, text: "", lines, event: self.at })?
                }
            }
            What::Skip => drop(self.stack.pop()),
            What::Call(ref arguments) => {
                let board = if self.stack.is_empty() {
                    self.board.frame.tiling.board()
                } else {
                    self.enter(arguments, lines)?
                };
                self.stack.push(Call {
                    board,
                    entered: [None; 4],
                    written: [None; 4],
                    first_test: Location::default(),
                    last_statement: Location::default(),
                });
            }
            What::Return => {
                self.leave(lines)?;
                self.stack.pop();
            }
            What::Write(ref write, _) if self.board.is_mark(write) => {}
            What::Write(ref write, ref text) => {
                let (place, label) = (write.place, write.label);
                self.write(Write { place, label, text, lines, event: self.at })?
            }
            What::Test(_) => {
                if let Some(call) = self.stack.last_mut().filter(|call| call.first_test.line == 0) {
                    call.first_test = lines.own;
                }
            }
        }
        Ok(())
    }

    /// The quadrant that a call is on.
    fn enter(&mut self, arguments: &[i64], lines: Lines) -> Result<SubBoard, Departure> {
        let layout = self.layout;
        let caller = self.stack.last_mut().expect("BUG: only the first call has no caller");
        caller.require_splittable(lines)?;
        // The arguments that give the hole, or else those that give the corner and the size.
        let part = |of_hole: bool| {
            let is_part = move |role: Role| role != Role::Other && role.is_hole() == of_hole;
            (0..layout.roles.len()).filter(move |&at| is_part(layout.roles[at]))
        };
        let fits = |of_hole, board| {
            part(of_hole)
                .all(|at| arguments.get(at).copied() == layout.value(layout.roles[at], board))
        };

        let Some(quadrant) = Quadrant::ALL
            .into_iter()
            .find(|&quadrant| fits(false, caller.board.quadrant(quadrant)))
        else {
            let given: Vec<_> =
                part(false).filter_map(|at| Some((at, *arguments.get(at)?))).collect();
            let is_stray = |&&(at, number): &&(usize, i64)| {
                let due =
                    |quadrant| layout.value(layout.roles[at], caller.board.quadrant(quadrant));
                !Quadrant::ALL.map(due).contains(&Some(number))
            };
            let strays = given.iter().filter(is_stray).map(|&(_, number)| number).collect();
            return Err(
                (Fault::NotAQuadrant { caller: caller.board, given, strays }, lines, None).into()
            );
        };
        let board = caller.board.quadrant(quadrant);
        if let Some(earlier) = caller.entered[quadrant as usize].replace(lines) {
            return Err((
                Fault::QuadrantTwice { quadrant },
                lines,
                Some((earlier.own, Part::EarlierCall)),
            )
                .into());
        }
        if board.side() > 1 && !fits(true, board) {
            let roles = [Role::HoleRow, Role::HoleCol];
            let number = |role| arguments.get(layout.parameter(role)?).copied();
            let given = roles.map(|role| number(role).unwrap_or(0));
            let due = roles.map(|role| layout.value(role, board).unwrap_or(0));
            return Err((Fault::WrongHole { quadrant, due, given }, lines, None).into());
        }
        self.right_events += 1;
        Ok(board)
    }

    fn write(&mut self, write: Write<'a>) -> Result<(), Departure> {
        let (board, Write { place, lines, .. }) = (self.board.frame, write);
        let misplaced = |why, second| Box::new((Fault::WrongSquare { place, why }, lines, second));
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
                Some((earlier.lines.own, Part::EarlierWrite)).filter(|_| !is_elsewhere),
            ));
        }
        match owner.written.iter().flatten().next() {
            None => self.pieces.push((owner.board, write)),
            Some(other) if other.label == write.label => {}
            Some(other) => {
                let fault = Fault::MixedLabels {
                    place,
                    label: write.text.into(),
                    other: other.text.into(),
                };
                return Err((fault, lines, Some((other.lines.own, Part::EarlierWrite))).into());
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
                let place = self.board.frame.place_of(call.board.centre_square(quadrant));
                return Err(Box::new(match entered {
                    Some(entered) => (Fault::SquareSkipped { quadrant, place }, entered, None),
                    None => (
                        Fault::SquareLeft { side, place },
                        lines,
                        Some((call.last_statement, Part::LastStatement)),
                    ),
                }));
            }
            if side > 2 && entered.is_none() {
                return Err((Fault::QuadrantLeft { side, quadrant }, lines, None).into());
            }
        }
        Ok(())
    }
}

impl Call<'_> {
    fn require_splittable(&self, lines: Lines) -> Result<(), Departure> {
        let base_case = Some((self.first_test, Part::FirstTest));
        if self.board.side() > 1 {
            Ok(())
        } else {
            Err((Fault::SplitsOneSquare, lines, base_case).into())
        }
    }

    /// The quadrant in which the centre piece covers this square, if it does.
    fn quadrant_with(&self, square: Square) -> Option<Quadrant> {
        let has_it = |&quadrant: &Quadrant| {
            quadrant != self.board.piece().gap && self.board.centre_square(quadrant) == square
        };
        Quadrant::ALL.into_iter().filter(|_| self.board.side() > 1).find(has_it)
    }

    fn not_centre(&self, board: Frame) -> Misplaced {
        let mut places = self.board.piece().squares().map(|square| board.place_of(square));
        places.sort_unstable();
        Misplaced::NotCentre(places)
    }
}
