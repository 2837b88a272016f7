//! The end of the report on a class, which accounts for every file.

use std::io::{self, Write};

use tromino_check::{Lang, say};
use tromino_core::shown::harmless;

use crate::{
    class::{Class, PassedOver},
    mark::Status,
};

/// The two verdicts of a row.
pub struct Statuses {
    pub program: Status,
    pub function: Status,
}

pub fn write(out: &mut dyn Write, class: &Class, rows: &[Statuses], lang: Lang) -> io::Result<()> {
    if !class.passed_over.is_empty() {
        writeln!(out, "\n{}", say!(lang, "Passed over:", "略过的文件："))?;
    }
    for PassedOver { path, files, reason } in &class.passed_over {
        let (path, reason) = (harmless(path), reason.clause(lang));
        let line = match files {
            1 => say!(lang, "{path}: {reason}", "{path}：{reason}"),
            _ => {
                say!(lang, "{path} ({files} files): {reason}", "{path}（{files} 个文件）：{reason}")
            }
        };
        writeln!(out, "  {line}")?;
    }
    let [correct, wrong, untested] = tally(rows.iter().map(|row| row.program));
    let used: usize = class.submissions.iter().map(|submission| submission.files.len()).sum();
    let unused: u32 = class.passed_over.iter().map(|it| it.files).sum();
    let totals = say!(
        lang,
        "{correct} correct, {wrong} wrong, {untested} not tested. Files: {used} in these rows, {unused} passed over.",
        "正确 {correct} 份，错误 {wrong} 份，未测试 {untested} 份。文件：{used} 个计入以上各行，{unused} 个略过。"
    );
    writeln!(out, "\n{totals}")?;

    let alone = rows.iter().filter(|row| row.program == Status::Error);
    let [correct, wrong, _] = tally(alone.map(|row| row.function));
    if correct + wrong > 0 {
        let functions = say!(
            lang,
            "Of those not tested, the function is correct in {correct} and wrong in {wrong}.",
            "未测试的作业中，递归函数正确 {correct} 份，错误 {wrong} 份。"
        );
        writeln!(out, "{functions}")?;
    }
    Ok(())
}

/// How many are correct, wrong and not tested.
fn tally(statuses: impl Iterator<Item = Status> + Clone) -> [usize; 3] {
    [Status::Correct, Status::Wrong, Status::Error]
        .map(|status| statuses.clone().filter(|&own| own == status).count())
}
