//! From the paths on the command line to a class.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use tromino_check::say;
use tromino_marking::class::{
    self, Bytes, Class, Input, Kind, NoSource, Open, Source, Submission, Work, extension,
};
use walkdir::WalkDir;

use super::Test;
use crate::failure::Failure;

/// A class, and where on the disk each of its inputs is.
pub struct Found {
    pub class: Class,
    paths: Vec<PathBuf>,
}

pub fn read(test: &Test) -> Result<Found, Failure> {
    let lang = test.lang.get();
    let refuse = |name: &Path, why: String| {
        let name = name.display();
        Failure::Input(say!(lang, "cannot test {name}: {why}", "无法测试 {name}：{why}"))
    };
    if let Some(first) = test.command.first() {
        let missing = |_| refuse(first.as_ref(), say!(lang, "no such command", "没有这个命令"));
        return Ok(of_command(test, which::which(first).map_err(missing)?));
    }
    for path in &test.programs {
        path.metadata().map_err(|error| refuse(path, error.to_string()))?;
    }
    let (paths, inputs): (Vec<_>, Vec<_>) =
        test.programs.iter().flat_map(|it| walk(it, test)).unzip();
    let mut found =
        Found { class: class::read(&inputs, &|bytes| test.encoding.decode(bytes).into()), paths };
    let why = match &found.class.submissions[..] {
        [] => say!(lang, "it holds no programs", "其中没有程序"),
        [Submission { work: Work::Nothing(why @ NoSource::Unopened(_)), .. }] => why.clause(lang),
        _ => {
            found.add_helpers(test);
            return Ok(found);
        }
    };
    Err(refuse(&test.programs[0], why))
}

fn of_command(test: &Test, executable: PathBuf) -> Found {
    let words: Vec<_> = test.command.iter().map(|word| word.to_string_lossy()).collect();
    let name = words.join(" ");
    let report = class::file_name(name.trim_start_matches(['.', '/'])) + ".txt";
    let work = Work::Nothing(NoSource::Only(Vec::new()));
    let submission = Submission { name, report, files: Vec::new(), work, inputs: vec![0] };
    Found {
        class: Class { submissions: vec![submission], ..Class::default() },
        paths: vec![executable],
    }
}

/// A path and all that is under it, but for this command's own outputs.
fn walk(named: &Path, test: &Test) -> Vec<(PathBuf, Input<'static>)> {
    let outputs = [&test.feedback, &test.xlsx].map(|path| path.as_ref()?.canonicalize().ok());
    let is_output = |path: &Path| {
        outputs.iter().flatten().any(|output| {
            output.file_name() == path.file_name()
                && path.canonicalize().is_ok_and(|it| it == *output)
        })
    };
    let entries = WalkDir::new(named).follow_links(true).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(|entry| entry.depth() == 0 || !is_output(entry.path()));
    // A folder that cannot be listed, or a link that leads nowhere, becomes a file that cannot be opened.
    let entries = entries.filter_map(|entry| match entry {
        Ok(entry) => Some((entry.file_type().is_dir(), entry.into_path())),
        Err(error) => Some((false, error.path()?.into())),
    });
    let input = |(is_folder, path): (bool, PathBuf)| {
        let within = path.strip_prefix(named).expect("BUG: the walk began there");
        let parts = [named.as_os_str()].into_iter().chain(within);
        let parts = parts.map(|part| part.as_encoded_bytes().into()).collect();
        (path.clone(), Input { path: parts, open: (!is_folder).then(|| opener(path)) })
    };
    entries.map(input).collect()
}

/// Opening a named pipe would wait for ever.
fn opener(path: PathBuf) -> Open<'static> {
    Box::new(move || match path.is_file() {
        true => Ok(Box::new(File::open(&path)?) as Box<dyn Bytes>),
        false => Err(io::ErrorKind::InvalidInput.into()),
    })
}

impl Found {
    /// A source that is named by itself may use some of the sources beside it.
    fn add_helpers(&mut self, test: &Test) {
        let named: BTreeSet<_> = test.programs.iter().collect();
        let mut by_folder: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for submission in &mut self.class.submissions {
            if let Work::Program(sources) = &mut submission.work
                && let path = &self.paths[submission.inputs[0]]
                && named.contains(path)
                && Kind::of(&path.to_string_lossy()).is_source()
            {
                by_folder.entry(path.with_file_name("")).or_default().push(sources);
            }
        }
        for (folder, mut programs) in by_folder {
            let beside = fs::read_dir(folder.join(".")).into_iter().flatten().flatten();
            let mut beside: Vec<_> = beside.map(|entry| folder.join(entry.file_name())).collect();
            beside.sort();
            let source = |path: &PathBuf| {
                let name: String = path.to_string_lossy().into();
                let is_wanted =
                    Kind::of(&name).is_source() && path.is_file() && !named.contains(path);
                let bytes = is_wanted.then(|| fs::read(path).ok())??;
                let text = test.encoding.decode(&bytes).into();
                Some(Source { file: tromino_marking::File { name, text }, bytes })
            };
            class::add_helpers(&mut programs, &Vec::from_iter(beside.iter().filter_map(source)));
        }
    }

    /// What a submission with no source has that could be started. Nothing in a zip is.
    pub fn executable(&self, submission: &Submission) -> Option<&PathBuf> {
        let Work::Nothing(NoSource::Only(_)) = submission.work else { return None };
        let mut paths = submission.inputs.iter().map(|&input| &self.paths[input]);
        paths.find(|path| {
            has_a_programs_name(&path.to_string_lossy(), cfg!(windows))
                && which::which(Path::new(".").join(path)).is_ok()
        })
    }
}

/// Windows takes a file for a program by its extension. Elsewhere, a disk that Windows wrote may
/// mark every file as executable.
fn has_a_programs_name(name: &str, on_windows: bool) -> bool {
    const DOCUMENTS: [&str; 11] =
        ["doc", "wps", "odt", "pdf", "png", "jpg", "jpeg", "exe", "html", "csv", "xlsx"];
    match on_windows {
        true => ["exe", "com", "bat", "cmd"].contains(&&*extension(name)),
        false => Kind::of(name) == Kind::Other && !DOCUMENTS.contains(&&*extension(name)),
    }
}

#[test]
fn a_report_is_no_program_on_any_system() {
    let names =
        |windows| ["a.exe", "a.docx", "a.sln", "a"].map(|name| has_a_programs_name(name, windows));
    assert_eq!(names(true), [true, false, false, false]);
    assert_eq!(names(false)[..2], [false, false]);
}
