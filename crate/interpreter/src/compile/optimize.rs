//! Makes code quicker without changing what it does.
//!
//! An instruction is only ever replaced, so every jump keeps its target.

use crate::run::{
    program::{Function, Op, Source},
    value::Value,
};

/// A jump is followed through so many others.
const MAX_HOPS: usize = 8;

pub fn optimize(function: &mut Function) {
    let code = &mut function.code;
    for at in 0..code.len() {
        if let Op::Jump(by) | Op::JumpIfFalse(by) | Op::JumpIfTrue(by) = code[at] {
            let first = (at + 1).wrapping_add_signed(by as isize);
            let last =
                std::iter::successors(Some(first), |&to| onward(code, to)).take(MAX_HOPS).last();
            if let Op::Jump(by) | Op::JumpIfFalse(by) | Op::JumpIfTrue(by) = &mut code[at] {
                *by = last.unwrap_or(first) as i32 - at as i32 - 1;
            }
        }
    }
    for at in 0..code.len() {
        code[at] = fused(&code[at..]).unwrap_or(code[at]);
    }
}

/// Where the code at some place is sure to jump. `a && b` in a condition leaves such jumps.
fn onward(code: &[Op], at: usize) -> Option<usize> {
    match *code.get(at..)? {
        [Op::Jump(by), ..] => Some((at + 1).wrapping_add_signed(by as isize)),
        [Op::Push(Value::Bool(false)), Op::JumpIfFalse(by), ..] => {
            Some((at + 2).wrapping_add_signed(by as isize))
        }
        _ => None,
    }
}

/// One instruction for an operator and the simple operands just before it.
fn fused(code: &[Op]) -> Option<Op> {
    let source = |op: &Op| match *op {
        Op::Local(slot) | Op::BoundLocal(slot) => Some(Source::Local(slot)),
        Op::Push(Value::Int(number)) => number.try_into().ok().map(Source::Int),
        _ => None,
    };
    let first = source(&code[0])?;
    let second = source(code.get(1)?);
    let (operator, number) = match *code.get(1 + usize::from(second.is_some()))? {
        Op::Arithmetic(operator, number) if !number.is_float() => (operator, Some(number)),
        Op::Operate(operator, _) => (operator, None),
        _ => return None,
    };
    Some(Op::Fused { first, second, operator, number })
}
