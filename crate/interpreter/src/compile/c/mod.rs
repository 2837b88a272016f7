//! The compiler of C, C++ and Java.
//!
//! It declares everything first, and compiles the bodies of the functions afterwards. What cannot
//! be compiled because it is not supported becomes an instruction that stops the run.

mod access;
mod builtin;
mod call;
mod class;
mod compiler;
mod conversion;
mod declaration;
mod expression;
mod function;
mod initializer;
mod layout;
mod member;
mod operand;
mod operator;
mod resolve;
mod scope;
mod start;
mod statement;
mod symbols;
mod types;
mod watch;

use std::collections::{HashMap, HashSet};

use self::{compiler::Compiler, symbols::Body, symbols::Scope};
use super::{Options, builder::Builder, code::Code};
use crate::{
    diagnostic::{Compiled, Limit, Problem, Ran},
    run::{Program, debug::Detail, program::Op},
    source::{Language, Location, Source},
    syntax::c as syntax,
    token::{self, Token, preprocessor::Preprocessor},
};

/// Some code is copied and some names are compared with all others, so that is bounded.
const MAX_WORK: usize = 1 << 24;

pub fn program(sources: &[Source], language: Language, options: Options) -> Compiled<Program> {
    let mut compiler = Compiler::new(language, options.detail);
    compiler.has_several_files = sources.len() > 1;
    let tokens = compiler.tokens(sources)?;
    token::c::check(&tokens)?;
    let foreign = compiler.has_unknown_names.then(|| bare_macro(&tokens)).flatten();
    let declarations = syntax::parse(tokens, language).map_err(|error| match foreign {
        Some(Token { text, at, .. }) => Problem::unsupported(&*text).at(at),
        None => error,
    })?;
    compiler
        .program(&declarations, sources, options.entry.unwrap_or("main"))
        .map_err(|problem| problem.at(compiler.at))?;
    Ok(compiler.builder.finish())
}

/// A word in capitals that has a line to itself, as `Q_OBJECT` has. A header that is not here may
/// define it as anything, so the code around it may be right although it cannot be parsed.
fn bare_macro(tokens: &[Token]) -> Option<Token> {
    let is_macro =
        |text: &str| text.len() > 2 && text.bytes().all(|c| c.is_ascii_uppercase() || c == b'_');
    let pair = tokens
        .windows(2)
        .find(|it| it[0].starts_line && it[1].starts_line && is_macro(&it[0].text));
    pair.map(|pair| pair[0].clone())
}

/// The value of an `#if`.
fn evaluate(tokens: Vec<Token>) -> Compiled<bool> {
    let condition = syntax::parse_condition(tokens)?;
    let constant = Compiler::new(Language::C, Detail::Calls)
        .expression(&condition)
        .ok()
        .and_then(|it| it.constant?.as_int());
    constant.map(|value| value != 0).ok_or_else(|| Problem::unsupported("#if").at(condition.at))
}

impl Compiler {
    fn new(language: Language, detail: Detail) -> Self {
        Self {
            language,
            builder: Builder::new(language, detail),
            scopes: vec![Scope::default()],
            scope: 0,
            classes: Vec::new(),
            signatures: Vec::new(),
            body: Body::default(),
            at: Location::default(),
            order: 0,
            imports: HashSet::new(),
            skipped: HashMap::new(),
            undeclared: HashMap::new(),
            has_unknown_names: false,
            has_several_files: false,
            is_in_default: false,
            is_before_index: false,
            depth: 0,
            work: 0,
        }
    }

    fn is_java(&self) -> bool {
        self.language == Language::Java
    }

    fn is_cpp(&self) -> bool {
        self.language == Language::Cpp
    }

    /// The tokens of all the files, as one list.
    fn tokens(&mut self, sources: &[Source]) -> Compiled<Vec<Token>> {
        if self.is_java() {
            let files =
                sources.iter().enumerate().map(|(file, source)| token::c::scan(source.text, file));
            return Ok(files.collect::<Compiled<Vec<_>>>()?.concat());
        }
        let mut preprocessor = Preprocessor::new(sources, self.language, evaluate)?;
        // A header is read where it is included, and the file with `main` may include the others.
        let is_unit =
            |&file: &usize| sources.len() == 1 || !sources[file].extension().starts_with('h');
        let mut units: Vec<_> = (0..sources.len()).filter(is_unit).collect();
        units.sort_by_key(|&file| !sources[file].text.contains("main"));
        units.into_iter().try_for_each(|file| preprocessor.unit(file))?;
        for header in &preprocessor.headers {
            self.has_unknown_names |= !crate::library::is_standard_header(header);
            if header == "iostream.h" {
                self.imports.insert("std".into());
            }
        }
        Ok(preprocessor.tokens)
    }

    fn program(
        &mut self,
        declarations: &[syntax::tree::Declaration],
        sources: &[Source],
        entry: &str,
    ) -> Ran<()> {
        if self.is_java() {
            self.announce(declarations)?;
        }
        let globals = self.declarations(declarations)?;
        let mut next = 0;
        // A body may declare a class, whose methods are added to the list.
        while next < self.signatures.len() {
            self.function_body(next)?;
            next += 1;
        }
        let start = code![globals, self.call_main(sources, entry)?, Op::Return];
        self.finish_body(0, start)
    }

    fn count_work(&mut self, amount: usize) -> Ran<()> {
        self.work += amount;
        if self.work > MAX_WORK { Err(Limit::Nesting.into()) } else { Ok(()) }
    }

    /// Compiles a part of the program, or else makes code that stops a run that gets there.
    fn or_stop(&mut self, compile: impl FnOnce(&mut Self) -> Ran<Code>) -> Ran<Code> {
        let targets = self.body.targets.len();
        match compile(self) {
            Err(problem) if problem.is_unsupported() => {
                self.body.targets.truncate(targets);
                Ok(code![Op::Line(self.at), self.builder.stop(*problem)])
            }
            compiled => compiled,
        }
    }
}
