//! Python's `sys` and `copy`, and the stand-ins for `random`, `time` and `os`.

use super::{builtins, collections, item, iterate, other, type_error, whole};
use crate::{
    diagnostic::{Feature, Ran, throw_unworded},
    library::{nothing, stand_in},
    run::{
        console::{ERRORS, OUTPUT},
        machine::Machine,
        object::Object,
        program::{Builtin, row},
        value::{Id, Value},
    },
};

pub const ROWS: &[Builtin] = &[
    row("sys.argv", "", arguments),
    row("sys.maxsize", "", |_, _| Ok(Value::Int(i64::MAX))),
    row("sys.stdin", "", |m, _| other(m, "stdin", &[])),
    row("sys.stdout", "", |m, _| other(m, "stdout", &[])),
    row("sys.stderr", "", |m, _| other(m, "stderr", &[])),
    row("sys.stdin.readline", "00", |m, _| {
        read_line(m).and_then(|line| m.make_text(line.unwrap_or_default()))
    }),
    row("sys.stdin.readlines", "00", |m, _| {
        lines(m).and_then(|lines| m.make(Object::Cells(lines)))
    }),
    row("sys.stdin.read", "00", |m, _| lines(m).and_then(|lines| super::format::join(m, &lines))),
    row("sys.stdout.write", "11", |m, a| write(m, OUTPUT, a[0])),
    row("sys.stderr.write", "11", |m, a| write(m, ERRORS, a[0])),
    row("sys.stdout.flush", "00", nothing),
    row("sys.exit", "01", builtins::exit),
    row("sys.setrecursionlimit", "11", set_recursion_limit),
    row("copy.copy", "11", collections::copy),
    row("copy.deepcopy", "11", |m, a| deep_copy(m, a[0], &mut Vec::new())),
    row("random.seed", "01", nothing),
    row("random.random", "00", |m, _| Ok(Value::Float(stand_in::fraction(m)))),
    row("random.randint", "22", |m, a| {
        between(m, whole(m, a[0])?, whole(m, a[1])?.saturating_add(1))
    }),
    row("random.randrange", "12", random_range),
    row("numpy.random.randint", "12", random_range),
    row("random.choice", "11", choice),
    row("time.time", "00", seconds),
    row("time.perf_counter", "00", seconds),
    row("time.process_time", "00", seconds),
    row("time.sleep", "11", nothing),
    row("os.system", "11", |_, _| Ok(Value::Int(0))),
];

fn arguments(machine: &mut Machine, _: &[Value]) -> Ran<Value> {
    let all =
        ["program.py"].into_iter().chain(machine.environment.arguments.iter().map(String::as_str));
    let texts = all.map(|text| machine.make_text(text)).collect::<Ran<_>>()?;
    machine.make(Object::Cells(texts))
}

/// With its line end, if it has one.
pub fn read_line(machine: &mut Machine) -> Ran<Option<String>> {
    let line = String::from_utf8_lossy(&machine.read_line()).replace("\r\n", "\n");
    machine.spend(line.len() / 8).map(|()| Some(line).filter(|line| !line.is_empty()))
}

fn lines(machine: &mut Machine) -> Ran<Vec<Value>> {
    let input = other(machine, "stdin", &[])?;
    iterate::items(machine, input)
}

fn write(machine: &mut Machine, stream: Value, string: Value) -> Ran<Value> {
    let text = machine.text(string).map_err(|_| type_error(machine, [string], |_| None))?;
    machine.print_to(stream, text.as_bytes()).map(|()| text.chars().count().into())
}

fn set_recursion_limit(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    machine.recursion_limit = machine.count(arguments[0])?;
    Ok(Value::None)
}

/// Lists that were one list stay one, as the rows of `[[0] * n] * n` do.
fn deep_copy(machine: &mut Machine, value: Value, copies: &mut Vec<(Id, Value)>) -> Ran<Value> {
    let (Value::Object(id), Some(object)) = (value, machine.object(value)) else {
        return Ok(value);
    };
    match object {
        Object::Text(_) => Ok(value),
        Object::Cells(_) | Object::Tuple(_) => {
            let is_list = matches!(object, Object::Cells(_));
            machine.spend(copies.len() / 8)?;
            if let Some(&(_, copy)) = copies.iter().find(|&&(own, _)| own == id) {
                return Ok(copy);
            }
            let items = iterate::items(machine, value)?
                .into_iter()
                .map(|item| machine.nested(|machine| deep_copy(machine, item, copies)));
            let items = items.collect::<Ran<_>>()?;
            let copy =
                machine.make(if is_list { Object::Cells(items) } else { Object::Tuple(items) })?;
            copies.push((id, copy));
            Ok(copy)
        }
        _ => Err(Feature::Code("deepcopy".into()).into()),
    }
}

fn between(machine: &mut Machine, start: i64, end: i64) -> Ran<Value> {
    match end.checked_sub(start).ok_or(Feature::LargeNumber)? {
        count @ 1.. => Ok(Value::Int(start + stand_in::below(machine, count))),
        _ => throw_unworded("ValueError"),
    }
}

fn random_range(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let start = if arguments.len() == 2 { whole(machine, arguments[0])? } else { 0 };
    between(machine, start, whole(machine, arguments[arguments.len() - 1])?)
}

fn choice(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let index =
        stand_in::below(machine, iterate::length(machine, arguments[0]).unwrap_or(0) as i64);
    item::get(machine, &[arguments[0], Value::Int(index)])
}

fn seconds(machine: &mut Machine, _: &[Value]) -> Ran<Value> {
    Ok(Value::Float(stand_in::nanoseconds(machine) as f64 / 1e9))
}
