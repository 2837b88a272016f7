//! The tiling against a plain recursion, and its laws up to k = 30.

mod common;

use common::{seeded, tilings};
use proptest::prelude::*;
use tromino_core::{Error, Order, Quadrant, Square, Tiling, tile};

const ORDERS: [Order; 2] = [Order::Depth, Order::Level];

/// A piece's level and squares, by a recursion that shares nothing with the library.
type Placed = (u32, Vec<(u32, u32)>);

fn plain(corner: (u32, u32), size: u32, hole: (u32, u32), level: u32, out: &mut Vec<Placed>) {
    if size == 1 {
        return;
    }
    let half = size / 2;
    let quarters = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(r, c)| {
        let (top, left) = (corner.0 + r * half, corner.1 + c * half);
        let inside = (top..top + half).contains(&hole.0) && (left..left + half).contains(&hole.1);
        let middle = (corner.0 + half - 1 + r, corner.1 + half - 1 + c);
        ((top, left), if inside { hole } else { middle })
    });
    out.push((level, quarters.iter().map(|q| q.1).filter(|&square| square != hole).collect()));
    for (corner, hole) in quarters {
        plain(corner, half, hole, level + 1, out);
    }
}

#[test]
fn every_defect_up_to_32_by_32_matches_a_plain_recursion() {
    for k in 1..=5 {
        for (row, col) in (0..1 << k).flat_map(|row| (0..1 << k).map(move |col| (row, col))) {
            let tiling = Tiling::new(k, Square { row, col }).unwrap();
            let mut expected = Vec::new();
            plain((0, 0), 1 << k, (row, col), 1, &mut expected);
            for order in ORDERS {
                if order == Order::Level {
                    expected.sort_by_key(|(level, _)| *level);
                }
                let pieces: Vec<_> = tiling.pieces(order).collect();
                assert_eq!(pieces.len(), expected.len());
                assert_eq!(tiling.count(), expected.len() as u64);
                for (number, (piece, (level, squares))) in (1..).zip(pieces.iter().zip(&expected)) {
                    let mut found = piece.squares();
                    found.sort();
                    assert_eq!(found.map(|s| (s.row, s.col)), squares[..]);
                    assert_eq!(piece.level, *level);
                    assert_eq!(tiling.piece(number, order), Ok(*piece));
                    assert_eq!(found.map(|s| tiling.number_at(s, order)), [Ok(number); 3]);
                }
            }
            assert_eq!(tiling.piece_at(tiling.defect()), Ok(None));
        }
    }
}

#[test]
fn the_stack_runs_from_the_whole_board_to_the_piece() {
    let tiling = Tiling::new(4, Square { row: 3, col: 5 }).unwrap();
    let stack = tiling.stack(45, Order::Depth).unwrap();
    let calls: Vec<_> = stack.iter().map(|b| (b.side(), b.hole().row, b.hole().col)).collect();
    assert_eq!(calls, [(16, 3, 5), (8, 8, 7), (4, 11, 3)]);
    assert_eq!(stack[2].origin(), Square { row: 8, col: 0 });
    assert_eq!(stack[2].piece().gap, Quadrant::BottomRight);
    assert_eq!(tiling.stack(0, Order::Depth), Ok(vec![]));
}

#[test]
fn bad_arguments_name_the_value_and_the_range() {
    let corner = Square { row: 0, col: 0 };
    let tiling = Tiling::new(2, corner).unwrap();
    let text = |error: Error| error.to_string();
    assert_eq!(Tiling::new(0, corner), Err(Error::Size { k: 0 }));
    assert_eq!(text(Tiling::new(31, corner).unwrap_err()), "k is 31, but must be from 1 to 30");
    assert_eq!(
        text(tiling.piece_at(Square { row: 1, col: 4 }).unwrap_err()),
        "row 1, column 4 is off the board: both must be from 0 to 3"
    );
    assert!(Tiling::new(30, Square { row: u32::MAX, col: 0 }).is_err());
    for number in [0, 6, u64::MAX] {
        assert_eq!(
            tiling.piece(number, Order::Level),
            Err(Error::NoSuchPiece { number, count: 5 })
        );
    }
}

#[test]
fn the_last_piece_of_the_largest_board_is_in_the_far_corner() {
    let tiling = Tiling::new(30, Square { row: 0, col: 0 }).unwrap();
    let far = (1 << 30) - 1;
    assert_eq!(tiling.count(), 384_307_168_202_282_325);
    for order in ORDERS {
        assert_eq!(
            tiling.piece(tiling.count(), order).unwrap().elbow,
            Square { row: far, col: far }
        );
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_fast_paths_agree_with_tile(tiling in tilings(1..=7)) {
        let mut pieces = Vec::new();
        tile(tiling.board(), &mut |piece| pieces.push(piece));
        for order in ORDERS {
            if order == Order::Level {
                pieces.sort_by_key(|piece| piece.level);
            }
            prop_assert!(tiling.pieces(order).eq(pieces.iter().copied()));
            for (number, &piece) in (1..).zip(&pieces) {
                prop_assert_eq!(tiling.piece(number, order), Ok(piece));
                prop_assert_eq!(tiling.number_at(piece.elbow, order), Ok(number));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_numbered_piece_is_an_l_found_again_in_both_orders(
        tiling in tilings(1..=30), pick: u64, scale in 0..64u32,
    ) {
        let number = (pick >> scale) % tiling.count() + 1;
        for (order, other) in [(Order::Depth, Order::Level), (Order::Level, Order::Depth)] {
            let piece = tiling.piece(number, order).unwrap();
            let [elbow, beside, above] = piece.squares();
            prop_assert_eq!((beside.row, beside.col.abs_diff(elbow.col)), (elbow.row, 1));
            prop_assert_eq!((above.col, above.row.abs_diff(elbow.row)), (elbow.col, 1));
            for square in piece.squares() {
                prop_assert_eq!(tiling.number_at(square, order), Ok(number));
            }
            let renumbered = tiling.number_at(elbow, other).unwrap();
            prop_assert_eq!(tiling.piece(renumbered, other), Ok(piece));
            prop_assert_eq!(tiling.stack(number, order).unwrap().len() as u32, piece.level);
        }
    }

    #[test]
    fn every_square_but_the_defect_has_a_piece(tiling in tilings(1..=30), row: u32, col: u32) {
        let square = Square { row: row % tiling.side(), col: col % tiling.side() };
        match tiling.piece_at(square).unwrap() {
            None => prop_assert_eq!(square, tiling.defect()),
            Some(piece) => {
                prop_assert!(piece.squares().contains(&square));
                prop_assert!(!piece.squares().contains(&tiling.defect()));
                let number = tiling.number_at(square, Order::Depth).unwrap();
                prop_assert_eq!(tiling.piece(number, Order::Depth), Ok(piece));
            }
        }
    }
}
