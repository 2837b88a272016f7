//! Calls of the program's own functions: choosing among overloads, and passing the arguments.

use super::{
    compiler::Compiler,
    member::Owner,
    operand::{Form, Operand, has_effects},
    symbols::{Parameter, Role, Symbol},
    types::Type,
};
use crate::{
    Language,
    compile::code::Code,
    diagnostic::{Feature, Problem, Ran, refuse},
    run::program::Op,
    syntax::c::tree::{Expression, ExpressionKind},
};

impl Compiler {
    pub fn call(&mut self, callee: &Expression, arguments: &[Expression]) -> Ran<Operand> {
        match &callee.kind {
            ExpressionKind::Name(name) => self.call_name(name, arguments),
            ExpressionKind::Member(object, name) => match self.owner(object) {
                Some(Owner::Class(class)) => self
                    .expressions(arguments)
                    .and_then(|arguments| self.call_member(class, name, None, arguments)),
                Some(Owner::Library(owner)) => self
                    .library_member(&owner, name)
                    .and_then(|name| self.call_library(&name, arguments)),
                None => {
                    let object = self.expression(object)?;
                    self.expressions(arguments)
                        .and_then(|arguments| self.call_method(object, name, arguments))
                }
            },
            _ => refuse("(*)()"),
        }
    }

    fn call_name(&mut self, name: &str, arguments: &[Expression]) -> Ran<Operand> {
        if let Some(class) =
            self.body.class.filter(|_| name == "this" && self.body.role == Role::Constructor)
        {
            let arguments = self.expressions(arguments)?;
            return Ok(Operand::value(
                self.construct(vec![Op::Local(0)], class, arguments)?,
                Type::Void,
            ));
        }
        match self.find(&self.function_key(name)) {
            // A prototype may repeat what a header declares.
            Some((_, Symbol::Functions(own)))
                if own.iter().any(|&it| self.signatures[it].is_defined())
                    || !self.is_built_in(name) =>
            {
                let operands = self.expressions(arguments)?;
                // The library may have a function of the same name, as it has `swap` and `fill`.
                let may_compete =
                    self.is_cpp() && self.is_built_in(name) && !self.fits_exactly(&own, &operands);
                let built_in = may_compete
                    .then(|| self.call_built_in(name, &Type::Void, operands.clone()).ok());
                match (self.call_function(name, &own, None, operands), built_in.flatten()) {
                    (Ok(_), Some(_)) => refuse(name),
                    (Err(_), Some(built_in)) => Ok(built_in),
                    (called, None) => called,
                }
            }
            Some((_, Symbol::Unsupported(problem))) => Err(problem.into()),
            Some((_, Symbol::Variable(_) | Symbol::Type(_))) => refuse(format!("{name}()")),
            _ => self.call_library(name, arguments),
        }
    }

    fn fits_exactly(&self, candidates: &[usize], arguments: &[Operand]) -> bool {
        candidates.iter().any(|&candidate| {
            self.total_cost(&self.signatures[candidate].parameters, arguments) == Some(0)
        })
    }

    pub fn call_method(
        &mut self,
        object: Operand,
        name: &str,
        mut arguments: Vec<Operand>,
    ) -> Ran<Operand> {
        let Type::Class(class) = object.ty else {
            let ty = object.ty.clone();
            arguments.insert(0, object);
            return self.call_built_in(
                &format!("{}.{name}", super::builtin::class_name(&ty)),
                &ty,
                arguments,
            );
        };
        let object = self.load(object)?;
        self.call_member(class, name, Some(object), arguments)
    }

    fn call_member(
        &mut self,
        class: usize,
        name: &str,
        object: Option<Code>,
        arguments: Vec<Operand>,
    ) -> Ran<Operand> {
        match self.find_member(class, &self.function_key(name)) {
            Some((_, Symbol::Functions(candidates))) => {
                self.call_function(name, &candidates, object, arguments)
            }
            Some(_) => refuse(format!("{name}()")),
            None => Err(self.unknown_member(class, name)),
        }
    }

    pub fn call_function(
        &mut self,
        name: &str,
        candidates: &[usize],
        object: Option<Code>,
        arguments: Vec<Operand>,
    ) -> Ran<Operand> {
        // One that is left out may be the one that is meant.
        if let Some(problem) = self.skipped.get(name) {
            return Err(problem.clone().into());
        }
        self.count_work(candidates.len())?;
        let takes_so_many = |&candidate: &usize| {
            let parameters = &self.signatures[candidate].parameters;
            parameters
                .get(arguments.len()..)
                .is_some_and(|rest| rest.iter().all(|it| it.default.is_some()))
        };
        let candidates: Vec<usize> = candidates.iter().copied().filter(takes_so_many).collect();
        let cost = |&candidate: &usize| {
            Some((self.total_cost(&self.signatures[candidate].parameters, &arguments)?, candidate))
        };
        let mut costs: Vec<_> = candidates.iter().filter_map(cost).collect();
        costs.sort_unstable();
        match (&candidates[..], &costs[..]) {
            // C lets `f()` take any arguments.
            ([], _)
                if self.language == Language::C
                    && !arguments.is_empty()
                    && !self.takes_arguments(name) =>
            {
                refuse(name)
            }
            ([], _) => Err(Problem::Arguments(name.into()).into()),
            (&[chosen], _) | (_, &[(_, chosen)]) => self.call_chosen(chosen, object, arguments),
            (_, &[(least, chosen), (next, _), ..]) if least < next => {
                self.call_chosen(chosen, object, arguments)
            }
            _ => refuse(name),
        }
    }

    fn takes_arguments(&self, name: &str) -> bool {
        matches!(self.lookup(name), Some((_, Symbol::Functions(all))) if !self.signatures[all[0]].parameters.is_empty())
    }

    pub fn total_cost(&self, parameters: &[Parameter], arguments: &[Operand]) -> Option<u32> {
        let cost = |(parameter, argument): (&Parameter, &Operand)| match parameter.is_reference {
            true if binds(argument, parameter) => Some(0),
            true if !parameter.is_const => None,
            _ => self.cost(argument, &parameter.ty),
        };
        parameters.get(..arguments.len())?.iter().zip(arguments).map(cost).sum()
    }

    pub fn call_chosen(
        &mut self,
        signature: usize,
        object: Option<Code>,
        arguments: Vec<Operand>,
    ) -> Ran<Operand> {
        let signature = self.signatures[signature].clone();
        let before = match (self.class_of(signature.scope), object) {
            (Some(class), object) if signature.role == Role::Function => {
                code![
                    object.map_or(Code::new(), |object| code![object, Op::Pop]),
                    self.load_class(class)
                ]
            }
            (_, Some(object)) => object,
            (Some(class), None) => self.this_of(class, &signature.name)?,
            (None, None) => Code::new(),
        };
        let (mut arguments, mut passed) = (arguments.into_iter(), Vec::new());
        for parameter in &signature.parameters {
            let argument = match (arguments.next(), &parameter.default) {
                (Some(argument), _) => argument,
                (None, Some(default)) => self.default_argument(signature.scope, default)?,
                (None, None) => return Err(Problem::Arguments(signature.name.to_string()).into()),
            };
            passed.push(self.pass(argument, parameter)?);
        }
        let code = code![before, self.in_order(passed), Op::Call(signature.index)];
        let Parameter { ty, is_reference, .. } = signature.result;
        Ok(if is_reference { Operand::memory(code, ty) } else { Operand::value(code, ty) })
    }

    /// It is compiled anew for each call, so one that leans on another could multiply without end.
    fn default_argument(&mut self, scope: usize, default: &Expression) -> Ran<Operand> {
        if std::mem::replace(&mut self.is_in_default, true) {
            return refuse("=");
        }
        let argument = self.within(scope, |compiler| compiler.expression(default));
        self.is_in_default = false;
        argument
    }

    /// Java evaluates arguments from the left, and gcc from the right.
    pub fn in_order(&self, mut arguments: Vec<Code>) -> Code {
        if self.is_java() || arguments.len() < 2 || !arguments.iter().any(|code| has_effects(code))
        {
            return arguments.concat();
        }
        arguments.reverse();
        code![arguments.concat(), Op::Reverse(arguments.len() as u32)]
    }

    /// The code that leaves what a parameter's slot holds.
    pub fn pass(&mut self, argument: Operand, parameter: &Parameter) -> Ran<Code> {
        if !parameter.is_reference {
            return self.convert(argument, &parameter.ty);
        }
        if binds(&argument, parameter) {
            return self.address(argument);
        }
        if !parameter.is_const {
            let is_certain = argument.is_place() && !matches!(argument.form, Form::List(_));
            return Err(if is_certain {
                self.mismatch(&argument.ty, &parameter.ty)
            } else {
                Feature::Operands.into()
            });
        }
        let value = Operand::value(self.convert(argument, &parameter.ty)?, parameter.ty.clone());
        let (keeping, kept) = self.keep(value)?;
        Ok(code![keeping, self.address(kept)?])
    }
}

/// Whether a reference can stand for the argument itself.
fn binds(argument: &Operand, parameter: &Parameter) -> bool {
    argument.is_place() && (argument.ty.matches(&parameter.ty) || parameter.ty == Type::Any)
}
