//! Judging an output of either pass. Any encoder is right whose decoder undoes it.

use crate::contest::decode_all;
use crate::format::{self, Problem};
use crate::model::{Grid, Word};
use crate::nouns::{GRID, WORD, counted, numbered};
use gridwright_base::task::Accepted;
use gridwright_base::task::tokens::{Token, Tokens};
use gridwright_base::text::quote;
use gridwright_base::{Error, ErrorKind, Phrase, Term, phrase};
use std::collections::HashMap;

/// The most words or grids that the statement allows.
pub const STATEMENT_ITEMS: usize = 30;

/// Whether two different words may get the same grid.
#[derive(Clone, Copy, PartialEq)]
enum Sharing {
    Allowed,
    Refused,
}

/// Judges one output, with no second run to ask. With M = 1, accepts N valid grids of which no two
/// words share one. With M = 2, where the input alone does not fix the words, accepts those of our
/// own decoder; `check_words` takes any.
pub fn check(input: &str, output: &str) -> Result<Accepted, Error> {
    match format::read(input, format::MAX_ITEMS)? {
        Problem::Encode { words, .. } => check_grids(&words, output, Sharing::Refused),
        Problem::Decode { grids } => {
            let words = decode_all(input, 0, &grids).map_err(|error| {
                error.with_kind(ErrorKind::Usage).with_help(phrase!(
                    "other-encoder",
                    "another encoder made these grids; pass an ANSWER file with their words"
                ))
            })?;
            check_words(&words.iter().map(Word::to_string).collect::<Vec<_>>(), output)
        }
    }
}

/// Accepts any N valid grids. A decoder sees them all, so it may tell equal ones apart by their places.
pub fn check_first_pass(input: &str, output: &str) -> Result<Accepted, Error> {
    check_grids(&words_to_encode(input)?, output, Sharing::Allowed)
}

/// Accepts exactly these words, as the output of the second pass.
pub fn check_words(words: &[String], output: &str) -> Result<Accepted, Error> {
    let mut tokens = Tokens::new(output);
    for (index, word) in words.iter().enumerate() {
        let token = expect(&mut tokens, || so_many(index, words.len(), WORD))?;
        if token.text != word {
            let (expected, found) = (quote(word), quote(token.text));
            return Err(token.wrong(phrase!(
                "wrong-word",
                "word {number} is {expected}, not {found}",
                number = index + 1,
                expected,
                found
            )));
        }
    }
    tokens.finish(all_of(words.len(), WORD))?;
    let canonical = words.iter().flat_map(|word| [word.as_str(), "\n"]).collect();
    Ok(Accepted::new(
        phrase!("words-decoded", "{words} decoded", words = counted(words.len(), WORD)),
        canonical,
    ))
}

/// The words of an input with M = 1.
pub fn words_of(input: &str) -> Result<Vec<String>, Error> {
    Ok(words_to_encode(input)?.iter().map(Word::to_string).collect())
}

fn words_to_encode(input: &str) -> Result<Vec<Word>, Error> {
    match format::read(input, format::MAX_ITEMS)? {
        Problem::Encode { words, .. } => Ok(words),
        Problem::Decode { .. } => Err(Error::new(
            ErrorKind::Usage,
            phrase!("lists-grids", "this input has M = 2, so it lists grids, not words"),
        )),
    }
}

/// The input in exactly the statement's format, if it is within the statement's limits.
pub fn canonical_input(input: &str) -> Result<String, Error> {
    Ok(match format::read(input, STATEMENT_ITEMS)? {
        Problem::Encode { words, .. } => words_input(&words),
        Problem::Decode { grids } => format!("2 {}\n{}", grids.len(), rows_of(&grids)),
    })
}

/// The input that asks for these words to be encoded.
pub fn words_input(words: &[impl ToString]) -> String {
    let lines = words.iter().map(ToString::to_string).map(|w| format!("{} {}\n", w.len(), w));
    format!("1 {}\n{}", words.len(), lines.collect::<String>())
}

fn rows_of(grids: &[Grid]) -> String {
    let mut text = Vec::new();
    grids.iter().try_for_each(|grid| format::write_grid(grid, &mut text)).expect("a Vec takes all");
    String::from_utf8_lossy(&text).into_owned()
}

fn check_grids(words: &[Word], output: &str, sharing: Sharing) -> Result<Accepted, Error> {
    let mut tokens = Tokens::new(output);
    // The map's keys are the grids' own rows, so that no grid is kept twice.
    let most = words.len().min(output.len() / 81);
    let (mut canonical, mut first_uses) = (vec![0; 90 * most], HashMap::with_capacity(most));
    let mut places = canonical.chunks_exact_mut(90);
    for (index, word) in words.iter().enumerate() {
        let (grid, start) = read_grid(&mut tokens, index, words.len())?;
        let rows = places.next().expect("each grid takes 81 bytes of the output");
        format::write_grid(&grid, &mut &mut *rows)?;
        let earlier = *first_uses.entry(&*rows).or_insert(index);
        if sharing == Sharing::Refused && words[earlier] != *word {
            let error = start.wrong(phrase!(
                "shared-grid",
                "words {first} and {second}, `{first_word}` and `{second_word}`, share a grid",
                first = earlier + 1,
                second = index + 1,
                first_word = words[earlier].to_string(),
                second_word = word.to_string()
            ));
            return Err(error.with_help(phrase!(
                "shared-grid-help",
                "if your decoder tells them apart by their places, `gridwright judge sudoku` \
             accepts that"
            )));
        }
    }
    tokens.finish(all_of(words.len(), GRID))?;
    let canonical = String::from_utf8(canonical).expect("rows are digits");
    Ok(Accepted::new(
        phrase!("valid-grids", "{count} valid {count|grid|grids}", count = words.len()),
        canonical,
    ))
}

/// A grid and its first row.
fn read_grid<'a>(
    tokens: &mut Tokens<'a>,
    index: usize,
    total: usize,
) -> Result<(Grid, Token<'a>), Error> {
    let (mut digits, mut rows) = ([0; 81], Vec::with_capacity(9));
    for (row, digits) in digits.chunks_exact_mut(9).enumerate() {
        let token = expect(tokens, || match row {
            0 => so_many(index, total, GRID),
            _ => phrase!("row-of-grid", "row {row} of grid {grid}", row, grid = index + 1),
        })?;
        if token.text.len() != 9 || !token.text.bytes().all(|byte| (b'1'..=b'9').contains(&byte)) {
            return Err(token.wrong(phrase!(
                "not-nine-digits",
                "grid {grid}: row {row} must be nine digits from 1 to 9, found {found}",
                grid = index + 1,
                row = row + 1,
                found = quote(token.text)
            )));
        }
        digits.iter_mut().zip(token.text.bytes()).for_each(|(digit, byte)| *digit = byte - b'0');
        rows.push(token);
    }
    let grid = Grid::checked(digits).map_err(|fault| {
        let (row, column) = (rows[fault.cell / 9], fault.cell % 9);
        let digit = Token { text: &row.text[column..=column], ..row };
        digit.wrong(fault.error.message_phrase()).within(numbered(GRID, index + 1))
    })?;
    Ok((grid, rows[0]))
}

/// `so_far` says what has been read, in case the output ends here.
fn all_of(total: usize, noun: Term) -> Phrase {
    phrase!("all-items", "{items}", items = counted(total, noun))
}

fn so_many(done: usize, total: usize, noun: Term) -> Phrase {
    phrase!("so-many-of", "{done} of {items}", done, items = counted(total, noun))
}

fn expect<'a>(tokens: &mut Tokens<'a>, so_far: impl Fn() -> Phrase) -> Result<Token<'a>, Error> {
    tokens.next().ok_or_else(|| {
        tokens.end().wrong(phrase!(
            "output-ends-after",
            "the output ends after {so_far}",
            so_far = so_far()
        ))
    })
}
