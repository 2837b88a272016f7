//! A board of labels.

use std::collections::HashMap;

use crate::{
    Square,
    check::label::{Label, number},
};

/// A label's place in the list of the board's distinct labels.
pub(super) type Id = usize;

#[derive(Debug)]
pub(in crate::check) struct Grid {
    pub(super) k: u32,
    ids: Vec<u32>,
    labels: Vec<Label>,
    /// For each label: how many squares have it, and the first two.
    uses: Vec<(usize, [Square; 2])>,
}

impl Grid {
    /// From 4^k values, row by row.
    pub(super) fn new(values: &[&str]) -> Self {
        let k = values.len().ilog(4);
        let mut grid = Self { k, ids: Vec::new(), labels: Vec::new(), uses: Vec::new() };
        let mut known = HashMap::new();
        for (square, &value) in Square::all(k).zip(values) {
            let key = number(value).ok_or(value);
            let id = *known.entry(key).or_insert_with(|| {
                grid.labels.push(key.map_or_else(|word| Label::Word(word.into()), Label::Number));
                grid.uses.push((0, [square; 2]));
                grid.labels.len() - 1
            });
            let (count, first) = &mut grid.uses[id];
            if *count == 1 {
                first[1] = square;
            }
            *count += 1;
            grid.ids.push(id as u32);
        }
        grid
    }

    pub fn at(&self, square: Square) -> Option<Id> {
        square.is_on(self.k).then(|| self.ids[square.index(self.k)] as Id)
    }

    pub fn label(&self, id: Id) -> &Label {
        &self.labels[id]
    }

    /// In the order they first appear.
    pub(super) fn ids(&self) -> std::ops::Range<Id> {
        0..self.labels.len()
    }

    pub(super) fn count(&self, id: Id) -> usize {
        self.uses[id].0
    }

    pub(super) fn first_two(&self, id: Id) -> [Square; 2] {
        self.uses[id].1
    }

    pub(super) fn squares(&self, id: Id) -> impl Iterator<Item = Square> {
        Square::all(self.k).filter(move |&square| self.at(square) == Some(id))
    }

    /// The labels that are on enough squares to be on a piece.
    pub(super) fn piece_labels(&self) -> impl Iterator<Item = Id> {
        self.ids().filter(|&id| self.count(id) >= 3)
    }

    pub(super) fn is_zero(&self, id: Id) -> bool {
        self.labels[id] == Label::Number(0)
    }
}

pub(super) fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
