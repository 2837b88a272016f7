//! What a run's writes leave on the board, and whether that is a tiling.

use tromino_core::{Square, Tiling};
use tromino_interpreter::Value;

use crate::event::{Place, Write};

/// The board that was asked for, as the student's code counts it.
#[derive(Clone, Copy)]
pub struct Frame {
    pub tiling: Tiling,
    /// The number of the first row and column.
    pub base: i64,
}

impl Frame {
    pub fn square_at(self, place: Place) -> Option<Square> {
        let [row, col] = place.map(|at| u32::try_from(at.checked_sub(self.base)?).ok());
        Some(Square { row: row?, col: col? }).filter(|square| square.is_on(self.tiling.k()))
    }

    pub fn place_of(self, Square { row, col }: Square) -> Place {
        [row, col].map(|at| i64::from(at) + self.base)
    }
}

pub struct Board {
    pub frame: Frame,
    /// Row by row. A square that was never written has no label, and neither has the defect.
    labels: Vec<Option<i64>>,
    /// The cell of memory that each square was written to.
    cells: Vec<Option<Value>>,
    /// Whether something was written off the board, or a piece's label on the defect.
    is_overstepped: bool,
    defect_label: Option<i64>,
}

/// Why the writes do not all reach one array of separate rows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Storage {
    SharedRows,
    Copied,
}

impl Board {
    pub fn new(frame: Frame, writes: &[Write]) -> Self {
        let (k, defect) = (frame.tiling.k(), frame.tiling.defect());
        let (mut labels, mut cells) = (vec![None; 1 << (2 * k)], vec![None; 1 << (2 * k)]);
        let mut is_overstepped = false;
        for Write { place, label, stored } in writes {
            match frame.square_at(*place).map(|square| square.index(k)) {
                Some(at) => {
                    (labels[at], cells[at]) = (Some(*label), stored.as_ref().map(|it| it.1))
                }
                None => is_overstepped = true,
            }
        }
        let defect_label = labels[defect.index(k)].take();
        is_overstepped |= defect_label.is_some() && labels.contains(&defect_label);
        Self { frame, labels, cells, is_overstepped, defect_label }
    }

    /// A function may give the defect a mark that no piece has.
    pub fn is_mark(&self, write: &Write) -> bool {
        let label = Some(write.label);
        write.place == self.frame.place_of(self.frame.tiling.defect())
            && label == self.defect_label
            && !self.labels.contains(&label)
    }

    pub fn label(&self, square: Square) -> Option<i64> {
        self.labels[square.index(self.frame.tiling.k())]
    }

    pub fn first_uncovered(&self) -> Option<Square> {
        let tiling = self.frame.tiling;
        Square::all(tiling.k()).find(|&it| it != tiling.defect() && self.label(it).is_none())
    }

    /// The squares that the checker would blame. Every square must have been written.
    pub fn faults(&self) -> Vec<Square> {
        tromino_check::faults_of(self.frame.tiling, &self.labels)
    }

    pub fn storage_fault(&self) -> Option<Storage> {
        let side = self.frame.tiling.side() as usize;
        let block = |cell: &Option<Value>| {
            if let Some(Value::Pointer(block, _)) = cell { Some(*block) } else { None }
        };
        let neighbours = self.cells.chunks(side).flat_map(|row| row.windows(2));
        let mut blocks = neighbours.filter_map(|pair| block(&pair[0]).zip(block(&pair[1])));
        match () {
            _ if self.cells.iter().zip(&self.cells[side..]).any(|(a, b)| a.is_some() && a == b) => {
                Some(Storage::SharedRows)
            }
            // Where each square is an object of its own, no two are in one block.
            _ if blocks.clone().any(|(a, b)| a != b) && blocks.any(|(a, b)| a == b) => {
                Some(Storage::Copied)
            }
            _ => None,
        }
    }

    pub fn is_tiled(&self) -> bool {
        !self.is_overstepped
            && self.first_uncovered().is_none()
            && self.storage_fault().is_none()
            && !self.has_lone_square()
            && self.faults().is_empty()
    }

    /// Most wrong boards have one, and it is far quicker to see than to find every fault.
    fn has_lone_square(&self) -> bool {
        let (k, defect) = (self.frame.tiling.k(), self.frame.tiling.defect());
        let has_partner = |square: Square| {
            let is_alike = |next: Square| next.is_on(k) && self.label(next) == self.label(square);
            square.neighbours().into_iter().any(is_alike)
        };
        Square::all(k).any(|square| square != defect && !has_partner(square))
    }
}
