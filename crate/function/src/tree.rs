//! The one syntax tree, which all three languages are read into.

use std::ops::Range;

use crate::value::{Binary, Type, Unary, Value};

/// An expression's place in [`Program::nodes`].
pub type Id = usize;

#[derive(Clone, Default)]
pub struct Program {
    /// Every expression of every function.
    pub nodes: Vec<Node>,
    /// The recursive function is the first.
    pub functions: Vec<Function>,
    pub globals: Vec<Variable>,
    /// Assignments that give the globals their first values.
    pub setup: Vec<Id>,
    /// In Python, an index of −1 is a row's last value.
    pub counts_from_end: bool,
    /// What a value becomes when it is put in a row. C's rows hold integers.
    pub type_in_rows: Type,
}

impl Program {
    pub fn has_blank(&self) -> bool {
        self.nodes.iter().any(|node| matches!(node.expression, Expression::Constant(Value::Blank)))
    }

    /// A label is shown as a letter if the code has a constant that could be one, such as `'a'`.
    pub fn label(&self, label: i64) -> String {
        let letter = |number| u8::try_from(number).ok().filter(u8::is_ascii_alphabetic);
        let is_letter = |node: &Node| matches!(node.expression, Expression::Constant(Value::Int(number)) if letter(number).is_some());
        let in_function = &self.nodes[self.functions[0].nodes.clone()];
        match letter(label) {
            Some(letter) if in_function.iter().any(is_letter) => char::from(letter).into(),
            _ => label.to_string(),
        }
    }
}

#[derive(Clone)]
pub struct Node {
    pub expression: Expression,
    pub line: u32,
    /// How many nodes it is made of, and how deep they go.
    pub size: u32,
    pub height: u32,
}

#[derive(Clone, Default)]
pub struct Function {
    pub name: String,
    /// The parameters come first.
    pub locals: Vec<Variable>,
    pub parameters: usize,
    pub returns: Type,
    pub body: Vec<Statement>,
    pub nodes: Range<Id>,
    pub first_line: u32,
    pub last_line: u32,
}

#[derive(Clone, Default)]
pub struct Variable {
    pub name: String,
    pub of_type: Type,
    /// What a parameter is when a call leaves it out.
    pub default: Option<Id>,
    pub is_board: bool,
    /// Whether the function adds to it, as it does to the number of the next piece.
    pub is_counter: bool,
    pub is_assigned: bool,
}

#[derive(Clone)]
pub enum Expression {
    Constant(Value),
    Local(usize),
    Global(usize),
    Index(Id, Id),
    /// A tuple, a list or an array with these values. Zeros fill it up to its length, if it has one.
    Row {
        values: Vec<Id>,
        length: Option<Id>,
    },
    /// A row whose every value is a new `of`.
    Rows {
        of: Id,
        length: Id,
    },
    Cast(Type, Id),
    Unary(Unary, Id),
    Binary(Binary, Id, Id),
    And(Id, Id),
    Or(Id, Id),
    Conditional {
        test: Id,
        then: Id,
        otherwise: Id,
    },
    /// `=`, or with an operator `+=` and the like. `x++` adds 1, and gives the old value.
    Assign {
        target: Id,
        operator: Option<Binary>,
        value: Id,
        gives_old: bool,
    },
    Call {
        function: usize,
        arguments: Vec<Id>,
    },
}

#[derive(Clone)]
pub struct Statement {
    pub line: u32,
    pub action: Action,
}

#[derive(Clone)]
pub enum Action {
    Evaluate(Id),
    If {
        test: Id,
        then: Vec<Statement>,
        otherwise: Vec<Statement>,
    },
    /// Each case has its value, which `default` lacks, and the place in the body where it starts.
    Switch {
        value: Id,
        cases: Vec<(Option<Id>, usize)>,
        body: Vec<Statement>,
    },
    /// `while`, `do` and C's `for`.
    Loop {
        test: Id,
        tests_first: bool,
        step: Option<Id>,
        body: Vec<Statement>,
    },
    ForEach {
        target: Id,
        row: Id,
        body: Vec<Statement>,
    },
    /// Python's `for` over a start, an end and a step.
    ForRange {
        target: Id,
        range: [Id; 3],
        body: Vec<Statement>,
    },
    Break,
    Continue,
    Return(Option<Id>),
}
