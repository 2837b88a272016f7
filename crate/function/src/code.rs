//! A student's files, compiled so that a run can be followed.

use std::{
    cell::{Cell, OnceCell},
    rc::Rc,
};

use serde::{Deserialize, Serialize};
use tromino_interpreter::{
    Detail, Ending, Language, Location, Options, Program, Source, Symbol, Variable, compile_with,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct File {
    pub name: String,
    pub text: String,
}

impl File {
    pub fn sources(files: &[Self]) -> Vec<Source<'_>> {
        files.iter().map(|Self { name, text }| Source { name, text }).collect()
    }

    /// Its lines as the interpreter counts them, without their ends.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.text.lines().flat_map(|line| line.split('\r'))
    }
}

/// What has been added to a student's files, so that the function can be started without `main`.
#[derive(Clone, Copy)]
pub struct Added {
    pub entry: &'static str,
    /// The added text begins on this line, and has all later ones unless it `is_inline`.
    pub at: Location,
    pub is_inline: bool,
}

pub struct Code {
    pub files: Vec<File>,
    pub added: Option<Added>,
    /// It tells only of calls and of stores, which is all that a verdict needs.
    pub quick: Program,
    /// It also tells of lines and variables, for the run that is explained or shown.
    detailed: OnceCell<Option<Program>>,
    /// Of all its runs so far.
    pub steps: Cell<u64>,
}

impl Code {
    pub fn compile(files: Vec<File>, added: Option<Added>) -> Result<Self, Ending> {
        let quick = compile(&files, added, Detail::Elements)?;
        Ok(Self { files, added, quick, detailed: OnceCell::new(), steps: Cell::new(0) })
    }

    pub fn detailed(&self) -> &Program {
        let compile = || compile(&self.files, self.added, Detail::Lines).ok();
        self.detailed.get_or_init(compile).as_ref().unwrap_or(&self.quick)
    }

    pub fn language(&self) -> Language {
        self.quick.language
    }

    pub fn symbol(&self, function: usize) -> &Symbol {
        self.quick.functions().nth(function).expect("BUG: it is one of the program's")
    }

    /// A line of the added text is no line of the student's.
    pub fn own_line(&self, at: Location) -> Location {
        let is_added = self.added.is_some_and(|added| {
            added.at.file == at.file
                && (at.line == added.at.line || (at.line > added.at.line && !added.is_inline))
        });
        if is_added { Location::default() } else { at }
    }

    /// The functions that a call of this one may lead to.
    fn reached_from(&self, function: &Symbol) -> Vec<&Symbol> {
        let (mut reached, mut wanted): (Vec<&Symbol>, _) = (Vec::new(), function.callees.clone());
        let mut others: Vec<_> = self.quick.functions().filter(|it| !it.name.is_empty()).collect();
        while let Some(name) = wanted.pop() {
            for callee in others.extract_if(.., |other| other.name == name) {
                wanted.extend(callee.callees.iter().cloned());
                reached.push(callee);
            }
        }
        reached
    }

    /// The two-dimensional arrays that a function stores into, by itself or through its helpers.
    pub fn tables(&self, function: usize) -> Vec<&Variable> {
        let symbol = self.symbol(function);
        let all = [symbol].into_iter().chain(self.reached_from(symbol));
        all.flat_map(|symbol| &symbol.tables).collect()
    }

    /// A function that does not call itself yet, but has the parameters for that.
    pub fn begun_function(&self) -> Option<usize> {
        let is_own = |symbol: &Symbol| {
            self.own_line(symbol.at).line > 0 && !symbol.name.starts_with("tromino_")
        };
        self.quick.functions().position(|symbol| is_own(symbol) && symbol.parameters.len() > 2)
    }

    /// The functions that may be the student's recursion, the likeliest first. One that fills an
    /// array rules out those that do not, such as a recursive power.
    pub fn recursive_functions(&self) -> Vec<usize> {
        let is_recursive = |symbol: &Symbol| {
            let is_own = |other: &&Symbol| Rc::ptr_eq(&other.name, &symbol.name);
            symbol.parameters.len() > 1 && self.reached_from(symbol).iter().any(is_own)
        };
        let all = self.quick.functions().enumerate().take(MOST_FUNCTIONS);
        let mut found: Vec<_> = all.filter(|(_, it)| is_recursive(it)).map(|(at, _)| at).collect();
        let rank =
            |&at: &usize| (!self.tables(at).is_empty(), self.symbol(at).parameters.len() > 2);
        let best = found.iter().map(rank).max();
        found.retain(|at| Some(rank(at)) == best);
        // A function that calls itself comes before the helpers in its circle.
        found.sort_by_key(|&at| !self.symbol(at).callees.contains(&self.symbol(at).name));
        found
    }
}

/// Looking for recursion takes time that grows with the cube of this.
const MOST_FUNCTIONS: usize = 200;

fn compile(files: &[File], added: Option<Added>, detail: Detail) -> Result<Program, Ending> {
    compile_with(&File::sources(files), Options { detail, entry: added.map(|added| added.entry) })
}
