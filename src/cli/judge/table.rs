//! The judge's findings, as a table for people.

use crate::api::judging::{Counterexample, Judged, Row};
use crate::cli::terminal::printable;
use crate::judge::trial::Verdict;
use crate::task::Subtask;
use anstyle::{AnsiColor, Style};

/// An input is shown if it has no more bytes than this.
const SHOWN_BYTES: usize = 600;
const SHOWN_LINES: usize = 32;

pub fn heading(name_width: usize) -> String {
    format!("{:name_width$}  verdict     time     memory", "test")
}

pub fn line(row: &Row<'_>, name_width: usize) -> String {
    let (Row { seconds, megabytes, .. }, name) = (row, printable(row.name));
    let Some(verdict) = row.verdict else { return format!("{name:name_width$}  skipped") };
    let (verdict, reason) = (painted(verdict, 7), printable(row.reason));
    let line =
        format!("{name:name_width$}  {verdict} {seconds:6.2} s {megabytes:7.1} MB  {reason}");
    line.trim_end().to_owned()
}

/// What follows the rows. `earned` has the points of each subtask.
pub fn summary(report: &Judged<'_>, subtasks: &[Subtask], earned: &[u32]) -> String {
    let mut text = report.failure.as_ref().map(counterexample).unwrap_or_default() + "\n";
    for (number, (subtask, earned)) in (1..).zip(subtasks.iter().zip(earned)) {
        text += &format!("subtask {number}: {earned} of {} points\n", subtask.points);
    }
    let (verdict, tests) = (painted(report.verdict, 0), report.tests.len());
    let most: u32 = subtasks.iter().map(|subtask| subtask.points).sum();
    let points = report.points.map(|points| format!(", {points} of {most} points"));
    format!(
        "{text}{verdict}: {} of {tests} tests passed{}",
        report.passed,
        points.unwrap_or_default()
    )
}

fn counterexample(failure: &Counterexample) -> String {
    let mut text = format!("\nThe smallest failing input found: {}\n", printable(&failure.reason));
    if failure.input.len() <= SHOWN_BYTES {
        text += &indented(&failure.input);
    }
    if !failure.stderr.trim().is_empty() {
        text += "The end of the program's standard error:\n";
        text += &indented(failure.stderr.trim());
    }
    if let (Some(file), Some(repeat)) = (&failure.file, &failure.repeat) {
        text += &format!("Saved as {}. To repeat it:\n{}", printable(file), indented(repeat));
    }
    text
}

fn indented(text: &str) -> String {
    let skipped = text.lines().count().saturating_sub(SHOWN_LINES);
    text.lines().skip(skipped).map(|line| format!("    {}\n", printable(line))).collect()
}

fn painted(verdict: Verdict, width: usize) -> String {
    let color = if verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red };
    let style: Style = color.on_default().bold();
    format!("{style}{:width$}{style:#}", <&str>::from(verdict))
}
