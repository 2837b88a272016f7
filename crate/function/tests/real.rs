//! The interpreter beside the real thing: a C++ compiler, javac and Python.

mod common;

use std::{env, fs, path::Path, process::Command};

use common::{BOOK, CASES, JAVA, LOOP, Sample, Tally, is_numbered_tiling, slips};
use tromino_core::{Square, Tiling};
use tromino_function::{Function, Language, Outcome, boards};

/// One function, with the statement that starts it.
struct Case {
    function: String,
    start: String,
}

/// Each program reads lines of `case size row col`, and answers with a board or with `halt`.
/// An untouched square holds −7. Only the squares from `base` on, and not the defect, may be written.
fn program(language: Language, cases: &[Case], base: u32) -> String {
    let each = |text: &dyn Fn(usize, &Case) -> String| {
        cases.iter().enumerate().map(|(at, case)| text(at, case)).collect::<String>()
    };
    match language {
        Language::Cpp => {
            let functions = each(&|at, Case { function, start }| {
                let function = function.replacen('{', "{ if (++calls > 2000) throw 0;", 1);
                format!(
                    "namespace n{at} {{ {function}\n void run(int row, int col, int size) {{ {start}; }} }}\n"
                )
            });
            let table = each(&|at, _| format!("n{at}::run,"));
            format!(
                r#"#include <csetjmp>
                #include <csignal>
                #include <cstdio>
                sigjmp_buf back;
                int tile, used, calls, side, hole, cells[256];
                struct Row {{ int r; int &operator[](int c) {{
                    if (r < {base} || c < {base} || r >= side + {base} || c >= side + {base}) throw 0;
                    int at = (r - {base}) * side + c - {base};
                    if (at == hole) throw 0;
                    return cells[at]; }} }};
                struct {{ Row operator[](int r) {{ return Row{{r}}; }} }} Board, grid, board;
                {functions} void (*table[])(int, int, int) = {{ {table} }};
                int main() {{
                    signal(SIGFPE, [](int) {{ siglongjmp(back, 1); }});
                    for (int at, row, col; scanf("%d%d%d%d", &at, &side, &row, &col) == 4; puts("")) {{
                        tile = used = calls = 0, hole = row * side + col;
                        for (int &cell : cells) cell = -7;
                        try {{ if (sigsetjmp(back, 1)) throw 0; table[at](row, col, side); for (int i = 0; i < side * side; i++) printf("%d ", cells[i]); }}
                        catch (int) {{ printf("halt"); }}
                    }}
                }}"#
            )
        }
        Language::Java => {
            let functions = each(&|at, Case { function, start }| {
                let function =
                    function.replacen('{', "{ if (++calls > 2000) throw new Error();", 1);
                format!(
                    "class N{at} extends Main {{ {function}\n void run(int row, int col, int size) {{ {start}; }} }}\n"
                )
            });
            format!(
                r#"{functions} public class Main {{
                static int tile, calls, board[][];
                void run(int row, int col, int size) {{}}
                public static void main(String[] args) throws Exception {{
                    StringBuilder out = new StringBuilder();
                    for (java.util.Scanner in = new java.util.Scanner(System.in); in.hasNext(); out.append("\n")) {{
                        Main one = (Main) Class.forName("N" + in.next()).getDeclaredConstructor().newInstance();
                        int side = in.nextInt(), row = in.nextInt(), col = in.nextInt();
                        tile = 1; calls = 0; board = new int[side][side];
                        for (int[] line : board) java.util.Arrays.fill(line, -7);
                        try {{
                            one.run(row, col, side);
                            if (board[row][col] != -7) throw new Error();
                            for (int[] line : board) for (int cell : line) out.append(cell + " ");
                        }} catch (Throwable fault) {{ out.append("halt"); }}
                    }}
                    System.out.print(out);
                }} }}"#
            )
        }
        Language::Python => {
            let table = each(&|_, Case { function, start }| {
                format!("compile('''{function}\n{start}''', '', 'exec'),\n")
            });
            format!(
                "import sys\nsys.setrecursionlimit(40)\n\
                 class Row(list):\n def __setitem__(self, at, v): assert at >= 0; super().__setitem__(at, v)\n \
                 def __getitem__(self, at): assert at >= 0; return super().__getitem__(at)\ntable = [{table}]\n\
                 for line in sys.stdin:\n at, size, row, col = map(int, line.split())\n \
                 board = Row(Row([-7] * size) for _ in range(size))\n \
                 try:\n  exec(table[at], dict(board=board, size=size, row=row, col=col))\n  \
                 cells = [cell for line in board for cell in line]\n  \
                 assert board[row][col] == -7\n  print(*map(int, cells))\n \
                 except Exception: print('halt')\n"
            )
        }
    }
}

type Labels = Vec<Option<i64>>;

/// What the real language leaves on each board. `None` is a run that went wrong on the way.
fn really(
    language: Language,
    cases: &[Case],
    base: u32,
    runs: &[(usize, Tiling)],
) -> Vec<Option<Labels>> {
    let folder = tempfile::tempdir().unwrap();
    let tool = |variable, usual: &str| env::var(variable).unwrap_or(usual.into());
    let run = |program: &Path, args: &[&str]| {
        let input = fs::File::open(folder.path().join("input")).unwrap();
        let output =
            Command::new(program).args(args).current_dir(&folder).stdin(input).output().unwrap();
        assert!(output.status.success(), "{:.2000}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    };
    let line = |(at, tiling): &(usize, Tiling)| {
        format!("{at} {} {} {}\n", tiling.side(), tiling.defect().row, tiling.defect().col)
    };
    fs::write(folder.path().join("input"), runs.iter().map(line).collect::<String>()).unwrap();
    let name = ["main.cpp", "Main.java", "main.py"][language as usize];
    fs::write(folder.path().join(name), program(language, cases, base)).unwrap();
    let output = match language {
        Language::Cpp => {
            run(tool("CXX", "c++").as_ref(), &["-w", "-std=c++11", name, "-o", "main"]);
            run(&folder.path().join("main"), &[])
        }
        Language::Java => {
            run(tool("JAVAC", "javac").as_ref(), &[name]);
            run(&Path::new(&tool("JAVAC", "javac")).with_file_name("java"), &["Main"])
        }
        Language::Python => run(tool("PYTHON", "python3").as_ref(), &[name]),
    };
    let labels = |line: &str| {
        line.split_whitespace()
            .map(|label| label.parse().ok().map(|label| (label != -7).then_some(label)))
            .collect()
    };
    let boards: Vec<_> = output.lines().map(labels).collect();
    assert_eq!(boards.len(), runs.len());
    boards
}

fn compare_slips(sample: &Sample, header_lines: u32, start: &str, base: u32) {
    let language = Language::of(sample.source);
    let (mut cases, mut functions, mut runs) = (Vec::new(), Vec::new(), Vec::new());
    let mut tally = Tally::default();
    for slip in slips(sample) {
        let (Ok(function), Ok(found)) =
            (Function::read(&slip.source, Some(start)), Function::read(&slip.source, None))
        else {
            continue;
        };
        let lines = slip.source.lines().take(*sample.body.end() as usize + 1);
        let text: Vec<_> = lines.skip((sample.body.start() - header_lines - 1) as usize).collect();
        // The verdict is the one that a student would get, who gives no start.
        let outcome = tally.judge(&slip, &found);
        let failing =
            if let Outcome::Wrong(failure) = &outcome { Some(failure.tiling) } else { None };
        let is_same_start = found.start() == start;
        let stride = if matches!(outcome, Outcome::Correct) { 1 } else { 23 };
        runs.extend(boards().step_by(stride).chain(failing).map(|tiling| (cases.len(), tiling)));
        cases.push(Case { function: text.join("\n"), start: start.into() });
        functions.push((function, outcome, is_same_start, slip.line));
    }
    tally.check(sample, 1);
    let (mut compared, mut right_boards) = (0, vec![true; cases.len()]);
    for (&(at, tiling), real) in runs.iter().zip(really(language, &cases, base, &runs)) {
        let (function, outcome, is_same_start, line) = &functions[at];
        let context = format!("line {line}, {tiling:?}\n{}", cases[at].function);
        let is_right = real.as_ref().is_some_and(|labels| is_numbered_tiling(tiling, labels));
        right_boards[at] &= is_right;
        match function.labels(tiling) {
            None => assert!(!is_right, "{context}"),
            labels => {
                assert_eq!(labels, real, "{context}");
                compared += 1;
            }
        }
        match outcome {
            Outcome::Correct => assert!(is_right, "{context}"),
            Outcome::Wrong(failure) if *is_same_start => {
                assert!(!(is_right && failure.tiling == tiling), "{context}")
            }
            _ => {}
        }
    }
    for ((_, outcome, ..), is_right) in functions.iter().zip(right_boards) {
        assert!(!(is_right && matches!(outcome, Outcome::Wrong(_))));
    }
    println!("{} slips, {compared} boards alike", cases.len());
    assert!(compared > 2000);
}

#[test]
#[ignore = "needs a compiler"]
fn slips_in_c_leave_the_same_boards() {
    compare_slips(&BOOK, 2, "ChessBoard(0, 0, row, col, size)", 0);
    compare_slips(&CASES, 1, "cover(size, row + 1, col + 1, 1, 1)", 1);
}

#[test]
#[ignore = "needs a compiler"]
fn slips_in_java_leave_the_same_boards() {
    compare_slips(&JAVA, 1, "cover(0, 0, row, col, size)", 0);
}

#[test]
#[ignore = "needs a compiler"]
fn slips_in_python_leave_the_same_boards() {
    compare_slips(&LOOP, 1, "pave(board, size, 0, 0, row, col)", 0);
}

/// Most operands have no brackets, so that precedence is tried as well. No divisor is 0, and no
/// number outgrows 32 bits.
fn random_expression(random: &mut fastrand::Rng, language: Language, depth: u32) -> String {
    if depth == 0 {
        return random.choice(["a", "b", "c", "0", "1", "2", "7", "(-3)"]).unwrap().into();
    }
    let [x, y, z] = [(); 3].map(|()| random_expression(random, language, depth - 1));
    let sign = random.choice(["+", "-", "&", "|", "^", "+", "-"]).unwrap();
    let [order, other] =
        [(); 2].map(|()| random.choice(["<", "<=", ">", ">=", "==", "!="]).unwrap());
    let divisor = random.choice(["2", "3", "-2", "-5", "b"]).unwrap();
    match (random.u32(0..11), language) {
        (0..=2, _) => format!("{x} {sign} {y}"),
        (3, _) => format!("({x} {sign} {y}) * {divisor}"),
        (4, Language::Python) => format!("{x} // {divisor} + int(({y}) / {divisor})"),
        (4, _) => format!("{x} / {divisor}"),
        (5, _) => format!("{x} % {divisor}"),
        (6, _) => format!("({x} >> 1) {sign} ~{y}"),
        (7, _) => format!("- {x}"),
        (8, Language::Python) => format!("({x} {order} {y} {other} {z} or not {y} and {z})"),
        (8, Language::Cpp) => format!("({x} {order} {y} {other} {z} || !{y} && {z})"),
        (9, Language::Python) => format!("max({x}, abs({y})) - -c ** 2"),
        (_, Language::Python) => format!("({x} if {y} {order} {z} else {y})"),
        _ => format!("(({y}) {order} ({z}) ? {x} : {y})"),
    }
}

#[test]
#[ignore = "needs a compiler"]
fn random_expressions_have_the_same_values() {
    let tiling = Tiling::new(1, Square { row: 1, col: 1 }).unwrap();
    for language in [Language::Cpp, Language::Java, Language::Python] {
        let mut random = fastrand::Rng::with_seed(20);
        let case = |_| {
            let value = random_expression(&mut random, language, 3);
            let function = match language {
                Language::Python => format!("def f(a, b, c):\n board[0][0] = 2 * ({value})"),
                _ => {
                    format!("static void f(int a, int b, int c) {{ board[0][0] = 2 * ({value}); }}")
                }
            };
            Case {
                function,
                start: format!(
                    "f({}, {}, {})",
                    random.i32(-20..20),
                    random.i32(-9..-1),
                    random.i32(0..9)
                ),
            }
        };
        let cases: Vec<_> = (0..1500).map(case).collect();
        let runs: Vec<_> = (0..cases.len()).map(|at| (at, tiling)).collect();
        for (Case { function, start }, real) in cases.iter().zip(really(language, &cases, 0, &runs))
        {
            let labels = Function::read(function, Some(start))
                .ok()
                .and_then(|function| function.labels(tiling));
            assert!(
                real.is_some() && labels == real,
                "{start}: {labels:?} for {real:?}\n{function}"
            );
        }
    }
}
