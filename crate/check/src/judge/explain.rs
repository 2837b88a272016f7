//! Finding the cause: the recursion is run again, and compared with the board call by call.

use tromino_core::{Order, Square, SubBoard, Tiling, Tromino, cover::Cover};

use super::{
    defect::pointed_at,
    models::{Model, Paint},
};
use crate::grid::{Grid, Id};
use crate::{Bug, Cause, Departure, Fault, Problem, Reading, label::Label};

/// A wrong board, as it was read.
pub(super) struct Evidence<'a> {
    pub cover: &'a Cover,
    /// `None` for a list of pieces.
    pub grid: Option<&'a Grid>,
    /// The label of unfilled squares.
    pub blank: Option<Id>,
    pub reading: Reading,
    /// The faults of the tiling. There are none if it is only not the board that was asked for.
    pub problems: &'a [Problem],
}

impl Evidence<'_> {
    /// `told` is the defect, if it is known.
    pub fn cause(&self, told: Option<Square>) -> Cause {
        let tilings = self.likely_tilings(told);
        let classic = tilings.iter().find_map(|&tiling| Some((self.classic_bug(tiling)?, tiling)));
        let (bug, tiling) = classic.map_or((None, tilings[0]), |(bug, tiling)| (Some(bug), tiling));
        let root = (bug.is_some() || self.follows_the_recursion()).then(|| tiling.board());
        let misplaced = root.and_then(|root| first_call(root, &|piece| !self.shows(piece)));
        let merged = root
            .filter(|_| misplaced.is_none())
            .and_then(|root| first_call(root, &|piece| self.is_merged(piece, tiling.defect())));
        let call =
            misplaced.or(merged).or_else(|| first_call(root?, &|piece| !self.accepts(piece)));
        let departure = match (root, misplaced, call) {
            _ if self.problems.is_empty() => Departure::Request,
            (None, ..) => Departure::Method,
            (_, Some(_), _) => Departure::Piece,
            _ if merged.is_some() => Departure::Touching,
            (_, _, Some(_)) => Departure::Label,
            _ => Departure::Surplus,
        };
        Cause {
            bug: bug.unwrap_or(Bug::FirstWrongCall),
            call,
            due: call.map(SubBoard::piece),
            defect: tiling.defect(),
            assumed: told.is_none(),
            departure,
        }
    }

    /// What the recursion may have been asked to make, the likeliest first.
    fn likely_tilings(&self, told: Option<Square>) -> Vec<Tiling> {
        let mut defects = Vec::from_iter(told.or(self.cover.defect()));
        if told.is_none() {
            // A program with `<=` may cover the defect, and spare the square above or left of it.
            let spared = pointed_at(self.cover, |_| true).map(|(square, _)| square);
            let steps = [(0, 0), (0, 1), (1, 0), (1, 1)];
            defects
                .extend(steps.iter().filter_map(|&(down, right)| Some(spared?.moved(down, right))));
            defects.dedup();
        }
        let k = self.cover.size().rows.ilog2();
        defects.into_iter().filter_map(|defect| Tiling::new(k, defect).ok()).collect()
    }

    /// Whether a piece was printed, even if its label is also where it should not be.
    fn shows(&self, piece: Tromino) -> bool {
        let Some(grid) = self.grid else { return self.cover.piece_at(piece.elbow) == Some(piece) };
        grid.label_under(piece).is_some_and(|id| Some(id) != self.blank || self.accepts(piece))
    }

    /// Whether a piece is at fault and touches another with its label. Orientations may touch.
    fn is_merged(&self, piece: Tromino, defect: Square) -> bool {
        let Some(grid) = self.grid.filter(|_| self.reading != Reading::Orientations) else {
            return false;
        };
        let (own, label) = (piece.squares(), grid.at(piece.elbow));
        let around = own.iter().flat_map(|square| square.neighbours());
        let mut others = around.filter(|square| !own.contains(square) && *square != defect);
        !self.accepts(piece) && others.any(|square| grid.at(square) == label)
    }

    /// Whether a piece was read, and no fault was found with it.
    fn accepts(&self, piece: Tromino) -> bool {
        self.cover.piece_at(piece.elbow) == Some(piece)
            && !piece.squares().iter().any(|&square| self.cover.is_faulty(square))
    }

    /// Even with a bug, the recursion puts its pieces at the centres of sub-boards. Of the places
    /// where a piece can lie, about a third are such centres, so a clear majority is asked for.
    fn follows_the_recursion(&self) -> bool {
        let centred = self.cover.pieces().filter(|&piece| is_centred(piece)).count();
        let all = self.cover.pieces().count();
        3 * centred >= 2 * all && (all > 0 || self.cover.size().rows == 2)
    }

    /// The bug whose model makes exactly this board. If two bugs do, neither is named.
    fn classic_bug(&self, tiling: Tiling) -> Option<Bug> {
        // Any bug can make any 2 × 2 board, and a slip in the input explains a sound tiling better.
        if tiling.k() == 1 || self.problems.is_empty() {
            return None;
        }
        let only_gaps = self.problems.iter().all(|problem| problem.fault == Fault::Unfilled);
        let fits = |&model: &Model| match self.grid {
            Some(grid) if self.reading == Reading::Numbers => {
                self.same_labels(grid, model, tiling, |number, _| number)
            }
            _ if only_gaps => self.same_pieces(model, tiling),
            Some(grid) => {
                self.same_labels(grid, model, tiling, |number, _| number)
                    || self.same_labels(grid, model, tiling, |_, gap| gap + 1)
            }
            None => false,
        };
        // A bug that does no harm on this board explains nothing.
        if fits(&Model::Faultless) {
            return None;
        }
        let mut bugs = Model::with_bugs()
            .filter(fits)
            .filter(|&model| !self.numbers_contradict(model, tiling))
            .map(Model::bug);
        bugs.next().filter(|&first| bugs.all(|bug| bug == first))
    }

    /// Whether the pieces that are in place are numbered as a faultless run numbers them, and not as
    /// the model does. A gap in the numbers shows that a call was made, though its piece is missing.
    fn numbers_contradict(&self, model: Model, tiling: Tiling) -> bool {
        // A program that counts before it returns has also counted the calls that it cut short.
        let Some(grid) = self.grid.filter(|_| model.bug() != Bug::StopsEarly) else { return false };
        let shift = |square, number: i64| match grid.at(square).map(|id| grid.label(id)) {
            Some(Label::Number(label)) => Some(label.wrapping_sub(number)),
            _ => None,
        };
        let in_place =
            (1..).zip(tiling.pieces(Order::Depth)).filter(|&(_, piece)| self.shows(piece.into()));
        let shifts: Vec<_> = in_place.map(|(number, piece)| shift(piece.elbow, number)).collect();
        let is_faultless =
            shifts.len() > 1 && shifts.iter().all(|own| own.is_some() && *own == shifts[0]);
        let mut first = None;
        let agrees = |square, paint: Paint| {
            let own = paint.map(|(number, _)| shift(square, number.into()));
            own.is_none_or(|own| *first.get_or_insert(own) == own)
        };
        // A shared counter leaves its own values, in whatever order the pieces were numbered.
        let is_numbered = shifts.iter().any(Option::is_some) && model.bug() == Bug::SharedCounter;
        (is_faultless || is_numbered) && !model.run(tiling, agrees)
    }

    /// Whether a model places the pieces that were read, each with a number of its own, and no more.
    fn same_pieces(&self, model: Model, tiling: Tiling) -> bool {
        let mut elbows = Pairing::default();
        let agrees = |square, paint: Paint| match (paint, self.cover.piece_at(square)) {
            (Some((number, _)), Some(piece)) => elbows.pair(number, piece.elbow.index(tiling.k())),
            (paint, piece) => paint.is_none() && piece.is_none(),
        };
        model.run(tiling, agrees) && elbows.keys == self.cover.pieces().count()
    }

    /// Whether a model prints this grid, but for the names of the labels. From a piece's number and
    /// gap, `key` gives what the model prints, from 1.
    fn same_labels(
        &self,
        grid: &Grid,
        model: Model,
        tiling: Tiling,
        key: fn(u32, u32) -> u32,
    ) -> bool {
        let mut labels = Pairing::default();
        let mut own_marks = 0;
        // A lone 2 on a board of five numbered pieces is what is left of a piece, not a mark.
        let keys = 1..=i64::from(key(tiling.count() as u32, 3));
        let is_own_mark = |id| {
            grid.count(id) == 1 && !matches!(grid.label(id), Label::Number(n) if keys.contains(n))
        };
        let agrees = |square, paint: Paint| {
            let Some(id) = grid.at(square) else { return false };
            match paint {
                // The blank label is on a piece only where it was read as one, as piece number 0.
                Some(_)
                    if Some(id) == self.blank
                        && !self
                            .cover
                            .piece_at(square)
                            .is_some_and(|piece| self.accepts(piece)) =>
                {
                    false
                }
                Some((number, gap)) => {
                    labels.pair(key(number, gap as u32), id) && labels.keys <= grid.ids().len()
                }
                None if square == tiling.defect() && is_own_mark(id) => {
                    own_marks = 1;
                    true
                }
                None => grid.label(id).is_mark() && labels.pair(0, id),
            }
        };
        // Each key has one label, so if there are as many keys as labels, each label has one key.
        model.run(tiling, agrees) && labels.keys + own_marks == grid.ids().len()
    }
}

/// Ties each of a model's keys to the first thing that it meets on the board.
#[derive(Default)]
struct Pairing {
    values: Vec<Option<u32>>,
    keys: usize,
}

impl Pairing {
    /// Whether the key is new, or has met this value before.
    fn pair(&mut self, key: u32, value: usize) -> bool {
        if self.values.len() <= key as usize {
            self.values.resize(key as usize + 1, None);
        }
        self.keys += usize::from(self.values[key as usize].is_none());
        *self.values[key as usize].get_or_insert(value as u32) == value as u32
    }
}

/// Whether a piece lies at the centre of some sub-board.
pub(super) fn is_centred(Tromino { elbow, gap }: Tromino) -> bool {
    let corner = Square { row: elbow.row + gap.down(), col: elbow.col + gap.right() };
    corner.row.trailing_zeros() == corner.col.trailing_zeros()
}

/// The first call in depth order whose piece is wrong.
fn first_call(board: SubBoard, is_wrong: &impl Fn(Tromino) -> bool) -> Option<SubBoard> {
    if is_wrong(board.piece().into()) {
        return Some(board);
    }
    board.quadrants().find_map(|quadrant| first_call(quadrant, is_wrong))
}
