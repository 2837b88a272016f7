//! What Windows and old compilers do, acted by shell scripts.

#![cfg(unix)]

mod common;
mod students;

use std::{fs, os::unix::fs::PermissionsExt, path::Path};

use common::{command, run};
use serde_json::Value;
use students::*;

const OWN: &str = env!("CARGO_BIN_EXE_tromino");

fn script(folder: &Path, name: &str, body: &str) {
    let path = folder.join(name);
    fs::write(&path, format!("#!/bin/sh\n{body}\n")).unwrap();
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

/// Marks a file of a folder whose scripts come first on the PATH.
fn mark(folder: &Path, args: &str) -> Value {
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let mut test = command(&format!("test --json -k 1 {args}"));
    test.current_dir(folder).env("PATH", path).env_remove("PYTHON").env_remove("CXX");
    rows(&run(&mut test, b"")).remove(0)
}

#[test]
fn a_python_that_only_opens_the_store_is_passed_over() {
    let files = folder(&[("a.py", "")]);
    script(files.path(), "python3", "echo 'Python was not found' >&2; exit 49");
    script(
        files.path(),
        "python",
        &format!("test \"$1\" = --version || exec '{OWN}' judge textbook"),
    );
    assert_eq!(
        mark(files.path(), "--native --format textbook --timeout 60 a.py")["status"],
        "correct"
    );
}

#[test]
fn an_old_compiler_gets_a_newer_standard_and_a_relative_output() {
    let files = folder(&[("a.cpp", CPP)]);
    let body = format!(
        "case \"$*\" in -std=*' -o program '*) ;; *) echo \"error: '>>' should be '> >'\"; exit 1;; esac\n\
         printf '#!/bin/sh\\nexec \"{OWN}\" judge textbook\\n' > program; chmod +x program"
    );
    script(files.path(), "c++", &body);
    assert_eq!(
        mark(files.path(), "--native --format textbook --timeout 60 a.cpp")["status"],
        "correct"
    );
}

#[test]
fn a_run_that_a_virus_scan_stalls_is_made_again() {
    let files = folder(&[]);
    let stall =
        "read side row col; test \"$row$col\" = 01 && mkdir \"$0.scanned\" 2>&- && sleep 600";
    script(files.path(), "a", &format!("{stall}; echo $side $row $col | '{OWN}' judge textbook"));
    assert_eq!(mark(files.path(), "--format textbook --timeout 3 a")["status"], "correct");
    assert!(files.path().join("a.scanned").exists());
}

#[test]
fn a_program_that_waits_after_its_board_passes_with_a_note() {
    let files = folder(&[]);
    script(
        files.path(),
        "a",
        &format!("'{OWN}' judge textbook; printf 'Press any key'; sleep 600"),
    );
    let row = mark(files.path(), "--format textbook --timeout 3 a");
    assert!(row["status"] == "correct" && row["notes"].to_string().contains("It waits"), "{row}");
}

#[test]
fn a_judge_that_puts_k_on_its_own_line_is_copied() {
    let files = folder(&[]);
    let body = format!("read k; read row col; exec '{OWN}' solve -k \"$k\" --row $row --col $col");
    script(files.path(), "a", &body);
    assert_eq!(mark(files.path(), "--format timus --timeout 60 a")["status"], "correct");
}
