//! The module that the page opens with: the tiling, its pictures and formats, and the games.

mod formats;
mod limits;
mod picture;
mod play;
mod tiling;

fn main() {
    console_error_panic_hook::set_once();
}
