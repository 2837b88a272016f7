//! The rules of Predict and Solve.

mod common;

use common::{seeded, tilings};
use proptest::prelude::*;
use tromino_core::{
    Order,
    Quadrant::{self, *},
    Size, Square, Tiling, Tromino,
    cover::Obstacle,
    picture::Scene,
    play::{Miss, Outlook, Puzzle, Reason, judge_guess},
};

fn at(row: u32, col: u32) -> Square {
    Square { row, col }
}

fn piece(row: u32, col: u32, gap: Quadrant) -> Tromino {
    Tromino { elbow: at(row, col), gap }
}

fn empty(rows: u32, cols: u32, defects: &[Square]) -> Puzzle {
    Puzzle::new(Size { rows, cols }, defects, &[]).unwrap()
}

/// The ways to cover a board, for each square as the defect.
fn ways(rows: u32, cols: u32) -> Vec<u32> {
    Size { rows, cols }.squares().map(|s| empty(rows, cols, &[s]).ways().unwrap()).collect()
}

#[test]
fn the_counts_are_the_known_ones() {
    assert_eq!(ways(4, 4), [1; 16]);
    let eight = ways(8, 8);
    assert_eq!(eight[0], 30_355);
    // OEIS A233807.
    assert_eq!(eight.iter().sum::<u32>(), 943_096);
    for (rows, cols, count) in [(2, 3, 2), (3, 3, 0), (6, 6, 162), (1, 3, 0), (3, 16, 256)] {
        assert_eq!(empty(rows, cols, &[]).ways(), Some(count));
    }
    let five = [[8, 0, 16, 0, 8], [0; 5], [16, 0, 32, 0, 16], [0; 5], [8, 0, 16, 0, 8]];
    assert_eq!(ways(5, 5), five.as_flattened());
    assert_eq!(empty(6, 11, &[]).ways(), None);
}

#[test]
fn the_defect_can_go_where_it_is_known_to() {
    let barred = |rows, cols, defects: &[Square]| -> Vec<_> {
        let homes = empty(rows, cols, defects).homes_for_defect();
        Size { rows, cols }.squares().filter(|square| !homes.contains(square)).collect()
    };
    assert_eq!(barred(7, 7, &[at(3, 3)]), []);
    assert_eq!(barred(16, 16, &[]), []);
    assert_eq!(barred(5, 8, &[at(2, 1)]), [at(2, 1), at(2, 6)]);
    assert_eq!(barred(5, 5, &[]).len(), 16);
    assert_eq!(barred(6, 6, &[at(0, 0)]).len(), 36);
}

#[test]
fn a_board_that_cannot_be_covered_gets_the_shortest_reason() {
    let reason = |puzzle: Puzzle| match puzzle.outlook() {
        Outlook::Impossible { reason } => reason,
        other => panic!("{other:?}"),
    };
    assert_eq!(reason(empty(5, 5, &[])), Reason::Count { squares: 25 });
    assert_eq!(
        reason(empty(4, 5, &[at(0, 1), at(1, 0)])),
        Reason::Pocket { squares: vec![at(0, 0)] }
    );
    assert_eq!(reason(empty(3, 3, &[])), Reason::Exhausted);
}

#[test]
fn a_wrong_guess_is_told_its_real_mistake() {
    let tiling = Tiling::new(3, at(1, 2)).unwrap();
    let judge = |order, step, guess| judge_guess(Scene { tiling, order, step }, guess).unwrap();
    for order in [Order::Depth, Order::Level] {
        assert_eq!(judge(order, 1, piece(5, 5, TopLeft)), Some(Miss::Later));
        assert_eq!(judge(order, 1, piece(0, 0, BottomRight)), Some(Miss::Centre));
        assert_eq!(judge(order, 1, piece(2, 1, BottomLeft)), Some(Miss::Turn));
        assert_eq!(judge(order, 1, piece(2, 2, TopLeft)), Some(Miss::Gap));
        assert_eq!(judge(order, 1, piece(2, 1, TopRight)), None);
    }
    assert_eq!(judge(Order::Depth, 6, piece(0, 0, BottomRight)), Some(Miss::Done));
    assert_eq!(judge(Order::Level, 2, piece(0, 0, BottomRight)), Some(Miss::Done));
}

#[test]
fn a_piece_cannot_lie_on_the_edge_a_defect_or_another() {
    let (size, defects) = (Size::of_k(2), [at(0, 0)]);
    let puzzle = Puzzle::new(size, &defects, &[piece(3, 3, TopLeft)]).unwrap();
    let obstacle = |piece| puzzle.cover().obstacle(piece);
    assert_eq!(obstacle(piece(0, 2, TopLeft)), Some(Obstacle::Edge));
    assert_eq!(obstacle(piece(0, 1, BottomLeft)), Some(Obstacle::Defect));
    assert_eq!(obstacle(piece(2, 2, BottomLeft)), Some(Obstacle::Piece));
    assert_eq!(obstacle(piece(2, 2, TopLeft)), None);
    assert!(Puzzle::new(size, &defects, &[piece(3, 3, TopLeft); 2]).is_none());
    assert!(Puzzle::new(size, &[at(0, 4)], &[]).is_none());
    assert!(Puzzle::new(size, &[at(0, 0); 2], &[]).is_none());
    assert!(Puzzle::new(Size::of_k(5), &defects, &[]).is_none());
}

#[test]
fn a_square_cut_off_in_the_last_corner_of_16_by_16_is_found_hopeless() {
    let placed = [piece(0, 15, BottomLeft), piece(14, 14, BottomRight), piece(5, 5, TopLeft)];
    let outlook = Puzzle::new(Size::of_k(4), &[at(0, 0)], &placed).unwrap().outlook();
    assert_eq!(
        outlook,
        Outlook::Stuck { culprits: vec![1], reason: Reason::Pocket { squares: vec![at(15, 15)] } }
    );
}

/// Counts by trying everything, and shares nothing with the search.
fn brute_force(free: &[Square]) -> u32 {
    let Some(&first) = free.first() else { return 1 };
    let near = |s: &&Square| s.row <= first.row + 1 && s.col.abs_diff(first.col) <= 1;
    let near: Vec<_> = free[1..].iter().filter(near).collect();
    let pairs =
        near.iter().enumerate().flat_map(|(i, a)| near[..i].iter().map(move |b| (**a, **b)));
    let in_one_box = |&(a, b): &(Square, Square)| a.col.abs_diff(b.col) <= 1;
    let rest = |(a, b)| free[1..].iter().copied().filter(|&s| s != a && s != b).collect::<Vec<_>>();
    pairs.filter(in_one_box).map(|pair| brute_force(&rest(pair))).sum()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn counts_and_homes_agree_with_brute_force(
        rows in 1..=4u32, cols in 1..=8u32, removed in prop::collection::vec(0..32usize, 0..4),
    ) {
        let all = || Size { rows, cols }.squares();
        let defects: Vec<_> = all().enumerate().filter(|(i, _)| removed.contains(i)).map(|(_, s)| s).collect();
        let without = |gone: &[Square]| brute_force(&all().filter(|s| !gone.contains(s)).collect::<Vec<_>>());
        let puzzle = empty(rows, cols, &defects);
        prop_assert_eq!(puzzle.ways(), Some(without(&defects)));
        let staying = if defects.len() == 1 { &[] } else { &defects[..] };
        let homes = all().filter(|s| !staying.contains(s) && without(&[staying, &[*s]].concat()) > 0);
        prop_assert_eq!(puzzle.homes_for_defect(), homes.collect::<Vec<_>>());
    }

    #[test]
    fn the_outlook_agrees_with_the_count_and_its_finish_is_real(
        tiling in tilings(1..=4),
        tries in prop::collection::vec((0..16u32, 0..16u32, 0..4usize), 0..14),
    ) {
        let with = |placed: &[Tromino]| Puzzle::new(Size::of_k(tiling.k()), &[tiling.defect()], placed);
        let mut placed = Vec::new();
        for (row, col, gap) in tries {
            placed.push(piece(row % tiling.side(), col % tiling.side(), Quadrant::ALL[gap]));
            if with(&placed).is_none() {
                placed.pop();
            }
        }
        let puzzle = with(&placed).unwrap();
        match puzzle.outlook() {
            Outlook::Open { finish } => {
                prop_assert_ne!(puzzle.ways(), Some(0));
                placed.extend(finish);
                prop_assert_eq!(placed.len() as u64, tiling.count());
                prop_assert!(with(&placed).is_some());
            }
            Outlook::Stuck { culprits, .. } => {
                prop_assert_eq!(puzzle.ways().unwrap_or(0), 0);
                let saves = |off: &[u32]| {
                    let kept = (0..placed.len()).filter(|&at| !off.contains(&(at as u32)));
                    let kept: Vec<_> = kept.map(|at| placed[at]).collect();
                    matches!(with(&kept).unwrap().outlook(), Outlook::Open { .. })
                };
                prop_assert!(saves(&culprits));
                if culprits.len() > 1 && tiling.k() < 4 {
                    prop_assert!(!(0..placed.len() as u32).any(|one| saves(&[one])));
                }
            }
            Outlook::Impossible { .. } => prop_assert!(false, "the recursion covers this board"),
        }
    }
}
