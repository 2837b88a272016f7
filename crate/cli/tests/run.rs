//! `tromino run`

mod common;

use std::fs;

use common::{Run, command, run};

/// Runs a file with no compiler in reach.
fn run_file(name: &str, text: &[u8], flags: &str, input: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    let mut command = command(&format!("run {name} {flags}"));
    run(command.current_dir(&folder).env("PATH", "").env("LANG", "C"), input.as_bytes())
}

#[test]
fn a_program_gets_its_input_and_its_arguments() {
    let source = b"import sys\nprint(int(input()) * int(sys.argv[1]))";
    let Run { status, out, err } = run_file("a.py", source, "-- 6", "7\n");
    assert_eq!((status, &*out, &*err), (0, "42\n", ""));
}

#[test]
fn each_ending_has_its_status_and_its_line() {
    for (body, status, said) in [
        ("return 3;", 0, ""),
        ("int a = ;", 1, "a.cpp:2: does not compile"),
        ("int a[2]; a[2] = 0;", 1, "a.cpp:2: crashed: the index 2"),
        ("int a[2]; return a[0] + 1;", 2, "a.cpp:2: depends on the machine"),
        ("auto f = [] {};", 2, "a.cpp:2: cannot be run here: it uses a lambda"),
    ] {
        let ran = run_file("a.cpp", format!("int main() {{\n{body}\n}}").as_bytes(), "", "");
        assert!(ran.status == status && ran.err.starts_with(said), "{body}: {}", ran.err);
    }
}

#[test]
fn a_name_in_another_encoding_is_named_as_the_cause() {
    let (source, ..) = encoding_rs::GBK.encode("边长 = 4\nprint(边长)");
    assert!(run_file("a.py", &source, "", "").err.contains("--encoding"));
    assert_eq!(run_file("a.py", &source, "--encoding gbk", "").out, "4\n");
}
