//! Finding out how a program takes its input, from a few trial runs.
//!
//! Each trial gives three numbers that make sense in every convention. The size of the board that
//! comes back tells k from the side, and the place of its defect tells the rest.

use std::io;

use tromino_check::Verdict;
use tromino_core::{Order, Piece, Square, Tiling, formats::Field};
use tromino_interpreter::Ending;

use crate::{
    convention::{Convention, placeholder},
    judge::boards_in,
    runner::{End, Finished, Runner},
    suite::MAX_TIMEOUTS,
};

/// 4 is either a side or a k. The others are for programs that refuse it.
const SIZES: [u32; 3] = [4, 3, 8];
/// It is on a 4 × 4 board counted from 0 or from 1, and each convention puts it somewhere else.
const FIRST_DEFECT: [u32; 2] = [1, 2];
/// What ends a program that asks again and again.
const LAST_WORDS: [&str; 7] = ["0\n", "0 0 0\n", "-1 -1 -1\n", "n\n", "q\n", "quit\n", "exit\n"];

/// The two fields that give the defect, and the number of the first row and column.
type Axes = ([Field; 2], u32);

const AXES: [Axes; 8] = {
    use Field::*;
    [
        ([Row, Col], 0),
        ([Row, Col], 1),
        ([Col, Row], 0),
        ([Col, Row], 1),
        ([Col, Y], 0),
        ([Col, Y], 1),
        ([Y, Col], 0),
        ([Y, Col], 1),
    ]
};

/// Where the three values go.
#[derive(Clone, Copy, Default)]
struct Layout {
    arguments: bool,
    size_last: bool,
    /// A number of cases comes first.
    counted: bool,
    /// Each value is on a line of its own, as Python's `input()` may need.
    lines: Lines,
    last_word: &'static str,
}

#[derive(Clone, Copy, Default)]
enum Lines {
    #[default]
    One,
    SizeAlone,
    Three,
}

fn layouts() -> [Layout; 8] {
    let usual = Layout::default();
    [
        usual,
        Layout { arguments: true, ..usual },
        Layout { lines: Lines::SizeAlone, ..usual },
        Layout { lines: Lines::Three, ..usual },
        Layout { counted: true, ..usual },
        Layout { size_last: true, ..usual },
        Layout { size_last: true, lines: Lines::Three, ..usual },
        Layout { size_last: true, arguments: true, ..usual },
    ]
}

impl Layout {
    fn with(self, base: &Convention, mut values: [String; 3]) -> Convention {
        values.rotate_left(self.size_last.into());
        let mut given = base.clone();
        if self.arguments {
            given.args.extend(values.map(Into::into));
            return given;
        }
        let [first, second, third] = values;
        let [one, two] = match self.lines {
            Lines::One => [' ', ' '],
            Lines::SizeAlone => ['\n', ' '],
            Lines::Three => ['\n', '\n'],
        };
        let count = if self.counted { "1\n" } else { "" };
        given.stdin = format!("{count}{first}{one}{second}{two}{third}\n{}", self.last_word);
        given
    }
}

pub enum Finding {
    /// The boards that came back bear this way out.
    Found(Convention),
    /// Its wrong boards fit this way best.
    Likely(Convention),
    /// It prints correct boards, such as this one, but not those that any trial asked for.
    Unanswered(Box<Verdict>),
    /// No trial gave a board, and one met a line that cannot be run here.
    Refused(Ending),
    /// No trial gave a board that could be told apart.
    Nothing,
}

/// Each way in which a program may take a board, after the one that was `given`.
pub fn conventions(given: &Convention) -> Vec<Convention> {
    let base = Convention { stdin: String::new(), ..given.clone() };
    let mut all: Vec<_> = given.is_complete().then(|| given.clone()).into_iter().collect();
    for layout in layouts().into_iter().filter(|_| !base.is_complete()) {
        for size in [Field::K, Field::Side] {
            let values =
                |([a, b], first): Axes| [size, a, b].map(|field| placeholder(field, first));
            all.extend(AXES.map(|axes| layout.with(&base, values(axes))));
        }
    }
    all
}

/// A run of a program that does the same whatever it is given. Most are seen to take input after
/// one or two runs.
pub fn without_input(
    runner: &dyn Runner,
    given: &Convention,
    boards: &[Tiling],
) -> io::Result<Option<Finished>> {
    let ends = [boards[0], boards[boards.len() - 1]].into_iter().filter(|_| given.is_complete());
    let named = ends.map(|board| (given.filled(board), board.k()));
    let base = Convention { stdin: String::new(), ..given.clone() };
    let trials = layouts().into_iter().zip([[4, 1, 2], [3, 2, 1], [8, 3, 2], [2, 1, 1]]);
    let trials =
        trials.map(|(layout, values)| (layout.with(&base, values.map(|n| n.to_string())), 4));
    let mut first: Option<(Finished, Option<Verdict>)> = None;
    for (convention, k) in named.chain(trials.filter(|_| !given.is_by_arguments())) {
        let finished = runner.run(&convention, k)?;
        // The first, as a program that asks again goes on with whatever its variables hold.
        let board = boards_in(&finished.output).into_iter().flatten().next();
        let is_same = first.as_ref().is_none_or(|(earlier, own)| match (own, &board) {
            (Some(own), Some(board)) => are_same(own, board),
            _ => earlier.output == finished.output && earlier.ending == finished.ending,
        });
        if !is_same || finished.has_read.unwrap_or(board.is_none()) {
            return Ok(None);
        }
        first.get_or_insert((finished, board));
    }
    Ok(first.map(|(finished, _)| finished))
}

fn are_same(one: &Verdict, other: &Verdict) -> bool {
    let label = |board: &Verdict, square| board.label_at(square).map(|label| label.to_string());
    one.k == other.k
        && one.cover.pieces().eq(other.cover.pieces())
        && Square::all(one.k).all(|square| label(one, square) == label(other, square))
}

/// `base` holds the arguments that the program always gets.
pub fn probe(runner: &dyn Runner, base: &Convention) -> io::Result<Finding> {
    let mut prober =
        Prober { runner, base, timeouts: 0, cannot_start: false, sound: None, refusal: None };
    for size in SIZES {
        for layout in layouts() {
            if let Some(finding) = prober.try_layout(layout, size)? {
                return Ok(finding);
            }
        }
    }
    let sound = prober.sound.and_then(|output| boards_in(&output).into_iter().flatten().next());
    let unanswered = sound.map(|board| Finding::Unanswered(board.into()));
    Ok(unanswered.or(prober.refusal.map(Finding::Refused)).unwrap_or(Finding::Nothing))
}

struct Prober<'a> {
    runner: &'a dyn Runner,
    base: &'a Convention,
    timeouts: u32,
    /// Whether it has failed in a way that no other input would avoid.
    cannot_start: bool,
    /// The first output that had a correct board.
    sound: Option<String>,
    refusal: Option<Ending>,
}

struct Trial {
    first_board: Option<Verdict>,
    /// Whether it printed one board, and then ended without complaint.
    tidy: bool,
    /// Whether it had to be stopped.
    endless: bool,
    /// Whether it went on printing without ever coming to a board, as a menu does.
    lost: bool,
}

impl Prober<'_> {
    fn trial(&mut self, layout: Layout, size: u32, [a, b]: [u32; 2]) -> io::Result<Trial> {
        if self.timeouts >= MAX_TIMEOUTS || self.cannot_start {
            return Ok(Trial { first_board: None, tidy: false, endless: false, lost: true });
        }
        let finished = self
            .runner
            .run(&layout.with(self.base, [size, a, b].map(|n| n.to_string())), size.min(4))?;
        self.timeouts += u32::from(finished.end == End::TimedOut);
        if let Some(refusal @ Ending::CannotRun(_)) = &finished.ending {
            self.refusal.get_or_insert(refusal.clone());
        }
        let boards = boards_in(&finished.output);
        let tidy = finished.end == End::Exited(0) && boards.len() == 1;
        let first_board = boards.into_iter().flatten().next();
        self.cannot_start = first_board.is_none() && finished.known_cause.is_some();
        let endless = matches!(finished.end, End::TimedOut | End::Waiting | End::Flooded);
        if first_board.as_ref().is_some_and(|board| board.problems.is_empty()) {
            self.sound.get_or_insert(finished.output);
        }
        let lost = finished.end == End::Flooded && first_board.is_none();
        Ok(Trial { first_board, tidy, lost, endless })
    }

    /// Adds the word that the program waits for, if it needs one.
    fn with_last_word(&mut self, layout: Layout, size: u32) -> io::Result<(Layout, Trial)> {
        let plain = self.trial(layout, size, FIRST_DEFECT)?;
        if !(layout.arguments || plain.tidy || plain.lost)
            && (plain.endless || plain.first_board.is_some())
        {
            for last_word in LAST_WORDS {
                let layout = Layout { last_word, ..layout };
                let trial = self.trial(layout, size, FIRST_DEFECT)?;
                if trial.tidy {
                    return Ok((layout, trial));
                }
            }
        }
        Ok((layout, plain))
    }

    fn try_layout(&mut self, layout: Layout, size: u32) -> io::Result<Option<Finding>> {
        let (layout, first) = self.with_last_word(layout, size)?;
        if first.lost {
            return Ok(None);
        }
        // Half the side is in one half when counted from 0, and in the other when counted from 1.
        // So even a program that gets only its first piece right shows how it counts.
        let side = first.first_board.as_ref().map_or(4, |board| 1 << board.k.max(2));
        let (half, last) = (side / 2, side - 1);
        let mut boards = vec![(first.first_board, FIRST_DEFECT)];
        for values in [[half, 1], [half, last], [last, half], [1, last], [last, 1]] {
            boards.push((self.trial(layout, size, values)?.first_board, values));
        }
        let of_size = |board: &Verdict| board.k == size || 1 << board.k == size;
        let trials: Vec<_> = boards
            .iter()
            .filter_map(|(board, values)| {
                Some((board.as_ref().filter(|board| of_size(board))?, *values))
            })
            .collect();
        let (Some((board, _)), Some(((fields, base), is_sure))) =
            (trials.first(), best_axes(&trials))
        else {
            return Ok(None);
        };
        let size = if board.k == size { Field::K } else { Field::Side };
        let values = [size, fields[0], fields[1]].map(|field| placeholder(field, base));
        Ok(Some(if is_sure { Finding::Found } else { Finding::Likely }(
            layout.with(self.base, values),
        )))
    }
}

/// The axes that explain the boards best, if the boards answer to the numbers at all, and whether
/// the correct boards, or all of the boards, bear them out.
fn best_axes(trials: &[(&Verdict, [u32; 2])]) -> Option<(Axes, bool)> {
    let score = |axes: Axes| {
        let each = trials
            .iter()
            .map(|&(board, values)| agreement(board, defect_at(axes, values, board.k)));
        each.fold((0, 0), |(defects, pieces), (defect, own)| {
            (defects + usize::from(defect), pieces + own)
        })
    };
    let mut ranked = AXES.map(|axes| (score(axes), axes));
    ranked.sort_by_key(|&(score, _)| std::cmp::Reverse(score));
    let [(best, axes), (second, _), ..] = ranked;
    // A sound board shows its defect, so it must be the one asked for. A wrong board may not.
    let sound = trials
        .iter()
        .filter(|(board, _)| board.problems.is_empty() && board.defect.is_some())
        .count();
    let points =
        |axes, &(board, values): &(&Verdict, _)| agreement(board, defect_at(axes, values, board.k));
    let is_unanimous = trials.len() > 3
        && trials
            .iter()
            .all(|trial| AXES.iter().all(|&other| points(other, trial) <= points(axes, trial)));
    let varies = trials.len() == 1 || !trials.iter().all(|(board, _)| are_same(board, trials[0].0));
    (best > second && varies && 4 * best.0 >= 3 * sound)
        .then_some((axes, is_unanimous || (best.0 > 1 && best.0 == sound)))
}

fn defect_at((fields, base): Axes, values: [u32; 2], k: u32) -> Square {
    let mut square = Square { row: 0, col: 0 };
    for (field, value) in fields.into_iter().zip(values) {
        field.set(&mut square, value - base, k);
    }
    square
}

/// Whether a board is sound with this defect, and how near it comes to the recursion's tiling for it:
/// a point for each two squares of a piece that have one label, unless that marks no piece.
fn agreement(board: &Verdict, defect: Square) -> (bool, usize) {
    let label = |square| board.label_at(square).map(|label| label.to_string());
    let blanks = [label(defect), Some("0".into())];
    let points = |piece: Piece| {
        let [a, b, c] = piece.squares().map(label);
        let alike = [(&a, &b), (&b, &c), (&a, &c)]
            .into_iter()
            .filter(|(x, y)| x == y && !blanks.contains(x));
        // A list of pieces has no labels to compare.
        let listed = a.is_none() && board.cover.piece_at(piece.elbow) == Some(piece.into());
        if listed { 3 } else { alike.count() }
    };
    let pieces =
        Tiling::new(board.k, defect).into_iter().flat_map(|tiling| tiling.pieces(Order::Depth));
    (board.problems.is_empty() && board.defect == Some(defect), pieces.map(points).sum())
}
