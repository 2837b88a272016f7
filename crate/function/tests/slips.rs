//! A share of the slips, with no compiler. `real.rs` judges them all, and confirms each verdict.

mod common;

use common::{BOOK, CASES, JAVA, LOOP, Tally, slips};
use tromino_function::Function;

const STRIDE: usize = 11;

#[test]
fn the_line_of_a_slip_is_named() {
    for sample in [BOOK, CASES, JAVA, LOOP] {
        let mut tally = Tally::default();
        for slip in slips(&sample).into_iter().step_by(STRIDE) {
            // A variable that is used before its declaration would not compile.
            if let Ok(function) = Function::read(&slip.source, None) {
                tally.judge(&slip, &function);
            }
        }
        tally.check(&sample, STRIDE);
    }
}
