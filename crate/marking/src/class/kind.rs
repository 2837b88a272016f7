//! What a file is, going by its name.

use super::submission::Unused;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// C or C++.
    C,
    Header,
    Java,
    Python,
    Zip,
    OtherArchive,
    Word,
    Notebook,
    Text,
    Other,
}

/// In lower case, and empty if there is none.
pub fn extension(name: &str) -> String {
    base_name(name).rsplit_once('.').map_or(String::new(), |(_, end)| end.to_ascii_lowercase())
}

/// The last part of a path.
pub fn base_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// The last part of a path, without its extension.
pub fn stem(path: &str) -> &str {
    base_name(path).rsplit_once('.').map_or(base_name(path), |(stem, _)| stem)
}

impl Kind {
    pub fn of(name: &str) -> Self {
        match &*extension(name) {
            "c" | "cpp" | "cc" | "cxx" | "c++" => Self::C,
            "h" | "hpp" => Self::Header,
            "java" => Self::Java,
            "py" => Self::Python,
            "zip" => Self::Zip,
            "rar" | "7z" | "tar" | "gz" | "tgz" | "xz" | "bz2" | "jar" => Self::OtherArchive,
            "docx" => Self::Word,
            "ipynb" => Self::Notebook,
            "txt" | "md" => Self::Text,
            _ => Self::Other,
        }
    }

    pub fn is_source(self) -> bool {
        matches!(self, Self::C | Self::Header | Self::Java | Self::Python)
    }

    pub fn is_document(self) -> bool {
        matches!(self, Self::Word | Self::Notebook | Self::Text)
    }
}

/// Why a file or a folder is no one's work wherever it lies. It is not even read.
pub fn clutter(name: &str, is_folder: bool) -> Option<Unused> {
    const HIDDEN: [&str; 3] = ["__MACOSX", "Thumbs.db", "desktop.ini"];
    const BUILT: [&str; 12] = [
        "CMakeFiles",
        "__pycache__",
        "venv",
        "site-packages",
        "node_modules",
        "Debug",
        "Release",
        "x64",
        "bin",
        "obj",
        "out",
        "target",
    ];
    if name.starts_with('.') || name.starts_with("~$") || HIDDEN.contains(&name) {
        return Some(Unused::Hidden);
    }
    let is_built = name.starts_with("cmake-build-") || BUILT.contains(&name);
    (is_folder && is_built).then_some(Unused::Generated)
}

/// Whether it is a project's file or a compiler's output. Most of those are named after a source or a
/// folder, and one that has no such namesake may be all that a student handed in.
pub fn is_generated(name: &str, has_namesake: impl Fn(&str) -> bool) -> bool {
    const NAMES: [&str; 6] =
        ["Makefile", "Makefile.win", "CMakeLists.txt", "pom.xml", "build.gradle", "a.out"];
    const EXTENSIONS: [&str; 15] = [
        "exe", "o", "obj", "class", "pyc", "sln", "vcxproj", "iml", "dev", "cbp", "layout",
        "depend", "dsp", "dsw", "ncb",
    ];
    // `chess.vcxproj.filters` goes with `chess.vcxproj`, and `Main$1.class` with `Main.java`.
    let name = name.trim_end_matches(".filters").trim_end_matches(".user");
    let stem = stem(name).split('$').next().unwrap_or(name);
    NAMES.iter().any(|it| it.eq_ignore_ascii_case(name))
        || (EXTENSIONS.contains(&&*extension(name)) && has_namesake(stem))
}
