//! Any bytes as a run of grids, with or without a passphrase.
//!
//! Version 1 has two formats, `plain` and `sealed`, each with an opening of one or two grids and
//! then a `body` of nine bytes a grid. Version 2 is `spared`. All are stored formats, specified in
//! docs/methods/message-formats.md.

mod body;
mod damage;
mod key;
mod opening;
mod plain;
mod puzzles;
mod repair;
mod sealed;
mod spared;

pub use opening::{Unopened, noun_for, open_solved};
pub use puzzles::MessagePuzzles;
pub use repair::Repair;
pub use spared::{MAX_SPARED_BYTES, Progress, left_out_note};

use gridwright_base::Rng;
use gridwright_base::text::check_length;
use gridwright_base::{Error, phrase};
use gridwright_sudoku::Grid;
use gridwright_sudoku::nouns::{PUZZLE, numbered};
use gridwright_sudoku::numbering::unrank_unchecked;
use gridwright_sudoku::puzzle::{Puzzle, solve};

/// The longest message: 1 MiB.
pub const MAX_MESSAGE_BYTES: usize = 1 << 20;

/// That of `plain` and `sealed`.
const VERSION: u8 = 1;

/// The grids that carry `message`, in linear time.
///
/// Without a passphrase, n bytes take 1 + ⌈n / 9⌉ grids, always the same ones, and **anyone with
/// this library can read them**. With one, they take 4 + ⌈n / 9⌉ grids, which are encrypted and
/// authenticated under a fresh salt and cannot be told from random ones. Deriving the key takes
/// 64 MiB and a fraction of a second. The passphrase is normalised to NFC.
///
/// # Errors
/// [`Limit`](gridwright_base::ErrorKind::Limit) above [`MAX_MESSAGE_BYTES`], [`Usage`](gridwright_base::ErrorKind::Usage) for an empty
/// passphrase, and [`Io`](gridwright_base::ErrorKind::Io) or [`Memory`](gridwright_base::ErrorKind::Memory) if the system gives no randomness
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
    check_length(phrase!("the-message", "the message"), message.len(), MAX_MESSAGE_BYTES)?;
    let numbers = match passphrase {
        None => plain::write(message),
        Some(passphrase) => sealed::write(message, passphrase, &mut Rng::from_system()?)?,
    };
    Ok(numbers.into_iter().map(unrank_unchecked).collect())
}

/// Like [`hide`], but any `spare` of the grids may be missing, and their order does not matter.
///
/// Before spares, n bytes take ⌈(n + 4) / 7⌉ grids, or ⌈(n + 25) / 7⌉ with a passphrase. That keeps
/// the bytes secret, but **anyone with this library can tell that there is a message**.
///
/// # Errors
/// [`Limit`](gridwright_base::ErrorKind::Limit) above 1024 bytes, or for more spares than the message can have:
/// at least 64, and 248 for one of up to eight grids. Otherwise those of `hide`.
///
/// ```
/// use gridwright::sudoku::{hide_with_spares, reveal};
///
/// let grids = hide_with_spares(b"Meet at dawn.", None, 2)?;
/// assert_eq!(grids.len(), 5);
/// assert_eq!(reveal(&[grids[4], grids[0], grids[3]], None)?, b"Meet at dawn.");
/// # Ok::<(), gridwright::Error>(())
/// ```
pub fn hide_with_spares(
    message: &[u8],
    passphrase: Option<&str>,
    spare: usize,
) -> Result<Vec<Grid>, Error> {
    let seal = |passphrase| Rng::from_system().map(|rng| spared::Seal { passphrase, rng });
    let numbers = spared::write(message, passphrase.map(seal).transpose()?, spare)?;
    Ok(numbers.into_iter().map(unrank_unchecked).collect())
}

/// The message that [`hide`] or [`hide_with_spares`] put into these [`Grid`]s, or into the
/// solutions of these [`Puzzle`]s.
///
/// It costs what `hide` does, and one [`solve`] for each puzzle. If the message has spares, repeated,
/// foreign and mistyped puzzles are left out; [`recover`] says which.
///
/// # Errors
/// [`NoMessage`](gridwright_base::ErrorKind::NoMessage), with what can be known of the cause, if a grid is missing, extra,
/// misplaced or foreign, or if the passphrase is wrong, missing or not needed. Otherwise those of
/// [`solve`] and of `hide`.
pub fn reveal<P>(puzzles: &[P], passphrase: Option<&str>) -> Result<Vec<u8>, Error>
where
    P: Copy + Into<Puzzle>,
{
    let puzzles: Vec<Puzzle> = puzzles.iter().map(|&puzzle| puzzle.into()).collect();
    let opened = open_solved(&puzzles, &solutions(&puzzles), passphrase);
    opened.map(|recovered| recovered.message).map_err(|unopened| unopened.error)
}

/// A message, and what it took to get it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recovered {
    /// The bytes that were hidden.
    pub message: Vec<u8>,
    /// The mistyped clue, if there was one.
    pub repair: Option<Repair>,
    /// The puzzles, from 0, that are mistyped or foreign. Only a message with spares has any.
    pub left_out: Vec<usize>,
}

impl Recovered {
    fn whole(message: Vec<u8>) -> Recovered {
        Recovered { message, repair: None, left_out: Vec::new() }
    }
}

/// Like [`reveal`], even if one clue of one puzzle is wrong, missing, extra or one cell out of place.
///
/// A repair counts only if it is the one that satisfies the message's checksum or tag. Looking for
/// it takes up to a second, and some seconds if the passphrase is wrong.
///
/// # Errors
/// Those of [`reveal`], if no repair helps.
///
/// ```
/// use gridwright::sudoku::puzzle::Puzzle;
/// use gridwright::sudoku::{hide, recover};
///
/// let mut puzzles: Vec<Puzzle> = hide(b"dawn", None)?.into_iter().map(Into::into).collect();
/// let mut cells = *puzzles[1].cells();
/// cells[0] = cells[1];
/// puzzles[1] = Puzzle::new(cells)?;
///
/// let recovered = recover(&puzzles, None)?;
/// assert_eq!(recovered.message, b"dawn");
/// assert_eq!(recovered.repair.map(|repair| repair.index()), Some(1));
/// # Ok::<(), gridwright::Error>(())
/// ```
pub fn recover(puzzles: &[Puzzle], passphrase: Option<&str>) -> Result<Recovered, Error> {
    open_solved(puzzles, &solutions(puzzles), passphrase)
        .or_else(|unopened| unopened.search(puzzles, passphrase))
        .map_err(|unopened| unopened.error)
}

/// The solution of each puzzle. An error has the puzzle's number.
pub fn solutions(puzzles: &[Puzzle]) -> Vec<Result<Grid, Error>> {
    let solve = |(number, puzzle): (usize, &Puzzle)| {
        solution(puzzle).map_err(|error| error.within(numbered(PUZZLE, number)))
    };
    (1..).zip(puzzles).map(solve).collect()
}

/// Like `solve`, but quicker for a grid that is solved already.
pub fn solution(puzzle: &Puzzle) -> Result<Grid, Error> {
    let is_full = !puzzle.cells().contains(&0);
    let solved = is_full.then(|| Grid::new(*puzzle.cells()).ok()).flatten();
    solved.map_or_else(|| solve(puzzle), Ok)
}

#[cfg(test)]
mod reference;
#[cfg(test)]
mod tests;
