//! `tromino run`

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
    process::ExitCode,
};

use tromino_check::Lang;
use tromino_core::shown::harmless;
use tromino_interpreter::{Ending, Environment, MAX_SOURCE_BYTES, Source, compile};

use crate::{args::Run, encoding::Encoding, failure::Failure};

pub fn run(Run { files, arguments, lang, encoding }: Run) -> Result<ExitCode, Failure> {
    let names: Vec<_> = files.iter().map(|path| path.to_string_lossy()).collect();
    let texts = files.iter().map(|path| read(path, encoding)).collect::<Result<Vec<_>, _>>()?;
    let sources: Vec<_> =
        names.iter().zip(&texts).map(|(name, text)| Source { name, text }).collect();
    let (mut input, mut output, mut errors) =
        (io::stdin().lock(), io::stdout().lock(), io::stderr());
    let environment = Environment {
        arguments: &arguments,
        errors: Some(&mut errors),
        ..Environment::new(&mut input, &mut output)
    };
    let ending = compile(&sources).map_or_else(|ending| ending, |program| program.run(environment));
    if let Some(diagnostic) = ending.diagnostic() {
        let (name, sentence) = (&names[diagnostic.at.file as usize], ending.sentence());
        let place = if diagnostic.at.line > 0 {
            format!("{name}:{}", diagnostic.at.line)
        } else {
            name.to_string()
        };
        let sentence = if lang.get() == Lang::Zh { sentence.zh } else { sentence.en };
        // If this fails too, the status is all that is left to tell.
        let _ = writeln!(errors, "{}", harmless(&format!("{place}: {sentence}")));
    }
    Ok(ExitCode::from(match ending {
        Ending::Finished(_) => 0,
        Ending::DoesNotCompile(_) | Ending::Crashed(_) | Ending::PassedLimit(_) => 1,
        Ending::DependsOnMachine(_) | Ending::CannotRun(_) => 2,
    }))
}

/// Enough of a file to pass the limit on sources, in any encoding.
fn read(path: &Path, encoding: Encoding) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(4 * MAX_SOURCE_BYTES as u64).read_to_end(&mut bytes))
        .map_err(|error| Failure::Input(format!("cannot read {}: {error}", path.display())))?;
    Ok(encoding.decode(&bytes).into())
}
