//! The text that is added to a source to start its function without `main`.
//!
//! It defines [`START`] with the parameters `row`, `col`, `size`, `k` and `base`, which a run fills in.

use tromino_interpreter::{Ending, Language, Location, Problem, Symbol, Variable};

use crate::code::{Added, Code, File};

pub const START: &str = "tromino_start";
const ENTRY: &str = "tromino_main";
const PARAMETERS: [&str; 5] = ["row", "col", "size", "k", "base"];
/// It stands for each number in a start that is still to be found.
const NUMBER: &str = "tromino_number";
/// A fragment may leave out a board and a counter.
const MOST_UNDECLARED: usize = 3;
/// The side of a supplied array whose size is fixed. Only the part that is touched takes memory.
const ROOM: usize = 2050;

/// Compiles a source as it is. If it has no `main`, it gets an empty one, and its board and its
/// counter are declared if it has not done that. Gives the names that were declared.
pub fn compile_fragment(files: &[File], error: Ending) -> Result<(Code, Vec<Variable>), Ending> {
    let language = Language::of(&File::sources(files))[0];
    let (mut declared, mut latest) = (Vec::new(), error.clone());
    if files.iter().any(|file| file.text.contains("main(") || file.text.contains("main (")) {
        return Err(error);
    }
    for _ in 0..=MOST_UNDECLARED {
        match latest.diagnostic().map(|it| &it.problem) {
            Some(Problem::NoMain) => {}
            Some(Problem::UnknownName { name, likely: None }) => match undeclared(files, name) {
                Some(variable) => declared.push(variable),
                None => break,
            },
            _ => break,
        }
        let class_line = first_class_line(&files[0]);
        let harness = Harness { language, declared: &declared, ..Harness::default() };
        match harness.add_to(files, Location { file: 0, line: class_line }) {
            Ok(code) => return Ok((code, declared)),
            Err(ending) => latest = ending,
        }
    }
    Err(latest)
}

/// A name that is indexed is the board, and one that is raised is the counter.
fn undeclared(files: &[File], name: &str) -> Option<Variable> {
    let is_followed = |signs: &[&str]| {
        files.iter().any(|File { text, .. }| {
            text.match_indices(name).any(|(at, _)| {
                let (before, after) = (&text[..at], text[at + name.len()..].trim_start());
                let is_raised = signs.contains(&"++") && before.ends_with("++");
                !before.ends_with(|c: char| c.is_alphanumeric() || c == '_')
                    && (is_raised || signs.iter().any(|sign| after.starts_with(sign)))
            })
        })
    };
    let ty = match () {
        _ if is_followed(&["["]) => "int[][]",
        _ if is_followed(&["++", "+="]) => "int",
        _ => return None,
    };
    Some(Variable { name: name.into(), ty: ty.into() })
}

/// The counters that a Python function declares `global`, and that the file itself never sets.
pub fn unset_counters(file: &File) -> Vec<Variable> {
    let globals = file.lines().filter_map(|line| line.trim().strip_prefix("global "));
    let names = globals.flat_map(|names| names.split([',', ';', '#']).map(str::trim));
    let is_set = |name: &&str| {
        file.lines().any(|line| line.split([' ', ',', '=', ':']).next() == Some(name))
    };
    let counters = names
        .filter(|name| !is_set(name))
        .filter_map(|name| undeclared(std::slice::from_ref(file), name));
    counters.filter(|variable| variable.ty == "int").collect()
}

fn first_class_line(file: &File) -> u32 {
    let is_header =
        |line: &str| line.contains("class ") && !line.trim_start().starts_with(['/', '*']);
    file.lines().position(is_header).map_or(0, |at| at as u32 + 1)
}

#[derive(Clone)]
pub struct Harness<'a> {
    pub language: Language,
    /// The variables that the source does not declare.
    pub declared: &'a [Variable],
    /// The board, if it is to be made anew.
    pub made: Option<&'a Variable>,
    /// The board, if its defect is to be marked.
    pub marked: Option<&'a Variable>,
    pub function: Option<&'a Symbol>,
    /// What the function's object is made with.
    pub object_arguments: &'a str,
    pub statements: &'a str,
}

impl Default for Harness<'_> {
    fn default() -> Self {
        let (declared, made, marked, function, object_arguments, statements) = Default::default();
        let language = Language::C;
        Self { language, declared, made, marked, function, object_arguments, statements }
    }
}

/// A call whose numbers a run will replace. A parameter that is the board gets one of its name.
pub fn any_call(function: &Symbol, tables: &[&Variable]) -> String {
    let required = &function.parameters[..function.parameters.len() - function.defaults];
    let argument = |parameter: &Variable| match is_table(parameter, tables) {
        true => parameter.name.to_string(),
        false => NUMBER.into(),
    };
    format!("{}({})", function.name, required.iter().map(argument).collect::<Vec<_>>().join(", "))
}

pub fn is_table(parameter: &Variable, tables: &[&Variable]) -> bool {
    tables.iter().any(|table| table.name == parameter.name)
}

impl Harness<'_> {
    /// In Java the text goes inside the class that begins at `class`, and else after the file.
    pub fn add_to(&self, files: &[File], class: Location) -> Result<Code, Ending> {
        let (mut files, is_inline) =
            (files.to_vec(), self.language == Language::Java && class.line > 0);
        let file = &mut files[class.file as usize];
        let mut lines: Vec<String> = file.lines().map(String::from).collect();
        let line = if is_inline {
            let from_class = (0..lines.len()).skip(class.line as usize - 1);
            let at = from_class.into_iter().find(|&at| lines[at].contains('{')).unwrap_or(0);
            lines[at] = lines[at].replacen('{', &format!("{{ {}", self.java()), 1);
            at + 1
        } else {
            lines.push(match self.language {
                Language::Python => self.python(),
                Language::Java => self.java(),
                Language::C | Language::Cpp => self.c(),
            });
            lines.len()
        };
        file.text = lines.join("\n");
        if matches!(self.language, Language::C | Language::Cpp) && !self.declared.is_empty() {
            // A name must be declared above its use, unless it is in another file.
            let text = self.declared.iter().map(declaration_in_c).collect();
            files.push(File { name: "supplied.c".into(), text });
        }
        let at = Location { file: class.file, line: line as u32 };
        Code::compile(files, Some(Added { entry: ENTRY, at, is_inline }))
    }

    fn mark(&self) -> String {
        let can_be_marked = |board: &&Variable| {
            self.language == Language::Python
                || ["int", "long", "short"].iter().any(|it| board.ty.contains(it))
        };
        let board = self.marked.filter(can_be_marked);
        board.map_or(String::new(), |it| format!("{}[row + base][col + base] = -1;", it.name))
    }

    fn c(&self) -> String {
        let make = self.made.map_or(String::new(), |Variable { name, ty }| {
            let each = "for (int at = 0; at < size + base; at++)";
            match ty.strip_suffix("**") {
                Some(cell) => format!(
                    "{name} = ({ty}) calloc(size + base, sizeof({cell}*)); \
                     {each} {name}[at] = ({cell}*) calloc(size + base, sizeof({cell}));"
                ),
                None if ty.starts_with("vector") => {
                    format!("{name}.resize(size + base); {each} {name}[at].resize(size + base);")
                }
                None => String::new(),
            }
        });
        let (parameters, mark, statements) =
            (PARAMETERS.join(", int "), self.mark(), self.statements);
        format!(
            "void {START}(int {parameters}) {{ int {NUMBER} = 1; {make} {mark} {statements}\n; }}\n\
             int {ENTRY}() {{ {START}(0, 0, 0, 0, 0); return 0; }}"
        )
    }

    /// It is all on one line, so that the student's lines keep their numbers.
    fn java(&self) -> String {
        let fields = self.declared.iter().map(|Variable { name, ty }| match &**ty {
            "int" => format!("static int {name};"),
            _ => format!("static {ty} {name} = {};", new_in_java(ty, "66")),
        });
        let make = self.made.map_or(String::new(), |Variable { name, ty }| {
            format!("{name} = {};", new_in_java(ty, "size + base"))
        });
        let class = self.function.filter(|it| it.is_method).and_then(|it| it.class.as_ref());
        let (modifier, object) = class.map_or(("static", String::new()), |(class, _)| {
            ("", format!("new {class}({}).", self.object_arguments))
        });
        let (fields, parameters) = (fields.collect::<String>(), PARAMETERS.join(", int "));
        let (mark, statements, all) =
            (self.mark(), self.statements.replace('\n', " "), PARAMETERS.join(", "));
        format!(
            "{fields} {modifier} void tromino_run(int {parameters}) {{ int {NUMBER} = 1; {make} {mark} {statements}; }} \
             static void {START}(int {parameters}) {{ {object}tromino_run({all}); }} \
             static void {ENTRY}() {{ {START}(0, 0, 0, 0, 0); }}"
        )
    }

    fn python(&self) -> String {
        let words = self.statements.split(|c: char| !c.is_alphanumeric() && c != '_');
        let is_assigned = |word: &&str| {
            self.statements.contains(&format!("{word} ="))
                && !word.is_empty()
                && !PARAMETERS.contains(word)
        };
        let mut body: Vec<_> =
            words.filter(is_assigned).map(|name| format!("global {name}")).collect();
        if let Some(Variable { name, ty }) = self.made {
            body.push(format!("global {name}"));
            body.push(match ty.is_empty() {
                true => format!("{name} = [[0] * (size + base) for _ in range(size + base)]"),
                false => format!(
                    "import numpy; {name} = numpy.zeros((size + base, size + base), dtype=int)"
                ),
            });
        }
        for Variable { name, .. } in self.declared {
            body.push(format!("global {name}; {name} = 0"));
        }
        match self.function {
            Some(Symbol { name, class: Some((class, _)), is_method: true, .. }) => {
                body.push(format!(
                    "self = {class}({}); {name} = self.{name}",
                    self.object_arguments
                ));
            }
            _ => body.push(self.mark()),
        }
        body.push(format!("{NUMBER} = 1"));
        body.extend(self.statements.trim().lines().map(String::from));
        let (parameters, body) = (PARAMETERS.join(", "), body.join("\n    "));
        format!("def {START}({parameters}):\n    {body}\ndef {ENTRY}(): {START}(0, 0, 0, 0, 0)\n")
    }
}

fn new_in_java(ty: &str, side: &str) -> String {
    format!("new {}", ty.replace("[]", &format!("[{side}]")))
}

/// `int[16]*` is how a parameter `int board[][16]` is known.
fn declaration_in_c(Variable { name, ty }: &Variable) -> String {
    match ty.split_once('[') {
        Some((cell, rest)) => {
            let side = rest.split(']').next().and_then(|it| it.parse().ok()).unwrap_or(ROOM);
            format!("{cell} {name}[{side}][{side}];")
        }
        None => format!("{} {name};", ty.replace("vector", "std::vector")),
    }
}
