//! What was found on some lines.

use std::ops::Range;

use super::{block::Block, split::Split};
use crate::{
    printed::{List, whole_k},
    unreadable::Unreadable,
};

pub struct Found<'a> {
    /// Its places among the [`Lines`](super::lines::Lines).
    pub lines: Range<usize>,
    pub content: Content<'a>,
    pub layout: Layout,
    /// How many unfinished states of it came before it.
    pub snapshots: u32,
}

pub enum Content<'a> {
    Grid(Block<'a>),
    List(List),
    Broken(Unreadable),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layout {
    Plain,
    /// The rows have a frame, walls or numbers.
    Framed,
    /// A row shares its line with text.
    Lent,
    OneLine,
    /// A value to a line.
    Column,
    List,
}

impl<'a> Found<'a> {
    pub fn new(lines: Range<usize>, content: Content<'a>, layout: Layout) -> Self {
        Self { lines, content, layout, snapshots: 0 }
    }

    pub fn broken(lines: Range<usize>, cause: Unreadable) -> Self {
        Self::new(lines, Content::Broken(cause), Layout::Plain)
    }

    pub fn block(&self) -> Option<&Block<'a>> {
        if let Content::Grid(block) = &self.content { Some(block) } else { None }
    }

    /// Whether input, a log or a count could look like it by chance: four values that are not two
    /// plain rows, a single piece, or a list that has not the length of any board's.
    pub fn is_doubtful(&self) -> bool {
        match &self.content {
            Content::Grid(block) => {
                block.width == 2 && (self.layout != Layout::Plain || block.split == Split::Symbols)
            }
            Content::List(list) => whole_k(list.len()).is_none_or(|k| k == 1),
            Content::Broken(_) => false,
        }
    }

    /// Whether it is a grid whose labels touch, and four values only if one marks a defect.
    pub fn looks_like_a_board(&self) -> bool {
        self.block().is_some_and(|block| {
            block.looks_tiled() && (!self.is_doubtful() || block.has_marked_defect())
                || block.has_two_of_a_piece()
        })
    }

    pub fn style(&self) -> (Layout, Option<Split>) {
        let layout = if self.layout == Layout::Lent { Layout::Plain } else { self.layout };
        (layout, self.block().map(|block| block.split))
    }
}
