//! A board of labels.

use std::collections::HashMap;

use tromino_core::Square;

use crate::{
    label::{Label, UNDECODED, number},
    limits::MAX_CHECK_K,
    unreadable::Unreadable,
};

/// A label's place in the list of the board's distinct labels.
pub type Id = usize;

#[derive(Debug, Default)]
pub struct Grid {
    pub k: u32,
    ids: Vec<u32>,
    labels: Vec<Label>,
    /// For each label: how many squares have it, and the places of the first two.
    uses: Vec<(u32, [u32; 2])>,
    /// The labels that could mean "no piece here", such as `0` and `.`. They are asked for often.
    marks: Vec<Id>,
    /// Whether the boards around it number their pieces from 1, so that 0 is no piece's label.
    pub counts_from_one: bool,
}

/// An eighth more than the largest board needs. Millions more would only cost memory.
const MAX_LABELS: usize = (1 << (2 * MAX_CHECK_K)) / 3 * 9 / 8;

impl Grid {
    /// From `side` rows of `side` values.
    pub fn new<'a>(
        side: usize,
        rows: impl Iterator<Item = Vec<&'a str>>,
    ) -> Result<Self, Unreadable> {
        let ids = Vec::with_capacity(side * side);
        // Room for a correct board's labels, so that millions of them are not copied as they grow.
        let (labels, uses) =
            (Vec::with_capacity(side * side / 3 + 1), Vec::with_capacity(side * side / 3 + 1));
        let mut grid = Self { k: side.ilog2(), ids, labels, uses, ..Self::default() };
        // Each label's id plus one, or 0. Most labels are a count or one character, and need no hashing.
        let mut small_numbers = vec![0u32; side * side];
        let (mut characters, mut others) = ([0u32; 256], HashMap::new());
        for row in rows {
            for value in row {
                let number = number(value);
                let small =
                    number.and_then(|number| small_numbers.get_mut(usize::try_from(number).ok()?));
                let known = match (small, value.as_bytes()) {
                    (Some(known), _) => known,
                    (_, &[c]) => &mut characters[usize::from(c)],
                    _ => others.entry(number.ok_or(value)).or_default(),
                };
                if *known == 0 {
                    let label = number.map_or_else(|| Label::Word(value.into()), Label::Number);
                    if label.is_mark() {
                        grid.marks.push(grid.labels.len());
                    }
                    grid.labels.push(label);
                    *known = grid.labels.len() as u32;
                }
                grid.push(*known - 1);
            }
            if grid.labels.len() > MAX_LABELS {
                return Err(Unreadable::TooManyLabels);
            }
        }
        // One such word may mark the defect, and then it does not matter which it was.
        let is_undecoded =
            |value: &&Result<i64, &str>| value.is_err_and(|it| it.contains(UNDECODED));
        let undecoded = others.iter().filter(|(value, _)| is_undecoded(value));
        if undecoded.map(|(_, &known)| grid.count(known as Id - 1)).sum::<usize>() > 1 {
            return Err(Unreadable::NotUtf8);
        }
        // Where labels are consecutive characters, `0` is just the one after `/`.
        let is_on_a_piece =
            |label| grid.ids().find(|&id| grid.count(id) == 3 && grid.labels[id] == label);
        if characters[usize::from(b'/')] > 0
            && let Some(zero) =
                is_on_a_piece(Label::Word("/".into())).and(is_on_a_piece(Label::Number(0)))
        {
            grid.labels[zero] = Label::Word("0".into());
            grid.marks.retain(|&id| id != zero);
        }
        Ok(grid)
    }

    /// From the labels of 2^k × 2^k squares, row by row. They are numbered anew, from 1.
    pub fn of_labels(k: u32, labels: &[Option<i64>]) -> Self {
        let mut grid = Self { k, ..Self::default() };
        let mut known = Vec::new();
        for label in labels {
            let id = known.iter().rposition(|&other| other == label).unwrap_or(known.len());
            if id == known.len() {
                known.push(label);
                grid.labels.push(Label::Number(id as i64 + 1));
            }
            grid.push(id as u32);
        }
        grid
    }

    /// Gives the next square a label: one that is known, or the one that was added last.
    #[inline]
    fn push(&mut self, id: u32) {
        let place = self.ids.len() as u32;
        if id as usize == self.uses.len() {
            self.uses.push((0, [place; 2]));
        }
        let (count, first) = &mut self.uses[id as usize];
        if *count == 1 {
            first[1] = place;
        }
        *count += 1;
        self.ids.push(id);
    }

    pub fn at(&self, square: Square) -> Option<Id> {
        square.is_on(self.k).then(|| self.ids[square.index(self.k)] as Id)
    }

    /// The ids of the labels, a row at a time.
    pub fn rows(&self) -> impl Iterator<Item = &[u32]> {
        self.ids.chunks(1 << self.k)
    }

    pub fn label(&self, id: Id) -> &Label {
        &self.labels[id]
    }

    /// In the order they first appear.
    pub fn ids(&self) -> std::ops::Range<Id> {
        0..self.labels.len()
    }

    pub fn count(&self, id: Id) -> usize {
        self.uses[id].0 as usize
    }

    pub fn first_two(&self, id: Id) -> [Square; 2] {
        self.uses[id].1.map(|place| Square { row: place >> self.k, col: place % (1 << self.k) })
    }

    pub fn squares(&self, id: Id) -> impl Iterator<Item = Square> {
        Square::all(self.k).filter(move |&square| self.at(square) == Some(id))
    }

    /// The labels that are on enough squares to be on a piece.
    pub fn piece_labels(&self) -> impl Iterator<Item = Id> {
        self.ids().filter(|&id| self.count(id) >= 3)
    }

    pub fn marks(&self) -> impl Iterator<Item = Id> {
        self.marks.iter().copied()
    }

    pub fn is_zero(&self, id: Id) -> bool {
        self.labels[id] == Label::Number(0)
    }
}

pub fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
