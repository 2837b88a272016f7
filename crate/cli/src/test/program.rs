//! From a student's files to a command that runs them.

use std::{
    env,
    ffi::{OsStr, OsString},
    fs, io,
    path::{self, Path, PathBuf},
    process::Command,
    time::Duration,
};

use tempfile::TempDir;
use walkdir::WalkDir;

use super::{
    process::{self, End, Limits},
    text::first_lines,
};

const COMPILING: Limits = Limits { time: Duration::from_secs(60), output: 4 << 20 };

const CPP: &[&str] = &["cpp", "cc", "cxx", "c++"];
const C: &[&str] = &["c"];
const HEADERS: &[&str] = &["h", "hpp"];
const JAVA: &[&str] = &["java"];
const PYTHON: &[&str] = &["py"];

pub struct Program {
    executable: PathBuf,
    args: Vec<OsString>,
    /// Where it was compiled, which lasts as long as it does.
    _build: Option<TempDir>,
}

/// Why a program cannot be tested at all.
pub enum Unusable {
    /// The fault is this computer's.
    MissingCompiler(String),
    Other(String),
}

impl From<io::Error> for Unusable {
    fn from(error: io::Error) -> Self {
        Self::Other(format!("it cannot be run: {error}"))
    }
}

impl Program {
    /// One file, or a folder that holds one student's files.
    pub fn build(path: &Path) -> Result<Self, Unusable> {
        let files = files_in(&path::absolute(path)?);
        let [cpp, c, java, python] = [CPP, C, JAVA, PYTHON].map(|kinds| of_kind(&files, kinds));
        if !cpp.is_empty() {
            compile_native(tool("CXX", &["c++", "g++", "clang++"])?, "c++", &[cpp, c].concat())
        } else if !c.is_empty() {
            compile_native(tool("CC", &["cc", "gcc", "clang"])?, "c", &c)
        } else if !java.is_empty() {
            compile_java(&java)
        } else if !python.is_empty() {
            let mut program = tool("PYTHON", &["python3", "python", "py"])?;
            // -B keeps caches out of the student's folder.
            program.args.extend(["-B".into(), "-Xutf8".into(), main_script(&python)?.into()]);
            Ok(program)
        } else {
            let executable = files.iter().find_map(|file| which::which(file).ok());
            let kinds = "it is not an executable, nor a .c, .cpp, .java or .py source";
            Ok(Self::plain(executable.ok_or_else(|| Unusable::Other(kinds.into()))?))
        }
    }

    /// A command that is found as a shell would find it.
    pub fn named(name: &OsString) -> Option<Self> {
        which::which(name).ok().and_then(|found| path::absolute(found).ok()).map(Self::plain)
    }

    fn plain(executable: PathBuf) -> Self {
        Self { executable, args: Vec::new(), _build: None }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.executable);
        command.args(&self.args);
        command
    }
}

/// Hidden files, and the copies that macOS puts in an archive, are no part of anyone's work.
pub fn is_clutter(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX" || name == "CMakeFiles"
}

/// The files that may hold a student's function.
pub fn sources_in(path: &Path) -> Vec<PathBuf> {
    of_kind(&files_in(path), &[CPP, C, HEADERS, JAVA, PYTHON].concat())
}

fn of_kind(files: &[PathBuf], extensions: &[&str]) -> Vec<PathBuf> {
    let is_listed = |own: &OsStr| extensions.iter().any(|one| own.eq_ignore_ascii_case(one));
    files.iter().filter(|file| file.extension().is_some_and(is_listed)).cloned().collect()
}

fn files_in(path: &Path) -> Vec<PathBuf> {
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let entries = walk.filter_entry(|entry| entry.depth() == 0 || !is_clutter(entry.file_name()));
    entries
        .flatten()
        .filter(|entry| entry.file_type().is_file())
        .map(|entry| entry.into_path())
        .collect()
}

/// The compiler that a variable names, perhaps with flags, or else the first of some on the PATH.
fn tool(variable: &str, usual: &[&str]) -> Result<Program, Unusable> {
    let Some(named) = env::var(variable).ok().filter(|named| !named.trim().is_empty()) else {
        let missing = || {
            format!("none of {} is on the PATH; install one, or set {variable}", usual.join(", "))
        };
        let found = usual.iter().find_map(|name| Program::named(&name.into()));
        return found.ok_or_else(|| Unusable::MissingCompiler(missing()));
    };
    let words: Vec<_> = named.split_whitespace().map(OsString::from).collect();
    let with_flags = || Some(Program { args: words[1..].to_vec(), ..Program::named(&words[0])? });
    let found = Program::named(&named.as_str().into()).or_else(with_flags);
    found.ok_or_else(|| {
        Unusable::MissingCompiler(format!("{variable} is \"{named}\", which was not found"))
    })
}

fn compile(mut compiler: Command, folder: &Path) -> Result<(), Unusable> {
    compiler.current_dir(folder);
    let finished = process::Desk::new()?.run(compiler, "", COMPILING, Default::default())?;
    match finished.end {
        End::Exited(status) if status.success() => Ok(()),
        End::TimedOut => Err(Unusable::Other("it takes over a minute to compile".into())),
        _ => {
            let messages = first_lines(&[finished.errors, finished.output].concat());
            Err(Unusable::Other(format!("it does not compile:\n{messages}")))
        }
    }
}

/// Without optimising, which is quicker and is what a student's editor does.
fn compile_native(
    compiler: Program,
    language: &str,
    sources: &[PathBuf],
) -> Result<Program, Unusable> {
    let build = process::temporary_folder()?;
    let executable = build.path().join("program").with_extension(env::consts::EXE_EXTENSION);
    let mut command = compiler.command();
    command.args(["-w", "-x", language]).args(sources).arg("-o").arg(&executable).arg("-lm");
    compile(command, build.path())?;
    Ok(Program { _build: Some(build), ..Program::plain(executable) })
}

fn compile_java(sources: &[PathBuf]) -> Result<Program, Unusable> {
    let (javac, build) = (tool("JAVAC", &["javac"])?, process::temporary_folder()?);
    let (mut copies, mut unicode) = (Vec::new(), true);
    for (index, source) in sources.iter().enumerate() {
        let bytes = fs::read(source)?;
        let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&bytes);
        unicode &= str::from_utf8(bytes).is_ok();
        // A file that is handed in has the student's name, but javac wants its class's.
        let name = public_class(&String::from_utf8_lossy(bytes)).unwrap_or("Unnamed".into());
        let copy = Path::new(&index.to_string()).join(name).with_extension("java");
        fs::create_dir(build.path().join(index.to_string()))?;
        fs::write(build.path().join(&copy), bytes)?;
        copies.push(copy);
    }
    fs::create_dir(build.path().join("classes"))?;
    let compile_as = |encoding: &str| {
        let mut command = javac.command();
        command.args(&copies).args(["-nowarn", "-d", "classes", "-encoding", encoding]);
        compile(command, build.path())
    };
    if unicode {
        compile_as("UTF-8")?;
    } else {
        // Chinese Windows saves in GBK, of which this is a superset. The second takes any bytes.
        compile_as("GB18030").or_else(|_| compile_as("ISO-8859-1"))?;
    }

    let classes = build.path().join("classes");
    let main = main_class(&classes).ok_or(Unusable::Other("no class has a main method".into()))?;
    let beside = Program::named(&javac.executable.with_file_name("java").into());
    let mut java = beside.map_or_else(|| tool("JAVA", &["java"]), Ok)?;
    // These runs are short, so starting quickly counts for more than running quickly.
    java.args.extend(
        ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp"].map(Into::into),
    );
    java.args.extend([classes.into(), main.into()]);
    Ok(Program { _build: Some(build), ..java })
}

/// `Main`, from a line such as `public final class Main {`.
fn public_class(source: &str) -> Option<String> {
    source.lines().filter(|line| !line.trim_start().starts_with(['/', '*'])).find_map(|line| {
        let words = line.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '$');
        let mut words = words.filter(|word| !["", "final", "abstract"].contains(word));
        words.find(|&word| word == "public")?;
        ["class", "interface", "enum", "record"]
            .contains(&words.next()?)
            .then(|| words.next().map(String::from))?
    })
}

/// A compiled class lists the name and the signature of each of its methods as text.
fn main_class(classes: &Path) -> Option<String> {
    let has_main = |file: &PathBuf| {
        let text = String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).into_owned();
        text.contains("\0\u{4}main") && text.contains("([Ljava/lang/String;)V")
    };
    let file = files_in(classes).into_iter().find(has_main)?.with_extension("");
    let parts: Vec<_> =
        file.strip_prefix(classes).ok()?.iter().map(|part| part.to_string_lossy()).collect();
    Some(parts.join("."))
}

fn main_script(scripts: &[PathBuf]) -> Result<&PathBuf, Unusable> {
    let named_main = |script: &&PathBuf| {
        script.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("main"))
    };
    let guarded = |script: &&PathBuf| {
        fs::read(script).is_ok_and(|text| String::from_utf8_lossy(&text).contains("__main__"))
    };
    let only = scripts.first().filter(|_| scripts.len() == 1);
    let main =
        only.or_else(|| scripts.iter().find(named_main)).or_else(|| scripts.iter().find(guarded));
    main.ok_or(Unusable::Other(
        "of its several Python files, none is main.py or mentions __main__".into(),
    ))
}
