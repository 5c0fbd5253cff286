//! A save file in sections, such as `.sdk`: `[Puzzle]`, `[State]`, `[PencilMarks]` and others.

use super::field::{is_puzzle_name, is_solution_name};
use crate::game::Game;
use crate::layout::entries::Findings;
use crate::layout::options::Format;
use crate::layout::plain::sequel::speaks_of_state;
use crate::layout::plain::{Plain, only_game};
use crate::layout::symbol::{foreign, syntax};
use crate::puzzle::Puzzle;
use gridwright_base::text::{Line, Lines};
use gridwright_base::{Error, phrase};

#[derive(Default)]
pub struct Sections {
    /// Reads what stands above the first section, which may be a puzzle without a heading.
    top: Plain,
    /// The section so far, with its heading, and the line of that.
    text: String,
    first_line: usize,
}

/// The name in a line such as `[Puzzle]`, in lower case.
pub fn name(text: &str) -> Option<String> {
    let name = text.strip_prefix('[')?.strip_suffix(']')?.trim();
    let is_name = name.starts_with(char::is_alphabetic) && !name.contains([',', '[', ']']);
    is_name.then(|| name.to_lowercase())
}

impl Sections {
    pub fn read(&mut self, line: &Line<'_>, out: &mut Findings) {
        let starts_heading = |rest: &str| "puzzle".starts_with(&rest.to_lowercase());
        // A bracket alone may also belong to an array that the section holds.
        let is_in_array = || {
            self.first_line > 0
                && Lines::new(&self.text).nth(1).is_none_or(|it| it.text.starts_with('['))
        };
        let is_cut = line.text.strip_prefix('[').is_some_and(starts_heading) && !is_in_array();
        if is_cut || name(line.text).is_some_and(|name| name != "code") {
            self.finish(line, out);
            self.first_line = line.number;
        } else if self.first_line == 0 {
            return self.top.read(line, out);
        }
        self.text += line.raw;
        self.text.push('\n');
    }

    pub fn finish(&mut self, last: &Line<'_>, out: &mut Findings) {
        let mut lines = Lines::numbered_from(self.first_line, &self.text);
        let Some(heading) = lines.next_raw() else { return self.top.finish(last, out) };
        let first_row = lines.clone().next().map_or(heading.number, |line| line.number);
        let written = if lines.clone().count() == 1 { Format::Line } else { Format::Rows };
        match name(heading.text) {
            None => out.fault(heading.blame(
                heading.text,
                syntax(phrase!("heading-cut-short", "this heading is cut short")),
            )),
            Some(name) if name.contains("marks") => out.state(pencil_marks(&heading, lines)),
            // A state with no puzzle above it is all that is known of one.
            Some(name) if speaks_of_state(&name) && out.puzzles + out.faults > 0 => {
                only_game(lines).into_iter().for_each(|state| out.state(state))
            }
            Some(name)
                if speaks_of_state(&name) || is_puzzle_name(&name) && !is_solution_name(&name) =>
            {
                match only_game(lines) {
                    Some(Ok(game)) => out.game(game, first_row, written),
                    Some(Err(error)) => out.fault(error),
                    None => out.fault(heading.blame(
                        heading.text,
                        syntax(phrase!("section-empty", "this section holds no puzzle")),
                    )),
                }
            }
            Some(_) => lines.for_each(|line| out.pass(&line)),
        }
        self.text.clear();
    }
}

/// Nine lines of nine fields, each with the marks of a cell in any order.
fn pencil_marks(heading: &Line<'_>, lines: Lines<'_>) -> Result<Game, Error> {
    let mut marks = Vec::with_capacity(81);
    for line in lines {
        for field in line.text.split(',').map(str::trim) {
            let digit = |c: char| c.to_digit(10).ok_or_else(|| line.blame(field, foreign(field)));
            marks.push(field.chars().try_fold(0, |all, c| digit(c).map(|it| all | 1 << it & !1))?);
        }
    }
    let mut game = Game::from(Puzzle::new_unchecked([0; 81]));
    if !marks.is_empty() {
        let error = syntax(phrase!(
            "section-marks",
            "this section has marks for {cells} cells, not 81",
            cells = marks.len()
        ));
        game.marks = marks.try_into().map_err(|_| heading.blame(heading.text, error))?;
    }
    Ok(game)
}
