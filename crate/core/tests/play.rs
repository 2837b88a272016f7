//! The rules of Predict and Solve.

mod common;

use common::{seeded, tilings};
use proptest::prelude::*;
use tromino_core::{
    Quadrant::{self, *},
    Square, Tiling, Tromino,
    cover::Obstacle,
    play::{Miss, Outlook, Puzzle, judge_guess},
};

fn board(k: u32, row: u32, col: u32) -> Tiling {
    Tiling::new(k, Square { row, col }).unwrap()
}

fn piece(row: u32, col: u32, gap: Quadrant) -> Tromino {
    Tromino { elbow: Square { row, col }, gap }
}

fn ways(k: u32) -> Vec<u32> {
    let side: u32 = 1 << k;
    let ways = |index| Puzzle::new(board(k, index / side, index % side), &[]).unwrap().ways();
    (0..side * side).map(|index| ways(index).unwrap()).collect()
}

#[test]
fn the_counts_are_the_known_ones() {
    assert_eq!(ways(2), [1; 16]);
    let eight = ways(3);
    assert_eq!(eight[0], 30_355);
    // OEIS A233807.
    assert_eq!(eight.iter().sum::<u32>(), 943_096);
}

#[test]
fn a_wrong_guess_is_told_its_first_mistake() {
    let top_left = board(3, 1, 2).board().quadrants().next().unwrap();
    let judge = |guess| judge_guess(top_left, guess);
    assert_eq!(judge(piece(5, 5, TopLeft)), Err(Miss::SubBoard));
    assert_eq!(judge(piece(0, 0, BottomRight)), Err(Miss::Centre));
    assert_eq!(judge(piece(2, 1, BottomLeft)), Err(Miss::Centre));
    assert_eq!(judge(piece(2, 2, TopLeft)), Err(Miss::Gap));
    assert_eq!(judge(piece(2, 1, TopRight)), Ok(()));
}

#[test]
fn a_piece_cannot_lie_on_the_edge_the_defect_or_another() {
    let puzzle = Puzzle::new(board(2, 0, 0), &[piece(3, 3, TopLeft)]).unwrap();
    let obstacle = |piece| puzzle.cover().obstacle(piece);
    assert_eq!(obstacle(piece(0, 2, TopLeft)), Some(Obstacle::Edge));
    assert_eq!(obstacle(piece(0, 1, BottomLeft)), Some(Obstacle::Defect));
    assert_eq!(obstacle(piece(2, 2, BottomLeft)), Some(Obstacle::Piece));
    assert_eq!(obstacle(piece(2, 2, TopLeft)), None);
    assert!(Puzzle::new(board(2, 0, 0), &[piece(3, 3, TopLeft); 2]).is_none());
    assert!(Puzzle::new(board(5, 0, 0), &[]).is_none());
}

#[test]
fn a_square_cut_off_in_the_last_corner_of_16_by_16_is_found_hopeless() {
    let placed = [piece(0, 15, BottomLeft), piece(14, 14, BottomRight), piece(5, 5, TopLeft)];
    assert_eq!(Puzzle::new(board(4, 0, 0), &placed).unwrap().outlook(), Outlook::Stuck { undo: 2 });
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_outlook_agrees_with_the_count_and_its_finish_is_real(
        tiling in tilings(1..=4),
        tries in prop::collection::vec((0..16u32, 0..16u32, 0..4usize), 0..14),
    ) {
        let mut placed = Vec::new();
        for (row, col, gap) in tries {
            placed.push(piece(row % tiling.side(), col % tiling.side(), Quadrant::ALL[gap]));
            if Puzzle::new(tiling, &placed).is_none() {
                placed.pop();
            }
        }
        let puzzle = Puzzle::new(tiling, &placed).unwrap();
        match puzzle.outlook() {
            Outlook::Open { finish } => {
                prop_assert_ne!(puzzle.ways(), Some(0));
                placed.extend(finish);
                prop_assert_eq!(placed.len() as u64, tiling.count());
                prop_assert!(Puzzle::new(tiling, &placed).is_some());
            }
            Outlook::Stuck { undo } => {
                prop_assert_eq!(puzzle.ways().unwrap_or(0), 0);
                let kept = placed.len() - undo as usize;
                let outlook = |length| Puzzle::new(tiling, &placed[..length]).unwrap().outlook();
                prop_assert_eq!(outlook(kept + 1), Outlook::Stuck { undo: 1 });
                let open = matches!(outlook(kept), Outlook::Open { .. });
                prop_assert!(open);
            }
        }
    }
}
