//! The first failure, for a terminal.

use super::excerpt;
use crate::terminal::printable;
use gridwright_api::judging::{Counterexample, Panel};
use gridwright_base::Language;
use gridwright_judge::trial::Finding;
use unicode_width::UnicodeWidthStr;

/// An input is shown if it has no more bytes than this.
const SHOWN_BYTES: usize = 600;
/// Panels stand side by side for as long as they fit this width.
const LINE_WIDTH: usize = 96;
/// Before each line of a panel. Both have one width.
const GAP: &str = "    ";
const POINTER: &str = "  > ";

pub fn text(failure: &Counterexample, warnings: &str) -> String {
    let mut text = format!("\nThe smallest failing input found: {}\n", printable(&failure.reason));
    if failure.input.len() <= SHOWN_BYTES {
        text += &indented(&failure.input);
    }
    text.extend(in_rows(&failure.panels).into_iter().map(side_by_side));
    text += "\n";
    if !failure.stderr.trim().is_empty() {
        text += "The program's standard error:\n";
        text += &indented(&excerpt::ends_of(&failure.stderr, Language::ENGLISH));
    }
    if !warnings.trim().is_empty() {
        text += "The compiler's warnings:\n";
        text += &indented(&excerpt::start_of(warnings, Language::ENGLISH));
    }
    if let Some(Finding { fault, file, line, code }) = &failure.sanitizer {
        text += &printable(&format!("Under sanitizers it stops in line {line} of {file}: {fault}"));
        text += &format!("\n{}", indented(&excerpt::start_of(code, Language::ENGLISH)));
    }
    if let (Some(file), Some(repeat)) = (&failure.file, &failure.repeat) {
        text += &format!("Saved as {}. To repeat it:\n{}", printable(file), indented(repeat));
    }
    if let Some(command) = &failure.explain {
        text += &format!("To see more:\n{}", indented(command));
    }
    text
}

pub fn indented(text: &str) -> String {
    text.lines().map(|line| format!("{GAP}{}\n", printable(line))).collect()
}

fn width(panel: &Panel) -> usize {
    GAP.len() + panel.lines.iter().map(|line| line.width()).fold(panel.title.width(), usize::max)
}

fn in_rows(panels: &[Panel]) -> Vec<Vec<&Panel>> {
    let mut rows: Vec<Vec<&Panel>> = Vec::new();
    for panel in panels {
        let fits = |row: &[&Panel]| {
            row.iter().copied().chain([panel]).map(width).sum::<usize>() <= LINE_WIDTH
        };
        match rows.last_mut() {
            Some(row) if fits(row) => row.push(panel),
            _ => rows.push(vec![panel]),
        }
    }
    rows
}

fn side_by_side(panels: Vec<&Panel>) -> String {
    let across = |cell: &dyn Fn(&Panel) -> String| {
        let padded = panels.iter().map(|panel| {
            let cell = cell(panel);
            format!("{cell}{}", " ".repeat(width(panel) - cell.width().min(width(panel))))
        });
        padded.collect::<String>().trim_end().to_owned() + "\n"
    };
    let mut text = format!("\n{}", across(&|panel| format!("{GAP}{}", panel.title)));
    for index in 0..panels.iter().map(|panel| panel.lines.len()).max().unwrap_or(0) {
        text += &across(&|panel| {
            let before = if panel.marked == Some(index) { POINTER } else { GAP };
            format!("{before}{}", panel.lines.get(index).map_or("", String::as_str))
        });
    }
    text
}
