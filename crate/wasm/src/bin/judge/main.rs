//! The module that judges a student's work. The page unpacks it only when there is some.

mod check;
mod function;
mod mark;

fn main() {
    console_error_panic_hook::set_once();
}
