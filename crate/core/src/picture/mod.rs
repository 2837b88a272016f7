//! Pictures of a board. Pixels, labels and SVG all come from the one walk in [`Scene`].

mod brush;
mod palette;
mod raster;
mod scene;
mod viewport;

pub use palette::{Colouring, Palette, Rgb, Style, Theme};
pub use raster::Raster;
pub use scene::{Fill, Mark, Scene};
pub use viewport::Viewport;
