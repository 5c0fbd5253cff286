//! What the Python module needs beyond the public items, so that it gives the command's results
//! with no logic of its own. No part of the library's interface.
#![allow(missing_docs)]

use super::slime::Planned;
use super::steps::{ExplanationJson, HintJson};
use crate::base::choice::Choice;
use crate::base::error::Error;
use crate::base::random::Rng;
use crate::picture::PictureFormat;
use crate::slime::replay::{frames, page};
use crate::slime::{Action, Board, Obstacle, Plan};
use crate::sudoku::Layout;
use crate::sudoku::print::frame::Frame;
use crate::sudoku::puzzle::{Explanation, Hint, Paper, Puzzle};
use crate::task::{Shape, Task};
use serde_json::json;

pub use crate::sudoku::logic::rating_range;
pub use crate::sudoku::message::Clues;
pub use crate::sudoku::puzzle::order::make_until;
pub use crate::sudoku::uniform::GRIDS_PER_STREAM;

/// In pixels.
const GRID_SIDE: f32 = 252.0;

pub fn rng(seed: Option<u64>) -> Result<Rng, Error> {
    Rng::from_seed_or_system(seed)
}

pub fn stream(rng: &Rng, index: u64) -> Rng {
    rng.stream(index)
}

pub fn layout(name: &str) -> Result<Layout, Error> {
    Layout::named(name)
}

pub fn paper(name: &str) -> Result<Paper, Error> {
    Paper::named(name)
}

pub fn grid_svg(puzzle: &Puzzle) -> Result<Vec<u8>, Error> {
    Frame::picture(puzzle, GRID_SIDE).render(PictureFormat::Svg, 1.0)
}

pub fn explanation_json(explanation: &Explanation) -> String {
    json!(ExplanationJson::from(explanation)).to_string()
}

pub fn hint_json(hint: &Hint) -> String {
    json!(HintJson::from(hint)).to_string()
}

pub fn plan_json(plan: &Result<Plan, Obstacle>) -> String {
    json!(Planned::of(plan)).to_string()
}

/// `None` unless the board can be won.
pub fn least_actions(board: &Board) -> Option<usize> {
    board.obstacle().is_none().then(|| crate::slime::least_actions(board))
}

pub fn plan_text(actions: Option<&[Action]>) -> String {
    crate::slime::format::write_answer(actions)
}

pub fn replay_page(board: &Board, actions: Option<&[Action]>) -> String {
    let verdict = check("slime", &board.to_string(), &plan_text(actions));
    page::write(&frames(board, actions.unwrap_or_default()), &verdict)
}

/// What `gridwright check` says of a right output.
pub fn check(task: &str, input: &str, output: &str) -> Result<String, Error> {
    (Task::named(task)?.check)(input, output).map(|accepted| accepted.summary)
}

pub fn generate(
    task: &str,
    family: Option<&str>,
    seed: u64,
    rows: Option<usize>,
    cols: Option<usize>,
) -> Result<String, Error> {
    Task::named(task)?.generate(family, seed, Shape { rows, cols })
}
