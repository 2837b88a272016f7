//! Which sources make one program. Files are joined only because one uses another.

use std::collections::HashMap;

use super::{
    kind::{Kind, base_name, stem},
    outline::Outline,
    submission::Source,
};

#[derive(Clone, Copy)]
pub struct Unit<'a> {
    pub path: &'a str,
    pub outline: &'a Outline,
}

/// How one file asks for another.
#[derive(PartialEq, Eq, Hash)]
enum Key<'a> {
    Included(&'a str),
    /// A C file that defines what a header of this name declares.
    Implementing(&'a str),
    Named(Kind, &'a str),
}

impl<'a> Unit<'a> {
    fn kind(self) -> Kind {
        Kind::of(self.path)
    }

    fn is_package(self) -> bool {
        base_name(self.path) == "__init__.py"
    }

    fn offers(self) -> Vec<Key<'a>> {
        let (kind, name) = (self.kind(), base_name(self.path));
        let defined = self.outline.defines.iter().map(|name| Key::Named(kind, name));
        match kind {
            Kind::Python if self.is_package() => {
                self.path.rsplit('/').nth(1).map(|it| Key::Named(kind, it)).into_iter().collect()
            }
            Kind::Python => vec![Key::Named(kind, stem(name))],
            Kind::Java => defined.collect(),
            Kind::C if !self.outline.has_main => {
                let headers = self.outline.includes.iter().map(|name| Key::Implementing(name));
                defined.chain(headers).chain([Key::Included(name)]).collect()
            }
            _ => vec![Key::Included(name)],
        }
    }

    fn asks(self) -> impl Iterator<Item = Key<'a>> {
        let Outline { defines, needs, includes, .. } = self.outline;
        let is_header = self.kind() == Kind::Header;
        let kind = if is_header { Kind::C } else { self.kind() };
        let named = needs.difference(defines).map(move |name| Key::Named(kind, name));
        let implementation = is_header.then(|| Key::Implementing(base_name(self.path)));
        includes.iter().map(|name| Key::Included(name)).chain(named).chain(implementation)
    }

    /// How many folders two files share, and then how few more the other is in.
    fn nearness(self, other: Self) -> (usize, isize) {
        let [own, theirs] = [self, other].map(|unit| unit.path.split('/'));
        (own.zip(theirs.clone()).take_while(|(a, b)| a == b).count(), -(theirs.count() as isize))
    }

    /// Two files that define the same thing are two students' work, or two versions.
    fn clashes_with(self, other: Self) -> bool {
        !self.outline.defines.is_disjoint(&other.outline.defines)
    }
}

/// The files that offer each thing.
struct Index<'a> {
    units: &'a [Unit<'a>],
    offers: HashMap<Key<'a>, Vec<usize>>,
}

impl<'a> Index<'a> {
    fn new(units: &'a [Unit<'a>]) -> Self {
        let mut offers: HashMap<_, Vec<_>> = HashMap::new();
        for (at, unit) in units.iter().enumerate() {
            unit.offers().into_iter().for_each(|key| offers.entry(key).or_default().push(at));
        }
        Self { units, offers }
    }

    /// The nearest files that offer what one asks for. Where two could be meant, neither is taken.
    fn answer(&self, asker: usize, key: &Key) -> Vec<usize> {
        let nearness = |&at: &usize| self.units[asker].nearness(self.units[at]);
        let all = self.offers.get(key).into_iter().flatten().copied().filter(|&at| at != asker);
        let best = all.clone().map(|at| nearness(&at)).max();
        let nearest: Vec<_> = all.filter(|at| Some(nearness(at)) == best).collect();
        let is_clear = nearest.len() == 1 || matches!(key, Key::Implementing(_));
        if is_clear { nearest } else { Vec::new() }
    }

    /// A file, and all that it uses, directly or through another.
    fn program(&self, main: usize) -> Vec<usize> {
        let (mut program, mut next) = (vec![main], 0);
        while let Some(&asker) = program.get(next) {
            for key in self.units[asker].asks() {
                for helper in self.answer(asker, &key) {
                    let is_linked = !matches!(key, Key::Included(_));
                    let clashes = |&known: &usize| {
                        self.units[known].kind() != Kind::Header
                            && self.units[known].clashes_with(self.units[helper])
                    };
                    if !(program.contains(&helper) || is_linked && program.iter().any(clashes)) {
                        program.push(helper);
                    }
                }
            }
            next += 1;
        }
        program
    }
}

/// Each program's files, with its main file first. Every file is in at least one.
pub fn programs(units: &[Unit]) -> Vec<Vec<usize>> {
    let index = Index::new(units);
    let mut candidates: Vec<_> = (0..units.len()).map(|main| index.program(main)).collect();
    let starts = |at: usize| units[at].outline.has_main && !units[at].is_package();
    candidates.sort_by_key(|files| (!starts(files[0]), usize::MAX - files.len()));
    let mut is_taken = vec![false; units.len()];
    candidates.retain(|files| {
        // Any Python file could be run, but in the other languages a `main` says that it is meant to be.
        let is_new =
            !is_taken[files[0]] || (starts(files[0]) && units[files[0]].kind() != Kind::Python);
        files.iter().for_each(|&file| is_taken[file] |= is_new);
        is_new
    });
    candidates.sort_by_key(|files| files[0]);
    candidates
}

/// Gives each program the sources that it uses, of those that lie beside it.
pub fn add_helpers(programs: &mut [&mut Vec<Source>], beside: &[Source]) {
    let own = programs.iter().flat_map(|program| program.iter());
    let all: Vec<Source> = own.chain(beside).cloned().collect();
    let files = || all.iter().map(|source| &source.file);
    let outlines: Vec<_> =
        files().map(|file| Outline::of(&file.text, Kind::of(&file.name))).collect();
    let units: Vec<_> =
        files().zip(&outlines).map(|(file, outline)| Unit { path: &file.name, outline }).collect();
    let (index, mut main) = (Index::new(&units), 0);
    for program in programs {
        let files = index.program(main).into_iter().map(|at| all[at].clone()).collect();
        main += std::mem::replace(*program, files).len();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn joined(files: &[(&str, &str)]) -> Vec<String> {
        let outlines =
            Vec::from_iter(files.iter().map(|(path, text)| Outline::of(text, Kind::of(path))));
        let units = Vec::from_iter(
            files.iter().zip(&outlines).map(|((path, _), outline)| Unit { path, outline }),
        );
        let names =
            |program: &Vec<usize>| Vec::from_iter(program.iter().map(|&at| files[at].0)).join(" ");
        programs(&units).iter().map(names).collect()
    }

    const LAY: &str = "// int main() {}\nvoid lay(int n) { if (n) { lay(n - 1); } }";
    const CALLER: &str = "void lay(int);\nint main() { lay(1); }";

    #[test]
    fn sources_that_do_not_use_each_other_are_never_one_program() {
        let whole = format!("{LAY} int main() {{ lay(1); }}");
        assert_eq!(joined(&[("a.c", LAY), ("b.c", LAY), ("c.c", &whole)]), ["a.c", "b.c", "c.c"]);
        assert_eq!(joined(&[("a.c", LAY), ("b.c", LAY), ("c.c", CALLER)]), ["a.c", "b.c", "c.c"]);
        let java = "class Main { static void main(String[] a) { new Floor(); } } class Floor {}";
        assert_eq!(joined(&[("a.java", java), ("b.java", "class Floor {}")]), ["a.java", "b.java"]);
    }

    #[test]
    fn a_file_takes_the_nearest_one_that_has_what_it_needs() {
        let files =
            [("a/lay.c", LAY), ("a/one.c", CALLER), ("b/lay.c", LAY), ("b/two.cpp", CALLER)];
        assert_eq!(joined(&files), ["a/one.c a/lay.c", "b/two.cpp b/lay.c"]);
        let files = [("lay.py", ""), ("run.py", "from lay import *"), ("v2.py", "# import lay")];
        assert_eq!(joined(&files), ["run.py lay.py", "v2.py"]);
        let files = [
            ("src/floor.cpp", "#include \"../floor.h\"\nvoid Floor::lay() {}"),
            ("floor.h", "class Floor { void lay(); };"),
            ("main.cpp", "#include \"floor.h\"\nint main() {}"),
        ];
        assert_eq!(joined(&files), ["main.cpp floor.h src/floor.cpp"]);
    }
}
