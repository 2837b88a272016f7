//! Pixels, writing and SVG.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};
use tromino_core::{
    Quadrant, Square, Tromino,
    cover::Cover,
    picture::{
        Animation, Labels, Mark, Palette, Part, Raster, Shape, Style, Subject, Svg, Theme,
        Viewport, Writing,
    },
};
use tromino_wasm::{Result, Scene, list, out_of_range, plain, read};
use tsify::{Ts, Tsify};
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, ImageData};

use crate::play::Position;

thread_local! {
    static RASTER: RefCell<Raster> = RefCell::default();
}

/// The pieces that a picture shows.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum Pieces {
    Scene(Scene),
    Position(Position),
    Cover(Cover),
}

#[derive(Deserialize, Tsify)]
pub struct Picture {
    pieces: Pieces,
    viewport: Viewport,
    style: Style,
}

impl Picture {
    fn with<R>(picture: Ts<Self>, draw: impl FnOnce(Subject, Viewport, Style) -> R) -> Result<R> {
        let Self { pieces, viewport, style } = read(picture)?;
        let puzzle;
        let subject = match &pieces {
            Pieces::Scene(scene) => Subject::Scene(scene.checked()?),
            Pieces::Position(position) => {
                puzzle = position.puzzle()?;
                Subject::Cover(puzzle.cover())
            }
            Pieces::Cover(cover) => Subject::Cover(cover),
        };
        if !viewport.fits(subject.size()) {
            return Err(out_of_range("the viewport is not on the board"));
        }
        Ok(draw(subject, viewport, style))
    }
}

#[wasm_bindgen]
pub fn palette(theme: Ts<Theme>) -> Result<Ts<Palette>> {
    plain(read(theme)?.palette())
}

/// A piece's colour. Only the recursion's pieces have a level.
#[wasm_bindgen]
pub fn colour(style: Ts<Style>, gap: Ts<Quadrant>, level: Option<u32>) -> Result<String> {
    Ok(read(style)?.colour(read(gap)?, level).to_string())
}

#[wasm_bindgen]
pub fn shape(cell: u32, enlarged: u32) -> Result<Ts<Shape>> {
    plain(Shape::new(cell, enlarged))
}

#[derive(Serialize, Tsify)]
pub struct Point {
    x: f32,
    y: f32,
}

/// A piece's six corners, in pixels from the top left of its elbow's cell.
#[wasm_bindgen]
pub fn corners(cell: u32, enlarged: u32, gap: Ts<Quadrant>) -> Result<Vec<Ts<Point>>> {
    let shape = Shape::new(cell, enlarged);
    list(shape.corners(read(gap)?, shape.seam as f32 / 2.0).map(|[x, y]| Point { x, y }))
}

/// Puts the whole picture on the canvas in one call, straight from wasm memory.
#[wasm_bindgen]
pub fn paint(context: &CanvasRenderingContext2d, picture: Ts<Picture>) -> Result<()> {
    let image = Picture::with(picture, |subject, viewport, style| {
        RASTER.with_borrow_mut(|raster| {
            let pixels = Clamped(raster.paint(subject, viewport, style));
            ImageData::new_with_u8_clamped_array(pixels, viewport.width)
        })
    })?;
    context.put_image_data(&image?, 0.0, 0.0)
}

/// Puts parts of a picture in a square of the canvas, and clears the rest of that square. A part is
/// six numbers: its row, column and side in cells, and its new y, x and side in pixels.
#[wasm_bindgen(js_name = paintParts)]
pub fn paint_parts(
    context: &CanvasRenderingContext2d,
    picture: Ts<Picture>,
    parts: &[u32],
    x: f64,
    y: f64,
    side: u32,
) -> Result<()> {
    let part = |&[row, col, cells, y, x, side]: &[u32; 6]| Part { row, col, cells, y, x, side };
    let parts: Vec<_> = parts.as_chunks().0.iter().map(part).collect();
    let image = Picture::with(picture, |subject, viewport, style| {
        if parts.is_empty() || !parts.iter().all(|part| part.fits(viewport, side)) {
            return Err(out_of_range("a part is not in the picture"));
        }
        RASTER.with_borrow_mut(|raster| {
            let pixels = Clamped(raster.paint_parts(subject, viewport, style, &parts, side));
            ImageData::new_with_u8_clamped_array(pixels, side)
        })
    })?;
    context.put_image_data(&image?, x, y)
}

/// A piece in a picture.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Shown {
    piece: Tromino,
    squares: [Square; 3],
    level: Option<u32>,
}

/// The pieces in view.
#[wasm_bindgen]
pub fn shown(picture: Ts<Picture>) -> Result<Vec<Ts<Shown>>> {
    let marks = Picture::with(picture, |subject, viewport, _| subject.marks(viewport))?;
    list(marks.into_iter().map(|Mark { tromino, level, .. }| Shown {
        piece: tromino,
        squares: tromino.squares(),
        level,
    }))
}

/// A label on each piece in view.
#[wasm_bindgen]
pub fn labels(picture: Ts<Picture>, labels: Ts<Labels>) -> Result<Vec<Ts<Writing>>> {
    let labels = read(labels)?;
    list(Picture::with(picture, |subject, viewport, style| labels.on(subject, viewport, style))?)
}

/// What a program printed on each square in view. `rows` is a verdict's `printed`.
#[wasm_bindgen]
pub fn printed(
    picture: Ts<Picture>,
    #[wasm_bindgen(unchecked_param_type = "string[]")] rows: &js_sys::Array,
) -> Result<Vec<Ts<Writing>>> {
    // Squares come row by row, so only the rows in view are copied, each once.
    let mut current = (u32::MAX, js_sys::Array::new());
    let text = |Square { row, col }| {
        if current.0 != row {
            current = (row, js_sys::JsString::from(rows.get(row)).split("\n"));
        }
        current.1.get(col).as_string().filter(|text| !text.is_empty())
    };
    list(Picture::with(picture, |subject, viewport, style| {
        Writing::on_squares(subject, viewport, style, text)
    })?)
}

#[wasm_bindgen]
pub fn svg(picture: Ts<Picture>, labels: Ts<Labels>) -> Result<String> {
    let labels = read(labels)?;
    Picture::with(picture, |subject, viewport, style| {
        Svg { subject, viewport, style, labels }.to_string()
    })
}

/// A looping GIF that is being made. It lives in wasm memory until it is finished or freed.
#[wasm_bindgen]
pub struct Gif(Animation);

#[wasm_bindgen]
impl Gif {
    #[wasm_bindgen(constructor)]
    pub fn new(width: u16, height: u16) -> Self {
        Self(Animation::new(width, height))
    }

    /// Shows a canvas's pixels for so many hundredths of a second.
    pub fn add(&mut self, pixels: Clamped<Vec<u8>>, delay: u16) {
        self.0.add(&pixels, delay);
    }

    pub fn finish(self) -> Vec<u8> {
        self.0.finish()
    }
}
