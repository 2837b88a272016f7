//! The statement that first calls the function.

use tromino_core::{Square, Tiling};

use crate::{
    board::Board,
    event::Run,
    layout::Layout,
    run::{Given, Memory, Options, run},
    tree::Program,
    value::Value,
};

#[derive(Clone)]
pub struct Start {
    pub text: String,
    /// `None` if the user's own start gives the parameters meanings that we do not know.
    pub layout: Option<Layout>,
    /// Whether it is known to be what the function expects, so that a failure is the function's.
    pub is_certain: bool,
    /// The number of the board's first row and column.
    pub base: i64,
    pub call: Call,
}

#[derive(Clone)]
pub enum Call {
    /// The user's statements, as a function of the program.
    Written(usize),
    /// The layout gives the arguments, and these stand where it has no role.
    Found(Vec<Given>),
}

pub fn board(k: u32, row: u32, col: u32) -> Tiling {
    Tiling::new(k, Square { row, col }).expect("BUG: the square is on the board")
}

impl Start {
    pub fn run(&self, program: &Program, tiling: Tiling, options: Options) -> Run {
        self.run_with(program, tiling, options, None)
    }

    pub fn run_with(
        &self,
        program: &Program,
        tiling: Tiling,
        options: Options,
        memory: Option<&mut Memory>,
    ) -> Run {
        let Square { row, col } = tiling.defect();
        let (function, given) = match (&self.call, &self.layout) {
            (Call::Found(others), Some(layout)) => {
                let value = |(&role, &other)| {
                    layout
                        .value(role, tiling.board())
                        .map_or(other, |number| Given::Value(Value::Int(number)))
                };
                (0, layout.roles.iter().zip(others).map(value).collect())
            }
            (&Call::Written(function), _) => (
                function,
                [row, col, tiling.side(), tiling.k()]
                    .map(|number| Given::Value(Value::Int(number.into())))
                    .to_vec(),
            ),
            (Call::Found(_), None) => unreachable!("BUG: a start is found by its layout"),
        };
        run(program, function, &given, Board::new(tiling, self.base), options, memory)
    }
}
