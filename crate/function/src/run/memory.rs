//! Off the defect's path a hole is in a corner, so the 340 runs make the same calls over and over.
//! A call that has been made before, from the very same state, is not run again: what it did is
//! copied. That holds only for a function that never reads the board.

use std::collections::HashMap;

use super::{Machine, Result};
use crate::{board::Place, event::Halt, value::Value};

/// These bound the memory. A call with more values or writes, or beyond so many, is simply run.
const LARGEST_STATE: usize = 64;
const MOST_WRITES: usize = 256;
const MOST_CALLS: usize = 5_000;

/// The calls that have come to their end, by the state that they began in.
#[derive(Default)]
pub struct Memory(HashMap<Vec<[i64; 2]>, Effect>);

struct Effect {
    writes: Vec<(Place, i64)>,
    globals: Vec<Value>,
    heap: Vec<Value>,
    result: Value,
    work: u64,
}

impl Machine<'_> {
    /// Runs the body of the recursive function, or copies what it did last time.
    pub(super) fn remembered_body(&mut self) -> Result<()> {
        let Some(before) = self.memory.as_ref().and_then(|_| self.state()) else {
            return self.body();
        };
        if let Some(effect) = self.memory.as_ref().and_then(|memory| memory.0.get(&before)) {
            self.globals.copy_from_slice(&effect.globals);
            self.heap[..effect.heap.len()].copy_from_slice(&effect.heap);
            self.writes.extend(&effect.writes);
            self.result = effect.result;
            let fits = effect.writes.iter().all(|&(place, label)| self.board.write(place, label));
            return if fits { self.spend(effect.work) } else { Err(Halt::Misplaced) };
        }

        let (written, work_left) = (self.writes.len(), self.work_left);
        self.body()?;
        let mut left_behind =
            self.globals.iter().chain(&self.heap[..self.lasting_heap]).chain([&self.result]);
        if !self.board.was_read
            && self.writes.len() - written <= MOST_WRITES
            && left_behind.all(|&value| self.key(value).is_some())
            && let Some(memory) = self.memory.as_mut().filter(|memory| memory.0.len() < MOST_CALLS)
        {
            let effect = Effect {
                writes: self.writes[written..].to_vec(),
                globals: self.globals.clone(),
                heap: self.heap[..self.lasting_heap].to_vec(),
                result: self.result,
                work: work_left - self.work_left,
            };
            memory.0.insert(before, effect);
        }
        Ok(())
    }

    /// All that the call which has just begun can depend on, but for the board.
    fn state(&self) -> Option<Vec<[i64; 2]>> {
        let arguments = &self.stack[self.frame..][..self.function.parameters];
        if self.globals.len() + self.lasting_heap > LARGEST_STATE {
            return None;
        }
        let heap = &self.heap[..self.lasting_heap];
        let values =
            arguments.iter().chain(&self.globals).chain(heap).map(|&value| self.key(value));
        values.chain([Some([self.calls_left.into(), 0])]).collect()
    }

    /// `None` for a row that was made during the recursion, since the state does not hold its values.
    fn key(&self, value: Value) -> Option<[i64; 2]> {
        Some(match value {
            Value::Int(number) => [0, number],
            Value::Fraction(number) => [1, number.to_bits() as i64],
            Value::RowOfBoard(row) => [2, row],
            Value::Board => [3, 0],
            Value::Nothing => [4, 0],
            Value::Row { start, length } if (start + length) as usize <= self.lasting_heap => {
                [5 + i64::from(start), length.into()]
            }
            Value::Row { .. } | Value::Unset | Value::Blank => return None,
        })
    }
}
