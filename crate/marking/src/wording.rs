//! Every clause about a whole program, in English and Chinese.

use tromino_check::{Cause, Departure, Lang, Verdict, Voice, say};
use tromino_core::{formats::Field, shown::harmless};
use tromino_function::File;
use tromino_interpreter::Ending;

use crate::{
    convention::Convention,
    judge::{Code, Fault},
    mark::Mark,
    program::{Failure, Note, Smallest, Tested, Untested},
    suite::MAX_TIMEOUTS,
    text::flat,
};

impl Untested {
    /// It may go on over more lines, with what a compiler said.
    pub fn clause(&self, lang: Lang) -> String {
        match self {
            Self::NoSource(why) => why.clause(lang),
            Self::Excerpt => say!(
                lang,
                "the code in the report does not work by itself, and may be only a part; ask for the source file",
                "报告里的代码不能单独运行，可能只是一部分；请让学生提交源程序文件"
            ),
            Self::Ended(own) => ending(own, lang),
            Self::NoInput(None) => {
                say!(lang, "it takes no input, and prints no board", "它不读取输入，也没有输出棋盘")
            }
            Self::NoInput(Some(board)) => {
                let board = describe(board, lang);
                say!(
                    lang,
                    "it printed the same board in each trial run, so it seems to take no input. That one board is {board}",
                    "它似乎不读取输入：每次试运行都输出同一个棋盘。这个棋盘{board}"
                )
            }
            Self::UnknownInput(None) => say!(
                lang,
                "trial runs found no way to give it both a size and a defect. If there is one, name it with --input",
                "试运行没能找到同时指定大小和特殊方格的方法；如果有，请用 --input 指明"
            ),
            Self::UnknownInput(Some(board)) => {
                let (why, board) = (Self::UnknownInput(None).clause(lang), describe(board, lang));
                say!(
                    lang,
                    "its board changes, but {why}. One board that it printed is {board}",
                    "它输出的棋盘会变化，但{why}。它输出的一个棋盘{board}"
                )
            }
            Self::MissingCompiler(why) | Self::Other(why) => why.clone(),
            Self::Io(error) => say!(lang, "it cannot be run: {error}", "它无法运行：{error}"),
        }
    }
}

/// Such as "line 7 crashed: division by zero".
fn ending(ending: &Ending, lang: Lang) -> String {
    let sentence = ending.sentence();
    let (en, zh) = (harmless(&sentence.en), harmless(&sentence.zh));
    match ending.diagnostic().map_or(0, |diagnostic| diagnostic.at.line) {
        0 => say!(lang, "it {en}", "它{zh}"),
        line => say!(lang, "line {line} {en}", "第 {line} 行{zh}"),
    }
}

/// Such as "k, the row and the column (from 1)".
pub fn input_in_words(convention: &Convention, lang: Lang) -> String {
    let fields = convention.fields();
    let name = |&(field, _): &(Field, u32)| match field {
        Field::K | Field::Cases => "k".into(),
        Field::Side => say!(lang, "the side", "边长"),
        Field::Row => say!(lang, "the row", "行号"),
        Field::Col => say!(lang, "the column", "列号"),
        Field::Y => say!(lang, "the row from the bottom", "自下而上的行号"),
    };
    let mut names: Vec<_> = fields.iter().map(name).collect();
    let last = names.pop().unwrap_or_default();
    let names = match names.join(&say!(lang, ", ", "、")) {
        others if others.is_empty() => last,
        others => say!(lang, "{others} and {last}", "{others}和{last}"),
    };
    let base = fields.iter().map(|&(_, base)| base).max().unwrap_or(0);
    say!(lang, "{names} (from {base})", "{names}（从 {base} 数起）")
}

/// Whether a board is correct, taken by itself.
fn describe(board: &Verdict, lang: Lang) -> String {
    let summary = Voice::from(lang).summary(board);
    match board.cause.map(|cause| wrong_board(board, cause, lang)) {
        None => say!(lang, "correct ({summary})", "是正确的（{summary}）"),
        Some(cause) => say!(lang, "wrong ({summary}): {cause}", "是错误的（{summary}）：{cause}"),
    }
}

/// Where the size is wrong, or no call is, the first fault says more than the cause does.
pub fn wrong_board(verdict: &Verdict, cause: Cause, lang: Lang) -> String {
    let (voice, first) = (Voice::from(lang), verdict.problems[0]);
    let problem = voice.problem(verdict, first);
    match (cause.departure, first.square) {
        _ if matches!(first.fault, tromino_check::Fault::WrongSize { .. }) => problem,
        (Departure::Surplus, Some(square)) => {
            say!(lang, "{}: {problem}", "{}：{problem}", voice.position(square))
        }
        (Departure::Surplus | Departure::Request, _) => problem,
        _ => voice.cause(cause),
    }
}

impl Failure {
    pub fn clause(&self, lang: Lang) -> String {
        let board = self.verdict.as_ref().and_then(|verdict| Some((verdict, verdict.cause?)));
        match (&self.fault, board) {
            (Fault::TimedOut, _) => {
                say!(lang, "it was still running when its time was up", "时间用完时它仍在运行")
            }
            (Fault::Flooded, _) => say!(
                lang,
                "it printed far more than a board, and was stopped",
                "它的输出远多于一个棋盘，已被终止"
            ),
            (Fault::Killed(signal), _) => {
                say!(lang, "it crashed ({signal})", "它崩溃了（{signal}）")
            }
            (Fault::Exited(status), _) => say!(
                lang,
                "it stopped without a board (exit status: {status})",
                "它没有输出棋盘就退出了（退出码 {status}）"
            ),
            (Fault::Ended(own), _) => ending(own, lang),
            (&Fault::Unreadable(cause), _) => Voice::from(lang).unreadable(cause),
            (_, Some((verdict, cause))) => wrong_board(verdict, cause, lang),
            (Fault::SeveralBoards, _) => {
                say!(lang, "it printed more than one board", "它输出了不止一个棋盘")
            }
            (Fault::WrongBoard | Fault::OtherLabels, _) => {
                say!(
                    lang,
                    "it labels this board in another way than its other boards",
                    "这个棋盘的标记方式与它的其他棋盘不同"
                )
            }
        }
    }
}

impl Tested {
    /// That it never printed a board, and why, going by its first run.
    pub fn why_untested(&self, lang: Lang) -> Option<String> {
        let Smallest { failure, known_cause, rejects_input, .. } =
            self.smallest.as_ref().filter(|_| !self.has_printed)?;
        let cause = known_cause.clone().unwrap_or_else(|| match failure.fault.code() {
            _ if *rejects_input => {
                say!(lang, "it did not understand its input", "它读不懂给它的输入")
            }
            Code::NoBoard => {
                say!(lang, "perhaps it did not understand its input", "它可能读不懂给它的输入")
            }
            _ => failure.clause(lang),
        });
        Some(say!(lang, "it never printed a board: {cause}", "它始终没有输出棋盘：{cause}"))
    }

    /// That it passes with other input than was named.
    pub fn other_input(&self, lang: Lang) -> Option<String> {
        let both = [self.own_convention.as_ref()?, &self.convention];
        // Only the templates show a difference in the layout alone.
        let [own, named] = match both.map(|it| input_in_words(it, lang)) {
            [own, named] if own == named => both.map(|it| it.quoted(lang)),
            words => words,
        };
        let count = self.passes.len();
        Some(say!(
            lang,
            "it reads other input than was asked for: it passes all {count} boards with {own}, but it was given {named}",
            "它读取的输入与要求的不同：给它{own}时 {count} 个棋盘全部通过，但要求的是{named}"
        ))
    }

    fn notes(&self, lang: Lang) -> Vec<String> {
        let sentence = |note: &Note| match note {
            Note::GivenUp => say!(
                lang,
                "It was given up after {MAX_TIMEOUTS} time-outs.",
                "超时 {MAX_TIMEOUTS} 次后不再运行。"
            ),
            Note::Waits => say!(
                lang,
                "It waits after a correct board, for a key or for more input, and was stopped. A judge would not accept that.",
                "它输出正确的棋盘后仍在等待按键或更多输入，已被终止。在线评测不会接受这样的程序。"
            ),
            Note::BadStatus => say!(
                lang,
                "It exits with a status other than 0 after a correct board. A judge may call that a runtime error.",
                "它输出正确的棋盘后以非 0 状态退出。在线评测可能判为运行错误。"
            ),
            Note::Guessed => say!(
                lang,
                "How it takes its input is only a guess. Name that with --format or --input.",
                "它的输入格式只是推测。可以用 --format 或 --input 指明。"
            ),
            Note::Larger(failure) => {
                let (input, clause) =
                    (flat(&self.convention.input_for(failure.board)), failure.clause(lang));
                say!(
                    lang,
                    "A 2 × 2 board says little about the cause. On \"{input}\", {clause}.",
                    "2 × 2 的棋盘很难看出原因。输入“{input}”时，{clause}。"
                )
            }
        };
        self.notes.iter().map(sentence).collect()
    }
}

impl Mark {
    pub fn notes(&self, lang: Lang) -> Vec<String> {
        let is_ours =
            |ending: &Ending| !matches!(ending, Ending::DoesNotCompile(it) if it.at.line == 0);
        let could_not_run = match &self.program {
            Some(Err(Untested::Ended(ending))) => is_ours(ending),
            Some(Ok(tested)) => !tested.has_printed,
            _ => self.files.is_empty(),
        };
        let native =
            self.native_command.as_ref().filter(|_| could_not_run).map(|it| native_note(it, lang));
        let own = self.tested().into_iter().flat_map(|tested| tested.notes(lang));
        self.found_note(lang)
            .into_iter()
            .chain(self.file_note(lang))
            .chain(own)
            .chain(native)
            .collect()
    }

    /// Which of several files has the line that is named.
    fn file_note(&self, lang: Lang) -> Option<String> {
        let at = *self.lines().first().filter(|_| self.files.len() > 1)?;
        let (line, name) =
            (at.line, harmless(self.files[at.file as usize].name.rsplit('/').next()?));
        Some(say!(lang, "Line {line} is in {name}.", "第 {line} 行在 {name} 里。"))
    }

    pub fn found_note(&self, lang: Lang) -> Option<String> {
        let File { name, text } = self.files.first().filter(|_| self.is_from_report)?;
        let first = 1 + text.lines().take_while(|line| line.trim().is_empty()).count();
        let (name, last) = (harmless(name), text.lines().count());
        Some(say!(
            lang,
            "No source file was found, so the code was taken from {name}, lines {first} to {last}.",
            "没有找到源程序文件，所以代码取自 {name} 的第 {first} 至 {last} 行。"
        ))
    }
}

fn native_note(command: &str, lang: Lang) -> String {
    let command = harmless(command);
    say!(
        lang,
        "To run it as a real process instead: {command}",
        "也可以让它在本机直接运行：{command}"
    )
}
