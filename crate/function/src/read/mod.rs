//! Step 3: from tokens to the syntax tree. Only the function, the helpers that it calls and the
//! variables that they use are read. `c` and `python` read statements, and share `expression`.

mod c;
mod cursor;
mod expression;
mod first_call;
mod globals;
mod python;

use std::mem;

pub use first_call::Argument;

use crate::{
    obstacle::{Obstacle, Reason},
    outline::Outline,
    token::{self, Kind, Language, Token},
    tree::{Expression, Function, Id, Node, Program, Statement, Variable},
    value::Type,
};

pub const MAX_SOURCE_BYTES: usize = 256 << 10;
pub const MAX_NESTING: u32 = 100;
const MAX_NODES: usize = 20_000;
const MAX_VARIABLES: usize = 300;
/// What a start may use, in the order in which it is handed them.
pub const START_VARIABLES: [&str; 4] = ["row", "col", "size", "k"];

type Result<T> = std::result::Result<T, Obstacle>;

/// All that is taken from a source.
pub struct Source {
    pub language: Language,
    pub program: Program,
    /// The user's own start, as a function of the program.
    pub start: Option<usize>,
    /// What the program's own first call gives each parameter, if it has such a call.
    pub first_call: Option<Vec<Argument>>,
    /// Why a failure could be ours, and not the function's.
    pub doubt: Option<Obstacle>,
    /// The same, if the function reads a board that the skipped code prepares in its own way.
    pub doubt_of_board: Option<Obstacle>,
}

pub fn read(source: &str, start: Option<&str>) -> Result<Source> {
    if source.len() + start.map_or(0, str::len) > MAX_SOURCE_BYTES {
        return Err(Reason::TooLong.at(0));
    }
    let text = source.replace("\r\n", "\n").replace('\r', "\n");
    let language = Language::of(&text);
    let tokens = token::tokens(&text, language, 1);
    let outline = Outline::new(&tokens, language);
    let family = outline.function_and_helpers().ok_or(Reason::NoFunction.at(0))?;
    let is_undecoded = |name: &&Token| {
        name.kind == token::Kind::Word && name.text.contains(char::REPLACEMENT_CHARACTER)
    };
    if let Some(name) = tokens.iter().find(is_undecoded) {
        return Err(Reason::Undecoded.at(name.line));
    }
    let ended = start.map(|start| {
        format!("{}{}", start.trim(), if language == Language::Python { "" } else { "\n;" })
    });
    let start_tokens = ended.as_ref().map(|start| {
        let tokens = token::tokens(start, language, 0).into_iter();
        tokens.map(|token| Token { line: 0, ..token }).collect::<Vec<_>>()
    });

    let mut reader = Reader::new(&outline, &family);
    reader.functions()?;
    let start = start_tokens.as_ref().map(|tokens| reader.start(tokens)).transpose()?;
    reader.tokens = outline.tokens;
    reader.find_board()?;
    let first_call = reader.first_call();
    reader.read_globals()?;
    let doubt_of_board = reader.doubt_of_board(first_call.as_deref().unwrap_or_default());
    let Reader { program, doubt, .. } = reader;
    Ok(Source { language, program, start, first_call, doubt, doubt_of_board })
}

struct Reader<'a> {
    outline: &'a Outline<'a>,
    /// The definitions that are read. A function's place here is its place in the program.
    family: &'a [usize],
    tokens: &'a [Token<'a>],
    at: usize,
    nesting: u32,
    program: Program,
    /// For each global that is declared in the skipped code, the line that first uses it.
    first_uses: Vec<(usize, u32)>,
    /// The variables of the function that is being read.
    locals: Vec<Variable>,
    /// What each name stands for at this point. A later entry hides an earlier one.
    scope: Vec<(String, Expression)>,
    doubt: Option<Obstacle>,
}

impl<'a> Reader<'a> {
    fn new(outline: &'a Outline<'a>, family: &'a [usize]) -> Self {
        let is_python = outline.language == Language::Python;
        Self {
            outline,
            family,
            tokens: outline.tokens,
            at: 0,
            nesting: 0,
            program: Program {
                counts_from_end: is_python,
                type_in_rows: if is_python { Type::Any } else { Type::Int },
                ..Program::default()
            },
            first_uses: Vec::new(),
            locals: Vec::new(),
            scope: Vec::new(),
            doubt: None,
        }
    }

    fn is_python(&self) -> bool {
        self.outline.language == Language::Python
    }

    /// Every signature comes first, since a call is read against the signature of its function.
    fn functions(&mut self) -> Result<()> {
        let mut bodies = Vec::new();
        for &definition in self.family {
            self.at = self.outline.definitions[definition].name;
            let returns = self.return_type();
            let (first_line, name) = (self.line(), self.name()?.into());
            if self.is_python() { self.python_parameters() } else { self.c_parameters() }?;
            let locals = mem::take(&mut self.locals);
            let parameters = locals.len();
            self.scope.clear();
            self.program.functions.push(Function {
                name,
                locals,
                parameters,
                returns,
                first_line,
                ..Function::default()
            });
            bodies.push(self.at);
        }
        for (index, at) in bodies.into_iter().enumerate() {
            self.at = at;
            self.body(index, if self.is_python() { Self::python_block } else { Self::c_body })?;
        }
        Ok(())
    }

    fn start(&mut self, tokens: &'a [Token<'a>]) -> Result<usize> {
        let locals =
            START_VARIABLES.map(|name| Variable { name: name.into(), ..Variable::default() });
        let index = self.program.functions.len();
        self.program.functions.push(Function {
            parameters: locals.len(),
            locals: locals.into(),
            ..Function::default()
        });
        (self.tokens, self.at) = (tokens, 0);
        self.body(index, |reader| {
            let mut body = Vec::new();
            while reader.peek().kind != Kind::End {
                if reader.is_python() {
                    reader.python_statement(&mut body)
                } else {
                    reader.c_statement(&mut body)
                }?;
            }
            Ok(body)
        })?;
        Ok(index)
    }

    fn body(&mut self, index: usize, read: fn(&mut Self) -> Result<Vec<Statement>>) -> Result<()> {
        self.locals = self.program.functions[index].locals.clone();
        let parameters = self.locals.iter().enumerate();
        self.scope =
            parameters.map(|(slot, local)| (local.name.clone(), Expression::Local(slot))).collect();
        let first_node = self.program.nodes.len();
        let body = read(self)?;
        if self.is_python() {
            self.free_unassigned_names(self.program.functions[index].parameters, first_node)?;
        }
        let function = &mut self.program.functions[index];
        function.body = body;
        function.locals = mem::take(&mut self.locals);
        function.nodes = first_node..self.program.nodes.len();
        function.last_line = self.tokens[self.at - 1].line;
        self.scope.clear();
        Ok(())
    }

    /// Adds an expression to the tree. `parts` are the expressions that it is made of.
    fn node(&mut self, expression: Expression, parts: &[Id]) -> Result<Id> {
        let line = self.tokens[self.at.saturating_sub(1)].line;
        let parts = parts.iter().map(|&part| &self.program.nodes[part]);
        let height = 1 + parts.clone().map(|part| part.height).max().unwrap_or(0);
        let size = 1 + parts.map(|part| part.size).sum::<u32>();
        if height + self.nesting > MAX_NESTING {
            return Err(Reason::TooDeep.at(line));
        }
        if self.program.nodes.len().max(size as usize) >= MAX_NODES {
            return Err(Reason::TooLarge.at(line));
        }
        self.program.nodes.push(Node { expression, line, size, height });
        Ok(self.program.nodes.len() - 1)
    }

    /// Reads a part that may hold its like, so that no source can overflow the stack.
    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.nesting == MAX_NESTING {
            return Err(Reason::TooDeep.at(self.line()));
        }
        self.nesting += 1;
        let result = read(self);
        self.nesting -= 1;
        result
    }

    /// Notes why a failure could be ours. The first such reason is the one that is given.
    fn doubt_if_wrong(&mut self, doubt: Obstacle) {
        self.doubt.get_or_insert(doubt);
    }

    fn declare_local(&mut self, variable: Variable) -> Result<Expression> {
        let place = Expression::Local(self.locals.len());
        self.locals.push(variable.clone());
        self.enter_in_scope(variable.name, place)
    }

    fn enter_in_scope(&mut self, name: String, place: Expression) -> Result<Expression> {
        if self.scope.len().max(self.locals.len()) > MAX_VARIABLES {
            return Err(Reason::TooLarge.at(self.line()));
        }
        self.scope.push((name, place.clone()));
        Ok(place)
    }

    /// What a name stands for here. In Python, a new name is local until the function's end shows
    /// that it is never assigned.
    fn variable(&mut self, name: &str) -> Result<Expression> {
        match self.scope.iter().rfind(|(known, _)| known == name) {
            Some((_, place)) => Ok(place.clone()),
            None if self.is_python() => {
                self.declare_local(Variable { name: name.into(), ..Variable::default() })
            }
            None => self.global(name, self.line()).map(Expression::Global),
        }
    }

    fn variable_at(&mut self, id: Id) -> Option<&mut Variable> {
        match self.program.nodes[id].expression {
            Expression::Local(slot) => self.locals.get_mut(slot),
            Expression::Global(index) => self.program.globals.get_mut(index),
            _ => None,
        }
    }
}
