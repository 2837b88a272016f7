//! The exceptions of Java and Python that a program can throw and catch.

use super::{machine::Machine, object::Object, value::Value};
use crate::{
    diagnostic::{Problem, Ran},
    source::Language,
};

/// Each class with its parent.
const CLASSES: [(&str, &str); 37] = [
    ("Throwable", ""),
    ("BaseException", ""),
    ("Exception", "Throwable"),
    ("RuntimeException", "Exception"),
    ("IOException", "Exception"),
    ("InterruptedException", "Exception"),
    ("ArithmeticException", "RuntimeException"),
    ("IllegalArgumentException", "RuntimeException"),
    ("NumberFormatException", "IllegalArgumentException"),
    ("IllegalStateException", "RuntimeException"),
    ("IndexOutOfBoundsException", "RuntimeException"),
    ("ArrayIndexOutOfBoundsException", "IndexOutOfBoundsException"),
    ("StringIndexOutOfBoundsException", "IndexOutOfBoundsException"),
    ("NegativeArraySizeException", "RuntimeException"),
    ("NullPointerException", "RuntimeException"),
    ("NoSuchElementException", "RuntimeException"),
    ("InputMismatchException", "NoSuchElementException"),
    ("UnsupportedOperationException", "RuntimeException"),
    ("KeyboardInterrupt", "BaseException"),
    ("SystemExit", "BaseException"),
    ("ArithmeticError", "Exception"),
    ("ZeroDivisionError", "ArithmeticError"),
    ("OverflowError", "ArithmeticError"),
    ("AssertionError", "Exception"),
    ("AttributeError", "Exception"),
    ("EOFError", "Exception"),
    ("LookupError", "Exception"),
    ("IndexError", "LookupError"),
    ("KeyError", "LookupError"),
    ("NameError", "Exception"),
    ("UnboundLocalError", "NameError"),
    ("RuntimeError", "Exception"),
    ("RecursionError", "RuntimeError"),
    ("NotImplementedError", "RuntimeError"),
    ("StopIteration", "Exception"),
    ("TypeError", "Exception"),
    ("ValueError", "Exception"),
];

pub fn class_named(name: &str) -> Option<&'static str> {
    CLASSES.iter().map(|&(class, _)| class).find(|&class| class == name)
}

pub fn is_kind_of(class: &str, ancestor: &str) -> bool {
    let parent = CLASSES.iter().find(|&&(own, _)| own == class).map(|&(_, parent)| parent);
    class == ancestor
        || ancestor == "BaseException"
        || parent.is_some_and(|it| is_kind_of(it, ancestor))
}

/// The class and the message of the exception that a problem is in a language, if it can be caught.
pub fn of_problem(problem: &Problem, language: Language) -> Option<(&'static str, Option<String>)> {
    Some(match (problem, language) {
        (Problem::Exception { class, message }, _) => (class, message.clone()),
        (Problem::IndexOutside { index, length }, Language::Java) => {
            let message = format!("Index {index} out of bounds for length {length}");
            ("ArrayIndexOutOfBoundsException", Some(message))
        }
        (Problem::DivisionByZero, Language::Java) => {
            ("ArithmeticException", Some("/ by zero".into()))
        }
        (Problem::NullPointer, Language::Java) => ("NullPointerException", None),
        (Problem::IndexOutside { .. }, Language::Python) => ("IndexError", None),
        (Problem::DivisionByZero, Language::Python) => ("ZeroDivisionError", None),
        (Problem::NoValue(_), Language::Python) => ("UnboundLocalError", None),
        (Problem::Exit(_), Language::Python) => ("SystemExit", None),
        _ => return None,
    })
}

pub fn throw_value(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    match machine.object(arguments[0]).cloned() {
        Some(Object::Exception { origin: Some(origin), .. }) => {
            machine.failed_at = Some(origin.at);
            Err(origin.problem.into())
        }
        Some(Object::Exception { class, message, .. }) => {
            Err(Problem::Exception { class, message: message.as_deref().map(String::from) }.into())
        }
        _ => Err(machine.unusable(arguments[0])),
    }
}

/// Takes an exception and the name of a class.
pub fn is_instance(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let ancestor = machine.text(arguments[1])?;
    let thrown = machine.object(arguments[0]);
    Ok(Value::Bool(
        matches!(thrown, Some(Object::Exception { class, .. }) if is_kind_of(class, &ancestor)),
    ))
}
