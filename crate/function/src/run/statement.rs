//! Running statements.

use super::{Machine, Result};
use crate::{
    event::{Halt, What},
    tree::{Action, Id, Statement},
    value::{Undefined, Value},
};

/// How a statement ends.
enum Flow {
    Next,
    Break,
    Continue,
    Return,
}

impl Machine<'_> {
    pub(super) fn body(&mut self) -> Result<()> {
        if !matches!(self.block(&self.function.body)?, Flow::Return) {
            self.go_to(self.function.last_line);
            self.result = Value::Nothing;
        }
        Ok(())
    }

    fn block(&mut self, block: &[Statement]) -> Result<Flow> {
        for statement in block {
            match self.statement(statement)? {
                Flow::Next => {}
                other => return Ok(other),
            }
        }
        Ok(Flow::Next)
    }

    fn statement(&mut self, &Statement { line, ref action }: &Statement) -> Result<Flow> {
        self.go_to(line);
        match action {
            Action::Evaluate(expression) => self.known(*expression).map(|_| Flow::Next),
            Action::If { test, then, otherwise } => {
                let branch = if self.test(*test)? { then } else { otherwise };
                self.branch(line, branch)
            }
            Action::Switch { value, cases, body } => {
                let start = self.case(*value, cases)?.unwrap_or(body.len());
                let flow = self.branch(line, &body[start..])?;
                Ok(if let Flow::Break = flow { Flow::Next } else { flow })
            }
            &Action::Loop { test, tests_first, step, ref body } => {
                self.repeat(line, body, |machine, round| {
                    if let Some(step) = step.filter(|_| round > 0) {
                        machine.known(step)?;
                    }
                    Ok((round == 0 && !tests_first) || machine.test(test)?)
                })
            }
            Action::ForEach { target, row, body } => {
                let Value::Row { start, length } = self.known(*row)? else {
                    return Err(Undefined::Unsupported.into());
                };
                self.repeat(line, body, |machine, round| {
                    let value = (round < length.into())
                        .then(|| machine.heap[start as usize + round as usize]);
                    machine.take_turn(*target, value)
                })
            }
            Action::ForRange { target, range, body } => {
                let [start, end, step] =
                    range.map(|bound| Ok::<_, Halt>(self.known(bound)?.as_index()?));
                let (start, end, step) = (start?, end?, step?);
                self.repeat(line, body, |machine, round| {
                    let number = start.saturating_add(step.saturating_mul(round));
                    let is_within = if step < 0 { number > end } else { number < end };
                    machine.take_turn(*target, is_within.then_some(Value::Int(number)))
                })
            }
            Action::Break => Ok(Flow::Break),
            Action::Continue => Ok(Flow::Continue),
            &Action::Return(value) => {
                self.result =
                    if let Some(value) = value { self.known(value)? } else { Value::Nothing };
                Ok(Flow::Return)
            }
        }
    }

    fn test(&mut self, test: Id) -> Result<bool> {
        let holds = self.known(test).map(Value::is_true);
        if matches!(holds, Ok(_) | Err(Halt::Blank)) {
            self.record(|_| What::Test(holds.ok()));
        }
        holds
    }

    /// A `return` keeps its guard, which is then what led the call to its end.
    fn branch(&mut self, guard: u32, block: &[Statement]) -> Result<Flow> {
        let outer = std::mem::replace(&mut self.lines.guard, guard);
        let flow = self.block(block)?;
        if !matches!(flow, Flow::Return) {
            self.lines.guard = outer;
        }
        Ok(flow)
    }

    /// Where a `switch` starts in its body.
    fn case(&mut self, value: Id, cases: &[(Option<Id>, usize)]) -> Result<Option<usize>> {
        let (value, mut default) = (self.known(value)?, None);
        for &(label, start) in cases {
            match label {
                Some(label) if self.known(label)? == value => return Ok(Some(start)),
                Some(_) => {}
                None => default = Some(start),
            }
        }
        Ok(default)
    }

    /// Runs a loop's body for as long as `goes_on` says, which is told how many rounds have been run.
    fn repeat(
        &mut self,
        line: u32,
        body: &[Statement],
        goes_on: impl Fn(&mut Self, i64) -> Result<bool>,
    ) -> Result<Flow> {
        for round in 0.. {
            self.go_to(line);
            self.spend(1)?;
            if !goes_on(self, round)? {
                break;
            }
            match self.block(body)? {
                Flow::Next | Flow::Continue => {}
                Flow::Break => break,
                Flow::Return => return Ok(Flow::Return),
            }
        }
        Ok(Flow::Next)
    }

    fn take_turn(&mut self, target: Id, value: Option<Value>) -> Result<bool> {
        value.map_or(Ok(false), |value| self.assign(target, value).map(|_| true))
    }
}
