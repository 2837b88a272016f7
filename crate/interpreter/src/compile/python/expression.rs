//! Python's expressions.

use super::compiler::Compiler;
use crate::{
    Language,
    compile::code::{Code, branch, length},
    diagnostic::{Problem, Ran},
    library::{
        self,
        python::{builtins, format, item, iterate, operator, runtime},
    },
    run::{debug::Watch, program::Op, value::Value},
    syntax::{
        Name,
        python::tree::{Collection, Comparison, Expression, ExpressionKind},
    },
};

const FALSE: Op = Op::Push(Value::Bool(false));

fn is_starred(expression: &Expression) -> bool {
    matches!(expression.kind, ExpressionKind::Starred(_))
}

impl Compiler {
    pub fn expressions(&mut self, expressions: &[Expression]) -> Ran<Code> {
        Ok(expressions
            .iter()
            .map(|expression| self.expression(expression))
            .collect::<Ran<Vec<_>>>()?
            .concat())
    }

    /// An expression of which only the truth matters.
    pub fn condition(&mut self, expression: &Expression) -> Ran<Code> {
        match &expression.kind {
            ExpressionKind::And(sides) => {
                Ok(branch(self.condition(&sides[0])?, self.condition(&sides[1])?, vec![FALSE]))
            }
            ExpressionKind::Or(sides) => Ok(branch(
                self.condition(&sides[0])?,
                vec![Op::Push(Value::Bool(true))],
                self.condition(&sides[1])?,
            )),
            _ => self.expression(expression),
        }
    }

    pub fn expression(&mut self, expression: &Expression) -> Ran<Code> {
        match &expression.kind {
            ExpressionKind::Constant(value) => Ok(vec![Op::Push(*value)]),
            ExpressionKind::Text(text) => Ok(vec![self.builder.text(text)]),
            ExpressionKind::Joined(parts) if parts.len() == 1 => self.expression(&parts[0]),
            ExpressionKind::Joined(parts) if parts.is_empty() => Ok(vec![self.builder.text("")]),
            ExpressionKind::Joined(parts) => {
                self.then(parts, Op::Native(format::join, parts.len() as u32))
            }
            ExpressionKind::Field(parts, is_repr) => self.then(
                &parts[..],
                Op::Native(if *is_repr { format::repr_field } else { format::field }, 2),
            ),
            ExpressionKind::Name(name) => Ok(self.watched_load(name)),
            ExpressionKind::Unary(sign, operand) => self.unary(*sign, operand),
            ExpressionKind::Binary(own, operands) => {
                self.then(&operands[..], Op::Operate(*own, operator::operate))
            }
            ExpressionKind::Not(operand) => {
                self.condition(operand).map(|code| code![code, Op::Not])
            }
            ExpressionKind::And(sides) => self.short_circuit(sides, Op::JumpIfFalse),
            ExpressionKind::Or(sides) => self.short_circuit(sides, Op::JumpIfTrue),
            ExpressionKind::Compare(first, rest) => self.compare(first, rest),
            ExpressionKind::Conditional(parts) => self.conditional(parts),
            ExpressionKind::Call { callee, arguments, keywords } => {
                self.call(callee, arguments, keywords)
            }
            ExpressionKind::Attribute(owner, name) => self.attribute(owner, name),
            ExpressionKind::Index(operands) => self.then(&operands[..], Op::GetItem(item::get)),
            ExpressionKind::Slice(parts) => {
                self.then(parts, Op::Native(item::slice, parts.len() as u32))
            }
            ExpressionKind::Display(collection, items) => self.display(*collection, items),
            ExpressionKind::Starred(_) => Err(Problem::Misplaced("*").into()),
            ExpressionKind::Comprehension(collection, function, iterable) => {
                let call = [
                    Op::Native(iterate::iterator, 1),
                    Op::CallValue { count: 1, has_keywords: false, is_spread: false },
                ];
                Ok(code![
                    self.closure(function, collection.is_some())?,
                    self.expression(iterable)?,
                    call,
                    collection.and_then(from_list)
                ])
            }
            ExpressionKind::Lambda(function) => self.closure(function, false),
            ExpressionKind::Yield(_)
                if self.scopes.len() == 1
                    || self.scope().collected.is_some()
                    || self.is_in_class() =>
            {
                Err(Problem::Misplaced("yield").into())
            }
            ExpressionKind::Yield(value) => {
                self.expression(value).map(|code| code![code, Op::Yield, Op::Push(Value::None)])
            }
            ExpressionKind::Collect(item) => Ok(code![
                self.scope().collected.map(Op::Local),
                self.expression(item)?,
                Op::Native(runtime::append, 2)
            ]),
        }
    }

    fn then(&mut self, operands: &[Expression], op: Op) -> Ran<Code> {
        Ok(code![self.expressions(operands)?, op])
    }

    fn unary(&mut self, sign: char, operand: &Expression) -> Ran<Code> {
        Ok(match (sign, &operand.kind) {
            ('-', &ExpressionKind::Constant(Value::Int(number))) => {
                vec![Op::Push(Value::Int(-number))]
            }
            _ => code![
                self.expression(operand)?,
                Op::Push(Value::Char(sign as u16)),
                Op::Native(operator::unary, 2)
            ],
        })
    }

    /// The left value is the result if it decides.
    fn short_circuit(
        &mut self,
        [left, right]: &[Expression; 2],
        decides: fn(i32) -> Op,
    ) -> Ran<Code> {
        let (left, right) = (self.expression(left)?, code![Op::Pop, self.expression(right)?]);
        Ok(code![left, Op::Pick(0), decides(length(&right)), right])
    }

    fn conditional(&mut self, [condition, then, otherwise]: &[Expression; 3]) -> Ran<Code> {
        Ok(branch(self.condition(condition)?, self.expression(then)?, self.expression(otherwise)?))
    }

    /// `a < b < c` is `a < b and b < c`, with `b` kept in a slot.
    fn compare(&mut self, first: &Expression, rest: &[(Comparison, Expression)]) -> Ran<Code> {
        let (mut left, mut tests) = (self.expression(first)?, Vec::new());
        for (index, (comparison, right)) in rest.iter().enumerate() {
            let kept = (index + 1 < rest.len()).then(|| self.temporary());
            let (test, is_negated) = match *comparison {
                Comparison::Order(own) => (Op::Operate(own, operator::operate), false),
                Comparison::In { is_negated } => (Op::Native(operator::is_in, 2), is_negated),
                Comparison::Is { is_negated } => (Op::Native(operator::is, 2), is_negated),
            };
            let keeping = kept.into_iter().flat_map(|slot| [Op::Pick(0), Op::SetLocal(slot)]);
            tests.push(code![
                left,
                self.expression(right)?,
                keeping,
                test,
                is_negated.then_some(Op::Not)
            ]);
            left = kept.map(Op::Local).into_iter().collect();
        }
        Ok(tests
            .into_iter()
            .reduce(|earlier, later| branch(earlier, later, vec![FALSE]))
            .unwrap_or_default())
    }

    fn attribute(&mut self, owner: &Expression, name: &Name) -> Ran<Code> {
        Ok(match self.member_path(owner, name) {
            Some(path) => code![self.check_imported(owner)?, self.path_value(&path)],
            None => code![
                self.builder.watch_variable(Watch::Use, name),
                self.expression(owner)?,
                self.builder.text(name),
                Op::Native(runtime::attribute, 2)
            ],
        })
    }

    /// A path is known here already, but its first name has a value only once its `import` has run.
    fn check_imported(&mut self, path: &Expression) -> Ran<Code> {
        match &path.kind {
            ExpressionKind::Attribute(owner, _) => self.check_imported(owner),
            _ => Ok(code![self.expression(path)?, Op::Pop]),
        }
    }

    fn call(
        &mut self,
        callee: &Expression,
        arguments: &[Expression],
        keywords: &[(Name, Expression)],
    ) -> Ran<Code> {
        let is_spread = arguments.iter().any(is_starred);
        let (callee, receivers) = match &callee.kind {
            // A method gets its object as an argument, so no bound method is made.
            ExpressionKind::Attribute(owner, name) if self.member_path(owner, name).is_none() => {
                let built_in = library::rows(Language::Python, &format!(".{name}"))
                    .next()
                    .map_or(Value::None, Value::Builtin);
                let method = [
                    Op::Pick(0),
                    self.builder.text(name),
                    Op::Push(built_in),
                    Op::Native(runtime::method, 3),
                    Op::Reverse(2),
                ];
                (code![self.expression(owner)?, method], 1)
            }
            _ => (self.expression(callee)?, 0),
        };
        let mut code = code![
            callee,
            if is_spread { self.list(arguments)? } else { self.expressions(arguments)? }
        ];
        for (_, value) in keywords {
            code.extend(self.expression(value)?);
        }
        if !keywords.is_empty() {
            let names = keywords.iter().map(|(name, _)| name.clone()).collect();
            code.push(Op::Push(Value::Object(
                self.builder.literal(crate::run::object::Object::Keywords(names)),
            )));
        }
        let count = receivers + if is_spread { 1 } else { arguments.len() } + keywords.len();
        Ok(code![
            code,
            Op::CallValue { count: count as u32, has_keywords: !keywords.is_empty(), is_spread }
        ])
    }

    fn display(&mut self, collection: Collection, items: &[Expression]) -> Ran<Code> {
        if collection == Collection::Tuple && !items.iter().any(is_starred) {
            return self.then(items, Op::Native(runtime::tuple_of, items.len() as u32));
        }
        Ok(code![self.list(items)?, from_list(collection)])
    }

    fn list(&mut self, items: &[Expression]) -> Ran<Code> {
        let (plain, rest) =
            items.split_at(items.iter().position(is_starred).unwrap_or(items.len()));
        let mut code = self.then(plain, Op::Native(runtime::list_of, plain.len() as u32))?;
        for item in rest {
            code.extend(match &item.kind {
                ExpressionKind::Starred(inner) => {
                    code![self.expression(inner)?, Op::Native(runtime::extend, 2)]
                }
                _ => code![self.expression(item)?, Op::Native(runtime::append, 2)],
            });
        }
        Ok(code)
    }
}

fn from_list(collection: Collection) -> Option<Op> {
    match collection {
        Collection::List => None,
        Collection::Tuple => Some(Op::Native(builtins::tuple, 1)),
        Collection::Set => Some(Op::Native(builtins::set, 1)),
        Collection::Dictionary => Some(Op::Native(builtins::dictionary_of, 1)),
    }
}
