//! The grammar of Python's operators.

use super::{
    Parser,
    statement::checked_target,
    tree::{
        Collection, Comparison, Expression, ExpressionKind, Function, Statement, StatementKind,
    },
};
use crate::{
    diagnostic::Compiled,
    run::{arithmetic::Operator, value::Value},
};

/// The binary operators, from those that bind least.
const LEVELS: [&[&str]; 6] =
    [&["|"], &["^"], &["&"], &["<<", ">>"], &["+", "-"], &["*", "/", "//", "%"]];
/// What may follow the last comma of a tuple.
const ENDS: &[&str] = &["", "=", ")", "]", "}", ":", ";", "in"];

impl Parser {
    /// expressions = "yield" expressions? | starred,*
    pub fn expressions(&mut self) -> Compiled<Expression> {
        let at = self.tokens.at();
        if !self.tokens.eat("yield") {
            return self.tuple_of(Self::starred);
        }
        self.yields = true;
        let none = Expression { at, kind: ExpressionKind::Constant(Value::None) };
        let value = if self.tokens.is_any(ENDS) { none } else { self.tuple_of(Self::starred)? };
        Ok(Expression { at, kind: ExpressionKind::Yield(Box::new(value)) })
    }

    /// targets = ("*"? binary),*
    pub fn targets(&mut self) -> Compiled<Expression> {
        checked_target(self.tuple_of(|parser| {
            if parser.tokens.is("*") { parser.starred() } else { parser.binary(0) }
        })?)
    }

    /// One item without a comma is no tuple.
    pub fn tuple_of(
        &mut self,
        item: impl Fn(&mut Self) -> Compiled<Expression>,
    ) -> Compiled<Expression> {
        let (mut siblings, first) = (self.tokens.siblings(), item(self)?);
        if !self.tokens.is(",") {
            return Ok(first);
        }
        let (at, mut items) = (first.at, vec![first]);
        while self.tokens.eat(",") && !self.tokens.is_any(ENDS) {
            self.tokens.start_sibling(&mut siblings);
            items.push(item(self)?);
        }
        self.tokens.end_siblings(siblings);
        Ok(Expression { at, kind: ExpressionKind::Display(Collection::Tuple, items) })
    }

    /// starred = "*" binary | expression
    pub fn starred(&mut self) -> Compiled<Expression> {
        let at = self.tokens.at();
        if self.tokens.eat("*") {
            Ok(Expression { at, kind: ExpressionKind::Starred(Box::new(self.binary(0)?)) })
        } else {
            self.expression()
        }
    }

    /// expression = "lambda" parameters ":" expression | disjunction ("if" disjunction "else" expression)?
    pub fn expression(&mut self) -> Compiled<Expression> {
        let at = self.tokens.at();
        if self.tokens.eat("lambda") {
            let head = self.parameters(":")?;
            let (start, outer) = (self.tokens.position, std::mem::take(&mut self.yields));
            let body = vec![Statement {
                at,
                kind: StatementKind::Return(Some(self.nested(Self::expression)?)),
            }];
            let is_generator = std::mem::replace(&mut self.yields, outer);
            let function = self
                .finish(start, Function { name: "<lambda>".into(), body, is_generator, ..head });
            return Ok(Expression { at, kind: ExpressionKind::Lambda(function) });
        }
        let then = self.disjunction()?;
        if !self.tokens.eat("if") {
            return Ok(then);
        }
        let condition = self.disjunction()?;
        self.expect("else")?;
        Ok(Expression {
            at,
            kind: ExpressionKind::Conditional(Box::new([
                condition,
                then,
                self.nested(Self::expression)?,
            ])),
        })
    }

    /// disjunction = conjunction ("or" conjunction)*
    pub fn disjunction(&mut self) -> Compiled<Expression> {
        let mut left = self.conjunction()?;
        while self.tokens.eat("or") {
            self.tokens.count_operator()?;
            left = Expression {
                at: left.at,
                kind: ExpressionKind::Or(Box::new([left, self.conjunction()?])),
            };
        }
        Ok(left)
    }

    /// conjunction = inversion ("and" inversion)*
    fn conjunction(&mut self) -> Compiled<Expression> {
        let mut left = self.inversion()?;
        while self.tokens.eat("and") {
            self.tokens.count_operator()?;
            left = Expression {
                at: left.at,
                kind: ExpressionKind::And(Box::new([left, self.inversion()?])),
            };
        }
        Ok(left)
    }

    /// inversion = "not" inversion | binary (comparison binary)*
    fn inversion(&mut self) -> Compiled<Expression> {
        let at = self.tokens.at();
        if self.tokens.eat("not") {
            return Ok(Expression {
                at,
                kind: ExpressionKind::Not(Box::new(self.nested(Self::inversion)?)),
            });
        }
        let (first, mut rest) = (self.binary(0)?, Vec::new());
        while let Some(comparison) = self.comparison() {
            self.tokens.count_operator()?;
            rest.push((comparison, self.binary(0)?));
        }
        Ok(if rest.is_empty() {
            first
        } else {
            Expression { at, kind: ExpressionKind::Compare(Box::new(first), rest) }
        })
    }

    /// comparison = "<" | "==" | … | "not"? "in" | "is" "not"?
    fn comparison(&mut self) -> Option<Comparison> {
        if self.tokens.eat("is") {
            return Some(Comparison::Is { is_negated: self.tokens.eat("not") });
        }
        let is_negated = self.tokens.ahead(1).is("in") && self.tokens.eat("not");
        if self.tokens.eat("in") {
            return Some(Comparison::In { is_negated });
        }
        let operator =
            Operator::written(&self.tokens.peek().text).filter(|operator| operator.compares())?;
        self.tokens.advance();
        Some(Comparison::Order(operator))
    }

    /// binary = unary (operator binary)*, with the operators from this level of `LEVELS` on
    fn binary(&mut self, lowest: usize) -> Compiled<Expression> {
        let mut left = self.unary()?;
        while let Some(level) = LEVELS
            .iter()
            .position(|signs| self.tokens.is_any(signs))
            .filter(|&level| level >= lowest)
        {
            self.tokens.count_operator()?;
            let operator =
                Operator::written(&self.tokens.advance()).expect("BUG: it is in the table");
            left = Expression {
                at: left.at,
                kind: ExpressionKind::Binary(operator, Box::new([left, self.binary(level + 1)?])),
            };
        }
        Ok(left)
    }

    /// unary = ("+" | "-" | "~") unary | postfix ("**" unary)?
    fn unary(&mut self) -> Compiled<Expression> {
        let at = self.tokens.at();
        if self.tokens.is_any(&["+", "-", "~"]) {
            let sign = char::from(self.tokens.advance().as_bytes()[0]);
            return Ok(Expression {
                at,
                kind: ExpressionKind::Unary(sign, Box::new(self.nested(Self::unary)?)),
            });
        }
        let base = self.postfix()?;
        if !self.tokens.eat("**") {
            return Ok(base);
        }
        Ok(Expression {
            at,
            kind: ExpressionKind::Binary(
                Operator::Power,
                Box::new([base, self.nested(Self::unary)?]),
            ),
        })
    }
}
