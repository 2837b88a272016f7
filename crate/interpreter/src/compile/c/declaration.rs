//! Declarations, and variables in particular.

use super::{
    compiler::Compiler,
    initializer::Initializer,
    operand::{Form, Operand},
    symbols::{Parameter, Storage, Symbol, Variable},
    types::{INT, Length, Type},
};
use crate::{
    Language,
    compile::code::{Code, once},
    diagnostic::{Feature, Problem, Ran, refuse},
    run::{program::Op, value::Value},
    syntax::c::tree::{self, Declaration, Skipped, TypeName},
};

impl Compiler {
    /// Gives the code that initializes the variables.
    pub fn declarations(&mut self, declarations: &[Declaration]) -> Ran<Code> {
        let codes = declarations.iter().map(|declaration| self.declaration(declaration));
        Ok(codes.collect::<Ran<Vec<_>>>()?.concat())
    }

    fn declaration(&mut self, declaration: &Declaration) -> Ran<Code> {
        match declaration {
            Declaration::Variable(variable) => return self.declare_variable(variable, None),
            Declaration::Class(class) => return self.declare_class(class),
            Declaration::Function(function) => self.declare_function(function)?,
            Declaration::StaticBlock(_) => {}
            Declaration::Import(path) => {
                self.has_unknown_names |= if self.is_java() {
                    path.starts_with("static ")
                } else {
                    !path.starts_with("std") || path.starts_with("std::chrono")
                };
                self.imports.insert(path.clone());
            }
            Declaration::Alias(alias) => {
                self.at = alias.at;
                if let Some(ty) =
                    self.or_mark(&alias.name, |compiler| compiler.resolve(&alias.ty))?
                {
                    self.define(&alias.name, Symbol::Type(ty));
                }
                return Ok(std::mem::take(&mut self.body.lengths));
            }
            Declaration::Enum { name, is_scoped, constants } => {
                // A struct is no scope in C.
                let scope = self
                    .open_scopes()
                    .find(|&scope| self.is_cpp() || self.class_of(scope).is_none());
                self.within(scope.unwrap_or(0), |it| it.declare_enum(name, *is_scoped, constants))?
            }
            Declaration::Skipped(skipped) => self.skip_declaration(skipped),
        }
        Ok(Code::new())
    }

    pub fn note_skipped(&mut self, skipped: &Skipped) {
        self.skipped
            .extend(skipped.names.iter().map(|name| (name.clone(), skipped.cause.problem.clone())));
    }

    /// Does a part of declaring a name. If that is not supported, each use of the name stops a run.
    pub fn or_mark<T>(
        &mut self,
        name: &str,
        declare: impl FnOnce(&mut Self) -> Ran<T>,
    ) -> Ran<Option<T>> {
        match declare(self) {
            Err(problem) if problem.is_unsupported() => {
                self.define(name, Symbol::Unsupported(*problem));
                Ok(None)
            }
            declared => declared.map(Some),
        }
    }

    fn declare_enum(
        &mut self,
        name: &str,
        is_scoped: bool,
        constants: &[tree::Variable],
    ) -> Ran<()> {
        if self.is_cpp() {
            self.define(name, Symbol::Type(INT));
        }
        let mut value = -1;
        for constant in constants {
            self.at = constant.at;
            let written = constant
                .initializer
                .as_ref()
                .map(|written| self.expression(written))
                .transpose()?;
            value = written
                .map_or(Some(value + 1), |it| it.constant?.as_int())
                .filter(|&it| i32::try_from(it).is_ok())
                .ok_or(Feature::Operands)?;
            let (storage, known) =
                (Storage::Global(self.builder.global(Value::Int(value))), Some(Value::Int(value)));
            let symbol = Symbol::Variable(Variable {
                ty: INT,
                storage,
                is_indirect: false,
                is_const: true,
                constant: known,
            });
            self.define(&format!("{name}::{}", constant.name), symbol.clone());
            if !is_scoped {
                self.define(&constant.name, symbol);
            }
        }
        Ok(())
    }

    /// A range `for` passes the `value` of its variable.
    pub fn declare_variable(
        &mut self,
        declared: &tree::Variable,
        value: Option<Operand>,
    ) -> Ran<Code> {
        self.at = declared.at;
        if let Some((class, name)) = declared.name.rsplit_once("::") {
            let Some(Ok(Type::Class(class))) = self.own_type(class) else { return Ok(Code::new()) };
            let modifiers = tree::Modifiers { is_static: true, ..declared.modifiers };
            let member = tree::Variable { name: name.into(), modifiers, ..declared.clone() };
            self.scopes[self.classes[class].scope].symbols.remove(name);
            return self.within(self.classes[class].scope, |compiler| {
                compiler.declare_variable(&member, None)
            });
        }
        if let Some(class) =
            self.class_of(self.scope).filter(|_| self.is_java() || !declared.modifiers.is_static)
        {
            return self.declare_field(class, declared).map(|()| Code::new());
        }
        let is_known = self.lookup(&declared.name).is_some();
        if declared.modifiers.is_extern && declared.initializer.is_none() {
            // It is defined further down, or nowhere.
            if !is_known {
                self.define(
                    &declared.name,
                    Symbol::Unsupported(Problem::unsupported(&*declared.name)),
                );
            }
            return Ok(Code::new());
        }
        // C lets a global variable be declared again.
        if self.language != Language::C || self.is_local() {
            self.check_new(&declared.name)?;
        } else if is_known
            && declared.initializer.is_none()
            && matches!(self.lookup(&declared.name), Some((_, Symbol::Variable(_))))
        {
            return Ok(Code::new());
        }
        let has_effects = self.is_local() && (declared.initializer.is_some() || value.is_some());
        self.or_stop(|compiler| {
            let defined = compiler.define_variable(declared, value);
            let Err(problem) = &defined else { return defined };
            compiler.define(&declared.name, Symbol::Unsupported((**problem).clone()));
            // Making an object of a library that is not known here is taken to have no effects.
            let is_foreign = compiler
                .resolve(&declared.ty)
                .is_err_and(|it| matches!(*it, Problem::Unsupported(Feature::Code(_))));
            if is_foreign && !has_effects && !is_inferred(&declared.ty) {
                Ok(Code::new())
            } else {
                defined
            }
        })
    }

    fn define_variable(&mut self, declared: &tree::Variable, value: Option<Operand>) -> Ran<Code> {
        let is_static = !self.is_local() || declared.modifiers.is_static;
        let storage = if is_static {
            Storage::Global(self.builder.global(Value::Int(0)))
        } else {
            let unset = self.builder.unset(&declared.name);
            Storage::Local(self.body.add_slot(unset))
        };
        let is_const =
            declared.modifiers.is_const && (!self.is_java() || declared.initializer.is_some());
        let mut parameter = Parameter {
            is_const,
            is_reference: matches!(declared.ty, TypeName::Reference(_)),
            ..Parameter::default()
        };
        if !is_inferred(&declared.ty) {
            parameter.ty = self.parameter(&declared.ty, is_const)?.ty;
            // Its own initializer sees it already, as in `int size = size / 2`.
            self.define(&declared.name, Symbol::Variable(self.slot_variable(&parameter, storage)));
        }
        let lengths = std::mem::take(&mut self.body.lengths);
        let initializer = match (value, self.initializer(declared.initializer.as_deref())?) {
            (Some(value), _) => Initializer::Value(value),
            (_, Initializer::Absent) if is_static => Initializer::Zero,
            (_, written) => written,
        };
        parameter.ty = match (parameter.ty, &initializer) {
            (_, Initializer::Value(value))
                if is_inferred(&declared.ty) && parameter.is_reference =>
            {
                value.ty.clone()
            }
            (_, Initializer::Value(value)) if is_inferred(&declared.ty) => {
                value.ty.decayed().checked()?
            }
            (Type::Array(element, Length::Unknown), _)
                if matches!(declared.ty, TypeName::Array(_, None) | TypeName::Named(..)) =>
            {
                Type::Array(
                    element.clone(),
                    Length::Fixed(self.implied_length(&element, &initializer)?),
                )
            }
            (ty, _) => ty,
        };
        let mut variable = self.slot_variable(&parameter, storage);
        let first_value = match initializer {
            _ if parameter.ty == Type::Void => return refuse(&*declared.name),
            Initializer::Value(value) if parameter.is_reference => self.pass(value, &parameter)?,
            _ if parameter.is_reference => return refuse("&"),
            Initializer::Absent if !variable.is_indirect && !variable.ty.is_container() => {
                vec![Op::Push(self.builder.unset(&declared.name))]
            }
            Initializer::Value(value)
                if variable.ty.number().is_some() && !matches!(value.form, Form::List(_)) =>
            {
                let value = self.converted(value, &variable.ty)?;
                variable.constant = value.constant.filter(|_| is_const);
                self.load(value)?
            }
            initializer => self.create(&variable.ty, initializer)?,
        };
        let watch = self.watch_value(&declared.name, self.variable(&variable, Code::new()))?;
        self.define(&declared.name, Symbol::Variable(variable));
        let set = match storage {
            Storage::Local(slot) => Op::SetLocal(slot),
            Storage::Global(slot) | Storage::Field(slot) => Op::SetGlobal(slot),
        };
        let code = code![Op::Line(declared.at), lengths, first_value, set, watch];
        Ok(if is_static && self.is_local() {
            once(self.builder.global(Value::Bool(true)), code)
        } else {
            code
        })
    }

    pub fn slot_variable(&self, declared: &Parameter, storage: Storage) -> Variable {
        let is_indirect = declared.is_reference || self.is_aggregate(&declared.ty);
        Variable {
            ty: declared.ty.clone(),
            storage,
            is_indirect,
            is_const: declared.is_const,
            constant: None,
        }
    }
}

fn is_inferred(ty: &TypeName) -> bool {
    match ty {
        TypeName::Named(name, _) => matches!(&**name, "auto" | "var"),
        TypeName::Pointer(inner) | TypeName::Reference(inner) => is_inferred(inner),
        _ => false,
    }
}
