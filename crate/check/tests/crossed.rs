//! Every layout crossed with every slip and every kind of text around it. A wrong board must be
//! read wherever a right one is.

mod styles;

use std::collections::BTreeMap;

use styles::{LABELS, LAYOUTS, Labels, Rows, Style, rows};
use tromino_check::{Expected, check};
use tromino_core::{Order, Piece, Quadrant, Square, Tiling};

/// What comes before and after each board. `{k}`, `{r}`, `{c}` and `{i}` are k, the defect and the case.
const ENGLISH: [[&str; 2]; 10] = [
    ["", ""],
    ["", "\n"],
    ["{k} {r} {c}\n", "\n"],
    ["{k}\n{r} {c}\n", "\n"],
    ["", "21\n\n"],
    ["Case {i}:\n", ""],
    ["--- Board {i} ---\n", ""],
    ["Enter k, row, col: ", "\n"],
    ["Enter k: {k}\nEnter the defect: {r} {c}\n", "Time: 1 ms\n"],
    ["Board {i}, defect at ({r}, {c})\n", "----------------\n"],
];
const CHINESE: [[&str; 2]; 5] = [
    ["请输入k：{k}\n请输入特殊方格的位置：{r} {c}\n", ""],
    ["请输入棋盘大小和特殊方格位置：", "\n"],
    ["特殊方格在第{r}行第{c}列\n", "请按任意键继续. . .\n"],
    ["第{i}组：\n", "共使用 21 块骨牌\n"],
    ["请输入棋盘大小：\n{k}\n请输入行号：\n{r}\n请输入列号：\n{c}\n覆盖结果如下：\n", "\n"],
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slip {
    None,
    SquareUnfilled,
    SquareMistyped,
    PieceMissing,
    StopsAt2x2,
    QuadrantSkipped,
    OrientationMissing,
    // These break every piece.
    ElbowsUnfilled,
    ArmsUnfilled,
    ElbowsOfTheNextPiece,
    Shuffled,
    /// No board can be made out, so it only must not pass.
    BlanksForUnfilled,
}

const SLIPS: [Slip; 12] = {
    use Slip::*;
    [
        None,
        SquareUnfilled,
        SquareMistyped,
        PieceMissing,
        StopsAt2x2,
        QuadrantSkipped,
        OrientationMissing,
        ElbowsUnfilled,
        ArmsUnfilled,
        ElbowsOfTheNextPiece,
        Shuffled,
        BlanksForUnfilled,
    ]
};

struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % limit
    }

    fn tiling(&mut self, k: u32) -> Tiling {
        let [row, col] = [(); 2].map(|()| self.below(1 << k) as u32);
        Tiling::new(k, Square { row, col }).unwrap()
    }
}

fn slipped(tiling: Tiling, labels: Labels, slip: Slip, dice: &mut Dice) -> Rows {
    let right = rows(tiling, labels);
    let label = |square: Square| right[square.row as usize][square.col as usize].clone();
    let unfilled = match (slip, labels) {
        (Slip::BlanksForUnfilled, _) => " ",
        (_, Labels::Numbers(_)) => "0",
        // A 4 × 4 board may have one piece of an orientation, and 0 could be its code.
        (_, Labels::ByGap("7", _)) if tiling.k() != 2 => "0",
        _ => ".",
    };
    let pieces: Vec<_> = tiling.pieces(Order::Depth).collect();
    // Zeros for the first or the last piece could be a count from 0.
    let middle = pieces[if pieces.len() > 1 { 1 + dice.below(pieces.len() - 2) } else { 0 }];
    let other = |piece: Piece| {
        let differs = pieces.iter().cycle().skip_while(|&&it| it != piece).take(pieces.len());
        let mut others = differs.map(|it| label(it.elbow));
        others.find(|it| *it != label(piece.elbow)).unwrap_or(unfilled.into())
    };
    let mut board = right.clone();
    for &piece in &pieces {
        let half = tiling.side() / 2;
        let (lost, with) = match slip {
            Slip::SquareUnfilled if piece == middle => (1..2, unfilled.into()),
            Slip::SquareMistyped if piece == middle => (1..2, other(piece)),
            Slip::PieceMissing if piece == middle => (0..3, unfilled.into()),
            Slip::StopsAt2x2 | Slip::BlanksForUnfilled if piece.level == tiling.k() => {
                (0..3, unfilled.into())
            }
            Slip::QuadrantSkipped
                if piece.level > 1 && piece.elbow.row.max(piece.elbow.col) < half =>
            {
                (0..3, unfilled.into())
            }
            Slip::OrientationMissing if piece.gap == Quadrant::BottomLeft => {
                (0..3, unfilled.into())
            }
            Slip::ElbowsUnfilled => (0..1, unfilled.into()),
            Slip::ArmsUnfilled => (2..3, unfilled.into()),
            Slip::ElbowsOfTheNextPiece => (0..1, other(piece)),
            _ => continue,
        };
        for square in &piece.squares()[lost] {
            board[square.row as usize][square.col as usize].clone_from(&with);
        }
    }
    if slip == Slip::Shuffled {
        let mut values = board.concat();
        (1..values.len()).for_each(|last| values.swap(last, dice.below(last + 1)));
        board = values.chunks(board.len()).map(<[_]>::to_vec).collect();
    }
    board
}

/// Whether a slip makes a board of this size wrong, in a way that these labels show.
fn applies(slip: Slip, labels: Labels, k: u32) -> bool {
    match slip {
        Slip::None => true,
        // Where any sign may be a piece, no sign means that a square is unfilled.
        Slip::SquareMistyped | Slip::ElbowsOfTheNextPiece if labels == Labels::Punctuation => true,
        _ if labels == Labels::Punctuation => slip == Slip::Shuffled,
        Slip::SquareUnfilled | Slip::ElbowsUnfilled => true,
        Slip::OrientationMissing => k > 2,
        _ => k > 1,
    }
}

fn styles() -> impl Iterator<Item = Style> {
    let headers = [(None, None), (Some(0), None), (None, Some(1)), (Some(1), Some(1))];
    let pairs = LABELS.into_iter().flat_map(|labels| LAYOUTS.map(|layout| (labels, layout)));
    pairs.flat_map(move |(labels, layout)| {
        headers.map(|(row_numbers, column_numbers)| Style {
            labels,
            layout,
            row_numbers,
            column_numbers,
        })
    })
}

/// A text, as a Chinese Windows saves it and a reader that expects UTF-8 sees it.
fn through_gbk(text: &str) -> String {
    String::from_utf8_lossy(&encoding_rs::GBK.encode(text).0).into()
}

fn statuses(text: &str) -> Vec<&'static str> {
    let mut all = Vec::new();
    check(text, Expected::default(), &mut |outcome| {
        let status = |right| if right { "correct" } else { "wrong" };
        all.push(outcome.map_or("unreadable", |verdict| status(verdict.problems.is_empty())));
        true
    });
    all
}

#[derive(Default)]
struct Tally {
    files: usize,
    /// The shortest text that was misread in each way, and how many were.
    misread: BTreeMap<String, (usize, String)>,
    passed_wrongly: Vec<String>,
}

impl Tally {
    /// Prints the boards among each kind of text, and reads them. The wrong one is in the middle.
    fn cross(
        &mut self,
        kind: &str,
        slip: Slip,
        boards: &[(Tiling, String)],
        [before, after]: [&str; 2],
        in_gbk: bool,
    ) {
        let session = |(case, (tiling, board)): (usize, &(Tiling, String))| {
            let Square { row, col } = tiling.defect();
            let values =
                [("{k}", tiling.k()), ("{r}", row), ("{c}", col), ("{i}", case as u32 + 1)];
            let fill =
                |text: String, (name, value): (&str, u32)| text.replace(name, &value.to_string());
            values.into_iter().fold(before.into(), fill) + board + after
        };
        let text: String = boards.iter().enumerate().map(session).collect();
        let text = if in_gbk { through_gbk(&text) } else { text };
        let mut wanted = vec!["correct"; boards.len()];
        if slip != Slip::None {
            wanted[boards.len() / 2] = "wrong";
        }
        let found = statuses(&text);
        self.files += 1;
        if slip != Slip::None && found.iter().all(|&status| status == "correct") {
            self.passed_wrongly.push(format!("{slip:?}\n{text}"));
        } else if found != wanted && slip != Slip::BlanksForUnfilled {
            let (count, shortest) = self.misread.entry(format!("{kind}, {before:?}")).or_default();
            *count += 1;
            if shortest.is_empty() || text.len() + 40 < shortest.len() {
                *shortest = format!("{slip:?} {found:?}\n{text}");
            }
        }
    }

    /// `--nocapture` shows what was misread.
    fn hold(mut self) {
        let mut kinds: Vec<_> = self.misread.iter().collect();
        kinds.sort_by_key(|(_, (count, _))| std::cmp::Reverse(*count));
        for (kind, (count, text)) in kinds.iter().take(12) {
            println!("{count} of {kind}: {text}");
        }
        let misread: usize = self.misread.values().map(|(count, _)| count).sum();
        println!("{misread} of {} were misread", self.files);
        self.passed_wrongly.sort_by_key(String::len);
        let passed = &self.passed_wrongly;
        assert!(
            passed.is_empty(),
            "{} passed:\n{}",
            passed.len(),
            passed[..passed.len().min(12)].join("\n")
        );
        assert!(100 * misread < self.files);
    }
}

/// English, and Chinese in both encodings.
fn surroundings() -> impl Iterator<Item = ([&'static str; 2], bool)> {
    let plain = ENGLISH.into_iter().chain(CHINESE).map(|text| (text, false));
    plain.chain(CHINESE.map(|text| (text, true)))
}

#[test]
fn grids_are_read_by_their_shape() {
    cross_grids(13);
}

#[test]
#[ignore = "slow"]
fn every_crossing_of_grids_is_read() {
    cross_grids(1);
}

/// Takes every `stride`th crossing.
fn cross_grids(stride: usize) {
    let (mut dice, mut tally) = (Dice(1), Tally::default());
    for (style, slip) in styles().flat_map(|style| SLIPS.map(|slip| (style, slip))) {
        for (around, in_gbk) in surroundings().skip(dice.below(stride)).step_by(stride) {
            let k = [1, 2, 2, 3, 3, 4][dice.below(6)];
            // Labels that were not decoded cannot be told apart.
            let is_lost = in_gbk && matches!(style.labels, Labels::ByGap("■" | "✖️", _));
            let shows_blanks = Style { labels: Labels::ByGap(" ", [""; 4]), ..style }.is_legible(k);
            if (slip == Slip::BlanksForUnfilled && !shows_blanks)
                || !style.is_legible(k)
                || !applies(slip, style.labels, k)
                || is_lost
            {
                continue;
            }
            let three = [Slip::None, slip, Slip::None];
            let slips = [&three[1..2], &three][dice.below(2)];
            let print = |&slip| {
                let tiling = dice.tiling(k);
                (tiling, style.print(&slipped(tiling, style.labels, slip, &mut dice)))
            };
            let boards: Vec<_> = slips.iter().map(print).collect();
            tally.cross(&format!("{:?}", style.layout), slip, &boards, around, in_gbk);
        }
    }
    tally.hold();
}

/// A piece to a line, with so many of every ten moved out of place.
fn list(tiling: Tiling, as_squares: bool, slipped: usize) -> String {
    let line = |(index, piece): (usize, Piece)| {
        let by = u32::from(index % 10 < slipped);
        let [a, b, c] = piece.squares().map(|Square { row, col }| (row + 1, col + 1));
        if as_squares {
            format!("piece: {:?} {b:?} {c:?}\n", (a.0 + 2 * by, a.1))
        } else {
            format!("{} {} {}\n", a.0 + by, a.1, piece.gap as u32 + 1)
        }
    };
    tiling.pieces(Order::Depth).enumerate().map(line).collect()
}

#[test]
fn lists_are_read_by_their_shape() {
    let (mut dice, mut tally) = (Dice(2), Tally::default());
    for (as_squares, k) in [true, false].into_iter().flat_map(|it| [2, 3, 4].map(|k| (it, k))) {
        for (slip, slipped) in [(Slip::None, 0), (Slip::SquareMistyped, 1), (Slip::Shuffled, 10)] {
            for (around, in_gbk) in surroundings() {
                for slips in [&[slipped][..], &[0, slipped, 0]] {
                    let print = |&slipped| {
                        let tiling = dice.tiling(k);
                        (tiling, list(tiling, as_squares, slipped))
                    };
                    let boards: Vec<_> = slips.iter().map(print).collect();
                    tally.cross(
                        ["elbows", "squares"][usize::from(as_squares)],
                        slip,
                        &boards,
                        around,
                        in_gbk,
                    );
                }
            }
        }
    }
    tally.hold();
}
