//! Subscripts: items, slices and the keys of dictionaries.

use indexmap::IndexMap;

use super::{is_kind, iterate, numpy, other, text, type_error, whole};
use crate::{
    diagnostic::{Feature, Problem, Ran, throw, throw_unworded},
    run::{
        machine::Machine,
        object::{Key, Object},
        value::Value,
    },
};

pub fn slice(machine: &mut Machine, parts: &[Value]) -> Ran<Value> {
    other(machine, "slice", parts)
}

/// The positions that a slice picks among so many: the first, the step, and how many.
#[derive(Clone, Copy)]
pub struct Picks(i64, i64, usize);

impl Picks {
    pub fn of(machine: &Machine, index: Value, length: usize) -> Ran<Option<Self>> {
        let Some(Object::Other { kind: "slice", parts }) = machine.object(index) else {
            return Ok(None);
        };
        let part = |at: usize| {
            parts
                .get(at)
                .filter(|&&part| part != Value::None)
                .map(|&part| part.as_int().ok_or_else(|| type_error(machine, [part], |_| None)))
                .transpose()
        };
        let (length, step) = (length as i64, part(2)?.unwrap_or(1).clamp(-1 << 40, 1 << 40));
        if step == 0 {
            return throw("ValueError", "slice step cannot be zero");
        }
        let (low, high) = if step > 0 { (0, length) } else { (-1, length - 1) };
        let bound = |given: Option<i64>, is_low| {
            given.map_or(if is_low { low } else { high }, |it| {
                if it < 0 { it + length } else { it }.clamp(low, high)
            })
        };
        let (start, stop) = (bound(part(0)?, step > 0), bound(part(1)?, step < 0));
        Ok(Some(Self(start, step, ((stop - start + step - step.signum()) / step).max(0) as usize)))
    }

    pub fn all(self) -> impl Iterator<Item = usize> {
        (0..self.2 as i64).map(move |nth| (self.0 + nth * self.1) as usize)
    }
}

/// A negative index counts from the end.
pub fn position(machine: &Machine, index: Value, length: usize) -> Ran<usize> {
    let Some(index) = index.as_int() else { return Err(type_error(machine, [index], |_| None)) };
    let inside = usize::try_from(if index < 0 { index + length as i64 } else { index })
        .ok()
        .filter(|&at| at < length);
    inside.ok_or_else(|| Problem::IndexOutside { index, length }.into())
}

pub fn key(machine: &mut Machine, value: Value) -> Ran<Key> {
    Ok(match (value, machine.object(value)) {
        (Value::None, _) => Key::None,
        (Value::Float(number), _) if number.is_nan() => return Err(Feature::Operands.into()),
        (Value::Float(number), _) if number as i64 as f64 == number && number < 9e18 => {
            Key::Int(number as i64)
        }
        (Value::Float(number), _) => Key::Float(number.to_bits()),
        (_, Some(Object::Text(text))) => {
            let text = text.clone();
            machine.spend(text.len() / 8).map(|()| Key::Text(text))?
        }
        (_, Some(Object::Tuple(items))) => {
            let items = items.clone();
            machine.spend(items.len())?;
            machine.heap.grow(items.len(), 32)?;
            Key::Tuple(
                machine
                    .nested(|machine| items.into_iter().map(|item| key(machine, item)).collect())?,
            )
        }
        (Value::Object(id), Some(Object::Attributes { .. } | Object::Closure { .. })) => {
            Key::Identity(id)
        }
        (_, Some(Object::Cells(_) | Object::Dictionary { .. })) => {
            return Err(type_error(machine, [value], |[name]| {
                Some(format!("unhashable type: '{name}'"))
            }));
        }
        _ => Key::Int(machine.int(value)?),
    })
}

pub fn entries<'a>(
    machine: &'a mut Machine,
    dictionary: Value,
    wants_set: bool,
) -> Ran<&'a mut IndexMap<Key, [Value; 2]>> {
    let Value::Object(id) = dictionary else { return Err(Feature::Operands.into()) };
    match &mut machine.heap[id] {
        Object::Dictionary { entries, is_set } if *is_set == wants_set => Ok(entries),
        _ => Err(Feature::Operands.into()),
    }
}

pub fn lookup(machine: &mut Machine, dictionary: Value, wanted: Value) -> Ran<Option<Value>> {
    let wanted = key(machine, wanted)?;
    let Some(Object::Dictionary { entries, .. }) = machine.object(dictionary) else {
        return Err(Feature::Operands.into());
    };
    Ok(entries.get(&wanted).map(|entry| entry[1]))
}

/// An entry keeps the key that it was first given.
pub fn insert(
    machine: &mut Machine,
    dictionary: Value,
    entry: [Value; 2],
    is_set: bool,
) -> Ran<()> {
    let own = key(machine, entry[0])?;
    machine.heap.grow(1, 128)?;
    entries(machine, dictionary, is_set)?.entry(own).or_insert(entry)[1] = entry[1];
    Ok(())
}

pub fn remove(
    machine: &mut Machine,
    dictionary: Value,
    wanted: Value,
    is_set: bool,
) -> Ran<Option<Value>> {
    let wanted = key(machine, wanted)?;
    let entries = entries(machine, dictionary, is_set)?;
    // A set has no order to keep.
    let (removed, moved) = if is_set {
        (entries.swap_remove(&wanted), 0)
    } else {
        (entries.shift_remove(&wanted), entries.len())
    };
    machine.spend(moved).map(|()| removed.map(|entry| entry[1]))
}

pub fn missing_key<T>(machine: &mut Machine, wanted: Value) -> Ran<T> {
    text::repr(machine, wanted).map_or(throw_unworded("KeyError"), |shown| throw("KeyError", shown))
}

/// Takes a value and an index.
pub fn get(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let (owner, index) = (arguments[0], arguments[1]);
    match machine.object(owner) {
        Some(object @ (Object::Cells(items) | Object::Tuple(items))) => {
            let Some(picks) = Picks::of(machine, index, items.len())? else {
                return Ok(items[position(machine, index, items.len())?]);
            };
            let picked = picks.all().map(|at| items[at]).collect();
            machine.make(if matches!(object, Object::Tuple(_)) {
                Object::Tuple(picked)
            } else {
                Object::Cells(picked)
            })
        }
        Some(Object::Text(text)) => {
            let characters: Vec<char> = text.chars().collect();
            machine.spend(characters.len() / 4)?;
            let picks = Picks::of(machine, index, characters.len())?;
            let picks = picks.map_or_else(
                || position(machine, index, characters.len()).map(|at| Picks(at as i64, 1, 1)),
                Ok,
            )?;
            machine.make_text(picks.all().map(|at| characters[at]).collect::<String>())
        }
        Some(&Object::Range { start, step, .. }) if !is_kind(machine, index, "slice") => {
            Ok(Value::Int(
                start
                    + step
                        * position(machine, index, iterate::length(machine, owner).unwrap_or(0))?
                            as i64,
            ))
        }
        Some(Object::Dictionary { is_set: false, .. }) => {
            lookup(machine, owner, index)?.map_or_else(|| missing_key(machine, index), Ok)
        }
        Some(Object::Other { kind: numpy::KIND, .. }) => numpy::get(machine, owner, index),
        Some(Object::Other { kind: "stand-in", .. }) => Ok(owner),
        Some(Object::Range { .. }) => Err(Feature::Operands.into()),
        _ => Err(type_error(machine, [owner], |[name]| {
            Some(format!("'{name}' object is not subscriptable"))
        })),
    }
}

/// Takes the new value, the owner and the index.
pub fn set(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let (value, owner, index) = (arguments[0], arguments[1], arguments[2]);
    match machine.object(owner) {
        Some(Object::Cells(_)) if is_kind(machine, index, "slice") => {
            let new = iterate::items(machine, value)?;
            replace_slice(machine, owner, index, new)?;
        }
        Some(Object::Cells(items)) => machine.store(
            machine.pointer(owner)?.0,
            position(machine, index, items.len())? as i64,
            value,
        )?,
        Some(Object::Dictionary { is_set: false, .. }) => {
            insert(machine, owner, [index, value], false)?
        }
        Some(Object::Other { kind: numpy::KIND, .. }) => numpy::set(machine, owner, index, value)?,
        Some(Object::Other { kind: "stand-in", .. }) => {}
        _ => {
            return Err(type_error(machine, [owner], |[name]| {
                Some(format!("'{name}' object does not support item assignment"))
            }));
        }
    }
    Ok(Value::None)
}

fn replace_slice(machine: &mut Machine, list: Value, index: Value, new: Vec<Value>) -> Ran<()> {
    let length = machine.list(list)?.len();
    let Some(Picks(start, 1, count)) = Picks::of(machine, index, length)? else {
        return Err(Feature::Operands.into());
    };
    if new.len() == count {
        return machine.store_cells(machine.index(list, start, None, 1)?, new);
    }
    machine.spend(length)?;
    machine.heap.grow(new.len(), 16)?;
    machine.list(list)?.splice(start as usize..start as usize + count, new);
    Ok(())
}

pub fn delete(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let (owner, index) = (arguments[0], arguments[1]);
    match machine.object(owner) {
        Some(Object::Cells(_)) if is_kind(machine, index, "slice") => {
            replace_slice(machine, owner, index, Vec::new()).map(|()| Value::None)
        }
        Some(Object::Cells(_)) => take_out(machine, owner, Value::Int(whole(machine, index)?)),
        _ => remove(machine, owner, index, false)?.map_or_else(|| missing_key(machine, index), Ok),
    }
}

pub fn take_out(machine: &mut Machine, list: Value, index: Value) -> Ran<Value> {
    let length = machine.list(list)?.len();
    let at = position(machine, index, length)?;
    machine.spend((length - at) / 8)?;
    Ok(machine.list(list)?.remove(at))
}
