//! Pieces of code, and the control flow that joins them.
//!
//! Every jump is relative, so a piece can be put anywhere. Each function of the compilers returns
//! its piece, and the caller joins the pieces in the order in which they must run.

use crate::run::{exception::throw_value, program::Op, value::Value};

pub type Code = Vec<Op>;

/// Joins instructions and pieces of code.
macro_rules! code {
    ($($part:expr),* $(,)?) => {{
        let mut joined = $crate::compile::code::Code::new();
        $(joined.extend($part);)*
        joined
    }};
}

impl IntoIterator for Op {
    type Item = Self;
    type IntoIter = std::iter::Once<Self>;

    fn into_iter(self) -> Self::IntoIter {
        std::iter::once(self)
    }
}

/// No function needs more instructions, unless its `finally` blocks multiply each other.
pub const MAX_LENGTH: usize = 1 << 20;

pub fn length(code: &[Op]) -> i32 {
    code.len() as i32
}

pub fn branch(condition: Code, then: Code, otherwise: Code) -> Code {
    let leave = (!otherwise.is_empty()).then(|| Op::Jump(length(&otherwise)));
    let then = code![then, leave];
    code![condition, Op::JumpIfFalse(length(&then)), then, otherwise]
}

/// `if`, `else if` and `else`, in time that grows in line with their number.
pub fn branches(arms: Vec<(Code, Code)>, otherwise: Code) -> Code {
    let (count, mut joined, mut exits) = (arms.len(), Code::new(), Vec::new());
    for (index, (condition, then)) in arms.into_iter().enumerate() {
        let leaves = index + 1 < count || !otherwise.is_empty();
        joined.extend(code![condition, Op::JumpIfFalse(length(&then) + i32::from(leaves)), then]);
        if leaves {
            exits.push(joined.len());
            joined.push(Op::Jump(0));
        }
    }
    joined.extend(otherwise);
    for at in exits {
        joined[at] = jump(at, joined.len());
    }
    joined
}

/// Runs `test`, `body` and `step` until the jump that `exit` makes is taken after `test`.
pub fn repeat(test: Code, exit: impl FnOnce(i32) -> Op, body: Code, step: Code) -> Code {
    let turn = code![body, step];
    let turn = code![test, exit(length(&turn) + 1), turn];
    let back = Op::Jump(-length(&turn) - 1);
    code![turn, back]
}

/// Runs some code only the first time that it is reached. A global says whether it `is_due`.
pub fn once(is_due: u32, code: Code) -> Code {
    branch(
        vec![Op::Global(is_due)],
        code![Op::Push(Value::Bool(false)), Op::SetGlobal(is_due), code],
        Code::new(),
    )
}

pub fn jump(from: usize, to: usize) -> Op {
    Op::Jump(to as i32 - from as i32 - 1)
}

fn jump_to_end(mut code: Code, leaves: impl Fn(Op) -> bool) -> Code {
    let end = code.len();
    code.iter_mut()
        .enumerate()
        .filter(|(_, op)| leaves(**op))
        .for_each(|(at, op)| *op = jump(at, end));
    code
}

/// Sends each `break` of a statement to its end.
pub fn breakable(code: Code, target: usize) -> Code {
    jump_to_end(code, |op| matches!(op, Op::Break(own) if own == target))
}

/// Sends each `continue` of a loop to the end of its body.
pub fn continuable(body: Code, target: usize) -> Code {
    jump_to_end(body, |op| matches!(op, Op::Continue(own) if own == target))
}

/// The handler finds the exception on the stack. `afterwards` runs only if there was none.
pub fn with_handler(body: Code, handler: Code, afterwards: Code) -> Code {
    let handler = code![handler, Op::Jump(length(&afterwards))];
    code![Op::Try(body.len() as u32 + 1), body, Op::Jump(length(&handler)), handler, afterwards]
}

/// Runs `cleanup` on every way out of `body`. A result or an exception waits in the `slot`.
pub fn with_finally(body: Code, cleanup: &[Op], slot: u32) -> Option<Code> {
    let cleanup = || cleanup.iter().copied();
    let keeping = || code![Op::SetLocal(slot), cleanup(), Op::Local(slot)];
    let leaves = |op: &Op| matches!(op, Op::Return | Op::Break(_) | Op::Continue(_));
    let exits: Vec<usize> =
        (0..body.len()).filter(|&at| leaves(&body[at])).map(|at| at + 1).collect();
    let mut joined = code![Op::Try(body.len() as u32 + 1), body, Op::Jump(0)];
    let end_of_body = joined.len() - 1;
    joined.extend(code![keeping(), Op::Native(throw_value, 1)]);
    for at in exits {
        let to_cleanup = jump(at, joined.len());
        let exit = std::mem::replace(&mut joined[at], to_cleanup);
        joined.extend(if matches!(exit, Op::Return) {
            code![keeping(), exit]
        } else {
            code![cleanup(), exit]
        });
        (joined.len() < MAX_LENGTH).then_some(())?;
    }
    joined[end_of_body] = jump(end_of_body, joined.len());
    Some(code![joined, cleanup()])
}
