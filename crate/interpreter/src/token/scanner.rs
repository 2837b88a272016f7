//! What the scanners of all the languages share.

use super::{Kind, Token};
use crate::{
    diagnostic::{Compiled, Diagnostic, Problem},
    source::Location,
};

pub struct Scanner<'a> {
    pub rest: &'a str,
    pub at: Location,
    pub tokens: Vec<Token>,
    pub indent: u32,
    pub starts_line: bool,
    follows_space: bool,
}

/// Ends every line in LF.
pub fn normalized(text: &str) -> String {
    text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n")
}

pub fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\x0B' | '\x0C' | '\u{A0}' | '\u{3000}')
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() && !('！'..='～').contains(&c) || c == '_' || c == '$'
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, file: usize) -> Compiled<Self> {
        let at = Location { file: file as u32, line: 1 };
        let is_numbered = |(number, line): (usize, &str)| {
            let digits = line.trim_start().split(|c: char| !c.is_ascii_digit()).next();
            digits.and_then(|digits| digits.parse().ok()) == Some(number)
        };
        if (1..).zip(text.lines().take(3)).filter(|&line| is_numbered(line)).count() == 3 {
            return Err(Problem::LineNumbers.at(at));
        }
        Ok(Self {
            rest: text,
            at,
            tokens: Vec::new(),
            indent: 0,
            starts_line: true,
            follows_space: false,
        })
    }

    /// Passes over so many bytes that are no token.
    pub fn skip(&mut self, length: usize) {
        let (skipped, rest) = self.rest.split_at(length);
        self.at.line += skipped.matches('\n').count() as u32;
        (self.rest, self.follows_space) = (rest, true);
    }

    pub fn length_while(&self, belongs: impl Fn(char) -> bool) -> usize {
        self.rest.find(|c| !belongs(c)).unwrap_or(self.rest.len())
    }

    pub fn take(&mut self, kind: Kind, length: usize) {
        let Self { at, indent, starts_line, follows_space, .. } = *self;
        let text = self.rest[..length].into();
        self.tokens.push(Token { kind, text, at, indent, starts_line, follows_space });
        self.skip(length);
        (self.starts_line, self.follows_space) = (false, false);
    }

    /// The length of a literal whose opening `quote` is at `start`, if it is closed.
    pub fn quoted_length(&self, start: usize, quote: &str) -> Option<usize> {
        let mut at = start + quote.len();
        while !self.rest[at..].starts_with(quote) {
            let mut chars = self.rest[at..].chars();
            let c = chars.next().filter(|&c| c != '\n' || quote.len() == 3)?;
            at += c.len_utf8() + if c == '\\' { chars.next()?.len_utf8() } else { 0 };
        }
        Some(at + quote.len())
    }

    /// Takes a word, a number, one of the `signs`, which come longest first, or a stray character.
    pub fn take_plain(&mut self, signs: &[&str]) {
        let Some(first) = self.rest.chars().next() else { return };
        let after_dot = self.rest.strip_prefix('.').unwrap_or(self.rest);
        if after_dot.starts_with(|c: char| c.is_ascii_digit()) {
            self.take(Kind::Number, self.number_length());
        } else if is_in_word(first) {
            self.take(Kind::Word, self.length_while(is_in_word));
        } else if let Some(sign) =
            signs.iter().find(|sign| sign.starts_with(first) && self.rest.starts_with(**sign))
        {
            self.take(Kind::Sign, sign.len());
        } else {
            self.take(Kind::Stray, first.len_utf8());
        }
    }

    fn number_length(&self) -> usize {
        let bytes = self.rest.as_bytes();
        let is_hex = bytes.get(1).is_some_and(|c| c.eq_ignore_ascii_case(&b'x'));
        let belongs = |at: usize| match bytes[at] {
            b'+' | b'-' => !is_hex && bytes[at - 1].eq_ignore_ascii_case(&b'e'),
            c => c.is_ascii_alphanumeric() || c == b'.' || c == b'_',
        };
        (1..bytes.len()).find(|&at| !belongs(at)).unwrap_or(bytes.len())
    }
}

/// The mistake that a stray token is.
pub fn stray(token: &Token) -> Box<Diagnostic> {
    let found = token.text.chars().next().unwrap_or(' ');
    let meant = match found {
        char::REPLACEMENT_CHARACTER => return Problem::Undecoded.at(token.at),
        '"' | '\'' => return Problem::Unclosed(found.into()).at(token.at),
        '！'..='～' => char::from_u32(found as u32 - 0xFEE0),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        '。' => Some('.'),
        '【' => Some('['),
        '】' => Some(']'),
        '–' | '—' => Some('-'),
        _ => None,
    };
    Problem::StrayCharacter { found, meant }.at(token.at)
}

/// Finds a bracket without its partner.
pub fn check_brackets(tokens: &[Token]) -> Compiled<()> {
    let mut open: Vec<&Token> = Vec::new();
    // A closing brace that is indented less than its partner's line was meant for an outer one.
    let mut skipped = None;
    for token in tokens.iter().filter(|token| token.kind == Kind::Sign) {
        let partner = match &*token.text {
            "(" | "[" | "{" => {
                open.push(token);
                continue;
            }
            ")" => "(",
            "]" => "[",
            "}" => "{",
            _ => continue,
        };
        match open.pop() {
            Some(last) if !last.is(partner) && !last.is("{") => {
                return Err(Problem::Unclosed(last.text.to_string()).at(last.at));
            }
            Some(last) if last.is(partner) => {
                if token.is("}") && token.starts_line && token.indent < last.indent {
                    skipped.get_or_insert(last);
                }
            }
            _ => {
                return Err(
                    Problem::Expected { wanted: "", found: token.text.to_string() }.at(token.at)
                );
            }
        }
    }
    let Some(&last) = open.last() else { return Ok(()) };
    let blamed = skipped.filter(|_| last.is("{")).unwrap_or(last);
    Err(Problem::Unclosed(blamed.text.to_string()).at(blamed.at))
}
