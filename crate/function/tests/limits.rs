//! No source may take long, or overflow the page's stack.

use tromino_function::Function;

const BOOK: &str = include_str!("functions/book.cpp");

fn judge(source: &str, start: Option<&str>) -> Option<&'static str> {
    Function::read(source, start)
        .map_or_else(|why| Some(why.reason.code()), |one| one.judge().outcome.code())
}

#[test]
fn a_function_that_stays_just_under_each_limit_is_given_up_and_not_called_wrong() {
    let slow = BOOK.replace("int t =", "if (size == 16) for (int i = 0; i < 150000; i++); int t =");
    assert_eq!(judge(&slow, None), Some("too-large"));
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
