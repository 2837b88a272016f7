//! Going through the items of a value.

use super::{numpy, runtime::tuple_of, type_error};
use crate::{
    diagnostic::{Feature, Ran, throw},
    run::{
        machine::Machine,
        object::{Key, Object},
        value::Value,
    },
};

/// The kinds that work out each item when it is asked for.
const LAZY: [&str; 6] = ["map", "filter", "zip", "enumerate", "reversed", "stdin"];
pub const VIEWS: [&str; 3] = ["dict_keys", "dict_values", "dict_items"];

pub fn length(machine: &Machine, value: Value) -> Option<usize> {
    Some(match machine.object(value)? {
        Object::Cells(items)
        | Object::Tuple(items)
        | Object::Other { kind: numpy::KIND, parts: items } => items.len(),
        Object::Text(text) => text.chars().count(),
        Object::Dictionary { entries, .. } => entries.len(),
        &Object::Range { start, stop, step } => {
            ((stop - start + step - step.signum()) / step).max(0) as usize
        }
        Object::Other { kind, parts } if VIEWS.contains(kind) => length(machine, parts[0])?,
        _ => return None,
    })
}

pub fn iterator(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let source = match machine.object(arguments[0]) {
        Some(Object::Iterator { .. } | Object::Generator { .. }) => return Ok(arguments[0]),
        Some(Object::Other { kind, .. }) if LAZY.contains(kind) => return Ok(arguments[0]),
        // Only numbers below the least size of its table are sure to come out of a set in order.
        Some(Object::Dictionary { entries, is_set: true }) if entries.len() > 1 => {
            let mut items: Vec<_> = entries.values().map(|entry| entry[0]).collect();
            items.sort_by_key(|item| item.as_int());
            if !entries.keys().all(|key| matches!(key, Key::Int(0..8))) {
                return Err(Feature::SetOrder.into());
            }
            tuple_of(machine, &items)?
        }
        _ => arguments[0],
    };
    let length = length(machine, source).ok_or_else(|| {
        type_error(machine, [source], |[name]| Some(format!("'{name}' object is not iterable")))
    })?;
    if let Some(Object::Text(_)) = machine.object(source) {
        machine.spend(length / 8)?;
    }
    machine.make(Object::Iterator { source, position: 0, length })
}

/// For a loop, which ends at `Garbage`.
pub fn next(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    Ok(advance(machine, arguments[0])?.unwrap_or(Value::Garbage))
}

pub fn advance(machine: &mut Machine, iterator: Value) -> Ran<Option<Value>> {
    let Value::Object(id) = iterator else { return Err(type_error(machine, [iterator], |_| None)) };
    machine.spend(1)?;
    match &machine.heap[id] {
        &Object::Iterator { source, position, length } => {
            let next = item_at(machine, source, position, length)?;
            // One that has ended stays so, even if its list grows.
            let (source, position) =
                next.map_or((Value::None, 0), |(_, width)| (source, position + width));
            machine.heap[id] = Object::Iterator { source, position, length };
            Ok(next.map(|(item, _)| item))
        }
        Object::Generator { .. } => machine.resume(id),
        Object::Other { kind, parts } if LAZY.contains(kind) => {
            let (kind, mut parts) = (*kind, parts.clone());
            let item = machine.nested(|machine| work_out(machine, kind, &mut parts))?;
            machine.heap[id] = Object::Other { kind, parts };
            Ok(item)
        }
        _ => Err(type_error(machine, [iterator], |_| None)),
    }
}

/// The item, and how far the position moves. In a text it counts bytes.
#[inline]
fn item_at(
    machine: &mut Machine,
    source: Value,
    position: usize,
    length: usize,
) -> Ran<Option<(Value, usize)>> {
    let (view, dictionary) = match machine.object(source) {
        None => return Ok(None),
        Some(&Object::Range { start, step, .. }) => {
            return Ok((position < length).then(|| (Value::Int(start + position as i64 * step), 1)));
        }
        Some(
            Object::Cells(items)
            | Object::Tuple(items)
            | Object::Other { kind: numpy::KIND, parts: items },
        ) => {
            return Ok(items.get(position).map(|&item| (item, 1)));
        }
        Some(Object::Text(text)) => {
            let Some(c) = text[position..].chars().next() else { return Ok(None) };
            return Ok(Some((machine.make_text(&*c.encode_utf8(&mut [0; 4]))?, c.len_utf8())));
        }
        Some(Object::Other { kind, parts }) => (*kind, parts[0]),
        Some(_) => ("dict_keys", source),
    };
    let Some(Object::Dictionary { entries, is_set }) = machine.object(dictionary) else {
        return Ok(None);
    };
    if entries.len() != length {
        return throw(
            "RuntimeError",
            format!("{} changed size during iteration", if *is_set { "Set" } else { "dictionary" }),
        );
    }
    let Some((_, &entry)) = entries.get_index(position) else { return Ok(None) };
    Ok(Some((
        if view == "dict_items" {
            tuple_of(machine, &entry)?
        } else {
            entry[usize::from(view == "dict_values")]
        },
        1,
    )))
}

fn work_out(machine: &mut Machine, kind: &str, parts: &mut [Value]) -> Ran<Option<Value>> {
    let next_of_each = |machine: &mut Machine, iterators: &[Value]| -> Ran<Option<Vec<Value>>> {
        iterators
            .iter()
            .map(|&iterator| advance(machine, iterator).transpose())
            .collect::<Option<Ran<_>>>()
            .transpose()
    };
    match (kind, parts) {
        ("map", [function, iterators @ ..]) => next_of_each(machine, iterators)?
            .map(|items| machine.call(*function, &items))
            .transpose(),
        ("zip", iterators @ [_, ..]) => {
            next_of_each(machine, iterators)?.map(|items| tuple_of(machine, &items)).transpose()
        }
        ("filter", [test, iterator]) => loop {
            let Some(item) = advance(machine, *iterator)? else { return Ok(None) };
            let verdict = if *test == Value::None { item } else { machine.call(*test, &[item])? };
            if machine.is_true(verdict)? {
                return Ok(Some(item));
            }
        },
        ("enumerate", [iterator, Value::Int(count)]) => {
            let Some(item) = advance(machine, *iterator)? else { return Ok(None) };
            let number =
                std::mem::replace(count, count.checked_add(1).ok_or(Feature::LargeNumber)?);
            tuple_of(machine, &[Value::Int(number), item]).map(Some)
        }
        ("reversed", [source, Value::Int(left @ 1..)]) => {
            *left -= 1;
            super::item::get(machine, &[*source, Value::Int(*left)]).map(Some)
        }
        ("stdin", _) => {
            super::modules::read_line(machine)?.map(|line| machine.make_text(line)).transpose()
        }
        _ => Ok(None),
    }
}

pub fn items(machine: &mut Machine, source: Value) -> Ran<Vec<Value>> {
    if let Some(Object::Cells(items) | Object::Tuple(items)) = machine.object(source) {
        let items = items.clone();
        return machine.spend(items.len()).map(|()| items);
    }
    let (iterator, mut items) = (iterator(machine, &[source])?, Vec::new());
    while let Some(item) = advance(machine, iterator)? {
        machine.heap.has_room(items.len(), 32)?;
        items.push(item);
    }
    Ok(items)
}

/// For what gives the same result in whichever order a set is gone through.
pub fn unordered_items(machine: &mut Machine, source: Value) -> Ran<Vec<Value>> {
    let Some(Object::Dictionary { entries, .. }) = machine.object(source) else {
        return items(machine, source);
    };
    let items: Vec<_> = entries.values().map(|entry| entry[0]).collect();
    machine.spend(items.len()).map(|()| items)
}
