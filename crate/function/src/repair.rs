//! A wrong value often does its harm some lines after it is made. So each suspect line is changed a
//! little, in turn: if the code then passes, the slip is probably on that line.

use std::cell::Cell;

use tromino_interpreter::Location;

use crate::code::Code;

/// What all tries together may take, which is about half a second.
const MOST_STEPS: u64 = 50_000_000;
/// Compiling a byte takes about as long as so many steps.
const STEPS_PER_BYTE: u64 = 12;
/// Signs and words that are mistaken for each other.
const FAMILIES: [&[&str]; 10] = [
    &["<", "<=", ">", ">=", "==", "!="],
    &["==", "="],
    &["=", "+=", "-="],
    &["+", "-", "*", "/", "//", "%"],
    &["+", "+="],
    &["<<", ">>"],
    &["++", "--"],
    &["&&", "||"],
    &["and", "or"],
    &["static", ""],
];

/// The first of the `suspects` on which one change makes the code pass. `variables` may take each
/// other's places.
pub fn repairable_line(
    code: &Code,
    suspects: &[Location],
    variables: &[&str],
    passes: &dyn Fn(&Code) -> bool,
) -> Option<Location> {
    let bytes = code.files.iter().map(|file| file.text.len() as u64).sum::<u64>();
    let steps = Cell::new(0);
    // The likelier kind of change is tried on every line before the other kind is tried on any.
    let each =
        [swaps, additions].into_iter().flat_map(|kind| suspects.iter().map(move |&at| (kind, at)));
    each.into_iter().find_map(|(kind, at)| {
        let lines: Vec<_> = code.files.get(at.file as usize)?.lines().collect();
        let (before, rest) = lines.split_at_checked((at.line as usize).checked_sub(1)?)?;
        let (line, after) = rest.split_first()?;
        let (before, after) =
            (before.iter().map(|it| format!("{it}\n")).collect::<String>(), after.join("\n"));
        let is_repair = |changed: String| {
            let mut files = code.files.clone();
            files[at.file as usize].text = format!("{before}{changed}\n{after}");
            steps.set(steps.get() + STEPS_PER_BYTE * bytes);
            let changed = Code::compile(files, code.added).ok();
            let is_repair = changed.as_ref().is_some_and(passes);
            steps.set(steps.get() + changed.map_or(0, |changed| changed.steps.get()));
            is_repair
        };
        changed_lines(line, variables, kind)
            .take_while(|_| steps.get() < MOST_STEPS)
            .any(is_repair)
            .then_some(at)
    })
}

/// What may have been meant in place of the token that a list begins with, and of how many.
type Kind = fn(&[&str], &[&str]) -> Vec<(String, usize)>;

fn changed_lines<'a>(
    line: &'a str,
    variables: &'a [&str],
    kind: Kind,
) -> impl Iterator<Item = String> {
    let tokens = split(line);
    let code =
        tokens.iter().position(|&it| it == "#" || (it == "//" && line.contains([';', '{', '}'])));
    (0..code.unwrap_or(tokens.len())).flat_map(move |at| {
        let change = |(new, count): (String, usize)| {
            tokens[..at].concat() + &new + &tokens[at + count..].concat()
        };
        kind(&tokens[at..], variables).into_iter().map(change).collect::<Vec<_>>()
    })
}

/// One token for another, or for none.
fn swaps(tokens: &[&str], variables: &[&str]) -> Vec<(String, usize)> {
    let families =
        FAMILIES.into_iter().chain([variables]).filter(|family| family.contains(&tokens[0]));
    let others =
        families.flatten().filter(|&&other| other != tokens[0]).map(|other| other.to_string());
    let numbers = tokens[0]
        .parse::<i32>()
        .into_iter()
        .flat_map(|it| [it.wrapping_sub(1), it.wrapping_add(1)]);
    let mut swaps: Vec<_> =
        others.chain(numbers.map(|it| format!("({it})"))).map(|new| (new, 1)).collect();
    match tokens {
        [")", ";", ..] => swaps.push((")".into(), 2)),
        ["+" | "-", " ", _, ..] => swaps.push((String::new(), 3)),
        ["+" | "-", _, ..] => swaps.push((String::new(), 2)),
        _ => {}
    }
    swaps
}

/// A term that was left out.
fn additions(tokens: &[&str], variables: &[&str]) -> Vec<(String, usize)> {
    let own = Some(tokens[0]).filter(|token| variables.contains(token));
    let terms = ["+ 1".into(), "- 1".into()]
        .into_iter()
        .chain(variables.iter().map(|it| format!("+ {it}")));
    let sums = terms.filter_map(|term: String| Some(format!("({} {term})", own?)));
    sums.chain(own.map(|own| format!("{own}++"))).map(|new| (new, 1)).collect()
}

/// Words, operators, and single other characters.
fn split(line: &str) -> Vec<&str> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let (mut tokens, mut rest) = (Vec::new(), line);
    while let Some(first) = rest.chars().next() {
        let sign = FAMILIES.into_iter().flatten().filter(|sign| rest.starts_with(**sign));
        let length = match is_word(first) {
            true => rest.find(|c| !is_word(c)).unwrap_or(rest.len()),
            false => sign.map(|sign| sign.len()).max().unwrap_or(0).max(first.len_utf8()),
        };
        tokens.push(&rest[..length]);
        rest = &rest[length..];
    }
    tokens
}
