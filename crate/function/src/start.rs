//! How the function is started on a board.

use std::{collections::HashMap, rc::Rc};

use tromino_core::{Square, Tiling};
use tromino_interpreter::{Ending, Language, Problem, Value, Variable};

use crate::{
    board::{Board, Frame},
    code::Code,
    event::{Halt, Number, Place, Run},
    harness,
    layout::Layout,
    record::{Input, Keep, Plan},
};

/// One way to give a program a board.
pub type Way = Rc<dyn Fn(Tiling) -> Input>;

#[derive(Clone)]
pub struct Start {
    pub function: usize,
    /// Those of the first call that was seen. They show which parameter each belongs to.
    pub numbers: Vec<Number>,
    /// `None` if the user's own start gives the numbers meanings that we do not know.
    pub layout: Option<Layout>,
    /// The number of the board's first row and column.
    pub base: i64,
    pub caller: Caller,
    /// Whether the layout's numbers replace those of the caller.
    pub replaces: bool,
    /// Whether it is known to be what the function expects, so that a failure is the function's.
    pub is_certain: bool,
    /// Whether the runs bear out the way in which the caller reads the board.
    pub shows_input: bool,
    /// The arrays that are not the board.
    pub ignored: Rc<[Rc<str>]>,
    pub prints_pieces: bool,
}

#[derive(Clone)]
pub enum Caller {
    /// The program, which reads the board. With the way's place among those that were tried.
    Reading(usize, Way),
    /// The program, which has a board of its own.
    Fixed(Rc<Fixed>),
    /// Added text, with the user's statements if they gave some.
    Harness(Option<String>),
}

pub struct Fixed {
    pub input: Input,
    /// The place and the cell that the program marks as its defect.
    pub mark: Option<(Place, Value)>,
    /// The cell of each place that the function writes on that board.
    pub cells: HashMap<Place, Value>,
}

pub fn board(k: u32, row: u32, col: u32) -> Tiling {
    Tiling::new(k, Square { row, col }).expect("BUG: the square is on the board")
}

impl Start {
    pub fn with_layout(&self, layout: Layout) -> Self {
        Self { base: layout.counting.base, layout: Some(layout), ..self.clone() }
    }

    pub fn frame(&self, tiling: Tiling) -> Frame {
        Frame { tiling, base: self.base }
    }

    pub fn values(&self) -> Vec<i64> {
        self.numbers.iter().map(|number| number.value).collect()
    }

    /// The board of a program that fixes it.
    pub fn own_board(&self) -> Option<Tiling> {
        let Caller::Fixed(fixed) = &self.caller else { return None };
        self.layout.as_ref()?.tiling(&self.values(), fixed.mark.map(|(place, _)| place))
    }

    pub fn plan(&self, tiling: Tiling, keep: Keep) -> Plan<'_> {
        let Square { row, col } = tiling.defect();
        let [row, col, side, k] = [row, col, tiling.side(), tiling.k()].map(i64::from);
        let layout = self.layout.as_ref().filter(|_| self.replaces);
        let replaced = layout
            .iter()
            .flat_map(|it| it.roles.iter().map(|&role| it.value(role, tiling.board())));
        let (input, exchanged) = match &self.caller {
            Caller::Reading(_, way) => (way(tiling), None),
            Caller::Fixed(fixed) => {
                let cell = fixed.cells.get(&self.frame(tiling).place_of(tiling.defect()));
                (fixed.input.clone(), fixed.mark.zip(cell).map(|((_, mark), &cell)| [mark, cell]))
            }
            Caller::Harness(_) => Default::default(),
        };
        Plan {
            k: tiling.k(),
            functions: std::slice::from_ref(&self.function),
            input,
            harness: [row, col, side, k, self.base],
            replaced: replaced.collect(),
            exchanged,
            ignored: &self.ignored,
            prints_pieces: self.prints_pieces,
            keep,
            ..Plan::default()
        }
    }

    /// Whether a run's first call is on this board.
    pub fn is_on(&self, tiling: Tiling, run: &Run) -> bool {
        let Some((_, numbers)) = &run.first_call else { return false };
        let values: Vec<_> = numbers.iter().map(|number| number.value).collect();
        let mark = run.mark.as_ref().map(|write| write.place);
        match (&self.caller, &self.layout) {
            (Caller::Reading(..), Some(layout)) if !self.replaces => {
                layout.tiling(&values, mark) == Some(tiling)
            }
            // A function that looks for its hole needs the mark there.
            (Caller::Fixed(_), Some(layout)) if !layout.has_hole() => {
                self.own_board() == Some(tiling)
                    || self.plan(tiling, Keep::Writes).exchanged.is_some()
            }
            _ => true,
        }
    }

    /// A start that is not the program's own says nothing of a board that its array has no room for.
    pub fn fits(&self, tiling: Tiling, run: &Run) -> bool {
        let Some((Halt::Ended(Ending::Crashed(diagnostic)), _)) = &run.halt else { return true };
        let rows = self.base..self.base + i64::from(tiling.side());
        let is_too_small = match diagnostic.problem {
            Problem::IndexOutside { index, length } => rows.contains(&index) && length > 0,
            _ => false,
        };
        !is_too_small
            || matches!(self.caller, Caller::Reading(..))
            || self.own_board() == Some(tiling)
    }

    pub fn passes(&self, tiling: Tiling, run: &Run) -> bool {
        run.has_returned && Board::new(self.frame(tiling), &run.writes).is_tiled()
    }

    /// The first call, over `row`, `col`, `size` and `k`.
    pub fn text(&self, code: &Code) -> String {
        let (symbol, tables) = (code.symbol(self.function), code.tables(self.function));
        let is_python = code.language() == Language::Python;
        let (divides, [open, close]) =
            if is_python { ("//", ["(", ")"]) } else { ("/", ["{", "}"]) };
        let argument = |(parameter, variable): (usize, &Variable)| {
            let text = |(at, number): (usize, &Number)| {
                let given = self.layout.as_ref().and_then(|it| it.text(it.roles[at], divides));
                (number.parameter == parameter).then(|| given.unwrap_or(number.value.to_string()))
            };
            let is_optional = parameter + symbol.defaults >= symbol.parameters.len();
            match &self.numbers.iter().enumerate().filter_map(text).collect::<Vec<_>>()[..] {
                [] if is_optional && !harness::is_table(variable, &tables) => None,
                [] => Some(variable.name.to_string()),
                [one] => Some(one.clone()),
                parts => Some(format!("{open}{}{close}", parts.join(", "))),
            }
        };
        if let Caller::Harness(Some(written)) = &self.caller {
            return written.clone();
        }
        let arguments: Vec<_> = symbol.parameters.iter().enumerate().filter_map(argument).collect();
        format!("{}({})", symbol.name, arguments.join(", "))
    }

    /// The name of each number. The parts of a point share theirs.
    pub fn names(&self, code: &Code) -> Vec<String> {
        let parameters = &code.symbol(self.function).parameters;
        self.numbers.iter().map(|number| parameters[number.parameter].name.to_string()).collect()
    }
}
