//! Opens what was handed in, as one tree in which a zip is just a folder.

use std::{
    collections::BTreeMap,
    io::{self, Cursor, Read, SeekFrom},
};

use tromino_function::File;
use tromino_interpreter::MAX_SOURCE_BYTES;

pub use super::archive::Bytes;
use super::{
    archive::{Archive, Member},
    document,
    kind::{Kind, clutter},
    listing::listings,
    names::Names,
    outline::Outline,
    submission::{Refusal, Source},
};

/// How many zips may lie one inside the other.
pub const MAX_ZIP_DEPTH: usize = 4;
/// A zip inside another, a report and a notebook are each held in memory while they are read.
pub const MAX_HELD_MIB: u64 = 200;
/// Deeper folders count as part of a file's name.
const MAX_FOLDER_DEPTH: usize = 24;
/// Enough to pass the interpreter's limit in any encoding.
const LONGEST_TEXT: u64 = 4 * MAX_SOURCE_BYTES as u64;
/// What a whole class may use.
pub const LIMITS: Usage = Usage { files: 500_000, unpacked: 8 << 30, code: 64 << 20 };

/// Turns bytes into text, in the encoding that the user has chosen.
pub type Decode<'a> = &'a dyn Fn(&[u8]) -> String;
pub type Open<'a> = Box<dyn Fn() -> io::Result<Box<dyn Bytes>> + 'a>;

/// A file or a folder that the user gave, or one inside such a folder.
pub struct Input<'a> {
    /// The parts of its path, in UTF-8. The first is what the user gave.
    pub path: Vec<Vec<u8>>,
    /// `None` for a folder.
    pub open: Option<Open<'a>>,
}

pub struct Entry {
    /// No other entry in its folder has it.
    pub name: String,
    pub path: String,
    /// Which of the inputs it is, or is in.
    pub input: usize,
    pub content: Content,
}

pub enum Content {
    /// A folder or a zip, with its entries in the order of their names.
    Folder(Vec<Entry>),
    Source(Source, Outline),
    /// A report, with the parts of it that may be a program.
    Document(Vec<String>),
    Unopened(Refusal),
    Other,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub files: usize,
    /// In bytes, as is the next.
    pub unpacked: u64,
    pub code: usize,
}

/// A part of a path. Two that look alike, because neither could be decoded, differ in their bytes.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Part {
    name: String,
    bytes: Vec<u8>,
}

/// A file or a folder that has no place in the tree yet.
struct Loose {
    path: std::vec::IntoIter<Part>,
    input: usize,
    /// `None` for a folder.
    content: Option<Content>,
}

struct Reader<'a> {
    decode: Decode<'a>,
    used: Usage,
    /// The input that is being read.
    input: usize,
}

pub fn read(inputs: &[Input], decode: Decode) -> Vec<Entry> {
    let mut reader = Reader { decode, used: Usage::default(), input: 0 };
    let mut all = Vec::new();
    for (input, Input { path, open }) in inputs.iter().enumerate() {
        reader.input = input;
        let path: Vec<_> = path.iter().map(|bytes| Part::utf8(bytes)).collect();
        let kind = kind_to_read(&path, 1);
        let content =
            open.as_ref().map(|open| reader.given(kind, open).unwrap_or_else(Content::Unopened));
        all.push(Loose { path: path.into_iter(), input, content });
    }
    let mut entries = arrange(all);
    // The user's own order counts, as in `tromino test b.c a.c`.
    entries.sort_by_key(|entry| entry.input);
    entries.iter_mut().for_each(|entry| entry.locate(entry.name.clone()));
    entries
}

impl Part {
    fn utf8(bytes: &[u8]) -> Self {
        Self { name: String::from_utf8_lossy(bytes).into(), bytes: bytes.into() }
    }
}

/// Clutter is not read. The first `given` parts are the user's own choice, whatever they are called.
fn kind_to_read(path: &[Part], given: usize) -> Kind {
    let mut parts = path.iter().enumerate().skip(given);
    let is_clutter = parts.any(|(at, part)| clutter(&part.name, at + 1 < path.len()).is_some());
    path.last().filter(|_| !is_clutter).map_or(Kind::Other, |last| Kind::of(&last.name))
}

/// How many bytes of a file are read, given its size.
fn wanted(kind: Kind, size: u64) -> Result<u64, Refusal> {
    match kind {
        Kind::Other | Kind::OtherArchive => Ok(0),
        Kind::Zip | Kind::Word | Kind::Notebook if size > MAX_HELD_MIB << 20 => {
            Err(Refusal::TooLarge)
        }
        // Only the attempt to read one more byte finds the end, where a zip checks its content.
        Kind::Zip | Kind::Word | Kind::Notebook => Ok(size + 1),
        _ => Ok(LONGEST_TEXT.min(size.saturating_add(1))),
    }
}

impl Reader<'_> {
    /// A zip on the disk is read where it lies, so it may have any size.
    fn given(&mut self, kind: Kind, open: &Open) -> Result<Content, Refusal> {
        let unreadable = |_| Refusal::Unreadable;
        let mut file = open().map_err(unreadable)?;
        if kind == Kind::Zip {
            return self.unzip(&mut file, 1);
        }
        let size = file.seek(SeekFrom::End(0)).map_err(unreadable)?;
        file.rewind().map_err(unreadable)?;
        let mut bytes = Vec::new();
        file.take(wanted(kind, size)?).read_to_end(&mut bytes).map_err(unreadable)?;
        self.content(kind, bytes, 0)
    }

    fn unzip(&mut self, bytes: &mut dyn Bytes, depth: usize) -> Result<Content, Refusal> {
        if depth > MAX_ZIP_DEPTH {
            return Err(Refusal::TooDeep);
        }
        let archive = Archive::open(bytes)?;
        self.used.files += archive.members.len();
        self.check_limits()?;
        let mut all = Vec::new();
        for member in &archive.members {
            let (path, before) = (self.path_of(member), self.used);
            let is_folder = member.name.ends_with(b"/") || member.name.ends_with(b"\\");
            let content = match self.member(&archive, member, kind_to_read(&path, 0), depth) {
                _ if is_folder => None,
                Ok(content) => Some(content),
                Err(Refusal::ClassTooLarge) if depth > 1 => return Err(Refusal::ClassTooLarge),
                Err(refusal) => {
                    // What is refused uses up nothing, so it costs no other student their mark.
                    self.used = before;
                    Some(Content::Unopened(refusal))
                }
            };
            all.push(Loose { path: path.into_iter(), input: self.input, content });
        }
        Ok(Content::Folder(arrange(all)))
    }

    fn member(
        &mut self,
        archive: &Archive,
        member: &Member,
        kind: Kind,
        depth: usize,
    ) -> Result<Content, Refusal> {
        let length = wanted(kind, member.size())?;
        if length == 0 {
            return Ok(Content::Other);
        }
        self.used.unpacked += length;
        self.check_limits()?;
        self.content(kind, archive.read(member, length)?, depth)
    }

    /// `depth` is the number of zips that the file is in.
    fn content(&mut self, kind: Kind, bytes: Vec<u8>, depth: usize) -> Result<Content, Refusal> {
        let text = match kind {
            Kind::Zip => return self.unzip(&mut Cursor::new(bytes), depth + 1),
            Kind::Other | Kind::OtherArchive => return Ok(Content::Other),
            Kind::Word => document::of_word(&bytes)?,
            Kind::Notebook => document::of_notebook(&bytes)?,
            _ => (self.decode)(&bytes),
        };
        let content = if kind.is_source() {
            self.used.code += text.len();
            let outline = Outline::of(&text, kind);
            Content::Source(Source { file: File { name: String::new(), text }, bytes }, outline)
        } else {
            let listings = listings(&text);
            self.used.code += listings.iter().map(String::len).sum::<usize>();
            Content::Document(listings)
        };
        self.check_limits().map(|()| content)
    }

    fn check_limits(&self) -> Result<(), Refusal> {
        let Usage { files, unpacked, code } = self.used;
        let fits = files <= LIMITS.files && unpacked <= LIMITS.unpacked && code <= LIMITS.code;
        if fits { Ok(()) } else { Err(Refusal::ClassTooLarge) }
    }

    fn path_of(&self, Member { name, is_utf8, .. }: &Member) -> Vec<Part> {
        let part = |bytes: &[u8]| match is_utf8 {
            true => Part::utf8(bytes),
            false => Part { name: (self.decode)(bytes), bytes: bytes.into() },
        };
        // Windows may write `\` for `/`, but in GBK that byte can also be half of a character.
        let backslashes = name.iter().filter(|&&c| c == b'\\').count();
        let are_slashes = backslashes > 0 && part(name).name.matches('\\').count() == backslashes;
        let parts = name.splitn(MAX_FOLDER_DEPTH, |&c| c == b'/' || (c == b'\\' && are_slashes));
        parts.filter(|part| !matches!(*part, b"" | b"." | b"..")).map(part).collect()
    }
}

/// Makes the folders of some paths. Files that have the very same path stay apart.
fn arrange(all: Vec<Loose>) -> Vec<Entry> {
    let mut groups: BTreeMap<Part, Vec<Loose>> = BTreeMap::new();
    for mut loose in all {
        if let Some(first) = loose.path.next() {
            groups.entry(first).or_default().push(loose);
        }
    }
    let (mut entries, mut names) = (Vec::new(), Names::default());
    for (Part { name, .. }, group) in groups {
        let mut add = |input, content| {
            entries.push(Entry { name: names.claim(&name), path: String::new(), input, content });
        };
        let mut inside = Vec::new();
        for Loose { path, input, content } in group {
            match content {
                Some(content) if path.len() == 0 => add(input, content),
                _ => inside.push(Loose { path, input, content }),
            }
        }
        if let Some(first) = inside.first() {
            add(first.input, Content::Folder(arrange(inside)));
        }
    }
    entries
}

impl Entry {
    fn locate(&mut self, path: String) {
        match &mut self.content {
            Content::Folder(entries) => {
                let folder = path.trim_end_matches(['/', '\\']);
                entries
                    .iter_mut()
                    .for_each(|entry| entry.locate(format!("{folder}/{}", entry.name)));
            }
            Content::Source(source, _) => source.file.name = path.clone(),
            _ => {}
        }
        self.path = path;
    }

    /// Empty for a file.
    pub fn entries(&self) -> &[Self] {
        if let Content::Folder(entries) = &self.content { entries } else { &[] }
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.content, Content::Folder(_))
    }

    /// All the files in it, or itself.
    pub fn files(&self) -> Vec<&Self> {
        if self.is_folder() {
            self.entries().iter().flat_map(Self::files).collect()
        } else {
            vec![self]
        }
    }
}
