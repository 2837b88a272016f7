//! One run as a list of steps, for a page that plays it forwards and backwards.

use serde::Serialize;
use tromino_core::{Quadrant, Square};

use crate::{
    blame::name_of,
    event::{Event, Halt, Run, What},
    layout::{Layout, Measure, Role},
    painting::{Change, Painting},
    tree::Program,
    value::Value,
};

/// For each square of the board. The textbook's function takes about seven.
const STEPS_PER_SQUARE: usize = 120;
const MOST_STEPS: usize = 60_000;

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Trace {
    /// In the order in which they are made.
    pub calls: Vec<TracedCall>,
    pub steps: Vec<Step>,
    pub changes: Vec<Change>,
    /// Whether the run went on after the last step.
    pub is_cut: bool,
    /// For each event, the step that shows it.
    #[serde(skip)]
    pub(crate) step_of_event: Vec<u32>,
}

/// A row and a column from 0. They may be off the board, and are `None` where the code has a blank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Spot {
    pub row: Option<i32>,
    pub col: Option<i32>,
}

/// The squares that a call's arguments name, whether or not they are a sub-board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Area {
    pub row: i32,
    pub col: i32,
    pub side: i32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TracedCall {
    pub caller: Option<u32>,
    /// Arrays are left out, here and from the names of the parameters.
    pub arguments: Vec<String>,
    pub area: Option<Area>,
    pub hole: Spot,
    /// Which of its caller's quadrants it is, if it is one.
    pub quadrant: Option<Quadrant>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Step {
    pub line: u32,
    /// The call that is running.
    pub call: u32,
    /// The values, as they stand beside the line.
    pub note: String,
    pub deed: Deed,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Deed {
    Start,
    Set,
    /// `None` is a test with a blank.
    Test {
        holds: Option<bool>,
    },
    /// A write with a blank has no label.
    Write {
        spot: Spot,
        label: Option<String>,
    },
    Call {
        callee: u32,
    },
    Return,
    /// The run stopped on this line, before it did anything there.
    Halt,
}

impl Spot {
    pub(crate) fn of([row, col]: [Option<i64>; 2], base: i64) -> Self {
        let [row, col] = [row, col].map(|at| i32::try_from(at?.checked_sub(base)?).ok());
        Self { row, col }
    }
}

impl Area {
    pub(crate) fn of(layout: &Layout, arguments: &[Value]) -> Option<Self> {
        let number = |role| {
            i16::try_from(arguments[layout.parameter(role)?].as_whole()?).ok().map(i32::from)
        };
        let [top, bottom] =
            [layout.counting.top, layout.counting.bottom].map(|offset| offset as i32);
        let (row, col) = (number(Role::Top)? - top, number(Role::Left)? - top);
        let side = match (number(Role::Size), layout.measure) {
            (None, _) => number(Role::Bottom)? - bottom - row,
            (Some(side), Measure::Side) => side,
            (Some(power), Measure::Power) => (0..15).contains(&power).then(|| 1 << power)?,
            (Some(half), Measure::Half) => (2 * half).max(1),
            (Some(less), Measure::SideLessOne) => less + 1,
        };
        (side > 0).then_some(Self { row, col, side })
    }

    fn quadrant_of(self, whole: Self) -> Option<Quadrant> {
        let at = |quadrant: Quadrant| {
            (
                whole.row + self.side * quadrant.down() as i32,
                whole.col + self.side * quadrant.right() as i32,
            )
        };
        Quadrant::ALL
            .into_iter()
            .find(|&quadrant| 2 * self.side == whole.side && at(quadrant) == (self.row, self.col))
    }

    pub(crate) fn is_at(self, origin: Square, side: u32) -> bool {
        [self.row, self.col, self.side]
            == [origin.row, origin.col, side].map(|number| number as i32)
    }
}

/// Turns a run's events into steps.
struct Tracer<'a> {
    program: &'a Program,
    layout: Option<&'a Layout>,
    base: i64,
    trace: Trace,
    painting: Painting,
    running: Option<u32>,
}

impl Trace {
    pub(crate) fn of(program: &Program, layout: Option<&Layout>, run: &Run) -> Self {
        let tiling = run.board.tiling;
        let most_steps = (STEPS_PER_SQUARE << (2 * tiling.k().max(2))).min(MOST_STEPS);
        let painting = Painting::new(tiling);
        let mut tracer = Tracer {
            program,
            layout,
            base: run.board.base,
            trace: Self::default(),
            painting,
            running: None,
        };
        let mut events = run.events.iter();
        while let Some(event) = events.next().filter(|_| tracer.trace.steps.len() < most_steps) {
            tracer.follow(event, run);
            tracer.trace.step_of_event.push(tracer.trace.steps.len().saturating_sub(1) as u32);
        }
        tracer.trace.is_cut = tracer.trace.step_of_event.len() < run.events.len();
        if let Some((halt, lines)) = run.halt.filter(|_| !tracer.trace.is_cut) {
            let has_step = halt == Halt::Blank
                && run.events.last().is_some_and(|event| event.what.has_blank());
            if !has_step {
                tracer.add(lines.innermost, String::new(), Deed::Halt);
            }
        }
        Self { changes: tracer.painting.changes, ..tracer.trace }
    }
}

impl Tracer<'_> {
    fn follow(&mut self, Event { lines, what }: &Event, run: &Run) {
        let line = lines.innermost;
        match *what {
            What::Call(ref arguments) => self.call(line, arguments),
            What::Skip => self.leave(),
            What::Return => {
                // `if (size == 1) return;` is one step.
                match self.last_on(line).filter(|step| matches!(step.deed, Deed::Test { .. })) {
                    Some(step) => step.deed = Deed::Return,
                    None => self.add(line, String::new(), Deed::Return),
                }
                self.leave();
            }
            What::Set { target, value } => {
                let note = format!("{} = {value}", name_of(self.program, target));
                match self.last_on(line).filter(|step| matches!(step.deed, Deed::Set)) {
                    Some(step) if step.note.len() < 40 => step.note += &format!(", {note}"),
                    _ => self.add(line, note, Deed::Set),
                }
            }
            What::Test(holds) => self.add(
                line,
                holds.map_or(String::new(), |holds| holds.to_string()),
                Deed::Test { holds },
            ),
            What::Aim(place) => {
                let [row, col] = place.map(|at| at.map_or(Value::Blank, Value::Int));
                self.add(
                    line,
                    format!("[{row}][{col}]"),
                    Deed::Write { spot: Spot::of(place, self.base), label: None },
                );
            }
            What::Write { place, label } => {
                let (text, spot) =
                    (self.program.label(label), Spot::of(place.map(Some), self.base));
                self.add(
                    line,
                    format!("[{}][{}] = {text}", place[0], place[1]),
                    Deed::Write { spot, label: Some(text.clone()) },
                );
                if let Some(square) = run.board.square_at(place).filter(|_| self.running.is_some())
                {
                    let area = self.running.and_then(|call| self.trace.calls[call as usize].area);
                    self.painting.write(self.trace.steps.len() as u32 - 1, square, text, area);
                }
            }
        }
    }

    fn call(&mut self, line: u32, arguments: &[Value]) {
        let area = self.layout.and_then(|layout| Area::of(layout, arguments));
        let whole = self.running.and_then(|caller| self.trace.calls[caller as usize].area);
        let hole = self.layout.map_or(Spot::default(), |layout| {
            let corner = area
                .filter(|_| layout.is_hole_relative)
                .map_or([0, 0], |area| [area.row, area.col]);
            let given = |role, corner| {
                arguments[layout.parameter(role)?].as_whole()?.checked_add(i64::from(corner))
            };
            Spot::of([given(Role::HoleRow, corner[0]), given(Role::HoleCol, corner[1])], self.base)
        });
        let quadrant = area.zip(whole).and_then(|(area, whole)| area.quadrant_of(whole));
        let arguments: Vec<_> =
            arguments.iter().filter(|value| !value.is_array()).map(ToString::to_string).collect();
        let (note, callee) = (format!("({})", arguments.join(", ")), self.trace.calls.len() as u32);
        self.trace.calls.push(TracedCall { caller: self.running, arguments, area, hole, quadrant });
        if self.running.is_some() {
            self.add(line, note, Deed::Call { callee });
            self.running = Some(callee);
        } else {
            self.running = Some(callee);
            self.add(self.program.functions[0].first_line, String::new(), Deed::Start);
        }
    }

    fn leave(&mut self) {
        self.running = self.running.and_then(|call| self.trace.calls[call as usize].caller);
    }

    /// What a start does before and after its call is not shown.
    fn add(&mut self, line: u32, note: String, deed: Deed) {
        self.trace.steps.extend(self.running.map(|call| Step { line, call, note, deed }));
    }

    /// The last step, if it is on this line of the call that is running.
    fn last_on(&mut self, line: u32) -> Option<&mut Step> {
        self.trace
            .steps
            .last_mut()
            .filter(|step| step.line == line && Some(step.call) == self.running)
    }
}
