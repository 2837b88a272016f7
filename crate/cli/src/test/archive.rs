//! Unpacking zips that anyone may have made, into temporary folders and nowhere else.

use std::{
    collections::HashMap,
    fs::{self, File},
    io::{self, BufReader, Read},
    path::{Path, PathBuf},
};

use tempfile::TempDir;
use tromino_check::{Lang, say};
use zip::{ZipArchive, result::ZipError};

use super::{
    names::{Names, file_name},
    process::temporary_folder,
    source::{ZIP, is_clutter, is_of_kind, is_source},
};
use crate::encoding::Encoding;

/// These two hold for all the zips of one run together.
const MAX_MIB: u64 = 1024;
const MAX_FILES: usize = 50_000;
/// How many zips may lie one inside the other.
const MAX_DEPTH: usize = 4;

pub enum Refusal {
    TooLarge,
    TooManyFiles,
    TooDeep,
    Broken(ZipError),
}

impl<E: Into<ZipError>> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::Broken(error.into())
    }
}

impl Refusal {
    pub fn clause(&self, lang: Lang) -> String {
        let cause = match self {
            Self::TooLarge => say!(
                lang,
                "zips are unpacked up to {MAX_MIB} MiB in all",
                "解压的总量上限是 {MAX_MIB} MiB"
            ),
            Self::TooManyFiles => say!(
                lang,
                "zips are unpacked up to {MAX_FILES} files in all",
                "解压的文件总数上限是 {MAX_FILES} 个"
            ),
            Self::TooDeep => {
                say!(lang, "zips are opened only {MAX_DEPTH} deep", "压缩包最多嵌套 {MAX_DEPTH} 层")
            }
            Self::Broken(error) => say!(
                lang,
                "it is damaged, has a password, or is no ordinary zip ({error})",
                "它已损坏、设有密码，或不是普通的 zip（{error}）"
            ),
        };
        say!(lang, "the zip was not opened: {cause}", "压缩包没有打开：{cause}")
    }
}

/// The unpacked files last as long as this does.
pub struct Unpacker {
    encoding: Encoding,
    /// Each with the number of zips that its files were in.
    folders: Vec<(TempDir, usize)>,
    bytes: u64,
    files: usize,
}

impl Unpacker {
    pub fn new(encoding: Encoding) -> Self {
        Self { encoding, folders: Vec::new(), bytes: 0, files: 0 }
    }

    /// A folder with the zip's sources and zips. Any other file is there by name, but empty.
    /// A zip that is refused uses up nothing of the limits, so it costs no other student their mark.
    pub fn unpack(&mut self, zip: &Path) -> Result<PathBuf, Refusal> {
        let outer = self.folders.iter().find(|(folder, _)| zip.starts_with(folder));
        let depth = 1 + outer.map_or(0, |&(_, depth)| depth);
        if depth > MAX_DEPTH {
            return Err(Refusal::TooDeep);
        }
        let mut archive = ZipArchive::new(BufReader::new(File::open(zip)?))?;
        let folder = temporary_folder()?;
        let mut places = Places {
            root: folder.path(),
            encoding: self.encoding,
            known: HashMap::new(),
            names: HashMap::new(),
        };
        let mut bytes = self.bytes;
        if self.files + archive.len() > MAX_FILES {
            return Err(Refusal::TooManyFiles);
        }
        for index in 0..archive.len() {
            let name = archive.by_index_raw(index)?.name_raw().to_vec();
            let Some(path) = places.of(&name)? else { continue };
            let mut file = File::create(&path)?;
            if is_source(&path) || is_of_kind(&path, ZIP) {
                // The size that a zip states need not be true, so no more than that is read.
                let entry = archive.by_index(index)?;
                let size = entry.size();
                bytes = bytes.saturating_add(size);
                if bytes > MAX_MIB << 20 {
                    return Err(Refusal::TooLarge);
                }
                io::copy(&mut entry.take(size), &mut file)?;
            }
        }
        (self.bytes, self.files) = (bytes, self.files + archive.len());
        let root = folder.path().to_path_buf();
        self.folders.push((folder, depth));
        Ok(root)
    }
}

/// Where each name in a zip goes. Names that differ stay apart, even if they are shown alike.
struct Places<'a> {
    root: &'a Path,
    encoding: Encoding,
    /// The folders, by their parent and their name in the zip.
    known: HashMap<(PathBuf, Vec<u8>), PathBuf>,
    names: HashMap<PathBuf, Names>,
}

impl Places<'_> {
    /// Makes the folders of a name, and gives the file's path. A folder, or clutter, has none.
    fn of(&mut self, name: &[u8]) -> io::Result<Option<PathBuf>> {
        // Windows may write `\` for `/`. In GBK that byte can be half of a character, but in ASCII it cannot.
        let is_utf8 = str::from_utf8(name).is_ok();
        let parts = name.split(|&c| c == b'/' || (c == b'\\' && is_utf8));
        let mut parts = parts.filter(|part| !matches!(*part, b"." | b"..")).peekable();
        let mut folder = self.root.to_path_buf();
        while let Some(part) = parts.next() {
            let shown =
                if is_utf8 { String::from_utf8_lossy(part) } else { self.encoding.decode(part) };
            if is_clutter(shown.as_ref().as_ref()) {
                break;
            } else if part.is_empty() {
                continue;
            }
            let mut new = || {
                folder.join(self.names.entry(folder.clone()).or_default().claim(&file_name(&shown)))
            };
            if parts.peek().is_none() {
                return Ok(Some(new()));
            }
            folder = self.known.entry((folder.clone(), part.to_vec())).or_insert_with(new).clone();
            fs::create_dir_all(&folder)?;
        }
        Ok(None)
    }
}
