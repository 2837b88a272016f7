//! The judge formats: fast against plain, and input as people save it.

mod common;

use common::{seeded, tilings};
use proptest::prelude::*;
use tromino_core::{
    Order, Square, Tiling,
    formats::{Format, MAX_TEXT_K},
};

fn answer(format: Format, input: &str) -> Result<String, String> {
    let tilings = format.read(input, MAX_TEXT_K).map_err(|error| error.to_string())?;
    let mut out = Vec::new();
    format.write(&tilings, &mut out).unwrap();
    Ok(String::from_utf8(out).unwrap())
}

#[test]
fn each_format_prints_its_example() {
    let numbers = "2 0 3 3 \n2 2 1 3 \n4 1 1 5 \n4 4 5 5 \n";
    for (format, input, output) in [
        (Format::Letters, "2\n2 1 2\n1 1 1", "c*bb\nccdb\ncddd\nccdd\n*d\ndd\n"),
        (Format::Numbers, "2 2 1", numbers),
        (Format::Shapes, "2 1 3", "1 1 2 2 \n1 2 2 2 \n1 1 2 4 \n1 7 4 4 \n"),
        (Format::Textbook, "4 0 1", numbers),
        (Format::Pieces, "2\n1 1", "3 3 1\n2 2 1\n1 4 3\n4 1 2\n4 4 1\n"),
    ] {
        assert_eq!(answer(format, input).unwrap(), output);
    }
}

#[test]
fn three_judges_put_k_on_a_line_of_its_own() {
    let board = Tiling::new(2, Square { row: 0, col: 1 }).unwrap();
    let inputs = [Format::Pieces, Format::Timus, Format::Baekjoon, Format::RowScan]
        .map(|format| format.input_for(board));
    assert_eq!(inputs, ["2\n1 2", "2\n1 2", "2\n2 4", "2 1 2"]);
}

#[test]
fn input_is_read_however_it_was_saved() {
    for input in ["\u{FEFF}2\r\n2\t1\r\n\r\n", "2，2,\u{3000}1", "２ ２ １", "+2\r02\r1\r"] {
        assert_eq!(answer(Format::Numbers, input), answer(Format::Numbers, "2 2 1"), "{input:?}");
    }
}

#[test]
fn bad_input_names_the_line_the_value_and_the_range() {
    let error = |format, input: &str| answer(format, input).unwrap_err();
    assert_eq!(
        error(Format::Numbers, ""),
        "line 1: the input ends before k, a whole number from 1 to 14"
    );
    assert_eq!(
        error(Format::Numbers, "2 5 1"),
        "line 1: the column is \"5\", but must be a whole number from 1 to 4"
    );
    assert_eq!(
        error(Format::Shapes, "2\r\n0\r\n-1"),
        "line 3: the row is \"-1\", but must be a whole number from 0 to 3"
    );
    assert_eq!(
        error(Format::Textbook, "6 0 0"),
        "line 1: the side is \"6\", but must be a power of two from 2 to 16384"
    );
    assert_eq!(
        error(Format::Letters, "99999999999"),
        "line 1: the case count is \"99999999999\", but must be a whole number from 1 to 100000"
    );
    assert_eq!(
        error(Format::Letters, "2\n1 1 1\n3 1"),
        "line 3: the input ends before the column, a whole number from 1 to 8"
    );
    assert_eq!(
        error(Format::Pieces, "1 1 1\n\x1b[2J"),
        "line 2: \"\u{FFFD}[2J\" is one value too many: the input is complete before it"
    );
}

#[test]
fn the_size_estimate_is_within_one_percent() {
    let tiling = Tiling::new(9, Square { row: 1, col: 2 }).unwrap();
    for format in Format::ALL {
        let ratio = format.output_size(9) / format.plain_text(tiling).len() as f64;
        assert!((0.99..1.01).contains(&ratio), "{format:?}: {ratio}");
    }
}

#[test]
fn eight_digit_numbers_print_in_full() {
    /// Keeps only the end of 580 MB.
    struct Tail(Vec<u8>);
    impl std::io::Write for Tail {
        fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
            self.0.drain(..self.0.len().saturating_sub(40));
            self.0.extend(bytes);
            Ok(bytes.len())
        }
        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }
    let mut tail = Tail(Vec::new());
    let tiling = Tiling::new(13, Square { row: 0, col: 0 }).unwrap();
    Format::Numbers.write(&[tiling], &mut tail).unwrap();
    assert!(tail.0.ends_with(b" 22369620 22369620 22369621 22369621 \n"));
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn the_fast_paths_print_what_the_plain_one_does(tiling in tilings(1..=9)) {
        for format in Format::ALL {
            let fast = answer(format, &format.input_for(tiling)).unwrap();
            prop_assert!(fast == format.plain_text(tiling), "{:?} differs", format);
        }
    }

    #[test]
    fn the_iterator_agrees_with_the_lookup_on_any_board(tiling in tilings(1..=30)) {
        for order in [Order::Depth, Order::Level] {
            for (number, piece) in (1..).zip(tiling.pieces(order).take(2000)) {
                prop_assert_eq!(tiling.piece(number, order), Ok(piece));
            }
        }
    }
}
