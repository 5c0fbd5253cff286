//! Sandwich: how many triangles must leave a tray before a given cell is empty?
//!
//! Each cell of a [`Tray`] holds two triangles. One may be taken when its long side is free, or
//! both its short sides are. [`solve`] gives the least number for every cell, in time linear in the
//! cells, and [`answer`] does the same from text to text. [`explain()`] gives the reason for one answer, and
//! `draw` a picture.

mod answers;
mod bits;
pub(crate) mod contest;
pub(crate) mod decimal;
#[cfg(feature = "extras")]
pub(crate) mod draw;
#[cfg(test)]
mod editorial;
pub(crate) mod explain;
pub(crate) mod format;
mod memory;
mod model;
#[cfg(feature = "judge")]
pub(crate) mod problem;
#[cfg(test)]
mod reference;
mod solver;
pub(crate) mod stream;
#[cfg(all(test, feature = "judge"))]
mod tests;
#[cfg(test)]
mod twins;

pub use answers::{Answers, solve};
pub use contest::answer;
#[cfg(feature = "extras")]
pub use draw::{DrawOptions, draw};
pub use explain::{Chain, Explanation, Order, Triangle, explain};
pub use model::{Cell, Corner, Cut, MAX_CELLS, MAX_SIDE, Tray};
