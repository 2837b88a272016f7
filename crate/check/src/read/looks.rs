//! What a line that no board took looks like: text, a few numbers, or a row of a broken board.

use std::ops::Range;

use super::{
    clues::{self, MAX_GLUED, SAMPLE},
    group::Found,
    leftovers::Leftovers,
    rows,
    sheet::{self, Kind, Sheet},
    split::{Split, is_one_glyph, is_separator},
};
use crate::label::number;

/// What a leftover line looks like.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Look {
    /// A prompt, a remark or a header.
    Text,
    /// Up to four numbers, which may be the input or a count: `3 2 6`.
    Numbers,
    /// A row, or a piece of one, when it is split in this way.
    Row(Split),
}

/// How a board next to the leftovers is printed.
pub(super) struct Neighbour<'a> {
    lines: Range<usize>,
    split: Split,
    side: usize,
    /// Those of its first few squares, and its comment mark.
    labels: Vec<&'a str>,
}

impl<'a> Neighbour<'a> {
    pub fn new(sheet: &Sheet<'a>, board: &Found) -> Option<Self> {
        let split = board.split()?;
        let mut labels = Vec::new();
        let margin = sheet
            .sample(board.lines.start + 1, split)
            .into_iter()
            .take(2)
            .filter(|_| board.lines.len() > 1);
        for label in board.rows(sheet).flatten().take(2 * SAMPLE).chain(margin) {
            if !labels.contains(&label) {
                labels.push(label);
            }
        }
        Some(Self { lines: board.lines.clone(), split, side: board.side, labels })
    }
}

impl<'a> Leftovers<'a, '_> {
    pub fn look(&self, index: usize) -> Look {
        let sheet = self.sheet;
        let is_prompted_rule = !sheet.prompt(index).is_empty() && sheet::is_rule(sheet.body(index));
        if matches!(sheet.kind(index), Kind::Heading | Kind::Sentence)
            || is_prompted_rule
            || self.is_header(index)
        {
            return Look::Text;
        }
        if let Some(board) = self.neighbours.iter().find(|board| self.is_printed_like(index, board))
        {
            return Look::Row(board.split);
        }
        if is_in_a_judge_format(sheet, index) || is_run_together(sheet.body(index)) {
            return Look::Row(Split::Packed);
        }
        let has_mark = || {
            sheet.sample(index, Split::Words).len() == 4
                && self.has_row(index, Split::Words)
                && !sheet.sample(index, Split::Words).iter().all(|value| clues::is_numeric(value))
        };
        if has_mark() {
            return Look::Row(Split::Words);
        }
        if self.numbers(index).is_some() || self.is_marked_numbers(index) {
            return Look::Numbers;
        }
        let walls = [0, 1].map(|place| Split::walled(sheet.body(index), place));
        let theirs = self
            .neighbours
            .iter()
            .map(|board| board.split)
            .filter(|split| matches!(split, Split::Walled(_)));
        let mut splits = [Split::Words]
            .into_iter()
            .chain(walls.into_iter().flatten())
            .chain(theirs)
            .chain([Split::Symbols]);
        if let Some(split) = splits.find(|&split| self.has_row(index, split)) {
            return Look::Row(split);
        }
        if self.is_in_a_grid(index) {
            return Look::Row(Split::Words);
        }
        if self.is_packed_row(index) || self.is_in_a_square(index) {
            Look::Row(Split::Packed)
        } else {
            Look::Text
        }
    }

    /// The values of a line that has one to four, all numbers. They may stand behind a comment mark
    /// or `Row 2:`, but a prompt's answer is text.
    pub fn numbers(&self, index: usize) -> Option<Vec<i64>> {
        let body = self.sheet.body(index);
        if self.is_answer(index) || body.contains("[[") || !self.lines.contains(&index) {
            return None;
        }
        let wall = Split::walled(body, 0).filter(|&split| split != Split::Walled(':'));
        [Split::Words].into_iter().chain(wall).find_map(|split| {
            let values: Vec<_> = split.values(body).take(5).map(number).collect::<Option<_>>()?;
            (1..=3 + usize::from(split == Split::Words)).contains(&values.len()).then_some(values)
        })
    }

    /// Whether a line has a prompt, other than `Row 2:` or what a neighbouring board's rows have.
    fn is_answer(&self, index: usize) -> bool {
        let prompt = self.sheet.prompt(index);
        let letters = |prompt: &'a str| {
            prompt.chars().filter(|&c| clues::is_letter(c)).map(|c| c.to_ascii_lowercase())
        };
        let numbers_a_row = || {
            prompt.contains(|c: char| c.is_ascii_digit())
                && ["row", "line", "第行"].iter().any(|word| letters(prompt).eq(word.chars()))
        };
        let is_like = |board: &Neighbour| {
            letters(prompt).eq(letters(self.sheet.prompt(board.lines.start + 1)))
        };
        !prompt.is_empty() && !numbers_a_row() && !self.neighbours.iter().any(is_like)
    }

    /// `2 X 1`, next to a line of as many numbers.
    fn is_marked_numbers(&self, index: usize) -> bool {
        let values = self.sheet.sample(index, Split::Words);
        let marks = values.iter().filter(|value| !clues::is_numeric(value)).count();
        let is_as_wide =
            |other| self.numbers(other).is_some_and(|numbers| numbers.len() == values.len());
        (values.len() > 2 && marks == 1 && (values[0].len() == 1 || clues::is_numeric(values[0])))
            && (is_as_wide(index.wrapping_sub(1)) || is_as_wide(index + 1))
    }

    /// `0 1 2 3`, just above or below a board of that width.
    fn is_header(&self, index: usize) -> bool {
        self.neighbours.iter().any(|board| {
            (index + 1 == board.lines.start || index == board.lines.end)
                && [board.split, Split::Words].into_iter().any(|split| {
                    let values = split
                        .values(self.sheet.body(index))
                        .filter(|value| value.contains(char::is_alphanumeric));
                    let values: Vec<_> = values.take(board.side + MAX_GLUED).collect();
                    // Words before the numbers are a prompt or fill the corner.
                    let corner = values.len().saturating_sub(board.side);
                    let is_corner = corner < 2
                        || !values[..corner].iter().any(|value| clues::is_numeric(value));
                    (board.side > 2 || rows::is_column_header(self.sheet, index, split))
                        && values.len() >= board.side
                        && is_corner
                        && clues::counts_up(&values[corner..])
                })
        })
    }

    /// A line of nothing but a neighbouring board's labels, such as `cd` after a board of `a` to `d`.
    /// A few digits prove nothing, so those must make a row as wide as the board.
    fn is_printed_like(&self, index: usize, board: &Neighbour) -> bool {
        let values = self.sheet.sample(index, board.split);
        let is_full = values.len() == board.side.min(SAMPLE);
        let is_telling = match values.iter().all(|value| clues::is_numeric(value)) {
            true => {
                is_full
                    && (board.side == 2 || board.split.is_packed())
                    && self.sheet.prompt(index).is_empty()
            }
            // Many words can be spelled with the labels `a` to `u`.
            false => {
                values.len() > 1
                    && (is_full || board.labels.len() < 10 || clues::doubled(&values).count() > 1)
            }
        };
        is_telling && values.iter().all(|value| board.labels.contains(value))
    }

    /// Whether a line has a run of labels: `-11731 15755 53639 36822`, `2 X 3 3`, `NW NW NE`, or
    /// `Board: 2 0 3 3`. Among other words it takes more to count, or every trace of the calls, such
    /// as `tile 0 0 1 5 8`, would.
    fn has_row(&self, index: usize, split: Split) -> bool {
        let is_margin = !self.sheet.prompt(index).is_empty() && !self.is_answer(index);
        let line = if is_margin { self.sheet.body(index) } else { self.sheet.whole(index) };
        let values: Vec<_> = split.values(line).take(MAX_GLUED).collect();
        let near = self.sheet.labels_near(index, split);
        let is_label = |value: &str| {
            clues::is_numeric(value)
                || near.contains(&value)
                || (value.len() == 2 && !value.contains(char::is_lowercase) && value != "//")
                || self.neighbours.iter().any(|board| board.labels.contains(&value))
                || (is_one_glyph(value) && !":=：".contains(value))
        };
        let labels = values.iter().filter(|value| is_label(value)).count();
        let is_doubled = |run: &[&str]| {
            clues::doubled(run).any(|value| !"=-*#~.!+<>".contains(value) || labels == values.len())
        };
        if labels == values.len() {
            let numbers = values.iter().filter(|value| clues::is_numeric(value)).count();
            let is_cut_array = labels > 0 && line.contains("[[");
            return is_cut_array
                || numbers > 3
                || is_doubled(&values)
                || (labels > 3 && labels.is_power_of_two() && numbers == 0 && line.is_ascii());
        }
        // A word may mark the defect: `2 null 3 3`.
        if labels > 2 && labels + 1 == values.len() && is_label(values[0]) && is_doubled(&values) {
            return true;
        }
        let is_call = line.split_once('(').is_some_and(|(name, rest)| {
            name.ends_with(char::is_alphanumeric) && !rest.starts_with('[')
        });
        // A trace of five to seven numbers comes before its board, and so never after the last.
        let may_be_trace = |run: &[&str]| (5..8).contains(&run.len()) && !self.after.is_empty();
        let is_row = |run: &[&str]| {
            run.len() >= 12 || (run.len() >= 4 && !may_be_trace(run) && is_doubled(run))
        };
        let body = split.values(self.sheet.body(index)).take(MAX_GLUED).collect::<Vec<_>>();
        let is_array = self.sheet.body(index).starts_with("[[") && body.len() > 1;
        is_array
            || (!is_call
                && [&values, &body]
                    .iter()
                    .any(|values| values.split(|value| !is_label(value)).any(is_row)))
    }

    /// Whether a line is among others that have as many short values, however jumbled: three lines
    /// like `q w e`, or five like `NW`.
    fn is_in_a_grid(&self, index: usize) -> bool {
        let width = |index| {
            // What looks like a prompt may be a row with colons for walls.
            let split =
                if self.sheet.whole(index).contains(" : ") { Split::Symbols } else { Split::Words };
            let values = self.sheet.sample(index, split);
            let is_short = |value: &&str| {
                is_one_glyph(value)
                    || value.len() < 3
                    || clues::is_numeric(value)
                    || ["None", "null"].contains(value)
            };
            let is_formula = values.contains(&"=")
                || (values.len() == 1 && !self.sheet.prompt(index).is_empty());
            let is_numbers = values.iter().all(|value| clues::is_numeric(value));
            (values.iter().all(is_short) && !is_formula).then_some((values.len(), is_numbers))
        };
        let Some((own, false)) = width(index) else { return false };
        let count = if own < 3 { 5 } else { 3 };
        self.is_in_block(index, count, |other| width(other).is_some_and(|(width, _)| width == own))
    }

    /// Whether a line is among three words of one length that are mostly punctuation: `$$~%`, `'&$%`.
    fn is_in_a_square(&self, index: usize) -> bool {
        let width = |index| {
            let word = self.sheet.whole(index).trim();
            (word.is_ascii() && !word.contains(' ')).then_some(word.len())
        };
        let marks = self.sheet.whole(index).bytes().filter(u8::is_ascii_punctuation).count();
        width(index).is_some_and(|own| {
            own > 2
                && 3 * marks > own
                && self.is_in_block(index, 3, |other| width(other) == Some(own))
        })
    }

    /// Whether a word is a packed row: `c*bb`, or `%%&&**++`, in which nearly all are doubled, or
    /// anything at all that has the shape of a board.
    fn is_packed_row(&self, index: usize) -> bool {
        let sheet = self.sheet;
        let word = |index| {
            let mut words = Split::Words
                .values(sheet.body(index))
                .filter(|word| word.len() > 2 || word.contains(char::is_alphanumeric));
            words.next().filter(|_| words.next().is_none()).unwrap_or("")
        };
        let glyphs: Vec<_> = Split::Packed.values(word(index)).take(SAMPLE).collect();
        if glyphs.len() < 3 {
            return false;
        }
        // `!!!Done!!!` has doubled characters too, and so may a prompt that was not decoded.
        let is_title = word(index).contains(|c: char| tromino_core::text::is_undecoded(c))
            || (word(index).contains(clues::is_letter)
                && glyphs.windows(3).any(|run| {
                    run[0] == run[1] && run[1] == run[2] && !run[0].contains(char::is_alphanumeric)
                }));
        let near = sheet.labels_near(index, Split::Packed);
        let labels = glyphs.iter().filter(|glyph| near.contains(glyph)).count();
        let width = |index| Split::Packed.values(word(index)).take(SAMPLE + 1).count();
        let is_as_wide = |other| width(other) == glyphs.len();
        (glyphs.len() > 3 || self.is_in_block(index, 3, is_as_wide))
            && ((4 * labels >= 3 * glyphs.len() && !is_title && !clues::is_numeric(word(index)))
                || ((glyphs.len().is_power_of_two() || !word(index).contains(clues::is_letter))
                    && !self.neighbours.is_empty()
                    && self.is_in_block(index, 3, is_as_wide)))
    }

    /// Whether a line is one of `count` leftover lines in a row that all pass a test.
    fn is_in_block(&self, index: usize, count: usize, test: impl Fn(usize) -> bool) -> bool {
        let above =
            (self.lines.start..index).rev().take(count - 1).take_while(|&other| test(other));
        let end = index + count - above.count();
        end <= self.lines.end && (index..end).all(test)
    }
}

/// Whether a line is a packed row of the `letters` or the `shapes` format: `cd`, `// c*bb`, `1122`.
fn is_in_a_judge_format(sheet: &Sheet, index: usize) -> bool {
    let line = sheet.body(index).trim_start_matches(['/', '#']).trim_matches(is_separator);
    let is_of = |labels: &str| line.chars().all(|c| labels.contains(c));
    let is_doubled = || line.as_bytes().windows(2).any(|pair| pair[0] == pair[1]);
    sheet.prompt(index).is_empty()
        && ((line.len() > 1
            && line.matches(' ').count() < 2
            && (is_of("abcd* ") || is_of("ABCD* "))
            && !is_of("* "))
            || (line.len() > 3 && line.len().is_power_of_two() && is_of("12347") && is_doubled()))
}

/// Garbage that overflows its columns: `614498691-731-3406`.
fn is_run_together(line: &str) -> bool {
    let mut words = Split::Words.values(line).take(SAMPLE);
    // Longer than a date, or than the time in milliseconds.
    let is_long = |word: &str| word.len() > if word.contains('-') { 10 } else { 13 };
    words.any(|word| is_long(word) && word.bytes().all(|c| c.is_ascii_digit() || c == b'-'))
        && !line.contains(clues::is_letter)
}
