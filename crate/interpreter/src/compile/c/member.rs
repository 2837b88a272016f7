//! Names, fields and elements: the expressions that stand for a place.

use super::{
    compiler::Compiler,
    operand::Operand,
    symbols::{Storage, Symbol},
    types::{INT, LONG, Length, Type},
};
use crate::{
    compile::code::Code,
    diagnostic::{Feature, Problem, Ran, refuse},
    library::runtime,
    run::{arithmetic::Operator, program::Op},
    syntax::c::tree::{Expression, ExpressionKind},
};

/// What stands before the dot in Java's `Math.PI` or `Board.size`, where that is no value.
pub enum Owner {
    Class(usize),
    Library(String),
}

impl Compiler {
    pub fn name(&mut self, name: &str) -> Ran<Operand> {
        if name == "this" && self.language != crate::Language::C {
            let class = self.body.class.ok_or(Problem::NotStatic("this".into()))?;
            return Ok(Operand::value(
                vec![Op::Local(0)],
                if self.is_java() { Type::Class(class) } else { Type::Class(class).pointer() },
            ));
        }
        match self.find(name) {
            Some((scope, symbol)) => self.symbol(scope, symbol, name, None),
            None => self.built_in_value(name),
        }
    }

    /// As `lookup`, for a name that may be qualified by its class.
    pub fn find(&self, name: &str) -> Option<(usize, Symbol)> {
        self.lookup(name).or_else(|| {
            let (owner, name) = name.rsplit_once("::")?;
            let Ok(Type::Class(class)) = self.own_type(owner)? else { return None };
            self.find_member(class, name)
        })
    }

    pub fn find_member(&self, class: usize, name: &str) -> Option<(usize, Symbol)> {
        let scope = self.classes[class].scope;
        Some((scope, self.scopes[scope].symbols.get(name)?.1.clone()))
    }

    /// A field belongs to the `object`, or else to `this`.
    fn symbol(
        &mut self,
        scope: usize,
        symbol: Symbol,
        name: &str,
        object: Option<Code>,
    ) -> Ran<Operand> {
        let variable = match symbol {
            Symbol::Variable(variable) => variable,
            Symbol::Unsupported(problem) => return Err(problem.into()),
            Symbol::Functions(_) | Symbol::Type(_) => return refuse(name),
        };
        let before = match (variable.storage, self.class_of(scope), object) {
            (Storage::Field(_), _, Some(object)) => object,
            (Storage::Field(_), Some(class), None) => self.this_of(class, name)?,
            (_, Some(class), Some(object)) => code![object, Op::Pop, self.load_class(class)],
            (_, Some(class), None) => self.load_class(class),
            // A method of a local class sees the function around it, but cannot reach its slots.
            (Storage::Local(_), ..)
                if self
                    .open_scopes()
                    .take_while(|&open| open != scope)
                    .any(|open| self.class_of(open).is_some()) =>
            {
                return refuse(name);
            }
            _ => Code::new(),
        };
        Ok(self.variable(&variable, before))
    }

    /// The code that leaves the object of a class around this point, for the sake of its `member`.
    pub fn this_of(&self, class: usize, member: &str) -> Ran<Code> {
        let (mut code, mut own) = (vec![Op::Local(0)], self.body.class);
        while let Some(inner) = own.filter(|&inner| inner != class) {
            code.push(Op::Load);
            own = self.classes[inner].outer;
        }
        if own.is_some() { Ok(code) } else { Err(Problem::NotStatic(member.into()).into()) }
    }

    pub fn owner(&self, expression: &Expression) -> Option<Owner> {
        match &expression.kind {
            _ if !self.is_java() => None,
            ExpressionKind::Name(name) if &**name == "this" || self.lookup(name).is_some() => None,
            ExpressionKind::Name(name) => match self.own_type(name) {
                Some(Ok(Type::Class(class))) => Some(Owner::Class(class)),
                _ => (name.starts_with(char::is_uppercase) || name.starts_with("java"))
                    .then(|| Owner::Library(name.to_string())),
            },
            ExpressionKind::Member(outer, name) => match self.owner(outer)? {
                Owner::Class(class) => {
                    match self.find_member(class, &format!("struct {name}"))?.1 {
                        Symbol::Type(Type::Class(inner)) => Some(Owner::Class(inner)),
                        _ => None,
                    }
                }
                Owner::Library(package) => {
                    package.starts_with("java").then(|| Owner::Library(format!("{package}.{name}")))
                }
            },
            _ => None,
        }
    }

    pub fn member_expression(&mut self, object: &Expression, name: &str) -> Ran<Operand> {
        match self.owner(object) {
            Some(Owner::Class(class)) => {
                let (scope, symbol) = self
                    .find_member(class, name)
                    .ok_or_else(|| self.unknown_member(class, name))?;
                self.symbol(scope, symbol, name, None)
            }
            Some(Owner::Library(owner)) => {
                self.library_member(&owner, name).and_then(|name| self.built_in_value(&name))
            }
            None => self.expression(object).and_then(|object| self.member(object, name)),
        }
    }

    pub fn member(&mut self, object: Operand, name: &str) -> Ran<Operand> {
        match object.ty {
            Type::Class(class) => {
                let (scope, symbol) = self
                    .find_member(class, name)
                    .ok_or_else(|| self.unknown_member(class, name))?;
                let object = self.load(object)?;
                self.symbol(scope, symbol, name, Some(object))
            }
            Type::Sequence("[]", ..) if name == "length" => {
                Ok(Operand { ty: INT, ..self.element_count(object)? })
            }
            _ => refuse(format!(".{name}")),
        }
    }

    pub fn unknown_member(&mut self, class: usize, name: &str) -> Box<Problem> {
        let is_inherited = ["this", "class", "equals", "hashCode", "toString", "getClass", "clone"]
            .contains(&name);
        let own = &self.classes[class];
        if is_inherited
            || own.is_pair
            || (own.gap.is_some() && !self.is_java())
            || own.size.is_none()
        {
            return Problem::unsupported(name).into();
        }
        let outer = std::mem::replace(&mut self.scope, own.scope);
        let problem = self.unknown(name, false);
        self.scope = outer;
        problem
    }

    pub fn index(&mut self, [array, index]: &[Expression; 2]) -> Ran<Operand> {
        self.is_before_index = matches!(array.kind, ExpressionKind::Name(_));
        let array = self.expression(array);
        self.is_before_index = false;
        let (array, index) = (array?, self.expression(index)?);
        self.subscript(array, index)
    }

    /// As `element`, where the source has written the brackets.
    pub fn subscript(&mut self, array: Operand, index: Operand) -> Ran<Operand> {
        match array.ty {
            Type::Number(_) if index.ty.number().is_some() => Err(Problem::Misplaced("[ ]").into()),
            Type::Sequence("ArrayList", ..) => Err(Problem::Misplaced("[ ]").into()),
            _ => self.element(array, index),
        }
    }

    pub fn element(&mut self, array: Operand, index: Operand) -> Ran<Operand> {
        let (ty, element) =
            (array.ty.clone(), array.ty.element().ok_or(Feature::Operands)?.clone());
        let is_const = array.is_const && !self.is_java() && !matches!(ty, Type::Pointer(_));
        let (array, index) = (self.load(array)?, self.whole_number(index)?);
        let pointer = match ty {
            Type::Array(_, Length::Fixed(length)) => {
                self.offset(array, index, &element, length as u32)?
            }
            Type::Array(_, Length::Variable(slot)) => {
                let checked =
                    code![index.code, Op::Local(slot), Op::Native(runtime::checked_index, 2)];
                self.offset(array, Operand::value(checked, LONG), &element, 0)?
            }
            Type::Array(..) | Type::Pointer(_) => self.offset(array, index, &element, 0)?,
            Type::Library(_) => code![array, index.code, Op::Native(runtime::character, 2)],
            _ => {
                code![array, index.code, Op::Element { stride: self.size(&element)?.cells as u32 }]
            }
        };
        Ok(Operand { is_const, ..Operand::memory(pointer, element) })
    }

    /// Moves a pointer on by so many elements. The index is checked against a `length` other than 0.
    pub fn offset(
        &mut self,
        pointer: Code,
        index: Operand,
        element: &Type,
        length: u32,
    ) -> Ran<Code> {
        let cells = self.cells(element)?;
        Ok(match cells.constant.and_then(|cells| u32::try_from(cells.as_int()?).ok()) {
            Some(stride) => code![pointer, self.load(index)?, Op::Index { length, stride }],
            None => code![
                pointer,
                self.binary(Operator::Multiply, index, cells)?.code,
                Op::Index { length: 0, stride: 1 }
            ],
        })
    }

    pub fn element_count(&mut self, sequence: Operand) -> Ran<Operand> {
        let layout = match &sequence.ty {
            Type::Array(_, length) => return self.length_of(*length),
            Type::Pointer(_) => None,
            ty => ty.element().map(|element| self.layout(element)),
        };
        let layout = self.builder.layout(layout.ok_or(Feature::Operands)?);
        Ok(Operand::value(
            code![self.load(sequence)?, layout, Op::Native(runtime::length, 2)],
            LONG,
        ))
    }
}
