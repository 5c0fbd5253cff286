//! The one source of randomness.

#[cfg(feature = "entropy")]
use crate::{Error, ErrorKind, phrase};
use rand_chacha::ChaCha12Rng;
use rand_chacha::rand_core::{Rng as _, SeedableRng};

/// A random generator (ChaCha12). One seed gives the same results on every machine.
///
/// ```
/// use gridwright::{Rng, sudoku};
///
/// let batch = Rng::from_seed(7);
/// let grid = |index| sudoku::random(&mut batch.stream(index));
/// assert!(grid(0) == grid(0) && grid(0) != grid(1));
/// ```
#[derive(Clone, Debug)]
pub struct Rng(ChaCha12Rng);

impl Rng {
    /// A generator whose results are fixed by `seed`.
    pub fn from_seed(seed: u64) -> Self {
        Rng(ChaCha12Rng::seed_from_u64(seed))
    }

    /// A generator keyed with 256 bits of the system's randomness.
    ///
    /// # Errors
    /// [`ErrorKind::Io`] if the system has no randomness to give.
    #[cfg(feature = "entropy")]
    pub fn from_system() -> Result<Self, Error> {
        let mut key = [0; 32];
        getrandom::fill(&mut key).map_err(|error| {
            Error::new(
                ErrorKind::Io,
                phrase!(
                    "no-randomness",
                    "the system gave no randomness: {detail}",
                    detail = error.to_string()
                ),
            )
        })?;
        Ok(Rng::from_key(key))
    }

    /// [`Rng::from_seed`] or else [`Rng::from_system`], as the command takes `--seed`.
    ///
    /// # Errors
    /// Those of `from_system`.
    #[cfg(feature = "entropy")]
    pub fn from_seed_or_system(seed: Option<u64>) -> Result<Self, Error> {
        seed.map_or_else(Rng::from_system, |seed| Ok(Rng::from_seed(seed)))
    }

    fn from_key(key: [u8; 32]) -> Self {
        Rng(ChaCha12Rng::from_seed(key))
    }

    /// The independent generator for item `index` of a batch. Work that takes its randomness this
    /// way gives the same results however it is spread over threads. `sudoku puzzle --seed` does.
    #[must_use]
    pub fn stream(&self, index: u64) -> Self {
        let mut stream = Rng::from_key(self.0.get_seed());
        stream.0.set_stream(index);
        stream
    }

    #[doc(hidden)]
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// An exactly uniform number below `bound`, which must not be 0.
    #[doc(hidden)]
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        // The high half of bits x bound is uniform once 2^64 mod bound low halves are refused.
        let bound = bound as u64;
        loop {
            let product = u128::from(self.bits()) * u128::from(bound);
            let low = product as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as usize;
            }
        }
    }

    /// A uniform number from `least` to `most`, both included.
    #[doc(hidden)]
    #[inline]
    pub fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.below(most - least + 1)
    }

    #[doc(hidden)]
    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
