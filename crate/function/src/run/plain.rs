//! A short cut for nearly every expression: arithmetic on whole numbers in local variables.
//! It changes nothing, so where it gives up, the full evaluation can start afresh.

use super::Machine;
use crate::{
    tree::{Expression, Id},
    value::{Type, Value},
};

impl Machine<'_> {
    #[inline(always)]
    pub(super) fn plain(&self, id: Id) -> Option<i64> {
        let value = match self.program.nodes[id].expression {
            Expression::Local(slot) => &self.stack[self.frame + slot],
            Expression::Constant(ref value) => value,
            ref other => return self.plain_operation(other),
        };
        if let &Value::Int(number) = value { Some(number) } else { None }
    }

    fn plain_operation(&self, expression: &Expression) -> Option<i64> {
        match *expression {
            Expression::Binary(operator, left, right) => {
                operator.on_ints(self.plain(left)?, self.plain(right)?)
            }
            Expression::And(left, right) => match self.plain(left)? {
                0 => Some(0),
                _ => self.plain(right),
            },
            Expression::Or(left, right) => match self.plain(left)? {
                0 => self.plain(right),
                left => Some(left),
            },
            Expression::Cast(Type::Bool, value) => Some((self.plain(value)? != 0).into()),
            _ => None,
        }
    }
}
