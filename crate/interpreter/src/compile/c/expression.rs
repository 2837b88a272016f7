//! Expressions. Those with more to them are in `operator`, `member` and `call`.

use std::rc::Rc;

use super::{
    compiler::Compiler,
    initializer::Initializer,
    operand::{Form, Operand},
    types::{BOOL, CHAR, INT, JAVA_STRING, Length, SIZE, Type},
};
use crate::{
    compile::code::{Code, branch},
    diagnostic::{Feature, Limit, Problem, Ran, refuse},
    library::runtime,
    run::{
        arithmetic::Operator,
        object::Object,
        program::Op,
        value::{Number, Value},
    },
    syntax::c::tree::{Expression, ExpressionKind, TypeName},
};

/// The parser keeps an expression lower than this, but structs can lie inside each other without end.
const MAX_DEPTH: usize = 600;

impl Compiler {
    pub fn expressions(&mut self, expressions: &[Expression]) -> Ran<Vec<Operand>> {
        expressions.iter().map(|expression| self.expression(expression)).collect()
    }

    pub fn expression(&mut self, expression: &Expression) -> Ran<Operand> {
        let outer = std::mem::replace(&mut self.at, expression.at);
        let operand = self.deeper(|compiler| compiler.expression_kind(&expression.kind))?;
        let operand = self.watch_use(expression, operand);
        self.count_work(1 + operand.code.len() / 16)?;
        self.at = outer;
        Ok(operand)
    }

    pub fn deeper<T>(&mut self, compile: impl FnOnce(&mut Self) -> Ran<T>) -> Ran<T> {
        if self.depth == MAX_DEPTH {
            return Err(Limit::Nesting.into());
        }
        self.depth += 1;
        let compiled = compile(self);
        self.depth -= 1;
        compiled
    }

    /// An expression whose value is not used. Its code leaves nothing.
    pub fn effect(&mut self, expression: &Expression) -> Ran<Code> {
        self.at = expression.at;
        match &expression.kind {
            ExpressionKind::Assign(operator, operands) => {
                Ok(self.assignment(*operator, operands, false)?.code)
            }
            ExpressionKind::Increment { operator, target, .. } => {
                let place = self.place(target)?;
                Ok(code![
                    self.increment(*operator, place, false)?.code,
                    self.watch_assignment(target)?
                ])
            }
            ExpressionKind::Comma(operands) => {
                Ok(code![self.effect(&operands[0])?, self.effect(&operands[1])?])
            }
            ExpressionKind::Binary(operator, _) if self.is_java() => {
                Err(Problem::Misplaced(operator.sign()).into())
            }
            _ => {
                let operand = self.expression(expression)?;
                Ok(code![self.load(operand)?, Op::Pop])
            }
        }
    }

    /// Each arm is one call, which keeps this function's frame small in a deep expression.
    pub fn expression_kind(&mut self, kind: &ExpressionKind) -> Ran<Operand> {
        match kind {
            ExpressionKind::Number(value, number) => {
                Ok(Operand::constant(*value, Type::Number(*number)))
            }
            ExpressionKind::Text(bytes) => Ok(self.text(bytes)),
            ExpressionKind::Null => Ok(Operand::constant(self.zero(&Type::Null), Type::Null)),
            ExpressionKind::Name(name) => self.blank(name).map_or_else(|| self.name(name), Ok),
            ExpressionKind::Unary(sign, operand) => self.unary(*sign, operand),
            ExpressionKind::Increment { operator, is_prefix, target } => self
                .used_increment(*operator, *is_prefix, target)
                .and_then(|raised| self.then_watch(raised, target)),
            ExpressionKind::Binary(operator, operands) => {
                self.binary_expression(*operator, operands)
            }
            ExpressionKind::And(operands) => self.logical(false, operands),
            ExpressionKind::Or(operands) => self.logical(true, operands),
            ExpressionKind::Assign(operator, operands) => {
                self.assignment(*operator, operands, true)
            }
            ExpressionKind::Conditional(operands) => self.conditional(operands),
            ExpressionKind::Comma(operands) => self.comma(operands),
            ExpressionKind::Call(callee, arguments) => self.call(callee, arguments),
            ExpressionKind::Index(operands) => self.index(operands),
            ExpressionKind::Member(object, name) => self.member_expression(object, name),
            ExpressionKind::Cast(ty, operand) => self.cast_expression(ty, operand),
            ExpressionKind::SizeOfType(ty) => self.resolve(ty).and_then(|ty| self.size_of(&ty)),
            ExpressionKind::SizeOf(operand) => {
                self.expression(operand).and_then(|operand| self.size_of(&operand.ty))
            }
            ExpressionKind::New(ty, initializer) => self.new_expression(ty, initializer.as_deref()),
            ExpressionKind::Delete(pointer) => self.delete(pointer),
            ExpressionKind::List(items) => self.expressions(items).map(Operand::list),
            ExpressionKind::Arguments(_) => refuse("("),
        }
    }

    fn text(&mut self, bytes: &[u8]) -> Operand {
        if self.is_java() {
            return Operand::value(
                vec![self.builder.text(&String::from_utf8_lossy(bytes))],
                JAVA_STRING,
            );
        }
        let cells = bytes.iter().chain([&0]).map(|&byte| Value::Int((byte as i8).into())).collect();
        let pointer = Value::Pointer(self.builder.literal(Object::Cells(cells)), 0);
        Operand::memory(
            vec![Op::Push(pointer)],
            Type::Array(Rc::new(CHAR), Length::Fixed(bytes.len() + 1)),
        )
    }

    fn comma(&mut self, [first, second]: &[Expression; 2]) -> Ran<Operand> {
        let (first, second) = (self.effect(first)?, self.expression(second)?);
        let second = if second.constant.is_some() {
            Operand::value(self.load(second.clone())?, second.ty)
        } else {
            second
        };
        Ok(Operand { code: code![first, second.code], ..second })
    }

    /// The right side is not evaluated if the left one is `decisive`.
    fn logical(&mut self, decisive: bool, [left, right]: &[Expression; 2]) -> Ran<Operand> {
        let (left, right) = (self.expression(left)?, self.expression(right)?);
        let (left, right) = (self.truth(left)?, self.truth(right)?);
        let (left_value, decided) =
            (left.constant.and_then(Value::as_float), Value::Bool(decisive));
        let right = self.cast(right, &BOOL)?;
        let result = match left_value {
            Some(value) if (value != 0.0) == decisive => Operand::constant(decided, BOOL),
            Some(_) => right,
            None if decisive => {
                Operand::value(branch(left.code, vec![Op::Push(decided)], right.code), BOOL)
            }
            None => Operand::value(branch(left.code, right.code, vec![Op::Push(decided)]), BOOL),
        };
        Ok(self.truth_value(result))
    }

    /// In C, the result of a test is an `int`.
    pub fn truth_value(&self, result: Operand) -> Operand {
        Operand { ty: if self.language == crate::Language::C { INT } else { BOOL }, ..result }
    }

    fn conditional(&mut self, [condition, then, otherwise]: &[Expression; 3]) -> Ran<Operand> {
        let (condition, then, otherwise) =
            (self.expression(condition)?, self.expression(then)?, self.expression(otherwise)?);
        let (condition, ty) = (self.truth(condition)?, self.common_type(&then, &otherwise)?);
        if let (Some(holds), Some(_)) = (condition.constant.and_then(Value::as_float), ty.number())
        {
            return self.cast(if holds != 0.0 { then } else { otherwise }, &ty);
        }
        if self.is_cpp()
            && then.is_place()
            && otherwise.is_place()
            && then.ty == ty
            && otherwise.ty == ty
        {
            return Ok(Operand::memory(
                branch(condition.code, self.address(then)?, self.address(otherwise)?),
                ty,
            ));
        }
        let mut arm = |operand| match ty {
            Type::Void => self.load(operand),
            Type::Number(_) => Ok(self.cast(operand, &ty)?.code),
            _ => self.convert(operand, &ty),
        };
        Ok(Operand::value(branch(condition.code, arm(then)?, arm(otherwise)?), ty))
    }

    fn common_type(&self, a: &Operand, b: &Operand) -> Ran<Type> {
        // In Java a `char` beside an `int` constant that fits stays a `char`.
        let holds = |own: Number, other: &Operand| {
            let constant = other
                .constant
                .and_then(Value::as_int)
                .filter(|_| self.is_java() && other.ty == INT);
            own < Number::I32 && constant.is_some_and(|value| own.wrap(value) == value)
        };
        Ok(match (a.ty.number(), b.ty.number()) {
            _ if a.ty == b.ty && (self.is_java() || self.is_cpp()) => a.ty.decayed(),
            (Some(own), Some(_)) if holds(own, b) => Type::Number(own),
            (Some(_), Some(own)) if holds(own, a) => Type::Number(own),
            (Some(a), Some(b)) => Type::Number(a.max(b).max(Number::I32)),
            _ if a.ty == Type::Void || b.ty == Type::Void => Type::Void,
            _ if self.cost(b, &a.ty.decayed()).is_some() => a.ty.decayed(),
            _ if self.cost(a, &b.ty.decayed()).is_some() => b.ty.decayed(),
            _ => return Err(Feature::Operands.into()),
        })
    }

    fn cast_expression(&mut self, ty: &TypeName, operand: &Expression) -> Ran<Operand> {
        let ty = self.resolve(ty)?;
        let lengths = std::mem::take(&mut self.body.lengths);
        let is_made = self.is_aggregate(&ty) || ty.is_container();
        let cast = match self.initializer(Some(operand))? {
            Initializer::Value(value) if !is_made && !matches!(value.form, Form::List(_)) => {
                self.cast(value, &ty)?
            }
            Initializer::Arguments(mut one) if !is_made && one.len() == 1 => {
                self.cast(one.remove(0), &ty)?
            }
            initializer => Operand::value(self.create(&ty, initializer)?, ty),
        };
        Ok(Operand { code: code![lengths, cast.code], ..cast })
    }

    pub fn length_of(&self, length: Length) -> Ran<Operand> {
        match length {
            Length::Fixed(length) => Ok(Operand::long(length)),
            Length::Variable(slot) => Ok(Operand::local(slot, super::types::LONG)),
            Length::Unknown => refuse("[]"),
        }
    }

    /// An array's size is that of its element, times a length that may be known only at run time.
    fn times_lengths(&mut self, ty: &Type, one: usize) -> Ran<Operand> {
        let Type::Array(element, length) = ty else { return Ok(Operand::long(one)) };
        let (length, inner) = (self.length_of(*length)?, self.times_lengths(element, one)?);
        self.binary(Operator::Multiply, length, inner)
    }

    pub fn cells(&mut self, ty: &Type) -> Ran<Operand> {
        self.times_lengths(ty, self.size(ty.leaf())?.cells)
    }

    fn size_of(&mut self, ty: &Type) -> Ran<Operand> {
        if let Type::Class(class) = *ty.leaf() {
            self.whole_class(class)?;
        }
        let bytes = usize::try_from(self.size(ty.leaf())?.bytes).map_err(|_| Limit::Memory)?;
        let bytes = self.times_lengths(ty, bytes)?;
        let bytes = self.cast(bytes, &SIZE)?;
        Ok(Operand { code: code![std::mem::take(&mut self.body.lengths), bytes.code], ..bytes })
    }

    fn new_expression(
        &mut self,
        written: &TypeName,
        initializer: Option<&Expression>,
    ) -> Ran<Operand> {
        if self.is_java() {
            return self.new_in_java(written, initializer);
        }
        let (mut code, ty) = match written {
            TypeName::Array(element, Some(length)) => {
                let (length, slot) = (self.expression(length)?, self.temporary());
                let code = code![self.convert(length, &super::types::LONG)?, Op::SetLocal(slot)];
                (code, Type::Array(Rc::new(self.resolve(element)?), Length::Variable(slot)))
            }
            _ => (Code::new(), self.resolve(written)?),
        };
        code.append(&mut self.body.lengths);
        let initializer = self.initializer(initializer)?;
        code.extend(self.create(&ty, initializer)?);
        if !self.is_aggregate(&ty) {
            code.push(Op::Native(runtime::new_cell, 1));
        }
        Ok(Operand::value(
            code,
            if matches!(ty, Type::Array(..)) { ty.decayed() } else { ty.pointer() },
        ))
    }

    fn new_in_java(
        &mut self,
        written: &TypeName,
        initializer: Option<&Expression>,
    ) -> Ran<Operand> {
        let ty = self.resolve(written)?;
        let (mut lengths, mut written, mut element) = (Vec::new(), written, &ty);
        while let (TypeName::Array(inner, Some(length)), Some(own)) = (written, element.element()) {
            let length = self.expression(length)?;
            lengths.push(self.convert(length, &INT)?);
            (written, element) = (inner, own);
        }
        match (self.initializer(initializer)?, &ty) {
            (Initializer::Absent, _) if !lengths.is_empty() => {
                let array = Op::Native(runtime::new_java_array, lengths.len() as u32 + 1);
                Ok(Operand::value(code![Op::Push(self.zero(element)), lengths.concat(), array], ty))
            }
            (Initializer::Arguments(arguments), &Type::Class(class)) => {
                self.new_java_object(class, arguments)
            }
            (Initializer::Arguments(arguments), _) => self.construct_built_in(&ty, arguments),
            (list @ Initializer::Value(_), _) if lengths.is_empty() => {
                Ok(Operand::value(self.create(&ty, list)?, ty))
            }
            _ => refuse("new"),
        }
    }

    fn delete(&mut self, pointer: &Expression) -> Ran<Operand> {
        let pointer = self.expression(pointer)?;
        Ok(Operand::value(code![self.load(pointer)?, Op::Native(runtime::free, 1)], Type::Void))
    }
}
