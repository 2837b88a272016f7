//! What a source defines and what it needs from other files. This goes by its words alone, so it works
//! on a source that does not compile.

use std::collections::BTreeSet;

use super::kind::{Kind, base_name};

const JAVA_TYPES: [&str; 4] = ["class", "interface", "enum", "record"];

#[derive(Default)]
pub struct Outline {
    pub has_main: bool,
    pub is_recursive: bool,
    /// Its functions and global variables in C, and its classes in Java.
    pub defines: BTreeSet<String>,
    /// What it declares without defining in C, any word in Java, and what it imports in Python.
    pub needs: BTreeSet<String>,
    /// The names of the files that it includes.
    pub includes: BTreeSet<String>,
}

impl Outline {
    pub fn of(text: &str, kind: Kind) -> Self {
        if kind == Kind::Python {
            return Self::of_python(text);
        }
        let mut outline = Self::default();
        let code = without_comments(text);
        let is_directive = |line: &&str| line.trim_start().starts_with('#');
        for line in text.lines().filter(is_directive).filter(|line| line.contains("include")) {
            outline
                .includes
                .extend(line.split(['"', '<', '>']).nth(1).map(|path| base_name(path).into()));
        }
        let tokens: Vec<_> =
            code.lines().filter(|line| !is_directive(line)).flat_map(tokens).collect();
        outline.follow_blocks(&tokens);
        if kind == Kind::Java {
            let is_type = |pair: &&[&str]| JAVA_TYPES.contains(&pair[0]);
            outline.defines =
                tokens.windows(2).filter(is_type).map(|pair| pair[1].into()).collect();
            outline.needs =
                tokens.iter().filter(|it| is_word(it)).map(|&word| word.into()).collect();
        }
        outline
    }

    /// A file that nothing imports is a program, so every one counts as having a `main`.
    fn of_python(text: &str) -> Self {
        let imports = text.lines().map(str::trim_start);
        let imports =
            imports.filter(|line| line.starts_with("import ") || line.starts_with("from "));
        let words = imports.flat_map(|line| tokens(line).take_while(|&token| token != "#"));
        Self { has_main: true, needs: words.map(String::from).collect(), ..Self::default() }
    }

    fn follow_blocks(&mut self, tokens: &[&str]) {
        // For each open block, the word before the first bracket of the statement that opened it.
        let mut blocks: Vec<Option<&str>> = Vec::new();
        for statement in tokens.split_inclusive(|token| [";", "{", "}"].contains(token)) {
            let mut calls = statement.windows(2).filter(|it| it[1] == "(").map(|it| it[0]);
            let first = calls.clone().next().filter(|word| is_name(word));
            self.is_recursive |=
                calls.any(|word| blocks.iter().take(8).any(|it| *it == Some(word)));
            match statement.last() {
                Some(&"{") => {
                    self.has_main |= matches!(first, Some("main" | "_tmain" | "WinMain"));
                    if blocks.is_empty() {
                        self.defines.extend(first.map(String::from));
                    }
                    blocks.push(first);
                }
                Some(&"}") => drop(blocks.pop()),
                _ if statement[0] == "extern" => self.needs.extend(declared(statement)),
                _ if !blocks.is_empty() => {}
                _ if first.is_some() && !statement.contains(&"=") => {
                    self.needs.extend(first.map(String::from))
                }
                _ => self.defines.extend(declared(statement)),
            }
        }
    }
}

/// `Main`, from a Java source with `public final class Main {`.
pub fn public_class(text: &str) -> Option<String> {
    let code = without_comments(text);
    let words: Vec<_> =
        tokens(&code).filter(|word| !["final", "abstract"].contains(word)).collect();
    let declaration =
        words.windows(3).find(|it| it[0] == "public" && JAVA_TYPES.contains(&it[1]))?;
    is_word(declaration[2]).then(|| declaration[2].into())
}

/// The names in a declaration such as `int board[N][N], tile = 1;`.
fn declared<'a>(statement: &'a [&str]) -> impl Iterator<Item = String> + 'a {
    let is_declared = |it: &&[&str]| is_name(it[0]) && ["[", "=", ",", ";", "("].contains(&it[1]);
    statement.windows(2).filter(is_declared).map(|pair| pair[0].into())
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || !c.is_ascii()
}

fn is_word(token: &str) -> bool {
    token.starts_with(|c: char| is_letter(c) && !c.is_ascii_digit())
}

fn is_name(token: &str) -> bool {
    is_word(token) && !["if", "for", "while", "switch", "catch", "std"].contains(&token)
}

/// Words, and every other character by itself.
pub fn tokens(mut line: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        line = line.trim_ascii_start();
        let length = line.find(|c| !is_letter(c)).unwrap_or(line.len()).max(1);
        let token;
        (token, line) = line.split_at_checked(length)?;
        Some(token)
    })
}

/// The same lines of C or Java, with a space for each comment and nothing between quotes.
pub fn without_comments(mut text: &str) -> String {
    let mut code = String::new();
    while let Some(at) = text.find(['/', '"', '\'']) {
        let (before, rest) = text.split_at(at);
        let line = &rest[..rest.find('\n').unwrap_or(rest.len())];
        let (length, kept) = match rest.as_bytes() {
            [b'/', b'/', ..] => (line.len(), " "),
            [b'/', b'*', ..] => (rest[2..].find("*/").map_or(rest.len(), |end| end + 4), " "),
            [b'/', ..] => (1, "/"),
            _ => (quoted_length(line), "\"\""),
        };
        code.extend([before, kept]);
        code.extend(rest[..length].matches('\n'));
        text = &rest[length..];
    }
    code + text
}

/// A quote that is not closed ends with its line.
fn quoted_length(line: &str) -> usize {
    let (bytes, mut at) = (line.as_bytes(), 1);
    while at < bytes.len() && bytes[at] != bytes[0] {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    (at + 1).min(bytes.len())
}
