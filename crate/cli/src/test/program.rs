//! A command that can be run again and again.

use std::{
    ffi::{OsStr, OsString},
    path::{self, PathBuf},
    process::Command,
    sync::Arc,
};

use tempfile::TempDir;

#[derive(Clone)]
pub struct Program {
    executable: PathBuf,
    args: Vec<OsString>,
    /// Where it was compiled, which lasts as long as it does.
    _build: Option<Arc<TempDir>>,
}

impl Program {
    pub fn at(executable: PathBuf) -> Self {
        Self { executable, args: Vec::new(), _build: None }
    }

    /// A command that is found as a shell would find it.
    pub fn named(name: impl AsRef<OsStr>) -> Option<Self> {
        which::which(name).ok().and_then(|found| path::absolute(found).ok()).map(Self::at)
    }

    /// Another command in the same folder.
    pub fn sibling(&self, name: &str) -> Option<Self> {
        Self::named(self.executable.with_file_name(name))
    }

    pub fn with_args(mut self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.args.extend(args.into_iter().map(Into::into));
        self
    }

    pub fn built_in(self, folder: TempDir) -> Self {
        Self { _build: Some(Arc::new(folder)), ..self }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.executable);
        // This keeps Matplotlib from opening a window for each board.
        command.args(&self.args).env("MPLBACKEND", "Agg");
        command
    }
}
