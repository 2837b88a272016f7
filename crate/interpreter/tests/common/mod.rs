//! Running a program in the interpreter, and with the real toolchain.

#![allow(dead_code, reason = "each test uses a part")]

use std::{
    env, fs,
    process::{Command, Stdio},
};

use tromino_interpreter::{Detail, Ending, Environment, Limits, Options, Source, compile_with};

pub const LIMITS: Limits =
    Limits { steps: 1 << 22, depth: 10_000, memory: 1 << 25, output: 1 << 20 };

/// What Linux lacks, or has only with a window.
const STAND_INS: [(&str, &str); 4] = [
    ("stdafx.h", ""),
    ("windows.h", "#include <stdlib.h>"),
    ("matplotlib/__init__.py", ""),
    ("matplotlib/pyplot.py", "def __getattr__(name): return lambda *a, **k: None"),
];

/// Each file is a name and a text.
pub fn interpret(files: &[(&str, &str)], input: &str) -> (Ending, String) {
    interpret_with(files, input, Detail::Calls)
}

pub fn interpret_with(files: &[(&str, &str)], input: &str, detail: Detail) -> (Ending, String) {
    let sources: Vec<_> = files.iter().map(|&(name, text)| Source { name, text }).collect();
    let (mut input, mut output) = (input.as_bytes(), Vec::new());
    let environment = Environment { limits: LIMITS, ..Environment::new(&mut input, &mut output) };
    let ending = compile_with(&sources, Options { detail, entry: None })
        .map_or_else(|ending| ending, |program| program.run(environment));
    (ending, String::from_utf8_lossy(&output).into())
}

/// How a run ended, in the words that the interpreter uses.
pub fn kind(ending: &Ending) -> String {
    match ending {
        Ending::Finished(status) => format!("finished with {status}"),
        _ => ending.sentence().en.split(':').next().unwrap().into(),
    }
}

/// The program that a variable names, as `scripts/test-full.js` sets them.
fn tool(variable: &str, usual: &str) -> Command {
    Command::new(env::var(variable).ok().filter(|name| !name.is_empty()).unwrap_or(usual.into()))
}

/// The kind of ending and the output with the real toolchain. Only for programs that are known to end.
pub fn native(name: &str, text: &str, input: &str) -> (String, String) {
    let folder = tempfile::tempdir().unwrap();
    // The class with `main` is the last that begins a line before it.
    let lines = text.split("void main").next().unwrap().lines().rev();
    let mut headers = lines.filter(|line| !line.starts_with(' ') && !line.starts_with("//"));
    let class = headers.find_map(|line| line.split("class ").nth(1)?.split([' ', '{']).next());
    let class = class.filter(|_| name.ends_with(".java"));
    let file = class.map_or(name.into(), |class| format!("{class}.java"));
    let text = if class.is_none() { &text.replace("void main", "int main") } else { text };
    fs::write(folder.path().join(&file), text).unwrap();
    fs::write(folder.path().join("input"), input).unwrap();
    fs::create_dir(folder.path().join("matplotlib")).unwrap();
    for (name, text) in STAND_INS {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut run = Command::new(folder.path().join("program"));
    let build = match file.rsplit_once('.').unwrap() {
        (_, "py") => {
            run = tool("PYTHON", "python3");
            run.arg(&file);
            (tool("PYTHON", "python3"), vec!["-m", "py_compile", &file])
        }
        (class, "java") => {
            let package = text.strip_prefix("package ").and_then(|rest| rest.split(';').next());
            run = Command::new("java");
            run.args(["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"]);
            run.arg(package.map_or(class.into(), |package| format!("{package}.{class}")));
            (tool("JAVAC", "javac"), vec!["-encoding", "UTF-8", "-d", ".", &file])
        }
        (_, "c") => (tool("CC", "gcc"), vec!["-w", "-fwrapv", &file, "-o", "program", "-lm"]),
        _ => {
            (tool("CXX", "g++"), vec!["-w", "-fwrapv", "-std=c++17", "-I.", &file, "-o", "program"])
        }
    };
    let (mut compiler, arguments) = build;
    if !compiler
        .args(arguments)
        .current_dir(&folder)
        .stderr(Stdio::null())
        .status()
        .unwrap()
        .success()
    {
        return ("does not compile".into(), String::new());
    }
    let input = fs::File::open(folder.path().join("input")).unwrap();
    let ran = run.current_dir(&folder).env("PYTHONUTF8", "1").stdin(input).output().unwrap();
    let errors = String::from_utf8_lossy(&ran.stderr);
    let status = ran
        .status
        .code()
        .filter(|_| !errors.contains("Traceback") && !errors.contains("Exception in thread"));
    (
        status.map_or("crashed".into(), |status| format!("finished with {status}")),
        String::from_utf8_lossy(&ran.stdout).into(),
    )
}
