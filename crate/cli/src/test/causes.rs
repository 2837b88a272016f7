//! The usual causes that a process's errors give away.

use tromino_check::{Lang, say};

const WINDOWS_HEADERS: [&str; 9] = [
    "windows.h",
    "conio.h",
    "tchar.h",
    "direct.h",
    "process.h",
    "io.h",
    "stdafx.h",
    "graphics.h",
    "easyx.h",
];
const OLD_HEADERS: [&str; 3] = ["iostream.h", "iomanip.h", "fstream.h"];
const PYTHON_2: [&str; 4] = [
    "Missing parentheses in call to 'print'",
    "name 'raw_input' is not defined",
    "name 'xrange' is not defined",
    "No module named 'Tkinter'",
];
/// What Python and Java say of input that is not what the program reads.
const BAD_INPUT: [&str; 6] = [
    "invalid literal for int",
    "values to unpack",
    "EOFError",
    "InputMismatchException",
    "NumberFormatException",
    "NoSuchElementException",
];

/// A cause that no input would get around, from what a compiler or a program wrote as errors.
pub fn known_cause(errors: &str, lang: Lang) -> Option<String> {
    // GCC has `x.h: No such file`, and Clang has `'x.h' file not found`.
    let mut words = errors
        .lines()
        .filter(|line| line.contains("error"))
        .flat_map(|line| line.split([' ', ':', '\'']));
    let is_known = |word: &&str| {
        [&WINDOWS_HEADERS[..], &OLD_HEADERS].concat().contains(&&*word.to_lowercase())
    };
    let header = words.find(is_known);
    let module =
        errors.split("No module named '").nth(1).and_then(|rest| rest.split(['\'', '.']).next());
    Some(if PYTHON_2.iter().any(|sign| errors.contains(sign)) {
        say!(
            lang,
            "it is written for Python 2, and was run with Python 3",
            "它是用 Python 2 写的，而这里用 Python 3 运行"
        )
    } else if let Some(module) = module {
        say!(
            lang,
            "it needs the module {module}, which is not installed here",
            "它需要模块 {module}，而这里没有安装"
        )
    } else if let Some(header) = header.filter(|header| !OLD_HEADERS.contains(header)) {
        say!(
            lang,
            "it includes {header}, a header for Windows that this compiler lacks",
            "它包含了 Windows 专用的头文件 {header}，这里的编译器没有"
        )
    } else if header.is_some()
        || ["main' must return", "main’ must return"].iter().any(|sign| errors.contains(sign))
    {
        say!(
            lang,
            "it is written for an old compiler, such as Visual C++ 6",
            "它是为 Visual C++ 6 之类的旧编译器写的"
        )
    } else if errors.contains("scanf_s") {
        say!(
            lang,
            "it uses scanf_s, which only compilers for Windows have",
            "它用了 scanf_s，只有 Windows 上的编译器才有"
        )
    } else {
        return None;
    })
}

pub fn is_about_input(errors: &str) -> bool {
    BAD_INPUT.iter().any(|sign| errors.contains(sign))
}

#[test]
fn errors_give_their_cause_away() {
    for (errors, cause) in [
        ("ModuleNotFoundError: No module named 'matplotlib.pyplot'", "module matplotlib,"),
        ("SyntaxError: Missing parentheses in call to 'print'.", "Python 2"),
        ("a.c:3:10: fatal error: Windows.h: No such file or directory", "Windows.h, a header"),
        ("a.c:1:10: fatal error: 'conio.h' file not found", "conio.h, a header"),
        ("a.cpp:2:10: fatal error: iostream.h: No such file or directory", "old compiler"),
        ("a.cpp:9:1: error: '::main' must return 'int'", "old compiler"),
    ] {
        assert!(known_cause(errors, Lang::En).unwrap().contains(cause), "{errors}");
    }
    assert_eq!(known_cause("/usr/include/stdio.h:1: error: expected ';'", Lang::En), None);
}
