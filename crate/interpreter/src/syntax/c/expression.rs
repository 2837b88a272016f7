//! The grammar of expressions.

use super::{
    Parser,
    tree::{Expression, ExpressionKind, Modifiers},
};
use crate::{
    diagnostic::{Compiled, Feature, Problem},
    run::{
        arithmetic::Operator,
        value::{Number, Value},
    },
    token::Kind,
};

/// The binary operators, from those that bind least.
const LEVELS: [&[&str]; 10] = [
    &["||", "or"],
    &["&&", "and"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<", "<=", ">", ">="],
    &["<<", ">>", ">>>"],
    &["+", "-"],
    &["*", "/", "%"],
];
const ASSIGNMENTS: &[&str] =
    &["=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", ">>>="];

impl Parser {
    /// expression = assignment ("," assignment)*
    pub fn expression(&mut self) -> Compiled<Expression> {
        let mut left = self.assignment()?;
        while self.tokens.eat(",") {
            self.tokens.count_operator()?;
            left = Expression {
                at: left.at,
                kind: ExpressionKind::Comma(Box::new([left, self.assignment()?])),
            };
        }
        Ok(left)
    }

    /// assignment = binary ("?" expression ":" assignment | ("=" | "+=" | …) assignment)?
    pub fn assignment(&mut self) -> Compiled<Expression> {
        let left = self.binary(0)?;
        let (at, (sign, length)) = (left.at, self.sign());
        let kind = if self.tokens.eat("?") {
            let then = self.nested(Self::expression)?;
            self.expect(":")?;
            ExpressionKind::Conditional(Box::new([left, then, self.nested(Self::assignment)?]))
        } else if ASSIGNMENTS.contains(&&*sign) {
            self.tokens.position += length;
            let operator = Operator::written(&sign[..sign.len() - 1]);
            ExpressionKind::Assign(operator, Box::new([left, self.nested(Self::assignment)?]))
        } else if self.is_java() && self.tokens.is_any(&["->", "::"]) {
            return Err(Problem::Unsupported(Feature::Lambda).at(at));
        } else {
            return Ok(left);
        };
        Ok(Expression { at, kind })
    }

    /// The operator that comes next, and its number of tokens. `>>` and its kin are joined here.
    fn sign(&self) -> (String, usize) {
        let (mut sign, mut length) = (self.tokens.peek().text.to_string(), 1);
        while length < 3 && sign.ends_with('>') && sign.starts_with('>') {
            let next = self.tokens.ahead(length);
            if next.follows_space || !(next.is(">") || next.is(">=")) {
                break;
            }
            sign += &next.text;
            length += 1;
        }
        (sign, length)
    }

    /// binary = unary (operator binary)*, with the operators from this level of `LEVELS` on
    pub fn binary(&mut self, lowest: usize) -> Compiled<Expression> {
        let mut left = self.unary()?;
        loop {
            let (sign, length) = self.sign();
            let level = LEVELS.iter().position(|signs| signs.contains(&&*sign));
            let Some(level) = level.filter(|&level| level >= lowest) else { return Ok(left) };
            self.tokens.count_operator()?;
            self.tokens.position += length;
            let (at, operands) = (left.at, Box::new([left, self.binary(level + 1)?]));
            let kind = match Operator::written(&sign) {
                Some(operator) => ExpressionKind::Binary(operator, operands),
                None if level == 0 => ExpressionKind::Or(operands),
                None => ExpressionKind::And(operands),
            };
            left = Expression { at, kind };
        }
    }

    /// sum = binary, without the operators that could close `array<int, 1 + N>`
    pub fn sum(&mut self) -> Compiled<Expression> {
        self.binary(LEVELS.len() - 2)
    }

    /// unary = ("++" | "--" | "+" | "-" | "!" | "~" | "*" | "&" | "sizeof" | "delete" "[]"? | "(" type ")") unary
    ///       | "sizeof" "(" type ")" | postfix
    fn unary(&mut self) -> Compiled<Expression> {
        let (at, sign) = (self.tokens.at(), self.tokens.peek().text.clone());
        let operand = |parser: &mut Self| parser.nested(Self::unary).map(Box::new);
        let is_prefix = match &*sign {
            "++" | "--" | "+" | "-" | "!" | "~" => true,
            "*" | "&" | "sizeof" => !self.is_java(),
            "delete" | "not" => self.is_cpp(),
            _ => self.starts_cast(),
        };
        if !is_prefix {
            return self.postfix();
        }
        self.tokens.advance();
        let kind = match &*sign {
            "++" | "--" => ExpressionKind::Increment {
                operator: step(&sign),
                is_prefix,
                target: operand(self)?,
            },
            "(" => {
                let ty = self.nested(Self::type_name)?;
                self.expect(")")?;
                ExpressionKind::Cast(ty, operand(self)?)
            }
            "sizeof" if self.starts_cast() && self.tokens.eat("(") => {
                let ty = self.nested(Self::type_name)?;
                self.expect(")").map(|()| ExpressionKind::SizeOfType(ty))?
            }
            "sizeof" => ExpressionKind::SizeOf(operand(self)?),
            "delete" => {
                if self.tokens.is("[") {
                    self.tokens.skip_group();
                }
                ExpressionKind::Delete(operand(self)?)
            }
            "not" => ExpressionKind::Unary('!', operand(self)?),
            _ => ExpressionKind::Unary(char::from(sign.as_bytes()[0]), operand(self)?),
        };
        Ok(Expression { at, kind })
    }

    fn starts_cast(&mut self) -> bool {
        if !self.tokens.is("(") {
            return false;
        }
        let open = self.tokens.position;
        self.tokens.advance();
        let (next, after) = (self.tokens.ahead(1), self.tokens.ahead(2));
        let is_construction = next.is("{") || (next.is("(") && !after.is("*"));
        // No operand can follow `(name)` unless the name is a type.
        let is_unknown_type = self.is_name()
            && ((next.is(")")
                && matches!(after.kind, Kind::Word | Kind::Number | Kind::Text)
                && !after.starts_line)
                || (next.is("*") && after.is(")"))
                || (next.is("[") && after.is("]")));
        let is_cast = (self.starts_type() && !is_construction) || is_unknown_type;
        let is_cast =
            is_cast && !(next.is(")") && ["and", "or", "instanceof"].contains(&&*after.text));
        self.tokens.position = open;
        is_cast
    }

    /// postfix = primary ("(" assignment,* ")" | "[" expression "]" | ("." | "->") NAME | "++" | "--")*
    fn postfix(&mut self) -> Compiled<Expression> {
        let mut left = Expression { at: self.tokens.at(), kind: self.primary()? };
        while self.tokens.is_any(&["(", "[", ".", "++", "--"])
            || (!self.is_java() && self.tokens.is("->"))
        {
            self.tokens.count_operator()?;
            let (at, sign) = (left.at, self.tokens.advance());
            let kind = match &*sign {
                "(" => ExpressionKind::Call(Box::new(left), self.list(")", Self::assignment)?),
                "[" => {
                    let index = self.nested(Self::expression)?;
                    self.expect("]").map(|()| ExpressionKind::Index(Box::new([left, index])))?
                }
                "." => ExpressionKind::Member(Box::new(left), self.name()?),
                "->" => {
                    let object =
                        Expression { at, kind: ExpressionKind::Unary('*', Box::new(left)) };
                    ExpressionKind::Member(Box::new(object), self.name()?)
                }
                _ => ExpressionKind::Increment {
                    operator: step(&sign),
                    is_prefix: false,
                    target: Box::new(left),
                },
            };
            left = Expression { at, kind };
        }
        Ok(left)
    }

    /// primary = NUMBER | TEXT+ | "(" expression ")" | "{" assignment,* "}" | new
    ///         | "static_cast" "<" type ">" primary | specifiers initializer | qualified
    fn primary(&mut self) -> Compiled<ExpressionKind> {
        let (at, token) = (self.tokens.at(), self.tokens.peek().clone());
        let is_lambda = if self.is_java() {
            token.is("(") && self.is_lambda()
        } else {
            token.is("[") && self.is_cpp()
        };
        Ok(match &*token.text {
            _ if token.kind == Kind::Number => self.number()?,
            _ if token.kind == Kind::Text => self.text()?,
            _ if is_lambda => return Err(Problem::Unsupported(Feature::Lambda).at(at)),
            "(" if self.tokens.ahead(1).is("{") => return Err(self.tokens.unsupported()),
            "(" => {
                self.tokens.advance();
                let inner = self.nested(Self::expression)?;
                self.expect(")").map(|()| inner.kind)?
            }
            "{" => {
                self.tokens.advance();
                ExpressionKind::List(self.list("}", Self::assignment)?)
            }
            "true" | "false" => {
                ExpressionKind::Number(Value::Bool(&*self.tokens.advance() == "true"), Number::Bool)
            }
            word if word == if self.is_java() { "null" } else { "nullptr" } => {
                self.tokens.advance();
                ExpressionKind::Null
            }
            "new" if self.language != crate::Language::C => self.new_expression()?,
            "static_cast" => {
                self.tokens.advance();
                self.expect("<")?;
                let ty = self.nested(Self::type_name)?;
                self.expect(">")?;
                ExpressionKind::Cast(
                    ty,
                    Box::new(Expression { at, kind: self.nested(Self::primary)? }),
                )
            }
            "switch" | "_Generic" => return Err(self.tokens.unsupported()),
            _ if self.is_cpp() && self.starts_type() => {
                let ty = self.specifiers(&mut Modifiers::default(), &mut Vec::new())?;
                let initializer = self.initializer()?.ok_or_else(|| self.tokens.unsupported())?;
                ExpressionKind::Cast(ty, Box::new(initializer))
            }
            _ if self.starts_built_in_type() => return Err(self.tokens.unsupported()),
            _ => {
                let name = self.qualified_name()?;
                if self.is_cpp() && self.has_type_arguments() {
                    return Err(Problem::unsupported(&*name).at(at));
                }
                ExpressionKind::Name(name)
            }
        })
    }

    fn is_lambda(&mut self) -> bool {
        let open = self.tokens.position;
        self.tokens.skip_group();
        let has_arrow = self.tokens.is("->");
        self.tokens.position = open;
        has_arrow
    }

    /// Whether `<int>` or `<name>(` comes next, as after the name of a template that is not known.
    fn has_type_arguments(&mut self) -> bool {
        if !self.tokens.eat("<") {
            return false;
        }
        let is_type = self.starts_type() && !self.tokens.ahead(1).is("(");
        let is_called = self.tokens.ahead(1).is(">") && self.tokens.ahead(2).is("(");
        self.tokens.position -= 1;
        is_type || is_called
    }

    /// new = "new" specifiers pointers dimensions ("(" assignment,* ")" | "{" assignment,* "}")?
    fn new_expression(&mut self) -> Compiled<ExpressionKind> {
        self.tokens.advance();
        let mut modifiers = Modifiers::default();
        let base = self.specifiers(&mut modifiers, &mut Vec::new())?;
        let element = self.pointers(base, &mut modifiers)?;
        let ty = self.dimensions(element)?;
        let initializer = match () {
            _ if self.tokens.is("{") => Some(self.assignment()?),
            _ if self.tokens.is("(") => self.initializer()?,
            _ => None,
        };
        if self.tokens.is("{") {
            return Err(Problem::Unsupported(Feature::Inheritance).at(self.tokens.at()));
        }
        Ok(ExpressionKind::New(ty, initializer.map(Box::new)))
    }
}

fn step(sign: &str) -> Operator {
    if sign == "++" { Operator::Add } else { Operator::Subtract }
}
