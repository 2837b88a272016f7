//! Reading zips that anyone may have made. Nothing is written anywhere.

use std::{
    cell::RefCell,
    io::{self, Read, SeekFrom},
};

use flate2::read::DeflateDecoder;
use rawzip::{
    CompressionMethod, RECOMMENDED_BUFFER_SIZE, ReaderAt, ZipArchive, ZipArchiveEntryWayfinder,
    ZipLocator, extra_fields::ExtraFieldId,
};

use super::submission::Refusal;

pub const MAX_FILES: usize = 50_000;

pub trait Bytes: Read + io::Seek {}
impl<T: Read + io::Seek> Bytes for T {}

/// The bytes of a zip, which each of its members reads at its own place.
struct Shared<'a>(RefCell<&'a mut dyn Bytes>);

impl ReaderAt for Shared<'_> {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        let mut bytes = self.0.borrow_mut();
        bytes.seek(SeekFrom::Start(offset))?;
        bytes.read(buffer)
    }
}

pub struct Archive<'a> {
    zip: ZipArchive<Shared<'a>>,
    /// In the zip's order. Two of them may have one name.
    pub members: Vec<Member>,
}

pub struct Member {
    pub name: Vec<u8>,
    /// Whether the zip says that the name is in UTF-8. It does not say what any other is in.
    pub is_utf8: bool,
    is_encrypted: bool,
    method: CompressionMethod,
    place: ZipArchiveEntryWayfinder,
}

impl Member {
    /// As the zip states it. A member that turns out to be longer is damaged.
    pub fn size(&self) -> u64 {
        self.place.uncompressed_size_hint()
    }
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a mut dyn Bytes) -> Result<Self, Refusal> {
        let end = bytes.seek(SeekFrom::End(0)).or(Err(Refusal::Unreadable))?;
        let mut buffer = vec![0; RECOMMENDED_BUFFER_SIZE];
        let zip = ZipLocator::new().locate_in_reader(Shared(bytes.into()), &mut buffer, end);
        let zip = zip.or(Err(Refusal::Damaged))?;
        let (mut entries, mut members) = (zip.entries(&mut buffer), Vec::new());
        while let Some(entry) = entries.next_entry().or(Err(Refusal::Damaged))? {
            if members.len() == MAX_FILES {
                return Err(Refusal::TooManyFiles);
            }
            // WinRAR and others repeat the name in UTF-8 here, after a version and a checksum.
            let mut extra = entry.extra_fields();
            let repeated = extra.find(|(id, _)| *id == ExtraFieldId::INFO_ZIP_UNICODE_PATH);
            let repeated = repeated.and_then(|(_, field)| field.get(5..));
            members.push(Member {
                name: repeated.unwrap_or(entry.file_path().as_ref()).into(),
                is_utf8: repeated.is_some() || entry.flags().is_utf8(),
                is_encrypted: entry.flags().is_encrypted(),
                method: entry.compression_method(),
                place: entry.wayfinder(),
            });
        }
        Ok(Self { zip, members })
    }

    /// At most the first `limit` bytes of a member.
    pub fn read(&self, member: &Member, limit: u64) -> Result<Vec<u8>, Refusal> {
        if member.is_encrypted {
            return Err(Refusal::Password);
        }
        let entry = self.zip.get_entry(member.place).or(Err(Refusal::Damaged))?;
        let unpacked: Box<dyn Read> = match member.method {
            CompressionMethod::STORE => Box::new(entry.reader()),
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(entry.reader())),
            _ => return Err(Refusal::Compression),
        };
        let mut bytes = Vec::with_capacity(member.size().min(limit) as usize);
        let read = entry.verifying_reader(unpacked).take(limit).read_to_end(&mut bytes);
        read.map(|_| bytes).or(Err(Refusal::Damaged))
    }
}

/// The text of one part of an Office file, such as `word/document.xml`.
pub fn part_of(bytes: &mut dyn Bytes, name: &str) -> Result<String, Refusal> {
    const LONGEST_PART: u64 = 32 << 20;
    let archive = Archive::open(bytes)?;
    let part = archive.members.iter().find(|member| member.name == name.as_bytes());
    let bytes = archive.read(part.ok_or(Refusal::Damaged)?, LONGEST_PART)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
