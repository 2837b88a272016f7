//! Values, and arithmetic as each language does it.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    /// Also a character, and a truth value as 0 or 1.
    Int(i64),
    Fraction(f64),
    /// Its values are on the machine's heap.
    Row {
        start: u32,
        length: u32,
    },
    Board,
    RowOfBoard(i64),
    /// Python's `None`, and the result of a function that returns nothing.
    Nothing,
    /// What a variable holds before it is assigned.
    Unset,
    /// `___`, or anything that was computed from it.
    Blank,
}

/// Why a value cannot be computed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undefined {
    DivisionByZero,
    FractionAsIndex,
    OutsideRow,
    /// A number that is too large, or a value that is used in a way that is not in the language.
    Unsupported,
}

/// What a declaration or a cast turns a number into.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Type {
    #[default]
    Any,
    Int,
    Bool,
    Fraction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Minus,
    Not,
    Complement,
    Abs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    Add,
    Subtract,
    Multiply,
    /// C and Java round a quotient towards zero.
    Divide,
    Remainder,
    /// Python's `//` and `%` round down, and its `/` does not round.
    FloorDivide,
    FloorRemainder,
    ExactDivide,
    Power,
    ShiftLeft,
    ShiftRight,
    BitAnd,
    BitOr,
    BitXor,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
    Min,
    Max,
    Comma,
}

impl Value {
    pub fn is_true(self) -> bool {
        !matches!(
            self,
            Self::Int(0) | Self::Nothing | Self::Row { length: 0, .. } | Self::Fraction(0.0)
        )
    }

    pub fn is_array(self) -> bool {
        matches!(self, Self::Row { .. } | Self::Board | Self::RowOfBoard(_))
    }

    fn as_fraction(self) -> Result<f64, Undefined> {
        match self {
            Self::Int(number) => Ok(number as f64),
            Self::Fraction(number) => Ok(number),
            _ => Err(Undefined::Unsupported),
        }
    }

    pub fn as_index(self) -> Result<i64, Undefined> {
        match self {
            Self::Int(number) => Ok(number),
            Self::Fraction(_) => Err(Undefined::FractionAsIndex),
            _ => Err(Undefined::Unsupported),
        }
    }

    /// Python's `size / 2` is a fraction, even where it is a whole one.
    pub fn as_whole(self) -> Option<i64> {
        match self {
            Self::Int(number) => Some(number),
            Self::Fraction(number) => (number.fract() == 0.0).then_some(number as i64),
            _ => None,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(number) => write!(f, "{number}"),
            Self::Fraction(number) => {
                write!(f, "{number}{}", if number.fract() == 0.0 { ".0" } else { "" })
            }
            Self::Row { .. } | Self::Board | Self::RowOfBoard(_) => f.write_str("[…]"),
            Self::Nothing | Self::Unset => f.write_str("None"),
            Self::Blank => f.write_str("___"),
        }
    }
}

impl Type {
    #[inline]
    pub fn convert(self, value: &mut Value) {
        match (self, &*value) {
            (Self::Int, &Value::Fraction(number)) => *value = Value::Int(number as i64),
            (Self::Bool, Value::Int(_) | Value::Fraction(_)) => {
                *value = Value::Int(value.is_true().into())
            }
            (Self::Fraction, &Value::Int(number)) => *value = Value::Fraction(number as f64),
            _ => {}
        }
    }
}

impl Unary {
    pub fn apply(self, value: Value) -> Result<Value, Undefined> {
        match (self, value) {
            (_, Value::Blank) => Ok(value),
            (Self::Not, _) => Ok(Value::Int((!value.is_true()).into())),
            (Self::Complement, _) => Binary::BitXor.apply(value, Value::Int(-1)),
            (Self::Abs, _) if value.as_fraction()? >= 0.0 => Ok(value),
            (Self::Minus | Self::Abs, _) => Binary::Subtract.apply(Value::Int(0), value),
        }
    }
}

impl Binary {
    pub fn apply(self, left: Value, right: Value) -> Result<Value, Undefined> {
        let (Value::Int(a), Value::Int(b)) = (left, right) else {
            return self.on_others(left, right);
        };
        match (self.on_ints(a, b), self) {
            (Some(number), _) => Ok(Value::Int(number)),
            (None, Self::ExactDivide) => self.on_others(left, right),
            (None, Self::Power) if b < 0 => self.on_others(left, right),
            (None, _) if b == 0 => Err(Undefined::DivisionByZero),
            (None, _) => Err(Undefined::Unsupported),
        }
    }

    /// `None` if the result is not a whole number, or is too large.
    #[inline(always)]
    pub fn on_ints(self, a: i64, b: i64) -> Option<i64> {
        let places = || u32::try_from(b).ok().filter(|&places| places < 63);
        match self {
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::Divide => a.checked_div(b),
            Self::Remainder => a.checked_rem(b),
            Self::FloorDivide => a.checked_div(b).map(|quotient| quotient - rounds_up(a, b)),
            Self::FloorRemainder => a.checked_rem(b).map(|rest| rest + b * rounds_up(a, b)),
            Self::Power => u32::try_from(b).ok().and_then(|b| a.checked_pow(b)),
            Self::ExactDivide => None,
            Self::ShiftLeft => places().and_then(|places| a.checked_mul(1 << places)),
            Self::ShiftRight => places().map(|places| a >> places),
            Self::BitAnd => Some(a & b),
            Self::BitOr => Some(a | b),
            Self::BitXor => Some(a ^ b),
            Self::Less => Some((a < b).into()),
            Self::AtMost => Some((a <= b).into()),
            Self::Greater => Some((a > b).into()),
            Self::AtLeast => Some((a >= b).into()),
            Self::Equal => Some((a == b).into()),
            Self::Unequal => Some((a != b).into()),
            Self::Min => Some(a.min(b)),
            Self::Max => Some(a.max(b)),
            Self::Comma => Some(b),
        }
    }

    fn on_others(self, left: Value, right: Value) -> Result<Value, Undefined> {
        if left == Value::Blank || right == Value::Blank {
            return Ok(Value::Blank);
        }
        if self == Self::Comma {
            return Ok(right);
        }
        let (a, b) = (left.as_fraction()?, right.as_fraction()?);
        let truth = |holds: bool| Ok(Value::Int(holds.into()));
        Ok(Value::Fraction(match self {
            _ if b == 0.0 && self.divides() => return Err(Undefined::DivisionByZero),
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide | Self::ExactDivide => a / b,
            Self::FloorDivide => (a / b).floor(),
            Self::FloorRemainder => a - b * (a / b).floor(),
            Self::Remainder => a - b * (a / b).trunc(),
            Self::Power if b.fract() == 0.0 => a.powi(b as i32),
            Self::Min => return Ok(if b < a { right } else { left }),
            Self::Max => return Ok(if b > a { right } else { left }),
            Self::Less => return truth(a < b),
            Self::AtMost => return truth(a <= b),
            Self::Greater => return truth(a > b),
            Self::AtLeast => return truth(a >= b),
            Self::Equal => return truth(a == b),
            Self::Unequal => return truth(a != b),
            _ => return Err(Undefined::Unsupported),
        }))
    }

    fn divides(self) -> bool {
        use Binary::*;
        matches!(self, Divide | Remainder | FloorDivide | FloorRemainder | ExactDivide)
    }

    pub fn compares(self) -> bool {
        use Binary::*;
        matches!(self, Less | AtMost | Greater | AtLeast | Equal | Unequal)
    }
}

/// 1 if rounding `a / b` towards zero rounds it up, and otherwise 0.
fn rounds_up(a: i64, b: i64) -> i64 {
    (a % b != 0 && (a < 0) != (b < 0)).into()
}

#[cfg(test)]
mod tests {
    use super::{Binary::*, Value::*};

    #[test]
    fn a_negative_quotient_rounds_as_its_language_says() {
        let results = [Divide, Remainder, FloorDivide, FloorRemainder, ExactDivide]
            .map(|operator| operator.apply(Int(-7), Int(2)).unwrap());
        assert_eq!(results, [Int(-3), Int(-1), Int(-4), Int(1), Fraction(-3.5)]);
    }
}
