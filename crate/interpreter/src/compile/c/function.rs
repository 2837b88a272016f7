//! Declaring functions, and compiling their bodies.

use std::rc::Rc;

use super::{
    compiler::Compiler,
    symbols::{Body, Parameter, Role, Signature, Storage, Symbol},
    types::Type,
};
use crate::{
    Language,
    compile::code::{Code, MAX_LENGTH},
    diagnostic::{Limit, Problem, Ran},
    run::{debug, program::Op, value::Value},
    syntax::{
        Name,
        c::tree::{self, Expression, Statement, StatementKind, TypeName},
    },
};

impl Compiler {
    pub fn parameter(&mut self, ty: &TypeName, is_const: bool) -> Ran<Parameter> {
        let (ty, is_reference) =
            if let TypeName::Reference(target) = ty { (&**target, true) } else { (ty, false) };
        let ty = self.resolve(ty)?;
        // The value of a stream only names it, so a reference to one is that value.
        let is_reference = is_reference && !matches!(ty, Type::Library("ostream" | "istream"));
        Ok(Parameter { ty, is_reference, is_const, default: None })
    }

    /// An array is passed as a pointer, so its first length says nothing.
    fn declared_parameter(&mut self, declared: &tree::Variable) -> Ran<Parameter> {
        let mut parameter = match &declared.ty {
            TypeName::Array(element, _) if !self.is_java() => {
                self.parameter(&TypeName::Pointer(element.clone()), false)?
            }
            ty => self.parameter(ty, declared.modifiers.is_const)?,
        };
        if !parameter.is_reference && matches!(parameter.ty, Type::Array(..)) {
            (parameter.ty, parameter.is_const) = (parameter.ty.decayed(), false);
        }
        Ok(Parameter { default: declared.initializer.clone(), ..parameter })
    }

    /// The name under which a scope holds a function.
    pub fn function_key(&self, name: &str) -> String {
        if self.is_java() { format!("{name}()") } else { name.into() }
    }

    pub fn declare_function(&mut self, function: &Rc<tree::Function>) -> Ran<()> {
        self.at = function.at;
        let (scope, name) = match function.name.rsplit_once("::") {
            None => (if self.is_local() { 0 } else { self.scope }, &*function.name),
            Some((owner, name)) => match self.own_type(owner) {
                Some(Ok(Type::Class(class))) => (self.classes[class].scope, name),
                _ => return Ok(()),
            },
        };
        if self.is_local() && function.body.is_some() {
            self.skipped.insert(name.into(), Problem::unsupported(name));
            return Ok(());
        }
        match self.within(scope, |compiler| compiler.add_signature(name, function)) {
            Err(problem) if problem.is_unsupported() => {
                self.skipped.insert(name.into(), *problem);
                Ok(())
            }
            added => added,
        }
    }

    fn add_signature(&mut self, name: &str, function: &Rc<tree::Function>) -> Ran<()> {
        let (class, key) = (self.class_of(self.scope), self.function_key(name));
        let role = match class {
            Some(_) if function.result.is_none() => Role::Constructor,
            Some(_) if !function.is_static => Role::Method,
            _ => Role::Function,
        };
        if let Some(class) = class.filter(|_| role == Role::Constructor) {
            self.classes[class].has_own_constructor = true;
        }
        let result = function
            .result
            .as_ref()
            .map(|ty| self.parameter(ty, false))
            .transpose()?
            .unwrap_or_default();
        let parameters = self.parameters(function)?;
        let mut others = match (class, self.scopes[self.scope].symbols.get(&*key)) {
            (Some(class), _) if role == Role::Constructor => {
                self.classes[class].constructors.clone()
            }
            (_, Some((_, Symbol::Functions(others)))) => others.clone(),
            _ => self.check_new(&key).map(|()| Vec::new())?,
        };
        self.count_work(others.len())?;
        let is_same = |&&other: &&usize| {
            let own = &self.signatures[other].parameters;
            let are_alike = own.len() == parameters.len()
                && own.iter().zip(&parameters).all(|(a, b)| a.ty.matches(&b.ty));
            are_alike || self.language == Language::C
        };
        if let Some(&earlier) = others.iter().find(is_same) {
            return self.redeclare_function(earlier, parameters, function);
        }
        let is_copy = matches!(&parameters[..], [one] if Some(&one.ty) == class.map(Type::Class).as_ref())
            && !self.is_java();
        let added = self.add_implicit(role);
        others.push(added);
        match class.filter(|_| role == Role::Constructor) {
            Some(class) if is_copy => {
                self.refuse_class(class, Problem::unsupported(format!("{name}(const {name}&)")))
            }
            Some(class) => self.classes[class].constructors = others,
            None => self.define(&key, Symbol::Functions(others)),
        }
        let (name, definition, order) = (name.into(), Some(function.clone()), self.order);
        self.signatures[added] = Signature {
            name,
            parameters,
            result,
            definition,
            order,
            ..self.signatures[added].clone()
        };
        Ok(())
    }

    /// A parameter may be the length of a later one, as in `int n, int board[n][n]`.
    fn parameters(&mut self, function: &tree::Function) -> Ran<Vec<Parameter>> {
        let outer = std::mem::take(&mut self.body);
        let parameters = self.in_block(|compiler| {
            function
                .parameters
                .iter()
                .map(|it| compiler.bind_parameter(it, Storage::Local(0)))
                .collect()
        });
        self.body = outer;
        parameters
    }

    fn bind_parameter(&mut self, declared: &tree::Variable, storage: Storage) -> Ran<Parameter> {
        let parameter = self.declared_parameter(declared)?;
        if !declared.name.is_empty() {
            self.check_new(&declared.name)?;
            self.define(&declared.name, Symbol::Variable(self.slot_variable(&parameter, storage)));
        }
        Ok(parameter)
    }

    /// A prototype and a definition are one function, and either may give the default arguments.
    fn redeclare_function(
        &mut self,
        earlier: usize,
        mut parameters: Vec<Parameter>,
        function: &Rc<tree::Function>,
    ) -> Ran<()> {
        let signature = &self.signatures[earlier];
        let is_defined = signature.is_defined();
        let differs = signature
            .parameters
            .iter()
            .zip(&parameters)
            .any(|(a, b)| a.is_reference != b.is_reference);
        // Two methods may differ only in `const`.
        if differs
            || (is_defined
                && function.body.is_some()
                && self.is_cpp()
                && signature.role == Role::Method)
        {
            return Err(Problem::unsupported(&*function.name).into());
        }
        if is_defined {
            return if function.body.is_some() {
                Err(self.redeclared(&function.name))
            } else {
                Ok(())
            };
        }
        for (own, earlier) in parameters.iter_mut().zip(&signature.parameters) {
            own.default = own.default.take().or(earlier.default.clone());
        }
        let signature = &mut self.signatures[earlier];
        (signature.parameters, signature.definition) = (parameters, Some(function.clone()));
        (signature.at, signature.order) = (function.at, self.order);
        Ok(())
    }

    /// A function of the innermost scope that has no parameters and no written body.
    pub fn add_implicit(&mut self, role: Role) -> usize {
        let (index, (name, parameters, result, definition)) =
            (self.builder.function(), Default::default());
        let (scope, at, order) = (self.scope, self.at, self.order);
        self.signatures.push(Signature {
            name,
            index,
            role,
            parameters,
            result,
            scope,
            at,
            order,
            definition,
        });
        self.signatures.len() - 1
    }

    pub fn function_body(&mut self, signature: usize) -> Ran<()> {
        let signature = self.signatures[signature].clone();
        let has_this = matches!(signature.role, Role::Method | Role::Constructor);
        let declared = signature.definition.iter().flat_map(|function| function.parameters.iter());
        let names: Vec<Name> = has_this
            .then(|| "this".into())
            .into_iter()
            .chain(declared.map(|it| it.name.clone()))
            .collect();
        let (class, slots) = (
            self.class_of(signature.scope).filter(|_| has_this),
            vec![Value::Garbage; names.len()],
        );
        let body = Body {
            role: signature.role,
            result: signature.result.clone(),
            class,
            slots,
            ..Body::default()
        };
        let outer = (
            std::mem::replace(&mut self.body, body),
            std::mem::replace(&mut self.order, signature.order),
        );
        self.at = signature.at;
        let code = self.within(signature.scope, |compiler| {
            compiler.in_block(|it| it.or_stop(|it| it.body_code(&signature)))
        })?;
        let symbol = self.debug_symbol(&signature, &names[usize::from(has_this)..]);
        let function = &mut self.builder.program.functions[signature.index as usize];
        (function.symbol, function.parameters) = (symbol, names);
        self.finish_body(signature.index, code)?;
        (self.body, self.order) = outer;
        Ok(())
    }

    fn debug_symbol(&self, signature: &Signature, names: &[Name]) -> debug::Symbol {
        let variable = |(name, parameter): (&Name, &Parameter)| debug::Variable {
            name: name.clone(),
            ty: self.describe(&parameter.ty),
        };
        let class = self.class_of(signature.scope).map(|class| &self.classes[class]);
        debug::Symbol {
            name: signature.name.clone(),
            at: signature.at,
            last_line: signature.definition.as_ref().map_or(0, |function| function.end.line),
            class: class.map(|class| (class.name.clone(), class.line)),
            is_method: self.body.class.is_some(),
            parameters: names.iter().zip(&signature.parameters).map(variable).collect(),
            defaults: signature.parameters.iter().filter(|it| it.default.is_some()).count(),
            ..debug::Symbol::default()
        }
    }

    fn body_code(&mut self, signature: &Signature) -> Ran<Code> {
        let (definition, first) =
            (signature.definition.as_deref(), u32::from(self.body.class.is_some()));
        for (slot, declared) in
            (first..).zip(definition.iter().flat_map(|function| function.parameters.iter()))
        {
            self.bind_parameter(declared, Storage::Local(slot))?;
        }
        let statements = match definition.map(|function| &function.body) {
            Some(None) => return Err(Problem::unsupported(&*signature.name).into()),
            Some(Some(statements)) => &statements[..],
            None => &[],
        };
        let lengths = std::mem::take(&mut self.body.lengths);
        let start = match (signature.role, self.class_of(signature.scope)) {
            (Role::Loader, Some(class)) => self.initialize_statics(class)?,
            (Role::Constructor, Some(_)) if statements.first().is_some_and(is_delegation) => {
                Code::new()
            }
            (Role::Constructor, Some(class)) => {
                self.initialize_fields(class, definition.map_or(&[], |it| &it.member_initializers))?
            }
            _ => Code::new(),
        };
        let code = self.statements(statements)?;
        if self.is_java()
            && signature.result.ty != Type::Void
            && statements.iter().all(surely_completes)
        {
            self.at = signature.at;
            return Err(Problem::MissingReturn(signature.name.to_string()).into());
        }
        let line = (!lengths.is_empty() || !start.is_empty()).then_some(Op::Line(signature.at));
        let end = definition.filter(|_| self.builder.detail() == debug::Detail::Lines);
        let end = end.map(|function| Op::Line(function.end));
        Ok(code![line, lengths, start, code, end, self.no_result(), Op::Return])
    }

    /// What a function gives when it returns nothing.
    pub fn no_result(&self) -> Op {
        if self.body.role == Role::Constructor { Op::Local(0) } else { Op::Push(Value::Garbage) }
    }

    pub fn finish_body(&mut self, index: u32, code: Code) -> Ran<()> {
        let function = &mut self.builder.program.functions[index as usize];
        function.slots = self.body.slots.len();
        function.locals = self.body.slots.split_off(function.parameters.len());
        function.code = code;
        if function.code.len() > MAX_LENGTH { Err(Limit::Nesting.into()) } else { Ok(()) }
    }
}

/// Java's `this(…)`, which leaves the fields to another constructor.
fn is_delegation(statement: &Statement) -> bool {
    let StatementKind::Expression(Expression {
        kind: tree::ExpressionKind::Call(callee, _), ..
    }) = &statement.kind
    else {
        return false;
    };
    matches!(&callee.kind, tree::ExpressionKind::Name(name) if &**name == "this")
}

/// Whether every Java compiler finds that a run can get past a statement.
fn surely_completes(statement: &Statement) -> bool {
    match &statement.kind {
        StatementKind::Expression(_)
        | StatementKind::Declarations(_)
        | StatementKind::ForEach(..)
        | StatementKind::If(_, None) => true,
        StatementKind::Block(statements) => statements.iter().all(surely_completes),
        StatementKind::If(branches, Some(last)) => {
            surely_completes(last) || branches.iter().any(|(_, then)| surely_completes(then))
        }
        StatementKind::Loop(own) => own.condition.is_some() && own.step.is_some(),
        _ => false,
    }
}
