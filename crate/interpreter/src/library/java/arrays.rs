//! Java's `Arrays` and `ArrayList`.

use super::text::concatenate;
use crate::{
    diagnostic::{Feature, Ran, throw, throw_unworded},
    library::{runtime, sorted},
    run::{
        machine::Machine,
        object::Object,
        program::{Builtin, row},
        value::Value,
    },
};

pub const ROWS: &[Builtin] = &[
    row("[].clone", "this -> this", copy),
    row("Arrays.fill", "T[], T -> void", |m, a| {
        m.fill(a[0], m.length(m.pointer(a[0])?.0), a[1]).map(|()| Value::None)
    }),
    row("Arrays.toString", "T[] -> String", to_string),
    row("Arrays.deepToString", "T[] -> String", concatenate),
    row("Arrays.sort", "int[] -> void", sort),
    row("System.arraycopy", "T[], int, T[], int, int -> void", copy_range),
    row("ArrayList.new", "-> new", |m, _| m.make(Object::Cells(Vec::new()))),
    row("ArrayList.new", "int -> new", |m, _| m.make(Object::Cells(Vec::new()))),
    row("ArrayList.add", "this, T -> bool", |m, a| {
        m.push_to(a[0], &a[1..]).map(|()| Value::Bool(true))
    }),
    row("ArrayList.get", "this, int -> T", |m, a| index(m, a).and_then(|at| Ok(m.list(a[0])?[at]))),
    row("ArrayList.set", "this, int, T -> T", set),
    row("ArrayList.remove", "this, int -> T", remove),
    row("ArrayList.remove", "this, T -> bool", |_, _| Err(Feature::Code(".remove".into()).into())),
    row("ArrayList.contains", "this, T -> bool", contains),
    row("ArrayList.size", "this -> int", |m, a| Ok(m.list(a[0])?.len().into())),
    row("ArrayList.isEmpty", "this -> bool", |m, a| Ok(Value::Bool(m.list(a[0])?.is_empty()))),
    row("ArrayList.clear", "this -> void", |m, a| {
        m.list(a[0]).map(Vec::clear).map(|()| Value::None)
    }),
    row("ArrayList.toString", "Object -> String", concatenate),
];

fn copy(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let cells = machine.elements(arguments[0])?;
    machine.make(Object::Cells(cells))
}

/// The rows of a board would be printed as their addresses.
fn to_string(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let items = machine.elements(arguments[0])?;
    let is_array = |&item: &Value| {
        matches!(machine.object(item), Some(Object::Cells(_) | Object::Paged { .. }))
    };
    if items.iter().any(is_array) {
        Err(Feature::Address.into())
    } else {
        concatenate(machine, arguments)
    }
}

fn sort(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let items = machine.elements(arguments[0])?;
    let items = sorted(machine, &items, &|_, a, b| Ok(a.as_int() < b.as_int()))?;
    machine.store_cells(arguments[0], items).map(|()| Value::None)
}

fn copy_range(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let count = machine.int(arguments[4])?;
    let start = |array: Value, index: Value| {
        let (index, length) =
            (machine.int(index)?, machine.length(machine.pointer(array)?.0) as i64);
        let is_inside = index >= 0 && count >= 0 && index + count <= length;
        if is_inside {
            machine.index(array, index, None, 1)
        } else {
            throw_unworded("ArrayIndexOutOfBoundsException")
        }
    };
    let (source, target) = (start(arguments[0], arguments[1])?, start(arguments[2], arguments[3])?);
    runtime::assign_cells(machine, &[target, source, arguments[4]])
}

/// Takes a list and an index into it.
fn index(machine: &mut Machine, arguments: &[Value]) -> Ran<usize> {
    let (index, length) = (machine.int(arguments[1])?, machine.list(arguments[0])?.len());
    let inside = usize::try_from(index).ok().filter(|&index| index < length);
    inside.map_or_else(
        || {
            throw(
                "IndexOutOfBoundsException",
                format!("Index {index} out of bounds for length {length}"),
            )
        },
        Ok,
    )
}

fn set(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let (at, list) = (index(machine, arguments)? as i64, machine.pointer(arguments[0])?.0);
    let old = machine.load(list, at)?;
    machine.store(list, at, arguments[2]).map(|()| old)
}

fn remove(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let at = index(machine, arguments)?;
    let list = machine.list(arguments[0])?;
    let (removed, moved) = (list.remove(at), list.len() - at);
    machine.spend(moved / 8).map(|()| removed)
}

/// An object may have an `equals` of its own, so only numbers are looked for.
fn contains(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    machine.int(arguments[1])?;
    Ok(Value::Bool(machine.elements(arguments[0])?.contains(&arguments[1])))
}
