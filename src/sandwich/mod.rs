//! Sandwich: how many triangles must leave a tray before a given cell is empty?
//!
//! Each cell of a [`Tray`] holds two triangles. One may be taken when its long side is free, or
//! both its short sides are. [`solve`] gives the least number for every cell, in time linear in the
//! cells, and [`answer`] does the same from text to text.

mod answers;
mod bits;
#[cfg(feature = "cli")]
pub(crate) mod check;
pub(crate) mod contest;
mod decimal;
#[cfg(test)]
mod editorial;
pub(crate) mod format;
#[cfg(feature = "cli")]
pub(crate) mod generate;
mod memory;
mod model;
#[cfg(test)]
mod reference;
mod remainder;
mod solver;
mod stream;
#[cfg(all(test, feature = "cli"))]
mod tests;

pub use answers::{Answers, solve};
pub use contest::answer;
pub use model::{Cell, Corner, Cut, MAX_CELLS, MAX_SIDE, Tray};
