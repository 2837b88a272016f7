//! What is reported of the recursive function.

use std::io::{self, Write};

use serde::Serialize;
use tromino_check::{Lang, say};
use tromino_core::{Square, shown::harmless};
use tromino_function::{Failure, File, Function, Outcome};
use tromino_interpreter::Location;

use super::{BAD, GOOD, HEADING, write_map};
use crate::mark::{Judged, Mark};

/// A quoted line is cut after so many characters.
const LONGEST_QUOTE: usize = 160;

/// The `function` field of the JSON. Its defect counts from 1.
#[derive(Serialize)]
pub struct Summary {
    pub status: &'static str,
    name: Option<String>,
    start: Option<String>,
    pub passed: usize,
    pub total: usize,
    pub smallest: Option<Smallest>,
    code: Option<&'static str>,
    pub lines: Vec<u32>,
    pub message: String,
}

#[derive(Clone, Copy, Serialize)]
pub struct Smallest {
    pub k: u32,
    pub defect: [u32; 2],
}

impl Summary {
    pub fn new(Judged { function, verdict }: &Judged, lang: Lang) -> Self {
        Self {
            status: verdict.outcome.status(),
            name: function.as_ref().map(|function| function.name().into()),
            start: function.as_ref().and_then(Function::start),
            passed: verdict.passed(),
            total: verdict.passes.len(),
            smallest: verdict.failure().map(|Failure { tiling, .. }| Smallest {
                k: tiling.k(),
                defect: [tiling.defect().row + 1, tiling.defect().col + 1],
            }),
            code: verdict.outcome.code(),
            lines: verdict.outcome.lines().iter().map(|at| at.line).collect(),
            message: verdict.sentence(lang).joined(lang),
        }
    }
}

/// The full report, for the student. Squares are counted as their code counts them.
pub fn write(out: &mut dyn Write, mark: &Mark, lang: Lang) -> io::Result<()> {
    let Some(judged @ Judged { function, verdict }) = &mark.function else { return Ok(()) };
    let (Summary { passed, total, message, start, .. }, lines) =
        (Summary::new(judged, lang), verdict.outcome.lines());
    let at = function.as_ref().map(Function::at).or(lines.first().copied()).unwrap_or_default();
    let file = mark.files.get(at.file as usize).map_or(String::new(), file_name);
    if let Some(start) = start.map(|start| harmless(&start)) {
        writeln!(
            out,
            "{}",
            say!(
                lang,
                "The function in {file} is started as {start}.",
                "{file} 中递归函数的初始调用是 {start}。"
            )
        )?;
    }
    let not_run = verdict.passes.iter().filter(|(_, passes)| passes.is_none()).count();
    let result = match &verdict.outcome {
        Outcome::Correct(_) => {
            say!(lang, "{GOOD}Correct{GOOD:#}. {message}", "{GOOD}正确{GOOD:#}。{message}")
        }
        Outcome::Unsupported(_) => say!(
            lang,
            "The function in {file} was {BAD}not tested{BAD:#}. {message}",
            "{file} 中的递归函数{BAD}未能测试{BAD:#}。{message}"
        ),
        Outcome::Wrong(_) if not_run > 0 => say!(
            lang,
            "{BAD}Wrong{BAD:#}: the function passes {passed} of {total} boards, and {not_run} were not tested.",
            "{BAD}错误{BAD:#}：递归函数通过了 {total} 个棋盘中的 {passed} 个，另有 {not_run} 个没有测试。",
        ),
        Outcome::Wrong(_) => say!(
            lang,
            "{BAD}Wrong{BAD:#}: the function passes {passed} of {total} boards.",
            "{BAD}错误{BAD:#}：递归函数通过了 {total} 个棋盘中的 {passed} 个。"
        ),
    };
    writeln!(out, "{result}")?;
    let Some(Failure { tiling, terms, stack, .. }) = verdict.failure() else {
        return quote(out, &mark.files, &lines);
    };

    let (side, Square { row, col }) = (tiling.side(), tiling.defect());
    let base = terms.base;
    let [row, col] = [row, col].map(|at| i64::from(at) + base);
    let smallest = say!(
        lang,
        "{HEADING}The smallest failure{HEADING:#} is {side} × {side} with its defect at ({row}, {col}), counted from {base}.",
        "{HEADING}最小的出错棋盘{HEADING:#}是 {side} × {side}，特殊方格在 ({row}, {col})，行列从 {base} 数起。",
    );
    writeln!(out, "\n{smallest}\n{message}")?;
    quote(out, &mark.files, &lines)?;
    writeln!(out, "\n{}", say!(lang, "The calls under way:", "调用栈："))?;
    for (line, call) in stack {
        let from = if *line == 0 {
            say!(lang, "the start", "初始调用")
        } else {
            say!(lang, "line {line}", "第 {line} 行")
        };
        writeln!(out, "  {}  ({from})", harmless(call))?;
    }
    let runs: Vec<_> =
        verdict.passes.iter().filter_map(|&(board, passes)| Some((board, passes?))).collect();
    if tiling.k() <= crate::EVERY_DEFECT_K {
        write_map(out, tiling.k(), &runs, lang)
    } else {
        Ok(())
    }
}

fn file_name(file: &File) -> String {
    harmless(file.name.rsplit(['/', '\\']).next().unwrap_or_default())
}

/// The likelier line has a `>`.
pub fn quote(out: &mut dyn Write, files: &[File], lines: &[Location]) -> io::Result<()> {
    let mut sorted = lines.to_vec();
    sorted.sort_by_key(|at| (at.file, at.line));
    for (index, at) in sorted.iter().enumerate() {
        let Some(file) = files.get(at.file as usize) else { continue };
        let line = harmless(file.lines().nth(at.line as usize - 1).unwrap_or_default().trim());
        let (line, number): (String, _) = (line.chars().take(LONGEST_QUOTE).collect(), at.line);
        let place = if files.len() > 1 { file_name(file) } else { String::new() };
        let mark = if *at == lines[0] { '>' } else { ' ' };
        writeln!(out, "{}{mark} {place}{number:4} | {line}", if index == 0 { "\n" } else { "" })?;
    }
    Ok(())
}
