//! The loop that carries out instructions.

use super::{
    arithmetic::{self, Operator},
    debug::{Detail, Event},
    machine::{Frame, Machine, WORK_PER_STEP},
    object::Object,
    program::{Native, Op, Source},
    value::{Number, STACK, Value},
};
use crate::{
    diagnostic::{Feature, Problem, Ran, throw, throw_unworded},
    source::{Language, Location},
};

impl Machine<'_> {
    /// `next` follows the innermost frame, which is told of it only when it calls another.
    pub(super) fn execute(&mut self, depth: usize, next: &mut usize) -> Ran<Value> {
        'frames: loop {
            let Frame { function, base, next: start, .. } =
                *self.frames.last().expect("BUG: a call is under way");
            let code = &function.code[..];
            *next = start;
            loop {
                let op = &code[*next];
                *next += 1;
                match *op {
                    Op::Line(at) => self.begin_line(at)?,
                    Op::Push(value) => self.stack.push(value),
                    Op::Pop => drop(self.pop()),
                    Op::Pick(under) => self.stack.push(self.top(under as usize + 1)[0]),
                    Op::Bury(under) => self.top_mut(under as usize + 1).rotate_right(1),
                    Op::Reverse(count) => self.top_mut(count as usize).reverse(),
                    Op::Local(slot) => self.stack.push(self.stack[base + slot as usize]),
                    Op::Global(slot) => self.stack.push(self.stack[slot as usize]),
                    Op::SetLocal(slot) => self.set_slot(base + slot as usize),
                    Op::SetGlobal(slot) => self.set_slot(slot as usize),
                    Op::LocalAddress(slot) => {
                        self.stack.push(Value::Pointer(STACK, base as i32 + slot as i32))
                    }
                    Op::BoundLocal(slot) => match self.stack[base + slot as usize] {
                        value @ Value::Unset(_) => return Err(self.unusable(value)),
                        value => self.stack.push(value),
                    },
                    Op::BoundGlobal(slot) => match self.stack[slot as usize] {
                        Value::Unset(name) => return self.undefined(name),
                        value => self.stack.push(value),
                    },
                    Op::Load => {
                        let pointer = self.pop();
                        let (block, cell) = self.pointer(pointer)?;
                        self.stack.push(self.load(block, cell)?);
                    }
                    Op::Store => {
                        let (value, pointer) = (self.pop(), self.pop());
                        let (block, cell) = self.pointer(pointer)?;
                        self.store(block, cell, value)?;
                        self.stack.push(value);
                    }
                    Op::Index { length, stride } => {
                        let (index, pointer) = (self.pop(), self.pop());
                        let length = Some(length as usize).filter(|&length| length > 0);
                        self.stack.push(self.index(
                            pointer,
                            self.int(index)?,
                            length,
                            stride.into(),
                        )?);
                    }
                    Op::Element { stride } => {
                        let (index, array) = (self.pop(), self.pop());
                        let length = self.length(self.pointer(array)?.0) / stride as usize;
                        self.stack.push(self.index(
                            array,
                            self.int(index)?,
                            Some(length),
                            stride.into(),
                        )?);
                    }
                    Op::Field(offset) => {
                        let pointer = self.pop();
                        self.stack.push(self.index(pointer, offset.into(), None, 1)?);
                    }
                    Op::Arithmetic(operator, number) => {
                        let (b, a) = (self.pop(), self.pop());
                        let result = self.arithmetic(operator, number, a, b)?;
                        self.give(result, code, next);
                    }
                    Op::Fused { first, second, operator, number } => {
                        let value = self.read(first, base);
                        let (a, b) = second.map_or_else(
                            || (self.top(1)[0], value),
                            |second| (value, self.read(second, base)),
                        );
                        if let Some(result) = arithmetic::quickly(operator, number, a, b) {
                            self.stack.truncate(self.stack.len() - usize::from(second.is_none()));
                            *next += 1 + usize::from(second.is_some());
                            self.give(result, code, next);
                        } else if number.is_none() && matches!(value, Value::Unset(_)) {
                            return Err(self.unusable(value));
                        } else {
                            self.stack.push(value);
                        }
                    }
                    Op::Convert { from, to } => {
                        let value = self.pop();
                        self.stack.push(self.convert(value, from, to)?);
                    }
                    Op::Not => {
                        let holds = self.pop_condition()?;
                        self.stack.push(Value::Bool(!holds));
                    }
                    Op::Jump(by) => *next = next.wrapping_add_signed(by as isize),
                    Op::JumpIfFalse(by) | Op::JumpIfTrue(by) => {
                        if self.pop_condition()? == matches!(op, Op::JumpIfTrue(_)) {
                            *next = next.wrapping_add_signed(by as isize);
                        }
                    }
                    Op::Try(_) | Op::CatchAll | Op::Break(_) | Op::Continue(_) | Op::Case(_) => {}
                    Op::Call(callee) => {
                        self.save(*next);
                        self.enter(
                            callee,
                            self.program.functions[callee as usize].parameters.len(),
                        )?;
                        continue 'frames;
                    }
                    Op::CallValue { count, has_keywords, is_spread } => {
                        self.save(*next);
                        self.call_value(count as usize, has_keywords, is_spread)?;
                        continue 'frames;
                    }
                    Op::Native(native, count) => self.call_native(native, count as usize)?,
                    Op::Return => {
                        let result = self.pop();
                        let result = match self.frames.last().and_then(|frame| frame.made) {
                            Some(_) if result != Value::None => return throw_unworded("TypeError"),
                            made => made.unwrap_or(result),
                        };
                        self.frames.pop();
                        self.stack.truncate(base);
                        self.tell(Event::Return);
                        if self.frames.len() < depth {
                            return Ok(result);
                        }
                        self.stack.push(result);
                        continue 'frames;
                    }
                    Op::Yield => {
                        self.save(*next);
                        return Ok(self.pop());
                    }
                    Op::Stop(problem) => {
                        return Err(self.program.problems[problem as usize].clone().into());
                    }
                    Op::Watch(watch) => self.watch(watch),
                    Op::Operate(operator, otherwise) => {
                        let operands = self.top(2);
                        if let Some(result) =
                            arithmetic::quickly(operator, None, operands[0], operands[1])
                        {
                            self.stack.truncate(self.stack.len() - 2);
                            self.give(result, code, next);
                        } else {
                            self.stack.push(Value::from(operator as usize));
                            self.call_native(otherwise, 3)?;
                        }
                    }
                    Op::GetItem(otherwise) => match self.list_item() {
                        Some((_, _, item)) => {
                            self.pop();
                            self.top_mut(1)[0] = item;
                        }
                        None => self.call_native(otherwise, 2)?,
                    },
                    Op::SetItem(otherwise) => {
                        match self.list_item() {
                            Some((list, index, _)) => {
                                self.stack.truncate(self.stack.len() - 2);
                                self.store(list, index, self.top(1)[0])?;
                            }
                            None => self.call_native(otherwise, 3)?,
                        }
                        self.pop();
                    }
                    Op::Next(by, advance) => {
                        let iterator = self.pop();
                        match advance(self, &[iterator])? {
                            Value::Garbage => *next = next.wrapping_add_signed(by as isize),
                            item => self.stack.push(item),
                        }
                    }
                }
            }
        }
    }

    #[inline]
    fn top(&self, count: usize) -> &[Value] {
        &self.stack[self.stack.len() - count..]
    }

    #[inline]
    fn top_mut(&mut self, count: usize) -> &mut [Value] {
        let start = self.stack.len() - count;
        &mut self.stack[start..]
    }

    #[inline]
    fn save(&mut self, next: usize) {
        self.frames.last_mut().expect("BUG: a call is under way").next = next;
    }

    /// Between statements every live value is on the stack, unless a built-in is holding some.
    #[inline]
    fn begin_line(&mut self, at: Location) -> Ran<()> {
        if self.program.detail == Detail::Lines {
            self.tell(Event::Line(at));
        }
        if self.heap.wants_collection() && self.callbacks == 0 {
            let bytes = self.heap.collect(&self.stack);
            self.spend(bytes / 64)?;
        }
        self.spend(WORK_PER_STEP as usize)
    }

    #[inline]
    fn set_slot(&mut self, slot: usize) {
        self.stack[slot] = self.pop();
    }

    #[inline]
    fn pop_condition(&mut self) -> Ran<bool> {
        match self.pop() {
            Value::Bool(holds) => Ok(holds),
            value => self.is_true(value),
        }
    }

    /// The list and the index on top of the stack, and the item there, if that is what they are.
    #[inline]
    fn list_item(&self) -> Option<(u32, i64, Value)> {
        let [Value::Object(list), Value::Int(index)] = *self.top(2) else { return None };
        let Object::Cells(items) = &self.heap[list] else { return None };
        Some((list, index, *items.get(usize::try_from(index).ok()?)?))
    }

    #[inline(always)]
    fn read(&self, source: Source, base: usize) -> Value {
        match source {
            Source::Local(slot) => self.stack[base + slot as usize],
            Source::Int(number) => Value::Int(number.into()),
        }
    }

    /// Pushes a result. That of a comparison goes straight to a jump that follows.
    #[inline(always)]
    fn give(&mut self, result: Value, code: &[Op], next: &mut usize) {
        match (result, &code[*next]) {
            (Value::Bool(holds), &Op::JumpIfFalse(by)) => {
                *next = (*next + 1).wrapping_add_signed(if holds { 0 } else { by as isize })
            }
            _ => self.stack.push(result),
        }
    }

    #[inline(always)]
    fn arithmetic(&self, operator: Operator, number: Number, a: Value, b: Value) -> Ran<Value> {
        if number.is_float() {
            return Ok(arithmetic::of_floats(operator, number, self.float(a)?, self.float(b)?));
        }
        arithmetic::of_integers(operator, number, self.int(a)?, self.int(b)?)
            .ok_or_else(|| Problem::DivisionByZero.into())
    }

    fn convert(&self, value: Value, from: Number, to: Number) -> Ran<Value> {
        match arithmetic::convert(value, from, to, self.program.language == Language::Java) {
            Some(converted) => Ok(converted),
            None if matches!(value, Value::Unset(_) | Value::Garbage) => Ok(value),
            None if value.as_float().is_some() => Err(Feature::LargeNumber.into()),
            None => Err(self.unusable(value)),
        }
    }

    /// Replaces the top so many values with what a native function makes of them.
    pub fn call_native(&mut self, native: Native, count: usize) -> Ran<()> {
        let result = match *self.top(count) {
            [a] => native(self, &[a]),
            [a, b] => native(self, &[a, b]),
            [a, b, c] => native(self, &[a, b, c]),
            ref all => {
                let copy = all.to_vec();
                native(self, &copy)
            }
        }?;
        self.stack.truncate(self.stack.len() - count);
        self.stack.push(result);
        Ok(())
    }

    #[cold]
    fn undefined<T>(&self, name: u32) -> Ran<T> {
        let name = &self.program.names[name as usize];
        throw("NameError", format!("name '{name}' is not defined"))
    }
}
