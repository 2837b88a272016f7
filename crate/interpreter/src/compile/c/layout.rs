//! How much memory a type takes, and how its cells are laid out.

use super::{
    compiler::Compiler,
    types::{Length, Size, Type},
};
use crate::{
    diagnostic::{Feature, Limit, Ran, refuse},
    run::{
        program::{Layout, Shape},
        value::Number,
    },
};

impl Compiler {
    /// Whether the code of a value leaves a pointer to its cells.
    pub fn is_aggregate(&self, ty: &Type) -> bool {
        matches!(ty, Type::Array(..) | Type::Class(_)) && !self.is_java()
    }

    pub fn size(&self, ty: &Type) -> Ran<Size> {
        let cell = |bytes: u64, alignment| Size { cells: 1, bytes, alignment };
        let times = |one: Size, count: usize| {
            let cells = one.cells.checked_mul(count).filter(|&cells| cells <= i32::MAX as usize);
            Ok(Size {
                cells: cells.ok_or(Limit::Memory)?,
                bytes: one.bytes.saturating_mul(count as u64),
                ..one
            })
        };
        Ok(match ty {
            Type::Number(number) => cell(number.bytes() as u64, number.bytes() as u64),
            Type::Array(element, Length::Fixed(length)) => {
                return times(self.size(element)?, *length);
            }
            Type::Class(class) if !self.is_java() => match self.classes[*class].size {
                Some(size) => size,
                None => return refuse(&*self.classes[*class].name),
            },
            Type::Sequence("array", element, length) => {
                Size { cells: 1, ..times(self.size(element)?, *length)? }
            }
            Type::Sequence(..) => cell(24, 8),
            Type::Library("string") => cell(32, 8),
            Type::Array(..) | Type::Void => return Err(Feature::Operands.into()),
            _ => cell(8, 8),
        })
    }

    pub fn layout(&self, ty: &Type) -> Layout {
        let Size { cells, bytes, .. } = self.size(ty).unwrap_or_default();
        let shape = match ty {
            Type::Pointer(target) => Shape::Pointer(target.leaf().number()),
            _ if self.is_aggregate(ty) => Shape::Struct,
            _ => ty.number().map_or(Shape::Other, Shape::Number),
        };
        Layout { shape, cells, bytes }
    }

    /// As a student would write it.
    pub fn describe(&self, ty: &Type) -> String {
        const C: [&str; 12] = [
            "bool",
            "char",
            "unsigned char",
            "short",
            "unsigned short",
            "char",
            "int",
            "unsigned",
            "long",
            "unsigned long",
            "float",
            "double",
        ];
        match ty {
            Type::Void | Type::Any => "void".into(),
            Type::Null => "null".into(),
            Type::Number(Number::Bool) if self.is_java() => "boolean".into(),
            Type::Number(Number::I8) if self.is_java() => "byte".into(),
            Type::Number(number) => C[*number as usize].into(),
            Type::Pointer(target) => format!("{}*", self.describe(target)),
            Type::Array(..) => {
                let dimension = |ty: &Type| match ty {
                    Type::Array(_, Length::Fixed(length)) => Some(format!("[{length}]")),
                    Type::Array(..) => Some("[]".into()),
                    _ => None,
                };
                let dimensions =
                    std::iter::successors(Some(ty), |ty| ty.element()).map_while(dimension);
                self.describe(ty.leaf()) + &dimensions.collect::<String>()
            }
            Type::Class(class) => self.classes[*class].name.to_string(),
            Type::Sequence("[]", element, _) => format!("{}[]", self.describe(element)),
            Type::Sequence(name, element, _) => format!("{name}<{}>", self.describe(element)),
            Type::Library(name) => name.to_string(),
        }
    }
}
