//! What the program's own first call tells about the function's parameters.

use std::ops::Range;

use super::Reader;
use crate::{token::Kind, tree::Id};

/// Each takes a look through the whole source.
const MOST_ARGUMENTS: usize = 12;

pub struct Argument {
    /// As it is written, or as the value that it was declared with is written.
    pub text: String,
    /// Its value, if that is written out: a number, or a list of numbers.
    pub literal: Option<Id>,
}

impl Reader<'_> {
    pub(super) fn first_call(&mut self) -> Option<Vec<Argument>> {
        let outline = self.outline;
        let is_first_call = |&at: &usize| {
            !outline.is_in(self.family, at) && outline.callee(at) == Some(self.family[0])
        };
        let call = (0..outline.tokens.len()).find(is_first_call)?;
        let items = outline.items(call + 1).into_iter().take(MOST_ARGUMENTS);
        Some(items.map(|item| self.argument(item)).collect())
    }

    fn argument(&mut self, mut item: Range<usize>) -> Argument {
        let outline = self.outline;
        // Python passes a counter as a list, such as `tile = [1]`.
        if item.len() == 1
            && let Some((at, _)) = self.declaration_of(outline.text(item.start))
            && [outline.text(at + 1), outline.text(at + 2)] == ["=", "["]
            && self.is_literal(at + 2..outline.after(at + 2))
        {
            item = at + 2..outline.after(at + 2);
        }
        self.at = item.start;
        let literal = self.is_literal(item.clone()).then(|| self.expression().ok()).flatten();
        Argument { text: item.map(|at| outline.text(at)).collect(), literal }
    }

    pub(super) fn is_literal(&self, item: Range<usize>) -> bool {
        self.tokens[item].iter().all(|token| token.kind != Kind::Word)
    }
}
