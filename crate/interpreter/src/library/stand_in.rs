//! What cannot be the same from run to run, or needs a real console. Random numbers come from the
//! run's seed, clocks show the count of steps, and the rest does nothing.

use super::nothing;
use crate::{
    diagnostic::{Ran, throw},
    run::{
        machine::Machine,
        object::Object,
        program::{Builtin, row},
        value::Value,
    },
};

const NANOSECONDS_PER_STEP: u64 = 10;
/// When every run starts, in seconds since 1970.
const START: u64 = 1_700_000_000;

pub const C_ROWS: &[Builtin] = &[
    row("rand", "-> int", |m, _| Ok(Value::Int(below(m, 1 << 31)))),
    row("srand", "long -> void", nothing),
    row("time", "void* -> long", time),
    row("clock", "-> long", |m, _| {
        Ok(Value::Int((nanoseconds(m) - START * 1_000_000_000) as i64 / 1000))
    }),
    row("GetTickCount", "-> long", |m, _| {
        Ok(Value::Int((nanoseconds(m) / 1_000_000) as i64 % 1_000_000))
    }),
    row("system", "char* -> int", |_, _| Ok(Value::Int(0))),
    row("getch", "-> int", |_, _| Ok(Value::Int(b'\r'.into()))),
    row("_getch", "-> int", |_, _| Ok(Value::Int(b'\r'.into()))),
    row("clrscr", "-> void", nothing),
    row("Sleep", "long -> void", nothing),
    row("sleep", "long -> void", nothing),
    row("usleep", "long -> void", nothing),
    row("GetStdHandle", "int -> int", super::first),
    row("SetConsoleTextAttribute", "int, int -> void", nothing),
    row("SetConsoleOutputCP", "int -> void", nothing),
];

pub const JAVA_ROWS: &[Builtin] = &[
    row("Math.random", "-> double", |m, _| Ok(Value::Float(fraction(m)))),
    // With a seed of its own, a `Random` has one right sequence. That is not a stand-in's to give.
    row("Random.new", "-> new", |m, _| m.make(Object::Other { kind: "Random", parts: Vec::new() })),
    row("Random.nextInt", "this, int -> int", next_int),
    row("System.currentTimeMillis", "-> long", |m, _| {
        Ok(Value::Int((nanoseconds(m) / 1_000_000) as i64))
    }),
    row("System.nanoTime", "-> long", |m, _| Ok(Value::Int(nanoseconds(m) as i64))),
    row("Thread.sleep", "long -> void", nothing),
];

pub fn nanoseconds(machine: &Machine) -> u64 {
    START * 1_000_000_000 + machine.steps() * NANOSECONDS_PER_STEP
}

fn time(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let seconds = Value::Int((nanoseconds(machine) / 1_000_000_000) as i64);
    if arguments[0] != Value::Int(0) {
        machine.store_cells(arguments[0], [seconds])?;
    }
    Ok(seconds)
}

/// From 0 up to 1, by a linear congruential generator with the constants of Knuth's MMIX.
pub fn fraction(machine: &mut Machine) -> f64 {
    let state = &mut machine.environment.seed;
    *state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
    (*state >> 11) as f64 / (1u64 << 53) as f64
}

pub fn below(machine: &mut Machine, bound: i64) -> i64 {
    ((fraction(machine) * bound as f64) as i64).min(bound - 1)
}

fn next_int(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    match machine.int(arguments[1])? {
        bound @ 1.. => Ok(Value::Int(below(machine, bound))),
        _ => throw("IllegalArgumentException", "bound must be positive"),
    }
}
