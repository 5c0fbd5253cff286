//! Judging an output of either pass. Any encoder is right whose decoder undoes it.

use super::contest::decode_all;
use super::format::{self, Problem};
use super::model::{Grid, Word};
use crate::accepted::Accepted;
use crate::error::{Error, ErrorKind};
use crate::text::{count, quote};
use crate::tokens::{Token, Tokens};
use std::collections::HashMap;

/// The most words or grids that the statement allows.
pub const STATEMENT_ITEMS: usize = 30;

/// With M = 1, accepts N valid grids of which no two words share one. With M = 2, where the input
/// alone does not fix the words, accepts those of our own decoder; `check_words` takes any.
pub fn check(input: &str, output: &str) -> Result<Accepted, Error> {
    match format::read(input, format::MAX_ITEMS)? {
        Problem::Encode { words, .. } => check_grids(&words, output),
        Problem::Decode { grids } => {
            let words = decode_all(input, 0, &grids).map_err(|error| {
                error.with_kind(ErrorKind::Usage).with_help(
                    "another encoder made these grids; pass an ANSWER file with their words",
                )
            })?;
            check_words(&words.iter().map(Word::to_string).collect::<Vec<_>>(), output)
        }
    }
}

/// Accepts exactly these words, as the output of the second pass.
pub fn check_words(words: &[String], output: &str) -> Result<Accepted, Error> {
    let mut tokens = Tokens::new(output);
    for (index, word) in words.iter().enumerate() {
        let token = expect(&mut tokens, || format!("{} of {}", index, count(words.len(), "word")))?;
        if token.text != word {
            let (expected, found) = (quote(word), quote(token.text));
            return Err(token.wrong(format!("word {} is {}, not {}", index + 1, expected, found)));
        }
    }
    finish(tokens, &count(words.len(), "word"))?;
    let canonical = words.iter().flat_map(|word| [word.as_str(), "\n"]).collect();
    Ok(Accepted { summary: format!("{} decoded", count(words.len(), "word")), canonical })
}

/// The words of an input with M = 1.
pub fn words_of(input: &str) -> Result<Vec<String>, Error> {
    match format::read(input, format::MAX_ITEMS)? {
        Problem::Encode { words, .. } => Ok(words.iter().map(Word::to_string).collect()),
        Problem::Decode { .. } => {
            Err(Error::new(ErrorKind::Usage, "this input has M = 2, so it lists grids, not words"))
        }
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
pub fn words_input(words: &[Word]) -> String {
    let lines = words.iter().map(|word| format!("{} {}\n", word.letters().len(), word));
    format!("1 {}\n{}", words.len(), lines.collect::<String>())
}

fn rows_of(grids: &[Grid]) -> String {
    let mut text = Vec::new();
    grids.iter().try_for_each(|grid| format::write_grid(grid, &mut text)).expect("a Vec takes all");
    String::from_utf8_lossy(&text).into_owned()
}

fn check_grids(words: &[Word], output: &str) -> Result<Accepted, Error> {
    let mut tokens = Tokens::new(output);
    let (mut grids, mut first_uses) = (Vec::new(), HashMap::new());
    for (index, word) in words.iter().enumerate() {
        let (grid, start) = read_grid(&mut tokens, index, words.len())?;
        let earlier = *first_uses.entry(grid).or_insert(index);
        if words[earlier] != *word {
            return Err(start.wrong(format!(
                "words {} and {}, `{}` and `{}`, share a grid, so no decoder can tell them apart",
                earlier + 1,
                index + 1,
                words[earlier],
                word
            )));
        }
        grids.push(grid);
    }
    finish(tokens, &count(words.len(), "grid"))?;
    Ok(Accepted { summary: count(grids.len(), "valid grid"), canonical: rows_of(&grids) })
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
            0 => format!("{} of {}", index, count(total, "grid")),
            _ => format!("row {} of grid {}", row, index + 1),
        })?;
        if token.text.len() != 9 || !token.text.bytes().all(|byte| (b'1'..=b'9').contains(&byte)) {
            return Err(token.wrong(format!(
                "grid {}: row {} must be nine digits from 1 to 9, found {}",
                index + 1,
                row + 1,
                quote(token.text)
            )));
        }
        digits.iter_mut().zip(token.text.bytes()).for_each(|(digit, byte)| *digit = byte - b'0');
        rows.push(token);
    }
    let grid = Grid::checked(digits).map_err(|fault| {
        let (row, column) = (rows[fault.cell / 9], fault.cell % 9);
        let digit = Token { text: &row.text[column..=column], ..row };
        digit.wrong(format!("grid {}: {}", index + 1, fault.error.message()))
    })?;
    Ok((grid, rows[0]))
}

/// `so_far` says what has been read, in case the output ends here.
fn expect<'a>(tokens: &mut Tokens<'a>, so_far: impl Fn() -> String) -> Result<Token<'a>, Error> {
    tokens.next().ok_or_else(|| tokens.end().wrong(format!("the output ends after {}", so_far())))
}

fn finish(mut tokens: Tokens<'_>, all: &str) -> Result<(), Error> {
    tokens.next().map_or(Ok(()), |token| {
        Err(token.wrong(format!("leftover output after {}: {}", all, quote(token.text))))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const WORD: &str = include_str!("../../examples/sudoku.txt");
    const GRID: &str = include_str!("../../examples/sudoku-2.txt");
    /// A valid grid of another encoder.
    const FOREIGN: &str = "123456789\n456789123\n789123456\n234567891\n567891234\n891234567\n\
                           345678912\n678912345\n912345678\n";

    fn rows() -> &'static str {
        GRID.split_once('\n').unwrap().1
    }

    #[track_caller]
    fn assert_wrong(input: &str, output: &str, phrase: &str) {
        let error = check(input, output).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::WrongAnswer);
        assert!(error.to_string().contains(phrase), "{}", error);
    }

    #[test]
    fn any_valid_grids_are_accepted_however_they_are_spaced() {
        for output in [FOREIGN.into(), FOREIGN.replace('\n', " "), FOREIGN.replace('\n', " \r\n\n")]
        {
            assert_eq!(check(WORD, &format!("\u{feff}{output}")).unwrap().canonical, FOREIGN);
        }
        let twice = "1 2\n1 a\n1 a\n";
        assert_eq!(check(twice, &FOREIGN.repeat(2)).unwrap().summary, "2 valid grids");
        assert_eq!(check(twice, &[FOREIGN, rows()].concat()).unwrap().summary, "2 valid grids");
    }

    #[test]
    fn the_first_fault_of_a_first_pass_is_named() {
        assert_wrong(WORD, "", "ends after 0 of 1 grid");
        assert_wrong(WORD, &FOREIGN[..80], "line 8, column 10: the output ends after row 8");
        assert_wrong(WORD, &format!("{FOREIGN}0"), "line 10, column 1: leftover");
        assert_wrong(WORD, &format!("```\n{FOREIGN}"), "row 1 must be nine digits");
        assert_wrong(WORD, &FOREIGN.replace('9', "0"), "row 1 must be nine digits");
        assert_wrong(WORD, &FOREIGN.replacen("12", "21", 1), "line 4, column 1: grid 1: column 1");
        assert_wrong("1 2\n1 a\n1 b\n", &FOREIGN.repeat(2), "`a` and `b`, share a grid");
    }

    #[test]
    fn a_second_pass_must_give_the_words() {
        assert_eq!(check(GRID, " sudoku ").unwrap().canonical, "sudoku\n");
        assert_wrong(GRID, "Sudoku\n", "word 1 is `sudoku`, not `Sudoku`");
        assert_wrong(GRID, "sudoku sudoku", "leftover");
        assert_wrong(GRID, "\n", "ends after 0 of 1 word");
        let wordless = (0..).map(super::super::solver::unrank_unchecked);
        let mut wordless =
            wordless.filter(|grid| super::super::solver::words::decode(grid).is_none());
        let error = check(&format!("2 1\n{}", wordless.next().unwrap()), "a").unwrap_err();
        assert!(!error.kind().is_verdict() && error.help().unwrap().contains("ANSWER"));
        assert_eq!(words_of(WORD).unwrap(), ["sudoku"]);
        assert_eq!(words_of(GRID).unwrap_err().kind(), ErrorKind::Usage);
    }

    #[test]
    fn the_canonical_input_keeps_to_the_statement() {
        assert_eq!(canonical_input("Input\n 1  01\r\n6 SUDOKU").unwrap(), WORD);
        assert_eq!(canonical_input(&GRID.replace('\n', " \n")).unwrap(), GRID);
        let too_many = format!("1 31\n{}", "1 a\n".repeat(31));
        assert_eq!(canonical_input(&too_many).unwrap_err().kind(), ErrorKind::Limit);
    }
}
