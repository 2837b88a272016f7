//! A judge's input: reading it, and writing it for a given board.

use std::fmt;

use serde::Serialize;

use super::{Description, Field, Format};
use crate::{Square, Tiling, shown::excerpt};

const MAX_CASES: u32 = 100_000;

/// White space and commas, as Western and Chinese keyboards type them. Joined files leave
/// byte-order marks in the middle, and DOS ends a file with Ctrl-Z.
#[inline]
pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '，' | '、' | '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct InputError {
    pub line: u32,
    pub fault: InputFault,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum InputFault {
    Missing { field: Field, min: u32, max: u32 },
    Invalid { field: Field, value: String, min: u32, max: u32 },
    Surplus { value: String },
}

impl InputError {
    /// The k of a board that was refused only because it is above the caller's limit.
    pub fn oversized_k(&self) -> Option<u32> {
        let InputFault::Invalid { field, value, .. } = &self.fault else { return None };
        let number = whole_number(value)?;
        let k = match field {
            Field::K => number,
            Field::Side if number.is_power_of_two() => number.ilog2(),
            _ => return None,
        };
        (1..=Tiling::MAX_K).contains(&k).then_some(k)
    }
}

impl Field {
    /// Its value for one board, with rows and columns counted from `base`.
    pub fn value(self, tiling: Tiling, base: u32) -> u32 {
        let Square { row, col } = tiling.defect();
        match self {
            Self::Cases => 1,
            Self::K => tiling.k(),
            Self::Side => tiling.side(),
            Self::Row => row + base,
            Self::Col => col + base,
            Self::Y => tiling.side() - 1 - row + base,
        }
    }

    /// Sets the part of a square that it names, on a board of 2^k × 2^k and counted from 0.
    pub fn set(self, square: &mut Square, value: u32, k: u32) {
        match self {
            Self::Row => square.row = value,
            Self::Col => square.col = value,
            Self::Y => square.row = (1u32 << k).wrapping_sub(value + 1),
            Self::Cases | Self::K | Self::Side => {}
        }
    }
}

impl Format {
    /// The judge's input for one board.
    pub fn input_for(self, tiling: Tiling) -> String {
        let Description { fields, base, .. } = self.description();
        self.lay_out(fields.map(|field| field.value(tiling, base)))
    }

    /// The three values of one case, on the lines that the judge puts them on.
    pub fn lay_out(self, [size, first, second]: [impl fmt::Display; 3]) -> String {
        let Description { counted, apart, .. } = self.description();
        let (count, gap) = (if counted { "1\n" } else { "" }, if apart { '\n' } else { ' ' });
        format!("{count}{size}{gap}{first} {second}")
    }

    /// The boards that a judge's input asks for, each with k up to `max_k`.
    pub fn read(self, input: &str, max_k: u32) -> Result<Vec<Tiling>, InputError> {
        let lines = input.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
        let words = (1..).zip(lines).flat_map(|(line, text)| {
            text.split(is_separator).filter(|word| !word.is_empty()).map(move |w| (line, w))
        });
        let mut values = Values { words, line: 1 };
        let cases =
            if self.description().counted { values.take(Field::Cases, 1, MAX_CASES)? } else { 1 };
        let tilings =
            (0..cases).map(|_| self.read_case(&mut values, max_k)).collect::<Result<_, _>>()?;
        match values.words.next() {
            None => Ok(tilings),
            Some((line, word)) => {
                Err(InputError { line, fault: InputFault::Surplus { value: excerpt(word) } })
            }
        }
    }

    fn read_case<'a>(
        self,
        values: &mut Values<impl Iterator<Item = (u32, &'a str)>>,
        max_k: u32,
    ) -> Result<Tiling, InputError> {
        let Description { fields: [size, coordinates @ ..], base, .. } = self.description();
        let k = match size {
            Field::Side => values.take(size, 2, 1 << max_k)?.ilog2(),
            _ => values.take(size, 1, max_k)?,
        };
        let last = (1 << k) - 1;
        let mut defect = Square { row: 0, col: 0 };
        for field in coordinates {
            field.set(&mut defect, values.take(field, base, base + last)? - base, k);
        }
        Ok(Tiling::new(k, defect).expect("BUG: the values were checked"))
    }
}

struct Values<I> {
    words: I,
    line: u32,
}

impl<'a, I: Iterator<Item = (u32, &'a str)>> Values<I> {
    fn take(&mut self, field: Field, min: u32, max: u32) -> Result<u32, InputError> {
        let Some((line, word)) = self.words.next() else {
            return Err(InputError {
                line: self.line,
                fault: InputFault::Missing { field, min, max },
            });
        };
        self.line = line;
        whole_number(word)
            .filter(|n| (min..=max).contains(n) && (field != Field::Side || n.is_power_of_two()))
            .ok_or_else(|| {
                let fault = InputFault::Invalid { field, value: excerpt(word), min, max };
                InputError { line, fault }
            })
    }
}

/// Takes full-width digits too, as a Chinese keyboard may type them.
fn whole_number(word: &str) -> Option<u32> {
    word.strip_prefix('+').filter(|rest| !rest.is_empty()).unwrap_or(word).chars().try_fold(
        0u32,
        |number, c| {
            let digit = c
                .to_digit(10)
                .or_else(|| ('０'..='９').contains(&c).then(|| c as u32 - '０' as u32));
            number.checked_mul(10)?.checked_add(digit?)
        },
    )
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |field: Field| {
            ["the case count", "k", "the side", "the row", "the column", "y"][field as usize]
        };
        let kind = |field| if field == Field::Side { "a power of two" } else { "a whole number" };
        write!(f, "line {}: ", self.line)?;
        match self.fault {
            InputFault::Missing { field, min, max } => {
                write!(
                    f,
                    "the input ends before {}, {} from {min} to {max}",
                    name(field),
                    kind(field)
                )
            }
            InputFault::Invalid { field, ref value, min, max } => {
                write!(
                    f,
                    "{} is \"{value}\", but must be {} from {min} to {max}",
                    name(field),
                    kind(field)
                )
            }
            InputFault::Surplus { ref value } => {
                write!(f, "\"{value}\" is one value too many: the input is complete before it")
            }
        }
    }
}

impl std::error::Error for InputError {}
