//! The syntax tree of C, C++ and Java.

use std::rc::Rc;

use crate::{
    diagnostic::Diagnostic,
    run::{
        arithmetic::Operator,
        value::{Number, Value},
    },
    source::Location,
    syntax::Name,
};

#[derive(Clone)]
pub enum TypeName {
    /// Such as `void`, `struct Point` or `vector<int>`.
    Named(Name, Vec<TypeName>),
    Number(Number),
    Pointer(Rc<TypeName>),
    Reference(Rc<TypeName>),
    Array(Rc<TypeName>, Option<Rc<Expression>>),
    Function(Rc<TypeName>, Rc<[Variable]>),
    /// The second argument of `array<int, 8>`.
    Length(Rc<Expression>),
}

#[derive(Clone, Copy, Default)]
pub struct Modifiers {
    pub is_static: bool,
    pub is_const: bool,
    pub is_extern: bool,
    pub is_typedef: bool,
}

pub enum Declaration {
    Variable(Variable),
    Function(Rc<Function>),
    Alias(Variable),
    Class(Class),
    Enum {
        name: Name,
        is_scoped: bool,
        constants: Vec<Variable>,
    },
    /// C++'s `using` or Java's `import`, such as `std`, `std::cout` or `java.util.*`.
    Import(Name),
    StaticBlock(Rc<Statement>),
    Skipped(Skipped),
}

/// Code that cannot be run here. It stops a run only when it is reached.
pub struct Skipped {
    pub cause: Diagnostic,
    /// The names that it may declare.
    pub names: Vec<Name>,
}

#[derive(Clone)]
pub struct Variable {
    pub at: Location,
    /// It is empty for a parameter without a name.
    pub name: Name,
    pub ty: TypeName,
    pub modifiers: Modifiers,
    pub initializer: Option<Rc<Expression>>,
}

pub struct Function {
    pub at: Location,
    pub end: Location,
    pub name: Name,
    /// A constructor has none.
    pub result: Option<TypeName>,
    pub parameters: Rc<[Variable]>,
    pub is_static: bool,
    /// The `x(1), y(2)` of a C++ constructor.
    pub member_initializers: Vec<(Name, Rc<Expression>)>,
    pub body: Option<Vec<Statement>>,
}

pub struct Class {
    pub at: Location,
    pub name: Name,
    pub is_static: bool,
    pub inherits: bool,
    pub members: Vec<Declaration>,
}

pub struct Statement {
    pub at: Location,
    pub kind: StatementKind,
}

pub enum StatementKind {
    Expression(Expression),
    Declarations(Vec<Declaration>),
    Block(Vec<Statement>),
    /// The branches of `if` and `else if`, and the one of `else`.
    If(Vec<(Expression, Statement)>, Option<Box<Statement>>),
    Loop(Box<Loop>),
    ForEach(Variable, Expression, Box<Statement>),
    Switch(Expression, Box<Statement>),
    /// `default` has no value.
    Case(Option<Expression>),
    Labeled(Name, Box<Statement>),
    Break(Option<Name>),
    Continue(Option<Name>),
    Return(Option<Expression>),
    Throw(Expression),
    Try {
        body: Vec<Statement>,
        catches: Vec<Catch>,
        finally: Option<Box<Statement>>,
    },
    Skipped(Skipped),
}

/// `while`, `do` and `for`.
pub struct Loop {
    pub start: Option<Statement>,
    pub condition: Option<Expression>,
    pub step: Option<Expression>,
    pub body: Statement,
    pub tests_first: bool,
}

pub struct Catch {
    pub classes: Vec<Name>,
    pub name: Name,
    pub body: Statement,
}

pub struct Expression {
    pub at: Location,
    pub kind: ExpressionKind,
}

pub enum ExpressionKind {
    Number(Value, Number),
    Text(Vec<u8>),
    Null,
    /// It may be qualified, as `std::cout` is.
    Name(Name),
    /// One of `+ - ! ~ * &`.
    Unary(char, Box<Expression>),
    Increment {
        operator: Operator,
        is_prefix: bool,
        target: Box<Expression>,
    },
    Binary(Operator, Box<[Expression; 2]>),
    And(Box<[Expression; 2]>),
    Or(Box<[Expression; 2]>),
    Assign(Option<Operator>, Box<[Expression; 2]>),
    Conditional(Box<[Expression; 3]>),
    Comma(Box<[Expression; 2]>),
    Call(Box<Expression>, Vec<Expression>),
    Index(Box<[Expression; 2]>),
    Member(Box<Expression>, Name),
    /// Also `Point(1, 2)` and `Point{1, 2}`, whose operands are `Arguments` and a `List`.
    Cast(TypeName, Box<Expression>),
    SizeOfType(TypeName),
    SizeOf(Box<Expression>),
    New(TypeName, Option<Box<Expression>>),
    Delete(Box<Expression>),
    /// An initializer in braces.
    List(Vec<Expression>),
    /// An initializer in round brackets.
    Arguments(Vec<Expression>),
}
