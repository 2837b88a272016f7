//! Step 2: which functions a source has, and which of them is the recursive one.
//! It looks only at names and brackets, so the rest of the source may be anything.

use std::ops::Range;

use crate::token::{Kind, Language, Token};

/// A source with more is read only so far.
const MAX_DEFINITIONS: usize = 300;
/// In tokens. Looking no further keeps the time for any source in step with its length.
pub const LONGEST_STATEMENT: usize = 200;

/// Its places are positions in the list of tokens.
pub struct Definition {
    pub name: usize,
    pub parameters: usize,
    /// From its name to the end of its body.
    pub whole: Range<usize>,
}

pub struct Outline<'a> {
    pub language: Language,
    pub tokens: &'a [Token<'a>],
    /// For each opening bracket, the place of its partner.
    closers: Vec<Option<usize>>,
    pub definitions: Vec<Definition>,
    pub classes: Vec<&'a str>,
}

impl<'a> Outline<'a> {
    pub fn new(tokens: &'a [Token<'a>], language: Language) -> Self {
        let classes = tokens.windows(2).filter(|pair| pair[0].text == "class");
        let classes = classes.map(|pair| pair[1].text).take(MAX_DEFINITIONS).collect();
        let mut outline =
            Self { language, tokens, closers: closers(tokens), definitions: Vec::new(), classes };
        let found = (0..tokens.len()).filter_map(|at| outline.definition_at(at));
        outline.definitions = found.take(MAX_DEFINITIONS).collect();
        outline
    }

    /// Empty beyond either end.
    pub fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    pub fn before(&self, at: usize) -> &'a str {
        self.text(at.wrapping_sub(1))
    }

    /// The tokens from a place to the end of its statement.
    pub fn statement(&self, from: usize) -> impl Iterator<Item = &'a str> {
        let texts = (from..from + LONGEST_STATEMENT).map(|at| self.text(at));
        texts.take_while(|text| !matches!(*text, ";" | "\n" | ""))
    }

    /// The place after a token, or after all that it encloses if it is a bracket.
    pub fn after(&self, at: usize) -> usize {
        self.closers.get(at).copied().flatten().unwrap_or(at) + 1
    }

    /// Whether a token is a word that could name a variable, a function or a type.
    pub fn is_name(&self, at: usize) -> bool {
        self.tokens
            .get(at)
            .is_some_and(|token| token.kind == Kind::Word && !self.language.is_keyword(token.text))
    }

    /// The parts between the commas of a pair of brackets.
    pub fn items(&self, open: usize) -> Vec<Range<usize>> {
        let (mut items, mut start, mut at) = (Vec::new(), open + 1, open + 1);
        let close = self.after(open) - 1;
        // A stray closer means that brackets cross, and the list cannot be told.
        while at < close && !matches!(self.text(at), ")" | "]" | "}") {
            if self.text(at) == "," {
                items.push(start..at);
                start = at + 1;
            }
            at = self.after(at);
        }
        items.extend((start < close).then_some(start..close));
        items
    }

    fn definition_at(&self, name: usize) -> Option<Definition> {
        if !self.is_name(name) || !matches!(self.text(name + 1), "(" | "（") {
            return None;
        }
        let end = match self.language {
            Language::Python => (self.before(name) == "def").then(|| self.end_of_block(name))?,
            _ => {
                self.body_after(name).map(|open| self.closers[open].unwrap_or(self.tokens.len()))?
            }
        };
        let is_real = |item: &&Range<usize>| {
            !matches!((self.text(item.start), item.len()), ("void" | "self" | "cls", 1))
        };
        let parameters = self.items(name + 1).iter().filter(is_real).count();
        Some(Definition { name, parameters, whole: name..end })
    }

    /// After `void`, even a signature with a typing mistake is found, so that the mistake is named.
    fn body_after(&self, name: usize) -> Option<usize> {
        let next = self.after(name + 1);
        let is_header = matches!(self.text(next), "{" | "const" | "noexcept" | "throws")
            || self.before(name) == "void";
        let mut header =
            (next..next + LONGEST_STATEMENT).take_while(|&at| is_header && self.text(at) != ";");
        header.find(|&at| self.text(at) == "{")
    }

    fn end_of_block(&self, head: usize) -> usize {
        let is_outside = |at: &usize| {
            self.tokens[at - 1].kind == Kind::LineEnd
                && self.tokens[*at].indent <= self.tokens[head].indent
        };
        (head + 1..self.tokens.len()).find(is_outside).unwrap_or(self.tokens.len())
    }

    /// The function of this name that suits so many arguments best.
    pub fn named(&self, name: &str, arguments: usize) -> Option<usize> {
        let misfit = |&index: &usize| self.definitions[index].parameters.wrapping_sub(arguments);
        let all = 0..self.definitions.len();
        all.filter(|&index| self.text(self.definitions[index].name) == name).min_by_key(misfit)
    }

    /// The function that is called at a token, if one is.
    pub fn callee(&self, at: usize) -> Option<usize> {
        let is_call = matches!(self.text(at + 1), "(" | "（") && self.is_name(at);
        let is_declared = match self.language {
            Language::Python => self.before(at) == "def",
            _ => self.is_name(at.wrapping_sub(1)),
        };
        (is_call && !is_declared).then(|| self.named(self.text(at), self.items(at + 1).len()))?
    }

    /// The recursive function, followed by every other that it calls.
    pub fn function_and_helpers(&self) -> Option<Vec<usize>> {
        let calls: Vec<_> =
            (0..self.tokens.len()).filter_map(|at| Some((at, self.callee(at)?))).collect();
        let count = self.definitions.len();
        let mut callees = vec![vec![false; count]; count];
        for &(at, callee) in &calls {
            let holds = |definition: &Definition| definition.name < at && at < definition.whole.end;
            if let Some(caller) = self.definitions.iter().rposition(holds) {
                callees[caller][callee] = true;
            }
        }
        // A function that stands alone is the one meant, even if it does not call itself yet.
        let is_alone = count == 1 && self.text(self.definitions[0].name) != "main";
        let families = (0..count).map(|first| reached_from(first, &callees));
        let recursive =
            families.filter(|family| is_alone || family.iter().any(|&one| callees[one][family[0]]));
        let writes: Vec<_> = self.definitions.iter().map(|one| self.writes_an_array(one)).collect();
        recursive.rev().max_by_key(|family| {
            let is_started =
                calls.iter().any(|&(at, callee)| callee == family[0] && !self.is_in(family, at));
            let parameters = self.definitions[family[0]].parameters;
            (parameters >= 3, family.iter().any(|&one| writes[one]), is_started, parameters)
        })
    }

    /// Whether a token belongs to one of these functions.
    pub fn is_in(&self, functions: &[usize], at: usize) -> bool {
        functions.iter().any(|&index| self.definitions[index].whole.contains(&at))
    }

    pub fn is_in_any(&self, at: usize) -> bool {
        self.definitions.iter().any(|definition| definition.whole.contains(&at))
    }

    fn writes_an_array(&self, definition: &Definition) -> bool {
        definition.whole.clone().any(|at| self.text(at) == "]" && self.text(at + 1) == "=")
    }
}

fn reached_from(first: usize, callees: &[Vec<bool>]) -> Vec<usize> {
    let (mut reached, mut seen, mut done) = (vec![first], vec![false; callees.len()], 0);
    seen[first] = true;
    while let Some(&caller) = reached.get(done) {
        for callee in (0..callees.len()).filter(|&callee| callees[caller][callee]) {
            reached.extend((!std::mem::replace(&mut seen[callee], true)).then_some(callee));
        }
        done += 1;
    }
    reached
}

/// Each kind of bracket is matched by itself, so that one that is missing disturbs no other kind.
fn closers(tokens: &[Token]) -> Vec<Option<usize>> {
    let mut closers = vec![None; tokens.len()];
    for (opener, closer) in [("(", ")"), ("[", "]"), ("{", "}")] {
        let mut open = Vec::new();
        for (at, token) in tokens.iter().enumerate() {
            if token.text == opener {
                open.push(at);
            } else if let Some(partner) = open.pop_if(|_| token.text == closer) {
                closers[partner] = Some(at);
            }
        }
    }
    closers
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::token::tokens;

    fn chosen(source: &str) -> Vec<String> {
        let tokens = tokens(source, Language::of(source), 1);
        let outline = Outline::new(&tokens, Language::of(source));
        let family = outline.function_and_helpers().unwrap_or_default();
        family.iter().map(|&index| outline.text(outline.definitions[index].name).into()).collect()
    }

    #[test]
    fn the_recursion_that_fills_an_array_is_chosen() {
        let source = "int power(int n) { return n ? 2 * power(n - 1) : 1; }
            void put(int r, int c) { b[r][c] = 1; }
            void go(int r, int c, int n) { put(r, c); go(r, c, n / 2); }
            int main() { it's broken ( go(0, 0, power(3)); }";
        assert_eq!(chosen(source), ["go", "put"]);
    }

    #[test]
    fn a_function_inside_another_is_found() {
        let source = "def solve(n):\n  def go(r, c, n):\n    go(r, c, n)\n  go(0, 0, n)\n";
        assert_eq!(chosen(source), ["go"]);
    }

    #[test]
    fn an_overloaded_wrapper_is_not_a_recursion() {
        assert!(chosen("void go(int n) { go(0, n); } void go(int a, int n) { }").is_empty());
    }
}
