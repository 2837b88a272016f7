//! The formats at memory speed. Finding each square by a walk from the root is too slow for
//! 268 million squares, so rows are put together from a few precomputed blocks.

mod blocks;
mod buffer;

use std::io::{self, Write};

use self::{blocks::Blocks, buffer::Buffer};
use super::{Description, Format, Prints, shape};
use crate::{Order, Piece, Quadrant, Square, Tiling};

pub(super) fn write(format: Format, tilings: &[Tiling], out: &mut dyn Write) -> io::Result<()> {
    let mut buffer = Buffer::new(out);
    let Description { prints, defect, .. } = format.description();
    let symbol = |gap: Option<Quadrant>, of: fn(Quadrant) -> u8| {
        gap.map_or_else(|| defect.as_bytes()[0], of)
    };
    for &tiling in tilings {
        match prints {
            Prints::Letters => symbols(tiling, &mut buffer, |gap| [symbol(gap, Quadrant::letter)]),
            Prints::Shapes => symbols(tiling, &mut buffer, |gap| [symbol(gap, shape), b' ']),
            Prints::Numbers => numbers(tiling, defect, &mut buffer),
            Prints::ScanNumbers => scan_numbers(tiling, defect, &mut buffer),
            Prints::List => pieces(tiling, &mut buffer),
        }?;
    }
    buffer.flush()
}

/// A format that prints each square as N bytes, chosen by its piece's gap.
fn symbols<const N: usize>(
    tiling: Tiling,
    buffer: &mut Buffer,
    symbol: impl Fn(Option<Quadrant>) -> [u8; N],
) -> io::Result<()> {
    let mut blocks = Blocks::new(tiling, symbol(None), |_, piece, _| symbol(Some(piece.gap)));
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

fn numbers(tiling: Tiling, defect: &str, buffer: &mut Buffer) -> io::Result<()> {
    let mut blocks = Blocks::new(tiling, 0, |earlier, _, _| earlier);
    let mut numbers = Vec::new();
    for row in 0..tiling.side() {
        for run in blocks.row(row) {
            numbers.clear();
            numbers.extend(run.squares.iter().map(|earlier| run.first_number + earlier));
            if let Some((col, Some(call))) = run.hole {
                numbers[col] = call.number(Order::Depth) as u32;
            }
            push_around_defect(buffer, &numbers, run.defect(), defect)?;
        }
        buffer.push(b"\n")?;
    }
    Ok(())
}

/// Where a scan row by row has met a square's piece before.
#[derive(Clone, Copy)]
enum Met {
    Nowhere,
    Left,
    Above,
    AboveRight,
}

fn met(piece: Piece, square: Square) -> Met {
    let earlier = |other: Square| piece.squares().contains(&other);
    [(Met::Above, -1, 0), (Met::Left, 0, -1), (Met::AboveRight, -1, 1)]
        .into_iter()
        .find(|&(_, down, right)| earlier(square.moved(down, right)))
        .map_or(Met::Nowhere, |(met, ..)| met)
}

/// A piece spans two rows, so the numbers of one row are all that has to be kept.
fn scan_numbers(tiling: Tiling, defect: &str, buffer: &mut Buffer) -> io::Result<()> {
    let mut blocks = Blocks::new(tiling, Met::Nowhere, |_, piece, square| met(piece, square));
    // It holds this row as far as the scan has come, and the row above from there on.
    let mut numbers = vec![0; tiling.side() as usize];
    let mut pieces = 0;
    for row in 0..tiling.side() {
        let mut start = 0;
        for run in blocks.row(row) {
            for (col, (index, &pattern)) in (start..).zip(run.squares.iter().enumerate()) {
                let before = match run.hole {
                    Some((hole, cover)) if hole == index => {
                        let square = Square { row, col: col as u32 };
                        cover.map_or(Met::Above, |call| met(call.board.piece(), square))
                    }
                    _ => pattern,
                };
                pieces += u32::from(matches!(before, Met::Nowhere));
                numbers[col] = match before {
                    Met::Nowhere => pieces,
                    Met::Left => numbers[col - 1],
                    Met::Above => numbers[col],
                    Met::AboveRight => numbers[col + 1],
                };
            }
            let end = start + run.squares.len();
            push_around_defect(buffer, &numbers[start..end], run.defect(), defect)?;
            start = end;
        }
        buffer.push(b"\n")?;
    }
    Ok(())
}

/// Prints numbers, with the defect's mark in place of the one at index `at`.
fn push_around_defect(
    buffer: &mut Buffer,
    numbers: &[u32],
    at: Option<usize>,
    mark: &str,
) -> io::Result<()> {
    let Some(at) = at else { return buffer.push_numbers(numbers) };
    buffer.push_numbers(&numbers[..at])?;
    buffer.push(format!("{mark} ").as_bytes())?;
    buffer.push_numbers(&numbers[at + 1..])
}

fn pieces(tiling: Tiling, buffer: &mut Buffer) -> io::Result<()> {
    for piece in tiling.pieces(Order::Depth) {
        buffer.push_numbers(&[piece.elbow.row + 1, piece.elbow.col + 1])?;
        buffer.push(&[b'1' + piece.gap as u8, b'\n'])?;
    }
    Ok(())
}
