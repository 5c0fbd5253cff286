//! Which clues the puzzles of a message keep.

use crate::base::error::Error;
use crate::base::random::Rng;
use crate::sudoku::model::Grid;
use crate::sudoku::puzzle::{Order, Puzzle, order::make_until};
use std::sync::atomic::AtomicBool;

/// The source of each puzzle's randomness.
pub struct Clues(Rng);

impl Clues {
    /// Without a seed, a plain message always gives the same puzzles. A sealed one takes the
    /// system's randomness: clues that anyone can predict would show that there is a message.
    pub fn new(seed: Option<u64>, is_sealed: bool) -> Result<Clues, Error> {
        Rng::from_seed_or_system(if is_sealed { seed } else { seed.or(Some(0)) }).map(Clues)
    }

    /// The puzzle for the message's grid with this index, whatever was made before it.
    pub fn puzzle(
        &self,
        index: u64,
        grid: &Grid,
        order: &Order,
        stop: &AtomicBool,
    ) -> Result<Puzzle, Error> {
        make_until(grid, order, &mut self.0.stream(index), stop)
    }
}
