//! Solved Sudoku grids as a code: for words, for numbers and for whole messages.
//!
//! [`rank`] and [`unrank`] number all [`GRID_COUNT`] solved grids, without search. [`encode`] and
//! [`decode`] use that to turn words into grids and back, and [`answer`] does so in the contest's
//! format. `hide` and `reveal` carry any bytes. [`puzzle`] takes digits out of grids and puts
//! them back, and [`read_puzzles`] and [`Layout`] turn text into both and back.

#[cfg(feature = "cli")]
pub(crate) mod check;
pub(crate) mod codec;
pub(crate) mod contest;
pub(crate) mod format;
#[cfg(feature = "cli")]
pub(crate) mod generate;
pub(crate) mod layout;
#[cfg(feature = "extras")]
pub(crate) mod message;
pub(crate) mod model;
pub mod puzzle;
#[cfg(test)]
mod reference;
pub(crate) mod solver;

#[cfg(feature = "extras")]
pub use self::codec::random;
pub use self::codec::{decode, encode, unrank};
pub use self::contest::answer;
pub use self::layout::{Layout, read_grids, read_puzzles};
#[cfg(feature = "extras")]
pub use self::message::{MAX_MESSAGE_BYTES, hide, reveal};
pub use self::model::Grid;
pub use self::solver::{GRID_COUNT, rank};
