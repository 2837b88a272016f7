//! The browser's door to `tromino-core`. It converts values and holds no logic.
//!
//! Arguments and results are plain JavaScript data; `www/core/types.ts` describes them.
//! A bad argument throws a `TypeError` or a `RangeError`.

mod check;
mod convert;
mod formats;
mod picture;
mod play;
mod tiling;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
