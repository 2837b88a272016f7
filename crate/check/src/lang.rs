//! The two languages that reports are written in.

use serde::Deserialize;
use tromino_core::Quadrant;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    En,
    Zh,
}

/// Like `format!`, with a text in each language, so that neither can be left out.
#[macro_export]
macro_rules! say {
    ($lang:expr, $english:literal, $chinese:literal $(, $value:expr)* $(,)?) => {
        match $lang {
            $crate::Lang::En => format!($english $(, $value)*),
            $crate::Lang::Zh => format!($chinese $(, $value)*),
        }
    };
}

impl Lang {
    pub fn quadrant(self, quadrant: Quadrant) -> &'static str {
        let names = match self {
            Self::En => ["top-left", "top-right", "bottom-left", "bottom-right"],
            Self::Zh => ["左上", "右上", "左下", "右下"],
        };
        names[quadrant as usize]
    }

    /// One sentence after another. Chinese puts no space between them.
    pub fn join(self, first: &str, second: &str) -> String {
        let needs_space = self == Self::En && !second.is_empty() && !first.ends_with('\n');
        [first, if needs_space { " " } else { "" }, second].concat()
    }
}
