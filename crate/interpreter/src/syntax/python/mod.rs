//! Python's parser.

mod expression;
mod primary;
mod statement;
mod string;
pub mod tree;

use std::rc::Rc;

use tree::{Block, Function};

use super::Name;
use crate::{
    diagnostic::{Compiled, Diagnostic},
    token::{Cursor, Kind, Token},
};

const KEYWORDS: &[&str] = &[
    "and", "as", "assert", "async", "await", "break", "class", "continue", "def", "del", "elif",
    "else", "except", "finally", "for", "from", "global", "if", "import", "in", "is", "lambda",
    "nonlocal", "not", "or", "pass", "raise", "return", "try", "while", "with", "yield", "None",
    "True", "False",
];
/// The tokens that begin or join forms that the grammar here leaves out.
const UNFAMILIAR: &[&str] =
    &[":=", "@", "...", "**", "*", "/", "await", "async", "with", "from", "yield", "[", "."];

struct Parser {
    tokens: Cursor,
    /// The functions that have no function around them yet, each with the position of its first token.
    functions: Vec<(usize, Rc<Function>)>,
    /// Whether the function that is being parsed has a `yield` so far.
    yields: bool,
}

/// module = statement*
pub fn parse(tokens: Vec<Token>) -> Compiled<Block> {
    let mut parser = Parser { tokens: Cursor::new(tokens), functions: Vec::new(), yields: false };
    let mut statements = Vec::new();
    while !parser.tokens.is_kind(Kind::End) {
        statements.extend(parser.statement()?);
    }
    Ok(statements)
}

impl Parser {
    fn expect(&mut self, sign: &'static str) -> Compiled<()> {
        if self.tokens.eat(sign) { Ok(()) } else { Err(self.unexpected(sign)) }
    }

    fn unexpected(&self, wanted: &'static str) -> Box<Diagnostic> {
        match self.tokens.peek() {
            token if UNFAMILIAR.contains(&&*token.text) => self.tokens.unsupported(),
            // The end of a line has no text to show.
            token if token.text.is_empty() && wanted.is_empty() => {
                crate::Problem::Unfinished.at(token.at)
            }
            _ => self.tokens.mistake(wanted),
        }
    }

    fn is_name(&self) -> bool {
        self.tokens.is_kind(Kind::Word) && !self.tokens.is_any(KEYWORDS)
    }

    fn name(&mut self) -> Compiled<Name> {
        if self.is_name() { Ok(self.tokens.advance()) } else { Err(self.unexpected("")) }
    }

    /// Parses something that lies one level deeper.
    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Compiled<T>) -> Compiled<T> {
        self.tokens.descend()?;
        let parsed = parse(self)?;
        self.tokens.nesting -= 1;
        Ok(parsed)
    }

    /// Adds what is known of a function once its last token has been read.
    fn finish(&mut self, start: usize, function: Function) -> Rc<Function> {
        let mut function = function;
        let first_inner = self.functions.partition_point(|&(position, _)| position < start);
        function.inner = self.functions.drain(first_inner..).map(|(_, inner)| inner).collect();
        function.at = self.tokens.tokens[start].at;
        for token in &self.tokens.tokens[start..self.tokens.position] {
            if !matches!(token.kind, Kind::Newline | Kind::Dedent) {
                function.last_line = token.at.line;
            }
            match token.kind {
                Kind::Word => drop(function.words.insert(token.text.clone())),
                Kind::Text if string::is_formatted(&token.text) => {
                    let words = token.text.split(|c: char| !c.is_alphanumeric() && c != '_');
                    function.words.extend(words.map(Name::from));
                }
                _ => {}
            }
        }
        let function = Rc::new(function);
        self.functions.push((start, function.clone()));
        function
    }
}
