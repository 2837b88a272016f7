//! Finding the code among a report's prose.

use std::{cmp::Reverse, ops::Range};

use tromino_interpreter::MAX_SOURCE_BYTES;

use super::{
    kind::Kind,
    outline::{Outline, tokens, without_comments},
};

const MOST_LISTINGS: usize = 4;

/// The texts that may be the report's program: all its code together, and then each stretch of code by
/// itself, since a report often quotes the function twice. Prose is left as empty lines, so the line
/// numbers are the report's.
pub fn listings(text: &str) -> Vec<String> {
    let lines: Vec<_> = text.lines().collect();
    let is_python = lines.iter().any(|line| line.trim_start().starts_with("def "));
    let is_code = if is_python { python_lines(&lines) } else { c_lines(&lines) };
    let mut stretches = stretches(&lines, &is_code);
    stretches.sort_by_key(|stretch| Reverse(stretch.len()));
    stretches.truncate(MOST_LISTINGS);
    let listing = |range: Range<usize>| {
        let line = |at| if range.contains(&at) && is_code[at] { lines[at] } else { "" };
        (0..range.end).map(line).collect::<Vec<_>>().join("\n").trim_end().to_string() + "\n"
    };
    let has_function = |code: &String| match is_python {
        true => code.contains("def "),
        false => Outline::of(code, Kind::C).is_recursive,
    };
    let all = std::iter::once(0..lines.len()).chain(stretches).map(listing);
    let mut all: Vec<_> =
        all.filter(|code| code.len() <= MAX_SOURCE_BYTES).filter(has_function).collect();
    all.dedup();
    all
}

/// The runs of lines that no prose interrupts.
fn stretches(lines: &[&str], is_code: &[bool]) -> Vec<Range<usize>> {
    let is_prose = |&at: &usize| !is_code[at] && !lines[at].trim().is_empty();
    let mut start = 0;
    let ends = (0..lines.len()).filter(is_prose).chain([lines.len()]);
    ends.map(|end| std::mem::replace(&mut start, end + 1)..end).collect()
}

/// C, C++ and Java: whatever is between braces, and the declarations around them.
fn c_lines(lines: &[&str]) -> Vec<bool> {
    let code = without_comments(&lines.join("\n"));
    let code: Vec<_> = code.split('\n').map(str::trim).collect();
    let mut depth = 0;
    let is_code = |(at, &line): (usize, &&str)| {
        let is_directive =
            line.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_lowercase));
        // A new program begins, whatever an excerpt before it left open.
        if line.starts_with("#include") || line.starts_with("import ") {
            depth = 0;
        }
        let next = code[at + 1..].iter().take(3).find(|line| !line.is_empty());
        let is_declaration = line.starts_with(|c: char| c.is_ascii_alphabetic() || c == '{')
            && (line.ends_with([';', '{', '}', ',']) || next.is_some_and(|it| it.starts_with('{')));
        let is_code = depth > 0 || line.is_empty() || is_directive || is_declaration;
        if is_code {
            depth = (depth + line.matches('{').count()).saturating_sub(line.matches('}').count());
        }
        is_code
    };
    code.iter().enumerate().map(is_code).collect()
}

/// Python: statements, and what is indented under them.
fn python_lines(lines: &[&str]) -> Vec<bool> {
    const KEYWORDS: [&str; 14] = [
        "def", "class", "import", "from", "if", "elif", "else", "for", "while", "try", "except",
        "with", "#", "@",
    ];
    let (mut is_code, mut is_in_string) = (false, false);
    let follow = |line: &&str| {
        let start: Vec<_> = tokens(line).take(2).collect();
        is_code = match start[..] {
            _ if is_in_string || line.starts_with("\"\"\"") => true,
            _ if line.starts_with([' ', '\t', ')', ']', '}']) => is_code,
            [] => is_code,
            [first, ..] if KEYWORDS.contains(&first) => true,
            [_, "=" | "," | "[" | "+"] => line.contains('='),
            [first, "(" | "."] => first.is_ascii() && line.contains('(') && !line.ends_with('.'),
            _ => false,
        };
        is_in_string ^= is_code && line.matches("\"\"\"").count() % 2 == 1;
        is_code
    };
    lines.iter().map(follow).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prose_becomes_empty_lines_and_each_stretch_is_tried_alone() {
        let function = "void f(int n)\n{\n  f(n); // }\n}\n";
        let report = format!(
            "The student's idea (mine)\n{function}全部代码：\n#include <a.h>\n{function}T(k) = 4"
        );
        let whole = format!("#include <a.h>\n{function}");
        let expected =
            [format!("\n{function}\n{whole}"), "\n".repeat(6) + &whole, format!("\n{function}")];
        assert_eq!(listings(&report), expected);
    }

    #[test]
    fn python_is_found_in_markdown_and_a_text_without_a_function_has_no_listing() {
        let code = "n = 4\ndef f(n):\n    f(n)\n\nf(n)\n";
        assert_eq!(
            listings(&format!("My lab\n```python\n{code}```\nIt works.")),
            [format!("\n\n{code}")]
        );
        assert!(listings("2 0 3 3\n2 2 1 3\nint main() { return 0; }").is_empty());
    }
}
