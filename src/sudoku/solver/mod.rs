//! The search for solutions.
//!
//! A solver that follows up one deduction at a time spends its time on mispredicted branches. This
//! one holds all 729 candidates in five vectors ([`layout`], [`board`]) and applies every rule to the whole
//! grid at once, in a round with no branch in it ([`propagate`]). When a round brings nothing new
//! it guesses, and later takes the other side of the guess ([`branch`]).
//!
//! The code is written once over [`lanes::Lanes`], so every processor visits the same solutions in
//! the same order.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
mod board;
mod branch;
mod lanes;
mod layout;
mod propagate;

pub use self::layout::Solution;
use crate::sudoku::puzzle::Puzzle;
use std::ops::ControlFlow;

/// Takes each solution, and says whether to look for another.
pub type Visitor<'a> = dyn FnMut(&Solution) -> ControlFlow<()> + 'a;

/// Visits every solution once, until `visit` breaks.
pub fn search(puzzle: &Puzzle, visit: &mut Visitor) {
    #[cfg(target_arch = "x86_64")]
    if avx2::try_search(puzzle, visit) {
        return;
    }
    search_portably(puzzle, visit);
}

pub fn search_portably(puzzle: &Puzzle, visit: &mut Visitor) {
    branch::search::<lanes::Portable>(puzzle, visit);
}
