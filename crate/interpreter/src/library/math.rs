//! The usual maths of C, C++ and Java.

use crate::{
    diagnostic::Ran,
    run::{
        machine::Machine,
        program::{Builtin, row},
        value::{Number, Value},
    },
};

pub const C_ROWS: &[Builtin] = &[
    row("abs", "int -> int", int_abs),
    row("labs", "long -> long", long_abs),
    row("llabs", "long -> long", long_abs),
    row("fabs", "double -> double", |m, a| unary(m, a, f64::abs)),
    row("pow", "double, double -> double", |m, a| binary(m, a, f64::powf)),
    row("fmod", "double, double -> double", |m, a| binary(m, a, |x, y| x % y)),
    row("sqrt", "double -> double", |m, a| unary(m, a, f64::sqrt)),
    row("exp", "double -> double", |m, a| unary(m, a, f64::exp)),
    row("exp2", "double -> double", |m, a| unary(m, a, f64::exp2)),
    row("log", "double -> double", |m, a| unary(m, a, f64::ln)),
    row("log2", "double -> double", |m, a| unary(m, a, f64::log2)),
    row("log10", "double -> double", |m, a| unary(m, a, f64::log10)),
    row("sin", "double -> double", |m, a| unary(m, a, f64::sin)),
    row("cos", "double -> double", |m, a| unary(m, a, f64::cos)),
    row("floor", "double -> double", |m, a| unary(m, a, f64::floor)),
    row("ceil", "double -> double", |m, a| unary(m, a, f64::ceil)),
    row("round", "double -> double", |m, a| unary(m, a, f64::round)),
];

pub const CPP_ROWS: &[Builtin] = &[
    row("abs", "long -> long", long_abs),
    row("abs", "double -> double", |m, a| unary(m, a, f64::abs)),
    row("abs", "float -> float", |m, a| unary(m, a, f64::abs).and_then(|result| single(m, result))),
    row("sqrt", "float -> float", |m, a| {
        unary(m, a, f64::sqrt).and_then(|result| single(m, result))
    }),
    row("max", "T, T -> T", |m, a| choose(m, a, true)),
    row("min", "T, T -> T", |m, a| choose(m, a, false)),
];

pub const JAVA_ROWS: &[Builtin] = &[
    row("Math.PI", "double", |_, _| Ok(Value::Float(std::f64::consts::PI))),
    row("Math.abs", "int -> int", int_abs),
    row("Math.abs", "long -> long", long_abs),
    row("Math.abs", "float -> float", |m, a| {
        unary(m, a, f64::abs).and_then(|result| single(m, result))
    }),
    row("Math.abs", "double -> double", |m, a| unary(m, a, f64::abs)),
    row("Math.max", "int, int -> int", |m, a| Ok(Value::Int(m.int(a[0])?.max(m.int(a[1])?)))),
    row("Math.max", "long, long -> long", |m, a| Ok(Value::Int(m.int(a[0])?.max(m.int(a[1])?)))),
    row("Math.max", "float, float -> float", |m, a| {
        binary(m, a, java_max).and_then(|result| single(m, result))
    }),
    row("Math.max", "double, double -> double", |m, a| binary(m, a, java_max)),
    row("Math.min", "int, int -> int", |m, a| Ok(Value::Int(m.int(a[0])?.min(m.int(a[1])?)))),
    row("Math.min", "long, long -> long", |m, a| Ok(Value::Int(m.int(a[0])?.min(m.int(a[1])?)))),
    row("Math.min", "float, float -> float", |m, a| {
        binary(m, a, |x, y| -java_max(-x, -y)).and_then(|result| single(m, result))
    }),
    row("Math.min", "double, double -> double", |m, a| binary(m, a, |x, y| -java_max(-x, -y))),
    row("Math.pow", "double, double -> double", |m, a| binary(m, a, f64::powf)),
    row("Math.sqrt", "double -> double", |m, a| unary(m, a, f64::sqrt)),
    row("Math.exp", "double -> double", |m, a| unary(m, a, f64::exp)),
    row("Math.log", "double -> double", |m, a| unary(m, a, f64::ln)),
    row("Math.log10", "double -> double", |m, a| unary(m, a, f64::log10)),
    row("Math.floor", "double -> double", |m, a| unary(m, a, f64::floor)),
    row("Math.ceil", "double -> double", |m, a| unary(m, a, f64::ceil)),
    row("Math.round", "float -> int", |m, a| {
        Ok(Value::Int((half_up(m.float(a[0])?) as i32).into()))
    }),
    row("Math.round", "double -> long", |m, a| Ok(Value::Int(half_up(m.float(a[0])?) as i64))),
];

pub fn unary(machine: &mut Machine, arguments: &[Value], function: fn(f64) -> f64) -> Ran<Value> {
    Ok(Value::Float(function(machine.float(arguments[0])?)))
}

fn binary(machine: &mut Machine, arguments: &[Value], function: fn(f64, f64) -> f64) -> Ran<Value> {
    Ok(Value::Float(function(machine.float(arguments[0])?, machine.float(arguments[1])?)))
}

fn single(machine: &mut Machine, value: Value) -> Ran<Value> {
    Ok(Value::Single(machine.float(value)? as f32))
}

fn int_abs(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    Ok(Value::Int(Number::I32.wrap(machine.int(arguments[0])?.wrapping_abs())))
}

fn long_abs(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    Ok(Value::Int(machine.int(arguments[0])?.wrapping_abs()))
}

/// C++'s `max` and `min` give the first of two equal numbers.
fn choose(machine: &mut Machine, arguments: &[Value], is_max: bool) -> Ran<Value> {
    let (a, b) = (arguments[0], arguments[1]);
    let ordering = match (machine.layout(arguments[2]).shape, a.as_int(), b.as_int()) {
        (crate::run::program::Shape::Number(Number::U64), Some(a), Some(b)) => {
            Some((a as u64).cmp(&(b as u64)))
        }
        (_, Some(a), Some(b)) => Some(a.cmp(&b)),
        _ => machine.float(a)?.partial_cmp(&machine.float(b)?),
    };
    Ok(if ordering.is_some_and(|it| if is_max { it.is_lt() } else { it.is_gt() }) { b } else { a })
}

fn java_max(a: f64, b: f64) -> f64 {
    if a.is_nan() || b.is_nan() { f64::NAN } else { std::cmp::max_by(a, b, f64::total_cmp) }
}

fn half_up(number: f64) -> f64 {
    number.floor() + if number - number.floor() >= 0.5 { 1.0 } else { 0.0 }
}
