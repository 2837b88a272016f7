//! A line for each program: as JSON, as the cells of a sheet, or for people. Squares count from 1 here.

use std::io::{self, Write};

use serde::Serialize;
use tromino_check::{Lang, say};
use tromino_core::{Quadrant, shown::harmless};

use super::{
    function::Summary,
    mark::{Mark, Tested},
    sheet::Cells,
    text::flat,
    verdict::Code,
};

const LONGEST_CAUSE: usize = 280;
const LONGEST_QUOTE: usize = 60;

#[derive(Serialize)]
pub struct Row<'a> {
    program: &'a str,
    status: &'static str,
    /// The template that it was given.
    input: Option<String>,
    /// Whether that went in its arguments.
    arguments: bool,
    passed: usize,
    total: usize,
    suspect: Option<Quadrant>,
    smallest: Option<Failing>,
    /// Why it could not be tested.
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    notes: Vec<String>,
    /// What a teacher most needs to know about a program that does not pass.
    #[serde(skip)]
    cause: String,
    function: Option<Summary<'a>>,
}

#[derive(Serialize)]
struct Failing {
    k: u32,
    defect: [u32; 2],
    input: String,
    code: Code,
    message: String,
}

impl<'a> Row<'a> {
    pub fn new(mark: &'a Mark, lang: Lang) -> Self {
        let row = Self {
            function: mark.function.as_ref().map(|function| function.summary(lang)),
            ..Self::of_program(mark, lang)
        };
        let lead =
            row.function.as_ref().filter(|_| mark.outcome.is_none() || mark.leads_with_function());
        let cause = lead
            .filter(|function| function.status != "correct")
            .map_or(row.cause, |function| flat(&function.message));
        let row = Self { cause, ..row };
        let Some(function) = row.function.as_ref().filter(|_| mark.outcome.is_none()) else {
            return row;
        };
        // Only the function was run, so the row speaks of that.
        let is_tested = function.status != "unsupported";
        let smallest = function.smallest.map(|smallest| Failing {
            k: smallest.k,
            defect: smallest.defect,
            input: format!(
                "size = {}, row = {}, col = {}",
                1 << smallest.k,
                smallest.defect[0] - 1,
                smallest.defect[1] - 1
            ),
            code: Code::WrongBoard,
            message: function.message.clone(),
        });
        Self {
            status: if is_tested { function.status } else { "error" },
            passed: function.passed,
            message: (!is_tested).then(|| function.message.clone()),
            smallest,
            ..row
        }
    }

    fn of_program(mark: &'a Mark, lang: Lang) -> Self {
        let tested = mark.outcome.as_ref().and_then(|outcome| outcome.as_ref().ok());
        let smallest =
            tested.and_then(|tested| Some((tested.smallest.as_ref()?, &tested.convention)));
        let message = mark.outcome.as_ref().and_then(|outcome| match outcome {
            Ok(tested) => tested.obstacle.as_ref().map(|_| cause_of(tested, lang)),
            Err(unusable) => Some(unusable.clause(lang)),
        });
        Self {
            program: &mark.name,
            status: match mark.status() {
                _ if message.is_some() => "error",
                0 => "correct",
                _ => "wrong",
            },
            input: tested.map(|tested| tested.convention.template()),
            arguments: tested.is_some_and(|tested| tested.convention.is_by_arguments()),
            passed: tested.map_or(0, |tested| tested.passed),
            total: mark.total,
            suspect: smallest.and_then(|(smallest, _)| smallest.suspect),
            smallest: smallest.map(|(smallest, convention)| Failing {
                k: smallest.board.k(),
                defect: [smallest.board.defect().row + 1, smallest.board.defect().col + 1],
                input: convention.input_for(smallest.board),
                code: smallest.code,
                message: tested
                    .and_then(|tested| tested.other_input.clone())
                    .unwrap_or(smallest.message.clone()),
            }),
            cause: flat(
                &message
                    .clone()
                    .or(tested.map(|tested| cause_of(tested, lang)))
                    .unwrap_or_default(),
            ),
            message,
            function: None,
            notes: tested.map_or(Vec::new(), |tested| tested.notes.clone()),
        }
    }

    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        // JSON escapes the first set of control codes, but terminals obey a second set too.
        let json = serde_json::to_string(self)?;
        let escaped = json
            .chars()
            .map(|c| if c.is_control() { format!("\\u{:04x}", c as u32) } else { c.into() });
        writeln!(out, "{}", escaped.collect::<String>())
    }

    pub fn cells(&self, lang: Lang) -> Cells {
        let function = self.function.as_ref();
        let line = function.and_then(|function| function.lines.first());
        [
            harmless(self.program),
            status_word(self.status, lang),
            self.passed.to_string(),
            self.total.to_string(),
            self.smallest.as_ref().map_or(String::new(), |smallest| flat(&smallest.input)),
            self.cause.clone(),
            self.suspect.map_or("", |quadrant| lang.quadrant(quadrant)).into(),
            self.notes.join(" "),
            function.map_or(String::new(), |function| status_word(function.status, lang)),
            line.map_or(String::new(), u32::to_string),
        ]
    }

    /// The name comes after the columns that line up, since its width on screen is unknown.
    pub fn write_line(&self, out: &mut dyn Write, lang: Lang) -> io::Result<()> {
        let style = if self.status == "correct" { super::report::GOOD } else { super::report::BAD };
        let (status, name, Self { passed, total, .. }) =
            (status_word(self.status, lang), harmless(self.program), self);
        let width = total.to_string().len();
        let mut line = say!(
            lang,
            "{style}{status:7}{style:#} {passed:width$} of {total}  {name}",
            "{style}{status:　<3}{style:#} {passed:width$} / {total}  {name}"
        );
        let cause: String = self.cause.chars().take(LONGEST_CAUSE).collect();
        let function = self.function.as_ref().map(|function| flat(&function.message));
        let function =
            function.filter(|message| self.status != "correct" && *message != self.cause);
        line += &match self
            .smallest
            .as_ref()
            .map(|smallest| (flat(&smallest.input), &smallest.message))
        {
            _ if cause.is_empty() => String::new(),
            Some((input, message)) if self.input.is_some() && cause.starts_with(&flat(message)) => {
                say!(lang, ": on \"{input}\", {cause}", "：输入“{input}”时，{cause}")
            }
            _ => say!(lang, ": {cause}", "：{cause}"),
        };
        // Where the whole program has not passed, its function may say more.
        let function =
            function.map(|message| say!(lang, " [function: {message}]", "［递归函数：{message}］"));
        writeln!(out, "{line}{}", function.unwrap_or_default())
    }
}

/// Why a program that was run does not pass, with its own words where it printed no board.
fn cause_of(tested: &Tested, lang: Lang) -> String {
    let Some(smallest) = &tested.smallest else { return String::new() };
    if let Some(other_input) = &tested.other_input {
        return other_input.clone();
    }
    let cause = tested.obstacle.as_ref().unwrap_or(&smallest.message);
    let start: String = flat(&smallest.printed).chars().take(LONGEST_QUOTE).collect();
    match smallest.errors.lines().last().filter(|_| smallest.code == Code::Crash) {
        Some(error) => say!(lang, "{cause} ({error})", "{cause}（{error}）"),
        None if smallest.code == Code::WrongBoard || start.is_empty() => cause.clone(),
        None => {
            say!(lang, "{cause}. Its output begins \"{start}\"", "{cause}。它的输出以“{start}”开头")
        }
    }
}

/// JSON keeps the English word, which is a code there.
fn status_word(status: &str, lang: Lang) -> String {
    match (lang, status) {
        (Lang::En, _) => status,
        (_, "correct") => "正确",
        (_, "wrong") => "错误",
        _ => "未测试",
    }
    .into()
}
