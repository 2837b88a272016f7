//! The rows for a spreadsheet: as CSV, or as an Excel workbook.

use std::{
    fs::File,
    io::{self, Write},
    path::Path,
};

use rust_xlsxwriter::{Format, Workbook, XlsxError};
use tromino_check::Lang;
use tromino_marking::{
    class::part_of,
    report::{Cell, Sheet},
};

/// The byte-order mark is how Excel knows that names are in UTF-8.
pub fn write_csv_header(out: &mut dyn Write, lang: Lang) -> io::Result<()> {
    out.write_all("\u{FEFF}".as_bytes())?;
    write_csv(out, Sheet::of_marks(lang).titles.into_iter().map(Cell::Text).collect())
}

/// A spreadsheet takes a cell that starts with one of `=+-@` for a formula, unless `'` comes first.
pub fn write_csv(out: &mut dyn Write, cells: Vec<Cell>) -> io::Result<()> {
    let as_text = |cell| match cell {
        Cell::Text(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => {
            format!("'{text}")
        }
        Cell::Text(text) => text,
        Cell::Number(number) => number.to_string(),
    };
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
    writer.write_record(cells.into_iter().map(as_text))?;
    writer.flush()
}

pub fn workbook(sheets: &[Sheet]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    for Sheet { name, titles, widths, rows } in sheets {
        let sheet = workbook.add_worksheet().set_name(name)?;
        sheet
            .write_row_with_format(0, 0, titles, &Format::new().set_bold())?
            .set_freeze_panes(1, 1)?;
        for (col, &width) in (0..).zip(widths) {
            sheet.set_column_width(col, width)?;
        }
        for (row, cells) in (1..).zip(rows) {
            for (col, cell) in (0..).zip(cells) {
                match cell {
                    Cell::Text(text) => sheet.write(row, col, text)?,
                    Cell::Number(number) => sheet.write(row, col, *number)?,
                };
            }
        }
    }
    workbook.save_to_buffer()
}

/// Whether a file is a workbook of marks, going by the title of its most unusual column.
pub fn holds_marks(path: &Path) -> bool {
    let texts =
        File::open(path).ok().and_then(|mut file| part_of(&mut file, "xl/sharedStrings.xml").ok());
    let has_title = |texts: &str, lang| texts.contains(&Sheet::of_marks(lang).titles[4]);
    texts.is_some_and(|texts| has_title(&texts, Lang::En) || has_title(&texts, Lang::Zh))
}
