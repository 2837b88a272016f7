//! The function on every defect of 2 × 2 to 16 × 16.

use tromino_core::{Square, Tiling};

use crate::{
    blame::blame,
    event::{Halt, Run, What},
    fault::{Finding, Part},
    mend::mendable_line,
    obstacle::{Obstacle, Reason},
    read::{Source, read},
    run::{Memory, Options},
    search,
    start::{Start, board},
    token::Language,
    value::Value,
};

pub const LARGEST_K: u32 = 4;
/// After so many runs have used up their work, the other boards are not run.
const MOST_ENDLESS_RUNS: usize = 3;
/// So they are when all runs together have done so much. That takes a second or two.
const MOST_WORK: u64 = 150_000_000;

/// A function that has been read, with its start.
pub struct Function {
    pub(crate) source: Source,
    pub(crate) start: Start,
}

pub struct Verdict {
    /// For each of [`boards`], whether it passes. `None` is a board that was not run to an end.
    pub passes: Vec<Option<bool>>,
    pub outcome: Outcome,
}

pub enum Outcome {
    Correct,
    Wrong(Failure),
    Unsupported(Obstacle),
}

/// The smallest board that fails.
pub struct Failure {
    pub tiling: Tiling,
    /// The number of the first row and column in the student's code.
    pub base: i64,
    pub finding: Finding,
    /// The calls that were under way, each as its line and its text, from the first on.
    pub stack: Vec<(u32, String)>,
}

/// All 340, smallest first.
pub fn boards() -> impl Iterator<Item = Tiling> {
    (1..=LARGEST_K).flat_map(|k| Square::all(k).map(move |Square { row, col }| board(k, row, col)))
}

impl Function {
    /// Takes the recursive function out of a source. `start` replaces the start that would be found.
    pub fn read(source: &str, start: Option<&str>) -> Result<Self, Obstacle> {
        let source = read(source, start)?;
        let start = match source.start.zip(start) {
            Some((function, text)) => search::written(&source.program, function, text),
            None => search::find(&source)
                .ok_or(Reason::NoStart.at(source.program.functions[0].first_line))?,
        };
        Ok(Self { source, start })
    }

    pub fn name(&self) -> &str {
        &self.source.program.functions[0].name
    }

    pub fn language(&self) -> Language {
        self.source.language
    }

    pub fn start(&self) -> &str {
        &self.start.text
    }

    pub(crate) fn run(&self, tiling: Tiling, options: Options) -> Run {
        self.start.run(&self.source.program, tiling, options)
    }

    /// The label that one run leaves on each square, row by row, if it comes to its end.
    pub fn labels(&self, tiling: Tiling) -> Option<Vec<Option<i64>>> {
        let run = self.run(tiling, Options::VERDICT);
        run.halt
            .is_none()
            .then(|| Square::all(tiling.k()).map(|square| run.board.label(square)).collect())
    }

    pub fn judge(&self) -> Verdict {
        let (mut endless, mut smallest, mut memory) = (0, None, Memory::default());
        let mut work = 0;
        let mut try_board = |tiling| {
            let run = (endless < MOST_ENDLESS_RUNS && work < MOST_WORK).then(|| {
                self.start.run_with(
                    &self.source.program,
                    tiling,
                    Options::VERDICT,
                    Some(&mut memory),
                )
            })?;
            let halt = run.halt.map(|(halt, _)| halt);
            endless += usize::from(matches!(halt, Some(Halt::TooMuchWork | Halt::TooMuchMemory)));
            work += run.work;
            let passes = run.passes();
            smallest = smallest.or((!passes).then_some(tiling));
            (halt != Some(Halt::Blank)).then_some(passes)
        };
        let passes: Vec<_> = boards().map(&mut try_board).collect();
        let outcome = match smallest.map(|tiling| self.failure(tiling)) {
            None if passes.contains(&None) => Outcome::Unsupported(Reason::TooSlow.at(0)),
            None => Outcome::Correct,
            Some(Ok(failure)) => Outcome::Wrong(failure),
            Some(Err(obstacle)) => Outcome::Unsupported(obstacle),
        };
        Verdict { passes, outcome }
    }

    /// A right function is never called wrong, so anything that could explain a failure comes first.
    pub(crate) fn failure(&self, tiling: Tiling) -> Result<Failure, Obstacle> {
        let Source { program, doubt, doubt_of_board, .. } = &self.source;
        let run = self.run(tiling, Options::VERDICT.recording());
        if let Some(doubt) =
            doubt.as_ref().or(doubt_of_board.as_ref().filter(|_| run.board.was_read))
        {
            return Err(doubt.clone());
        }
        let mut finding = blame(program, self.start.layout.as_ref(), &run)?;
        match mendable_line(program, &self.start, tiling, &finding.lines()) {
            None if !self.start.is_certain => {
                return Err(Reason::NoStart.at(program.functions[0].first_line));
            }
            Some(line) if line != finding.line => finding.second = Some((line, Part::Mend)),
            // The line itself can be mended, so the test that led to it is innocent.
            Some(_) => finding.second = finding.second.filter(|&(_, part)| part != Part::Guard),
            None => {}
        }
        Ok(Failure {
            tiling,
            base: run.board.base,
            stack: self.stack_at(&run, finding.event),
            finding,
        })
    }

    fn stack_at(&self, run: &Run, event: usize) -> Vec<(u32, String)> {
        let mut stack = Vec::new();
        for (at, happened) in run.events.iter().enumerate().take(event + 1) {
            match &happened.what {
                What::Call(arguments) => stack.push((happened.lines.own, arguments)),
                What::Return if at < event => drop(stack.pop()),
                _ => {}
            }
        }
        let text = |arguments: &[Value]| {
            arguments.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
        };
        stack
            .into_iter()
            .map(|(line, arguments)| (line, format!("{}({})", self.name(), text(arguments))))
            .collect()
    }
}

impl From<Obstacle> for Verdict {
    fn from(obstacle: Obstacle) -> Self {
        Self { passes: boards().map(|_| None).collect(), outcome: Outcome::Unsupported(obstacle) }
    }
}

impl Outcome {
    pub fn status(&self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::Wrong(_) => "wrong",
            Self::Unsupported(_) => "unsupported",
        }
    }

    pub fn code(&self) -> Option<&'static str> {
        match self {
            Self::Correct => None,
            Self::Wrong(failure) => Some(failure.finding.fault.code()),
            Self::Unsupported(obstacle) => Some(obstacle.reason.code()),
        }
    }

    /// At most two, the likelier first.
    pub fn lines(&self) -> Vec<u32> {
        match self {
            Self::Correct | Self::Unsupported(Obstacle { line: 0, .. }) => Vec::new(),
            Self::Wrong(failure) => failure.finding.lines(),
            Self::Unsupported(obstacle) => vec![obstacle.line],
        }
    }
}

impl Verdict {
    pub fn passed(&self) -> usize {
        self.passes.iter().filter(|&&passes| passes == Some(true)).count()
    }
}
