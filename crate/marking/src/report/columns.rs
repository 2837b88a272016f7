//! The columns of a sheet of marks.

use tromino_check::Lang;

/// Later columns are added at the end, since scripts count them.
pub const COLUMNS: [(&str, &str, u8); 10] = [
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
];
/// The columns that hold numbers. A name of digits stays text, or Excel would round it.
pub const COUNTS: [u16; 3] = [2, 3, 9];

pub type Cells = [String; COLUMNS.len()];

pub fn header(lang: Lang) -> Cells {
    COLUMNS.map(|(english, chinese, _)| if lang == Lang::En { english } else { chinese }.into())
}
