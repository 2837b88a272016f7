//! The compiler's state. Each of the other files adds the methods for one part of the language.

use std::collections::HashMap;

use super::names::Bindings;
use crate::{compile::builder::Builder, run::value::Value, source::Location, syntax::Name};

pub struct Module {
    pub name: Name,
    pub bindings: Bindings,
    /// The slots of its global variables.
    pub globals: HashMap<Name, u32>,
    /// The function that runs it, and the global that says whether that is still due.
    pub function: u32,
    pub is_due: u32,
}

pub struct Compiler {
    pub builder: Builder,
    pub modules: Vec<Module>,
    /// The one that is being compiled, and the one that is run.
    pub module: usize,
    pub main: usize,
    /// Of the functions around this point. The first is the module's.
    pub scopes: Vec<Scope>,
    pub at: Location,
}

#[derive(Default)]
pub struct Scope {
    pub variables: HashMap<Name, Variable>,
    /// The first value of each.
    pub slots: Vec<Value>,
    /// How many loops are around this point.
    pub loops: usize,
    /// The slots of the exceptions that are being handled.
    pub handling: Vec<u32>,
    /// The slot of the list that a comprehension is making.
    pub collected: Option<u32>,
    /// The names that the body of a class has given values to so far, each with a slot.
    pub class: Option<Vec<(Name, u32)>>,
    /// That class, and its first line.
    pub owner: Option<(Name, u32)>,
}

#[derive(Clone)]
pub struct Variable {
    pub slot: u32,
    pub is_in_cell: bool,
    /// What it stands for, if it is only ever imported.
    pub path: Option<Name>,
}

impl Scope {
    pub fn add_slot(&mut self, value: Value) -> u32 {
        self.slots.push(value);
        self.slots.len() as u32 - 1
    }
}
