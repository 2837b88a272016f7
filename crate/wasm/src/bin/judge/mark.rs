//! Marking one submission of a class.

use tromino_marking::{Marker, class::Submission, report::Marked};
use tromino_wasm::{Result, plain, read};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn mark(submission: Ts<Submission>) -> Result<Ts<Marked>> {
    plain(Marked::new(Marker::default().submission(&read(submission)?)))
}
