//! What the code of C, C++ and Java calls for the language's own operations.

use std::cmp::Ordering;

use crate::{
    diagnostic::{Feature, Problem, Ran, refuse, throw, throw_unworded},
    run::{
        machine::Machine,
        object::Object,
        program::{Layout, Shape},
        value::{STACK, Value},
    },
};

pub fn pointer_to(machine: &mut Machine, object: Object) -> Ran<Value> {
    let block = machine.make(object)?;
    Ok(Value::Pointer(machine.pointer(block)?.0, 0))
}

/// Takes a number of cells, and what they hold at first.
pub fn allocate(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    pointer_to(machine, Object::array(machine.count(arguments[0])?, arguments[1]))
}

pub fn new_cell(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    pointer_to(machine, Object::Cells(arguments.to_vec()))
}

/// A cast from `void *`. What `malloc` gave gets its cells now.
pub fn give_type(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let (&Value::Pointer(block, _), Layout { cells, bytes, .. }) =
        (&arguments[0], machine.layout(arguments[1]))
    else {
        return Ok(arguments[0]);
    };
    match machine.heap[block] {
        Object::Bytes { count, fill } if bytes > 0 => {
            let array = Object::array((count as u64 / bytes) as usize * cells, fill);
            machine.heap.grow(1, array.bytes())?;
            machine.heap[block] = array;
        }
        _ if bytes <= 1 => return refuse("(char *)"),
        _ => {}
    }
    Ok(arguments[0])
}

pub fn free(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    match arguments[0] {
        Value::Int(0) => {}
        Value::Pointer(block, 0) if block != STACK && !machine.heap.is_literal(block) => {
            if let Object::Freed = std::mem::replace(&mut machine.heap[block], Object::Freed) {
                return Err(Problem::Freed.into());
            }
        }
        Value::Pointer(..) => return throw_unworded("free(): invalid pointer"),
        other => return Err(machine.unusable(other)),
    }
    Ok(Value::None)
}

/// Cells with copies of the containers that they own. Only those are objects; the rest are pointers.
pub fn copies(machine: &mut Machine, mut cells: Vec<Value>) -> Ran<Vec<Value>> {
    if machine.program.language == crate::Language::Cpp {
        for cell in cells.iter_mut().filter(|cell| matches!(cell, Value::Object(_))) {
            let owned = machine.elements(*cell)?;
            let owned = machine.nested(|machine| copies(machine, owned))?;
            *cell = machine.make(Object::Cells(owned))?;
        }
    }
    Ok(cells)
}

/// A copy of the cells that a value has as an element.
pub fn cells_of(machine: &mut Machine, value: Value, layout: Layout) -> Ran<Vec<Value>> {
    let cells = if layout.shape == Shape::Struct {
        machine.cells(value, layout.cells)?
    } else {
        vec![value]
    };
    copies(machine, cells)
}

pub fn copy(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let layout = machine.layout(arguments[1]);
    let cells = cells_of(machine, arguments[0], layout)?;
    if layout.shape == Shape::Struct {
        pointer_to(machine, Object::Cells(cells))
    } else {
        Ok(cells[0])
    }
}

/// Takes the target, the source and the number of cells.
pub fn assign_cells(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let cells = machine.cells(arguments[1], machine.count(arguments[2])?)?;
    let cells = copies(machine, cells)?;
    machine.store_cells(arguments[0], cells).map(|()| arguments[0])
}

/// Takes new elements, and their layout.
pub fn sequence_of(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let (items, layout) =
        (&arguments[..arguments.len() - 1], machine.layout(arguments[arguments.len() - 1]));
    if layout.shape != Shape::Struct {
        return machine.make(Object::Cells(items.to_vec()));
    }
    let sequence = machine.make(Object::Cells(Vec::new()))?;
    for &item in items {
        let cells = machine.cells(item, layout.cells)?;
        machine.push_to(sequence, &cells)?;
    }
    Ok(sequence)
}

pub fn length(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    Ok((machine.length(machine.pointer(arguments[0])?.0)
        / machine.layout(arguments[1]).cells.max(1))
    .into())
}

/// Takes an index and a length.
pub fn checked_index(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let (index, length) = (machine.int(arguments[0])?, machine.count(arguments[1])?);
    if (0..length as i64).contains(&index) {
        Ok(arguments[0])
    } else {
        Err(Problem::IndexOutside { index, length }.into())
    }
}

/// A C++ string has a 0 after its last character.
pub fn character(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let (index, length) =
        (machine.int(arguments[1])?, machine.length(machine.pointer(arguments[0])?.0));
    if index == length as i64 {
        new_cell(machine, &[Value::Int(0)])
    } else {
        machine.index(arguments[0], index, Some(length), 1)
    }
}

pub fn is_same(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    match arguments.iter().find(|value| matches!(value, Value::Unset(_) | Value::Garbage)) {
        Some(&unset) => Err(machine.unusable(unset)),
        None => Ok(Value::Bool(arguments[0] == arguments[1])),
    }
}

/// How many cells the first pointer lies after the second.
pub fn distance(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let ((block, cell), (other, start)) =
        (machine.pointer(arguments[0])?, machine.pointer(arguments[1])?);
    if block == other && block != STACK {
        Ok(Value::Int(cell - start))
    } else {
        Err(Feature::Address.into())
    }
}

/// Takes two pairs or containers, and their layout. Gives -1, 0 or 1.
pub fn compare(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let layout = machine.layout(arguments[2]);
    let mut cells = |value| {
        if layout.shape == Shape::Struct {
            machine.cells(value, layout.cells)
        } else {
            Ok(vec![value])
        }
    };
    let (a, b) = (cells(arguments[0])?, cells(arguments[1])?);
    Ok(Value::Int(order(machine, &a, &b)? as i64))
}

/// As in a dictionary. The characters of a string compare as bytes, and numbers by their value.
pub fn order(machine: &mut Machine, a: &[Value], b: &[Value]) -> Ran<Ordering> {
    for (&a, &b) in a.iter().zip(b) {
        let ordering = match (a, b) {
            (Value::Object(_), Value::Object(_)) => {
                let (a, b) = (machine.elements(a)?, machine.elements(b)?);
                let is_high = |cell: &Value| matches!(cell, Value::Int(-128..0));
                // Which of the two these are is not known here.
                if a.iter()
                    .zip(&b)
                    .find(|(a, b)| a != b)
                    .is_some_and(|(a, b)| is_high(a) != is_high(b))
                {
                    return Err(Feature::Operands.into());
                }
                machine.nested(|machine| order(machine, &a, &b))?
            }
            (Value::Int(a), Value::Int(b)) => a.cmp(&b),
            _ => machine.float(a)?.partial_cmp(&machine.float(b)?).ok_or(Feature::Operands)?,
        };
        if ordering.is_ne() {
            return Ok(ordering);
        }
    }
    Ok(a.len().cmp(&b.len()))
}

/// Takes the function that is its `toString`, or null, and then its fields.
pub fn new_record(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let to_string = arguments[0].as_int().map(|function| function as u32);
    machine.make(Object::Record { fields: arguments[1..].to_vec(), to_string })
}

/// Takes what the innermost cells hold, and then the lengths.
pub fn new_java_array(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    if let Some(length) =
        arguments[1..].iter().filter_map(|length| length.as_int()).find(|&length| length < 0)
    {
        return throw("NegativeArraySizeException", length.to_string());
    }
    let (fill, length) = (arguments[0], machine.count(arguments[1])?);
    if arguments.len() == 2 {
        return machine.make(Object::array(length, fill));
    }
    machine.heap.has_room(length, 80)?;
    let inner = [&[fill], &arguments[2..]].concat();
    let rows = (0..length).map(|_| new_java_array(machine, &inner)).collect::<Ran<_>>()?;
    machine.make(Object::Cells(rows))
}

pub fn java_arguments(machine: &mut Machine, _: &[Value]) -> Ran<Value> {
    let texts = machine
        .environment
        .arguments
        .iter()
        .map(|argument| machine.make_text(&**argument))
        .collect::<Ran<_>>()?;
    machine.make(Object::Cells(texts))
}

pub fn argument_count(machine: &mut Machine, _: &[Value]) -> Ran<Value> {
    Ok((machine.environment.arguments.len() + 1).into())
}
