//! Solved Sudoku grids as a code: for words, for numbers and for whole messages.
//!
//! [`rank`] and [`unrank`] number all [`GRID_COUNT`] solved grids, without search. [`encode`] and
//! [`decode`] use that to turn words into grids and back, and [`answer`] does so in the contest's
//! format. `hide` and `reveal` carry any bytes. [`puzzle`] takes digits out of grids and puts
//! them back, and [`read_puzzles`] and [`Layout`] turn text into both and back.

pub(crate) mod codec;
pub(crate) mod contest;
pub(crate) mod format;
pub(crate) mod layout;
pub(crate) mod logic;
#[cfg(feature = "extras")]
pub(crate) mod message;
pub(crate) mod model;
pub(crate) mod numbering;
#[cfg(feature = "extras")]
pub(crate) mod print;
#[cfg(feature = "judge")]
pub(crate) mod problem;
pub mod puzzle;
#[cfg(test)]
mod reference;
mod solver;
#[cfg(all(test, feature = "judge"))]
mod tests;
#[cfg(test)]
mod twins;
#[cfg(feature = "extras")]
pub(crate) mod uniform;

pub use self::codec::{decode, encode, unrank};
pub use self::contest::answer;
pub use self::layout::{Layout, read_grids, read_puzzles};
pub use self::model::Grid;
pub use self::numbering::{GRID_COUNT, rank};
#[cfg(feature = "extras")]
pub use self::{
    message::{MAX_MESSAGE_BYTES, hide, reveal},
    uniform::random,
};
