//! The routes that read grids and puzzles, and what all of Sudoku's routes share.

use super::Context;
use super::reply::{Answer, about, past_limit};
use gridwright_base::choice::Choice;
use gridwright_base::text::{Line, is_blank};
use gridwright_base::{Error, ErrorKind, Phrase, phrase};
use gridwright_puzzles::{Flaw, Level, Order, Stars, flaw};
use gridwright_sudoku::codec::read_number;
use gridwright_sudoku::nouns::{PUZZLE, counted};
use gridwright_sudoku::puzzle::{self, Puzzle};
use gridwright_sudoku::{self as sudoku, Entry, Format, Grid, ReadOptions, read_stream};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const MAX_PUZZLES: usize = 1000;

/// What the keys `from`, `field` and `file_name` of a request tell the reader.
pub fn read_options(
    from: Option<&str>,
    field: Option<String>,
    file_name: Option<String>,
) -> Answer<ReadOptions> {
    let mut options = ReadOptions::default();
    options.format = from.map(Format::named).transpose().map_err(about("from"))?;
    options.field = field;
    options.file_name = file_name;
    Ok(options)
}

/// The puzzles of a request's `text`, and the notes on what was passed over.
pub fn puzzles_of(text: &str, options: &ReadOptions) -> Answer<(Vec<Puzzle>, Vec<Phrase>)> {
    let mut entries = read_stream(text.as_bytes(), options);
    let puzzles = entries.by_ref().take(MAX_PUZZLES + 1).map(|entry| Ok(entry?.puzzle));
    let puzzles = puzzles.collect::<Result<Vec<_>, Error>>().map_err(about("text"))?;
    if puzzles.len() > MAX_PUZZLES {
        return Err(about("text")(past_limit(counted(MAX_PUZZLES, PUZZLE))));
    }
    Ok((puzzles, entries.note_phrases()))
}

/// What the keys `stars` and `difficulty` of a request ask for. It must have one of them.
pub fn order(stars: &[u8], difficulty: Option<&str>) -> Answer<Order> {
    if stars.is_empty() == difficulty.is_none() {
        let error = Error::new(
            ErrorKind::Usage,
            phrase!("stars-or-difficulty", "give one of stars and difficulty"),
        );
        return Err(about("stars")(error));
    }
    let mut order = Order::default();
    let stars = stars.iter().map(|&count| Stars::new(count));
    order.stars = stars.collect::<Result<_, _>>().map_err(about("stars"))?;
    order.level = difficulty.map(Level::named).transpose().map_err(about("difficulty"))?;
    Ok(order)
}

/// The one puzzle of a text.
pub fn only_entry(text: &str, options: &ReadOptions) -> Result<Entry, Error> {
    let mut entries = read_stream(text.as_bytes(), options).collect::<Result<Vec<_>, _>>()?;
    if entries.len() != 1 {
        let message = phrase!(
            "expected-one",
            "expected one {noun}, found {found}",
            noun = PUZZLE,
            found = counted(entries.len(), PUZZLE)
        );
        return Err(Error::new(ErrorKind::Syntax, message));
    }
    Ok(entries.remove(0))
}

/// A request has one of the three, and its reply all that there are.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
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
        _ => Err(Error::new(
            ErrorKind::Usage,
            phrase!("word-number-or-grid", "give one of word, number and grid"),
        )
        .into()),
    }?;
    let word = sudoku::decode(&grid).ok();
    let number = sudoku::rank(&grid).to_string();
    Ok(Names { word, number: Some(number), grid: Some(grid.to_string()) })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Text {
    pub text: String,
    pub from: Option<String>,
    pub field: Option<String>,
    pub file_name: Option<String>,
    pub passphrase: Option<String>,
    #[serde(default)]
    pub repair: bool,
    /// Whether a refusal waits for the search for a slip, as it does by default.
    pub search: Option<bool>,
}

#[derive(Serialize)]
pub struct Puzzles<T> {
    pub puzzles: Vec<T>,
    /// What the reader passed over.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
}

#[derive(Serialize)]
pub struct Checked {
    cells: String,
    clashes: BTreeSet<usize>,
    /// 2 stands for more.
    solutions: u64,
    fault: Option<Fault>,
}

#[derive(Serialize)]
struct Fault {
    message: String,
    help: Option<String>,
    cells: Vec<usize>,
}

pub fn read(request: Text, Context { language, .. }: Context<'_>) -> Answer<Puzzles<Checked>> {
    let checked = |puzzle: Puzzle| Checked {
        cells: puzzle.to_string(),
        clashes: puzzle.clashes().flatten().map(|cell| cell.index()).collect(),
        solutions: puzzle::count_solutions(&puzzle, 2),
        fault: flaw(&puzzle).map(|Flaw { error, cells }| Fault {
            message: language.say(error.message_phrase()),
            help: error.help_phrase().map(|help| language.say(help)),
            cells: cells.map(|cell| cell.index()).collect(),
        }),
    };
    let options = read_options(request.from.as_deref(), request.field, request.file_name)?;
    let (puzzles, notes) = puzzles_of(&request.text, &options)?;
    let notes = notes.into_iter().map(|note| language.say(note)).collect();
    Ok(Puzzles { puzzles: puzzles.into_iter().map(checked).collect(), notes })
}
