//! Entering functions, and the ways in which Python calls a value.

use std::rc::Rc;

use super::{
    debug::Event,
    machine::{Frame, Machine},
    object::Object,
    program::{Builtin, Function},
    value::{Id, Value},
};
use crate::diagnostic::{Feature, Limit, Ran, refuse, throw, throw_unworded};

/// A built-in that calls a function uses the real stack, so only a few may wait for each other.
const MAX_CALLBACKS: usize = 64;

type Keywords = Vec<(Rc<str>, Value)>;

impl Machine<'_> {
    /// Starts a function whose first so many slots are on top of the stack.
    #[inline]
    pub fn enter(&mut self, index: u32, filled: usize) -> Ran<()> {
        let function = &self.program.functions[index as usize];
        if self.frames.len() >= self.recursion_limit {
            return throw_unworded("RecursionError");
        }
        if self.frames.len() >= self.environment.limits.depth {
            return Err(Limit::Depth.into());
        }
        self.heap.has_room(self.stack.len() + function.slots, 32)?;
        self.spend(function.slots)?;
        let base = self.stack.len() - filled;
        self.stack.extend_from_slice(&function.locals);
        self.frames.push(Frame { function, next: 0, base, made: None });
        self.tell(Event::Call(index as usize));
        Ok(())
    }

    /// Does a built-in's work that may lead to more of the same, such as printing a list of lists.
    pub fn nested<T>(&mut self, work: impl FnOnce(&mut Self) -> Ran<T>) -> Ran<T> {
        if self.callbacks >= MAX_CALLBACKS {
            return Err(Feature::NestedBuiltins.into());
        }
        self.spend(1)?;
        self.callbacks += 1;
        let result = work(self);
        self.callbacks -= 1;
        result
    }

    /// Runs the frame that `start` adds, if it adds one, on behalf of a built-in.
    fn call_back(&mut self, start: impl FnOnce(&mut Self) -> Ran<()>) -> Ran<Value> {
        let depth = self.frames.len();
        self.nested(|machine| {
            start(machine)?;
            if machine.frames.len() > depth { machine.finish_call() } else { Ok(machine.pop()) }
        })
    }

    /// Calls a function of C or Java for a built-in.
    pub fn call_function(&mut self, function: u32, arguments: &[Value]) -> Ran<Value> {
        self.stack.extend_from_slice(arguments);
        self.call_back(|machine| machine.enter(function, arguments.len()))
    }

    /// Calls a Python value for a built-in.
    pub fn call(&mut self, callee: Value, arguments: &[Value]) -> Ran<Value> {
        self.stack.push(callee);
        self.stack.extend_from_slice(arguments);
        self.call_back(|machine| machine.call_value(arguments.len(), false, false))
    }

    /// Adds a frame for the value under the arguments, or else replaces them all with the result.
    pub fn call_value(&mut self, count: usize, has_keywords: bool, is_spread: bool) -> Ran<()> {
        let names = has_keywords.then(|| self.pop());
        let (base, mut keywords) = (self.stack.len() - count - 1, Keywords::new());
        if let Some(Value::Object(names)) = names
            && let Object::Keywords(names) = &self.heap[names]
        {
            keywords.extend(
                names.iter().cloned().zip(self.stack.drain(self.stack.len() - names.len()..)),
            );
        }
        if is_spread {
            let list = self.pop();
            let arguments = self.elements(list)?;
            self.stack.extend(arguments);
        }
        let callee = self.stack.remove(base);
        self.call_with(callee, base, keywords)
    }

    /// The arguments lie on the stack from `base` on.
    fn call_with(&mut self, callee: Value, base: usize, keywords: Keywords) -> Ran<()> {
        let id = match callee {
            Value::Builtin(builtin) => return self.call_builtin(builtin, base, keywords),
            Value::Object(id) => id,
            _ => return throw_unworded("TypeError"),
        };
        match &self.heap[id] {
            &Object::Closure { function, .. } => self.call_closure(id, function, base, keywords),
            Object::Other { kind: "method", parts } => {
                self.stack.insert(base, parts[1]);
                self.call_with(parts[0], base, keywords)
            }
            Object::Other { kind: "static method", parts } => {
                self.stack.remove(base);
                self.call_with(parts[0], base, keywords)
            }
            Object::Other { kind: "stand-in", .. } => {
                self.stack.truncate(base);
                self.stack.push(callee);
                Ok(())
            }
            Object::Attributes { class: None, name, .. } => {
                let instance = self.make(Object::Attributes {
                    class: Some(id),
                    name: name.clone(),
                    entries: Vec::new(),
                })?;
                self.stack.insert(base, instance);
                match self.special_method(instance, "__init__") {
                    Some(Value::Object(method))
                        if matches!(self.heap[method], Object::Closure { .. }) =>
                    {
                        let depth = self.frames.len();
                        self.call_with(Value::Object(method), base, keywords)?;
                        self.frames[depth..]
                            .iter_mut()
                            .for_each(|frame| frame.made = Some(instance));
                        Ok(())
                    }
                    None if self.stack.len() == base + 1 && keywords.is_empty() => Ok(()),
                    _ => throw_unworded("TypeError"),
                }
            }
            Object::Other { kind: "exception class", parts } => {
                let class =
                    super::exception::class_named(&self.text(parts[0])?).unwrap_or("Exception");
                let message = match self.stack[base..] {
                    [] => Some("".into()),
                    [message] if class != "KeyError" => self.text(message).ok(),
                    _ => None,
                };
                let thrown = self.make(Object::Exception { class, message, origin: None })?;
                self.stack.truncate(base);
                self.stack.push(thrown);
                Ok(())
            }
            Object::Unsupported(_) => Err(self.unusable(callee)),
            _ => throw_unworded("TypeError"),
        }
    }

    /// A method such as `__init__` of an instance's class.
    pub fn special_method(&self, instance: Value, name: &str) -> Option<Value> {
        let Object::Attributes { class: Some(class), .. } = *self.object(instance)? else {
            return None;
        };
        let Object::Attributes { entries, .. } = &self.heap[class] else { return None };
        let is_named = |key: Id| matches!(&self.heap[key], Object::Text(own) if **own == *name);
        entries.iter().find(|&&(key, _)| is_named(key)).map(|&(_, method)| method)
    }

    /// A signature is the least and the most arguments, such as `12` or `0*`, and then the keywords.
    fn call_builtin(&mut self, builtin: &Builtin, base: usize, keywords: Keywords) -> Ran<()> {
        let (count, (range, names)) = (self.stack.len() - base, builtin.signature.split_at(2));
        let bound = |at: usize| {
            char::from(range.as_bytes()[at]).to_digit(10).map_or(usize::MAX, |it| it as usize)
        };
        let is_known = |(name, _): &(Rc<str>, Value)| {
            names.split(' ').any(|known| *known == **name || known == "*")
        };
        if !(bound(0)..=bound(1)).contains(&count) || !keywords.iter().all(is_known) {
            return refuse(builtin.name);
        }
        let outer = std::mem::replace(&mut self.keywords, keywords);
        let called = self.call_native(builtin.run, count);
        self.keywords = outer;
        called
    }

    pub fn keyword(&self, name: &str) -> Option<Value> {
        let given = self.keywords.iter().find(|(own, _)| **own == *name);
        given.map(|&(_, value)| value).filter(|&value| value != Value::None)
    }

    fn call_closure(
        &mut self,
        closure: Id,
        index: u32,
        base: usize,
        keywords: Keywords,
    ) -> Ran<()> {
        let function = &self.program.functions[index as usize];
        if self.stack.len() - base != function.parameters.len()
            || function.is_variadic
            || !keywords.is_empty()
        {
            self.bind(closure, function, base, keywords)?;
        }
        if let Object::Closure { captured, .. } = &self.heap[closure] {
            self.stack.extend_from_slice(captured);
        }
        if !function.is_generator {
            return self.enter(index, self.stack.len() - base);
        }
        let slots = self.stack.drain(base..).chain(function.locals.iter().copied()).collect();
        let generator =
            self.make(Object::Generator { function: index, next: 0, slots: Some(slots) })?;
        self.stack.push(generator);
        Ok(())
    }

    /// Leaves one value on the stack for each parameter, from the arguments and the defaults.
    fn bind(
        &mut self,
        closure: Id,
        function: &Function,
        base: usize,
        keywords: Keywords,
    ) -> Ran<()> {
        let named = function.parameters.len() - usize::from(function.is_variadic);
        let surplus = self.stack.split_off(self.stack.len().min(base + named));
        let mut bound: Vec<_> = self.stack.drain(base..).map(Some).collect();
        bound.resize(named, None);
        for (name, value) in keywords {
            match function.parameters[..named].iter().position(|own| *own == name) {
                Some(at) if bound[at].is_none() => bound[at] = Some(value),
                _ => return throw_unworded("TypeError"),
            }
        }
        if let Object::Closure { defaults, .. } = &self.heap[closure] {
            for (slot, &default) in bound.iter_mut().rev().zip(defaults.iter().rev()) {
                slot.get_or_insert(default);
            }
        }
        if bound.contains(&None) || !(function.is_variadic || surplus.is_empty()) {
            return throw_unworded("TypeError");
        }
        self.stack.extend(bound.into_iter().flatten());
        if function.is_variadic {
            let rest = self.make(Object::Tuple(surplus))?;
            self.stack.push(rest);
        }
        Ok(())
    }

    /// Runs a generator until it yields a value, or ends.
    pub fn resume(&mut self, generator: Id) -> Ran<Option<Value>> {
        let Object::Generator { function, next, slots } = &mut self.heap[generator] else {
            return Ok(None);
        };
        let (function, next, Some(slots)) = (*function, *next, slots.take()) else {
            return Ok(None);
        };
        let (base, depth) = (self.stack.len(), self.frames.len());
        let frame =
            Frame { function: &self.program.functions[function as usize], next, base, made: None };
        self.spend(slots.len())?;
        self.stack.extend(slots);
        let yielded = self.call_back(|machine| {
            machine.frames.push(frame);
            Ok(())
        });
        let value = match yielded {
            Err(problem)
                if matches!(*problem, crate::Problem::Exception { class: "StopIteration", .. }) =>
            {
                return throw("RuntimeError", "generator raised StopIteration");
            }
            yielded => yielded?,
        };
        let Some(Frame { next, .. }) = self.frames.drain(depth..).next() else { return Ok(None) };
        self.heap[generator] =
            Object::Generator { function, next, slots: Some(self.stack.split_off(base)) };
        Ok(Some(value))
    }
}
