//! From a student's sources to a program.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use tromino_check::{Lang, say};
use tromino_marking::{
    End, Untested,
    class::{Kind, Source, extension, file_name, public_class},
    text::first_lines,
};
use walkdir::WalkDir;

use super::{
    causes::known_cause,
    process::{self, Limits, Workspace},
    program::Program,
};
use crate::encoding::Encoding;

const COMPILING: Limits = Limits { time: Duration::from_secs(60), output: 4 << 20 };

/// A compiler's variable, its usual names, its language, and a standard that is newer than old
/// compilers take by themselves, but that the GCC 4.9 of Dev-C++ knows.
type Native = (&'static str, [&'static str; 3], &'static str, &'static str);
const AS_C: Native = ("CC", ["cc", "gcc", "clang"], "c", "-std=gnu11");
const AS_CPP: Native = ("CXX", ["c++", "g++", "clang++"], "c++", "-std=gnu++14");

#[derive(Clone, Copy)]
pub struct Builder {
    pub lang: Lang,
    pub encoding: Encoding,
}

impl Builder {
    /// The main file comes first.
    pub fn build(self, sources: &[Source]) -> Result<Program, Untested> {
        let build = process::temporary_folder()?;
        let program = match Kind::of(&sources[0].file.name) {
            Kind::Python => self.python(&build.path().join(&copy(sources, build.path())?[0])),
            Kind::Java => self.java(sources, build.path()),
            _ => self.native(sources, build.path()),
        };
        Ok(program?.built_in(build))
    }

    /// The compiler that a variable names, perhaps with flags, or else the first usual one that `works`.
    fn tool(
        self,
        variable: &str,
        usual: &[&str],
        works: impl Fn(&Program) -> bool,
    ) -> Result<Program, Untested> {
        let lang = self.lang;
        let Some(named) = env::var(variable).ok().filter(|named| !named.trim().is_empty()) else {
            let names = usual.join(", ");
            let missing = say!(
                lang,
                "none of {names} is on the PATH and works; install one, or set {variable}",
                "PATH 中没有可用的 {names}；请安装其中之一，或设置 {variable}"
            );
            let found = usual.iter().filter_map(Program::named).find(works);
            return found.ok_or(Untested::MissingCompiler(missing));
        };
        let mut words = named.split_whitespace();
        let found = Program::named(&named)
            .or_else(|| Some(Program::named(words.next()?)?.with_args(words)));
        found.ok_or(Untested::MissingCompiler(say!(
            lang,
            "{variable} is \"{named}\", which was not found",
            "{variable} 是“{named}”，但没有找到它"
        )))
    }

    /// What a tool has printed, if it has failed.
    fn complaints(self, mut tool: Command, folder: &Path) -> Result<Option<String>, Untested> {
        // The causes that are recognised are in English.
        tool.current_dir(folder).env("LANGUAGE", "en");
        let finished = Workspace::new(self.encoding)?.run(tool, "", COMPILING, None)?;
        match finished.end {
            End::Exited(0) => Ok(None),
            End::TimedOut => Err(Untested::Other(say!(
                self.lang,
                "it takes over a minute to compile",
                "编译超过了一分钟"
            ))),
            _ => Ok(Some(finished.errors + &finished.output)),
        }
    }

    /// Tries one command after another. Of their complaints, the fewest are the nearest to the truth.
    fn compile(
        self,
        attempts: impl IntoIterator<Item = Command>,
        folder: &Path,
    ) -> Result<(), Untested> {
        let mut all = Vec::new();
        for attempt in attempts {
            let Some(complaints) = self.complaints(attempt, folder)? else { return Ok(()) };
            all.push(complaints);
        }
        let fewest =
            all.iter().min_by_key(|text| text.matches("error").count()).map_or("", |text| text);
        let messages = first_lines(fewest);
        Err(Untested::Other(match known_cause(fewest, self.lang) {
            Some(cause) => say!(self.lang, "{cause}:\n{messages}", "{cause}：\n{messages}"),
            None => {
                say!(self.lang, "it does not compile:\n{messages}", "它无法通过编译：\n{messages}")
            }
        }))
    }

    /// Without optimising, which is quicker and is what a student's editor does.
    fn native(self, sources: &[Source], build: &Path) -> Result<Program, Untested> {
        let is_included = |path: &Path| {
            let name = format!("{}\"", path.file_name().unwrap_or_default().to_string_lossy());
            sources.iter().any(|other| other.file.text.contains(&name))
        };
        let is_unit = |(at, path): &(usize, PathBuf)| {
            Kind::of(&path.to_string_lossy()) == Kind::C && (*at == 0 || !is_included(path))
        };
        let units = copy(sources, build)?.into_iter().enumerate().filter(is_unit);
        let units: Vec<_> = units.map(|(_, path)| path).collect();
        let is_cpp = |Source { file, .. }: &Source| {
            (Kind::of(&file.name) == Kind::C && extension(&file.name) != "c")
                || ["<iostream", "using namespace", "<bits/"]
                    .iter()
                    .any(|sign| file.text.contains(sign))
        };
        let ways: &[Native] = if sources.iter().any(is_cpp) { &[AS_CPP] } else { &[AS_C, AS_CPP] };
        // MinGW's linker can fail on a path with Chinese in it, so the output's is relative.
        let output = Path::new("program").with_extension(env::consts::EXE_EXTENSION);
        let mut attempts = Vec::new();
        for &(variable, usual, language, newer) in ways {
            let compiler = match self.tool(variable, &usual, |_| true) {
                Err(_) if !attempts.is_empty() => break,
                compiler => compiler?,
            };
            for standard in [None, Some(newer)] {
                let mut command = compiler.command();
                command
                    .args(standard)
                    .args(["-w", "-x", language])
                    .args(&units)
                    .arg("-o")
                    .arg(&output)
                    .arg("-lm");
                attempts.push(command);
            }
        }
        self.compile(attempts, build)?;
        Ok(Program::at(build.join(output)))
    }

    fn python(self, main: &Path) -> Result<Program, Untested> {
        // On Windows, `python3` is often only a stub that opens the Store.
        let usual =
            if cfg!(windows) { ["py", "python", "python3"] } else { ["python3", "python", "py"] };
        let answers = |python: &Program| {
            let version = python.clone().with_args(["--version"]).command();
            matches!(self.complaints(version, &env::temp_dir()), Ok(None))
        };
        // -B writes no caches, and -u shows a board before the program waits.
        let python = self.tool("PYTHON", &usual, answers)?.with_args(["-B", "-u", "-Xutf8"]);
        Ok(python.with_args([main]))
    }

    fn java(self, sources: &[Source], build: &Path) -> Result<Program, Untested> {
        let javac = self.tool("JAVAC", &["javac"], |_| true)?;
        let (mut copies, mut unicode) = (Vec::new(), true);
        for (index, source) in sources.iter().enumerate() {
            let bytes = &source.bytes;
            let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
            unicode &= str::from_utf8(bytes).is_ok();
            // A file that is handed in has the student's name, but javac wants its class's.
            let name = public_class(&source.file.text).unwrap_or("Unnamed".into());
            let copy = Path::new(&index.to_string()).join(name).with_extension("java");
            fs::create_dir(build.join(index.to_string()))?;
            fs::write(build.join(&copy), bytes)?;
            copies.push(copy);
        }
        let classes = build.join("classes");
        fs::create_dir(&classes)?;
        // Chinese Windows saves in GBK, of which the first is a superset. The second takes any bytes.
        let encodings: &[&str] = if unicode { &["UTF-8"] } else { &["GB18030", "ISO-8859-1"] };
        let attempt = |encoding: &&str| {
            javac
                .clone()
                .with_args(&copies)
                .with_args(["-nowarn", "-d", "classes", "-encoding", encoding])
                .command()
        };
        self.compile(encodings.iter().map(attempt), build)?;

        let main = main_class(&classes).ok_or(Untested::Other(say!(
            self.lang,
            "no class has a main method",
            "没有哪个类有 main 方法"
        )))?;
        let java =
            javac.sibling("java").map_or_else(|| self.tool("JAVA", &["java"], |_| true), Ok)?;
        // These runs are short, so starting quickly counts for more than running quickly.
        let java = java.with_args([
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Xms16m",
            "-Xmx1g",
            "-cp",
        ]);
        Ok(java.with_args([classes, main.into()]))
    }
}

/// Writes the sources into a folder as they lie to each other, and gives their paths from there. The
/// `./` keeps a name from being taken for a flag.
fn copy(sources: &[Source], folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths: Vec<Vec<_>> =
        sources.iter().map(|it| it.file.name.split(['/', '\\']).collect()).collect();
    let is_shared =
        |&at: &usize| paths.iter().all(|path| at + 1 < path.len() && path[at] == paths[0][at]);
    let shared = (0..).take_while(is_shared).count();
    let write = |(source, parts): (&Source, &Vec<&str>)| {
        let path =
            Path::new(".").join(PathBuf::from_iter(parts[shared..].iter().map(|it| file_name(it))));
        fs::create_dir_all(folder.join(&path).with_file_name(""))?;
        fs::write(folder.join(&path), &source.bytes).map(|()| path)
    };
    sources.iter().zip(&paths).map(write).collect()
}

/// A compiled class lists the name and the signature of each of its methods as text. From Java 25 on,
/// `main` need not take arguments.
fn main_class(classes: &Path) -> Option<String> {
    let has_main = |file: &PathBuf| {
        let text = String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).into_owned();
        text.contains("\0\u{4}main") && text.contains(")V")
    };
    let files = WalkDir::new(classes).sort_by_file_name().into_iter().flatten();
    let file = files.map(|entry| entry.into_path()).find(has_main)?.with_extension("");
    let parts: Vec<_> =
        file.strip_prefix(classes).ok()?.iter().map(|part| part.to_string_lossy()).collect();
    Some(parts.join("."))
}
