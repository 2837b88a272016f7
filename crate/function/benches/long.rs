//! Long sources that ask a question many times, whose answer could need the whole source.

use std::{hint::black_box, time::Instant};

use tromino_function::Function;

const BOOK: &str = include_str!("../tests/functions/book.cpp");
const BOOK_PY: &str = include_str!("../tests/functions/book.py");

fn milliseconds(source: &str) -> f64 {
    let start = Instant::now();
    black_box(Function::read(source, None).map(|function| function.judge().passed()).ok());
    start.elapsed().as_secs_f64() * 1000.0
}

fn main() {
    let inside = |code: String| BOOK.replace("int t =", &(code + "int t ="));
    let chain: String =
        (0..290).map(|at| format!("void f{at}() {{ f{}();", (at + 1) % 290)).collect();
    let sources = [
        chain + &"1;".repeat(120_000),
        format!("{BOOK} {}", "f([".repeat(30_000) + &"]".repeat(30_000) + &")".repeat(30_000)),
        inside("A.tile;".repeat(15_000)) + &";".repeat(140_000) + "class A",
        BOOK.replace("(0, 0, 2, 5, 8)", &format!("({})", "x,".repeat(120_000))),
        format!("({}); {BOOK}", "tile,".repeat(50_000)),
        format!("{BOOK} {}", "Board[i]=-1;".repeat(20_000)),
        format!("{BOOK} {}", "Board ".repeat(40_000)),
        format!("{BOOK_PY}\n{}", "编号,".repeat(35_000)),
    ];
    let plain = milliseconds(&format!("{BOOK} {}", "int a;".repeat(40_000)));
    let slowest = sources.iter().map(|source| milliseconds(source)).fold(0.0, f64::max);
    println!(
        "slowest long source / a plain one = {:.1} ({slowest:.0} ms, {plain:.0} ms)",
        slowest / plain
    );
}
