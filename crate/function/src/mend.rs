//! A wrong value often does its harm some lines after it is made. So each expression is changed a
//! little, in turn: if the function then passes, the slip is probably on that expression's line.

use tromino_core::Tiling;

use crate::{
    run::Options,
    start::{Start, board},
    tree::{Expression, Id, Node, Program},
    value::{Binary, Value},
};

/// The work that all tries together may take.
const MEND_WORK: u64 = 6_000_000;

/// Operators that are mistaken for each other.
const FAMILIES: [&[Binary]; 3] = {
    use Binary::*;
    [
        &[Less, AtMost, Greater, AtLeast, Equal, Unequal],
        &[Add, Subtract, Multiply, Divide, Remainder, FloorDivide, ExactDivide, FloorRemainder],
        &[ShiftLeft, ShiftRight, BitAnd, BitOr, Min, Max],
    ]
};

/// The line of a change that mends the function. The `suspects` are tried first.
pub fn mendable_line(
    program: &Program,
    start: &Start,
    failing: Tiling,
    suspects: &[u32],
) -> Option<u32> {
    let mut changed = program.clone();
    // Two spare nodes, for an expression that has been moved and a 1 to add to it.
    let spare = program.nodes.len();
    changed.nodes.resize(
        spare + 2,
        Node { expression: Expression::Constant(Value::Int(1)), line: 0, size: 1, height: 1 },
    );

    let some_boards = (1..=3)
        .flat_map(|k| (0..4).map(move |at| board(k, (at * 3) % (1 << k), (at * 5 / 2) % (1 << k))));
    let every_small = (0..16).map(|at| board(2, at / 4, at % 4));
    let boards: Vec<_> = [failing]
        .into_iter()
        .chain(some_boards)
        .chain(every_small)
        .chain([board(4, 13, 6)])
        .collect();

    let rank = |id: Id| {
        suspects.iter().position(|&line| line == program.nodes[id].line).unwrap_or(suspects.len())
    };
    let in_turn =
        (0..=suspects.len()).flat_map(|turn| (0..spare).filter(move |&id| rank(id) == turn));
    let mut work = 0;
    for id in in_turn.filter(|&id| program.nodes[id].line > 0) {
        changed.nodes[spare] = program.nodes[id].clone();
        for change in changes(program, id, spare) {
            changed.nodes[id].expression = change;
            let passes = boards.iter().all(|&tiling| {
                let run = start.run(&changed, tiling, Options::TRIAL);
                work += run.work;
                run.passes()
            });
            if passes {
                return Some(program.nodes[id].line);
            }
            if work > MEND_WORK {
                return None;
            }
        }
        changed.nodes[id] = program.nodes[id].clone();
    }
    None
}

/// What may have been meant in an expression's place. `moved` is a copy of it, and the next node is 1.
fn changes(program: &Program, id: Id, moved: Id) -> Vec<Expression> {
    let function = program.functions.iter().find(|function| function.nodes.contains(&id));
    let locals = (0..function.map_or(0, |function| function.locals.len())).map(Expression::Local);
    let off_by_one = [Binary::Add, Binary::Subtract]
        .map(|operator| Expression::Binary(operator, moved, moved + 1));
    let as_it_is = |part: Id| program.nodes[part].expression.clone();
    match program.nodes[id].expression {
        Expression::Constant(Value::Int(_)) | Expression::Local(_) | Expression::Global(_) => {
            let small = (0..3).map(|number| Expression::Constant(Value::Int(number)));
            locals.chain(off_by_one).chain(small).collect()
        }
        Expression::Binary(operator, left, right) => {
            let family = FAMILIES.into_iter().filter(|family| family.contains(&operator)).flatten();
            family
                .map(|&other| Expression::Binary(other, left, right))
                .chain([as_it_is(left)])
                .collect()
        }
        Expression::And(left, right) => vec![Expression::Or(left, right)],
        Expression::Or(left, right) => vec![Expression::And(left, right)],
        Expression::Unary(_, value) => vec![as_it_is(value)],
        Expression::Assign { target, operator, value, .. } => {
            let others = [None, Some(Binary::Add), Some(Binary::Subtract)]
                .into_iter()
                .filter(|&other| other != operator);
            others
                .map(|operator| Expression::Assign { target, operator, value, gives_old: false })
                .collect()
        }
        _ => Vec::new(),
    }
}
