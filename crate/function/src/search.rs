//! Finding out what the parameters mean, by trial runs on small boards.

use std::cmp::Reverse;

use tromino_core::Tiling;

use crate::{
    event::What,
    induction::Induction,
    layout::{Layout, Measure, Role},
    mend::mendable_line,
    read::{Argument, Source},
    run::{Given, Options},
    start::{Call, Start, board},
    token::Language,
    tree::{Expression, Program},
    value::Value,
};

/// The work that all trial runs together may take.
const SEARCH_WORK: u64 = 700_000;
/// A wrong start has a few right events by luck, but seldom more than one on each trial board.
const LUCKY_EVENTS: usize = 7;

/// Small boards with a defect in each quadrant, and none on a diagonal, where a swap would not show.
fn trial_boards() -> [Tiling; 7] {
    [(2, 0, 1), (2, 3, 2), (2, 1, 3), (1, 0, 1), (1, 1, 0), (3, 1, 5), (3, 6, 3)]
        .map(|(k, row, col)| board(k, row, col))
}

/// How well a start did. It is better if the earlier of these fields are.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Score {
    passes_all: bool,
    /// Whether it is like the program's own first call.
    agrees: bool,
    passes: usize,
    /// The calls and writes that keep to the induction, before the first that does not.
    right_events: usize,
}

/// The user's own start. Its arguments on one board show what the parameters may mean.
pub fn written(program: &Program, function: usize, text: &str) -> Start {
    let call = Call::Written(function);
    let with = |base, layout| Start {
        text: text.trim().into(),
        layout,
        is_certain: true,
        base,
        call: call.clone(),
    };
    // No two roles have the same value here.
    let probe = board(4, 6, 11);
    let first_call = |base| {
        let events = with(base, None).run(program, probe, Options::TRIAL.recording()).events;
        events.into_iter().find_map(|event| {
            if let What::Call(arguments) = event.what { Some(arguments) } else { None }
        })
    };
    let arguments = first_call(0).or_else(|| first_call(1)).unwrap_or_default();
    let numbers: Vec<_> =
        (0..arguments.len()).filter(|&at| arguments[at].as_whole().is_some()).collect();
    let fits = |layout: &Layout| {
        let mut pairs = layout.roles.iter().zip(&arguments);
        pairs.all(|(&role, given)| {
            layout.value(role, probe.board()).is_none_or(|due| given.as_whole() == Some(due))
        })
    };
    let known = Layout::all(arguments.len(), &numbers).into_iter().filter(fits);
    let starts = known
        .map(|layout| with(layout.counting.base, Some(layout)))
        .chain([with(0, None), with(1, None)]);
    // An array that counts otherwise than the hole is rare, and a slip can look like one.
    let is_usual = |start: &Start| {
        start.layout.as_ref().is_none_or(|layout| layout.counting.hole == start.base)
    };
    best_of(program, starts, is_usual).expect("BUG: there are starts to try").0
}

/// Tries every layout, those first that the program's own call and its names speak for.
pub fn find(source: &Source) -> Option<Start> {
    let (program, clues) = (&source.program, Clues::of(source));
    let mut layouts = Layout::all(clues.others.len(), &clues.numbers());
    layouts.sort_by_cached_key(|layout| Reverse((clues.agrees(layout), clues.named(layout))));
    let agrees = |start: &Start| start.layout.as_ref().is_some_and(|layout| clues.agrees(layout));
    let (likeliest, own_score) =
        best_of(program, layouts.iter().take(1).map(|layout| clues.start(layout)), agrees)?;
    if own_score.passes_all {
        return Some(Start { is_certain: true, ..likeliest });
    }
    // So many right events show where the corner is, though not yet how the rest is counted.
    if own_score.right_events > 2 * LUCKY_EVENTS {
        let corner = |layout: &Layout| [Role::Top, Role::Left].map(|role| layout.parameter(role));
        let known = corner(&layouts[0]);
        layouts.retain(|layout| corner(layout) == known);
    }
    let (best, score) = best_of(program, layouts.iter().map(|layout| clues.start(layout)), agrees)?;
    if score.passes_all {
        return Some(Start { is_certain: true, ..best });
    }

    // A function with a slip may do better by luck under a wrong start than under its own.
    let is_clearly_better = score.passes > own_score.passes
        || score.right_events > 2 * own_score.right_events + LUCKY_EVENTS;
    let is_mendable = || mendable_line(program, &likeliest, trial_boards()[0], &[]).is_some();
    let (start, score) =
        if is_clearly_better && !is_mendable() { (best, score) } else { (likeliest, own_score) };
    let is_evident = score.right_events > LUCKY_EVENTS || clues.is_evident(start.layout.as_ref()?);
    Some(Start { is_certain: score.agrees && is_evident, ..start })
}

/// The first of the best, with the twin of its layout that the runs keep to longest.
fn best_of(
    program: &Program,
    starts: impl Iterator<Item = Start>,
    agrees: impl Fn(&Start) -> bool,
) -> Option<(Start, Score)> {
    let (mut best, mut work): (Option<(Start, Score)>, _) = (None, 0);
    for mut start in starts {
        let run = |tiling| start.run(program, tiling, Options::TRIAL.recording());
        let [first, others @ ..] = trial_boards();
        let mut runs = vec![run(first)];
        // Most wrong starts do not even write a square of the first board.
        let has_written = runs[0].events.iter().any(|event| matches!(event.what, What::Write { place, .. } if runs[0].board.square_at(place).is_some()));
        runs.extend(others.into_iter().filter(|_| has_written || best.is_none()).map(run));
        work += runs.iter().map(|run| run.work).sum::<u64>();
        let passes = runs.iter().filter(|run| run.passes()).count();
        let right_events = |layout: &Layout| {
            runs.iter()
                .map(|run| Induction::follow(program, layout, run).right_events)
                .sum::<usize>()
        };
        let twins = start
            .layout
            .iter()
            .flat_map(Layout::and_its_twins)
            .map(|twin| (right_events(&twin), twin));
        let (right_events, twin) =
            twins.min_by_key(|&(right_events, _)| Reverse(right_events)).unzip();

        let score = Score {
            passes_all: passes == trial_boards().len(),
            agrees: agrees(&start),
            passes,
            right_events: right_events.unwrap_or(0),
        };
        start.layout = twin;
        if best.as_ref().is_none_or(|(_, best)| score > *best) {
            best = Some((start, score));
        }
        if score.passes_all || work > SEARCH_WORK {
            break;
        }
    }
    best
}

/// What the source says of the parameters before anything is run.
struct Clues<'a> {
    source: &'a Source,
    /// For each parameter, what it is handed if it has no role. `None` if that is not known.
    others: Vec<Option<(Given, &'a str)>>,
}

impl<'a> Clues<'a> {
    fn of(source: &'a Source) -> Self {
        let function = &source.program.functions[0];
        let mut clues = Self { source, others: Vec::new() };
        for (at, parameter) in function.locals[..function.parameters].iter().enumerate() {
            clues.others.push(match clues.own(at) {
                _ if parameter.is_board => Some((Given::Value(Value::Board), &parameter.name[..])),
                Some(own) => own.literal.map(|literal| (Given::Expression(literal), &own.text[..])),
                None => parameter.default.map(|default| (Given::Expression(default), "")),
            });
        }
        clues
    }

    /// An argument of the program's own first call.
    fn own(&self, at: usize) -> Option<&'a Argument> {
        self.source.first_call.as_ref()?.get(at)
    }

    fn own_number(&self, at: usize) -> Option<i64> {
        match self.source.program.nodes[self.own(at)?.literal?].expression {
            Expression::Constant(Value::Int(number)) => Some(number),
            _ => None,
        }
    }

    /// The parameters that could describe a sub-board.
    fn numbers(&self) -> Vec<usize> {
        let is_number = |&at: &usize| self.others[at].is_none() || self.own_number(at).is_some();
        (0..self.others.len()).filter(is_number).collect()
    }

    /// Whether the corner is the program's own, and nothing has to be made up.
    fn agrees(&self, layout: &Layout) -> bool {
        layout.roles.iter().enumerate().all(|(at, role)| match role {
            Role::Top | Role::Left => {
                self.own(at).is_none() || self.own_number(at) == Some(layout.counting.top)
            }
            // No measure is a sum or a product, such as `k + 1` or `n * n`.
            Role::Size => {
                self.own(at).is_none_or(|own| !own.text.replace("**", "").contains(['+', '*']))
            }
            Role::Other => self.others[at].is_some(),
            _ => true,
        })
    }

    /// Whether a parameter has a name that is usual for its role.
    fn is_named(&self, layout: &Layout, at: usize) -> bool {
        let usual: &[&str] = match (layout.roles[at], layout.measure) {
            (Role::Top, _) => &["tr", "top"],
            (Role::Left, _) => &["tc", "left"],
            (Role::HoleRow, _) => &["dr"],
            (Role::HoleCol, _) => &["dc"],
            (Role::Size, Measure::Side) => &["size", "side", "n", "s", "len", "length"],
            (Role::Size, Measure::Power) => &["k"],
            _ => &[],
        };
        usual.iter().any(|name| {
            name.eq_ignore_ascii_case(&self.source.program.functions[0].locals[at].name)
        })
    }

    fn named(&self, layout: &Layout) -> usize {
        (0..layout.roles.len()).filter(|&at| self.is_named(layout, at)).count()
    }

    /// Whether the corner, the hole and the size can be told without a run.
    fn is_evident(&self, layout: &Layout) -> bool {
        let has_size = layout.parameter(Role::Size).is_some_and(|at| self.is_named(layout, at));
        let has_corner = layout
            .parameter(Role::Top)
            .is_some_and(|at| self.own(at).is_some() || self.is_named(layout, at));
        has_size && has_corner && layout.parameter(Role::HoleRow).is_some()
    }

    fn start(&self, layout: &Layout) -> Start {
        let others =
            self.others.iter().map(|other| other.unwrap_or((Given::Value(Value::Int(1)), "1")));
        let divides = if self.source.language == Language::Python { "//" } else { "/" };
        let texts = layout
            .roles
            .iter()
            .zip(others.clone())
            .map(|(&role, other)| layout.text(role, divides).unwrap_or(other.1.into()));
        let arguments: Vec<_> = texts.filter(|text| !text.is_empty()).collect();
        Start {
            text: format!("{}({})", self.source.program.functions[0].name, arguments.join(", ")),
            layout: Some(layout.clone()),
            is_certain: false,
            base: layout.counting.base,
            call: Call::Found(others.map(|other| other.0).collect()),
        }
    }
}
