//! Right functions, and every slip of one token in them. `--nocapture` prints the figures.

mod common;

use std::ops::RangeInclusive;

use tromino_marking::{Marker, boards};

struct Sample {
    name: &'static str,
    source: &'static str,
    /// The lines of the function's body.
    body: RangeInclusive<u32>,
    variables: &'static str,
}

const BOOK: Sample = Sample {
    name: "book.cpp",
    source: include_str!("functions/book.cpp"),
    body: 12..=41,
    variables: "tr tc dr dc size s t",
};
const CASES: Sample = Sample {
    name: "cases.c",
    source: include_str!("functions/cases.c"),
    body: 19..=33,
    variables: "n y x top left h a b y1 x1 y2 x3",
};
const JAVA: Sample = Sample {
    name: "Book.java",
    source: include_str!("functions/Book.java"),
    body: 6..=18,
    variables: "tr tc dr dc size s t r c",
};
const LOOP: Sample = Sample {
    name: "loop.py",
    source: include_str!("functions/loop.py"),
    body: 3..=16,
    variables: "side top left hole_row hole_col half mine down right r c y x",
};

const SIGNS: [&[&str]; 7] = [
    &["<", "<=", ">", ">=", "==", "!="],
    &["+", "-"],
    &["/", "*"],
    &["//", "*"],
    &[">>", "<<"],
    &["&&", "||"],
    &["and", "or"],
];

struct Slip {
    source: String,
    line: u32,
}

/// Every change of one sign, number or variable that is read.
fn slips(sample: &Sample) -> Vec<Slip> {
    let lines: Vec<_> = sample.source.lines().collect();
    let variables: Vec<_> = sample.variables.split(' ').collect();
    let mut slips = Vec::new();
    for line in sample.body.clone() {
        let tokens = split(lines[line as usize - 1]);
        let is_comment = tokens.iter().find(|token| !token.trim().is_empty()) == Some(&"//");
        for (at, &token) in tokens.iter().enumerate().filter(|_| !is_comment) {
            let (before, after) = (tokens[..at].concat(), tokens[at + 1..].concat());
            let others: Vec<String> = match token.parse::<i32>() {
                _ if before.ends_with("case ") || after.starts_with(" = ") => Vec::new(),
                Ok(number) => [number - 1, number + 1].map(|other| other.to_string()).into(),
                _ => {
                    let families = SIGNS
                        .into_iter()
                        .chain([&variables[..]])
                        .filter(|family| family.contains(&token));
                    families
                        .flatten()
                        .filter(|&&other| other != token)
                        .map(|other| other.to_string())
                        .collect()
                }
            };
            for other in others {
                let (mut lines, changed) =
                    (lines.clone(), format!("{before}{other}{after}").replace("- -", "+ "));
                lines[line as usize - 1] = &changed;
                slips.push(Slip { source: lines.join("\n"), line });
            }
        }
    }
    slips
}

/// Words, runs of signs, and single other characters.
fn split(line: &str) -> Vec<&str> {
    let class = |c: char| (c.is_alphanumeric() || c == '_', "<>=!&|+-*/".contains(c));
    let (mut tokens, mut rest) = (Vec::new(), line);
    while let Some(first) = rest.chars().next() {
        let is_alone = class(first) == (false, false);
        let length = if is_alone {
            first.len_utf8()
        } else {
            rest.find(|c| class(c) != class(first)).unwrap_or(rest.len())
        };
        tokens.push(&rest[..length]);
        rest = &rest[length..];
    }
    tokens
}

/// Judges every `stride`th slip. One is harmful if the function compiles and then does not pass.
fn lines_are_named(stride: usize) {
    let marker = Marker { function_only: true, boards: boards(1..=3), ..Marker::default() };
    let tally = |sample: Sample| {
        let (mut harmful, mut named, mut first) = (0, 0, 0);
        for Slip { source, line } in slips(&sample).into_iter().step_by(stride) {
            let outcome = common::mark_with(marker.clone(), sample.name, &source)
                .function
                .unwrap()
                .verdict
                .outcome;
            if !matches!(outcome.code(), None | Some("syntax")) {
                let place = outcome.lines().iter().position(|at| at.line == line);
                harmful += 1;
                named += usize::from(place.is_some());
                first += usize::from(place == Some(0));
                if place.is_none() {
                    println!(
                        "missed: {:?} {:?} {line} {}",
                        outcome.code(),
                        outcome.lines(),
                        source.lines().nth(line as usize - 1).unwrap()
                    );
                }
            }
        }
        println!("{}: {harmful} harmful, {named} named, {first} named first", sample.name);
        [harmful, named]
    };
    let tallies = std::thread::scope(|scope| {
        [BOOK, CASES, JAVA, LOOP]
            .map(|sample| scope.spawn(move || tally(sample)))
            .map(|it| it.join().unwrap())
    });
    let [all_harmful, all_named] = [0, 1].map(|at| tallies.iter().map(|it| it[at]).sum::<usize>());
    assert!(all_harmful * stride > 2000 && 100 * all_named >= 99 * all_harmful);
}

#[test]
fn the_line_of_a_slip_is_named() {
    lines_are_named(41);
}

#[test]
#[ignore = "takes minutes"]
fn the_line_of_every_slip_is_named() {
    lines_are_named(1);
}
