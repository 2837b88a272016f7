//! Compiles a text as each language, and runs it. What follows a NUL is its input.

#![no_main]

use tromino_interpreter::{Debugger, Detail, Environment, Event, Limits, Options, Source, compile_with};

const LIMITS: Limits = Limits { steps: 20_000, depth: 2000, memory: 1 << 22, output: 1 << 16 };

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let (text, input) = text.split_once('\0').unwrap_or((&text, "2 1 2\n"));
    for name in ["a.c", "a.cpp", "A.java", "a.py"] {
        let (mut input, mut output) = (input.as_bytes(), Vec::new());
        let mut listener = |_: Event, debugger: Debugger| debugger.arguments(&mut Vec::new());
        let environment = Environment {
            limits: LIMITS,
            listener: Some(&mut listener),
            ..Environment::new(&mut input, &mut output)
        };
        let detail = [Detail::Calls, Detail::Lines][bytes.len() % 2];
        let program = compile_with(&[Source { name, text }], Options { detail, entry: None });
        let run = program.map(|program| program.run(environment));
        run.unwrap_or_else(|ending| ending).sentence();
        assert!(output.len() <= LIMITS.output);
    }
});
