//! Finding `main`, and calling it.

use super::{
    compiler::Compiler,
    operand::Operand,
    symbols::Role,
    types::{CHAR, INT, JAVA_STRING},
};
use crate::{
    compile::code::Code,
    diagnostic::{Problem, Ran},
    library::{c, runtime},
    run::{program::Op, value::Value},
    source::{Location, Source},
};

impl Compiler {
    /// The code leaves the exit status.
    pub fn call_main(&mut self, sources: &[Source], name: &str) -> Ran<Code> {
        let is_main = |&signature: &usize| {
            let own = &self.signatures[signature];
            &*own.name == name && (self.is_java() || own.scope == 0)
        };
        // Of several Java classes with a `main`, the likeliest is the one that names the first file.
        let rank = |&signature: &usize| {
            let own = &self.signatures[signature];
            let class =
                self.class_of(own.scope).map(|class| format!("{}.java", self.classes[class].name));
            let names_file =
                class.as_deref() == sources.get(own.at.file as usize).map(Source::file_name);
            (!names_file, own.at.file, own.role == Role::Method, own.parameters.len() != 1)
        };
        let Some(main) = (0..self.signatures.len()).filter(is_main).min_by_key(rank) else {
            self.at = Location::default();
            return Err(self.skipped.get(name).cloned().unwrap_or(Problem::NoMain).into());
        };
        let signature = self.signatures[main].clone();
        self.at = signature.at;
        let given = |native, ty| Operand::value(vec![Op::Native(native, 0)], ty);
        let mut arguments = match self.is_java() {
            true => vec![given(runtime::java_arguments, JAVA_STRING.java_array())],
            false => vec![
                given(runtime::argument_count, INT),
                given(c::arguments, CHAR.pointer().pointer()),
            ],
        };
        arguments.truncate(signature.parameters.len());
        self.or_stop(|compiler| {
            let class =
                compiler.class_of(signature.scope).filter(|_| signature.role == Role::Method);
            let object =
                class.map(|class| compiler.new_java_object(class, Vec::new())).transpose()?;
            let call = compiler.call_chosen(main, object.map(|object| object.code), arguments);
            let call = call.map_err(|_| Problem::unsupported("main"))?;
            let status = (call.ty != INT).then_some(Op::Push(Value::Int(0)));
            Ok(code![Op::Line(signature.at), call.code, status])
        })
    }
}
