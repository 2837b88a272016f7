//! The variables that live outside the function: which is the board, what the others start as,
//! and whether the code that is skipped would have given them something else.

use super::{Argument, MAX_VARIABLES, Reader, Result, c::type_named};
use crate::{
    obstacle::{Obstacle, Reason},
    outline::LONGEST_STATEMENT,
    token::Kind,
    tree::{Expression, Id, Variable},
    value::{Type, Value},
};

impl Reader<'_> {
    pub(super) fn global(&mut self, name: &str, line: u32) -> Result<usize> {
        let globals = &mut self.program.globals;
        if let Some(&(known, _)) =
            self.first_uses.iter().find(|&&(index, _)| globals[index].name == name)
        {
            return Ok(known);
        }
        if globals.len() > MAX_VARIABLES {
            return Err(Reason::TooLarge.at(line));
        }
        self.first_uses.push((globals.len(), line));
        globals.push(Variable { name: name.into(), ..Variable::default() });
        Ok(globals.len() - 1)
    }

    /// A static variable or a default, which outlives a call but is not seen from outside.
    pub(super) fn hidden_global(&mut self, variable: Variable, value: Id) -> Result<Expression> {
        self.program.globals.push(variable);
        let index = self.program.globals.len() - 1;
        let assignment = self.first_assignment(index, value)?;
        self.program.setup.push(assignment);
        Ok(Expression::Global(index))
    }

    fn first_assignment(&mut self, global: usize, value: Id) -> Result<Id> {
        let target = self.node(Expression::Global(global), &[])?;
        self.node(Expression::Assign { target, operator: None, value, gives_old: false }, &[value])
    }

    /// The board is the array that is written with two indices, and whatever is passed on as that.
    pub(super) fn find_board(&mut self) -> Result<()> {
        let program = &mut self.program;
        for _ in 0..program.functions.len() {
            for caller in 0..program.functions.len() {
                for id in program.functions[caller].nodes.clone() {
                    let Expression::Call { function, arguments } = &program.nodes[id].expression
                    else {
                        continue;
                    };
                    for (slot, &argument) in arguments.iter().enumerate() {
                        let is_board = program.functions[*function].locals[slot].is_board;
                        match program.nodes[argument].expression {
                            Expression::Local(own) => {
                                program.functions[caller].locals[own].is_board |= is_board
                            }
                            Expression::Global(index) => {
                                program.globals[index].is_board |= is_board
                            }
                            _ => {}
                        }
                    }
                }
            }
        }
        let function = &program.functions[0];
        let passed =
            function.locals[..function.parameters].iter().filter(|local| local.is_board).count();
        let shared: Vec<_> = self
            .first_uses
            .iter()
            .copied()
            .filter(|&(index, _)| program.globals[index].is_board)
            .collect();
        let line = function.first_line;
        match (passed, &shared[..]) {
            (0, []) => Err(Reason::NoBoard.at(line)),
            (0 | 1, [] | [_]) => Ok(()),
            _ => {
                // A second board that is declared nowhere is more likely the first, mistyped.
                let name =
                    |&(index, line): &(usize, u32)| (&self.program.globals[index].name, line);
                let mistyped = shared
                    .iter()
                    .rev()
                    .map(name)
                    .find(|(name, _)| self.declaration_of(name).is_none());
                Err(mistyped.map_or(Reason::TwoBoards.at(line), |(name, line)| {
                    Reason::UnknownName(name.clone()).at(line)
                }))
            }
        }
    }

    /// Gives each global its first value.
    pub(super) fn read_globals(&mut self) -> Result<()> {
        let mut assignments = Vec::new();
        // A first value may use more globals, and those then join the list.
        let mut done = 0;
        while let Some(&(index, line)) = self.first_uses.get(done) {
            let (at, value) = self.first_value_of(index, line)?;
            let assignment = self.first_assignment(index, value)?;
            assignments
                .insert(assignments.partition_point(|&(other, _)| other < at), (at, assignment));
            done += 1;
        }
        self.program.setup.splice(0..0, assignments.into_iter().map(|(_, assignment)| assignment));
        Ok(())
    }

    /// A board that is passed may have another name in the program's own first call.
    pub(super) fn doubt_of_board(&self, first_call: &[Argument]) -> Option<Obstacle> {
        let function = &self.program.functions[0];
        let variables = self.program.globals.iter().chain(&function.locals);
        let passed = function.locals.iter().zip(first_call).filter(|(local, _)| local.is_board);
        let mut names = variables
            .filter(|variable| variable.is_board)
            .map(|board| &board.name)
            .chain(passed.map(|(_, argument)| &argument.text));
        let prepared = names.find(|name| self.is_prepared_otherwise(name))?;
        Some(Reason::SetElsewhere(prepared.clone()).at(function.first_line))
    }

    /// Where a global is declared, and the expression for its first value.
    fn first_value_of(&mut self, index: usize, line: u32) -> Result<(usize, Id)> {
        let Variable { name, is_board, is_counter, is_assigned, .. } =
            self.program.globals[index].clone();
        let declaration = self.declaration_of(&name);
        let (at, of_type) = declaration.unwrap_or_default();
        self.program.globals[index].of_type = of_type;
        if is_board {
            return Ok((0, self.constant(Value::Board)?));
        }
        let is_other = |&other: &usize| declaration.is_none() || other != at;
        let others: Vec<_> = self.mentions(&name).filter(is_other).collect();
        let stores: Vec<_> = others.iter().copied().filter(|&at| self.is_stored_to(at)).collect();
        // A function that is shown without its program may leave its counter undeclared.
        let is_own = is_counter || (is_assigned && self.is_python());
        // An enum or a Python parameter declares a name in a way that is not read.
        let is_listed =
            |at| matches!(self.outline.before(at), "{" | ",") && !self.outline.is_in_any(at);
        let may_be_declared = others.iter().any(|&at| self.is_python() || is_listed(at));
        if declaration.is_none() && stores.is_empty() && !may_be_declared && !is_own {
            return Err(Reason::UnknownName(name).at(line));
        }
        let is_written_out = declaration.is_some() && self.has_first_value(at);
        let set_to_number = stores.iter().copied().find(|&at| {
            self.outline.text(at + 1) == "=" && self.tokens[at + 2].kind == Kind::Number
        });
        let source =
            set_to_number.filter(|_| is_counter || !is_written_out).or(declaration.map(|_| at));
        let value = source.and_then(|at| self.value_after(at));

        // A number that the skipped code uses too may be its input, such as a fixed size. A row that
        // it uses whole may be filled there.
        let is_shared = others.iter().any(|&at| self.outline.text(at + 1) != "[");
        let is_known = stores.is_empty()
            && if is_written_out { value.is_some() && !is_shared } else { is_assigned };
        if !is_known && !is_counter && !self.start_assigns(index) {
            self.doubt_if_wrong(Reason::SetElsewhere(name).at(line));
        }
        // A label of 0 would look like an empty square, so a counter that is set out of sight is 1.
        let guess = Value::Int((is_counter && (is_written_out || !stores.is_empty())).into());
        Ok((at, value.map_or_else(|| self.constant(guess), Ok)?))
    }

    fn start_assigns(&self, global: usize) -> bool {
        let nodes = &self.program.nodes;
        let is_it =
            |id: Id| matches!(nodes[id].expression, Expression::Global(index) if index == global);
        let mut start = self
            .program
            .functions
            .iter()
            .skip(self.family.len())
            .flat_map(|start| start.nodes.clone());
        start.any(
            |id| matches!(nodes[id].expression, Expression::Assign { target, .. } if is_it(target)),
        )
    }

    /// The value that follows a name, if it is in the language and needs only declared names.
    fn value_after(&mut self, name: usize) -> Option<Id> {
        let (known, used) = (self.program.globals.len(), self.first_uses.len());
        self.at = name + 1;
        let value = if self.is_python() {
            if self.eat(":") {
                self.skip_annotation();
            }
            let from = self.at;
            self.expect("=")
                .and_then(|()| self.outer_expression())
                .ok()
                .filter(|_| matches!(self.peek().text, "\n" | ";" | ""))
                // In `self.n = n`, the second name is a parameter, which is not known.
                .filter(|_| !self.outline.is_in_any(name) || self.is_literal(from..self.at))
        } else if self.outline.before(name) == "define" {
            // A macro is not a value unless it is one number, or is in brackets.
            let end = self.outline.after(self.at + usize::from(self.peek().text == "-"));
            self.expression().ok().filter(|_| self.at == end)
        } else {
            self.first_value().ok().flatten()
        };
        let value = value.filter(|_| {
            self.program.globals[known..].iter().all(|new| self.declaration_of(&new.name).is_some())
        });
        if value.is_none() {
            self.first_uses.truncate(used);
        }
        value
    }

    /// The places outside the function and its helpers where a name stands.
    fn mentions(&self, name: &str) -> impl Iterator<Item = usize> {
        let outline = self.outline;
        (0..outline.tokens.len())
            .filter(move |&at| outline.text(at) == name && !outline.is_in(self.family, at))
    }

    /// In Python, that is its first assignment.
    pub(super) fn declaration_of(&self, name: &str) -> Option<(usize, Type)> {
        let outline = self.outline;
        if self.is_python() {
            let is_assigned = |&at: &usize| {
                outline.text(at + 1) == "="
                    || (outline.text(at + 1) == ":" && self.is_stored_to(at))
            };
            let is_whole = |&at: &usize| matches!(outline.before(at), "" | "\n" | ";" | "." | "=");
            return self
                .mentions(name)
                .filter(is_whole)
                .find(is_assigned)
                .map(|at| (at, Type::Any));
        }
        self.mentions(name).filter(|&at| !outline.is_in_any(at)).find_map(|at| {
            if outline.before(at) == "define" {
                return Some((at, Type::Any));
            }
            let follows_type = matches!(outline.before(at), "," | "*" | "]" | ">" | ">>")
                || outline.is_name(at.wrapping_sub(1));
            let mut statement = (0..at)
                .rev()
                .take(LONGEST_STATEMENT)
                .map(|at| outline.text(at))
                .take_while(|&text| text != ";" && text != "\n");
            let of_type = statement.find_map(type_named).unwrap_or_default();
            let ends_well = matches!(outline.text(at + 1), "=" | ";" | "," | "[" | "(" | "{");
            let is_parameter =
                outline.statement(at).find(|text| matches!(*text, "(" | ")")) == Some(")");
            (follows_type && ends_well && !is_parameter).then_some((at, of_type))
        })
    }

    fn has_first_value(&self, name: usize) -> bool {
        self.is_python()
            || self.outline.before(name) == "define"
            || matches!(self.outline.text(self.after_indices(name)), "=" | "{")
    }

    fn after_indices(&self, name: usize) -> usize {
        let mut at = name + 1;
        while self.outline.text(at) == "[" {
            at = self.outline.after(at);
        }
        at
    }

    /// Whether the variable at a place is given a value there, as far as its neighbours tell.
    fn is_stored_to(&self, name: usize) -> bool {
        let outline = self.outline;
        let assigns =
            |sign: &str| sign.ends_with('=') && !matches!(sign, "==" | "!=" | "<=" | ">=");
        let mut rest_of_line =
            outline.statement(name).take_while(|text| !matches!(*text, ")" | "]"));
        match outline.text(self.after_indices(name)) {
            "++" | "--" => true,
            // Python's `n, row = …` and `n: int = …`.
            "," | ":" if self.is_python() => rest_of_line.any(|text| text == "="),
            sign => assigns(sign) || matches!(outline.before(name), "&" | ">>" | "++" | "--"),
        }
    }

    /// Whether the skipped code may leave anything on the board but zeros and one −1.
    fn is_prepared_otherwise(&self, board: &str) -> bool {
        let outline = self.outline;
        let counts_a_loop = |index: usize| {
            let is_header = |at: usize| {
                outline.text(at) == "for"
                    && (1..4).any(|by| outline.text(at + by) == outline.text(index))
            };
            (index.saturating_sub(LONGEST_STATEMENT)..index).any(is_header)
        };
        self.mentions(board).any(|at| {
            let end = self.after_indices(at);
            let is_filled = matches!(outline.text(at.wrapping_sub(2)), "memset" | "fill");
            let is_declared = outline.is_name(at.wrapping_sub(1)) && !self.is_python();
            let has_other_value = |text: &str| {
                text.starts_with(['-', '\'', '"']) || matches!(text, "None" | "ones" | "full")
            };
            if end == at + 1 || is_declared || is_filled {
                return (is_filled || self.is_stored_to(at))
                    && outline.statement(end).any(has_other_value);
            }
            let value: String = outline.statement(end).collect();
            self.is_stored_to(at) && value != "=0" && (value != "=-1" || counts_a_loop(at + 2))
        })
    }
}
