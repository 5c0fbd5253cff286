//! `/api/sudoku/...`

use super::{Answer, Call, Refusal, Reply, about};
use crate::cli::sudoku::read_number;
use crate::error::{Error, ErrorKind};
use crate::picture::PictureFormat;
use crate::random::Rng;
use crate::sudoku::puzzle::{self, Level, Paper, PrintOptions, Puzzle, Symmetry};
use crate::sudoku::{self, Grid, Layout};
use crate::text::{Line, is_blank};
use clap::ValueEnum;
use serde::Deserialize;
use serde_json::json;
use std::sync::atomic::Ordering;

/// About 230 puzzles, which take a few seconds to make at the hardest level.
const MAX_MESSAGE_BYTES: usize = 2048;
const MAX_PUZZLES: usize = 1000;

fn line(puzzle: impl Into<Puzzle>) -> String {
    Layout::Line.show(puzzle).trim_end().to_owned()
}

fn puzzles_of(text: &str) -> Result<Vec<Puzzle>, Refusal> {
    let puzzles = sudoku::read_puzzles(text).map_err(about("text"))?;
    if puzzles.len() > MAX_PUZZLES {
        return Err(about("text")(past_limit(MAX_PUZZLES, "puzzles")));
    }
    Ok(puzzles)
}

fn past_limit(limit: usize, unit: &str) -> Error {
    Error::new(ErrorKind::Limit, format!("the page takes up to {limit} {unit}"))
        .with_help("the command line takes far more")
}

pub fn grid(call: &Call<'_>) -> Answer {
    #[derive(Deserialize)]
    struct Request {
        word: Option<String>,
        number: Option<String>,
        grid: Option<String>,
    }
    let Request { word, number, grid } = call.request()?;
    let grid: Grid = match (word, number, grid) {
        (Some(word), None, None) => {
            sudoku::encode(word.trim_matches(is_blank)).map_err(about("word"))
        }
        (None, Some(number), None) => {
            read_number(&Line::new(1, &number)).and_then(sudoku::unrank).map_err(about("number"))
        }
        (None, None, Some(grid)) => grid.parse().map_err(about("grid")),
        _ => Err(Error::new(ErrorKind::Usage, "give one of word, number and grid").into()),
    }?;
    let (word, number) = (sudoku::decode(&grid).ok(), sudoku::rank(&grid).to_string());
    Ok(Reply::json(json!({ "word": word, "number": number, "grid": line(grid) })))
}

pub fn read(call: &Call<'_>) -> Answer {
    #[derive(Deserialize)]
    struct Request {
        text: String,
    }
    let described = |puzzle: Puzzle| {
        let clashes: std::collections::BTreeSet<_> =
            puzzle.clashes().flatten().map(|cell| cell.index()).collect();
        json!({ "cells": line(puzzle), "clashes": clashes })
    };
    let puzzles: Vec<_> =
        puzzles_of(&call.request::<Request>()?.text)?.into_iter().map(described).collect();
    Ok(Reply::json(json!({ "puzzles": puzzles })))
}

pub fn hide(call: &Call<'_>) -> Answer {
    #[derive(Deserialize)]
    struct Request {
        message: String,
        difficulty: String,
        passphrase: Option<String>,
    }
    let request: Request = call.request()?;
    if request.message.len() > MAX_MESSAGE_BYTES {
        return Err(about("message")(past_limit(MAX_MESSAGE_BYTES, "bytes of message")));
    }
    let level: Level = request.difficulty.parse().map_err(about("difficulty"))?;
    let grids = sudoku::hide(request.message.as_bytes(), request.passphrase.as_deref())
        .map_err(about("passphrase"))?;
    let (rng, mut puzzles) = (Rng::from_seed(0), Vec::new());
    for (index, grid) in (0..).zip(&grids) {
        if call.stop.load(Ordering::Relaxed) {
            return Err(Error::new(ErrorKind::Interrupted, "nobody waits for the answer").into());
        }
        puzzles.push(line(puzzle::make(grid, level, Symmetry::default(), &mut rng.stream(index))));
    }
    Ok(Reply::json(json!({ "puzzles": puzzles })))
}

pub fn reveal(call: &Call<'_>) -> Answer {
    #[derive(Deserialize)]
    struct Request {
        text: String,
        passphrase: Option<String>,
    }
    let request: Request = call.request()?;
    let bytes = sudoku::reveal(&puzzles_of(&request.text)?, request.passphrase.as_deref())?;
    let is_text = str::from_utf8(&bytes).is_ok();
    Ok(Reply::json(json!({ "message": String::from_utf8_lossy(&bytes), "is_text": is_text })))
}

pub fn print(call: &Call<'_>) -> Answer {
    #[derive(Deserialize)]
    struct Request {
        text: String,
        title: Option<String>,
        paper: Option<String>,
        per_page: Option<usize>,
        #[serde(default)]
        solutions: bool,
    }
    let request: Request = call.request()?;
    let puzzles = puzzles_of(&request.text)?;
    let usual = PrintOptions::default();
    let paper = request.paper.map(|name| Paper::from_str(&name, true)).transpose();
    let paper = paper
        .map_err(|_| about("paper")(Error::new(ErrorKind::Usage, "the paper is a4 or letter")))?;
    let options = PrintOptions {
        paper: paper.unwrap_or_default(),
        per_page: request.per_page,
        title: request.title.unwrap_or(usual.title),
        solutions: request.solutions,
        ..usual
    };
    let bytes = puzzle::print(&puzzles, PictureFormat::Pdf, &options)?;
    Ok(Reply { content_type: "application/pdf", bytes })
}
