//! Whole programs print what the real toolchains print, and end in the same way.
//!
//! `expected/` has the ending and the output of each. The full tests make those again and compare
//! them. With `TROMINO_REMAKE=1` they write them.

mod common;

use std::{env, fs, path::PathBuf};

use common::{interpret, kind, native};
use tromino_interpreter::Detail;

const INPUT: &str = "2 1 2\n";
const FOLDERS: [&str; 5] = [
    "tests/programs",
    "../marking/tests/whole",
    "../cli/tests/programs",
    "../cli/tests/programs/public",
    "../marking/tests/functions",
];

/// The programs that have no one right output on Linux, with the ending that they get here.
const WITHOUT_ORACLE: [(&str, &str); 8] = [
    // They need another compiler.
    ("cpp-named-c.c", "finished with 0"),
    ("vc6.cpp", "finished with 0"),
    ("windows-header.cpp", "finished with 0"),
    // It never ends.
    ("endless-loop-a.cpp", "passed a limit"),
    // On this input it writes outside its array.
    ("letter-input-a.cpp", "crashed"),
    // They print a time, random numbers, and memory that was never set.
    ("trace-then-board.c", "finished with 0"),
    ("random-label-a.c", "finished with 0"),
    ("c-local-array-uninit.c", "depends on the machine"),
];

struct Sample {
    name: String,
    text: String,
    expected: PathBuf,
}

fn samples() -> Vec<Sample> {
    let paths = FOLDERS
        .iter()
        .flat_map(|folder| fs::read_dir(folder).unwrap())
        .map(|entry| entry.unwrap().path());
    let sources = paths.filter(|path| {
        path.extension().is_some_and(|end| ["c", "cpp", "java", "py"].iter().any(|own| end == *own))
    });
    let sample = |path: PathBuf| {
        let name = path.file_name().unwrap().to_str().unwrap().to_string();
        let text = String::from_utf8_lossy(&fs::read(&path).unwrap()).into();
        Sample { expected: format!("tests/expected/{name}.txt").into(), name, text }
    };
    sources.map(sample).collect()
}

fn ending_without_oracle(name: &str) -> Option<&'static str> {
    WITHOUT_ORACLE.iter().find(|(own, _)| *own == name).map(|&(_, ending)| ending)
}

#[test]
fn every_sample_does_what_its_toolchain_does() {
    let samples = samples();
    assert!(samples.len() > 90);
    for Sample { name, text, expected } in samples {
        let (ending, output) = interpret(&[(&name, &text)], INPUT);
        // What is added for a listener changes nothing, though a clock and a limit count its lines.
        let watched = common::interpret_with(&[(&name, &text)], INPUT, Detail::Lines);
        let is_counted = text.contains("clock")
            || kind(&ending) == kind(&watched.0) && name.starts_with("endless");
        assert!(is_counted || (&ending, &output) == (&watched.0, &watched.1), "{name}");
        match ending_without_oracle(&name) {
            Some(own) => assert_eq!(kind(&ending), own, "{name}"),
            None => assert_eq!(
                format!("{}\n{output}", kind(&ending)),
                fs::read_to_string(expected).unwrap(),
                "{name}: {ending:?}"
            ),
        }
    }
}

#[test]
#[ignore = "needs a compiler"]
fn the_expected_outputs_are_the_toolchains() {
    // NumPy is seldom installed, so its sample is made again only on request.
    let remakes = env::var_os("TROMINO_REMAKE").is_some();
    let is_due = |sample: &Sample| {
        ending_without_oracle(&sample.name).is_none()
            && (remakes || !sample.text.contains("import numpy"))
    };
    for Sample { name, text, expected } in samples().into_iter().filter(is_due) {
        let (ending, output) = native(&name, &text, INPUT);
        let made = format!("{ending}\n{output}");
        if remakes {
            fs::write(&expected, &made).unwrap();
        }
        assert_eq!(made, fs::read_to_string(expected).unwrap(), "{name}");
    }
}
