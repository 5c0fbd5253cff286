//! One test of a program: its one or two runs, and the verdict.

use super::paths::anchored;
use super::supervisor::{Excess, Limits, Measured, Supervise};
use crate::accepted::Accepted;
use crate::cli::output::unwritable;
use crate::error::{Error, ErrorKind};
use crate::kit::{Task, check_spacing, passes};
use crate::sudoku;
use crate::text::decode::decode;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::PathBuf;
use std::time::Duration;

pub const MIB: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(into = "&str")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
}

impl From<Verdict> for &str {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
            Verdict::RuntimeError => "RE",
        }
    }
}

/// How one test went. Over two passes the times add up and the larger peak counts.
#[derive(Clone)]
pub struct Trial {
    pub verdict: Verdict,
    /// Why the verdict is negative; empty if it is not.
    pub reason: String,
    pub used: Measured,
}

/// A program under test, and the terms of the test.
pub struct Contestant {
    pub task: Task,
    pub command: Vec<OsString>,
    pub limits: Limits,
    pub strict: bool,
}

impl Contestant {
    /// `input` must be valid. An error is a fault of the judge's, never a verdict.
    pub fn test(&self, input: &str) -> Result<Trial, Error> {
        let mut trial =
            Trial { verdict: Verdict::Accepted, reason: String::new(), used: Measured::default() };
        let first = self.pass(input, &mut trial, |output| self.task.check(input, output))?;
        if self.task != Task::Sudoku {
            return Ok(trial);
        }
        let mut last_pass = "encoding";
        if let Some(grids) = first {
            let words = sudoku::check::words_of(input)?;
            let second_input = passes::second_input(&grids);
            self.pass(&second_input, &mut trial, |output| {
                sudoku::check::check_words(&words, output)
            })?;
            last_pass = "decoding";
        }
        if trial.verdict != Verdict::Accepted {
            trial.reason = format!("{last_pass}: {}", trial.reason);
        }
        Ok(trial)
    }

    /// Runs the program once and records it in `trial`. `None` if the verdict is negative.
    fn pass(
        &self,
        input: &str,
        trial: &mut Trial,
        check: impl Fn(&str) -> Result<Accepted, Error>,
    ) -> Result<Option<Accepted>, Error> {
        let before = trial.used.clone();
        let left = Limits {
            cpu: self.limits.cpu.saturating_sub(before.cpu),
            wall: self.limits.wall.saturating_sub(before.wall),
            ..self.limits
        };
        let (run, output) = self.run(input, left)?;
        let checked = || {
            let output = decode(&output);
            let accepted = check(&output)?;
            if self.strict {
                check_spacing(&output, &accepted)?;
            }
            Ok::<_, Error>(accepted)
        };
        let fault = self.fault(&run, left);
        trial.used = Measured {
            cpu: before.cpu + run.cpu,
            wall: before.wall + run.wall,
            peak_bytes: before.peak_bytes.max(run.peak_bytes),
            ..run
        };
        (trial.verdict, trial.reason) = match fault {
            Some(fault) => fault,
            None => match checked() {
                Ok(accepted) => return Ok(Some(accepted)),
                Err(error) if error.kind() == ErrorKind::WrongAnswer => {
                    (Verdict::WrongAnswer, error.to_string())
                }
                Err(error) => return Err(error),
            },
        };
        Ok(None)
    }

    /// What was wrong with a run, whatever it printed.
    fn fault(&self, run: &Measured, left: Limits) -> Option<(Verdict, String)> {
        let Limits { cpu, wall, memory_bytes, output_bytes } = self.limits;
        let seconds = |time: Duration| time.as_secs_f64();
        Some(match run.excess(left) {
            Some(Excess::Output) => {
                (Verdict::OutputLimit, format!("printed more than {} MB", output_bytes / MIB))
            }
            Some(Excess::Memory) => {
                (Verdict::MemoryLimit, format!("used more than {} MB", memory_bytes / MIB))
            }
            Some(Excess::Cpu) => {
                (Verdict::TimeLimit, format!("used more than {} s of CPU time", seconds(cpu)))
            }
            Some(Excess::Wall) => (
                Verdict::TimeLimit,
                format!("still running after {} s by the wall clock", seconds(wall)),
            ),
            None => (Verdict::RuntimeError, format!("ended with {}", run.crash.as_ref()?)),
        })
    }

    /// Each run has a scratch folder of its own, which is gone before the next run starts.
    fn run(&self, input: &str, limits: Limits) -> Result<(Measured, Vec<u8>), Error> {
        let failed = |error| unwritable(&std::env::temp_dir(), error);
        let scratch =
            tempfile::Builder::new().prefix("gridwright-judge").tempdir().map_err(failed)?;
        let mut run = Supervise {
            limits,
            folder: PathBuf::from("."),
            input: scratch.path().join("input"),
            output: scratch.path().join("output"),
            command: self.command.clone(),
        };
        fs::write(&run.input, input).map_err(failed)?;
        // Opened first, so that it can be read whatever the program does to its name.
        fs::write(&run.output, "").map_err(failed)?;
        let output_file = File::open(&run.output).map_err(failed)?;
        if self.task == Task::Sudoku {
            run.folder = scratch.path().join("work");
            run.command = anchored(&self.command, &std::env::current_dir().map_err(failed)?);
            fs::create_dir(&run.folder).map_err(failed)?;
        }
        let measured = run.delegate()?;
        let mut output = Vec::new();
        if measured.excess(limits).is_none() {
            output_file.take(limits.output_bytes).read_to_end(&mut output).map_err(failed)?;
        }
        Ok((measured, output))
    }
}
