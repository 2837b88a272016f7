//! Which names a function or a module gives values to. In Python, that decides where they live.

use std::collections::{BTreeMap, BTreeSet};

use crate::syntax::{
    Name,
    python::tree::{Expression, ExpressionKind, Function, Statement, StatementKind},
};

#[derive(Default)]
pub struct Bindings {
    /// A name that is only ever imported has the path that it stands for.
    pub bound: BTreeMap<Name, Option<Name>>,
    pub globals: BTreeSet<Name>,
    pub nonlocals: BTreeSet<Name>,
    /// The names that the functions inside it declare `global`.
    inner_globals: BTreeSet<Name>,
    /// The modules that it imports from, and whether it imports all the names of one.
    pub modules: BTreeSet<Name>,
    pub has_star: bool,
}

impl Bindings {
    pub fn of_module(body: &[Statement]) -> Self {
        let mut bindings = Self::default();
        bindings.block(body);
        let assigned_inside = std::mem::take(&mut bindings.inner_globals);
        bindings.bound.extend(assigned_inside.into_iter().map(|name| (name, None)));
        bindings
    }

    pub fn of_function(function: &Function) -> Self {
        let mut bindings = Self::default();
        function.parameters.iter().for_each(|name| bindings.bind(name, None));
        bindings.block(&function.body);
        bindings.bound.retain(|name, _| {
            !bindings.globals.contains(name) && !bindings.nonlocals.contains(name)
        });
        bindings
    }

    /// The words of a function that may stand for variables of the functions around it.
    pub fn free<'a>(&self, function: &'a Function) -> impl Iterator<Item = &'a Name> {
        function
            .words
            .iter()
            .filter(|word| !self.bound.contains_key(*word) && !self.globals.contains(*word))
    }

    fn bind(&mut self, name: &Name, path: Option<&Name>) {
        let known = self.bound.entry(name.clone()).or_insert(path.cloned());
        known.take_if(|known| Some(&*known) != path);
    }

    fn target(&mut self, target: &Expression) {
        match &target.kind {
            ExpressionKind::Name(name) => self.bind(name, None),
            ExpressionKind::Starred(inner) => self.target(inner),
            ExpressionKind::Display(_, items) => items.iter().for_each(|item| self.target(item)),
            _ => {}
        }
    }

    fn block(&mut self, statements: &[Statement]) {
        statements.iter().for_each(|statement| self.statement(statement));
    }

    fn definition(&mut self, name: &Name, body: &[Statement]) {
        let mut inner = Self::default();
        inner.block(body);
        self.inner_globals.extend(inner.globals.into_iter().chain(inner.inner_globals));
        self.modules.extend(inner.modules);
        self.bind(name, None);
    }

    fn statement(&mut self, statement: &Statement) {
        match &statement.kind {
            StatementKind::Assign(targets, _) | StatementKind::Delete(targets) => {
                targets.iter().for_each(|target| self.target(target))
            }
            StatementKind::Augmented(_, target, _) => self.target(target),
            StatementKind::If(branches, last) => branches
                .iter()
                .map(|(_, then)| then)
                .chain([last])
                .for_each(|block| self.block(block)),
            StatementKind::While { body, otherwise, .. } => {
                [body, otherwise].into_iter().for_each(|block| self.block(block))
            }
            StatementKind::For { target, body, otherwise, .. } => {
                self.target(target);
                [body, otherwise].into_iter().for_each(|block| self.block(block));
            }
            StatementKind::Try { body, handlers, otherwise, finally } => {
                handlers
                    .iter()
                    .flat_map(|handler| &handler.name)
                    .for_each(|name| self.bind(name, None));
                handlers
                    .iter()
                    .map(|handler| &handler.body)
                    .chain([body, otherwise, finally])
                    .for_each(|block| self.block(block));
            }
            StatementKind::Def { function, .. } => self.definition(&function.name, &function.body),
            StatementKind::Class(name, body) => self.definition(name, body),
            StatementKind::Skipped { defines: Some(name), .. } => self.bind(name, None),
            StatementKind::Global(names) => self.globals.extend(names.iter().cloned()),
            StatementKind::Nonlocal(names) => self.nonlocals.extend(names.iter().cloned()),
            StatementKind::Import(imports) => {
                for import in imports {
                    self.modules.insert(import.module.clone());
                    self.has_star |= &*import.name == "*";
                    self.bind(&import.name, Some(&import.path));
                }
            }
            _ => {}
        }
    }
}
