//! Python's statements.

use super::compiler::Compiler;
use crate::{
    compile::code::{
        Code, branch, branches, breakable, continuable, repeat, with_finally, with_handler,
    },
    diagnostic::{Limit, Problem, Ran, refuse},
    library::python::{item, iterate, operator, runtime},
    run::{arithmetic::Operator, exception::throw_value, program::Op, value::Value},
    syntax::{
        Name,
        python::tree::{Collection, Expression, ExpressionKind, Handler, Statement, StatementKind},
    },
};

impl Compiler {
    pub fn block(&mut self, statements: &[Statement]) -> Ran<Code> {
        let mut code = Code::new();
        for statement in statements {
            self.at = statement.at;
            code.extend(self.or_stop(|compiler| compiler.statement(statement))?);
            if code.len() > crate::compile::code::MAX_LENGTH {
                return Err(Limit::Nesting.into());
            }
        }
        Ok(code)
    }

    fn statement(&mut self, statement: &Statement) -> Ran<Code> {
        let line = Op::Line(statement.at);
        let code = match &statement.kind {
            StatementKind::If(arms, otherwise) => {
                let arms = arms
                    .iter()
                    .map(|(condition, then)| Ok((self.test(condition)?, self.block(then)?)))
                    .collect::<Ran<_>>()?;
                return Ok(branches(arms, self.block(otherwise)?));
            }
            StatementKind::While { condition, body, otherwise } => {
                let test = self.test(condition)?;
                return self.loop_statement(test, Op::JumpIfFalse, Code::new(), body, otherwise);
            }
            StatementKind::For { target, iterable, body, otherwise } => {
                let (slot, iterable, target) =
                    (self.temporary(), self.expression(iterable)?, self.assign(target)?);
                let turns = self.loop_statement(
                    vec![line, Op::Local(slot)],
                    |by| Op::Next(by, iterate::next),
                    target,
                    body,
                    otherwise,
                )?;
                code![iterable, Op::Native(iterate::iterator, 1), Op::SetLocal(slot), turns]
            }
            StatementKind::Try { body, handlers, otherwise, finally } => {
                self.try_statement(body, handlers, otherwise, finally)?
            }
            StatementKind::Expression(expression) => code![self.expression(expression)?, Op::Pop],
            StatementKind::Assign(targets, value) => self.assignment(targets, value)?,
            StatementKind::Augmented(operator, target, value) => {
                self.augmented(*operator, target, value)?
            }
            StatementKind::Def { function, decorators } => {
                let calls = decorators.iter().map(|_| Op::CallValue {
                    count: 1,
                    has_keywords: false,
                    is_spread: false,
                });
                code![
                    self.expressions(decorators)?,
                    self.closure(function, false)?,
                    calls,
                    self.store(&function.name)
                ]
            }
            StatementKind::Class(name, body) => match self.class(name, body) {
                Err(problem) if problem.is_unsupported() => self.define_unsupported(name, *problem),
                class => code![class?, self.store(name)],
            },
            StatementKind::Skipped { cause, defines: Some(name) } => {
                self.define_unsupported(name, cause.problem.clone())
            }
            StatementKind::Skipped { cause, .. } => {
                code![Op::Line(cause.at), self.builder.stop(cause.problem.clone())]
            }
            StatementKind::Return(_) if self.scopes.len() == 1 || self.is_in_class() => {
                return Err(Problem::Misplaced("return").into());
            }
            StatementKind::Return(Some(value)) => code![self.expression(value)?, Op::Return],
            StatementKind::Return(None) => vec![Op::Push(Value::None), Op::Return],
            StatementKind::Raise(Some(value)) => {
                code![self.expression(value)?, Op::Native(runtime::raise, 1)]
            }
            StatementKind::Raise(None) => match self.scope().handling.last() {
                Some(&slot) => vec![Op::Local(slot), Op::Native(throw_value, 1)],
                None => return refuse("raise"),
            },
            StatementKind::Assert(condition, message) => {
                let failure = code![
                    self.expressions(message.as_slice())?,
                    Op::Native(runtime::fail_assertion, message.iter().len() as u32)
                ];
                branch(self.condition(condition)?, Code::new(), failure)
            }
            StatementKind::Delete(targets) => {
                targets.iter().map(|target| self.delete(target)).collect::<Ran<Vec<_>>>()?.concat()
            }
            StatementKind::Break => vec![Op::Break(
                self.scope().loops.checked_sub(1).ok_or(Problem::Misplaced("break"))?,
            )],
            StatementKind::Continue => vec![Op::Continue(
                self.scope().loops.checked_sub(1).ok_or(Problem::Misplaced("continue"))?,
            )],
            StatementKind::Global(_) | StatementKind::Nonlocal(_) if self.is_in_class() => {
                return refuse("global");
            }
            StatementKind::Nonlocal(names) => {
                return names
                    .iter()
                    .try_for_each(|name| self.check_nonlocal(name))
                    .map(|()| Code::new());
            }
            StatementKind::Global(_) => return Ok(Code::new()),
            StatementKind::Pass => Code::new(),
            StatementKind::Import(imports) => {
                imports.iter().map(|import| self.import(import)).collect::<Ran<Vec<_>>>()?.concat()
            }
        };
        Ok(code![line, code])
    }

    fn define_unsupported(&mut self, name: &Name, problem: Problem) -> Code {
        code![Op::Push(self.unsupported(problem)), self.store(name)]
    }

    fn test(&mut self, condition: &Expression) -> Ran<Code> {
        self.at = condition.at;
        self.or_stop(|compiler| {
            Ok(code![
                Op::Line(condition.at),
                compiler.condition(condition)?,
                compiler.builder.watch_test()
            ])
        })
    }

    /// The `else` block is what a `break` jumps over.
    fn loop_statement(
        &mut self,
        test: Code,
        exit: impl FnOnce(i32) -> Op,
        first: Code,
        body: &[Statement],
        otherwise: &[Statement],
    ) -> Ran<Code> {
        let target = self.scope().loops;
        self.scope().loops += 1;
        let body = code![first, continuable(self.block(body)?, target)];
        self.scope().loops -= 1;
        Ok(breakable(code![repeat(test, exit, body, Code::new()), self.block(otherwise)?], target))
    }

    fn try_statement(
        &mut self,
        body: &[Statement],
        handlers: &[Handler],
        otherwise: &[Statement],
        finally: &[Statement],
    ) -> Ran<Code> {
        let (body, slot) = (self.block(body)?, self.temporary());
        self.scope().handling.push(slot);
        let arms = handlers.iter().map(|handler| self.handler(handler, slot)).collect::<Ran<_>>();
        self.scope().handling.pop();
        let handler = code![
            Op::SetLocal(slot),
            branches(arms?, vec![Op::Local(slot), Op::Native(throw_value, 1)])
        ];
        let code = with_handler(body, handler, self.block(otherwise)?);
        if finally.is_empty() {
            return Ok(code);
        }
        Ok(with_finally(code, &self.block(finally)?, self.temporary()).ok_or(Limit::Nesting)?)
    }

    /// Its test of the exception in the `slot`, and its body.
    fn handler(&mut self, handler: &Handler, slot: u32) -> Ran<(Code, Code)> {
        let test = match &handler.class {
            Some(class) => code![
                Op::Line(handler.at),
                Op::Local(slot),
                self.expression(class)?,
                Op::Native(runtime::is_caught, 2)
            ],
            None => vec![Op::Push(Value::Bool(true))],
        };
        let Some(name) = &handler.name else { return Ok((test, self.block(&handler.body)?)) };
        Ok((
            test,
            code![Op::Local(slot), self.store(name), self.block(&handler.body)?, self.unbind(name)],
        ))
    }

    fn unbind(&mut self, name: &Name) -> Code {
        code![Op::Push(self.builder.unset(name)), self.store(name)]
    }

    fn assignment(&mut self, targets: &[Expression], value: &Expression) -> Ran<Code> {
        let is_plain = |items: &[Expression]| {
            !items.iter().any(|item| matches!(item.kind, ExpressionKind::Starred(_)))
        };
        // `a, b = b, a` needs no tuple.
        if let (
            [Expression { kind: ExpressionKind::Display(_, names), .. }],
            ExpressionKind::Display(Collection::Tuple, values),
        ) = (targets, &value.kind)
            && names.len() == values.len()
            && is_plain(names)
            && is_plain(values)
        {
            let values = code![self.expressions(values)?, Op::Reverse(values.len() as u32)];
            return Ok(code![
                values,
                names.iter().map(|name| self.assign(name)).collect::<Ran<Vec<_>>>()?.concat()
            ]);
        }
        let mut code = self.expression(value)?;
        for (index, target) in targets.iter().enumerate() {
            code.extend(code![
                (index + 1 < targets.len()).then_some(Op::Pick(0)),
                self.assign(target)?
            ]);
        }
        Ok(code)
    }

    /// The code takes the value from the stack.
    fn assign(&mut self, target: &Expression) -> Ran<Code> {
        Ok(match &target.kind {
            ExpressionKind::Name(name) => code![self.watch_assignment(name), self.store(name)],
            ExpressionKind::Index(operands) => match self.watched_element(operands)? {
                Some(operands) => code![operands, Op::SetItem(item::set)],
                None => code![self.expressions(&operands[..])?, Op::SetItem(item::set)],
            },
            ExpressionKind::Attribute(owner, name) => match self.member_path(owner, name) {
                Some(path) if path.starts_with("matplotlib") => vec![Op::Pop],
                Some(path) => {
                    vec![Op::SetGlobal(self.path_slot(&path).ok_or(Problem::unsupported(&path))?)]
                }
                None => code![
                    self.watch_assignment(name),
                    self.expression(owner)?,
                    self.builder.text(name),
                    Op::Native(runtime::set_attribute, 3),
                    Op::Pop
                ],
            },
            ExpressionKind::Display(_, items) => {
                let star =
                    items.iter().position(|item| matches!(item.kind, ExpressionKind::Starred(_)));
                let (shape, slot) =
                    ([items.len().into(), star.map_or(Value::None, Value::from)], self.temporary());
                let mut code =
                    code![shape.map(Op::Push), Op::Native(runtime::unpack, 3), Op::SetLocal(slot)];
                for (index, item) in items.iter().enumerate() {
                    let item = if let (ExpressionKind::Starred(inner), true) =
                        (&item.kind, star == Some(index))
                    {
                        inner
                    } else {
                        item
                    };
                    code.extend(code![
                        Op::Local(slot),
                        Op::Push(index.into()),
                        Op::GetItem(item::get),
                        self.assign(item)?
                    ]);
                }
                code
            }
            _ => return Err(Problem::NotAssignable.into()),
        })
    }

    /// The parts of the target are evaluated once, and wait on the stack.
    fn augmented(
        &mut self,
        operator: Operator,
        target: &Expression,
        value: &Expression,
    ) -> Ran<Code> {
        let change = code![self.expression(value)?, Op::Operate(operator, operator::in_place)];
        Ok(match &target.kind {
            ExpressionKind::Index(operands) => {
                let old = code![
                    self.expressions(&operands[..])?,
                    Op::Pick(1),
                    Op::Pick(1),
                    Op::GetItem(item::get)
                ];
                code![old, change, Op::Bury(2), Op::SetItem(item::set)]
            }
            ExpressionKind::Attribute(owner, name) if self.member_path(owner, name).is_none() => {
                let change = code![change, self.watch_assignment(name)];
                let (owner, name) = (self.expression(owner)?, self.builder.text(name));
                let old = code![owner, Op::Pick(0), name, Op::Native(runtime::attribute, 2)];
                code![
                    old,
                    change,
                    Op::Reverse(2),
                    name,
                    Op::Native(runtime::set_attribute, 3),
                    Op::Pop
                ]
            }
            _ => code![self.expression(target)?, change, self.assign(target)?],
        })
    }

    fn delete(&mut self, target: &Expression) -> Ran<Code> {
        match &target.kind {
            ExpressionKind::Name(name) if !crate::library::python::is_built_in(name) => {
                Ok(code![self.load(name), Op::Pop, self.unbind(name)])
            }
            ExpressionKind::Index(operands) => {
                Ok(code![self.expressions(&operands[..])?, Op::Native(item::delete, 2), Op::Pop])
            }
            _ => refuse("del"),
        }
    }
}
