//! Runs a program once, and turns what the interpreter tells into a [`Run`].

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    io, mem,
    rc::Rc,
};

use tromino_interpreter::{
    Argument, Debugger, Ending, Environment, Event as Told, Limits, Location, Symbol, Value,
    Variable, whole_number,
};

use crate::{
    code::Code,
    dependence::{Kind, Origin, Scope},
    event::{Event, Halt, Lines, Number, OPAQUE, Place, Run, What, Write, unless_blank},
    harness,
    printed::PrintedPieces,
};

const MOST_EVENTS: usize = 200_000;
/// A program that meets the end of its input so often is asking again and again.
const MOST_ENDS_OF_INPUT: u32 = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Input {
    pub stdin: String,
    pub arguments: Vec<String>,
}

/// What a whole program may take for a board of 2^k × 2^k. There is room to fill an array of
/// 2048 × 2048 first, and to print a small board after every piece.
pub fn program_limits(k: u32) -> Limits {
    let squares = 1 << (2 * k);
    Limits {
        steps: 20_000_000 + 4000 * squares as u64,
        depth: 10_000,
        memory: (160 << 20) + 64 * squares,
        output: (1 << 20) + 32 * squares,
    }
}

/// How deep the function may call itself, which is three times what it needs.
pub fn deepest_call(k: u32) -> usize {
    3 * k as usize + 8
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Until {
    FirstCall,
    #[default]
    Return,
    End,
}

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Keep {
    #[default]
    Writes,
    /// Also the events, but without their lines.
    Events,
    Lines,
}

#[derive(Clone, Default)]
pub struct Plan<'a> {
    pub k: u32,
    /// The first of these that is called is the function.
    pub functions: &'a [usize],
    pub input: Input,
    /// What the added start is handed.
    pub harness: [i64; 5],
    /// What the first call gets in place of each of its numbers.
    pub replaced: Vec<Option<i64>>,
    /// Two cells to exchange at the first call, which moves the mark of the defect.
    pub exchanged: Option<[Value; 2]>,
    /// The arrays that are not the board.
    pub ignored: &'a [Rc<str>],
    pub prints_pieces: bool,
    /// Whether only the first call is run.
    pub is_shallow: bool,
    pub until: Until,
    pub keep: Keep,
}

impl Plan<'_> {
    pub fn run(&self, code: &Code) -> Run {
        let program = if self.keep == Keep::Lines { code.detailed() } else { &code.quick };
        let symbols = program.functions().collect();
        let mut recorder = Recorder::new(self, code, symbols);
        let (mut input, mut output) = (self.input.stdin.as_bytes(), io::sink());
        let mut listener = |told: Told, mut debugger: Debugger| recorder.hear(told, &mut debugger);
        let ending = program.run(Environment {
            arguments: &self.input.arguments,
            listener: Some(&mut listener),
            limits: program_limits(self.k),
            ..Environment::new(&mut input, &mut output)
        });
        code.steps.set(code.steps.get() + recorder.run.steps);
        recorder.finish(ending)
    }
}

/// A call of any function.
#[derive(Default)]
struct Frame {
    is_recursive: bool,
    /// Which call of the function it is, or is on behalf of, from 1.
    call: u32,
    lines: Lines,
    scope: Scope,
}

struct Recorder<'a> {
    plan: &'a Plan<'a>,
    code: &'a Code,
    symbols: Vec<&'a Symbol>,
    run: Run,
    frame: Frame,
    callers: Vec<Frame>,
    /// How many calls of the function are under way.
    depth: usize,
    /// Before the added start is reached, calls of the function are the file's own, and are skipped.
    is_started: bool,
    is_stopped: bool,
    is_skipping: bool,
    /// Whether the statement that is running has met a blank.
    has_blank: bool,
    ends_of_input: u32,
    /// The element that the next store is to, and whether its array holds characters.
    aim: Option<(Place, Rc<str>, bool)>,
    arguments: Vec<Argument>,
    printed: PrintedPieces,
    /// The label that the program stored before its last one.
    previous_label: Option<i64>,
}

impl<'a> Recorder<'a> {
    fn new(plan: &'a Plan, code: &'a Code, symbols: Vec<&'a Symbol>) -> Self {
        let (run, frame, callers, aim, arguments, printed, previous_label) = Default::default();
        let (is_stopped, is_skipping, has_blank, depth, ends_of_input) = Default::default();
        let is_started = code.added.is_none();
        Self {
            plan,
            code,
            symbols,
            run,
            frame,
            callers,
            depth,
            is_started,
            is_stopped,
            is_skipping,
            has_blank,
            ends_of_input,
            aim,
            arguments,
            printed,
            previous_label,
        }
    }

    fn is_inside(&self) -> bool {
        self.depth > 0
    }

    fn hear(&mut self, told: Told, debugger: &mut Debugger) {
        match told {
            Told::Call(function) => self.enter(function, debugger),
            Told::Return => self.leave(debugger),
            Told::Element { array, row, column } => self.aim(array, [row, column]),
            Told::Store { place, value } => self.store(place, value, debugger),
            Told::Print(bytes) => self.print(bytes),
            Told::Read(_) => {
                self.run.has_read = true;
                self.add(|| What::Read);
            }
            Told::EndOfInput => {
                (self.run.has_read, self.ends_of_input) = (true, self.ends_of_input + 1);
                self.run.lacks_input = true;
                if self.ends_of_input > MOST_ENDS_OF_INPUT {
                    self.stop(None, debugger);
                }
            }
            Told::Blank => self.has_blank = true,
            Told::Line(_) if self.has_blank => {}
            Told::Line(at) => self.begin_line(at),
            Told::Test(holds) => {
                self.add_inside(What::Test((!self.has_blank).then_some(holds)));
                if self.frame.is_recursive {
                    self.frame.lines.guard = self.frame.lines.innermost;
                }
            }
            Told::Use(name) if !self.run.is_cut => {
                self.run.dependences.use_in(self.frame.lines.statement, &self.frame.scope, name)
            }
            Told::Assign(name, value) if !self.run.is_cut && !self.has_blank => self.assign(
                name,
                debugger.text(value).or(matches!(value, Value::Unset(_)).then(String::new)),
            ),
            Told::Use(_) | Told::Assign(..) => {}
            Told::End => self.run.steps = debugger.steps(),
        }
        // A statement with a blank shows what it can, and then the run ends.
        let is_under_way = matches!(told, Told::Blank | Told::Use(_) | Told::End)
            || self.is_aiming_at_square(&told);
        if self.has_blank && !is_under_way {
            self.stop(Some(Halt::Blank), debugger);
        }
    }

    fn is_aiming_at_square(&self, told: &Told) -> bool {
        matches!(told, Told::Element { .. }) && self.aim.is_some()
    }

    fn stop(&mut self, halt: Option<Halt>, debugger: &mut Debugger) {
        if !mem::replace(&mut self.is_stopped, true) {
            self.run.halt = halt.map(|halt| (halt, self.frame.lines));
            debugger.stop();
        }
    }

    fn add(&mut self, what: impl FnOnce() -> What) {
        if self.plan.keep > Keep::Writes && !self.run.is_cut {
            self.run.events.push(Event { lines: self.frame.lines, what: what() });
            self.run.is_cut = self.run.events.len() >= MOST_EVENTS;
        }
    }

    fn add_inside(&mut self, what: What) {
        if self.is_inside() {
            self.add(|| what);
        }
    }

    fn begin_line(&mut self, at: Location) {
        let at = self.code.own_line(at);
        self.frame.lines.innermost = at;
        if self.frame.is_recursive {
            self.frame.lines.own = at;
        }
        if !self.run.is_cut {
            self.frame.lines.statement = self.run.dependences.begin(at, self.frame.call);
        }
    }

    fn assign(&mut self, name: &Rc<str>, text: Option<String>) {
        let statement = self.frame.lines.statement;
        // A loop outside the function is shown once.
        let is_new = self.is_inside()
            || !self.frame.scope.iter().any(|own| own.name == *name && own.statement == statement);
        if let Some(text) = text.as_ref().filter(|text| is_new && !text.is_empty()) {
            self.add(|| What::Set(name.clone(), text.clone()));
        }
        let origin = Origin { name: name.clone(), statement, text, kind: Kind::Assignment };
        self.run.dependences.assign(&mut self.frame.scope, origin);
    }

    fn enter(&mut self, function: usize, debugger: &mut Debugger) {
        let symbol = self.symbols[function];
        let is_function = match &self.run.first_call {
            Some((first, _)) => *first == function && !self.run.has_returned,
            None => self.plan.functions.contains(&function),
        };
        let is_recursive = is_function && self.is_started;
        if is_recursive {
            self.call(function, debugger);
        } else if is_function {
            debugger.skip_call();
        } else if !self.is_started && *symbol.name == *harness::START {
            self.is_started = true;
            self.replace_arguments(&self.plan.harness.map(Some), debugger);
        }
        if self.is_stopped {
            return;
        }
        let statement = self.frame.lines.statement;
        let kind = if is_recursive { Kind::CheckedParameter } else { Kind::Parameter };
        let origin = |Variable { name, .. }: &Variable| Origin {
            name: name.clone(),
            statement,
            text: None,
            kind,
        };
        let parameters = symbol.parameters.iter().filter(|_| self.plan.keep == Keep::Lines);
        let guard = if is_recursive { Location::default() } else { self.frame.lines.guard };
        let call = if is_recursive { self.run.calls } else { self.frame.call };
        let lines = Lines { guard, ..self.frame.lines };
        let frame = Frame { is_recursive, call, lines, scope: parameters.map(origin).collect() };
        self.callers.push(mem::replace(&mut self.frame, frame));
    }

    fn replace_arguments(&mut self, values: &[Option<i64>], debugger: &mut Debugger) {
        debugger.arguments(&mut self.arguments);
        for (argument, value) in self.arguments.iter().zip(values) {
            if let Some((cell, value)) = debugger.cell(argument.place).zip(*value) {
                *cell = Value::Int(value);
            }
        }
    }

    fn call(&mut self, function: usize, debugger: &mut Debugger) {
        if self.run.first_call.is_none() {
            self.first_call(function, debugger);
        }
        (self.depth, self.run.calls) = (self.depth + 1, self.run.calls + 1);
        if self.plan.keep > Keep::Writes {
            debugger.arguments(&mut self.arguments);
            let call = What::Call(self.arguments.iter().map(|argument| argument.number).collect());
            // Without its lines, a run learns only here that a test before the call had a blank.
            if call.has_blank() || !self.has_blank {
                self.add(|| call);
            }
        }
        if self.plan.until == Until::FirstCall {
            self.stop(None, debugger);
        } else if self.has_blank {
            self.stop(Some(Halt::Blank), debugger);
        } else if self.depth > deepest_call(self.plan.k) {
            self.stop(Some(Halt::TooDeep), debugger);
        } else if self.plan.is_shallow && self.depth > 1 {
            self.is_skipping = true;
            debugger.skip_call();
        }
    }

    fn first_call(&mut self, function: usize, debugger: &mut Debugger) {
        debugger.arguments(&mut self.arguments);
        let number = |it: &Argument| Number { parameter: it.parameter, value: it.number };
        self.run.first_call = Some((function, self.arguments.iter().map(number).collect()));
        self.replace_arguments(&self.plan.replaced, debugger);
        if let Some([one, other]) = self.plan.exchanged
            && let Some(mark) = debugger.cell(one).copied()
            && let Some(blank) = debugger.cell(other).map(|cell| mem::replace(cell, mark))
        {
            debugger.cell(one).into_iter().for_each(|cell| *cell = blank);
        }
        if self.plan.until != Until::End {
            // The textbook's function takes about ten steps for each square.
            debugger.allow_steps(50_000 + (4000 << (2 * self.plan.k)));
        }
    }

    fn leave(&mut self, debugger: &mut Debugger) {
        if self.has_blank {
            return;
        }
        if self.frame.is_recursive {
            let what = if mem::take(&mut self.is_skipping) { What::Skip } else { What::Return };
            self.add(|| what);
            self.depth -= 1;
            self.run.has_returned = self.depth == 0;
        }
        let callee = mem::replace(&mut self.frame, self.callers.pop().unwrap_or_default());
        if self.plan.keep == Keep::Lines && !callee.is_recursive {
            // A helper's result comes from its last statement.
            let (name, statement) = ("".into(), callee.lines.statement);
            let result = Origin { name, statement, text: None, kind: Kind::Result };
            self.run.dependences.add_input(self.frame.lines.statement, result);
        }
        if self.run.has_returned && self.plan.until == Until::Return {
            self.stop(None, debugger);
        }
    }

    fn aim(&mut self, array: &Variable, indexes: [Value; 2]) {
        self.aim = None;
        if self.plan.ignored.contains(&array.name) {
            return;
        }
        match indexes.map(|index| {
            whole_number(index).filter(|&it| !self.has_blank || unless_blank(it).is_some())
        }) {
            [Some(row), Some(column)] => {
                let is_text = self.plan.keep == Keep::Lines
                    && (array.ty.contains("char") || array.ty.contains("string"));
                self.aim = Some(([row, column], array.name.clone(), is_text))
            }
            place if self.has_blank => self.add_inside(What::Aim(place)),
            _ => {}
        }
    }

    fn store(&mut self, cell: Value, value: Value, debugger: &Debugger) {
        let Some((place, array, is_text)) = self.aim.take() else { return };
        let write = Write { place, label: label_of(value, debugger), stored: Some((array, cell)) };
        if self.has_blank {
            self.add_inside(What::Aim(place.map(Some)));
        } else if self.is_inside() {
            let letter =
                u8::try_from(write.label).ok().filter(|it| is_text && it.is_ascii_graphic());
            let text = || letter.map(|it| char::from(it).into()).or_else(|| debugger.text(value));
            self.write(write, text);
        } else if self.run.first_call.is_none() {
            let stands_out = self.previous_label.replace(write.label) != Some(write.label);
            // A loop that clears the board begins at a corner, and goes on with the same label.
            self.run.mark = stands_out.then_some(write);
        }
    }

    fn write(&mut self, write: Write, text: impl FnOnce() -> Option<String>) {
        self.add(|| What::Write(write.clone(), text().unwrap_or(OPAQUE.into())));
        self.run.writes.push(write);
    }

    fn print(&mut self, bytes: &[u8]) {
        self.run.has_printed = true;
        if self.plan.keep == Keep::Lines {
            self.run.output.extend_from_slice(bytes);
            let length = self.run.output.len();
            if bytes.contains(&b'\n') || !self.run.has_returned {
                self.add(|| What::Print(length));
            }
        }
        if self.plan.prints_pieces && self.is_inside() {
            for write in self.printed.take(bytes) {
                let label = write.label;
                self.write(write, || Some(label.to_string()));
            }
        }
    }

    fn finish(mut self, ending: Ending) -> Run {
        if let Some(diagnostic) = ending.diagnostic().filter(|_| !self.is_stopped) {
            // The interpreter knows the line of a statement that it could not run at all.
            let innermost = self.code.own_line(diagnostic.at);
            if let Some((place, ..)) = self.aim.take() {
                self.add_inside(What::Aim(place.map(Some)));
            }
            let halt = if self.has_blank { Halt::Blank } else { Halt::Ended(ending) };
            self.run.halt = Some((halt, Lines { innermost, ..self.frame.lines }));
        }
        self.run
    }
}

fn label_of(value: Value, debugger: &Debugger) -> i64 {
    value.as_int().or(whole_number(value)).unwrap_or_else(|| {
        let mut hasher = DefaultHasher::new();
        debugger.text(value).unwrap_or_else(|| format!("{value:?}")).hash(&mut hasher);
        hasher.finish() as i64
    })
}
