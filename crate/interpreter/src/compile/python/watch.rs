//! What is compiled only for a listener.

use super::compiler::Compiler;
use crate::{
    compile::code::{Code, with_handler},
    diagnostic::Ran,
    library::python::{item, numpy, runtime},
    run::{
        debug::{BLANK, Detail, Symbol, Variable, Watch},
        program::Op,
        value::Value,
    },
    syntax::{
        Name,
        python::tree::{
            Collection, Expression, ExpressionKind, Function, Statement, StatementKind,
        },
    },
};

impl Compiler {
    pub fn debug_symbol(&mut self, function: &Function) -> Symbol {
        let class = self.scope().owner.clone();
        let is_method =
            class.is_some() && function.parameters.first().is_some_and(|it| &**it == "self");
        let names = function.parameters.iter().skip(is_method.into());
        Symbol {
            name: function.name.clone(),
            at: function.at,
            last_line: function.last_line,
            class,
            is_method,
            parameters: names
                .map(|name| Variable { name: name.clone(), ty: String::new() })
                .collect(),
            defaults: function.defaults.len(),
            callees: function.words.iter().cloned().collect(),
            tables: Vec::new(),
        }
    }

    pub fn watched_load(&mut self, name: &Name) -> Code {
        if self.builder.is_blank(name) {
            return vec![Op::Watch(Watch::Blank), Op::Push(Value::Int(BLANK))];
        }
        code![self.builder.watch_variable(Watch::Use, name), self.load(name)]
    }

    /// The value is on top of the stack, and stays there.
    pub fn watch_assignment(&mut self, name: &Name) -> Code {
        let watch = self.builder.watch_variable(Watch::Assign, name);
        watch.map_or(Code::new(), |watch| vec![Op::Pick(0), watch])
    }

    /// For the target `a[i][j]` or `a[i, j]`, the code that leaves an owner and an index.
    pub fn watched_element(&mut self, [owner, index]: &[Expression; 2]) -> Ran<Option<Code>> {
        let (array, [row, column], ty, join) = match (&owner.kind, &index.kind) {
            _ if self.builder.detail() < Detail::Elements => return Ok(None),
            (_, ExpressionKind::Display(Collection::Tuple, both)) if both.len() == 2 => {
                (owner, [&both[0], &both[1]], numpy::KIND, vec![Op::Native(runtime::tuple_of, 2)])
            }
            (ExpressionKind::Index(inner), _) => {
                let join = vec![Op::Bury(2), Op::GetItem(item::get), Op::Reverse(2)];
                (&inner[0], [&inner[1], index], "", join)
            }
            _ => return Ok(None),
        };
        let name = match &array.kind {
            ExpressionKind::Name(name) | ExpressionKind::Attribute(_, name) => &**name,
            _ => "",
        };
        Ok(Some(code![
            self.expression(array)?,
            self.expression(row)?,
            self.expression(column)?,
            [Op::Pick(1), Op::Pick(1), self.builder.watch_element(name, ty.into())],
            join
        ]))
    }

    /// A file's definitions and assignments, and then a call of `entry`.
    pub fn definitions_then(&mut self, body: &[Statement], entry: &str) -> Ran<Code> {
        use StatementKind::*;
        let mut code = Code::new();
        for statement in body {
            if matches!(statement.kind, Def { .. } | Class(..) | Import(_) | Assign(..)) {
                let own = code![Op::CatchAll, self.block(std::slice::from_ref(statement))?];
                code.extend(with_handler(own, vec![Op::Pop], Code::new()));
            }
        }
        let call = Op::CallValue { count: 0, has_keywords: false, is_spread: false };
        Ok(code![code, self.load(&entry.into()), call, Op::Pop])
    }
}
