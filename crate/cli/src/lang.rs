//! The language of a report.

use std::io::{self, IsTerminal};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use tromino_check::Lang;

#[derive(clap::Args)]
pub struct LangFlag {
    /// The language of the report [default: the system's on a terminal, and otherwise en]
    #[arg(long, value_parser = PossibleValuesParser::new(["en", "zh"]).map(|tag| lang_of(&tag)))]
    lang: Option<Lang>,
}

impl LangFlag {
    /// A script that reads the output gets the same on every machine.
    pub fn get(&self) -> Lang {
        let of_system = || sys_locale::get_locale().filter(|_| io::stdout().is_terminal());
        self.lang.unwrap_or_else(|| of_system().map_or(Lang::En, |tag| lang_of(&tag)))
    }
}

fn lang_of(tag: &str) -> Lang {
    if tag.starts_with("zh") { Lang::Zh } else { Lang::En }
}
