//! Sandwich as a whole process, from a file to a file, beside the editorial's search and beside a
//! floor: a process that only writes as many bytes. This program plays both of those parts.

#[path = "../src/sandwich/editorial.rs"]
mod editorial;
mod support;

/// What the editorial's source expects to find around it.
mod model {
    pub use gridwright::sandwich::{Cell, Cut, Tray};
}
mod error {
    pub use gridwright::Error;
}

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use support::{BINARY, show, time_process};

const STRUCTURED: [&str; 5] = ["uniform", "striped", "quadrant", "spiral", "grown"];
const OTHERS: [&str; 5] = ["barred", "winding", "flipped", "band", "random"];
const NOWHERE: &str = if cfg!(windows) { "NUL" } else { "/dev/null" };

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--as-editorial"] => {
            let input = io::read_to_string(io::stdin()).unwrap();
            editorial::answer(&input, &mut io::stdout().lock()).unwrap();
        }
        ["--as-floor", bytes] => write_only(bytes.parse().unwrap()),
        _ => {
            let folder = tempfile::tempdir().unwrap();
            let bench =
                Bench { input: folder.path().join("in"), output: folder.path().join("out") };
            bench.against_the_editorial();
            bench.growth("grown");
            bench.growth("band");
            bench.memory_and_shapes();
        }
    }
}

fn write_only(bytes: usize) {
    // A block that ends a line passes straight through the line buffer of standard output.
    let (block, mut out) = ([b'\n'; 64 << 10], io::stdout().lock());
    for start in (0..bytes).step_by(block.len()) {
        out.write_all(&block[..block.len().min(bytes - start)]).unwrap();
    }
}

fn command(program: impl AsRef<std::ffi::OsStr>, arguments: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(arguments);
    command
}

fn myself(arguments: &[&str]) -> Command {
    command(std::env::current_exe().unwrap(), arguments)
}

/// Enough runs for a steady best, and no more than a large tray can afford.
fn runs_for(cells: usize) -> usize {
    (50_000_000 / cells).clamp(2, 200)
}

/// The files of the tray at hand.
struct Bench {
    input: PathBuf,
    output: PathBuf,
}

impl Bench {
    fn generate(&self, family: &str, rows: usize, cols: usize) {
        let mut generate = command(BINARY, &["gen", "sandwich", "--seed", "1", "--family", family]);
        generate.args(["--rows", &rows.to_string(), "--cols", &cols.to_string()]);
        assert!(generate.stdout(File::create(&self.input).unwrap()).status().unwrap().success());
    }

    fn ours(&self, runs: usize, options: &[&str], output: &Path) -> f64 {
        time_process(runs, command(BINARY, &["run", "sandwich"]).args(options), &self.input, output)
    }

    /// The time to write as much as the last run did.
    fn floor(&self, runs: usize) -> f64 {
        let bytes = self.output.metadata().unwrap().len().to_string();
        time_process(runs, &mut myself(&["--as-floor", &bytes]), &self.input, &self.output)
    }

    /// The times of the editorial, of ours and of the floor.
    fn three_ways(&self, family: &str, side: usize) -> [f64; 3] {
        self.generate(family, side, side);
        let editorial =
            time_process(3, &mut myself(&["--as-editorial"]), &self.input, &self.output);
        let expected = fs::read(&self.output).unwrap();
        let ours = self.ours(runs_for(side * side), &[], &self.output);
        assert!(fs::read(&self.output).unwrap() == expected, "the outputs for {family} differ");
        [editorial, ours, self.floor(runs_for(side * side))]
    }

    fn against_the_editorial(&self) {
        println!("400 x 400       editorial       ours      floor   speed-up  of the floor");
        let print = |name: &str, times: [f64; 3]| {
            let [editorial, ours, floor] = times.map(show);
            let [gain, most] = [times[1], times[2]].map(|time| times[0] / time);
            println!("{name:14} {editorial:>10} {ours:>10} {floor:>10} {gain:9.0}x {most:12.0}x");
        };
        let mut sums = [0.0; 3];
        for family in STRUCTURED {
            let times = self.three_ways(family, 400);
            print(family, times);
            sums = std::array::from_fn(|column| sums[column] + times[column]);
        }
        print("sum of these", sums);
        for family in OTHERS {
            print(family, self.three_ways(family, 400));
        }
        self.generate("uniform", 1, 1);
        println!("start-up, on one cell: {}", show(self.ours(200, &[], &self.output)));
    }

    /// Each tray has ten times the cells of the one before.
    fn growth(&self, family: &str) {
        println!(
            "\n{family:8}       ours   growth      floor   growth  to {NOWHERE}  on one thread"
        );
        let mut before: Option<[f64; 2]> = None;
        for side in [100, 316, 1000, 3162, 10_000] {
            self.generate(family, side, side);
            let runs = runs_for(side * side);
            let times = [self.ours(runs, &[], &self.output), self.floor(runs)];
            let [ours, floor] = [0, 1].map(|column| {
                let growth = before.map(|before| format!("{:.1}x", times[column] / before[column]));
                format!("{:>10} {:>8}", show(times[column]), growth.unwrap_or_default())
            });
            let discarded = show(self.ours(runs, &[], Path::new(NOWHERE)));
            let alone = show(self.ours(runs, &["--threads", "1"], &self.output));
            println!("{side:8} {ours} {floor} {discarded:>13} {alone:>14}");
            before = Some(times);
        }
    }

    fn memory_and_shapes(&self) {
        println!("\ntray                            ours      floor  peak memory  bytes a cell");
        let square = ["grown", "barred", "band", "random"].map(|family| (family, 4000, 4000));
        let thin =
            ["uniform", "random"].map(|family| [(family, 1, 1_000_000), (family, 1_000_000, 1)]);
        for (family, rows, cols) in square.into_iter().chain(thin.into_iter().flatten()) {
            self.generate(family, rows, cols);
            let (ours, floor) = (show(self.ours(3, &[], &self.output)), show(self.floor(3)));
            let memory = self.peak_bytes().map_or("unknown".to_owned(), |bytes| {
                format!("{:9.1} MB {:13.1}", bytes / 1e6, bytes / (rows * cols) as f64)
            });
            println!("{:25} {ours:>10} {floor:>10} {memory}", format!("{family} {rows} x {cols}"));
        }
    }

    /// The most resident memory of a run, which Linux tells while the process waits to write.
    fn peak_bytes(&self) -> Option<f64> {
        let mut run = command(BINARY, &["run", "sandwich"]);
        run.stdin(File::open(&self.input).unwrap()).stdout(Stdio::piped());
        let mut child = run.spawn().unwrap();
        let status = format!("/proc/{}/status", child.id());
        let high_water = || -> Option<f64> {
            let status = fs::read_to_string(&status).ok()?;
            status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
        };
        let (mut out, mut peak) = (child.stdout.take().unwrap(), None);
        while io::copy(&mut out.by_ref().take(256 << 10), &mut io::sink()).unwrap() > 0 {
            peak = high_water().or(peak);
        }
        assert!(child.wait().unwrap().success());
        peak.map(|kibibytes| kibibytes * 1024.0)
    }
}
