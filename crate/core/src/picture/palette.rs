//! The one palette.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

use super::{Fill, Mark};
use crate::Quadrant;

/// A colour, as 0xRRGGBB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "string"))]
pub struct Rgb(pub u32);

impl Rgb {
    pub fn rgba(self) -> [u8; 4] {
        (self.0 << 8 | 0xFF).to_be_bytes()
    }

    /// Black or white, whichever reads better on this colour.
    pub fn readable_text(self) -> Self {
        let [red, green, blue, _] = self.rgba().map(u32::from);
        Self(if 3 * red + 6 * green + blue > 1200 { 0 } else { 0xFFFFFF })
    }

    /// This colour with a share of another, from 0 to 1, mixed in.
    pub(super) fn mix(self, other: Self, share: f32) -> Self {
        let (from, to) = (self.0.to_be_bytes(), other.0.to_be_bytes());
        Self(u32::from_be_bytes(std::array::from_fn(|i| {
            (f32::from(from[i]) * (1.0 - share) + f32::from(to[i]) * share + 0.5) as u8
        })))
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06X}", self.0)
    }
}

impl Serialize for Rgb {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Palette {
    pub paper: Rgb,
    pub grid: Rgb,
    /// The defect, outlines and text.
    pub ink: Rgb,
    pub fault: Rgb,
    /// A sub-board that is covered, or an answer that is right.
    pub done: Rgb,
    /// By gap, in quadrant order. They stay apart under all three kinds of colour blindness.
    pub gaps: [Rgb; 4],
    /// By level, repeating.
    pub levels: [Rgb; 6],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Light,
    Dark,
    /// Black outlines on white, for the photocopier.
    Print,
}

impl Theme {
    pub fn palette(self) -> Palette {
        let light = Palette {
            paper: Rgb(0xFFFFFF),
            grid: Rgb(0xDEDDD6),
            ink: Rgb(0x1C2333),
            fault: Rgb(0xB0127D),
            done: Rgb(0x12855A),
            gaps: [0x2F62B5, 0x7CC7EE, 0xF5C542, 0xDD5B3C].map(Rgb),
            levels: [0x5B3F9E, 0xE58A2B, 0x2A9D8F, 0xF2DC7B, 0xC4497A, 0xA5D3EE].map(Rgb),
        };
        match self {
            Self::Light => light,
            Self::Dark => {
                Palette { paper: Rgb(0x1A202C), grid: Rgb(0x39425A), ink: Rgb(0xF3F4F8), ..light }
            }
            Self::Print => {
                Palette { grid: Rgb(0x777777), ink: Rgb(0), gaps: [Rgb(0xEEEEEE); 4], ..light }
            }
        }
    }
}

/// What a piece's colour tells.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Colouring {
    #[default]
    Orientation,
    Level,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Style {
    pub theme: Theme,
    pub colour: Colouring,
}

impl Style {
    /// The colour of a piece. Only the recursion's pieces have a level.
    pub fn colour(self, gap: Quadrant, level: Option<u32>) -> Rgb {
        let Palette { gaps, levels, .. } = self.theme.palette();
        match (self.colour, level) {
            (Colouring::Level, Some(level)) => levels[(level as usize - 1) % levels.len()],
            _ => gaps[gap as usize],
        }
    }

    /// The colour of an L in a picture, or `None` while it is not there.
    pub fn colour_of(self, mark: Mark) -> Option<Rgb> {
        let colour = self.colour(mark.tromino.gap, mark.level);
        match mark.fill {
            Fill::Empty => None,
            Fill::Started => Some(self.theme.palette().paper.mix(colour, 0.45)),
            Fill::Solid => Some(colour),
        }
    }
}
