//! What the compiler knows of a program's names, classes and functions.

use std::{collections::HashMap, rc::Rc};

use super::{
    operand::Operand,
    types::{Size, Type},
};
use crate::{
    compile::code::Code,
    diagnostic::Problem,
    run::value::Value,
    source::Location,
    syntax::{
        Name,
        c::tree::{self, Expression, Statement},
    },
};

#[derive(Default)]
pub struct Scope {
    pub parent: Option<usize>,
    pub kind: ScopeKind,
    /// Each with its place in the order of declarations. C's tags are written `struct Name`, and
    /// Java's methods `name()`, since those do not clash with variables.
    pub symbols: HashMap<Name, (usize, Symbol)>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum ScopeKind {
    #[default]
    Global,
    Class(usize),
    Block,
}

#[derive(Clone)]
pub enum Symbol {
    Variable(Variable),
    /// The indexes of their signatures.
    Functions(Vec<usize>),
    Type(Type),
    /// Its declaration is not supported. Using it stops a run.
    Unsupported(Problem),
}

#[derive(Clone)]
pub struct Variable {
    pub ty: Type,
    pub storage: Storage,
    /// Whether the storage holds a pointer to it. That is so for a reference, and for an array or a
    /// struct in a slot.
    pub is_indirect: bool,
    pub is_const: bool,
    pub constant: Option<Value>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Storage {
    Local(u32),
    Global(u32),
    Field(u32),
}

#[derive(Default)]
pub struct Class {
    pub name: Name,
    pub line: u32,
    pub scope: usize,
    pub fields: Vec<Field>,
    /// It has none until its last field is known.
    pub size: Option<Size>,
    /// Of the fields so far.
    pub used: Size,
    /// The indexes of their signatures. A struct of plain numbers has none.
    pub constructors: Vec<usize>,
    pub has_own_constructor: bool,
    pub is_pair: bool,
    pub inherits: bool,
    /// An object of Java's inner class holds an object of this class in its first cell.
    pub outer: Option<usize>,
    /// What Java runs when the class is first used.
    pub statics: Vec<Static>,
    /// The global that says whether that is still due, and the function that does it.
    pub loader: Option<(u32, u32)>,
    /// Why no object of it can be made here.
    pub refusal: Option<Problem>,
    /// Why some of its fields may be missing.
    pub gap: Option<Problem>,
}

#[derive(Clone)]
pub struct Field {
    pub name: Name,
    pub variable: Variable,
    pub initializer: Option<Rc<Expression>>,
}

#[derive(Clone)]
pub enum Static {
    Field(Field),
    Block(Rc<Statement>),
}

/// A parameter, or a function's result.
#[derive(Clone, Default)]
pub struct Parameter {
    pub ty: Type,
    pub is_reference: bool,
    pub is_const: bool,
    pub default: Option<Rc<Expression>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Role {
    #[default]
    Function,
    /// It has its object in its first slot, as a constructor has.
    Method,
    Constructor,
    /// It initializes the static fields of a Java class.
    Loader,
}

#[derive(Clone)]
pub struct Signature {
    pub name: Name,
    /// Among the program's functions.
    pub index: u32,
    pub role: Role,
    pub parameters: Vec<Parameter>,
    pub result: Parameter,
    pub scope: usize,
    pub at: Location,
    /// Which global names its body sees.
    pub order: usize,
    pub definition: Option<Rc<tree::Function>>,
}

impl Signature {
    pub fn is_defined(&self) -> bool {
        self.definition.as_ref().is_some_and(|function| function.body.is_some())
    }
}

/// What is known of the function that is being compiled.
#[derive(Default)]
pub struct Body {
    pub role: Role,
    pub result: Parameter,
    /// The class of `this`.
    pub class: Option<usize>,
    /// The first value of each.
    pub slots: Vec<Value>,
    /// The statements around this point that `break` and `continue` can name.
    pub targets: Vec<Target>,
    pub switches: Vec<Switch>,
    /// Code that works out the lengths in the type that was last resolved.
    pub lengths: Code,
}

impl Body {
    pub fn add_slot(&mut self, value: Value) -> u32 {
        self.slots.push(value);
        self.slots.len() as u32 - 1
    }
}

#[derive(PartialEq)]
pub enum Target {
    Loop,
    Switch,
    Label(Name),
}

pub struct Switch {
    pub subject: Operand,
    /// The test of each `case` so far. `default` has none.
    pub tests: Vec<Option<Code>>,
}
