//! Pictures of a board. Pixels, labels and SVG all come from the one walk in [`Scene`].

#[cfg(feature = "gif")]
mod animation;
mod brush;
mod palette;
mod parts;
mod raster;
mod scene;
mod shape;
mod subject;
mod svg;
mod viewport;
mod writing;

#[cfg(feature = "gif")]
pub use animation::Animation;
pub use palette::{Colouring, Palette, Rgb, Style, Theme};
pub use parts::Part;
pub use raster::Raster;
pub use scene::{Fill, Mark, Scene};
pub use shape::Shape;
pub use subject::Subject;
pub use svg::{MAX_SVG_K, Svg};
pub use viewport::Viewport;
pub use writing::{Labels, Writing};
