//! A program's output beside an online judge's answer.

use tromino_core::{formats::Format, shown::excerpt};
use tromino_function::MAX_TRACE_K;

use super::data::Answer;

/// As a judge does, this passes over the spaces at the end of a line and the empty lines at the end.
pub(super) fn compare(format: Format, input: &str, output: &str) -> Option<Answer> {
    let mut due = Vec::new();
    format.write(&format.read(input, MAX_TRACE_K).ok()?, &mut due).ok()?;
    let due = String::from_utf8_lossy(&due);
    let lines = |text: &str| {
        text.trim_end().lines().map(|line| line.trim_end().to_string()).collect::<Vec<_>>()
    };
    let (due, own) = (lines(&due), lines(output));
    let differs = (0..due.len().max(own.len())).find(|&at| due.get(at) != own.get(at));
    Some(differs.map_or(Answer::Same, |at| Answer::Differs {
        line: at as u32 + 1,
        due: due.get(at).map_or(String::new(), |line| excerpt(line)),
    }))
}
