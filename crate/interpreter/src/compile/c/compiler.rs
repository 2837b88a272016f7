//! The compiler's state. Each of the other files adds the methods for one part of the language.

use std::collections::{HashMap, HashSet};

use super::symbols::{Body, Class, Scope, Signature};
use crate::{
    compile::builder::Builder,
    diagnostic::Problem,
    source::{Language, Location},
    syntax::Name,
};

pub struct Compiler {
    pub language: Language,
    pub builder: Builder,
    pub scopes: Vec<Scope>,
    /// The innermost one.
    pub scope: usize,
    pub classes: Vec<Class>,
    pub signatures: Vec<Signature>,
    /// The function that is being compiled. Outside any, it is the one that starts the program.
    pub body: Body,
    /// What is being compiled, and where a problem is reported.
    pub at: Location,
    /// How many names had been declared by this point of the source.
    pub order: usize,
    pub imports: HashSet<Name>,
    /// The names in declarations that are not supported, with the reason.
    pub skipped: HashMap<Name, Problem>,
    /// The names that statements which are not supported may declare.
    pub undeclared: HashMap<Name, Problem>,
    /// Whether a header or an import may declare names that are not known here.
    pub has_unknown_names: bool,
    pub has_several_files: bool,
    pub is_in_default: bool,
    /// Whether the name that is being compiled is indexed, as no constant or class of a library is.
    pub is_before_index: bool,
    pub depth: usize,
    pub work: usize,
}
