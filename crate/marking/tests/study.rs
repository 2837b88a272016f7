//! What Write is told.

mod common;

use common::with;
use tromino_core::{Square, Tiling};
use tromino_marking::{File, Homework, Language, Project, Question};

const TASK: &str = include_str!("../../../www/modes/write/programs/cover.cpp");

fn question(source: String) -> Question {
    let (start, format, filled, project) = Default::default();
    Question { source, language: Language::Cpp, start, format, filled, project }
}

#[test]
fn a_right_program_that_prints_its_array_upside_down_fails_on_no_board() {
    let source = include_str!("../../cli/tests/programs/textbook.c");
    let source = with(source, &[("int r = 0; r < side; r++", "int r = side - 1; r >= 0; r--")]);
    let homework = Homework::new(question(source));
    let board = Tiling::new(2, Square { row: 0, col: 1 }).unwrap();
    for typed in [None, Some("4 0 1")] {
        let study = homework.study(board, Some(1), typed);
        assert!(study.message.en.headline.starts_with("The program is right"));
        assert!(study.shown.unwrap().flaw.is_none());
    }
}

#[test]
fn only_the_lines_of_the_open_file_are_lit() {
    let main =
        "void ChessBoard(int, int, int, int, int);\nint main() { ChessBoard(0, 0, 0, 1, 4); }";
    let file = |name: &str, text: &str| File { name: name.into(), text: text.into() };
    let project =
        Some(Project { files: vec![file("main.cpp", ""), file("cover.cpp", TASK)], open: 0 });
    let homework = Homework::new(Question { project, ..question(main.into()) });
    let shown =
        homework.study(Tiling::new(2, Square { row: 0, col: 1 }).unwrap(), None, None).shown;
    let steps = shown.unwrap().trace.steps;
    assert!(steps.len() > 20 && steps.iter().all(|step| step.line <= 2));
}

#[test]
fn a_blank_that_was_filled_in_is_suspected_first() {
    let slipped = with(TASK, &[("dr >= tr + s && dc < tc", "dr > tr + s && dc < tc")]);
    let with_blanks = with(&slipped, &[("dr >= tr + s && dc >= tc + s", "___ && ___")]);
    for source in [slipped, with_blanks] {
        let homework =
            Homework::new(Question { filled: vec![16, 17, 19, 22, 23], ..question(source) });
        let study =
            homework.study(Tiling::new(2, Square { row: 3, col: 3 }).unwrap(), Some(1), None);
        assert_eq!(study.shown.unwrap().flaw.unwrap().message.lines, [19, 22]);
    }
}
