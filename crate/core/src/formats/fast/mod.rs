//! The formats at memory speed. Finding each square by a walk from the root is too slow for
//! 268 million squares, so rows are put together from a few precomputed blocks.

mod blocks;
mod buffer;

use std::io::{self, Write};

use self::{blocks::Blocks, buffer::Buffer};
use super::{Format, letter, shape};
use crate::{Order, Quadrant, Tiling};

pub(super) fn write(format: Format, tilings: &[Tiling], out: &mut dyn Write) -> io::Result<()> {
    let mut buffer = Buffer::new(out);
    for &tiling in tilings {
        match format {
            Format::Letters => symbols(tiling, &mut buffer, |gap| [letter(gap)]),
            Format::Shapes => symbols(tiling, &mut buffer, |gap| [shape(gap), b' ']),
            Format::Numbers | Format::Textbook => numbers(tiling, &mut buffer),
            Format::Pieces => pieces(tiling, &mut buffer),
        }?;
    }
    buffer.flush()
}

/// A format that prints each square as N bytes, chosen by its piece's gap.
fn symbols<const N: usize>(
    tiling: Tiling,
    buffer: &mut Buffer,
    symbol: fn(Option<Quadrant>) -> [u8; N],
) -> io::Result<()> {
    let mut blocks = Blocks::new(tiling, symbol(None), |_, piece| symbol(Some(piece.gap)));
    for row in 0..tiling.side() {
        for run in blocks.row(row) {
            let text = buffer.push(run.squares.as_flattened())?;
            if let Some((col, cover)) = run.hole {
                text.as_chunks_mut().0[col] = symbol(cover.map(|call| call.board.piece().gap));
            }
        }
        buffer.push(b"\n")?;
    }
    Ok(())
}

fn numbers(tiling: Tiling, buffer: &mut Buffer) -> io::Result<()> {
    let mut blocks = Blocks::new(tiling, 0, |earlier, _| earlier);
    let mut numbers = Vec::new();
    for row in 0..tiling.side() {
        for run in blocks.row(row) {
            numbers.clear();
            numbers.extend(run.squares.iter().map(|earlier| run.first_number + earlier));
            if let Some((col, cover)) = run.hole {
                numbers[col] = cover.map_or(0, |call| call.number(Order::Depth) as u32);
            }
            buffer.push_numbers(&numbers)?;
        }
        buffer.push(b"\n")?;
    }
    Ok(())
}

fn pieces(tiling: Tiling, buffer: &mut Buffer) -> io::Result<()> {
    for piece in tiling.pieces(Order::Depth) {
        buffer.push_numbers(&[piece.elbow.row + 1, piece.elbow.col + 1])?;
        buffer.push(&[b'1' + piece.gap as u8, b'\n'])?;
    }
    Ok(())
}
