//! A parser's place among the tokens.

use std::rc::Rc;

use super::{Kind, Token};
use crate::{
    diagnostic::{Compiled, Diagnostic, Limit, Problem},
    source::Location,
};

/// Brackets and blocks inside each other, as a reader counts them.
const MAX_NESTING: u32 = 100;
/// In one statement. Each makes its tree one level higher, and the compiler recurses on that.
const MAX_OPERATORS: u32 = 400;

pub struct Cursor {
    pub tokens: Vec<Token>,
    pub position: usize,
    pub nesting: u32,
    pub operators: u32,
}

/// The operators before a list, and the most up to the end of one of its items. A list is only as high
/// as its highest item.
pub struct Siblings {
    before: u32,
    most: u32,
}

impl Cursor {
    pub fn new(mut tokens: Vec<Token>) -> Self {
        let at = tokens.last().map_or(Location::default(), |token| token.at);
        let text = "".into();
        tokens.push(Token {
            kind: Kind::End,
            text,
            at,
            indent: 0,
            starts_line: true,
            follows_space: true,
        });
        Self { tokens, position: 0, nesting: 0, operators: 0 }
    }

    pub fn ahead(&self, by: usize) -> &Token {
        &self.tokens[(self.position + by).min(self.tokens.len() - 1)]
    }

    pub fn peek(&self) -> &Token {
        self.ahead(0)
    }

    pub fn previous(&self) -> &Token {
        &self.tokens[self.position.saturating_sub(1)]
    }

    pub fn at(&self) -> Location {
        self.peek().at
    }

    pub fn is(&self, text: &str) -> bool {
        self.peek().is(text)
    }

    pub fn is_any(&self, texts: &[&str]) -> bool {
        texts.contains(&&*self.peek().text)
    }

    pub fn is_kind(&self, kind: Kind) -> bool {
        self.peek().kind == kind
    }

    /// Moves on, and gives the text that was passed.
    pub fn advance(&mut self) -> Rc<str> {
        let text = self.peek().text.clone();
        self.position = (self.position + 1).min(self.tokens.len() - 1);
        text
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let is_there = self.is(text);
        self.position += usize::from(is_there);
        is_there
    }

    pub fn eat_kind(&mut self, kind: Kind) -> bool {
        let is_there = self.is_kind(kind);
        if is_there {
            self.advance();
        }
        is_there
    }

    /// The next token is a mistake. What is missing belongs to the line before it.
    pub fn mistake(&self, wanted: &'static str) -> Box<Diagnostic> {
        let is_later = self.peek().starts_line && !wanted.is_empty();
        let found = if is_later { String::new() } else { self.peek().text.to_string() };
        Problem::Expected { wanted, found }.at(if is_later {
            self.previous().at
        } else {
            self.at()
        })
    }

    /// The next token may be right, but it is not understood.
    pub fn unsupported(&self) -> Box<Diagnostic> {
        Problem::unsupported(&*self.peek().text).at(self.at())
    }

    /// Enters a bracket or a block. The caller lowers `nesting` again.
    pub fn descend(&mut self) -> Compiled<()> {
        self.nesting += 1;
        self.within(self.nesting <= MAX_NESTING)
    }

    pub fn count_operator(&mut self) -> Compiled<()> {
        self.operators += 1;
        self.within(self.operators <= MAX_OPERATORS)
    }

    pub fn siblings(&self) -> Siblings {
        Siblings { before: self.operators, most: self.operators }
    }

    pub fn start_sibling(&mut self, siblings: &mut Siblings) {
        siblings.most = siblings.most.max(self.operators);
        self.operators = siblings.before;
    }

    pub fn end_siblings(&mut self, siblings: Siblings) {
        self.operators = self.operators.max(siblings.most);
    }

    fn within(&self, is_within: bool) -> Compiled<()> {
        if is_within { Ok(()) } else { Err(Problem::Limit(Limit::Nesting).at(self.at())) }
    }

    /// Passes one token, or a bracket and all that it holds.
    pub fn skip_group(&mut self) {
        let mut depth = 0;
        loop {
            depth +=
                i32::from(self.is_any(&["(", "[", "{"])) - i32::from(self.is_any(&[")", "]", "}"]));
            self.advance();
            if depth <= 0 || self.is_kind(Kind::End) {
                return;
            }
        }
    }
}
