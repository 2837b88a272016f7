//! Python's syntax tree.

use std::{collections::BTreeSet, rc::Rc};

use crate::{
    diagnostic::Diagnostic,
    run::{arithmetic::Operator, value::Value},
    source::Location,
    syntax::Name,
};

pub type Block = Vec<Statement>;

pub struct Statement {
    pub at: Location,
    pub kind: StatementKind,
}

pub enum StatementKind {
    Expression(Expression),
    /// The targets of `a = b = value`.
    Assign(Vec<Expression>, Expression),
    Augmented(Operator, Expression, Expression),
    /// The branches of `if` and `elif`, and the one of `else`.
    If(Vec<(Expression, Block)>, Block),
    While {
        condition: Expression,
        body: Block,
        otherwise: Block,
    },
    For {
        target: Expression,
        iterable: Expression,
        body: Block,
        otherwise: Block,
    },
    Try {
        body: Block,
        handlers: Vec<Handler>,
        otherwise: Block,
        finally: Block,
    },
    Def {
        function: Rc<Function>,
        decorators: Vec<Expression>,
    },
    Class(Name, Block),
    Return(Option<Expression>),
    Raise(Option<Expression>),
    Assert(Expression, Option<Expression>),
    Delete(Vec<Expression>),
    Break,
    Continue,
    Pass,
    Global(Vec<Name>),
    Nonlocal(Vec<Name>),
    Import(Vec<Import>),
    /// Code that cannot be run here. If it `defines` a function or a class, a run stops only when it uses that.
    Skipped {
        cause: Diagnostic,
        defines: Option<Name>,
    },
}

/// `from math import log2 as lg` gives the name `lg` to the path `math.log2`, of the module `math`.
pub struct Import {
    pub module: Name,
    pub path: Name,
    /// It is `*` for all the module's names.
    pub name: Name,
}

pub struct Handler {
    pub at: Location,
    pub class: Option<Expression>,
    pub name: Option<Name>,
    pub body: Block,
}

/// A lambda and a comprehension are functions too.
#[derive(Default)]
pub struct Function {
    pub at: Location,
    pub last_line: u32,
    pub name: Name,
    pub parameters: Vec<Name>,
    /// Of the last so many parameters, not counting `*rest`.
    pub defaults: Vec<Expression>,
    pub is_variadic: bool,
    pub is_generator: bool,
    pub body: Block,
    /// Every word in it. The variables that it uses are among them.
    pub words: BTreeSet<Name>,
    /// The functions right inside it.
    pub inner: Vec<Rc<Function>>,
}

pub struct Expression {
    pub at: Location,
    pub kind: ExpressionKind,
}

pub enum ExpressionKind {
    Constant(Value),
    Text(Name),
    /// The parts of an f-string.
    Joined(Vec<Expression>),
    /// A value and its format, and whether it has `!r`.
    Field(Box<[Expression; 2]>, bool),
    Name(Name),
    /// One of `+ - ~`.
    Unary(char, Box<Expression>),
    Binary(Operator, Box<[Expression; 2]>),
    Not(Box<Expression>),
    And(Box<[Expression; 2]>),
    Or(Box<[Expression; 2]>),
    Compare(Box<Expression>, Vec<(Comparison, Expression)>),
    /// The condition comes first here.
    Conditional(Box<[Expression; 3]>),
    Call {
        callee: Box<Expression>,
        arguments: Vec<Expression>,
        keywords: Vec<(Name, Expression)>,
    },
    Attribute(Box<Expression>, Name),
    Index(Box<[Expression; 2]>),
    /// A part that is left out is `None`.
    Slice(Vec<Expression>),
    /// A dictionary's items are pairs.
    Display(Collection, Vec<Expression>),
    Starred(Box<Expression>),
    /// A function that yields or collects the items, and the iterable that it is called with.
    Comprehension(Option<Collection>, Rc<Function>, Box<Expression>),
    Lambda(Rc<Function>),
    Yield(Box<Expression>),
    /// Adds an item to the list that a comprehension is making.
    Collect(Box<Expression>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Collection {
    Tuple,
    List,
    Set,
    Dictionary,
}

#[derive(Clone, Copy)]
pub enum Comparison {
    Order(Operator),
    In { is_negated: bool },
    Is { is_negated: bool },
}
