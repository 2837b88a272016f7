//! Operators and conversions on the numbers of C and Java, and Python's on whole numbers.

use std::cmp::Ordering;

use super::value::{Number, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    FloorDivide,
    Power,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
}

use Operator::*;

impl Operator {
    const SIGNS: [(&str, Self); 19] = [
        ("+", Add),
        ("-", Subtract),
        ("*", Multiply),
        ("/", Divide),
        ("%", Remainder),
        ("//", FloorDivide),
        ("**", Power),
        ("&", And),
        ("|", Or),
        ("^", Xor),
        ("<<", ShiftLeft),
        (">>", ShiftRight),
        (">>>", ShiftRightUnsigned),
        ("<", Less),
        ("<=", LessOrEqual),
        (">", Greater),
        (">=", GreaterOrEqual),
        ("==", Equal),
        ("!=", NotEqual),
    ];

    pub fn written(sign: &str) -> Option<Self> {
        Self::SIGNS.iter().find(|(own, _)| *own == sign).map(|&(_, operator)| operator)
    }

    pub fn sign(self) -> &'static str {
        Self::SIGNS[self as usize].0
    }

    /// The operator that a value made by `Value::from(operator as usize)` stands for.
    pub fn from_value(value: Value) -> Self {
        Self::SIGNS[value.as_int().unwrap_or(0) as usize].1
    }

    pub fn compares(self) -> bool {
        self >= Less
    }

    pub fn shifts(self) -> bool {
        (ShiftLeft..=ShiftRightUnsigned).contains(&self)
    }

    /// Whether a comparison holds. There is no ordering if one side is not a number.
    #[inline]
    pub fn holds(self, ordering: Option<Ordering>) -> bool {
        let Some(ordering) = ordering else { return self == NotEqual };
        match self {
            Less => ordering.is_lt(),
            LessOrEqual => ordering.is_le(),
            Greater => ordering.is_gt(),
            GreaterOrEqual => ordering.is_ge(),
            Equal => ordering.is_eq(),
            _ => ordering.is_ne(),
        }
    }
}

/// The result for two whole numbers, unless there is more to it. Python's have no type of `number`.
#[inline(always)]
pub fn quickly(operator: Operator, number: Option<Number>, a: Value, b: Value) -> Option<Value> {
    let (Value::Int(a), Value::Int(b)) = (a, b) else { return None };
    match number {
        Some(number) => of_integers(operator, number, a, b),
        None => of_python_integers(operator, a, b),
    }
}

/// `None` for a division by zero. Results wrap, and the count of a shift does, as on x86.
#[inline(always)]
pub fn of_integers(operator: Operator, number: Number, a: i64, b: i64) -> Option<Value> {
    let is_wide = number >= Number::I64;
    let count = b as u32 & if is_wide { 63 } else { 31 };
    let is_unsigned = number == Number::U64;
    Some(Value::Int(number.wrap(match operator {
        Add => a.wrapping_add(b),
        Subtract => a.wrapping_sub(b),
        Multiply => a.wrapping_mul(b),
        Divide | Remainder if b == 0 => return None,
        Divide if is_unsigned => (a as u64 / b as u64) as i64,
        Remainder if is_unsigned => (a as u64 % b as u64) as i64,
        Divide => a.wrapping_div(b),
        Remainder => a.wrapping_rem(b),
        And => a & b,
        Or => a | b,
        Xor => a ^ b,
        ShiftLeft => a << count,
        ShiftRight if !is_unsigned => a >> count,
        ShiftRight | ShiftRightUnsigned if is_wide => (a as u64 >> count) as i64,
        ShiftRightUnsigned => (a as u32 >> count).into(),
        _ if is_unsigned => {
            return Some(Value::Bool(operator.holds(Some((a as u64).cmp(&(b as u64))))));
        }
        _ => return Some(Value::Bool(operator.holds(Some(a.cmp(&b))))),
    })))
}

/// A `float` result is rounded once from the `double` one, which is exact for these operators.
pub fn of_floats(operator: Operator, number: Number, a: f64, b: f64) -> Value {
    let result = match operator {
        Add => a + b,
        Subtract => a - b,
        Multiply => a * b,
        Divide => a / b,
        Remainder => a % b,
        _ => return Value::Bool(operator.holds(a.partial_cmp(&b))),
    };
    if number == Number::F32 { Value::Single(result as f32) } else { Value::Float(result) }
}

/// `None` if the value is no number. In C, a float that does not fit has no defined result either.
pub fn convert(value: Value, from: Number, to: Number, is_java: bool) -> Option<Value> {
    let whole = value.as_int();
    let is_large = from == Number::U64 && whole.is_some_and(|whole| whole < 0);
    Some(match (to, whole) {
        (Number::Bool, _) => Value::Bool(value.as_float()? != 0.0),
        (Number::F32, Some(whole)) => {
            Value::Single(if is_large { whole as u64 as f32 } else { whole as f32 })
        }
        (Number::F64, Some(whole)) if is_large => Value::Float(whole as u64 as f64),
        (Number::F32, None) => Value::Single(value.as_float()? as f32),
        (Number::F64, _) => Value::Float(value.as_float()?),
        (Number::Char, Some(whole)) => Value::Char(whole as u16),
        (_, Some(whole)) => Value::Int(to.wrap(whole)),
        (_, None) => {
            let float = value.as_float()?.trunc();
            let whole =
                if is_java && to != Number::I64 { (float as i32).into() } else { float as i64 };
            let fits = whole as f64 == float && whole < i64::MAX && to.wrap(whole) == whole;
            (is_java || (fits && (to != Number::U64 || whole >= 0))).then_some(())?;
            convert(Value::Int(whole), Number::I64, to, is_java)?
        }
    })
}

/// Python's result for two whole numbers, where it is simple. `None` leaves it to the library.
#[inline(always)]
pub fn of_python_integers(operator: Operator, a: i64, b: i64) -> Option<Value> {
    Some(Value::Int(match operator {
        Add => a.checked_add(b)?,
        Subtract => a.checked_sub(b)?,
        Multiply => a.checked_mul(b)?,
        FloorDivide if b > 0 => a.div_euclid(b),
        Remainder if b > 0 => a.rem_euclid(b),
        And => a & b,
        Or => a | b,
        Xor => a ^ b,
        ShiftRight if b >= 0 => a >> b.min(63),
        _ if operator.compares() => return Some(Value::Bool(operator.holds(Some(a.cmp(&b))))),
        _ => return None,
    }))
}
