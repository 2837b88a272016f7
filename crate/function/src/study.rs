//! All that the page shows of a source: the verdict, and one run in full.

use serde::Serialize;
use tromino_check::Lang;
use tromino_core::{Order, Size, Square, Tiling, cover::Cover};

use crate::{
    blame::name_of,
    event::{Halt, Run, What},
    fault::{Fault, Finding, Misplaced},
    induction::Induction,
    layout::Role,
    obstacle::Reason,
    run::Options,
    start::board,
    token::Language,
    trace::{Area, Spot, Trace},
    verdict::{Function, Outcome, Verdict, boards},
    wording::Sentence,
};

/// On a larger board, a square has no room for its label.
pub const MAX_TRACE_K: u32 = 6;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Study {
    pub language: Language,
    pub status: Status,
    /// For each of the 340 boards, whether it passes, if that is known.
    #[cfg_attr(feature = "typescript", tsify(type = "(boolean | null)[]"))]
    pub passes: Vec<Option<bool>>,
    pub said: Said,
    /// `None` if the function cannot be read or started.
    pub shown: Option<Shown>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Correct,
    Wrong,
    /// It has blanks, and nothing is wrong before the first.
    Blank,
    /// It writes to no board, which may only mean that it is not finished.
    Boardless,
    Unsupported,
}

/// A sentence in both languages, and the lines that it names.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Said {
    pub en: Sentence,
    pub zh: Sentence,
    pub lines: Vec<u32>,
}

/// The run that the page plays.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Shown {
    pub k: u32,
    pub defect: Square,
    pub base: u32,
    pub start: String,
    pub parameters: Vec<String>,
    /// The first and last line of the function, and of each helper.
    pub parts: Vec<(u32, u32)>,
    pub names: Option<Names>,
    pub trace: Trace,
    /// Whether calls on quadrants are only checked and not run, as they are while there are blanks.
    pub shallow: bool,
    /// The recursion's pieces, from which the page takes those that are whole.
    pub cover: Cover,
    pub flaw: Option<Flaw>,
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
    pub said: Said,
    /// The squares that were due there.
    pub due: Vec<Spot>,
}

/// Shows the run on `tiling`. With `least_k`, it shows instead the smallest board from that size up
/// on which the function fails or meets a blank, if there is one.
pub fn study(source: &str, start: Option<&str>, tiling: Tiling, least_k: Option<u32>) -> Study {
    let (verdict, shown) = match Function::read(source, start) {
        Err(obstacle) => (Verdict::from(obstacle), None),
        Ok(function) => match function.first_blank(tiling) {
            Some((line, first)) => {
                let tiling = if least_k.is_some() { first } else { tiling };
                (Reason::Blank.at(line).into(), function.show_shallow(tiling))
            }
            None => {
                let verdict = function.judge();
                let shown = function.show(
                    least_k.and_then(|k| verdict.first_failing(k, tiling)).unwrap_or(tiling),
                    &verdict,
                );
                (verdict, shown)
            }
        },
    };
    let status = match &verdict.outcome {
        Outcome::Correct => Status::Correct,
        Outcome::Wrong(_) => Status::Wrong,
        Outcome::Unsupported(obstacle) if obstacle.reason == Reason::Blank => Status::Blank,
        Outcome::Unsupported(obstacle) if obstacle.reason == Reason::NoBoard => Status::Boardless,
        Outcome::Unsupported(_) => Status::Unsupported,
    };
    let [en, zh] = [Lang::En, Lang::Zh].map(|lang| verdict.outcome.sentence(lang));
    let said = Said { en, zh, lines: verdict.outcome.lines() };
    Study { language: Language::of(source), status, passes: verdict.passes, said, shown }
}

impl Verdict {
    /// Among the failures of one size, the board stays where it is if it can.
    fn first_failing(&self, least_k: u32, preferred: Tiling) -> Option<Tiling> {
        let failing = boards().zip(&self.passes).filter(|(_, passes)| **passes == Some(false));
        let rank = |tiling: &Tiling| {
            (tiling.k() < least_k, tiling.k(), least_k == 1 || *tiling != preferred)
        };
        failing.map(|(tiling, _)| tiling).min_by_key(rank)
    }
}

impl Function {
    /// Every call of a recursion meets its blanks, and the smallest meets them first, where `tr` and
    /// `tr + s - 1` are one row. So while there are blanks, only the first call is run. This finds the
    /// earliest line on which that meets one or goes wrong, on the `preferred` board if it can.
    fn first_blank(&self, preferred: Tiling) -> Option<(u32, Tiling)> {
        let of_size = |k| boards().filter(move |tiling| tiling.k() == k);
        let tried = [preferred]
            .into_iter()
            .filter(|tiling| matches!(tiling.k(), 2 | 3))
            .chain([2, 3, 1].into_iter().flat_map(of_size));
        let stop = |tiling| {
            let run = self.run(tiling, Options::TRIAL.recording().shallow());
            let (_, lines) = run.halt.filter(|&(halt, _)| halt == Halt::Blank)?;
            Some((self.departure(&run).map_or(lines.innermost, |finding| finding.line), tiling))
        };
        self.source
            .program
            .has_blank()
            .then(|| tried.filter_map(stop).min_by_key(|&(line, _)| line))?
    }

    fn departure(&self, run: &Run) -> Option<Finding> {
        Induction::follow(&self.source.program, self.start.layout.as_ref()?, run).departure
    }

    fn show_shallow(&self, tiling: Tiling) -> Option<Shown> {
        let run = self.run(tiling, Options::TRIAL.recording().shallow().forgiving());
        self.shown(&run, true, self.departure(&run))
    }

    /// The run goes on after a write off the board, so that the class sees what comes of it.
    fn show(&self, tiling: Tiling, verdict: &Verdict) -> Option<Shown> {
        let finding = match &verdict.outcome {
            Outcome::Wrong(failure) if failure.tiling == tiling => Some(failure.finding.clone()),
            Outcome::Unsupported(_) => None,
            _ if self.run(tiling, Options::VERDICT).passes() => None,
            _ => self.failure(tiling).ok().map(|failure| failure.finding),
        };
        self.shown(&self.run(tiling, Options::VERDICT.recording().forgiving()), false, finding)
    }

    fn shown(&self, run: &Run, shallow: bool, finding: Option<Finding>) -> Option<Shown> {
        let (program, tiling, base) = (&self.source.program, run.board.tiling, run.board.base);
        let trace = Trace::of(program, self.start.layout.as_ref(), run);
        let last = trace.steps.len().checked_sub(1)? as u32;
        let flaw = finding.map(|finding| {
            let [en, zh] = [Lang::En, Lang::Zh].map(|lang| finding.sentence(lang, base));
            let due = match finding.fault {
                Fault::WrongHole { due: place, .. }
                | Fault::SquareSkipped { place, .. }
                | Fault::SquareLeft { place, .. } => vec![place],
                Fault::WrongSquare { why: Misplaced::NotCentre(places), .. } => places.into(),
                _ => Vec::new(),
            };
            Flaw {
                step: trace.step_of_event.get(finding.event).copied().unwrap_or(last),
                said: Said { en, zh, lines: finding.lines() },
                due: due.into_iter().map(|place| Spot::of(place.map(Some), base)).collect(),
            }
        });
        let mut cover = Cover::new(Size::of_k(tiling.k()), [tiling.defect()]);
        for piece in tiling.pieces(Order::Depth) {
            cover.place(piece.into());
        }
        let function = &program.functions[0];
        let first_call = run.events.iter().find_map(|event| {
            if let What::Call(arguments) = &event.what { Some(arguments) } else { None }
        });
        let numbers =
            function.locals.iter().zip(first_call?).filter(|(_, value)| !value.is_array());
        let in_source = program.functions.iter().filter(|function| function.first_line > 0);
        Some(Shown {
            k: tiling.k(),
            defect: tiling.defect(),
            base: base as u32,
            start: self.start().into(),
            parameters: numbers.map(|(parameter, _)| parameter.name.clone()).collect(),
            parts: in_source.map(|function| (function.first_line, function.last_line)).collect(),
            names: self.names(shallow),
            trace,
            shallow,
            cover,
            flaw,
        })
    }

    /// The name for half the side is that of the first variable which is always given that value.
    fn names(&self, shallow: bool) -> Option<Names> {
        let program = &self.source.program;
        let layout = self
            .start
            .layout
            .as_ref()
            .filter(|layout| layout.counting.top == layout.counting.base)?;
        let options = Options::TRIAL.recording().forgiving();
        let run = self.run(board(3, 1, 5), if shallow { options.shallow() } else { options });
        let (mut areas, mut halves) = (Vec::new(), Vec::<(String, bool)>::new());
        for event in &run.events {
            match event.what {
                What::Call(ref arguments) => areas.push(Area::of(layout, arguments)),
                What::Return | What::Skip => drop(areas.pop()),
                What::Set { target, value } => {
                    let Some(Some(area)) = areas.last() else { continue };
                    let (name, is_half) = (
                        name_of(program, target),
                        value.as_whole() == Some((area.side / 2).into()),
                    );
                    match halves.iter_mut().find(|(known, _)| *known == name) {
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
        let name = |role| Some(program.functions[0].locals[layout.parameter(role)?].name.clone());
        Some(Names {
            top: name(Role::Top)?,
            left: name(Role::Left)?,
            half: half.map(|(name, _)| name),
        })
    }
}

/// Whether a text is a program with a recursive function, and not something that a program printed.
pub fn is_source(text: &str) -> bool {
    let reason = crate::read::read(text, None).err().map(|obstacle| obstacle.reason);
    !matches!(reason, Some(Reason::NoFunction | Reason::TooLong))
}
