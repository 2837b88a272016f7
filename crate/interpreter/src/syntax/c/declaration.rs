//! The grammar of variables, functions and classes.

use std::rc::Rc;

use super::{
    Parser,
    tree::{
        Class, Declaration, Expression, ExpressionKind, Function, Modifiers, TypeName, Variable,
    },
};
use crate::{
    diagnostic::{Compiled, Feature, Problem},
    run::value::Number,
    syntax::Name,
    token::Kind,
};

impl Parser {
    /// declarations = declaration*
    pub fn declarations(&mut self, class: Option<&str>) -> Compiled<Vec<Declaration>> {
        let mut declarations = Vec::new();
        while !self.tokens.is("}") && !self.tokens.is_kind(Kind::End) {
            if self.tokens.is_any(&["public", "private", "protected"])
                && self.tokens.ahead(1).is(":")
            {
                self.tokens.position += 2;
            } else if !self.tokens.eat(";") {
                let parsed = self.or_skip(|parser| parser.declaration(class))?;
                declarations
                    .extend(parsed.unwrap_or_else(|skipped| vec![Declaration::Skipped(skipped)]));
            }
        }
        Ok(declarations)
    }

    /// declaration = import | destructor | "static" block | constructor
    ///             | specifiers (declarator body | (declarator initializer?),* ";")
    pub fn declaration(&mut self, class: Option<&str>) -> Compiled<Vec<Declaration>> {
        let (at, mut modifiers, mut declared) =
            (self.tokens.at(), Modifiers::default(), Vec::new());
        self.modifiers(&mut modifiers);
        let (first, second, third) =
            (self.tokens.peek(), self.tokens.ahead(1), self.tokens.ahead(2));
        match &*first.text {
            "using" if self.is_cpp() => return Ok(vec![self.import()?]),
            "import" | "package" if self.is_java() => return Ok(vec![self.import()?]),
            "template" | "<" => return Err(Problem::Unsupported(Feature::Template).at(at)),
            "virtual" if self.is_cpp() => {
                return Err(Problem::Unsupported(Feature::Inheritance).at(at));
            }
            "namespace" | "friend" | "static_assert" if self.is_cpp() => {
                return Err(self.tokens.unsupported());
            }
            "record" | "synchronized" | "native" if self.is_java() => {
                return Err(self.tokens.unsupported());
            }
            "{" if modifiers.is_static => {
                return Ok(vec![Declaration::StaticBlock(Rc::new(self.statement()?))]);
            }
            _ if first.kind == Kind::Text => return Err(self.tokens.unsupported()),
            _ if first.is("~") || (second.is("::") && third.is("~")) => {
                return self.destructor().map(|()| declared);
            }
            name if (class == Some(name) && second.is("("))
                || (second.is("::") && third.is(name)) =>
            {
                let (name, parameters) = (self.qualified_name()?, self.parameters()?);
                return Ok(vec![self.function(
                    Variable::of(at, name, modifiers),
                    None,
                    parameters,
                )?]);
            }
            _ => {}
        }
        // Old C lets a function leave out its `int`.
        let is_bare = !self.is_java() && self.tokens.is("main");
        let base = if is_bare {
            TypeName::Number(Number::I32)
        } else {
            self.specifiers(&mut modifiers, &mut declared)?
        };
        // The fields of a struct without a name would be those of the one around it.
        if matches!(&base, TypeName::Named(tag, _) if tag.contains('#'))
            && class.is_some()
            && self.tokens.is(";")
        {
            return Err(Problem::unsupported("struct {…};").at(at));
        }
        if (self.is_java() && !declared.is_empty()) || self.tokens.eat(";") {
            return Ok(declared);
        }
        if !declared.is_empty() && self.tokens.peek().starts_line && self.starts_type() {
            return Err(self.tokens.mistake(";"));
        }
        loop {
            self.tokens.operators = 0;
            let mut variable = self.declarator(base.clone(), modifiers)?;
            match variable.ty.clone() {
                _ if variable.name.is_empty() => return Err(self.tokens.unsupported()),
                _ if modifiers.is_typedef => {
                    self.type_names.insert(variable.name.clone());
                    declared.push(Declaration::Alias(variable));
                }
                TypeName::Function(result, parameters) => {
                    declared.push(self.function(variable, Some((*result).clone()), parameters)?);
                    if !self.tokens.is(",") {
                        return Ok(declared);
                    }
                }
                _ => {
                    self.type_names.remove(&variable.name);
                    variable.initializer = self.initializer()?.map(Rc::new);
                    declared.push(Declaration::Variable(variable));
                }
            }
            if !self.tokens.eat(",") {
                return self.expect(";").map(|()| declared);
            }
        }
    }

    /// import = "using" NAME "=" type ";" | ("using" "namespace"? | "import" | "package") … ";"
    fn import(&mut self) -> Compiled<Declaration> {
        let (at, keyword) = (self.tokens.at(), self.tokens.advance());
        if self.tokens.ahead(1).is("=") {
            let name = self.name()?;
            self.tokens.advance();
            self.type_names.insert(name.clone());
            let alias =
                Variable { ty: self.type_name()?, ..Variable::of(at, name, Modifiers::default()) };
            return self.expect(";").map(|()| Declaration::Alias(alias));
        }
        self.tokens.eat("namespace");
        let mut path =
            if self.tokens.eat("static") { "static ".to_string() } else { String::new() };
        path += &self.name()?;
        while self.tokens.is_any(&[".", "::"]) {
            path.extend([&*self.tokens.advance(), &self.tokens.advance()]);
        }
        self.expect(";")?;
        Ok(Declaration::Import(if &*keyword == "package" { keyword } else { path.into() }))
    }

    /// destructor = (NAME "::")? "~" NAME "(" ")" (";" | block)
    ///
    /// Memory is collected without it, so one that only frees memory is left out.
    fn destructor(&mut self) -> Compiled<()> {
        let at = self.tokens.at();
        while !self.tokens.is_any(&["{", ";", ""]) {
            self.tokens.advance();
        }
        let start = self.tokens.position;
        self.tokens.skip_group();
        let has_effect = self.tokens.tokens[start..self.tokens.position].windows(2).any(|pair| {
            let is_call = pair[0].kind == Kind::Word && pair[1].is("(");
            let is_harmless =
                ["for", "if", "while", "free", "delete", "size", "clear"].contains(&&*pair[0].text);
            (is_call && !is_harmless) || ["<<", "--", "-=", "+="].contains(&&*pair[0].text)
        });
        if has_effect { Err(Problem::unsupported("~").at(at)) } else { Ok(()) }
    }

    /// body = ("const" | "throws" NAME,*)? (":" (NAME initializer),*)? (block | "=" "default" ";" | ";")
    fn function(
        &mut self,
        head: Variable,
        result: Option<TypeName>,
        parameters: Rc<[Variable]>,
    ) -> Compiled<Declaration> {
        while self.tokens.eat("const") || self.tokens.eat("noexcept") {}
        if self.tokens.eat("throws") {
            while self.tokens.eat_kind(Kind::Word) || self.tokens.eat(",") || self.tokens.eat(".") {
            }
        }
        let mut member_initializers = Vec::new();
        while result.is_none() && (self.tokens.eat(":") || self.tokens.eat(",")) {
            let name = self.name()?;
            member_initializers.push((
                name,
                Rc::new(self.initializer()?.ok_or_else(|| self.tokens.unsupported())?),
            ));
        }
        let body = match () {
            _ if self.tokens.is("{") => Some(self.block()?),
            _ if self.tokens.is(",") || self.tokens.eat(";") => None,
            _ if self.tokens.eat("=") && self.tokens.eat("default") => Some(Vec::new()),
            _ => return Err(self.tokens.unsupported()),
        };
        let (Variable { at, name, .. }, is_static) = (head.clone(), head.modifiers.is_static);
        Ok(Declaration::Function(Rc::new(Function {
            at,
            end: self.tokens.previous().at,
            name,
            result,
            parameters,
            is_static,
            member_initializers,
            body,
        })))
    }

    /// initializer = "=" assignment | braces | "(" assignment,* ")"
    pub fn initializer(&mut self) -> Compiled<Option<Expression>> {
        let at = self.tokens.at();
        Ok(match () {
            _ if self.tokens.eat("=") || (self.is_cpp() && self.tokens.is("{")) => {
                Some(self.assignment()?)
            }
            _ if self.tokens.eat("(") => Some(Expression {
                at,
                kind: ExpressionKind::Arguments(self.list(")", Self::assignment)?),
            }),
            _ => None,
        })
    }

    /// class = ("struct" | "class" | "enum") NAME? ((":" | "extends" | "implements") …)? ("{" members "}")?
    pub fn class(
        &mut self,
        modifiers: Modifiers,
        defined: &mut Vec<Declaration>,
    ) -> Compiled<TypeName> {
        let at = self.tokens.at();
        if self.tokens.is_any(&["union", "interface"]) || (self.is_java() && self.tokens.is("enum"))
        {
            return Err(self.tokens.unsupported());
        }
        let is_enum = &*self.tokens.advance() == "enum";
        let is_scoped = is_enum && self.tokens.eat("class");
        let name: Name =
            if self.is_name() { self.name()? } else { format!("#{}", self.tokens.position).into() };
        if self.is_cpp() {
            self.type_names.insert(name.clone());
        }
        let inherits = self.tokens.is_any(&[":", "extends"]);
        match () {
            _ if self.tokens.is("<") => return Err(Problem::Unsupported(Feature::Template).at(at)),
            _ if inherits && !self.is_java() => {
                return Err(Problem::Unsupported(Feature::Inheritance).at(at));
            }
            _ => {}
        }
        while self.is_java() && !self.tokens.is_any(&["{", ";", ""]) {
            self.tokens.advance();
        }
        let tag = TypeName::Named(format!("struct {name}").into(), Vec::new());
        if !self.tokens.eat("{") {
            return Ok(if is_enum { TypeName::Number(Number::I32) } else { tag });
        }
        if is_enum {
            defined.push(Declaration::Enum {
                name,
                is_scoped,
                constants: self.list("}", Self::enumerator)?,
            });
            return Ok(TypeName::Number(Number::I32));
        }
        let members = self.nested(|parser| parser.declarations(Some(&name)))?;
        self.expect("}")?;
        defined.push(Declaration::Class(Class {
            at,
            name,
            is_static: modifiers.is_static,
            inherits,
            members,
        }));
        Ok(tag)
    }

    /// enumerator = NAME ("=" assignment)?
    fn enumerator(&mut self) -> Compiled<Variable> {
        let constant = Variable::of(self.tokens.at(), self.name()?, Modifiers::default());
        Ok(Variable { initializer: self.initializer()?.map(Rc::new), ..constant })
    }
}

impl Variable {
    fn of(at: crate::Location, name: Name, modifiers: Modifiers) -> Self {
        Self { at, name, ty: TypeName::Number(Number::I32), modifiers, initializer: None }
    }
}
