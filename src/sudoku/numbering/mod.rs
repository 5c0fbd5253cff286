//! An exact numbering of all solved grids, and the map from words to grids that rests on it.
//!
//! Read in this order: `tracks` (a grid as the rows and columns of each digit), `partitions` (one
//! band alone), `gangs` (bands up to symmetry), `completions` (what fits below a band) and
//! `radix` (the layout of a number). Every order of enumeration in them is a stored format.

pub mod completions;
mod gangs;
pub mod lanes;
pub mod partitions;
pub mod radix;
mod tracks;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod vector;
pub mod words;

use self::lanes::Portable;
use self::radix::Numbering;
use super::model::Grid;
use std::sync::OnceLock;

/// The number of solved grids, about 2^72.498. They are numbered from 0 to one less than this.
pub const GRID_COUNT: u128 = 6_670_903_752_021_072_936_960;

pub fn numbering() -> &'static Numbering {
    static NUMBERING: OnceLock<Numbering> = OnceLock::new();
    NUMBERING.get_or_init(|| {
        #[cfg(target_arch = "x86_64")]
        if let Some(vector) = vector::Vector::detect() {
            return vector.build();
        }
        Numbering::build(Portable)
    })
}

/// The number of a grid, below [`GRID_COUNT`]. The order is fixed for ever; it is not dictionary
/// order.
///
/// It takes constant time. The first call in a process builds 0.6 MB of tables.
///
/// ```
/// use gridwright::sudoku::{rank, unrank};
///
/// assert_eq!(rank(&unrank(123_456_789)?), 123_456_789);
/// # Ok::<(), gridwright::Error>(())
/// ```
pub fn rank(grid: &Grid) -> u128 {
    #[cfg(target_arch = "x86_64")]
    if let Some(vector) = vector::Vector::detect() {
        return vector.rank(numbering(), grid);
    }
    numbering().rank(Portable, grid)
}

/// The inverse of `rank`. Assumes that `number` is below `GRID_COUNT`.
pub fn unrank_unchecked(number: u128) -> Grid {
    #[cfg(target_arch = "x86_64")]
    if let Some(vector) = vector::Vector::detect() {
        return vector.unrank(numbering(), number);
    }
    numbering().unrank(Portable, number)
}
