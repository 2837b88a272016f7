//! Names that are safe for a file on any system, and that no two things share.

use std::collections::HashSet;

use tromino_core::shown::harmless;

/// A longer name may not fit in a file system's 255 bytes.
const LONGEST_NAME: usize = 60;

/// One part of a path, which can lead nowhere else. A long name keeps its start and its extension.
pub fn file_name(name: &str) -> String {
    let name = harmless(name).replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
    let name: Vec<_> = name.trim_end_matches(['.', ' ']).chars().collect();
    let cut = name.len().saturating_sub(LONGEST_NAME);
    let kept = name.iter().enumerate().filter(|(at, _)| !(40..40 + cut).contains(at));
    let name: String = kept.map(|(_, c)| c).collect();
    let stem = name.split('.').next().unwrap_or("").to_ascii_uppercase();
    let is_device = ["CON", "PRN", "AUX", "NUL", "COM", "LPT"]
        .contains(&stem.trim_end_matches(|c: char| c.is_ascii_digit()));
    if name.is_empty() || is_device { format!("_{name}") } else { name }
}

/// The names that are in use, whatever their case.
#[derive(Default)]
pub struct Names(HashSet<String>);

impl Names {
    /// The name itself if it is free, and otherwise one such as `main (2).cpp`.
    pub fn claim(&mut self, name: &str) -> String {
        let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        let numbered = (2..).map(|nth| format!("{stem} ({nth}){extension}"));
        let mut names = std::iter::once(name.to_string()).chain(numbered);
        names.find(|name| self.0.insert(name.to_lowercase())).expect("BUG: there is no last number")
    }
}

#[test]
fn a_name_leads_nowhere_and_is_never_shared() {
    assert_eq!(["..", "C:", "a/b\\c", "nul.txt"].map(file_name), ["_", "C_", "a_b_c", "_nul.txt"]);
    assert!(file_name(&("张".repeat(200) + ".cpp")).ends_with("张.cpp"));
    let mut names = Names::default();
    assert_eq!(["a.c", "A.c", "a.c"].map(|name| names.claim(name)), ["a.c", "A (2).c", "a (3).c"]);
}
