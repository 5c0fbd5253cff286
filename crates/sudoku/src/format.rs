//! The statement's input and output.

use super::model::{CELLS, Grid, SIDE, Word};
use crate::nouns::{GRID, WORD, counted, numbered};
use gridwright_base::memory::push;
use gridwright_base::text::{Line, Lines, THE_INPUT, check_length, expected, is_blank, quote};
use gridwright_base::{Error, ErrorKind, Phrase, Term, phrase, term};
use std::io::{self, Write};

/// The longest input: room for `MAX_ITEMS` grids with CRLF line ends.
pub const MAX_INPUT_BYTES: usize = 256 << 20;
/// The most words or grids in one input.
pub const MAX_ITEMS: usize = 2_500_000;

/// A row and a grid as `write_grid` writes them, with a line feed after each row.
const ROW_BYTES: usize = SIDE + 1;
const GRID_BYTES: usize = SIDE * ROW_BYTES;

/// One input.
#[derive(Debug, PartialEq)]
pub enum Problem {
    /// M = 1.
    Encode { words: Vec<Word>, had_capitals: bool },
    /// M = 2.
    Decode { grids: Vec<Grid> },
}

/// The statement's M.
enum Mode {
    Encode,
    Decode,
}

/// The first line of an input.
struct Header {
    mode: Mode,
    /// The statement's N: how many words or grids follow.
    total: usize,
}

/// Reads an input with at most `most` words or grids.
pub fn read(input: &str, most: usize) -> Result<Problem, Error> {
    check_length(THE_INPUT, input.len(), MAX_INPUT_BYTES)?;
    let mut lines = Lines::new(input);
    let Header { mode, total } = read_header(&mut lines, most)?;
    match mode {
        Mode::Encode => read_words(lines, total),
        Mode::Decode => read_grids(lines, total),
    }
}

fn read_words(mut lines: Lines<'_>, total: usize) -> Result<Problem, Error> {
    let mut words = Vec::new();
    let mut had_capitals = false;
    while words.len() < total {
        let line = lines.next().ok_or_else(|| too_few(&lines, words.len(), total, WORD))?;
        had_capitals |= line.text.bytes().any(|byte| byte.is_ascii_uppercase());
        push(&mut words, read_word(&line)?)?;
    }
    lines.finish(announced(total, WORD))?;
    Ok(Problem::Encode { words, had_capitals })
}

fn read_grids(mut lines: Lines<'_>, total: usize) -> Result<Problem, Error> {
    let mut grids = Vec::new();
    while grids.len() < total {
        if let Some(grid) = take_plain_grid(&mut lines) {
            push(&mut grids, grid)?;
            continue;
        }
        let line = lines.next().ok_or_else(|| too_few(&lines, grids.len(), total, GRID))?;
        let grid = read_grid(line, &mut lines);
        let grid = grid.map_err(|error| error.within(numbered(GRID, grids.len() + 1)))?;
        push(&mut grids, grid)?;
    }
    lines.finish(announced(total, GRID))?;
    Ok(Problem::Decode { grids })
}

/// Makes `error` point at the grid with this index, in an input that `read` has accepted.
pub fn blame_grid(input: &str, index: usize, error: Error) -> Error {
    let locate = || {
        let mut lines = Lines::new(input);
        read_header(&mut lines, MAX_ITEMS).ok()?;
        for _ in 0..index {
            read_grid(lines.next()?, &mut lines).ok()?;
        }
        lines.next()
    };
    match locate() {
        Some(line) => line.blame(line.text, error),
        None => error,
    }
}

/// Reads M and N, and passes over a title before them.
fn read_header(lines: &mut Lines<'_>, most: usize) -> Result<Header, Error> {
    const HELP: Term =
        term!("header-help", "start with `1 N` to encode N words, or with `2 N` to decode N grids");
    let first = lines.clone().next();
    lines.skip_title(is_title)?;
    // If every line looked like a title, the first is the one to complain of.
    let line = lines.next().or(first).ok_or_else(|| {
        lines
            .error_at_end(phrase!("header-missing", "the input is empty; expected M and N"))
            .with_help(HELP)
    })?;
    let mut words = line.words();
    let mode =
        line.number(words.next().unwrap_or(line.text), phrase!("the-mode", "the mode M"), 1..=2);
    let mode = match mode.map_err(|error| error.with_help(HELP))? {
        1 => Mode::Encode,
        _ => Mode::Decode,
    };
    let total = words.next().ok_or_else(|| {
        line.error(
            line.end(),
            ErrorKind::Syntax,
            phrase!("count-missing", "expected the count N after M"),
        )
        .with_help(HELP)
    })?;
    let total = line.number(total, phrase!("the-count", "the count N"), 1..=most)?;
    match words.next() {
        Some(extra) => Err(line.error(
            extra,
            ErrorKind::Syntax,
            phrase!("header-leftover", "leftover data after M and N"),
        )),
        None => Ok(Header { mode, total }),
    }
}

/// A title does not start with a number. Nor is it digits among signs, such as `-1 5`: that is a
/// faulty header.
fn is_title(line: &Line<'_>) -> bool {
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let starts_with_number = line.words().next().is_none_or(is_number);
    let has_letters = line.text.contains(char::is_alphabetic);
    let has_digits = line.text.bytes().any(|byte| byte.is_ascii_digit());
    !starts_with_number && (has_letters || !has_digits)
}

fn announced(total: usize, noun: Term) -> Phrase {
    phrase!(
        "announced-items",
        "the {items} that the first line announces",
        items = counted(total, noun)
    )
}

fn too_few(lines: &Lines<'_>, found: usize, total: usize, noun: Term) -> Error {
    lines.error_at_end(phrase!(
        "too-few-items",
        "the first line announces {items}, but the input ends after {found}",
        items = counted(total, noun),
        found
    ))
}

fn read_word(line: &Line<'_>) -> Result<Word, Error> {
    const HELP: Term = term!("word-help", "each line holds a length and a word, as in `6 sudoku`");
    let mut parts = line.words();
    let stated = parts.next().unwrap_or(line.text);
    let length =
        line.number(stated, term!("a-words-length", "a word's length"), 1..=Word::MAX_LETTERS);
    let length = length.map_err(|error| error.with_help(HELP))?;
    let text = parts.next().ok_or_else(|| {
        line.error(
            line.end(),
            ErrorKind::Syntax,
            phrase!("word-missing", "expected a word after its length"),
        )
        .with_help(HELP)
    })?;
    let word = Word::new(text).map_err(|fault| line.blame(fault.part, fault.error))?;
    if let Some(extra) = parts.next() {
        let error = line.error(
            extra,
            ErrorKind::Syntax,
            phrase!("word-leftover", "leftover data after the word"),
        );
        return Err(error.with_help(HELP));
    }
    if text.len() != length {
        let message = phrase!(
            "word-other-length",
            "{word} has {found} {found|letter|letters}, not {stated}",
            word = quote(text),
            found = text.len(),
            stated = length
        );
        return Err(line.error(stated, ErrorKind::Syntax, message));
    }
    Ok(word)
}

/// A valid grid exactly as `write_grid` writes it, which is the usual case and needs no lines.
/// The last grid is left to `read_grid`, so that `lines` know where a short input ends.
#[inline]
fn take_plain_grid(lines: &mut Lines<'_>) -> Option<Grid> {
    let (text, rest) = lines.rest.split_at_checked(GRID_BYTES)?;
    let mut is_plain = rest.starts_with(|c: char| c.is_ascii_digit());
    let mut digits = [0; CELLS];
    for (row, line) in digits.chunks_exact_mut(SIDE).zip(text.as_bytes().chunks_exact(ROW_BYTES)) {
        // Only the characters 1 to 9 give the values 1 to 9, and `Grid::checked` refuses any other.
        row.iter_mut().zip(line).for_each(|(digit, byte)| *digit = byte ^ b'0');
        is_plain &= line[SIDE] == b'\n';
    }
    if !is_plain {
        return None;
    }
    let grid = Grid::checked(digits).ok()?;
    lines.rest = rest;
    lines.next_number += SIDE;
    Some(grid)
}

/// Reads nine rows, or one line with all 81 digits. Blanks between digits are passed over.
fn read_grid<'a>(first: Line<'a>, lines: &mut Lines<'a>) -> Result<Grid, Error> {
    let is_one_line = first.text.len() >= CELLS && visible(&first).count() == CELLS;
    let width = if is_one_line { CELLS } else { SIDE };
    let mut digits = [0; CELLS];
    // The lines are kept to point at a cell that breaks the rules.
    let mut rows = [first; SIDE];
    for (row, digits) in digits.chunks_exact_mut(width).enumerate() {
        if row > 0 {
            rows[row] = lines.next().ok_or_else(|| {
                lines.error_at_end(phrase!(
                    "grid-cut-short",
                    "the input ends after {rows} of its 9 rows",
                    rows = row
                ))
            })?;
        }
        read_row(&rows[row], row, digits)?;
    }
    Grid::checked(digits).map_err(|fault| {
        let line = &rows[fault.cell / width];
        line.blame(visible(line).nth(fault.cell % width).unwrap_or(line.text), fault.error)
    })
}

/// Fills `digits` from a line that must hold exactly so many. `row` counts from 0.
#[inline]
fn read_row(line: &Line<'_>, row: usize, digits: &mut [u8]) -> Result<(), Error> {
    let is_digit = |byte: u8| (b'1'..=b'9').contains(&byte);
    if line.text.len() == digits.len() && line.text.bytes().all(is_digit) {
        digits.iter_mut().zip(line.text.bytes()).for_each(|(digit, byte)| *digit = byte - b'0');
        return Ok(());
    }
    if let Some(foreign) = visible(line).find(|part| !part.bytes().all(is_digit)) {
        let message = expected(phrase!("a-digit", "a digit from 1 to 9"), foreign);
        return Err(line.error(foreign, ErrorKind::Syntax, message));
    }
    let found = visible(line).count();
    if found != digits.len() {
        let message = phrase!(
            "row-digits",
            "row {row} has {found} {found|digit|digits}, not 9",
            row = row + 1,
            found
        );
        let surplus_or_end = visible(line).nth(SIDE).unwrap_or(line.end());
        return Err(line.error(surplus_or_end, ErrorKind::Syntax, message));
    }
    for (digit, part) in digits.iter_mut().zip(visible(line)) {
        *digit = part.as_bytes()[0] - b'0';
    }
    Ok(())
}

/// The characters of a line that leave a mark.
fn visible<'a>(line: &Line<'a>) -> impl Iterator<Item = &'a str> {
    line.text.matches(|c| !is_blank(c))
}

/// Writes nine lines of nine digits.
pub fn write_grid(grid: &Grid, out: &mut impl Write) -> io::Result<()> {
    let mut text = [b'\n'; GRID_BYTES];
    for (line, row) in text.chunks_exact_mut(ROW_BYTES).zip(grid.digits().chunks_exact(SIDE)) {
        line.iter_mut().zip(row).for_each(|(byte, digit)| *byte = b'0' + digit);
    }
    out.write_all(&text)
}

/// Writes a word on a line of its own.
pub fn write_word(word: &Word, out: &mut impl Write) -> io::Result<()> {
    out.write_all(word.letters())?;
    out.write_all(b"\n")
}
