//! The objects of a run, and a mark-and-sweep collector for them.

use std::ops::{Index, IndexMut};

use super::{
    object::Object,
    value::{Id, STACK, Value},
};
use crate::diagnostic::{Limit, Ran};

const FIRST_COLLECTION: usize = 1 << 20;

pub struct Heap {
    objects: Vec<Object>,
    /// The first so many are the program's literals, which are never collected.
    literals: usize,
    unused: Vec<Id>,
    /// What was alive at the last collection, and all that has been made since.
    bytes: usize,
    next_collection: usize,
    limit: usize,
}

impl Heap {
    pub fn new(literals: Vec<Object>, limit: usize) -> Self {
        let next_collection = FIRST_COLLECTION.min(limit / 2);
        Self {
            literals: literals.len(),
            objects: literals,
            unused: Vec::new(),
            bytes: 0,
            next_collection,
            limit,
        }
    }

    /// Fails if there is no room for so many more things of a size. Call it before making them.
    pub fn has_room(&self, count: usize, size: usize) -> Ran<()> {
        let fits = count.saturating_mul(size) <= self.limit.saturating_sub(self.bytes);
        if fits { Ok(()) } else { Err(Limit::Memory.into()) }
    }

    /// Counts the memory by which an object is about to grow.
    pub fn grow(&mut self, count: usize, size: usize) -> Ran<()> {
        self.has_room(count, size)?;
        self.bytes += count * size;
        Ok(())
    }

    pub fn add(&mut self, object: Object) -> Ran<Id> {
        self.grow(1, object.bytes())?;
        Ok(match self.unused.pop() {
            Some(id) => {
                self[id] = object;
                id
            }
            None => {
                self.objects.push(object);
                self.objects.len() as Id - 1
            }
        })
    }

    pub fn get_mut(&mut self, id: Id) -> Option<&mut Object> {
        self.objects.get_mut(id as usize)
    }

    pub fn is_literal(&self, id: Id) -> bool {
        (id as usize) < self.literals
    }

    #[inline]
    pub fn wants_collection(&self) -> bool {
        self.bytes > self.next_collection
    }

    /// Frees all that the roots do not lead to. Gives the number of bytes that were looked through.
    pub fn collect(&mut self, roots: &[Value]) -> usize {
        let mut is_marked = vec![false; self.objects.len()];
        is_marked[..self.literals].fill(true);
        let mut waiting: Vec<Id> = (0..self.literals as Id).collect();
        let mut mark = |value: &Value, waiting: &mut Vec<Id>| {
            if let Value::Object(id) | Value::Pointer(id, _) = *value
                && id != STACK
                && !std::mem::replace(&mut is_marked[id as usize], true)
            {
                waiting.push(id);
            }
        };
        roots.iter().for_each(|root| mark(root, &mut waiting));
        self.bytes = 0;
        while let Some(id) = waiting.pop() {
            self.bytes += self[id].bytes();
            self[id].trace(|value| mark(value, &mut waiting));
        }
        self.unused =
            (0..self.objects.len() as Id).rev().filter(|&id| !is_marked[id as usize]).collect();
        self.unused.iter().for_each(|&id| self.objects[id as usize] = Object::Freed);
        let room = self.limit.saturating_sub(self.bytes);
        self.next_collection = self.bytes + self.bytes.max(FIRST_COLLECTION).min(room / 2);
        self.bytes + 16 * (roots.len() + self.objects.len())
    }
}

impl Index<Id> for Heap {
    type Output = Object;

    /// The stack is no object, and has none of an object's parts.
    #[inline]
    fn index(&self, id: Id) -> &Object {
        self.objects.get(id as usize).unwrap_or(&Object::Freed)
    }
}

impl IndexMut<Id> for Heap {
    #[inline]
    fn index_mut(&mut self, id: Id) -> &mut Object {
        &mut self.objects[id as usize]
    }
}

#[test]
fn only_what_can_be_reached_is_kept() {
    let mut heap = Heap::new(Vec::new(), 1000);
    let [inner, lost] = [(); 2].map(|()| heap.add(Object::Text("text".into())).unwrap());
    let outer = heap.add(Object::Cells(vec![Value::Object(inner)])).unwrap();
    heap.collect(&[Value::Pointer(outer, 0)]);
    assert!(matches!((&heap[inner], &heap[lost]), (Object::Text(_), Object::Freed)));
    assert!(heap.add(Object::Cells(vec![Value::None; 100])).is_err());
}
