//! Every judge format, described once. The reader, the writers, the help and the page work from this.

use serde::{Deserialize, Serialize};

/// A format's name. Its row in [`TABLE`] says the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Letters,
    Numbers,
    Shapes,
    Textbook,
    Pieces,
    Timus,
    Baekjoon,
    RowScan,
}

/// A value in a judge's input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Field {
    /// How many boards follow.
    Cases,
    K,
    Side,
    Row,
    Col,
    /// The row, counted from the bottom.
    Y,
}

impl Field {
    /// Its name in the help. With its base, that is also its placeholder in a template.
    #[doc(hidden)]
    pub fn word(self) -> &'static str {
        ["T", "k", "side", "row", "col", "y"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Prints {
    /// The gap of each square's piece as `d c b a`, with nothing between squares.
    Letters,
    /// The gap as `4 3 2 1`.
    Shapes,
    /// The piece's number in depth order.
    Numbers,
    /// The piece's number in the order that a scan row by row meets the pieces.
    ScanNumbers,
    /// A line for each piece: its elbow's row and column, and its gap as `1 2 3 4`.
    List,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Description {
    pub format: Format,
    pub name: &'static str,
    /// Where the format is set, if it is one judge's own.
    pub judge: Option<&'static str>,
    /// Whether the input starts with a number of cases.
    pub counted: bool,
    pub fields: [Field; 3],
    /// Whether the size has a line to itself.
    pub apart: bool,
    /// The number of the first row and column.
    pub base: u32,
    pub prints: Prints,
    /// What is printed on the defect.
    pub defect: &'static str,
}

#[rustfmt::skip]
pub const TABLE: [Description; 8] = {
    use {Field::*, Format as F, Prints as P};
    const USUAL: Description = Description {
        format: F::Numbers, name: "numbers", judge: None,
        counted: false, fields: [K, Row, Col], apart: false, base: 1, prints: P::Numbers, defect: "0",
    };
    [
        Description { format: F::Letters, name: "letters", counted: true, prints: P::Letters, defect: "*", ..USUAL },
        Description { format: F::Numbers, name: "numbers", fields: [K, Col, Row], ..USUAL },
        Description { format: F::Shapes, name: "shapes", fields: [K, Col, Row], base: 0, prints: P::Shapes, defect: "7", ..USUAL },
        Description { format: F::Textbook, name: "textbook", fields: [Side, Row, Col], base: 0, ..USUAL },
        Description { format: F::Pieces, name: "pieces", judge: Some("Luogu P1228"), apart: true, prints: P::List, defect: "", ..USUAL },
        Description { format: F::Timus, name: "timus", judge: Some("Timus 1401"), apart: true, ..USUAL },
        Description { format: F::Baekjoon, name: "baekjoon", judge: Some("Baekjoon 14600, 14601"), apart: true, fields: [K, Col, Y], defect: "-1", ..USUAL },
        Description { format: F::RowScan, name: "row-scan", judge: Some("Luogu P1911"), prints: P::ScanNumbers, ..USUAL },
    ]
};

impl Format {
    pub const ALL: [Self; TABLE.len()] = {
        let (mut all, mut at) = ([Self::Letters; TABLE.len()], 0);
        while at < all.len() {
            assert!(TABLE[at].format as usize == at, "the table is in the order of the names");
            (all[at], at) = (TABLE[at].format, at + 1);
        }
        all
    };

    pub fn description(self) -> Description {
        TABLE[self as usize]
    }

    pub fn name(self) -> &'static str {
        self.description().name
    }
}
