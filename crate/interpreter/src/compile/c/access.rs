//! Reading and writing the place that an operand names.

use super::{
    compiler::Compiler,
    operand::{Form, Operand},
    symbols::{Storage, Variable},
};
use crate::{
    compile::code::Code,
    diagnostic::{Feature, Problem, Ran},
    run::{
        program::Op,
        value::{STACK, Value},
    },
};

impl Compiler {
    /// A slot of the function that no name stands for.
    pub fn temporary(&mut self) -> u32 {
        self.body.add_slot(Value::Garbage)
    }

    /// A field needs the code that leaves its object. Another variable may have code to run first.
    pub fn variable(&self, variable: &Variable, before: Code) -> Operand {
        let (code, form) = match variable.storage {
            Storage::Local(slot) => (before, Form::Local(slot)),
            Storage::Global(slot) => (before, Form::Global(slot)),
            Storage::Field(offset) => (code![before, Op::Field(offset)], Form::Memory),
        };
        let (ty, is_const, constant) = (variable.ty.clone(), variable.is_const, variable.constant);
        let (code, form) =
            if variable.is_indirect { (read(code, &form), Form::Memory) } else { (code, form) };
        Operand { code, ty, form, is_const, constant }
    }

    /// The code that leaves an operand's value. A struct or a container is not copied.
    pub fn load(&self, operand: Operand) -> Ran<Code> {
        Ok(match operand.constant {
            Some(value) => vec![Op::Push(value)],
            None if matches!(operand.form, Form::List(_)) => return Err(Feature::Operands.into()),
            None if self.is_aggregate(&operand.ty) => operand.code,
            None => read(operand.code, &operand.form),
        })
    }

    pub fn address(&self, operand: Operand) -> Ran<Code> {
        Ok(match operand.form {
            Form::Local(slot) => code![operand.code, Op::LocalAddress(slot)],
            Form::Global(slot) => code![operand.code, Op::Push(Value::Pointer(STACK, slot as i32))],
            Form::Memory => operand.code,
            _ if self.is_aggregate(&operand.ty) => operand.code,
            _ => return Err(Feature::Operands.into()),
        })
    }

    /// Stores a value that has one cell. It stays on the stack if it `is_used`.
    pub fn store(&self, target: Operand, value: Code, is_used: bool) -> Ran<Code> {
        let copy = is_used.then_some(Op::Pick(0));
        Ok(match target.form {
            _ if target.is_const => return Err(Problem::Constant.into()),
            Form::Local(slot) => code![target.code, value, copy, Op::SetLocal(slot)],
            Form::Global(slot) => code![target.code, value, copy, Op::SetGlobal(slot)],
            Form::Memory => code![target.code, value, Op::Store, (!is_used).then_some(Op::Pop)],
            _ => return Err(Problem::NotAssignable.into()),
        })
    }

    /// Puts a value in a slot, so that it can be used twice. Gives the code that does so too.
    pub fn keep(&mut self, operand: Operand) -> Ran<(Code, Operand)> {
        let (slot, ty) = (self.temporary(), operand.ty.clone());
        let kept = if self.is_aggregate(&ty) {
            Operand::memory(vec![Op::Local(slot)], ty)
        } else {
            Operand::local(slot, ty)
        };
        Ok((code![self.load(operand)?, Op::SetLocal(slot)], kept))
    }
}

fn read(code: Code, form: &Form) -> Code {
    match *form {
        Form::Local(slot) => code![code, Op::Local(slot)],
        Form::Global(slot) => code![code, Op::Global(slot)],
        Form::Memory => code![code, Op::Load],
        Form::Value | Form::List(_) => code,
    }
}
