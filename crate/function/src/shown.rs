//! One run in full, as the page plays it.

use serde::Serialize;
use tromino_check::Lang;
use tromino_core::{Order, Size, Square, Tiling, cover::Cover};
use tromino_interpreter::Location;

use crate::{
    board::{Board, Frame},
    code::{Code, File},
    event::{Halt, Run, What},
    fault::{Fault, Finding, Misplaced},
    find::Function,
    induction::Induction,
    layout::Role,
    origin::Backtrace,
    record::{Input, Keep, Plan, Until},
    start::{Caller, board},
    trace::{Spot, Trace},
    verdict::Terms,
    wording::Sentence,
};

/// On a larger board, a square has no room for its label.
pub const MAX_TRACE_K: u32 = 6;

/// A sentence in both languages, and the lines that it names.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Message {
    pub en: Sentence,
    pub zh: Sentence,
    pub lines: Vec<u32>,
    /// The file of each line.
    #[serde(skip)]
    files: Vec<u32>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Shown {
    pub k: u32,
    pub defect: Square,
    pub base: u32,
    /// The function's start, and the names of the numbers that it is handed.
    pub start: Option<String>,
    pub parameters: Vec<String>,
    pub names: Option<Names>,
    pub trace: Trace,
    /// Whether calls on quadrants are only checked and not run, as they are while there are blanks.
    pub shallow: bool,
    /// The recursion's pieces, from which the page takes those that are whole.
    pub cover: Cover,
    pub flaw: Option<Flaw>,
    /// What the program printed, if it was run from its beginning to its end.
    pub output: Option<String>,
}

/// What the code calls a sub-board's first row, its first column, and half its side.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Names {
    pub top: String,
    pub left: String,
    pub half: Option<String>,
}

/// Where a run goes wrong.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Flaw {
    pub step: u32,
    pub message: Message,
    /// The squares that were due there.
    pub due: Vec<Spot>,
}

impl Message {
    pub fn new(sentence: impl Fn(Lang) -> Sentence, lines: &[Location]) -> Self {
        let (lines, files) =
            lines.iter().filter(|at| at.line > 0).map(|at| (at.line, at.file)).unzip();
        Self { en: sentence(Lang::En), zh: sentence(Lang::Zh), lines, files }
    }

    /// Keeps the lines of the file that is on screen.
    pub fn seen_from(self, file: u32) -> Self {
        let all = self.lines.into_iter().zip(self.files);
        let (lines, files) = all.filter(|&(_, own)| own == file).unzip();
        Self { lines, files, ..self }
    }
}

impl Shown {
    fn new(frame: Frame, trace: Trace, run: &Run, is_whole: bool) -> Self {
        let (tiling, base) = (frame.tiling, frame.base as u32);
        let mut cover = Cover::new(Size::of_k(tiling.k()), [tiling.defect()]);
        for piece in tiling.pieces(Order::Depth) {
            cover.place(piece.into());
        }
        let output = is_whole.then(|| String::from_utf8_lossy(&run.output).into());
        let (start, parameters, names, shallow, flaw) = Default::default();
        let (k, defect) = (tiling.k(), tiling.defect());
        Self { k, defect, base, start, parameters, names, trace, shallow, cover, flaw, output }
    }

    /// A program whose function cannot be followed. Its board is the one that it prints.
    pub fn of_program(files: &[File], input: Input, tiling: Tiling) -> Option<Self> {
        let code = Code::compile(files.to_vec(), None).ok()?;
        let plan =
            Plan { k: MAX_TRACE_K, input, until: Until::End, keep: Keep::Lines, ..Plan::default() };
        let (run, frame) = (plan.run(&code), Frame { tiling, base: 0 });
        Some(Self::new(frame, Trace::of(&run, frame, None, true), &run, true))
    }

    /// A step in another file than the one on screen lights no line.
    pub fn seen_from(mut self, file: u32) -> Self {
        self.trace.steps.iter_mut().filter(|step| step.file != file).for_each(|step| step.line = 0);
        self.flaw = self.flaw.map(|flaw| Flaw { message: flaw.message.seen_from(file), ..flaw });
        self
    }

    /// Marks the step on which a fault of this run shows.
    pub fn with_flaw(mut self, finding: &Finding, terms: &Terms) -> Self {
        let due = match finding.fault {
            Fault::WrongHole { due: place, .. }
            | Fault::SquareSkipped { place, .. }
            | Fault::SquareLeft { place, .. } => vec![place],
            Fault::WrongSquare { why: Misplaced::NotCentre(places), .. } => places.into(),
            _ => Vec::new(),
        };
        let last = self.trace.steps.len().saturating_sub(1) as u32;
        self.flaw = Some(Flaw {
            step: self.trace.step_of_event.get(finding.event).copied().unwrap_or(last),
            message: Message::new(|lang| finding.sentence(lang, terms), &finding.lines()),
            due: due.into_iter().map(|place| Spot::of(place.map(Some), terms.base)).collect(),
        });
        self
    }

    /// Marks the last step.
    pub fn ending_with(mut self, message: Message) -> Self {
        let last = self.trace.steps.len().checked_sub(1);
        self.flaw = last.map(|step| Flaw { step: step as u32, message, due: Vec::new() });
        self
    }
}

impl Function {
    /// The board of a program that reads none.
    pub fn own_board(&self) -> Option<Tiling> {
        self.start.own_board()
    }

    /// The program's run on an input, up to its first call of the function.
    fn opening(&self, input: Input) -> Option<Run> {
        let functions = std::slice::from_ref(&self.start.function);
        let plan =
            Plan { k: MAX_TRACE_K, functions, input, until: Until::FirstCall, ..Plan::default() };
        self.code.added.is_none().then(|| plan.run(&self.code))
    }

    pub fn is_reached(&self, input: &Input) -> bool {
        self.opening(input.clone()).is_some_and(|run| run.first_call.is_some())
    }

    /// The board that the program starts the function on, given this input.
    pub fn board_of(&self, input: Input) -> Option<Tiling> {
        let run = self.opening(input)?;
        let numbers: Vec<_> = run.first_call?.1.iter().map(|number| number.value).collect();
        self.start.layout.as_ref()?.tiling(&numbers, run.mark.map(|write| write.place))
    }

    /// Every call of a recursion meets its blanks, and the smallest meets them first, where `tr` and
    /// `tr + s - 1` are one row. So while there are blanks, only the first call is run. This finds the
    /// earliest line on which that meets one or goes wrong, on the `preferred` board if it can.
    pub fn first_blank(&self, preferred: Tiling) -> Option<(Location, Tiling)> {
        self.code.files.iter().find(|file| file.text.contains("___"))?;
        let of_size = |k| Square::all(k).map(move |Square { row, col }| board(k, row, col));
        let preferred = [preferred].into_iter().filter(|tiling| matches!(tiling.k(), 2 | 3));
        let stop = |tiling| {
            let run = self.shallow_run(tiling);
            let (_, lines) = run.halt.as_ref().filter(|(halt, _)| *halt == Halt::Blank)?;
            Some((self.departure(tiling, &run).map_or(lines.innermost, |it| it.line), tiling))
        };
        let tried = preferred.chain([2, 3, 1].into_iter().flat_map(of_size));
        tried.filter_map(stop).min_by_key(|(at, _)| at.line)
    }

    fn shallow_run(&self, tiling: Tiling) -> Run {
        Plan { is_shallow: true, ..self.start.plan(tiling, Keep::Lines) }.run(&self.code)
    }

    fn departure(&self, tiling: Tiling, run: &Run) -> Option<Finding> {
        let board = Board::new(self.start.frame(tiling), &run.writes);
        Induction::follow(self.start.layout.as_ref()?, &board, &run.events).departure
    }

    pub fn show_blanks(&self, tiling: Tiling, filled: &[u32]) -> Option<Shown> {
        let run = self.shallow_run(tiling);
        let shown = Shown { shallow: true, ..self.shown(tiling, &run, false, true)? };
        let Some(finding) = self.departure(tiling, &run) else { return Some(shown) };
        let passes = |code: &Code| self.is_repaired(code, tiling, true);
        let backtrace = Backtrace {
            code: &self.code,
            run: &run,
            side: tiling.side().into(),
            filled,
            passes: Some(&passes),
        };
        Some(shown.with_flaw(&backtrace.follow_back(finding), &self.terms()))
    }

    /// The run on a board. With an `input`, that is the program's own run, from `main` to its end.
    pub fn show(&self, tiling: Tiling, input: Option<Input>) -> Option<Shown> {
        let (mut plan, is_whole) = (self.start.plan(tiling, Keep::Lines), input.is_some());
        if let Some(input) = input {
            (plan.input, plan.until, plan.replaced, plan.exchanged) =
                (input, Until::End, Vec::new(), None);
        }
        self.shown(tiling, &plan.run(&self.code), is_whole, false)
    }

    /// The input on which the program itself starts the function on a board.
    pub fn input_for(&self, tiling: Tiling) -> Option<Input> {
        match &self.start.caller {
            Caller::Reading(_, way) if !self.start.replaces => Some(way(tiling)),
            Caller::Fixed(fixed) if self.own_board() == Some(tiling) => Some(fixed.input.clone()),
            _ => None,
        }
    }

    fn shown(&self, tiling: Tiling, run: &Run, is_whole: bool, is_shallow: bool) -> Option<Shown> {
        let frame = self.start.frame(tiling);
        let trace = Trace::of(run, frame, Some((self.at(), self.start.layout.as_ref())), is_whole);
        trace.steps.first()?;
        Some(Shown {
            start: self.start(),
            parameters: self.terms().names,
            names: self.names(is_shallow),
            ..Shown::new(frame, trace, run, is_whole)
        })
    }

    /// The name for half the side is that of the first variable which is always given that value.
    fn names(&self, is_shallow: bool) -> Option<Names> {
        let layout = self.start.layout.as_ref().filter(|it| it.counting.top == it.counting.base)?;
        let run =
            Plan { is_shallow, ..self.start.plan(board(3, 1, 5), Keep::Lines) }.run(&self.code);
        let (mut areas, mut halves) = (Vec::new(), Vec::<(&str, bool)>::new());
        for event in &run.events {
            match &event.what {
                What::Call(numbers) => areas.push(layout.area(numbers)),
                What::Return | What::Skip => drop(areas.pop()),
                What::Set(name, value) => {
                    let Some(Some(area)) = areas.last() else { continue };
                    let is_half = *value == (area.side / 2).to_string();
                    match halves.iter_mut().find(|(known, _)| *known == &**name) {
                        Some((_, always)) => *always &= is_half,
                        None => halves.push((name, is_half)),
                    }
                }
                _ => {}
            }
        }
        let half = halves
            .into_iter()
            .find(|&(_, always)| always && layout.parameter(Role::Size).is_some());
        let names = self.terms().names;
        let [top, left] =
            [Role::Top, Role::Left].map(|role| names.get(layout.parameter(role)?).cloned());
        let (top, left) = top.zip(left).filter(|(top, left)| top != left)?;
        Some(Names { top, left, half: half.map(|(name, _)| name.into()) })
    }
}
