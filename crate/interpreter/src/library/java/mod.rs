//! Java's library. A method's row has the object as its first parameter.

mod arrays;
mod io;
mod string;
mod text;

pub use text::concatenate;

use super::{math, stand_in};
use crate::run::program::Builtin;

pub const TABLES: &[&[Builtin]] =
    &[io::ROWS, string::ROWS, arrays::ROWS, math::JAVA_ROWS, stand_in::JAVA_ROWS];

const PACKAGES: [(&str, &str); 3] = [
    ("java.lang", "String StringBuilder Integer Long Double Character Boolean Math System Thread"),
    (
        "java.util",
        "Scanner StringTokenizer Arrays ArrayList List Random NoSuchElementException InputMismatchException",
    ),
    (
        "java.io",
        "BufferedReader InputStreamReader BufferedWriter OutputStreamWriter PrintStream IOException",
    ),
];

pub fn class_named(name: &str) -> Option<&'static str> {
    PACKAGES.iter().flat_map(|(_, classes)| classes.split(' ')).find(|&class| class == name)
}

/// The package that a class must be imported from.
pub fn package_of(name: &str) -> Option<&'static str> {
    PACKAGES[1..]
        .iter()
        .find(|(_, classes)| classes.split(' ').any(|class| class == name))
        .map(|&(package, _)| package)
}
