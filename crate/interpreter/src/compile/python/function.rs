//! Functions and classes, and the variables in them.
//!
//! A variable that an inner function uses lives in a cell of its own, which both slots point to.

use std::collections::BTreeSet;

use super::{
    compiler::{Compiler, Scope, Variable},
    names::Bindings,
};
use crate::{
    compile::code::{Code, MAX_LENGTH},
    diagnostic::{Limit, Problem, Ran, refuse},
    library::{python as library, runtime::new_cell},
    run::{program::Op, value::Value},
    syntax::{
        Name,
        python::tree::{Function, Statement},
    },
};

impl Compiler {
    pub fn scope(&mut self) -> &mut Scope {
        self.scopes.last_mut().expect("BUG: a module is being compiled")
    }

    pub fn temporary(&mut self) -> u32 {
        self.scope().add_slot(Value::None)
    }

    /// The path that a name stands for here, if it is only ever imported.
    pub fn imported_path(&mut self, name: &Name) -> Option<Name> {
        match self.scope().variables.get(name) {
            Some(variable) => variable.path.clone(),
            None => self.modules[self.module].bindings.bound.get(name)?.clone(),
        }
    }

    pub fn load(&mut self, name: &Name) -> Code {
        let scope = self.scope();
        if let Some(&(_, slot)) = scope.class.iter().flatten().find(|(own, _)| own == name) {
            return vec![Op::BoundLocal(slot)];
        }
        match scope.variables.get(name) {
            Some(&Variable { slot, is_in_cell: true, .. }) => {
                vec![Op::Local(slot), Op::Load, Op::Native(library::runtime::bound, 1)]
            }
            Some(&Variable { slot, .. }) => vec![Op::BoundLocal(slot)],
            None => vec![Op::BoundGlobal(self.global(self.module, name))],
        }
    }

    /// The code takes the value from the stack.
    pub fn store(&mut self, name: &Name) -> Code {
        if let Some(members) = &self.scope().class {
            let known = members.iter().find(|(own, _)| own == name).map(|&(_, slot)| slot);
            let slot = known.unwrap_or_else(|| {
                let unset = self.builder.unset(name);
                let slot = self.scope().add_slot(unset);
                self.scope().class.get_or_insert_default().push((name.clone(), slot));
                slot
            });
            return vec![Op::SetLocal(slot)];
        }
        match self.scope().variables.get(name) {
            Some(&Variable { slot, is_in_cell: true, .. }) => {
                vec![Op::Local(slot), Op::Reverse(2), Op::Store, Op::Pop]
            }
            Some(&Variable { slot, .. }) => vec![Op::SetLocal(slot)],
            None => vec![Op::SetGlobal(self.global(self.module, name))],
        }
    }

    pub fn check_nonlocal(&mut self, name: &Name) -> Ran<()> {
        if self.scope().variables.contains_key(name) {
            Ok(())
        } else {
            Err(Problem::UnknownName { name: name.to_string(), likely: None }.into())
        }
    }

    pub fn is_in_class(&mut self) -> bool {
        self.scope().class.is_some()
    }

    pub fn module_body(&mut self, body: &[Statement], entry: Option<&str>) -> Ran<()> {
        self.scopes.push(Scope::default());
        let code = match entry {
            Some(entry) => self.definitions_then(body, entry)?,
            None => self.block(body)?,
        };
        self.finish(
            self.modules[self.module].function,
            0,
            code![code, Op::Push(Value::None), Op::Return],
        )
    }

    /// Ends the innermost scope. Its first so many slots are `filled` by a call.
    fn finish(&mut self, index: u32, filled: usize, code: Code) -> Ran<()> {
        let mut slots = self.scopes.pop().unwrap_or_default().slots;
        let function = &mut self.builder.program.functions[index as usize];
        (function.slots, function.locals, function.code) =
            (slots.len(), slots.split_off(filled), code);
        if function.code.len() > MAX_LENGTH { Err(Limit::Nesting.into()) } else { Ok(()) }
    }

    /// The code that leaves a closure. A comprehension `collects` its items, and returns them.
    pub fn closure(&mut self, function: &Function, collects: bool) -> Ran<Code> {
        let (defaults, bindings) =
            (self.expressions(&function.defaults)?, Bindings::of_function(function));
        let symbol = self.debug_symbol(function);
        let outer = self.scope();
        let is_captured = |name: &Name| {
            Some((name.clone(), outer.variables.get(name).filter(|it| it.is_in_cell)?.clone()))
        };
        let captured: Vec<_> = bindings.free(function).filter_map(is_captured).collect();
        let (index, prologue) =
            (self.builder.function(), self.open_scope(function, bindings, &captured));
        let collected = collects.then(|| self.temporary());
        self.scope().collected = collected;
        let start =
            collected.map(|slot| [Op::Native(library::runtime::list_of, 0), Op::SetLocal(slot)]);
        let code = code![prologue, start.into_iter().flatten(), self.block(&function.body)?];
        let result = collected.map_or(Op::Push(Value::None), Op::Local);
        self.finish(
            index,
            function.parameters.len() + captured.len(),
            code![code, result, Op::Return],
        )?;
        let own = &mut self.builder.program.functions[index as usize];
        (own.symbol, own.parameters) = (symbol, function.parameters.clone());
        (own.is_variadic, own.is_generator) = (function.is_variadic, function.is_generator);
        let (counts, cells) = (
            [index as usize, function.defaults.len()],
            captured.iter().map(|(_, it)| Op::Local(it.slot)),
        );
        let count = (2 + function.defaults.len() + captured.len()) as u32;
        Ok(code![
            counts.map(|count| Op::Push(count.into())),
            defaults,
            cells,
            Op::Native(library::runtime::closure, count)
        ])
    }

    /// Gives slots to the parameters, the captured variables and the others, in that order. The
    /// code puts those in cells that need one.
    fn open_scope(
        &mut self,
        function: &Function,
        bindings: Bindings,
        captured: &[(Name, Variable)],
    ) -> Code {
        let shared: BTreeSet<&Name> = function
            .inner
            .iter()
            .flat_map(|inner| Bindings::of_function(inner).free(inner).collect::<Vec<_>>())
            .collect();
        let (mut scope, mut prologue) = (Scope::default(), Code::new());
        let others = bindings.bound.keys().filter(|name| !function.parameters.contains(name));
        for name in
            function.parameters.iter().chain(captured.iter().map(|(name, _)| name)).chain(others)
        {
            let slot = scope.add_slot(self.builder.unset(name));
            let variable = match bindings.bound.get(name) {
                Some(path) => {
                    Variable { slot, is_in_cell: shared.contains(name), path: path.clone() }
                }
                None => Variable {
                    slot,
                    ..captured[slot as usize - function.parameters.len()].1.clone()
                },
            };
            if variable.is_in_cell && bindings.bound.contains_key(name) {
                prologue.extend([Op::Local(slot), Op::Native(new_cell, 1), Op::SetLocal(slot)]);
            }
            scope.variables.insert(name.clone(), variable);
        }
        self.scopes.push(scope);
        prologue
    }

    /// The body runs where it stands, and the names that it binds become the attributes.
    pub fn class(&mut self, name: &Name, body: &[Statement]) -> Ran<Code> {
        let outer =
            (self.scope().class.replace(Vec::new()), std::mem::take(&mut self.scope().loops));
        let owner = Some((name.clone(), self.at.line));
        let owner = std::mem::replace(&mut self.scope().owner, owner);
        let code = self.block(body)?;
        self.scope().owner = owner;
        let members = std::mem::replace(&mut self.scope().class, outer.0).unwrap_or_default();
        self.scope().loops = outer.1;
        // Any other special method would change what an operator or a built-in does.
        let is_special = |name: &&Name| {
            name.starts_with("__")
                && name.ends_with("__")
                && !["__init__", "__str__", "__repr__"].contains(&&***name)
        };
        if let Some(special) = members.iter().map(|(name, _)| name).find(is_special) {
            return refuse(&**special);
        }
        let attributes: Code = members
            .iter()
            .flat_map(|(name, slot)| [self.builder.text(name), Op::Local(*slot)])
            .collect();
        let count = attributes.len() as u32 + 1;
        Ok(code![
            code,
            self.builder.text(name),
            attributes,
            Op::Native(library::runtime::class, count)
        ])
    }
}
