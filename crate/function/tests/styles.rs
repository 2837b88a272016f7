//! One right function in many styles. It is correct or unsupported, and never wrong.

use tromino_check::Lang;
use tromino_function::{Function, Verdict};

const C: &str = "int board[16][16], tile;
void f(int tr, int tc, int dr, int dc, int size) {
    if (size == 1) return;
    int t = ++tile, s = size / 2;
    for (int q = 0; q < 4; q++) {
        int r = tr + s - 1 + q / 2, c = tc + s - 1 + q % 2;
        if (q == 2 * (dr >= tr + s) + (dc >= tc + s)) r = dr, c = dc;
        else board[r][c] = t;
        f(tr + q / 2 * s, tc + q % 2 * s, r, c, s);
    }
}
int main() { f(0, 0, y, x, side); }";

const PYTHON: &str = "tile = 0
def f(tr, tc, dr, dc, size):
    global tile
    if size == 1: return
    tile += 1
    t, s = tile, size // 2
    for q in range(4):
        r, c = tr + s - 1 + q // 2, tc + s - 1 + q % 2
        if q == 2 * (dr >= tr + s) + (dc >= tc + s): r, c = dr, dc
        else: board[r][c] = t
        f(tr + q // 2 * s, tc + q % 2 * s, r, c, s)
f(0, 0, y, x, side)";

const RIGHT: &str = "The function is right";

/// After these changes, what is said of the source must hold these words.
#[track_caller]
fn says(source: &str, changes: &[(&str, &str)], words: &str) {
    let source = changes.iter().fold(source.to_string(), |source, (from, to)| {
        assert!(source.contains(from), "{from}");
        source.replacen(from, to, 1)
    });
    let verdict = Function::read(&source, None).map_or_else(Verdict::from, |one| one.judge());
    let said = verdict.outcome.sentence(Lang::En).joined(Lang::En);
    assert!(said.contains(words), "{said}\n{source}");
}

#[test]
fn what_the_rest_of_the_program_shares_is_doubted() {
    let bounded = ("size == 1", "size == 1 || tr >= n");
    says(C, &[bounded, ("int board[16][16]", "#define n 8\nint board[n][n]")], "needs n,");
    says(C, &[bounded, ("tile;", "tile, n = 0; A(int m) : n(m) {}")], "needs n,");
    says(C, &[("tile;", "tile; enum { ONE = 1, TWO };"), ("/ 2;", "/ TWO;")], "needs TWO,");
    says(C, &[("size == 1", "side == 1")], "the unknown name “side”");
    says(C, &[("size == 1", "h == 1"), ("int board", "#include <stdio.h>\nint board")], "“h”.");

    let bounded = ("size == 1", "size == 1 or tr >= n");
    says(PYTHON, &[bounded, ("tile = 0", "tile = 0\nn = 8"), ("side", "n")], "needs n,");
    says(PYTHON, &[bounded, ("f(0, 0", "for n in (4, 8): f(0, 0")], "needs n,");
    let field = ("tile = 0", "tile = 0\ndef __init__(self, n):\n    self.n = n");
    says(PYTHON, &[field, ("size == 1", "size == 1 or tr >= self.n")], "needs n,");
    let table = ("tile = 0", "tile = 0\nH = [0]\nfor i in range(1, 99): H.append(i // 2)");
    says(PYTHON, &[table, ("size // 2", "H[size]")], "needs H,");
}

#[test]
fn a_counter_may_be_set_out_of_sight() {
    says(PYTHON, &[("tile = 0", "def __init__(self, tile):\n    self.tile = tile")], RIGHT);
    let first_is_used = ("tile, size", "tile - 1, size");
    let needs_a_label = ("board[r][c] = t", "board[r][c] = t // t * t");
    says(PYTHON, &[("tile = 0", "tile, side = 1, 8"), first_is_used, needs_a_label], RIGHT);
}

#[test]
fn a_board_that_is_prepared_otherwise_is_doubted() {
    let passed = [
        ("int size)", "int size, int **board)"),
        ("c, s);", "c, s, board);"),
        ("else board", "else if (board[r][c] == -1) board"),
        ("f(0, 0, y, x, side)", "memset(a, -1, sizeof a); f(0, 0, y, x, side, a)"),
    ];
    says(C, &passed, "needs a,");
    // This one passes on 2 × 2, whatever marks the defect.
    let positive =
        [("!= 0) return", "> 0 || (len == 1 && room[i][j])) return"), ("= -1;", "= 99;")];
    says(include_str!("functions/search.cpp"), &positive, "needs room,");
}

#[test]
fn only_what_does_nothing_is_passed_over() {
    let helper = ("tile;", "tile; int out(int r, int c, int t) { return board[r][c] = t; }");
    says(C, &[helper, ("else board[r][c] = t", "else out(r, c, t)")], RIGHT);
    says(C, &[helper, ("else board[r][c] = t", "else putchar(out(r, c, t))")], "not run exactly");
    says(PYTHON, &[("tile += 1", "t: int; tile += 1")], RIGHT);
}

#[test]
fn parameters_may_count_from_one_while_the_array_counts_from_zero() {
    says(C, &[("board[r][c]", "board[r - 1][c - 1]"), ("f(0, 0", "f(1, 1")], RIGHT);
    says(C, &[("dr >=", "dr >"), ("dc >=", "dc >"), ("= t;", "= t, r++, c++;")], RIGHT);
}

#[test]
fn a_board_must_be_passed_so_that_writes_reach_it() {
    for (declared, words) in [
        ("vector<vector<int> > &board", RIGHT),
        ("Matrix& board", RIGHT),
        ("int (*board)[16]", RIGHT),
        ("int[][] board", RIGHT),
        ("vector<vector<int>> board", "Line 2 takes a copy of a vector"),
    ] {
        let parameter = format!("int size, {declared})");
        let passed =
            [("int size)", &parameter[..]), ("c, s);", "c, s, board);"), ("side", "side, a")];
        says(C, &passed, words);
    }
}

#[test]
fn every_cast_shift_and_character_is_run() {
    for half in ["static_cast<int>(size * 0.5)", "size >>> 1", "size / ('\\n' - '\\t' + 1)"] {
        says(C, &[("size / 2", half)], RIGHT);
    }
    says(PYTHON, &[("tile += 1", "print 'size', size; tile += 1")], RIGHT);
}

#[test]
fn right_code_outside_the_language_is_no_typing_mistake() {
    says(C, &[("++tile", "++::tile")], "uses “::”");
    let arrow = ("if (size == 1) return;", "switch (size) { case 1 -> { return; } }");
    says(C, &[("int board[16][16]", "int[][] board"), arrow], "uses “->”");
    says(PYTHON, &[("size == 1", "size not in (2, 4, 8, 16)")], "uses “not in”");
    says(PYTHON, &[("r, c, s)", "*hole, s)")], "uses “*”");
    says(PYTHON, &[("= t\n", "= f'{t}'\n")], "uses a string");
}
