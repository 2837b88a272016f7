//! As much of NumPy as a board needs: arrays of one or two dimensions, their items, and their text.
//!
//! An array's parts are its numbers, or its rows, which are arrays. So a row is a view, as in NumPy.

use super::{
    is_kind,
    item::{Picks, position},
    iterate::items,
    numbers::rounded,
    other, real,
    runtime::tuple_of,
};
use crate::{
    Event,
    diagnostic::{Feature, Ran, refuse, throw_unworded},
    run::{
        machine::Machine,
        object::Object,
        program::{Builtin, row},
        value::Value,
    },
};

pub const KIND: &str = "ndarray";
const LINE_WIDTH: usize = 75;
/// An array with more numbers is printed with only so many at each edge.
const MOST_PRINTED: usize = 1000;
const EDGE: usize = 3;

pub const ROWS: &[Builtin] = &[
    row("numpy.zeros", "02 shape dtype", |m, a| filled(m, a.first(), Value::Float(0.0), a.get(1))),
    row("numpy.ones", "02 shape dtype", |m, a| filled(m, a.first(), Value::Float(1.0), a.get(1))),
    row("numpy.full", "23 dtype", |m, a| filled(m, a.first(), a[1], a.get(2))),
    row("numpy.int32", "", |m, _| m.make_text("int")),
    row("numpy.int64", "", |m, _| m.make_text("int")),
    row("numpy.array", "12 dtype", array),
    row(".astype", "22", array),
    row(".tolist", "11", |m, a| rebuilt(m, a[0], Object::Cells, None)),
];

/// Whether a `dtype` asks for whole numbers, if one is given.
fn wants_whole(machine: &Machine, given: Option<&Value>) -> Ran<Option<bool>> {
    let Some(dtype) = given.copied().or(machine.keyword("dtype")) else { return Ok(None) };
    let name =
        if let Value::Builtin(row) = dtype { row.name.into() } else { machine.text(dtype)? };
    match &*name {
        "int" | "int32" | "int64" => Ok(Some(true)),
        "float" | "float64" => Ok(Some(false)),
        _ => refuse(format!("dtype={name}")),
    }
}

/// A number as an array stores it. Whole ones must fit the narrowest type that is accepted.
fn cast(machine: &Machine, value: Value, is_whole: bool) -> Ran<Value> {
    if !matches!(value, Value::Int(_) | Value::Float(_)) {
        return Err(Feature::Operands.into());
    }
    let cast = if is_whole {
        rounded(machine, value, f64::trunc)?
    } else {
        Value::Float(real(machine, value)?)
    };
    if cast.as_int().is_some_and(|number| i32::try_from(number).is_err()) {
        Err(Feature::LargeNumber.into())
    } else {
        Ok(cast)
    }
}

fn filled(
    machine: &mut Machine,
    shape: Option<&Value>,
    fill: Value,
    dtype: Option<&Value>,
) -> Ran<Value> {
    let fill =
        cast(machine, fill, wants_whole(machine, dtype)?.unwrap_or(fill.as_int().is_some()))?;
    let shape = shape.copied().or(machine.keyword("shape")).ok_or(Feature::Operands)?;
    let lengths =
        if machine.object(shape).is_some() { items(machine, shape)? } else { vec![shape] };
    let line = |machine: &mut Machine, length: Value| {
        let length = machine.count(length)?;
        machine.heap.has_room(length, 16)?;
        machine.make(Object::Other { kind: KIND, parts: vec![fill; length] })
    };
    match lengths[..] {
        [length @ Value::Int(1..)] => line(machine, length),
        [Value::Int(rows @ 1..), length @ Value::Int(1..)] => {
            let rows = (0..rows).map(|_| line(machine, length)).collect::<Ran<Vec<_>>>()?;
            other(machine, KIND, &rows)
        }
        _ if lengths.iter().any(|length| matches!(length, Value::Float(_))) => {
            throw_unworded("TypeError")
        }
        _ => refuse("numpy"),
    }
}

/// The numbers of an array or of a list of lists, by rows, and whether it has two dimensions.
fn table(machine: &mut Machine, source: Value) -> Ran<(Vec<Vec<Value>>, bool)> {
    let is_sequence = |machine: &Machine, value| {
        is_kind(machine, value, KIND)
            || matches!(machine.object(value), Some(Object::Cells(_) | Object::Tuple(_)))
    };
    let outer = if is_sequence(machine, source) { items(machine, source)? } else { Vec::new() };
    let has_rows = outer.iter().all(|&row| is_sequence(machine, row));
    let mut rows = vec![outer];
    if has_rows {
        rows = rows[0]
            .iter()
            .map(|&row| {
                items(machine, row).and_then(|row| machine.heap.grow(row.len(), 16).map(|()| row))
            })
            .collect::<Ran<_>>()?;
    }
    let is_even =
        !rows.is_empty() && rows.iter().all(|row| !row.is_empty() && row.len() == rows[0].len());
    if is_even { Ok((rows, has_rows)) } else { refuse("numpy") }
}

fn rebuilt(
    machine: &mut Machine,
    source: Value,
    make: fn(Vec<Value>) -> Object,
    is_whole: Option<bool>,
) -> Ran<Value> {
    let (rows, has_rows) = table(machine, source)?;
    let is_whole = is_whole.unwrap_or(rows.iter().flatten().all(|value| value.as_int().is_some()));
    let row = |row: Vec<Value>| {
        row.into_iter()
            .map(|value| cast(machine, value, is_whole))
            .collect::<Ran<_>>()
            .and_then(|row| machine.make(make(row)))
    };
    let rows = rows.into_iter().map(row).collect::<Ran<Vec<_>>>()?;
    if has_rows { machine.make(make(rows)) } else { Ok(rows[0]) }
}

fn array(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    rebuilt(
        machine,
        arguments[0],
        |parts| Object::Other { kind: KIND, parts },
        wants_whole(machine, arguments.get(1))?,
    )
}

fn parts<'a>(machine: &'a Machine, array: Value) -> Ran<&'a [Value]> {
    if let Some(Object::Other { kind: KIND, parts }) = machine.object(array) {
        Ok(parts)
    } else {
        throw_unworded("IndexError")
    }
}

pub fn shape(machine: &mut Machine, array: Value) -> Ran<Value> {
    let dimensions =
        std::iter::successors(parts(machine, array).ok(), |own| parts(machine, own[0]).ok());
    let lengths: Vec<Value> = dimensions.map(|own| own.len().into()).collect();
    tuple_of(machine, &lengths)
}

fn indexes(machine: &Machine, index: Value) -> Vec<Value> {
    if let Some(Object::Tuple(several)) = machine.object(index) {
        several.clone()
    } else {
        vec![index]
    }
}

fn checked_position(machine: &Machine, index: Value, length: usize) -> Ran<usize> {
    match index {
        Value::Int(_) => position(machine, index, length),
        Value::Float(_) => throw_unworded("IndexError"),
        _ => refuse("numpy[…]"),
    }
}

pub fn get(machine: &mut Machine, array: Value, index: Value) -> Ran<Value> {
    let step = |array, index| {
        parts(machine, array).and_then(|own| Ok(own[checked_position(machine, index, own.len())?]))
    };
    indexes(machine, index).into_iter().try_fold(array, step)
}

pub fn set(machine: &mut Machine, array: Value, index: Value, value: Value) -> Ran<()> {
    set_each(machine, array, &indexes(machine, index), value)
}

/// A slice, or a dimension that has no index, gets the number in each of its places.
fn set_each(machine: &mut Machine, array: Value, indexes: &[Value], value: Value) -> Ran<()> {
    let (length, rest) = (parts(machine, array)?.len(), indexes.get(1..).unwrap_or_default());
    let places: Vec<usize> = match indexes
        .first()
        .map(|&index| Ran::Ok((index, Picks::of(machine, index, length)?)))
        .transpose()?
    {
        None => (0..length).collect(),
        Some((_, Some(picks))) => picks.all().collect(),
        Some((index, None)) => vec![checked_position(machine, index, length)?],
    };
    machine.spend(places.len())?;
    for at in places {
        let (block, old) = (machine.pointer(array)?.0, parts(machine, array)?[at]);
        if machine.object(old).is_some() || !rest.is_empty() {
            set_each(machine, old, rest, value)?;
        } else if let (value, Object::Other { parts, .. }) =
            (cast(machine, value, old.as_int().is_some())?, &mut machine.heap[block])
        {
            parts[at] = value;
            machine.tell(Event::Store { place: Value::Pointer(block, at as i32), value });
        }
    }
    Ok(())
}

/// All of them, or those at the edges with `None` between.
fn shown<T>(all: &[T], is_long: bool) -> Vec<Option<&T>> {
    let is_cut = is_long && all.len() > 2 * EDGE;
    let (head, tail) =
        if is_cut { (&all[..EDGE], &all[all.len() - EDGE..]) } else { (all, &all[..0]) };
    head.iter().map(Some).chain(is_cut.then_some(None)).chain(tail.iter().map(Some)).collect()
}

pub fn text(machine: &mut Machine, array: Value) -> Ran<String> {
    let (rows, has_rows) = table(machine, array)?;
    let is_long = rows.len() * rows[0].len() > MOST_PRINTED;
    let word = |value: &Value| match *value {
        Value::Int(number) => Ok(number.to_string()),
        // NumPy turns to exponents when the largest is over a thousand times the smallest.
        Value::Float(number) if number.fract() == 0.0 && number.abs() <= 1000.0 => {
            Ok(format!("{number}."))
        }
        _ => refuse("print(numpy.float64)"),
    };
    let words = |row: &Vec<Value>| {
        shown(row, is_long)
            .into_iter()
            .map(|value| value.map(word).transpose())
            .collect::<Ran<Vec<_>>>()
    };
    let rows = shown(&rows, is_long)
        .into_iter()
        .map(|row| row.map(words).transpose())
        .collect::<Ran<Vec<_>>>()?;
    let width = rows.iter().flatten().flatten().flatten().map(String::len).max().unwrap_or(0);
    let lines: Vec<_> = rows
        .iter()
        .map(|row| {
            row.as_ref().map_or("...".into(), |row| wrapped(row, width, 1 + usize::from(has_rows)))
        })
        .collect();
    Ok(if has_rows { format!("[{}]", lines.join("\n ")) } else { lines.concat() })
}

/// A row that begins inside so many brackets. Each line leaves room for as many to close.
fn wrapped(row: &[Option<String>], width: usize, depth: usize) -> String {
    let (mut text, mut column) = (String::from("["), depth);
    for (index, word) in row.iter().enumerate() {
        let word = word.as_ref().map_or("...".into(), |word| format!("{word:>width$}"));
        if index > 0 && column + 1 + word.len() > LINE_WIDTH - depth {
            text += &format!("\n{:depth$}", "");
            column = depth;
        } else if index > 0 {
            text.push(' ');
            column += 1;
        }
        text += &word;
        column += word.len();
    }
    text + "]"
}
