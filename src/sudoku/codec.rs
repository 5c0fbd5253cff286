//! The public face of the numbering and the word map.

use super::model::{Grid, Word};
use super::solver::{GRID_COUNT, unrank_unchecked, words};
use crate::error::{Error, ErrorKind};
#[cfg(feature = "extras")]
use crate::random::Rng;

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
    words::decode(grid).map(|word| word.to_string()).ok_or_else(|| words::no_word("the grid"))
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

pub fn past_the_last_grid() -> Error {
    Error::new(ErrorKind::Limit, format!("grids are numbered from 0 to {}", GRID_COUNT - 1))
}

/// A solved grid, drawn exactly uniformly from all of them, in constant expected time.
///
/// ```
/// use gridwright::{Rng, sudoku::random};
///
/// let mut rng = Rng::from_seed(7);
/// assert_ne!(random(&mut rng), random(&mut rng));
/// ```
#[cfg(feature = "extras")]
pub fn random(rng: &mut Rng) -> Grid {
    unrank_unchecked(random_number(rng))
}

#[cfg(feature = "extras")]
pub fn random_number(rng: &mut Rng) -> u128 {
    uniform_number(|| u128::from(rng.bits()) << 64 | u128::from(rng.bits()))
}

/// An exactly uniform number below `GRID_COUNT`, from a source of 128 uniform bits.
#[cfg(feature = "extras")]
pub fn uniform_number(mut draw: impl FnMut() -> u128) -> u128 {
    // Below a multiple of the count, every remainder is equally common.
    const BOUND: u128 = u128::MAX / GRID_COUNT * GRID_COUNT;
    loop {
        let bits = draw();
        if bits < BOUND {
            return words::reduce(bits);
        }
    }
}

#[cfg(all(test, feature = "extras"))]
mod tests {
    use super::*;

    #[test]
    fn draws_past_the_last_whole_multiple_of_the_count_are_refused() {
        let bound = u128::MAX - u128::MAX % GRID_COUNT;
        let mut draws = [u128::MAX, bound, bound - 1].into_iter();
        assert_eq!(uniform_number(|| draws.next().unwrap()), GRID_COUNT - 1);
    }

    #[test]
    fn random_grids_have_every_digit_equally_often_in_every_cell() {
        const DRAWS: usize = 18_000;
        let (mut rng, mut counts) = (Rng::from_seed(1), [[0usize; 9]; 81]);
        for _ in 0..DRAWS {
            for (counts, digit) in counts.iter_mut().zip(random(&mut rng).digits()) {
                counts[usize::from(digit - 1)] += 1;
            }
        }
        // The standard deviation is 42.
        assert!(counts.as_flattened().iter().all(|count| count.abs_diff(DRAWS / 9) < 200));
    }

    #[test]
    fn what_is_no_word_or_number_is_refused() {
        assert_eq!(encode("").unwrap_err().kind(), ErrorKind::Limit);
        assert_eq!(encode("abcdefghijklmnop").unwrap_err().kind(), ErrorKind::Limit);
        assert_eq!(encode("naïve").unwrap_err().kind(), ErrorKind::Syntax);
        assert_eq!(encode("SuDoKu").unwrap(), encode("sudoku").unwrap());
        assert_eq!(unrank(GRID_COUNT).unwrap_err().kind(), ErrorKind::Limit);
    }
}
