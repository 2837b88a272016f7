//! The recursive function in a student's source, judged without a compiler. It is never started as
//! a process.

use std::io::{self, Write};

use serde::Serialize;
use tromino_check::{Lang, say};
use tromino_core::{Square, shown::harmless};
use tromino_function::{Failure, Function, Outcome, Verdict, boards};

use super::{
    report::{BAD, GOOD, HEADING, write_map},
    source::Source,
};

/// A quoted line is cut after so many characters.
const LONGEST_QUOTE: usize = 160;

pub struct Judged {
    source: Source,
    /// `None` if no function could be read.
    function: Option<Function>,
    verdict: Verdict,
}

/// The `function` field of the JSON. Its defect counts from 1.
#[derive(Serialize)]
pub struct Summary<'a> {
    pub status: &'static str,
    name: Option<&'a str>,
    start: Option<&'a str>,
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

/// Of several sources, the one that tells most. `None` if there is no source.
pub fn judge(sources: &[Source], start: Option<&str>) -> Option<Judged> {
    let judged = sources.iter().map(|source| judge_file(source, start));
    judged.min_by_key(|judged| {
        (judged.function.is_none(), judged.verdict.outcome.code() == Some("no-function"))
    })
}

fn judge_file(source: &Source, start: Option<&str>) -> Judged {
    let (function, verdict) = match Function::read(&source.text, start) {
        Ok(function) => {
            let verdict = function.judge();
            (Some(function), verdict)
        }
        Err(obstacle) => (None, obstacle.into()),
    };
    Judged { source: source.clone(), function, verdict }
}

impl Judged {
    pub fn is_correct(&self) -> bool {
        matches!(self.verdict.outcome, Outcome::Correct)
    }

    pub fn blames_a_line(&self) -> bool {
        self.failure().is_some() && !self.verdict.outcome.lines().is_empty()
    }

    /// A start that was only tried is not reported.
    fn start(&self) -> Option<&str> {
        let is_found = self.verdict.outcome.code() != Some("no-start");
        self.function.as_ref().filter(|_| is_found).map(Function::start)
    }

    fn failure(&self) -> Option<&Failure> {
        if let Outcome::Wrong(failure) = &self.verdict.outcome { Some(failure) } else { None }
    }

    pub fn summary(&self, lang: Lang) -> Summary<'_> {
        let outcome = &self.verdict.outcome;
        Summary {
            status: outcome.status(),
            name: self.function.as_ref().map(Function::name),
            start: self.start(),
            passed: self.verdict.passed(),
            total: self.verdict.passes.len(),
            smallest: self.failure().map(|Failure { tiling, .. }| Smallest {
                k: tiling.k(),
                defect: [tiling.defect().row + 1, tiling.defect().col + 1],
            }),
            code: outcome.code(),
            lines: outcome.lines(),
            message: outcome.sentence(lang).joined(lang),
        }
    }

    /// The full report, for the student. Squares are counted as their code counts them.
    pub fn write(&self, out: &mut dyn Write, lang: Lang) -> io::Result<()> {
        let Summary { passed, total, lines, message, .. } = self.summary(lang);
        let file = harmless(&self.source.path.file_name().unwrap_or_default().to_string_lossy());
        if let Some(start) = self.start().map(harmless) {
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
        let not_run = self.verdict.passes.iter().filter(|passes| passes.is_none()).count();
        let verdict = match &self.verdict.outcome {
            Outcome::Correct => {
                say!(lang, "{GOOD}Correct{GOOD:#}. {message}", "{GOOD}正确{GOOD:#}。{message}")
            }
            Outcome::Unsupported(_) => say!(
                lang,
                "The function in {file} was {BAD}not tested{BAD:#}. {message}",
                "{file} 中的递归函数{BAD}未能测试{BAD:#}。{message}"
            ),
            Outcome::Wrong(_) if not_run > 0 => say!(
                lang,
                "{BAD}Wrong{BAD:#}: the function passes {passed} of {total} boards, and {not_run} were not run to an end.",
                "{BAD}错误{BAD:#}：递归函数通过了 {total} 个棋盘中的 {passed} 个，另有 {not_run} 个没有运行完。",
            ),
            Outcome::Wrong(_) => say!(
                lang,
                "{BAD}Wrong{BAD:#}: the function passes {passed} of {total} boards.",
                "{BAD}错误{BAD:#}：递归函数通过了 {total} 个棋盘中的 {passed} 个。"
            ),
        };
        writeln!(out, "{verdict}")?;
        let Some(Failure { tiling, base, stack, .. }) = self.failure() else {
            return self.quote(out, &lines);
        };

        let (side, Square { row, col }) = (tiling.side(), tiling.defect());
        let [row, col] = [row, col].map(|at| i64::from(at) + base);
        let smallest = say!(
            lang,
            "{HEADING}The smallest failure{HEADING:#} is {side} × {side} with its defect at ({row}, {col}), counted from {base}.",
            "{HEADING}最小的出错棋盘{HEADING:#}是 {side} × {side}，特殊方格在 ({row}, {col})，行列从 {base} 数起。",
        );
        writeln!(out, "\n{smallest}\n{message}")?;
        self.quote(out, &lines)?;
        writeln!(out, "\n{}", say!(lang, "The calls under way:", "调用栈："))?;
        for (line, call) in stack {
            let from = if *line == 0 {
                say!(lang, "the start", "初始调用")
            } else {
                say!(lang, "line {line}", "第 {line} 行")
            };
            writeln!(out, "  {}  ({from})", harmless(call))?;
        }
        let runs = boards().zip(&self.verdict.passes).filter(|(board, _)| board.k() == tiling.k());
        let runs: Vec<_> = runs.filter_map(|(board, &passes)| Some((board, passes?))).collect();
        write_map(out, tiling.k(), &runs, lang)
    }

    fn quote(&self, out: &mut dyn Write, numbers: &[u32]) -> io::Result<()> {
        let source = self.source.text.replace("\r\n", "\n");
        let lines =
            (1..).zip(source.split(['\n', '\r'])).filter(|(number, _)| numbers.contains(number));
        for (at, (number, line)) in lines.enumerate() {
            let line: String = harmless(line.trim()).chars().take(LONGEST_QUOTE).collect();
            let mark = if number == numbers[0] { '>' } else { ' ' };
            writeln!(out, "{}{mark} {number:4} | {line}", if at == 0 { "\n" } else { "" })?;
        }
        Ok(())
    }
}
