//! Step 1: from text to tokens. Any text has tokens, since most of a source is only skipped.

use serde::Serialize;

/// C is read as C++.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Cpp,
    Java,
    Python,
}

impl Language {
    pub fn of(source: &str) -> Self {
        let defines =
            |line: &str| line.trim_start_matches([' ', '\t', '\u{FEFF}']).starts_with("def ");
        if source.lines().any(defines) {
            Self::Python
        } else if ["public class", "import java", "[][] "].iter().any(|sign| source.contains(sign))
        {
            Self::Java
        } else {
            Self::Cpp
        }
    }

    /// Whether a word begins or joins statements, and so names nothing.
    pub(crate) fn is_keyword(self, word: &str) -> bool {
        let own = match self {
            Self::Python => ["elif", "def", "in", "and", "or", "not"],
            _ => ["do", "switch", "case", "default", "catch", "new"],
        };
        own.contains(&word)
            || ["if", "else", "for", "while", "return", "break", "continue"].contains(&word)
    }

    /// Whether a word or a sign belongs to the language, but not to the part of it that is run.
    pub(crate) fn is_not_run(self, text: &str) -> bool {
        let own = match self {
            Self::Python => "@ assert class def del from import in is lambda raise try with yield",
            _ => "# assert class delete enum goto instanceof sizeof struct throw try typedef using",
        };
        own.split(' ').any(|word| word == text)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    Number,
    /// A string or a character, with its quotes.
    Quoted,
    Symbol,
    /// Ends a line of Python, or a directive of the preprocessor.
    LineEnd,
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub line: u32,
    /// How far the line that it stands on is indented.
    pub indent: u32,
}

/// Longest first, so that the first match is the right one.
const SYMBOLS: [&str; 27] = [
    ">>>=", ">>>", "<<=", ">>=", "//=", "**=", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||",
    "++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "->", "::", "//",
];

/// The tokens of a text whose lines end in `\n`. The last one is [`Kind::End`].
pub fn tokens(text: &str, language: Language, first_line: u32) -> Vec<Token<'_>> {
    let python = language == Language::Python;
    let mut tokens: Vec<Token> = Vec::new();
    let (mut rest, mut line, mut indent) = (text, first_line, indent_of(text));
    let (mut open_brackets, mut in_directive) = (0u32, false);
    while !rest.is_empty() {
        let (kind, length) = first_token(rest, python);
        let (text, after) = rest.split_at(length);
        match text {
            "(" | "[" | "{" => open_brackets += 1,
            ")" | "]" | "}" => open_brackets = open_brackets.saturating_sub(1),
            "#" => in_directive = true,
            _ => {}
        }
        // A bracket that was left open must not hide the next function.
        let goes_on =
            open_brackets > 0 && !after.trim_start_matches([' ', '\t']).starts_with("def ");
        let ends_line = || {
            let has_words = tokens.last().is_some_and(|last| last.kind != Kind::LineEnd);
            has_words && if python { !goes_on } else { in_directive }
        };
        if let Some(kind) = kind.filter(|&kind| kind != Kind::LineEnd || ends_line()) {
            tokens.push(Token { kind, text, line, indent });
        }
        if kind == Some(Kind::LineEnd) && !(python && goes_on) {
            (indent, open_brackets, in_directive) = (indent_of(after), 0, false);
        }
        line += text.bytes().filter(|&byte| byte == b'\n').count() as u32;
        rest = after;
    }
    let line = tokens.last().map_or(first_line, |last| last.line);
    tokens.push(Token { kind: Kind::End, text: "", line, indent: 0 });
    tokens
}

/// The kind and length of what a text starts with. Space and comments have no kind.
fn first_token(text: &str, python: bool) -> (Option<Kind>, usize) {
    let first = text.chars().next().unwrap_or_default();
    let run_of = |belongs: fn(char) -> bool| text.find(|c| !belongs(c)).unwrap_or(text.len());
    let through = |from: usize, closer: &str| {
        text[from..].find(closer).map_or(text.len(), |at| from + at + closer.len())
    };
    match first {
        '\n' => (Some(Kind::LineEnd), 1),
        '\\' if text.starts_with("\\\n") => (None, 2),
        _ if is_space(first) => (None, run_of(is_space)),
        _ if text.starts_with(if python { "#" } else { "//" }) => (None, run_of(|c| c != '\n')),
        '/' if !python && text.starts_with("/*") => (None, through(2, "*/")),
        '"' | '\'' if text.starts_with("\"\"\"") || text.starts_with("'''") => {
            (Some(Kind::Quoted), through(3, &text[..3]))
        }
        '"' | '\'' => quoted(text, first),
        '0'..='9' => (Some(Kind::Number), run_of(|c| c.is_ascii_alphanumeric() || c == '.')),
        _ if is_in_word(first) => (Some(Kind::Word), run_of(is_in_word)),
        '*' if python && text.starts_with("**") && !text.starts_with("**=") => {
            (Some(Kind::Symbol), 2)
        }
        // Python has no such operators: there, `--x` is two signs.
        '+' | '-' if python && text[1..].starts_with(first) => (Some(Kind::Symbol), 1),
        _ => {
            let symbol = SYMBOLS.iter().find(|&symbol| text.starts_with(symbol));
            (Some(Kind::Symbol), symbol.map_or(first.len_utf8(), |symbol| symbol.len()))
        }
    }
}

/// A quote that is never closed takes the rest of its line, and means nothing.
fn quoted(text: &str, quote: char) -> (Option<Kind>, usize) {
    let mut escaped = false;
    for (at, c) in text.char_indices().skip(1) {
        match c {
            _ if escaped => escaped = false,
            '\\' => escaped = true,
            '\n' => return (Some(Kind::Symbol), at),
            _ if c == quote => return (Some(Kind::Quoted), at + 1),
            _ => {}
        }
    }
    (Some(Kind::Symbol), text.len())
}

/// Code that is copied from a web page has no-break and zero-width spaces.
fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\u{C}' | '\u{A0}' | '\u{200B}' | '\u{FEFF}')
}

fn is_in_word(c: char) -> bool {
    let is_foreign_letter = !c.is_ascii() && !is_space(c) && half_width(c).is_none();
    c.is_ascii_alphanumeric() || c == '_' || c == '$' || is_foreign_letter
}

/// What was meant by a sign that a Chinese input method typed.
pub fn half_width(c: char) -> Option<char> {
    match c {
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(c) - 0xFEE0),
        '\u{3000}' => Some(' '),
        '。' => Some('.'),
        '、' => Some(','),
        '【' => Some('['),
        '】' => Some(']'),
        '《' => Some('<'),
        '》' => Some('>'),
        '‘' | '’' => Some('\''),
        '“' | '”' => Some('"'),
        _ => None,
    }
}

fn indent_of(line: &str) -> u32 {
    line.chars().take_while(|&c| is_space(c)).fold(0, |indent, c| match c {
        '\t' => indent / 8 * 8 + 8,
        ' ' | '\u{A0}' => indent + 1,
        _ => indent,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(text: &str, language: Language) -> String {
        tokens(text, language, 1).iter().map(|token| token.text).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn two_slashes_are_a_comment_or_a_division() {
        assert_eq!(texts("a>>=1// b\n/* c */;", Language::Cpp), "a|>>=|1|;|");
        assert_eq!(texts("a//2 # b", Language::Python), "a|//|2|");
    }

    #[test]
    fn a_line_of_python_goes_on_inside_brackets() {
        assert_eq!(texts("f(1,\n 2)\n\nx", Language::Python), "f|(|1|,|2|)|\n|x|");
        assert_eq!(texts("f(1\ndef g", Language::Python), "f|(|1|\n|def|g|");
    }

    #[test]
    fn full_width_signs_end_a_chinese_name() {
        assert_eq!(texts("棋盘（x）；", Language::Cpp), "棋盘|（|x|）|；|");
    }
}
