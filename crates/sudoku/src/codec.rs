//! The public face of the numbering and the word map.

use super::layout::is_lost_in_spreadsheet;
use super::model::{Grid, Word};
use super::numbering::{GRID_COUNT, unrank_unchecked, words};
use gridwright_base::text::{Line, expected};
use gridwright_base::{Error, ErrorKind, phrase};

/// The grid of a word of 1 to 15 letters from a to z. Capitals are folded.
///
/// The map is fixed for ever, and takes constant time. It hides nothing from anyone who has it.
///
/// # Errors
/// [`ErrorKind::Syntax`] for any other character, and [`ErrorKind::Limit`] for any other length.
///
/// ```
/// use gridwright::sudoku::{decode, encode};
///
/// let grid = encode("sudoku")?;
/// assert!(grid.to_string().starts_with("139245678"));
/// assert_eq!(decode(&grid)?, "sudoku");
/// # Ok::<(), gridwright::Error>(())
/// ```
pub fn encode(word: &str) -> Result<Grid, Error> {
    Word::new(word).map(words::encode).map_err(|fault| fault.error)
}

/// The word that [`encode`] turns into this grid, in constant time.
///
/// # Errors
/// [`ErrorKind::NoWord`] for the 74% of all grids that no word has.
pub fn decode(grid: &Grid) -> Result<String, Error> {
    words::decode(grid)
        .map(|word| word.to_string())
        .ok_or_else(|| words::no_word(phrase!("the-grid", "the grid")))
}

/// The grid that [`rank`](super::rank) gives this number, in constant time.
///
/// Neighbouring numbers give grids that differ only in the order of their rows and columns.
///
/// # Errors
/// [`ErrorKind::Limit`] unless `number` is below [`GRID_COUNT`].
pub fn unrank(number: u128) -> Result<Grid, Error> {
    if number >= GRID_COUNT {
        return Err(past_the_last_grid());
    }
    Ok(unrank_unchecked(number))
}

fn past_the_last_grid() -> Error {
    Error::new(
        ErrorKind::Limit,
        phrase!("past-last-grid", "grids are numbered from 0 to {last}", last = GRID_COUNT - 1),
    )
}

/// Whether a line among numbers is a comment or, `at_top`, a title. A row of a table is neither,
/// even if its number has gone missing: to pass over it would shift all later results.
pub fn is_remark(line: &Line<'_>, at_top: bool) -> bool {
    let text = line.text.trim_matches('"');
    if text.starts_with("# ") {
        return true;
    }
    let looks_like_remark = match text.strip_prefix('#') {
        // A column that is too narrow shows as `###`, and `#5` may be a number.
        Some(rest) => rest.is_empty() || rest.contains(char::is_alphabetic),
        None => at_top && text.starts_with(char::is_alphabetic) && !holds_number(text),
    };
    looks_like_remark && !fields(text).any(is_missing_value)
}

/// The fields of a line, if it is a row of a table.
fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';', '\t']).map(|field| field.trim_matches([' ', '"']))
}

/// Whether a field is a number, or a run of digits is too long for a title.
fn holds_number(text: &str) -> bool {
    /// Enough for a date with its hour and minute.
    const MOST_DIGITS_IN_TITLE: usize = 12;
    let mut runs_of_digits = text.split(|c: char| !c.is_ascii_digit());
    fields(text).any(|field| field.parse::<u128>().is_ok())
        || runs_of_digits.any(|run| run.len() > MOST_DIGITS_IN_TITLE)
}

/// Whether a field is what a spreadsheet or a data frame writes in place of a value.
fn is_missing_value(field: &str) -> bool {
    const PLACEHOLDERS: [&str; 5] = ["na", "n/a", "nan", "null", "none"];
    is_lost_in_spreadsheet(field)
        || PLACEHOLDERS.iter().any(|placeholder| field.eq_ignore_ascii_case(placeholder))
}

/// The number of a grid, alone on a line.
pub fn read_number(line: &Line<'_>) -> Result<u128, Error> {
    let text = line.text.trim_matches('"');
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        let message = expected(phrase!("a-whole-number", "a whole number from 0"), text);
        return Err(line.error(text, ErrorKind::Syntax, message).with_help(phrase!(
            "number-help",
            "write one number a line, with all its digits and no separators or exponent"
        )));
    }
    let number = text.parse().ok().filter(|&number| number < GRID_COUNT);
    number.ok_or_else(|| line.blame(text, past_the_last_grid()))
}
