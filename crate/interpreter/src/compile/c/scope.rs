//! Scopes, and what the names in them stand for.

use std::collections::HashMap;

use super::{
    compiler::Compiler,
    symbols::{Scope, ScopeKind, Symbol},
};
use crate::{
    Language,
    diagnostic::{Problem, Ran},
    library,
};

impl Compiler {
    pub fn open_scope(&mut self, kind: ScopeKind) -> usize {
        self.scopes.push(Scope { parent: Some(self.scope), kind, symbols: HashMap::new() });
        self.scopes.len() - 1
    }

    pub fn within<T>(&mut self, scope: usize, compile: impl FnOnce(&mut Self) -> Ran<T>) -> Ran<T> {
        let outer = std::mem::replace(&mut self.scope, scope);
        let compiled = compile(self);
        self.scope = outer;
        compiled
    }

    pub fn in_block<T>(&mut self, compile: impl FnOnce(&mut Self) -> Ran<T>) -> Ran<T> {
        let block = self.open_scope(ScopeKind::Block);
        self.within(block, compile)
    }

    pub fn is_local(&self) -> bool {
        self.scopes[self.scope].kind == ScopeKind::Block
    }

    pub fn class_of(&self, scope: usize) -> Option<usize> {
        if let ScopeKind::Class(class) = self.scopes[scope].kind { Some(class) } else { None }
    }

    /// From the innermost outwards.
    pub fn open_scopes(&self) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(self.scope), |&scope| self.scopes[scope].parent)
    }

    /// The symbol, and the scope that has it.
    pub fn lookup(&self, name: &str) -> Option<(usize, Symbol)> {
        self.open_scopes().find_map(|scope| {
            let (order, symbol) = self.scopes[scope].symbols.get(name)?;
            // A global name must be declared above its use, though C lets a function be called sooner.
            let may_come_later = scope != 0
                || self.is_java()
                || self.has_several_files
                || (self.language == Language::C && matches!(symbol, Symbol::Functions(_)));
            (may_come_later || *order <= self.order).then(|| (scope, symbol.clone()))
        })
    }

    /// Puts a name in the innermost scope, in place of what it meant there.
    pub fn define(&mut self, name: &str, symbol: Symbol) {
        self.order += usize::from(self.scope == 0);
        let symbols = &mut self.scopes[self.scope].symbols;
        let order = symbols.get(name).map_or(self.order, |&(order, _)| order);
        symbols.insert(name.into(), (order, symbol));
    }

    /// Java does not let a local variable hide another either.
    pub fn check_new(&self, name: &str) -> Ran<()> {
        let is_near = |&scope: &usize| {
            scope == self.scope
                || (self.is_java()
                    && self.is_local()
                    && self.scopes[scope].kind == ScopeKind::Block)
        };
        let mut symbols = self
            .open_scopes()
            .take_while(is_near)
            .filter_map(|scope| self.scopes[scope].symbols.get(name));
        if symbols.any(|(_, symbol)| !matches!(symbol, Symbol::Unsupported(_))) {
            Err(self.redeclared(name))
        } else {
            Ok(())
        }
    }

    pub fn redeclared(&self, name: &str) -> Box<Problem> {
        // Each file may have a global name of its own, but here they share one scope.
        let is_doubtful = self.has_several_files && !self.is_local();
        if is_doubtful { Problem::unsupported(name) } else { Problem::Redeclared(name.into()) }
            .into()
    }

    /// The problem with a name that is not found. It may belong to a library, unless it is written as
    /// only a variable would be, or is nearly one of the program's own.
    pub fn unknown(&mut self, name: &str, could_be_library: bool) -> Box<Problem> {
        if let Some(problem) = self.skipped.get(name).or(self.undeclared.get(name)) {
            return problem.clone().into();
        }
        let looks_foreign = name.contains([':', '.'])
            || name.starts_with('_')
            || (name.len() > 2 && name.starts_with(char::is_uppercase) && !self.is_before_index);
        let is_doubtful = could_be_library
            || looks_foreign
            || (!self.is_java() && library::is_standard_object(name));
        let inherits = self
            .open_scopes()
            .filter_map(|scope| self.class_of(scope))
            .any(|class| self.classes[class].inherits);
        let is_declared_later = self.is_cpp() && self.scopes[0].symbols.contains_key(name);
        let likely = self.likely_name(name, is_doubtful);
        if inherits
            || self.has_unknown_names
            || (is_doubtful && likely.is_none() && !is_declared_later)
        {
            return Problem::unsupported(name).into();
        }
        Problem::UnknownName { name: name.into(), likely }.into()
    }

    /// Many a class of a library is a variable's name with a capital, so `is_strict` asks for more.
    fn likely_name(&mut self, name: &str, is_strict: bool) -> Option<String> {
        self.count_work(self.open_scopes().map(|scope| self.scopes[scope].symbols.len()).sum())
            .ok()?;
        let distance = |own: &str| strsim::osa_distance(&own.to_lowercase(), &name.to_lowercase());
        let most = usize::from(name.len() >= if is_strict { 6 } else { 3 });
        let has_like_start =
            |own: &str| own.starts_with(char::is_uppercase) == name.starts_with(char::is_uppercase);
        let symbols = self.open_scopes().flat_map(|scope| &self.scopes[scope].symbols);
        let names = symbols.filter(|(_, (_, symbol))| !matches!(symbol, Symbol::Unsupported(_)));
        let names = names.map(|(own, _)| own.trim_start_matches("struct ").trim_end_matches("()"));
        let names = names
            .filter(|&own| own != name && own.len() < 64 && own.len().abs_diff(name.len()) <= most);
        let names = names.filter(|own| !is_strict || has_like_start(own) || !self.is_java());
        names
            .map(|own| (distance(own), own))
            .min()
            .filter(|&(distance, _)| distance <= most)
            .map(|(_, own)| own.into())
    }
}
