//! The command beside a textbook C program and the limit, which is a process that only writes as
//! many constant bytes. Needs a Unix with `cc`, and GNU `time` for the peak memory.

use std::{
    env,
    fs::File,
    io::{Read, Write},
    process::{Command, Stdio},
    time::Instant,
};

const OURS: &str = env!("CARGO_BIN_EXE_tromino");
const TEXTBOOK: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/textbook");
const CHUNK: usize = 64 * 1024;

fn ours(format: &str, k: &str) -> Command {
    let mut command = Command::new(OURS);
    command.args(["solve", "-k", k, "--row", "1235", "--col", "2346", "--format", format]);
    command
}

fn write_constant_bytes(mut left: usize) {
    let mut out = File::options().write(true).open("/dev/stdout").unwrap();
    // The command widens its pipe, so the limit does too.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(&out, 1 << 20);
    let chunk = [b'x'; CHUNK];
    while left > 0 {
        left -= out.write(&chunk[..left.min(CHUNK)]).unwrap();
    }
}

/// Milliseconds from the start of a process to its end.
fn time(command: &mut Command, piped: bool) -> f64 {
    let start = Instant::now();
    let mut child =
        command.stdout(if piped { Stdio::piped() } else { Stdio::null() }).spawn().unwrap();
    if let Some(mut pipe) = child.stdout.take() {
        let mut chunk = [0; CHUNK];
        while pipe.read(&mut chunk).unwrap() > 0 {}
    }
    assert!(child.wait().unwrap().success());
    start.elapsed().as_secs_f64() * 1000.0
}

fn compare(format: &str) {
    let mut textbook = Command::new(TEXTBOOK);
    textbook.args([format, "12", "1235", "2346"]);
    let output = ours(format, "12").output().unwrap().stdout;
    assert!(output == textbook.output().unwrap().stdout, "the two programs disagree");
    let mut limit = Command::new(env::current_exe().unwrap());
    limit.args(["--write", &output.len().to_string()]);
    drop(output);

    let mut commands = [ours(format, "12"), textbook, limit];
    for (sink, piped) in [("pipe", true), ("/dev/null", false)] {
        let rounds: Vec<_> = (0..11).map(|_| commands.each_mut().map(|c| time(c, piped))).collect();
        let [ours, textbook, limit] = [0, 1, 2].map(|program| {
            let mut times: Vec<_> = rounds.iter().map(|round| round[program]).collect();
            times.sort_by(f64::total_cmp);
            times[times.len() / 2]
        });
        println!(
            "| {format} | {sink} | {ours:.1} | {textbook:.0} | {limit:.1} | {:.1}× | {:.2}× |",
            textbook / ours,
            ours / limit
        );
    }
}

fn peak_memory(format: &str) {
    let mut time = Command::new("time");
    time.args(["-f", "%M", OURS]).args(ours(format, "14").get_args()).stdout(Stdio::null());
    let report = time.output().expect("GNU time is needed for the peak memory").stderr;
    let kib: f64 = String::from_utf8_lossy(&report).trim().parse().expect("a size from GNU time");
    println!("peak memory at k = 14, {format}: {:.1} MB", kib * 1024.0 / 1e6);
}

fn main() {
    if env::args().nth(1).as_deref() == Some("--write") {
        return write_constant_bytes(env::args().nth(2).unwrap().parse().unwrap());
    }
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/textbook.c");
    assert!(Command::new("cc").args(["-O2", "-o", TEXTBOOK, source]).status().unwrap().success());
    println!(
        "| format | sink | ours, ms | textbook, ms | limit, ms | textbook / ours | ours / limit |"
    );
    println!("| --- | --- | ---: | ---: | ---: | ---: | ---: |");
    ["letters", "shapes", "numbers"].into_iter().for_each(compare);
    ["letters", "shapes", "numbers", "textbook", "pieces"].into_iter().for_each(peak_memory);
}
