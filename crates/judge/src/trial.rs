//! One test of a program: its one or two runs, and the verdict.

use super::limits::{Excess, Limits, MIB, Measured};
use super::output::{Spacing, check_output};
pub use super::shrink::shrink_case;
use super::suite::Case;
use crate::Task;
pub use crate::verdict::Verdict;
use gridwright_base::task::Accepted;
use gridwright_base::task::PlanLength;
use gridwright_base::{Error, ErrorKind, Phrase, Place, Term, phrase, term};
use std::ops::ControlFlow;
use std::time::Duration;

/// No try of the shrinker starts after this long.
pub const SHRINK_TIME: Duration = Duration::from_secs(10);
/// The most that is kept of a failed run's output. Every right output is shorter.
const PRINTED_BYTES: usize = 2 << 20;
/// How the JVM reports a full heap. It then ends only that thread, so no crash need follow.
const FULL_HEAP: &str = "\" java.lang.OutOfMemoryError";
const SILENCE: Term =
    term!("silence", "nothing was printed; the answer belongs on standard output, not in a file");

/// How one test went. Over two passes the times add up and the larger peak counts.
#[derive(Clone)]
pub struct Trial {
    pub verdict: Verdict,
    /// Why the verdict is negative; empty if it is not.
    pub reason: Phrase,
    pub used: Measured,
    /// Of a right answer, in a task where shorter ones are better.
    pub length: Option<PlanLength>,
    /// Of a failure: the output of each pass, and where the last one is wrong.
    pub printed: Vec<String>,
    pub place: Option<Place>,
}

impl Trial {
    /// One of which nothing else is known.
    pub fn with_verdict(verdict: Verdict) -> Trial {
        Trial {
            verdict,
            reason: String::new().into(),
            used: Measured::default(),
            length: None,
            printed: Vec::new(),
            place: None,
        }
    }
}

/// Where a sanitizer stopped a program.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Finding {
    /// As in "heap-buffer-overflow".
    pub fault: String,
    pub file: String,
    pub line: usize,
    /// The text of that line.
    pub code: String,
}

/// One start of the program, as the judge orders it.
pub struct Launch<'a> {
    pub input: &'a str,
    pub limits: Limits,
    /// Whether it runs in an empty folder, so that no file can carry anything to a later pass.
    pub is_isolated: bool,
}

pub struct Run {
    pub used: Measured,
    pub output: Vec<u8>,
}

/// A program under test, and the terms of the test.
pub struct Contestant<'a> {
    pub task: Task,
    pub limits: Limits,
    pub spacing: Spacing,
    pub run: &'a dyn Fn(Launch<'_>) -> Result<Run, Error>,
}

impl Contestant<'_> {
    /// An error is a fault of the judge's, never a verdict.
    pub fn test(&self, case: &Case) -> Result<Trial, Error> {
        let mut trial = self.all_passes(case)?;
        if trial.verdict == Verdict::Accepted {
            trial.printed = Vec::new();
        }
        Ok(trial)
    }

    fn all_passes(&self, case: &Case) -> Result<Trial, Error> {
        let problem = self.task.problem();
        let input = case.input.as_str();
        let mut trial = Trial::with_verdict(Verdict::Accepted);
        if let Some(check) = case.partial_check() {
            self.pass(input, &mut trial, |output| check(input, output))?;
            return Ok(trial);
        }
        let check = problem.second_pass.as_ref().map_or(problem.check, |pass| pass.check_first);
        let first = self.pass(input, &mut trial, |output| check(input, output))?;
        trial.length = first.as_ref().and_then(|accepted| problem.length?(input, accepted));
        let Some(second) = &problem.second_pass else { return Ok(trial) };
        if let Some(first) = &first {
            let second_input = (second.input_from)(first);
            let expected = (second.expected)(&second_input, input)?;
            self.pass(&second_input, &mut trial, |output| (second.check)(&expected, output))?;
        }
        if trial.verdict != Verdict::Accepted {
            let [one, other] = second.name_phrases();
            let last_pass = if first.is_some() { other } else { one };
            trial.reason = Phrase::joined([last_pass, trial.reason], ": ");
        }
        Ok(trial)
    }

    /// The smallest test found with the verdict of `trial`, which becomes that test's trial. It
    /// stays within the subtask of `case`. `may_try` is asked before each try.
    pub fn shrink(&self, case: &Case, trial: &mut Trial, may_try: impl Fn() -> bool) -> Case {
        shrink_case(self.task, case, |smaller| match may_try().then(|| self.test(smaller)) {
            Some(Ok(retried)) if retried.verdict == trial.verdict => {
                *trial = retried;
                ControlFlow::Continue(true)
            }
            Some(Ok(_)) => ControlFlow::Continue(false),
            Some(Err(_)) | None => ControlFlow::Break(()),
        })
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
        let is_isolated = self.task.problem().second_pass.is_some();
        let Run { used: run, output } = (self.run)(Launch { input, limits: left, is_isolated })?;
        if run.excess(left) == Some(Excess::Wall) && run.waited >= left.most_waiting() {
            return Err(Error::new(ErrorKind::Io, "this machine is too busy to judge a program"));
        }
        let fault = self.fault(&run, left);
        let kept = &output[..output.len().min(PRINTED_BYTES)];
        trial.printed.push(encoding_rs::UTF_8.decode(kept).0.into_owned());
        trial.used = Measured {
            cpu: before.cpu + run.cpu,
            wall: before.wall + run.wall,
            waited: before.waited + run.waited,
            peak_bytes: before.peak_bytes.max(run.peak_bytes),
            ..run
        };
        (trial.verdict, trial.reason) = match fault {
            Some(fault) => fault,
            None => match check_output(&output, self.spacing, check) {
                Ok(accepted) => return Ok(Some(accepted)),
                Err(error) if error.kind() == ErrorKind::WrongAnswer => {
                    trial.place = error.place();
                    let is_silent = output.trim_ascii().is_empty();
                    (Verdict::WrongAnswer, if is_silent { SILENCE.into() } else { error.phrase() })
                }
                Err(error) => return Err(error),
            },
        };
        Ok(None)
    }

    /// What was wrong with a run, whatever it printed.
    fn fault(&self, run: &Measured, left: Limits) -> Option<(Verdict, Phrase)> {
        let Limits { cpu, wall, memory_bytes, output_bytes } = self.limits;
        let seconds = |time: Duration| Phrase::decimal(time.as_secs_f64());
        Some(match run.excess(left) {
            Some(Excess::Output) => (
                Verdict::OutputLimit,
                phrase!(
                    "too-much-output",
                    "printed more than {megabytes} MB",
                    megabytes = output_bytes / MIB
                ),
            ),
            Some(Excess::Memory) => (
                Verdict::MemoryLimit,
                phrase!(
                    "too-much-memory",
                    "used more than {megabytes} MB",
                    megabytes = memory_bytes / MIB
                ),
            ),
            _ if run.stderr.contains(FULL_HEAP) => (
                Verdict::MemoryLimit,
                phrase!("heap-full", "the JVM's heap is full: OutOfMemoryError"),
            ),
            Some(Excess::Cpu) => (
                Verdict::TimeLimit,
                phrase!(
                    "too-much-time",
                    "used more than {seconds} s of CPU time",
                    seconds = seconds(cpu)
                ),
            ),
            Some(Excess::Wall) => (
                Verdict::TimeLimit,
                phrase!(
                    "still-running",
                    "still running after {seconds} s by the wall clock",
                    seconds = seconds(wall)
                ),
            ),
            None => (
                Verdict::RuntimeError,
                phrase!("ended-with", "ended with {crash}", crash = run.crash.as_ref()?.phrase()),
            ),
        })
    }
}
