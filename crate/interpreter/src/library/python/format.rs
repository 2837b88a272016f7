//! Python's three ways of formatting: `%`, `str.format` and f-strings.

use super::{item, numbers::rounded, real, text, type_error};
use crate::{
    diagnostic::{Ran, refuse, throw, throw_unworded},
    library::format::{Align, Spec, next_conversion, take, take_number},
    run::{machine::Machine, object::Object, value::Value},
};

fn finish(machine: &mut Machine, text: &[u8]) -> Ran<Value> {
    machine.make_text(String::from_utf8_lossy(text))
}

/// The parts of an f-string.
pub fn join(machine: &mut Machine, parts: &[Value]) -> Ran<Value> {
    let mut joined = String::with_capacity(16);
    parts.iter().try_for_each(|&part| text::write_str(machine, &mut joined, part))?;
    machine.make_text(joined)
}

/// Takes a value and perhaps its format.
pub fn field(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let (format, mut text) =
        (arguments.get(1).map(|&format| machine.text(format)).transpose()?, Vec::with_capacity(16));
    write_field(machine, &mut text, arguments[0], format.as_deref().unwrap_or(""))?;
    finish(machine, &text)
}

pub fn repr_field(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let shown = text::repr(machine, arguments[0]).and_then(|shown| machine.make_text(shown))?;
    field(machine, &[shown, arguments[1]])
}

/// format = (FILL? ("<" | ">" | "^" | "="))? ("+" | " ")? "0"? WIDTH? ","? ("." PRECISION)? KIND?
fn parse(format: &str, is_text: bool) -> Ran<Spec> {
    let align_of = |c| {
        [('<', Align::Left), ('>', Align::Right), ('^', Align::Centre), ('=', Align::Inside)]
            .into_iter()
            .find(|&(own, _)| own == c)
    };
    let (first, second) = (format.chars().next(), format.chars().nth(1));
    let (fill, align) = second
        .and_then(align_of)
        .map_or((None, first.and_then(align_of)), |align| (first, Some(align)));
    let mut rest =
        &format.as_bytes()[fill.map_or(0, char::len_utf8) + usize::from(align.is_some())..];
    let plus = if take(&mut rest, b'+') {
        "+"
    } else if take(&mut rest, b' ') {
        " "
    } else {
        ""
    };
    let has_zero = fill.is_none() && take(&mut rest, b'0');
    let usual = if is_text {
        Align::Left
    } else if has_zero {
        Align::Inside
    } else {
        Align::Right
    };
    let mut spec = Spec {
        plus,
        fill: if has_zero { Some('0') } else { fill },
        align: align.map_or(usual, |(_, own)| own),
        ..Spec::default()
    };
    spec.set_width(take_number(&mut rest))?;
    spec.is_grouped = take(&mut rest, b',');
    if rest.get(1).is_some_and(u8::is_ascii_digit) && take(&mut rest, b'.') {
        spec.set_precision(take_number(&mut rest))?;
    }
    match rest {
        [] | [_] if !(spec.is_grouped && spec.align == Align::Inside) => {
            Ok(Spec { kind: rest.first().copied().unwrap_or(0), ..spec })
        }
        _ => refuse(format!(":{format}")),
    }
}

fn write_field(machine: &mut Machine, out: &mut Vec<u8>, value: Value, format: &str) -> Ran<()> {
    if format.is_empty() {
        out.extend(text::str(machine, value)?.bytes());
        return Ok(());
    }
    let is_text = matches!(machine.object(value), Some(Object::Text(_)));
    let spec = parse(format, is_text)?;
    machine.spend(spec.width / 8)?;
    match (spec.kind, value, value.as_int()) {
        (0 | b's', ..)
            if is_text
                && spec.plus.is_empty()
                && !spec.is_grouped
                && spec.align != Align::Inside =>
        {
            write_text(out, spec, &machine.text(value)?)
        }
        (0 | b'd' | b'x' | b'X' | b'o' | b'b', _, Some(number))
            if spec.precision.is_none()
                && (spec.kind == 0 || spec.kind == b'd' || !spec.is_grouped) =>
        {
            spec.integer(out, number < 0, number.unsigned_abs());
        }
        (0, Value::Float(number), _) if spec.precision.is_none() => spec.number(
            out,
            number.is_sign_negative() && !number.is_nan(),
            &text::float(number.abs()),
        ),
        (b'f' | b'F' | b'e' | b'E' | b'g' | b'G', ..) if value.as_float().is_some() => {
            spec.float(out, machine.float(value)?)
        }
        (b'd', Value::Float(_), _) | (b's', Value::Int(_) | Value::Float(_), _) => {
            return throw_unworded("ValueError");
        }
        (b'd' | b'f', ..) if is_text => return throw_unworded("ValueError"),
        _ if is_text || value.as_float().is_some() => return refuse(format!(":{format}")),
        _ => return Err(type_error(machine, [value], |_| None)),
    }
    Ok(())
}

fn write_text(out: &mut Vec<u8>, spec: Spec, text: &str) {
    let end = spec
        .precision
        .and_then(|most| text.char_indices().nth(most))
        .map_or(text.len(), |(at, _)| at);
    spec.pad(out, "", &text.as_bytes()[..end], text[..end].chars().count());
}

/// `str.format`
pub fn method(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let (format, mut out) = (machine.text(arguments[0])?, Vec::with_capacity(16));
    machine.spend(format.len() / 4)?;
    Fields { values: &arguments[1..], next: 0, is_numbered: false }
        .write(machine, &mut out, &format, true)?;
    finish(machine, &out)
}

struct Fields<'a> {
    values: &'a [Value],
    /// The one that `{}` stands for.
    next: usize,
    is_numbered: bool,
}

impl Fields<'_> {
    /// The format of an outer field may have fields of its own.
    fn write(
        &mut self,
        machine: &mut Machine,
        out: &mut Vec<u8>,
        mut rest: &str,
        is_outer: bool,
    ) -> Ran<()> {
        while let Some(at) = rest.find(['{', '}']) {
            out.extend(rest[..at].bytes());
            rest = &rest[at..];
            if rest.starts_with("{{") || rest.starts_with("}}") {
                out.push(rest.as_bytes()[0]);
                rest = &rest[2..];
                continue;
            }
            let mut depth = 0;
            let end = rest.find(|c| {
                depth += i32::from(c == '{') - i32::from(c == '}');
                depth <= 0
            });
            let Some(field) = end.and_then(|end| rest.get(1..end)) else {
                return throw_unworded("ValueError");
            };
            let (name, format) = field.split_once(':').unwrap_or((field, ""));
            let (value, mut own) = (self.value(machine, name)?, Vec::new());
            if format.contains('{') && !is_outer {
                return throw_unworded("ValueError");
            }
            self.write(machine, &mut own, format, false)?;
            write_field(machine, out, value, &String::from_utf8_lossy(&own))?;
            machine.heap.has_room(out.len(), 2)?;
            rest = &rest[field.len() + 2..];
        }
        out.extend(rest.bytes());
        Ok(())
    }

    fn value(&mut self, machine: &mut Machine, name: &str) -> Ran<Value> {
        let number = name.parse().ok().filter(|_| name.starts_with(|c: char| c.is_ascii_digit()));
        self.next += usize::from(name.is_empty());
        self.is_numbered |= number.is_some();
        match number.or(name.is_empty().then(|| self.next - 1)) {
            _ if self.is_numbered && self.next > 0 => throw_unworded("ValueError"),
            Some(at) => self.values.get(at).copied().map_or(throw_unworded("IndexError"), Ok),
            None if name.contains(['.', '[', '!']) => refuse(format!("{{{name}}}")),
            None => match machine.keywords.iter().find(|(own, _)| **own == *name) {
                Some(&(_, value)) => Ok(value),
                None => machine.make_text(name).and_then(|name| item::missing_key(machine, name)),
            },
        }
    }
}

/// `format % values`
pub fn percent(machine: &mut Machine, format: Value, given: Value) -> Ran<Value> {
    let (format, mut out) = (machine.text(format)?, Vec::with_capacity(16));
    let values = if let Some(Object::Tuple(values)) = machine.object(given) {
        values.clone()
    } else {
        vec![given]
    };
    let (mut rest, mut values) = (format.as_bytes(), values.into_iter());
    machine.spend(rest.len() / 4 + values.len())?;
    while let Some(mut spec) = next_conversion(&mut rest, &mut out)? {
        if spec.is_alternate
            || spec.is_grouped
            || spec.stars[1]
            || spec.bytes != 4
            || !b"%srdixXofFeEgG".contains(&spec.kind)
        {
            return refuse(spec.written());
        }
        let mut next = || {
            values
                .next()
                .map_or_else(|| throw("TypeError", "not enough arguments for format string"), Ok)
        };
        if spec.stars[0] {
            spec.set_width(machine.int(next()?)?)?;
        }
        if spec.kind == b'%' {
            out.push(b'%')
        } else {
            convert(machine, &mut out, spec, next()?)?
        }
        machine.spend(spec.width / 8)?;
        machine.heap.has_room(out.len(), 2)?;
    }
    match (values.next(), machine.object(given)) {
        (None, _) => finish(machine, &out),
        (_, None | Some(Object::Tuple(_) | Object::Text(_))) => {
            throw("TypeError", "not all arguments converted during string formatting")
        }
        _ => refuse("%"),
    }
}

fn convert(machine: &mut Machine, out: &mut Vec<u8>, spec: Spec, value: Value) -> Ran<()> {
    match spec.kind {
        b's' | b'r' => {
            let shown = if spec.kind == b's' {
                text::str(machine, value)?
            } else {
                text::repr(machine, value)?
            };
            write_text(out, Spec { fill: None, ..spec }, &shown);
        }
        b'x' | b'X' | b'o' if value.as_int().is_none() => {
            return Err(type_error(machine, [value], |_| None));
        }
        b'd' | b'i' | b'x' | b'X' | b'o' => {
            let number = machine.int(rounded(machine, value, f64::trunc)?)?;
            spec.integer(out, number < 0, number.unsigned_abs());
        }
        _ => spec.float(out, real(machine, value)?),
    }
    Ok(())
}
