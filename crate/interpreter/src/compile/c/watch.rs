//! The instructions that tell a listener what the source calls things.

use super::{
    compiler::Compiler,
    operand::{Form, Operand, has_effects},
    types::INT,
};
use crate::{
    compile::code::Code,
    diagnostic::Ran,
    run::{
        debug::{BLANK, Detail, Watch},
        program::Op,
        value::Value,
    },
    syntax::c::tree::{Expression, ExpressionKind},
};

/// The variable or the field that an expression is.
fn variable_name(expression: &Expression) -> Option<&str> {
    match &expression.kind {
        ExpressionKind::Name(name) | ExpressionKind::Member(_, name) => Some(name),
        _ => None,
    }
}

/// The array, the row and the column of `a[i][j]`, and the field of `a[i][j].field`.
fn element_parts(target: &Expression) -> Option<([&Expression; 3], Option<&str>)> {
    let (element, field) = match &target.kind {
        ExpressionKind::Member(element, field) => (&**element, Some(&**field)),
        _ => (target, None),
    };
    let ExpressionKind::Index(outer) = &element.kind else { return None };
    let ExpressionKind::Index(inner) = &outer[0].kind else { return None };
    Some(([&inner[0], &inner[1], &outer[1]], field))
}

pub fn is_blank(operand: &Operand) -> bool {
    matches!(operand.code[..], [Op::Watch(Watch::Blank), _])
}

impl Compiler {
    pub fn blank(&self, name: &str) -> Option<Operand> {
        let code = vec![Op::Watch(Watch::Blank), Op::Push(Value::Int(BLANK))];
        self.builder.is_blank(name).then(|| Operand::value(code, INT))
    }

    pub fn watch_use(&mut self, written: &Expression, operand: Operand) -> Operand {
        let name = variable_name(written).filter(|_| operand.is_place());
        let watch = name.and_then(|name| self.builder.watch_variable(Watch::Use, name));
        Operand { code: code![watch, operand.code], ..operand }
    }

    /// The code to run after a target has been assigned. It reads the target again.
    pub fn watch_assignment(&mut self, written: &Expression) -> Ran<Code> {
        let Some(name) = variable_name(written).filter(|_| self.builder.detail() == Detail::Lines)
        else {
            return Ok(Code::new());
        };
        let target = self.expression_kind(&written.kind)?;
        self.watch_value(name, target)
    }

    pub fn then_watch(&mut self, assigned: Operand, written: &Expression) -> Ran<Operand> {
        Ok(Operand { code: code![assigned.code, self.watch_assignment(written)?], ..assigned })
    }

    pub fn watch_value(&mut self, name: &str, variable: Operand) -> Ran<Code> {
        Ok(match self.builder.watch_variable(Watch::Assign, name) {
            Some(watch) if !has_effects(&variable.code) => code![self.load(variable)?, watch],
            _ => Code::new(),
        })
    }

    /// An assignment to an element of a two-dimensional array, if that is what this is. Whatever
    /// may store something else is evaluated before the listener is told.
    pub fn watched_element(
        &mut self,
        [target, value]: &[Expression; 2],
        is_used: bool,
    ) -> Ran<Option<Operand>> {
        let parts = element_parts(target).filter(|_| self.builder.detail() >= Detail::Elements);
        let Some(([written, row, column], field)) = parts else { return Ok(None) };
        let mut before = Code::new();
        let mut settled = |compiler: &mut Self, written, is_needed_twice: bool| -> Ran<Operand> {
            let operand: Operand = compiler.expression(written)?;
            if matches!(operand.form, Form::List(_))
                || !(is_needed_twice || has_effects(&operand.code))
            {
                return Ok(operand);
            }
            let (keeping, kept) = compiler.keep(operand)?;
            before.extend(keeping);
            Ok(kept)
        };
        // C++ evaluates the value first, and the others last.
        let first = self.is_cpp().then(|| settled(self, value, false)).transpose()?;
        let array = settled(self, written, false)?;
        let (row, column) = (settled(self, row, true)?, settled(self, column, true)?);
        let value = first.map_or_else(|| settled(self, value, false), Ok)?;
        let (name, ty) = (variable_name(written).unwrap_or(""), self.describe(&array.ty));
        let watch = self.builder.watch_element(name, ty);
        let indexes = code![self.load(row.clone())?, self.load(column.clone())?];
        let line = self.subscript(array, row)?;
        let element = self.subscript(line, column)?;
        let target = field.map_or(Ok(element.clone()), |field| self.member(element, field))?;
        let assigned = self.assign(None, target, value, is_used)?;
        Ok(Some(Operand { code: code![before, indexes, watch, assigned.code], ..assigned }))
    }
}
