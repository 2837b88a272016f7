//! Marking a text, and changing one.

#![allow(dead_code, reason = "each test file uses some of these")]

use tromino_check::Lang;
use tromino_function::Verdict;
use tromino_marking::{File, Mark, Marker};

pub fn mark_with(marker: Marker, name: &str, text: &str) -> Mark {
    marker.interpret(name, vec![File { name: name.into(), text: text.into() }])
}

pub fn mark(name: &str, text: &str) -> Mark {
    mark_with(Marker::default(), name, text)
}

/// The verdict of `--function`. The language is told from the text.
pub fn function(text: &str, start: Option<&str>) -> Verdict {
    let marker =
        Marker { function_only: true, start: start.map(String::from), ..Marker::default() };
    mark_with(marker, "", text).function.unwrap().verdict
}

pub fn said(verdict: &Verdict) -> String {
    verdict.sentence(Lang::En).joined(Lang::En)
}

pub fn lines(mark: &Mark) -> Vec<u32> {
    mark.lines().iter().map(|at| at.line).collect()
}

#[track_caller]
pub fn with(source: &str, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(source.into(), |source, (from, to)| {
        assert!(source.contains(from), "{from}");
        source.replacen(from, to, 1)
    })
}
