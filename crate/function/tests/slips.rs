//! How often the line of a slip is one of the two that are named. `--nocapture` prints the figures.

mod common;

use common::{BOOK, CASES, JAVA, LOOP, Sample, is_numbered_tiling, slips};
use tromino_function::{Function, Outcome, boards};

/// `real.rs` confirms each verdict with a compiler, over all slips. This takes every `stride`th.
fn measure(name: &str, sample: &Sample, stride: usize) {
    let (mut wrong, mut named, mut first, mut unsupported, mut harmless) = (0, 0, 0, 0, 0);
    for slip in slips(sample).into_iter().step_by(stride) {
        // A variable that is used before its declaration would not compile.
        let Ok(function) = Function::read(&slip.source, None) else { continue };
        let verdict = function.judge();
        // The verdict copies calls that it has seen, and `labels` runs every one.
        for (tiling, passes) in boards().zip(&verdict.passes).step_by(41) {
            let is_full =
                function.labels(tiling).is_some_and(|labels| is_numbered_tiling(tiling, &labels));
            assert!(!is_full || *passes != Some(false), "{}", slip.source);
            assert!(*passes != Some(true) || function.labels(tiling).is_some(), "{}", slip.source);
        }
        match verdict.outcome {
            Outcome::Correct => harmless += 1,
            Outcome::Unsupported(_) => unsupported += 1,
            Outcome::Wrong(failure) => {
                let lines = failure.finding.lines();
                wrong += 1;
                named += usize::from(lines.contains(&slip.line));
                first += usize::from(lines[0] == slip.line);
            }
        }
    }
    let harmful = wrong + unsupported;
    println!(
        "{name}: {harmful} harmful, {named} named, {first} named first, {unsupported} unsupported; {harmless} harmless"
    );
    assert!(harmful * stride > 300 && 10 * named >= 9 * harmful);
}

fn measure_all(stride: usize) {
    for (name, sample) in
        [("book.cpp", BOOK), ("cases.c", CASES), ("Book.java", JAVA), ("loop.py", LOOP)]
    {
        measure(name, &sample, stride);
    }
}

#[test]
fn the_line_of_a_slip_is_named() {
    measure_all(11);
}

#[test]
#[ignore = "takes a minute"]
fn the_line_is_named_over_every_slip() {
    measure_all(1);
}
