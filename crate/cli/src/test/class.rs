//! From the files, folders and zips that were named to the programs that get a row each.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use tromino_check::{Lang, say};

use super::{
    archive::Unpacker,
    names::Names,
    source::{
        self, OTHER_ARCHIVES, REPORTS, Source, ZIP, is_clutter, is_executable, is_of_kind,
        is_source,
    },
};
use crate::encoding::Encoding;

/// Folders deeper than this are not entered, which also ends a loop of links.
const MAX_DEPTH: usize = 24;
/// So many digits in a name are taken for a student's number.
const NUMBER_DIGITS: usize = 5;

pub struct Submission {
    pub name: String,
    /// The path that names it on a command line. For the inside of a zip, that is the zip's.
    pub named: PathBuf,
    pub work: Work,
}

pub enum Work {
    /// The main file comes first.
    Sources(Vec<Source>),
    Executable(PathBuf),
    /// There is nothing to test, and this clause says why.
    Nothing(String),
}

/// A file, or a folder or zip with what it holds.
struct Entry {
    name: String,
    path: PathBuf,
    content: Content,
}

enum Content {
    File,
    Folder(Vec<Entry>),
    Refused(String),
}

impl Entry {
    /// Every file and refused zip in it, each with its path from here.
    fn leaves(&self) -> Vec<(String, &Self)> {
        let Content::Folder(entries) = &self.content else { return vec![(String::new(), self)] };
        let within = |entry| {
            Self::leaves(entry)
                .into_iter()
                .map(move |(rest, leaf)| (format!("/{}{rest}", entry.name), leaf))
        };
        entries.iter().flat_map(within).collect()
    }

    fn has_source(&self) -> bool {
        self.leaves().iter().any(|(_, leaf)| is_source(&leaf.path))
    }

    /// Whether it can be a student's. A platform's index or an editor's project file cannot.
    fn is_handed_in(&self) -> bool {
        !matches!(self.content, Content::File)
            || (is_source(&self.path) && !is_of_kind(&self.path, source::HEADERS))
            || is_of_kind(&self.path, &[REPORTS, OTHER_ARCHIVES].concat())
            || is_executable(&self.path)
    }

    /// Whether two names are one student's: they have one number, or one begins with the other.
    fn goes_with(&self, other: &Self) -> bool {
        let [own, theirs] = [self, other].map(|entry| entry.name.split('.').next().unwrap_or(""));
        let numbers = |name| {
            str::split(name, |c: char| !c.is_ascii_digit()).filter(|run| run.len() >= NUMBER_DIGITS)
        };
        let extends = |long: &str, short| {
            long.strip_prefix(short).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
        };
        (numbers(own).next().is_some() && numbers(own).eq(numbers(theirs)))
            || extends(own, theirs)
            || extends(theirs, own)
    }
}

pub struct Class {
    pub submissions: Vec<Submission>,
    /// Whether a folder or a zip was read as the work of several.
    pub is_class: bool,
    /// The path that is being added.
    named: PathBuf,
    names: Names,
    unpacker: Unpacker,
    encoding: Encoding,
    lang: Lang,
    /// Where the reports go, which may lie among the submissions.
    feedback: Option<PathBuf>,
}

impl Class {
    pub fn new(encoding: Encoding, lang: Lang, feedback: Option<&Path>) -> Self {
        let (unpacker, feedback) =
            (Unpacker::new(encoding), feedback.and_then(|path| path.canonicalize().ok()));
        Self {
            submissions: Vec::new(),
            is_class: false,
            named: PathBuf::new(),
            names: Names::default(),
            unpacker,
            encoding,
            lang,
            feedback,
        }
    }

    /// Adds what a path on the command line holds.
    pub fn add(&mut self, path: &Path) -> io::Result<()> {
        path.metadata()?;
        self.named = path.into();
        let whole = self.open(path.to_string_lossy().into(), path, 0);
        match &whole.content {
            Content::Refused(why) => return Err(io::Error::other(why.clone())),
            Content::File => self.add_file(&whole),
            Content::Folder(_) => match self.students_in(&whole) {
                None => self.add_student(&whole),
                Some(students) if students.is_empty() => {
                    return Err(io::Error::other(say!(
                        self.lang,
                        "it holds no programs",
                        "其中没有程序"
                    )));
                }
                Some(students) => {
                    self.is_class = true;
                    students.into_iter().for_each(|student| self.add_student(student));
                }
            },
        }
        Ok(())
    }

    fn open(&mut self, name: String, path: &Path, depth: usize) -> Entry {
        let folder = match path.is_dir() {
            true => Ok(path.to_path_buf()),
            false if is_of_kind(path, ZIP) => {
                self.unpacker.unpack(path).map_err(|refusal| refusal.clause(self.lang))
            }
            false => return Entry { name, path: path.into(), content: Content::File },
        };
        let listed = folder.and_then(|folder| list(&folder).map_err(|error| error.to_string()));
        let content = listed.map_or_else(Content::Refused, |mut paths| {
            paths.retain(|path| {
                depth < MAX_DEPTH
                    && (self.feedback.is_none() || path.canonicalize().ok() != self.feedback)
            });
            let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into();
            Content::Folder(
                paths.iter().map(|path| self.open(name(path), path, depth + 1)).collect(),
            )
        });
        Entry { name, path: path.into(), content }
    }

    /// The students in a folder, or `None` if it is one program: it has one `main`, at its top or
    /// in `src`, and no zip. A folder that only wraps another stands for that one.
    fn students_in<'e>(&self, folder: &'e Entry) -> Option<Vec<&'e Entry>> {
        let Content::Folder(entries) = &folder.content else { return None };
        let handed_in: Vec<_> = entries.iter().filter(|entry| entry.is_handed_in()).collect();
        if let [only @ Entry { content: Content::Folder(_), .. }] = handed_in[..] {
            return self.students_in(only);
        }
        let sources = self.sources_in(folder);
        if let [program] = &source::programs(&sources)[..]
            && let Some(main) = program.first()
        {
            let is_own = |entry: &&Entry| {
                entry.path == main.path || (entry.name == "src" && entry.has_source())
            };
            if handed_in.iter().any(is_own)
                && !handed_in.iter().any(|entry| is_of_kind(&entry.path, ZIP))
            {
                return None;
            }
        }
        let (coded, others): (Vec<&Entry>, Vec<_>) =
            handed_in.iter().partition(|entry| entry.has_source());
        let is_report = |entry: &Entry| {
            others.iter().any(|other| other.path == entry.path)
                && matches!(entry.content, Content::File)
                && coded.iter().any(|work| entry.goes_with(work))
        };
        Some(handed_in.into_iter().filter(|entry| !is_report(entry)).collect())
    }

    fn sources_in(&self, entry: &Entry) -> Vec<Source> {
        let leaves = entry.leaves().into_iter().filter(|(_, leaf)| is_source(&leaf.path));
        leaves.filter_map(|(_, leaf)| Source::read(leaf.path.clone(), self.encoding)).collect()
    }

    /// A file that is named by itself may need some of the sources beside it.
    fn add_file(&mut self, file: &Entry) {
        let Some(main) = self.sources_in(file).pop() else { return self.add_student(file) };
        let beside = list(&file.path.with_file_name(".")).unwrap_or_default().into_iter();
        let beside =
            beside.filter(|path| is_source(path) && path.file_name() != file.path.file_name());
        let beside =
            beside.filter_map(|path| Source::read(path, self.encoding)).chain([main.clone()]);
        let sources = source::with_helpers(main.clone(), &beside.collect::<Vec<_>>());
        self.push(file, &file.name, Work::Sources(sources));
    }

    /// A row for each program, and for each zip that could not be opened.
    fn add_student(&mut self, student: &Entry) {
        let (leaves, sources) = (student.leaves(), self.sources_in(student));
        let programs = source::programs(&sources).into_iter().filter(|program| !program.is_empty());
        let place = |path: &Path| {
            leaves.iter().find(|(_, leaf)| leaf.path == path).map_or("", |(place, _)| place)
        };
        let mut works: Vec<_> =
            programs.map(|program| (place(&program[0].path), Work::Sources(program))).collect();
        for (place, leaf) in &leaves {
            if let Content::Refused(why) = &leaf.content {
                works.push((place, Work::Nothing(why.clone())));
            }
        }
        if works.is_empty() {
            works.push(("", self.without_source(&leaves)));
        }
        let has_versions = works.len() > 1;
        for (place, work) in works {
            self.push(
                student,
                &[student.name.as_str(), if has_versions { place } else { "" }].concat(),
                work,
            );
        }
    }

    fn without_source(&self, leaves: &[(String, &Entry)]) -> Work {
        let find = |test: fn(&Path) -> bool| {
            leaves.iter().map(|(_, leaf)| leaf).find(|leaf| test(&leaf.path))
        };
        if let Some(executable) = find(is_executable) {
            return Work::Executable(executable.path.clone());
        }
        Work::Nothing(match find(|path| is_of_kind(path, OTHER_ARCHIVES)) {
            Some(Entry { name, .. }) => say!(
                self.lang,
                "{name} was not opened, since only zips are; unpack it, or hand in a zip",
                "{name} 没有打开，因为只能打开 zip；请先解压，或改交 zip"
            ),
            None => say!(
                self.lang,
                "it has no source: no .c, .cpp, .java or .py file",
                "其中没有源程序（.c、.cpp、.java 或 .py 文件）"
            ),
        })
    }

    fn push(&mut self, entry: &Entry, name: &str, work: Work) {
        let named =
            if entry.path.starts_with(&self.named) { &entry.path } else { &self.named }.clone();
        self.submissions.push(Submission { name: self.names.claim(name), named, work });
    }
}

/// What a folder holds, in name order and without clutter.
fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| {
        (path.is_dir() || path.is_file()) && !path.file_name().is_some_and(is_clutter)
    });
    paths.sort();
    Ok(paths)
}
