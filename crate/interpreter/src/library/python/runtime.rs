//! What Python's code calls for the language's own operations.

use super::{is_kind, iterate, numpy, other, type_name};
use crate::{
    diagnostic::{Ran, refuse, throw, throw_unworded},
    run::{
        exception::{is_instance, throw_value},
        machine::Machine,
        object::Object,
        value::{Id, Value},
    },
};

pub fn list_of(machine: &mut Machine, items: &[Value]) -> Ran<Value> {
    machine.make(Object::Cells(items.to_vec()))
}

pub fn tuple_of(machine: &mut Machine, items: &[Value]) -> Ran<Value> {
    machine.make(Object::Tuple(items.to_vec()))
}

/// Gives the list.
pub fn append(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    machine.push_to(arguments[0], &arguments[1..]).map(|()| arguments[0])
}

/// Gives the list.
pub fn extend(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let items = iterate::items(machine, arguments[1])?;
    machine.push_to(arguments[0], &items).map(|()| arguments[0])
}

pub fn bound(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    if matches!(arguments[0], Value::Unset(_)) {
        Err(machine.unusable(arguments[0]))
    } else {
        Ok(arguments[0])
    }
}

/// Takes the function, the number of its defaults, those, and the cells that it captures.
pub fn closure(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let (defaults, captured) = arguments[2..].split_at(machine.count(arguments[1])?);
    machine.make(Object::Closure {
        function: machine.count(arguments[0])? as u32,
        defaults: defaults.to_vec(),
        captured: captured.to_vec(),
    })
}

/// Takes its name, and then the name and the value of each attribute.
pub fn class(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let given = arguments[1..].chunks(2).filter(|entry| !matches!(entry[1], Value::Unset(_)));
    let entries =
        given.map(|entry| Ok((machine.pointer(entry[0])?.0, entry[1]))).collect::<Ran<_>>()?;
    machine.make(Object::Attributes { class: None, name: machine.text(arguments[0])?, entries })
}

/// Whatever is done with a part of matplotlib gives another of these.
pub fn stand_in(machine: &mut Machine, _: &[Value]) -> Ran<Value> {
    other(machine, "stand-in", &[])
}

/// An attribute of a class or an instance, and whether an instance has it from its class.
fn find(machine: &Machine, owner: Value, name: Id) -> Option<(Value, bool)> {
    let Object::Attributes { class, entries, .. } = machine.object(owner)? else { return None };
    match entries.iter().find(|&&(own, _)| own == name) {
        Some(&(_, value)) => Some((value, false)),
        None => find(machine, Value::Object((*class)?), name).map(|(value, _)| (value, true)),
    }
}

fn is_function(machine: &Machine, value: Value) -> bool {
    matches!(machine.object(value), Some(Object::Closure { .. }))
}

pub fn attribute(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let (owner, name) = (arguments[0], arguments[1]);
    match find(machine, owner, machine.pointer(name)?.0) {
        Some((value, true)) if is_function(machine, value) => {
            other(machine, "method", &[value, owner])
        }
        Some((value, _)) => Ok(
            if let Some(Object::Other { kind: "static method", parts }) = machine.object(value) {
                parts[0]
            } else {
                value
            },
        ),
        None => {
            let name = machine.text(name)?;
            let message = match machine.object(owner) {
                Some(Object::Other { kind: "stand-in", .. }) => return Ok(owner),
                Some(Object::Other { kind: numpy::KIND, .. }) if &*name == "shape" => {
                    return numpy::shape(machine, owner);
                }
                Some(Object::Unsupported(_)) => return Err(machine.unusable(owner)),
                _ if name.starts_with('_') => return refuse(format!(".{name}")),
                Some(Object::Attributes { class: Some(_), name, .. }) => format!("'{name}' object"),
                Some(Object::Attributes { name, .. }) => format!("type object '{name}'"),
                _ if owner == Value::None => "'NoneType' object".into(),
                _ => return refuse(format!(".{name}")),
            };
            throw("AttributeError", format!("{message} has no attribute '{name}'"))
        }
    }
}

/// Takes an object, a name, and the built-in method of that name. Gives what to call with the object.
pub fn method(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let (owner, built_in) = (arguments[0], arguments[2]);
    match find(machine, owner, machine.pointer(arguments[1])?.0) {
        Some((value, true)) if is_function(machine, value) => Ok(value),
        None if built_in != Value::None
            && owner != Value::None
            && (type_name(machine, owner).is_some() || is_kind(machine, owner, numpy::KIND)) =>
        {
            Ok(built_in)
        }
        _ => attribute(machine, arguments)
            .and_then(|callee| other(machine, "static method", &[callee])),
    }
}

/// Takes the value, the object and the name.
pub fn set_attribute(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let (value, owner, name) = (arguments[0], arguments[1], machine.pointer(arguments[2])?.0);
    let is_special = matches!(&machine.heap[name], Object::Text(own) if own.starts_with("__") && own.ends_with("__"));
    if let (Value::Object(owner), false) = (owner, is_special)
        && let Object::Attributes { entries, .. } = &mut machine.heap[owner]
    {
        let at = entries.iter().position(|&(own, _)| own == name).unwrap_or(entries.len());
        if at == entries.len() {
            entries.push((name, value));
            machine.heap.grow(1, 24)?;
        } else {
            entries[at].1 = value;
        }
        machine.tell(crate::Event::Store { place: Value::Pointer(owner, at as i32), value });
    } else if !is_kind(machine, owner, "stand-in") {
        return refuse(format!(".{} =", machine.text(arguments[2])?));
    }
    Ok(Value::None)
}

/// Takes a value, the number of targets, and the place of a starred one. Gives a list with an item for each.
pub fn unpack(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let (source, count) = (arguments[0], machine.count(arguments[1])?);
    if is_kind(machine, source, "stand-in") {
        return list_of(machine, &vec![source; count]);
    }
    let (iterator, mut items) = (iterate::iterator(machine, &[source])?, Vec::new());
    let star = arguments[2].as_int().map(|star| star as usize);
    while (star.is_some() || items.len() <= count)
        && let Some(item) = iterate::advance(machine, iterator)?
    {
        machine.heap.has_room(items.len(), 32)?;
        items.push(item);
    }
    match (star, items.len()) {
        (Some(star), got) if got + 1 >= count => {
            let rest = items.drain(star..star + got + 1 - count).collect();
            items.insert(star, machine.make(Object::Cells(rest))?);
        }
        (Some(_), _) => return throw_unworded("ValueError"),
        (None, got) if got < count => {
            return throw(
                "ValueError",
                format!("not enough values to unpack (expected {count}, got {got})"),
            );
        }
        (None, got) if got > count => {
            return throw("ValueError", format!("too many values to unpack (expected {count})"));
        }
        (None, _) => {}
    }
    machine.make(Object::Cells(items))
}

pub fn raise(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let raised = if is_kind(machine, arguments[0], "exception class") {
        machine.call(arguments[0], &[])?
    } else {
        arguments[0]
    };
    match machine.object(raised) {
        Some(Object::Exception { class: "SystemExit", origin: None, .. }) => refuse("SystemExit"),
        _ => throw_value(machine, &[raised]),
    }
}

pub fn fail_assertion(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    match arguments.first() {
        Some(&message) => machine
            .text(message)
            .map_or(throw_unworded("AssertionError"), |text| throw("AssertionError", &*text)),
        None => throw("AssertionError", ""),
    }
}

/// Takes an exception, and a class or a tuple of them. Nothing here raises a class that is not known.
pub fn is_caught(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    match machine.object(arguments[1]).cloned() {
        Some(Object::Other { kind: "exception class", parts }) => {
            is_instance(machine, &[arguments[0], parts[0]])
        }
        Some(Object::Unsupported(_)) => Ok(Value::Bool(false)),
        Some(Object::Tuple(classes)) => {
            let caught = classes
                .iter()
                .map(|&class| machine.nested(|machine| is_caught(machine, &[arguments[0], class])));
            Ok(Value::Bool(caught.collect::<Ran<Vec<_>>>()?.contains(&Value::Bool(true))))
        }
        _ => Err(machine.unusable(arguments[1])),
    }
}
