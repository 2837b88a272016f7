//! Writing files so that nothing of anyone's is lost.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use tempfile::NamedTempFile;
use tromino_marking::class::numbered;

/// A new file in the folder of `path`, which is removed again unless it is given a name.
pub fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.with_file_name(".");
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_data()?;
    Ok(draft)
}

/// Until the new file is whole, the old one stays as it is.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.canonicalize().unwrap_or(path.into());
    Ok(draft(&path, bytes)?.persist(&path).map(drop)?)
}

/// Where a file of that name says something else, the new one gets a number.
pub fn add(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<()> {
    let paths = (1..).map(|nth| folder.join(numbered(name, nth)));
    for path in paths {
        if path.symlink_metadata().is_err() {
            return Ok(draft(&path, bytes)?.persist_noclobber(&path).map(drop)?);
        } else if path.is_file() && fs::read(&path).is_ok_and(|old| old == bytes) {
            break;
        }
    }
    Ok(())
}
