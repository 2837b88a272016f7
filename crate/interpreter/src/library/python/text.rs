//! Python's values as text: `str` and `repr`.

use super::{iterate, numpy};
use crate::{
    diagnostic::{Feature, Ran, throw_unworded},
    library::format::with_exponent,
    run::{machine::Machine, object::Object, value::Value},
};

pub fn str(machine: &mut Machine, value: Value) -> Ran<String> {
    let mut text = String::new();
    write_str(machine, &mut text, value).map(|()| text)
}

pub fn repr(machine: &mut Machine, value: Value) -> Ran<String> {
    let mut text = String::new();
    write_repr(machine, &mut text, value).map(|()| text)
}

pub fn write_str(machine: &mut Machine, text: &mut String, value: Value) -> Ran<()> {
    match machine.object(value) {
        Some(Object::Text(own) | Object::Exception { message: Some(own), .. }) => {
            text.push_str(own)
        }
        Some(Object::Exception { .. }) => return Err(Feature::ErrorMessage.into()),
        Some(Object::Other { kind: numpy::KIND, .. }) => {
            text.push_str(&numpy::text(machine, value)?)
        }
        Some(Object::Attributes { .. }) if machine.special_method(value, "__str__").is_some() => {
            return write_own(machine, text, value, "__str__");
        }
        _ => return write_repr(machine, text, value),
    }
    machine.heap.has_room(text.len(), 2)
}

/// An instance without the method is printed with its address.
fn write_own(machine: &mut Machine, text: &mut String, instance: Value, method: &str) -> Ran<()> {
    let own = machine
        .call(machine.special_method(instance, method).ok_or(Feature::Address)?, &[instance])?;
    let Ok(own) = machine.text(own) else { return throw_unworded("TypeError") };
    text.push_str(&own);
    machine.heap.has_room(text.len(), 2)
}

fn write_repr(machine: &mut Machine, text: &mut String, value: Value) -> Ran<()> {
    match (value, machine.object(value)) {
        (Value::Int(number), _) => text.push_str(itoa::Buffer::new().format(number)),
        (Value::Float(number), _) => text.push_str(&float(number)),
        (Value::Bool(holds), _) => text.push_str(if holds { "True" } else { "False" }),
        (Value::None, _) => text.push_str("None"),
        (Value::Builtin(row), _) if super::builtins::TYPES.contains(&row.name) => {
            text.push_str(&format!("<class '{}'>", row.name))
        }
        (_, Some(Object::Text(own))) => quote(text, own)?,
        (_, Some(Object::Cells(_))) => write_items(machine, text, value, ["[", "]"])?,
        (_, Some(Object::Tuple(items))) => {
            write_items(machine, text, value, ["(", if items.len() == 1 { ",)" } else { ")" }])?
        }
        (_, Some(Object::Dictionary { entries, is_set: true })) => {
            write_items(
                machine,
                text,
                value,
                if entries.is_empty() { ["set(", ")"] } else { ["{", "}"] },
            )?;
        }
        (_, Some(Object::Dictionary { entries, .. })) => {
            let parts = entries.values().flatten().copied().collect();
            write_parts(machine, text, parts, ["{", "}"], [", ", ": "])?;
        }
        (_, Some(&Object::Range { start, stop, step: 1 })) => {
            text.push_str(&format!("range({start}, {stop})"))
        }
        (_, Some(&Object::Range { start, stop, step })) => {
            text.push_str(&format!("range({start}, {stop}, {step})"))
        }
        (_, Some(Object::Other { kind, .. })) if iterate::VIEWS.contains(kind) => {
            write_items(machine, text, value, [&format!("{kind}(["), "])"])?
        }
        (_, Some(Object::Attributes { .. })) => write_own(machine, text, value, "__repr__")?,
        _ => return Err(machine.unusable(value)),
    }
    machine.heap.has_room(text.len(), 2)
}

fn write_items(
    machine: &mut Machine,
    text: &mut String,
    source: Value,
    brackets: [&str; 2],
) -> Ran<()> {
    let items = iterate::items(machine, source)?;
    write_parts(machine, text, items, brackets, [", "; 2])
}

/// The separators come before the even parts and before the odd ones.
fn write_parts(
    machine: &mut Machine,
    text: &mut String,
    parts: Vec<Value>,
    [open, close]: [&str; 2],
    separators: [&str; 2],
) -> Ran<()> {
    text.push_str(open);
    for (index, part) in parts.into_iter().enumerate() {
        text.push_str(if index > 0 { separators[index % 2] } else { "" });
        let before = text.len();
        machine.nested(|machine| write_repr(machine, text, part))?;
        machine.spend((text.len() - before) / 16)?;
    }
    text.push_str(close);
    Ok(())
}

pub fn float(number: f64) -> String {
    match number.abs() {
        _ if !number.is_finite() => number.to_string().to_lowercase(),
        0.0 | 1e-4..1e16 => format!("{number:?}"),
        _ => with_exponent(&format!("{number:e}")),
    }
}

fn quote(text: &mut String, own: &str) -> Ran<()> {
    let mark = if own.contains('\'') && !own.contains('"') { '"' } else { '\'' };
    text.push(mark);
    for c in own.chars() {
        match c {
            '\n' | '\t' | '\r' | '\\' => text.extend(c.escape_default()),
            _ if c == mark => text.extend(['\\', c]),
            '\0'..' ' | '\x7F'..='\u{A0}' | '\u{AD}' => {
                text.push_str(&format!("\\x{:02x}", c as u32))
            }
            // Rust's idea of a printable character is near to Python's, but its escapes differ.
            _ if !c.is_ascii() && (c.is_whitespace() || c.escape_debug().len() > 1) => {
                return Err(Feature::Code(c.escape_unicode().to_string()).into());
            }
            _ => text.push(c),
        }
    }
    text.push(mark);
    Ok(())
}
