//! Calls of the library, whose rows say their types in a few words.
//!
//! A signature is `parameters -> result`, or only a type for a constant. Besides the language's own
//! types it has these words:
//!
//! - `this` is the object of a method, and `T` is the type of its elements. For a function, `T` comes
//!   from the first argument. In C and C++, a row that names `T` gets its layout as a last argument.
//! - `new` is the type that a constructor makes, and `Strings` is Java's list of those.
//! - `T=` may be left out, and is then a new `T`.
//! - `memory` is a pointer to one or more `T`, in any number of dimensions.
//! - `any` takes every type, and is followed by its layout. `...` is any number of those.
//! - `Object` is what Java can turn into text.

use super::{
    compiler::Compiler,
    operand::Operand,
    symbols::Parameter,
    types::{BOOL, CHAR, INT, JAVA_STRING, LONG, SIZE, Type},
};
use crate::{
    compile::code::Code,
    diagnostic::{Feature, Ran, refuse},
    library,
    run::{
        exception::class_named,
        program::{Builtin, Op},
        value::Number,
    },
    syntax::c::tree::Expression,
};

/// The part before the dot in the names of a type's rows.
pub fn class_name(ty: &Type) -> &'static str {
    match ty {
        Type::Sequence("array", ..) => "vector",
        Type::Library(name) if class_named(name).is_some() => "Exception",
        Type::Sequence(name, ..) | Type::Library(name) => name,
        _ => "",
    }
}

/// A row, with its words worked out for one call.
struct Candidate {
    row: &'static Builtin,
    words: Vec<&'static str>,
    parameters: Vec<Parameter>,
    element: Type,
}

impl Compiler {
    pub fn is_built_in(&self, name: &str) -> bool {
        library::rows(self.language, name).next().is_some()
    }

    /// The name of the row for Java's `Math.abs` or `java.util.Arrays.fill`.
    pub fn library_member(&mut self, owner: &str, member: &str) -> Ran<String> {
        let class = owner.rsplit('.').next().unwrap_or(owner);
        match library::java::class_named(class) {
            Some(_) if class == owner => self.check_import(class)?,
            Some(_) => {}
            None => return Err(self.unknown(owner, true)),
        }
        Ok(format!("{class}.{member}"))
    }

    pub fn built_in_value(&mut self, name: &str) -> Ran<Operand> {
        let plain = name.trim_start_matches("std::").replace("ios_base::", "ios::");
        let Some(row) =
            library::rows(self.language, &plain).find(|row| !row.signature.contains("->"))
        else {
            // A function of the library is a value too, but an unknown `max` is likelier a slip.
            return Err(self.unknown(name, false));
        };
        if self.is_cpp()
            && matches!(row.signature, "ostream" | "istream" | "manipulator")
            && plain == name
            && !name.contains(':')
        {
            self.check_import(name)?;
        }
        Ok(Operand::value(
            vec![Op::Native(row.run, 0)],
            self.word_type(row.signature, &Type::Void, &Type::Void),
        ))
    }

    pub fn call_library(&mut self, name: &str, arguments: &[Expression]) -> Ran<Operand> {
        let plain = name.trim_start_matches("std::").replace("ios_base::", "ios::");
        if plain == "make_pair"
            && let [first, second] = arguments
        {
            let fields = vec![self.expression(first)?, self.expression(second)?];
            let pair = self.pair([fields[0].ty.decayed(), fields[1].ty.decayed()])?;
            return Ok(Operand::value(self.convert(Operand::list(fields), &pair)?, pair));
        }
        if !self.is_built_in(&plain) || self.skipped.contains_key(name) {
            let could_be_library = !self.is_java()
                || ["super", "this", "getClass", "toString", "hashCode", "equals"].contains(&name);
            return Err(self.unknown(name, could_be_library));
        }
        let arguments = self.expressions(arguments)?;
        self.call_built_in(&plain, &Type::Void, arguments)
    }

    pub fn construct_built_in(&mut self, ty: &Type, mut arguments: Vec<Operand>) -> Ran<Operand> {
        if let (Type::Library(class), "Exception") = (ty, class_name(ty)) {
            arguments.insert(0, Operand::value(vec![self.builder.text(class)], JAVA_STRING));
        }
        self.call_built_in(&format!("{}.new", class_name(ty)), ty, arguments)
    }

    /// A method has its `owner` as its first argument.
    pub fn call_built_in(
        &mut self,
        name: &str,
        owner: &Type,
        mut arguments: Vec<Operand>,
    ) -> Ran<Operand> {
        if name == "vector.emplace_back"
            && matches!(owner.element(), Some(Type::Class(_) | Type::Number(_)))
        {
            let parts = Operand::list(arguments.split_off(1));
            arguments.push(parts);
            return self.call_built_in("vector.push_back", owner, arguments);
        }
        let candidates = library::rows(self.language, name)
            .filter_map(|row| self.candidate(row, owner, &arguments));
        let costs = candidates.filter_map(|candidate| {
            Some((self.total_cost(&candidate.parameters, &arguments)?, candidate))
        });
        let Some((_, Candidate { row, words, parameters, element })) =
            costs.min_by_key(|&(cost, _)| cost)
        else {
            return refuse(
                name.strip_prefix("vector").or(name.strip_suffix(".new")).unwrap_or(name),
            );
        };
        if arguments.len() < words.len() {
            self.check_plain(&element)?;
            arguments.push(Operand::list(Vec::new()));
        }
        if name == "sort"
            && !(self.is_ordered(&element)
                || matches!(element, Type::Number(number) if number != Number::U64))
        {
            return refuse(name);
        }
        let mut passed = Vec::new();
        for ((argument, parameter), &word) in arguments.into_iter().zip(&parameters).zip(&words) {
            let layout = self.layout(&if parameter.is_reference {
                argument.ty.clone()
            } else {
                argument.ty.decayed()
            });
            passed.push(self.pass_to_library(argument, parameter, word)?);
            passed.extend(word.starts_with("any").then(|| vec![self.builder.layout(layout)]));
        }
        let result = row.signature.rsplit("-> ").next().unwrap_or("void");
        let is_generic = words
            .iter()
            .chain([&result])
            .any(|word| word.trim_end_matches(['*', '&', '=']) == "T" || *word == "memory");
        if !self.is_java() && (is_generic || name.starts_with("vector.")) {
            passed.push(vec![self.builder.layout(self.layout(&element))]);
        }
        // A method's object and an operator's left side come first.
        let (count, first) = (
            passed.len() as u32,
            if words.first() == Some(&"this") { passed.remove(0) } else { Code::new() },
        );
        let code = code![first, self.in_order(passed), Op::Native(row.run, count)];
        let ty = self.word_type(result, owner, &element);
        Ok(if result.ends_with('&') { Operand::memory(code, ty) } else { Operand::value(code, ty) })
    }

    fn pass_to_library(
        &mut self,
        argument: Operand,
        parameter: &Parameter,
        word: &str,
    ) -> Ran<Code> {
        match word {
            "Object" => self.printable(argument),
            "any" if self.is_java() => self.printable(argument),
            "any" | "this" => self.load(argument),
            // The library copies what it keeps.
            _ if argument.ty == parameter.ty && !parameter.is_reference => self.load(argument),
            _ => self.pass(argument, parameter),
        }
    }

    /// Java prints an array as its address.
    pub fn printable(&self, operand: Operand) -> Ran<Code> {
        match std::iter::successors(Some(&operand.ty), |ty| ty.element())
            .find(|ty| matches!(ty, Type::Sequence("[]", ..) | Type::Void))
        {
            Some(Type::Void) => Err(Feature::Operands.into()),
            Some(_) => Err(Feature::Address.into()),
            None => self.load(operand),
        }
    }

    fn candidate(
        &self,
        row: &'static Builtin,
        owner: &Type,
        arguments: &[Operand],
    ) -> Option<Candidate> {
        let mut words: Vec<_> = row
            .signature
            .split_once("->")?
            .0
            .split(',')
            .map(str::trim)
            .filter(|word| !word.is_empty())
            .collect();
        if words.pop_if(|word| *word == "...").is_some() {
            words.resize(words.len().max(arguments.len()), "any");
        }
        let lacks_default = words.len() == arguments.len() + 1 && words.last() == Some(&"T=");
        (words.len() == arguments.len() || lacks_default).then_some(())?;
        let pointee = |argument: &Operand| argument.ty.element().cloned().unwrap_or_default();
        let element = match (owner.element(), words.first().copied()) {
            (Some(Type::Any), _) if arguments.len() == 1 => pointee(&arguments[0]),
            (Some(element), _) => element.clone(),
            (_, Some("T*" | "T[]")) => pointee(&arguments[0]),
            (_, Some("T&")) => arguments[0].ty.clone(),
            (_, Some("T")) => Type::Number(
                arguments
                    .iter()
                    .map(|argument| argument.ty.number())
                    .reduce(|a, b| Some(a?.max(b?)))??,
            ),
            (_, Some("memory")) => pointee(&arguments[0]).leaf().clone(),
            _ => Type::Void,
        };
        let is_alike = |(&word, argument): (&&str, &Operand)| {
            word != "memory" || *pointee(argument).leaf() == element
        };
        words.iter().zip(arguments).all(is_alike).then_some(())?;
        let parameter = |word: &&'static str| Parameter {
            ty: self.word_type(word, owner, &element),
            is_reference: word.ends_with('&'),
            ..Parameter::default()
        };
        Some(Candidate { row, parameters: words.iter().map(parameter).collect(), words, element })
    }

    fn word_type(&self, word: &'static str, owner: &Type, element: &Type) -> Type {
        if let Some(target) = word.strip_suffix('*') {
            return self.word_type(target, owner, element).pointer();
        }
        if let Some(inner) = word.strip_suffix("[]") {
            return self.word_type(inner, owner, element).java_array();
        }
        match word.trim_end_matches(['&', '=']) {
            "void" => Type::Void,
            "bool" => BOOL,
            "char" if self.is_java() => Type::Number(Number::Char),
            "char" => CHAR,
            "int" => INT,
            "long" => LONG,
            "size_t" => SIZE,
            "float" => Type::Number(Number::F32),
            "double" => Type::Number(Number::F64),
            "T" => element.clone(),
            "this" | "new" => owner.clone(),
            "Strings" => Type::Sequence("ArrayList", JAVA_STRING.into(), 0),
            "memory" => Type::Void.pointer(),
            "any" | "Object" => Type::Any,
            class => Type::Library(class),
        }
    }
}
