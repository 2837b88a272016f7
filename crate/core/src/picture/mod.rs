//! Pictures of a board. Pixels, labels and SVG all come from the one walk in [`Scene`].

mod brush;
mod label;
mod palette;
mod raster;
mod scene;
mod subject;
mod svg;
mod viewport;

pub use label::{Label, Labels};
pub use palette::{Colouring, Palette, Rgb, Style, Theme};
pub use raster::Raster;
pub use scene::{Fill, Mark, Scene};
pub use subject::Subject;
pub use svg::{MAX_SVG_K, Svg};
pub use viewport::Viewport;
