//! The parts of a program that its instructions refer to by number.

use std::{collections::HashMap, rc::Rc};

use super::{code::Code, optimize::optimize};
use crate::{
    diagnostic::Problem,
    run::{
        debug::{Detail, Variable, Watch},
        object::Object,
        program::{Function, Layout, Op, Program},
        value::{Id, Value},
    },
    source::Language,
};

pub struct Builder {
    pub program: Program,
    /// Equal texts are one object, so that names can be compared by identity.
    texts: HashMap<Rc<str>, Id>,
}

impl Builder {
    /// The first function, where the run starts, is there already.
    pub fn new(language: Language, detail: Detail) -> Self {
        let (globals, literals, names, problems, layouts, watched) = Default::default();
        let functions = vec![Function::default()];
        Self {
            program: Program {
                language,
                functions,
                globals,
                literals,
                names,
                problems,
                layouts,
                detail,
                watched,
            },
            texts: HashMap::new(),
        }
    }

    pub fn finish(mut self) -> Program {
        let Program { functions, watched, .. } = &mut self.program;
        let names: Vec<_> = functions.iter().map(|function| function.symbol.name.clone()).collect();
        for function in functions {
            for op in &function.code {
                match *op {
                    Op::Call(callee) => {
                        function.symbol.callees.push(names[callee as usize].clone())
                    }
                    Op::Watch(Watch::Element(array)) => {
                        function.symbol.tables.push(watched[array as usize].clone())
                    }
                    _ => {}
                }
            }
            optimize(function);
        }
        self.program
    }

    pub fn function(&mut self) -> u32 {
        add(&mut self.program.functions, Function::default())
    }

    pub fn global(&mut self, value: Value) -> u32 {
        add(&mut self.program.globals, value)
    }

    pub fn literal(&mut self, object: Object) -> Id {
        add(&mut self.program.literals, object)
    }

    pub fn text(&mut self, text: &str) -> Op {
        let literals = &mut self.program.literals;
        let id = self
            .texts
            .entry(text.into())
            .or_insert_with_key(|text| add(literals, Object::Text(text.clone())));
        Op::Push(Value::Object(*id))
    }

    /// What a variable holds before it is given a value.
    pub fn unset(&mut self, name: &Rc<str>) -> Value {
        Value::Unset(add(&mut self.program.names, name.clone()))
    }

    pub fn layout(&mut self, layout: Layout) -> Op {
        Op::Push(Value::Int(add(&mut self.program.layouts, layout).into()))
    }

    pub fn detail(&self) -> Detail {
        self.program.detail
    }

    pub fn is_blank(&self, name: &str) -> bool {
        self.detail() >= Detail::Elements && name.len() >= 3 && name.bytes().all(|c| c == b'_')
    }

    pub fn watch_test(&self) -> Option<Op> {
        (self.detail() == Detail::Lines).then_some(Op::Watch(Watch::Test))
    }

    pub fn watch_variable(&mut self, watch: fn(u32) -> Watch, name: &str) -> Option<Op> {
        (self.detail() == Detail::Lines).then(|| self.watch(watch, name, String::new()))
    }

    pub fn watch_element(&mut self, name: &str, ty: String) -> Op {
        self.watch(Watch::Element, name, ty)
    }

    fn watch(&mut self, watch: fn(u32) -> Watch, name: &str, ty: String) -> Op {
        Op::Watch(watch(add(&mut self.program.watched, Variable { name: name.into(), ty })))
    }

    pub fn problem(&mut self, problem: Problem) -> u32 {
        add(&mut self.program.problems, problem)
    }

    pub fn stop(&mut self, problem: Problem) -> Code {
        vec![Op::Stop(self.problem(problem))]
    }
}

fn add<T>(list: &mut Vec<T>, item: T) -> u32 {
    list.push(item);
    list.len() as u32 - 1
}
