//! One verdict of `tromino check`, as JSON or for people. Squares count from 1 here.

use std::io::{self, Write};

use serde::Serialize;
use tromino_check::{Bug, Cause, Lang, Problem, Reading, Unreadable, Verdict, Voice, say};
use tromino_core::{Square, Tiling, shown::harmless};

const PROBLEMS_IN_JSON: usize = 100;
const GROUPS_IN_TEXT: usize = 10;
const SQUARES_IN_GROUP: usize = 6;

/// How a report is printed.
#[derive(Clone, Copy)]
pub struct Form {
    pub json: bool,
    pub lang: Lang,
}

#[derive(Serialize)]
pub struct Entry<'a> {
    file: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<u32>,
    #[serde(flatten)]
    outcome: Outcome,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
enum Outcome {
    Correct(Board),
    Wrong(Board),
    Unreadable(Message),
}

#[derive(Default, Serialize)]
struct Board {
    /// `None` for a board that is missing.
    reading: Option<Reading>,
    k: u32,
    defect: Option<[u32; 2]>,
    defect_certain: bool,
    standard: bool,
    problem_count: usize,
    problems: Vec<Located>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<Explanation>,
    /// How many unfinished states of the board came before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    snapshots: Option<u32>,
    #[serde(skip)]
    summary: String,
    #[serde(skip)]
    groups: Vec<Group>,
    /// Whether the cause rests on a guessed defect.
    #[serde(skip)]
    is_assumed: bool,
}

#[derive(Serialize)]
struct Explanation {
    #[serde(flatten)]
    message: Message,
    call: Option<Call>,
}

#[derive(Serialize)]
struct Call {
    row: u32,
    col: u32,
    side: u32,
}

impl Explanation {
    fn new(cause: Cause, voice: Voice) -> Self {
        let call = cause.call.map(|call| {
            let [row, col] = from_one(call.origin());
            Call { row, col, side: call.side() }
        });
        Self { message: Message { code: name(cause.bug), message: voice.cause(cause) }, call }
    }
}

/// Like faults, which people get on one line.
struct Group {
    message: String,
    count: usize,
    /// The first few.
    squares: Vec<Square>,
}

/// The first few groups. A fault is like another if it has the same code and label.
fn groups(verdict: &Verdict, voice: Voice) -> Vec<Group> {
    let mut groups: Vec<(Problem, Group)> = Vec::new();
    for &problem in &verdict.problems {
        let index = groups.iter().position(|&(first, _)| verdict.are_alike(first, problem));
        let index = index.unwrap_or(groups.len());
        if index == groups.len() && index < GROUPS_IN_TEXT {
            let message = voice.problem(verdict, problem);
            groups.push((problem, Group { message, count: 0, squares: Vec::new() }));
        }
        if let Some((_, group)) = groups.get_mut(index) {
            group.count += 1;
            if group.count <= SQUARES_IN_GROUP {
                group.squares.extend(problem.square);
            }
        }
    }
    groups.into_iter().map(|(_, group)| group).collect()
}

fn from_one(square: Square) -> [u32; 2] {
    [square.row + 1, square.col + 1]
}

#[derive(Serialize)]
struct Located {
    row: Option<u32>,
    col: Option<u32>,
    #[serde(flatten)]
    message: Message,
}

#[derive(Serialize)]
struct Message {
    code: String,
    message: String,
}

/// The name that the core gives a reading or a fault.
fn name(value: impl Serialize) -> String {
    let json = serde_json::to_value(value).expect("BUG: codes are plain data");
    json.get("code").unwrap_or(&json).as_str().expect("BUG: codes are strings").into()
}

impl<'a> Entry<'a> {
    pub fn judged(file: &'a str, number: u32, verdict: &Verdict, form: Form) -> Self {
        let board = Board::new(verdict, form);
        let outcome =
            if board.problem_count == 0 { Outcome::Correct(board) } else { Outcome::Wrong(board) };
        Self { file, board: Some(number), outcome }
    }

    /// A board after the last that the judge's input asks for.
    pub fn surplus(file: &'a str, number: u32, verdict: &Verdict, asked: u32, form: Form) -> Self {
        let lang = form.lang;
        let message = say!(
            lang,
            "this board is one too many: the input asks for {asked}",
            "这个棋盘是多余的：输入只要求 {asked} 个"
        );
        let board = Board::new(verdict, form).miscounted("surplus-board", message, lang);
        Self { file, board: Some(number), outcome: Outcome::Wrong(board) }
    }

    /// A board that the judge's input asks for, and that was not printed.
    pub fn missing(file: &'a str, number: u32, case: Tiling, lang: Lang) -> Self {
        let (side, at) = (case.side(), Voice::from(lang).position(case.defect()));
        let board = Board {
            k: case.k(),
            defect: Some(from_one(case.defect())),
            defect_certain: true,
            summary: say!(
                lang,
                "{side} × {side}, defect at {at}",
                "{side} × {side}，特殊方格在{at}"
            ),
            ..Board::default()
        };
        let message = say!(lang, "the output ends without this board", "输出中没有这个棋盘");
        let board = board.miscounted("missing-board", message, lang);
        Self { file, board: Some(number), outcome: Outcome::Wrong(board) }
    }

    pub fn unreadable(file: &'a str, board: Option<u32>, cause: Unreadable, lang: Lang) -> Self {
        let message = Message { code: name(cause), message: Voice::from(lang).unreadable(cause) };
        Self { file, board, outcome: Outcome::Unreadable(message) }
    }

    pub fn cannot_open(file: &'a str, error: &io::Error) -> Self {
        let message = Message { code: "cannot-open".into(), message: harmless(&error.to_string()) };
        Self { file, board: None, outcome: Outcome::Unreadable(message) }
    }

    pub fn status(&self) -> u8 {
        match self.outcome {
            Outcome::Correct(_) => 0,
            Outcome::Wrong(_) => 1,
            Outcome::Unreadable(_) => 2,
        }
    }

    pub fn write(&self, out: &mut impl Write, Form { json, lang }: Form) -> io::Result<()> {
        if json {
            serde_json::to_writer(&mut *out, self)?;
            return writeln!(out);
        }
        // A student chose the file's name, so the terminal must not obey it.
        let file = harmless(self.file);
        let place = self.board.map_or(file.clone(), |board| {
            say!(lang, "{file}, board {board}", "{file}，第 {board} 个棋盘")
        });
        let line = match &self.outcome {
            Outcome::Unreadable(Message { message, .. }) => {
                say!(lang, "{place}: unreadable: {message}", "{place}：无法识别：{message}")
            }
            Outcome::Correct(Board { standard: true, summary, .. }) => say!(
                lang,
                "{place}: correct, the recursive tiling ({summary})",
                "{place}：正确，就是分治法得到的覆盖（{summary}）"
            ),
            Outcome::Correct(Board { summary, .. }) => say!(
                lang,
                "{place}: correct, but not the recursive tiling ({summary})",
                "{place}：正确，但不是分治法得到的覆盖（{summary}）"
            ),
            Outcome::Wrong(Board { summary, .. }) => {
                say!(lang, "{place}: wrong ({summary})", "{place}：错误（{summary}）")
            }
        };
        writeln!(out, "{line}")?;
        let Outcome::Wrong(board) = &self.outcome else { return Ok(()) };
        board.details(lang).iter().try_for_each(|line| writeln!(out, "  {line}"))
    }
}

impl Board {
    /// Only the form that is printed is worded.
    fn new(verdict: &Verdict, Form { json, lang }: Form) -> Self {
        let voice = Voice::from(lang);
        let listed = verdict.problems.iter().take(if json { PROBLEMS_IN_JSON } else { 0 });
        let locate = |&problem @ Problem { square, fault }: &Problem| Located {
            row: square.map(|square| square.row + 1),
            col: square.map(|square| square.col + 1),
            message: Message { code: name(fault), message: voice.problem(verdict, problem) },
        };
        Self {
            reading: Some(verdict.reading),
            k: verdict.k,
            defect: verdict.defect.map(from_one),
            defect_certain: verdict.defect_certain,
            standard: verdict.standard,
            problem_count: verdict.problems.len(),
            problems: listed.map(locate).collect(),
            cause: verdict.cause.map(|cause| Explanation::new(cause, voice)),
            snapshots: Some(verdict.snapshots).filter(|&count| count > 0),
            summary: if json { String::new() } else { voice.summary(verdict) },
            groups: if json { Vec::new() } else { groups(verdict, voice) },
            is_assumed: verdict.cause.is_some_and(|cause| cause.assumed),
        }
    }

    /// Puts first a fault that concerns the number of boards, and not their squares.
    fn miscounted(mut self, code: &str, message: String, lang: Lang) -> Self {
        self.cause.get_or_insert_with(|| Explanation {
            message: Message {
                code: name(Bug::FirstWrongCall),
                message: say!(
                    lang,
                    "the program does not print one board for each case",
                    "程序没有为每组数据各输出一个棋盘"
                ),
            },
            call: None,
        });
        self.groups.insert(0, Group { message: message.clone(), count: 1, squares: Vec::new() });
        let message = Message { code: code.into(), message };
        self.problems.insert(0, Located { row: None, col: None, message });
        self.problems.truncate(PROBLEMS_IN_JSON);
        self.problem_count += 1;
        self
    }

    /// The cause, and a line for each group of faults.
    fn details(&self, lang: Lang) -> Vec<String> {
        let voice = Voice::from(lang);
        let cause = self
            .cause
            .iter()
            .map(|cause| say!(lang, "cause: {}", "原因：{}", cause.message.message));
        let groups =
            self.groups.iter().map(|Group { message, count, squares }| match squares[..] {
                [] => message.clone(),
                [square] => say!(lang, "{}: {message}", "{}：{message}", voice.position(square)),
                _ => {
                    let list = squares.iter().map(|&square| voice.pair(square));
                    let list = list
                        .chain((*count > squares.len()).then(|| "…".into()))
                        .collect::<Vec<_>>()
                        .join(", ");
                    say!(
                        lang,
                        "{count} squares, at {list}: {message}",
                        "{count} 个方格，位于 {list}：{message}"
                    )
                }
            });
        let more = self.problem_count - self.groups.iter().map(|group| group.count).sum::<usize>();
        let more = (more > 0).then(|| say!(lang, "and {more} more", "另有 {more} 处"));
        let caveat = self.is_assumed.then(|| {
            say!(
                lang,
                "the board does not show which square is the defect, so this rests on a guess; name it with --row and --col",
                "从棋盘上看不出哪一格是特殊方格，以上基于推测；请用 --row 和 --col 指明"
            )
        });
        cause.chain(groups).chain(more).chain(caveat).collect()
    }
}
