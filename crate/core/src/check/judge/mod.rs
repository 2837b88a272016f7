//! From a printed board to a verdict.

mod attempt;
mod colours;
mod defect;
mod explain;
mod grid;
mod list;
mod numbers;
mod orientations;

pub(super) use grid::Grid;

use self::{attempt::Attempt, explain::Evidence, grid::Id};
use super::{Expected, Fault, Problem, Reading, Unreadable, Verdict, find::Printed, label::Label};
use crate::{Quadrant, Square, Tiling};

pub(super) fn judge(board: Printed, expected: Expected) -> Result<Verdict, Unreadable> {
    let (reading, mut cover, mut problems, grid, blank) = match board {
        Printed::List(lines) => {
            let (cover, problems) = list::read(&lines)?;
            (Reading::Pieces, cover, problems, None, None)
        }
        Printed::Grid(values) => {
            let grid = Grid::new(&values);
            if grid.k > 1 && grid.ids().any(|id| grid.count(id) + 1 >= values.len()) {
                return Err(Unreadable::OneLabel);
            }
            let Attempt { reading, cover, mut problems, blank, .. } =
                closest_reading(&grid, expected.defect);
            problems.sort_unstable_by_key(|problem| problem.square);
            (reading, cover, problems, Some(grid), blank)
        }
    };
    let sound = problems.is_empty();
    let standard = sound && cover.is_standard();
    // Of four zeros at the centre, three are a piece and one is the defect. Nothing says which.
    let ambiguous = |defect: &Square| {
        let alike = |grid: &Grid| centre(grid.k).iter().all(|&s| grid.at(s) == grid.at(*defect));
        Some(*defect) != expected.defect && grid.as_ref().is_some_and(alike)
    };
    let k = cover.size().rows.ilog2();
    problems.splice(0..0, mismatch(k, cover.defect(), expected));
    problems
        .iter()
        .filter_map(|problem| problem.square)
        .for_each(|square| cover.mark_faulty(square));
    let defect = cover.defect().filter(|defect| !ambiguous(defect));
    let cause = (!problems.is_empty()).then(|| {
        let told = expected.defect.filter(|_| expected.k.is_none_or(|wanted| wanted == k));
        let tiling = told.or(cover.defect()).and_then(|defect| Tiling::new(k, defect).ok());
        Evidence { cover: &cover, grid: grid.as_ref(), blank, sound }.cause(tiling)
    });
    Ok(Verdict { k, reading, defect, standard, problems, cause, cover, grid })
}

fn closest_reading(grid: &Grid, expected: Option<Square>) -> Attempt<'_> {
    let defect = grid.defect(expected);
    let blank = grid.blank().filter(|&id| !names_pieces(grid, id));
    let labels = || grid.piece_labels().filter(|&id| Some(id) != blank);
    let (count, reused) = (labels().count(), labels().filter(|&id| grid.count(id) >= 6).count());
    // On a board whose labels are mostly used once, the other readings would only mislead.
    let repeats = reused > 0 && (count <= 4 || 2 * reused >= count);
    numbers::read(grid, defect, expected)
        .or_closer(|| repeats.then(|| orientations::read(grid, defect, blank)))
        .or_closer(|| repeats.then(|| colours::read(grid, defect, blank)))
}

/// Whether a label that could mark unfilled squares is an orientation or colour like the others.
fn names_pieces(grid: &Grid, blank: Id) -> bool {
    let others = || grid.piece_labels().filter(|&id| id != blank);
    let counts = || others().map(|id| grid.count(id));
    let (own, least, most) =
        (grid.count(blank), counts().min().unwrap_or(0), counts().max().unwrap_or(0));
    if others().count() >= 4 {
        // A counter that wraps to 0 uses it as often as any other label, give or take one piece.
        let by_orientation = || {
            let attempt = orientations::read(grid, grid.defect(None), Some(blank));
            attempt.problems.iter().all(|problem| problem.fault == Fault::Unfilled)
        };
        return grid.is_zero(blank)
            && own + 3 >= most
            && own <= least + 4
            && !(others().count() == 4 && by_orientation());
    }
    let at_centre = centre(grid.k).iter().filter(|&&s| grid.at(s) == Some(blank)).count() >= 3;
    let same_kind = |id| match *grid.label(id) {
        Label::Number(code) => grid.is_zero(blank) && code < 4,
        Label::Word(_) => !grid.is_zero(blank) && grid.k > 2,
    };
    others().all(same_kind) && (at_centre || (most >= 6 && (own >= 6 || grid.k == 2)))
}

fn centre(k: u32) -> [Square; 4] {
    let half = 1 << (k - 1);
    Quadrant::ALL.map(|q| Square { row: half - 1 + q.down(), col: half - 1 + q.right() })
}

/// Whether this is the board that was asked for, and if not, the likely slip.
fn mismatch(k: u32, defect: Option<Square>, expected: Expected) -> Option<Problem> {
    if let Some(wanted) = expected.k.filter(|&wanted| wanted != k) {
        return Some(Problem {
            square: None,
            fault: Fault::WrongSize { expected: wanted, found: k },
        });
    }
    let (found, expected) =
        defect.zip(expected.defect).filter(|(found, wanted)| found != wanted)?;
    let fault = if found == (Square { row: expected.col, col: expected.row }) {
        Fault::DefectSwapped { expected }
    } else if found == expected.moved(1, 1) || found == expected.moved(-1, -1) {
        Fault::DefectFromZero { expected }
    } else if expected == (Square { row: (1 << k) - 1 - found.row, ..found }) {
        Fault::DefectFromBottom { expected }
    } else {
        Fault::DefectElsewhere { expected }
    };
    Some(Problem { square: Some(found), fault })
}
