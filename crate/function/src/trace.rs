//! One run as a list of steps, for a page that plays it forwards and backwards.

use serde::Serialize;
use tromino_check::Expected;
use tromino_core::{Quadrant, Square};
use tromino_interpreter::Location;

use crate::{
    board::Frame,
    event::{Event, Halt, Run, What, unless_blank},
    layout::{Area, Layout, Role},
    painting::{Change, Painting},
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

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TracedCall {
    pub caller: Option<u32>,
    /// Only the numbers.
    pub arguments: Vec<String>,
    pub area: Option<Area>,
    pub hole: Spot,
    /// Which of its caller's quadrants it is, if it is one.
    pub quadrant: Option<Quadrant>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Step {
    pub line: u32,
    #[serde(skip)]
    pub file: u32,
    /// The call that is running. `None` is the program around the function.
    pub call: Option<u32>,
    /// How much has been printed, in the UTF-16 units that JavaScript counts.
    pub printed: u32,
    /// The values, as they stand beside the line.
    pub note: String,
    pub action: StepAction,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum StepAction {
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
    Read,
    Print,
    /// The run stopped on this line, before it did anything there.
    Halt,
}

impl Spot {
    pub(crate) fn of([row, col]: [Option<i64>; 2], base: i64) -> Self {
        let [row, col] = [row, col].map(|at| i32::try_from(at?.checked_sub(base)?).ok());
        Self { row, col }
    }
}

/// Turns a run's events into steps.
struct Tracer<'a> {
    run: &'a Run,
    frame: Frame,
    /// Where the function begins.
    start: Location,
    layout: Option<&'a Layout>,
    /// Whether the steps outside the function are shown too.
    is_whole: bool,
    trace: Trace,
    painting: Painting,
    running: Option<u32>,
    /// How much of the output has been shown, in bytes and in UTF-16 units.
    printed: (usize, u32),
}

impl Trace {
    /// `function` has the line on which that begins, and its layout.
    pub(crate) fn of(
        run: &Run,
        frame: Frame,
        function: Option<(Location, Option<&Layout>)>,
        is_whole: bool,
    ) -> Self {
        let most_steps = (STEPS_PER_SQUARE << (2 * frame.tiling.k().max(2))).min(MOST_STEPS);
        let ((start, layout), painting) =
            (function.unwrap_or_default(), Painting::new(frame.tiling));
        let (trace, running, printed) = Default::default();
        let mut tracer =
            Tracer { run, frame, start, layout, is_whole, trace, painting, running, printed };
        for event in &run.events {
            if tracer.trace.steps.len() >= most_steps {
                break;
            }
            tracer.follow(event);
            tracer.trace.step_of_event.push(tracer.trace.steps.len().saturating_sub(1) as u32);
        }
        tracer.trace.is_cut = run.is_cut || tracer.trace.step_of_event.len() < run.events.len();
        tracer.finish();
        Self { changes: tracer.painting.changes, ..tracer.trace }
    }
}

fn number_text(number: Option<i64>) -> String {
    number.and_then(unless_blank).map_or("___".into(), |number| number.to_string())
}

impl Tracer<'_> {
    fn follow(&mut self, Event { lines, what }: &Event) {
        let (line, base) = (lines.innermost, self.frame.base);
        match what {
            What::Call(numbers) => self.call(line, numbers),
            What::Skip => self.leave(),
            What::Return => {
                // `if (size == 1) return;` is one step.
                match self
                    .last_on(line)
                    .filter(|step| matches!(step.action, StepAction::Test { .. }))
                {
                    Some(step) => step.action = StepAction::Return,
                    None => self.add(line, String::new(), StepAction::Return),
                }
                self.leave();
            }
            What::Set(name, value) => {
                let note = format!("{name} = {}", tromino_core::shown::excerpt(value));
                match self
                    .last_on(line)
                    .filter(|step| matches!(step.action, StepAction::Set | StepAction::Read))
                {
                    Some(step) if step.note.is_empty() => step.note = note,
                    Some(step) if step.note.len() < 40 => step.note += &format!(", {note}"),
                    _ => self.add(line, note, StepAction::Set),
                }
            }
            &What::Test(holds) => self.add(
                line,
                holds.map_or(String::new(), |it| it.to_string()),
                StepAction::Test { holds },
            ),
            &What::Aim(place) => {
                let [row, col] = place.map(number_text);
                self.add(
                    line,
                    format!("[{row}][{col}]"),
                    StepAction::Write { spot: Spot::of(place, base), label: None },
                );
            }
            What::Write(write, text) => {
                let ([row, col], spot) = (write.place, Spot::of(write.place.map(Some), base));
                self.add(
                    line,
                    format!("[{row}][{col}] = {text}"),
                    StepAction::Write { spot, label: Some(text.clone()) },
                );
                let area = self.running.and_then(|call| self.trace.calls[call as usize].area);
                if let Some(square) = self.frame.square_at(write.place) {
                    self.paint(square, text.clone(), area);
                }
            }
            What::Read
                if self
                    .last_on(line)
                    .is_some_and(|step| matches!(step.action, StepAction::Read)) => {}
            What::Read => self.add(line, String::new(), StepAction::Read),
            &What::Print(length) => self.print(line, length),
        }
    }

    fn paint(&mut self, square: Square, label: String, area: Option<Area>) {
        let step = self.trace.steps.len().saturating_sub(1) as u32;
        self.painting.write(step, square, label, area);
    }

    /// A step prints at most one line, however many calls that takes.
    fn print(&mut self, line: Location, length: usize) {
        let (shown, units) = self.printed;
        let is_open = !self.run.output[..shown].ends_with(b"\n");
        let text = String::from_utf8_lossy(&self.run.output[shown..length]);
        self.printed = (length, units + text.encode_utf16().count() as u32);
        let (printed, running) = (self.printed.1, self.running);
        match self.trace.steps.last_mut() {
            Some(step)
                if is_open && matches!(step.action, StepAction::Print) && step.call == running =>
            {
                step.printed = printed
            }
            _ => self.add(line, String::new(), StepAction::Print),
        }
    }

    /// The last step has all of the output, and the board that was printed if none was written.
    fn finish(&mut self) {
        let run = self.run;
        if let Some((halt, lines)) = run.halt.as_ref().filter(|_| !self.trace.is_cut) {
            let has_step = run.events.last().is_some_and(|last| match last.what {
                What::Aim(_) => true,
                ref what => *halt == Halt::Blank && what.has_blank(),
            });
            if !has_step {
                self.add(lines.innermost, String::new(), StepAction::Halt);
            }
        }
        let output = String::from_utf8_lossy(&run.output);
        if let Some(last) = self.trace.steps.last_mut() {
            last.printed = output.encode_utf16().count() as u32;
        }
        if self.is_whole && run.writes.is_empty() {
            let (tiling, mut board) = (self.frame.tiling, None);
            tromino_check::check(&output, Expected::default(), &mut |found| {
                board = found.ok().filter(|board| board.k == tiling.k()).or(board.take());
                true
            });
            for square in Square::all(tiling.k()) {
                if let Some(label) = board.as_ref().and_then(|board| board.label_at(square)) {
                    self.paint(square, label.to_string(), None);
                }
            }
        }
    }

    fn call(&mut self, line: Location, numbers: &[i64]) {
        let area = self.layout.and_then(|layout| layout.area(numbers));
        let whole = self.running.and_then(|caller| self.trace.calls[caller as usize].area);
        let hole = self.layout.map_or(Spot::default(), |layout| {
            let corner =
                area.filter(|_| layout.is_hole_relative).map_or([0, 0], |it| [it.row, it.col]);
            let given = |role, corner| {
                Some(unless_blank(*numbers.get(layout.parameter(role)?)?)? + i64::from(corner))
            };
            Spot::of(
                [given(Role::HoleRow, corner[0]), given(Role::HoleCol, corner[1])],
                layout.counting.hole,
            )
        });
        let quadrant = area.zip(whole).and_then(|(area, whole)| area.quadrant_of(whole));
        let arguments: Vec<_> = numbers.iter().map(|&number| number_text(Some(number))).collect();
        let (note, callee) = (format!("({})", arguments.join(", ")), self.trace.calls.len() as u32);
        self.trace.calls.push(TracedCall { caller: self.running, arguments, area, hole, quadrant });
        self.add(line, note, StepAction::Call { callee });
        if self.running.replace(callee).is_none() {
            self.add(self.start, String::new(), StepAction::Start);
        }
    }

    fn leave(&mut self) {
        self.running = self.running.and_then(|call| self.trace.calls[call as usize].caller);
    }

    fn add(&mut self, line: Location, note: String, action: StepAction) {
        if self.is_whole || self.running.is_some() {
            self.trace.steps.push(Step {
                line: line.line,
                file: line.file,
                call: self.running,
                printed: self.printed.1,
                note,
                action,
            });
        }
    }

    /// The last step, if it is on this line of the call that is running.
    fn last_on(&mut self, line: Location) -> Option<&mut Step> {
        self.trace.steps.last_mut().filter(|step| {
            (step.file, step.line) == (line.file, line.line) && step.call == self.running
        })
    }
}
