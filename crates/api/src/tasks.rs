//! The routes that every task has.

use super::Context;
use super::reply::{Answer, about};
use gridwright_base::choice::Choice;
use gridwright_base::task::{Family, Shape};
use gridwright_judge::Task;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    task: String,
    family: Option<String>,
    seed: Option<u64>,
    rows: Option<usize>,
    cols: Option<usize>,
}

#[derive(Serialize)]
pub struct Described {
    example: &'static str,
    families: Vec<FamilyJson>,
}

#[derive(Serialize)]
struct FamilyJson {
    name: &'static str,
    about: String,
}

pub fn describe(request: Request, context: Context<'_>) -> Answer<Described> {
    let task = Task::named(&request.task).map_err(about("task"))?;
    let described = |family: &Family| FamilyJson {
        name: family.name,
        about: context.language.say(family.about_phrase()),
    };
    let families = task.families().iter().map(described).collect();
    Ok(Described { example: task.problem().samples[0].input, families })
}

#[derive(Serialize)]
pub struct Generated {
    input: String,
}

pub fn generate(request: Request, _: Context<'_>) -> Answer<Generated> {
    let Request { task, family, seed, rows, cols } = request;
    let task = Task::named(&task).map_err(about("task"))?;
    super::sandwich::check_size(rows.unwrap_or(1), cols.unwrap_or(1))?;
    Ok(Generated {
        input: task.generate(family.as_deref(), seed.unwrap_or(1), Shape { rows, cols })?,
    })
}
