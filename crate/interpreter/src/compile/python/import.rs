//! Global variables and modules. A module is no value here: `math.log2` is resolved as it is compiled.

use super::compiler::Compiler;
use crate::{
    Language,
    compile::code::{Code, once},
    diagnostic::{Problem, Ran, refuse},
    library::{self, python},
    run::{exception::class_named, object::Object, program::Op, value::Value},
    syntax::{
        Name,
        python::tree::{Expression, ExpressionKind, Import},
    },
};

impl Compiler {
    /// The slot of a global. Until it is assigned, it holds the built-in of its name.
    pub fn global(&mut self, module: usize, name: &Name) -> u32 {
        if let Some(&slot) = self.modules[module].globals.get(name) {
            return slot;
        }
        let bindings = &self.modules[module].bindings;
        let may_be_imported = bindings.has_star && !bindings.bound.contains_key(name);
        let value = match library::rows(Language::Python, name).next() {
            Some(row) => Value::Builtin(row),
            None if &**name == "__name__" => {
                let own = if module == self.main {
                    "__main__".into()
                } else {
                    self.modules[module].name.clone()
                };
                Value::Object(self.builder.literal(Object::Text(own)))
            }
            None if class_named(name).is_some() && python::is_built_in(name) => {
                let parts = vec![Value::Object(self.builder.literal(Object::Text(name.clone())))];
                Value::Object(
                    self.builder.literal(Object::Other { kind: "exception class", parts }),
                )
            }
            None if ["raw_input", "xrange"].contains(&&**name) => {
                self.unsupported(Problem::Unsupported(crate::Feature::Python2))
            }
            None if may_be_imported || python::is_built_in(name) => {
                self.unsupported(Problem::unsupported(&**name))
            }
            None => self.builder.unset(name),
        };
        let slot = self.builder.global(value);
        self.modules[module].globals.insert(name.clone(), slot);
        slot
    }

    fn own_module(&self, name: &str) -> Option<usize> {
        self.modules
            .iter()
            .position(|module| *module.name == *name)
            .filter(|&module| module != self.module)
    }

    pub fn import(&mut self, import: &Import) -> Ran<Code> {
        let own = self.own_module(&import.module);
        let loading = match own.map(|module| &self.modules[module]) {
            Some(module) => once(module.is_due, vec![Op::Call(module.function), Op::Pop]),
            // Another module may be missing, or may do anything as it is imported.
            None if !python::is_known_module(&import.module) => {
                return refuse(format!("import {}", import.module));
            }
            None => Code::new(),
        };
        let names: Vec<Name> = match own {
            _ if &*import.name != "*" => {
                return Ok(code![loading, self.path_value(&import.path), self.store(&import.name)]);
            }
            Some(module) => self.modules[module]
                .bindings
                .bound
                .keys()
                .filter(|name| !name.starts_with(['_', '*']))
                .cloned()
                .collect(),
            None => python::names_in(&import.module)
                .ok_or_else(|| Problem::unsupported(format!("from {} import *", import.module)))?,
        };
        let copy = |name: &Name| {
            code![self.path_value(&format!("{}.{name}", import.module)), self.store(name)]
        };
        Ok(code![loading, names.iter().map(copy).collect::<Vec<_>>().concat()])
    }

    /// The path that an expression such as `np.zeros` spells, if it is no attribute of a value.
    pub fn path(&mut self, expression: &Expression) -> Option<String> {
        match &expression.kind {
            ExpressionKind::Name(name) => self.imported_path(name).map(|path| path.to_string()),
            ExpressionKind::Attribute(owner, name) => self.member_path(owner, name),
            _ => None,
        }
    }

    pub fn member_path(&mut self, owner: &Expression, name: &str) -> Option<String> {
        let owner = self.path(owner)?;
        let is_variable =
            owner.split_once('.').is_some_and(|(module, _)| self.own_module(module).is_some())
                || owner == "sys.argv";
        (!is_variable).then(|| format!("{owner}.{name}"))
    }

    /// The slot of a variable of another of the program's files.
    pub fn path_slot(&mut self, path: &str) -> Option<u32> {
        let (module, name) = path.split_once('.')?;
        Some(self.global(self.own_module(module)?, &name.into()))
    }

    pub fn path_value(&mut self, path: &str) -> Op {
        if let Some(slot) = self.path_slot(path) {
            return Op::BoundGlobal(slot);
        }
        match library::rows(Language::Python, path).next() {
            Some(row) if row.signature.is_empty() => Op::Native(row.run, 0),
            Some(row) => Op::Push(Value::Builtin(row)),
            None if path.starts_with("matplotlib") => Op::Native(python::runtime::stand_in, 0),
            None => Op::Push(self.unsupported(Problem::unsupported(path))),
        }
    }
}
