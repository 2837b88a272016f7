//! Python's operators.

use std::cmp::Ordering;

use super::{collections, format, item, iterate, numbers, runtime, type_error, type_name};
use crate::{
    diagnostic::{Feature, Ran, throw_unworded},
    library::repeated,
    run::{
        arithmetic::Operator::{self, *},
        machine::Machine,
        object::Object,
        value::Value,
    },
};

/// Takes two values and the operator.
pub fn operate(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    binary(machine, Operator::from_value(arguments[2]), arguments[0], arguments[1])
}

/// `+=` and its kin change a list or a set, and make a new value of anything else.
pub fn in_place(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    match (arguments[0], machine.object(arguments[0])) {
        (_, Some(Object::Cells(_))) if Operator::from_value(arguments[2]) == Add => {
            runtime::extend(machine, arguments)
        }
        (Value::Object(id), Some(Object::Cells(_) | Object::Dictionary { .. })) => {
            let result = operate(machine, arguments)?;
            let result = machine.object(result).cloned().ok_or(Feature::Operands)?;
            machine.heap.grow(1, result.bytes())?;
            machine.heap[id] = result;
            Ok(arguments[0])
        }
        _ => operate(machine, arguments),
    }
}

pub fn binary(machine: &mut Machine, operator: Operator, a: Value, b: Value) -> Ran<Value> {
    match operator {
        Equal | NotEqual => {
            return Ok(Value::Bool(are_equal(machine, a, b)? == (operator == Equal)));
        }
        _ if operator.compares() => {
            return Ok(Value::Bool(operator.holds(order(machine, operator, a, b)?)));
        }
        _ if a.as_float().is_some() && b.as_float().is_some() => {
            return numbers::arithmetic(operator, a, b);
        }
        Multiply if a.as_int().is_some() && machine.object(b).is_some() => {
            return binary(machine, operator, b, a);
        }
        _ => {}
    }
    let times = b.as_int().map(|count| usize::try_from(count.max(0)).unwrap_or(usize::MAX));
    let made = match (operator, machine.object(a), machine.object(b), times) {
        (Add, Some(Object::Text(a)), Some(Object::Text(b)), _) => machine
            .heap
            .has_room(a.len() + b.len(), 2)
            .map(|()| Object::Text([&**a, b].concat().into()))?,
        (Add, Some(Object::Cells(a)), Some(Object::Cells(b)), _) => machine
            .heap
            .has_room(a.len() + b.len(), 16)
            .map(|()| Object::Cells([&a[..], b].concat()))?,
        (Add, Some(Object::Tuple(a)), Some(Object::Tuple(b)), _) => machine
            .heap
            .has_room(a.len() + b.len(), 16)
            .map(|()| Object::Tuple([&a[..], b].concat()))?,
        (Multiply, Some(Object::Text(text)), _, Some(times)) => {
            return repeated(machine, &text.clone(), times);
        }
        (Multiply, Some(Object::Cells(items)), _, Some(times)) => machine
            .heap
            .has_room(times, 16 * items.len())
            .map(|()| Object::Cells(items.repeat(times)))?,
        (Multiply, Some(Object::Tuple(items)), _, Some(times)) => machine
            .heap
            .has_room(times, 16 * items.len())
            .map(|()| Object::Tuple(items.repeat(times)))?,
        (Remainder, Some(Object::Text(_)), ..) => return format::percent(machine, a, b),
        (_, Some(Object::Dictionary { .. }), Some(Object::Dictionary { .. }), _) => {
            return collections::combine(machine, operator, a, b);
        }
        _ => {
            let is_plain = machine.object(a).is_none() && operator != Power;
            let message = |[a, b]: [&str; 2]| {
                is_plain.then(|| {
                    format!("unsupported operand type(s) for {}: '{a}' and '{b}'", operator.sign())
                })
            };
            return Err(type_error(machine, [a, b], message));
        }
    };
    machine.make(made)
}

/// Takes a value and the sign.
pub fn unary(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let sign = machine.int(arguments[1])? as u8;
    match (sign, arguments[0], arguments[0].as_int()) {
        (b'-', Value::Float(number), _) => Ok(Value::Float(-number)),
        (b'+', Value::Float(_), _) => Ok(arguments[0]),
        (b'-', _, Some(number)) => {
            Ok(Value::Int(number.checked_neg().ok_or(Feature::LargeNumber)?))
        }
        (_, _, Some(number)) => Ok(Value::Int(if sign == b'~' { !number } else { number })),
        _ => Err(type_error(machine, [arguments[0]], |_| None)),
    }
}

pub fn are_equal(machine: &mut Machine, a: Value, b: Value) -> Ran<bool> {
    let is_plain = |value| {
        type_name(machine, value).is_some()
            || matches!(value, Value::Builtin(_))
            || matches!(machine.object(value), Some(Object::Attributes { .. }))
    };
    match (machine.object(a), machine.object(b)) {
        (None, None) if a.as_float().is_some() && b.as_float().is_some() => {
            Ok(numbers::order(a, b)? == Some(Ordering::Equal))
        }
        (Some(Object::Text(a)), Some(Object::Text(b))) => {
            let (are_equal, length) = (a == b, a.len());
            machine.spend(length / 16).map(|()| are_equal)
        }
        (Some(Object::Cells(x)), Some(Object::Cells(y)))
        | (Some(Object::Tuple(x)), Some(Object::Tuple(y))) => {
            Ok(a == b || (x.len() == y.len() && first_difference(machine, a, b)?.is_none()))
        }
        (
            Some(Object::Dictionary { entries: x, is_set }),
            Some(Object::Dictionary { entries: y, is_set: other }),
        ) if is_set == other && x.len() == y.len() => {
            let (count, pairs) = (
                x.len(),
                x.iter()
                    .map(|(key, entry)| Some((entry[1], y.get(key)?[1])))
                    .collect::<Option<Vec<_>>>(),
            );
            machine.spend(count)?;
            let Some(pairs) = pairs else { return Ok(false) };
            pairs.into_iter().try_fold(true, |so_far, (a, b)| {
                Ok(so_far && machine.nested(|machine| are_equal(machine, a, b))?)
            })
        }
        (Some(Object::Range { .. }), Some(Object::Range { .. })) => Err(Feature::Operands.into()),
        _ if is_plain(a) && is_plain(b) => Ok(a == b),
        _ => Err(machine.unusable(if is_plain(a) { b } else { a })),
    }
}

/// The first two items at the same place that are not equal.
fn first_difference(machine: &mut Machine, a: Value, b: Value) -> Ran<Option<(Value, Value)>> {
    for (a, b) in iterate::items(machine, a)?.into_iter().zip(iterate::items(machine, b)?) {
        if !machine.nested(|machine| are_equal(machine, a, b))? {
            return Ok(Some((a, b)));
        }
    }
    Ok(None)
}

/// The `operator` is for the message.
pub fn order(
    machine: &mut Machine,
    operator: Operator,
    a: Value,
    b: Value,
) -> Ran<Option<Ordering>> {
    match (machine.object(a), machine.object(b)) {
        (None, None) if a.as_float().is_some() && b.as_float().is_some() => numbers::order(a, b),
        (Some(Object::Text(a)), Some(Object::Text(b))) => {
            let (ordering, length) = (a.cmp(b), a.len());
            machine.spend(length / 16).map(|()| Some(ordering))
        }
        (Some(Object::Cells(x)), Some(Object::Cells(y)))
        | (Some(Object::Tuple(x)), Some(Object::Tuple(y))) => {
            let by_length = x.len().cmp(&y.len());
            first_difference(machine, a, b)?.map_or(Ok(Some(by_length)), |(a, b)| {
                machine.nested(|machine| order(machine, operator, a, b))
            })
        }
        (Some(Object::Dictionary { is_set: true, .. }), _) => Err(Feature::Operands.into()),
        _ => Err(type_error(machine, [a, b], |[a, b]| {
            Some(format!(
                "'{}' not supported between instances of '{a}' and '{b}'",
                operator.sign()
            ))
        })),
    }
}

pub fn is_in(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let (wanted, within) = (arguments[0], arguments[1]);
    Ok(Value::Bool(match (machine.object(within), wanted) {
        (Some(Object::Text(text)), _) => {
            let Some(Object::Text(part)) = machine.object(wanted) else {
                return throw_unworded("TypeError");
            };
            let (is_there, length) = (text.contains(&**part), text.len());
            machine.spend(length / 8).map(|()| is_there)?
        }
        (Some(Object::Dictionary { .. }), _) => item::lookup(machine, within, wanted)?.is_some(),
        (Some(&Object::Range { start, stop, step: 1 }), Value::Int(number)) => {
            (start..stop).contains(&number)
        }
        (Some(Object::Other { kind: super::numpy::KIND, .. }), _) => {
            return Err(Feature::Operands.into());
        }
        (None, _) => return Err(type_error(machine, [within], |_| None)),
        _ => find(machine, within, wanted)?.is_some(),
    }))
}

pub fn find(machine: &mut Machine, within: Value, wanted: Value) -> Ran<Option<usize>> {
    let (iterator, mut position) = (iterate::iterator(machine, &[within])?, 0);
    while let Some(item) = iterate::advance(machine, iterator)? {
        if are_equal(machine, item, wanted)? {
            return Ok(Some(position));
        }
        position += 1;
    }
    Ok(None)
}

/// Whether equal texts, tuples and large numbers are one object is up to the real interpreter.
pub fn is(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let (a, b) = (arguments[0], arguments[1]);
    let is_doubtful = |value| match (value, machine.object(value)) {
        (Value::Int(number), _) => !(-5..=256).contains(&number),
        (Value::Float(_), _) | (_, Some(Object::Text(_) | Object::Tuple(_))) => {
            a != b || machine.object(a).is_none()
        }
        (_, object) => matches!(object, Some(Object::Unsupported(_) | Object::Other { .. })),
    };
    if is_doubtful(a) && is_doubtful(b) {
        Err(Feature::Address.into())
    } else {
        Ok(Value::Bool(a == b))
    }
}
