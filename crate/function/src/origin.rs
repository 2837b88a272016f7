//! From a fault to the line where its wrong value was made.

use tromino_interpreter::{Location, Problem};

use crate::{
    board::Storage,
    code::Code,
    dependence::{Kind::*, Origin},
    event::{Run, What},
    fault::{Fault, Finding, Misplaced, Part},
    repair::repairable_line,
};

/// More lines than this are not tried for a repair.
const MOST_SUSPECTS: usize = 24;

pub struct Backtrace<'a> {
    pub code: &'a Code,
    /// The run that failed, recorded with its lines.
    pub run: &'a Run,
    /// Of its board. An array should have room for every index up to this.
    pub side: i64,
    /// The lines of blanks that the student has filled in.
    pub filled: &'a [u32],
    /// Whether a changed source passes.
    pub passes: Option<&'a dyn Fn(&Code) -> bool>,
}

impl Backtrace<'_> {
    /// Names a second line, if one is likelier than that on which the fault shows.
    pub fn follow_back(&self, mut finding: Finding) -> Finding {
        let slice = self.run.dependences.slice(finding.statement, &[Assignment, Parameter, Result]);
        let origin = self.overwriting(&finding).or_else(|| self.origin(&finding));
        let mut suspects = finding.lines();
        suspects.extend(origin.iter().map(|(line, _)| *line));
        suspects.extend(
            slice.iter().filter(|it| it.kind != CheckedParameter).map(|it| self.line_of(it)),
        );
        suspects.extend(self.run.dependences.earlier_lines(finding.statement, true));
        // A wrong call or square is this call's doing, as all before it was right.
        if !matches!(finding.fault.code(), "not-a-quadrant" | "wrong-hole" | "wrong-square") {
            suspects.extend(self.run.dependences.earlier_lines(finding.statement, false));
        }
        let is_of_array = matches!(finding.fault, Fault::Storage(_));
        let repaired = if is_of_array {
            None
        } else {
            self.repair(&mut suspects, missing_name(&finding.fault))
        };
        let is_filled = |at: &Location| self.filled.contains(&at.line);
        let filled =
            finding.lines().into_iter().chain(origin.iter().map(|(line, _)| *line)).find(is_filled);
        finding.is_repaired = repaired.is_some();
        match repaired.or(filled) {
            // The line itself has the slip, so the test that led to it is innocent.
            Some(line) if line == finding.line => {
                finding.second =
                    finding.second.filter(|(_, part)| *part != Part::Guard || repaired.is_none())
            }
            Some(line) => finding.second = Some((line, Part::Slip)),
            None => {
                finding.second = origin.filter(|(line, _)| *line != finding.line).or(finding.second)
            }
        }
        finding
    }

    /// The first line that one small change puts right. Blanks that were filled in come first.
    pub fn repair(&self, suspects: &mut Vec<Location>, missing: Option<&str>) -> Option<Location> {
        let mut seen = Vec::new();
        suspects.retain(|&at| {
            at.line > 0 && !seen.contains(&at) && {
                seen.push(at);
                true
            }
        });
        suspects.sort_by_key(|at| !self.filled.contains(&at.line));
        suspects.truncate(MOST_SUSPECTS);
        let functions = self.code.quick.functions().filter(|function| {
            let lines = function.at.line..=function.last_line;
            suspects
                .iter()
                .take(1)
                .any(|at| at.file == function.at.file && lines.contains(&at.line))
        });
        let parameters = functions.flat_map(|function| &function.parameters).map(|it| &*it.name);
        let assigned = self.run.events.iter().filter_map(|event| match &event.what {
            What::Set(name, _) if suspects.contains(&event.lines.innermost) => Some(&**name),
            _ => None,
        });
        let mut variables: Vec<&str> = parameters.chain(assigned).chain(missing).collect();
        variables.sort_unstable();
        variables.dedup();
        repairable_line(self.code, suspects, &variables, self.passes?)
    }

    fn line_of(&self, origin: &Origin) -> Location {
        self.run.dependences.line(origin.statement)
    }

    /// Whether an earlier event of some kind, which was right, has used the same value.
    fn has_served(
        &self,
        origin: &Origin,
        finding: &Finding,
        is_of_kind: fn(&What) -> bool,
    ) -> bool {
        let mut right =
            self.run.events.iter().take(finding.event).filter(|it| is_of_kind(&it.what));
        right.any(|it| self.run.dependences.slice(it.lines.statement, &[]).contains(&origin))
    }

    /// The line on which a later call put this call's wrong label into a variable that both use.
    fn overwriting(&self, finding: &Finding) -> Option<(Location, Part)> {
        let Fault::MixedLabels { label, .. } = &finding.fault else { return None };
        let dependences = &self.run.dependences;
        // The line stores a variable as it is, and yet not the value that this call gave it.
        let at = dependences.line(finding.statement);
        let line =
            self.code.files.get(at.file as usize)?.lines().nth(at.line.checked_sub(1)? as usize)?;
        let stored = line.split([';', '#']).next()?.rsplit('=').next()?.trim();
        let used = dependences.slice(finding.statement, &[]);
        let Origin { name, .. } =
            used.iter().find(|it| *it.name == *stored && it.text.as_ref() != Some(label))?;
        let mut earlier = self.run.events.iter().take(finding.event).rev();
        let last = earlier.find(|it| matches!(&it.what, What::Set(own, _) if own == name))?;
        let is_later = dependences.call(last.lines.statement) > dependences.call(finding.statement);
        let is_label = matches!(&last.what, What::Set(_, text) if text == label);
        (is_later && is_label).then(|| (last.lines.innermost, Part::Shared(name.to_string())))
    }

    /// The assignment that made the value which the fault is about.
    fn origin(&self, finding: &Finding) -> Option<(Location, Part)> {
        let assigned_through = |kinds| {
            let slice = self.run.dependences.slice(finding.statement, kinds);
            slice.into_iter().filter(|it| it.kind == Assignment)
        };
        let assigned = || assigned_through(&[Parameter, Result]);
        let with_value = |values: Vec<String>| {
            assigned().filter(move |it| it.text.as_ref().is_some_and(|own| values.contains(own)))
        };
        let with_label = |label: &String, is_use| {
            with_value(vec![label.clone()]).find(|it| !self.has_served(it, finding, is_use))
        };
        let is_call: fn(&What) -> bool = |what| matches!(what, What::Call(_));
        let is_use: fn(&What) -> bool = |what| matches!(what, What::Call(_) | What::Write(..));
        let with_number = |numbers: &[i64]| {
            let nearest = with_value(numbers.iter().map(i64::to_string).collect()).next();
            nearest.filter(|origin| !self.has_served(origin, finding, is_use))
        };
        let array = || {
            assigned_through(&[Parameter, CheckedParameter, Result]).find(|it| it.text.is_none())
        };
        let origin = match &finding.fault {
            Fault::Storage(Storage::Copied) => {
                return Some((self.code.symbol(self.run.first_call.as_ref()?.0).at, Part::Slip));
            }
            Fault::Storage(Storage::SharedRows) | Fault::Crash(Problem::NullPointer) => array(),
            &Fault::Crash(Problem::IndexOutside { index, length }) => {
                let is_too_small = (length as i64..=self.side).contains(&index);
                if is_too_small { array() } else { with_number(&[index]) }
            }
            // A global of the same name has a value, so only an empty declaration is to blame.
            Fault::Crash(Problem::NoValue(name)) => {
                assigned().find(|it| *it.name == **name && it.text.as_deref() == Some(""))
            }
            Fault::SharedLabel { label, .. } if label == "true" => array(),
            Fault::NotAQuadrant { strays, .. } => with_number(strays),
            Fault::Crash(Problem::Exception { .. } | Problem::DivisionByZero) => {
                let used = assigned().find(|it| it.text.is_some())?;
                return Some((self.line_of(used), Part::Operand(used.name.to_string())));
            }
            // A call's size or corner is equal to a label only by chance.
            Fault::SharedLabel { label, .. } => with_label(label, is_call),
            Fault::MixedLabels { label, .. } => with_label(label, is_use),
            &Fault::WrongStart(_, given) => with_number(&[given]),
            Fault::WrongHole { due, given, .. } => with_number(&unlike(given, &[*due])),
            Fault::WrongSquare { place, why: Misplaced::NotCentre(due) } => {
                with_number(&unlike(place, due))
            }
            _ => None,
        }?;
        let part = if origin.text.is_some() { Part::Origin } else { Part::Array };
        Some((self.line_of(origin), part(origin.name.to_string()))).filter(|(at, _)| at.line > 0)
    }
}

/// The variable that a run has crashed for want of.
fn missing_name(fault: &Fault) -> Option<&str> {
    match fault {
        Fault::Crash(Problem::NoValue(name)) => Some(name),
        Fault::Crash(Problem::Exception { class: "NameError", message }) => {
            message.as_ref()?.split('\'').nth(1)
        }
        _ => None,
    }
}

/// The row and the column of a place, unless one of the right places has it too.
fn unlike(place: &[i64; 2], right: &[[i64; 2]]) -> Vec<i64> {
    (0..2)
        .filter(|&axis| right.iter().all(|due| due[axis] != place[axis]))
        .map(|axis| place[axis])
        .collect()
}
