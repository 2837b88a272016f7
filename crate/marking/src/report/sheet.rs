//! The sheets of a workbook of marks. The command and the page each have a library that writes them.

use serde::Serialize;
use tromino_check::{Lang, say};
use tromino_core::shown::harmless;

use crate::class::PassedOver;

/// Each with its title in English and Chinese, and its width in characters.
type Columns = [(&'static str, &'static str, u8)];

/// Later columns are added at the end, since scripts count them.
const MARKS: &Columns = &[
    ("program", "程序", 30),
    ("status", "结果", 10),
    ("passed", "通过数", 8),
    ("total", "总数", 8),
    ("smallest failing input", "最小出错输入", 20),
    ("cause", "原因", 70),
    ("suspect", "可疑的子棋盘", 13),
    ("notes", "备注", 40),
    ("function", "递归函数", 12),
    ("line", "行号", 6),
    ("files", "文件", 40),
];
const PASSED_OVER: &Columns =
    &[("path", "路径", 70), ("files", "文件数", 8), ("reason", "原因", 40)];

/// Excel takes no more characters in a cell.
const LONGEST_CELL: usize = 16_000;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Sheet {
    pub name: String,
    pub titles: Vec<String>,
    pub widths: Vec<u8>,
    pub rows: Vec<Vec<Cell>>,
}

/// A name of digits stays text, or Excel would round it.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Cell {
    Text(String),
    Number(u32),
}

impl Cell {
    /// XML has no room for control codes, or for the two characters that Unicode has set aside.
    pub fn text(text: &str) -> Self {
        let text = harmless(text).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}");
        Self::Text(text.chars().take(LONGEST_CELL).collect())
    }

    pub fn number(number: Option<u32>) -> Self {
        number.map_or(Self::Text(String::new()), Self::Number)
    }
}

impl Sheet {
    /// It has no rows yet.
    pub fn of_marks(lang: Lang) -> Self {
        Self::new(say!(lang, "Marks", "成绩"), MARKS, lang)
    }

    pub fn of_passed_over(all: &[PassedOver], lang: Lang) -> Self {
        let row = |PassedOver { path, files, reason }: &PassedOver| {
            vec![Cell::text(path), Cell::Number(*files), Cell::Text(reason.clause(lang))]
        };
        let sheet = Self::new(say!(lang, "Passed over", "略过的文件"), PASSED_OVER, lang);
        Self { rows: all.iter().map(row).collect(), ..sheet }
    }

    fn new(name: String, columns: &Columns, lang: Lang) -> Self {
        let title =
            |&(english, chinese, _)| String::from(if lang == Lang::En { english } else { chinese });
        let (titles, widths) = columns.iter().map(|column| (title(column), column.2)).unzip();
        Self { name, titles, widths, rows: Vec::new() }
    }
}
