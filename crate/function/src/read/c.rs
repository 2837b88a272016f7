//! The statements of C, C++ and Java.

use super::{Reader, Result};
use crate::{
    obstacle::{Reason, Wanted},
    token::Kind,
    tree::{Action, Expression, Id, Statement, Variable},
    value::{Type, Value},
};

const MODIFIERS: [&str; 10] = [
    "const",
    "constexpr",
    "final",
    "static",
    "register",
    "inline",
    "volatile",
    "public",
    "private",
    "protected",
];
const PRINTS: [&str; 10] =
    ["printf", "fprintf", "puts", "putchar", "fflush", "cout", "cerr", "clog", "out", "err"];

pub(super) fn type_named(word: &str) -> Option<Type> {
    match word {
        "int" | "long" | "short" | "char" | "byte" | "signed" | "unsigned" | "size_t"
        | "int32_t" | "int64_t" => Some(Type::Int),
        "bool" | "boolean" => Some(Type::Bool),
        "double" | "float" => Some(Type::Fraction),
        "auto" | "var" | "vector" => Some(Type::Any),
        _ => None,
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Declared {
    pub of: Type,
    is_static: bool,
    is_vector: bool,
}

impl Reader<'_> {
    pub(super) fn return_type(&self) -> Type {
        type_named(self.outline.before(self.at)).unwrap_or_default()
    }

    pub(super) fn c_parameters(&mut self) -> Result<()> {
        self.expect("(")?;
        self.eat("void");
        self.list(")", |reader| {
            let line = reader.line();
            reader.eat("const");
            // Whatever `Matrix &a` is, it can be run if it is used as an array.
            let is_alias = type_named(reader.peek().text).is_none() && reader.ahead(1).text == "&";
            let declared = if is_alias {
                let alias = reader.next().text;
                // It could also be a number's, whose changes would not reach the caller here.
                reader.doubt_if_wrong(Reason::Approximated(format!("{alias}&")).at(line));
                Declared { is_vector: true, ..Declared::default() }
            } else {
                reader.c_type()?
            };
            // An array may be handed over by pointer or by reference.
            let mut is_pointer = false;
            while reader.eat("*") {
                is_pointer = true;
            }
            match (declared.is_vector || is_pointer, reader.eat("&")) {
                (false, true) => return Err(Reason::Pointer.at(line)),
                (true, false) if !is_pointer => return Err(Reason::Copy.at(line)),
                _ => {}
            }
            let in_brackets = reader.eat("(") && (reader.eat("*") || reader.eat("&"));
            let name = reader.name()?.into();
            if in_brackets {
                reader.expect(")")?;
            }
            while reader.peek().text == "[" {
                reader.at = reader.outline.after(reader.at);
            }
            let first_node = reader.program.nodes.len();
            let default = reader.eat("=").then(|| reader.expression()).transpose()?;
            reader.set_apart(first_node, "=")?;
            reader.declare_local(Variable {
                name,
                of_type: declared.of,
                default,
                ..Variable::default()
            })
        })?;
        while self.peek().kind == Kind::Word {
            self.next();
        }
        Ok(())
    }

    pub(super) fn c_body(&mut self) -> Result<Vec<Statement>> {
        if self.peek().text != "{" {
            return Err(self.unexpected(Wanted::Sign("{")));
        }
        if self.outline.after(self.at) == self.at + 1 {
            return Err(Reason::Unclosed.at(self.line()));
        }
        self.c_block()
    }

    /// One statement, or several in braces, with a scope of their own.
    fn c_block(&mut self) -> Result<Vec<Statement>> {
        let (outer, mut block) = (self.scope.len(), Vec::new());
        if self.eat("{") {
            while !self.eat("}") {
                self.c_statement(&mut block)?;
            }
        } else {
            self.c_statement(&mut block)?;
        }
        self.scope.truncate(outer);
        Ok(block)
    }

    /// Adds to a block what the next statement does, which may be nothing or several things.
    pub(super) fn c_statement(&mut self, block: &mut Vec<Statement>) -> Result<()> {
        self.nested(|reader| {
            let line = reader.line();
            let action = match reader.peek().text {
                "{" => return reader.c_block().map(|inner| block.extend(inner)),
                "if" => {
                    let (test, then) = (reader.c_condition()?, reader.c_block()?);
                    let otherwise = if reader.eat("else") { reader.c_block()? } else { Vec::new() };
                    Action::If { test, then, otherwise }
                }
                "while" => Action::Loop {
                    test: reader.c_condition()?,
                    tests_first: true,
                    step: None,
                    body: reader.c_block()?,
                },
                "do" if reader.eat("do") => {
                    let body = reader.c_block()?;
                    if reader.peek().text != "while" {
                        return Err(reader.unexpected(Wanted::Sign("while")));
                    }
                    let test = reader.c_condition()?;
                    reader.expect(";")?;
                    Action::Loop { test, tests_first: false, step: None, body }
                }
                "for" => reader.c_for(block)?,
                "switch" => reader.c_switch()?,
                _ => return reader.c_simple_statement(block),
            };
            block.push(Statement { line, action });
            Ok(())
        })
    }

    /// One that ends in `;`.
    fn c_simple_statement(&mut self, block: &mut Vec<Statement>) -> Result<()> {
        let line = self.line();
        let action = if self.eat("break") {
            Some(Action::Break)
        } else if self.eat("continue") {
            Some(Action::Continue)
        } else if self.eat("return") {
            let has_value = !matches!(self.peek().text, ";" | "}") && !self.is_declaration();
            Some(Action::Return(has_value.then(|| self.expressions()).transpose()?))
        } else if self.is_c_print() {
            self.skip_print()?;
            if self.eat(",") {
                return self.nested(|reader| reader.c_simple_statement(block));
            }
            None
        } else if self.is_declaration() {
            self.declaration(block)?;
            None
        } else {
            (self.peek().text != ";").then(|| self.expressions()).transpose()?.map(Action::Evaluate)
        };
        block.extend(action.map(|action| Statement { line, action }));
        self.expect(";")
    }

    fn is_c_print(&self) -> bool {
        let skip = if matches!(self.peek().text, "std" | "System") { 2 } else { 0 };
        PRINTS.contains(&self.ahead(skip).text)
            && matches!(self.ahead(skip + 1).text, "(" | "<<" | ".")
            && self.outline.named(self.peek().text, 0).is_none()
    }

    /// A keyword, and the expression in brackets after it.
    fn c_condition(&mut self) -> Result<Id> {
        self.next();
        self.expect("(")?;
        let condition = self.expressions()?;
        self.expect(")").map(|()| condition)
    }

    /// What comes before the first `;` goes into `block`, ahead of the loop.
    fn c_for(&mut self, block: &mut Vec<Statement>) -> Result<Action> {
        let outer = self.scope.len();
        self.next();
        self.expect("(")?;
        let mut header = (0..).map(|by| self.ahead(by).text);
        let action = if header.find(|text| matches!(*text, ":" | ";" | "=" | "")) == Some(":") {
            let of_type = self.c_type()?.of;
            self.eat("&");
            let name = self.name()?.into();
            let place = self.declare_local(Variable { name, of_type, ..Variable::default() })?;
            self.expect(":")?;
            let (target, row) = (self.node(place, &[])?, self.initialiser()?);
            self.expect(")")?;
            Action::ForEach { target, row, body: self.c_block()? }
        } else {
            self.c_simple_statement(block)?;
            let test = if self.peek().text == ";" {
                self.constant(Value::Int(1))
            } else {
                self.expressions()
            }?;
            self.expect(";")?;
            let step = (self.peek().text != ")").then(|| self.expressions()).transpose()?;
            self.expect(")")?;
            Action::Loop { test, tests_first: true, step, body: self.c_block()? }
        };
        self.scope.truncate(outer);
        Ok(action)
    }

    fn c_switch(&mut self) -> Result<Action> {
        let (outer, value) = (self.scope.len(), self.c_condition()?);
        let (mut cases, mut body) = (Vec::new(), Vec::new());
        self.expect("{")?;
        while !self.eat("}") {
            if self.eat("case") {
                cases.push((Some(self.expression()?), body.len()));
            } else if self.eat("default") {
                cases.push((None, body.len()));
            } else {
                self.c_statement(&mut body)?;
                continue;
            }
            self.expect(":")?;
        }
        self.scope.truncate(outer);
        Ok(Action::Switch { value, cases, body })
    }

    /// Two names in a row on one line are a type and a variable, even if the type is unknown.
    fn is_declaration(&self) -> bool {
        let skip = if self.peek().text == "std" { 2 } else { 0 };
        let (first, second) = (self.ahead(skip), self.ahead(skip + 1));
        let is_name =
            |text| !self.outline.language.is_keyword(text) && !matches!(text, "and" | "or");
        MODIFIERS.contains(&first.text)
            || (type_named(first.text).is_some() && second.text != "(")
            || (first.line == second.line
                && [first, second].iter().all(|word| word.kind == Kind::Word && is_name(word.text)))
    }

    pub(super) fn c_type(&mut self) -> Result<Declared> {
        let (mut declared, mut is_named) = (Declared::default(), false);
        loop {
            let (word, line) = (self.peek().text, self.line());
            match word {
                "static" => declared.is_static = true,
                "vector" => declared.is_vector = true,
                "unsigned" | "size_t" => {
                    self.doubt_if_wrong(Reason::Approximated(word.into()).at(line))
                }
                "std" | "::" | "<" | ">" | ">>" | "[" | "]" => {}
                _ if MODIFIERS.contains(&word) || type_named(word).is_some() => {}
                _ if is_named => return Ok(declared),
                _ if self.ahead(1).kind == Kind::Word || self.ahead(1).text == "<" => {
                    return Err(Reason::Word(word.into()).at(line));
                }
                _ => return Err(self.unexpected(Wanted::Type)),
            }
            if let Some(of) = type_named(word) {
                (declared.of, is_named) = (of, true);
            }
            self.next();
        }
    }

    fn declaration(&mut self, block: &mut Vec<Statement>) -> Result<()> {
        let declared = self.c_type()?;
        loop {
            let line = self.line();
            if matches!(self.peek().text, "*" | "&") {
                return Err(Reason::Pointer.at(line));
            }
            let name = self.name()?;
            let variable =
                Variable { name: name.into(), of_type: declared.of, ..Variable::default() };
            let (first_node, value) = (self.program.nodes.len(), self.first_value()?);
            if declared.is_static {
                let value = value.map_or_else(|| self.constant(Value::Int(0)), Ok)?;
                let place = self.hidden_global(variable, value)?;
                self.set_apart(first_node, "static")?;
                self.enter_in_scope(name.into(), place)?;
            } else {
                let place = self.declare_local(variable)?;
                if let Some(value) = value {
                    let target = self.node(place, &[])?;
                    block.push(Statement {
                        line,
                        action: Action::Evaluate(self.assign(target, None, value, false)?),
                    });
                }
            }
            if !self.eat(",") {
                return Ok(());
            }
        }
    }

    /// A static's first value and a default are computed outside their function, where its locals
    /// do not exist. They are given no line, so that no mend puts a local there either.
    fn set_apart(&mut self, first_node: Id, word: &str) -> Result<()> {
        for node in &mut self.program.nodes[first_node..] {
            if let Expression::Local(_) = node.expression {
                return Err(Reason::Word(word.into()).at(node.line));
            }
            node.line = 0;
        }
        Ok(())
    }

    /// What follows the name in a declaration: an array's lengths, and a first value.
    pub(super) fn first_value(&mut self) -> Result<Option<Id>> {
        let lengths = self.lengths()?;
        if self.peek().text == "(" {
            return Err(
                Reason::Word(format!("{}()", self.tokens[self.at - 1].text)).at(self.line())
            );
        }
        if self.eat("=") || self.peek().text == "{" {
            return self.nested_initialiser(&lengths).map(Some);
        }
        (!lengths.is_empty()).then(|| self.zeros(&lengths)).transpose()
    }

    /// Java's `new int[4]` and `new int[] {1, 2}`.
    pub(super) fn new_array(&mut self) -> Result<Id> {
        if type_named(self.peek().text).is_none() {
            return Err(Reason::Word("new".into()).at(self.line()));
        }
        self.next();
        let lengths = self.lengths()?;
        if self.peek().text == "{" { self.initialiser() } else { self.zeros(&lengths) }
    }

    fn lengths(&mut self) -> Result<Vec<Option<Id>>> {
        let mut lengths = Vec::new();
        while self.eat("[") {
            lengths.push((self.peek().text != "]").then(|| self.expression()).transpose()?);
            self.expect("]")?;
        }
        Ok(lengths)
    }

    fn zeros(&mut self, lengths: &[Option<Id>]) -> Result<Id> {
        let zero = self.constant(Value::Int(0))?;
        let mut known = lengths.iter().rev().flatten();
        known
            .try_fold(zero, |of, &length| self.node(Expression::Rows { of, length }, &[of, length]))
    }

    fn initialiser(&mut self) -> Result<Id> {
        self.nested_initialiser(&[])
    }

    /// An expression, or values in braces for an array of these lengths.
    fn nested_initialiser(&mut self, lengths: &[Option<Id>]) -> Result<Id> {
        if !self.eat("{") {
            return self.expression();
        }
        let (length, inner) = lengths.split_first().unwrap_or((&None, &[]));
        let values =
            self.nested(|reader| reader.list("}", |reader| reader.nested_initialiser(inner)))?;
        self.row(values, *length)
    }
}
