//! Timing for the benchmarks. Machines are noisy, so each figure is the best of several runs and
//! is printed beside a baseline from the same run.

#![allow(dead_code, reason = "each benchmark uses a part of this module")]

use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

pub const BINARY: &str = env!("CARGO_BIN_EXE_gridwright");

/// The least wall-clock seconds that `work` took in `runs` runs.
pub fn best_of<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let timed = |_| {
        let start = Instant::now();
        std::hint::black_box(work());
        start.elapsed().as_secs_f64()
    };
    (0..runs).map(timed).fold(f64::INFINITY, f64::min)
}

/// The least seconds that a whole process took, from `input` on standard input to `output`.
pub fn time_process(runs: usize, command: &mut Command, input: &Path, output: &Path) -> f64 {
    let timed = |_| {
        command.stdin(File::open(input).unwrap()).stdout(File::create(output).unwrap());
        command.stderr(Stdio::inherit());
        best_of(1, || assert!(command.status().unwrap().success(), "{command:?} failed"))
    };
    (0..runs).map(timed).fold(f64::INFINITY, f64::min)
}

/// Seconds in the unit that suits them.
pub fn show(seconds: f64) -> String {
    match seconds {
        ..1e-6 => format!("{:.0} ns", seconds * 1e9),
        ..1e-3 => format!("{:.2} us", seconds * 1e6),
        ..1.0 => format!("{:.2} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}
