//! Reading and writing cells, and taking values apart.

use std::rc::Rc;

use super::{
    debug::Event,
    machine::Machine,
    object::{Object, PAGE},
    program::Layout,
    value::{Id, STACK, Value},
};
use crate::diagnostic::{Feature, Limit, Problem, Ran, throw_unworded};

impl Machine<'_> {
    /// Why a value cannot be used where another kind was needed.
    #[cold]
    pub fn unusable(&self, value: Value) -> Box<Problem> {
        match value {
            Value::Unset(name) => {
                Problem::NoValue(self.program.names[name as usize].to_string()).into()
            }
            Value::Garbage => Problem::UnsetMemory.into(),
            Value::None if !self.is_python() => Problem::NullPointer.into(),
            _ => match self.object(value) {
                Some(Object::Unsupported(problem)) => {
                    self.program.problems[*problem as usize].clone().into()
                }
                _ => Feature::Operands.into(),
            },
        }
    }

    #[inline]
    pub fn int(&self, value: Value) -> Ran<i64> {
        value.as_int().ok_or_else(|| self.unusable(value))
    }

    pub fn float(&self, value: Value) -> Ran<f64> {
        value.as_float().ok_or_else(|| self.unusable(value))
    }

    /// A number that counts something, such as the length of a new array.
    pub fn count(&self, value: Value) -> Ran<usize> {
        let count = u32::try_from(self.int(value)?).ok().filter(|&count| count <= i32::MAX as u32);
        count.map(|count| count as usize).ok_or_else(|| Limit::Memory.into())
    }

    pub fn layout(&self, value: Value) -> Layout {
        self.program.layouts[value.as_int().unwrap_or(0) as usize]
    }

    /// The object that a value is, if it is one.
    #[inline]
    pub fn object(&self, value: Value) -> Option<&Object> {
        if let Value::Object(id) = value { Some(&self.heap[id]) } else { None }
    }

    pub fn text(&self, value: Value) -> Ran<Rc<str>> {
        match self.object(value) {
            Some(Object::Text(text)) => Ok(text.clone()),
            _ => Err(self.unusable(value)),
        }
    }

    /// The cells of a list or a vector, which may grow.
    pub fn list(&mut self, value: Value) -> Ran<&mut Vec<Value>> {
        match value {
            Value::Object(id) => match &mut self.heap[id] {
                Object::Cells(cells) => Ok(cells),
                _ => Err(Feature::Operands.into()),
            },
            _ => Err(self.unusable(value)),
        }
    }

    pub fn push_to(&mut self, list: Value, values: &[Value]) -> Ran<()> {
        self.spend(values.len())?;
        self.heap.grow(values.len(), 16)?;
        self.list(list)?.extend_from_slice(values);
        Ok(())
    }

    pub fn make(&mut self, object: Object) -> Ran<Value> {
        self.spend(object.bytes() / 32)?;
        self.heap.add(object).map(Value::Object)
    }

    pub fn make_text(&mut self, text: impl Into<Rc<str>>) -> Ran<Value> {
        self.make(Object::Text(text.into()))
    }

    /// The block and the cell that a pointer names. An object stands for its first cell.
    #[inline]
    pub fn pointer(&self, value: Value) -> Ran<(Id, i64)> {
        match value {
            Value::Pointer(block, cell) => Ok((block, cell.into())),
            Value::Object(block) => Ok((block, 0)),
            Value::Int(_) => Err(Problem::NullPointer.into()),
            _ => Err(self.unusable(value)),
        }
    }

    /// Moves a pointer on by so many elements of `stride` cells.
    #[inline(always)]
    pub fn index(
        &self,
        pointer: Value,
        index: i64,
        length: Option<usize>,
        stride: i64,
    ) -> Ran<Value> {
        let (block, first) = self.pointer(pointer)?;
        let cell =
            index.checked_mul(stride).and_then(|by| i32::try_from(by.checked_add(first)?).ok());
        let is_inside = length.is_none_or(|length| (0..length as i64).contains(&index));
        match cell.filter(|_| is_inside) {
            // Next to a simple variable lies whatever the compiler put there.
            Some(_) if block == STACK && index != 0 => {
                Err(Problem::IndexOutside { index, length: 1 }.into())
            }
            Some(cell) => Ok(Value::Pointer(block, cell)),
            None => {
                Err(Problem::IndexOutside { index, length: length.unwrap_or(self.length(block)) }
                    .into())
            }
        }
    }

    pub fn length(&self, block: Id) -> usize {
        match &self.heap[block] {
            Object::Cells(cells) | Object::Record { fields: cells, .. } => cells.len(),
            Object::Paged { length, .. } => *length,
            _ => 0,
        }
    }

    #[inline]
    pub fn load(&self, block: Id, cell: i64) -> Ran<Value> {
        let at = usize::try_from(cell).unwrap_or(usize::MAX);
        let value = match &self.heap[block] {
            Object::Cells(cells) | Object::Record { fields: cells, .. } => cells.get(at),
            Object::Paged { pages, length, fill } if at < *length => {
                pages.get(at / PAGE).and_then(|page| page.get(at % PAGE)).or(Some(fill))
            }
            _ if block == STACK => self.stack.get(at),
            _ => None,
        };
        value.copied().ok_or_else(|| self.outside(block, cell))
    }

    #[inline]
    pub fn store(&mut self, block: Id, cell: i64, value: Value) -> Ran<()> {
        let at = usize::try_from(cell).unwrap_or(usize::MAX);
        let place = match block {
            STACK => self.stack.get_mut(at),
            _ if self.heap.is_literal(block) => return throw_unworded("Segmentation fault"),
            _ => match &mut self.heap[block] {
                Object::Cells(cells) | Object::Record { fields: cells, .. } => cells.get_mut(at),
                Object::Paged { pages, length, .. } if at < *length => {
                    match pages.get_mut(at / PAGE).and_then(|page| page.get_mut(at % PAGE)) {
                        None => {
                            return self
                                .add_page(block, at / PAGE)
                                .and_then(|()| self.store(block, cell, value));
                        }
                        place => place,
                    }
                }
                _ => None,
            },
        };
        match place {
            Some(place) => *place = value,
            None => return Err(self.outside(block, cell)),
        }
        self.tell(Event::Store { place: Value::Pointer(block, cell as i32), value });
        Ok(())
    }

    /// A cell of any kind of object, for a debugger to change.
    pub fn cell(&mut self, block: Id, at: usize) -> Option<&mut Value> {
        if block == STACK {
            return self.stack.get_mut(at);
        }
        // This gives a long array the page that the cell is on.
        let _ = self.load(block, at as i64).and_then(|value| self.store(block, at as i64, value));
        match self.heap.get_mut(block)? {
            Object::Cells(cells)
            | Object::Tuple(cells)
            | Object::Record { fields: cells, .. }
            | Object::Other { parts: cells, .. } => cells.get_mut(at),
            Object::Paged { pages, .. } => pages.get_mut(at / PAGE)?.get_mut(at % PAGE),
            _ => None,
        }
    }

    #[cold]
    fn add_page(&mut self, block: Id, page: usize) -> Ran<()> {
        let known =
            if let Object::Paged { pages, .. } = &self.heap[block] { pages.len() } else { 0 };
        let added = (page + 1).saturating_sub(known);
        self.spend(added + PAGE / 8)?;
        self.heap.grow(1, 16 * PAGE + 24 * added)?;
        if let Object::Paged { pages, fill, .. } = &mut self.heap[block] {
            pages.resize(known + added, Vec::new());
            pages[page] = vec![*fill; PAGE];
        }
        Ok(())
    }

    #[cold]
    fn outside(&self, block: Id, index: i64) -> Box<Problem> {
        match self.heap[block] {
            Object::Freed => Problem::Freed.into(),
            Object::Bytes { .. } => Feature::Operands.into(),
            _ => Problem::IndexOutside { index, length: self.length(block) }.into(),
        }
    }

    /// So many cells from a pointer on.
    pub fn cells(&mut self, pointer: Value, count: usize) -> Ran<Vec<Value>> {
        let (block, first) = self.pointer(pointer)?;
        self.spend(count)?;
        self.heap.has_room(count, 16)?;
        (first..first + count as i64).map(|cell| self.load(block, cell)).collect()
    }

    /// All the cells of an array or a vector.
    pub fn elements(&mut self, array: Value) -> Ran<Vec<Value>> {
        self.cells(array, self.length(self.pointer(array)?.0))
    }

    pub fn store_cells(
        &mut self,
        pointer: Value,
        values: impl IntoIterator<Item = Value>,
    ) -> Ran<()> {
        let (block, first) = self.pointer(pointer)?;
        (first..).zip(values).try_for_each(|(cell, value)| {
            self.spend(1).and_then(|()| self.store(block, cell, value))
        })
    }

    /// Filling all of a huge array gives back its pages, and takes no time.
    pub fn fill(&mut self, pointer: Value, count: usize, value: Value) -> Ran<()> {
        let (block, first) = self.pointer(pointer)?;
        if first == 0 && matches!(self.heap[block], Object::Paged { length, .. } if length == count)
        {
            self.heap[block] = Object::array(count, value);
            self.tell(Event::Store { place: pointer, value });
            return Ok(());
        }
        self.store_cells(pointer, std::iter::repeat_n(value, count))
    }

    pub fn is_true(&self, value: Value) -> Ran<bool> {
        Ok(match value {
            Value::None if self.is_python() => false,
            Value::Pointer(..) | Value::Builtin(_) => true,
            Value::Object(id) => match &self.heap[id] {
                Object::Cells(values) | Object::Tuple(values) => !values.is_empty(),
                Object::Text(text) => !text.is_empty(),
                Object::Dictionary { entries, .. } => !entries.is_empty(),
                &Object::Range { start, stop, step } => {
                    if step > 0 {
                        start < stop
                    } else {
                        start > stop
                    }
                }
                Object::Other { .. } | Object::Unsupported(_) => return Err(self.unusable(value)),
                _ => true,
            },
            _ => self.float(value)? != 0.0,
        })
    }
}
