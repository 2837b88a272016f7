//! The grammar of statements.

use super::{
    Parser,
    tree::{Catch, Expression, Loop, Modifiers, Statement, StatementKind},
};
use crate::{diagnostic::Compiled, syntax::Name, token::Kind};

impl Parser {
    /// block = "{" statement* "}"
    pub fn block(&mut self) -> Compiled<Vec<Statement>> {
        self.expect("{")?;
        self.nested(|parser| {
            let mut statements = Vec::new();
            while !parser.tokens.is("}") && !parser.tokens.is_kind(Kind::End) {
                statements.push(parser.statement()?);
            }
            parser.expect("}").map(|()| statements)
        })
    }

    pub fn statement(&mut self) -> Compiled<Statement> {
        let at = self.tokens.at();
        Ok(Statement {
            at,
            kind: self.or_skip(Self::statement_kind)?.unwrap_or_else(StatementKind::Skipped),
        })
    }

    /// The statement inside another. It is one level deeper, with braces or without.
    fn body(&mut self) -> Compiled<Statement> {
        if self.tokens.is("{") { self.statement() } else { self.nested(Self::statement) }
    }

    /// statement = block | if | while | do | for | switch | case | try | NAME ":" statement
    ///           | ("break" | "continue") NAME? ";" | ("return" | "throw") expression? ";" | simple
    fn statement_kind(&mut self) -> Compiled<StatementKind> {
        let kind = match &*self.tokens.peek().text.clone() {
            "{" => return Ok(StatementKind::Block(self.block()?)),
            "if" => return self.if_statement(),
            "while" | "do" => return self.while_statement(),
            "for" => return self.for_statement(),
            "case" | "default" => return self.case(),
            "try" if self.is_java() => return self.try_statement(),
            "switch" => {
                self.tokens.advance();
                return Ok(StatementKind::Switch(self.condition()?, Box::new(self.body()?)));
            }
            "break" => StatementKind::Break(self.label()),
            "continue" => StatementKind::Continue(self.label()),
            "return" => {
                self.tokens.advance();
                StatementKind::Return(self.optional_expression(";")?)
            }
            "throw" if self.is_java() => {
                self.tokens.advance();
                StatementKind::Throw(self.expression()?)
            }
            // Java checks an assertion only when it is told to.
            "assert" if self.is_java() => {
                while !self.tokens.is_any(&[";", "}", ""]) {
                    self.tokens.skip_group();
                }
                StatementKind::Block(Vec::new())
            }
            "goto" | "try" | "throw" | "synchronized" => return Err(self.tokens.unsupported()),
            _ if self.is_name() && self.tokens.ahead(1).is(":") => {
                let label = self.name()?;
                self.tokens.advance();
                return Ok(StatementKind::Labeled(label, Box::new(self.body()?)));
            }
            _ => return self.simple_statement(),
        };
        self.expect(";").map(|()| kind)
    }

    fn label(&mut self) -> Option<Name> {
        self.tokens.advance();
        (self.is_java() && self.is_name() && !self.tokens.peek().starts_line)
            .then(|| self.tokens.advance())
    }

    /// simple = declaration | expression? ";"
    fn simple_statement(&mut self) -> Compiled<StatementKind> {
        if self.starts_declaration() {
            return Ok(StatementKind::Declarations(self.declaration(None)?));
        }
        let expression = self.optional_expression(";")?;
        self.expect(";")?;
        Ok(expression.map_or(StatementKind::Block(Vec::new()), StatementKind::Expression))
    }

    /// A type with a name after it can be nothing else, even if the type is not known.
    fn starts_declaration(&mut self) -> bool {
        if self.starts_built_in_type() || self.tokens.is_any(&["using", "@"]) {
            return true;
        }
        let (start, nesting) = (self.tokens.position, self.tokens.nesting);
        let (is_known, mut modifiers) = (self.starts_type(), Modifiers::default());
        let is_type = !self.tokens.is_any(&["new", "delete", "sizeof", "not"])
            && self
                .specifiers(&mut modifiers, &mut Vec::new())
                .and_then(|ty| self.pointers(ty, &mut modifiers))
                .is_ok();
        let is_named = self.is_name() && (is_known || !self.tokens.peek().starts_line);
        let is_declared = is_type && (is_named || (is_known && self.tokens.ahead(1).is("*")));
        (self.tokens.position, self.tokens.nesting) = (start, nesting);
        is_declared
    }

    fn optional_expression(&mut self, end: &str) -> Compiled<Option<Expression>> {
        if self.tokens.is(end) { Ok(None) } else { self.expression().map(Some) }
    }

    /// condition = "(" expression ")"
    fn condition(&mut self) -> Compiled<Expression> {
        self.expect("(")?;
        self.tokens.operators = 0;
        if self.is_cpp()
            && (self.tokens.is("auto") || self.starts_type())
            && !self.tokens.ahead(1).is("(")
        {
            return Err(self.tokens.unsupported());
        }
        let condition = self.expression()?;
        self.expect(")").map(|()| condition)
    }

    /// if = "if" condition statement ("else" "if" condition statement)* ("else" statement)?
    fn if_statement(&mut self) -> Compiled<StatementKind> {
        let mut branches = Vec::new();
        while self.tokens.eat("if") {
            branches.push((self.condition()?, self.body()?));
            if !self.tokens.eat("else") {
                return Ok(StatementKind::If(branches, None));
            }
        }
        Ok(StatementKind::If(branches, Some(Box::new(self.body()?))))
    }

    /// while = "while" condition statement
    /// do = "do" statement "while" condition ";"
    fn while_statement(&mut self) -> Compiled<StatementKind> {
        let tests_first = &*self.tokens.advance() == "while";
        let (condition, body) = if tests_first {
            (self.condition()?, self.body()?)
        } else {
            let body = self.body()?;
            self.expect("while")?;
            let condition = self.condition()?;
            self.expect(";")?;
            (condition, body)
        };
        Ok(StatementKind::Loop(Box::new(Loop {
            start: None,
            condition: Some(condition),
            step: None,
            body,
            tests_first,
        })))
    }

    /// for = "for" "(" (simple expression? ";" expression? | parameter ":" assignment) ")" statement
    fn for_statement(&mut self) -> Compiled<StatementKind> {
        self.tokens.advance();
        self.expect("(")?;
        let (at, first) = (self.tokens.at(), self.tokens.position);
        while !self.tokens.is_any(&[";", ":", "=", ")", ""]) {
            self.tokens.skip_group();
        }
        let is_for_each = self.tokens.is(":");
        self.tokens.position = first;
        if is_for_each {
            let variable = self.parameter()?;
            if variable.name.is_empty() {
                return Err(self.tokens.unsupported());
            }
            self.expect(":")?;
            let range = self.assignment()?;
            self.expect(")")?;
            return Ok(StatementKind::ForEach(variable, range, Box::new(self.body()?)));
        }
        let start = Some(Statement { at, kind: self.simple_statement()? });
        let condition = self.optional_expression(";")?;
        self.expect(";")?;
        let step = self.optional_expression(")")?;
        self.expect(")")?;
        Ok(StatementKind::Loop(Box::new(Loop {
            start,
            condition,
            step,
            body: self.body()?,
            tests_first: true,
        })))
    }

    /// case = ("case" conditional,* | "default") (":" | "->" statement)
    fn case(&mut self) -> Compiled<StatementKind> {
        let (at, mut kinds) = (self.tokens.at(), Vec::new());
        if self.tokens.eat("default") {
            kinds.push(StatementKind::Case(None));
        }
        while (kinds.is_empty() && self.tokens.eat("case"))
            || (self.is_java() && self.tokens.eat(","))
        {
            kinds.push(StatementKind::Case(Some(self.binary(0)?)));
        }
        if self.is_java() && self.tokens.eat("->") {
            kinds.extend([self.body()?.kind, StatementKind::Break(None)]);
        } else {
            self.expect(":")?;
        }
        Ok(StatementKind::Block(kinds.into_iter().map(|kind| Statement { at, kind }).collect()))
    }

    /// try = "try" ("(" declaration ")")? block ("catch" "(" NAME ("|" NAME)* NAME ")" block)* ("finally" block)?
    fn try_statement(&mut self) -> Compiled<StatementKind> {
        self.tokens.advance();
        let mut body = Vec::new();
        if self.tokens.eat("(") {
            let (at, mut resource) = (self.tokens.at(), self.parameter()?);
            resource.initializer = self.initializer()?.map(Into::into);
            body.push(Statement {
                at,
                kind: StatementKind::Declarations(vec![super::Declaration::Variable(resource)]),
            });
            if !self.tokens.eat(")") {
                return Err(self.tokens.unsupported());
            }
        }
        body.extend(self.block()?);
        let mut catches = Vec::new();
        while self.tokens.eat("catch") {
            self.expect("(")?;
            self.tokens.eat("final");
            let mut classes = vec![self.name()?];
            while self.tokens.eat("|") {
                classes.push(self.name()?);
            }
            let name = self.name()?;
            self.expect(")")?;
            catches.push(Catch { classes, name, body: self.body()? });
        }
        let finally = if self.tokens.eat("finally") { Some(Box::new(self.body()?)) } else { None };
        Ok(StatementKind::Try { body, catches, finally })
    }
}
