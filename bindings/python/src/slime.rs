//! Slime chess. A board is its text, and an action the statement's four numbers.

use crate::batch::{Pace, listed, threads};
use crate::fault::{Fault, Outcome};
use gridwright::api::embedding;
use gridwright::slime::{Action, Board, Planner, Square};
use pyo3::prelude::*;
use std::time::Duration;

/// `None` says that the board cannot be won.
type Numbers = Option<Vec<[usize; 4]>>;

crate::register!(read_board, plan, lower_bound, plan_text, replay_page);

fn actions(plan: Numbers) -> Outcome<Option<Vec<Action>>> {
    let action =
        |[a, b, c, d]: [usize; 4]| Some(Action::new(Square::new(a, b)?, Square::new(c, d)?));
    let all = |plan: Vec<_>| plan.into_iter().map(action).collect::<Option<_>>();
    plan.map(|plan| all(plan).ok_or_else(|| Fault::usage("an action leaves the board"))).transpose()
}

#[pyfunction]
fn read_board(text: &str) -> Outcome<String> {
    Ok(text.parse::<Board>()?.to_string())
}

#[pyfunction]
fn plan(py: Python<'_>, board: &str, time: Duration) -> Outcome<String> {
    let board: Board = board.parse()?;
    let mut plans = listed(py, 1, Pace::Seconds, |_, stop| {
        Ok(embedding::plan_json(
            &Planner::new().time(time).threads(threads()).stop_on(stop).plan(&board),
        ))
    })?;
    Ok(plans.remove(0))
}

#[pyfunction]
fn lower_bound(board: &str) -> Outcome<Option<usize>> {
    Ok(embedding::least_actions(&board.parse()?))
}

#[pyfunction]
fn plan_text(plan: Numbers) -> Outcome<String> {
    Ok(embedding::plan_text(actions(plan)?.as_deref()))
}

#[pyfunction]
fn replay_page(board: &str, plan: Numbers) -> Outcome<String> {
    Ok(embedding::replay_page(&board.parse()?, actions(plan)?.as_deref()))
}
