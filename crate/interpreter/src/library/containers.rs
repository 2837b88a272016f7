//! C++'s `vector`, `array` and `string`, and the algorithms on them. An iterator is a pointer.

use super::{
    c::{self, characters},
    format::Spec,
    nothing,
    runtime::{self, cells_of, copies, pointer_to},
    sorted,
};
use crate::{
    diagnostic::{Feature, Problem, Ran, throw_unworded},
    run::{
        machine::Machine,
        object::Object,
        program::{Builtin, row},
        value::Value,
    },
};

pub const ROWS: &[Builtin] = &[
    row("vector.new", "size_t, T= -> new", |m, a| {
        empty(m).and_then(|vector| resize(m, &[vector, a[0], a[1], a[2]]))
    }),
    row("vector.size", "this -> size_t", runtime::length),
    row("vector.empty", "this -> bool", |m, a| Ok(Value::Bool(m.list(a[0])?.is_empty()))),
    row("vector.at", "this, size_t -> T&", |m, a| element(m, a[0], m.int(a[1])?, a[2])),
    row("vector.front", "this -> T&", |m, a| element(m, a[0], 0, a[1])),
    row("vector.back", "this -> T&", |m, a| {
        runtime::length(m, a).and_then(|count| element(m, a[0], m.int(count)? - 1, a[1]))
    }),
    row("vector.begin", "this -> T*", |m, a| m.index(a[0], 0, None, 1)),
    row("vector.end", "this -> T*", end),
    row("vector.push_back", "this, T -> void", push_back),
    row("vector.pop_back", "this -> void", |m, a| pop_back(m, a[0], m.layout(a[1]).cells)),
    row("vector.resize", "this, size_t, T= -> void", resize),
    row("vector.assign", "this, size_t, T -> void", |m, a| clear(m, a).and_then(|_| resize(m, a))),
    row("vector.fill", "this, T -> void", |m, a| {
        end(m, a).and_then(|end| fill(m, &[a[0], end, a[1], a[2]]))
    }),
    row("vector.clear", "this -> void", clear),
    row("vector.reserve", "this, size_t -> void", nothing),
    row("string.new", "size_t, char -> new", string_of),
    row("string.new", "char* -> new", string_from),
    row("string.new", "char*, char* -> new", from_range),
    row("vector.new", "T*, T* -> new", from_range),
    row("string.+", "string, string -> string", joined),
    row("string.+", "string, char -> string", joined),
    row("string.+", "char, string -> string", joined),
    row("string.append", "this, string -> void", |m, a| {
        m.elements(a[1]).and_then(|more| append(m, a[0], &more))
    }),
    row("string.append", "this, char -> void", |m, a| append(m, a[0], &a[1..])),
    row("string.push_back", "this, char -> void", |m, a| append(m, a[0], &a[1..])),
    row("string.pop_back", "this -> void", |m, a| pop_back(m, a[0], 1)),
    row("string.size", "this -> size_t", |m, a| Ok(m.list(a[0])?.len().into())),
    row("string.length", "this -> size_t", |m, a| Ok(m.list(a[0])?.len().into())),
    row("string.empty", "this -> bool", |m, a| Ok(Value::Bool(m.list(a[0])?.is_empty()))),
    row("string.clear", "this -> void", clear),
    row("string.substr", "this, size_t -> string", substring),
    row("string.substr", "this, size_t, size_t -> string", substring),
    row("string.begin", "this -> char*", |m, a| m.index(a[0], 0, None, 1)),
    row("string.end", "this -> char*", end),
    row("string.c_str", "this -> char*", |m, a| {
        bytes_of(m, a[0])
            .and_then(|text| pointer_to(m, Object::Cells(c::with_end(&text).collect())))
    }),
    row("to_string", "long -> string", |m, a| make_string(m, m.int(a[0])?.to_string().as_bytes())),
    row("to_string", "int -> string", |m, a| make_string(m, m.int(a[0])?.to_string().as_bytes())),
    row("to_string", "size_t -> string", |m, a| {
        make_string(m, (m.int(a[0])? as u64).to_string().as_bytes())
    }),
    row("to_string", "double -> string", float_string),
    row("stoi", "string -> int", stoi),
    row("swap", "T&, T& -> void", swap),
    row("fill", "T*, T*, T -> void", fill),
    row("sort", "T*, T* -> void", sort),
];

fn empty(machine: &mut Machine) -> Ran<Value> {
    machine.make(Object::Cells(Vec::new()))
}

fn clear(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    machine.list(arguments[0])?.clear();
    Ok(Value::None)
}

fn element(machine: &mut Machine, vector: Value, index: i64, layout: Value) -> Ran<Value> {
    let length = runtime::length(machine, &[vector, layout])?;
    machine.index(vector, index, Some(machine.count(length)?), machine.layout(layout).cells as i64)
}

fn end(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let length = machine.list(arguments[0])?.len();
    machine.index(arguments[0], length as i64, None, 1)
}

fn append(machine: &mut Machine, vector: Value, cells: &[Value]) -> Ran<Value> {
    machine.push_to(vector, cells).map(|()| Value::None)
}

fn push_back(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let cells = cells_of(machine, arguments[1], machine.layout(arguments[2]))?;
    append(machine, arguments[0], &cells)
}

fn pop_back(machine: &mut Machine, vector: Value, cells: usize) -> Ran<Value> {
    let list = machine.list(vector)?;
    list.truncate(
        list.len().checked_sub(cells).ok_or(Problem::IndexOutside { index: -1, length: 0 })?,
    );
    Ok(Value::None)
}

/// Takes a vector, its new length, the element to add copies of, and its layout. Gives the vector.
pub fn resize(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    if machine.int(arguments[1])? < 0 {
        return throw_unworded("std::length_error");
    }
    let (vector, layout) = (arguments[0], machine.layout(arguments[3]));
    let (length, one) = (
        machine.count(arguments[1])?.saturating_mul(layout.cells),
        cells_of(machine, arguments[2], layout)?,
    );
    let list = machine.list(vector)?;
    list.truncate(length);
    let missing = (length - list.len()) / one.len().max(1);
    machine.heap.has_room(missing, 32 * one.len())?;
    let cells = copies(machine, one.repeat(missing))?;
    machine.push_to(vector, &cells).map(|()| vector)
}

pub fn make_string(machine: &mut Machine, bytes: &[u8]) -> Ran<Value> {
    machine.heap.has_room(bytes.len(), 16)?;
    machine.make(Object::Cells(characters(bytes).collect()))
}

pub fn bytes_of(machine: &mut Machine, string: Value) -> Ran<Vec<u8>> {
    machine.elements(string)?.into_iter().map(|cell| Ok(machine.int(cell)? as u8)).collect()
}

pub fn string_from(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let bytes = c::text(machine, arguments[0])?;
    make_string(machine, &bytes)
}

fn string_of(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    if machine.int(arguments[0])? < 0 {
        return throw_unworded("std::length_error");
    }
    let count = machine.count(arguments[0])?;
    machine.heap.has_room(count, 16)?;
    machine.make(Object::Cells(vec![arguments[1]; count]))
}

/// Each part is a string or a character.
fn joined(machine: &mut Machine, parts: &[Value]) -> Ran<Value> {
    let string = empty(machine)?;
    for &part in parts {
        let cells =
            if matches!(part, Value::Object(_)) { machine.elements(part)? } else { vec![part] };
        machine.push_to(string, &cells)?;
    }
    Ok(string)
}

fn substring(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let bytes = bytes_of(machine, arguments[0])?;
    let count = |at: usize| {
        arguments.get(at).map_or(Ok(usize::MAX), |&it| {
            Ran::Ok(usize::try_from(machine.int(it)?).unwrap_or(usize::MAX))
        })
    };
    let (Some(rest), most) = (bytes.get(count(1)?..), count(2)?) else {
        return throw_unworded("std::out_of_range");
    };
    make_string(machine, &rest[..most.min(rest.len())])
}

fn float_string(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let mut text = Vec::new();
    Spec { kind: b'f', ..Spec::default() }
        .float(&mut text, super::stdio::finite(machine.float(arguments[0])?)?);
    make_string(machine, &text)
}

fn stoi(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    match c::leading_number(&bytes_of(machine, arguments[0])?) {
        Some(number) if i32::try_from(number).is_ok() => Ok(Value::Int(number)),
        Some(_) => throw_unworded("std::out_of_range"),
        None => throw_unworded("std::invalid_argument"),
    }
}

fn swap(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let count = machine.layout(arguments[2]).cells;
    let (a, b) = (machine.cells(arguments[0], count)?, machine.cells(arguments[1], count)?);
    machine.store_cells(arguments[0], b)?;
    machine.store_cells(arguments[1], a).map(|()| Value::None)
}

/// The number of cells between the two iterators that an algorithm's arguments begin with.
fn span(machine: &mut Machine, arguments: &[Value]) -> Ran<usize> {
    let distance = runtime::distance(machine, &[arguments[1], arguments[0]])?;
    usize::try_from(machine.int(distance)?).map_err(|_| Feature::Operands.into())
}

fn from_range(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let cells = span(machine, arguments).and_then(|count| machine.cells(arguments[0], count))?;
    copies(machine, cells).and_then(|cells| machine.make(Object::Cells(cells)))
}

fn fill(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let (count, one) =
        (span(machine, arguments)?, cells_of(machine, arguments[2], machine.layout(arguments[3]))?);
    if let [value @ (Value::Int(_) | Value::Float(_))] = one[..] {
        return machine.fill(arguments[0], count, value).map(|()| Value::None);
    }
    machine.heap.has_room(count, 32)?;
    let cells = copies(machine, one.repeat(count / one.len().max(1)))?;
    machine.store_cells(arguments[0], cells).map(|()| Value::None)
}

fn sort(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let count = span(machine, arguments)?;
    let cells = machine.cells(arguments[0], count)?;
    let elements: Vec<_> = cells.chunks(machine.layout(arguments[2]).cells.max(1)).collect();
    let elements =
        sorted(machine, &elements, &|machine, a, b| Ok(runtime::order(machine, a, b)?.is_lt()))?;
    machine.store_cells(arguments[0], elements.concat()).map(|()| Value::None)
}
