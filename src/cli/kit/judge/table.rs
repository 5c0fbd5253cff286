//! The judge's findings, as a table for people and as JSON.

use super::trial::{MIB, Trial, Verdict};
use crate::cli::terminal::printable;
use crate::kit::Task;
use crate::kit::suite::{Case, Subtask};
use anstyle::{AnsiColor, Style};
use serde::Serialize;
use std::fmt;

/// One test's line. A skipped test has no verdict.
#[derive(Serialize)]
pub struct Row {
    name: String,
    pub verdict: Option<Verdict>,
    seconds: f64,
    megabytes: f64,
    reason: String,
    #[serde(skip)]
    pub subtask: Subtask,
}

impl Row {
    pub fn new(case: &Case, trial: Option<&Trial>) -> Row {
        Row {
            name: case.name.clone(),
            verdict: trial.map(|trial| trial.verdict),
            seconds: trial.map_or(0.0, |trial| trial.used.cpu.as_millis() as f64 / 1000.0),
            megabytes: trial.map_or(0.0, |trial| (trial.used.peak_bytes * 10 / MIB) as f64 / 10.0),
            reason: trial.map(|trial| trial.reason.clone()).unwrap_or_default(),
            subtask: case.subtask,
        }
    }

    pub fn heading(name_width: usize) -> String {
        format!("{:name_width$}  verdict     time     memory", "test")
    }

    pub fn line(&self, name_width: usize) -> String {
        let Row { seconds, megabytes, .. } = self;
        let name = printable(&self.name);
        let Some(verdict) = self.verdict else { return format!("{name:name_width$}  skipped") };
        let (verdict, reason) = (painted(verdict, 7), printable(&self.reason));
        let line =
            format!("{name:name_width$}  {verdict} {seconds:6.2} s {megabytes:7.1} MB  {reason}");
        line.trim_end().to_owned()
    }

    fn is_passed(&self) -> bool {
        self.verdict == Some(Verdict::Accepted)
    }
}

/// The first failure, made small.
#[derive(Serialize)]
pub struct Counterexample {
    pub input: String,
    pub reason: String,
    pub stderr: String,
    /// Where the input is saved and the command that repeats the failure, if it could be saved.
    pub file: Option<String>,
    pub repeat: Option<String>,
}

#[derive(Serialize)]
pub struct Report {
    task: Task,
    /// That of the first test that failed.
    pub verdict: Verdict,
    passed: usize,
    /// Out of 100, for Sandwich's whole suite.
    points: Option<u32>,
    tests: Vec<Row>,
    failure: Option<Counterexample>,
}

const SUBTASKS: [Subtask; 2] = [Subtask::Small, Subtask::Full];

impl Report {
    pub fn new(
        task: Task,
        tests: Vec<Row>,
        is_scored: bool,
        failure: Option<Counterexample>,
    ) -> Report {
        let first_failed = tests.iter().find(|row| !row.is_passed()).and_then(|row| row.verdict);
        Report {
            task,
            verdict: first_failed.unwrap_or(Verdict::Accepted),
            passed: tests.iter().filter(|row| row.is_passed()).count(),
            points: is_scored
                .then(|| SUBTASKS.iter().map(|&subtask| points(&tests, subtask)).sum()),
            tests,
            failure,
        }
    }
}

fn points(tests: &[Row], subtask: Subtask) -> u32 {
    let is_passed = tests.iter().all(|row| row.subtask > subtask || row.is_passed());
    if is_passed { subtask.points() } else { 0 }
}

/// What follows the rows.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// An input is shown if it has no more bytes than this.
        const SHOWN_BYTES: usize = 600;
        if let Some(failure) = &self.failure {
            let shown = if failure.input.len() <= SHOWN_BYTES { &failure.input } else { "" };
            writeln!(f, "\nThe smallest failing input found: {}", printable(&failure.reason))?;
            indented(f, shown)?;
            if !failure.stderr.trim().is_empty() {
                writeln!(f, "The end of the program's standard error:")?;
                indented(f, failure.stderr.trim())?;
            }
            if let (Some(file), Some(repeat)) = (&failure.file, &failure.repeat) {
                writeln!(f, "Saved as {}. To repeat it:", printable(file))?;
                indented(f, repeat)?;
            }
        }
        writeln!(f)?;
        for (number, subtask) in (1..).zip(SUBTASKS).filter(|_| self.points.is_some()) {
            writeln!(
                f,
                "subtask {number}: {} of {} points",
                points(&self.tests, subtask),
                subtask.points()
            )?;
        }
        write!(
            f,
            "{}: {} of {} tests passed",
            painted(self.verdict, 0),
            self.passed,
            self.tests.len()
        )?;
        self.points.map_or(Ok(()), |points| write!(f, ", {points} of 100 points"))
    }
}

fn indented(f: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    const MOST_LINES: usize = 32;
    let skipped = text.lines().count().saturating_sub(MOST_LINES);
    text.lines().skip(skipped).try_for_each(|line| writeln!(f, "    {}", printable(line)))
}

fn painted(verdict: Verdict, width: usize) -> String {
    let color = if verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red };
    let style: Style = color.on_default().bold();
    format!("{style}{:width$}{style:#}", <&str>::from(verdict))
}
