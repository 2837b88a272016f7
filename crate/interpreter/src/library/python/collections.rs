//! The methods of lists, tuples, dictionaries and sets.

use super::{
    builtins::{self, sorted_items},
    item::{self, insert, lookup, missing_key},
    iterate::{items, unordered_items},
    operator, other, runtime, string, type_name, whole,
};
use crate::{
    diagnostic::{Feature, Ran, throw_unworded},
    run::{
        arithmetic::Operator,
        machine::Machine,
        object::Object,
        program::{Builtin, row},
        value::Value,
    },
};

pub const ROWS: &[Builtin] = &[
    row(".append", "22", |m, a| runtime::append(m, a).map(|_| Value::None)),
    row(".extend", "22", |m, a| runtime::extend(m, a).map(|_| Value::None)),
    row(".insert", "33", insert_item),
    row(".pop", "13", pop),
    row(".remove", "22", remove),
    row(".index", "22", index),
    row(".count", "22", count),
    row(".reverse", "11", |m, a| {
        items(m, a[0]).and_then(|items| replace_all(m, a[0], items.into_iter().rev().collect()))
    }),
    row(".sort", "11 key reverse", |m, a| {
        sorted_items(m, a[0]).and_then(|items| replace_all(m, a[0], items))
    }),
    row(".copy", "11", copy),
    row(".clear", "11", clear),
    row(".get", "23", |m, a| {
        item::entries(m, a[0], false)
            .map(drop)
            .and_then(|()| Ok(lookup(m, a[0], a[1])?.or(a.get(2).copied()).unwrap_or(Value::None)))
    }),
    row(".setdefault", "23", set_default),
    row(".keys", "11", |m, a| view(m, "dict_keys", a[0])),
    row(".values", "11", |m, a| view(m, "dict_values", a[0])),
    row(".items", "11", |m, a| view(m, "dict_items", a[0])),
    row(".update", "22", |m, a| update(m, a[0], a[1]).map(|()| Value::None)),
    row(".add", "22", |m, a| insert(m, a[0], [a[1], Value::None], true).map(|()| Value::None)),
    row(".discard", "22", |m, a| item::remove(m, a[0], a[1], true).map(|_| Value::None)),
];

fn insert_item(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let (index, length) = (whole(machine, arguments[1])?, machine.list(arguments[0])?.len() as i64);
    let at = if index < 0 { index + length } else { index }.clamp(0, length) as usize;
    machine.push_to(arguments[0], &arguments[2..])?;
    machine.list(arguments[0])?[at..].rotate_right(1);
    machine.spend((length as usize - at) / 8).map(|()| Value::None)
}

fn pop(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    match (type_name(machine, arguments[0]), &arguments[1..]) {
        (Some("list"), []) => item::take_out(machine, arguments[0], Value::Int(-1)),
        (Some("list"), &[index]) => item::take_out(machine, arguments[0], index),
        (Some("dict"), &[key, ref default @ ..]) => {
            item::remove(machine, arguments[0], key, false)?
                .or(default.first().copied())
                .map_or_else(|| missing_key(machine, key), Ok)
        }
        _ => Err(Feature::Code(".pop".into()).into()),
    }
}

fn remove(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    if type_name(machine, arguments[0]) == Some("set") {
        return item::remove(machine, arguments[0], arguments[1], true)?
            .map_or_else(|| missing_key(machine, arguments[1]), Ok);
    }
    let at = index(machine, arguments)?;
    item::take_out(machine, arguments[0], at).map(|_| Value::None)
}

fn index(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let found = match type_name(machine, arguments[0]) {
        Some("str") => string::find(machine, arguments)?,
        Some("list" | "tuple") => operator::find(machine, arguments[0], arguments[1])?,
        _ => return Err(Feature::Operands.into()),
    };
    found.map_or(throw_unworded("ValueError"), |at| Ok(at.into()))
}

fn count(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    match type_name(machine, arguments[0]) {
        Some("str") => Ok(string::own(machine, arguments[0])?
            .matches(&*machine.text(arguments[1])?)
            .count()
            .into()),
        Some("list" | "tuple") => {
            let matches = items(machine, arguments[0])?
                .into_iter()
                .map(|item| operator::are_equal(machine, item, arguments[1]).map(usize::from));
            matches.sum::<Ran<usize>>().map(Value::from)
        }
        _ => Err(Feature::Operands.into()),
    }
}

fn replace_all(machine: &mut Machine, list: Value, items: Vec<Value>) -> Ran<Value> {
    *machine.list(list)? = items;
    Ok(Value::None)
}

pub fn copy(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    match machine.object(arguments[0]) {
        Some(own @ (Object::Cells(_) | Object::Dictionary { .. })) => machine.make(own.clone()),
        _ => Err(Feature::Code("copy".into()).into()),
    }
}

fn clear(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    match type_name(machine, arguments[0]) {
        Some("list") => machine.list(arguments[0])?.clear(),
        name => item::entries(machine, arguments[0], name == Some("set"))?.clear(),
    }
    Ok(Value::None)
}

fn set_default(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let value = lookup(machine, arguments[0], arguments[1])?
        .or(arguments.get(2).copied())
        .unwrap_or(Value::None);
    insert(machine, arguments[0], [arguments[1], value], false).map(|()| value)
}

fn view(machine: &mut Machine, kind: &'static str, dictionary: Value) -> Ran<Value> {
    item::entries(machine, dictionary, false)?;
    other(machine, kind, &[dictionary])
}

/// Adds items to a set, or pairs to a dictionary.
pub fn update(machine: &mut Machine, target: Value, source: Value) -> Ran<()> {
    if type_name(machine, target) == Some("set") {
        return unordered_items(machine, source)?
            .into_iter()
            .try_for_each(|item| insert(machine, target, [item, Value::None], true));
    }
    let source = if type_name(machine, source) == Some("dict") {
        view(machine, "dict_items", source)?
    } else {
        source
    };
    for pair in items(machine, source)? {
        let Ok(entry) = items(machine, pair)?.try_into() else {
            return throw_unworded("ValueError");
        };
        insert(machine, target, entry, false)?;
    }
    Ok(())
}

/// `|`, `&` and `-` of two sets.
pub fn combine(machine: &mut Machine, operator: Operator, a: Value, b: Value) -> Ran<Value> {
    [a, b].into_iter().try_for_each(|set| item::entries(machine, set, true).map(drop))?;
    let result = builtins::set(machine, &[a])?;
    match operator {
        Operator::Or => update(machine, result, b)?,
        Operator::And | Operator::Subtract => {
            for item in unordered_items(machine, a)? {
                if lookup(machine, b, item)?.is_some() != (operator == Operator::And) {
                    item::remove(machine, result, item, true)?;
                }
            }
        }
        _ => return Err(Feature::Operands.into()),
    }
    Ok(result)
}
