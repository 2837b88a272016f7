//! Causes, tested on textbook programs with a bug planted in one line.

use std::collections::HashMap;

use tromino_check::{Bug, Departure, Expected, Fault, Reading, Verdict, check};
use tromino_core::{Order, Quadrant, Square, Tiling, formats::Format};

/// A change to one line. A `Site` is a quadrant's line in the case for the hole's quadrant. The
/// program with four blocks has no cases, so there it is `None`.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Plant {
    Nothing,
    StopsAtTwo,
    CounterIn(usize),
    /// In all four blocks, which run in this order.
    CounterEverywhere([usize; 4]),
    CounterAfterCalls,
    NeverEnters(usize),
    BlockMissing(usize),
    OldHole(Site),
    /// Which of the four `<` tests become `<=`, with a bit for each.
    LessOrEqual(usize),
    // The rest are not classic bugs.
    CallMissing(Site),
    SquareMissing(Site),
    SquareMisplaced(Site),
    HoleMisplaced(Site),
}

type Site = (Option<usize>, usize);
type Board = Vec<Vec<i32>>;

/// Written apart from the checker's models, as a student would: it writes on an array.
struct Program {
    has_cases: bool,
    plant: Plant,
    board: Board,
    counter: i32,
}

impl Program {
    fn tile(&mut self, tr: usize, tc: usize, dr: usize, dc: usize, size: usize) {
        if size == if self.plant == Plant::StopsAtTwo { 2 } else { 1 } {
            return;
        }
        self.counter += 1;
        let (t, s, plant) = (self.counter, size / 2, self.plant);
        let (r, c) = (tr + s, tc + s);
        let less = |test: usize, a, b| match plant {
            Plant::LessOrEqual(tests) if tests >> test & 1 == 1 => a <= b,
            _ => a < b,
        };
        let top_left = less(0, dr, r) && less(1, dc, c);
        let chain = [top_left, less(2, dr, r), less(3, dc, c), true];
        let case = chain.iter().position(|&test| test).filter(|_| self.has_cases);
        let blocks =
            [top_left, less(2, dr, r) && dc >= c, dr >= r && less(3, dc, c), dr >= r && dc >= c];
        let holds = |q| case.map_or(blocks[q], |case| case == q);
        let centre = [(r - 1, c - 1), (r - 1, c), (r, c - 1), (r, c)];
        let cover = |program: &mut Self, q: usize| {
            let shared = matches!(plant, Plant::CounterEverywhere(_) | Plant::CounterAfterCalls)
                || plant == Plant::CounterIn(q);
            let (row, col) =
                centre[if plant == Plant::SquareMisplaced((case, q)) { q ^ 1 } else { q }];
            if !holds(q) && plant != Plant::SquareMissing((case, q)) {
                program.board[row][col] = if shared { program.counter } else { t };
            }
        };
        if self.has_cases {
            (0..4).for_each(|q| cover(self, q));
        }
        let order = if let Plant::CounterEverywhere(order) = plant { order } else { [0, 1, 2, 3] };
        for q in order.into_iter().filter(|&q| plant != Plant::BlockMissing(q)) {
            let (top, left) = [(tr, tc), (tr, c), (r, tc), (r, c)][q];
            if !self.has_cases {
                cover(self, q);
            }
            let (row, col) = match plant {
                Plant::NeverEnters(skipped) if skipped == q => continue,
                _ if holds(q) => (dr, dc),
                Plant::CallMissing(site) if site == (case, q) => continue,
                Plant::OldHole(site) if site == (case, q) => (dr, dc),
                Plant::HoleMisplaced(site) if site == (case, q) => (top, left),
                _ => centre[q],
            };
            self.tile(top, left, row, col, s);
        }
        if plant == Plant::CounterAfterCalls {
            (0..4).for_each(|q| cover(self, q));
        }
    }
}

fn run(has_cases: bool, plant: Plant, tiling: Tiling, mark: i32) -> Board {
    let (side, Square { row, col }) = (tiling.side() as usize, tiling.defect());
    let mut program = Program { has_cases, plant, board: vec![vec![0; side]; side], counter: 0 };
    program.board[row as usize][col as usize] = mark;
    program.tile(0, 0, row as usize, col as usize, side);
    program.board
}

/// Every planted bug, and whether its program is the one with four cases.
fn plants() -> Vec<(bool, Plant)> {
    let mut plants = vec![(true, Plant::CounterAfterCalls)];
    let orders = [[0, 1, 2, 3], [0, 1, 3, 2], [0, 2, 1, 3]];
    plants.extend(orders.map(|order| (false, Plant::CounterEverywhere(order))));
    plants.extend((0..4).map(|q| (false, Plant::BlockMissing(q))));
    plants.extend((0..4).map(|q| (false, Plant::CounterIn(q))));
    for case in [None, Some(0), Some(1), Some(2), Some(3)] {
        let mut add = |plant| plants.push((case.is_some(), plant));
        for site in (0..4).map(|q| (case, q)) {
            add(Plant::OldHole(site));
            add(Plant::CallMissing(site));
            add(Plant::SquareMissing(site));
            add(Plant::SquareMisplaced(site));
            add(Plant::HoleMisplaced(site));
        }
    }
    for has_cases in [false, true] {
        plants.push((has_cases, Plant::StopsAtTwo));
        plants.extend((0..4).map(|q| (has_cases, Plant::NeverEnters(q))));
        plants
            .extend([1, 2, 4, 8, 3, 5, 10, 15].map(|tests| (has_cases, Plant::LessOrEqual(tests))));
    }
    plants
}

fn classic(plant: Plant) -> Option<Bug> {
    Some(match plant {
        Plant::StopsAtTwo => Bug::StopsEarly,
        Plant::CounterIn(_) | Plant::CounterEverywhere(_) | Plant::CounterAfterCalls => {
            Bug::SharedCounter
        }
        Plant::NeverEnters(q) | Plant::BlockMissing(q) => {
            Bug::QuadrantSkipped { quadrant: Quadrant::ALL[q] }
        }
        Plant::OldHole((_, q)) => Bug::OldHole { quadrant: Quadrant::ALL[q] },
        Plant::LessOrEqual(_) => Bug::OffByOne,
        _ => return None,
    })
}

/// Every defect on 4 × 4 and 8 × 8, and a spread of them on 16 × 16 and 32 × 32.
fn tilings() -> impl Iterator<Item = Tiling> {
    [(2, 1), (3, 1), (4, 19), (5, 173)].into_iter().flat_map(|(k, step)| {
        let squares = (0..1 << (2 * k)).step_by(step);
        squares.map(move |i| Tiling::new(k, Square { row: i >> k, col: i % (1 << k) }).unwrap())
    })
}

fn print<T: ToString>(board: &[Vec<T>]) -> String {
    board
        .iter()
        .map(|row| row.iter().map(|n| n.to_string() + " ").collect::<String>() + "\n")
        .collect()
}

/// `None` for a board that cannot be read, such as one with nothing on it.
fn verdict(text: &str, expected: Expected) -> Option<Verdict> {
    let mut first = None;
    check(text, expected, &mut |verdict| {
        first = verdict.ok();
        false
    });
    first
}

fn told(tiling: Tiling) -> Expected {
    Expected { k: Some(tiling.k()), defect: Some(tiling.defect()), reading: None }
}

/// Renumbers the pieces in reading order, so that boards with the same pieces are equal.
fn pieces(board: &Board) -> Vec<usize> {
    let mut names = HashMap::from([(0, 0), (-1, 0)]);
    let rename = |&label| {
        let next = names.len();
        *names.entry(label).or_insert(next)
    };
    board.iter().flatten().map(rename).collect()
}

/// The origin and side of the first call whose three squares do not share a number.
fn first_wrong_call(board: &Board, tiling: Tiling) -> Option<(Square, u32)> {
    let step = tiling.pieces(Order::Depth).position(|piece| {
        let [a, b, c] = piece.squares().map(|s| board[s.row as usize][s.col as usize]);
        a != b || a != c || a <= 0
    })?;
    let call = tiling.stack(step as u64 + 1, Order::Depth).unwrap().pop()?;
    Some((call.origin(), call.side()))
}

/// A wrong board, and the classic bugs of all the planted programs that print the same pieces.
struct Trial {
    plant: Plant,
    board: Board,
    culprits: Vec<Bug>,
}

fn trials(tiling: Tiling, mark: i32) -> Vec<Trial> {
    let runs = plants().into_iter().map(|(cases, plant)| (plant, run(cases, plant, tiling, mark)));
    let runs: Vec<_> = runs.map(|(plant, board)| (plant, pieces(&board), board)).collect();
    let right = run(false, Plant::Nothing, tiling, mark);
    let wrong = runs.iter().filter(|(.., board)| *board != right);
    let trial = |(plant, own, board): &(Plant, Vec<usize>, Board)| {
        let twins = runs.iter().filter(|(_, other, _)| other == own);
        let culprits = twins.filter_map(|(plant, ..)| classic(*plant)).collect();
        Trial { plant: *plant, board: board.clone(), culprits }
    };
    wrong.map(trial).collect()
}

#[test]
fn a_planted_bug_is_named_and_its_first_wrong_call_is_found() {
    for (tiling, mark) in tilings().flat_map(|tiling| [(tiling, 0), (tiling, -1)]) {
        for Trial { plant, board, culprits } in trials(tiling, mark) {
            let text = print(&board);
            let context = format!("{plant:?} on {tiling:?}\n{text}");
            // On 4 × 4, a counter that is read too late can make a board that is right by orientation.
            let strict = Expected { reading: Some(Reading::Numbers), ..told(tiling) };
            let cause = |expected| verdict(&text, expected)?.cause;
            // Beside -1, the one piece that is left as zeros passes as piece number 0.
            let count = |label| board.iter().flatten().filter(|&&own| own == label).count();
            let pieces = tiling.count() as i32;
            if mark == -1
                && (0..pieces).all(|label| count(label) == 3)
                && cause(told(tiling)).is_none()
            {
                continue;
            }
            let cause =
                cause(told(tiling)).or(cause(strict).filter(|_| tiling.k() == 2)).expect(&context);
            let call = cause.call.map(|call| (call.origin(), call.side()));
            let misplaced =
                call.filter(|_| !matches!(cause.departure, Departure::Label | Departure::Touching));
            assert_eq!(misplaced, first_wrong_call(&board, tiling), "{context}");
            // Where two classic bugs make the same board, neither is named. Nor is one where the
            // tiling is sound around another square.
            let sure = culprits.first().filter(|&first| culprits.iter().all(|bug| bug == first));
            let sure = sure.filter(|_| cause.departure != Departure::Request);
            // The numbers may still rule out a bug that makes the same pieces as the planted one.
            match sure.filter(|_| classic(plant).is_some()) {
                Some(&bug) => assert_eq!(cause.bug, bug, "{context}"),
                None if cause.bug == Bug::FirstWrongCall => {}
                None => assert!(
                    classic(plant).map_or(culprits.contains(&cause.bug), |bug| bug == cause.bug),
                    "{context}"
                ),
            }
        }
    }
}

/// The board is spoiled or not, and the checker is not told the defect, so it is free to go wrong.
#[test]
fn a_classic_bug_is_never_named_unless_a_program_with_it_prints_the_same_pieces() {
    let mut named = 0;
    for (n, tiling) in tilings().enumerate() {
        for (m, Trial { mut board, .. }) in trials(tiling, 0).into_iter().enumerate() {
            let side = board.len();
            if (n + m) % 2 == 0 {
                board[(n + m / 2) % side][(n / side + m) % side] = (m % 7) as i32;
            }
            let text = print(&board);
            let Some(cause) = verdict(&text, Expected::default()).and_then(|v| v.cause) else {
                continue;
            };
            if cause.bug == Bug::FirstWrongCall {
                continue;
            }
            named += 1;
            let defect = cause.defect;
            let tiling = Tiling::new(tiling.k(), defect).unwrap();
            // A defect may have any mark of its own.
            let mark = board[defect.row as usize][defect.col as usize];
            let own_mark = board.iter().flatten().filter(|&&label| label == mark).count() == 1;
            let mut guilty = plants().into_iter().filter(|&(_, p)| classic(p) == Some(cause.bug));
            let reproduces = |(cases, plant)| {
                let same = |mark| pieces(&run(cases, plant, tiling, mark)) == pieces(&board);
                same(0) || (own_mark && same(i32::MAX))
            };
            assert!(guilty.any(reproduces), "{cause:?}\n{text}");
        }
    }
    assert!(named > 1000, "{named}");
}

#[test]
fn a_gap_in_the_numbers_shows_that_a_quadrant_was_entered() {
    let bug = |text| verdict(text, Expected::default()).unwrap().cause.unwrap().bug;
    let quadrant = Quadrant::TopRight;
    assert_eq!(bug("X 2 0 0\n2 2 1 0\n3 1 1 4\n3 3 4 4"), Bug::QuadrantSkipped { quadrant });
    assert_eq!(bug("X 2 0 0\n2 2 1 0\n4 1 1 5\n4 4 5 5"), Bug::FirstWrongCall);
}

fn example() -> Tiling {
    Tiling::new(3, Square { row: 1, col: 5 }).unwrap()
}

fn faults(verdict: &Verdict) -> Vec<(u32, u32, Fault)> {
    let squares = verdict.problems.iter().map(|problem| (problem.square.unwrap(), problem.fault));
    squares.map(|(square, fault)| (square.row, square.col, fault)).collect()
}

#[test]
fn stopping_early_is_named_in_numbers_and_in_letters_and_the_defect_is_not_a_fault() {
    for tiling in tilings().filter(|tiling| tiling.k() > 2) {
        let side = tiling.side() as usize;
        let mut letters = vec![vec!['.'; side]; side];
        for piece in tiling.pieces(Order::Depth).filter(|piece| piece.level < tiling.k()) {
            let gap = piece.gap as usize;
            for square in piece.squares() {
                letters[square.row as usize][square.col as usize] = ['d', 'c', 'b', 'a'][gap];
            }
        }
        let numbers = print(&run(false, Plant::StopsAtTwo, tiling, 0));
        for text in [numbers, print(&letters)] {
            for expected in [told(tiling), Expected::default()] {
                let verdict = verdict(&text, expected).unwrap();
                assert_eq!(verdict.cause.unwrap().bug, Bug::StopsEarly, "{text}");
                assert_eq!(verdict.problems.len(), side * side * 3 / 4, "{text}");
                assert_eq!(verdict.defect, expected.defect, "{text}");
            }
        }
    }
}

#[test]
fn a_square_left_as_zero_is_blamed_and_the_defect_is_not() {
    for tiling in tilings().filter(|tiling| tiling.k() == 3) {
        for Square { row, col } in tiling.pieces(Order::Depth).flat_map(|piece| piece.squares()) {
            let mut board = run(false, Plant::Nothing, tiling, 0);
            board[row as usize][col as usize] = 0;
            let text = print(&board);
            let only = [(row, col, Fault::Unfilled)];
            assert_eq!(faults(&verdict(&text, told(tiling)).unwrap()), only, "{text}");
            // Untold, the two zeros may be equally good, and then the defect is not stated.
            let untold = verdict(&text, Expected::default()).unwrap();
            assert_eq!(untold.problems.len(), 1, "{text}");
            assert!(untold.defect.is_none() || faults(&untold) == only, "{text}");
        }
    }
}

#[test]
fn a_list_that_lacks_a_piece_does_not_blame_the_defect() {
    let text = Format::Pieces.plain_text(example());
    for missing in 0..21 {
        let lines = text.lines().enumerate().filter(|&(n, _)| n != missing);
        let text: String = lines.map(|(_, line)| format!("{line}\n")).collect();
        for expected in [told(example()), Expected::default()] {
            assert_eq!(verdict(&text, expected).unwrap().problems.len(), 3, "{text}");
        }
    }
}

#[test]
fn a_skipped_quadrant_is_named_in_a_list() {
    let text =
        "5 5 1\n3 3 1\n2 2 1\n4 1 2\n4 4 1\n7 2 2\n5 1 4\n8 1 2\n8 4 1\n7 7 1\n6 6 1\n8 5 2\n8 8 1";
    let tiling = Tiling::new(3, Square { row: 0, col: 0 }).unwrap();
    let bug = |text: &str| verdict(text, told(tiling)).unwrap().cause.unwrap().bug;
    assert_eq!(bug(text), Bug::QuadrantSkipped { quadrant: Quadrant::TopRight });
    assert_eq!(bug(&format!("{text}\n8 8 1")), Bug::FirstWrongCall);
}

#[test]
fn a_covered_defect_is_wrong() {
    let mut board = run(false, Plant::Nothing, example(), 0);
    board[1][5] = 8;
    let verdict = verdict(&print(&board), told(example())).unwrap();
    assert_eq!(faults(&verdict), [(1, 5, Fault::DefectCovered)]);
}

#[test]
fn a_cause_says_how_the_board_departs_from_the_recursion() {
    let departure = |text: &str, expected| {
        let cause = verdict(text, expected).unwrap().cause.unwrap();
        (cause.departure, cause.call.is_some())
    };
    let good = print(&run(false, Plant::Nothing, example(), 0));
    let other = "1 1 2 2 3 3 4 4\n5 1 2 6 3 0 4 7\n5 5 8 6 6 9 7 7\n10 8 8 11 9 9 12 12\n\
        10 10 13 11 11 14 12 15\n16 16 13 13 14 14 15 15\n17 16 18 19 19 20 20 21\n\
        17 17 18 18 19 20 21 99";
    let list = Format::Pieces.plain_text(example()) + "1 1 4\n";
    let untold = Expected::default();
    assert!(verdict(&good, untold).unwrap().cause.is_none());
    assert_eq!(departure(&good.replacen("21", "99", 1), untold), (Departure::Piece, true));
    assert_eq!(departure(&good.replace("21", "3"), untold), (Departure::Label, true));
    let touching = "2 2 2 2\n2 1 1 2\n4 1 -1 5\n4 4 5 5";
    let numbered = Expected { reading: Some(Reading::Numbers), ..untold };
    assert_eq!(departure(touching, numbered), (Departure::Touching, true));
    // A label that spills on to the defect is not shared with another piece.
    for covered in ["1 1\n1 1", "2 2 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5"] {
        assert_eq!(departure(covered, untold), (Departure::Label, true));
    }
    assert_eq!(departure(other, untold), (Departure::Method, false));
    assert!(matches!(departure(&list, untold), (Departure::Label | Departure::Surplus, _)));
    assert_eq!(departure(&good, Expected { k: Some(2), ..untold }), (Departure::Request, false));
}

/// A proper colouring in four colours, in which `extra` pieces then get a colour of their own.
fn coloured(tiling: Tiling, extra: usize) -> String {
    let side = tiling.side() as usize;
    let mut board = vec![vec!['*'; side]; side];
    for (n, piece) in tiling.pieces(Order::Depth).enumerate() {
        let Square { row, col } = piece.elbow;
        let colour = match piece.level == tiling.k() {
            _ if n < extra => b'E' + n as u8,
            true => b'A' + ((row / 2 + col / 2) % 2) as u8,
            false => b'C' + u8::from(piece.level + 1 < tiling.k()),
        };
        piece.squares().iter().for_each(|s| board[s.row as usize][s.col as usize] = colour.into());
    }
    print(&board)
}

#[test]
fn a_colouring_has_up_to_eight_colours() {
    let tiling = Tiling::new(4, Square { row: 9, col: 2 }).unwrap();
    for extra in 0..=6 {
        let verdict = verdict(&coloured(tiling, extra), Expected::default()).unwrap();
        assert_eq!(verdict.problems.is_empty(), extra <= 4, "{} colours", 4 + extra);
    }
}

#[test]
fn a_reading_that_is_asked_for_is_the_only_one_accepted() {
    let text = "2 0 3 3\n2 2 1 3\n3 1 1 2\n3 3 2 2";
    let read = |reading| verdict(text, Expected { reading, ..Expected::default() }).unwrap();
    assert!(read(None).problems.is_empty() && read(Some(Reading::Colours)).problems.is_empty());
    assert_eq!(read(Some(Reading::Numbers)).problems[0].fault, Fault::LabelReused);
    assert_eq!(read(Some(Reading::Orientations)).problems[0].fault, Fault::WrongOrientation);
    let numbers = print(&run(false, Plant::Nothing, example(), 0));
    let as_colours = Expected { reading: Some(Reading::Colours), ..Expected::default() };
    assert_eq!(verdict(&numbers, as_colours).unwrap().cause.unwrap().bug, Bug::FirstWrongCall);
    let expected = Reading::Pieces;
    assert_eq!(read(Some(expected)).problems[0].fault, Fault::WrongReading { expected });
}
