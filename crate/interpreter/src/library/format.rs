//! Formats such as `%-4d`, and the digits of floats. All four languages share these.

use crate::diagnostic::{Limit, Ran, refuse};

const MAX_WIDTH: usize = 1 << 20;
const MAX_PRECISION: usize = 500;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Align {
    #[default]
    Right,
    Left,
    Centre,
    /// Between the sign and the digits.
    Inside,
}

#[derive(Clone, Copy, Default)]
pub struct Spec {
    pub align: Align,
    /// A space, if it is none.
    pub fill: Option<char>,
    /// What stands before a number that is not negative.
    pub plus: &'static str,
    pub is_alternate: bool,
    pub is_grouped: bool,
    pub width: usize,
    pub precision: Option<usize>,
    /// Whether `*` stands for the width, and for the precision.
    pub stars: [bool; 2],
    /// The bytes of the number that C's `hh`, `h` and `l` announce.
    pub bytes: usize,
    pub kind: u8,
}

/// Copies a format's text up to its next conversion, and takes that.
pub fn next_conversion(format: &mut &[u8], text: &mut Vec<u8>) -> Ran<Option<Spec>> {
    text.extend(take_while(format, |c| c != b'%'));
    if format.split_off_first().is_none() {
        return Ok(None);
    }
    let flags = take_while(format, |c| b"-+ #0,".contains(&c));
    let has = |flag| flags.contains(&flag);
    let mut spec = Spec { is_alternate: has(b'#'), is_grouped: has(b','), ..Spec::default() };
    spec.plus = if has(b'+') {
        "+"
    } else if has(b' ') {
        " "
    } else {
        ""
    };
    if has(b'-') {
        spec.align = Align::Left;
    } else if has(b'0') {
        (spec.align, spec.fill) = (Align::Inside, Some('0'));
    }
    spec.stars[0] = take(format, b'*');
    spec.set_width(take_number(format))?;
    if take(format, b'.') {
        spec.stars[1] = take(format, b'*');
        spec.set_precision(take_number(format))?;
    }
    spec.bytes = match take_while(format, |c| b"hlzjt".contains(&c)) {
        b"" => 4,
        b"h" => 2,
        b"hh" => 1,
        _ => 8,
    };
    let Some(&kind) = format.split_off_first() else { return refuse("%") };
    Ok(Some(Spec { kind, ..spec }))
}

pub fn take_while<'a>(bytes: &mut &'a [u8], belongs: impl Fn(u8) -> bool) -> &'a [u8] {
    let taken;
    (taken, *bytes) = bytes.split_at(bytes.iter().take_while(|&&c| belongs(c)).count());
    taken
}

pub fn take(bytes: &mut &[u8], c: u8) -> bool {
    bytes.first() == Some(&c) && bytes.split_off_first().is_some()
}

/// It is 0 if there are no digits.
pub fn take_number(bytes: &mut &[u8]) -> i64 {
    let digits = take_while(bytes, |c| c.is_ascii_digit()).iter();
    digits.fold(0, |number: i64, digit| {
        number.saturating_mul(10).saturating_add((digit - b'0').into())
    })
}

impl Spec {
    pub fn set_width(&mut self, width: i64) -> Ran<()> {
        if width < 0 {
            (self.align, self.fill) = (Align::Left, None);
        }
        self.width = usize::try_from(width.unsigned_abs())
            .ok()
            .filter(|&width| width <= MAX_WIDTH)
            .ok_or(Limit::Output)?;
        Ok(())
    }

    pub fn set_precision(&mut self, precision: i64) -> Ran<()> {
        self.precision = usize::try_from(precision).ok();
        if precision > MAX_PRECISION as i64 { Err(Limit::Output.into()) } else { Ok(()) }
    }

    /// For a message.
    pub fn written(&self) -> String {
        format!("%{}{}", if self.bytes == 8 { "l" } else { "" }, char::from(self.kind))
    }

    /// Adds a text that is so many columns wide, with its padding.
    pub fn pad(&self, out: &mut Vec<u8>, sign: &str, text: &[u8], columns: usize) {
        let room = self.width.saturating_sub(sign.len() + columns);
        let (before, inside) = match self.align {
            Align::Right => (room, 0),
            Align::Left => (0, 0),
            Align::Centre => (room / 2, 0),
            Align::Inside => (0, room),
        };
        let buffer = &mut [0; 4];
        let fill = self.fill.unwrap_or(' ').encode_utf8(buffer).as_bytes();
        for (count, part) in
            [(before, sign.as_bytes()), (inside, text), (room - before - inside, &[])]
        {
            (0..count).for_each(|_| out.extend_from_slice(fill));
            out.extend_from_slice(part);
        }
    }

    pub fn number(&self, out: &mut Vec<u8>, is_negative: bool, digits: &str) {
        let sign = if is_negative { "-" } else { self.plus };
        let grouped = self.is_grouped.then(|| grouped(digits));
        let digits = grouped.as_deref().unwrap_or(digits);
        self.pad(out, sign, digits.as_bytes(), digits.len());
    }

    /// In the base that its kind names.
    pub fn integer(&self, out: &mut Vec<u8>, is_negative: bool, magnitude: u64) {
        let mut decimal = itoa::Buffer::new();
        let other = match self.kind {
            b'x' => Some(format!("{magnitude:x}")),
            b'X' => Some(format!("{magnitude:X}")),
            b'o' => Some(format!("{magnitude:o}")),
            b'b' => Some(format!("{magnitude:b}")),
            _ => None,
        };
        let digits = other.as_deref().unwrap_or_else(|| decimal.format(magnitude));
        match self.precision {
            Some(least) => self.number(out, is_negative, &format!("{digits:0>least$}")),
            None => self.number(out, is_negative, digits),
        }
    }

    /// `%f`, `%e` or `%g`, rounded from the exact value.
    pub fn float(&self, out: &mut Vec<u8>, number: f64) {
        let (magnitude, precision) = (number.abs(), self.precision.unwrap_or(6));
        let digits = match self.kind.to_ascii_lowercase() {
            _ if !number.is_finite() => if number.is_nan() { "nan" } else { "inf" }.into(),
            b'f' => format!("{magnitude:.precision$}"),
            b'e' => with_exponent(&format!("{magnitude:.precision$e}")),
            _ => general(magnitude, precision.max(1)),
        };
        let digits = if self.kind.is_ascii_uppercase() { digits.to_uppercase() } else { digits };
        self.number(out, number.is_sign_negative() && !number.is_nan(), &digits);
    }
}

fn grouped(digits: &str) -> String {
    let whole = digits.bytes().take_while(u8::is_ascii_digit).count();
    let comma = |at: usize| (0 < at && at < whole && (whole - at).is_multiple_of(3)).then_some(',');
    digits.char_indices().flat_map(|(at, c)| comma(at).into_iter().chain([c])).collect()
}

/// The two parts of Rust's `1.5e3`.
pub fn split_exponent(text: &str) -> (&str, i32) {
    text.split_once('e')
        .map_or((text, 0), |(digits, exponent)| (digits, exponent.parse().unwrap_or(0)))
}

/// From Rust's `1.5e3` to C's `1.5e+03`.
pub fn with_exponent(text: &str) -> String {
    let (digits, exponent) = split_exponent(text);
    format!("{digits}e{exponent:+03}")
}

fn general(number: f64, digits: usize) -> String {
    let scientific = format!("{number:.*e}", digits - 1);
    let (mantissa, exponent) = split_exponent(&scientific);
    let trimmed = |text: &str| {
        if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.') } else { text }
            .to_string()
    };
    if (-4..digits as i32).contains(&exponent) {
        trimmed(&format!("{number:.*}", (digits as i32 - 1 - exponent) as usize))
    } else {
        format!("{}e{exponent:+03}", trimmed(mantissa))
    }
}

#[test]
fn a_conversion_pads_and_rounds_as_in_c() {
    let formatted = |mut format: &[u8], number| {
        let mut text = Vec::new();
        next_conversion(&mut format, &mut text).unwrap().unwrap().float(&mut text, number);
        String::from_utf8(text).unwrap()
    };
    assert_eq!(formatted(b"x=%07.2f", -2.675), "x=-002.67");
    assert_eq!([formatted(b"%g", 100000.0), formatted(b"%-7g", 999999.5)], ["100000", "1e+06  "]);
}
