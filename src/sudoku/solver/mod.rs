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

// The lanes that need no check at run time.
#[cfg_attr(
    any(
        all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
        all(target_arch = "wasm32", target_feature = "simd128")
    ),
    path = "pair.rs"
)]
mod usual;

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
    branch::search::<usual::Usual>(puzzle, visit);
}

#[cfg(test)]
pub fn search_portably(puzzle: &Puzzle, visit: &mut Visitor) {
    branch::search::<lanes::Portable>(puzzle, visit);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{GRID_COUNT, unrank};

    /// It needs no feature, so that it builds quickly for other processors.
    #[test]
    fn vector_code_visits_what_its_portable_twin_visits() {
        let mut outcomes = [0; 3];
        for case in 1..900_u128 {
            let scramble =
                |salt: u128| (case << 8 | salt).wrapping_mul(0x9e37_79b9_7f4a_7c15) % 1_000_003;
            let mut cells = *unrank(GRID_COUNT / 900 * case).unwrap().digits();
            (0..81)
                .filter(|&at| scramble(at) % 100 < 45 + case % 30)
                .for_each(|at| cells[at as usize] = 0);
            cells[scramble(81) as usize % 81] = (case % 30).min(10) as u8 % 10;
            let [fast, portable] = [search, search_portably].map(|search| {
                let mut found = Vec::new();
                search(&Puzzle::new(cells).unwrap(), &mut |solution: &Solution| {
                    found.push(solution.digits());
                    if found.len() < 20 {
                        ControlFlow::Continue(())
                    } else {
                        ControlFlow::Break(())
                    }
                });
                found
            });
            assert_eq!(fast, portable);
            outcomes[fast.len().min(2)] += 1;
        }
        assert!(outcomes.iter().all(|&count| count > 20), "{outcomes:?}");
    }
}
