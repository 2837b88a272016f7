//! What Write is told.

mod common;

use common::with;
use tromino_core::{Square, Tiling};
use tromino_marking::{Homework, Language, Question};

const TASK: &str = include_str!("../../../www/modes/write/programs/cover.cpp");

#[test]
fn a_blank_that_was_filled_in_is_suspected_first() {
    let slipped = with(TASK, &[("dr >= tr + s && dc < tc", "dr > tr + s && dc < tc")]);
    let with_blanks = with(&slipped, &[("dr >= tr + s && dc >= tc + s", "___ && ___")]);
    for source in [slipped, with_blanks] {
        let (start, format, filled) = (String::new(), None, vec![16, 17, 19, 22, 23]);
        let homework =
            Homework::new(Question { source, language: Language::Cpp, start, format, filled });
        let study =
            homework.study(Tiling::new(2, Square { row: 3, col: 3 }).unwrap(), Some(1), None);
        assert_eq!(study.shown.unwrap().flaw.unwrap().said.lines, [19, 22]);
    }
}
