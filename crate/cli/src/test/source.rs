//! What a file is, going by its name, and which sources make one program.

use std::{
    ffi::OsStr,
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use tromino_interpreter::MAX_SOURCE_BYTES;

use crate::encoding::Encoding;

pub const CPP: &[&str] = &["cpp", "cc", "cxx", "c++"];
pub const C: &[&str] = &["c"];
pub const HEADERS: &[&str] = &["h", "hpp"];
pub const JAVA: &[&str] = &["java"];
pub const PYTHON: &[&str] = &["py"];
pub const ZIP: &[&str] = &["zip"];
/// What a student may hand in in place of a source.
pub const REPORTS: &[&str] = &["doc", "docx", "wps", "odt", "pdf", "txt", "png", "jpg", "jpeg"];
pub const OTHER_ARCHIVES: &[&str] = &["rar", "7z", "tar", "gz", "tgz"];

pub fn is_of_kind(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|one| own.eq_ignore_ascii_case(one)))
}

/// Sources of one family can be parts of one program.
fn family(path: &Path) -> Option<usize> {
    let families = [&[CPP, C, HEADERS].concat(), JAVA, PYTHON];
    families.iter().position(|extensions| is_of_kind(path, extensions))
}

pub fn is_source(path: &Path) -> bool {
    family(path).is_some()
}

/// Windows takes a file for a program by its extension. Elsewhere, a disk that Windows wrote may
/// mark every file as executable.
pub fn is_executable(path: &Path) -> bool {
    has_a_programs_name(path, cfg!(windows)) && which::which(Path::new(".").join(path)).is_ok()
}

fn has_a_programs_name(path: &Path, on_windows: bool) -> bool {
    if on_windows {
        return is_of_kind(path, &["exe", "com", "bat", "cmd"]);
    }
    !is_of_kind(path, &[REPORTS, OTHER_ARCHIVES, &["exe", "md", "html", "csv", "xlsx"]].concat())
}

/// Hidden files, the copies that macOS puts in an archive, and what editors build are no one's work.
pub fn is_clutter(name: &OsStr) -> bool {
    const MADE: [&str; 11] = [
        "__MACOSX",
        "CMakeFiles",
        "__pycache__",
        "venv",
        "site-packages",
        "node_modules",
        "Debug",
        "Release",
        "x64",
        "out",
        "target",
    ];
    let name = name.to_string_lossy();
    name.starts_with('.') || name.starts_with("cmake-build-") || MADE.contains(&&*name)
}

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub text: String,
}

impl Source {
    pub fn read(path: PathBuf, encoding: Encoding) -> Option<Self> {
        // Enough to pass the limit in any encoding.
        let mut file = File::open(&path).ok()?.take(4 * MAX_SOURCE_BYTES as u64);
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).ok()?;
        Some(Self { path, text: encoding.decode(&bytes).into_owned() })
    }

    pub fn file(&self) -> tromino_marking::File {
        tromino_marking::File { name: self.path.to_string_lossy().into(), text: self.text.clone() }
    }

    /// Its lines, without comments.
    pub fn code(&self) -> impl Iterator<Item = &str> {
        let mark = if is_of_kind(&self.path, PYTHON) { "#" } else { "//" };
        let uncommented = self.text.split("/*").enumerate().map(|(at, part)| match at {
            0 => part,
            _ => part.split_once("*/").map_or(part, |(_, code)| code),
        });
        uncommented.flat_map(str::lines).filter_map(move |line| line.split(mark).next())
    }

    /// Whether its code names another source, as `Floor`, `"floor.h"` or `import floor`.
    pub fn uses(&self, other: &Self) -> bool {
        let stem = other.path.file_stem().unwrap_or_default().to_string_lossy();
        let is_java = is_of_kind(&self.path, JAVA);
        let mut lines = self
            .code()
            .filter(|line| is_java || line.contains("import ") || line.contains("include"));
        let names = |line: &str| {
            line.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == stem)
        };
        self.path != other.path && family(&self.path) == family(&other.path) && lines.any(names)
    }

    /// Whether a program starts here. A Python file does unless another imports it.
    fn is_main(&self, among: &[Self]) -> bool {
        if is_of_kind(&self.path, PYTHON) {
            let is_imported = among.iter().any(|other| other.uses(self));
            return !is_imported && !self.path.ends_with("__init__.py");
        }
        let defines_main = |line: &str| {
            line.match_indices("main").any(|(at, name)| {
                let is_longer = line[..at].ends_with(|c: char| c.is_alphanumeric() || c == '.');
                (!is_longer || line[..at].ends_with("_t"))
                    && line[at + name.len()..].trim_start().starts_with('(')
            })
        };
        !is_of_kind(&self.path, HEADERS) && self.code().any(defines_main)
    }
}

/// The programs among one student's sources, each with its main file first. A file with no `main`
/// goes with the programs that are nearest to it. With no `main` at all, there is one program.
pub fn programs(sources: &[Source]) -> Vec<Vec<Source>> {
    let (mains, helpers): (Vec<_>, Vec<_>) = sources.iter().partition(|one| one.is_main(sources));
    let nearness = |main: &Source, helper: &Source| {
        let shared = main.path.iter().zip(&helper.path).take_while(|(a, b)| a == b).count();
        (family(&main.path) == family(&helper.path)).then_some(shared)
    };
    let program = |main: &&Source| {
        let belongs = |helper: &&&Source| {
            let nearest = mains.iter().map(|main| nearness(main, helper)).max().flatten();
            nearest.is_some() && nearness(main, helper) == nearest
        };
        std::iter::once(main)
            .chain(helpers.iter().filter(belongs))
            .map(|&one| one.clone())
            .collect()
    };
    if mains.is_empty() { vec![sources.to_vec()] } else { mains.iter().map(program).collect() }
}

/// A source with those beside it that it uses, directly or through each other.
pub fn with_helpers(main: Source, beside: &[Source]) -> Vec<Source> {
    let mut program = vec![main];
    loop {
        let is_new = |one: &&Source| program.iter().all(|known| known.path != one.path);
        let is_needed =
            |one: &&Source| program.iter().any(|known| known.uses(one)) && !one.is_main(beside);
        match beside.iter().filter(is_new).find(is_needed) {
            Some(helper) => program.push(helper.clone()),
            None => return program,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grouped(files: &[(&str, &str)]) -> Vec<String> {
        let source = |&(path, text): &(&str, &str)| Source { path: path.into(), text: text.into() };
        let names = |program: &Vec<Source>| {
            Vec::from_iter(program.iter().map(|one| one.path.to_string_lossy())).join(" ")
        };
        programs(&Vec::from_iter(files.iter().map(source))).iter().map(names).collect()
    }

    #[test]
    fn each_main_is_a_program_with_the_helpers_nearest_to_it() {
        let (main, helper) = ("int main () {}", "// int main() {}\n/* main() */ int domain();");
        let files =
            [("a/lay.c", helper), ("a/one.c", main), ("b/lay.c", helper), ("b/two.cpp", main)];
        assert_eq!(grouped(&files), ["a/one.c a/lay.c", "b/two.cpp b/lay.c"]);
        assert_eq!(
            grouped(&[("lay.py", ""), ("run.py", "from lay import *"), ("v2.py", "")]),
            ["run.py lay.py", "v2.py lay.py"]
        );
        assert_eq!(grouped(&[("lay.c", helper)]), ["lay.c"]);
    }

    #[test]
    fn a_report_is_no_program_on_any_system() {
        let names = |windows| {
            ["a.exe", "a.docx", "a.sln", "a"]
                .map(|name| has_a_programs_name(name.as_ref(), windows))
        };
        assert_eq!(names(true), [true, false, false, false]);
        assert_eq!(names(false)[..2], [false, false]);
    }
}
