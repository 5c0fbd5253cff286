//! The statement's input to its output.

use super::format::{self, Problem};
use super::model::{Grid, Word};
use super::numbering::words;
use crate::nouns::{GRID, numbered};
use gridwright_base::Error;
use std::io::Write;

/// Answers one input of the task: with M = 1 a grid for each word, with M = 2 the words again.
///
/// It takes up to 2,500,000 words or grids in up to 256 MiB of text, in linear time on one thread.
/// Capitals are folded. `out` gets many small writes, so it should be buffered.
///
/// # Errors
/// [`Syntax`] or [`Limit`] for a malformed input, [`Rule`] for an invalid grid and [`NoWord`] for a
/// valid one that holds no word; nothing has been written then. [`Io`] if `out` fails.
///
/// ```
/// let mut output = Vec::new();
/// gridwright::sudoku::answer("1 1\n6 sudoku\n", &mut output)?;
/// assert!(output.starts_with(b"139245678\n628137459\n"));
/// # Ok::<(), gridwright::Error>(())
/// ```
///
/// [`Syntax`]: gridwright_base::ErrorKind::Syntax
/// [`Limit`]: gridwright_base::ErrorKind::Limit
/// [`Rule`]: gridwright_base::ErrorKind::Rule
/// [`NoWord`]: gridwright_base::ErrorKind::NoWord
/// [`Io`]: gridwright_base::ErrorKind::Io
pub fn answer(input: &str, out: &mut impl Write) -> Result<(), Error> {
    match format::read(input, format::MAX_ITEMS)? {
        Problem::Encode { words, .. } => {
            for word in words {
                format::write_grid(&words::encode(word), out)?;
            }
        }
        Problem::Decode { grids } => {
            for word in decode_all(input, 0, &grids)? {
                format::write_word(&word, out)?;
            }
        }
    }
    Ok(())
}

/// The words of `grids`, which are those of `input` from the index `first` on. The text serves only
/// to point at a grid that holds no word.
pub fn decode_all(input: &str, first: usize, grids: &[Grid]) -> Result<Vec<Word>, Error> {
    let no_word =
        |index: usize| format::blame_grid(input, index, words::no_word(numbered(GRID, index + 1)));
    (first..)
        .zip(grids)
        .map(|(index, grid)| words::decode(grid).ok_or_else(|| no_word(index)))
        .collect()
}
