//! Making values: arrays, structs, containers and Java's objects.

use std::{iter::Peekable, vec};

use super::{
    compiler::Compiler,
    operand::{Form, Operand},
    types::{CHAR, CPP_STRING, LONG, Length, Type},
};
use crate::{
    compile::code::{Code, repeat},
    diagnostic::{Feature, Ran, refuse},
    library::{cpp, runtime},
    run::{
        arithmetic::Operator,
        program::Op,
        value::{Number, Value},
    },
    syntax::c::tree::{Expression, ExpressionKind},
};

pub enum Initializer {
    /// None is written. Numbers are left without a value.
    Absent,
    /// None is written, and the variable is static. Numbers are 0.
    Zero,
    Value(Operand),
    Arguments(Vec<Operand>),
}

type Items = Peekable<vec::IntoIter<Operand>>;

impl Compiler {
    pub fn initializer(&mut self, written: Option<&Expression>) -> Ran<Initializer> {
        Ok(match written.map(|it| (it, &it.kind)) {
            None => Initializer::Absent,
            Some((_, ExpressionKind::Arguments(arguments))) => {
                Initializer::Arguments(self.expressions(arguments)?)
            }
            Some((value, _)) => Initializer::Value(self.expression(value)?),
        })
    }

    pub fn zero(&self, ty: &Type) -> Value {
        match *ty {
            _ if !self.is_java() => Value::Int(0),
            Type::Number(number) => {
                crate::run::arithmetic::convert(Value::Int(0), Number::I32, number, true)
                    .unwrap_or(Value::None)
            }
            _ => Value::None,
        }
    }

    /// The code that leaves a new value of a type.
    pub fn create(&mut self, ty: &Type, initializer: Initializer) -> Ran<Code> {
        let (is_aggregate, is_container) = (self.is_aggregate(ty), ty.is_container());
        match initializer {
            Initializer::Arguments(mut one)
                if one.len() == 1 && (one[0].ty == *ty || !(is_aggregate || is_container)) =>
            {
                self.create(ty, Initializer::Value(one.remove(0)))
            }
            Initializer::Value(same)
                if same.ty == *ty
                    && (is_container || (is_aggregate && matches!(ty, Type::Class(_)))) =>
            {
                let copy = [self.builder.layout(self.layout(ty)), Op::Native(runtime::copy, 2)];
                let copy = same.is_place().then_some(copy);
                Ok(code![self.load(same)?, copy.into_iter().flatten()])
            }
            _ if is_aggregate => self.create_aggregate(ty, initializer),
            _ if is_container => self.create_container(ty, initializer),
            Initializer::Value(Operand { form: Form::List(items), .. }) if self.is_java() => {
                match ty {
                    Type::Sequence("[]", element, _) => self.sequence_of(element, items),
                    _ => Err(Feature::Operands.into()),
                }
            }
            Initializer::Value(Operand { form: Form::List(mut items), .. })
            | Initializer::Arguments(mut items) => match items.pop() {
                None => Ok(vec![Op::Push(self.zero(ty))]),
                Some(one) if items.is_empty() => self.convert(one, ty),
                Some(_) => Err(Feature::Operands.into()),
            },
            Initializer::Value(value) => self.convert(value, ty),
            Initializer::Zero => Ok(vec![Op::Push(self.zero(ty))]),
            Initializer::Absent => Ok(vec![Op::Push(Value::Garbage)]),
        }
    }

    fn sequence_of(&mut self, element: &Type, items: Vec<Operand>) -> Ran<Code> {
        let count = items.len() as u32;
        let items =
            items.into_iter().map(|item| self.convert(item, element)).collect::<Ran<Vec<_>>>()?;
        Ok(code![
            items.concat(),
            self.builder.layout(self.layout(element)),
            Op::Native(runtime::sequence_of, count + 1)
        ])
    }

    fn create_container(&mut self, ty: &Type, initializer: Initializer) -> Ran<Code> {
        let element = ty.element().expect("BUG: a container has elements");
        let (mut items, padding) = match initializer {
            Initializer::Value(Operand { form: Form::List(items), .. }) => {
                (items, Initializer::Zero)
            }
            Initializer::Absent | Initializer::Zero => (Vec::new(), initializer),
            Initializer::Arguments(none) if none.is_empty() => (none, Initializer::Zero),
            Initializer::Arguments(arguments) => {
                return Ok(self.construct_built_in(ty, arguments)?.code);
            }
            Initializer::Value(text)
                if *ty == CPP_STRING && self.cost(&text, ty).is_some() && !text.is_null() =>
            {
                return Ok(code![self.load(text)?, Op::Native(cpp::string_from, 1)]);
            }
            Initializer::Value(other) => return Err(self.mismatch(&other.ty, ty)),
        };
        let Type::Sequence("array", _, length) = *ty else {
            let is_copy = items.len() == 1 && *ty == CPP_STRING && items[0].ty.number().is_none();
            return if is_copy {
                self.convert(items.remove(0), ty)
            } else {
                self.sequence_of(element, items)
            };
        };
        // The outer braces may be those of the struct that holds the real array.
        if let [Operand { form: Form::List(inner), .. }] = &mut items[..] {
            items = std::mem::take(inner);
        }
        self.check_plain(element)?;
        let (given, padding) = (self.sequence_of(element, items)?, self.create(element, padding)?);
        let layout = self.builder.layout(self.layout(element));
        Ok(code![given, Op::Push(length.into()), padding, layout, Op::Native(cpp::resize, 4)])
    }

    /// Many values can be made by copying one only if making them has no effects.
    pub fn check_plain(&self, ty: &Type) -> Ran<()> {
        match *ty {
            Type::Class(class) if self.classes[class].has_own_constructor => {
                refuse(&*self.classes[class].name)
            }
            _ => Ok(()),
        }
    }

    fn create_aggregate(&mut self, ty: &Type, initializer: Initializer) -> Ran<Code> {
        let has_constructor =
            matches!(*ty.leaf(), Type::Class(class) if self.classes[class].has_own_constructor);
        let is_zeroed = matches!(initializer, Initializer::Zero)
            || !(has_constructor || matches!(initializer, Initializer::Absent));
        let fill = Op::Push(if is_zeroed { Value::Int(0) } else { Value::Garbage });
        let (cells, slot) = (self.cells(ty)?, self.temporary());
        let block =
            code![self.load(cells)?, fill, Op::Native(runtime::allocate, 2), Op::SetLocal(slot)];
        Ok(code![block, self.initialize(vec![Op::Local(slot)], ty, initializer)?, Op::Local(slot)])
    }

    /// Gives new cells their first values. The `pointer` to them is evaluated as often as is needed.
    pub fn initialize(&mut self, pointer: Code, ty: &Type, initializer: Initializer) -> Ran<Code> {
        self.count_work(pointer.len())?;
        let is_unwritten = matches!(initializer, Initializer::Absent | Initializer::Zero);
        match (ty, initializer) {
            _ if is_unwritten && !self.needs_construction(ty)? => Ok(Code::new()),
            (_, initializer) if !self.is_aggregate(ty) => {
                Ok(code![pointer, self.create(ty, initializer)?, Op::Store, Op::Pop])
            }
            (Type::Class(class), initializer) => {
                self.initialize_struct(pointer, *class, initializer)
            }
            (_, Initializer::Value(Operand { form: Form::List(items), .. })) => {
                self.initialize_all(pointer, ty, items)
            }
            (Type::Array(element, length), Initializer::Value(text)) if **element == CHAR => {
                match text.ty {
                    Type::Array(_, Length::Fixed(own)) => {
                        let count =
                            if let Length::Fixed(length) = *length { own.min(length) } else { own };
                        Ok(code![
                            pointer,
                            text.code,
                            Op::Push(count.into()),
                            Op::Native(runtime::assign_cells, 3),
                            Op::Pop
                        ])
                    }
                    _ => Err(Feature::Operands.into()),
                }
            }
            (_, Initializer::Value(_)) => Err(Feature::Operands.into()),
            (_, Initializer::Arguments(arguments)) if !arguments.is_empty() => {
                Err(Feature::Operands.into())
            }
            _ => self.construct_elements(pointer, ty, 0),
        }
    }

    pub fn needs_construction(&self, ty: &Type) -> Ran<bool> {
        Ok(match *ty.leaf() {
            Type::Class(class) if !self.is_java() => {
                !self.usable_class(class)?.constructors.is_empty()
            }
            ref other => other.is_container(),
        })
    }

    fn initialize_struct(
        &mut self,
        pointer: Code,
        class: usize,
        initializer: Initializer,
    ) -> Ran<Code> {
        let (ty, own) = (Type::Class(class), self.usable_class(class)?);
        let (has_constructor, is_pair) = (own.has_own_constructor, own.is_pair);
        let arguments = match initializer {
            Initializer::Value(Operand { form: Form::List(items), .. })
            | Initializer::Arguments(items) => items,
            Initializer::Value(value) if value.ty == ty || has_constructor => vec![value],
            Initializer::Value(pair) if is_pair && self.cost(&pair, &ty).is_some() => {
                let (keeping, pair) = self.keep(pair)?;
                let fields =
                    vec![self.member(pair.clone(), "first")?, self.member(pair, "second")?];
                return Ok(code![keeping, self.initialize_all(pointer, &ty, fields)?]);
            }
            Initializer::Value(_) => return Err(Feature::Operands.into()),
            Initializer::Absent | Initializer::Zero => Vec::new(),
        };
        match &arguments[..] {
            [same] if same.ty == ty => {
                let cells = Op::Push(self.size(&ty)?.cells.into());
                Ok(code![
                    pointer,
                    self.load(same.clone())?,
                    cells,
                    Op::Native(runtime::assign_cells, 3),
                    Op::Pop
                ])
            }
            _ if has_constructor => Ok(code![self.construct(pointer, class, arguments)?, Op::Pop]),
            _ => self.initialize_all(pointer, &ty, arguments),
        }
    }

    fn initialize_all(&mut self, pointer: Code, ty: &Type, mut items: Vec<Operand>) -> Ran<Code> {
        if ty.element() == Some(&CHAR) && items.len() == 1 && matches!(items[0].ty, Type::Array(..))
        {
            return self.initialize(pointer, ty, Initializer::Value(items.remove(0)));
        }
        let mut items = items.into_iter().peekable();
        let code = self.initialize_parts(pointer, ty, &mut items)?;
        if items.peek().is_some() { refuse("{…}") } else { Ok(code) }
    }

    /// Takes an item for each element or field, while there are any.
    fn initialize_parts(&mut self, pointer: Code, ty: &Type, items: &mut Items) -> Ran<Code> {
        let mut code = Code::new();
        if let Type::Array(element, length) = ty {
            let (mut index, length) =
                (0, if let Length::Fixed(length) = *length { length } else { usize::MAX });
            while index < length && items.peek().is_some() {
                let place = self.offset(pointer.clone(), Operand::long(index), element, 0)?;
                code.extend(self.initialize_part(place, element, items)?);
                index += 1;
            }
            return Ok(code![
                code,
                if index < length {
                    self.construct_elements(pointer, ty, index)?
                } else {
                    Code::new()
                }
            ]);
        }
        let Type::Class(class) = *ty else { return Err(Feature::Operands.into()) };
        if self.needs_construction(ty)? {
            code.extend(code![self.construct(pointer.clone(), class, Vec::new())?, Op::Pop]);
        }
        for field in self.whole_class(class)?.fields.clone() {
            if items.peek().is_some() {
                let place = self.variable(&field.variable, pointer.clone());
                code.extend(self.initialize_part(place.code, &place.ty, items)?);
            }
        }
        Ok(code)
    }

    /// An inner array or struct may leave out its braces, and then takes as many items as it needs.
    fn initialize_part(&mut self, pointer: Code, ty: &Type, items: &mut Items) -> Ran<Code> {
        let is_plain = self.is_aggregate(ty) && self.check_plain(ty).is_ok();
        let is_whole = |item: &Operand| {
            let is_text = matches!(item.ty, Type::Array(..)) && ty.element() == Some(&CHAR);
            !is_plain || is_text || item.ty == *ty || matches!(item.form, Form::List(_))
        };
        match items.next_if(is_whole) {
            Some(item) => self.initialize(pointer, ty, Initializer::Value(item)),
            None => self.deeper(|compiler| compiler.initialize_parts(pointer, ty, items)),
        }
    }

    /// Constructs an array's elements from the `first` on.
    fn construct_elements(&mut self, pointer: Code, ty: &Type, first: usize) -> Ran<Code> {
        let Type::Array(element, length) = ty else { return Err(Feature::Operands.into()) };
        if !self.needs_construction(element)? {
            return Ok(Code::new());
        }
        let index = Operand::local(self.temporary(), LONG);
        let place = self.offset(pointer, index.clone(), element, 0)?;
        let body = self.initialize(place, element, Initializer::Zero)?;
        let length = self.length_of(*length)?;
        self.count_up(index, first, length, body)
    }

    /// Runs some code for each `index` from `first` up to `end`.
    pub fn count_up(
        &mut self,
        index: Operand,
        first: usize,
        end: Operand,
        body: Code,
    ) -> Ran<Code> {
        let start = self.store(index.clone(), vec![Op::Push(first.into())], false)?;
        let test = self.binary(Operator::Less, index.clone(), end)?.code;
        let step = self.assign(Some(Operator::Add), index, Operand::long(1), false)?.code;
        Ok(code![start, repeat(code![Op::Line(self.at), test], Op::JumpIfFalse, body, step)])
    }

    /// The length that `int a[] = …` gets.
    pub fn implied_length(&self, element: &Type, initializer: &Initializer) -> Ran<usize> {
        let Initializer::Value(value) = initializer else { return refuse("[]") };
        let is_text =
            |item: &Operand| matches!(item.ty, Type::Array(..)) && element.leaf() == &CHAR;
        let is_whole = |item: &Operand| {
            is_text(item) || item.ty == *element || matches!(item.form, Form::List(_))
        };
        match (&value.form, &value.ty) {
            (Form::List(items), _) if *element == CHAR && items.iter().any(is_text) => refuse("[]"),
            (Form::List(items), _) if !self.is_aggregate(element) || items.iter().all(is_whole) => {
                Ok(items.len())
            }
            (Form::List(items), _) if !items.iter().any(is_whole) => {
                Ok(items.len().div_ceil(self.size(element)?.cells))
            }
            (_, Type::Array(_, Length::Fixed(length))) => Ok(*length),
            _ => refuse("[]"),
        }
    }
}
