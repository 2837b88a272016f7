//! No source may take long, or overflow the page's stack.

use std::time::{Duration, Instant};

use tromino_function::Function;

const BOOK: &str = include_str!("functions/book.cpp");
const BOOK_PY: &str = include_str!("functions/book.py");

fn judge(source: &str, start: Option<&str>) -> Option<&'static str> {
    Function::read(source, start)
        .map_or_else(|why| Some(why.reason.code()), |one| one.judge().outcome.code())
}

/// Each of these asks a question many times, whose answer could need the whole source.
#[test]
fn a_long_source_is_read_in_step_with_its_length() {
    let inside = |code: String| BOOK.replace("int t =", &(code + "int t ="));
    let chain: String =
        (0..290).map(|at| format!("void f{at}() {{ f{}();", (at + 1) % 290)).collect();
    for source in [
        chain + &"1;".repeat(120_000),
        format!("{BOOK} {}", "f([".repeat(30_000) + &"]".repeat(30_000) + &")".repeat(30_000)),
        inside("A.tile;".repeat(15_000)) + &";".repeat(140_000) + "class A",
        BOOK.replace("(0, 0, 2, 5, 8)", &format!("({})", "x,".repeat(120_000))),
        format!("({}); {BOOK}", "tile,".repeat(50_000)),
        format!("{BOOK} {}", "Board[i]=-1;".repeat(20_000)),
        format!("{BOOK} {}", "Board ".repeat(40_000)),
        format!("{BOOK_PY}\n{}", "编号,".repeat(35_000)),
    ] {
        let began = Instant::now();
        judge(&source, None);
        assert!(began.elapsed() < Duration::from_secs(5), "{source:.40}");
    }
}

/// The page's wasm has a stack of 1 MB.
#[test]
fn the_deepest_calls_in_the_deepest_nesting_fit_a_small_stack() {
    for (before, after) in [
        ("for (;;) ", ""),
        ("if (a + 1) ", ""),
        ("switch (1) { default: ", "; }"),
        ("for (int i : { 1 }) ", ""),
        ("a = ", ""),
        ("- ", ""),
        ("", " + 1"),
        ("a ? 0 : ", ""),
        ("g[", "]"),
        ("abs(", ")"),
    ] {
        let source = move |depth: usize| {
            let (before, after) = (before.repeat(depth), after.repeat(depth));
            format!("int g[1]; int f(int a) {{ b[0][0] = 1; {before} f(0) {after}; }}")
        };
        // The first write must not fall on the defect.
        let start = Some("if (row + col) f(0)");
        let deepest = move || {
            (0..=100)
                .rev()
                .map(|depth| judge(&source(depth), start))
                .find(|&code| code != Some("too-large"))
        };
        let thread = std::thread::Builder::new().stack_size(1 << 20).spawn(deepest);
        assert!(thread.unwrap().join().unwrap().is_some());
    }
}

/// The first of these was found by a fuzzer.
#[test]
fn no_local_is_used_outside_its_function() {
    let start = Some("f(0, 0, size)");
    for (source, code) in [
        (
            "void f(int r, int c, int n) { static int t = 1; b[r][c] = t; f(r, c, n); }",
            "wrong-square",
        ),
        (
            "void f(int r, int c, int n) { static int t = n; b[r][c] = t; f(r, c, n); }",
            "outside-language",
        ),
        ("void f(int r, int c, int n, int t = n) { b[r][c] = t; f(r, c, n); }", "outside-language"),
    ] {
        assert_eq!(judge(source, start), Some(code), "{source}");
    }
}
