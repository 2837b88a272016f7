//! What lives in the heap.

use std::rc::Rc;

use indexmap::IndexMap;

use super::value::{Id, Value};
use crate::diagnostic::Diagnostic;

/// A longer array of fixed length gets its cells a page at a time, when they are first written.
pub const PAGE: usize = 256;

#[derive(Clone, Debug)]
pub enum Object {
    /// An array, a struct, a vector, a Java object or a Python list.
    Cells(Vec<Value>),
    Paged {
        pages: Vec<Vec<Value>>,
        length: usize,
        fill: Value,
    },
    /// What `malloc` gives, until a pointer's type says what it holds.
    Bytes {
        count: usize,
        fill: Value,
    },
    Freed,
    Text(Rc<str>),
    /// Java's `StringBuilder`.
    Builder(String),
    /// An object of a Java class, with its `toString` if it has one.
    Record {
        fields: Vec<Value>,
        to_string: Option<u32>,
    },
    /// Its `origin` is where it was caught from, so that it can be thrown on from there.
    Exception {
        class: &'static str,
        message: Option<Rc<str>>,
        origin: Option<Box<Diagnostic>>,
    },
    Tuple(Vec<Value>),
    /// Each entry holds its key as a value too. A set is a dictionary without values.
    Dictionary {
        entries: Box<IndexMap<Key, [Value; 2]>>,
        is_set: bool,
    },
    Range {
        start: i64,
        stop: i64,
        step: i64,
    },
    /// A place in a list, a text, a range or the like, of which there were `length` items.
    Iterator {
        source: Value,
        position: usize,
        length: usize,
    },
    /// A Python function, with the cells of the outer variables that it uses.
    Closure {
        function: u32,
        defaults: Vec<Value>,
        captured: Vec<Value>,
    },
    /// A Python function that has yielded. It has no `slots` while it runs, or once it has ended.
    Generator {
        function: u32,
        next: usize,
        slots: Option<Vec<Value>>,
    },
    /// A Python class, or an instance of one.
    Attributes {
        class: Option<Id>,
        name: Rc<str>,
        entries: Vec<(Id, Value)>,
    },
    /// The names of a call's keyword arguments.
    Keywords(Vec<Rc<str>>),
    /// What a Python name stands for if that cannot be run here. It has the index of the problem.
    Unsupported(u32),
    /// A value of a kind that only the library knows, such as a scanner or a bound method.
    Other {
        kind: &'static str,
        parts: Vec<Value>,
    },
}

/// A value as a dictionary tells it from others.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    None,
    Int(i64),
    Float(u64),
    Text(Rc<str>),
    Tuple(Vec<Key>),
    Identity(Id),
}

impl Object {
    /// An array of fixed length.
    pub fn array(length: usize, fill: Value) -> Self {
        if length > PAGE {
            Self::Paged { pages: Vec::new(), length, fill }
        } else {
            Self::Cells(vec![fill; length])
        }
    }

    /// Roughly how much memory it takes. The figure is the same on every machine.
    pub fn bytes(&self) -> usize {
        64 + match self {
            Self::Cells(values)
            | Self::Tuple(values)
            | Self::Record { fields: values, .. }
            | Self::Other { parts: values, .. } => 16 * values.len(),
            Self::Paged { pages, .. } => pages.iter().map(|page| 24 + 16 * page.len()).sum(),
            Self::Text(text) | Self::Exception { message: Some(text), .. } => text.len(),
            Self::Builder(text) => text.len(),
            Self::Dictionary { entries, .. } => 128 * entries.len(),
            Self::Closure { defaults, captured, .. } => 16 * (defaults.len() + captured.len()),
            Self::Generator { slots, .. } => 16 * slots.as_ref().map_or(0, Vec::len),
            Self::Attributes { entries, .. } => 24 * entries.len(),
            _ => 0,
        }
    }

    /// Visits every value that it holds.
    pub fn trace(&self, mut visit: impl FnMut(&Value)) {
        match self {
            Self::Cells(values)
            | Self::Tuple(values)
            | Self::Record { fields: values, .. }
            | Self::Other { parts: values, .. }
            | Self::Generator { slots: Some(values), .. } => values.iter().for_each(visit),
            Self::Paged { pages, fill, .. } => pages.iter().flatten().chain([fill]).for_each(visit),
            Self::Iterator { source, .. } => visit(source),
            Self::Dictionary { entries, .. } => entries.values().flatten().for_each(visit),
            Self::Closure { defaults, captured, .. } => {
                defaults.iter().chain(captured).for_each(visit)
            }
            Self::Attributes { class, entries, .. } => {
                class.iter().for_each(|&class| visit(&Value::Object(class)));
                entries.iter().for_each(|(_, value)| visit(value));
            }
            _ => {}
        }
    }
}
