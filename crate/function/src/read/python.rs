//! The statements of Python.

use super::{Reader, Result};
use crate::{
    obstacle::{Reason, Wanted},
    token::Kind,
    tree::{Action, Expression, Id, Statement, Variable},
    value::Value,
};

impl Reader<'_> {
    pub(super) fn python_parameters(&mut self) -> Result<()> {
        self.expect("(")?;
        if self.eat("self") || self.eat("cls") {
            self.eat(",");
        }
        let parameters = self.list(")", |reader| {
            let mut variable = Variable { name: reader.name()?.into(), ..Variable::default() };
            if reader.eat(":") {
                reader.skip_annotation();
            }
            if reader.eat("=") {
                // A default is computed once, so a list can count across calls.
                let value = reader.outer_expression()?;
                let place = reader.hidden_global(variable.clone(), value)?;
                variable.default = Some(reader.node(place, &[])?);
            }
            Ok(variable)
        })?;
        if self.eat("->") {
            self.skip_annotation();
        }
        parameters.into_iter().try_for_each(|variable| self.declare_local(variable).map(drop))
    }

    pub(super) fn skip_annotation(&mut self) {
        let mut open = 0;
        while !matches!((self.peek().text, open), ("," | ")" | "=" | ":", 0) | (";" | "\n" | "", _))
        {
            let text = self.next().text;
            open += i32::from(text == "[") - i32::from(text == "]");
        }
    }

    /// An expression that stands outside every function, so that all its names are global.
    pub(super) fn outer_expression(&mut self) -> Result<Id> {
        let first_node = self.program.nodes.len();
        let value = self
            .expression()
            .and_then(|value| self.free_unassigned_names(0, first_node).map(|()| value));
        self.locals.clear();
        self.scope.clear();
        value
    }

    /// A name that a function never assigns is not its own.
    pub(super) fn free_unassigned_names(
        &mut self,
        parameters: usize,
        first_node: Id,
    ) -> Result<()> {
        for id in first_node..self.program.nodes.len() {
            if let Expression::Local(slot) = self.program.nodes[id].expression
                && slot >= parameters
                && !self.locals[slot].is_assigned
            {
                let local = self.locals[slot].clone();
                let index = self.global(&local.name, self.program.nodes[id].line)?;
                self.program.globals[index].is_board |= local.is_board;
                self.program.globals[index].is_counter |= local.is_counter;
                self.program.nodes[id].expression = Expression::Global(index);
            }
        }
        Ok(())
    }

    /// A colon, and the rest of its line or the indented lines under it.
    pub(super) fn python_block(&mut self) -> Result<Vec<Statement>> {
        let (outer, mut block) = (self.peek().indent, Vec::new());
        self.expect(":")?;
        if !self.eat("\n") {
            self.python_line(&mut block)?;
            return Ok(block);
        }
        let inner = self.peek().indent;
        while inner > outer && self.peek().indent == inner {
            self.python_statement(&mut block)?;
        }
        if inner <= outer || self.peek().indent > outer {
            return Err(Reason::Indentation.at(self.line()));
        }
        Ok(block)
    }

    pub(super) fn python_statement(&mut self, block: &mut Vec<Statement>) -> Result<()> {
        self.nested(|reader| {
            let line = reader.line();
            let action = match reader.peek().text {
                "if" => reader.python_if()?,
                "while" if reader.eat("while") => Action::Loop {
                    test: reader.expression()?,
                    tests_first: true,
                    step: None,
                    body: reader.python_block()?,
                },
                "for" if reader.eat("for") => reader.python_for()?,
                _ => return reader.python_line(block),
            };
            block.push(Statement { line, action });
            Ok(())
        })
    }

    /// `if` or `elif`.
    fn python_if(&mut self) -> Result<Action> {
        let indent = self.next().indent;
        let (test, then) = (self.expression()?, self.python_block()?);
        let next = self.peek();
        let otherwise = match next.text {
            "elif" if next.indent == indent => {
                vec![Statement { line: next.line, action: self.nested(Self::python_if)? }]
            }
            "else" if next.indent == indent && self.eat("else") => self.python_block()?,
            _ => Vec::new(),
        };
        Ok(Action::If { test, then, otherwise })
    }

    fn python_for(&mut self) -> Result<Action> {
        let target = self.expressions()?;
        self.note_assigned(target, false)?;
        self.expect("in")?;
        if !self.eat("range") {
            return Ok(Action::ForEach {
                target,
                row: self.expressions()?,
                body: self.python_block()?,
            });
        }
        self.expect("(")?;
        let range = match self.list(")", Self::expression)?[..] {
            [end] => [self.constant(Value::Int(0))?, end, self.constant(Value::Int(1))?],
            [start, end] => [start, end, self.constant(Value::Int(1))?],
            [start, end, step] => [start, end, step],
            ref other => {
                return Err(Reason::Arguments {
                    name: "range".into(),
                    wanted: 3,
                    found: other.len(),
                }
                .at(self.line()));
            }
        };
        Ok(Action::ForRange { target, range, body: self.python_block()? })
    }

    /// Simple statements, with `;` between them.
    fn python_line(&mut self, block: &mut Vec<Statement>) -> Result<()> {
        loop {
            let line = self.line();
            block.extend(self.python_simple_statement()?.map(|action| Statement { line, action }));
            let goes_on = self.eat(";");
            if self.eat("\n") || self.peek().kind == Kind::End {
                return Ok(());
            }
            if !goes_on {
                return Err(self.unexpected(Wanted::LineEnd));
            }
        }
    }

    fn python_simple_statement(&mut self) -> Result<Option<Action>> {
        let first = self.peek();
        if matches!(
            (first.text, self.ahead(2).text),
            ("print" | "pass", _) | ("sys", "stdout" | "stderr")
        ) || first.kind == Kind::Quoted
        {
            return self.skip_print().map(|()| None);
        }
        if self.eat("global") || self.eat("nonlocal") {
            loop {
                let name = self.name()?;
                let index = self.global(name, first.line)?;
                self.enter_in_scope(name.into(), Expression::Global(index))?;
                if !self.eat(",") {
                    return Ok(None);
                }
            }
        }
        Ok(Some(if self.eat("break") {
            Action::Break
        } else if self.eat("continue") {
            Action::Continue
        } else if self.eat("return") {
            let has_value = !matches!(self.peek().text, "\n" | ";" | "");
            Action::Return(has_value.then(|| self.expressions()).transpose()?)
        } else {
            let (is_annotated, statement) = (self.ahead(1).text == ":", self.python_assignments()?);
            // `t: int` does nothing.
            if is_annotated && self.variable_at(statement).is_some() {
                return Ok(None);
            }
            Action::Evaluate(statement)
        }))
    }

    /// An expression, or `a = b = c`.
    fn python_assignments(&mut self) -> Result<Id> {
        let first = self.expressions()?;
        if self.eat(":") {
            self.skip_annotation();
        }
        self.nested(|reader| reader.assignment(first, Self::python_assignments))
    }
}
