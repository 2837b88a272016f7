//! Which statement made each value that another used. Following that back from a fault is what
//! debuggers call dynamic slicing.

use std::{collections::HashMap, rc::Rc};

use tromino_interpreter::Location;

#[derive(Default)]
pub struct Dependences {
    /// Each run of a statement inside the function. Outside it, each line is there once.
    statements: Vec<Statement>,
    outside: HashMap<Location, usize>,
    /// The latest assignment to each name, wherever it was made.
    latest: HashMap<Rc<str>, Origin>,
}

struct Statement {
    at: Location,
    /// Which call of the function it is in, from 1. It is 0 outside the function.
    call: u32,
    inputs: Vec<Origin>,
}

/// Where a variable got its value.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    pub name: Rc<str>,
    pub statement: usize,
    /// An array or an object has none, and neither has a parameter. It is empty for a variable
    /// that is only declared.
    pub text: Option<String>,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Assignment,
    /// Of a helper.
    Parameter,
    /// Of the recursive function, whose numbers the induction has found right.
    CheckedParameter,
    /// What a helper has returned.
    Result,
}

/// The variables that one call has given values to.
pub type Scope = Vec<Origin>;

impl Dependences {
    pub fn begin(&mut self, at: Location, call: u32) -> usize {
        let next = self.statements.len();
        let place = if call == 0 { *self.outside.entry(at).or_insert(next) } else { next };
        if place == next {
            self.statements.push(Statement { at, call, inputs: Vec::new() });
        }
        place
    }

    pub fn assign(&mut self, scope: &mut Scope, origin: Origin) {
        scope.retain(|own| own.name != origin.name);
        scope.push(origin.clone());
        self.latest.insert(origin.name.clone(), origin);
    }

    pub fn use_in(&mut self, statement: usize, scope: &Scope, name: &Rc<str>) {
        let own = scope.iter().find(|origin| origin.name == *name);
        if let Some(origin) = own.or(self.latest.get(name)).cloned() {
            self.add_input(statement, origin);
        }
    }

    pub fn add_input(&mut self, statement: usize, origin: Origin) {
        if let Some(Statement { inputs, .. }) = self.statements.get_mut(statement) {
            inputs.retain(|known| known.name != origin.name);
            inputs.push(origin);
        }
    }

    pub fn line(&self, statement: usize) -> Location {
        self.statements.get(statement).map_or(Location::default(), |own| own.at)
    }

    /// Which call of the function a statement is in. A later call has a larger number.
    pub fn call(&self, statement: usize) -> u32 {
        self.statements.get(statement).map_or(0, |own| own.call)
    }

    /// What a statement rests on, the nearest first. It goes on through the origins of these kinds.
    pub fn slice(&self, statement: usize, kinds: &[Kind]) -> Vec<&Origin> {
        let inputs =
            |statement: usize| self.statements.get(statement).into_iter().flat_map(|it| &it.inputs);
        let (mut slice, mut next): (Vec<_>, _) = (inputs(statement).collect(), 0);
        while let Some(Origin { statement, kind, .. }) =
            slice.get(next).copied().filter(|_| next < LONGEST_SLICE)
        {
            let new: Vec<_> = inputs(*statement)
                .filter(|input| kinds.contains(kind) && !slice.contains(input))
                .collect();
            slice.extend(new);
            next += 1;
        }
        slice
    }

    /// The lines outside the function that were run, in the order in which they were reached.
    pub fn outside_lines(&self) -> impl DoubleEndedIterator<Item = Location> {
        self.statements.iter().filter(|own| own.call == 0).map(|own| own.at)
    }

    /// The lines inside it that were run before a statement, the latest first: those of that
    /// statement's own call, or else those of the others.
    pub fn earlier_lines(&self, statement: usize, is_own: bool) -> impl Iterator<Item = Location> {
        let call = self.call(statement);
        let earlier = self.statements.iter().take(statement).rev();
        earlier.filter(move |it| it.call > 0 && (it.call == call) == is_own).map(|it| it.at)
    }

    /// A number that the function uses and never assigns, with the line that uses it.
    pub fn set_elsewhere(&self) -> Option<(Rc<str>, Location)> {
        let is_outside = |origin: &Origin| self.statements[origin.statement].call == 0;
        let is_foreign = |origin: &&Origin| {
            origin.text.is_some() && is_outside(origin) && is_outside(&self.latest[&origin.name])
        };
        let inside = self.statements.iter().filter(|own| own.call > 0);
        inside
            .into_iter()
            .find_map(|own| Some((own.inputs.iter().find(is_foreign)?.name.clone(), own.at)))
    }
}

const LONGEST_SLICE: usize = 200;
