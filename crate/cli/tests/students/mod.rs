//! Students' programs, and the marking of them.

#![allow(dead_code, reason = "each test file uses some of these")]

use std::{fs, path::Path};

use serde_json::Value;
use tempfile::TempDir;

use crate::common::{Run, command, run};

pub const C: &str = include_str!("../programs/textbook.c");
pub const PYTHON: &str = include_str!("../programs/by_lines.py");
pub const CPP: &str = include_str!("../../../../www/modes/watch/programs/tromino.cpp");
pub const JAVA: &str = include_str!("../../../../www/modes/watch/programs/Main.java");
pub const READ: &str = r#"if (scanf("%d %d %d", &a, &b, &c) == 3) solve(a, b, c);"#;

pub fn with(source: &str, from: &str, to: &str) -> String {
    assert!(source.contains(from), "{from}");
    source.replace(from, to)
}

/// The C program, with another body for `main`.
pub fn main_of(body: &str) -> String {
    format!("#include <stdlib.h>\n{}", with(C, READ, body))
}

pub fn solving(arguments: &str) -> String {
    with(C, "solve(a, b, c);", &format!("solve({arguments});"))
}

pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// A loaded machine must not turn a slow start into a time-out.
pub fn test_in(folder: &Path, args: &str) -> Run {
    let patience =
        if args.contains("--timeout") || args.contains("--function") { "" } else { "--timeout 60" };
    run(command(&format!("test {patience} {args}")).current_dir(folder), b"")
}

pub fn rows(run: &Run) -> Vec<Value> {
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn row_of(source: &str, flags: &str) -> Value {
    rows(&test_in(folder(&[("a.c", source)]).path(), &format!("--json {flags} a.c"))).remove(0)
}
