//! From tokens to a syntax tree, by recursive descent.
//!
//! Each parsing function has its rule above it. In a rule, `x?` is optional, `x*` is repeated, and
//! `x,*` is a list with commas.

pub mod c;
pub mod python;

pub type Name = std::rc::Rc<str>;
