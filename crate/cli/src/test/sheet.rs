//! The rows for a spreadsheet: as CSV, or as an Excel workbook.

use std::{
    io::{self, Write},
    path::Path,
};

use rust_xlsxwriter::{Format, Workbook, XlsxError};
use tromino_check::Lang;
use tromino_marking::report::{COLUMNS, COUNTS, Cells, header};

/// The byte-order mark is how Excel knows that names are in UTF-8.
pub fn write_csv_header(out: &mut dyn Write, lang: Lang) -> io::Result<()> {
    out.write_all("\u{FEFF}".as_bytes())?;
    write_csv(out, header(lang))
}

/// A spreadsheet takes a cell that starts with one of `=+-@` for a formula, unless `'` comes first.
pub fn write_csv(out: &mut dyn Write, cells: Cells) -> io::Result<()> {
    let as_text = |cell: String| {
        if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
    };
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
    writer.write_record(cells.map(as_text))?;
    writer.flush()
}

pub fn write_xlsx(path: &Path, rows: &[Cells], lang: Lang) -> Result<(), XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet
        .write_row_with_format(0, 0, header(lang), &Format::new().set_bold())?
        .set_freeze_panes(1, 1)?;
    for (col, (.., width)) in (0..).zip(COLUMNS) {
        sheet.set_column_width(col, width)?;
    }
    for (row, cells) in (1..).zip(rows) {
        for (col, cell) in (0..).zip(cells) {
            match cell.parse::<u32>() {
                Ok(count) if COUNTS.contains(&col) => sheet.write(row, col, count)?,
                _ => sheet.write(row, col, cell)?,
            };
        }
    }
    workbook.save(path)
}
