//! Pixels, labels and SVG.

use std::{cell::RefCell, rc::Rc};

use tromino_core::{
    check::Verdict,
    picture::{Label, Labels, Raster, Scene, Subject, Svg, Theme, Viewport},
    play::Puzzle,
};
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, ImageData};

use crate::{
    convert::{self, Result, out_of_range, plain, read},
    play,
};

thread_local! {
    static RASTER: RefCell<Raster> = RefCell::default();
}

pub enum Source {
    Scene(Scene),
    Puzzle(Puzzle),
    Verdict(Rc<Verdict>),
}

/// A board that can be drawn.
#[wasm_bindgen]
pub struct Picture(Source);

impl From<Source> for Picture {
    fn from(source: Source) -> Self {
        Self(source)
    }
}

#[wasm_bindgen]
pub fn palette(theme: &JsValue) -> Result {
    plain(read::<Theme>("theme", theme)?.palette())
}

#[wasm_bindgen(js_name = scenePicture)]
pub fn scene_picture(scene: &JsValue) -> Result<Picture> {
    Ok(Source::Scene(convert::scene(scene)?).into())
}

#[wasm_bindgen(js_name = puzzlePicture)]
pub fn puzzle_picture(board: &JsValue, placed: &JsValue) -> Result<Picture> {
    Ok(Source::Puzzle(play::puzzle(board, placed)?).into())
}

#[wasm_bindgen]
impl Picture {
    /// Puts the whole picture on the canvas in one call, straight from wasm memory.
    pub fn paint(
        &self,
        context: &CanvasRenderingContext2d,
        viewport: &JsValue,
        style: &JsValue,
    ) -> Result<()> {
        let (viewport, style) = (self.viewport(viewport)?, read("style", style)?);
        let image = RASTER.with_borrow_mut(|raster| {
            let pixels = Clamped(raster.paint(self.subject(), viewport, style));
            ImageData::new_with_u8_clamped_array(pixels, viewport.side)
        })?;
        context.put_image_data(&image, 0.0, 0.0)
    }

    /// The three cells of each L in view.
    pub fn covered(&self, viewport: &JsValue) -> Result {
        let marks = self.subject().marks(self.viewport(viewport)?);
        plain(marks.iter().flat_map(|mark| mark.tromino.squares()).collect::<Vec<_>>())
    }

    /// The writing in view. A checked board shows what the program printed.
    pub fn labels(&self, viewport: &JsValue, style: &JsValue, labels: &JsValue) -> Result {
        let (viewport, style) = (self.viewport(viewport)?, read("style", style)?);
        plain(match &self.0 {
            Source::Verdict(verdict) => Label::printed(verdict, viewport, style),
            _ => read::<Labels>("labels", labels)?.on(self.subject(), viewport, style),
        })
    }

    pub fn svg(&self, viewport: &JsValue, style: &JsValue, labels: &JsValue) -> Result<String> {
        let (viewport, style) = (self.viewport(viewport)?, read("style", style)?);
        let labels = read("labels", labels)?;
        Ok(Svg { subject: self.subject(), viewport, style, labels }.to_string())
    }
}

impl Picture {
    fn subject(&self) -> Subject<'_> {
        match &self.0 {
            Source::Scene(scene) => Subject::Scene(*scene),
            Source::Puzzle(puzzle) => Subject::Cover(puzzle.cover(), &[]),
            Source::Verdict(verdict) => verdict.as_ref().into(),
        }
    }

    fn viewport(&self, value: &JsValue) -> Result<Viewport> {
        let viewport: Viewport = read("viewport", value)?;
        let fits = viewport.fits(self.subject().k());
        fits.then_some(viewport).ok_or_else(|| out_of_range("the viewport is not on the board"))
    }
}
