//! The JSON API: a request's bytes to a reply's bytes, with no HTTP in between.

mod sandwich;
mod slime;
mod sudoku;

use crate::error::{Error, ErrorKind};
use crate::kit::{Task, suite};
use crate::sandwich::generate::Shape;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::sync::atomic::AtomicBool;

pub struct Route {
    pub name: &'static str,
    /// Whether an answer can take seconds.
    pub is_slow: bool,
    pub answer: fn(&Call<'_>) -> Answer,
}

pub const ROUTES: &[Route] = &[
    Route { name: "task", is_slow: false, answer: task },
    Route { name: "generate", is_slow: false, answer: generate },
    Route { name: "sudoku/grid", is_slow: false, answer: sudoku::grid },
    Route { name: "sudoku/read", is_slow: false, answer: sudoku::read },
    Route { name: "sudoku/hide", is_slow: true, answer: sudoku::hide },
    Route { name: "sudoku/reveal", is_slow: true, answer: sudoku::reveal },
    Route { name: "sudoku/print", is_slow: true, answer: sudoku::print },
    Route { name: "slime/position", is_slow: false, answer: slime::position },
    Route { name: "slime/plan", is_slow: true, answer: slime::plan },
    Route { name: "sandwich/solve", is_slow: false, answer: sandwich::solve },
    Route { name: "sandwich/explain", is_slow: false, answer: sandwich::explain },
    Route { name: "sandwich/draw", is_slow: true, answer: sandwich::draw },
];

pub fn route(name: &str) -> Option<&'static Route> {
    ROUTES.iter().find(|route| route.name == name)
}

pub struct Call<'a> {
    pub body: &'a [u8],
    /// Raised when nobody waits for the answer any more.
    pub stop: &'a AtomicBool,
}

impl Call<'_> {
    fn request<Request: DeserializeOwned>(&self) -> Result<Request, Error> {
        serde_json::from_slice(self.body)
            .map_err(|error| Error::new(ErrorKind::Syntax, format!("bad request: {error}")))
    }
}

type Answer = Result<Reply, Refusal>;

pub struct Reply {
    pub content_type: &'static str,
    pub bytes: Vec<u8>,
}

impl Reply {
    fn json(document: impl Serialize) -> Reply {
        let bytes = serde_json::to_vec(&document).expect("every key is a string");
        Reply { content_type: "application/json", bytes }
    }
}

/// An error, and the key of the request that it is about.
pub struct Refusal {
    error: Error,
    field: Option<&'static str>,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Refusal { error, field: None }
    }
}

/// For `map_err`: blames the request's key `field`.
fn about(field: &'static str) -> impl Fn(Error) -> Refusal {
    move |error| Refusal { error, field: Some(field) }
}

impl Refusal {
    pub fn reply(&self) -> Reply {
        let (error, place) = (&self.error, self.error.place());
        Reply::json(json!({ "error": {
            "message": error.message(),
            "help": error.help(),
            "line": place.map(|place| place.line),
            "column": place.map(|place| place.column),
            "field": self.field,
        }}))
    }
}

fn task(call: &Call<'_>) -> Answer {
    #[derive(Deserialize)]
    struct Request {
        task: Task,
    }
    let Request { task } = call.request()?;
    let families: Vec<_> = task
        .families()
        .iter()
        .map(|family| json!({ "name": family.name, "about": family.about }))
        .collect();
    Ok(Reply::json(json!({ "example": suite::samples(task)[0], "families": families })))
}

fn generate(call: &Call<'_>) -> Answer {
    #[derive(Deserialize)]
    struct Request {
        task: Task,
        family: Option<String>,
        seed: Option<u64>,
        rows: Option<usize>,
        cols: Option<usize>,
    }
    let Request { task, family, seed, rows, cols } = call.request()?;
    sandwich::check_size(rows.unwrap_or(1), cols.unwrap_or(1))?;
    let input = task.generate(family.as_deref(), seed.unwrap_or(1), Shape { rows, cols })?;
    Ok(Reply::json(json!({ "input": input })))
}
