//! The routes `sudoku/...`.

use super::Context;
use super::reply::{Answer, Reply, about, past_limit};
use crate::base::choice::Choice;
use crate::base::error::{Error, ErrorKind};
use crate::base::text::{Line, is_blank};
use crate::picture::PictureFormat;
use crate::sudoku::codec::read_number;
use crate::sudoku::layout::{Format, read_entries_from};
use crate::sudoku::message::{Clues, repair};
use crate::sudoku::puzzle::{self, Level, Order, Paper, PrintOptions, Puzzle};
use crate::sudoku::{self, Grid, Layout};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::sync::atomic::Ordering;

/// About 230 puzzles, which take a few seconds to make at the hardest level.
const MAX_MESSAGE_BYTES: usize = 2048;
const MAX_PUZZLES: usize = 1000;

pub fn line(puzzle: impl Into<Puzzle>) -> String {
    Layout::Line.show(puzzle).trim_end().to_owned()
}

fn puzzles_of(text: &str, from: Option<&str>) -> Answer<Vec<Puzzle>> {
    let from = from.map(Format::named).transpose().map_err(about("from"))?;
    let puzzles = read_entries_from(text, from).map_err(about("text"))?;
    if puzzles.len() > MAX_PUZZLES {
        return Err(about("text")(past_limit(format_args!("{MAX_PUZZLES} puzzles"))));
    }
    Ok(puzzles.iter().map(|entry| entry.puzzle).collect())
}

/// A request has one of the three, and its reply all that there are.
#[derive(Deserialize, Serialize)]
pub struct Names {
    word: Option<String>,
    number: Option<String>,
    grid: Option<String>,
}

pub fn grid(Names { word, number, grid }: Names, _: Context<'_>) -> Answer<Names> {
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
    Ok(Names { word, number: Some(number), grid: Some(line(grid)) })
}

#[derive(Deserialize)]
pub struct Text {
    text: String,
    from: Option<String>,
    passphrase: Option<String>,
    #[serde(default)]
    repair: bool,
}

#[derive(Serialize)]
pub struct Puzzles<T> {
    puzzles: Vec<T>,
}

#[derive(Serialize)]
pub struct Checked {
    cells: String,
    clashes: BTreeSet<usize>,
    /// 2 stands for more.
    solutions: u64,
}

pub fn read(request: Text, _: Context<'_>) -> Answer<Puzzles<Checked>> {
    let checked = |puzzle: Puzzle| Checked {
        cells: line(puzzle),
        clashes: puzzle.clashes().flatten().map(|cell| cell.index()).collect(),
        solutions: puzzle::count_solutions(&puzzle, 2),
    };
    Ok(Puzzles {
        puzzles: puzzles_of(&request.text, request.from.as_deref())?
            .into_iter()
            .map(checked)
            .collect(),
    })
}

#[derive(Deserialize)]
pub struct Hide {
    message: String,
    difficulty: String,
    passphrase: Option<String>,
}

pub fn hide(request: Hide, context: Context<'_>) -> Answer<Puzzles<String>> {
    if request.message.len() > MAX_MESSAGE_BYTES {
        let error = past_limit(format_args!("{MAX_MESSAGE_BYTES} bytes of message"));
        return Err(about("message")(error));
    }
    let level = Level::named(&request.difficulty).map_err(about("difficulty"))?;
    let order = Order { level: Some(level), ..Order::default() };
    let grids = sudoku::hide(request.message.as_bytes(), request.passphrase.as_deref())
        .map_err(about("passphrase"))?;
    let clues = Clues::new(None, request.passphrase.is_some())?;
    let make = |(index, grid)| match context.stop.load(Ordering::Relaxed) {
        true => Err(Error::new(ErrorKind::Interrupted, "nobody waits for the answer")),
        false => clues.puzzle(index, grid, &order, context.stop).map(line),
    };
    Ok(Puzzles { puzzles: (0..).zip(&grids).map(make).collect::<Result<_, _>>()? })
}

#[derive(Serialize)]
pub struct Revealed {
    message: String,
    is_text: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    repaired: Option<Slip>,
}

#[derive(Serialize)]
struct Slip {
    /// From 1.
    puzzle: usize,
    cell: Option<usize>,
    text: String,
}

pub fn reveal(request: Text, _: Context<'_>) -> Answer<Revealed> {
    let puzzles = puzzles_of(&request.text, request.from.as_deref())?;
    let passphrase = request.passphrase.as_deref();
    let (bytes, repaired) = match sudoku::reveal(&puzzles, passphrase) {
        Ok(bytes) => (bytes, None),
        Err(error) => {
            let found = error.kind().is_verdict().then(|| repair(&puzzles, passphrase)).flatten();
            let Some(found) = found else { return Err(error.into()) };
            let (puzzle, text) = (found.index + 1, found.to_string());
            if !request.repair {
                return Err(Error::new(error.kind(), format!("puzzle {puzzle}: {text}")).into());
            }
            let cell = found.wrong_clue().map(|cell| cell.index());
            (found.message, Some(Slip { puzzle, cell, text }))
        }
    };
    let is_text = str::from_utf8(&bytes).is_ok();
    Ok(Revealed { message: String::from_utf8_lossy(&bytes).into(), is_text, repaired })
}

#[derive(Deserialize)]
pub struct Print {
    text: String,
    title: Option<String>,
    paper: Option<String>,
    per_page: Option<usize>,
    #[serde(default)]
    solutions: bool,
}

pub fn print(request: Print, _: Context<'_>) -> Answer<Reply> {
    let Print { text, title, paper, per_page, solutions } = request;
    let (puzzles, usual) = (puzzles_of(&text, None)?, PrintOptions::default());
    let paper = paper.as_deref().map_or(Ok(usual.paper), Paper::named).map_err(about("paper"))?;
    let title = title.unwrap_or(usual.title);
    let options = PrintOptions { paper, per_page, title, solutions, ..usual };
    Ok(Reply::file("application/pdf", puzzle::print(&puzzles, PictureFormat::Pdf, &options)?))
}
