//! No source overflows the stack or takes for ever, and a listener hears of all that a run does.

mod common;

use common::{interpret, kind};
use tromino_interpreter::{Debugger, Detail, Environment, Event, Options, Source, compile_with};

/// Windows and the page have a stack of this size.
const STACK: usize = 1 << 20;

fn ending(name: &'static str, text: String) -> String {
    let thread = std::thread::Builder::new().stack_size(STACK);
    thread.spawn(move || kind(&interpret(&[(name, &text)], "").0)).unwrap().join().unwrap()
}

#[test]
fn a_hundred_levels_are_run_and_more_are_not() {
    for (depth, expected) in [(95, "finished with 0"), (5000, "passed a limit")] {
        let nest = |open: &str, inside: &str, close: &str| {
            open.repeat(depth) + inside + &close.repeat(depth)
        };
        let bodies = [
            nest("{", "", "}"),
            nest("if (1) for (; 0;) ", ";", "")
                .replace("if (1) for (; 0;) if (1) for (; 0;) ", "if (1) while (0) "),
            format!("a[0] = {};", nest("(", "1", ")")),
            format!("a[0] = {};", nest("a[", "0", "]")),
            format!("a[0] = {};", nest("abs(1 + ", "0", ")")),
            format!("a[0] = {};", nest("1 + 2 + a[0] + ", "0", "")),
            format!("a[0] = {};", nest("a[0] ? 1 : ", "0", "")),
        ];
        for body in bodies {
            assert_eq!(
                ending("a.cpp", format!("int a[1]; int main() {{ {body} }}")),
                expected,
                "{body:.30}"
            );
        }
        for value in [
            nest("(", "1", ")"),
            nest("[", "1", "]"),
            nest("lambda: ", "1", ""),
            nest("abs(1 + 2 * ", "0", " * 0)"),
            nest("1 + 2 + 3 + 4 + ", "0", ""),
        ] {
            assert_eq!(ending("a.py", format!("a = {value}")), expected, "{value:.30}");
        }
    }
}

#[test]
fn a_long_chain_of_else_if_is_one_level() {
    let chain = "if (a == 1) a = 2; else ".repeat(5000);
    assert_eq!(ending("a.c", format!("int a; int main() {{ {chain} a = 3; }}")), "finished with 0");
}

#[test]
fn what_multiplies_itself_is_stopped() {
    let chain = |link: fn(usize) -> String| (1..2000).map(link).collect::<String>();
    let macros = chain(|n| format!("#define M{n} M{0} M{0}\n", n - 1));
    let defaults = chain(|n| format!("int f{n}(int a = f{0}() + f{0}());\n", n - 1));
    let structs = chain(|n| format!("struct S{n} {{ struct S{} a; }};\n", n - 1));
    let wide = "abs(".repeat(90) + "1" + &("+1".repeat(300) + ", 1)").repeat(90);
    let types = chain(|n| format!("typedef T{} *T{n};\n", n - 1));
    let finally = "try { if (a) return; if (a) return; } finally { ".repeat(40) + &"}".repeat(40);
    for (name, text) in [
        ("a.c", format!("{macros} M39")),
        ("a.c", format!("struct S0 {{ int a; }};\n{structs} struct S1999 deep = {{1}};")),
        ("a.c", format!("int a = {wide};")),
        ("a.py", format!("a = {wide}")),
        ("a.c", format!("typedef int T0;\n{types}")),
        ("A.java", format!("class A {{ static boolean a; static void main() {{ {finally} }} }}")),
        ("a.py", "a = 'x'\nwhile True: a += a".into()),
        ("a.py", "a = []\nfor i in range(50): a = [a, a]\nprint(a)".into()),
        ("a.py", " ".repeat(300_000)),
    ] {
        assert_eq!(ending(name, text.clone()), "passed a limit", "{text:.40}");
    }
    assert_eq!(
        ending("a.cpp", format!("int f0();\n{defaults} int main() {{ f1999(); }}")),
        "cannot be run here"
    );
    for text in ["a = []\na.append(a)\nprint(a)", "def f(a): return sorted([a], key=f)\nf(1)"] {
        assert_eq!(ending("a.py", text.into()), "cannot be run here");
    }
}

#[test]
fn a_listener_hears_of_lines_calls_stores_reads_and_prints() {
    let text = "int board[2][2];\nvoid put(int at) {\n board[at][0] = 7;\n}\nint main() {\n put(getchar() - '0');\n puts(\"done\");\n}";
    let (mut heard, mut input, mut output) = (Vec::new(), &b"1"[..], Vec::new());
    let options = Options { detail: Detail::Lines, entry: None };
    let program = compile_with(&[Source { name: "a.c", text }], options).unwrap();
    let mut listener = |event: Event, debugger: Debugger| {
        heard.push(match event {
            Event::Line(at) => format!("line {}", at.line),
            Event::Call(function) => program.functions().nth(function).unwrap().name.to_string(),
            Event::Element { array, row, .. } => format!("{}[{row:?}]", array.name),
            Event::Store { value, .. } => format!("store {}", debugger.text(value).unwrap()),
            Event::Use(name) => format!("use {name}"),
            Event::Read(bytes) | Event::Print(bytes) => {
                format!("{:?}", String::from_utf8_lossy(bytes))
            }
            other => format!("{other:?}"),
        });
    };
    let environment =
        Environment { listener: Some(&mut listener), ..Environment::new(&mut input, &mut output) };
    program.run(environment);
    let from_main = heard.iter().position(|event| event == "main").unwrap();
    assert_eq!(
        heard[from_main..].join(", "),
        r#"main, line 6, "1", put, line 3, use at, board[Int(1)], use board, store 7, line 4, Return, line 7, "done\n", line 8, Return, Return, End"#
    );
}
