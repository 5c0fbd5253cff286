//! What links the two passes.

use super::check::words_of;
use crate::nouns::{GRID, WORD, counted};
use gridwright_base::task::Accepted;
use gridwright_base::text::{Line, Lines};
use gridwright_base::{Error, ErrorKind, phrase};

/// The second pass's input, rebuilt from the parsed grids so that no spacing can carry a word.
pub fn second_input(grids: &Accepted) -> String {
    format!("2 {}\n{}", grids.canonical.lines().count() / 9, grids.canonical)
}

pub fn is_second_input(input: &str) -> bool {
    grids_to_decode(input).is_some()
}

/// N, if this is the input of a second pass.
fn grids_to_decode(input: &str) -> Option<usize> {
    let header = header(input)?;
    let mut numbers = header.words().map(|word| word.parse().ok());
    numbers.next()?.filter(|&mode| mode == 2).and(numbers.next()?)
}

/// The words that a second pass must print. `answer` lists them, perhaps below their grids, or is
/// the first pass's input.
pub fn expected_words(input: &str, answer: &str) -> Result<Vec<String>, Error> {
    let grids = grids_to_decode(input).unwrap_or(0);
    let words = match header(answer) {
        Some(_) => words_of(answer)?,
        None => {
            let is_row =
                |word: &&str| word.len() == 9 && word.bytes().all(|it| it.is_ascii_digit());
            let words = Lines::new(answer).flat_map(|line| line.words());
            words.skip_while(is_row).map(str::to_lowercase).collect()
        }
    };
    if words.len() != grids {
        let words = counted(words.len(), WORD);
        let grids = counted(grids, GRID);
        let message = phrase!(
            "answer-file-miscount",
            "the answer file has {words}, but the input has {grids}",
            words,
            grids
        );
        return Err(Error::new(ErrorKind::Syntax, message));
    }
    Ok(words)
}

/// The line "M N".
fn header(text: &str) -> Option<Line<'_>> {
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    Lines::new(text).find(|line| line.words().count() == 2 && line.words().all(is_number))
}
