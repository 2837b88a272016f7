//! C's memory and strings.

use std::iter::repeat_n;

use super::runtime::{self, pointer_to};
use crate::{
    diagnostic::{Limit, Problem, Ran, refuse},
    run::{
        machine::Machine,
        object::Object,
        program::{Builtin, Shape, row},
        value::{Number, Value},
    },
};

pub const ROWS: &[Builtin] = &[
    row("malloc", "size_t -> void*", |m, a| bytes(m, m.count(a[0])?, Value::Garbage)),
    row("calloc", "size_t, size_t -> void*", |m, a| {
        bytes(m, m.count(a[0])?.saturating_mul(m.count(a[1])?), Value::Int(0))
    }),
    row("free", "void* -> void", runtime::free),
    row("memset", "memory, int, size_t -> void", memset),
    row("memcpy", "memory, memory, size_t -> void", memcpy),
    row("strlen", "char* -> size_t", |m, a| Ok(text(m, a[0])?.len().into())),
    row("strcmp", "char*, char* -> int", strcmp),
    row("strcpy", "char*, char* -> char*", |m, a| {
        text(m, a[1]).and_then(|text| put_text(m, a[0], &text))
    }),
    row("atoi", "char* -> int", |m, a| {
        Ok(Value::Int(Number::I32.wrap(leading_number(&text(m, a[0])?).unwrap_or(0))))
    }),
    row("assert", "bool -> void", |m, a| {
        if m.is_true(a[0])? { Ok(Value::None) } else { Err(Problem::FailedAssertion.into()) }
    }),
    row("exit", "int -> void", exit),
];

pub fn exit(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    Err(Problem::Exit(machine.int(arguments[0])? as i32).into())
}

fn bytes(machine: &mut Machine, count: usize, fill: Value) -> Ran<Value> {
    if count > i32::MAX as usize {
        Err(Limit::Memory.into())
    } else {
        pointer_to(machine, Object::Bytes { count, fill })
    }
}

/// The number of cells in so many bytes of the memory whose layout is the last argument.
fn cells_in(machine: &Machine, name: &str, arguments: &[Value]) -> Ran<usize> {
    let (bytes, layout) = (machine.count(arguments[2])? as u64, machine.layout(arguments[3]));
    let is_whole =
        layout.bytes > 0 && bytes.is_multiple_of(layout.bytes) && layout.shape != Shape::Other;
    if is_whole { Ok((bytes / layout.bytes) as usize * layout.cells) } else { refuse(name) }
}

fn memset(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let (count, byte) = (cells_in(machine, "memset", arguments)?, machine.int(arguments[1])? as u8);
    let value = Value::Int(match machine.layout(arguments[3]).shape {
        _ if byte == 0 => 0,
        Shape::Number(number) if !number.is_float() && (number != Number::Bool || byte == 1) => {
            number.wrap(i64::from_le_bytes([byte; 8]))
        }
        _ => return refuse("memset"),
    });
    machine.fill(arguments[0], count, value).map(|()| Value::None)
}

fn memcpy(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let count = cells_in(machine, "memcpy", arguments)?;
    runtime::assign_cells(machine, &[arguments[0], arguments[1], count.into()])
}

fn strcmp(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    Ok(Value::Int(text(machine, arguments[0])?.cmp(&text(machine, arguments[1])?) as i64))
}

/// The bytes from a pointer up to the next 0.
pub fn text(machine: &mut Machine, pointer: Value) -> Ran<Vec<u8>> {
    let ((block, first), mut bytes) = (machine.pointer(pointer)?, Vec::with_capacity(16));
    while let byte @ 1.. = machine.int(machine.load(block, first + bytes.len() as i64)?)? as u8 {
        machine.spend(1)?;
        bytes.push(byte);
    }
    Ok(bytes)
}

pub fn characters(bytes: &[u8]) -> impl Iterator<Item = Value> {
    bytes.iter().map(|&byte| Value::Int((byte as i8).into()))
}

pub fn with_end(bytes: &[u8]) -> impl Iterator<Item = Value> {
    characters(bytes).chain(repeat_n(Value::Int(0), 1))
}

pub fn put_text(machine: &mut Machine, pointer: Value, bytes: &[u8]) -> Ran<Value> {
    machine.store_cells(pointer, with_end(bytes)).map(|()| pointer)
}

/// The whole number that a text begins with, after any spaces. One that is too large stays the largest.
pub fn leading_number(text: &[u8]) -> Option<i64> {
    let mut text = text.trim_ascii_start();
    let is_negative = !super::format::take(&mut text, b'+') && super::format::take(&mut text, b'-');
    let magnitude = text
        .first()
        .is_some_and(u8::is_ascii_digit)
        .then(|| super::format::take_number(&mut text))?;
    Some(if is_negative { -magnitude } else { magnitude })
}

pub fn arguments(machine: &mut Machine, _: &[Value]) -> Ran<Value> {
    let all =
        ["./program"].into_iter().chain(machine.environment.arguments.iter().map(String::as_str));
    let texts =
        all.map(|text| pointer_to(machine, Object::Cells(with_end(text.as_bytes()).collect())));
    let pointers = texts.chain([Ok(Value::Int(0))]).collect::<Ran<_>>()?;
    pointer_to(machine, Object::Cells(pointers))
}
