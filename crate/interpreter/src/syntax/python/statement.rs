//! The grammar of Python's statements.

use super::{
    Parser,
    tree::{
        Block, Collection, Expression, ExpressionKind, Function, Handler, Import, Statement,
        StatementKind,
    },
};
use crate::{
    diagnostic::{Compiled, Feature, Limit, Problem},
    run::arithmetic::Operator,
    syntax::Name,
    token::Kind,
};

/// Python itself refuses more loops and `try` statements inside each other.
const MAX_BLOCKS: u32 = 20;

impl Parser {
    /// statement = compound | simple (";" simple)* NEWLINE
    ///
    /// One that is not supported is passed over, with its blocks.
    pub fn statement(&mut self) -> Compiled<Block> {
        let (at, start, nesting) = (self.tokens.at(), self.tokens.position, self.tokens.nesting);
        self.tokens.operators = 0;
        let cause = match self.compound() {
            Ok(Some(kind)) => Ok(vec![Statement { at, kind }]),
            Ok(None) => self.simple_statements(),
            Err(cause) => Err(cause),
        };
        let cause = match cause {
            // Python 3 would run none of such a program.
            Err(cause)
                if cause.problem.is_unsupported()
                    && cause.problem != Problem::Unsupported(Feature::Python2) =>
            {
                *cause
            }
            parsed => return parsed,
        };
        (self.tokens.position, self.tokens.nesting) = (start, nesting);
        let defines =
            self.tokens.is_any(&["def", "class"]).then(|| self.tokens.ahead(1).text.clone());
        self.skip_statement();
        Ok(vec![Statement { at, kind: StatementKind::Skipped { cause, defines } }])
    }

    fn skip_statement(&mut self) {
        let mut depth = 0;
        while !self.tokens.is_kind(Kind::End) {
            let kind = self.tokens.peek().kind;
            depth += i32::from(kind == Kind::Indent) - i32::from(kind == Kind::Dedent);
            self.yields |= &*self.tokens.advance() == "yield";
            let goes_on = self.tokens.is_kind(Kind::Indent)
                || self.tokens.is_any(&["elif", "else", "except", "finally"]);
            if depth <= 0 && matches!(kind, Kind::Newline | Kind::Dedent) && !goes_on {
                return;
            }
        }
    }

    /// block = ":" (simple (";" simple)* NEWLINE | NEWLINE INDENT statement+ DEDENT)
    fn block(&mut self) -> Compiled<Block> {
        self.expect(":")?;
        if !self.tokens.eat_kind(Kind::Newline) {
            return self.simple_statements();
        }
        if !self.tokens.eat_kind(Kind::Indent) {
            return Err(Problem::Indentation.at(self.tokens.at()));
        }
        self.nested(|parser| {
            let mut statements = Vec::new();
            while !parser.tokens.eat_kind(Kind::Dedent) {
                statements.extend(parser.statement()?);
            }
            Ok(statements)
        })
    }

    fn block_after(&mut self, keyword: &str) -> Compiled<Block> {
        if self.tokens.eat(keyword) { self.block() } else { Ok(Vec::new()) }
    }

    /// compound = if | try | def | class
    ///          | "while" expression block ("else" block)?
    ///          | "for" targets "in" expressions block ("else" block)?
    fn compound(&mut self) -> Compiled<Option<StatementKind>> {
        Ok(Some(match &*self.tokens.peek().text.clone() {
            _ if self.tokens.is_kind(Kind::Indent) => {
                return Err(Problem::Indentation.at(self.tokens.at()));
            }
            "for" | "while" | "try" if self.tokens.nesting >= MAX_BLOCKS => {
                return Err(Problem::Limit(Limit::Nesting).at(self.tokens.at()));
            }
            "if" => self.if_statement()?,
            "try" => self.try_statement()?,
            "def" | "@" => self.definition()?,
            "class" => self.class()?,
            _ if self.tokens.eat("while") => StatementKind::While {
                condition: self.expression()?,
                body: self.block()?,
                otherwise: self.block_after("else")?,
            },
            _ if self.tokens.eat("for") => {
                let target = self.targets()?;
                self.expect("in")?;
                StatementKind::For {
                    target,
                    iterable: self.expressions()?,
                    body: self.block()?,
                    otherwise: self.block_after("else")?,
                }
            }
            "match" | "type" if self.is_soft_keyword() => return Err(self.tokens.unsupported()),
            _ => return Ok(None),
        }))
    }

    /// `match` and `type` are keywords only where a name could not stand.
    fn is_soft_keyword(&self) -> bool {
        let line = (1..)
            .map(|by| self.tokens.ahead(by))
            .take_while(|token| !matches!(token.kind, Kind::Newline | Kind::End));
        line.last().is_some_and(|last| last.is(":")) || self.tokens.ahead(1).kind == Kind::Word
    }

    /// if = "if" expression block ("elif" expression block)* ("else" block)?
    fn if_statement(&mut self) -> Compiled<StatementKind> {
        let mut branches = Vec::new();
        while self.tokens.eat(if branches.is_empty() { "if" } else { "elif" }) {
            self.tokens.operators = 0;
            branches.push((self.expression()?, self.block()?));
        }
        Ok(StatementKind::If(branches, self.block_after("else")?))
    }

    /// try = "try" block ("except" (expression ("as" NAME)?)? block)* ("else" block)? ("finally" block)?
    fn try_statement(&mut self) -> Compiled<StatementKind> {
        let (body, mut handlers) = (self.block_after("try")?, Vec::new());
        while self.tokens.eat("except") {
            let (at, class) = (
                self.tokens.at(),
                if self.tokens.is(":") { None } else { Some(self.expression()?) },
            );
            if self.tokens.is(",") {
                return Err(Problem::Unsupported(Feature::Python2).at(at));
            }
            handlers.push(Handler { at, class, name: self.alias()?, body: self.block()? });
        }
        if handlers.is_empty() && !self.tokens.is("finally") {
            return Err(self.tokens.mistake("except"));
        }
        Ok(StatementKind::Try {
            body,
            handlers,
            otherwise: self.block_after("else")?,
            finally: self.block_after("finally")?,
        })
    }

    fn alias(&mut self) -> Compiled<Option<Name>> {
        self.tokens.eat("as").then(|| self.name()).transpose()
    }

    /// def = ("@" expression NEWLINE)* "def" NAME "(" parameters ")" ("->" expression)? block
    fn definition(&mut self) -> Compiled<StatementKind> {
        let mut decorators = Vec::new();
        while self.tokens.eat("@") {
            decorators.push(self.expression()?);
            self.tokens.eat_kind(Kind::Newline);
        }
        if !self.tokens.eat("def") {
            return Err(self.tokens.unsupported());
        }
        let name = self.name()?;
        self.expect("(")?;
        let head = self.parameters(")")?;
        if self.tokens.eat("->") {
            self.expression()?;
        }
        let (start, outer) = (self.tokens.position, std::mem::take(&mut self.yields));
        let body = self.block()?;
        let is_generator = std::mem::replace(&mut self.yields, outer);
        Ok(StatementKind::Def {
            function: self.finish(start, Function { name, is_generator, body, ..head }),
            decorators,
        })
    }

    /// parameters = ("*"? NAME (":" expression)? ("=" expression)?),* close
    pub fn parameters(&mut self, close: &'static str) -> Compiled<Function> {
        let mut function = Function::default();
        while !self.tokens.is(close) {
            if function.is_variadic || (self.tokens.is("*") && self.tokens.ahead(1).is(",")) {
                return Err(self.tokens.unsupported());
            }
            function.is_variadic = self.tokens.eat("*");
            let name = self.name()?;
            if function.parameters.contains(&name) {
                return Err(Problem::Redeclared(name.to_string()).at(self.tokens.at()));
            }
            self.tokens.count_operator()?;
            function.parameters.push(name);
            if close == ")" && self.tokens.eat(":") {
                self.expression()?;
            }
            if !function.defaults.is_empty() && !function.is_variadic && !self.tokens.is("=") {
                return Err(self.tokens.mistake("="));
            }
            if self.tokens.eat("=") {
                function.defaults.push(self.nested(Self::expression)?);
            }
            if !self.tokens.eat(",") {
                break;
            }
        }
        self.expect(close).map(|()| function)
    }

    /// class = "class" NAME ("(" "object"? ")")? block
    fn class(&mut self) -> Compiled<StatementKind> {
        self.tokens.advance();
        let name = self.name()?;
        if self.tokens.eat("(") {
            self.tokens.eat("object");
            if !self.tokens.eat(")") {
                return Err(Problem::Unsupported(Feature::Inheritance).at(self.tokens.at()));
            }
        }
        Ok(StatementKind::Class(name, self.block()?))
    }

    fn simple_statements(&mut self) -> Compiled<Block> {
        let mut statements = Vec::new();
        loop {
            statements.push(Statement { at: self.tokens.at(), kind: self.simple()? });
            let has_more = self.tokens.eat(";");
            if self.tokens.eat_kind(Kind::Newline) {
                return Ok(statements);
            }
            if !has_more {
                return Err(self.unexpected(""));
            }
        }
    }

    /// simple = "pass" | "break" | "continue" | ("return" | "raise") expressions? | "del" expressions
    ///        | "assert" expression ("," expression)? | ("global" | "nonlocal") NAME,* | import | assignment
    fn simple(&mut self) -> Compiled<StatementKind> {
        let next = self.tokens.ahead(1);
        let has_operand =
            matches!(next.kind, Kind::Word | Kind::Text | Kind::Number) || next.is(">>");
        let is_bare = next.kind == Kind::Newline || next.is(";");
        Ok(match () {
            _ if self.tokens.is("print") && has_operand => {
                return Err(Problem::Unsupported(Feature::Python2).at(self.tokens.at()));
            }
            _ if self.tokens.is_any(&["import", "from"]) => self.import()?,
            _ if self.tokens.eat("pass") => StatementKind::Pass,
            _ if self.tokens.eat("break") => StatementKind::Break,
            _ if self.tokens.eat("continue") => StatementKind::Continue,
            _ if self.tokens.eat("return") => {
                StatementKind::Return((!is_bare).then(|| self.expressions()).transpose()?)
            }
            _ if self.tokens.eat("raise") => {
                StatementKind::Raise((!is_bare).then(|| self.expression()).transpose()?)
            }
            _ if self.tokens.eat("global") => StatementKind::Global(self.separated(Self::name)?),
            _ if self.tokens.eat("nonlocal") => {
                StatementKind::Nonlocal(self.separated(Self::name)?)
            }
            _ if self.tokens.eat("del") => StatementKind::Delete(self.separated(Self::expression)?),
            _ if self.tokens.eat("assert") => StatementKind::Assert(
                self.expression()?,
                self.tokens.eat(",").then(|| self.expression()).transpose()?,
            ),
            _ => self.assignment()?,
        })
    }

    /// separated = item ("," item)* ","?
    fn separated<T>(&mut self, item: impl Fn(&mut Self) -> Compiled<T>) -> Compiled<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.tokens.eat(",") && !self.tokens.is_any(&[")", ""]) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// assignment = expressions (":" expression)? (("+=" | …) expressions | ("=" expressions)*)
    fn assignment(&mut self) -> Compiled<StatementKind> {
        let mut parts = vec![self.expressions()?];
        let is_annotated = self.tokens.eat(":");
        if is_annotated {
            self.expression()?;
        }
        if let Some(operator) =
            self.tokens.peek().text.strip_suffix('=').and_then(Operator::written)
        {
            self.tokens.advance();
            if matches!(parts[0].kind, ExpressionKind::Display(..)) {
                return Err(Problem::NotAssignable.at(parts[0].at));
            }
            return Ok(StatementKind::Augmented(
                operator,
                checked_target(parts.remove(0))?,
                self.expressions()?,
            ));
        }
        while self.tokens.eat("=") {
            parts.push(self.expressions()?);
        }
        let value = parts.pop().expect("BUG: there is a first part");
        Ok(match () {
            _ if !parts.is_empty() => StatementKind::Assign(
                parts.into_iter().map(checked_target).collect::<Compiled<_>>()?,
                value,
            ),
            _ if is_annotated => StatementKind::Pass,
            _ => StatementKind::Expression(value),
        })
    }

    /// import = "import" (path ("as" NAME)?),* | "from" path "import" ("*" | "("? (NAME ("as" NAME)?),* ")"?)
    fn import(&mut self) -> Compiled<StatementKind> {
        if self.tokens.eat("import") {
            return Ok(StatementKind::Import(self.separated(|parser| {
                let module = parser.path()?;
                let top: Name = module.split('.').next().unwrap_or_default().into();
                let (path, name) =
                    parser.alias()?.map_or((top.clone(), top), |alias| (module.clone(), alias));
                Ok(Import { module, path, name })
            })?));
        }
        self.tokens.advance();
        let module = self.path()?;
        self.expect("import")?;
        if self.tokens.is("*") {
            return Ok(StatementKind::Import(vec![Import {
                path: module.clone(),
                module,
                name: self.tokens.advance(),
            }]));
        }
        let is_bracketed = self.tokens.eat("(");
        let imports = self.separated(|parser| {
            let own = parser.name()?;
            Ok(Import {
                module: module.clone(),
                path: format!("{module}.{own}").into(),
                name: parser.alias()?.unwrap_or(own),
            })
        })?;
        if is_bracketed { self.expect(")") } else { Ok(()) }
            .map(|()| StatementKind::Import(imports))
    }

    /// path = NAME ("." NAME)*
    fn path(&mut self) -> Compiled<Name> {
        let mut path = self.name()?.to_string();
        while self.tokens.eat(".") {
            path.extend([".", &self.name()?]);
        }
        Ok(path.into())
    }
}

pub fn checked_target(target: Expression) -> Compiled<Expression> {
    fn is_target(target: &Expression) -> bool {
        match &target.kind {
            ExpressionKind::Name(_) | ExpressionKind::Attribute(..) | ExpressionKind::Index(_) => {
                true
            }
            ExpressionKind::Starred(inner) => is_target(inner),
            ExpressionKind::Display(Collection::Tuple | Collection::List, items) => {
                items.iter().all(is_target)
            }
            _ => false,
        }
    }
    if is_target(&target) { Ok(target) } else { Err(Problem::NotAssignable.at(target.at)) }
}
