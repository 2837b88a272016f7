//! C's `stdio.h`, on the three standard streams.

use super::{
    c::{self, characters, put_text},
    format::{self, Align, Spec, next_conversion},
    nothing,
};
use crate::{
    diagnostic::{Feature, Problem, Ran, refuse},
    run::{
        arithmetic::convert,
        console::{Channel, ERRORS, INPUT, OUTPUT},
        machine::Machine,
        program::{Builtin, Shape, row},
        value::{Number, Value},
    },
};

const END_OF_FILE: Value = Value::Int(-1);

pub const ROWS: &[Builtin] = &[
    row("stdin", "FILE*", |_, _| Ok(INPUT)),
    row("stdout", "FILE*", |_, _| Ok(OUTPUT)),
    row("stderr", "FILE*", |_, _| Ok(ERRORS)),
    row("printf", "char*, ... -> int", |m, a| printf(m, OUTPUT, a)),
    row("printf_s", "char*, ... -> int", |m, a| printf(m, OUTPUT, a)),
    row("fprintf", "FILE*, char*, ... -> int", |m, a| printf(m, a[0], &a[1..])),
    row("fprintf_s", "FILE*, char*, ... -> int", |m, a| printf(m, a[0], &a[1..])),
    row("sprintf", "char*, char*, ... -> int", sprintf),
    row("puts", "char* -> void", |m, a| {
        c::text(m, a[0]).and_then(|text| put(m, OUTPUT, &[&text[..], b"\n"].concat()))
    }),
    row("fputs", "char*, FILE* -> void", |m, a| {
        c::text(m, a[0]).and_then(|text| put(m, a[1], &text))
    }),
    row("putchar", "int -> int", |m, a| put_character(m, OUTPUT, a[0])),
    row("putc", "int, FILE* -> int", |m, a| put_character(m, a[1], a[0])),
    row("fputc", "int, FILE* -> int", |m, a| put_character(m, a[1], a[0])),
    row("fflush", "FILE* -> void", nothing),
    row("scanf", "char*, ... -> int", scanf),
    row("scanf_s", "char*, ... -> int", scanf),
    row("fscanf", "FILE*, char*, ... -> int", |m, a| {
        if a[0] == INPUT { scanf(m, &a[1..]) } else { refuse("fscanf") }
    }),
    row("getchar", "-> int", getchar),
];

fn put(machine: &mut Machine, file: Value, bytes: &[u8]) -> Ran<Value> {
    machine.claim(Channel::Output, "printf")?;
    machine.print_to(file, bytes).map(|()| bytes.len().into())
}

fn put_character(machine: &mut Machine, file: Value, character: Value) -> Ran<Value> {
    let byte = machine.int(character)? as u8;
    put(machine, file, &[byte]).map(|_| Value::Int(byte.into()))
}

fn printf(machine: &mut Machine, file: Value, arguments: &[Value]) -> Ran<Value> {
    let text = formatted(machine, arguments)?;
    put(machine, file, &text)
}

fn sprintf(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let text = formatted(machine, &arguments[1..])?;
    put_text(machine, arguments[0], &text).map(|_| text.len().into())
}

/// Takes a format, and then each value with its layout.
fn formatted(machine: &mut Machine, arguments: &[Value]) -> Ran<Vec<u8>> {
    let (format, mut text) = (c::text(machine, arguments[0])?, Vec::with_capacity(32));
    let (mut rest, mut values) = (&format[..], arguments[1..].chunks(2));
    while let Some(mut spec) = next_conversion(&mut rest, &mut text)? {
        let written = spec;
        let mut next = || values.next().ok_or_else(|| Problem::Conversion(written.written()));
        if spec.stars[0] {
            spec.set_width(machine.int(next()?[0])?)?;
        }
        if spec.stars[1] {
            spec.set_precision(machine.int(next()?[0])?)?;
        }
        if spec.kind == b'%' {
            text.push(b'%');
        } else {
            let argument = next()?;
            convert_value(
                machine,
                &mut text,
                spec,
                argument[0],
                machine.layout(argument[1]).shape,
            )?;
        }
        machine.spend(spec.width / 8)?;
        machine.heap.has_room(text.len(), 2)?;
    }
    Ok(text)
}

fn convert_value(
    machine: &mut Machine,
    text: &mut Vec<u8>,
    mut spec: Spec,
    value: Value,
    shape: Shape,
) -> Ran<()> {
    let is_text = matches!(spec.kind, b'c' | b's');
    if spec.is_alternate
        || spec.is_grouped
        || (is_text && spec.bytes != 4)
        || !b"diuxXocsfFeEgG".contains(&spec.kind)
    {
        return refuse(spec.written());
    }
    // Only the digits of a number are padded with zeros, and not if they have a precision.
    let is_float = b"fFeEgG".contains(&spec.kind);
    if spec.align == Align::Inside && (is_text || (!is_float && spec.precision.is_some())) {
        (spec.align, spec.fill) = (Align::Right, None);
    }
    match (spec.kind, shape) {
        (b's', Shape::Pointer(Some(Number::I8 | Number::U8))) => {
            let mut bytes = c::text(machine, value)?;
            bytes.truncate(spec.precision.unwrap_or(usize::MAX));
            spec.pad(text, "", &bytes, bytes.len());
        }
        (_, Shape::Number(number)) if spec.kind != b's' && number.is_float() == is_float => {
            match spec.kind {
                b'c' => spec.pad(text, "", &[machine.int(value)? as u8], 1),
                _ if is_float => spec.float(text, finite(machine.float(value)?)?),
                _ => integer(text, spec, number, machine.int(value)?)?,
            }
        }
        (_, Shape::Pointer(_)) => return Err(Feature::Address.into()),
        _ => return Err(Problem::Conversion(spec.written()).into()),
    }
    Ok(())
}

/// The sign that a NaN is printed with depends on how it was made.
pub fn finite(number: f64) -> Ran<f64> {
    if number.is_finite() { Ok(number) } else { refuse(number.to_string()) }
}

fn integer(text: &mut Vec<u8>, mut spec: Spec, number: Number, value: i64) -> Ran<()> {
    if spec.bytes == 8 && number.bytes() < 8 && value < 0 {
        return Err(Problem::Conversion(spec.written()).into());
    }
    let (unused, is_signed) = (64 - 8 * spec.bytes, matches!(spec.kind, b'd' | b'i'));
    let (signed, unsigned) = (value << unused >> unused, (value as u64) << unused >> unused);
    spec.plus = if is_signed { spec.plus } else { "" };
    match () {
        _ if unsigned == 0 && spec.precision == Some(0) => spec.number(text, false, ""),
        _ if is_signed => spec.integer(text, signed < 0, signed.unsigned_abs()),
        _ => spec.integer(text, false, unsigned),
    }
    Ok(())
}

fn getchar(machine: &mut Machine, _: &[Value]) -> Ran<Value> {
    machine.claim(Channel::Input, "scanf")?;
    Ok(machine.read_byte().map_or(END_OF_FILE, |byte| Value::Int(byte.into())))
}

/// Takes a format, and then each pointer with its layout. Gives the number of values that it stored.
fn scanf(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    machine.claim(Channel::Input, "scanf")?;
    let (format, mut stored) = (c::text(machine, arguments[0])?, 0);
    let (mut rest, mut targets) = (&format[..], arguments[1..].chunks(2).peekable());
    while let Some(&c) = rest.first() {
        let matches = if c == b'%' {
            let is_dropped = rest.get(1) == Some(&b'*');
            let spec = next_conversion(&mut rest, &mut Vec::new())?.unwrap_or_default();
            let target = if is_dropped {
                None
            } else {
                Some(targets.next().ok_or_else(|| Problem::Conversion(spec.written()))?)
            };
            // `scanf_s` has the size of an array after it.
            targets.next_if(|size| {
                matches!(
                    (spec.kind, machine.layout(size[1]).shape),
                    (b's' | b'c', Shape::Number(_))
                )
            });
            let is_read = scan(machine, spec, target)?;
            stored += usize::from(is_read && !is_dropped);
            is_read
        } else if c.is_ascii_whitespace() {
            format::take(&mut rest, c);
            machine.skip_spaces();
            true
        } else {
            format::take(&mut rest, c)
                && machine.peek_input(0) == Some(c)
                && machine.read_byte().is_some()
        };
        if !matches {
            return Ok(if stored == 0 && machine.peek_input(0).is_none() {
                END_OF_FILE
            } else {
                stored.into()
            });
        }
    }
    Ok(stored.into())
}

/// Whether a value was there.
fn scan(machine: &mut Machine, spec: Spec, target: Option<&[Value]>) -> Ran<bool> {
    let (bytes, is_float) = match spec.kind {
        b'd' | b'u' => (spec.bytes, false),
        b'f' | b'g' => (spec.bytes, true),
        b'c' | b's' => (1, false),
        _ => return refuse(spec.written()),
    };
    let number = match target.map(|target| (target[0], machine.layout(target[1]).shape)) {
        None => Number::F64,
        Some((_, Shape::Pointer(Some(number))))
            if number.bytes() == bytes && number.is_float() == is_float =>
        {
            number
        }
        // The `&` is missing.
        Some((value, Shape::Number(_))) => {
            return machine.int(value).and(Err(Problem::NullPointer.into()));
        }
        _ => return Err(Problem::Conversion(spec.written()).into()),
    };
    let most = if spec.width > 0 {
        spec.width
    } else if spec.kind == b'c' {
        1
    } else {
        usize::MAX
    };
    let cells: Vec<_> = match spec.kind {
        b'c' => characters(&machine.read_at_most(most)).collect(),
        b's' => Some(read_word(machine, most))
            .filter(|word| !word.is_empty())
            .iter()
            .flat_map(|word| c::with_end(word))
            .collect(),
        _ => {
            let from = if is_float { Number::F64 } else { Number::I64 };
            read_number(machine, is_float, most)
                .and_then(|value| convert(value, from, number, false))
                .into_iter()
                .collect()
        }
    };
    target.map_or(Ok(()), |target| machine.store_cells(target[0], cells.iter().copied()))?;
    Ok(!cells.is_empty())
}

pub fn read_word(machine: &mut Machine, most: usize) -> Vec<u8> {
    machine.skip_spaces();
    machine.read_while(|before, c| before.len() < most && !c.is_ascii_whitespace())
}

pub fn read_number(machine: &mut Machine, is_float: bool, most: usize) -> Option<Value> {
    machine.skip_spaces();
    let digits = machine.read_while(|before, c| {
        before.len() < most
            && match c {
                b'+' | b'-' => matches!(before.last(), None | Some(b'e' | b'E')),
                b'.' => is_float && !before.iter().any(|c| b".eE".contains(c)),
                b'e' | b'E' => is_float && before.last().is_some_and(u8::is_ascii_digit),
                _ => c.is_ascii_digit(),
            }
    });
    if is_float {
        str::from_utf8(&digits).ok()?.parse().ok().map(Value::Float)
    } else {
        c::leading_number(&digits).map(Value::Int)
    }
}
