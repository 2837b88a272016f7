//! The boards of one text come from one program, so their labels mean the same.

use super::{block::Block, found::Found};
use crate::label::number;

#[derive(PartialEq)]
enum Numbering {
    /// It has pieces from 1 to 4, so neither a count nor the four orientations start at 0.
    FromOne,
    /// There are enough zeros for a piece.
    HasZeros,
    Other,
}

fn numbering(block: &Block) -> Numbering {
    let mut uses = [0u32; 5];
    for number in block.labels(usize::MAX).flatten().filter_map(number) {
        usize::try_from(number)
            .ok()
            .and_then(|at| uses.get_mut(at))
            .into_iter()
            .for_each(|it| *it += 1);
    }
    match uses.map(|count| count >= 3) {
        [true, ..] => Numbering::HasZeros,
        [_, true, _, _, has_four] if has_four || block.width == 2 => Numbering::FromOne,
        _ => Numbering::Other,
    }
}

/// Whether most of the boards that have no piece of zeros number their pieces from 1.
pub fn counts_from_one(found: &[Found]) -> bool {
    if found.len() < 2 {
        return false;
    }
    let mut blocks = found.iter().filter_map(Found::block).peekable();
    // A count from 0 that runs on from board to board reaches 1 after a board of one piece.
    if blocks.next_if(|first| first.width == 2 && numbering(first) == Numbering::HasZeros).is_some()
    {
        blocks.next();
    }
    let votes = blocks.map(|block| match numbering(block) {
        Numbering::FromOne => 1,
        Numbering::HasZeros => 0,
        Numbering::Other => -1,
    });
    votes.sum::<i64>() > 0
}
