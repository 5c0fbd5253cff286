//! The olympiad task of Sudoku: solved grids, their [`numbering`], and words as grids.
//!
//! A [`Puzzle`], its solver and its text [`layout`]s are here too, since a [`Grid`] parses from any
//! layout. What players and editors need on top is in `gridwright-puzzles`.

pub mod codec;
pub mod contest;
pub mod format;
mod game;
pub mod layout;
pub mod model;
pub mod nouns;
pub mod numbering;
#[cfg(any(test, feature = "problem"))]
pub mod problem;
pub mod puzzle;
#[cfg(test)]
mod reference;
mod solver;
mod spelling;
#[cfg(all(test, not(twins_only)))]
mod tests;
#[cfg(test)]
mod twins;
#[cfg(any(test, feature = "random"))]
pub mod uniform;

pub use self::codec::{decode, encode, unrank};
pub use self::contest::answer;
pub use self::game::Game;
pub use self::layout::{
    Entries, Entry, Format, Layout, ReadOptions, read_grids, read_puzzles, read_stream,
};
pub use self::model::Grid;
pub use self::numbering::{GRID_COUNT, rank};
pub use self::puzzle::Puzzle;
#[cfg(any(test, feature = "random"))]
pub use self::uniform::{random, random_grids};
