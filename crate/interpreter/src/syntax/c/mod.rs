//! The parser of C, C++ and Java.

mod declaration;
mod expression;
mod literal;
mod statement;
pub mod tree;
mod types;

use std::collections::HashSet;

use tree::{Declaration, Expression, Skipped};

use super::Name;
use crate::{
    diagnostic::{Compiled, Diagnostic},
    source::Language,
    token::{Cursor, Kind, Token},
};

const KEYWORDS: &[&str] = &[
    "break", "case", "continue", "default", "do", "else", "for", "goto", "if", "return", "switch",
    "while",
];
/// The tokens that begin or join forms of these languages that the grammar here leaves out.
const UNFAMILIAR: &[&str] = &[
    "::",
    "->",
    "...",
    "<",
    "[",
    "{",
    "(",
    ":",
    "@",
    "&",
    "&&",
    "*",
    ".",
    "#",
    "~",
    "instanceof",
    "noexcept",
    "asm",
    "const",
    "throw",
    "xor",
    "bitand",
    "bitor",
    "typename",
    "decltype",
    "operator",
    "class",
    "new",
    "yield",
];

/// So many tokens before a mistake are searched for a compiler's own words, such as `__attribute__`.
const MAX_LINE: usize = 40;

struct Parser {
    tokens: Cursor,
    language: Language,
    /// C cannot be parsed without knowing which names are types.
    type_names: HashSet<Name>,
}

/// program = declaration*
pub fn parse(tokens: Vec<Token>, language: Language) -> Compiled<Vec<Declaration>> {
    Parser::new(tokens, language).declarations(None)
}

/// The condition of an `#if`.
pub fn parse_condition(tokens: Vec<Token>) -> Compiled<Expression> {
    let mut parser = Parser::new(tokens, Language::C);
    let condition = parser.expression()?;
    if parser.tokens.is_kind(Kind::End) { Ok(condition) } else { Err(parser.tokens.unsupported()) }
}

impl Parser {
    fn new(tokens: Vec<Token>, language: Language) -> Self {
        let type_names = types::LIBRARY_TYPES.iter().map(|&name| name.into()).collect();
        Self { tokens: Cursor::new(tokens), language, type_names }
    }

    fn is_java(&self) -> bool {
        self.language == Language::Java
    }

    fn is_cpp(&self) -> bool {
        self.language == Language::Cpp
    }

    fn expect(&mut self, sign: &'static str) -> Compiled<()> {
        if self.tokens.eat(sign) { Ok(()) } else { Err(self.unexpected(sign)) }
    }

    /// The next token does not fit. That is called a mistake only where nothing near it is unfamiliar.
    fn unexpected(&self, wanted: &'static str) -> Box<Diagnostic> {
        let (previous, next) = (self.tokens.previous(), self.tokens.peek());
        let may_be_macro = |token: &Token| {
            let is_capitals = token.text.len() > 3 && !token.text.contains(char::is_lowercase);
            !self.is_java()
                && token.kind == Kind::Word
                && (is_capitals || token.text.starts_with('_'))
        };
        let ends_line =
            wanted == ";" && next.starts_line && (next.kind == Kind::Word || next.is("}"));
        let is_unfamiliar = UNFAMILIAR.contains(&&*next.text)
            || may_be_macro(next)
            || (previous.kind == Kind::Word
                && (UNFAMILIAR.contains(&&*previous.text) || next.kind == Kind::Text));
        let line = self.tokens.tokens[..self.tokens.position].iter().rev().take(MAX_LINE);
        let has_extension =
            line.take_while(|token| token.at == next.at).any(|token| token.text.starts_with("__"));
        if may_be_macro(previous) || has_extension || (is_unfamiliar && !ends_line) {
            self.tokens.unsupported()
        } else {
            self.tokens.mistake(wanted)
        }
    }

    fn is_name(&self) -> bool {
        self.tokens.is_kind(Kind::Word) && !self.tokens.is_any(KEYWORDS)
    }

    fn name(&mut self) -> Compiled<Name> {
        if self.is_name() { Ok(self.tokens.advance()) } else { Err(self.unexpected("")) }
    }

    /// qualified = NAME ("::" NAME)*
    fn qualified_name(&mut self) -> Compiled<Name> {
        let mut name = self.name()?.to_string();
        while self.is_cpp() && self.tokens.is("::") && self.tokens.ahead(1).kind == Kind::Word {
            self.tokens.advance();
            name.extend(["::", &self.tokens.advance()]);
        }
        Ok(name.into())
    }

    /// Parses something that lies one level deeper.
    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Compiled<T>) -> Compiled<T> {
        self.tokens.descend()?;
        let parsed = parse(self)?;
        self.tokens.nesting -= 1;
        Ok(parsed)
    }

    /// list = item,* close
    fn list<T>(
        &mut self,
        close: &'static str,
        item: impl Fn(&mut Self) -> Compiled<T>,
    ) -> Compiled<Vec<T>> {
        self.nested(|parser| {
            let (mut items, mut siblings) = (Vec::new(), parser.tokens.siblings());
            while !parser.tokens.is(close) || (close == ")" && !items.is_empty()) {
                parser.tokens.start_sibling(&mut siblings);
                items.push(item(parser)?);
                if !parser.tokens.eat(",") {
                    break;
                }
            }
            parser.tokens.end_siblings(siblings);
            parser.expect(close).map(|()| items)
        })
    }

    /// Parses a statement or a declaration, or else passes over one that is not supported.
    fn or_skip<T>(
        &mut self,
        parse: impl FnOnce(&mut Self) -> Compiled<T>,
    ) -> Compiled<Result<T, Skipped>> {
        let (start, nesting) = (self.tokens.position, self.tokens.nesting);
        self.tokens.operators = 0;
        let cause = match parse(self) {
            Err(cause) if cause.problem.is_unsupported() => *cause,
            parsed => return parsed.map(Ok),
        };
        (self.tokens.position, self.tokens.nesting) = (start, nesting);
        let mut names = Vec::new();
        loop {
            let is_end = self.tokens.is_any(&["{", ";"]);
            if self.tokens.is_kind(Kind::Word) && self.tokens.ahead(1).kind != Kind::Word {
                names.push(self.tokens.peek().text.clone());
            }
            self.tokens.skip_group();
            let goes_on = self.tokens.is_any(&["else", "catch", "finally", "(", ",", "."])
                || (self.tokens.previous().is("}")
                    && !self.tokens.peek().starts_line
                    && self.tokens.ahead(1).is(";"));
            if (is_end && !goes_on) || self.tokens.is("}") || self.tokens.is_kind(Kind::End) {
                return Ok(Err(Skipped { cause, names }));
            }
        }
    }
}
