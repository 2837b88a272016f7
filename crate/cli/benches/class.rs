//! A class of 100 mixed programs beside one of 1,000. It leaves both zips for the page's benchmark.

use std::{
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
    process::Command,
};

use zip::{ZipWriter, write::SimpleFileOptions};

/// Right and wrong programs in all four languages, and some that cannot be run.
const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../marking/tests/functions");

fn class(students: usize) -> PathBuf {
    let mut samples: Vec<_> = fs::read_dir(SAMPLES).unwrap().map(|it| it.unwrap().path()).collect();
    samples.retain(|path| path.extension().is_some_and(|it| it != "tsv"));
    samples.sort();
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("class-{students}.zip"));
    let mut zip = ZipWriter::new(File::create(&path).unwrap());
    for (student, sample) in (0..students).zip(samples.iter().cycle()) {
        let name = format!("{student:04}/{}", sample.file_name().unwrap().display());
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(&fs::read(sample).unwrap()).unwrap();
    }
    zip.finish().unwrap();
    path
}

/// The seconds on the clock, the seconds of CPU time, and the most memory in MB.
fn measure(students: usize) -> [f64; 3] {
    let mut time = Command::new("time");
    time.args(["-f", "%e %U %S %M", env!("CARGO_BIN_EXE_tromino"), "test"]).arg(class(students));
    let usage = String::from_utf8(time.output().expect("GNU time is needed").stderr).unwrap();
    let usage: Vec<f64> =
        usage.lines().last().unwrap().split(' ').map(|it| it.parse().unwrap()).collect();
    [usage[0], usage[1] + usage[2], usage[3] / 1000.0]
}

fn main() {
    let ([_, small, _], [clock, large, megabytes]) = (measure(100), measure(1000));
    println!(
        "1,000 / 100 programs = {:.1} ({large:.1} s, {small:.1} s of CPU time; target: about 10)",
        large / small
    );
    println!(
        "1,000 programs keep {:.1} cores busy, in {megabytes:.0} MB (target: under 300)",
        large / clock
    );
}
