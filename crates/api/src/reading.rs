//! The routes `task/...`: what there is to read about a task.

use crate::Context;
use crate::contest::Contest;
use crate::reply::Answer;
use gridwright_packages::reading::{self, Editorial, Statement};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    task: String,
    scoring: Option<String>,
}

pub fn statement(request: Request, context: Context<'_>) -> Answer<Statement> {
    let contest = Contest::named(&request.task, request.scoring.as_deref())?;
    Ok(reading::statement(contest.task, &contest.terms(), context.language)?)
}

pub fn editorial(request: Request, context: Context<'_>) -> Answer<Editorial> {
    let contest = Contest::named(&request.task, request.scoring.as_deref())?;
    Ok(reading::editorial(contest.task, context.language)?)
}
