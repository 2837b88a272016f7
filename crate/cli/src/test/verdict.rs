//! What is wrong with one run.

use std::process::ExitStatus;

use serde::Serialize;
use tromino_check::{
    Answer, Cause, Departure, Fault, Lang, Reading, Unreadable, Verdict, Voice, check_due, say,
};
use tromino_core::Tiling;

use super::process::{End, Finished};

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    WrongBoard,
    NoBoard,
    Crash,
    Timeout,
    TooMuchOutput,
}

pub struct Judged {
    /// Why the run fails, if it does.
    pub failure: Option<(Code, String)>,
    /// On the board that it printed, if it ran to an end.
    pub verdict: Option<Verdict>,
    /// Whether it printed a board, or at least some rows of one.
    pub has_rows: bool,
}

/// A run passes if it prints a correct tiling of the board, and is not killed.
pub fn judge(finished: &Finished, board: Tiling, reading: Option<Reading>, lang: Lang) -> Judged {
    let voice = Voice::from(lang);
    let Answer { outcome, has_others } = check_due(&finished.output, board, reading);
    let has_rows = !matches!(
        outcome,
        Err(Unreadable::Empty | Unreadable::NoBoard | Unreadable::EmptyCase { .. })
    );
    let failure = match (finished.end, &outcome) {
        (End::TimedOut, _) => Some((
            Code::Timeout,
            say!(lang, "it was still running when its time was up", "时间用完时它仍在运行"),
        )),
        (End::Flooded, _) => Some((
            Code::TooMuchOutput,
            say!(
                lang,
                "it printed far more than a board, and was stopped",
                "它的输出远多于一个棋盘，已被终止"
            ),
        )),
        (End::Exited(status), _) if was_killed(status) => {
            Some((Code::Crash, say!(lang, "it crashed ({status})", "它崩溃了（{status}）")))
        }
        (End::Exited(status), Err(_)) if !status.success() => Some((
            Code::Crash,
            say!(
                lang,
                "it stopped without a board ({status})",
                "它没有输出棋盘就退出了（{status}）"
            ),
        )),
        (_, Err(cause @ Unreadable::OneLabel)) => {
            Some((Code::WrongBoard, voice.unreadable(*cause)))
        }
        (_, Err(cause)) => Some((Code::NoBoard, voice.unreadable(*cause))),
        (_, Ok(verdict @ Verdict { cause: Some(cause), .. })) => {
            Some((Code::WrongBoard, explain(verdict, *cause, voice)))
        }
        (_, Ok(_)) => has_others.then(|| {
            (Code::WrongBoard, say!(lang, "it printed more than one board", "它输出了不止一个棋盘"))
        }),
    };
    let was_cut = matches!(failure, Some((Code::Timeout | Code::TooMuchOutput | Code::Crash, _)));
    Judged { failure, verdict: outcome.ok().filter(|_| !was_cut), has_rows }
}

/// Where the size is wrong, or no call is, the first fault says more than the cause does.
pub fn explain(verdict: &Verdict, cause: Cause, voice: Voice) -> String {
    let first = verdict.problems[0];
    let problem = voice.problem(verdict, first);
    match (cause.departure, first.square) {
        _ if matches!(first.fault, Fault::WrongSize { .. }) => problem,
        (Departure::Surplus, Some(square)) => {
            say!(voice.lang, "{}: {problem}", "{}：{problem}", voice.position(square))
        }
        (Departure::Surplus | Departure::Request, _) => problem,
        _ => voice.cause(cause),
    }
}

/// On Unix a signal leaves no code. On Windows an exception leaves one of these.
fn was_killed(status: ExitStatus) -> bool {
    status
        .code()
        .is_none_or(|code| cfg!(windows) && (0xC000_0000..0xD000_0000).contains(&(code as u32)))
}
