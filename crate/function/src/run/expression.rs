//! Evaluating expressions.

use super::{Machine, Result};
use crate::{
    board::Place,
    event::{Halt, What},
    tree::{Expression, Id},
    value::{Binary, Type, Undefined, Value},
};

/// Somewhere that a value is kept.
#[derive(Clone, Copy)]
enum Slot {
    Local(usize),
    Global(usize),
    InRow(usize),
    OnBoard(Place),
}

impl Machine<'_> {
    /// A value that the run cannot go on without.
    #[inline]
    pub(super) fn known(&mut self, id: Id) -> Result<Value> {
        match self.evaluate(id)? {
            Value::Blank => Err(Halt::Blank),
            value => Ok(value),
        }
    }

    fn index(&mut self, id: Id) -> Result<i64> {
        Ok(self.known(id)?.as_index()?)
    }

    #[inline]
    pub(super) fn evaluate(&mut self, id: Id) -> Result<Value> {
        self.spend(self.program.nodes[id].size.into())?;
        match self.plain(id) {
            Some(number) => Ok(Value::Int(number)),
            None => self.compute(id),
        }
    }

    fn compute(&mut self, id: Id) -> Result<Value> {
        Ok(match self.program.nodes[id].expression {
            Expression::Constant(value) => value,
            Expression::Local(slot) => self.load(Slot::Local(slot), id)?,
            Expression::Global(index) => self.load(Slot::Global(index), id)?,
            Expression::Index(row, index) => match (self.evaluate(row)?, self.evaluate(index)?) {
                (Value::Blank, _) | (_, Value::Blank) => Value::Blank,
                (Value::Board, row) => Value::RowOfBoard(row.as_index()?),
                (row, index) => self.load(self.element(row, index.as_index()?)?, id)?,
            },
            Expression::Row { ref values, length } => self.row(values, length)?,
            Expression::Rows { of, length } => self.rows(of, length)?,
            Expression::Cast(to, value) => {
                let mut value = self.evaluate(value)?;
                to.convert(&mut value);
                value
            }
            Expression::Unary(operator, value) => operator.apply(self.evaluate(value)?)?,
            Expression::Binary(operator, left, right) => {
                match (self.evaluate(left)?, self.evaluate(right)?) {
                    (left @ Value::Row { .. }, right) => {
                        self.compare_rows(operator, left, right)?
                    }
                    (left, right) => operator.apply(left, right)?,
                }
            }
            Expression::And(left, right) => match self.known(left)? {
                left if left.is_true() => self.evaluate(right)?,
                left => left,
            },
            Expression::Or(left, right) => match self.known(left)? {
                left if left.is_true() => left,
                _ => self.evaluate(right)?,
            },
            Expression::Conditional { test, then, otherwise } => {
                let chosen = if self.known(test)?.is_true() { then } else { otherwise };
                self.evaluate(chosen)?
            }
            Expression::Assign { target, operator: None, value, .. } => {
                let value = self.known(value)?;
                self.assign(target, value)?
            }
            Expression::Assign { target, operator: Some(operator), value, gives_old } => {
                let slot = self.slot(target)?;
                let old = self.load(slot, target)?;
                let new = operator.apply(old, self.known(value)?)?;
                let new = self.store_in(target, slot, new)?;
                if gives_old { old } else { new }
            }
            Expression::Call { function, ref arguments } => {
                for &argument in arguments {
                    let value = self.evaluate(argument)?;
                    self.stack.push(value);
                }
                self.call(function)?;
                self.result
            }
        })
    }

    /// A tuple of targets takes a row apart. Gives the value as it was stored.
    pub(super) fn assign(&mut self, target: Id, value: Value) -> Result<Value> {
        match (&self.program.nodes[target].expression, value) {
            (Expression::Row { values: targets, .. }, Value::Row { start, length })
                if targets.len() == length as usize =>
            {
                self.spend(length.into())?;
                for (at, &target) in (start as usize..).zip(targets) {
                    self.assign(target, self.heap[at])?;
                }
                Ok(value)
            }
            _ => self.slot(target).and_then(|slot| self.store_in(target, slot, value)),
        }
    }

    fn slot(&mut self, target: Id) -> Result<Slot> {
        match self.program.nodes[target].expression {
            Expression::Local(slot) => Ok(Slot::Local(slot)),
            Expression::Global(index) => Ok(Slot::Global(index)),
            Expression::Index(row, index) => {
                let (row, index) = (self.evaluate(row)?, self.evaluate(index)?);
                if !matches!((row, index), (Value::Blank, _) | (_, Value::Blank)) {
                    return self.element(row, index.as_index()?);
                }
                match row {
                    Value::RowOfBoard(row) => self.record(|_| What::Aim([Some(row), None])),
                    Value::Blank => self.record(|_| What::Aim([None, index.as_whole()])),
                    _ => {}
                }
                Err(Halt::Blank)
            }
            _ => Err(Undefined::Unsupported.into()),
        }
    }

    fn element(&self, row: Value, index: i64) -> Result<Slot> {
        match row {
            Value::RowOfBoard(row) => Ok(Slot::OnBoard([row, index])),
            Value::Row { start, length } => {
                let from_end = index < 0 && self.program.counts_from_end;
                let index = if from_end { index + i64::from(length) } else { index };
                let index = u32::try_from(index).ok().filter(|&index| index < length);
                Ok(Slot::InRow((start + index.ok_or(Undefined::OutsideRow)?) as usize))
            }
            _ => Err(Undefined::Unsupported.into()),
        }
    }

    /// `id` is the expression that names the slot.
    #[inline]
    fn load(&mut self, slot: Slot, id: Id) -> Result<Value> {
        let value = match slot {
            Slot::Local(slot) => self.stack[self.frame + slot],
            Slot::Global(index) => self.globals[index],
            Slot::InRow(at) => self.heap[at],
            Slot::OnBoard(place) => Value::Int(self.board.read(place)),
        };
        if let Value::Unset = value { Err(Halt::Unset(id)) } else { Ok(value) }
    }

    fn store_in(&mut self, target: Id, slot: Slot, value: Value) -> Result<Value> {
        let value = self.store(slot, value)?;
        if let Slot::Local(_) | Slot::Global(_) = slot {
            self.record(|_| What::Set { target, value });
        }
        Ok(value)
    }

    fn store(&mut self, slot: Slot, value: Value) -> Result<Value> {
        let (kept, of_type) = match slot {
            Slot::Local(slot) => {
                (&mut self.stack[self.frame + slot], self.function.locals[slot].of_type)
            }
            Slot::Global(index) => (&mut self.globals[index], self.program.globals[index].of_type),
            Slot::InRow(at) => (&mut self.heap[at], self.program.type_in_rows),
            Slot::OnBoard(place) => return self.write(place, value),
        };
        *kept = value;
        of_type.convert(kept);
        Ok(*kept)
    }

    fn write(&mut self, place: Place, mut label: Value) -> Result<Value> {
        Type::Int.convert(&mut label);
        let label = label.as_index()?;
        if self.has_begun || !self.board.mark_defect(place, label) {
            self.record(|_| What::Write { place, label });
            self.writes.push((place, label));
            if !self.board.write(place, label) && !self.options.forgives {
                return Err(Halt::Misplaced);
            }
        }
        Ok(Value::Int(label))
    }

    fn row(&mut self, values: &[Id], length: Option<Id>) -> Result<Value> {
        let length = length.map_or(Ok(0), |length| self.index(length))?;
        let (row, start) = self.allocate(length.max(values.len() as i64))?;
        for (at, &value) in (start..).zip(values) {
            let value = self.known(value)?;
            self.store(Slot::InRow(at), value)?;
        }
        Ok(row)
    }

    fn rows(&mut self, of: Id, length: Id) -> Result<Value> {
        let length = self.index(length)?;
        let (row, start) = self.allocate(length)?;
        for at in start..self.heap.len() {
            self.heap[at] = self.known(of)?;
        }
        Ok(row)
    }

    /// Python's `(r, c) == (dr, dc)`.
    fn compare_rows(&mut self, operator: Binary, left: Value, right: Value) -> Result<Value> {
        let numbers = |row| match row {
            Value::Row { start, length } => Some(&self.heap[start as usize..][..length as usize]),
            _ => None,
        };
        let is_flat = |row: &&[Value]| row.iter().all(|value| matches!(value, Value::Int(_)));
        let (Binary::Equal | Binary::Unequal, Some(left), Some(right)) =
            (operator, numbers(left).filter(is_flat), numbers(right).filter(is_flat))
        else {
            return Err(Undefined::Unsupported.into());
        };
        let (holds, work) =
            ((left == right) == (operator == Binary::Equal), left.len() + right.len());
        self.spend(work as u64).map(|()| Value::Int(holds.into()))
    }
}
