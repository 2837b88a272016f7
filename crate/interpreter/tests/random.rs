//! Seeded random statements over each language's types, conversions and formats.
//!
//! Each statement prints one line. The toolchain gets them all as one program, and the interpreter
//! gets each alone, so that one that it refuses hides no other.

mod common;

use common::{interpret, native};
use fastrand::Rng;
use tromino_interpreter::Ending;

const STATEMENTS: usize = 1500;

/// Each rule is a name and its alternatives. In those, `<name>` stands for another rule.
type Grammar = [(&'static str, &'static [&'static str])];

/// An expression gets only the first alternative of each rule once it is this deep.
const DEPTH: u32 = 5;

fn expand(grammar: &Grammar, rule: &str, depth: u32, rng: &mut Rng) -> String {
    let alternatives = grammar.iter().find(|(name, _)| *name == rule).unwrap().1;
    let is_recursive =
        alternatives.iter().any(|alternative| alternative.contains(&format!("<{rule}>")));
    let mut rest = alternatives
        [if depth >= DEPTH && is_recursive { 0 } else { rng.usize(..alternatives.len()) }];
    let mut text = String::new();
    while let Some((at, name)) =
        grammar.iter().filter_map(|(name, _)| Some((rest.find(&format!("<{name}>"))?, name))).min()
    {
        text += &rest[..at];
        text += &expand(grammar, name, depth + 1, rng);
        rest = &rest[at + name.len() + 2..];
    }
    text + rest
}

fn compare(name: &str, grammar: &Grammar, program: impl Fn(&[String]) -> String) {
    let mut rng =
        Rng::with_seed(std::env::var("TROMINO_SEED").map_or(1, |seed| seed.parse().unwrap()));
    let statements: Vec<_> =
        (0..STATEMENTS).map(|_| expand(grammar, "statement", 0, &mut rng)).collect();
    let (ending, output) = native(name, &program(&statements), "");
    assert_eq!((&*ending, output.lines().count()), ("finished with 0", STATEMENTS));
    let (mut refused, mut wrong) = (0, Vec::new());
    for (statement, line) in statements.iter().zip(output.lines()) {
        match interpret(&[(name, &program(std::slice::from_ref(statement)))], "") {
            (Ending::CannotRun(_), _) => refused += 1,
            (Ending::Finished(0), own) if own.strip_suffix('\n') == Some(line) => {}
            own => wrong.push(format!("{statement}\n  gives {own:?}, not {line:?}")),
        }
    }
    println!("{name}: {refused} of {STATEMENTS} were refused");
    assert!(
        wrong.is_empty(),
        "{} differ:\n{}",
        wrong.len(),
        wrong[..wrong.len().min(12)].join("\n")
    );
    assert!(refused < STATEMENTS / 5);
}

const C_VARIABLES: &str = "signed char c = -100; unsigned char uc = 200; short s = -300; unsigned short us = 60000; int i = -7, j = 2147483647; \
                           unsigned u = 4000000000u; long long l = -5000000000LL; unsigned long long ul = 18446744073709551000ULL; \
                           float f = 0.1f; double d = -2.675; bool b = 1;";

const C_VALUES: &Grammar = &[
    ("name", &["c", "uc", "s", "us", "i", "j", "u", "l", "ul", "b"]),
    (
        "leaf",
        &[
            "<name>",
            "<name>",
            "0",
            "3",
            "255",
            "'a'",
            "0x80000000",
            "1u",
            "7LL",
            "010",
            "sizeof(<name> + 1)",
        ],
    ),
    (
        "type",
        &[
            "char",
            "unsigned char",
            "short",
            "int",
            "unsigned",
            "long long",
            "unsigned long long",
            "bool",
        ],
    ),
    ("sign", &["+", "-", "*", "&", "|", "^", "<", ">=", "==", "&&", "||"]),
    (
        "whole",
        &[
            "<leaf>",
            "(<whole> <sign> <whole>)",
            "(<whole> <sign> <whole>)",
            "(<whole> / ((<whole> & 63) + 1))",
            "(<whole> % ((<whole> & 63) + 1))",
            "(<whole> << (<whole> & 15))",
            "(<whole> >> (<whole> & 15))",
            "(<type>)<whole>",
            "-(<whole>)",
            "~<whole>",
            "!<whole>",
            "(<whole> ? <whole> : <whole>)",
            "(<real> < <real>)",
            "(int)(f * <leaf> / 1e11)",
        ],
    ),
    ("float", &["f", "d", "2.5", "1e-5", "0.5f", "123456.789", "1e15"]),
    (
        "real",
        &[
            "<float>",
            "(<real> + <whole>)",
            "(<real> * <real>)",
            "(<whole> / <float>)",
            "(<real> - <real>)",
            "(float)<real>",
            "(double)<whole>",
        ],
    ),
    ("change", &["=", "+=", "-=", "*=", "|=", "^="]),
    ("flags", &["", "", "-", "0", "+", " ", "-+"]),
    ("width", &["", "3", "12"]),
    ("precision", &["", ".0", ".2", ".10"]),
];

#[test]
#[ignore = "needs a compiler"]
fn c() {
    let statements: &Grammar = &[
        (
            "statement",
            &[
                r#"printf("%<flags><width><precision>lld\n", (long long)<whole>);"#,
                r#"printf("%<flags><width><precision><base>\n", (int)<whole>);"#,
                r#"printf("%<flags><width><precision><notation>\n", <real>);"#,
                r#"{ <type> x = <whole>; x <change> <whole>; x++; printf("%lld\n", (long long)x); }"#,
                r#"printf("%<width>c|%-<width><precision>s|\n", 'a' + (int)(<whole> & 15), "tromino");"#,
            ],
        ),
        ("base", &["d", "u", "x", "X", "o", "hd", "hhu"]),
        ("notation", &["f", "e", "g", "G", "lf"]),
    ];
    compare("random.c", &[statements, C_VALUES].concat(), |statements| {
        format!(
            "#include <stdio.h>\n#include <stdbool.h>\nint main() {{ {C_VARIABLES}\n{}\n}}",
            statements.join("\n")
        )
    });
}

#[test]
#[ignore = "needs a compiler"]
fn cpp() {
    let statements: &Grammar = &[
        (
            "statement",
            &["reset(); cout << <style> << <style> << <value> << '|' << <value> << endl;"],
        ),
        (
            "value",
            &[
                "+<whole>",
                "(<whole> > 9)",
                "<real>",
                "to_string(<real>)",
                "to_string(+<whole>)",
                "string(<whole> & 3, 'x') + \"y\"",
                "char('a' + (<whole> & 7))",
            ],
        ),
        (
            "style",
            &["setw(9)", "setw(2)", "left", "setfill('*')", "setprecision(3)", "setprecision(12)"],
        ),
    ];
    let reset = "void reset() { cout << right << setfill(' ') << setprecision(6); }";
    compare("random.cpp", &[statements, C_VALUES].concat(), |statements| {
        let head = "#include <iostream>\n#include <iomanip>\nusing namespace std;";
        format!("{head}\n{reset}\nint main() {{ {C_VARIABLES}\n{}\n}}", statements.join("\n"))
    });
}

#[test]
#[ignore = "needs a compiler"]
fn java() {
    let grammar: &Grammar = &[
        (
            "statement",
            &[
                r#"System.out.println("" + <value> + <value>);"#,
                r#"System.out.printf("%<flags>d|%<width>x%n", +<whole>, +<whole>);"#,
                r#"System.out.printf("%<flags>.<digits>f|%<width>s%n", (double) <real>, <value>);"#,
                r#"{ <type> x = 3; x <change> <number>; x++; System.out.println(x + 0); }"#,
            ],
        ),
        ("value", &["<whole>", "<real>", "<test>", "(char) ('a' + (<whole> & 7))"]),
        ("number", &["<whole>", "<real>"]),
        ("leaf", &["b", "s", "(c + 0)", "i", "j", "l", "3", "0xFFFFFFFF", "7L"]),
        ("type", &["byte", "short", "int", "long"]),
        ("sign", &["+", "-", "*", "&", "|", "^", "<<", ">>", ">>>"]),
        (
            "whole",
            &[
                "<leaf>",
                "(<whole> <sign> <whole>)",
                "(<whole> <sign> <whole>)",
                "(<whole> / (<whole> | 1))",
                "(<whole> % (<whole> | 1))",
                "((<type>) <number>)",
                "(-<whole>)",
                "(~<whole>)",
                "(i < j ? <whole> : <whole>)",
                "Math.round(<real>)",
                "Math.max(<whole>, <whole>)",
                "Math.abs(<whole>)",
            ],
        ),
        ("float", &["f", "d", "2.5", "1e-4", "0.5f", "12345.678"]),
        (
            "real",
            &[
                "<float>",
                "(<real> + <leaf>)",
                "(<real> * <float>)",
                "(<leaf> / <float>)",
                "(<real> % <float>)",
                "((float) <real>)",
                "Math.floor(<real>)",
            ],
        ),
        (
            "test",
            &[
                "(<number> < <number>)",
                "(<test> ^ <test>)",
                "(!<test> || <test>)",
                "(<whole> == <real>)",
            ],
        ),
        ("change", &["+=", "-=", "*="]),
        ("flags", &["", "5", "-12", "012", "+", ",", " 4"]),
        ("width", &["", "3", "-12"]),
        ("digits", &["0", "2", "7"]),
    ];
    let fields = "static byte b = -100; static short s = 300; static char c = 'z'; static int i = -7, j = 2147483647; \
                  static long l = -5000000000L; static float f = 0.1f; static double d = -2.675;";
    compare("Random.java", grammar, |statements| {
        // A method of Java's has room for only so much code.
        let methods = statements
            .chunks(50)
            .enumerate()
            .map(|(at, part)| format!("static void part{at}() {{\n{}\n}}\n", part.join("\n")));
        let calls: String =
            (0..statements.len().div_ceil(50)).map(|at| format!("part{at}();")).collect();
        format!(
            "public class Random {{ {fields}\n{}public static void main(String[] a) {{ {calls} }} }}",
            methods.collect::<String>()
        )
    });
}

#[test]
#[ignore = "needs a compiler"]
fn python() {
    let grammar: &Grammar = &[
        (
            "statement",
            &[
                "<value>",
                "[<value>, <value>]",
                "format(<number>, '<format>')",
                "'%<percent>' % (<value>,)",
                "f'{<number>:<format>}|{<list>}'",
            ],
        ),
        (
            "value",
            &[
                "<number>",
                "<number>",
                "<text>",
                "<list>",
                "(<number> <test> <number> <test> <number>)",
                "(<list> <test> <list>)",
                "(<text> and <list> or None)",
            ],
        ),
        ("leaf", &["0", "1", "2", "-3", "7", "255", "True", "0.5", "-2.675", "1e16", "12.0"]),
        ("sign", &["+", "-", "*", "/", "//", "%", "&", "|", ">>"]),
        (
            "number",
            &[
                "<leaf>",
                "(<number> <sign> <number>)",
                "(<number> <sign> <number>)",
                "((<number>) ** <small>)",
                "(-<number>)",
                "int(<number>)",
                "round(<number>)",
                "round(<number>, 1)",
                "abs(<number>)",
                "max(<number>, <number>)",
                "len(<text>)",
                "sum(<list>)",
                "<list>[<small>]",
            ],
        ),
        ("test", &["<", "<=", "==", "!="]),
        ("small", &["0", "1", "2", "-1", "-2", "5"]),
        ("bound", &["", "", "<small>"]),
        (
            "text",
            &[
                r#""a b,棋 ""#,
                "str(<number>)",
                "(<text> + <text>)",
                "(<text> * <small>)",
                "<text>[<bound>:<bound>:<bound>]",
                "<text>.center(9)",
                "<text>.zfill(6)",
                "<text>.strip()",
                "<text>.join(<text>.split())",
                "repr(<text>)",
            ],
        ),
        (
            "list",
            &[
                "[3, -1, 2.5]",
                "list(range(<small>, 6, <small>))",
                "(<list> + <list>)",
                "<list>[<bound>:<bound>:<bound>]",
                "sorted(<list>)",
                "[x * <leaf> for x in <list> if x]",
            ],
        ),
        ("format", &["", "5", "<6", "*^7", "05", "+d", ",", "x", "8.2f", "e", ".3g", "=+8"]),
        ("percent", &["s", "-6s", "r", "d", "05d", "+.1f", "g", "x"]),
    ];
    let handlers: String =
        ["ZeroDivisionError", "TypeError", "ValueError", "IndexError", "OverflowError"]
            .map(|class| format!("except {class}:\n print('{class}')\n"))
            .concat();
    compare("random_.py", grammar, |statements| {
        statements.iter().map(|value| format!("try:\n print({value})\n{handlers}")).collect()
    });
}
