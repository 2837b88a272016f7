//! The grammar of Python's calls, subscripts, brackets and comprehensions.

use super::{
    Parser,
    tree::{Collection, Expression, ExpressionKind, Function, Statement, StatementKind},
};
use crate::{
    diagnostic::{Compiled, Feature, Problem},
    run::value::Value,
    token::Kind,
};

/// The parameter through which a comprehension gets its first iterable.
const ITERABLE: &str = ".0";

impl Parser {
    /// postfix = atom ("(" arguments ")" | "[" subscript,* "]" | "." NAME)*
    pub fn postfix(&mut self) -> Compiled<Expression> {
        let mut left = Expression { at: self.tokens.at(), kind: self.atom()? };
        while self.tokens.is_any(&["(", "[", "."]) {
            self.tokens.count_operator()?;
            let at = left.at;
            let kind = match &*self.tokens.advance() {
                "(" => self.nested(|parser| parser.arguments(left))?,
                "[" => {
                    let index = self.nested(|parser| parser.tuple_of(Self::subscript))?;
                    self.expect("]").map(|()| ExpressionKind::Index(Box::new([left, index])))?
                }
                _ => ExpressionKind::Attribute(Box::new(left), self.name()?),
            };
            left = Expression { at, kind };
        }
        Ok(left)
    }

    /// arguments = comprehension | (starred | NAME "=" expression),*
    fn arguments(&mut self, callee: Expression) -> Compiled<ExpressionKind> {
        let (mut arguments, mut keywords, mut siblings) =
            (Vec::new(), Vec::new(), self.tokens.siblings());
        while !self.tokens.is(")") {
            self.tokens.start_sibling(&mut siblings);
            let start = self.tokens.position;
            if self.is_name() && self.tokens.ahead(1).is("=") {
                let name = self.name()?;
                self.tokens.advance();
                keywords.push((name, self.expression()?));
            } else if keywords.is_empty() {
                let argument = self.starred()?;
                arguments.push(if self.tokens.is("for") {
                    self.comprehension(start, None, argument)?
                } else {
                    argument
                });
            } else {
                return Err(self.unexpected(""));
            }
            if !self.tokens.eat(",") {
                break;
            }
        }
        self.tokens.end_siblings(siblings);
        self.expect(")").map(|()| ExpressionKind::Call {
            callee: Box::new(callee),
            arguments,
            keywords,
        })
    }

    /// subscript = expression | expression? ":" expression? (":" expression?)?
    fn subscript(&mut self) -> Compiled<Expression> {
        let (at, mut parts) = (self.tokens.at(), Vec::new());
        while parts.is_empty() || (parts.len() < 3 && self.tokens.eat(":")) {
            let is_left_out =
                self.tokens.is(":") || (!parts.is_empty() && self.tokens.is_any(&["]", ","]));
            parts.push(if is_left_out {
                Expression { at, kind: ExpressionKind::Constant(Value::None) }
            } else {
                self.expression()?
            });
        }
        Ok(if parts.len() == 1 {
            parts.remove(0)
        } else {
            Expression { at, kind: ExpressionKind::Slice(parts) }
        })
    }

    /// atom = NAME | NUMBER | TEXT+ | "None" | "True" | "False" | "(" display ")" | "[" display "]" | "{" display "}"
    fn atom(&mut self) -> Compiled<ExpressionKind> {
        let kind = self.tokens.peek().kind;
        Ok(match kind {
            Kind::Number => ExpressionKind::Constant(self.number()?),
            Kind::Text => self.strings()?,
            _ if self.tokens.eat("None") => ExpressionKind::Constant(Value::None),
            _ if self.tokens.is_any(&["True", "False"]) => {
                ExpressionKind::Constant(Value::Bool(&*self.tokens.advance() == "True"))
            }
            _ if self.tokens.eat("(") => {
                self.nested(|parser| parser.display(Collection::Tuple, ")"))?
            }
            _ if self.tokens.eat("[") => {
                self.nested(|parser| parser.display(Collection::List, "]"))?
            }
            _ if self.tokens.eat("{") => {
                self.nested(|parser| parser.display(Collection::Dictionary, "}"))?
            }
            _ => ExpressionKind::Name(self.name()?),
        })
    }

    fn number(&mut self) -> Compiled<Value> {
        let written = self.tokens.peek().text.to_ascii_lowercase().replace('_', "");
        let whole = |digits, radix| {
            i64::from_str_radix(digits, radix).map(Value::Int).map_err(|_| Feature::LargeNumber)
        };
        let number = match written.split_at_checked(2) {
            Some(("0x", digits)) => whole(digits, 16),
            Some(("0o", digits)) => whole(digits, 8),
            Some(("0b", digits)) => whole(digits, 2),
            _ if written.contains(|c: char| !c.is_ascii_digit()) => {
                written.parse().map(Value::Float).map_err(|_| Feature::Code(written.clone()))
            }
            _ if written.starts_with('0') && written.contains(|c| c != '0') => {
                Err(Feature::Python2)
            }
            _ => whole(&written, 10),
        };
        let number =
            number.map_err(|feature| Problem::Unsupported(feature).at(self.tokens.at()))?;
        self.tokens.advance();
        Ok(number)
    }

    /// display = item comprehension | item,*
    /// item = starred | expression ":" expression
    fn display(
        &mut self,
        mut collection: Collection,
        close: &'static str,
    ) -> Compiled<ExpressionKind> {
        let (start, mut siblings, mut items) =
            (self.tokens.position, self.tokens.siblings(), Vec::new());
        while !self.tokens.is(close) {
            self.tokens.start_sibling(&mut siblings);
            let mut item =
                if self.tokens.is("yield") { self.expressions()? } else { self.starred()? };
            if collection == Collection::Dictionary && items.is_empty() && !self.tokens.is(":") {
                collection = Collection::Set;
            }
            if collection == Collection::Dictionary {
                self.expect(":")?;
                item = Expression {
                    at: item.at,
                    kind: ExpressionKind::Display(
                        Collection::Tuple,
                        vec![item, self.expression()?],
                    ),
                };
            }
            if items.is_empty()
                && (self.tokens.is("for")
                    || (collection == Collection::Tuple && !self.tokens.is(",")))
            {
                let collection = Some(collection).filter(|&own| own != Collection::Tuple);
                let whole = if self.tokens.is("for") {
                    self.comprehension(start, collection, item)?
                } else {
                    item
                };
                return self.expect(close).map(|()| whole.kind);
            }
            items.push(item);
            if !self.tokens.eat(",") {
                break;
            }
        }
        self.tokens.end_siblings(siblings);
        self.expect(close).map(|()| ExpressionKind::Display(collection, items))
    }

    /// comprehension = "for" targets "in" disjunction (comprehension | "if" disjunction)*
    ///
    /// It becomes a function with those loops and tests around its `item`, which began at `start`.
    fn comprehension(
        &mut self,
        start: usize,
        collection: Option<Collection>,
        item: Expression,
    ) -> Compiled<Expression> {
        let (at, nesting, mut clauses) = (item.at, self.tokens.nesting, Vec::new());
        let mut in_first_iterable = 0..0;
        while self.tokens.is_any(&["for", "if"]) {
            self.tokens.descend()?;
            let target = (&*self.tokens.advance() == "for")
                .then(|| self.targets().and_then(|target| self.expect("in").map(|()| target)));
            let (known, target, operand) =
                (self.functions.len(), target.transpose()?, self.disjunction()?);
            if clauses.is_empty() {
                in_first_iterable = known..self.functions.len();
            }
            clauses.push((target, operand));
        }
        self.tokens.nesting = nesting;
        let iterable = std::mem::replace(
            &mut clauses[0].1,
            Expression { at, kind: ExpressionKind::Name(ITERABLE.into()) },
        );
        let item = if collection.is_some() {
            ExpressionKind::Collect(Box::new(item))
        } else {
            ExpressionKind::Yield(Box::new(item))
        };
        let innermost =
            vec![Statement { at, kind: StatementKind::Expression(Expression { at, kind: item }) }];
        let body = clauses.into_iter().rfold(innermost, |body, (target, operand)| {
            let kind = match target {
                Some(target) => {
                    StatementKind::For { target, iterable: operand, body, otherwise: Vec::new() }
                }
                None => StatementKind::If(vec![(operand, body)], Vec::new()),
            };
            vec![Statement { at, kind }]
        });
        // The first iterable is evaluated outside, and so are the functions in it.
        let outside: Vec<_> = self.functions.drain(in_first_iterable).collect();
        let (name, parameters, is_generator) =
            ("<comprehension>".into(), vec![ITERABLE.into()], collection.is_none());
        let function = self.finish(
            start,
            Function { name, parameters, is_generator, body, ..Function::default() },
        );
        self.functions.extend(outside);
        Ok(Expression {
            at,
            kind: ExpressionKind::Comprehension(collection, function, Box::new(iterable)),
        })
    }
}
