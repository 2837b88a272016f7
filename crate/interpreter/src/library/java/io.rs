//! Java's console: `System.out`, `Scanner`, the buffered reader and writer, and exceptions.

use super::{
    string::{builder, parse, units_text},
    text::{formatted, message_of, text_of},
};
use crate::{
    diagnostic::{Ran, refuse, throw, throw_unworded},
    library::{c, first, nothing},
    run::{
        console::{ERRORS, INPUT, OUTPUT},
        machine::Machine,
        object::Object,
        program::{Builtin, row},
        value::{Number, Value},
    },
};

/// A `BufferedWriter` holds back so many characters, and the encoder under it as many again.
const BUFFER: usize = 8192;

pub const ROWS: &[Builtin] = &[
    row("System.in", "InputStream", |_, _| Ok(INPUT)),
    row("System.out", "PrintStream", |_, _| Ok(OUTPUT)),
    row("System.err", "PrintStream", |_, _| Ok(ERRORS)),
    row("System.exit", "int -> void", c::exit),
    row("System.lineSeparator", "-> String", |m, _| m.make_text("\n")),
    row("PrintStream.print", "this, char[] -> void", |m, a| {
        units_text(m, a[1]).and_then(|text| print(m, a[0], text, ""))
    }),
    row("PrintStream.print", "this, Object -> void", |m, a| print(m, a[0], a[1], "")),
    row("PrintStream.println", "this -> void", |m, a| {
        m.print_to(a[0], b"\n").map(|()| Value::None)
    }),
    row("PrintStream.println", "this, char[] -> void", |m, a| {
        units_text(m, a[1]).and_then(|text| print(m, a[0], text, "\n"))
    }),
    row("PrintStream.println", "this, Object -> void", |m, a| print(m, a[0], a[1], "\n")),
    row("PrintStream.printf", "this, String, ... -> this", printf),
    row("PrintStream.format", "this, String, ... -> this", printf),
    row("PrintStream.flush", "this -> void", nothing),
    row("Scanner.new", "InputStream -> new", first),
    row("Scanner.next", "this -> String", |m, a| next_word(m, a[0])),
    row("Scanner.nextInt", "this -> int", |m, a| next_number(m, a[0], Number::I32)),
    row("Scanner.nextLong", "this -> long", |m, a| next_number(m, a[0], Number::I64)),
    row("Scanner.nextDouble", "this -> double", |m, a| next_number(m, a[0], Number::F64)),
    row("Scanner.nextLine", "this -> String", |m, a| {
        read_line(m, a[0])?.map_or_else(|| throw("NoSuchElementException", "No line found"), Ok)
    }),
    row("Scanner.hasNext", "this -> bool", |m, a| Ok(Value::Bool(!peek_word(m, a[0])?.is_empty()))),
    row("Scanner.hasNextInt", "this -> bool", |m, a| {
        Ok(Value::Bool(parse(&peek_word(m, a[0])?, Number::I32).is_some()))
    }),
    row("Scanner.hasNextLine", "this -> bool", |m, a| {
        check_open(m, a[0]).map(|()| Value::Bool(m.peek_input(0).is_some()))
    }),
    row("Scanner.close", "this -> void", close),
    row("InputStreamReader.new", "InputStream -> new", first),
    row("BufferedReader.new", "InputStreamReader -> new", first),
    row("BufferedReader.readLine", "this -> String", |m, a| {
        Ok(read_line(m, a[0])?.unwrap_or(Value::None))
    }),
    row("BufferedReader.close", "this -> void", close),
    row("OutputStreamWriter.new", "PrintStream -> new", |_, a| {
        if a[0] == OUTPUT { Ok(a[0]) } else { refuse("System.err") }
    }),
    row("BufferedWriter.new", "OutputStreamWriter -> new", |m, _| {
        m.make(Object::Builder(String::new()))
    }),
    row("BufferedWriter.write", "this, String -> void", |m, a| {
        m.text(a[1]).and_then(|text| buffer(m, a[0], &text))
    }),
    row("BufferedWriter.write", "this, char -> void", |m, a| {
        text_of(m, a[1]).and_then(|text| buffer(m, a[0], &text))
    }),
    row("BufferedWriter.append", "this, Object -> this", |m, a| {
        text_of(m, a[1]).and_then(|text| buffer(m, a[0], &text))
    }),
    row("BufferedWriter.newLine", "this -> void", |m, a| buffer(m, a[0], "\n")),
    row("BufferedWriter.flush", "this -> void", flush),
    row("BufferedWriter.close", "this -> void", |m, a| {
        flush(m, a).inspect(|_| m.console.is_output_closed = true)
    }),
    row("Exception.new", "String -> new", exception),
    row("Exception.new", "String, String -> new", exception),
    row("Exception.getMessage", "this -> String", message),
    row("Exception.printStackTrace", "this -> void", stack_trace),
];

fn print(machine: &mut Machine, stream: Value, value: Value, end: &str) -> Ran<Value> {
    let text = text_of(machine, value)? + end;
    machine.print_to(stream, text.as_bytes()).map(|()| Value::None)
}

fn printf(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let text = formatted(machine, &arguments[1..])?;
    machine.print_to(arguments[0], &text).map(|()| arguments[0])
}

/// What is never flushed is lost, as in Java.
fn buffer(machine: &mut Machine, writer: Value, text: &str) -> Ran<Value> {
    machine.spend(text.len() / 8)?;
    let held = builder(machine, writer)?;
    held.push_str(text);
    let due = (held.len() / BUFFER).saturating_sub(1) * BUFFER;
    let due: String =
        held.drain(..(due..).find(|&at| held.is_char_boundary(at)).unwrap_or(0)).collect();
    machine.print(due.as_bytes()).map(|()| writer)
}

fn flush(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let held = std::mem::take(builder(machine, arguments[0])?);
    machine.print(held.as_bytes()).map(|()| Value::None)
}

fn close(machine: &mut Machine, _: &[Value]) -> Ran<Value> {
    machine.console.is_input_closed = true;
    Ok(Value::None)
}

fn check_open(machine: &Machine, reader: Value) -> Ran<()> {
    if machine.console.is_input_closed { refuse("close()") } else { machine.int(reader).map(drop) }
}

fn peek_word(machine: &mut Machine, scanner: Value) -> Ran<String> {
    check_open(machine, scanner)?;
    let spaces = machine.peek_while(0, |_, c| c.is_ascii_whitespace()).len();
    let word = machine.peek_while(spaces, |_, c| !c.is_ascii_whitespace());
    machine.spend(spaces + word.len())?;
    Ok(String::from_utf8_lossy(&word).into())
}

fn next_word(machine: &mut Machine, scanner: Value) -> Ran<Value> {
    let word = peek_word(machine, scanner)?;
    crate::library::stdio::read_word(machine, usize::MAX);
    if word.is_empty() { throw_unworded("NoSuchElementException") } else { machine.make_text(word) }
}

/// A word that is no number stays in the input.
fn next_number(machine: &mut Machine, scanner: Value, number: Number) -> Ran<Value> {
    let word = peek_word(machine, scanner)?;
    match parse(&word, number) {
        // `1,024` is a number in some locales.
        None if word.len() > 4 && word.contains(',') => refuse(word),
        None if !word.is_empty() => {
            machine.skip_spaces();
            throw_unworded("InputMismatchException")
        }
        value => next_word(machine, scanner).map(|_| value.unwrap_or(Value::None)),
    }
}

fn read_line(machine: &mut Machine, reader: Value) -> Ran<Option<Value>> {
    check_open(machine, reader)?;
    machine.read_text_line().map(|line| machine.make_text(line)).transpose()
}

/// Takes the name of its class, and perhaps a message.
fn exception(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let class =
        crate::run::exception::class_named(&machine.text(arguments[0])?).unwrap_or("Exception");
    let message = arguments.get(1).map(|&message| machine.text(message)).transpose()?;
    machine.make(Object::Exception { class, message, origin: None })
}

fn message(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let Some(Object::Exception { message, origin, .. }) = machine.object(arguments[0]) else {
        return Err(machine.unusable(arguments[0]));
    };
    message_of(message, origin.is_some())?
        .map_or(Ok(Value::None), |message| machine.make_text(message))
}

/// Standard error is not held to Java's bytes, so the class is enough.
fn stack_trace(machine: &mut Machine, arguments: &[Value]) -> Ran<Value> {
    let Some(Object::Exception { class, .. }) = machine.object(arguments[0]) else {
        return Err(machine.unusable(arguments[0]));
    };
    machine.print_to(ERRORS, format!("{class}\n").as_bytes()).map(|()| Value::None)
}
