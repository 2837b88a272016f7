//! How a program takes its input: templates for its standard input and its arguments.

use std::ffi::OsString;

use tromino_check::{Lang, say};
use tromino_core::{
    Tiling,
    formats::{Description, Field, Format},
    shown::harmless,
};
use tromino_function::Input;

const PLACEHOLDERS: [(Field, u32); 8] = {
    use Field::*;
    [(K, 0), (Side, 0), (Row, 0), (Col, 0), (Row, 1), (Col, 1), (Y, 0), (Y, 1)]
};

/// A template must fit in a pipe, to be written without waiting for the program.
const LONGEST_TEMPLATE: usize = 1000;

#[derive(Clone, Default)]
pub struct Convention {
    pub stdin: String,
    pub args: Vec<OsString>,
}

pub fn placeholder(field: Field, base: u32) -> String {
    match field {
        Field::K | Field::Side => format!("{{{}}}", field.word()),
        _ => format!("{{{}{base}}}", field.word()),
    }
}

fn fill(template: &str, board: Tiling) -> String {
    let mut parts = template.split('{');
    let first = parts.next().unwrap_or_default().to_string();
    parts.fold(first, |text, part| match leading_placeholder(part) {
        Some((field, base, rest)) => format!("{text}{}{rest}", field.value(board, base)),
        None => format!("{text}{{{part}"),
    })
}

/// The placeholder that a text begins with, after its `{`, and the rest of the text.
fn leading_placeholder(text: &str) -> Option<(Field, u32, &str)> {
    PLACEHOLDERS.iter().find_map(|&(field, base)| {
        let digit =
            if matches!(field, Field::K | Field::Side) { "" } else { ["0", "1"][base as usize] };
        Some((
            field,
            base,
            text.strip_prefix(field.word())?.strip_prefix(digit)?.strip_prefix('}')?,
        ))
    })
}

fn has_placeholder(text: &str) -> bool {
    text.split('{').skip(1).any(|part| leading_placeholder(part).is_some())
}

pub fn template_of(format: Format) -> String {
    let Description { fields, base, .. } = format.description();
    format.lay_out(fields.map(|field| placeholder(field, base))) + "\n"
}

/// A template as it is typed in a shell, where `\n` is two characters.
pub fn typed_template(typed: &str) -> Result<String, String> {
    let template = typed.replace("\\n", "\n").replace("\\r", "\r").replace("\\t", "\t");
    let names = template.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    let known = || PLACEHOLDERS.map(|(field, base)| placeholder(field, base)).join(" ");
    match names.map(|name| format!("{{{name}}}")).find(|name| !has_placeholder(name)) {
        Some(unknown) => {
            Err(format!("--input has {unknown}, but the placeholders are {}", known()))
        }
        None if template.len() > LONGEST_TEMPLATE => {
            Err(format!("--input is at most {LONGEST_TEMPLATE} bytes"))
        }
        None => Ok(template),
    }
}

impl Convention {
    /// Whether it says how to give a board, so that nothing need be guessed.
    pub fn is_complete(&self) -> bool {
        !self.stdin.is_empty() || self.board_args().next().is_some()
    }

    fn board_args(&self) -> impl Iterator<Item = &str> {
        self.args.iter().filter_map(|arg| arg.to_str()).filter(|arg| has_placeholder(arg))
    }

    /// The template as it would be typed, and where it goes.
    pub fn quoted(&self, lang: Lang) -> String {
        let template = harmless(&self.template().replace('\n', "\\n"));
        match self.is_by_arguments() {
            true => say!(lang, "\"{template}\" as arguments", "命令行参数“{template}”"),
            false => say!(lang, "\"{template}\" on standard input", "标准输入“{template}”"),
        }
    }

    pub fn is_by_arguments(&self) -> bool {
        self.board_args().next().is_some()
    }

    /// The parts that change with the board.
    pub fn template(&self) -> String {
        let args = self.board_args().collect::<Vec<_>>().join(" ");
        if args.is_empty() || self.stdin.is_empty() {
            args + &self.stdin
        } else {
            format!("{args}\n{}", self.stdin)
        }
    }

    /// The values that it gives, in their order, wherever they go.
    pub fn fields(&self) -> Vec<(Field, u32)> {
        let template = self.template();
        template
            .split('{')
            .filter_map(leading_placeholder)
            .map(|(field, base, _)| (field, base))
            .collect()
    }

    /// For the interpreter, once it has been `filled`.
    pub fn input(&self) -> Input {
        let arguments = self.args.iter().map(|arg| arg.to_string_lossy().into()).collect();
        Input { stdin: self.stdin.clone(), arguments }
    }

    /// What a person would paste to give a board.
    pub fn input_for(&self, board: Tiling) -> String {
        fill(&self.template(), board)
    }

    pub fn filled(&self, board: Tiling) -> Self {
        let filled = |arg: &OsString| {
            arg.to_str().map_or_else(|| arg.clone(), |text| fill(text, board).into())
        };
        Self { stdin: fill(&self.stdin, board), args: self.args.iter().map(filled).collect() }
    }
}
