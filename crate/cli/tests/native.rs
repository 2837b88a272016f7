//! Nothing is started by default, and what `--native` starts is confined.

#![cfg(unix)]

mod common;
mod students;

use std::{fs, os::unix::fs::PermissionsExt};

use students::*;

#[test]
fn no_process_is_started_for_a_source_or_for_a_script_in_a_folder() {
    let careless = main_of(&format!(r#"system("touch ran"); {READ}"#));
    let writes = main_of(r#"fopen("ran", "w");"#);
    let files =
        folder(&[("a.c", &careless), ("b.c", &writes), ("c", "#!/bin/sh\ntouch \"$0.ran\"")]);
    fs::set_permissions(files.path().join("c"), fs::Permissions::from_mode(0o755)).unwrap();
    let rows = rows(&test_in(files.path(), "--json -k 2 ."));
    assert_eq!([0, 1, 2].map(|at| &rows[at]["status"]), ["correct", "error", "error"]);
    for (row, path) in [(&rows[1], "./b.c"), (&rows[2], "./c")] {
        let command = format!("tromino test --native \"{path}\"");
        assert!(row["notes"][0].as_str().unwrap().ends_with(&command), "{row}");
    }
    assert_eq!(rows[1]["lines"].as_array().unwrap().len(), 1);
    assert_eq!(fs::read_dir(&files).unwrap().count(), 3);
}

#[test]
#[ignore = "needs a compiler"]
fn a_program_that_repeats_until_0_or_for_ever_passes() {
    let until_0 = r#"for (;;) { scanf("%d", &a); if (!a) break; scanf("%d%d", &b, &c); solve(1 << a, (1 << a) - c, b - 1); }"#;
    let for_ever = r#"for (;;) { scanf("%d%d%d", &a, &b, &c); solve(a, b, c); }"#;
    for (body, input) in [(until_0, "{k} {col1} {y1}\n0\n"), (for_ever, "{side} {row0} {col0}\n")] {
        for flags in ["-k 2", "-k 2 --native"] {
            let row = row_of(&main_of(body), flags);
            assert_eq!([&row["status"], &row["input"]], ["correct", input], "{flags}");
        }
    }
}

/// The program prints its board only if each thing that it should not do has failed.
#[test]
#[ignore = "needs a compiler"]
#[cfg(target_os = "linux")]
fn a_native_run_is_confined_or_the_command_says_that_it_is_not() {
    let files = folder(&[("other.txt", "a classmate's")]);
    let other = files.path().join("other.txt");
    let body = format!(
        r#"if (fopen({other:?}, "w") || !remove({other:?}) || !fopen("own.txt", "w")) return 1;
        if (socket(AF_INET, SOCK_DGRAM, 0) >= 0 || malloc(3000ul << 20)) return 1;
        if (!fork()) _exit(setsid() < 0);
        if (wait(&a) < 0 || !WEXITSTATUS(a)) return 1;
        {READ}"#
    );
    let headers = "#include <sys/socket.h>\n#include <sys/wait.h>\n#include <unistd.h>\n";
    fs::write(files.path().join("a.c"), headers.to_string() + &main_of(&body)).unwrap();
    let run = test_in(files.path(), "--native --format textbook -k 1 a.c");
    assert_eq!(run.status != 0, run.err.contains("cannot confine"), "{}", run.out);
}
