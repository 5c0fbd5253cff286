//! Exactly uniform grids.

use super::model::Grid;
use super::numbering::{GRID_COUNT, unrank_unchecked, words};
use crate::base::random::Rng;

/// The grids of a batch that share a stream of randomness. Changing it changes what a seed gives.
pub const GRIDS_PER_STREAM: u64 = 16;

/// A solved grid, drawn exactly uniformly from all of them, in constant expected time.
///
/// ```
/// use gridwright::{Rng, sudoku::random};
///
/// let mut rng = Rng::from_seed(7);
/// assert_ne!(random(&mut rng), random(&mut rng));
/// ```
pub fn random(rng: &mut Rng) -> Grid {
    unrank_unchecked(random_number(rng))
}

pub fn random_number(rng: &mut Rng) -> u128 {
    uniform_number(|| u128::from(rng.bits()) << 64 | u128::from(rng.bits()))
}

/// An exactly uniform number below `GRID_COUNT`, from a source of 128 uniform bits.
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
