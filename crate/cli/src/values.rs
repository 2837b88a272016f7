//! Reading the values of flags that several commands have.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use tromino_core::{Square, formats::Format};

use crate::failure::Failure;

pub fn text_formats() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.map(Format::name))
        .map(|name| named(&name).expect("BUG: only format names get here"))
}

pub fn named(name: &str) -> Option<Format> {
    Format::ALL.into_iter().find(|format| format.name() == name)
}

/// The value of a flag that runs from 1 to `max`.
pub fn in_range(flag: &str, value: i64, max: u32) -> Result<u32, Failure> {
    u32::try_from(value)
        .ok()
        .filter(|value| (1..=max).contains(value))
        .ok_or_else(|| Failure::Input(format!("{flag} is {value}, but must be from 1 to {max}")))
}

/// The square that `--row` and `--col` name on a board of 2^k × 2^k.
pub fn square(row: i64, col: i64, k: u32) -> Result<Square, Failure> {
    Ok(Square {
        row: in_range("--row", row, 1 << k)? - 1,
        col: in_range("--col", col, 1 << k)? - 1,
    })
}
