//! Moving through the tokens, and saying what is wrong with one.

use super::{Reader, Result};
use crate::{
    obstacle::{Obstacle, Reason, Wanted},
    token::{Kind, Language, Token, half_width},
};

impl<'a> Reader<'a> {
    pub(super) fn peek(&self) -> Token<'a> {
        self.ahead(0)
    }

    pub(super) fn ahead(&self, by: usize) -> Token<'a> {
        self.tokens[(self.at + by).min(self.tokens.len() - 1)]
    }

    pub(super) fn line(&self) -> u32 {
        self.peek().line
    }

    pub(super) fn next(&mut self) -> Token<'a> {
        let token = self.peek();
        self.at += usize::from(token.kind != Kind::End);
        token
    }

    /// Takes the next token if it is this one.
    pub(super) fn eat(&mut self, text: &str) -> bool {
        let is_there = self.peek().text == text;
        self.at += usize::from(is_there);
        is_there
    }

    pub(super) fn expect(&mut self, sign: &'static str) -> Result<()> {
        if self.eat(sign) { Ok(()) } else { Err(self.unexpected(Wanted::Sign(sign))) }
    }

    pub(super) fn name(&mut self) -> Result<&'a str> {
        let Token { kind, text, .. } = self.peek();
        if kind != Kind::Word
            || self.outline.language.is_not_run(text)
            || self.outline.language.is_keyword(text)
        {
            return Err(self.unexpected(Wanted::Name));
        }
        Ok(self.next().text)
    }

    /// Reads items with commas between them, up to and including the sign that closes them.
    pub(super) fn list<T>(
        &mut self,
        closer: &'static str,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(closer) {
            items.push(item(self)?);
            if !self.eat(",") {
                self.expect(closer)?;
                break;
            }
        }
        Ok(items)
    }

    /// Passes over a statement that only prints. It is doubted if it could do more than that.
    pub(super) fn skip_print(&mut self) -> Result<()> {
        let (first, mut open) = (self.peek(), 0);
        loop {
            let Token { kind, text, line, .. } = self.peek();
            match text {
                "(" | "[" | "{" => open += 1,
                ")" | "]" | "}" if open > 0 => open -= 1,
                ";" | "}" if open == 0 => return Ok(()),
                "," if open == 0 && !self.is_python() => return Ok(()),
                _ if matches!(kind, Kind::LineEnd | Kind::End) => return Ok(()),
                "if" | "else" | "for" | "while" | "return" if open == 0 => {
                    return Err(self.unexpected(Wanted::Sign(";")));
                }
                _ if text.starts_with(|c| half_width(c).is_some()) => {
                    return Err(self.unexpected(Wanted::Value));
                }
                _ => {}
            }
            // A `;` that was forgotten would make the next statement a part of the print.
            let assigns = matches!(text, "++" | "--" | "+=") || (text == "=" && !self.is_python());
            let calls = self.program.functions.iter().any(|function| function.name == text);
            if assigns || (calls && self.ahead(1).text == "(") {
                self.doubt_if_wrong(Reason::Approximated(first.text.into()).at(line));
            }
            self.next();
        }
    }

    /// What to say of the next token, when something else was wanted.
    pub(super) fn unexpected(&self, wanted: Wanted) -> Obstacle {
        let Token { kind, text, line, .. } = self.peek();
        let first = text.chars().next().unwrap_or_default();
        if let Some(meant) = half_width(first) {
            return Reason::FullWidth { found: first, meant }.at(line);
        }
        let last = self.tokens[self.at.saturating_sub(1)];
        match text {
            "->" if self.outline.language == Language::Cpp => Reason::Pointer.at(line),
            "->" | "::" => Reason::Word(text.into()).at(line),
            "not" if self.ahead(1).text == "in" => Reason::Word("not in".into()).at(line),
            "*" | "**" if self.is_python() && matches!(last.text, "(" | ",") => {
                Reason::Word(text.into()).at(line)
            }
            _ if kind == Kind::Quoted && last.text == "f" => Reason::Text.at(line),
            "." => Reason::Member(self.ahead(1).text.into()).at(line),
            _ if self.outline.language.is_not_run(text) => Reason::Word(text.into()).at(line),
            // In Python these begin a comprehension, a slice and an argument by name.
            "for" | ":" | "="
                if self.is_python()
                    && matches!(wanted, Wanted::Sign(")" | "]"))
                    && last.line == line =>
            {
                Reason::Word(text.into()).at(line)
            }
            // A sign that is missing belongs to the line before it is missed.
            _ if matches!(wanted, Wanted::Sign(_)) && last.line < line => {
                Reason::Expected { wanted, found: String::new() }.at(last.line)
            }
            _ => Reason::Expected { wanted, found: text.trim().into() }.at(line),
        }
    }
}
