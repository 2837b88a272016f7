//! From a student's files to their recursive function and its start.

use std::ops::RangeInclusive;

use tromino_core::Tiling;
use tromino_interpreter::{Ending, Language, Location, Symbol, Variable};

use crate::{
    code::{Code, File},
    event::{Halt, Run},
    harness::{self, Harness},
    search::Search,
    start::{Caller, Start, Way},
    untested::{NotTested, Reason},
};

pub struct Function {
    pub(crate) code: Code,
    pub(crate) start: Start,
    pub(crate) setting: Setting,
}

/// What surrounds the function when it is run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    /// The program reads each board, and calls the function.
    Program,
    /// The program is run up to its first call, which is given other numbers.
    FixedInput,
    /// There is no `main`, or it is not run. A board is supplied if the source makes none.
    Alone { is_fragment: bool, supplies_board: bool },
}

pub struct Request<'a> {
    pub files: &'a [File],
    /// The user's own statements, in place of the start that would be found.
    pub start: Option<&'a str>,
    /// The ways in which the program may take a board, the likeliest first.
    pub ways: &'a [Way],
    pub ks: RangeInclusive<u32>,
}

impl Function {
    pub fn find(request: &Request) -> Result<Self, NotTested> {
        let (code, declared) = match Code::compile(request.files.to_vec(), None) {
            Ok(code) => (code, Vec::new()),
            Err(ending) => harness::compile_fragment(request.files, ending)?,
        };
        let no_function = Reason::NoFunction.at(Location::default());
        let (functions, begun) = (code.recursive_functions(), code.begun_function());
        let likeliest = functions.first().copied().or(begun).ok_or(no_function.clone())?;
        let mut is_fragment = code.added.is_some();
        if !is_fragment {
            let mut search = Search::new(&code, &functions, &request.ks);
            let own = request
                .start
                .is_none()
                .then(|| search.reading(request.ways).or_else(|| search.fixed(request.ways)));
            if let Some(start) = own.flatten() {
                let setting = match start.caller {
                    Caller::Reading(..) => Setting::Program,
                    _ => Setting::FixedInput,
                };
                let (rival, boards) = (search.passed_over, search.boards);
                return Ok(Self { code, start, setting }.or_repairable(rival, &boards));
            }
            let openings = || search.openings.values();
            if let Some(crash) =
                same_crash(openings().map(|run| &**run)).filter(|_| !functions.is_empty())
            {
                return Err(crash.into());
            }
            let is_idle = |run: &Run| !run.has_read && !run.has_printed && run.halt.is_none();
            is_fragment = code.language() == Language::Python && openings().all(|run| is_idle(run));
        }
        if functions.is_empty() && !is_fragment {
            return Err(no_function);
        }
        Self::alone(request, &code, likeliest, declared, is_fragment)
    }

    /// A slip can make a wrong start look better than the right one. If one small change makes the
    /// function pass under the `rival`, that is the right one.
    fn or_repairable(self, rival: Option<Start>, boards: &[Tiling]) -> Self {
        let fails = |&tiling: &Tiling| self.fails_on(tiling);
        let Some(rival) = rival.filter(|_| !self.start.is_certain || boards.iter().any(fails))
        else {
            return self;
        };
        let other = Self { start: Start { is_certain: true, shows_input: true, ..rival }, ..self };
        let failure = boards.iter().find_map(|&tiling| other.failure_on(tiling, &[]));
        if failure.is_some_and(|it| it.finding.is_repaired) {
            other
        } else {
            Self { start: self.start, ..other }
        }
    }

    /// Adds a start, with as little else as lets it reach the function.
    fn alone(
        request: &Request,
        code: &Code,
        function: usize,
        mut declared: Vec<Variable>,
        is_fragment: bool,
    ) -> Result<Self, NotTested> {
        let (symbol, tables, language) =
            (code.symbol(function), code.tables(function), code.language());
        let is_undeclared = declared.iter().any(|variable| variable.ty != "int");
        if language == Language::Python {
            declared.extend(harness::unset_counters(&request.files[symbol.at.file as usize]));
        } else {
            declared.extend(
                symbol.parameters.iter().filter(|it| harness::is_table(it, &tables)).cloned(),
            );
        }
        let call = harness::any_call(symbol, &tables);
        let statements = request.start.map_or(&*call, str::trim);
        let class =
            Location { line: symbol.class.as_ref().map_or(0, |(_, line)| *line), ..symbol.at };
        let (board, mut failure) = (tables.first().copied(), None);
        for object_arguments in ["", "size"].into_iter().take(1 + usize::from(symbol.is_method)) {
            for (made, marked) in [(None, board), (board, board), (None, None)] {
                let (declared, function) = (&declared[..], Some(symbol));
                let harness = Harness {
                    language,
                    declared,
                    made,
                    marked,
                    function,
                    object_arguments,
                    statements,
                };
                let found = harness.add_to(request.files, class).and_then(|code| {
                    let is_same = |own: &Symbol| own.at == symbol.at && own.name == symbol.name;
                    let functions: Vec<_> =
                        code.quick.functions().position(is_same).into_iter().collect();
                    match Search::new(&code, &functions, &request.ks)
                        .harness(request.start.map(str::trim))
                    {
                        Ok(start) => Ok((code, start)),
                        Err(Some(Halt::Ended(ending))) => Err(ending),
                        Err(_) => Err(Ending::Finished(0)),
                    }
                });
                match found {
                    Ok((code, start)) => {
                        let supplies_board = is_undeclared || made.is_some();
                        return Ok(Self {
                            code,
                            start,
                            setting: Setting::Alone { is_fragment, supplies_board },
                        });
                    }
                    Err(ending) if object_arguments.is_empty() => failure = Some(ending),
                    Err(_) => {}
                }
            }
        }
        Err(
            match failure.filter(|ending| request.start.is_some() && ending.diagnostic().is_some())
            {
                Some(ending) => Reason::Ended(ending).at(Location::default()),
                None => Reason::NoStart.at(symbol.at),
            },
        )
    }

    pub fn name(&self) -> &str {
        &self.code.symbol(self.start.function).name
    }

    /// The line on which it begins.
    pub fn at(&self) -> Location {
        self.code.symbol(self.start.function).at
    }

    pub fn setting(&self) -> Setting {
        self.setting
    }

    /// Whether it is run without the program around it.
    pub fn is_alone(&self) -> bool {
        self.code.added.is_some()
    }

    /// `None` if none was found.
    pub fn start(&self) -> Option<String> {
        self.start.is_certain.then(|| self.start.text(&self.code))
    }

    /// The place of the way of input that the program's calls bear out.
    pub fn way(&self) -> Option<usize> {
        match self.start.caller {
            Caller::Reading(way, _) if self.start.shows_input => Some(way),
            _ => None,
        }
    }
}

/// A crash that no input gets around is the program's own.
fn same_crash<'a>(mut runs: impl Iterator<Item = &'a Run>) -> Option<Ending> {
    let crash = |run: &'a Run| match &run.halt {
        Some((Halt::Ended(ending @ Ending::Crashed(diagnostic)), _)) if !run.lacks_input => {
            Some((ending, diagnostic.at))
        }
        _ => None,
    };
    let (ending, at) = crash(runs.next()?)?;
    runs.all(|run| crash(run).is_some_and(|(_, own)| own == at)).then(|| ending.clone())
}

/// Whether a text is a source with a recursive function, and not something that a program printed.
pub fn is_source(text: &str) -> bool {
    let files = [File { name: String::new(), text: text.into() }];
    let code = Code::compile(files.to_vec(), None);
    match code.or_else(|ending| harness::compile_fragment(&files, ending).map(|(code, _)| code)) {
        Ok(code) => !code.recursive_functions().is_empty(),
        Err(_) => ["#include", "def ", "void "].iter().any(|sign| text.contains(sign)),
    }
}
