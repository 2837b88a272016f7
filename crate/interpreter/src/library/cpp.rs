//! C++'s `cin` and `cout`, and their manipulators.

pub use super::containers::{resize, string_from};
use super::{
    c,
    containers::{bytes_of, make_string},
    first,
    format::Spec,
    nothing,
    stdio::{finite, read_number, read_word},
};
use crate::{
    diagnostic::{Feature, Ran},
    run::{
        arithmetic::convert,
        console::{Channel, ERRORS, INPUT, OUTPUT},
        machine::Machine,
        program::{Builtin, Shape, row},
        value::{Number, Value},
    },
};

/// Padding is printed in pieces of this size.
const PADDING: usize = 32;

// The flags of a stream.
const LEFT: i64 = 1;
const RIGHT: i64 = 2;
const FIXED: i64 = 4;
const BOOL_NAMES: i64 = 8;

/// A manipulator is a number: its kind above its argument.
#[derive(Clone, Copy)]
enum Manipulator {
    Flush,
    EndLine,
    Width,
    Fill,
    Precision,
    Flags,
    Side,
}

use Manipulator::*;

pub const ROWS: &[Builtin] = &[
    row("cin", "istream", |_, _| Ok(INPUT)),
    row("cout", "ostream", |_, _| Ok(OUTPUT)),
    row("cerr", "ostream", |_, _| Ok(ERRORS)),
    row("ostream.<<", "this, char* -> this", |m, a| {
        c::text(m, a[1]).and_then(|text| write(m, a[0], &text))
    }),
    row("ostream.<<", "this, string -> this", |m, a| {
        bytes_of(m, a[1]).and_then(|text| write(m, a[0], &text))
    }),
    row("ostream.<<", "this, manipulator -> this", manipulate),
    row("ostream.<<", "this, any -> this", write_number),
    row("ostream.width", "this, int -> void", |m, a| apply(m, a[0], Width, m.int(a[1])?)),
    row("ostream.fill", "this, char -> void", |m, a| apply(m, a[0], Fill, m.int(a[1])?)),
    row("ostream.precision", "this, int -> void", |m, a| apply(m, a[0], Precision, m.int(a[1])?)),
    row("ostream.setf", "this, int -> void", |m, a| apply(m, a[0], Flags, m.int(a[1])?)),
    row("ostream.flush", "this -> this", first),
    row("ostream.tie", "this, void* -> void", nothing),
    row("endl", "manipulator", |_, _| manipulator(EndLine, 0)),
    row("flush", "manipulator", |_, _| manipulator(Flush, 0)),
    row("left", "manipulator", |_, _| manipulator(Side, LEFT)),
    row("right", "manipulator", |_, _| manipulator(Side, RIGHT)),
    row("fixed", "manipulator", |_, _| manipulator(Flags, FIXED)),
    row("boolalpha", "manipulator", |_, _| manipulator(Flags, BOOL_NAMES)),
    row("setw", "int -> manipulator", |m, a| manipulator(Width, m.int(a[0])?)),
    row("setfill", "char -> manipulator", |m, a| manipulator(Fill, m.int(a[0])?)),
    row("setprecision", "int -> manipulator", |m, a| manipulator(Precision, m.int(a[0])?)),
    row("setiosflags", "int -> manipulator", |m, a| manipulator(Flags, m.int(a[0])?)),
    row("ios::left", "int", |_, _| Ok(Value::Int(LEFT))),
    row("ios::right", "int", |_, _| Ok(Value::Int(RIGHT))),
    row("ios::fixed", "int", |_, _| Ok(Value::Int(FIXED))),
    row("ios::sync_with_stdio", "bool -> void", |m, a| synchronize(m, a[0])),
    row("ostream.sync_with_stdio", "this, bool -> void", |m, a| synchronize(m, a[1])),
    row("istream.sync_with_stdio", "this, bool -> void", |m, a| synchronize(m, a[1])),
    row("istream.>>", "this, string& -> this", |m, a| read(m, |m| read_string(m, a[1], false))),
    row("istream.>>", "this, char* -> this", |m, a| read(m, |m| read_characters(m, a[1]))),
    row("istream.>>", "this, any& -> this", |m, a| {
        read(m, |m| read_value(m, a[1], m.layout(a[2]).shape))
    }),
    row("getline", "istream, string& -> istream", |m, a| read(m, |m| read_string(m, a[1], true))),
    row("istream.get", "this -> int", get),
    row("istream.ignore", "this -> void", get),
    row("istream.fail", "this -> bool", |m, _| Ok(Value::Bool(m.console.stream.has_failed))),
    row("istream.clear", "this -> void", |m, _| {
        Ok(Value::Bool(std::mem::take(&mut m.console.stream.has_failed)))
    }),
    row("istream.tie", "this, void* -> ostream*", |m, _| super::runtime::new_cell(m, &[OUTPUT])),
];

fn manipulator(kind: Manipulator, argument: i64) -> Ran<Value> {
    Ok(Value::Int(((kind as i64) << 32) | i64::from(argument as u32)))
}

fn manipulate(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let number = machine.int(arguments[1])?;
    let kinds = [Flush, EndLine, Width, Fill, Precision, Flags, Side];
    apply(
        machine,
        arguments[0],
        *kinds.get((number >> 32) as usize).ok_or(Feature::Operands)?,
        (number as i32).into(),
    )
}

fn apply(machine: &mut Machine, stream: Value, kind: Manipulator, argument: i64) -> Ran<Value> {
    let state = machine.console.stream.format_of(stream);
    match kind {
        Flush => {}
        EndLine => {
            machine.claim(Channel::Output, "cout").and_then(|()| machine.print_to(stream, b"\n"))?
        }
        Width => state.width = argument.max(0),
        Fill => state.fill = Some(argument as u8),
        Precision => state.precision = Some(argument),
        Flags => state.flags |= argument,
        Side => state.flags = state.flags & !(LEFT | RIGHT) | argument,
    }
    Ok(stream)
}

fn synchronize(machine: &mut Machine, is_synchronized: Value) -> Ran<Value> {
    machine.console.stream.is_apart |= !machine.is_true(is_synchronized)?;
    Ok(Value::None)
}

/// A width holds for one value only.
fn write(machine: &mut Machine, stream: Value, text: &[u8]) -> Ran<Value> {
    machine.claim(Channel::Output, "cout")?;
    let state = machine.console.stream.format_of(stream);
    let room = (std::mem::take(&mut state.width) as usize).saturating_sub(text.len());
    let (fill, is_left) = (state.fill.unwrap_or(b' '), state.flags & (LEFT | RIGHT) == LEFT);
    let pad = |machine: &mut Machine| {
        (0..room).step_by(PADDING).try_for_each(|done| {
            machine.print_to(stream, &[fill; PADDING][..PADDING.min(room - done)])
        })
    };
    if is_left {
        machine.print_to(stream, text).and_then(|()| pad(machine))?;
    } else {
        pad(machine).and_then(|()| machine.print_to(stream, text))?;
    }
    Ok(stream)
}

fn write_number(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let (stream, value, mut digits) = (arguments[0], arguments[1], itoa::Buffer::new());
    let state = *machine.console.stream.format_of(stream);
    let text =
        match machine.layout(arguments[2]).shape {
            Shape::Number(Number::Bool) if state.flags & BOOL_NAMES != 0 => {
                if machine.is_true(value)? { "true" } else { "false" }
            }
            Shape::Number(Number::I8 | Number::U8) => {
                return write(machine, stream, &[machine.int(value)? as u8]);
            }
            Shape::Number(Number::U64) => digits.format(machine.int(value)? as u64),
            Shape::Number(number) if !number.is_float() => digits.format(machine.int(value)?),
            Shape::Number(_) => {
                let (mut spec, mut text) = (
                    Spec {
                        kind: if state.flags & FIXED != 0 { b'f' } else { b'g' },
                        ..Spec::default()
                    },
                    Vec::new(),
                );
                spec.set_precision(state.precision.unwrap_or(6))?;
                spec.float(&mut text, finite(machine.float(value)?)?);
                return write(machine, stream, &text);
            }
            Shape::Pointer(_) => return Err(Feature::Address.into()),
            _ => return Err(Feature::Operands.into()),
        };
    write(machine, stream, text.as_bytes())
}

pub fn is_good(machine: &mut Machine, _: &[Value]) -> Ran<Value> {
    Ok(Value::Bool(!machine.console.stream.has_failed))
}

/// Once a read has failed, the later ones do nothing.
fn read(machine: &mut Machine, succeeds: impl FnOnce(&mut Machine) -> Ran<bool>) -> Ran<Value> {
    machine.claim(Channel::Input, "cin")?;
    machine.console.stream.has_failed = machine.console.stream.has_failed || !succeeds(machine)?;
    Ok(INPUT)
}

fn get(machine: &mut Machine, _: &[Value]) -> Ran<Value> {
    let mut byte = None;
    read(machine, |machine| {
        byte = machine.read_byte();
        Ok(byte.is_some())
    })?;
    Ok(Value::Int(byte.map_or(-1, i64::from)))
}

fn read_string(machine: &mut Machine, target: Value, is_line: bool) -> Ran<bool> {
    let text = if is_line { machine.read_line() } else { read_word(machine, usize::MAX) };
    let string = make_string(machine, text.strip_suffix(b"\n").unwrap_or(&text))?;
    Ok(!text.is_empty() && machine.store_cells(target, [string]).map(|()| true)?)
}

fn read_characters(machine: &mut Machine, target: Value) -> Ran<bool> {
    let word = read_word(machine, usize::MAX);
    Ok(!word.is_empty() && c::put_text(machine, target, &word).map(|_| true)?)
}

/// Something that is no number is read as 0. At the end of the input, the variable is left alone.
fn read_value(machine: &mut Machine, target: Value, shape: Shape) -> Ran<bool> {
    let Shape::Number(number) = shape else { return Err(Feature::Operands.into()) };
    machine.skip_spaces();
    let value = match number {
        _ if machine.peek_input(0).is_none() => return Ok(false),
        Number::I8 | Number::U8 => {
            machine.read_byte().map(|byte| Value::Int(number.wrap(byte.into())))
        }
        _ => read_number(machine, number.is_float(), usize::MAX),
    };
    let converted = convert(value.unwrap_or(Value::Int(0)), Number::I64, number, false)
        .ok_or(Feature::LargeNumber)?;
    if !number.is_float()
        && value.is_some_and(|value| {
            value.as_int() != converted.as_int() || value == Value::Int(i64::MAX)
        })
    {
        return Err(Feature::LargeNumber.into());
    }
    machine.store_cells(target, [converted]).map(|()| value.is_some())
}
