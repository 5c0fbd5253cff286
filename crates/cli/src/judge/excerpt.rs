//! The part of a long text that is worth showing.

use crate::terminal::printable;
use gridwright_api::judging::Panel;
use gridwright_base::{Language, Phrase, phrase};

/// Two panels and their gap fit a terminal.
const PANEL_LINES: usize = 12;
const PANEL_COLUMNS: usize = 34;
/// Of a compiler's or a program's messages.
const MESSAGE_LINES: usize = 32;
const MESSAGE_COLUMNS: usize = 600;
/// From here on AddressSanitizer lists memory, after it has said what happened.
const MEMORY_DUMP: &str = "Shadow bytes around the buggy address:";

/// A character of a text. Both count from 1.
#[derive(Clone, Copy)]
pub struct Focus {
    pub line: usize,
    pub column: usize,
}

/// The lines and columns around `focus`, or the first ones.
pub fn panel(title: Phrase, text: &str, focus: Option<Focus>, language: Language) -> Panel {
    if text.trim().is_empty() {
        let lines = vec![language.say(phrase!("panel-nothing", "(nothing)"))];
        return Panel { title: language.say(title), lines, marked: None };
    }
    let Focus { line, column } = focus.unwrap_or(Focus { line: 1, column: 1 });
    let before = |at: usize, room: usize| if at <= room * 3 / 4 { 0 } else { at - room / 2 };
    let length = text.lines().count();
    let top = before(line, PANEL_LINES).min(length.saturating_sub(PANEL_LINES));
    let left = before(column, PANEL_COLUMNS);
    let shown = text.lines().skip(top).take(PANEL_LINES);
    let lines: Vec<String> = shown.map(|line| clipped(line, left, PANEL_COLUMNS)).collect();
    let title = match length > PANEL_LINES {
        true => phrase!(
            "panel-lines",
            "{title}, lines {first}-{last} of {length}",
            title,
            first = top + 1,
            last = top + lines.len(),
            length
        ),
        false => title,
    };
    let marked = focus.map(|_| line - 1 - top).filter(|&index| index < lines.len());
    Panel { title: language.say(title), lines, marked }
}

fn clipped(line: &str, left: usize, width: usize) -> String {
    let mut rest = line.chars().skip(left);
    let shown: String = rest.by_ref().take(width).collect();
    let dots = |is_cut: bool| if is_cut { "…" } else { "" };
    format!("{}{}{}", dots(left > 0), printable(&shown), dots(rest.next().is_some()))
}

/// A compiler's first complaint is the one that matters.
pub fn start_of(messages: &str, language: Language) -> String {
    shortened(messages, MESSAGE_LINES, 0, language)
}

/// Java names a fault in its first line, and Python in its last.
pub fn ends_of(stderr: &str, language: Language) -> String {
    let telling = stderr.split(MEMORY_DUMP).next().unwrap_or_default();
    shortened(telling.trim(), MESSAGE_LINES / 2, MESSAGE_LINES / 2, language)
}

fn shortened(text: &str, first: usize, last: usize, language: Language) -> String {
    let mut lines: Vec<String> =
        text.lines().map(|line| clipped(line, 0, MESSAGE_COLUMNS)).collect();
    if let surplus @ 1.. = lines.len().saturating_sub(first + last) {
        let gap = phrase!("lines-left-out", "({surplus} {surplus|line|lines} left out)", surplus);
        lines.splice(first..first + surplus, [language.say(gap)]);
    }
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panel_shows_its_focus_wherever_that_is() {
        for (line, column) in [(1, 1), (9, 25), (10, 26), (50, 70), (100, 100)] {
            let cell = |at| if at == (line, column) { '#' } else { '.' };
            let row = |y| (1..=100).map(|x| cell((y, x))).chain(['\n']).collect::<String>();
            let text: String = (1..=100).map(row).collect();
            let shown = panel("".into(), &text, Some(Focus { line, column }), Language::ENGLISH);
            assert!(shown.lines[shown.marked.unwrap()].contains('#'), "{line}, {column}");
            assert_eq!(shown.lines.len(), PANEL_LINES);
        }
    }
}
