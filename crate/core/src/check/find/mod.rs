//! Finding the boards in a program's output.
//!
//! Each pass reads the lines one way and claims those that make a board. Later passes see only
//! what is left, so the time grows in line with the text.

mod grids;
mod leftovers;
mod lines;
mod lists;
mod prose;
mod syntax;

use std::ops::Range;

pub(super) use lines::without_colours;

use self::{
    lines::Line,
    syntax::{Split, Syntax},
};
use super::Unreadable;

pub(super) enum Printed<'a> {
    /// A label for each square, row by row.
    Grid(Vec<&'a str>),
    /// The `pieces` format: line numbers, and the three values on each line.
    List(Vec<(u32, [i64; 3])>),
}

pub(super) fn boards(text: &str) -> impl Iterator<Item = Result<Printed<'_>, Unreadable>> {
    let lines = lines::lines(text);
    let mut finder = Finder { claimed: vec![false; lines.len()], lines, claims: Vec::new() };
    for width in 2..=6 {
        finder.find_grids(Syntax { split: Split::Columns(width), commented: false });
    }
    let [words, chars] =
        [Split::Words, Split::Chars].map(|split| Syntax { split, commented: false });
    let commented = |syntax| Syntax { commented: true, ..syntax };
    for syntax in [commented(words), words, commented(chars), chars] {
        finder.find_grids(syntax);
    }
    for syntax in [commented(words), words] {
        finder.find_lists(syntax);
    }
    // On a single line, what looks like a comment mark may be the defect.
    for syntax in [words, commented(words), chars, commented(chars)] {
        finder.find_leftovers(syntax);
    }
    finder.believable_claims().into_iter().map(move |claim| match claim.shape {
        Shape::Grid => Ok(Printed::Grid(finder.grid_values(&claim))),
        Shape::OneLine => Ok(Printed::Grid(finder.one_line_values(&claim))),
        Shape::List => Ok(Printed::List(finder.list_values(&claim))),
        Shape::Broken(cause) => Err(cause),
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Grid,
    OneLine,
    List,
    Broken(Unreadable),
}

/// Lines that hold one board.
struct Claim {
    lines: Range<usize>,
    syntax: Syntax,
    shape: Shape,
    /// So few values that they could be echoed input.
    tiny: bool,
}

struct Finder<'a> {
    lines: Vec<Line<'a>>,
    claimed: Vec<bool>,
    claims: Vec<Claim>,
}

impl<'a> Finder<'a> {
    fn claim(&mut self, claim: Claim) {
        self.claimed[claim.lines.clone()].fill(true);
        self.claims.push(claim);
    }

    /// The text of a line, or nothing if it is claimed or there is no such line.
    fn unclaimed(&self, index: usize) -> &'a str {
        if self.claimed.get(index) == Some(&false) { self.lines[index].text } else { "" }
    }

    /// The first rows of some lines: enough to tell what they are.
    fn sample(&self, lines: Range<usize>, syntax: Syntax) -> Vec<Vec<&'a str>> {
        lines.take(16).map(|index| syntax.values(self.unclaimed(index))).collect()
    }

    /// The runs of lines in which each has a width `alike` the one before.
    fn runs(&self, syntax: Syntax, alike: fn(u32, u32) -> bool) -> Vec<(Range<usize>, Vec<u32>)> {
        let width = |index| syntax.values(self.unclaimed(index)).len() as u32;
        let widths: Vec<_> = (0..self.lines.len()).map(width).collect();
        let mut end = 0;
        let runs = widths.chunk_by(|&a, &b| a > 1 && b > 1 && alike(a, b)).filter_map(|run| {
            end += run.len();
            (run[0] > 1).then(|| (end - run.len()..end, run.to_vec()))
        });
        runs.collect()
    }

    /// Splits a run at its headings, which are dropped, and at its breaks if asked.
    fn parts(
        &self,
        run: Range<usize>,
        syntax: Syntax,
        is_heading: fn(&prose::Rows) -> bool,
        at_breaks: bool,
    ) -> Vec<Range<usize>> {
        let row =
            |index| syntax.values(if run.contains(&index) { self.unclaimed(index) } else { "" });
        let mut parts: Vec<Range<usize>> = Vec::new();
        let above = syntax.values_with_text(self.unclaimed(run.start.wrapping_sub(1)), true);
        let mut window = [Vec::new(), above, row(run.start)];
        for index in run.clone() {
            window.rotate_left(1);
            window[2] = row(index + 1);
            match parts.last_mut() {
                _ if is_heading(&window) => {}
                Some(part)
                    if part.end == index && !(at_breaks && self.lines[index].after_break) =>
                {
                    part.end += 1
                }
                _ => parts.push(index..index + 1),
            }
        }
        parts
    }

    /// A tiny claim counts only if it is printed like a larger one, or there is no larger one.
    fn believable_claims(&mut self) -> Vec<Claim> {
        let mut claims = std::mem::take(&mut self.claims);
        let style = |claim: &Claim| {
            let shape = if let Shape::Broken(_) = claim.shape { Shape::Grid } else { claim.shape };
            (claim.syntax, shape)
        };
        let mut styles: Vec<_> = claims.iter().filter(|claim| !claim.tiny).map(style).collect();
        // Claims are still in the order of the passes, so those of one style are together.
        styles.dedup();
        if styles.is_empty() {
            styles.extend(claims.first().map(style));
        }
        claims.retain(|claim| !claim.tiny || styles.iter().take(64).any(|&s| s == style(claim)));
        claims.sort_unstable_by_key(|claim| claim.lines.start);
        claims
    }
}
