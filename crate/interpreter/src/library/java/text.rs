//! Java's values as text: `toString`, `+` and `format`.

use std::fmt::{Display, LowerExp};

use crate::{
    diagnostic::{Feature, Ran, refuse},
    library::format::{Align, Spec, next_conversion, split_exponent},
    run::{
        machine::Machine,
        object::Object,
        program::Shape,
        value::{Number, Value},
    },
};

pub fn text_of(machine: &mut Machine, value: Value) -> Ran<String> {
    let mut text = String::new();
    write(machine, &mut text, value).map(|()| text)
}

pub fn concatenate(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let mut text = String::with_capacity(16);
    arguments.iter().try_for_each(|&value| write(machine, &mut text, value))?;
    machine.make_text(text)
}

/// An array is written as `Arrays.deepToString` does. Where Java prints its address, it never gets here.
pub fn write(machine: &mut Machine, text: &mut String, value: Value) -> Ran<()> {
    match (value, machine.object(value)) {
        (Value::Int(number), _) => text.push_str(itoa::Buffer::new().format(number)),
        (Value::Bool(holds), _) => text.push_str(if holds { "true" } else { "false" }),
        (Value::Char(code), _) => text.push(char::from_u32(code.into()).ok_or(Feature::Operands)?),
        // The versions of Java disagree on the digits of a float so large that its neighbours are not 1 away.
        (Value::Single(number), _) if is_coarse(number.into(), f32::MANTISSA_DIGITS) => {
            return refuse(format!("{number:e}"));
        }
        (Value::Float(number), _) if is_coarse(number, f64::MANTISSA_DIGITS) => {
            return refuse(format!("{number:e}"));
        }
        (Value::Single(number), _) => text.push_str(&float(number, number.into())),
        (Value::Float(number), _) => text.push_str(&float(number, number)),
        (Value::None, _) => text.push_str("null"),
        (_, Some(Object::Text(own))) => text.push_str(own),
        (_, Some(Object::Builder(own))) => text.push_str(own),
        (_, Some(&Object::Record { to_string, .. })) => {
            let own = machine.call_function(to_string.ok_or(Feature::Address)?, &[value])?;
            return write(machine, text, own);
        }
        (_, Some(Object::Exception { class, message, origin })) => {
            let package = super::package_of(class).unwrap_or("java.lang");
            text.push_str(&format!("{package}.{class}"));
            text.extend(
                message_of(message, origin.is_some())?.iter().flat_map(|message| [": ", message]),
            );
        }
        (_, Some(Object::Cells(_) | Object::Paged { .. })) => {
            text.push('[');
            for (index, item) in machine.elements(value)?.into_iter().enumerate() {
                text.push_str(if index > 0 { ", " } else { "" });
                machine.nested(|machine| write(machine, text, item))?;
            }
            text.push(']');
        }
        _ => return Err(machine.unusable(value)),
    }
    machine.heap.has_room(text.len(), 2)
}

/// One that was thrown without a message may have one in real Java.
pub fn message_of(
    message: &Option<std::rc::Rc<str>>,
    was_thrown: bool,
) -> Ran<Option<std::rc::Rc<str>>> {
    if message.is_none() && was_thrown {
        Err(Feature::ErrorMessage.into())
    } else {
        Ok(message.clone())
    }
}

fn is_coarse(number: f64, bits: u32) -> bool {
    number.is_finite() && number.abs() >= f64::from(bits).exp2()
}

/// With the fewest digits that tell it from its neighbours.
fn float(number: impl Display + LowerExp, value: f64) -> String {
    let with_point = |digits: &str| {
        if digits.contains('.') { digits.to_string() } else { format!("{digits}.0") }
    };
    match value.abs() {
        _ if !value.is_finite() => value.to_string().replace("inf", "Infinity"),
        0.0 | 1e-3..1e7 => with_point(&number.to_string()),
        _ => {
            let scientific = format!("{number:e}");
            let (digits, exponent) = split_exponent(&scientific);
            format!("{}E{exponent}", with_point(digits))
        }
    }
}

/// Java rounds the shortest digits half up, where C rounds the exact value.
fn fixed(number: f64, precision: usize) -> String {
    let shortest = number.to_string();
    let (whole, fraction) = shortest.split_once('.').unwrap_or((&shortest, ""));
    let mut digits = format!("0{whole}{fraction:0<precision$.precision$}").into_bytes();
    if fraction.as_bytes().get(precision).is_some_and(|&next| next >= b'5') {
        let last = digits.iter().rposition(|&digit| digit != b'9').unwrap_or(0);
        digits[last] += 1;
        digits[last + 1..].fill(b'0');
    }
    if precision > 0 {
        digits.insert(digits.len() - precision, b'.');
    }
    String::from_utf8_lossy(digits.strip_prefix(b"0").unwrap_or(&digits)).into()
}

/// Takes a format, and then each value with its layout. A format that Java would throw on is refused.
pub fn formatted(machine: &mut Machine, arguments: &[Value]) -> Ran<Vec<u8>> {
    let (format, mut text) = (machine.text(arguments[0])?, Vec::with_capacity(32));
    let (mut rest, mut values) = (format.as_bytes(), arguments[1..].chunks(2));
    machine.spend(rest.len() / 8)?;
    while let Some(spec) = next_conversion(&mut rest, &mut text)? {
        let lacks_width = spec.width == 0 && spec.align != Align::Right;
        let is_known =
            !(lacks_width || spec.is_alternate || spec.stars.contains(&true)) && spec.bytes == 4;
        match (spec.kind, spec.width) {
            (b'%', 0) => text.push(b'%'),
            (b'n', 0) => text.push(b'\n'),
            _ => match values.next() {
                Some(&[value, layout]) if is_known => {
                    convert(machine, &mut text, spec, value, machine.layout(layout).shape)?
                }
                _ => return refuse(spec.written()),
            },
        }
        machine.spend(spec.width / 8)?;
        machine.heap.has_room(text.len(), 2)?;
    }
    Ok(text)
}

fn convert(
    machine: &mut Machine,
    text: &mut Vec<u8>,
    spec: Spec,
    value: Value,
    shape: Shape,
) -> Ran<()> {
    let is_plain = spec.plus.is_empty() && !spec.is_grouped;
    match (spec.kind, value, shape) {
        (b'd', Value::Int(number), _) if spec.precision.is_none() => {
            spec.integer(text, number < 0, number.unsigned_abs())
        }
        (b'x' | b'X' | b'o', Value::Int(number), Shape::Number(own))
            if is_plain && spec.precision.is_none() =>
        {
            spec.integer(text, false, number as u64 & (u64::MAX >> (64 - 8 * own.bytes())));
        }
        (b'f', Value::Float(_) | Value::Single(_), _) if machine.float(value)?.abs() < 1e15 => {
            let number = machine.float(value)?;
            spec.number(
                text,
                number.is_sign_negative(),
                &fixed(number.abs(), spec.precision.unwrap_or(6)),
            );
        }
        (b'c', Value::Int(code @ 0..0xD800), Shape::Number(Number::I32)) => {
            return convert(machine, text, spec, Value::Char(code as u16), shape);
        }
        (b's', ..) | (b'c', Value::Char(_), _) | (b'b', Value::Bool(_), _)
            if is_plain && spec.fill.is_none() =>
        {
            let own: String = text_of(machine, value)?
                .chars()
                .take(spec.precision.unwrap_or(usize::MAX))
                .collect();
            spec.pad(text, "", own.as_bytes(), own.encode_utf16().count());
        }
        (_, Value::Unset(_), _) => return Err(machine.unusable(value)),
        _ => return refuse(spec.written()),
    }
    Ok(())
}

#[test]
fn halves_are_rounded_up() {
    assert_eq!([fixed(2.675, 2), fixed(99.5, 0), fixed(0.0, 1)], ["2.68", "100", "0.0"]);
}
