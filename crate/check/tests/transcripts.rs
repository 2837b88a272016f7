//! Whole console sessions: prompts, echoed input, headings, times and what editors add at the end.

use tromino_check::{Expected, Verdict, check, check_due};
use tromino_core::{Order, Square, Tiling};

/// `{k}`, `{n}`, `{r}`, `{c}`, `{i}` and `{t}` are k, the side, the defect, the case and a small count.
const PROMPTS: [&str; 22] = [
    "",
    "{k} {r} {c}\n",
    "{k}\n{r} {c}\n",
    "{n}\n{r}\n{c}\n",
    "Enter k: {k}\nEnter the defect position: {r} {c}\n",
    "Enter k: {k}\nEnter row: {r}\nEnter col: {c}\n",
    "Enter k\n{k}\nEnter row and column\n{r} {c}\n",
    "Enter the size of the board: Enter the missing square: ",
    "Please input k, x and y: {k} {r} {c}\n",
    "k = {k}\nrow = {r}\ncol = {c}\n",
    "k={k} x={r} y={c}\n",
    "size {n}\ndefect {r} {c}\n",
    "Input: {n} {r} {c}\n",
    "请输入k的值：{k}\n请输入特殊方格的坐标：{r} {c}\n",
    "请输入棋盘大小：\n{n}\n请输入特殊方格的行号和列号：\n{r} {c}\n",
    "请输入棋盘大小和特殊方格位置：",
    "请输入棋盘规模 {n}\n请输入行号 {r}\n请输入列号 {c}\n",
    "输入棋盘的size(大小必须是2的n次幂): {n}\n输入特殊方格位置的坐标: {r},{c}\n",
    "棋盘大小：{n}\n行：{r}\n列：{c}\n",
    "PS C:\\Users\\lab\\board> .\\a.exe\n{k} {r} {c}\n",
    "$ ./a.out {k} {r} {c}\n",
    ">>> cover({n}, {r}, {c})\n",
];
const HEADINGS: [&str; 13] = [
    "",
    "\n",
    "Case {i}:\n",
    "Test {i}: k = {k}, defect at ({r}, {c})\n",
    "Defect at ({r}, {c}):\n",
    "Board {n} x {n}, hole {r} {c}\n",
    "Result:\n",
    "========== {n} x {n} ==========\n",
    "特殊方格位置：({r}, {c})\n",
    "棋盘大小：{n}×{n}，特殊方格：({r},{c})\n",
    "第{i}组：\n",
    "覆盖结果如下：\n",
    "({r}, {c})\n",
];
const REMARKS: [&str; 11] = [
    "",
    "\n",
    "Time: {t} ms\n",
    "耗时 {t} ms\n",
    "{t} ms\n",
    "time = 0.00{t}s\n\n",
    "Used {t} trominoes\n",
    "共使用 {t} 块骨牌\n",
    "{t}\n",
    "OK\n",
    "----------------\n",
];
const CLOSINGS: [&str; 12] = [
    "",
    "AC\n",
    "WA\n",
    "Done\n",
    "请按任意键继续. . .",
    "\n--------------------------------\nProcess exited after 3.21 seconds with return value 0\n请按任意键继续. . .\n",
    "\nProcess returned 0 (0x0)   execution time : 2.104 s\nPress any key to continue.\n",
    "\nProcess finished with exit code 0\n",
    "\nC:\\repos\\Board\\x64\\Debug\\Board.exe (进程 10412)已退出，代码为 0。\n按任意键关闭此窗口. . .\n",
    "\n\n...Program finished with exit code 0\nPress ENTER to exit console.\n",
    "[Finished in 0.1s]\n",
    "BUILD SUCCESSFUL (total time: 1 second)\n",
];

struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % limit
    }

    fn pick<T: Copy>(&mut self, from: &[T]) -> T {
        from[self.below(from.len())]
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    None,
    Label,
    Unfilled,
    RowMissing,
    ValueMissing,
}

/// A session of one to four boards, of which one has the slip.
fn transcript(dice: &mut Dice, slip: Slip, most: usize) -> (String, Vec<Tiling>) {
    let [prompt, heading, remark] = [&PROMPTS[..], &HEADINGS, &REMARKS].map(|from| dice.pick(from));
    let (is_lettered, base) = (dice.below(5) == 0, dice.below(2));
    let mark = if is_lettered { "*" } else { dice.pick(&["0", "0", "-1", "X"]) };
    let (padding, after) = dice.pick(&[(0, " "), (0, "\t"), (4, ""), (2, " "), (0, "")]);
    let after = if (padding, after, is_lettered) == (0, "", false) { " " } else { after };
    let is_trimmed = dice.below(4) == 0;
    let count = 1 + dice.below(most);
    let (slipped, mut text, mut tilings) = (dice.below(count), String::new(), Vec::new());
    for case in 0..count {
        let k = 1 + dice.below(4);
        let side = 1 << k;
        let [row, col] = [(); 2].map(|()| dice.below(side));
        let tiling = Tiling::new(k as u32, Square { row: row as u32, col: col as u32 }).unwrap();
        let mut rows = vec![vec![mark.to_string(); side]; side];
        let mut squares = Vec::new();
        for (number, piece) in (1..).zip(tiling.pieces(Order::Depth)) {
            for Square { row, col } in piece.squares() {
                let letter = char::from(piece.gap.letter()).to_string();
                rows[row as usize][col as usize] =
                    if is_lettered { letter } else { format!("{number}") };
                squares.push((row as usize, col as usize));
            }
        }
        let (r, c) = dice.pick(&squares);
        match if case == slipped { slip } else { Slip::None } {
            Slip::None => {}
            Slip::Label if is_lettered => {
                rows[r][c] = if rows[r][c] == "a" { "b" } else { "a" }.into()
            }
            Slip::Label => rows[r][c] = (rows[r][c].parse::<u32>().unwrap() + 1).to_string(),
            Slip::Unfilled => rows[r][c] = if is_lettered { "*" } else { "0" }.into(),
            Slip::RowMissing => drop(rows.pop()),
            Slip::ValueMissing => drop(rows[r].remove(c)),
        }
        let line = |row: &Vec<String>| {
            let line: String =
                row.iter().map(|label| format!("{label:>padding$}{after}")).collect();
            format!("{}\n", if is_trimmed { line.trim_end() } else { &line })
        };
        let mut session =
            [prompt, heading, &rows.iter().map(line).collect::<String>(), remark].concat();
        let values = [k, side, row + base, col + base, case + 1, dice.below(3)];
        for (name, value) in ["{k}", "{n}", "{r}", "{c}", "{i}", "{t}"].iter().zip(values) {
            session = session.replace(name, &value.to_string());
        }
        text += &session;
        tilings.push(tiling);
    }
    (text + dice.pick(&CLOSINGS), tilings)
}

fn is_right(verdict: &Verdict) -> bool {
    verdict.problems.is_empty()
}

/// How many boards a text has, if it passes.
fn passes(text: &str) -> Option<usize> {
    let (mut count, mut all) = (0, true);
    check(text, Expected::default(), &mut |outcome| {
        count += 1;
        all &= outcome.is_ok_and(|verdict| is_right(&verdict));
        true
    });
    all.then_some(count)
}

const RUNS: usize = 10_000;
const SLIPS: [Slip; 4] = [Slip::Label, Slip::Unfilled, Slip::RowMissing, Slip::ValueMissing];

/// Fails unless fewer than so many in a thousand are misread. `--nocapture` shows them.
fn hold(per_thousand: usize, mut misread: impl FnMut(&mut Dice) -> Option<String>) {
    let mut dice = Dice(1);
    let misread: Vec<_> = (0..RUNS).filter_map(|_| misread(&mut dice)).collect();
    let shortest = misread.iter().filter(|text| text.len() < 200).take(12);
    shortest.for_each(|text| println!("{text:?}"));
    println!("{} of {RUNS} were misread", misread.len());
    assert!(1000 * misread.len() < per_thousand * RUNS);
}

#[test]
fn right_sessions_pass_with_the_right_number_of_boards() {
    hold(3, |dice| {
        let (text, tilings) = transcript(dice, Slip::None, 4);
        (passes(&text) != Some(tilings.len())).then_some(text)
    });
}

#[test]
fn sessions_with_a_slipped_or_short_board_do_not_pass() {
    hold(3, |dice| {
        let slip = dice.pick(&SLIPS);
        let (text, _) = transcript(dice, slip, 4);
        passes(&text).map(|_| text)
    });
}

#[test]
fn the_board_that_is_due_passes_whatever_is_around_it() {
    let mut dice = Dice(2);
    for _ in 0..RUNS {
        let (text, tilings) = transcript(&mut dice, Slip::None, 1);
        let text = text + dice.pick(&["", "\n1 1\n", "\n5 6 4 6\n", "\nCase 9:\n"]);
        let answer = check_due(&text, tilings[0], None);
        assert!(
            answer.outcome.is_ok_and(|verdict| is_right(&verdict)) && !answer.has_others,
            "{text}"
        );
    }
}

#[test]
fn text_does_not_mend_the_board_that_is_due() {
    hold(3, |dice| {
        let slip = dice.pick(&SLIPS);
        let (text, tilings) = transcript(dice, slip, 1);
        check_due(&text, tilings[0], None)
            .outcome
            .is_ok_and(|verdict| is_right(&verdict))
            .then_some(text)
    });
}

#[test]
fn a_defect_that_is_called_certain_is_the_real_one() {
    let (mut dice, mut certain) = (Dice(3), 0);
    for _ in 0..RUNS {
        let slip = dice.pick(&SLIPS[..2]);
        let (text, tilings) = transcript(&mut dice, slip, 1);
        check(&text, Expected::default(), &mut |outcome| {
            let verdict =
                outcome.ok().filter(|verdict| verdict.defect_certain && !is_right(verdict));
            certain += usize::from(verdict.is_some());
            assert!(
                verdict.is_none_or(|verdict| verdict.defect == Some(tilings[0].defect())),
                "{text}"
            );
            true
        });
    }
    assert!(certain > RUNS / 4, "{certain}");
}
