//! Right functions, and every slip of one token in them.

use std::{collections::HashMap, ops::RangeInclusive};

use tromino_core::{Square, Tiling, Tromino};
use tromino_function::{Function, Outcome, Verdict, boards};

pub struct Sample {
    pub name: &'static str,
    pub source: &'static str,
    /// The lines of the function's body.
    pub body: RangeInclusive<u32>,
    pub variables: &'static str,
}

pub const BOOK: Sample = Sample {
    name: "book.cpp",
    source: include_str!("../functions/book.cpp"),
    body: 12..=41,
    variables: "tr tc dr dc size s t",
};
pub const CASES: Sample = Sample {
    name: "cases.c",
    source: include_str!("../functions/cases.c"),
    body: 19..=33,
    variables: "n y x top left h a b y1 x1 y2 x3",
};
pub const JAVA: Sample = Sample {
    name: "Book.java",
    source: include_str!("../functions/Book.java"),
    body: 6..=18,
    variables: "tr tc dr dc size s t r c",
};
pub const LOOP: Sample = Sample {
    name: "loop.py",
    source: include_str!("../functions/loop.py"),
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

pub struct Slip {
    pub source: String,
    pub line: u32,
}

/// Every change of one sign, number or variable that is read.
pub fn slips(sample: &Sample) -> Vec<Slip> {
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

/// How often the line of a slip is one of the two that are named.
#[derive(Default)]
pub struct Tally {
    harmless: usize,
    harmful: usize,
    named: usize,
    first: usize,
    unsupported: usize,
}

impl Tally {
    pub fn judge(&mut self, slip: &Slip, function: &Function) -> Outcome {
        let Verdict { passes, outcome } = function.judge();
        // The verdict copies calls that it has seen, and `labels` runs every one.
        for (tiling, passes) in boards().zip(passes).step_by(41) {
            let labels = function.labels(tiling);
            assert!(passes != Some(true) || labels.is_some(), "{}", slip.source);
            let is_full = labels.is_some_and(|labels| is_numbered_tiling(tiling, &labels));
            assert!(!is_full || passes != Some(false), "{}", slip.source);
        }
        self.harmless += usize::from(matches!(outcome, Outcome::Correct));
        self.harmful += usize::from(!matches!(outcome, Outcome::Correct));
        self.unsupported += usize::from(matches!(outcome, Outcome::Unsupported(_)));
        if let Outcome::Wrong(_) = outcome {
            self.named += usize::from(outcome.lines().contains(&slip.line));
            self.first += usize::from(outcome.lines()[0] == slip.line);
        }
        outcome
    }

    /// Every `stride`th slip was judged. `--nocapture` prints the figures.
    pub fn check(&self, sample: &Sample, stride: usize) {
        let (name, &Self { harmless, harmful, named, first, unsupported }) = (sample.name, self);
        println!(
            "{name}: {harmful} harmful, {named} named, {first} named first, {unsupported} unsupported; {harmless} harmless"
        );
        assert!(harmful * stride > 300 && 10 * named >= 9 * harmful);
    }
}

/// Whether each label is on one L, and only the defect has none.
pub fn is_numbered_tiling(tiling: Tiling, labels: &[Option<i64>]) -> bool {
    let mut pieces: HashMap<_, Vec<_>> = HashMap::new();
    for (square, label) in Square::all(tiling.k()).zip(labels) {
        pieces.entry(label).or_default().push(square);
    }
    pieces.iter().all(|(label, squares)| {
        if label.is_some() {
            Tromino::covering(squares).is_some()
        } else {
            squares == &[tiling.defect()]
        }
    })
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
