//! Conversions, with a cast and without.

use super::{
    compiler::Compiler,
    initializer::Initializer,
    operand::{Form, Operand},
    types::{BOOL, CHAR, CPP_STRING, Type},
};
use crate::{
    compile::code::Code,
    diagnostic::{Feature, Problem, Ran},
    library::{cpp, runtime},
    run::{
        arithmetic,
        exception::is_kind_of,
        program::Op,
        value::{Number, Value},
    },
};

/// The costs of conversions, by which one of several functions is chosen.
const EXACT: u32 = 0;
const PROMOTION: u32 = 1;
const STANDARD: u32 = 20;
const CONSTRUCTION: u32 = 400;

/// Whether Java converts without a cast.
fn widens(from: Number, to: Number) -> bool {
    from == to || (from < to && from != Number::Bool && to != Number::Char)
}

impl Compiler {
    /// `None` if an argument cannot be passed as this type.
    pub fn cost(&self, argument: &Operand, to: &Type) -> Option<u32> {
        let from = &argument.ty.decayed();
        Some(match (from, to) {
            _ if matches!(argument.form, Form::List(_)) => CONSTRUCTION,
            (Type::Void, _) => return None,
            _ if from.matches(to) => EXACT,
            (_, Type::Any) if self.is_java() => CONSTRUCTION,
            (_, Type::Any) => PROMOTION,
            _ if self.is_java() => return self.java_cost(from, to),
            (&Type::Number(from), Type::Number(Number::I32)) if from < Number::I32 => PROMOTION,
            (Type::Number(Number::F32), Type::Number(Number::F64)) => PROMOTION,
            (Type::Number(_), Type::Number(_)) | (Type::Pointer(_), &BOOL) => STANDARD,
            (_, Type::Pointer(_)) if argument.is_null() => STANDARD,
            (Type::Pointer(_), Type::Pointer(target)) if **target == Type::Void => STANDARD,
            (Type::Pointer(target), Type::Pointer(_))
                if **target == Type::Void && !self.is_cpp() =>
            {
                STANDARD
            }
            (Type::Pointer(target), &CPP_STRING) if **target == CHAR => CONSTRUCTION,
            (Type::Class(from), Type::Class(to))
                if self.classes[*from].is_pair && self.classes[*to].is_pair =>
            {
                CONSTRUCTION
            }
            _ => return None,
        })
    }

    fn java_cost(&self, from: &Type, to: &Type) -> Option<u32> {
        match (from, to) {
            (_, &Type::Number(to)) => {
                let number = from.number().filter(|&number| widens(number, to))?;
                Some(
                    to as u32 - number as u32
                        + if matches!(from, Type::Number(_)) { 0 } else { STANDARD },
                )
            }
            (&Type::Number(number), _) => (to.number() == Some(number)).then_some(STANDARD),
            (Type::Null, _) => Some(PROMOTION),
            (Type::Library(class), Type::Library(ancestor)) => {
                is_kind_of(class, ancestor).then_some(PROMOTION)
            }
            (Type::Sequence(name, element, _), Type::Sequence(other, ..)) if name == other => {
                match **element {
                    Type::Any => Some(PROMOTION),
                    _ => self
                        .java_cost(element, to.element()?)
                        .filter(|_| element.element().is_some()),
                }
            }
            _ => None,
        }
    }

    /// The code that leaves an operand as a new value of a type, as in an assignment.
    pub fn convert(&mut self, operand: Operand, to: &Type) -> Ran<Code> {
        if matches!(operand.form, Form::List(_)) || self.is_aggregate(to) || to.is_container() {
            return self.create(to, Initializer::Value(operand));
        }
        let converted = self.converted(operand, to)?;
        self.load(converted)
    }

    /// As `convert`, for a value of one cell. A constant stays one.
    pub fn converted(&mut self, operand: Operand, to: &Type) -> Ran<Operand> {
        // Java lets a constant `int` be a `byte`, a `short` or a `char` if it fits.
        let fits = |number: Number| {
            let constant = operand.constant.and_then(Value::as_int);
            let is_small =
                operand.ty.number().is_some_and(|own| own != Number::Bool && own <= Number::I32);
            is_small
                && number != Number::Bool
                && constant.is_some_and(|value| number.wrap(value) == value)
        };
        if self.cost(&operand, to).is_none() && !matches!(*to, Type::Number(number) if fits(number))
        {
            return Err(self.mismatch(&operand.ty, to));
        }
        self.cast(operand, to)
    }

    pub fn cast(&mut self, operand: Operand, to: &Type) -> Ran<Operand> {
        let from = operand.ty.decayed();
        if let (Some(from), Some(number)) = (from.number(), to.number()) {
            if self.is_java() && (from == Number::Bool) != (number == Number::Bool) {
                return Err(self.mismatch(&operand.ty, to));
            }
            return Ok(Operand { ty: to.clone(), ..self.number(operand, number)? });
        }
        let conversion = match (&from, to) {
            (_, Type::Void) => Code::new(),
            (Type::Pointer(_), &BOOL) => vec![Op::Not, Op::Not],
            (Type::Pointer(source), Type::Pointer(target)) => self.reinterpret(source, target)?,
            (Type::Pointer(_), Type::Number(_)) => return Err(Feature::Address.into()),
            _ if self.cost(&operand, to).is_some() => Code::new(),
            _ => return Err(Feature::Operands.into()),
        };
        let constant = operand.constant.filter(|_| conversion.is_empty());
        Ok(Operand {
            constant,
            ..Operand::value(code![self.load(operand)?, conversion], to.clone())
        })
    }

    /// Memory has cells and not bytes, so a pointer cannot be made to read it as another type.
    fn reinterpret(&mut self, from: &Type, to: &Type) -> Ran<Code> {
        let is_pointer = |ty: &Type| matches!(ty.leaf(), Type::Pointer(_));
        match (from.leaf(), to.leaf()) {
            (_, Type::Void) => Ok(Code::new()),
            (Type::Void, leaf) => {
                Ok(vec![self.builder.layout(self.layout(leaf)), Op::Native(runtime::give_type, 2)])
            }
            // A board is often passed as `int **`, and cast back before it is read.
            (from, to)
                if from == to
                    || (is_pointer(from) && from.element() == Some(to))
                    || (is_pointer(to) && to.element() == Some(from)) =>
            {
                Ok(Code::new())
            }
            _ => Err(Feature::Operands.into()),
        }
    }

    pub fn number(&self, operand: Operand, to: Number) -> Ran<Operand> {
        let from = operand.ty.number().ok_or(Feature::Operands)?;
        if let Some(value) =
            operand.constant.and_then(|it| arithmetic::convert(it, from, to, self.is_java()))
        {
            return Ok(Operand::constant(value, Type::Number(to)));
        }
        let is_plain =
            |number| !matches!(number, Number::Bool | Number::Char | Number::F32 | Number::F64);
        let holds_all = to >= Number::I64 || (to == Number::I32 && from < to);
        let is_same = from == to || (is_plain(from) && is_plain(to) && holds_all);
        Ok(Operand::value(
            code![self.load(operand)?, (!is_same).then_some(Op::Convert { from, to })],
            Type::Number(to),
        ))
    }

    /// An operand as the condition of a jump, which takes any number or pointer.
    pub fn truth(&mut self, operand: Operand) -> Ran<Operand> {
        match operand.ty.decayed() {
            _ if super::watch::is_blank(&operand) => Ok(Operand { ty: BOOL, ..operand }),
            _ if self.is_java() => self.converted(operand, &BOOL),
            Type::Library("istream") => {
                Ok(Operand::value(code![self.load(operand)?, Op::Native(cpp::is_good, 1)], BOOL))
            }
            ty @ (Type::Number(_) | Type::Pointer(_)) => Ok(Operand {
                constant: operand.constant,
                ..Operand::value(self.load(operand)?, ty)
            }),
            _ => Err(Feature::Operands.into()),
        }
    }

    /// It is a mistake only where both types are fully known here. C lets nearly anything pass.
    pub fn mismatch(&self, from: &Type, to: &Type) -> Box<Problem> {
        let is_known = |ty: &Type| match std::iter::successors(Some(ty), |ty| ty.element()).last() {
            Some(Type::Number(_) | Type::Void | Type::Null | Type::Library("String")) => true,
            Some(Type::Class(class)) => self.is_java() && !self.classes[*class].inherits,
            _ => false,
        };
        let is_lossy = [from, to]
            .iter()
            .all(|ty| matches!(ty, Type::Number(number) if *number != Number::Bool));
        let is_certain = (is_known(from) && is_known(to) && (self.is_java() || self.is_cpp()))
            || (*from == Type::Void && is_known(to));
        let (from, to) = (self.describe(from), self.describe(to));
        match () {
            _ if !is_certain => Feature::Operands.into(),
            _ if is_lossy && self.is_java() => Problem::Lossy { from, to }.into(),
            _ => Problem::Mismatch { from, to }.into(),
        }
    }
}
