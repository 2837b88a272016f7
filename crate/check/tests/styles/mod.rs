//! The labels and layouts in which programs print a board.

use tromino_core::{Order, Tiling};

pub type Rows = Vec<Vec<String>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Labels {
    Numbers(&'static str),
    ByGap(&'static str, [&'static str; 4]),
    /// Consecutive characters from `#`.
    Punctuation,
}

pub const LABELS: [Labels; 12] = [
    Labels::Numbers("0"),
    Labels::Numbers("-1"),
    Labels::Numbers("X"),
    Labels::Numbers("null"),
    Labels::Numbers(" "),
    Labels::ByGap("*", ["d", "c", "b", "a"]),
    Labels::ByGap(" ", ["D", "C", "B", "A"]),
    Labels::ByGap("7", ["4", "3", "2", "1"]),
    Labels::ByGap("--", ["SE", "SW", "NE", "NW"]),
    Labels::ByGap("■", ["┘", "└", "┐", "┌"]),
    Labels::ByGap("✖️", ["🟥", "🟨", "🟦", "❤️"]),
    Labels::Punctuation,
];

pub fn rows(tiling: Tiling, labels: Labels) -> Rows {
    let defect = match labels {
        Labels::Numbers(defect) | Labels::ByGap(defect, _) => defect,
        Labels::Punctuation => "~",
    };
    let mut rows = vec![vec![defect.to_string(); tiling.side() as usize]; tiling.side() as usize];
    for (number, piece) in (1u8..).zip(tiling.pieces(Order::Depth)) {
        for square in piece.squares() {
            rows[square.row as usize][square.col as usize] = match labels {
                Labels::Numbers(_) => number.to_string(),
                Labels::ByGap(_, names) => names[piece.gap as usize].into(),
                Labels::Punctuation => char::from(b'"' + number).into(),
            };
        }
    }
    rows
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// What comes before, between and after the values, and the rule between rows.
    Table(&'static str, &'static str, &'static str, &'static str),
    /// Each row starts with its number, between these two.
    Named(&'static str, &'static str),
    /// In fields of this width.
    Padded(usize),
    Markdown,
    /// As NumPy prints an array.
    Array,
    Packed,
    Nested,
    OneLine,
    Column,
}

pub const LAYOUTS: [Layout; 26] = [
    Layout::Table("", " ", " ", ""),
    Layout::Table("", " ", "", ""),
    Layout::Table("", "\t", "", ""),
    Layout::Table("", ",", "", ""),
    Layout::Table("", " ", "", "\n"),
    Layout::Table("[", ", ", "]", ""),
    Layout::Table("// ", "  ", "", ""),
    Layout::Table("| ", " | ", " |", "+---+---+\n"),
    Layout::Table("║ ", " ║ ", " ║", "╠═══╬═══╣\n"),
    Layout::Table("# ", " # ", " #", "#########\n"),
    Layout::Table("! ", " ", " !", ""),
    Layout::Table("\x1b[31m", "\x1b(B\x1b[m \x1b[1;32m", "\x1b[0m", ""),
    Layout::Table("", ";", ";", ""),
    Layout::Table("{", ", ", "},", ""),
    Layout::Table("│", "│", "│", "├──┼──┤\n"),
    Layout::Named("Row ", ": "),
    Layout::Named("第", "行："),
    Layout::Named("[", ",]  "),
    Layout::Padded(5),
    Layout::Padded(2),
    Layout::Markdown,
    Layout::Array,
    Layout::Packed,
    Layout::Nested,
    Layout::OneLine,
    Layout::Column,
];

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub labels: Labels,
    pub layout: Layout,
    /// The number of the first row, if rows are numbered.
    pub row_numbers: Option<usize>,
    pub column_numbers: Option<usize>,
}

impl Style {
    /// Whether a person could read a board in this style.
    pub fn is_legible(&self, k: u32) -> bool {
        let is_table =
            matches!(self.layout, Layout::Table(..) | Layout::Padded(5) | Layout::Markdown);
        let labels_fit = match (self.labels, self.layout) {
            (Labels::Numbers(_) | Labels::ByGap("--", _), Layout::Packed) => false,
            (labels, Layout::Padded(2)) => matches!(labels, Labels::Numbers("0" | "-1" | "X")),
            (Labels::Numbers(" ") | Labels::ByGap(" ", _), layout) => {
                is_table || layout == Layout::Packed
            }
            // On 2 × 2, three of `#` are squares that were never filled.
            (Labels::Punctuation, layout) => {
                k > 1
                    && matches!(
                        layout,
                        Layout::Table("", " ", _, "") | Layout::Padded(5) | Layout::Packed
                    )
            }
            _ => true,
        };
        let has_headers = self.row_numbers.or(self.column_numbers).is_some();
        labels_fit
            && (!has_headers || (is_table && k > 1))
            && (k > 1 || !matches!(self.layout, Layout::OneLine | Layout::Column))
    }

    pub fn print(&self, rows: &Rows) -> String {
        let mut rows = rows.clone();
        if let Some(first) = self.column_numbers {
            let header = (first..first + rows[0].len()).map(|col| col.to_string()).collect();
            rows.insert(0, header);
        }
        if let Some(first) = self.row_numbers {
            let header = self.column_numbers.map(|_| " ".to_string());
            let numbers = header.into_iter().chain((first..).map(|row| row.to_string()));
            rows.iter_mut().zip(numbers).for_each(|(row, number)| row.insert(0, number));
        }
        let lines =
            |line: &dyn Fn(&Vec<String>) -> String| rows.iter().map(line).collect::<Vec<_>>();
        match self.layout {
            Layout::Table(before, between, after, rule) => {
                rule.to_string()
                    + &lines(&|row| format!("{before}{}{after}\n{rule}", row.join(between)))
                        .concat()
            }
            Layout::Named(before, after) => {
                let named = (1..)
                    .zip(&rows)
                    .map(|(at, row)| format!("{before}{at}{after}{}\n", row.join(" ")));
                named.collect()
            }
            Layout::Markdown => {
                let mut lines = lines(&|row| format!("| {} |\n", row.join(" | ")));
                lines.insert(1, "|---".repeat(rows[0].len()) + "|\n");
                lines.concat()
            }
            Layout::Array => {
                format!("[{}]\n", lines(&|row| format!("[{}]", row.join(" "))).join("\n "))
            }
            Layout::Padded(width) => lines(&|row| {
                row.iter().map(|value| format!("{value:>width$}")).collect::<String>() + "\n"
            })
            .concat(),
            Layout::Packed => lines(&|row| row.concat() + "\n").concat(),
            Layout::Nested => {
                format!("[{}]\n", lines(&|row| format!("[{}]", row.join(", "))).join(", "))
            }
            Layout::OneLine => rows.concat().join(" ") + "\n",
            Layout::Column => rows.concat().join("\n") + "\n",
        }
    }
}
