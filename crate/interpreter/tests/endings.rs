//! What is said of a program that does not finish, and at which line.

mod common;

use common::interpret;

/// The last line and the sentence.
fn said(name: &str, text: &str) -> String {
    let (ending, _) = interpret(&[(name, text)], "3 x\n");
    format!("{}: {}", ending.diagnostic().map_or(0, |it| it.at.line), ending.sentence().en)
}

/// Each case is a program, and the start of what is said of it.
fn check(name: &str, wrap: impl Fn(&str) -> String, cases: &[(&str, &str)]) {
    let wrong = cases.iter().map(|(text, start)| (text, start, said(name, &wrap(text))));
    let wrong: Vec<_> = wrong.filter(|(_, start, said)| !said.starts_with(**start)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_body_of_a_cpp_main() {
    let cases = [
        ("int a = 1\nint b;", "1: does not compile: “;” is missing"),
        ("int tile = 1；", "1: does not compile: “；” was typed where code needs “;”"),
        ("int\u{A0}tile\u{3000}= 1;", "0: finished"),
        (
            "int board[2];\nbaord[0] = 1;",
            "2: does not compile: “baord” is not declared; did you mean “board”?",
        ),
        ("int a;\nint a;", "2: does not compile: “a” is declared twice"),
        ("const int a = 1;\na++;", "2: does not compile: a constant cannot be changed"),
        (
            "\n  if (1) {\n    for (;;) {\n      break;\n  }\n",
            "3: does not compile: this “{” is never closed",
        ),
        ("int a = 2.0 % 2;", "1: does not compile: this is double, where int is needed"),
        (
            "int board[4][4]; int **rows = board;",
            "1: does not compile: this is int[4][4], where int** is needed",
        ),
        ("break;", "1: does not compile: “break” cannot be used here"),
        (
            "int board[4][4];\nboard[0][4] = 1;",
            "2: crashed: the index 4 is outside an array of length 4",
        ),
        (
            "int n = 2, board[n][n];\nboard[0][2] = 1;",
            "2: crashed: the index 2 is outside an array of length 2",
        ),
        (
            "vector<int> row;\nrow[0] = 1;",
            "2: crashed: the index 0 is outside an array of length 0",
        ),
        ("int *row = NULL;\n*row = 1;", "2: crashed: a null pointer is used"),
        ("int size, half = 1;\nhalf = size / 2;", "2: crashed: “size” has no value yet"),
        ("int k;\nscanf(\"%d\", k);", "2: crashed: “k” has no value yet"),
        ("int zero = 0;\nzero = 1 / zero;", "2: crashed: division by zero"),
        (
            "int *row = new int[2];\ndelete[] row;\nrow[0] = 1;",
            "3: crashed: memory is used after it was freed",
        ),
        ("int row[2];\ncout << row[1];", "2: depends on the machine"),
        (
            "printf(\"%d\", pow(2, 3));",
            "1: depends on the machine: “%d” does not fit the type of its argument",
        ),
        ("\nauto f = [](int a) { return a; };", "2: cannot be run here: it uses a lambda"),
        ("if (false) { map<int, int> seen; seen[1] = 2; goto end; }", "0: finished"),
        ("ifstream in(\"input\");", "1: cannot be run here: it uses “ifstream”"),
        ("int a; cout << &a;", "1: cannot be run here: it uses an address in memory"),
        (
            "ios::sync_with_stdio(false); cout << 1;\nprintf(\"2\");",
            "2: cannot be run here: it uses “sync_with_stdio”",
        ),
        ("string s; s.~string();", "1: cannot be run here"),
        ("\nfor (;;);", "2: passed a limit: it took too many steps"),
        ("main();", "1: passed a limit: its calls went too deep"),
        ("vector<int> all(1 << 28);", "1: passed a limit: it used too much memory"),
        ("for (;;) puts(\"a long line of text\");", "1: passed a limit: it printed too much"),
        ("static int huge[1 << 14][1 << 14]; huge[9][9] = 1;", "0: finished"),
        ("for (int i = 0; i < 9999; i++) vector<int> dropped(999);", "0: finished"),
    ];
    check("a.cpp", |body| format!("using namespace std; int main() {{ {body}\n}}"), &cases);
}

#[test]
fn whole_c_and_cpp_programs() {
    let cases = [
        (
            "#include <QWidget>\nQT_BEGIN_NAMESPACE\nnamespace Ui { class W; }",
            "2: cannot be run here: it uses “QT_BEGIN_NAMESPACE”",
        ),
        (
            "#include <iostream>\nint main() { cout << 1; }",
            "2: does not compile: “cout” is not declared; did you mean “std::cout”?",
        ),
        (
            "int main() { cover(); }\nvoid cover() {}",
            "1: does not compile: “cover” is not declared",
        ),
        (
            "void cover(int k) {}\nint main() { cover(); }",
            "2: does not compile: the arguments do not fit “cover”",
        ),
        (
            "1 #include <stdio.h>\n2 int main() {\n3 }",
            "1: does not compile: the lines begin with their numbers",
        ),
        ("int \u{FFFD}\u{FFFD} = 1; // \u{FFFD}", "1: does not compile: the file is not UTF-8"),
        ("void cover() {}", "0: does not compile: there is no main function"),
        (
            "#include <iostream.h>\n#include <conio.h>\nvoid main() { cout << 1; getch(); system(\"pause\"); }",
            "0: finished",
        ),
        (
            "template <class T> void show(T a) {}\nint main() {\nshow(1); }",
            "3: cannot be run here: it uses a template",
        ),
        (
            "struct A {}; struct B : A {};\nint main() {\nB b; }",
            "3: cannot be run here: it uses inheritance",
        ),
        (
            "struct A { ~A() { puts(\"gone\"); } };\nint main() { A a; }",
            "2: cannot be run here: it uses “~”",
        ),
        (
            "#include \"drawing.h\"\nint main() { return pen; }",
            "2: cannot be run here: it uses “pen”",
        ),
    ];
    check("a.cpp", str::to_string, &cases);
    let cases = [
        ("int main() { return cover(); }\nint cover() { return 0; }", "0: finished"),
        ("struct A { enum { X } x; };\nint main() { return X; }", "0: finished"),
        ("struct A { struct { int b; }; } a;\nint main() { return a.b; }", "2: cannot be run here"),
        (
            "void f(int a[restrict 5]) {}\nint main() { int *p = (int *)malloc(8); char *c = (char *)p; }",
            "2: cannot be run here",
        ),
    ];
    check("a.c", str::to_string, &cases);
}

#[test]
fn the_members_of_a_java_class() {
    let main = |body: &str| body.replace("main", "public static void main(String[] args)");
    let cases = [
        ("int tile;\nmain { tile++; }", "2: does not compile: “tile” belongs to an object"),
        (
            "main {\nint n = Math.pow(2, 3); }",
            "2: does not compile: double does not fit in int without a cast",
        ),
        (
            "main { int a = 1;\nif (a) {} }",
            "2: does not compile: this is int, where boolean is needed",
        ),
        ("main { int a = 1; {\nint a = 2; } }", "2: does not compile: “a” is declared twice"),
        (
            "static int f(int a) { if (a > 0) return 1; }\nmain {}",
            "1: does not compile: “f” can end without returning",
        ),
        (
            "main { Scanner in; }",
            "1: does not compile: “Scanner” is not declared; did you mean “java.util.Scanner”?",
        ),
        ("static int[][] board;\nmain { board[0][0] = 1; }", "2: crashed: a null pointer is used"),
        (
            "main { try {\nint a = (new int[2])[2];\n} finally {} }",
            "2: crashed: the index 2 is outside an array of length 2",
        ),
        (
            "main { Integer.parseInt(\"x\"); }",
            "1: crashed: NumberFormatException: For input string: \"x\"",
        ),
        (
            "main { System.out.println(new int[2]); }",
            "1: cannot be run here: it uses an address in memory",
        ),
        (
            "static void draw(Graphics g) { g.fill(() -> 1); }\nstatic Color ink = Color.RED;\nmain {}",
            "0: finished",
        ),
        (
            "static class B extends A {}\nmain { new B(); }",
            "2: cannot be run here: it uses inheritance",
        ),
        ("void main() { }", "0: finished"),
    ];
    check(
        "A.java",
        |members| {
            format!(
                "class A {{ {}\n}}",
                if members.contains("void main") { members.into() } else { main(members) }
            )
        },
        &cases,
    );
}

#[test]
fn python_programs() {
    let cases = [
        ("if True\n  pass", "1: does not compile: “:” is missing"),
        ("if True:\n    a = 1\n  b = 2", "3: does not compile: the indentation does not match"),
        (
            "if True:\n        a = 1\n\tb = 2",
            "3: does not compile: the indentation mixes tabs and spaces",
        ),
        ("a = 1 +\n", "1: does not compile: the line ends too soon"),
        ("print(1)\nprint 'a'", "2: cannot be run here: it uses Python 2"),
        ("tile = 0\ndef f():\n  tile += 1\nf()", "3: crashed: “tile” has no value yet"),
        ("a = t'{1}'", "1: cannot be run here: it uses “t'{1}'”"),
        ("a = true", "1: crashed: NameError: name 'true' is not defined"),
        ("a = [[0]]\na[0, 0] = 1", "2: crashed: TypeError"),
        (
            "range(4 / 2)",
            "1: crashed: TypeError: 'float' object cannot be interpreted as an integer",
        ),
        (
            "k = int(input())",
            "1: crashed: ValueError: invalid literal for int() with base 10: '3 x'",
        ),
        ("def f():\n  f()\nf()", "2: crashed: RecursionError"),
        ("class A:\n  def __init__(self):\n    return 1\nA()", "3: crashed: TypeError"),
        ("print(2 ** 64)", "1: cannot be run here: it uses a whole number of over 64 bits"),
        ("print({'a', 'b'})", "1: cannot be run here: it uses the order of a set"),
        ("print(hex(1))", "1: cannot be run here: it uses “hex”"),
        ("import pygame", "1: cannot be run here: it uses “import pygame”"),
        (
            "import tkinter\nclass App(tkinter.Tk): pass\ndef save():\n  with open('a') as f: pass\nApp()",
            "5: cannot be run here: it uses inheritance",
        ),
        (
            "import matplotlib.pyplot as plt\nfigure, axes = plt.subplots()\naxes[0].imshow([], cmap='x')\nplt.show()",
            "0: finished",
        ),
        (
            "a = []\nwhile True:\n  a.append([0] * 999)",
            "3: passed a limit: it used too much memory",
        ),
    ];
    check("a.py", str::to_string, &cases);
}

#[test]
fn a_program_may_have_several_files() {
    let header = ("board.h", "struct Board { int side; };\nint area(struct Board);");
    let area =
        ("board.c", "#include \"board.h\"\nint area(struct Board b) { return b.side * b.side; }");
    let main = (
        "main.c",
        "#include \"board.h\"\nint main() { struct Board b = {4}; printf(\"%d\", area(b)); }",
    );
    assert_eq!(interpret(&[header, area, main], "").1, "16");
    let main = (
        "Main.java",
        "class Main { public static void main(String[] a) { System.out.print(Board.side); } }",
    );
    assert_eq!(
        interpret(&[("Board.java", "class Board { static int side = 4; }"), main], "").1,
        "4"
    );
    let board = (
        "board.py",
        "side = 4\ndef area():\n  return 1 // (side - 2)\nif __name__ == '__main__':\n  print('no')",
    );
    let (ending, output) = interpret(
        &[board, ("main.py", "import board\nprint(board.side)\nboard.side = 2\nboard.area()")],
        "",
    );
    assert_eq!(
        (&*output, ending.diagnostic().map(|it| (it.at.file, it.at.line))),
        ("4\n", Some((0, 3)))
    );
    let circle = [("a.py", "import b\nside = 4"), ("b.py", "from a import side")];
    assert!(matches!(interpret(&circle, "").0, tromino_interpreter::Ending::CannotRun(_)));
}
