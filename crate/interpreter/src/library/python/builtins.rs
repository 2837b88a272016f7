//! The functions that need no import, apart from those on numbers.

use std::cmp::Ordering;

use super::{
    format, is_kind,
    iterate::{self, items, iterator, unordered_items},
    operator, other, runtime, text, type_error, type_name, whole,
};
use crate::{
    diagnostic::{Feature, Problem, Ran, refuse, throw, throw_unworded},
    library::sorted,
    run::{
        arithmetic::Operator,
        console::{ERRORS, OUTPUT},
        machine::Machine,
        object::Object,
        program::{Builtin, row},
        value::Value,
    },
};

/// The rows that are classes too.
pub const TYPES: [&str; 9] =
    ["bool", "int", "float", "str", "list", "tuple", "range", "set", "dict"];

pub const ROWS: &[Builtin] = &[
    row("print", "0* sep end file flush", print),
    row("input", "01", input),
    row("eval", "11", eval),
    row("exit", "01", exit),
    row("quit", "01", exit),
    row("bool", "01", |m, a| {
        Ok(Value::Bool(a.first().map_or(Ok(false), |&value| m.is_true(value))?))
    }),
    row("str", "01", format::join),
    row("repr", "11", |m, a| text::repr(m, a[0]).and_then(|shown| m.make_text(shown))),
    row("format", "12", format::field),
    row("chr", "11", |m, a| {
        m.make_text(
            u32::try_from(whole(m, a[0])?)
                .ok()
                .and_then(char::from_u32)
                .ok_or(Feature::Operands)?
                .to_string(),
        )
    }),
    row("ord", "11", |m, a| {
        m.text(a[0])?
            .parse()
            .map_or(throw_unworded("TypeError"), |c: char| Ok(Value::Int(u32::from(c).into())))
    }),
    row("list", "01", |m, a| optional_items(m, a).and_then(|items| m.make(Object::Cells(items)))),
    row("tuple", "01", tuple),
    row("set", "01", set),
    row("dict", "01", dictionary_of),
    row("range", "13", range),
    row("len", "11", length),
    row("type", "11", type_of),
    row("isinstance", "22", |m, a| is_instance(m, a[0], a[1]).map(Value::Bool)),
    row("staticmethod", "11", |m, a| other(m, "static method", a)),
    row("iter", "11", iterator),
    row("next", "12", |m, a| {
        iterate::advance(m, a[0])?.or(a.get(1).copied()).map_or(throw_unworded("StopIteration"), Ok)
    }),
    row("map", "2*", |m, a| lazy(m, "map", &a[..1], &a[1..])),
    row("filter", "22", |m, a| lazy(m, "filter", &a[..1], &a[1..])),
    row("zip", "0*", |m, a| lazy(m, "zip", &[], a)),
    row("enumerate", "12 start", enumerate),
    row("reversed", "11", reversed),
    row("sorted", "11 key reverse", |m, a| {
        sorted_items(m, a[0]).and_then(|items| m.make(Object::Cells(items)))
    }),
    row("sum", "12", sum),
    row("min", "1* key", |m, a| extreme(m, a, Operator::Less)),
    row("max", "1* key", |m, a| extreme(m, a, Operator::Greater)),
    row("any", "11", |m, a| has_item(m, a[0], true).map(Value::Bool)),
    row("all", "11", |m, a| has_item(m, a[0], false).map(|has_false| Value::Bool(!has_false))),
];

fn print(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let option = |name| machine.keyword(name).map(|given| machine.text(given)).transpose();
    let (separator, end, mut text) = (option("sep")?, option("end")?, String::with_capacity(16));
    let stream = match machine.keyword("file") {
        None => OUTPUT,
        Some(file) if is_kind(machine, file, "stdout") => OUTPUT,
        Some(file) if is_kind(machine, file, "stderr") => ERRORS,
        Some(file) => return Err(machine.unusable(file)),
    };
    for (index, &value) in arguments.iter().enumerate() {
        text.push_str(if index > 0 { separator.as_deref().unwrap_or(" ") } else { "" });
        // Turning an object into text may print, or fail.
        if !matches!(machine.object(value), None | Some(Object::Text(_))) {
            machine.print_to(stream, std::mem::take(&mut text).as_bytes())?;
        }
        text::write_str(machine, &mut text, value)?;
    }
    text.push_str(end.as_deref().unwrap_or("\n"));
    machine.print_to(stream, text.as_bytes()).map(|()| Value::None)
}

fn input(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    for &prompt in arguments {
        text::str(machine, prompt).and_then(|prompt| machine.print(prompt.as_bytes()))?;
    }
    machine.read_text_line().map_or_else(
        || throw("EOFError", "EOF when reading a line"),
        |line| machine.make_text(line),
    )
}

/// `eval(input())` is a common way to read whole numbers. Nothing else is evaluated.
fn eval(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let text = machine.text(arguments[0])?;
    machine.spend(text.len())?;
    let number = |part: &str| {
        part.trim_matches(' ')
            .parse()
            .ok()
            .filter(|number: &i64| number.to_string() == part.trim_matches(' '))
            .map(Value::Int)
    };
    match text.split(',').map(number).collect::<Option<Vec<_>>>().as_deref() {
        Some(&[one]) => Ok(one),
        Some(several) => runtime::tuple_of(machine, several),
        None => refuse("eval"),
    }
}

pub fn exit(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let status = match arguments.first().map(|&given| (given, given.as_int())) {
        None | Some((Value::None, _)) => 0,
        Some((_, Some(status))) => status as i32,
        Some((message, None)) => text::str(machine, message)
            .and_then(|message| machine.print_to(ERRORS, (message + "\n").as_bytes()))
            .map(|()| 1)?,
    };
    Err(Problem::Exit(status).into())
}

fn optional_items(machine: &mut Machine, arguments: &[Value]) -> Ran<Vec<Value>> {
    arguments.first().map_or(Ok(Vec::new()), |&source| items(machine, source))
}

pub fn tuple(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    optional_items(machine, arguments).and_then(|items| machine.make(Object::Tuple(items)))
}

pub fn set(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let set = machine.make(Object::Dictionary { entries: Box::default(), is_set: true })?;
    arguments
        .iter()
        .try_for_each(|&source| super::collections::update(machine, set, source))
        .map(|()| set)
}

pub fn dictionary_of(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let dictionary = machine.make(Object::Dictionary { entries: Box::default(), is_set: false })?;
    arguments
        .iter()
        .try_for_each(|&source| super::collections::update(machine, dictionary, source))
        .map(|()| dictionary)
}

fn range(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    // So small that no sum of them overflows, and that every length fits a 32-bit machine.
    let bound = |at: usize| {
        whole(machine, arguments[at]).and_then(|it| {
            if it.unsigned_abs() < 1 << 31 { Ok(it) } else { refuse(format!("range({it})")) }
        })
    };
    let (start, stop) = if arguments.len() == 1 { (0, bound(0)?) } else { (bound(0)?, bound(1)?) };
    match if arguments.len() == 3 { bound(2)? } else { 1 } {
        0 => throw("ValueError", "range() arg 3 must not be zero"),
        step => machine.make(Object::Range { start, stop, step }),
    }
}

fn length(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let message = |[name]: [&str; 1]| Some(format!("object of type '{name}' has no len()"));
    let length = iterate::length(machine, arguments[0])
        .ok_or_else(|| type_error(machine, [arguments[0]], message))?;
    let is_counted = matches!(machine.object(arguments[0]), Some(Object::Text(_)));
    machine.spend(if is_counted { length / 16 } else { 0 }).map(|()| length.into())
}

fn type_of(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    if let Some(&Object::Attributes { class: Some(class), .. }) = machine.object(arguments[0]) {
        return Ok(Value::Object(class));
    }
    let row = type_name(machine, arguments[0])
        .and_then(|name| crate::library::rows(crate::Language::Python, name).next());
    row.map_or(refuse("type"), |row| Ok(Value::Builtin(row)))
}

fn is_instance(machine: &mut Machine, value: Value, class: Value) -> Ran<bool> {
    let own = match (type_name(machine, value), machine.object(value)) {
        (Some(name), _) => name,
        (_, Some(Object::Attributes { class: Some(_), .. })) => "",
        _ => return refuse("isinstance"),
    };
    match (class, machine.object(class).cloned()) {
        (Value::Builtin(row), _) if TYPES.contains(&row.name) => {
            Ok(row.name == own || (row.name, own) == ("int", "bool"))
        }
        (_, Some(Object::Attributes { class: None, .. })) => {
            Ok(own.is_empty() && type_of(machine, &[value])? == class)
        }
        (_, Some(Object::Tuple(classes))) => {
            classes.into_iter().try_fold(false, |is_one, class| {
                Ok(is_one || machine.nested(|it| is_instance(it, value, class))?)
            })
        }
        _ => refuse("isinstance"),
    }
}

fn lazy(
    machine: &mut Machine,
    kind: &'static str,
    first: &[Value],
    sources: &[Value],
) -> Ran<Value> {
    let iterators =
        sources.iter().map(|&source| iterator(machine, &[source])).collect::<Ran<Vec<_>>>()?;
    other(machine, kind, &[first, &iterators].concat())
}

fn enumerate(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let start = arguments
        .get(1)
        .copied()
        .or(machine.keyword("start"))
        .map_or(Ok(0), |start| whole(machine, start))?;
    let source = iterator(machine, arguments)?;
    other(machine, "enumerate", &[source, Value::Int(start)])
}

fn reversed(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    match (type_name(machine, arguments[0]), iterate::length(machine, arguments[0])) {
        (Some("list" | "tuple" | "str" | "range"), Some(length)) => {
            other(machine, "reversed", &[arguments[0], length.into()])
        }
        _ => refuse("reversed"),
    }
}

/// Each item with the key that it is ordered by. Without a `key`, only equal items tie, so a set will do.
fn with_keys(machine: &mut Machine, source: Value) -> Ran<Vec<[Value; 2]>> {
    let Some(key) = machine.keyword("key") else {
        return Ok(unordered_items(machine, source)?.into_iter().map(|item| [item; 2]).collect());
    };
    items(machine, source)?
        .into_iter()
        .map(|item| Ok([machine.call(key, &[item])?, item]))
        .collect()
}

pub fn sorted_items(machine: &mut Machine, source: Value) -> Ran<Vec<Value>> {
    let is_reversed =
        machine.keyword("reverse").map_or(Ok(false), |given| machine.is_true(given))?;
    let pairs = with_keys(machine, source)?;
    let is_before = |machine: &mut Machine, a: [Value; 2], b: [Value; 2]| {
        let ordering =
            operator::order(machine, Operator::Less, a[0], b[0])?.ok_or(Feature::Operands)?;
        Ok(ordering == if is_reversed { Ordering::Greater } else { Ordering::Less })
    };
    Ok(sorted(machine, &pairs, &is_before)?.into_iter().map(|pair| pair[1]).collect())
}

fn extreme(machine: &mut Machine, arguments: &[Value], beats: Operator) -> Ran<Value> {
    let source = if let [one] = *arguments { one } else { runtime::tuple_of(machine, arguments)? };
    let mut pairs = with_keys(machine, source)?.into_iter();
    let Some(first) = pairs.next() else { return throw_unworded("ValueError") };
    let best = pairs.try_fold(first, |best, pair| {
        Ran::Ok(if beats.holds(operator::order(machine, beats, pair[0], best[0])?) {
            pair
        } else {
            best
        })
    });
    Ok(best?[1])
}

fn sum(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let start = arguments.get(1).copied().unwrap_or(Value::Int(0));
    if type_name(machine, start) == Some("str") {
        return throw_unworded("TypeError");
    }
    items(machine, arguments[0])?
        .into_iter()
        .try_fold(start, |total, item| operator::binary(machine, Operator::Add, total, item))
}

fn has_item(machine: &mut Machine, source: Value, truth: bool) -> Ran<bool> {
    let iterator = iterator(machine, &[source])?;
    while let Some(item) = iterate::advance(machine, iterator)? {
        if machine.is_true(item)? == truth {
            return Ok(true);
        }
    }
    Ok(false)
}
