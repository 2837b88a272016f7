//! Frames of pixels as a looping GIF. Each frame after the first holds only what has changed.

use std::collections::HashMap;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

type Pixel = [u8; 4];

/// The palette's first entry lets the frame before show through.
const UNCHANGED: u8 = 0;

pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    width: u16,
    shown: Vec<Pixel>,
    /// A frame is written only when the next differs, since until then its time grows.
    waiting: Option<Frame<'static>>,
}

impl Animation {
    pub fn new(width: u16, height: u16) -> Self {
        let mut encoder =
            Encoder::new(Vec::new(), width, height, &[]).expect("BUG: a Vec takes any write");
        encoder.set_repeat(Repeat::Infinite).expect("BUG: a Vec takes any write");
        Self {
            encoder,
            width,
            shown: vec![[0; 4]; usize::from(width) * usize::from(height)],
            waiting: None,
        }
    }

    /// Shows opaque RGBA pixels for so many hundredths of a second.
    pub fn add(&mut self, rgba: &[u8], delay: u16) {
        let (pixels, width) = (rgba.as_chunks::<4>().0, usize::from(self.width));
        let rows = || pixels.chunks(width).zip(self.shown.chunks(width));
        let Some((first, last)) =
            rows().position(|(new, old)| new != old).zip(rows().rposition(|(new, old)| new != old))
        else {
            self.waiting
                .iter_mut()
                .for_each(|frame| frame.delay = frame.delay.saturating_add(delay));
            return;
        };
        let band = first * width..(last + 1) * width;
        let changed: Vec<_> = (pixels[band.clone()].iter().zip(&self.shown[band]))
            .map(|(new, old)| (new != old).then_some(*new))
            .collect();
        let (palette, indices) = indexed(&changed);
        let frame = Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            top: first as u16,
            width: self.width,
            height: (last + 1 - first) as u16,
            palette: Some(
                palette.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect(),
            ),
            buffer: indices.into(),
            ..Frame::default()
        };
        self.flush();
        self.waiting = Some(frame);
        self.shown.copy_from_slice(pixels);
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.flush();
        self.encoder.into_inner().expect("BUG: a Vec takes any write")
    }

    fn flush(&mut self) {
        if let Some(frame) = self.waiting.take() {
            self.encoder.write_frame(&frame).expect("BUG: the frame is whole");
        }
    }
}

/// The commonest colours are kept exactly, so flat areas stay true. Soft edges take the nearest.
fn indexed(pixels: &[Option<Pixel>]) -> (Vec<Pixel>, Vec<u8>) {
    let runs = || pixels.chunk_by(PartialEq::eq);
    let mut counts: HashMap<Pixel, usize> = HashMap::new();
    for run in runs() {
        run[0].into_iter().for_each(|colour| *counts.entry(colour).or_default() += run.len());
    }
    let mut colours: Vec<_> = counts.into_iter().map(|(colour, count)| (count, colour)).collect();
    colours.sort_unstable_by(|a, b| b.cmp(a));
    let palette: Vec<_> =
        [[0; 4]].into_iter().chain(colours.iter().map(|&(_, colour)| colour)).take(256).collect();
    let nearest = |colour: Pixel| {
        let distance = |index: &usize| {
            (0..3).map(|c| u32::from(palette[*index][c].abs_diff(colour[c])).pow(2)).sum::<u32>()
        };
        (1..palette.len()).min_by_key(distance).expect("BUG: something has changed") as u8
    };
    let index_of: HashMap<_, _> =
        colours.iter().map(|&(_, colour)| (colour, nearest(colour))).collect();
    let indices = runs().flat_map(|run| {
        std::iter::repeat_n(run[0].map_or(UNCHANGED, |colour| index_of[&colour]), run.len())
    });
    let indices = indices.collect();
    (palette, indices)
}
