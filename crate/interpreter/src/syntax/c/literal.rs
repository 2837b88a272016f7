//! The values of numbers, characters and strings as they are written.

use super::{Parser, tree::ExpressionKind};
use crate::{
    diagnostic::Compiled,
    run::value::{Number, Value},
    token::{Kind, unescape},
};

impl Parser {
    pub fn number(&mut self) -> Compiled<ExpressionKind> {
        let written = self.tokens.peek().text.to_ascii_lowercase().replace('_', "");
        let parsed = integer(&written, self.is_java()).or_else(|| float(&written));
        let (value, number) = parsed.ok_or_else(|| self.tokens.unsupported())?;
        self.tokens.advance();
        Ok(ExpressionKind::Number(value, number))
    }

    /// C joins strings that follow each other.
    pub fn text(&mut self) -> Compiled<ExpressionKind> {
        let (is_character, mut bytes) = (self.tokens.peek().text.starts_with('\''), Vec::new());
        loop {
            let written = &self.tokens.peek().text;
            let inside = (!written.starts_with("\"\"\"")).then(|| &written[1..written.len() - 1]);
            bytes.extend(
                inside
                    .and_then(|it| unescape(it, self.language))
                    .ok_or_else(|| self.tokens.unsupported())?,
            );
            if is_character {
                let character = self.character(&bytes).ok_or_else(|| self.tokens.unsupported())?;
                self.tokens.advance();
                return Ok(character);
            }
            self.tokens.advance();
            if self.is_java() || !self.tokens.is_kind(Kind::Text) {
                return Ok(ExpressionKind::Text(bytes));
            }
        }
    }

    fn character(&self, bytes: &[u8]) -> Option<ExpressionKind> {
        if self.is_java() {
            let units: Vec<u16> = str::from_utf8(bytes).ok()?.encode_utf16().collect();
            return (units.len() == 1)
                .then(|| ExpressionKind::Number(Value::Char(units[0]), Number::Char));
        }
        let number = if self.is_cpp() { Number::I8 } else { Number::I32 };
        (bytes.len() == 1)
            .then(|| ExpressionKind::Number(Value::Int((bytes[0] as i8).into()), number))
    }
}

/// Its type is the first that holds it, among those that its base and its suffix allow.
fn integer(written: &str, is_java: bool) -> Option<(Value, Number)> {
    let digits = written.trim_end_matches(['u', 'l']);
    let (is_unsigned, is_long) = (written.contains('u'), written.contains('l'));
    let (digits, radix) = match digits.split_at_checked(2) {
        Some(("0x", rest)) => (rest, 16),
        Some(("0b", rest)) => (rest, 2),
        _ => (digits, if digits.starts_with('0') { 8 } else { 10 }),
    };
    let whole = u64::from_str_radix(digits, radix).ok()?;
    let number = match () {
        _ if is_java && is_long => Number::I64,
        _ if is_java => {
            (whole <= if radix == 10 { 1 << 31 } else { u32::MAX.into() }).then_some(Number::I32)?
        }
        _ if !is_long && !is_unsigned && i32::try_from(whole).is_ok() => Number::I32,
        _ if !is_long && (is_unsigned || radix != 10) && u32::try_from(whole).is_ok() => {
            Number::U32
        }
        _ if !is_unsigned && i64::try_from(whole).is_ok() => Number::I64,
        _ => Number::U64,
    };
    Some((Value::Int(number.wrap(whole as i64)), number))
}

fn float(written: &str) -> Option<(Value, Number)> {
    written.contains(['.', 'e', 'f', 'd']).then_some(())?;
    Some(match written.strip_suffix('f') {
        Some(digits) => (Value::Single(digits.parse().ok()?), Number::F32),
        None => (Value::Float(written.trim_end_matches('d').parse().ok()?), Number::F64),
    })
}
