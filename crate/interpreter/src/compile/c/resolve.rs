//! From a type as it is written to the type that it means.

use std::rc::Rc;

use super::{
    compiler::Compiler,
    symbols::Symbol,
    types::{INT, LONG, Length, SIZE, Type},
};
use crate::{
    diagnostic::{Limit, Problem, Ran, refuse},
    library,
    run::{exception::class_named, program::Op, value::Number},
    syntax::c::tree::{Expression, ExpressionKind, TypeName},
};

impl Compiler {
    pub fn resolve(&mut self, written: &TypeName) -> Ran<Type> {
        match written {
            TypeName::Number(number) => Type::Number(*number),
            TypeName::Named(name, arguments) => self.named_type(name, arguments)?,
            TypeName::Pointer(target) => self.resolve(target)?.pointer(),
            TypeName::Array(element, _) if self.is_java() => self.resolve(element)?.java_array(),
            TypeName::Array(element, length) => {
                let length =
                    length.as_ref().map_or(Ok(Length::Unknown), |length| self.length(length))?;
                Type::Array(Rc::new(self.resolve(element)?), length)
            }
            TypeName::Length(length) => match &length.kind {
                ExpressionKind::Name(name) => self.named_type(name, &[])?,
                _ => return refuse("<>"),
            },
            TypeName::Reference(_) => return refuse("&"),
            TypeName::Function(..) => return refuse("(*)()"),
        }
        .checked()
    }

    /// The code that works out a variable length is left in the body's `lengths`.
    fn length(&mut self, written: &Expression) -> Ran<Length> {
        let length = self.expression(written)?;
        if length.ty.number().is_none_or(Number::is_float) {
            return Err(self.mismatch(&length.ty, &INT));
        }
        match length.constant.and_then(|value| value.as_int()) {
            Some(..=0) => refuse("[0]"),
            Some(length) => {
                Ok(Length::Fixed(i32::try_from(length).map_err(|_| Limit::Memory)? as usize))
            }
            None if !self.is_local() => Ok(Length::Unknown),
            None => {
                let (slot, length) = (self.temporary(), self.convert(length, &LONG)?);
                self.body.lengths.extend(code![length, Op::SetLocal(slot)]);
                Ok(Length::Variable(slot))
            }
        }
    }

    pub fn named_type(&mut self, name: &str, arguments: &[TypeName]) -> Ran<Type> {
        if let Some(own) = self.own_type(name) {
            return own;
        }
        if let Some(tag) = name.strip_prefix("struct ") {
            return Ok(Type::Class(self.add_class(tag.into(), self.is_java())));
        }
        let plain = if self.is_java() {
            name.rsplit('.').next().unwrap_or(name)
        } else {
            name.trim_start_matches("std::")
        };
        let ty = match (plain, arguments) {
            ("void", []) => return Ok(Type::Void),
            _ if self.is_java() => self.java_type(plain, arguments)?,
            ("size_t" | "uint64_t" | "string::size_type" | "::size_type", _) => return Ok(SIZE),
            ("time_t" | "clock_t" | "int64_t", []) => return Ok(LONG),
            ("int32_t" | "HANDLE", []) => return Ok(INT),
            ("uint32_t" | "DWORD", []) => return Ok(Type::Number(Number::U32)),
            ("int16_t", []) => return Ok(Type::Number(Number::I16)),
            ("uint16_t" | "WORD", []) => return Ok(Type::Number(Number::U16)),
            ("int8_t", []) => return Ok(Type::Number(Number::I8)),
            ("uint8_t", []) => return Ok(Type::Number(Number::U8)),
            ("FILE", []) => return Ok(Type::Library("FILE")),
            ("::iterator" | "::const_iterator", [owner]) => {
                return Ok(self.resolve(owner)?.element().cloned().unwrap_or_default().pointer());
            }
            _ if self.is_cpp() => self.cpp_type(plain, arguments)?,
            _ => None,
        };
        match ty {
            Some(ty) if plain != name => Ok(ty),
            Some(ty) => self.check_import(name).map(|()| ty),
            None => Err(self.unknown(name, true)),
        }
    }

    fn cpp_type(&mut self, name: &str, arguments: &[TypeName]) -> Ran<Option<Type>> {
        Ok(Some(match (name, arguments) {
            ("string", []) => Type::Library("string"),
            ("ostream", []) => Type::Library("ostream"),
            ("istream", []) => Type::Library("istream"),
            ("vector", [element]) => Type::Sequence("vector", Rc::new(self.resolve(element)?), 0),
            ("array", [element, TypeName::Length(length)]) => match self.length(length)? {
                Length::Fixed(length) => {
                    Type::Sequence("array", Rc::new(self.resolve(element)?), length)
                }
                _ => return refuse(name),
            },
            ("pair", [first, second]) => {
                let fields = [self.resolve(first)?, self.resolve(second)?];
                self.pair(fields)?
            }
            _ => return Ok(None),
        }))
    }

    fn java_type(&mut self, name: &str, arguments: &[TypeName]) -> Ran<Option<Type>> {
        Ok(match (name, arguments) {
            ("ArrayList" | "List", [element]) => {
                Some(Type::Sequence("ArrayList", Rc::new(self.resolve(element)?), 0))
            }
            // `new ArrayList<>()` is empty, so it fits every kind of element.
            ("ArrayList", []) => Some(Type::Sequence("ArrayList", Rc::new(Type::Any), 0)),
            ("StringBuffer", []) => Some(Type::Library("StringBuilder")),
            (_, []) => {
                library::java::class_named(name).or_else(|| class_named(name)).map(Type::Library)
            }
            _ => None,
        })
    }

    /// A type that the program declares. It may be qualified, as `Board::Cell` and `Board.Cell` are.
    pub fn own_type(&self, name: &str) -> Option<Ran<Type>> {
        let of_symbol = |symbol: &Symbol| match symbol {
            Symbol::Type(ty) => Some(Ok(ty.clone())),
            Symbol::Unsupported(problem) if !self.is_java() => Some(Err(problem.clone().into())),
            _ => None,
        };
        let mut parts = name.split([':', '.']).filter(|part| !part.is_empty());
        let first = parts.next().filter(|_| !name.starts_with(':'))?;
        let find = |name: &str| of_symbol(&self.lookup(name)?.1);
        let mut ty = find(first).or_else(|| find(&format!("struct {first}")))?;
        for part in parts {
            let Ok(Type::Class(class)) = ty else { return None };
            let find = |name: &str| {
                of_symbol(&self.scopes[self.classes[class].scope].symbols.get(name)?.1)
            };
            ty = find(part).or_else(|| find(&format!("struct {part}")))?;
        }
        Some(ty)
    }

    /// A name of the library must be brought in by `using` or `import`.
    pub fn check_import(&self, name: &str) -> Ran<()> {
        let (all, own) = match library::java::package_of(name) {
            _ if self.is_cpp() => ("std".to_string(), format!("std::{name}")),
            Some(package) if self.is_java() => {
                (format!("{package}.*"), format!("{package}.{name}"))
            }
            _ => return Ok(()),
        };
        if self.imports.contains(&*all) || self.imports.contains(&*own) {
            return Ok(());
        }
        Err(if self.has_unknown_names {
            Problem::unsupported(name)
        } else {
            Problem::UnknownName { name: name.into(), likely: Some(own) }
        }
        .into())
    }
}
