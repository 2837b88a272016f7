//! From a printed board to a verdict.

mod attempt;
mod colours;
mod defect;
mod explain;
mod list;
mod models;
mod numbers;
mod orientations;
mod request;
mod sound;

use tromino_core::{Quadrant, Square, Tiling, piece_count};

use self::{attempt::Attempt, explain::Evidence};
use crate::{
    Expected, Fault, MAX_CHECK_K, Reading, Unreadable, Verdict,
    grid::{Grid, Id},
    label::Label,
    printed::Printed,
};

pub(super) fn judge(board: Printed, expected: Expected) -> Result<Verdict, Unreadable> {
    let (reading, mut cover, mut problems, grid, blank, guessed) = match board {
        Printed::List(lines) if lines.len() as u64 > piece_count(MAX_CHECK_K) * 3 / 2 => {
            return Err(Unreadable::BoardTooLarge);
        }
        Printed::List(lines) => {
            let (mut cover, mut problems) = list::read(&lines);
            let told = expected.defect_on(cover.size().rows.ilog2());
            let guessed = defect::settle_list(&mut cover, &mut problems, told);
            (Reading::Pieces, cover, problems, None, None, guessed)
        }
        Printed::Grid(grid) => {
            if grid.k > 1 && grid.ids().any(|id| grid.count(id) + 1 >= 1 << (2 * grid.k)) {
                return Err(Unreadable::OneLabel);
            }
            let (attempt, guessed) = read_grid(&grid, expected);
            let problems = attempt.problems().collect();
            let Attempt { reading, cover, blank, .. } = attempt;
            (reading, cover, problems, Some(grid), blank, guessed)
        }
    };
    let k = cover.size().rows.ilog2();
    let standard = problems.is_empty() && cover.is_standard();
    let slips = request::mismatches(k, reading, cover.defect(), expected);
    for square in slips.iter().chain(&problems).filter_map(|problem| problem.square) {
        cover.mark_faulty(square);
    }
    let is_marked = cover
        .defect()
        .is_some_and(|square| grid.as_ref().and_then(Grid::marked_defect) == Some(square));
    let is_shown = is_marked || (problems.is_empty() && !guessed);
    let known = expected.defect_on(k).or(cover.defect().filter(|_| is_shown));
    let cause = (!slips.is_empty() || !problems.is_empty()).then(|| {
        let evidence =
            Evidence { cover: &cover, grid: grid.as_ref(), blank, reading, problems: &problems };
        evidence.cause(known)
    });
    problems.splice(0..0, slips);
    // A bug that covers the defect may leave another square looking like it.
    let doubted = cause.is_some_and(|cause| cause.assumed && Some(cause.defect) != cover.defect());
    let defect = cover.defect().filter(|_| !guessed && !doubted);
    let defect_certain = defect.is_some() && (is_shown || defect == known);
    Ok(Verdict {
        k,
        reading,
        defect,
        defect_certain,
        standard,
        problems,
        cause,
        snapshots: 0,
        cover,
        grid,
    })
}

/// The squares at fault, on a board whose every square but the defect has been given a label.
/// Here no label is a mark for an empty square, so a piece may be numbered 0 or −1.
pub fn faults_of(tiling: Tiling, labels: &[Option<i64>]) -> Vec<Square> {
    if sound::is_recursions_own(tiling, labels) {
        return Vec::new();
    }
    let grid = Grid::of_labels(tiling.k(), labels);
    let expected = Expected { defect: Some(tiling.defect()), ..Expected::default() };
    read_grid(&grid, expected).0.problems().filter_map(|problem| problem.square).collect()
}

/// The reading that was asked for or else the closest, and whether its defect is only a guess.
fn read_grid(grid: &Grid, expected: Expected) -> (Attempt<'_>, bool) {
    let blank = grid.blank().filter(|&id| !names_pieces(grid, id));
    let labels = || grid.piece_labels().filter(|&id| Some(id) != blank);
    let (count, reused) = (labels().count(), labels().filter(|&id| grid.count(id) >= 6).count());
    // On a board whose labels are mostly used once, the other readings would only mislead.
    let repeats = reused > 0 && (colours::are_few(count, grid.k) || 2 * reused >= count);
    defect::read_grid(grid, expected.defect_on(grid.k), |defect| match expected.reading {
        Some(Reading::Numbers) => numbers::read(grid, defect),
        Some(Reading::Orientations) => orientations::read(grid, defect, blank),
        Some(Reading::Colours) => colours::read(grid, defect, blank),
        // So few labels on so large a board are not the numbers of its pieces.
        _ if repeats && count <= 4 && grid.k > 6 => orientations::read(grid, defect, blank)
            .or_closer(|| Some(colours::read(grid, defect, blank))),
        Some(Reading::Pieces) | None => numbers::read(grid, defect)
            .or_closer(|| repeats.then(|| orientations::read(grid, defect, blank)))
            .or_closer(|| repeats.then(|| colours::read(grid, defect, blank))),
    })
}

/// Whether a label that could mark unfilled squares is an orientation or colour like the others.
fn names_pieces(grid: &Grid, blank: Id) -> bool {
    let others = || grid.piece_labels().filter(|&id| id != blank);
    if !grid.is_zero(blank) && !grid.is_in_signs() {
        return false;
    }
    let counts = || others().map(|id| grid.count(id));
    let (own, least, most) =
        (grid.count(blank), counts().min().unwrap_or(0), counts().max().unwrap_or(0));
    if others().count() >= 4 {
        // A counter that wraps to 0 uses it as often as any other label, give or take one piece.
        let by_orientation = || {
            let read = |defect| orientations::read(grid, defect, Some(blank));
            let (attempt, _) = defect::read_grid(grid, None, read);
            attempt.problems().all(|problem| problem.fault == Fault::Unfilled)
        };
        return grid.is_zero(blank)
            && own + 3 >= most
            && own <= least + 4
            && !(others().count() == 4 && by_orientation());
    }
    // No orientation or colour fills two thirds of a board with more than one piece.
    if grid.k > 1 && 3 * own > 2 << (2 * grid.k) {
        return false;
    }
    let at_centre = centre(grid.k).iter().filter(|&&s| grid.at(s) == Some(blank)).count() >= 3;
    let same_kind = |id| match *grid.label(id) {
        Label::Number(code) => grid.is_zero(blank) && code < 4 && !grid.counts_from_one,
        Label::Word(_) => !grid.is_zero(blank) && grid.k > 2,
    };
    others().all(same_kind) && (at_centre || (most >= 6 && (own >= 6 || grid.k == 2)))
}

fn centre(k: u32) -> [Square; 4] {
    let half = 1 << (k - 1);
    Quadrant::ALL.map(|q| Square { row: half - 1 + q.down(), col: half - 1 + q.right() })
}
