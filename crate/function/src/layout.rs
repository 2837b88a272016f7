//! What each number that the function is handed means.

use serde::Serialize;
use tromino_core::{Quadrant, Square, SubBoard, Tiling};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Top,
    Left,
    HoleRow,
    HoleCol,
    Size,
    Bottom,
    Right,
    /// A counter, or anything else that does not describe the sub-board.
    Other,
}

impl Role {
    pub fn is_hole(self) -> bool {
        matches!(self, Self::HoleRow | Self::HoleCol)
    }
}

/// A square of squares, counted from 0. It may reach off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Area {
    pub row: i32,
    pub col: i32,
    pub side: i32,
}

impl Area {
    pub fn at(Square { row, col }: Square, side: u32) -> Self {
        Self { row: row as i32, col: col as i32, side: side as i32 }
    }

    pub fn quadrant_of(self, whole: Self) -> Option<Quadrant> {
        let is_it = |quadrant: &Quadrant| {
            let [down, right] = [quadrant.down(), quadrant.right()].map(|it| self.side * it as i32);
            (whole.row + down, whole.col + right, whole.side) == (self.row, self.col, 2 * self.side)
        };
        Quadrant::ALL.into_iter().find(is_it)
    }
}

/// How the size is given, the usual way first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Measure {
    Side,
    Power,
    Half,
    SideLessOne,
}

/// How rows and columns are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counting {
    /// The number of the board's first row.
    pub base: i64,
    /// What the whole board's `Top` is. Under `base`, it is the row before the sub-board.
    pub top: i64,
    /// What the whole board's `Bottom` is, less its side.
    pub bottom: i64,
    /// What a hole's row is, when it is in the first.
    pub hole: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// One for each number.
    pub roles: Vec<Role>,
    pub measure: Measure,
    pub counting: Counting,
    /// Whether a hole is counted from its own sub-board's corner.
    pub is_hole_relative: bool,
}

impl Layout {
    /// What a call on this sub-board must be handed in this role.
    pub fn value(&self, role: Role, board: SubBoard) -> Option<i64> {
        let Counting { top, bottom, hole, .. } = self.counting;
        let [row, col, side] =
            [board.origin().row, board.origin().col, board.side()].map(i64::from);
        let hole = |at: u32, corner: i64| {
            i64::from(at) + hole - if self.is_hole_relative { corner } else { 0 }
        };
        Some(match (role, self.measure) {
            (Role::Top, _) => row + top,
            (Role::Left, _) => col + top,
            (Role::Bottom, _) => row + side + bottom,
            (Role::Right, _) => col + side + bottom,
            (Role::HoleRow, _) => hole(board.hole().row, row),
            (Role::HoleCol, _) => hole(board.hole().col, col),
            (Role::Size, Measure::Side) => side,
            (Role::Size, Measure::Power) => side.ilog2().into(),
            (Role::Size, Measure::Half) => side / 2,
            (Role::Size, Measure::SideLessOne) => side - 1,
            (Role::Other, _) => return None,
        })
    }

    /// The same for the whole board, as an expression over the start's variables.
    pub fn text(&self, role: Role, divides: &str) -> Option<String> {
        let plus = |name: &str, offset: i64| match offset {
            0 => name.into(),
            ..0 => format!("{name} - {}", -offset),
            _ => format!("{name} + {offset}"),
        };
        Some(match (role, self.measure) {
            (Role::Top | Role::Left, _) => self.counting.top.to_string(),
            (Role::Bottom | Role::Right, _) => plus("size", self.counting.bottom),
            (Role::HoleRow, _) => plus("row", self.counting.hole),
            (Role::HoleCol, _) => plus("col", self.counting.hole),
            (Role::Size, Measure::Side) => "size".into(),
            (Role::Size, Measure::Power) => "k".into(),
            (Role::Size, Measure::Half) => format!("size {divides} 2"),
            (Role::Size, Measure::SideLessOne) => plus("size", -1),
            (Role::Other, _) => return None,
        })
    }

    pub fn parameter(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|&own| own == role)
    }

    /// The layouts that start the whole board as this one does, and differ only below it.
    pub fn and_its_twins(&self) -> impl Iterator<Item = Self> {
        (0..8).map(|choices| {
            let mut twin = Self { is_hole_relative: choices & 4 != 0, ..self.clone() };
            for (choice, one, other) in [(1, Role::Top, Role::Left), (2, Role::Bottom, Role::Right)]
            {
                if let Some((one, other)) =
                    self.parameter(one).zip(self.parameter(other)).filter(|_| choices & choice != 0)
                {
                    twin.roles.swap(one, other);
                }
            }
            twin
        })
    }

    /// The squares that a call's numbers name, whether or not they are a sub-board.
    pub fn area(&self, numbers: &[i64]) -> Option<Area> {
        let number = |role| i16::try_from(*numbers.get(self.parameter(role)?)?).ok().map(i32::from);
        let [top, bottom] = [self.counting.top, self.counting.bottom].map(|offset| offset as i32);
        let (row, col) = (number(Role::Top)? - top, number(Role::Left)? - top);
        let side = match (number(Role::Size), self.measure) {
            (None, _) => number(Role::Bottom)? - bottom - row,
            (Some(side), Measure::Side) => side,
            (Some(power), Measure::Power) => (0..15).contains(&power).then(|| 1 << power)?,
            (Some(half), Measure::Half) => (2 * half).max(1),
            (Some(less), Measure::SideLessOne) => less + 1,
        };
        (side > 0).then_some(Area { row, col, side })
    }

    /// The k of a first call, if its numbers name a whole board.
    pub fn whole_k(&self, numbers: &[i64]) -> Option<u32> {
        let k = self.area(numbers)?.side.ilog2();
        let board = Tiling::new(k, Square { row: 0, col: 0 }).ok()?.board();
        let is_right = |(&role, &number): (&Role, &i64)| {
            role.is_hole() || self.value(role, board).is_none_or(|due| due == number)
        };
        self.roles.iter().zip(numbers).all(is_right).then_some(k)
    }

    /// The board that a first call is on. Without a hole among its numbers, `mark` is the defect.
    pub fn tiling(&self, numbers: &[i64], mark: Option<[i64; 2]>) -> Option<Tiling> {
        let number = |role| numbers.get(self.parameter(role)?).map(|it| it - self.counting.hole);
        let marked = mark.map(|place| place.map(|at| at - self.counting.base));
        let [row, col] =
            number(Role::HoleRow).zip(number(Role::HoleCol)).map(Into::into).or(marked)?;
        let defect = Square { row: row.try_into().ok()?, col: col.try_into().ok()? };
        Tiling::new(self.whole_k(numbers)?, defect).ok()
    }

    pub fn has_hole(&self) -> bool {
        self.parameter(Role::HoleRow).is_some()
    }

    /// The layouts of so many numbers in which each `fits` its role, the usual first. It is asked
    /// about a layout without roles, the number's place and a role.
    pub fn all(count: usize, fits: impl Fn(&Self, usize, Role) -> bool) -> Vec<Self> {
        use Role::*;
        // Each is a base, a top, a bottom and a hole. Some write `[r - 1][c - 1]`, or print `r + 1`.
        const BY_SIZE: &[[i64; 4]] =
            &[[0, 0, 0, 0], [1, 1, 0, 1], [1, 0, 0, 1], [0, 1, 0, 1], [1, 0, 0, 0], [0, 0, 0, 1]];
        const BY_ENDS: &[[i64; 4]] =
            &[[0, 0, -1, 0], [1, 1, 0, 1], [0, 0, 0, 0], [1, 0, 0, 1], [1, 1, 1, 1], [0, 1, 0, 1]];
        const MEASURES: &[Measure] =
            &[Measure::Side, Measure::Power, Measure::Half, Measure::SideLessOne];
        let shapes: [&[Role]; 4] = [
            &[Top, Left, Bottom, Right, HoleRow, HoleCol],
            &[Top, Left, HoleRow, HoleCol, Size],
            &[Top, Left, Bottom, Right],
            &[Top, Left, Size],
        ];
        let mut layouts = Vec::new();
        for shape in shapes.into_iter().filter(|shape| shape.len() <= count) {
            let (measures, countings) =
                if shape.contains(&Size) { (MEASURES, BY_SIZE) } else { (&MEASURES[..1], BY_ENDS) };
            for &measure in measures {
                for &[base, top, bottom, hole] in countings {
                    let counting = Counting { base, top, bottom, hole };
                    let bare =
                        Self { roles: Vec::new(), measure, counting, is_hole_relative: false };
                    // One number more may stand anywhere. Any others are taken to come last.
                    let fits = |place, role| place <= shape.len() && fits(&bare, place, role);
                    let mut add =
                        |roles: &[Role]| layouts.push(Self { roles: roles.into(), ..bare });
                    arrange(shape, &mut vec![Other; count], &fits, &mut add);
                }
            }
        }
        layouts
    }
}

/// Finds each way to give the roles to the places. Of twins, it takes the one with rows first.
fn arrange(
    shape: &[Role],
    roles: &mut [Role],
    fits: &dyn Fn(usize, Role) -> bool,
    add: &mut dyn FnMut(&[Role]),
) {
    let Some((&role, rest)) = shape.split_first() else { return add(roles) };
    for place in 0..roles.len() {
        let is_early = |first| roles[place..].contains(&first);
        let is_twin = (role == Role::Left && is_early(Role::Top))
            || (role == Role::Right && is_early(Role::Bottom));
        if roles[place] == Role::Other && !is_twin && fits(place, role) {
            roles[place] = role;
            arrange(rest, roles, fits, add);
            roles[place] = Role::Other;
        }
    }
}
