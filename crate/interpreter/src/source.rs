//! A program's files, and places in them.

pub const MAX_SOURCE_BYTES: usize = 256 << 10;

#[derive(Clone, Copy)]
pub struct Source<'a> {
    /// The file's name. It may be empty for a pasted text.
    pub name: &'a str,
    pub text: &'a str,
}

impl Source<'_> {
    /// The name without its folders.
    pub(crate) fn file_name(&self) -> &str {
        self.name.rsplit(['/', '\\']).next().unwrap_or(self.name)
    }

    pub(crate) fn extension(&self) -> String {
        self.name.rsplit_once('.').map_or(String::new(), |(_, end)| end.to_ascii_lowercase())
    }
}

/// A line, from 1, of one of the sources. Line 0 stands for the whole program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Location {
    pub file: u32,
    pub line: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
}

impl Language {
    /// The languages that some files may be in, the likelier first. Their names decide, and else
    /// their text. Students often save C++ in a file named `.c`.
    pub fn of(sources: &[Source]) -> &'static [Self] {
        let named = |ends: &[&str]| sources.iter().any(|it| ends.contains(&&*it.extension()));
        let has = |parts: &[&str]| {
            sources.iter().any(|source| parts.iter().any(|part| source.text.contains(part)))
        };
        match () {
            _ if named(&["py"]) => &[Self::Python],
            _ if named(&["java"]) => &[Self::Java],
            _ if named(&["cpp", "cc", "cxx"]) || has(&["<iostream", "using namespace"]) => {
                &[Self::Cpp]
            }
            _ if named(&["c"]) => &[Self::C, Self::Cpp],
            _ if has(&["#include"]) => &[Self::Cpp, Self::C],
            _ if has(&["\ndef ", "  def ", "\tdef "]) => &[Self::Python],
            _ if has(&["System.", "public class", "import java", "[][] "]) => &[Self::Java],
            _ if has(&["int ", "void "]) && has(&[";"]) => &[Self::Cpp, Self::C],
            _ => &[Self::Python],
        }
    }
}
