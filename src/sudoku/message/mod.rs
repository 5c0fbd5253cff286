//! Any bytes as a run of grids, with or without a passphrase.
//!
//! Both formats, `plain` and `sealed`, have an opening of one or two grids and then a `body` of
//! nine bytes a grid. They are stored formats, specified in docs/sudoku-messages.md.

mod body;
mod clues;
mod plain;
mod repair;
mod sealed;

pub use clues::Clues;
pub use repair::repair;

use super::model::Grid;
use super::numbering::{rank, unrank_unchecked};
use super::puzzle::{Puzzle, solve};
use crate::base::error::{Error, ErrorKind};
use crate::base::random::Rng;
use crate::base::text::check_length;
use std::collections::HashMap;

/// The longest message: 1 MiB.
pub const MAX_MESSAGE_BYTES: usize = 1 << 20;

/// The version of both formats.
const VERSION: u8 = 1;

/// The grids that carry `message`, in linear time.
///
/// Without a passphrase, n bytes take 1 + ⌈n / 9⌉ grids, always the same ones, and **anyone with
/// this library can read them**. With one, they take 4 + ⌈n / 9⌉ grids, which are encrypted and
/// authenticated under a fresh salt and cannot be told from random ones. Deriving the key takes
/// 64 MiB and a fraction of a second. The passphrase is normalised to NFC.
///
/// # Errors
/// [`ErrorKind::Limit`] above [`MAX_MESSAGE_BYTES`], [`ErrorKind::Usage`] for an empty
/// passphrase, and [`ErrorKind::Io`] or [`ErrorKind::Memory`] if the system gives no randomness
/// or too little memory.
///
/// ```
/// use gridwright::sudoku::{hide, reveal};
///
/// let grids = hide(b"Meet at dawn.", Some("lilac anvil tundra"))?;
/// assert_eq!(grids.len(), 6);
/// assert_eq!(reveal(&grids, Some("lilac anvil tundra"))?, b"Meet at dawn.");
/// # Ok::<(), gridwright::Error>(())
/// ```
pub fn hide(message: &[u8], passphrase: Option<&str>) -> Result<Vec<Grid>, Error> {
    check_length("the message", message.len(), MAX_MESSAGE_BYTES)?;
    let numbers = match passphrase {
        None => plain::write(message),
        Some(passphrase) => sealed::write(message, passphrase, &mut Rng::from_system()?)?,
    };
    Ok(numbers.into_iter().map(unrank_unchecked).collect())
}

/// The message that [`hide`] put into these [`Grid`]s, or into the solutions of these [`Puzzle`]s.
///
/// It costs what `hide` does, and one [`solve`] for each puzzle.
///
/// # Errors
/// [`ErrorKind::NoMessage`], with what can be known of the cause, if a grid is missing, extra,
/// misplaced or foreign, or if the passphrase is wrong, missing or not needed. Otherwise those of
/// [`solve`] and of `hide`.
pub fn reveal<P>(puzzles: &[P], passphrase: Option<&str>) -> Result<Vec<u8>, Error>
where
    P: Copy + Into<Puzzle>,
{
    let number = |(index, &puzzle): (usize, &P)| {
        let grid = solution(&puzzle.into());
        Ok(rank(&grid.map_err(|error| error.within(format_args!("puzzle {}", index + 1)))?))
    };
    let numbers = puzzles.iter().enumerate().map(number).collect::<Result<Vec<_>, Error>>()?;
    let message = match (passphrase, plain::read(&numbers)) {
        (None, message) => message,
        // Whoever gives a passphrase relies on it to vouch for the bytes.
        (Some(_), Ok(_)) => {
            Err(no_message("this message has no passphrase, so anyone could have written it")
                .with_help("reveal it without one"))
        }
        (Some(passphrase), Err(_)) => sealed::read(&numbers, passphrase),
    };
    message.map_err(|error| match error.kind() {
        ErrorKind::NoMessage => repetition(&numbers).unwrap_or(error),
        _ => error,
    })
}

/// Like `solve`, but quicker for a grid that is solved already.
pub fn solution(puzzle: &Puzzle) -> Result<Grid, Error> {
    let is_full = !puzzle.cells().contains(&0);
    let solved = is_full.then(|| Grid::new(*puzzle.cells()).ok()).flatten();
    solved.map_or_else(|| solve(puzzle), Ok)
}

/// No message has the same grid twice, so a repetition is a sure cause.
fn repetition(numbers: &[u128]) -> Option<Error> {
    let mut places = HashMap::new();
    (1..).zip(numbers).find_map(|(place, number)| {
        let earlier: usize = places.insert(number, place)?;
        Some(no_message(format!("grid {place} is extra: it repeats grid {earlier}")))
    })
}

fn no_message(cause: impl Into<String>) -> Error {
    Error::new(ErrorKind::NoMessage, cause)
}

#[cfg(test)]
mod reference;
#[cfg(test)]
mod tests;
