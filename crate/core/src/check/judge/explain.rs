//! Finding the cause: the recursion is run again, and compared with the board call by call.

use super::grid::{Grid, Id};
use crate::{
    Square, SubBoard, Tiling, Tromino,
    check::{Bug, Cause, Departure},
    cover::Cover,
};

/// A wrong board, as it was read.
pub(super) struct Evidence<'a> {
    pub cover: &'a Cover,
    /// `None` for a list of pieces.
    pub grid: Option<&'a Grid>,
    /// The label of unfilled squares.
    pub blank: Option<Id>,
    /// Whether its only fault is that it is not the board that was asked for.
    pub sound: bool,
}

impl Evidence<'_> {
    /// `tiling` is what the recursion should have made, if that is known.
    pub fn cause(&self, tiling: Option<Tiling>) -> Cause {
        let root = tiling.map(Tiling::board).filter(|_| self.follows_the_recursion());
        let misplaced = root.and_then(|root| first_call(root, &|piece| !self.shows(piece)));
        let call = misplaced.or_else(|| first_call(root?, &|piece| !self.accepts(piece)));
        let departure = match (root, misplaced, call) {
            _ if self.sound => Departure::Request,
            (None, ..) => Departure::Method,
            (_, Some(_), _) => Departure::Piece,
            (_, _, Some(_)) => Departure::Label,
            _ => Departure::Surplus,
        };
        Cause {
            bug: Bug::FirstWrongCall,
            call,
            due: call.map(SubBoard::piece),
            defect: tiling.map(Tiling::defect),
            departure,
        }
    }

    /// Whether a piece was printed, even if its label is also where it should not be.
    fn shows(&self, piece: Tromino) -> bool {
        let Some(grid) = self.grid else { return self.cover.piece_at(piece.elbow) == Some(piece) };
        let [elbow, beside, across] = piece.squares().map(|square| grid.at(square));
        elbow == beside && elbow == across && (elbow != self.blank || self.accepts(piece))
    }

    /// Whether a piece was read, and no fault was found with it.
    fn accepts(&self, piece: Tromino) -> bool {
        self.cover.piece_at(piece.elbow) == Some(piece)
            && !piece.squares().iter().any(|&square| self.cover.is_faulty(square))
    }

    /// Even with a bug, the recursion puts its pieces at the centres of sub-boards.
    fn follows_the_recursion(&self) -> bool {
        let centred = self.cover.pieces().filter(|&piece| is_centred(piece)).count();
        3 * centred >= 2 * self.cover.pieces().count()
    }
}

/// Whether a piece lies at the centre of some sub-board.
fn is_centred(Tromino { elbow, gap }: Tromino) -> bool {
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
