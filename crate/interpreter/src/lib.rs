//! Runs short C, C++, Java and Python programs.
//!
//! It prints exactly what the real toolchain prints, or it says that it cannot run a line.
//!
//! A program goes through the usual steps, each in a folder:
//!
//! 1. `token` cuts the text into tokens, and runs C's preprocessor.
//! 2. `syntax` parses them into a tree. C, C++ and Java share a parser, and Python has its own.
//! 3. `compile` resolves names and types, and turns the tree into instructions.
//! 4. `run` is the stack machine that carries those out, for all four languages.
//! 5. `library` has a table of built-in names for each language.
//!
//! ```
//! use tromino_interpreter::{Ending, Environment, Source, compile};
//!
//! let source = Source { name: "double.py", text: "print(2 * int(input()))" };
//! let mut output = Vec::new();
//! let ending = compile(&[source]).unwrap().run(Environment::new(&mut &b"21"[..], &mut output));
//! assert_eq!((ending, &output[..]), (Ending::Finished(0), &b"42\n"[..]));
//! ```

#![allow(missing_docs, reason = "the crate serves the command and the page, and is no public API")]

mod compile;
mod diagnostic;
mod library;
mod run;
mod source;
mod syntax;
mod token;
mod wording;

pub use compile::Options;
pub use diagnostic::{Diagnostic, Ending, Feature, Limit, Problem};
pub use run::{
    Environment, Limits, Program, Value,
    debug::{Argument, BLANK, Debugger, Detail, Event, Listener, Symbol, Variable, whole_number},
};
pub use source::{Language, Location, MAX_SOURCE_BYTES, Source};
pub use wording::Sentence;

/// Makes one program of some files. It fails with [`Ending::DoesNotCompile`], [`Ending::CannotRun`]
/// or [`Ending::PassedLimit`].
pub fn compile(sources: &[Source]) -> Result<Program, Ending> {
    compile_with(sources, Options::default())
}

pub fn compile_with(sources: &[Source], options: Options) -> Result<Program, Ending> {
    if sources.iter().map(|source| source.text.len()).sum::<usize>() > MAX_SOURCE_BYTES {
        return Err(Ending::from(*Problem::Limit(Limit::SourceSize).at(Location::default())));
    }
    let compile_as = |language| match language {
        Language::Python => compile::python::program(sources, options),
        _ => compile::c::program(sources, language, options),
    };
    let languages = Language::of(sources);
    compile_as(languages[0]).or_else(|diagnostic| {
        languages[1..]
            .iter()
            .find_map(|&other| compile_as(other).ok())
            .ok_or(Ending::from(*diagnostic))
    })
}
