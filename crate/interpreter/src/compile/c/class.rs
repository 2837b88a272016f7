//! Structs and classes: their fields, and how their objects are made.

use std::rc::Rc;

use super::{
    compiler::Compiler,
    initializer::Initializer,
    operand::Operand,
    symbols::{Class, Field, Parameter, Role, ScopeKind, Static, Storage, Symbol, Variable},
    types::{Size, Type},
};
use crate::{
    compile::code::{Code, once},
    diagnostic::{Feature, Limit, Problem, Ran, refuse},
    library::runtime,
    run::{program::Op, value::Value},
    syntax::{
        Name,
        c::tree::{self, Declaration, Expression, Skipped},
    },
};

impl Compiler {
    pub fn add_class(&mut self, name: Name, is_here: bool) -> usize {
        let class = self.classes.len();
        let (scope, tag) = (self.open_scope(ScopeKind::Class(class)), format!("struct {name}"));
        self.classes.push(Class { name, line: self.at.line, scope, ..Class::default() });
        // A tag that is first named in a field or a parameter is the global one.
        let inner = self.scope;
        self.scope = if is_here || self.is_local() { inner } else { 0 };
        self.define(&tag, Symbol::Type(Type::Class(class)));
        self.scope = inner;
        class
    }

    fn class_here(&self, name: &str) -> Option<usize> {
        match self.scopes[self.scope].symbols.get(&*format!("struct {name}")) {
            Some(&(_, Symbol::Type(Type::Class(class)))) => Some(class),
            _ => None,
        }
    }

    /// Java lets a class be used above its declaration.
    pub fn announce(&mut self, declarations: &[Declaration]) -> Ran<()> {
        for declaration in declarations {
            match declaration {
                Declaration::Class(declared) => {
                    self.at = declared.at;
                    let class = self.add_class(declared.name.clone(), true);
                    self.within(self.classes[class].scope, |compiler| {
                        compiler.announce(&declared.members)
                    })?;
                }
                Declaration::Skipped(skipped) => self.note_skipped(skipped),
                _ => {}
            }
        }
        Ok(())
    }

    pub fn declare_class(&mut self, declared: &tree::Class) -> Ran<Code> {
        self.at = declared.at;
        if self.is_java() && self.is_local() {
            self.skipped.insert(declared.name.clone(), Problem::unsupported(&*declared.name));
            return Ok(Code::new());
        }
        let class = self
            .class_here(&declared.name)
            .unwrap_or_else(|| self.add_class(declared.name.clone(), true));
        let outer = self.class_of(self.scope).filter(|_| self.is_java() && !declared.is_static);
        if self.classes[class].size.is_some() {
            return Err(self.redeclared(&declared.name));
        }
        let own = &mut self.classes[class];
        (own.outer, own.used.cells, own.inherits) =
            (outer, usize::from(outer.is_some()), declared.inherits);
        own.refusal = declared.inherits.then_some(Problem::Unsupported(Feature::Inheritance));
        self.scopes[own.scope].parent = Some(self.scope);
        self.within(self.classes[class].scope, |compiler| {
            let mut code = Code::new();
            for member in &declared.members {
                if let Declaration::StaticBlock(block) = member {
                    compiler.classes[class].statics.push(Static::Block(block.clone()));
                }
                code.extend(compiler.declarations(std::slice::from_ref(member))?);
            }
            compiler.complete(class);
            Ok(code)
        })
    }

    fn complete(&mut self, class: usize) {
        let own = &self.classes[class];
        let is_constructed = |field: &Field| {
            field.initializer.is_some()
                || self.needs_construction(&field.variable.ty).unwrap_or(true)
        };
        if own.constructors.is_empty() && (self.is_java() || own.fields.iter().any(is_constructed))
        {
            let constructor = self.add_implicit(Role::Constructor);
            self.classes[class].constructors.push(constructor);
        }
        if !self.classes[class].statics.is_empty() {
            let loader = self.add_implicit(Role::Loader);
            self.classes[class].loader =
                Some((self.builder.global(Value::Bool(true)), self.signatures[loader].index));
        }
        let Size { cells, bytes, alignment } = self.classes[class].used;
        let alignment = alignment.max(1);
        self.classes[class].size = Some(Size {
            cells: cells.max(1),
            bytes: bytes.max(1).next_multiple_of(alignment),
            alignment,
        });
    }

    pub fn declare_field(&mut self, class: usize, declared: &tree::Variable) -> Ran<()> {
        self.check_new(&declared.name)?;
        let is_const =
            declared.modifiers.is_const && (!self.is_java() || declared.initializer.is_some());
        let added = self.or_mark(&declared.name, |compiler| {
            let parameter = compiler.parameter(&declared.ty, is_const)?;
            let storage = match declared.modifiers.is_static {
                true => Storage::Global(compiler.builder.global(compiler.zero(&parameter.ty))),
                false => compiler.add_cells(class, &parameter)?,
            };
            Ok((parameter, storage))
        })?;
        let Some((Parameter { ty, is_reference, .. }, storage)) = added else {
            self.classes[class].gap = Some(Problem::unsupported(&*declared.name));
            return Ok(());
        };
        let constant = declared
            .initializer
            .as_ref()
            .filter(|_| is_const && self.is_java())
            .and_then(|written| self.constant(written, &ty));
        let variable = Variable { ty, storage, is_indirect: is_reference, is_const, constant };
        self.define(&declared.name, Symbol::Variable(variable.clone()));
        let field = Field {
            name: declared.name.clone(),
            variable,
            initializer: declared.initializer.clone(),
        };
        match storage {
            Storage::Field(_) => self.classes[class].fields.push(field),
            _ if field.initializer.is_some() && constant.is_none() => {
                self.classes[class].statics.push(Static::Field(field))
            }
            _ => {}
        }
        Ok(())
    }

    fn constant(&mut self, written: &Expression, ty: &Type) -> Option<Value> {
        self.expression(written).and_then(|value| self.converted(value, ty)).ok()?.constant
    }

    fn add_cells(&mut self, class: usize, field: &Parameter) -> Ran<Storage> {
        let size = self.size(if field.is_reference { &Type::Null } else { &field.ty })?;
        let used = &mut self.classes[class].used;
        let offset = used.cells;
        used.cells += size.cells;
        used.bytes = used.bytes.next_multiple_of(size.alignment).saturating_add(size.bytes);
        used.alignment = used.alignment.max(size.alignment);
        if used.cells > i32::MAX as usize || used.bytes > 1 << 40 {
            Err(Limit::Memory.into())
        } else {
            Ok(Storage::Field(offset as u32))
        }
    }

    /// C++'s `pair` is a struct, made once for each two types.
    pub fn pair(&mut self, types: [Type; 2]) -> Ran<Type> {
        self.count_work(self.classes.len())?;
        let is_same = |class: &Class| {
            class.is_pair && class.fields.iter().map(|field| &field.variable.ty).eq(&types)
        };
        if let Some(class) = self.classes.iter().position(is_same) {
            return Ok(Type::Class(class));
        }
        let (class, scope) =
            (self.classes.len(), self.open_scope(ScopeKind::Class(self.classes.len())));
        self.classes.push(Class { name: "pair".into(), scope, is_pair: true, ..Class::default() });
        self.within(scope, |compiler| {
            for (name, ty) in ["first", "second"].into_iter().zip(types) {
                let storage = compiler
                    .add_cells(class, &Parameter { ty: ty.clone(), ..Parameter::default() })?;
                let variable =
                    Variable { ty, storage, is_indirect: false, is_const: false, constant: None };
                compiler.define(name, Symbol::Variable(variable.clone()));
                compiler.classes[class].fields.push(Field {
                    name: name.into(),
                    variable,
                    initializer: None,
                });
            }
            compiler.complete(class);
            Ok(Type::Class(class))
        })
    }

    /// A member that is left out may change how objects are made, copied or destroyed.
    pub fn skip_declaration(&mut self, skipped: &Skipped) {
        self.note_skipped(skipped);
        let problem = &skipped.cause.problem;
        let is_about = |code: &str| *problem == Problem::unsupported(code);
        if let Some(class) = self.class_of(self.scope) {
            let own = &mut self.classes[class];
            own.gap = Some(problem.clone());
            if skipped.names.contains(&own.name)
                || skipped.names.is_empty()
                || is_about("operator=")
            {
                self.refuse_class(class, problem.clone());
            }
        }
        for name in skipped.names.iter().filter(|_| is_about("~")) {
            if let Some(Ok(Type::Class(class))) = self.own_type(name) {
                self.refuse_class(class, problem.clone());
            }
        }
    }

    pub fn refuse_class(&mut self, class: usize, problem: Problem) {
        self.classes[class].refusal = Some(problem);
    }

    pub fn usable_class(&self, class: usize) -> Ran<&Class> {
        let own = &self.classes[class];
        own.refusal.clone().map_or(Ok(own), |problem| Err(problem.into()))
    }

    /// For what depends on all its fields and their order.
    pub fn whole_class(&self, class: usize) -> Ran<&Class> {
        let own = self.usable_class(class)?;
        own.gap.clone().map_or(Ok(own), |problem| Err(problem.into()))
    }

    /// Calls a constructor on the object that some code leaves, and leaves the object.
    pub fn construct(&mut self, object: Code, class: usize, arguments: Vec<Operand>) -> Ran<Code> {
        let own = self.usable_class(class)?;
        let (name, constructors) = (own.name.clone(), own.constructors.clone());
        Ok(self.call_function(&name, &constructors, Some(object), arguments)?.code)
    }

    pub fn new_java_object(&mut self, class: usize, arguments: Vec<Operand>) -> Ran<Operand> {
        let outer = self
            .usable_class(class)?
            .outer
            .map(|outer| self.this_of(outer, &self.classes[class].name))
            .transpose()?;
        let own = &self.classes[class];
        let fields: Code =
            own.fields.iter().map(|field| Op::Push(self.zero(&field.variable.ty))).collect();
        let to_string = match self.scopes[own.scope].symbols.get("toString()") {
            Some((_, Symbol::Functions(all))) => all
                .iter()
                .map(|&it| &self.signatures[it])
                .find(|it| it.parameters.is_empty() && it.role == Role::Method),
            _ => None,
        };
        let to_string =
            Op::Push(to_string.map_or(Value::None, |signature| Value::Int(signature.index.into())));
        let count = 1 + fields.len() as u32 + u32::from(outer.is_some());
        let object = code![
            self.load_class(class),
            to_string,
            outer.unwrap_or_default(),
            fields,
            Op::Native(runtime::new_record, count)
        ];
        Ok(Operand::value(self.construct(object, class, arguments)?, Type::Class(class)))
    }

    /// The start of a constructor. Each field gets the value that is `listed` for it, or else its own.
    pub fn initialize_fields(
        &mut self,
        class: usize,
        listed: &[(Name, Rc<Expression>)],
    ) -> Ran<Code> {
        let (fields, mut code) = (self.classes[class].fields.clone(), Code::new());
        if let Some((name, _)) =
            listed.iter().find(|(name, _)| fields.iter().all(|field| field.name != *name))
        {
            return refuse(&**name);
        }
        for field in fields {
            let Storage::Field(offset) = field.variable.storage else { continue };
            let listed =
                listed.iter().find(|(name, _)| *name == field.name).map(|(_, written)| written);
            let written = listed.or(field.initializer.as_ref());
            // A field's own initializer does not see the constructor's parameters.
            let scope = if listed.is_some() { self.scope } else { self.classes[class].scope };
            let (pointer, ty) = (vec![Op::Local(0), Op::Field(offset)], &field.variable.ty);
            code.extend(written.map(|written| Op::Line(written.at)));
            code.extend(
                match self
                    .within(scope, |compiler| compiler.initializer(written.map(|it| &**it)))?
                {
                    Initializer::Arguments(mut one)
                        if field.variable.is_indirect && one.len() == 1 =>
                    {
                        code![pointer, self.address(one.remove(0))?, Op::Store, Op::Pop]
                    }
                    _ if field.variable.is_indirect => return refuse("&"),
                    Initializer::Absent => self.initialize(pointer, ty, Initializer::Absent)?,
                    // The cells that an initializer leaves out are 0, and a new object's are not.
                    initializer if self.is_aggregate(ty) => {
                        code![
                            pointer,
                            self.create(ty, initializer)?,
                            Op::Push(self.size(ty)?.cells.into()),
                            Op::Native(runtime::assign_cells, 3),
                            Op::Pop
                        ]
                    }
                    initializer => self.initialize(pointer, ty, initializer)?,
                },
            );
            if written.is_some() {
                let variable = self.variable(&field.variable, vec![Op::Local(0)]);
                code.extend(self.watch_value(&field.name, variable)?);
            }
        }
        Ok(code)
    }

    /// The body of a Java class's loader.
    pub fn initialize_statics(&mut self, class: usize) -> Ran<Code> {
        let mut code = Code::new();
        for part in self.classes[class].statics.clone() {
            code.extend(match part {
                Static::Block(block) => self.statement(&block)?,
                Static::Field(Field { name, variable, initializer, .. }) => {
                    self.or_stop(|compiler| {
                        let line = initializer.as_ref().map(|written| Op::Line(written.at));
                        compiler.at =
                            initializer.as_ref().map_or(compiler.at, |written| written.at);
                        let initializer = compiler.initializer(initializer.as_deref())?;
                        let value = compiler.create(&variable.ty, initializer)?;
                        let target = Operand {
                            is_const: false,
                            ..compiler.variable(&variable, Code::new())
                        };
                        let watch = compiler.watch_value(&name, target.clone())?;
                        Ok(code![line, compiler.store(target, value, false)?, watch])
                    })?
                }
            });
        }
        Ok(code)
    }

    /// The code to run before a class is used. Its own methods run only once it has been loaded.
    pub fn load_class(&self, class: usize) -> Code {
        let innermost = self.open_scopes().find_map(|scope| self.class_of(scope));
        let loader = self.classes[class].loader.filter(|_| innermost != Some(class));
        loader.map_or(Code::new(), |(is_due, loader)| once(is_due, vec![Op::Call(loader), Op::Pop]))
    }
}
