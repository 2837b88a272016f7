//! C's preprocessor: macros, conditions, and the student's own headers.

use std::{
    collections::{HashMap, HashSet},
    rc::Rc,
};

use super::{Kind, Token, c::scan};
use crate::{
    diagnostic::{Compiled, Limit, Problem},
    source::{Language, Location, Source},
};

const MAX_TOKENS: usize = 1 << 19;
const MAX_DEPTH: usize = 40;
/// The macros of the standard headers that programs use.
const PREDEFINED: &str = "
#define NULL 0
#define EOF (-1)
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 2147483647
#define INT_MAX 2147483647
#define INT_MIN (-2147483647 - 1)
#define LLONG_MAX 9223372036854775807LL
#define CLOCKS_PER_SEC 1000000L
#define M_PI 3.14159265358979323846
#define __GNUC__ 12
#define __linux__ 1
#define __LP64__ 1
#define _tmain main
#define _TCHAR char
#define __int64 long long
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8
#define BACKGROUND_BLUE 16
#define BACKGROUND_GREEN 32
#define BACKGROUND_RED 64
#define BACKGROUND_INTENSITY 128
#define STD_OUTPUT_HANDLE (-11)
";

struct Macro {
    parameters: Option<Vec<Rc<str>>>,
    body: Vec<Token>,
}

/// Gives the value of a condition whose names have all been replaced.
pub type Evaluate = fn(Vec<Token>) -> Compiled<bool>;

pub struct Preprocessor<'a> {
    sources: &'a [Source<'a>],
    evaluate: Evaluate,
    macros: HashMap<Rc<str>, Rc<Macro>>,
    /// The files that are read only once.
    once: HashSet<usize>,
    read: HashSet<usize>,
    /// How many more tokens may be made, so that macros cannot run away.
    budget: usize,
    pub tokens: Vec<Token>,
    /// The names of the headers that are not among the sources.
    pub headers: Vec<String>,
}

impl<'a> Preprocessor<'a> {
    pub fn new(
        sources: &'a [Source<'a>],
        language: Language,
        evaluate: Evaluate,
    ) -> Compiled<Self> {
        let (macros, once, read) = Default::default();
        let (tokens, headers) = Default::default();
        let mut this =
            Self { sources, evaluate, macros, once, read, budget: MAX_TOKENS, tokens, headers };
        let version = if language == Language::Cpp { "#define __cplusplus 201703L" } else { "" };
        this.lines(&scan(&format!("{PREDEFINED}{version}"), 0)?, 0)?;
        Ok(this)
    }

    /// Adds a file that a compiler would be given. All of them become one list of tokens, so what
    /// an earlier one has included is not read again.
    pub fn unit(&mut self, file: usize) -> Compiled<()> {
        self.file(file, 0)?;
        self.once.extend(&self.read);
        Ok(())
    }

    fn file(&mut self, file: usize, depth: usize) -> Compiled<()> {
        if self.once.contains(&file) {
            return Ok(());
        }
        self.read.insert(file);
        let tokens = scan(self.sources[file].text, file)?;
        self.spend(tokens.len(), depth, Location { file: file as u32, line: 1 })?;
        self.lines(&tokens, depth)
    }

    fn spend(&mut self, tokens: usize, depth: usize, at: Location) -> Compiled<()> {
        let left = self.budget.checked_sub(tokens + 1).filter(|_| depth < MAX_DEPTH);
        self.budget = left.ok_or_else(|| Problem::Limit(Limit::Nesting).at(at))?;
        Ok(())
    }

    fn lines(&mut self, mut rest: &[Token], depth: usize) -> Compiled<()> {
        // For each open condition: whether its branch is read, and whether one has been.
        let mut conditions: Vec<(bool, bool)> = Vec::new();
        let is_directive = |token: &Token| token.starts_line && token.is("#");
        while let Some(first) = rest.first() {
            let ends = |token: &Token| {
                if is_directive(first) { token.starts_line } else { is_directive(token) }
            };
            let (part, after) =
                rest.split_at(1 + rest[1..].iter().take_while(|it| !ends(it)).count());
            rest = after;
            let is_read = conditions.last().is_none_or(|&(is_read, _)| is_read);
            match part {
                _ if !is_directive(first) && is_read => {
                    let expanded = self.expand(part, &mut Vec::new(), 0)?;
                    self.tokens.extend(expanded);
                }
                [_, name, operands @ ..] if is_directive(first) => match &*name.text {
                    "if" | "ifdef" | "ifndef" => {
                        let holds = is_read && self.holds(name, operands)?;
                        conditions.push((holds, holds || !is_read));
                    }
                    "elif" | "else" | "endif" => {
                        let open = conditions
                            .pop()
                            .ok_or_else(|| Problem::Misplaced("#endif").at(name.at))?;
                        if !name.is("endif") {
                            let holds =
                                !open.1 && (name.is("else") || self.holds(name, operands)?);
                            conditions.push((holds, holds || open.1));
                        }
                    }
                    _ if is_read => self.directive(name, operands, depth)?,
                    _ => {}
                },
                _ => {}
            }
            if rest.is_empty() && !conditions.is_empty() {
                return Err(Problem::Unclosed("#if".into()).at(first.at));
            }
        }
        Ok(())
    }

    fn directive(&mut self, name: &Token, operands: &[Token], depth: usize) -> Compiled<()> {
        match (&*name.text, operands) {
            ("define", [name, rest @ ..]) => {
                let close = rest.iter().position(|token| token.is(")"));
                let close = close.filter(|_| rest[0].is("(") && !rest[0].follows_space);
                let parameters = close.map(|close| {
                    let names = rest[1..close].iter().filter(|token| !token.is(","));
                    names
                        .map(|it| if it.is("...") { "__VA_ARGS__".into() } else { it.text.clone() })
                        .collect()
                });
                let body = rest[close.map_or(0, |close| close + 1)..].to_vec();
                self.macros.insert(name.text.clone(), Rc::new(Macro { parameters, body }));
            }
            ("undef", [name]) => drop(self.macros.remove(&name.text)),
            ("include", [_, ..]) => {
                let path: String = operands.iter().map(|token| &*token.text).collect();
                let path = path.trim_matches(['"', '<', '>', ';']);
                let file_name = Source { name: path, text: "" }.file_name().to_string();
                let is_named =
                    |source: &Source| source.file_name().eq_ignore_ascii_case(&file_name);
                match self.sources.iter().position(is_named) {
                    Some(file) => self.file(file, depth + 1)?,
                    None => self.headers.push(file_name),
                }
            }
            ("pragma", [what, ..]) if what.is("once") => self.once.extend([name.at.file as usize]),
            ("pragma", [what, ..]) if !what.is("pack") && !what.text.ends_with("_macro") => {}
            _ => return Err(Problem::unsupported(format!("#{}", name.text)).at(name.at)),
        }
        Ok(())
    }

    fn holds(&mut self, directive: &Token, operands: &[Token]) -> Compiled<bool> {
        let is_defined =
            |token: Option<&Token>| token.is_some_and(|it| self.macros.contains_key(&it.text));
        if directive.text.ends_with("def") {
            return Ok(is_defined(operands.first()) == directive.is("ifdef"));
        }
        let number = |holds: bool| Token {
            kind: Kind::Number,
            text: if holds { "1" } else { "0" }.into(),
            ..directive.clone()
        };
        let (mut tokens, mut rest) = (Vec::new(), operands.iter());
        while let Some(token) = rest.next() {
            tokens.push(match rest.as_slice() {
                [open, name, _, ..] if token.is("defined") && open.is("(") => {
                    rest.nth(2);
                    number(is_defined(Some(name)))
                }
                _ if token.is("defined") => number(is_defined(rest.next())),
                _ => token.clone(),
            });
        }
        let tokens = self.expand(&tokens, &mut Vec::new(), 0)?.into_iter();
        (self.evaluate)(
            tokens
                .map(|it| if it.kind == Kind::Word { number(it.is("true")) } else { it })
                .collect(),
        )
    }

    /// Replaces the macros in some tokens, apart from those that are being replaced.
    fn expand(
        &mut self,
        mut rest: &[Token],
        active: &mut Vec<Rc<str>>,
        depth: usize,
    ) -> Compiled<Vec<Token>> {
        let mut expanded = Vec::new();
        while let Some((token, after)) = rest.split_first() {
            rest = after;
            let known =
                self.macros.get(&token.text).filter(|_| !active.contains(&token.text)).cloned();
            let is_called = |it: &Rc<Macro>| {
                it.parameters.is_none() || rest.first().is_some_and(|it| it.is("("))
            };
            let Some(known) = known.filter(is_called) else {
                expanded.push(token.clone());
                continue;
            };
            let mut arguments = Vec::new();
            if let Some(parameters) = &known.parameters {
                let split = split_arguments(rest, parameters);
                (arguments, rest) =
                    split.ok_or_else(|| Problem::unsupported(&*token.text).at(token.at))?;
            }
            let mut body = self.substitute(&known, &arguments, active, depth)?;
            self.spend(body.len(), depth, token.at)?;
            for (index, part) in body.iter_mut().enumerate() {
                (part.at, part.indent) = (token.at, token.indent);
                part.starts_line = index == 0 && token.starts_line;
                part.follows_space |= index == 0;
            }
            active.push(token.text.clone());
            expanded.extend(self.expand(&body, active, depth + 1)?);
            active.pop();
            // The name of a macro that takes its arguments from beyond this one.
            let is_open = expanded.last().is_some_and(|it| self.macros.contains_key(&it.text));
            if is_open && rest.first().is_some_and(|it| it.is("(")) {
                return Err(Problem::unsupported(&*token.text).at(token.at));
            }
        }
        Ok(expanded)
    }

    /// A macro's body with its arguments in place, and with `#` and `##` carried out.
    fn substitute(
        &mut self,
        known: &Macro,
        arguments: &[&[Token]],
        active: &mut Vec<Rc<str>>,
        depth: usize,
    ) -> Compiled<Vec<Token>> {
        let mut tokens: Vec<Token> = Vec::new();
        for (index, token) in known.body.iter().enumerate() {
            let beside = |by: isize, sign| {
                known.body.get(index.wrapping_add_signed(by)).is_some_and(|it| it.is(sign))
            };
            let parameter = known.parameters.iter().flatten().position(|name| *name == token.text);
            let mut part = match parameter.map(|at| arguments[at]) {
                _ if token.is("#") || token.is("##") => continue,
                Some(argument) if beside(-1, "#") => vec![stringized(argument, token)],
                Some(argument) if beside(-1, "##") || beside(1, "##") => argument.to_vec(),
                Some(argument) => self.expand(argument, active, depth + 1)?,
                None => vec![token.clone()],
            };
            self.spend(part.len(), depth, token.at)?;
            if beside(-1, "##")
                && !part.is_empty()
                && let Some(last) = tokens.pop()
            {
                let pasted = format!("{}{}", last.text, part.remove(0).text);
                self.spend(pasted.len(), depth, token.at)?;
                tokens.extend(scan(&pasted, 0)?);
            }
            tokens.extend(part);
        }
        Ok(tokens)
    }
}

/// The arguments in the brackets that some tokens begin with, and the tokens after those.
fn split_arguments<'t>(
    tokens: &'t [Token],
    parameters: &[Rc<str>],
) -> Option<(Vec<&'t [Token]>, &'t [Token])> {
    let (mut arguments, mut depth, mut start) = (Vec::new(), 0, 1);
    for (at, token) in tokens.iter().enumerate() {
        depth += i32::from(token.is("(")) - i32::from(token.is(")"));
        let takes_rest =
            parameters.get(arguments.len()).is_some_and(|name| &**name == "__VA_ARGS__");
        if depth == 0 || (depth == 1 && token.is(",") && !takes_rest) {
            arguments.push(&tokens[start..at]);
            start = at + 1;
        }
        if depth == 0 {
            return (arguments.len() == parameters.len().max(1))
                .then_some((arguments, &tokens[start..]));
        }
    }
    None
}

fn stringized(argument: &[Token], like: &Token) -> Token {
    let spaced = argument.iter().flat_map(|it| [if it.follows_space { " " } else { "" }, &it.text]);
    let text = spaced.collect::<String>().trim().replace('\\', "\\\\").replace('"', "\\\"");
    Token { kind: Kind::Text, text: format!("\"{text}\"").into(), ..like.clone() }
}
