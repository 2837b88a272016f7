//! The browser's door to `tromino-core`. It converts values and holds no logic.
//!
//! Arguments and results are plain JavaScript data, and tsify writes their TypeScript types.
//! A bad argument throws a `TypeError` or a `RangeError`.

mod check;
mod convert;
mod formats;
mod limits;
mod picture;
mod play;
mod tiling;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
