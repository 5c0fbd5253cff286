//! Sudoku's steps and hints, as the JSON of the command.

use crate::batch::watched;
use crate::fault::Outcome;
use crate::picture_format;
use gridwright::api::json;
use gridwright::sudoku::puzzle::{self, Game, Position, Puzzle};
use pyo3::prelude::*;

crate::register!(explain, draw_steps, hint);

#[pyfunction]
fn explain(py: Python<'_>, cells: [u8; 81], lang: &str) -> Outcome<String> {
    let language = gridwright::language(lang)?;
    let puzzle = Puzzle::new(cells)?;
    let explanation = watched(py, |stop| puzzle::explain_until(&puzzle, stop))??;
    Ok(json::explanation(&explanation.in_language(language)))
}

#[pyfunction]
fn draw_steps(py: Python<'_>, cells: [u8; 81], format: &str, lang: &str) -> Outcome<Vec<u8>> {
    let format = picture_format(format)?;
    let language = gridwright::language(lang)?;
    let explain = || puzzle::explain(&Puzzle::new(cells)?);
    Ok(py.detach(|| puzzle::draw_steps(&explain()?.in_language(language).steps, format))?)
}

/// `saved` and `attempt` are texts of games. `marks` and `struck` have the digits of each cell.
#[pyfunction]
fn hint(
    py: Python<'_>,
    saved: &str,
    attempt: Option<&str>,
    marks: Option<Vec<String>>,
    struck: Vec<String>,
    lang: &str,
) -> Outcome<String> {
    let language = gridwright::language(lang)?;
    let clues: Puzzle = saved.parse()?;
    let mut position = Position::new(&clues, &attempt.unwrap_or(saved).parse::<Game>()?)?;
    if let Some(marks) = marks {
        position.set_marks(&marks)?;
    }
    position.set_struck(&struck)?;
    let advice = watched(py, |stop| position.advise_until(stop))??;
    Ok(json::advice(&advice.in_language(language)))
}
