//! `tromino solve`

use std::process::ExitCode;

use tromino_core::{
    Tiling,
    formats::MAX_TEXT_K,
    picture::{Labels, MAX_SVG_K, Scene, Style, Subject, Svg, Viewport},
};

use crate::{
    args::{Output, Solve},
    failure::Failure,
    stdout, values,
};

pub fn run(Solve { k, row, col, format }: Solve) -> Result<ExitCode, Failure> {
    let k = match format {
        Output::Svg => values::in_range("-k for svg", k, MAX_SVG_K)?,
        Output::Text(format) => {
            values::in_range("-k", k, MAX_TEXT_K).map_err(|reason| match u32::try_from(k) {
                Ok(k @ 1..=Tiling::MAX_K) => Failure::too_large(reason, format, k),
                _ => reason,
            })?
        }
    };
    let tiling = Tiling::new(k, values::square(row, col, k)?).expect("BUG: the flags were checked");
    stdout::write(|out| match format {
        Output::Text(format) => format.write(&[tiling], out),
        Output::Svg => out.write_all(svg(tiling).as_bytes()),
    })?;
    Ok(ExitCode::SUCCESS)
}

fn svg(tiling: Tiling) -> String {
    let viewport = Viewport::whole(tiling.k(), (512 / tiling.side()).max(4));
    let subject = Subject::Scene(Scene::finished(tiling));
    Svg { subject, viewport, style: Style::default(), labels: Labels::None }.to_string()
}
