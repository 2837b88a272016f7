//! Python's compiler. Every variable gets a slot, and every file becomes a function.

mod compiler;
mod expression;
mod function;
mod import;
mod names;
mod statement;
mod watch;

use std::collections::HashMap;

use self::{
    compiler::{Compiler, Module},
    names::Bindings,
};
use super::{Options, builder::Builder, code::Code};
use crate::{
    diagnostic::{Compiled, Problem, Ran},
    run::{Program, object::Object, program::Op, value::Value},
    source::{Language, Location, Source},
    syntax::python::parse,
    token::python::scan,
};

pub fn program(sources: &[Source], options: Options) -> Compiled<Program> {
    let bodies = sources
        .iter()
        .enumerate()
        .map(|(file, source)| parse(scan(source.text, file)?))
        .collect::<Compiled<Vec<_>>>()?;
    let mut builder = Builder::new(Language::Python, options.detail);
    let module = |(source, body): (&Source, &Vec<_>)| {
        let (name, bindings) =
            (source.file_name().trim_end_matches(".py").into(), Bindings::of_module(body));
        Module {
            name,
            bindings,
            globals: HashMap::new(),
            function: builder.function(),
            is_due: builder.global(Value::Bool(true)),
        }
    };
    let modules: Vec<Module> = sources.iter().zip(&bodies).map(module).collect();
    let is_imported =
        |own: &Module| modules.iter().any(|other| other.bindings.modules.contains(&own.name));
    let main = (0..modules.len())
        .min_by_key(|&at| (is_imported(&modules[at]), !sources[at].text.contains("__main__")));
    let main = main.ok_or_else(|| Problem::NoMain.at(Location::default()))?;
    // Python would run the main file a second time, as a module.
    if modules.len() > 1 && is_imported(&modules[main]) {
        let import = format!("import {}", modules[main].name);
        return Err(Problem::unsupported(import).at(Location::default()));
    }
    let mut compiler =
        Compiler { builder, modules, module: 0, main, scopes: Vec::new(), at: Location::default() };
    for (module, body) in bodies.iter().enumerate() {
        compiler.module = module;
        compiler
            .module_body(body, options.entry.filter(|_| module == main))
            .map_err(|problem| problem.at(compiler.at))?;
    }
    let Module { function, is_due, .. } = compiler.modules[main];
    // The first function is the main module's own, so that calls are as deep as in Python.
    compiler.builder.program.functions.swap(0, function as usize);
    compiler.builder.program.globals[is_due as usize] = Value::Bool(false);
    Ok(compiler.builder.finish())
}

impl Compiler {
    /// Compiles a part of the program, or else makes code that stops a run that gets there.
    fn or_stop(&mut self, compile: impl FnOnce(&mut Self) -> Ran<Code>) -> Ran<Code> {
        match compile(self) {
            Err(problem) if problem.is_unsupported() => {
                Ok(code![Op::Line(self.at), self.builder.stop(*problem)])
            }
            compiled => compiled,
        }
    }

    /// A value that stops a run when it is used.
    fn unsupported(&mut self, problem: Problem) -> Value {
        let problem = self.builder.problem(problem);
        Value::Object(self.builder.literal(Object::Unsupported(problem)))
    }
}
