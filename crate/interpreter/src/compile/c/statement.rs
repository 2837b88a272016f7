//! Statements.

use super::{
    compiler::Compiler,
    operand::Operand,
    symbols::{Storage, Switch, Symbol, Target, Variable},
    types::{INT, JAVA_STRING, Type},
};
use crate::{
    Language,
    compile::code::{
        Code, branch, branches, breakable, continuable, jump, length, repeat, with_finally,
        with_handler,
    },
    diagnostic::{Feature, Limit, Problem, Ran, refuse},
    run::{
        arithmetic::Operator,
        exception::{class_named, is_instance, throw_value},
        program::Op,
        value::Value,
    },
    syntax::{
        Name,
        c::tree::{self, Catch, Expression, Loop, Statement, StatementKind},
    },
};

impl Compiler {
    pub fn statements(&mut self, statements: &[Statement]) -> Ran<Code> {
        Ok(statements
            .iter()
            .map(|statement| self.statement(statement))
            .collect::<Ran<Vec<_>>>()?
            .concat())
    }

    pub fn statement(&mut self, statement: &Statement) -> Ran<Code> {
        self.at = statement.at;
        let code = self.or_stop(|compiler| compiler.statement_kind(statement))?;
        self.count_work(code.len() / 16).map(|()| code)
    }

    /// A statement inside another has a scope of its own.
    fn inner(&mut self, statement: &Statement) -> Ran<Code> {
        self.in_block(|compiler| compiler.statement(statement))
    }

    fn statement_kind(&mut self, statement: &Statement) -> Ran<Code> {
        let line = Op::Line(statement.at);
        Ok(match &statement.kind {
            StatementKind::Expression(expression) => code![line, self.effect(expression)?],
            StatementKind::Declarations(declarations) => self.declarations(declarations)?,
            StatementKind::Block(statements) => {
                self.in_block(|compiler| compiler.statements(statements))?
            }
            StatementKind::If(arms, otherwise) => {
                let arms = arms
                    .iter()
                    .map(|(condition, then)| Ok((self.condition(condition)?, self.inner(then)?)));
                let arms = arms.collect::<Ran<_>>()?;
                branches(arms, otherwise.as_ref().map_or(Ok(Code::new()), |last| self.inner(last))?)
            }
            StatementKind::Loop(own) => self.in_block(|compiler| compiler.loop_statement(own))?,
            StatementKind::ForEach(variable, range, body) => {
                code![line, self.in_block(|compiler| compiler.for_each(variable, range, body))?]
            }
            StatementKind::Switch(subject, body) => code![line, self.switch(subject, body)?],
            StatementKind::Case(value) => self.case(value.as_ref())?,
            StatementKind::Labeled(label, body) => {
                let (target, body) = self
                    .with_target(Target::Label(label.clone()), |compiler| {
                        compiler.statement(body)
                    })?;
                breakable(body, target)
            }
            StatementKind::Break(label) => code![line, Op::Break(self.target(label, "break")?)],
            StatementKind::Continue(label) => {
                code![line, Op::Continue(self.target(label, "continue")?)]
            }
            StatementKind::Return(value) => code![line, self.result(value.as_ref())?, Op::Return],
            StatementKind::Throw(thrown) => {
                let thrown = self.expression(thrown)?;
                code![line, self.load(thrown)?, Op::Native(throw_value, 1)]
            }
            StatementKind::Try { body, catches, finally } => {
                let code = self.try_statement(body, catches)?;
                let Some(finally) = finally else { return Ok(code) };
                with_finally(code, &self.inner(finally)?, self.temporary()).ok_or(Limit::Nesting)?
            }
            StatementKind::Skipped(skipped) => {
                for name in &skipped.names {
                    if self.lookup(name).is_none() {
                        self.undeclared.insert(name.clone(), skipped.cause.problem.clone());
                    }
                }
                self.at = skipped.cause.at;
                return Err(skipped.cause.problem.clone().into());
            }
        })
    }

    fn condition(&mut self, condition: &Expression) -> Ran<Code> {
        self.at = condition.at;
        self.or_stop(|compiler| {
            let operand = compiler.expression(condition)?;
            Ok(code![
                Op::Line(condition.at),
                compiler.truth(operand)?.code,
                compiler.builder.watch_test()
            ])
        })
    }

    fn with_target(
        &mut self,
        target: Target,
        compile: impl FnOnce(&mut Self) -> Ran<Code>,
    ) -> Ran<(usize, Code)> {
        self.body.targets.push(target);
        let code = compile(self)?;
        self.body.targets.pop();
        Ok((self.body.targets.len(), code))
    }

    fn target(&self, label: &Option<Name>, word: &'static str) -> Ran<usize> {
        let (targets, continues) = (&self.body.targets, word == "continue");
        let found = targets.iter().rposition(|target| match (target, label) {
            (Target::Label(own), Some(label)) => own == label,
            (_, Some(_)) | (Target::Label(_), _) => false,
            (target, None) => *target == Target::Loop || !continues,
        });
        // The loop that a label names is the target just inside it.
        let found = found.map(|at| at + usize::from(continues && label.is_some()));
        let found = found.filter(|&at| !continues || targets.get(at) == Some(&Target::Loop));
        found.ok_or_else(|| Problem::Misplaced(word).into())
    }

    fn loop_statement(&mut self, own: &Loop) -> Ran<Code> {
        let at = self.at;
        let start = own.start.as_ref().map_or(Ok(Code::new()), |start| self.statement(start))?;
        let always = vec![Op::Line(at), Op::Push(Value::Bool(true))];
        let test =
            own.condition.as_ref().map_or(Ok(always), |condition| self.condition(condition))?;
        let step = match &own.step {
            Some(step) => code![Op::Line(step.at), self.or_stop(|compiler| compiler.effect(step))?],
            None => Code::new(),
        };
        let (target, body) =
            self.with_target(Target::Loop, |compiler| compiler.inner(&own.body))?;
        let first_turn = (!own.tests_first).then(|| Op::Jump(length(&test) + 1));
        Ok(breakable(
            code![
                start,
                first_turn,
                repeat(test, Op::JumpIfFalse, continuable(body, target), step)
            ],
            target,
        ))
    }

    fn for_each(
        &mut self,
        variable: &tree::Variable,
        range: &Expression,
        body: &Statement,
    ) -> Ran<Code> {
        let (at, range) = (self.at, self.expression(range)?);
        let (keeping, range) = self.keep(range)?;
        let (index, end) =
            (Operand::local(self.temporary(), INT), self.element_count(range.clone())?);
        let element = self.element(range, index.clone())?;
        let element = self.declare_variable(variable, Some(element))?;
        let (target, body) = self.with_target(Target::Loop, |compiler| compiler.inner(body))?;
        self.at = at;
        Ok(breakable(
            code![
                keeping,
                self.count_up(index, 0, end, code![element, continuable(body, target)])?
            ],
            target,
        ))
    }

    /// The body is compiled as it stands, and then a jump to each of its cases is put before it.
    fn switch(&mut self, subject: &Expression, body: &Statement) -> Ran<Code> {
        let subject = self.expression(subject)?;
        let (mut code, subject) = self.keep(subject)?;
        self.body.switches.push(Switch { subject, tests: Vec::new() });
        let compiled = self.with_target(Target::Switch, |compiler| compiler.inner(body));
        let ((target, body), Switch { tests, .. }) =
            (compiled?, self.body.switches.pop().expect("BUG: it was pushed"));
        let own = self.body.switches.len() as u32;
        let places: Vec<usize> = (0..body.len())
            .filter(|&at| matches!(body[at], Op::Case(switch) if switch == own))
            .collect();
        if places.len() != tests.len() {
            return refuse("case");
        }
        let start =
            code.len() + tests.iter().flatten().map(|test| test.len() + 2).sum::<usize>() + 1;
        let mut default = body.len();
        for (test, place) in tests.into_iter().zip(places) {
            match test {
                Some(test) => {
                    code.extend(code![test, Op::JumpIfFalse(1)]);
                    code.push(jump(code.len(), start + place));
                }
                None => default = place,
            }
        }
        code.push(Op::Jump(default as i32));
        Ok(breakable(code![code, body], target))
    }

    fn case(&mut self, value: Option<&Expression>) -> Ran<Code> {
        let own = self.body.switches.len().checked_sub(1).ok_or(Problem::Misplaced("case"))?;
        let subject = self.body.switches[own].subject.clone();
        let test = |value| {
            self.or_stop(|compiler| match compiler.expression(value)? {
                value if subject.ty == JAVA_STRING => {
                    Ok(compiler.call_method(subject, "equals", vec![value])?.code)
                }
                value if value.constant.is_some() => {
                    Ok(compiler.binary(Operator::Equal, subject, value)?.code)
                }
                _ => refuse("case"),
            })
        };
        let test = value.map(test).transpose()?;
        self.body.switches[own].tests.push(test);
        Ok(vec![Op::Case(own as u32)])
    }

    fn result(&mut self, value: Option<&Expression>) -> Ran<Code> {
        let (result, is_c) = (self.body.result.clone(), self.language == Language::C);
        match value {
            None if result.ty == Type::Void || is_c => Ok(vec![self.no_result()]),
            None => Err(self.mismatch(&Type::Void, &result.ty)),
            Some(value) => match self.expression(value)? {
                value if result.ty != Type::Void => self.pass(value, &result),
                // The compilers that accept `void main` let it return 0.
                value if !self.is_java() && (is_c || value.ty == Type::Void || value.ty == INT) => {
                    Ok(code![self.load(value)?, Op::Pop, self.no_result()])
                }
                value => Err(self.mismatch(&value.ty, &Type::Void)),
            },
        }
    }

    fn try_statement(&mut self, body: &[Statement], catches: &[Catch]) -> Ran<Code> {
        let body = self.in_block(|compiler| compiler.statements(body))?;
        let slot = self.temporary();
        let arms = catches
            .iter()
            .map(|catch| self.in_block(|compiler| compiler.catch(catch, slot)))
            .collect::<Ran<_>>()?;
        let handler = code![
            Op::SetLocal(slot),
            branches(arms, vec![Op::Local(slot), Op::Native(throw_value, 1)])
        ];
        Ok(with_handler(body, handler, Code::new()))
    }

    /// Its test of the exception in the `slot`, and its body.
    fn catch(&mut self, catch: &Catch, slot: u32) -> Ran<(Code, Code)> {
        let mut test = vec![Op::Push(Value::Bool(false))];
        for class in &catch.classes {
            if class.ends_with("Error") {
                return Err(Feature::Code(class.to_string()).into());
            }
            // Nothing here throws a class that is not known.
            if class_named(class).is_some() {
                let is_class =
                    vec![Op::Local(slot), self.builder.text(class), Op::Native(is_instance, 2)];
                test = branch(is_class, vec![Op::Push(Value::Bool(true))], test);
            }
        }
        let ty = Type::Library(class_named(&catch.classes[0]).unwrap_or("Exception"));
        self.define(
            &catch.name,
            Symbol::Variable(Variable {
                ty,
                storage: Storage::Local(slot),
                is_indirect: false,
                is_const: false,
                constant: None,
            }),
        );
        Ok((test, self.statement(&catch.body)?))
    }
}
