//! The tokens of C, C++ and Java.

use super::{
    Kind, Token,
    scanner::{Scanner, check_brackets, is_space, normalized, stray},
};
use crate::diagnostic::{Compiled, Problem};

/// `>>` is left as two signs, since it may close two lists of type arguments.
const SIGNS: [&str; 47] = [
    "<<=", "...", "<<", "<=", ">=", "==", "!=", "&&", "||", "++", "--", "+=", "-=", "*=", "/=",
    "%=", "&=", "|=", "^=", "->", "::", "##", "+", "-", "*", "/", "%", "&", "|", "^", "~", "!",
    "<", ">", "=", "?", ":", ";", ",", ".", "(", ")", "[", "]", "{", "}", "#",
];

pub fn scan(text: &str, file: usize) -> Compiled<Vec<Token>> {
    let text = normalized(text);
    let mut scanner = Scanner::new(&text, file)?;
    while let Some(c) = scanner.rest.chars().next() {
        if c == '\n' {
            scanner.skip(1);
            let margin = &scanner.rest[..scanner.length_while(is_space)];
            scanner.indent = margin.chars().map(|c| if c == '\t' { 4 } else { 1 }).sum();
            scanner.starts_line = true;
        } else if is_space(c) {
            scanner.skip(c.len_utf8());
        } else if scanner.rest.starts_with("\\\n") {
            scanner.skip(2);
        } else if scanner.rest.starts_with("//") {
            scanner.skip(scanner.length_while(|c| c != '\n'));
        } else if let Some(comment) = scanner.rest.strip_prefix("/*") {
            let end =
                comment.find("*/").ok_or_else(|| Problem::Unclosed("/*".into()).at(scanner.at))?;
            scanner.skip(end + 4);
        } else if let Some(quote) =
            ["\"\"\"", "\"", "'"].into_iter().find(|it| scanner.rest.starts_with(it))
        {
            match scanner.quoted_length(0, quote) {
                Some(length) => scanner.take(Kind::Text, length),
                None => scanner.take(Kind::Stray, 1),
            }
        } else if c == '@' {
            scanner.take(Kind::Sign, 1);
        } else {
            scanner.take_plain(&SIGNS);
        }
    }
    Ok(scanner.tokens)
}

/// Finds the mistakes that need no parser.
pub fn check(tokens: &[Token]) -> Compiled<()> {
    // A raw string and a number such as 1'000 are scanned wrongly, so what follows says nothing.
    let is_prefixed = |pair: &&[Token]| {
        let is_quoted = pair[1].text.starts_with(['"', '\'']) && !pair[1].follows_space;
        is_quoted && (pair[0].kind == Kind::Number || pair[0].is("R"))
    };
    if let Some(pair) = tokens.windows(2).find(is_prefixed) {
        return Err(
            Problem::unsupported(format!("{}{}", pair[0].text, &pair[1].text[..1])).at(pair[0].at)
        );
    }
    match tokens.iter().find(|token| token.kind == Kind::Stray) {
        Some(token) => Err(stray(token)),
        None => check_brackets(tokens),
    }
}
