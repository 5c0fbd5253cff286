//! The judge's findings, as a table for people.

use super::excerpt;
use super::failure::{self, indented};
use crate::terminal::printable;
use anstyle::{AnsiColor, Style};
use gridwright_api::judging::{Judged, Stress, SubtaskRow, TestRow};
use gridwright_base::Language;
use gridwright_base::task::FULL_POINTS;
use gridwright_base::text::count;
use gridwright_judge::Task;
use gridwright_judge::suite::Case;
use gridwright_judge::trial::Verdict;

/// From this wait for a processor on, the summary says that the machine was busy.
const LONG_WAIT_SECONDS: f64 = 2.0;

/// The columns of the rows.
pub struct Table {
    name_width: usize,
    has_lengths: bool,
}

impl Table {
    pub fn of<'a>(task: Task, cases: impl Iterator<Item = &'a Case>) -> Table {
        let name_width = cases.map(|case| case.name.chars().count()).fold("test".len(), usize::max);
        Table { name_width, has_lengths: task.problem().length.is_some() }
    }

    pub fn heading(&self) -> String {
        let lengths = if self.has_lengths { "  actions  lower bound" } else { "" };
        format!("{:1$}  verdict     time     memory{lengths}", "test", self.name_width)
    }

    pub fn line(&self, row: &TestRow) -> String {
        let TestRow { seconds, megabytes, .. } = row;
        let name = format!("{:1$}", printable(&row.name), self.name_width);
        let Some(verdict) = row.verdict else { return format!("{name}  skipped") };
        let remark = match row.actions.zip(row.lower_bound) {
            Some((actions, bound)) => format!("{actions:7}  {bound:11}"),
            None => printable(&row.reason),
        };
        let line =
            format!("{name}  {} {seconds:6.2} s {megabytes:7.1} MB  {remark}", painted(verdict, 7));
        line.trim_end().to_owned()
    }
}

/// What follows the rows. `stress` is a command to suggest.
pub fn summary(report: &Judged, stress: Option<&str>) -> String {
    let verdict = painted(report.verdict, 0);
    if let Some(messages) = &report.compile_error {
        return format!(
            "{}{verdict}: the source does not compile",
            excerpt::start_of(messages, Language::ENGLISH)
        );
    }
    let failure = report.failure.as_ref().map(|it| failure::text(it, &report.warnings));
    let mut text = failure.unwrap_or_default() + "\n";
    if report.waited_seconds >= LONG_WAIT_SECONDS {
        text += &format!(
            "This machine is busy: a test waited {:.1} s for a processor. No limit counts that time.\n",
            report.waited_seconds
        );
    }
    if report.near_time_limit {
        text += "A test ended near the time limit, so this machine's speed may have decided it. A contest's\n\
                 judge can be faster or slower; --time-limit sets another limit.\n";
    }
    if let Some(command) = stress {
        text += &format!(
            "A rare fault can pass a fixed suite. To look for one:\n{}",
            indented(command)
        );
    }
    let lengths = report.tests.iter().filter_map(|row| row.actions.zip(row.lower_bound));
    if let Some((actions, bound)) = lengths.reduce(|a, b| (a.0 + b.0, a.1 + b.1)) {
        text += &format!(
            "The plans above take {}; our lower bounds add up to {bound}. Length earns no points.\n",
            count(actions, "action")
        );
    }
    if report.subtasks.len() > 1 {
        for (number, SubtaskRow { about, earned, points }) in (1..).zip(&report.subtasks) {
            text += &format!("subtask {number}: {earned} of {points} points ({about})\n");
        }
    }
    let (tests, ending) = match (report.stress, report.points) {
        (Some(Stress { seed, inputs }), _) => (inputs, format!(", with --seed {seed}")),
        (None, Some(points)) => (report.tests.len(), format!(", {points} of {FULL_POINTS} points")),
        (None, None) => (report.tests.len(), String::new()),
    };
    format!("{text}{verdict}: {} of {tests} tests passed{ending}", report.passed)
}

pub fn painted(verdict: Verdict, width: usize) -> String {
    let color = if verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red };
    let style: Style = color.on_default().bold();
    format!("{style}{:width$}{style:#}", verdict.code())
}
