//! Whose each file is, and which rows a student gets.

use std::collections::BTreeSet;

use tromino_function::File;

use super::{
    kind::{Kind, base_name, clutter, is_generated, stem},
    names::{Names, file_name},
    platform,
    programs::{Unit, programs},
    submission::{Class, NoSource, PassedOver, Submission, Unused, Work},
    tree::{Content, Entry},
};

/// A folder with the work of so many in it is a section of the class, and not one student's.
const SMALLEST_SECTION: usize = 3;
/// Fewer are enough if each has a folder or a zip. A row too many costs less than a student who has none.
const SMALLEST_SECTION_OF_FOLDERS: usize = 2;
/// Of a student's reports, so many listings are tried.
const MOST_LISTINGS: usize = 8;

#[derive(Default)]
struct Sorter {
    class: Class,
    names: Names,
    reports: Names,
}

pub fn class_of(mut given: Vec<Entry>) -> Class {
    let mut sorter = Sorter::default();
    given.iter_mut().for_each(|entry| sorter.remove_clutter(entry));
    match &mut given[..] {
        [whole] if whole.is_folder() && !is_one_project(whole) => {
            sorter.add_class(unwrapped(whole), "")
        }
        _ => sorter.add_class(given, ""),
    }
    sorter.class
}

/// The entries of a folder, or of the one that it only wraps.
fn unwrapped(folder: &mut Entry) -> Vec<Entry> {
    let Content::Folder(entries) = &mut folder.content else { return Vec::new() };
    match &mut entries[..] {
        [only] if only.is_folder() && !platform::is_named(&only.name) => unwrapped(only),
        _ => std::mem::take(entries),
    }
}

fn without_zip(name: &str) -> &str {
    if Kind::of(name) == Kind::Zip { &name[..name.len() - ".zip".len()] } else { name }
}

/// Each program among some files, with its main file first.
fn programs_in<'a>(files: &[&'a Entry]) -> Vec<Vec<&'a Entry>> {
    let unit = |&entry: &&'a Entry| match &entry.content {
        Content::Source(source, outline) => {
            Some((entry, Unit { path: &source.file.name, outline }))
        }
        _ => None,
    };
    let (sources, units): (Vec<_>, Vec<_>) = files.iter().filter_map(unit).unzip();
    programs(&units).iter().map(|files| files.iter().map(|&at| sources[at]).collect()).collect()
}

/// Whether a program has something to test, unlike a spare header or a class that nothing uses.
fn is_testable(program: &[&Entry]) -> bool {
    program.iter().any(|file| match &file.content {
        Content::Source(source, outline) => {
            (outline.has_main && file.name != "__init__.py" && !source.file.text.trim().is_empty())
                || outline.is_recursive
        }
        _ => false,
    })
}

fn has_listing(file: &Entry) -> bool {
    matches!(&file.content, Content::Document(listings) if !listings.is_empty())
}

/// Whether all that a folder holds is one program, with perhaps a README.
fn is_one_project(folder: &Entry) -> bool {
    let files = folder.files();
    let is_part = |file: &&Entry| {
        matches!(file.content, Content::Source(..))
            || stem(&file.name).eq_ignore_ascii_case("readme")
    };
    let is_named = |entry: &Entry| platform::is_named(&entry.name);
    let is_whole = |entry: &Entry| !entry.files().is_empty() && !is_named(entry);
    files.iter().all(is_part)
        && folder.entries().iter().all(is_whole)
        && programs_in(&files).len() == 1
}

/// Whether a folder holds the work of several students, at its top or further down.
fn is_section(folder: &Entry) -> bool {
    let entries = folder.entries();
    if entries.iter().any(|entry| platform::is_named(&entry.name) || is_section(entry)) {
        return true;
    } else if entries.len() < SMALLEST_SECTION_OF_FOLDERS {
        return false;
    }
    let programs = programs_in(&folder.files());
    let mains = programs.iter().filter(|program| is_testable(program));
    let mains: BTreeSet<_> = mains.map(|program| &program[0].path).collect();
    let is_work = |entry: &&Entry| {
        matches!(Kind::of(&entry.name), Kind::Zip | Kind::OtherArchive)
            || entry.files().iter().any(|file| mains.contains(&file.path))
    };
    let is_report = |entry: &&Entry| entry.files().into_iter().any(has_listing);
    let works = || entries.iter().filter(is_work);
    works().count().max(entries.iter().filter(is_report).count()) >= SMALLEST_SECTION
        || works().filter(|entry| entry.is_folder()).count() >= SMALLEST_SECTION_OF_FOLDERS
}

impl Sorter {
    fn remove_clutter(&mut self, folder: &mut Entry) {
        let Content::Folder(entries) = &mut folder.content else { return };
        let is_own = |entry: &&Entry| entry.is_folder() || Kind::of(&entry.name).is_source();
        let own = entries.iter().filter(is_own).map(|entry| &entry.name).chain([&folder.name]);
        let stems: BTreeSet<String> = own.map(|name| stem(name).into()).collect();
        let has_code = entries.iter().any(|entry| is_own(&entry));
        entries.retain_mut(|entry| {
            let is_generated = has_code && is_generated(&entry.name, |stem| stems.contains(stem));
            let reason = clutter(&entry.name, entry.is_folder())
                .or(is_generated.then_some(Unused::Generated));
            match reason {
                Some(reason) => self.pass_over(entry, reason),
                None => self.remove_clutter(entry),
            }
            reason.is_none()
        });
    }

    fn pass_over(&mut self, entry: &Entry, reason: Unused) {
        let files = entry.files().len() as u32;
        if files > 0 {
            self.class.passed_over.push(PassedOver { path: entry.path.clone(), files, reason });
        }
    }

    /// Each folder or zip is a student, and so is each loose file that no other uses.
    fn add_class(&mut self, mut entries: Vec<Entry>, section: &str) {
        for student in platform::gather(&mut entries) {
            self.add_student(&student, &format!("{section}{}", student.name));
        }
        let loose: Vec<_> = entries.iter().filter(|entry| !entry.is_folder()).collect();
        let programs = programs_in(&loose).into_iter();
        let programs: Vec<_> =
            programs.map(|files| (files[0].path.clone(), program_row(&files))).collect();
        let (mut programs, mut taken) = (programs.into_iter().peekable(), BTreeSet::new());
        let sections: Vec<_> = entries.iter().map(is_section).collect();
        // Where most folders are sections, so is one in which few have handed in a program.
        let are_sections =
            2 * sections.iter().filter(|&&it| it).count() > entries.len() - loose.len();
        for (mut entry, is_section) in entries.into_iter().zip(sections) {
            let name = format!("{section}{}", without_zip(&entry.name));
            match &entry.content {
                Content::Source(..) => {
                    if let Some((_, row)) = programs.next_if(|(main, _)| *main == entry.path) {
                        // They may be two students' files after all, so the name shows each.
                        let helpers =
                            row.files[1..].iter().map(|path| format!(" + {}", base_name(path)));
                        self.add_row(&(name + &helpers.collect::<String>()), row, &mut taken);
                    }
                }
                Content::Folder(_) if is_section || are_sections && !entry.files().is_empty() => {
                    self.add_class(unwrapped(&mut entry), &(name + "/"))
                }
                _ => self.add_student(&entry, &name),
            }
        }
    }

    /// A row for each program and for each file that could not be opened, or else one for all the files.
    fn add_student(&mut self, student: &Entry, name: &str) {
        let files = student.files();
        let mut programs = programs_in(&files);
        if programs.iter().any(|program| is_testable(program))
            || files.iter().any(|it| has_listing(it))
        {
            programs.retain(|program| is_testable(program));
        }
        let has_code = !programs.is_empty() || files.iter().any(|it| has_listing(it));
        let mut rows: Vec<_> =
            programs.iter().map(|files| (files[0], program_row(files))).collect();
        if programs.is_empty() && has_code {
            let reports: Vec<_> = files.iter().copied().filter(|it| has_listing(it)).collect();
            rows.push((reports[0], listings_row(&reports)));
            // The source itself may well be in one of these.
            let archives = files.iter().filter(|file| Kind::of(&file.name) == Kind::OtherArchive);
            rows.extend(archives.map(|&file| (file, row_without_source(&[file]))));
        }
        for &file in files.iter().filter(|file| !(has_code && Kind::of(&file.name).is_document())) {
            if let Content::Unopened(refusal) = file.content {
                rows.push((file, row_of(&[file], Work::Nothing(NoSource::Unopened(refusal)))));
            }
        }
        if rows.is_empty() {
            rows.push((student, row_without_source(&files)));
        }
        let (has_several, mut taken) = (rows.len() > 1, BTreeSet::new());
        for (file, row) in rows {
            let place = file.path.strip_prefix(&format!("{}/", student.path)).unwrap_or(&file.name);
            let name =
                if has_several { format!("{name}/{}", without_zip(place)) } else { name.into() };
            self.add_row(&name, row, &mut taken);
        }
        for file in files.iter().filter(|file| !taken.contains(&file.path)) {
            self.pass_over(file, Unused::Extra);
        }
    }

    /// A file that two programs share is counted in the first.
    fn add_row(&mut self, name: &str, mut row: Submission, taken: &mut BTreeSet<String>) {
        row.files.retain(|path| taken.insert(path.clone()));
        let name = self.names.claim(name);
        let report = self.reports.claim(&(file_name(name.trim_start_matches(['.', '/'])) + ".txt"));
        self.class.submissions.push(Submission { name, report, ..row });
    }
}

fn row_of(files: &[&Entry], work: Work) -> Submission {
    let (files, inputs) = files.iter().map(|file| (file.path.clone(), file.input)).unzip();
    Submission { name: String::new(), report: String::new(), files, work, inputs }
}

fn row_without_source(files: &[&Entry]) -> Submission {
    row_of(
        files,
        Work::Nothing(NoSource::Only(files.iter().map(|file| file.name.clone()).collect())),
    )
}

fn program_row(files: &[&Entry]) -> Submission {
    let source = |file: &&Entry| match &file.content {
        Content::Source(source, _) => Some(source.clone()),
        _ => None,
    };
    row_of(files, Work::Program(files.iter().filter_map(source).collect()))
}

fn listings_row(reports: &[&Entry]) -> Submission {
    let mut all = Vec::new();
    for report in reports {
        if let Content::Document(listings) = &report.content {
            all.extend(
                listings.iter().map(|text| File { name: report.name.clone(), text: text.clone() }),
            );
        }
    }
    all.truncate(MOST_LISTINGS);
    row_of(reports, Work::Listings(all))
}
