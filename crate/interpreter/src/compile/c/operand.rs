//! A compiled expression, before it is known whether it is read, written or pointed to.

use super::types::{LONG, Type};
use crate::{
    compile::code::Code,
    run::{program::Op, value::Value},
};

#[derive(Clone, Default)]
pub struct Operand {
    pub code: Code,
    pub ty: Type,
    pub form: Form,
    pub is_const: bool,
    /// Its value, if that is known already.
    pub constant: Option<Value>,
}

/// What an operand's code leaves on the stack.
#[derive(Clone, Default)]
pub enum Form {
    /// The value. For a struct or a container, that is a new one.
    #[default]
    Value,
    /// A pointer to it.
    Memory,
    /// Nothing, as it is in a slot.
    Local(u32),
    Global(u32),
    /// Nothing. These are the items in braces, whose type is that of whatever they initialize.
    List(Vec<Operand>),
}

impl Operand {
    pub fn value(code: Code, ty: Type) -> Self {
        Self { code, ty, ..Self::default() }
    }

    pub fn memory(pointer: Code, ty: Type) -> Self {
        Self { form: Form::Memory, ..Self::value(pointer, ty) }
    }

    pub fn constant(value: Value, ty: Type) -> Self {
        Self { constant: Some(value), ..Self::value(vec![Op::Push(value)], ty) }
    }

    pub fn long(number: usize) -> Self {
        Self::constant(number.into(), LONG)
    }

    pub fn local(slot: u32, ty: Type) -> Self {
        Self { form: Form::Local(slot), ty, ..Self::default() }
    }

    pub fn list(items: Vec<Self>) -> Self {
        Self { form: Form::List(items), ..Self::default() }
    }

    pub fn is_place(&self) -> bool {
        matches!(self.form, Form::Memory | Form::Local(_) | Form::Global(_))
    }

    /// C's null pointer is written as 0.
    pub fn is_null(&self) -> bool {
        self.ty == Type::Null
            || (matches!(self.ty, Type::Number(_)) && self.constant == Some(Value::Int(0)))
    }
}

/// Whether it matters when this code runs.
pub fn has_effects(code: &[Op]) -> bool {
    code.iter().any(|op| {
        matches!(op, Op::SetLocal(_) | Op::SetGlobal(_) | Op::Store | Op::Call(_) | Op::Native(..))
    })
}
