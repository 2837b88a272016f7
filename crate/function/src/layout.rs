//! What each parameter of the function means.

use tromino_core::SubBoard;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Top,
    Left,
    HoleRow,
    HoleCol,
    Size,
    Bottom,
    Right,
    /// The board, a counter, or anything else that does not describe the sub-board.
    Other,
}

/// How the size is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// One for each parameter.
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

    /// Every layout of a function whose parameters at these places are numbers, the usual first.
    pub fn all(parameters: usize, numbers: &[usize]) -> Vec<Self> {
        use Role::*;
        // Each is a base, a top, a bottom and a hole. The last two by size write `[r - 1][c - 1]`.
        const BY_SIZE: &[[i64; 4]] =
            &[[0, 0, 0, 0], [1, 1, 0, 1], [1, 0, 0, 1], [0, 1, 0, 1], [0, 0, 0, 1]];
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
        for shape in shapes.into_iter().filter(|shape| shape.len() <= numbers.len()) {
            let (measures, countings) =
                if shape.contains(&Size) { (MEASURES, BY_SIZE) } else { (&MEASURES[..1], BY_ENDS) };
            // One number more may stand anywhere. Any others are taken to come last.
            let places = &numbers[..numbers.len().min(shape.len() + 1)];
            let mut orders = Vec::new();
            arrange(shape, places, &mut vec![Other; parameters], &mut orders);
            for &measure in measures {
                for &[base, top, bottom, hole] in countings {
                    let counting = Counting { base, top, bottom, hole };
                    layouts.extend(orders.iter().map(|roles| Self {
                        roles: roles.clone(),
                        measure,
                        counting,
                        is_hole_relative: false,
                    }));
                }
            }
        }
        layouts
    }
}

/// Lists each way to give the roles to the places. Of twins, it takes the one with rows first.
fn arrange(shape: &[Role], places: &[usize], roles: &mut Vec<Role>, orders: &mut Vec<Vec<Role>>) {
    let Some((&role, rest)) = shape.split_first() else { return orders.push(roles.clone()) };
    for &place in places {
        let is_early = |first| roles[place..].contains(&first);
        let is_twin = (role == Role::Left && is_early(Role::Top))
            || (role == Role::Right && is_early(Role::Bottom));
        if roles[place] == Role::Other && !is_twin {
            roles[place] = role;
            arrange(rest, places, roles, orders);
            roles[place] = Role::Other;
        }
    }
}
