//! The names that course platforms give to a student's files.

use std::collections::BTreeMap;

use super::{
    kind::stem,
    names::Names,
    tree::{Content, Entry},
};

/// Whose a file is, and what they called it.
#[derive(Clone, Copy)]
struct Owner<'a> {
    student: &'a str,
    /// Blackboard keeps each attempt, under its time.
    attempt: &'a str,
    file: &'a str,
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|c| c.is_ascii_digit())
}

/// `Title_user_attempt_2026-10-01-12-30-45_main.c`, and a receipt that ends in the time and `.txt`.
fn blackboard(name: &str) -> Option<Owner<'_>> {
    const TIME: &str = "2026-10-01-12-30-45";
    let is_time = |&(at, _): &(usize, &str)| {
        let time = name.get(at + 1..at + 1 + TIME.len());
        time.is_some_and(|time| time.split('-').all(is_number) && time.matches('-').count() == 5)
    };
    let (at, _) = name.match_indices('_').find(is_time)?;
    let (attempt, rest) = name[at + 1..].split_at(TIME.len());
    // The word before the time is in the course's language.
    let (title_and_user, word) = name[..at].rsplit_once('_')?;
    let is_attempt =
        ["attempt", "尝试", "intento", "tentative", "Versuch", "poging"].contains(&word);
    let (_, student) = title_and_user.split_once('_').filter(|_| is_attempt)?;
    Some(Owner { student, attempt, file: rest.strip_prefix('_').unwrap_or(name) })
}

/// `Ada Lovelace_123_assignsubmission_file_main.c`, or a folder without the last part.
fn moodle(name: &str) -> Option<Owner<'_>> {
    let (student, rest) = name.split_once("_assignsubmission_")?;
    let file = rest.split_once('_').map(|(_, file)| file).filter(|file| !file.is_empty());
    Some(Owner { student, attempt: "", file: file.unwrap_or(rest.trim_end_matches('_')) })
}

/// `lovelaceada_123_9001_main.c`, with the user's number and the file's, and `LATE` before them if so.
fn canvas(name: &str) -> Option<Owner<'_>> {
    let (_, rest) = name.split_once('_')?;
    let rest = rest.strip_prefix("LATE_").or(rest.strip_prefix("late_")).unwrap_or(rest);
    let (user, rest) = rest.split_once('_')?;
    let file = rest.split_once('_').filter(|(id, _)| is_number(id)).map(|(_, file)| file);
    let file = file.or(["text.html", "link.html"].contains(&rest).then_some(rest))?;
    is_number(user).then(|| Owner {
        student: &name[..name.len() - rest.len() - 1],
        attempt: "",
        file,
    })
}

/// Students also choose names such as `lab_1_2026001_ada.c`. In an export from Canvas there are
/// several names, and no two of them have one number.
fn is_from_canvas(entries: &[Entry]) -> bool {
    let students = entries.iter().filter_map(|entry| Some(canvas(&entry.name)?.student));
    let mut names = BTreeMap::new();
    for student in students {
        let (name, user) = (student.split('_').next(), student.rsplit('_').next());
        if *names.entry(user).or_insert(name) != name {
            return false;
        }
    }
    names.values().any(|name| Some(name) != names.values().next())
}

/// Whether a platform has named it, so that it is one student's.
pub fn is_named(name: &str) -> bool {
    blackboard(name).or(moodle(name)).is_some()
}

/// Takes out the entries that a platform has named, and puts them in a folder for each student,
/// under the names that the student gave them.
pub fn gather(entries: &mut Vec<Entry>) -> Vec<Entry> {
    let is_canvas = is_from_canvas(entries);
    let mut students: BTreeMap<(String, String), Vec<Entry>> = BTreeMap::new();
    for entry in std::mem::take(entries) {
        let of_canvas = canvas(&entry.name).filter(|_| is_canvas);
        let Some(owner) = blackboard(&entry.name).or(moodle(&entry.name)).or(of_canvas) else {
            entries.push(entry);
            continue;
        };
        let key = (owner.student.into(), owner.attempt.into());
        let name = if of_canvas.is_some() { as_first_named(owner.file) } else { owner.file.into() };
        students.entry(key).or_default().push(Entry { name, ..entry });
    }
    let mut attempts = BTreeMap::new();
    students.keys().for_each(|(student, _)| *attempts.entry(student.clone()).or_insert(0) += 1);
    let folder = |((student, attempt), mut files): ((String, String), Vec<Entry>)| {
        let name = if attempts[&student] > 1 { format!("{student} {attempt}") } else { student };
        let mut names = Names::default();
        for file in &mut files {
            file.name = names.claim(&file.name);
            if let Content::Source(source, _) = &mut file.content {
                source.file.name = format!("{name}/{}", file.name);
            }
        }
        Entry { path: name.clone(), name, input: files[0].input, content: Content::Folder(files) }
    };
    students.into_iter().map(folder).collect()
}

/// Canvas turns `cover.h` into `cover-1.h` when it is handed in again, which no `#include` would find.
fn as_first_named(file: &str) -> String {
    match stem(file).rsplit_once('-') {
        Some((first, again)) if is_number(again) && again.len() == 1 => {
            [first, &file[stem(file).len()..]].concat()
        }
        _ => file.into(),
    }
}
