//! The module that opens a class's files. The page unpacks it only when a class is dropped.

mod file;

use serde::{Deserialize, Serialize};
use tromino_check::Lang;
use tromino_marking::{
    class::{self, Bytes, Input, Open, Submission},
    report::Sheet,
};
use tromino_wasm::{Result, plain, read};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use self::file::{BrowserFile, Disk};

/// The path of each file, with `/` between its parts, and its size. A folder has none.
#[derive(Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Listing(Vec<(String, Option<f64>)>);

/// What is to be marked, and the workbook that will hold the marks.
#[derive(Serialize, Tsify)]
pub struct Class {
    submissions: Vec<Submission>,
    en: Sheets,
    zh: Sheets,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Sheets {
    /// It has no rows yet.
    marks: Sheet,
    passed_over: Sheet,
}

/// `disk` knows each file by its place in the listing.
#[wasm_bindgen(js_name = readClass)]
pub fn read_class(listing: Ts<Listing>, disk: Disk) -> Result<Ts<Class>> {
    let input = |(index, (path, size)): (u32, (String, Option<f64>))| {
        let disk = disk.clone();
        let open = |size: f64| -> Open {
            Box::new(move || {
                Ok(Box::new(BrowserFile::new(disk.clone(), index, size as u64)) as Box<dyn Bytes>)
            })
        };
        Input { path: path.split('/').map(Vec::from).collect(), open: size.map(open) }
    };
    let inputs: Vec<_> = (0..).zip(read(listing)?.0).map(input).collect();
    let class = class::read(&inputs, &|bytes| disk.decode(bytes));
    let [en, zh] = [Lang::En, Lang::Zh].map(|lang| Sheets {
        marks: Sheet::of_marks(lang),
        passed_over: Sheet::of_passed_over(&class.passed_over, lang),
    });
    plain(Class { submissions: class.submissions, en, zh })
}

fn main() {
    console_error_panic_hook::set_once();
}
