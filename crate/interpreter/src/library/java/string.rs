//! Java's `String`, `StringBuilder` and `StringTokenizer`, and numbers from text.
//!
//! A text is kept as UTF-8, and is indexed in Java's units of 16 bits.

use super::text::{concatenate, formatted, text_of};
use crate::{
    diagnostic::{Feature, Ran, refuse, throw, throw_unworded},
    library::{first, repeated, replaced},
    run::{
        machine::Machine,
        object::Object,
        program::{Builtin, row},
        value::{Number, Value},
    },
};

pub const ROWS: &[Builtin] = &[
    row("String.new", "char[] -> new", |m, a| units_text(m, a[0])),
    row("String.new", "String -> new", concatenate),
    row("String.valueOf", "char[] -> String", |m, a| units_text(m, a[0])),
    row("String.valueOf", "Object -> String", concatenate),
    row("String.format", "String, ... -> String", |m, a| {
        formatted(m, a).and_then(|text| m.make_text(String::from_utf8_lossy(&text)))
    }),
    row("String.join", "String, String[] -> String", join),
    row("String.join", "String, Strings -> String", join),
    row("String.toString", "this -> String", first),
    row("String.length", "this -> int", |m, a| Ok(units(m, a[0])?.len().into())),
    row("String.isEmpty", "this -> bool", |m, a| Ok(Value::Bool(m.text(a[0])?.is_empty()))),
    row("String.charAt", "this, int -> char", char_at),
    row("String.substring", "this, int -> String", substring),
    row("String.substring", "this, int, int -> String", substring),
    row("String.toCharArray", "this -> char[]", |m, a| {
        units(m, a[0]).and_then(|units| array(m, units.into_iter().map(Value::Char)))
    }),
    row("String.equals", "this, Object -> bool", |m, a| test(m, a, |own, other| own == other)),
    row("String.equalsIgnoreCase", "this, String -> bool", |m, a| {
        test(m, a, |own, other| own.to_lowercase() == other.to_lowercase())
    }),
    row("String.contains", "this, String -> bool", |m, a| {
        test(m, a, |own, other| own.contains(other))
    }),
    row("String.startsWith", "this, String -> bool", |m, a| {
        test(m, a, |own, other| own.starts_with(other))
    }),
    row("String.trim", "this -> String", |m, a| {
        changed(m, a[0], |text| text.trim_matches(|c| c <= ' ').into())
    }),
    row("String.toUpperCase", "this -> String", |m, a| changed(m, a[0], str::to_uppercase)),
    row("String.toLowerCase", "this -> String", |m, a| changed(m, a[0], str::to_lowercase)),
    row("String.replace", "this, String, String -> String", |m, a| replaced(m, [a[0], a[1], a[2]])),
    row("String.repeat", "this, int -> String", repeat),
    row("String.split", "this, String -> String[]", split),
    row("StringBuilder.new", "-> new", |m, _| m.make(Object::Builder(String::new()))),
    row("StringBuilder.new", "int -> new", |m, _| m.make(Object::Builder(String::new()))),
    row("StringBuilder.new", "String -> new", |m, a| {
        m.make(Object::Builder(m.text(a[0])?.to_string()))
    }),
    row("StringBuilder.append", "this, Object -> this", append),
    row("StringBuilder.toString", "this -> String", |m, a| {
        builder(m, a[0]).map(drop).and_then(|()| concatenate(m, a))
    }),
    row("StringBuilder.length", "this -> int", |m, a| Ok(units(m, a[0])?.len().into())),
    row("StringBuilder.setLength", "this, int -> void", set_length),
    row("StringTokenizer.new", "String -> new", tokenizer),
    row("StringTokenizer.new", "String, String -> new", tokenizer),
    row("StringTokenizer.nextToken", "this -> String", |m, a| {
        m.list(a[0])?.pop().map_or_else(|| throw_unworded("NoSuchElementException"), Ok)
    }),
    row("StringTokenizer.hasMoreTokens", "this -> bool", |m, a| {
        Ok(Value::Bool(!m.list(a[0])?.is_empty()))
    }),
    row("StringTokenizer.countTokens", "this -> int", |m, a| Ok(m.list(a[0])?.len().into())),
    row("Integer.MAX_VALUE", "int", |_, _| Ok(Value::Int(i32::MAX.into()))),
    row("Integer.MIN_VALUE", "int", |_, _| Ok(Value::Int(i32::MIN.into()))),
    row("Integer.parseInt", "String -> int", |m, a| parse_or_throw(m, a[0], Number::I32)),
    row("Integer.valueOf", "String -> Integer", |m, a| parse_or_throw(m, a[0], Number::I32)),
    row("Integer.valueOf", "int -> Integer", first),
    row("Integer.intValue", "this -> int", first),
    row("Integer.toString", "int -> String", concatenate),
    row("Integer.toBinaryString", "int -> String", |m, a| {
        m.make_text(format!("{:b}", m.int(a[0])? as u32))
    }),
    row("Integer.bitCount", "int -> int", |m, a| {
        Ok(Value::Int((m.int(a[0])? as u32).count_ones().into()))
    }),
    row("Long.parseLong", "String -> long", |m, a| parse_or_throw(m, a[0], Number::I64)),
    row("Character.toString", "char -> String", concatenate),
];

pub fn builder<'a>(machine: &'a mut Machine, value: Value) -> Ran<&'a mut String> {
    let Value::Object(id) = value else { return Err(machine.unusable(value)) };
    if let Object::Builder(text) = &mut machine.heap[id] {
        Ok(text)
    } else {
        Err(Feature::Operands.into())
    }
}

fn append(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let text = text_of(machine, arguments[1])?;
    machine.spend(text.len() / 8)?;
    machine.heap.grow(text.len(), 1)?;
    builder(machine, arguments[0])?.push_str(&text);
    Ok(arguments[0])
}

fn set_length(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let (units, length) = (units(machine, arguments[0])?, machine.int(arguments[1])?);
    let kept = usize::try_from(length)
        .ok()
        .and_then(|length| String::from_utf16(units.get(..length)?).ok());
    *builder(machine, arguments[0])? = kept.ok_or(Feature::Code("setLength".into()))?;
    Ok(Value::None)
}

fn units(machine: &mut Machine, value: Value) -> Ran<Vec<u16>> {
    let units: Vec<u16> = match machine.object(value) {
        Some(Object::Builder(text)) => text.encode_utf16().collect(),
        _ => machine.text(value)?.encode_utf16().collect(),
    };
    machine.spend(units.len() / 4).map(|()| units)
}

pub fn units_text(machine: &mut Machine, array: Value) -> Ran<Value> {
    let characters = machine.elements(array)?;
    concatenate(machine, &characters)
}

fn array(machine: &mut Machine, items: impl ExactSizeIterator<Item = Value>) -> Ran<Value> {
    machine.heap.has_room(items.len(), 16)?;
    machine.make(Object::Cells(items.collect()))
}

fn char_at(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let (text, index) = (
        machine.text(arguments[0])?,
        usize::try_from(machine.int(arguments[1])?).unwrap_or(usize::MAX),
    );
    machine.spend(index.min(text.len()) / 4)?;
    text.encode_utf16()
        .nth(index)
        .map(Value::Char)
        .map_or_else(|| throw_unworded("StringIndexOutOfBoundsException"), Ok)
}

fn substring(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let units = units(machine, arguments[0])?;
    let bound = |at: usize| {
        arguments.get(at).map_or(Ok(units.len()), |&it| {
            Ran::Ok(usize::try_from(machine.int(it)?).unwrap_or(usize::MAX))
        })
    };
    let Some(part) = units.get(bound(1)?..bound(2)?) else {
        return throw_unworded("StringIndexOutOfBoundsException");
    };
    machine.make_text(String::from_utf16(part).map_err(|_| Feature::Operands)?)
}

/// It is false of anything but another string.
fn test(machine: &mut Machine, arguments: &[Value], holds: fn(&str, &str) -> bool) -> Ran<Value> {
    let own = machine.text(arguments[0])?;
    machine.spend(own.len() / 8)?;
    Ok(Value::Bool(machine.text(arguments[1]).is_ok_and(|other| holds(&own, &other))))
}

/// A string that does not change stays the same object, which `==` can tell.
fn changed(machine: &mut Machine, string: Value, change: fn(&str) -> String) -> Ran<Value> {
    let text = machine.text(string)?;
    machine.spend(text.len() / 8)?;
    let result = change(&text);
    if *result == *text { Ok(string) } else { machine.make_text(result) }
}

fn repeat(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    match machine.int(arguments[1])? {
        count @ ..0 => throw("IllegalArgumentException", format!("count is negative: {count}")),
        count => repeated(machine, &machine.text(arguments[0])?, count as usize),
    }
}

fn join(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let parts = machine.elements(arguments[1])?.into_iter().flat_map(|part| [arguments[0], part]);
    concatenate(machine, &parts.skip(1).collect::<Vec<_>>())
}

fn texts<'a>(machine: &mut Machine, parts: impl Iterator<Item = &'a str>) -> Ran<Vec<Value>> {
    parts.map(|part| machine.make_text(part)).collect()
}

/// Of all regular expressions it knows plain text and runs of spaces.
fn split(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let (text, pattern) = (machine.text(arguments[0])?, machine.text(arguments[1])?);
    let is_separator = |c: char| if &*pattern == " +" { c == ' ' } else { c.is_ascii_whitespace() };
    let mut parts = match &*pattern {
        " +" | "\\s+" => texts(
            machine,
            text.split(is_separator)
                .enumerate()
                .filter(|(at, part)| *at == 0 || !part.is_empty())
                .map(|(_, part)| part),
        )?,
        _ if pattern.is_empty() || pattern.contains(|c| "\\.[]{}()*+?^$|".contains(c)) => {
            return refuse(format!("split({pattern:?})"));
        }
        _ => texts(machine, text.split(&*pattern))?,
    };
    while !text.is_empty()
        && parts.pop_if(|last| machine.text(*last).is_ok_and(|last| last.is_empty())).is_some()
    {
    }
    array(machine, parts.into_iter())
}

/// It is the list of its tokens, the next one last.
fn tokenizer(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let separators =
        arguments.get(1).map_or(Ok(" \t\n\r\x0C".into()), |&given| machine.text(given))?;
    let text = machine.text(arguments[0])?;
    machine.spend(text.len().saturating_mul(separators.len()) / 8)?;
    let tokens =
        texts(machine, text.rsplit(|c| separators.contains(c)).filter(|token| !token.is_empty()))?;
    array(machine, tokens.into_iter())
}

pub fn parse(text: &str, number: Number) -> Option<Value> {
    match number {
        Number::F64 => {
            text.parse().ok().filter(|number: &f64| number.is_finite()).map(Value::Float)
        }
        _ => text.parse().ok().filter(|&whole| number.wrap(whole) == whole).map(Value::Int),
    }
}

fn parse_or_throw(machine: &mut Machine, string: Value, number: Number) -> Ran<Value> {
    if string == Value::None {
        return throw_unworded("NumberFormatException");
    }
    let text = machine.text(string)?;
    machine.spend(text.len() / 8)?;
    parse(&text, number)
        .map_or_else(|| throw("NumberFormatException", format!("For input string: \"{text}\"")), Ok)
}
