//! All that there is to say about one program.

use indicatif::ProgressBar;
use tromino_check::{Expected, Fault, Lang, Verdict, Voice, say};
use tromino_core::{Quadrant, Square, Tiling, formats::Format};

use super::{
    convention::{Convention, template_of},
    function,
    obstacle::{Unusable, is_about_input, known_cause},
    probe::{Finding, only_board, probe},
    process::End,
    run::{Runner, boards_as},
    suite::{self, Rule, Run},
    suspect::suspect,
    text::{first_lines, flat, last_lines},
    verdict::{Code, explain, judge},
};

pub struct Mark {
    pub name: String,
    pub total: usize,
    /// Of the whole program. `None` if only its function was to be run.
    pub outcome: Option<Result<Tested, Unusable>>,
    /// `None` if there is no source.
    pub function: Option<function::Judged>,
}

/// How the way of giving a program its input was chosen.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Named,
    /// The boards that it printed bear it out.
    Found,
    Guessed,
}

pub struct Tested {
    pub convention: Convention,
    pub origin: Origin,
    pub passed: usize,
    pub smallest: Option<Smallest>,
    /// That it never printed a board, and why. Its tiling has then not been tested.
    pub obstacle: Option<String>,
    /// That it passes with other input than was named.
    pub other_input: Option<String>,
    pub notes: Vec<String>,
}

/// The first failure, and what the others of its size add to it.
pub struct Smallest {
    pub board: Tiling,
    pub code: Code,
    pub message: String,
    pub verdict: Option<Verdict>,
    /// The start of what it printed, and the end of its standard error.
    pub printed: String,
    pub errors: String,
    pub suspect: Option<Quadrant>,
    /// Each board of that size that was run, and whether it passed.
    pub same_size: Vec<(Tiling, bool)>,
}

impl Mark {
    pub fn status(&self) -> u8 {
        match &self.outcome {
            Some(Ok(tested)) if tested.passed == self.total => 0,
            Some(Err(Unusable::MissingCompiler(_))) => 2,
            None if self.function.as_ref().is_some_and(function::Judged::is_correct) => 0,
            _ => 1,
        }
    }

    /// Whether the boards are wrong and the function names a line, which says more than they do.
    pub fn leads_with_function(&self) -> bool {
        let is_wrong = matches!(&self.outcome, Some(Ok(tested)) if tested.obstacle.is_none() && tested.other_input.is_none());
        is_wrong
            && self.status() != 0
            && self.function.as_ref().is_some_and(function::Judged::blames_a_line)
    }
}

pub fn test(
    runner: &Runner,
    given: &Convention,
    boards: &[Tiling],
    progress: &ProgressBar,
) -> Result<Tested, Unusable> {
    let lang = runner.lang;
    if let Some(board) = only_board(runner, given, boards)? {
        let board = describe(&board, lang);
        return Err(Unusable::Other(say!(
            lang,
            "it seems to take no input, as it printed the same board in each trial run. That one board is {board}",
            "它似乎不读取输入：每次试运行都输出同一个棋盘。这个棋盘{board}"
        )));
    }
    let finding = (!given.is_complete()).then(|| probe(runner, given)).transpose()?;
    let (convention, origin) = match finding {
        None => (given.clone(), Origin::Named),
        Some(Finding::Found(convention)) => (convention, Origin::Found),
        Some(Finding::Likely(convention)) => (convention, Origin::Guessed),
        Some(Finding::Nothing) => {
            (Convention { stdin: template_of(Format::Textbook), ..given.clone() }, Origin::Guessed)
        }
        Some(Finding::Unruly(board)) => {
            let board = describe(&board, lang);
            return Err(Unusable::Other(say!(
                lang,
                "its board changes, but trial runs found no way to give it both a size and a defect. If there is one, name it with --input. One board that it printed is {board}",
                "它输出的棋盘会变化，但试运行没能找到同时指定大小和特殊方格的方法；如果有，请用 --input 指明。它输出的一个棋盘{board}"
            )));
        }
    };
    let runs = suite::run_all(runner, &convention, boards, progress)?;
    let mut tested = assess(&runs, convention, origin, lang);
    if runs.len() < boards.len() {
        tested.notes.insert(
            0,
            say!(
                lang,
                "It was given up after {} time-outs.",
                "超时 {} 次后不再运行。",
                suite::MAX_TIMEOUTS
            ),
        );
    } else if origin == Origin::Named && tested.passed < boards.len() {
        tested.other_input = other_input(runner, given, boards)?;
    }
    Ok(tested)
}

/// Whether a board is correct, taken by itself.
fn describe(board: &Verdict, lang: Lang) -> String {
    let (voice, summary) = (Voice::from(lang), Voice::from(lang).summary(board));
    match board.cause.map(|cause| explain(board, cause, voice)) {
        None => say!(lang, "correct ({summary})", "是正确的（{summary}）"),
        Some(cause) => say!(lang, "wrong ({summary}): {cause}", "是错误的（{summary}）：{cause}"),
    }
}

/// Says so, if a program that fails with the input that was named passes every board with another.
fn other_input(
    runner: &Runner,
    given: &Convention,
    boards: &[Tiling],
) -> Result<Option<String>, Unusable> {
    let base = Convention { stdin: String::new(), ..given.clone() };
    let finding = (!base.is_complete()).then(|| probe(runner, &base)).transpose()?;
    let Some(Finding::Found(own)) = finding else { return Ok(None) };
    if own.template() == given.template() {
        return Ok(None);
    }
    let runs = suite::run_all(runner, &own, boards, &ProgressBar::hidden())?;
    let rule = Rule::of(&runs);
    let (count, own, named) = (boards.len(), own.quoted(runner.lang), given.quoted(runner.lang));
    Ok((runs.iter().filter(|run| rule.passes(run)).count() == count).then(|| {
        say!(
            runner.lang,
            "it reads other input than was asked for: it passes all {count} boards with {own}, but it was given {named}",
            "它读取的输入与要求的不同：给它{own}时 {count} 个棋盘全部通过，但要求的是{named}"
        )
    }))
}

fn assess(runs: &[Run], convention: Convention, origin: Origin, lang: Lang) -> Tested {
    let rule = Rule::of(runs);
    let (passed, mut failed): (Vec<_>, Vec<_>) = runs.iter().partition(|run| rule.passes(run));
    // A defect on neither diagonal passes only if the guess was right.
    let bears_out = |run: &&Run| {
        let Square { row, col } = run.board.defect();
        row != col && row + col + 1 != run.board.side()
    };
    let origin = if origin == Origin::Guessed && passed.iter().any(bears_out) {
        Origin::Found
    } else {
        origin
    };
    let failure = |run: &Run| failure(run, rule, origin, lang);
    if origin == Origin::Guessed {
        // A board that is wrong by itself comes first, since that does not rest on the guess.
        failed.sort_by_cached_key(|run| {
            failure(run).2.is_some_and(|board| board.problems.is_empty())
        });
    }
    let mut notes = Vec::new();
    if passed.iter().any(|run| run.finished.end == End::Waiting) {
        notes.push(say!(
            lang,
            "It waits after a correct board, perhaps for a key, and was stopped. A judge would call that a time-out.",
            "它输出正确的棋盘后仍在等待（可能在等按键），已被终止。在线评测会判为超时。"
        ));
    }
    if passed.iter().any(|run| matches!(run.finished.end, End::Exited(status) if !status.success()))
    {
        notes.push(say!(
            lang,
            "It exits with a status other than 0 after a correct board. A judge may call that a runtime error.",
            "它输出正确的棋盘后以非 0 状态退出。在线评测可能判为运行错误。"
        ));
    }
    if origin == Origin::Guessed && !failed.is_empty() {
        notes.push(say!(
            lang,
            "How it takes its input is only a guess. Name that with --format or --input.",
            "它的输入格式只是推测。可以用 --format 或 --input 指明。"
        ));
    }
    let size_is_wrong =
        |verdict: &Option<Verdict>| verdict.as_ref().is_some_and(|verdict| verdict.k > 1);
    if let Some(first) = failed.first().filter(|first| first.board.k() == 1)
        && !size_is_wrong(&failure(first).2)
        && let Some(larger) = failed.iter().find(|run| run.board.k() > 1)
        && let (Code::WrongBoard, message, _) = failure(larger)
    {
        let input = flat(&convention.input_for(larger.board));
        notes.push(say!(
            lang,
            "A 2 × 2 board says little about the cause. On \"{input}\", {message}.",
            "2 × 2 的棋盘很难看出原因。输入“{input}”时，{message}。"
        ));
    }

    let smallest = failed.first().map(|first| {
        let of_size = |run: &&Run| run.board.k() == first.board.k();
        let verdict = |run: &Run| Some((run.board, failure(run).2?));
        let wrong: Vec<_> = failed.iter().copied().filter(of_size).filter_map(verdict).collect();
        let (code, message, verdict) = failure(first);
        Smallest {
            board: first.board,
            code,
            message,
            verdict,
            printed: first_lines(&first.finished.output),
            errors: last_lines(&first.finished.errors),
            suspect: suspect(&wrong).filter(|_| origin != Origin::Guessed),
            same_size: runs
                .iter()
                .filter(of_size)
                .map(|run| (run.board, rule.passes(run)))
                .collect(),
        }
    });
    let never_printed = smallest.as_ref().filter(|_| !runs.iter().any(|run| run.has_rows));
    let obstacle = never_printed.map(|smallest| obstacle(smallest, lang));
    Tested {
        convention,
        origin,
        passed: passed.len(),
        smallest,
        obstacle,
        other_input: None,
        notes,
    }
}

/// Why a run fails. Where the input was a guess, so is the defect that was due, and the board is
/// judged by itself.
fn failure(run: &Run, rule: Rule, origin: Origin, lang: Lang) -> (Code, String, Option<Verdict>) {
    let judged = judge(&run.finished, run.board, Some(rule.reading), lang);
    let inconsistent = say!(
        lang,
        "it labels this board in another way than its other boards",
        "这个棋盘的标记方式与它的其他棋盘不同"
    );
    let (code, message) = judged.failure.unwrap_or((Code::WrongBoard, inconsistent));
    let rests_on_defect = |verdict: &Verdict| {
        !verdict.problems.first().is_none_or(|first| matches!(first.fault, Fault::WrongSize { .. }))
    };
    if origin != Origin::Guessed || !judged.verdict.as_ref().is_some_and(rests_on_defect) {
        return (code, message, judged.verdict);
    }
    let alone = boards_as(
        &run.finished.output,
        Expected { reading: Some(rule.reading), ..Expected::default() },
    )
    .into_iter()
    .flatten()
    .next();
    let cause = alone.as_ref().and_then(|board| Some(explain(board, board.cause?, lang.into())));
    let unsure = say!(
        lang,
        "this tiling is sound, and may answer the input as the program counts it",
        "这个覆盖本身没有错，按程序自己的计数方式，它也可能正是所要求的"
    );
    (code, cause.unwrap_or(unsure), alone)
}

/// Why a program never printed a board, going by its first run.
fn obstacle(first: &Smallest, lang: Lang) -> String {
    let Smallest { code, message, errors, .. } = first;
    let cause = known_cause(errors, lang).unwrap_or_else(|| match code {
        _ if is_about_input(errors) => {
            say!(lang, "it did not understand its input", "它读不懂给它的输入")
        }
        Code::NoBoard => {
            say!(lang, "perhaps it did not understand its input", "它可能读不懂给它的输入")
        }
        _ => message.clone(),
    });
    say!(lang, "it never printed a board: {cause}", "它始终没有输出棋盘：{cause}")
}
