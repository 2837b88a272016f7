//! Python's strings, and the fields of its f-strings.

use super::{
    Parser,
    tree::{Expression, ExpressionKind},
};
use crate::{
    Language,
    diagnostic::{Compiled, Problem},
    token::{Cursor, Kind, python::scan, unescape},
};

fn prefix(literal: &str) -> &str {
    &literal[..literal.find(['"', '\'']).unwrap_or(0)]
}

pub fn is_formatted(literal: &str) -> bool {
    prefix(literal).contains(['f', 'F'])
}

impl Parser {
    /// Strings that follow each other are one.
    pub fn strings(&mut self) -> Compiled<ExpressionKind> {
        let mut parts = Vec::new();
        while self.tokens.is_kind(Kind::Text) {
            let literal = self.tokens.peek().text.clone();
            let (letters, quoted) = literal.split_at(prefix(&literal).len());
            let quotes = if quoted.len() >= 6
                && (quoted.starts_with("'''") || quoted.starts_with("\"\"\""))
            {
                3
            } else {
                1
            };
            let (mut inside, is_raw) =
                (&quoted[quotes..quoted.len() - quotes], letters.contains(['r', 'R']));
            match () {
                _ if letters.contains(['b', 'B', 't', 'T']) => {
                    return Err(self.tokens.unsupported());
                }
                _ if is_formatted(&literal) => {
                    parts.extend(self.formatted(&mut inside, is_raw, false)?)
                }
                _ => parts.push(self.plain(inside, is_raw)?),
            }
            self.tokens.advance();
        }
        Ok(if matches!(parts[..], [Expression { kind: ExpressionKind::Text(_), .. }]) {
            parts.remove(0).kind
        } else {
            ExpressionKind::Joined(parts)
        })
    }

    fn plain(&self, written: &str, is_raw: bool) -> Compiled<Expression> {
        let text = if is_raw {
            Some(written.into())
        } else {
            unescape(written, Language::Python).and_then(|it| String::from_utf8(it).ok())
        };
        Ok(Expression {
            at: self.tokens.at(),
            kind: ExpressionKind::Text(text.ok_or_else(|| self.tokens.unsupported())?.into()),
        })
    }

    /// formatted = (TEXT | "{{" | "}}" | "{" field "}")*
    ///
    /// The format of a field ends at the field's own brace.
    fn formatted(
        &mut self,
        rest: &mut &str,
        is_raw: bool,
        is_format: bool,
    ) -> Compiled<Vec<Expression>> {
        let mut parts = Vec::new();
        loop {
            let (text, after) = rest.split_at(rest.find(['{', '}']).unwrap_or(rest.len()));
            parts.extend((!text.is_empty()).then(|| self.plain(text, is_raw)).transpose()?);
            *rest = after;
            if after.is_empty() || (is_format && after.starts_with('}')) {
                return Ok(parts);
            }
            *rest = &after[1..];
            if !is_format && (after.starts_with("{{") || after.starts_with("}}")) {
                parts.push(self.plain(&after[..1], true)?);
                *rest = &after[2..];
            } else {
                parts.push(self.nested(|parser| parser.field(rest, is_raw)).and_then(|field| {
                    if after.starts_with('{') { Ok(field) } else { Err(self.tokens.unsupported()) }
                })?);
            }
        }
    }

    /// field = expressions ("!" ("r" | "s"))? (":" formatted)?
    fn field(&mut self, rest: &mut &str, is_raw: bool) -> Compiled<Expression> {
        let at = self.tokens.at();
        let (source, after) = rest.split_at(expression_length(rest));
        let value = self
            .embedded(source)
            .map_err(|_| Problem::unsupported(format!("{{{source}}}")).at(at))?;
        let (is_repr, is_text) = (after.starts_with("!r"), after.starts_with("!s"));
        *rest = &after[if is_repr || is_text { 2 } else { 0 }..];
        let format = match rest.strip_prefix(':') {
            Some(after) if !is_text => {
                *rest = after;
                self.formatted(rest, is_raw, true)?
            }
            _ => Vec::new(),
        };
        *rest = rest.strip_prefix('}').ok_or_else(|| self.tokens.unsupported())?;
        let format = Expression { at, kind: ExpressionKind::Joined(format) };
        Ok(Expression { at, kind: ExpressionKind::Field(Box::new([value, format]), is_repr) })
    }

    /// Parses the expression of a field, whose tokens are all taken to be where the string is.
    fn embedded(&mut self, source: &str) -> Compiled<Expression> {
        let mut tokens = scan(&format!("({source}\n)"), 0)?;
        tokens.iter_mut().for_each(|token| token.at = self.tokens.at());
        let Cursor { nesting, operators, position, .. } = self.tokens;
        let mut inner = Parser {
            tokens: Cursor { nesting, operators, ..Cursor::new(tokens) },
            functions: Vec::new(),
            yields: false,
        };
        let value = inner.expression()?;
        self.tokens.operators = inner.tokens.operators;
        self.functions
            .extend(inner.functions.into_iter().map(|(_, function)| (position, function)));
        if inner.tokens.is_kind(Kind::Newline) && !source.trim().is_empty() {
            Ok(value)
        } else {
            Err(self.tokens.unsupported())
        }
    }
}

/// Up to a `}`, `:` or `!` that is outside all brackets and quotes.
fn expression_length(text: &str) -> usize {
    let (mut depth, mut quote) = (0, None);
    let ends = |&(at, c): &(usize, char)| {
        match (quote, c) {
            (Some(open), _) => quote = quote.filter(|_| c != open),
            (_, '"' | '\'') => quote = Some(c),
            (_, '}' | ':' | '!') if depth == 0 => return !text[at..].starts_with("!="),
            (_, '(' | '[' | '{') => depth += 1,
            (_, ')' | ']' | '}') => depth -= 1,
            _ => {}
        }
        false
    };
    text.char_indices().find(ends).map_or(text.len(), |(at, _)| at)
}
