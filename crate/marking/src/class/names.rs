//! Names that are safe for a file on any system, and that no two things share.

use std::collections::HashMap;

use tromino_core::shown::harmless;

/// A file system takes 255 bytes, and a name may still get a number and an extension.
const LONGEST_NAME: usize = 230;

/// One part of a path, which can lead nowhere else. A name that no disk would take loses its start,
/// where a platform puts the title that all students share.
pub fn file_name(name: &str) -> String {
    let name = harmless(name).replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
    let mut name = name.trim_matches(['.', ' ']).chars();
    while name.as_str().len() > LONGEST_NAME {
        name.next();
    }
    let name = name.as_str();
    let stem = name.split('.').next().unwrap_or("").to_ascii_uppercase();
    let is_device = ["CON", "PRN", "AUX", "NUL", "COM", "LPT"]
        .contains(&stem.trim_end_matches(|c: char| c.is_ascii_digit()));
    if name.is_empty() || is_device { format!("_{name}") } else { name.into() }
}

/// The name itself for 1, and otherwise one such as `main (2).cpp`.
pub fn numbered(name: &str, nth: usize) -> String {
    let is_extension = |&at: &usize| name[at + 1..].bytes().all(|c| c.is_ascii_alphabetic());
    let (stem, extension) =
        name.split_at(name.rfind('.').filter(is_extension).unwrap_or(name.len()));
    if nth == 1 { name.into() } else { format!("{stem} ({nth}){extension}") }
}

/// The names that are in use, whatever their case, each with how often it has been asked for.
#[derive(Default)]
pub struct Names(HashMap<String, usize>);

impl Names {
    /// The name itself if it is free, and otherwise the first free one with a number.
    pub fn claim(&mut self, name: &str) -> String {
        let asked = self.0.entry(name.to_ascii_lowercase()).or_default();
        *asked += 1;
        match *asked {
            1 => name.into(),
            nth => self.claim(&numbered(name, nth)),
        }
    }
}

#[test]
fn a_name_leads_nowhere_and_is_never_shared() {
    assert_eq!(["..", "C:", "a/b\\c", "nul.txt"].map(file_name), ["_", "C_", "a_b_c", "_nul.txt"]);
    assert!(file_name(&("张".repeat(200) + "_s101.cpp")).ends_with("张_s101.cpp"));
    let mut names = Names::default();
    assert_eq!(["a.c", "A.c", "a.c"].map(|name| names.claim(name)), ["a.c", "A (2).c", "a (3).c"]);
}
