//! Grids and puzzles as text: one reader for every layout, and a writer for each of ours.
//!
//! The reader has one rule: every record is read or reported. It decides once what a text is, and
//! hands it to one of two tiers. Each module uses only those to its right:
//!
//! ```text
//! stream - reader - opening - structured - plain - entries - symbol, options
//!                             JSON, tables,  lines, rows,
//!                             sections       sheets, literals
//! ```

mod entries;
mod opening;
mod options;
mod plain;
mod reader;
mod stream;
mod structured;
mod symbol;
mod write;

pub use self::entries::Entry;
pub use self::options::{Format, ReadOptions};
pub use self::plain::record::is_lost_in_spreadsheet;
pub use self::reader::Reader;
pub use self::stream::{Entries, read_stream};
pub use self::write::Layout;

use self::reader::PIECE_BYTES;
use super::game::Game;
use super::model::Grid;
use super::puzzle::Puzzle;
use crate::nouns::{GRID, PUZZLE, counted};
use gridwright_base::{Error, ErrorKind, Term, phrase};
use std::str::FromStr;

/// Reads every puzzle in a text, in linear time. A solved grid is a puzzle with no blanks.
///
/// A puzzle may be one line of 81 cells, nine rows with or without a frame, a grid of candidates, a
/// spreadsheet export or an array literal, among titles, comments and other fields. A blank is any
/// one sign, an empty field, or a space inside a frame. A solution or a player's state that
/// follows its puzzle is passed over. In JSON and in a table with a heading, one field holds the
/// puzzle of every record; [`read_stream`] can be told which. Without the feature `parsers`,
/// JSON is read as plain text, whose keys mean nothing.
///
/// # Errors
/// [`ErrorKind::Syntax`], with the place, for a wrong number of cells or rows, a foreign
/// character, a text that can be read in two ways, or one without a puzzle. [`ErrorKind::Limit`]
/// after 16 MiB or a million lines without one. [`ErrorKind::Usage`] if the field is in doubt.
///
/// ```
/// let text = format!("Sunday, no. 417\n{}", "| 1 . . | . . . | . . 9 |\n".repeat(9));
/// let puzzles = gridwright::sudoku::read_puzzles(&text)?;
/// assert_eq!(puzzles[0].cells()[..9], [1, 0, 0, 0, 0, 0, 0, 0, 9]);
/// # Ok::<(), gridwright::Error>(())
/// ```
pub fn read_puzzles(text: &str) -> Result<Vec<Puzzle>, Error> {
    read_all(text, |entry| Ok(entry.puzzle))
}

/// Reads every solved grid in a text, in the layouts of [`read_puzzles`].
///
/// # Errors
/// Those of [`read_puzzles`], and [`ErrorKind::Rule`] for a blank or a repeated digit.
pub fn read_grids(text: &str) -> Result<Vec<Grid>, Error> {
    read_all(text, |entry| entry.grid().map_err(|error| entry.blame(GRID, error)))
}

fn read_all<T>(mut text: &str, item: impl Fn(&Entry) -> Result<T, Error>) -> Result<Vec<T>, Error> {
    let mut reader = Reader::new(&ReadOptions::default());
    let mut items = Vec::new();
    while !reader.is_over() {
        let line_end = text.bytes().skip(PIECE_BYTES).position(|byte| byte == b'\n');
        let (piece, rest) = text.split_at(line_end.map_or(text.len(), |at| PIECE_BYTES + at + 1));
        let fed = reader.feed(piece, rest.is_empty());
        for entry in reader.take(true).as_slice() {
            items.push(item(entry.as_ref().map_err(Error::clone)?)?);
        }
        fed?;
        text = rest;
    }
    Ok(items)
}

fn only<T: Clone>(all: &[T], noun: Term) -> Result<T, Error> {
    let [one] = all else {
        let message = phrase!(
            "expected-one",
            "expected one {noun}, found {found}",
            noun,
            found = counted(all.len(), noun)
        );
        return Err(Error::new(ErrorKind::Syntax, message));
    };
    Ok(one.clone())
}

/// Reads a text that holds exactly one grid, as [`read_grids`] does.
impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        only(&read_grids(text)?, GRID)
    }
}

/// Reads a text that holds exactly one puzzle, as [`read_puzzles`] does.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        only(&read_puzzles(text)?, PUZZLE)
    }
}

/// Reads a text that holds exactly one puzzle, with the entries and marks that were saved with it.
impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        only(&read_all(text, Entry::game)?, PUZZLE)
    }
}

#[cfg(all(test, not(twins_only)))]
mod tests;
