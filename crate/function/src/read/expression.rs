//! Expressions. The languages differ only in a few signs, and in how tightly some of them bind.

use super::{Reader, Result};
use crate::{
    obstacle::{Reason, Wanted},
    token::Kind,
    tree::{Expression, Id},
    value::{Binary, Type, Unary, Value},
};

/// How tightly some operators bind. Those of arithmetic are above these.
const OR: u8 = 1;
const AND: u8 = 2;
const PYTHON_COMPARISON: u8 = 3;
const PREFIX: u8 = 11;

/// What may stand before a dot without changing what the name after it means.
const OWNERS: [&str; 6] = ["this", "self", "cls", "std", "Math", "math"];

/// An operator, and how tightly it binds.
fn binary(sign: &str, python: bool) -> Option<(Binary, u8)> {
    let [equality, order] = if python { [PYTHON_COMPARISON; 2] } else { [6, 7] };
    let bits = if python { 4 } else { 3 };
    Some(match sign {
        "|" => (Binary::BitOr, bits),
        "^" => (Binary::BitXor, bits + 1),
        "&" => (Binary::BitAnd, bits + 2),
        "==" => (Binary::Equal, equality),
        "!=" => (Binary::Unequal, equality),
        "<" => (Binary::Less, order),
        "<=" => (Binary::AtMost, order),
        ">" => (Binary::Greater, order),
        ">=" => (Binary::AtLeast, order),
        "<<" => (Binary::ShiftLeft, 8),
        // Java's `>>>` differs only on negative numbers.
        ">>" | ">>>" => (Binary::ShiftRight, 8),
        "+" => (Binary::Add, 9),
        "-" => (Binary::Subtract, 9),
        "*" => (Binary::Multiply, 10),
        "/" => (if python { Binary::ExactDivide } else { Binary::Divide }, 10),
        "%" => (if python { Binary::FloorRemainder } else { Binary::Remainder }, 10),
        "//" => (Binary::FloorDivide, 10),
        "**" => (Binary::Power, PREFIX + 1),
        _ => return None,
    })
}

impl Reader<'_> {
    /// With commas. In C they give the last value, and in Python a tuple.
    pub(super) fn expressions(&mut self) -> Result<Id> {
        let mut values = vec![self.expression()?];
        let is_single = self.peek().text != ",";
        while self.eat(",") && !(self.is_python() && self.peek().text == ")") {
            values.push(self.expression()?);
        }
        if self.is_python() && !is_single {
            return self.row(values, None);
        }
        values[1..]
            .iter()
            .try_fold(values[0], |left, &right| self.binary(Binary::Comma, left, right))
    }

    pub(super) fn expression(&mut self) -> Result<Id> {
        self.nested(|reader| {
            let first = reader.operators(OR)?;
            let python = reader.is_python();
            if !reader.eat(if python { "if" } else { "?" }) {
                return if python { Ok(first) } else { reader.assignment(first, Self::expression) };
            }
            let second = reader.expression()?;
            reader.expect(if python { "else" } else { ":" })?;
            let otherwise = reader.expression()?;
            let (test, then) = if python { (second, first) } else { (first, second) };
            reader.node(Expression::Conditional { test, then, otherwise }, &[test, then, otherwise])
        })
    }

    /// If a sign such as `=` or `+=` follows, reads the value that `target` is given.
    pub(super) fn assignment(
        &mut self,
        target: Id,
        value: fn(&mut Self) -> Result<Id>,
    ) -> Result<Id> {
        let operator = match self.peek().text.strip_suffix('=') {
            Some("") => None,
            Some(sign) => binary(sign, self.is_python()).map(|(operator, _)| operator),
            None => return Ok(target),
        };
        self.next();
        let value = value(self)?;
        self.assign(target, operator, value, false)
    }

    pub(super) fn assign(
        &mut self,
        target: Id,
        operator: Option<Binary>,
        value: Id,
        gives_old: bool,
    ) -> Result<Id> {
        // `x = x + 1` counts as surely as `x += 1` does.
        let adds = matches!(self.program.nodes[value].expression, Expression::Binary(Binary::Add, left, _) if self.are_same(left, target));
        self.note_assigned(target, adds || operator == Some(Binary::Add))?;
        self.node(Expression::Assign { target, operator, value, gives_old }, &[target, value])
    }

    fn are_same(&self, a: Id, b: Id) -> bool {
        use Expression::{Global, Index, Local};
        match (&self.program.nodes[a].expression, &self.program.nodes[b].expression) {
            (Local(a), Local(b)) | (Global(a), Global(b)) => a == b,
            (&Index(a, _), &Index(b, _)) => self.are_same(a, b),
            _ => false,
        }
    }

    pub(super) fn note_assigned(&mut self, target: Id, counts: bool) -> Result<()> {
        let (mut root, mut indices) = (target, 0);
        while let Expression::Index(row, _) = self.program.nodes[root].expression {
            (root, indices) = (row, indices + 1);
        }
        if let Expression::Row { values, .. } = self.program.nodes[target].expression.clone() {
            return values.into_iter().try_for_each(|one| self.note_assigned(one, false));
        }
        let line = self.program.nodes[target].line;
        let not_a_variable = Reason::Expected { wanted: Wanted::Variable, found: "=".into() };
        let variable = self.variable_at(root).ok_or(not_a_variable.at(line))?;
        variable.is_assigned |= indices == 0;
        variable.is_board |= indices == 2;
        variable.is_counter |= counts;
        Ok(())
    }

    /// Reads on for as long as the operators bind at least so tightly.
    pub(super) fn operators(&mut self, least: u8) -> Result<Id> {
        let python = self.is_python();
        let mut left = self.nested(Self::prefixed)?;
        // In Python, `a < b < c` is `a < b and b < c`.
        let mut compared = None;
        loop {
            left = match (self.peek().text, python) {
                ("||", false) | ("or", _) if least <= OR => self.logic(left, OR)?,
                ("&&", false) | ("and", _) if least <= AND => self.logic(left, AND)?,
                (sign, _) => {
                    let Some((operator, binds)) =
                        binary(sign, python).filter(|&(_, binds)| binds >= least)
                    else {
                        return Ok(left);
                    };
                    self.next();
                    let right = self.nested(|reader| {
                        reader.operators(if operator == Binary::Power { PREFIX } else { binds + 1 })
                    })?;
                    let result = self.binary(operator, compared.unwrap_or(left), right)?;
                    let is_chained = compared.is_some();
                    compared = (python && operator.compares()).then_some(right);
                    if is_chained {
                        self.node(Expression::And(left, result), &[left, result])?
                    } else {
                        result
                    }
                }
            };
        }
    }

    /// Python gives one of the two values, and C gives 0 or 1.
    fn logic(&mut self, left: Id, binds: u8) -> Result<Id> {
        self.next();
        let right = self.operators(binds + 1)?;
        let join = if binds == OR { Expression::Or } else { Expression::And };
        let either = self.node(join(left, right), &[left, right])?;
        if self.is_python() { Ok(either) } else { self.cast(Type::Bool, either) }
    }

    fn prefixed(&mut self) -> Result<Id> {
        let python = self.is_python();
        let (operator, binds) = match self.peek().text {
            "not" if python => (Some(Unary::Not), PYTHON_COMPARISON),
            "!" | "not" if !python => (Some(Unary::Not), PREFIX),
            "-" => (Some(Unary::Minus), PREFIX),
            "~" => (Some(Unary::Complement), PREFIX),
            "+" => (None, PREFIX),
            "++" | "--" => {
                let sign = self.next().text;
                let target = self.operators(PREFIX)?;
                return self.step_by_one(target, sign, false);
            }
            "*" | "&" if !python => return Err(Reason::Pointer.at(self.line())),
            "(" if !python
                && super::c::type_named(self.ahead(1).text).is_some()
                && self.ahead(2).text != "(" =>
            {
                self.next();
                let to = self.c_type()?.of;
                self.expect(")")?;
                let value = self.operators(PREFIX)?;
                return self.cast(to, value);
            }
            "static_cast" if self.eat("static_cast") => {
                let to = self.c_type()?.of;
                let value = self.atom()?;
                return self.cast(to, value);
            }
            _ => return self.suffixed(),
        };
        self.next();
        let value = self.operators(binds)?;
        operator
            .map_or(Ok(value), |operator| self.node(Expression::Unary(operator, value), &[value]))
    }

    fn suffixed(&mut self) -> Result<Id> {
        let mut value = self.atom()?;
        while self.eat("[") {
            // NumPy's `a[r, c]` is `a[r][c]`.
            loop {
                let index = if self.is_python() { self.expression() } else { self.expressions() }?;
                value = self.node(Expression::Index(value, index), &[value, index])?;
                if !self.eat(",") {
                    break;
                }
            }
            self.expect("]")?;
        }
        match self.peek().text {
            sign @ ("++" | "--") if self.eat(sign) => self.step_by_one(value, sign, true),
            _ => Ok(value),
        }
    }

    fn step_by_one(&mut self, target: Id, sign: &str, gives_old: bool) -> Result<Id> {
        let one = self.constant(Value::Int(1))?;
        self.assign(
            target,
            Some(if sign == "++" { Binary::Add } else { Binary::Subtract }),
            one,
            gives_old,
        )
    }

    fn atom(&mut self) -> Result<Id> {
        let token = self.peek();
        let value = match (token.kind, token.text) {
            (_, "true" | "True") => Value::Int(1),
            (_, "false" | "False") => Value::Int(0),
            (_, "None") => Value::Nothing,
            (_, "___") => Value::Blank,
            (Kind::Number, text) => number(text).ok_or_else(|| self.unexpected(Wanted::Value))?,
            (Kind::Quoted, text) => character(text).ok_or(Reason::Text.at(token.line))?,
            (_, "(") if self.eat("(") => {
                let inner = self.expressions()?;
                return self.expect(")").map(|()| inner);
            }
            (_, "[") if self.is_python() && self.eat("[") => {
                let values = self.list("]", Self::expression)?;
                return self.row(values, None);
            }
            (_, "{") if self.is_python() => return Err(Reason::Word("{".into()).at(token.line)),
            (_, "new") if !self.is_python() && self.eat("new") => return self.new_array(),
            (Kind::Word, _) => return self.named(),
            _ => return Err(self.unexpected(Wanted::Value)),
        };
        self.next();
        self.constant(value)
    }

    /// A variable or a call.
    fn named(&mut self) -> Result<Id> {
        let mut name = self.name()?;
        let is_owner = OWNERS.contains(&name) || self.outline.classes.contains(&name);
        let is_method = self.ahead(2).text == "("
            && self.ahead(1).text == self.program.functions.first().map_or("", |f| &f.name);
        let is_member =
            (is_owner || is_method) && (self.eat(".") || self.eat("::") || self.eat("->"));
        if is_member {
            name = self.name()?;
        }
        if self.eat("(") {
            return self.call(name, is_member);
        }
        let place = if is_member {
            Expression::Global(self.global(name, self.line())?)
        } else {
            self.variable(name)?
        };
        self.node(place, &[])
    }

    fn call(&mut self, name: &str, is_member: bool) -> Result<Id> {
        let line = self.tokens[self.at - 1].line;
        let mut arguments = self.list(")", Self::expression)?;
        let definition = self.outline.named(name, arguments.len());
        let Some(function) = self
            .family
            .iter()
            .position(|&one| Some(one) == definition)
            .filter(|&index| index < self.program.functions.len())
        else {
            return self
                .built_in(name, is_member, &arguments)?
                .ok_or_else(|| Reason::Word(format!("{name}()")).at(line));
        };
        let callee = &self.program.functions[function];
        let (wanted, found) = (callee.parameters, arguments.len());
        arguments.extend(
            callee.locals[..wanted].iter().skip(found).map_while(|parameter| parameter.default),
        );
        if arguments.len() != wanted {
            return Err(Reason::Arguments { name: name.into(), wanted, found }.at(line));
        }
        self.node(Expression::Call { function, arguments: arguments.clone() }, &arguments)
    }

    fn built_in(&mut self, name: &str, is_member: bool, arguments: &[Id]) -> Result<Option<Id>> {
        Ok(Some(match (name, arguments) {
            ("abs", &[value]) => self.node(Expression::Unary(Unary::Abs, value), &[value])?,
            ("pow", &[base, exponent]) => {
                // Only Python's own `pow` keeps whole numbers whole.
                let is_whole = self.is_python() && !is_member;
                let base = if is_whole { base } else { self.cast(Type::Fraction, base)? };
                self.binary(Binary::Power, base, exponent)?
            }
            ("min" | "max", &[first, _, ..]) => {
                let operator = if name == "min" { Binary::Min } else { Binary::Max };
                arguments[1..]
                    .iter()
                    .try_fold(first, |left, &right| self.binary(operator, left, right))?
            }
            (_, &[value]) => match super::c::type_named(name) {
                Some(to) => self.cast(to, value)?,
                None => return Ok(None),
            },
            _ => return Ok(None),
        }))
    }

    pub(super) fn constant(&mut self, value: Value) -> Result<Id> {
        self.node(Expression::Constant(value), &[])
    }

    pub(super) fn row(&mut self, values: Vec<Id>, length: Option<Id>) -> Result<Id> {
        let parts: Vec<_> = values.iter().copied().chain(length).collect();
        self.node(Expression::Row { values, length }, &parts)
    }

    fn cast(&mut self, to: Type, value: Id) -> Result<Id> {
        self.node(Expression::Cast(to, value), &[value])
    }

    fn binary(&mut self, operator: Binary, left: Id, right: Id) -> Result<Id> {
        let expression = match &self.program.nodes[left].expression {
            // Python's `[0] * 4`.
            Expression::Row { values, .. } if operator == Binary::Multiply && values.len() == 1 => {
                Expression::Rows { of: values[0], length: right }
            }
            _ => Expression::Binary(operator, left, right),
        };
        self.node(expression, &[left, right])
    }
}

fn number(text: &str) -> Option<Value> {
    let text = text.trim_end_matches(['l', 'L', 'u', 'U']);
    if let Some((whole, fraction)) = text.trim_end_matches(['f', 'd']).split_once('.') {
        let digits: i64 = [whole, fraction].concat().parse().ok()?;
        return Some(Value::Fraction(digits as f64 / 10f64.powi(fraction.len() as i32)));
    }
    let (digits, radix) = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&text[2..], 16),
        [b'0', b'b' | b'B', ..] => (&text[2..], 2),
        [b'0', ..] => (text, 8),
        _ => (text, 10),
    };
    i64::from_str_radix(digits, radix).ok().map(Value::Int)
}

/// A string of one character is taken for that character.
fn character(quoted: &str) -> Option<Value> {
    let inner: Vec<char> = quoted.chars().skip(1).collect();
    match inner[..] {
        ['\\', '0', _] => Some(Value::Int(0)),
        ['\\', 't', _] => Some(Value::Int(9)),
        ['\\', 'n', _] => Some(Value::Int(10)),
        [c, _] | ['\\', c @ ('\\' | '\'' | '"'), _] => Some(Value::Int(u32::from(c).into())),
        _ => None,
    }
}
