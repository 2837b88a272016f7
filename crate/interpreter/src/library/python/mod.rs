//! Python's library.
//!
//! A signature is the least and the most arguments, such as `12` or `0*`, and then the keywords. A
//! constant has none. A method's name begins with a dot, and its object is its first argument.

pub mod builtins;
mod collections;
pub mod format;
pub mod item;
pub mod iterate;
mod modules;
mod numbers;
pub mod numpy;
pub mod operator;
pub mod runtime;
mod string;
mod text;

use crate::{
    diagnostic::{Problem, Ran},
    run::{machine::Machine, object::Object, program::Builtin, value::Value},
    syntax::Name,
};

pub const TABLES: &[&[Builtin]] =
    &[builtins::ROWS, numbers::ROWS, collections::ROWS, string::ROWS, modules::ROWS, numpy::ROWS];

/// Whether real Python has this name without an import.
pub fn is_built_in(name: &str) -> bool {
    const OTHERS: &str = "ascii breakpoint bytearray bytes callable classmethod compile complex delattr dir exec frozenset getattr \
                          globals hasattr hash help hex oct id issubclass locals memoryview object open property setattr slice super vars \
                          Ellipsis NotImplemented BaseException Exception KeyboardInterrupt SystemExit StopIteration GeneratorExit";
    let is_special = name.starts_with("__") || name.ends_with("Error") || name.ends_with("Warning");
    is_special
        || OTHERS.split_whitespace().any(|own| own == name)
        || super::rows(crate::Language::Python, name).next().is_some()
}

/// Whether importing a module is known to do nothing. Using a name that is not in a table stops the run.
pub fn is_known_module(module: &str) -> bool {
    const MODULES: &str = "__future__ abc argparse array atexit bisect collections colorsys copy csv dataclasses datetime decimal \
                           enum fractions functools heapq io itertools json logging math matplotlib numpy operator os pprint queue \
                           random re statistics string sys threading time timeit tkinter turtle typing unittest warnings";
    MODULES.split_whitespace().any(|own| Some(own) == module.split('.').next())
}

/// What `from module import *` brings, if it hides no built-in that is not in the module's table.
pub fn names_in(module: &str) -> Option<Vec<Name>> {
    let rows = TABLES.iter().flat_map(|table| table.iter());
    let names = rows
        .filter_map(|row| row.name.strip_prefix(module)?.strip_prefix('.'))
        .filter(|name| !name.contains('.'));
    ["math", "random", "time", "sys", "copy", "typing", "tkinter", "turtle"]
        .contains(&module)
        .then(|| names.map(Name::from).collect())
}

/// The name of a value's type, if that is one of Python's own.
fn type_name(machine: &Machine, value: Value) -> Option<&'static str> {
    Some(match (value, machine.object(value)) {
        (Value::None, _) => "NoneType",
        (Value::Bool(_), _) => "bool",
        (Value::Int(_), _) => "int",
        (Value::Float(_), _) => "float",
        (_, Some(Object::Text(_))) => "str",
        (_, Some(Object::Cells(_))) => "list",
        (_, Some(Object::Tuple(_))) => "tuple",
        (_, Some(Object::Range { .. })) => "range",
        (_, Some(Object::Dictionary { is_set, .. })) => {
            if *is_set {
                "set"
            } else {
                "dict"
            }
        }
        (_, Some(Object::Closure { .. })) => "function",
        _ => return None,
    })
}

/// Python's own error, if all the values are of types that are fully known here. `message` gets their names.
fn type_error<const N: usize>(
    machine: &Machine,
    values: [Value; N],
    message: impl FnOnce([&str; N]) -> Option<String>,
) -> Box<Problem> {
    match values.iter().find(|&&value| type_name(machine, value).is_none()) {
        Some(&unknown) => machine.unusable(unknown),
        None => Problem::Exception {
            class: "TypeError",
            message: message(values.map(|it| type_name(machine, it).unwrap_or(""))),
        }
        .into(),
    }
}

fn whole(machine: &Machine, value: Value) -> Ran<i64> {
    value.as_int().ok_or_else(|| {
        type_error(machine, [value], |[name]| {
            Some(format!("'{name}' object cannot be interpreted as an integer"))
        })
    })
}

fn real(machine: &Machine, value: Value) -> Ran<f64> {
    value.as_float().ok_or_else(|| type_error(machine, [value], |_| None))
}

fn other(machine: &mut Machine, kind: &'static str, parts: &[Value]) -> Ran<Value> {
    machine.make(Object::Other { kind, parts: parts.to_vec() })
}

fn is_kind(machine: &Machine, value: Value, wanted: &str) -> bool {
    matches!(machine.object(value), Some(Object::Other { kind, .. }) if *kind == wanted)
}
