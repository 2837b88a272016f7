//! Finding out what the function's numbers mean, from its first call and from trial runs.

use std::{cmp::Reverse, collections::HashMap, ops::RangeInclusive, rc::Rc};

use tromino_core::Tiling;

use crate::{
    board::Board,
    code::Code,
    event::{Halt, Number, Run, Write},
    induction::Induction,
    layout::{Layout, Measure, Role},
    record::{Input, Keep, Plan, Until},
    start::{Caller, Fixed, Start, Way, board},
};

/// The steps that all trial runs together may take.
const MOST_STEPS: u64 = 60_000_000;
/// What it costs to begin a run, in steps.
const STEPS_TO_BEGIN: u64 = 5000;
/// A wrong start has a few right events by luck, but seldom more than one on each trial board.
const LUCKY_EVENTS: usize = 7;

#[derive(Clone, Copy, Default)]
struct Score {
    passes_all: bool,
    passes: usize,
    /// The calls and writes that keep to the induction, before the first that does not.
    right_events: usize,
}

pub struct Search<'a> {
    code: &'a Code,
    functions: &'a [usize],
    /// Small, with a defect in each quadrant and none on a diagonal, where a swap would not show.
    pub boards: Vec<Tiling>,
    steps: u64,
    /// Each input that was tried, with the run up to the function's first call.
    pub openings: HashMap<Input, Rc<Run>>,
    /// The start that was likeliest before any run, if another failed less.
    pub passed_over: Option<Start>,
}

impl<'a> Search<'a> {
    pub fn new(code: &'a Code, functions: &'a [usize], ks: &RangeInclusive<u32>) -> Self {
        let large = (*ks.start()).max(3);
        let all =
            [(2, 0, 1), (2, 3, 2), (2, 1, 3), (1, 0, 1), (1, 1, 0), (large, 1, 5), (large, 6, 3)];
        let boards = all.into_iter().filter(|(k, ..)| ks.contains(k));
        let boards = boards.map(|(k, row, col)| board(k, row, col)).collect();
        Self { code, functions, boards, steps: 0, openings: HashMap::new(), passed_over: None }
    }

    fn run(&mut self, plan: &Plan) -> Run {
        let run = if self.steps < MOST_STEPS { plan.run(self.code) } else { Run::default() };
        self.steps += run.steps + STEPS_TO_BEGIN;
        run
    }

    fn opening(&mut self, input: Input) -> Rc<Run> {
        // A run that reads nothing is the same whatever there is to read.
        let unread = Input { stdin: String::new(), ..input.clone() };
        if let Some(known) =
            self.openings.get(&input).or(self.openings.get(&unread).filter(|it| !it.has_read))
        {
            return known.clone();
        }
        let (functions, until) = (self.functions, Until::FirstCall);
        let run = Rc::new(self.run(&Plan {
            k: 4,
            functions,
            input: input.clone(),
            until,
            ..Plan::default()
        }));
        self.openings.insert(if run.has_read { input } else { unread }, run.clone());
        run
    }

    /// A start without a layout, from a run that has reached the function.
    fn bare(&mut self, opening: &Run, caller: Caller) -> Option<Start> {
        let (function, numbers) = opening.first_call.clone()?;
        let prints_pieces = self.code.tables(function).is_empty();
        let (layout, base, replaces, is_certain, shows_input, ignored) = Default::default();
        Some(Start {
            function,
            numbers,
            layout,
            base,
            caller,
            replaces,
            is_certain,
            shows_input,
            ignored,
            prints_pieces,
        })
    }

    /// The program's own call, if that is on the board which one of the `ways` gives it.
    pub fn reading(&mut self, ways: &[Way]) -> Option<Start> {
        let (mut starts, boards) = (Vec::new(), self.boards.clone());
        for (at, way) in ways.iter().enumerate() {
            let layouts = self.layouts_of(way, &boards);
            let opening = self.opening(way(*boards.first()?));
            let Some(bare) = self.bare(&opening, Caller::Reading(at, way.clone())) else {
                continue;
            };
            let own: Vec<_> = layouts.into_iter().map(|layout| bare.with_layout(layout)).collect();
            // Most programs are right, and need no other way to be tried.
            if let Some((start, _)) = self.best(own.clone()).filter(|(_, score)| score.passes_all) {
                return Some(Start { is_certain: true, shows_input: true, ..start });
            }
            starts.extend(own);
        }
        if starts.iter().any(has_hole) {
            starts.retain(has_hole);
        }
        starts.sort_by_cached_key(|start| {
            let layout = start.layout.as_ref();
            (
                !is_usual(start),
                Reverse(layout.map(|it| self.named(start, it))),
                layout.map(|it| it.measure),
            )
        });
        let (start, score) = self.best(starts)?;
        // A function that does nothing at all shows no layout, but its first call does.
        let is_certain = score.right_events > 0 || is_usual(&start);
        let start = Start { is_certain, shows_input: score.right_events > 0, ..start };
        Some(
            self.passing_otherwise(&start)
                .map_or(start, |other| Start { shows_input: true, ..other }),
        )
    }

    /// The layouts in which the first call is on each of these boards.
    fn layouts_of(&mut self, way: &Way, boards: &[Tiling]) -> Vec<Layout> {
        let mut layouts: Option<Vec<Layout>> = None;
        for &tiling in boards {
            let opening = self.opening(way(tiling));
            let Some((_, numbers)) = &opening.first_call else {
                // A program may refuse the smallest board.
                if tiling.k() == 1 { continue } else { return Vec::new() }
            };
            let values: Vec<_> = numbers.iter().map(|number| number.value).collect();
            let fits =
                |it: &Layout, at: usize, role| it.value(role, tiling.board()) == Some(values[at]);
            let known = layouts.get_or_insert_with(|| Layout::all(values.len(), fits));
            let mark = opening.mark.as_ref().map(|write| write.place);
            known.retain(|layout| layout.tiling(&values, mark) == Some(tiling));
            if known.is_empty() {
                break;
            }
        }
        layouts.unwrap_or_default()
    }

    /// The program's first call with other numbers, on the first input that leads to it.
    pub fn fixed(&mut self, ways: &[Way]) -> Option<Start> {
        let inputs = ways.iter().map(|way| way(board(4, 1, 2)));
        let (input, opening) = inputs
            .map(|input| (input.clone(), self.opening(input)))
            .find(|(_, opening)| opening.first_call.is_some())?;
        let own = self.run(&Plan {
            k: 6,
            functions: self.functions,
            input: input.clone(),
            ..Plan::default()
        });
        let stored = |write: &Write| Some((write.place, write.stored.as_ref()?.1));
        let (mark, cells) =
            (own.mark.as_ref().and_then(stored), own.writes.iter().filter_map(stored).collect());
        let caller = Caller::Fixed(Rc::new(Fixed { input, mark, cells }));
        let bare = Start { replaces: true, ..self.bare(&opening, caller)? };
        let layouts =
            self.with_own_corner(&bare).into_iter().map(|layout| bare.with_layout(layout));
        let starts = layouts.filter(|start| start.own_board().is_some()).collect();
        Some(match self.best(starts) {
            Some((start, score)) if score.passes_all => Start { is_certain: true, ..start },
            Some((start, score)) => {
                self.passing_otherwise(&start).unwrap_or_else(|| self.with_certainty(start, score))
            }
            None => self.passing_otherwise(&bare).unwrap_or(bare),
        })
    }

    fn with_own_corner(&self, start: &Start) -> Vec<Layout> {
        let values = start.values();
        let layouts = Layout::all(values.len(), |layout, at, role| {
            !matches!(role, Role::Top | Role::Left) || values[at] == layout.counting.top
        });
        self.named_first(start, layouts)
    }

    /// A function is not wrong if other numbers than the program's make it pass.
    fn passing_otherwise(&mut self, start: &Start) -> Option<Start> {
        let bare = Start { replaces: true, is_certain: true, ..start.clone() };
        let others = self.with_own_corner(start).into_iter().map(|layout| bare.with_layout(layout));
        others
            .filter(is_usual)
            .find_map(|other| {
                let first = *self.boards.first()?;
                let run = self.run(&other.plan(first, Keep::Writes));
                other
                    .passes(first, &run)
                    .then(|| self.best(vec![other]))?
                    .filter(|(_, score)| score.passes_all)
            })
            .map(|(start, _)| start)
    }

    /// The start of added text: the user's statements, or else a call whose numbers are replaced.
    pub fn harness(&mut self, written: Option<&str>) -> Result<Start, Option<Halt>> {
        // No two roles have the same value here, and it fits an array of 8 × 8 from 1.
        let (functions, until, probe) = (self.functions, Until::FirstCall, board(3, 5, 2));
        let harness = if written.is_some() { [5, 2, 8, 3, 0] } else { [0, 0, 2, 1, 0] };
        let opening = self.run(&Plan { k: 3, functions, harness, until, ..Plan::default() });
        let Some(bare) = self.bare(&opening, Caller::Harness(written.map(String::from))) else {
            return Err(opening.halt.map(|(halt, _)| halt));
        };
        let (values, bare) = (bare.values(), Start { replaces: written.is_none(), ..bare });
        let fits = |layout: &Layout, at: usize, role| {
            written.is_none() || layout.value(role, probe.board()) == Some(values[at])
        };
        let layouts = self.named_first(&bare, Layout::all(values.len(), fits));
        let mut starts: Vec<_> =
            layouts.into_iter().map(|layout| bare.with_layout(layout)).collect();
        if written.is_some() {
            starts.extend([0, 1].map(|base| Start { base, ..bare.clone() }));
        }
        let Some((start, score)) = self.best(starts) else { return Ok(bare) };
        let start = self.with_certainty(start, score);
        Ok(Start { is_certain: start.is_certain || written.is_some(), ..start })
    }

    fn with_certainty(&self, start: Start, score: Score) -> Start {
        let is_named =
            start.layout.as_ref().is_some_and(|it| self.named(&start, it) == it.roles.len());
        Start {
            is_certain: score.passes_all || score.right_events > LUCKY_EVENTS || is_named,
            ..start
        }
    }

    /// How many of the numbers have a name that is usual for their role.
    fn named(&self, start: &Start, layout: &Layout) -> usize {
        let parameters = &self.code.symbol(start.function).parameters;
        let is_named = |(role, number): &(&Role, &Number)| {
            let usual: &[&str] = match (role, layout.measure) {
                (Role::Top, _) => &["tr", "top"],
                (Role::Left, _) => &["tc", "left"],
                (Role::HoleRow, _) => &["dr"],
                (Role::HoleCol, _) => &["dc"],
                (Role::Size, Measure::Side) => &["size", "side", "n", "s", "len", "length"],
                (Role::Size, Measure::Power) => &["k"],
                _ => &[],
            };
            usual.iter().any(|name| name.eq_ignore_ascii_case(&parameters[number.parameter].name))
        };
        layout.roles.iter().zip(&start.numbers).filter(is_named).count()
    }

    /// Where every name is usual, only the counting is left open.
    fn named_first(&self, start: &Start, mut layouts: Vec<Layout>) -> Vec<Layout> {
        layouts.sort_by_cached_key(|layout| Reverse(self.named(start, layout)));
        if let Some(best) =
            layouts.first().filter(|it| self.named(start, it) == it.roles.len()).cloned()
        {
            layouts.retain(|layout| layout.roles == best.roles);
        }
        layouts
    }

    /// The best roles, with the first way of counting unless another is clearly better. A function with
    /// a slip may do a little better by luck under a wrong count than under its own.
    fn best(&mut self, starts: Vec<Start>) -> Option<(Start, Score)> {
        let mut scored: Vec<(Start, Score)> = Vec::new();
        for start in starts {
            let (start, score) = self.score(start, scored.is_empty());
            if score.passes_all {
                return Some((start, score));
            }
            scored.push((start, score));
        }
        // Without a hole there is less to get wrong.
        let needs_hole = has_hole(&scored.first()?.0);
        let rivals = scored.iter().filter(|(start, _)| has_hole(start) || !needs_hole);
        let best = rivals.min_by_key(|(_, score)| Reverse((score.right_events, score.passes)))?;
        let best = if best.1.right_events > LUCKY_EVENTS { best } else { &scored[0] };
        let roles = |start: &Start| start.layout.as_ref().map(|layout| layout.roles.clone());
        let usual @ (_, own) = scored.iter().find(|(start, _)| roles(start) == roles(&best.0))?;
        let is_clearly_better = best.1.passes > own.passes + 1
            || best.1.right_events > 2 * own.right_events + LUCKY_EVENTS;
        let chosen = if is_clearly_better { best } else { usual };
        if !std::ptr::eq(chosen, &scored[0]) {
            self.passed_over = Some(scored[0].0.clone());
        }
        Some(chosen.clone())
    }

    /// With the twin of its layout that the runs keep to longest.
    fn score(&mut self, mut start: Start, is_first: bool) -> (Start, Score) {
        let mut runs = Vec::new();
        for tiling in self.boards.clone() {
            let mut run = self.run(&start.plan(tiling, Keep::Events));
            if runs.is_empty()
                && let Some(ignored) = other_arrays(&run.writes)
            {
                start.ignored = ignored;
                run = self.run(&start.plan(tiling, Keep::Events));
            }
            // Most wrong starts do not even write a square of the first board.
            let frame = start.frame(tiling);
            if runs.is_empty()
                && !is_first
                && run.writes.iter().all(|it| frame.square_at(it.place).is_none())
            {
                return (start, Score::default());
            }
            if start.is_on(tiling, &run) && start.fits(tiling, &run) {
                runs.push((Board::new(frame, &run.writes), run));
            }
        }
        let passes =
            runs.iter().filter(|(board, run)| run.has_returned && board.is_tiled()).count();
        let right_events = |layout: &Layout| {
            let each = runs
                .iter()
                .map(|(board, run)| Induction::follow(layout, board, &run.events).right_events);
            each.sum::<usize>()
        };
        let twins = start
            .layout
            .iter()
            .flat_map(Layout::and_its_twins)
            .map(|twin| (right_events(&twin), twin));
        let (right_events, twin) =
            twins.min_by_key(|&(right_events, _)| Reverse(right_events)).unzip();
        let score = Score {
            passes_all: passes > 0 && passes == runs.len(),
            passes,
            right_events: right_events.unwrap_or(0),
        };
        (Start { layout: twin, ..start }, score)
    }
}

fn has_hole(start: &Start) -> bool {
    start.layout.as_ref().is_some_and(Layout::has_hole)
}

/// An array that counts otherwise than the hole is rare, and a slip can look like one.
fn is_usual(start: &Start) -> bool {
    start.layout.as_ref().is_none_or(|layout| layout.counting.hole == start.base)
}

/// The board is the array with the most labels on the most places. Another name is the same array,
/// unless it stores one of those places in another cell.
fn other_arrays(writes: &[Write]) -> Option<Rc<[Rc<str>]>> {
    let mut arrays: Vec<(&Rc<str>, Vec<&Write>)> = Vec::new();
    for (write, (name, _)) in
        writes.iter().take(1000).filter_map(|it| Some((it, it.stored.as_ref()?)))
    {
        match arrays.iter_mut().find(|(own, _)| *own == name) {
            Some((_, own)) if own.iter().any(|it| it.place == write.place) => {}
            Some((_, own)) => own.push(write),
            None => arrays.push((name, vec![write])),
        }
    }
    let trios = |writes: &[&Write]| {
        writes
            .iter()
            .filter(|one| writes.iter().filter(|it| it.label == one.label).count() == 3)
            .count()
    };
    let (_, board) =
        arrays.iter().min_by_key(|(_, writes)| Reverse((trios(writes), writes.len())))?;
    let cell = |write: &Write| write.stored.as_ref().map(|(_, cell)| *cell);
    let clashes = |write: &&Write| {
        board.iter().any(|own| own.place == write.place && cell(own) != cell(write))
    };
    let others = arrays.iter().filter(|(_, writes)| writes.iter().any(clashes));
    Some(others.map(|(name, _)| (*name).clone()).collect::<Rc<[_]>>())
        .filter(|names| !names.is_empty())
}
