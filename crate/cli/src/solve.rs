//! `tromino solve`

use std::process::ExitCode;

use tromino_core::{Tiling, formats::MAX_TEXT_K};

use crate::{
    args::{self, Solve},
    failure::Failure,
    stdout,
};

pub fn run(Solve { k, row, col, format }: Solve) -> Result<ExitCode, Failure> {
    let k = args::in_range("-k", k, MAX_TEXT_K).map_err(|reason| match u32::try_from(k) {
        Ok(k @ 1..=Tiling::MAX_K) => Failure::too_large(reason, format, k),
        _ => reason,
    })?;
    let tiling = Tiling::new(k, args::square(row, col, k)?).expect("BUG: the flags were checked");
    stdout::write(|out| format.write(&[tiling], out))?;
    Ok(ExitCode::SUCCESS)
}
