//! The grammar of types, and of the declarators that wrap a name in one.

use std::rc::Rc;

use super::{
    Parser,
    tree::{Declaration, Modifiers, TypeName, Variable},
};
use crate::{
    diagnostic::{Compiled, Problem},
    run::value::Number,
    syntax::Name,
    token::Kind,
};

pub const LIBRARY_TYPES: &[&str] = &[
    "string", "size_t", "time_t", "clock_t", "int8_t", "uint8_t", "int16_t", "uint16_t", "int32_t",
    "uint32_t", "int64_t", "uint64_t", "FILE", "HANDLE", "WORD", "DWORD", "ostream", "istream",
];
const TEMPLATES: &[&str] = &["vector", "array", "pair"];
const C_NUMBERS: &[&str] =
    &["bool", "_Bool", "char", "short", "int", "long", "float", "double", "signed", "unsigned"];
const JAVA_NUMBERS: &[&str] =
    &["boolean", "byte", "char", "short", "int", "long", "float", "double"];
const C_MODIFIERS: &[&str] = &[
    "const",
    "constexpr",
    "static",
    "extern",
    "typedef",
    "inline",
    "register",
    "volatile",
    "restrict",
    "explicit",
];
const JAVA_MODIFIERS: &[&str] =
    &["public", "private", "protected", "static", "final", "abstract", "volatile", "transient"];

impl Parser {
    fn is_number_word(&self) -> bool {
        self.tokens.is_any(if self.is_java() { JAVA_NUMBERS } else { C_NUMBERS })
    }

    pub fn is_modifier(&self) -> bool {
        self.tokens.is_any(if self.is_java() { JAVA_MODIFIERS } else { C_MODIFIERS })
    }

    pub fn starts_class(&self) -> bool {
        self.tokens.is_any(match self.language {
            crate::Language::C => &["struct", "enum", "union"],
            crate::Language::Cpp => &["struct", "enum", "union", "class"],
            _ => &["class", "enum", "interface"],
        })
    }

    /// Whether a word of the language's own begins a type here.
    pub fn starts_built_in_type(&self) -> bool {
        self.is_number_word() || self.is_modifier() || self.starts_class() || self.tokens.is("void")
    }

    pub fn starts_type(&self) -> bool {
        let skip = if self.tokens.is("std") { 2 } else { 0 };
        let (name, next) = (&self.tokens.ahead(skip).text, self.tokens.ahead(skip + 1));
        let is_template = self.is_cpp() && TEMPLATES.contains(&&**name) && next.is("<");
        let is_known = !self.is_java() && self.type_names.contains(name) && !next.is("::");
        self.starts_built_in_type() || is_template || is_known
    }

    /// modifiers = ("const" | "static" | "final" | "@" NAME arguments? | …)*
    pub fn modifiers(&mut self, modifiers: &mut Modifiers) {
        while self.is_modifier() || self.tokens.is("@") {
            match &*self.tokens.advance() {
                "const" | "constexpr" | "final" => modifiers.is_const = true,
                "static" => modifiers.is_static = true,
                "extern" => modifiers.is_extern = true,
                "typedef" => modifiers.is_typedef = true,
                "@" => {
                    self.tokens.advance();
                    if self.tokens.is("(") {
                        self.tokens.skip_group();
                    }
                }
                _ => {}
            }
        }
    }

    /// specifiers = modifiers (number | class | named) ("[" "]")* modifiers
    ///
    /// A class that is defined here is added to `defined`.
    pub fn specifiers(
        &mut self,
        modifiers: &mut Modifiers,
        defined: &mut Vec<Declaration>,
    ) -> Compiled<TypeName> {
        self.modifiers(modifiers);
        let mut ty = match () {
            _ if self.is_number_word() => TypeName::Number(self.number_type(modifiers)?),
            _ if self.starts_class() => self.class(*modifiers, defined)?,
            _ => self.named_type()?,
        };
        while self.is_java() && self.tokens.is("[") && self.tokens.ahead(1).is("]") {
            self.tokens.count_operator()?;
            self.tokens.skip_group();
            ty = TypeName::Array(Rc::new(ty), None);
        }
        if !self.is_java() {
            self.modifiers(modifiers);
        }
        Ok(ty)
    }

    /// number = ("unsigned" | "long" | "int" | …)+
    fn number_type(&mut self, modifiers: &mut Modifiers) -> Compiled<Number> {
        let (at, mut words) = (self.tokens.at(), Vec::new());
        while self.is_number_word() {
            words.push(self.tokens.advance());
            self.modifiers(modifiers);
        }
        let has = |word: &str| words.iter().any(|own| **own == *word);
        let sized = |signed, unsigned| if has("unsigned") { unsigned } else { signed };
        Ok(match () {
            _ if has("double") && has("long") => {
                return Err(Problem::unsupported("long double").at(at));
            }
            _ if has("double") => Number::F64,
            _ if has("float") => Number::F32,
            _ if has("bool") || has("_Bool") || has("boolean") => Number::Bool,
            _ if has("char") && self.is_java() => Number::Char,
            _ if has("char") || has("byte") => sized(Number::I8, Number::U8),
            _ if has("short") => sized(Number::I16, Number::U16),
            _ if has("long") => sized(Number::I64, Number::U64),
            _ => sized(Number::I32, Number::U32),
        })
    }

    /// named = qualified ("." NAME)* ("<" type_argument,* ">")? ("::" NAME)?
    fn named_type(&mut self) -> Compiled<TypeName> {
        let mut name = self.qualified_name()?.to_string();
        while self.is_java() && self.tokens.eat(".") {
            name.extend([".", &self.name()?]);
        }
        let arguments =
            if self.tokens.eat("<") { self.list(">", Self::type_argument)? } else { Vec::new() };
        let named = TypeName::Named(name.into(), arguments);
        if self.is_cpp() && self.tokens.eat("::") {
            return Ok(TypeName::Named(format!("::{}", self.name()?).into(), vec![named]));
        }
        Ok(named)
    }

    /// type_argument = type | sum
    fn type_argument(&mut self) -> Compiled<TypeName> {
        let is_unknown_type =
            self.is_java() || self.tokens.ahead(1).is("<") || self.tokens.ahead(1).is("::");
        match () {
            _ if self.tokens.is("?") => Err(self.tokens.unsupported()),
            _ if is_unknown_type || self.starts_type() => self.type_name(),
            _ => Ok(TypeName::Length(Rc::new(self.sum()?))),
        }
    }

    /// type = specifiers declarator
    pub fn type_name(&mut self) -> Compiled<TypeName> {
        Ok(self.parameter()?.ty)
    }

    /// parameter = specifiers declarator ("=" initializer)?
    pub fn parameter(&mut self) -> Compiled<Variable> {
        let (mut modifiers, mut defined) = (Modifiers::default(), Vec::new());
        if self.tokens.is("...") {
            return Err(self.tokens.unsupported());
        }
        let base = self.specifiers(&mut modifiers, &mut defined)?;
        let mut parameter = self.declarator(base, modifiers)?;
        if self.is_cpp() && self.tokens.eat("=") {
            parameter.initializer = Some(Rc::new(self.assignment()?));
        }
        if defined.is_empty() { Ok(parameter) } else { Err(self.tokens.unsupported()) }
    }

    /// pointers = ("*" modifiers | "&")*
    pub fn pointers(&mut self, mut ty: TypeName, modifiers: &mut Modifiers) -> Compiled<TypeName> {
        while !self.is_java() && self.tokens.is_any(&["*", "&"]) {
            self.tokens.count_operator()?;
            if self.tokens.eat("*") {
                modifiers.is_const = false;
                self.modifiers(modifiers);
                ty = TypeName::Pointer(Rc::new(ty));
            } else if self.is_cpp() && self.tokens.eat("&") {
                ty = TypeName::Reference(Rc::new(ty));
            } else {
                return Err(self.tokens.mistake(""));
            }
        }
        Ok(ty)
    }

    /// declarator = pointers ("(" declarator ")" | qualified)? suffixes
    pub fn declarator(&mut self, base: TypeName, mut modifiers: Modifiers) -> Compiled<Variable> {
        let ty = self.pointers(base, &mut modifiers)?;
        if self.tokens.is("(") && (self.tokens.ahead(1).is("*") || self.tokens.ahead(1).is("&")) {
            // In `int (*rows)[8]` the suffix applies first, so it is read first.
            let inside = self.tokens.position + 1;
            self.tokens.skip_group();
            let ty = self.suffixes(ty)?;
            let end = std::mem::replace(&mut self.tokens.position, inside);
            let variable = self.nested(|parser| parser.declarator(ty, modifiers))?;
            self.expect(")")?;
            self.tokens.position = end;
            return Ok(variable);
        }
        let at = self.tokens.at();
        let name: Name = if self.is_name() { self.qualified_name()? } else { "".into() };
        if self.is_cpp() && name.ends_with("operator") {
            return Err(Problem::unsupported(format!("operator{}", self.tokens.peek().text)).at(at));
        }
        Ok(Variable { at, name, ty: self.suffixes(ty)?, modifiers, initializer: None })
    }

    /// suffixes = parameters | ("[" expression? "]")*
    pub fn suffixes(&mut self, ty: TypeName) -> Compiled<TypeName> {
        let is_void = matches!(&ty, TypeName::Named(name, _) if &**name == "void");
        if self.tokens.is("(") && (is_void || self.starts_parameters()) {
            return Ok(TypeName::Function(Rc::new(ty), self.parameters()?));
        }
        self.dimensions(ty)
    }

    /// dimensions = ("[" expression? "]")*
    pub fn dimensions(&mut self, element: TypeName) -> Compiled<TypeName> {
        if !self.tokens.eat("[") {
            return Ok(element);
        }
        self.nested(|parser| {
            if parser.is_modifier() {
                return Err(parser.tokens.unsupported());
            }
            let length =
                if parser.tokens.is("]") { None } else { Some(Rc::new(parser.expression()?)) };
            parser.expect("]")?;
            Ok(TypeName::Array(Rc::new(parser.dimensions(element)?), length))
        })
    }

    /// parameters = "(" ("void" | parameter,*) ")"
    pub fn parameters(&mut self) -> Compiled<Rc<[Variable]>> {
        self.expect("(")?;
        if self.tokens.is("void") && self.tokens.ahead(1).is(")") {
            self.tokens.advance();
        }
        Ok(self.list(")", Self::parameter)?.into())
    }

    /// Tells C++'s `Board make(int k)` from its `Board board(k)`.
    fn starts_parameters(&mut self) -> bool {
        let open = self.tokens.position;
        self.tokens.skip_group();
        let has_body = self.tokens.is("{");
        self.tokens.position = open + 1;
        let is_named = self.is_name()
            && !self.tokens.is_any(&["new", "sizeof"])
            && self.tokens.ahead(1).kind == Kind::Word;
        let is_typed =
            self.starts_type() && (!self.tokens.ahead(1).is("(") || self.tokens.ahead(2).is("*"));
        let are_parameters =
            !self.is_cpp() || has_body || is_named || is_typed || self.tokens.is(")");
        self.tokens.position = open;
        are_parameters
    }
}
