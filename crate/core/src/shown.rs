//! A user's text, made safe to show.

/// Replaces what a terminal would obey: control codes, and the marks that turn the text around.
pub fn harmless(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.replace('\t', " ").replace(|c: char| c.is_control() || reorders(c), "\u{FFFD}")
}

/// Enough of a value to recognise it in a message.
pub fn excerpt(value: &str) -> String {
    const LONGEST: usize = 24;
    let shown = value.chars().take(LONGEST).chain(value.chars().nth(LONGEST).map(|_| '…'));
    harmless(&shown.collect::<String>())
}
