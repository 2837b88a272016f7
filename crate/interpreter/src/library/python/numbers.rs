//! Python's numbers. Whole ones have 64 bits here, and a result that needs more stops the run.

use std::cmp::Ordering;

use super::{operator, real, runtime::tuple_of, text, type_error, whole};
use crate::{
    diagnostic::{Feature, Problem, Ran, refuse, throw, throw_unworded},
    run::{
        arithmetic::{
            Operator::{self, *},
            of_python_integers,
        },
        machine::Machine,
        program::{Builtin, row},
        value::Value,
    },
};

/// Every whole number up to this is a float too.
const EXACT: u64 = 1 << 53;

pub const ROWS: &[Builtin] = &[
    row("int", "02", int),
    row("float", "01", float),
    row("abs", "11", |m, a| {
        if real(m, a[0])?.is_sign_negative() {
            operator::unary(m, &[a[0], Value::Char(b'-'.into())])
        } else {
            arithmetic(Multiply, a[0], Value::Int(1))
        }
    }),
    row("round", "12", round),
    row("pow", "22", |m, a| operator::binary(m, Power, a[0], a[1])),
    row("divmod", "22", |m, a| {
        tuple_of(m, &[arithmetic(FloorDivide, a[0], a[1])?, arithmetic(Remainder, a[0], a[1])?])
    }),
    row("bin", "11", |m, a| {
        whole(m, a[0]).and_then(|it| {
            m.make_text(format!("{}{:#b}", if it < 0 { "-" } else { "" }, it.unsigned_abs()))
        })
    }),
    row(".bit_length", "11", |m, a| {
        Ok(Value::Int((64 - m.int(a[0])?.unsigned_abs().leading_zeros()).into()))
    }),
    row(".is_integer", "11", |m, a| Ok(Value::Bool(m.float(a[0])?.fract() == 0.0))),
    row("math.pi", "", |_, _| Ok(Value::Float(std::f64::consts::PI))),
    row("math.inf", "", |_, _| Ok(Value::Float(f64::INFINITY))),
    row("math.floor", "11", |m, a| rounded(m, a[0], f64::floor)),
    row("math.ceil", "11", |m, a| rounded(m, a[0], f64::ceil)),
    row("math.fabs", "11", |m, a| checked(real(m, a[0])?.abs())),
    row("math.sqrt", "11", |m, a| checked(real(m, a[0])?.sqrt())),
    row("math.isqrt", "11", |m, a| {
        whole(m, a[0])?
            .checked_isqrt()
            .map_or(throw_unworded("ValueError"), |root| Ok(Value::Int(root)))
    }),
    row("math.pow", "22", |m, a| checked(real(m, a[0])?.powf(real(m, a[1])?))),
    row("math.log2", "11", |m, a| checked(positive(m, a[0])?.log2())),
    row("math.log10", "11", |m, a| checked(positive(m, a[0])?.log10())),
    row("math.log", "12", |m, a| {
        checked(
            positive(m, a[0])?.ln()
                / a.get(1).map_or(Ok(1.0), |&base| positive(m, base).map(f64::ln))?,
        )
    }),
];

fn positive(machine: &Machine, value: Value) -> Ran<f64> {
    real(machine, value)
        .and_then(|number| if number <= 0.0 { throw_unworded("ValueError") } else { Ok(number) })
}

/// Python raises one of several errors where C gives no finite number.
fn checked(number: f64) -> Ran<Value> {
    if number.is_finite() { Ok(Value::Float(number)) } else { refuse(number.to_string()) }
}

pub fn order(a: Value, b: Value) -> Ran<Option<Ordering>> {
    match (a.as_int(), b.as_int()) {
        (Some(a), Some(b)) => Ok(Some(a.cmp(&b))),
        (Some(large), _) | (_, Some(large))
            if large.unsigned_abs() > EXACT && a.as_float() == b.as_float() =>
        {
            Err(Feature::LargeNumber.into())
        }
        _ => Ok(a.as_float().partial_cmp(&b.as_float())),
    }
}

pub fn arithmetic(operator: Operator, a: Value, b: Value) -> Ran<Value> {
    let (Some(x), Some(y)) = (a.as_float(), b.as_float()) else {
        return Err(Feature::Operands.into());
    };
    if (matches!(operator, Divide | FloorDivide | Remainder) && y == 0.0)
        || (operator == Power && x == 0.0 && y < 0.0)
    {
        return Err(Problem::DivisionByZero.into());
    }
    match (a.as_int(), b.as_int(), operator) {
        (Some(x), Some(y), And | Or | Xor)
            if matches!((a, b), (Value::Bool(_), Value::Bool(_))) =>
        {
            Ok(Value::Bool(of_python_integers(operator, x, y) == Some(Value::Int(1))))
        }
        (Some(_), Some(..0), ShiftLeft | ShiftRight) => throw("ValueError", "negative shift count"),
        (Some(x), Some(y), Divide) if x.unsigned_abs().max(y.unsigned_abs()) > EXACT => {
            Err(Feature::LargeNumber.into())
        }
        (Some(x), Some(y), _) if operator != Divide && (operator != Power || y >= 0) => {
            Ok(of_integers(operator, x, y).ok_or(Feature::LargeNumber)?)
        }
        _ => of_floats(operator, x, y),
    }
}

fn of_integers(operator: Operator, a: i64, b: i64) -> Option<Value> {
    match operator {
        Power => a.checked_pow(b.try_into().ok()?).map(Value::Int),
        ShiftLeft => 2i64.checked_pow(b.try_into().ok()?)?.checked_mul(a).map(Value::Int),
        FloorDivide if b < 0 => of_python_integers(operator, a.checked_neg()?, b.checked_neg()?),
        Remainder if b < 0 => Some(Value::Int(-a.checked_neg()?.rem_euclid(b.checked_neg()?))),
        _ => of_python_integers(operator, a, b),
    }
}

fn of_floats(operator: Operator, a: f64, b: f64) -> Ran<Value> {
    // The remainder has the sign of the divisor, and the quotient goes with it.
    let truncated = a % b;
    let crosses = truncated != 0.0 && (truncated < 0.0) != (b < 0.0);
    let quotient = ((a - truncated) / b - f64::from(crosses)).round();
    Ok(Value::Float(match operator {
        Add => a + b,
        Subtract => a - b,
        Multiply => a * b,
        Divide => a / b,
        Remainder => {
            if crosses {
                truncated + b
            } else {
                truncated.copysign(b)
            }
        }
        FloorDivide => {
            if quotient == 0.0 {
                0f64.copysign(a / b)
            } else {
                quotient
            }
        }
        Power => return checked(a.powf(b)),
        _ => return throw_unworded("TypeError"),
    }))
}

pub fn rounded(machine: &Machine, value: Value, round: fn(f64) -> f64) -> Ran<Value> {
    match value.as_int() {
        Some(number) => Ok(Value::Int(number)),
        None => Ok(Value::Int(
            Some(round(real(machine, value)?))
                .filter(|number| number.abs() < 9e18)
                .ok_or(Feature::LargeNumber)? as i64,
        )),
    }
}

fn round(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    match (arguments[0], arguments.get(1)) {
        (number, None | Some(Value::None)) | (number @ Value::Int(_), Some(Value::Int(0..))) => {
            rounded(machine, number, f64::round_ties_even)
        }
        (Value::Float(number), Some(&Value::Int(digits @ 0..100))) => {
            Ok(Value::Float(format!("{number:.*}", digits as usize).parse().unwrap_or(number)))
        }
        _ => refuse("round"),
    }
}

/// Python reads the digits of every script, and `_` between two digits.
fn numeral(machine: &mut Machine, value: Value) -> Ran<String> {
    let text = machine.text(value).map_err(|_| type_error(machine, [value], |_| None))?;
    machine.spend(text.len() / 4)?;
    if text.contains(|c: char| c == '_' || (c.is_numeric() && !c.is_ascii())) {
        refuse(&*text)
    } else {
        Ok(text.trim().into())
    }
}

fn int(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let (value, base) = match *arguments {
        [] => return Ok(Value::Int(0)),
        [number] if number.as_float().is_some() => return rounded(machine, number, f64::trunc),
        [value] => (value, 10),
        [value, Value::Int(base @ 2..=36)] => (value, base as u32),
        _ => return refuse("int"),
    };
    let digits = numeral(machine, value)?;
    match i64::from_str_radix(&digits, base) {
        Ok(number) => Ok(Value::Int(number)),
        Err(_) if base != 10 || digits.len() > 18 => refuse(format!("int({digits:.20})")),
        Err(_) => throw(
            "ValueError",
            format!("invalid literal for int() with base 10: {}", text::repr(machine, value)?),
        ),
    }
}

fn float(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let value = arguments.first().copied().unwrap_or(Value::Int(0));
    match value.as_float().map_or_else(
        || numeral(machine, value).map(|digits| digits.parse()),
        |number| Ok(Ok(number)),
    )? {
        Ok(number) => Ok(Value::Float(number)),
        Err(_) => throw(
            "ValueError",
            format!("could not convert string to float: {}", text::repr(machine, value)?),
        ),
    }
}
