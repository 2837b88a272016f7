//! The built-in names of each language. Adding one is a row in a table, and a function.

pub mod c;
mod containers;
pub mod cpp;
mod format;
pub mod java;
mod math;
pub mod python;
pub mod runtime;
mod stand_in;
mod stdio;

use crate::{
    diagnostic::Ran,
    run::{machine::Machine, program::Builtin, value::Value},
    source::Language,
};

/// The rows of one name. C++ and Java may have several, for arguments of different types.
pub fn rows(language: Language, name: &str) -> impl Iterator<Item = &'static Builtin> {
    let tables: &[&[Builtin]] = match language {
        Language::C => const { &[c::ROWS, stdio::ROWS, math::C_ROWS, stand_in::C_ROWS] },
        Language::Cpp => {
            const {
                &[
                    cpp::ROWS,
                    containers::ROWS,
                    c::ROWS,
                    stdio::ROWS,
                    math::CPP_ROWS,
                    math::C_ROWS,
                    stand_in::C_ROWS,
                ]
            }
        }
        Language::Java => java::TABLES,
        Language::Python => python::TABLES,
    };
    tables.iter().flat_map(|table| table.iter()).filter(move |row| row.name == name)
}

/// Whether a header is C's or C++'s own, or has stand-ins. Any other may declare any name.
pub fn is_standard_header(name: &str) -> bool {
    const HEADERS: &str = "assert conio ctype float iomanip iostream limits malloc math memory pch stdafx stdbool stdc++ stddef \
                           stdint stdio stdlib string tchar time windows";
    let stem = name.to_ascii_lowercase();
    // Qt's headers have no extension either, but they have capitals.
    let is_cpps = stem == name && !name.contains('.');
    stem.strip_suffix(".h").map_or(is_cpps, |stem| HEADERS.split(' ').any(|own| own == stem))
}

/// Whether the standard library has something of this name that is used without a call, and is not
/// in the tables.
pub fn is_standard_object(name: &str) -> bool {
    const OBJECTS: &str = "errno clog wcout wcin ws hex oct dec ends showpoint showpos scientific internal uppercase skipws noskipws \
                           noboolalpha defaultfloat nothrow ignore greater less toupper tolower isspace isdigit rand strcmp";
    OBJECTS.split(' ').any(|own| own == name)
}

/// A stable merge sort. The one in `std` may panic if a program's order is no true order.
fn sorted<T: Copy>(
    machine: &mut Machine,
    items: &[T],
    is_less: &impl Fn(&mut Machine, T, T) -> Ran<bool>,
) -> Ran<Vec<T>> {
    if items.len() < 2 {
        return Ok(items.to_vec());
    }
    machine.spend(items.len())?;
    let (left, right) = items.split_at(items.len() / 2);
    let (left, right) = (sorted(machine, left, is_less)?, sorted(machine, right, is_less)?);
    let (mut left, mut right, mut merged) =
        (&left[..], &right[..], Vec::with_capacity(items.len()));
    while let ([a, ..], [b, ..]) = (left, right) {
        let side = if is_less(machine, *b, *a)? { &mut right } else { &mut left };
        merged.extend(side.split_off_first());
    }
    merged.extend(left.iter().chain(right));
    Ok(merged)
}

fn nothing(_: &mut Machine, _: &[Value]) -> Ran<Value> {
    Ok(Value::None)
}

fn first(_: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    Ok(arguments[0])
}

/// The text, made so many times as long.
fn repeated(machine: &mut Machine, text: &str, count: usize) -> Ran<Value> {
    machine.heap.has_room(text.len(), count)?;
    machine.make_text(text.repeat(count))
}

fn replaced(machine: &mut Machine, [text, old, new]: [Value; 3]) -> Ran<Value> {
    let (text, old, new) = (machine.text(text)?, machine.text(old)?, machine.text(new)?);
    machine.spend(text.len() / 8)?;
    machine.heap.has_room(text.matches(&*old).count(), new.len())?;
    machine.make_text(text.replace(&*old, &new))
}
