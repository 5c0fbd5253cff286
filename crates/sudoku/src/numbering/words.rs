//! The map between words and grids.
//!
//! A word's number w is its index in the list of all words, shorter ones first and then in
//! dictionary order. Its grid has the number (`STRIDE` x w + `OFFSET`) mod `GRID_COUNT`. The stride
//! is coprime to the count, so no two words share a grid, and it is near the golden section of the
//! count, so that similar words get unrelated grids.

use super::{GRID_COUNT, rank, unrank_unchecked};
use crate::model::{Grid, Word};
use gridwright_base::{Error, ErrorKind, Phrase, phrase};

/// The first number from `GRID_COUNT` / 1.618... on that is coprime to `GRID_COUNT`.
pub const STRIDE: u128 = 4_122_845_254_428_223_123_781;
/// The task leaves the encoding free. This choice gives "sudoku" the grid of its example.
pub const OFFSET: u128 = 2_376_334_419_119_369_935_993;
const INVERSE_STRIDE: u128 = inverse(STRIDE);

const ALPHABET: u64 = 26;

/// By length: the number of words with at most so many letters.
const WORDS_UP_TO: [u128; Word::MAX_LETTERS + 1] = {
    let mut counts = [0; Word::MAX_LETTERS + 1];
    let mut length = 1;
    while length <= Word::MAX_LETTERS {
        counts[length] = counts[length - 1] + (ALPHABET as u128).pow(length as u32);
        length += 1;
    }
    counts
};

pub fn encode(word: Word) -> Grid {
    unrank_unchecked(scatter(number_of(word)))
}

/// About 74% of all grids lie past the last word.
pub fn decode(grid: &Grid) -> Option<Word> {
    word_at(gather(rank(grid)))
}

/// Read in bijective base 26, with a = 1 and z = 26, a word is its place in the list, counted
/// from 1. So `ab` is 1 x 26 + 2 = 28, and has the number 27.
fn number_of(word: Word) -> u128 {
    let mut place = 0;
    for letter in word.letters() {
        place = u128::from(ALPHABET) * place + u128::from(letter - b'a' + 1);
    }
    place - 1
}

/// The inverse of `number_of`.
fn word_at(number: u128) -> Option<Word> {
    /// A word is spelt in two halves of this many letters, so that every division fits 64 bits.
    const HALF_LETTERS: usize = Word::MAX_LETTERS.div_ceil(2);
    const HALF_RANGE: u64 = ALPHABET.pow(HALF_LETTERS as u32);
    const TWOS: u32 = HALF_RANGE.trailing_zeros();

    let length = WORDS_UP_TO.iter().position(|&count| number < count)?;
    // Among the words of one length, the index is the word in plain base 26, with a = 0.
    let index = number - WORDS_UP_TO[length - 1];
    // The index has up to 71 bits, and fits 64 once the divisor's twos are taken out of both.
    let high = (index >> TWOS) as u64 / (HALF_RANGE >> TWOS);
    let low = (index - u128::from(high) * u128::from(HALF_RANGE)) as u64;

    let mut letters = [0; 2 * HALF_LETTERS];
    for (half, mut rest) in letters.chunks_exact_mut(HALF_LETTERS).zip([high, low]) {
        for letter in half.iter_mut().rev() {
            *letter = b'a' + (rest % ALPHABET) as u8;
            rest /= ALPHABET;
        }
    }
    Some(Word::new_unchecked(&letters[letters.len() - length..]))
}

/// The permutation of the numbers below `GRID_COUNT` that takes words to grids.
pub fn scatter(number: u128) -> u128 {
    reduce(times::<STRIDE>(number) + OFFSET)
}

/// The inverse of `scatter`.
pub fn gather(number: u128) -> u128 {
    reduce(times::<INVERSE_STRIDE>(number + GRID_COUNT - OFFSET))
}

/// The verdict on a grid that `decode` finds no word in. `name` is as in "grid 3".
pub fn no_word(name: impl Into<Phrase>) -> Error {
    Error::new(
        ErrorKind::NoWord,
        phrase!("no-word", "{name} is valid but holds no word", name = name.into()),
    )
    .with_help(phrase!(
        "no-word-help",
        "only about one grid in four holds a word, and other encoders use other grids"
    ))
}

/// A number that is congruent to `FACTOR` x `number` mod `GRID_COUNT`.
///
/// The factor has up to 73 bits and the number up to 74, so the product itself would overflow. We
/// cut the number into high x 2^37 + low, and reduce `FACTOR` x 2^37 in advance. Each of the two
/// products then has at most 73 + 37 bits.
fn times<const FACTOR: u128>(number: u128) -> u128 {
    const LOW_BITS: u32 = 37;
    debug_assert!(number < 1 << (2 * LOW_BITS));
    let high = number >> LOW_BITS;
    let low = number % (1 << LOW_BITS);
    let factor_of_high = const { (FACTOR << LOW_BITS) % GRID_COUNT };
    factor_of_high * high + FACTOR * low
}

/// The remainder mod `GRID_COUNT`.
pub fn reduce(number: u128) -> u128 {
    // The count is 2^20 times an odd number that fits 64 bits, and so divides much faster. The low
    // 20 bits of the number pass through unchanged.
    const TWOS: u32 = GRID_COUNT.trailing_zeros();
    let high = (number >> TWOS) % (GRID_COUNT >> TWOS);
    let low = number % (1 << TWOS);
    (high << TWOS) | low
}

/// The inverse mod `GRID_COUNT`, by the extended Euclidean algorithm.
const fn inverse(number: u128) -> u128 {
    // Throughout, each of the two remainders is congruent to its factor times `number`.
    let mut remainders = [GRID_COUNT as i128, number as i128];
    let mut factors = [0, 1];
    while remainders[1] != 1 {
        let quotient = remainders[0] / remainders[1];
        remainders = [remainders[1], remainders[0] - quotient * remainders[1]];
        factors = [factors[1], factors[0] - quotient * factors[1]];
    }
    i128::rem_euclid(factors[1], GRID_COUNT as i128) as u128
}
