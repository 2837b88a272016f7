//! Why a submission was not tested or a file was passed over, in English and Chinese.

use tromino_check::{Lang, say};
use tromino_core::shown::harmless;

use super::{
    archive::MAX_FILES,
    kind::{Kind, extension},
    submission::{NoSource, Refusal, Unused},
    tree::{LIMITS, MAX_HELD_MIB, MAX_ZIP_DEPTH},
};

/// So many of a student's files are named.
const NAMED_FILES: usize = 3;

impl NoSource {
    pub fn clause(&self, lang: Lang) -> String {
        match self {
            Self::Only(names) => without_source(names, lang),
            Self::Unopened(refusal) => refusal.clause(lang),
            Self::Versions(name) => {
                let name = harmless(name);
                say!(
                    lang,
                    "{name} has several programs, of which some are right and some wrong; read it, or ask for the source file",
                    "{name} 里有几个程序，有的正确，有的错误；请自行阅读，或让学生提交源程序文件"
                )
            }
            Self::Failed => say!(
                lang,
                "Tromino itself failed on it, which is no fault of the student's; mark it by hand",
                "Tromino 在处理它时出了错，这不是学生的问题；请手工批改"
            ),
        }
    }
}

fn other_language(name: &str) -> Option<&'static str> {
    Some(match &*extension(name) {
        "cs" => "C#",
        "js" => "JavaScript",
        "ts" => "TypeScript",
        "go" => "Go",
        "rs" => "Rust",
        "kt" => "Kotlin",
        "m" => "MATLAB",
        "pas" => "Pascal",
        _ => return None,
    })
}

fn without_source(names: &[String], lang: Lang) -> String {
    if let Some(name) = names.iter().find(|name| Kind::of(name) == Kind::OtherArchive) {
        let kind = extension(name);
        return say!(
            lang,
            "it is a .{kind} archive, and only zips are opened; unpack it, or ask for a zip",
            "它是 .{kind} 压缩包，而这里只能打开 zip；请先解压，或让学生改交 zip"
        );
    } else if let Some(language) = names.iter().find_map(|name| other_language(name)) {
        return say!(
            lang,
            "it is in {language}, and only C, C++, Java and Python are run; run it yourself and check its output",
            "它是 {language} 程序，而这里只能运行 C、C++、Java 和 Python；请自行运行，再检查它的输出"
        );
    } else if names.is_empty() {
        return say!(
            lang,
            "it is empty, or has only hidden files and build folders such as Debug; look inside it, or ask for it again",
            "它是空的，或者只有隐藏文件和 Debug 之类的编译目录；请打开看看，或让学生重新提交"
        );
    }
    let shown: Vec<_> = names.iter().take(NAMED_FILES).map(|name| harmless(name)).collect();
    let shown =
        shown.join(&say!(lang, ", ", "、")) + if names.len() > NAMED_FILES { "…" } else { "" };
    say!(
        lang,
        "it has no source that can be read, only {shown}; ask for the .c, .cpp, .java or .py file",
        "其中没有可以读取的源程序，只有 {shown}；请让学生提交 .c、.cpp、.java 或 .py 文件"
    )
}

impl Refusal {
    fn clause(self, lang: Lang) -> String {
        match self {
            Self::Unreadable => say!(
                lang,
                "it cannot be read; see that it is still there and that you may open it",
                "无法读取；请确认文件还在，并且你有权打开它"
            ),
            Self::Damaged => say!(
                lang,
                "it is damaged, or is not what its name says; download it again, or ask for another copy",
                "它已损坏，或者内容与扩展名不符；请重新下载，或让学生重新提交"
            ),
            Self::Password => say!(
                lang,
                "the zip has a password; unpack it yourself, or ask for one without",
                "压缩包设有密码；请自行解压，或让学生去掉密码"
            ),
            Self::Compression => say!(
                lang,
                "the zip is packed in an unusual way; unpack it yourself",
                "压缩包用了不常见的压缩方法；请自行解压"
            ),
            Self::TooDeep => say!(
                lang,
                "zips are opened only {MAX_ZIP_DEPTH} deep; unpack it yourself",
                "压缩包最多打开 {MAX_ZIP_DEPTH} 层；请自行解压"
            ),
            Self::TooLarge => say!(
                lang,
                "it is over {MAX_HELD_MIB} MiB; take the source out of it yourself",
                "它超过了 {MAX_HELD_MIB} MiB；请自行从中取出源程序"
            ),
            Self::TooManyFiles => say!(
                lang,
                "the zip has over {MAX_FILES} files; take the source out of it yourself",
                "压缩包里的文件超过了 {MAX_FILES} 个；请自行从中取出源程序"
            ),
            Self::ClassTooLarge => {
                let (files, unpacked, code) =
                    (LIMITS.files, LIMITS.unpacked >> 30, LIMITS.code >> 20);
                say!(
                    lang,
                    "with it the class would have over {files} files, {unpacked} GiB unpacked or {code} MiB of code; mark it by itself",
                    "加上它，全班将超过 {files} 个文件、{unpacked} GiB 的解压总量或 {code} MiB 的代码；请单独批改它"
                )
            }
        }
    }
}

impl Unused {
    pub fn clause(self, lang: Lang) -> String {
        match self {
            Self::Hidden => say!(lang, "hidden, or the system's own", "隐藏文件或系统文件"),
            Self::Generated => {
                say!(lang, "made by an editor or a compiler", "编辑器或编译器生成的文件")
            }
            Self::Extra => {
                say!(lang, "not part of the program beside it", "不属于同一文件夹或压缩包里的程序")
            }
        }
    }
}
