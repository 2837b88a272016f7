//! Unary and binary operators, and assignments.

use super::{
    compiler::Compiler,
    operand::{Form, Operand, has_effects},
    types::{BOOL, CPP_STRING, INT, JAVA_STRING, LONG, Type},
};
use crate::{
    compile::code::Code,
    diagnostic::{Feature, Problem, Ran},
    library::{java, runtime},
    run::{
        arithmetic::{
            self,
            Operator::{self, *},
        },
        program::Op,
        value::{Number, Value},
    },
    syntax::c::tree::{Expression, ExpressionKind},
};

impl Compiler {
    pub fn unary(&mut self, sign: char, written: &Expression) -> Ran<Operand> {
        // `&a[n]` may point just past the end, where `a[n]` may not be read.
        if let ('&', ExpressionKind::Index(operands)) = (sign, &written.kind) {
            let (array, index) = (self.expression(&operands[0])?, self.expression(&operands[1])?);
            if matches!(array.ty.decayed(), Type::Pointer(_)) {
                return self.binary(Add, array, index);
            }
            let element = self.element(array, index)?;
            return Ok(Operand::value(element.code, element.ty.pointer()));
        }
        let operand = self.expression(written)?;
        let minus_one = Operand::constant(Value::Int(-1), INT);
        match (sign, operand.ty.decayed()) {
            ('&', _) => Ok(Operand::value(self.address(operand.clone())?, operand.ty.pointer())),
            ('*', Type::Pointer(target)) if *target != Type::Void => {
                Ok(Operand::memory(self.load(operand)?, (*target).clone()))
            }
            ('!', _) => {
                let operand = self.truth(operand)?;
                Ok(self.truth_value(match operand.constant.and_then(Value::as_float) {
                    Some(value) => Operand::constant(Value::Bool(value == 0.0), BOOL),
                    None => Operand::value(code![operand.code, Op::Not], BOOL),
                }))
            }
            ('+', Type::Number(number)) => self.number(operand, number.max(Number::I32)),
            ('-', _) => self.arithmetic(Multiply, operand, minus_one),
            ('~', _) => self.arithmetic(Xor, operand, minus_one),
            _ => Err(Feature::Operands.into()),
        }
    }

    pub fn binary_expression(
        &mut self,
        operator: Operator,
        [left, right]: &[Expression; 2],
    ) -> Ran<Operand> {
        let (left, right) = (self.expression(left)?, self.expression(right)?);
        self.binary(operator, left, right)
    }

    pub fn binary(&mut self, operator: Operator, left: Operand, right: Operand) -> Ran<Operand> {
        let types = (left.ty.decayed(), right.ty.decayed());
        let is_equality = matches!(operator, Equal | NotEqual);
        match &types {
            (Type::Library(_), Type::Library(_))
                if self.is_java() && is_equality && types.0.number().is_some() =>
            {
                Err(Feature::Address.into())
            }
            (a, b) if a.number().is_some() && b.number().is_some() => {
                self.arithmetic(operator, left, right)
            }
            (Type::Library("String"), _) | (_, Type::Library("String")) if operator == Add => {
                let (left, right) = (self.printable(left)?, self.printable(right)?);
                Ok(Operand::value(
                    code![left, right, Op::Native(java::concatenate, 2)],
                    JAVA_STRING,
                ))
            }
            (Type::Library("ostream" | "istream"), _) => {
                self.call_method(left, operator.sign(), vec![right])
            }
            (Type::Library("string"), _) | (_, Type::Library("string")) if operator == Add => {
                self.call_built_in("string.+", &CPP_STRING, vec![left, right])
            }
            (a, b) if operator.compares() && (self.is_ordered(a) || self.is_ordered(b)) => {
                self.compare_values(operator, left, right)
            }
            (a, b)
                if is_equality
                    && !self.is_aggregate(a)
                    && (self.cost(&left, b).is_some() || self.cost(&right, a).is_some()) =>
            {
                let is_same =
                    code![self.load(left)?, self.load(right)?, Op::Native(runtime::is_same, 2)];
                Ok(self.truth_value(Operand::value(
                    code![is_same, (operator == NotEqual).then_some(Op::Not)],
                    BOOL,
                )))
            }
            (Type::Pointer(target), Type::Number(_)) if matches!(operator, Add | Subtract) => {
                let index = self.whole_number(right)?;
                let index = if operator == Add {
                    index
                } else {
                    self.arithmetic(Multiply, index, Operand::constant(Value::Int(-1), LONG))?
                };
                Ok(Operand::value(
                    self.offset(self.load(left)?, index, target, 0)?,
                    types.0.clone(),
                ))
            }
            (Type::Number(_), Type::Pointer(_)) if operator == Add => self.binary(Add, right, left),
            (Type::Pointer(target), Type::Pointer(_))
                if operator == Subtract || operator.compares() =>
            {
                let distance = Operand::value(
                    code![self.load(left)?, self.load(right)?, Op::Native(runtime::distance, 2)],
                    LONG,
                );
                let (operator, other) = if operator == Subtract {
                    (Divide, self.cells(target)?)
                } else {
                    (operator, Operand::long(0))
                };
                self.arithmetic(operator, distance, other)
            }
            (Type::Void, _) | (_, Type::Void) => Err(self.mismatch(&Type::Void, &INT)),
            _ => Err(Feature::Operands.into()),
        }
    }

    /// Whether C++ compares two values of a type by what they hold.
    pub fn is_ordered(&self, ty: &Type) -> bool {
        let is_part = |ty: &Type| {
            matches!(ty, Type::Number(number) if *number != Number::U64) || self.is_ordered(ty)
        };
        match ty {
            Type::Class(class) => {
                self.classes[*class].is_pair
                    && self.classes[*class].fields.iter().all(|field| {
                        !matches!(field.variable.ty, Type::Class(_)) && is_part(&field.variable.ty)
                    })
            }
            _ => ty.is_container() && ty.element().is_some_and(is_part),
        }
    }

    fn compare_values(
        &mut self,
        operator: Operator,
        left: Operand,
        right: Operand,
    ) -> Ran<Operand> {
        let ty = if self.is_ordered(&left.ty) { left.ty.clone() } else { right.ty.clone() };
        let mut value = |operand: Operand| {
            if operand.ty == ty { self.load(operand) } else { self.convert(operand, &ty) }
        };
        let code = code![
            value(left)?,
            value(right)?,
            self.builder.layout(self.layout(&ty)),
            Op::Native(runtime::compare, 3)
        ];
        self.arithmetic(operator, Operand::value(code, LONG), Operand::long(0))
    }

    pub fn whole_number(&mut self, operand: Operand) -> Ran<Operand> {
        match operand.ty.number() {
            Some(_) if self.is_java() => self.converted(operand, &INT),
            Some(number) if !number.is_float() => self.number(operand, Number::I64),
            _ => Err(self.mismatch(&operand.ty, &INT)),
        }
    }

    fn arithmetic(&mut self, operator: Operator, left: Operand, right: Operand) -> Ran<Operand> {
        let (Some(a), Some(b)) = (left.ty.number(), right.ty.number()) else {
            return Err(Feature::Operands.into());
        };
        let is_bitwise = matches!(operator, And | Or | Xor);
        let are_booleans = self.is_java() && (a == Number::Bool || b == Number::Bool);
        if are_booleans && (a != b || !(is_bitwise || matches!(operator, Equal | NotEqual))) {
            return Err(self.mismatch(&BOOL, &INT));
        }
        if a.max(b).is_float()
            && (is_bitwise || operator.shifts() || (operator == Remainder && !self.is_java()))
        {
            return Err(Problem::Mismatch {
                from: self.describe(&Type::Number(a.max(b))),
                to: "int".into(),
            }
            .into());
        }
        let number = if operator.shifts() { a } else { a.max(b) }.max(Number::I32);
        let (left, right) = (self.number(left, number)?, self.number(right, number)?);
        let folded = left.constant.zip(right.constant).and_then(|(a, b)| match number.is_float() {
            true => Some(arithmetic::of_floats(operator, number, a.as_float()?, b.as_float()?)),
            false => arithmetic::of_integers(operator, number, a.as_int()?, b.as_int()?),
        });
        let result = match folded {
            Some(value) => Operand::constant(value, left.ty),
            None => Operand::value(
                code![left.code, right.code, Op::Arithmetic(operator, number)],
                left.ty,
            ),
        };
        match () {
            _ if operator.compares() => Ok(self.truth_value(result)),
            _ if are_booleans => self.number(result, Number::Bool),
            _ => Ok(result),
        }
    }

    /// The target of an assignment. C++ has more kinds than are known here.
    pub fn place(&mut self, written: &Expression) -> Ran<Operand> {
        let place = self.expression(written)?;
        let is_plainly_value = matches!(
            written.kind,
            ExpressionKind::Binary(..)
                | ExpressionKind::Number(..)
                | ExpressionKind::And(_)
                | ExpressionKind::Or(_)
        );
        match () {
            _ if place.is_const => Err(Problem::Constant.into()),
            _ if place.is_place() && !matches!(place.ty, Type::Array(..)) => Ok(place),
            _ if self.is_cpp() && !is_plainly_value && !place.is_place() => {
                Err(Feature::Operands.into())
            }
            _ => Err(Problem::NotAssignable.into()),
        }
    }

    pub fn assignment(
        &mut self,
        operator: Option<Operator>,
        operands: &[Expression; 2],
        is_used: bool,
    ) -> Ran<Operand> {
        let target = self.place(&operands[0])?;
        if operator.is_none()
            && let Some(assigned) = self.watched_element(operands, is_used)?
        {
            return Ok(assigned);
        }
        let value = self.expression(&operands[1])?;
        // Here C and C++ evaluate the right side before they look at the left one.
        let comes_first = !self.is_java()
            && (operator.is_some() || (self.is_cpp() && matches!(target.form, Form::Memory)));
        let is_kept = comes_first && has_effects(&value.code) && value.ty.number().is_some();
        let (keeping, value) = if is_kept { self.keep(value)? } else { (Code::new(), value) };
        let assigned = self.assign(operator, target, value, is_used)?;
        self.then_watch(Operand { code: code![keeping, assigned.code], ..assigned }, &operands[0])
    }

    /// Its code leaves nothing unless the result `is_used`.
    pub fn assign(
        &mut self,
        operator: Option<Operator>,
        target: Operand,
        value: Operand,
        is_used: bool,
    ) -> Ran<Operand> {
        let (ty, discard) = (target.ty.clone(), (!is_used).then_some(Op::Pop));
        let value = match operator {
            Some(Add) if ty == CPP_STRING => {
                return Ok(Operand::value(
                    code![self.call_method(target, "append", vec![value])?.code, discard],
                    Type::Void,
                ));
            }
            Some(operator) => {
                // The pointer to the target is on the stack by then.
                let pointer = if matches!(target.form, Form::Memory) {
                    vec![Op::Pick(0)]
                } else {
                    Code::new()
                };
                let result =
                    self.binary(operator, Operand { code: pointer, ..target.clone() }, value)?;
                self.cast(result, &ty)?.code
            }
            None if ty == CPP_STRING && value.ty.number().is_some() => {
                self.convert(Operand::list(vec![value]), &ty)?
            }
            None => self.convert(value, &ty)?,
        };
        if self.is_aggregate(&ty) {
            let cells = Op::Push(self.size(&ty)?.cells.into());
            return Ok(Operand::memory(
                code![target.code, value, cells, Op::Native(runtime::assign_cells, 3), discard],
                ty,
            ));
        }
        let mut code = self.store(target, value, is_used)?;
        if is_used && ty.is_container() {
            code.extend([self.builder.layout(self.layout(&ty)), Op::Native(runtime::copy, 2)]);
        }
        Ok(Operand::value(code, ty))
    }

    pub fn increment(
        &mut self,
        operator: Operator,
        target: Operand,
        is_used: bool,
    ) -> Ran<Operand> {
        if target.ty.number().is_none() && !matches!(target.ty, Type::Pointer(_)) {
            return Err(Feature::Operands.into());
        }
        self.assign(Some(operator), target, Operand::constant(Value::Int(1), INT), is_used)
    }

    pub fn used_increment(
        &mut self,
        operator: Operator,
        is_prefix: bool,
        target: &Expression,
    ) -> Ran<Operand> {
        let target = self.place(target)?;
        if is_prefix {
            return self.increment(operator, target, true);
        }
        let old = match target.form {
            Form::Memory => code![target.code.clone(), Op::Pick(0), Op::Load, Op::Bury(1)],
            _ => self.load(target.clone())?,
        };
        let raised = self.increment(operator, Operand { code: Code::new(), ..target }, false)?;
        Ok(Operand::value(code![old, raised.code], raised.ty))
    }
}
