//! The methods of Python's strings.

use std::rc::Rc;

use super::{format, iterate::items, type_error, whole};
use crate::{
    diagnostic::{Ran, refuse, throw, throw_unworded},
    library::{
        format::{Align, Spec},
        replaced,
    },
    run::{
        machine::Machine,
        object::Object,
        program::{Builtin, row},
        value::Value,
    },
};

pub const ROWS: &[Builtin] = &[
    row(".format", "1* *", format::method),
    row(".join", "22", join),
    row(".split", "12", split),
    row(".splitlines", "11", split_lines),
    row(".strip", "12", |m, a| strip(m, a, [true, true])),
    row(".lstrip", "12", |m, a| strip(m, a, [true, false])),
    row(".rstrip", "12", |m, a| strip(m, a, [false, true])),
    row(".ljust", "23", |m, a| pad(m, a, Align::Left)),
    row(".rjust", "23", |m, a| pad(m, a, Align::Right)),
    row(".center", "23", |m, a| pad(m, a, Align::Centre)),
    row(".zfill", "22", |m, a| pad(m, a, Align::Inside)),
    row(".upper", "11", |m, a| own(m, a[0]).and_then(|text| m.make_text(text.to_uppercase()))),
    row(".lower", "11", |m, a| own(m, a[0]).and_then(|text| m.make_text(text.to_lowercase()))),
    row(".replace", "33", |m, a| replaced(m, [a[0], a[1], a[2]])),
    row(".find", "22", |m, a| Ok(find(m, a)?.map_or(Value::Int(-1), Value::from))),
    row(".startswith", "22", |m, a| Ok(Value::Bool(own(m, a[0])?.starts_with(&*m.text(a[1])?)))),
    row(".endswith", "22", |m, a| Ok(Value::Bool(own(m, a[0])?.ends_with(&*m.text(a[1])?)))),
    row(".isdigit", "11", |m, a| is_all(m, a[0], char::is_ascii_digit)),
    row(".isnumeric", "11", |m, a| is_all(m, a[0], char::is_ascii_digit)),
    row(".isalpha", "11", |m, a| is_all(m, a[0], char::is_ascii_alphabetic)),
];

/// The text of a method's object, which the method is about to go through.
pub fn own(machine: &mut Machine, string: Value) -> Ran<Rc<str>> {
    let text = machine.text(string)?;
    machine.spend(text.len() / 4).map(|()| text)
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || ('\x1C'..='\x1F').contains(&c)
}

fn join(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let (separator, mut joined) = (machine.text(arguments[0])?, String::new());
    for (index, item) in items(machine, arguments[1])?.into_iter().enumerate() {
        let Some(Object::Text(text)) = machine.object(item) else {
            return Err(type_error(machine, [item], |[name]| {
                Some(format!("sequence item {index}: expected str instance, {name} found"))
            }));
        };
        joined.extend([if index > 0 { &*separator } else { "" }, text]);
        machine.heap.has_room(joined.len(), 2)?;
    }
    machine.make_text(joined)
}

fn list_of<'a>(machine: &mut Machine, parts: impl Iterator<Item = &'a str>) -> Ran<Value> {
    let parts = parts.map(|part| machine.make_text(part)).collect::<Ran<_>>()?;
    machine.make(Object::Cells(parts))
}

/// The argument after the object, unless it is left out or is `None`.
fn option(machine: &Machine, arguments: &[Value]) -> Ran<Option<Rc<str>>> {
    arguments
        .get(1)
        .filter(|&&given| given != Value::None)
        .map(|&given| machine.text(given))
        .transpose()
}

fn split(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let text = own(machine, arguments[0])?;
    match option(machine, arguments)?.as_deref() {
        None => list_of(machine, text.split(is_space).filter(|part| !part.is_empty())),
        Some("") => throw("ValueError", "empty separator"),
        Some(separator) => list_of(machine, text.split(separator)),
    }
}

fn split_lines(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let text = own(machine, arguments[0])?;
    let has_rare_end = text.contains(|c: char| {
        (c.is_control() && c != '\n' && c != '\t') || matches!(c, '\u{2028}' | '\u{2029}')
    });
    if has_rare_end { refuse(".splitlines") } else { list_of(machine, text.lines()) }
}

fn strip(machine: &mut Machine, arguments: &[Value], [at_start, at_end]: [bool; 2]) -> Ran<Value> {
    let (text, characters) = (own(machine, arguments[0])?, option(machine, arguments)?);
    machine
        .spend(characters.as_ref().map_or(0, |own| own.len().saturating_mul(text.len()) / 16))?;
    let is_stripped = |c| characters.as_ref().map_or(is_space(c), |own| own.contains(c));
    machine.make_text(
        text.trim_start_matches(|c| at_start && is_stripped(c))
            .trim_end_matches(|c| at_end && is_stripped(c)),
    )
}

fn pad(machine: &mut Machine, arguments: &[Value], align: Align) -> Ran<Value> {
    let (text, mut padded) = (own(machine, arguments[0])?, Vec::new());
    let fill = arguments
        .get(2)
        .map(|&fill| machine.text(fill)?.parse().or(throw_unworded("TypeError")))
        .transpose()?;
    let mut spec = Spec {
        align,
        fill: if align == Align::Inside { Some('0') } else { fill },
        ..Spec::default()
    };
    spec.set_width(whole(machine, arguments[1])?.max(0))?;
    let (sign, rest) =
        text.split_at(usize::from(align == Align::Inside && text.starts_with(['+', '-'])));
    let columns = rest.chars().count();
    // `center` puts an odd character of padding first if the width is odd.
    if align == Align::Centre
        && spec.width > columns
        && !(spec.width - columns).is_multiple_of(2)
        && !spec.width.is_multiple_of(2)
    {
        padded.extend(fill.unwrap_or(' ').to_string().bytes());
        spec.width -= 1;
    }
    spec.pad(&mut padded, sign, rest.as_bytes(), columns);
    machine.make_text(String::from_utf8_lossy(&padded))
}

pub fn find(machine: &mut Machine, arguments: &[Value]) -> Ran<Option<usize>> {
    let text = own(machine, arguments[0])?;
    Ok(text.find(&*machine.text(arguments[1])?).map(|at| text[..at].chars().count()))
}

fn is_all(machine: &mut Machine, string: Value, belongs: fn(&char) -> bool) -> Ran<Value> {
    let text = own(machine, string)?;
    if text.is_ascii() {
        Ok(Value::Bool(!text.is_empty() && text.chars().all(|c| belongs(&c))))
    } else {
        refuse(&*text)
    }
}
