//! What messages call the items of an input.

use gridwright_base::{Phrase, Term, phrase, term};

pub const GRID: Term = term!("noun-grid", "grid");
pub const PUZZLE: Term = term!("noun-puzzle", "puzzle");
pub const WORD: Term = term!("noun-word", "word");

/// As in "grid 3".
pub fn numbered(noun: Term, number: impl Into<Phrase>) -> Phrase {
    phrase!("numbered", "{noun} {number}", noun, number = number.into())
}

/// As in "3 grids".
pub fn counted(count: usize, noun: Term) -> Phrase {
    phrase!("counted", "{count} {noun}{count||s}", count, noun)
}
