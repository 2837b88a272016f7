//! Finding out how a program takes its input, from a few trial runs.
//!
//! Each trial gives three numbers that make sense in every convention. The size of the board that
//! comes back tells k from the side, and the place of its defect tells the rest.

use std::io;

use tromino_check::{Expected, Verdict};
use tromino_core::{Order, Piece, Square, Tiling, formats::Field};

use super::{
    convention::{Convention, placeholder},
    process::Desk,
    process::End,
    run::{Runner, boards_in},
    suite::MAX_TIMEOUTS,
};

/// 4 is either a side or a k. The others are for programs that refuse it.
const SIZES: [u32; 3] = [4, 3, 8];
/// It is on a 4 × 4 board counted from 0 or from 1, and each convention puts it somewhere else.
const FIRST_DEFECT: [u32; 2] = [1, 2];
/// What ends a program that asks again and again.
const LAST_WORDS: [&str; 7] = ["0\n", "0 0 0\n", "-1 -1 -1\n", "n\n", "q\n", "quit\n", "exit\n"];

/// Room for a first board. Reading the rest of a flood would take minutes over all the trials.
const START_OF_FLOOD: usize = 8 << 10;

/// The two fields that give the defect, and the number of the first row and column.
type Axes = ([Field; 2], u32);

const AXES: [Axes; 6] = {
    use Field::*;
    [
        ([Row, Col], 0),
        ([Row, Col], 1),
        ([Col, Row], 0),
        ([Col, Row], 1),
        ([Col, Y], 0),
        ([Col, Y], 1),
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
    Found(Convention),
    /// It prints boards, and their size follows its input or not, but their defect does not.
    TakesNoDefect {
        takes_size: bool,
    },
    /// No trial gave a board that could be told apart.
    Nothing,
}

/// `base` holds the arguments that the program always gets.
pub fn probe(runner: Runner, base: &Convention) -> io::Result<Finding> {
    let mut prober = Prober { runner, base, timeouts: 0, sizes_seen: Vec::new() };
    for size in SIZES {
        for layout in layouts() {
            if let Some(convention) = prober.try_layout(layout, size)? {
                return Ok(Finding::Found(convention));
            }
        }
    }
    let seen = &prober.sizes_seen;
    let takes_size = seen.iter().any(|k| Some(k) != seen.first());
    Ok(if seen.is_empty() { Finding::Nothing } else { Finding::TakesNoDefect { takes_size } })
}

struct Prober<'a> {
    runner: Runner<'a>,
    base: &'a Convention,
    timeouts: u32,
    /// The k of each correct board that came back.
    sizes_seen: Vec<u32>,
}

struct Trial {
    first_board: Option<Verdict>,
    /// Whether it printed one board, and then ended without complaint.
    tidy: bool,
    /// Whether it had to be stopped.
    endless: bool,
}

impl Prober<'_> {
    fn trial(&mut self, layout: Layout, size: u32, [a, b]: [u32; 2]) -> io::Result<Trial> {
        if self.timeouts >= MAX_TIMEOUTS {
            return Ok(Trial { first_board: None, tidy: false, endless: false });
        }
        let mut finished = self.runner.run(
            &mut Desk::new()?,
            &layout.with(self.base, [size, a, b].map(|n| n.to_string())),
            size,
        )?;
        self.timeouts += u32::from(finished.end == End::TimedOut);
        if finished.end == End::Flooded {
            finished.output = finished.output.chars().take(START_OF_FLOOD).collect();
        }
        let boards = boards_in(&finished.output, Expected::default());
        let ended = matches!(finished.end, End::Exited(status) if status.success());
        let tidy = ended && boards.len() == 1;
        let first_board = boards.into_iter().flatten().next();
        self.sizes_seen.extend(
            first_board.iter().filter(|board| board.problems.is_empty()).map(|board| board.k),
        );
        Ok(Trial { first_board, tidy, endless: !matches!(finished.end, End::Exited(_)) })
    }

    /// Adds the word that the program waits for, if it needs one.
    fn with_last_word(&mut self, layout: Layout, size: u32) -> io::Result<(Layout, Trial)> {
        let plain = self.trial(layout, size, FIRST_DEFECT)?;
        if !layout.arguments && !plain.tidy && (plain.endless || plain.first_board.is_some()) {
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

    fn try_layout(&mut self, layout: Layout, size: u32) -> io::Result<Option<Convention>> {
        let (layout, first) = self.with_last_word(layout, size)?;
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
        let (Some((board, _)), Some((fields, base))) = (trials.first(), best_axes(&trials)) else {
            return Ok(None);
        };
        let size = if board.k == size { Field::K } else { Field::Side };
        Ok(Some(
            layout.with(
                self.base,
                [size, fields[0], fields[1]].map(|field| placeholder(field, base)),
            ),
        ))
    }
}

/// The axes that explain the boards best, if the boards answer to the numbers at all.
fn best_axes(trials: &[(&Verdict, [u32; 2])]) -> Option<Axes> {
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
    let same = |(board, _): &(&Verdict, _)| {
        board.cover.pieces().eq(trials[0].0.cover.pieces()) && board.defect == trials[0].0.defect
    };
    let varies = trials.len() == 1 || !trials.iter().all(same);
    (best > second && varies && 4 * best.0 >= 3 * sound).then_some(axes)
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
