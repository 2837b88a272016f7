//! A row of the page's table, with all that the page may show or save of it.

use serde::Serialize;
use tromino_check::Lang;
use tromino_function::Sentence;

use super::{Cell, Row, feedback};
use crate::{
    mark::{Mark, Status},
    study::{Homework, Project, Study},
};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Marked {
    pub program: Status,
    pub function: Status,
    pub passed: u32,
    pub total: u32,
    /// The likeliest line at fault.
    pub line: Option<u32>,
    /// What was tested. The open file is the one with that line, or else with the function.
    pub project: Option<Project>,
    /// Its run on the smallest board that fails, or else on a small one.
    pub study: Option<Study>,
    pub en: Worded,
    pub zh: Worded,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Worded {
    /// The sentence on the line at fault, if one is named.
    pub fault: Option<Sentence>,
    /// Why the program does not pass, as the workbook has it.
    pub cause: String,
    /// That the code was found in a report.
    pub found_in: Option<String>,
    pub cells: Vec<Cell>,
    pub feedback: String,
}

impl Marked {
    pub fn new(mark: Mark) -> Self {
        let worded = |lang| {
            let row = Row::new(&mark, lang);
            Worded {
                fault: mark.failure().map(|failure| failure.sentence(lang)),
                found_in: mark.found_note(lang),
                cells: row.cells(lang),
                cause: row.cause,
                feedback: feedback(&mark, lang),
            }
        };
        let at = mark.lines().first().copied();
        let function = mark.function.as_ref().and_then(|judged| judged.function.as_ref());
        let open = at.or(function.map(|function| function.at())).map_or(0, |at| at.file);
        let project = (!mark.files.is_empty()).then(|| Project { files: mark.files.clone(), open });
        Self {
            program: mark.status(),
            function: mark.function_status(),
            passed: mark.tested().map_or(0, |tested| tested.passed() as u32),
            total: mark.total as u32,
            line: at.map(|at| at.line),
            project: project.clone(),
            en: worded(Lang::En),
            zh: worded(Lang::Zh),
            study: project
                .filter(|_| mark.function.is_some())
                .map(|project| Homework::first_study(mark, project)),
        }
    }
}
