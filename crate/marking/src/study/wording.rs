//! The sentence above the editor, in English and Chinese.

use tromino_check::{Lang, say};
use tromino_function::{Sentence, ending_sentence};

use super::{Homework, data::StudyStatus};
use crate::{
    program::{Failure, Untested},
    wording::{input_in_words, wrong_board},
};

impl Homework {
    pub(super) fn wrong_run(&self, failure: &Failure, lang: Lang) -> Sentence {
        let other_input = self.mark.tested().and_then(|tested| tested.other_input(lang));
        let cause = other_input.unwrap_or_else(|| failure.clause(lang));
        Sentence::new(&say!(
            lang,
            "The program fails on this board.\nThe cause: {cause}.",
            "程序在这个棋盘上没有通过。\n原因：{cause}。"
        ))
    }

    /// It says what was tested: the program, or only its function and why.
    pub(super) fn sentence(&self, lang: Lang) -> Sentence {
        let (total, function) =
            (self.mark.total, self.mark.function.as_ref().map(|it| it.verdict.sentence(lang)));
        let untested = match (&self.mark.program, self.mark.failure()) {
            (_, Some(failure)) => return failure.sentence(lang),
            _ if !self.is_program() => None,
            (Some(Ok(tested)), _) => match (&tested.smallest, tested.why_untested(lang)) {
                (None, _) => {
                    let input = input_in_words(&tested.convention, lang);
                    return Sentence::new(&say!(
                        lang,
                        "The program is right on all {total} boards.\nIt was given {input}, and what it printed was checked.",
                        "程序在全部 {total} 个棋盘上都正确。\n输入是{input}，程序的输出都经过了检查。",
                    ));
                }
                (Some(smallest), None) => return self.wrong_run(&smallest.failure, lang),
                (_, why) => why,
            },
            (Some(Err(Untested::Ended(ending))), _) if self.status() != StudyStatus::Correct => {
                return ending_sentence(
                    lang,
                    ending,
                    ending.diagnostic().map(|it| it.at).unwrap_or_default(),
                );
            }
            (Some(Err(Untested::NoInput(Some(board)))), _) => {
                let Sentence { headline, .. } = function.unwrap_or_else(|| Sentence::new(""));
                return Sentence::new(
                    &match board.cause.map(|cause| wrong_board(board, cause, lang)) {
                        Some(cause) => say!(
                            lang,
                            "The board that it prints is wrong.\nThe cause: {cause}.",
                            "程序输出的棋盘不对。\n原因：{cause}。"
                        ),
                        None => say!(
                            lang,
                            "{headline}\nThe program reads no input, so it was tested only on its own board, which it prints right.",
                            "{headline}\n程序不读取输入，所以只测试了它自己的那个棋盘，输出正确。",
                        ),
                    },
                );
            }
            (Some(Err(Untested::UnknownInput(_))), _) => Some(say!(
                lang,
                "no way was found to give it both a size and a defect",
                "没能找到同时指定大小和特殊方格的方法"
            )),
            (Some(Err(untested)), _) => Some(untested.clause(lang)),
            (None, _) => None,
        };
        let Sentence { headline, detail } = function.unwrap_or_else(|| Sentence::new(""));
        match untested.map(|why| {
            say!(lang, "The program was not tested, as {why}.", "程序未能测试，因为{why}。")
        }) {
            Some(why) if self.status() == StudyStatus::Correct => {
                Sentence { headline, detail: why }
            }
            Some(why) => Sentence { headline, detail: lang.join(&detail, &why) },
            None => Sentence { headline, detail },
        }
    }
}
