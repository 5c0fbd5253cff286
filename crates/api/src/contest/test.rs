//! The route `judge/test`.

use super::{Contest, misuse};
use crate::Context;
use crate::judging::TestRow;
use crate::replay::{FrameJson, frames};
use crate::reply::{Answer, about};
use crate::wanted::Wanted;
use gridwright_base::{Error, ErrorKind, Language, Phrase, phrase};
use gridwright_judge::Task;
use gridwright_judge::crash::{Cause, Crash};
use gridwright_judge::limits::{Limits, Measured};
use gridwright_judge::output::Spacing;
use gridwright_judge::score::Mark;
use gridwright_judge::suite::Case;
use gridwright_judge::trial::{Contestant, Launch, Run, Trial, Verdict};
use gridwright_slime::Replay;
use serde::{Deserialize, Serialize};
use std::cell::{Cell, RefCell};
use std::time::Duration;

/// It has room for two outputs, each far longer than any right one.
pub const MAX_REQUEST_BYTES: usize = 64 << 20;
const MAX_TIME_FACTOR: f64 = 100.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    task: String,
    scoring: Option<String>,
    test: Option<String>,
    /// The caller's own, or with `test` one that `judge/shrink` gave.
    input: Option<String>,
    time_factor: Option<f64>,
    #[serde(default)]
    runs: Vec<RunJson>,
    /// Whether a failure comes with what there is to show of it.
    #[serde(default)]
    explain: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RunJson {
    output: String,
    /// If `output` is only the start.
    output_bytes: u64,
    milliseconds: u32,
    memory_bytes: u64,
    status: i32,
    trap: Option<Trap>,
}

/// Why a machine has stopped a program.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Trap {
    Memory,
    Division,
    Abort,
}

impl Trap {
    fn cause(self) -> Cause {
        match self {
            Trap::Memory => Cause::MemoryAccess,
            Trap::Division => Cause::Division,
            Trap::Abort => Cause::Unreachable,
        }
    }
}

impl From<RunJson> for Run {
    fn from(run: RunJson) -> Run {
        let exit = (run.status != 0).then_some(Crash::Status(run.status));
        let used = Measured {
            cpu: Duration::from_millis(run.milliseconds.into()),
            peak_bytes: run.memory_bytes,
            output_bytes: run.output_bytes.max(run.output.len() as u64),
            crash: run.trap.map(|trap| Crash::Trap(trap.cause())).or(exit),
            ..Measured::default()
        };
        Run { used, output: run.output.into_bytes() }
    }
}

/// It has either `next` or `row`.
#[derive(Default, Serialize)]
pub struct Tested {
    next: Option<LaunchJson>,
    row: Option<TestRow>,
    near_time_limit: bool,
    failure: Option<FailureJson>,
}

/// A run, and the limits past which the caller may end it.
#[derive(Serialize)]
struct LaunchJson {
    input: String,
    milliseconds: u128,
    memory_bytes: u64,
    output_bytes: u64,
}

impl From<Launch<'_>> for LaunchJson {
    fn from(launch: Launch<'_>) -> LaunchJson {
        let Limits { cpu, memory_bytes, output_bytes, .. } = launch.limits.with_grace();
        // A run that is ended must be past the limit, even when no time was left for it.
        let milliseconds = cpu.as_millis() + 1;
        LaunchJson { input: launch.input.into(), milliseconds, memory_bytes, output_bytes }
    }
}

#[derive(Serialize)]
struct FailureJson {
    input: String,
    /// By each run.
    printed: Vec<String>,
    /// Of the last run's output, the one that is wrong.
    line: Option<usize>,
    wanted: Wanted,
    /// For slime chess: the program's plan as far as it goes, and ours.
    frames: Vec<FrameJson>,
    wanted_frames: Vec<FrameJson>,
}

impl FailureJson {
    fn of(
        task: Task,
        case: &Case,
        trial: &Trial,
        language: Language,
    ) -> Result<FailureJson, Error> {
        let wanted = Wanted::of(task, case, trial)?;
        let replayed = |output: &str| match task {
            Task::Slime => {
                Ok(frames(&Replay::new(&case.input.parse()?, output).in_language(language)))
            }
            _ => Ok::<_, Error>(Vec::new()),
        };
        Ok(FailureJson {
            input: case.input.clone(),
            printed: trial.printed.clone(),
            line: trial.place.map(|place| place.line),
            frames: replayed(trial.printed.last().map_or("", String::as_str))?,
            wanted_frames: replayed(&wanted.text)?,
            wanted,
        })
    }
}

pub fn test(request: Request, Context { language, .. }: Context<'_>) -> Answer<Tested> {
    let contest = Contest::named(&request.task, request.scoring.as_deref())?;
    let task = contest.task;
    let case = case_of(contest, request.test.as_deref(), request.input.as_deref())?;
    let limits = scaled_limits(contest, request.time_factor.unwrap_or(1.0))?;
    let runs = RefCell::new(request.runs.into_iter());
    let next = Cell::new(None);
    let run = |launch: Launch<'_>| {
        runs.borrow_mut().next().map(Run::from).ok_or_else(|| {
            next.set(Some(LaunchJson::from(launch)));
            Error::new(ErrorKind::Io, "this run is still to come")
        })
    };
    let trial = Contestant { task, limits, spacing: Spacing::Free, run: &run }.test(&case);
    if let Some(launch) = next.take() {
        return Ok(Tested { next: Some(launch), ..Tested::default() });
    }
    let trial = trial?;
    if runs.borrow_mut().next().is_some() {
        return Err(misuse(
            "runs",
            phrase!("too-many-runs", "there are more runs than the test has"),
        ));
    }
    let is_explained = request.explain && trial.verdict != Verdict::Accepted;
    Ok(Tested {
        next: None,
        near_time_limit: limits.is_close_call(trial.used.cpu),
        failure: is_explained
            .then(|| FailureJson::of(task, &case, &trial, language))
            .transpose()?,
        row: Some(TestRow::of(&Mark { case, trial: Some(trial) }, language)),
    })
}

fn case_of(contest: Contest, test: Option<&str>, input: Option<&str>) -> Answer<Case> {
    let own = input.map(|input| Case::new(contest.task, "input".into(), input));
    let own = own.transpose().map_err(about("input"))?;
    match (test.map(|name| contest.case(name)).transpose()?, own) {
        (Some(case), None) | (None, Some(case)) => Ok(case),
        (Some(case), Some(smaller)) => case.shrunk_to(&smaller.input).ok_or_else(|| {
            misuse(
                "input",
                phrase!("later-subtask", "this input belongs to a later subtask than the test"),
            )
        }),
        (None, None) => Err(misuse("test", phrase!("test-or-input", "give a test or an input"))),
    }
}

fn scaled_limits(contest: Contest, factor: f64) -> Answer<Limits> {
    if !(1.0..=MAX_TIME_FACTOR).contains(&factor) {
        let message = phrase!(
            "bad-time-factor",
            "the time factor must be from 1 to {most}",
            most = Phrase::decimal(MAX_TIME_FACTOR)
        );
        return Err(misuse("time_factor", message));
    }
    let mut terms = contest.terms();
    let milliseconds = terms.time_limit.as_millis() as f64 * factor;
    terms.time_limit = Duration::from_millis(milliseconds.round() as u64);
    Ok(terms.limits())
}
