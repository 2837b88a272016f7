//! Python's tokens, among them the ends of lines and the changes of indentation.

use super::{
    Kind, Token,
    scanner::{Scanner, check_brackets, is_space, normalized, stray},
};
use crate::diagnostic::{Compiled, Problem};

const SIGNS: [&str; 46] = [
    "**=", "//=", ">>=", "<<=", "...", "**", "//", "<<", ">>", "<=", ">=", "==", "!=", "+=", "-=",
    "*=", "/=", "%=", "&=", "|=", "^=", "->", ":=", "+", "-", "*", "/", "%", "&", "|", "^", "~",
    "<", ">", "=", ":", ";", ",", ".", "(", ")", "[", "]", "{", "}", "@",
];

/// A margin's width, with a tab as eight columns and as one. Python wants both to agree.
type Margin = (u32, u32);

pub fn scan(text: &str, file: usize) -> Compiled<Vec<Token>> {
    let text = normalized(text);
    let mut scanner = Scanner::new(&text, file)?;
    let (mut margins, mut brackets) = (vec![(0, 0)], 0u32);
    while let Some(c) = scanner.rest.chars().next() {
        if scanner.starts_line && brackets == 0 && c != '\n' && c != '#' {
            indent(&mut scanner, &mut margins)?;
        } else if c == '\n' {
            if brackets == 0 && !scanner.starts_line {
                scanner.take(Kind::Newline, 0);
                scanner.starts_line = true;
            }
            scanner.skip(1);
        } else if is_space(c) {
            scanner.skip(c.len_utf8());
        } else if scanner.rest.starts_with("\\\n") {
            scanner.skip(2);
        } else if c == '#' {
            scanner.skip(scanner.length_while(|c| c != '\n'));
        } else if let Some((start, quote)) = opening_quote(&scanner) {
            let length = scanner.quoted_length(start, quote);
            scanner.take(
                Kind::Text,
                length.ok_or_else(|| Problem::Unclosed(quote.into()).at(scanner.at))?,
            );
        } else {
            brackets = (brackets + u32::from("([{".contains(c)))
                .saturating_sub(u32::from(")]}".contains(c)));
            scanner.take_plain(&SIGNS);
        }
    }
    if !scanner.starts_line {
        scanner.take(Kind::Newline, 0);
    }
    (1..margins.len()).for_each(|_| scanner.take(Kind::Dedent, 0));
    if let Some(token) = scanner.tokens.iter().find(|token| token.kind == Kind::Stray) {
        return Err(stray(token));
    }
    check_brackets(&scanner.tokens)?;
    Ok(scanner.tokens)
}

/// The quote that opens a string here, and the length of a prefix such as `f` before it.
fn opening_quote(scanner: &Scanner) -> Option<(usize, &'static str)> {
    let prefix = scanner.length_while(|c| "rRfFuUbBtT".contains(c));
    let mut quotes = ["\"\"\"", "'''", "\"", "'"].into_iter();
    Some((prefix, quotes.find(|quote| prefix < 3 && scanner.rest[prefix..].starts_with(quote))?))
}

/// Reads the margin at the start of a line, and opens or closes blocks if code follows it.
fn indent(scanner: &mut Scanner, margins: &mut Vec<Margin>) -> Compiled<()> {
    let length = scanner.length_while(is_space);
    let widen = |(wide, narrow): Margin, c| {
        (if c == '\t' { wide / 8 * 8 + 8 } else { wide + 1 }, narrow + 1)
    };
    let margin = scanner.rest[..length].chars().fold((0, 0), widen);
    scanner.skip(length);
    if scanner.rest.is_empty() || scanner.rest.starts_with(['\n', '#']) {
        return Ok(());
    }
    let last = |margins: &[Margin]| margins.last().copied().unwrap_or_default();
    if margin.0 > last(margins).0 {
        if margin.1 <= last(margins).1 {
            return Err(Problem::MixedTabs.at(scanner.at));
        }
        margins.push(margin);
        scanner.take(Kind::Indent, 0);
    }
    while margin.0 < last(margins).0 {
        margins.pop();
        scanner.take(Kind::Dedent, 0);
    }
    scanner.starts_line = false;
    match last(margins) {
        open if open == margin => Ok(()),
        open if open.0 == margin.0 => Err(Problem::MixedTabs.at(scanner.at)),
        _ => Err(Problem::Indentation.at(scanner.at)),
    }
}
