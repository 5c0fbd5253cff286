//! Grading by solving as a person does: pencil in the candidates, and always take the simplest
//! technique that makes progress.
//!
//! A step is never lost by taking another first: what it would have removed, it or a simpler
//! technique still removes. So the hardest technique used is the least that suffices, and does not
//! depend on the order of rows, columns or digits.

mod level;
mod marks;
mod singles;
mod subsets;
mod wings;

pub use self::level::{Level, Technique};

use self::marks::Marks;
use super::puzzle::{Puzzle, solve};
use crate::base::error::Error;

/// Applies a technique, and says whether that changed the marks.
type Step = fn(&mut Marks) -> bool;

const STEPS: [(Technique, Step); 15] = [
    (Technique::HiddenSingle, singles::hidden),
    (Technique::NakedSingle, singles::naked),
    (Technique::LockedCandidates, singles::locked),
    (Technique::NakedPair, subsets::naked::<2>),
    (Technique::HiddenPair, subsets::hidden::<2>),
    (Technique::NakedTriple, subsets::naked::<3>),
    (Technique::HiddenTriple, subsets::hidden::<3>),
    (Technique::XWing, subsets::fish::<2>),
    (Technique::Swordfish, subsets::fish::<3>),
    (Technique::XyWing, wings::pivoted::<2>),
    (Technique::XyzWing, wings::pivoted::<3>),
    (Technique::NakedQuad, subsets::naked::<4>),
    (Technique::HiddenQuad, subsets::hidden::<4>),
    (Technique::Jellyfish, subsets::fish::<4>),
    (Technique::WWing, wings::w_wing),
];

/// The hardest technique that a puzzle needs; [`Technique::level`] gives its level. It takes
/// microseconds, or some tens of them for an expert puzzle.
///
/// # Errors
/// Those of [`solve`]: only a puzzle with exactly one solution has a grade.
pub fn grade(puzzle: &Puzzle) -> Result<Technique, Error> {
    solve(puzzle)?;
    Ok(grade_unchecked(puzzle))
}

/// Like [`grade`], for a puzzle that is known to have one solution.
pub fn grade_unchecked(puzzle: &Puzzle) -> Technique {
    hardest_step(puzzle, Technique::ChainsOrTrial).unwrap_or(Technique::ChainsOrTrial)
}

/// The grade of a puzzle that has one solution, or `None` if steps up to `limit` do not finish it.
pub fn hardest_step(puzzle: &Puzzle, limit: Technique) -> Option<Technique> {
    let mut marks = Marks::new(puzzle);
    let mut hardest = Technique::None;
    while !marks.blanks().is_empty() {
        let mut allowed = STEPS.iter().take_while(|(technique, _)| *technique <= limit);
        let (technique, _) = allowed.find(|(_, step)| step(&mut marks))?;
        hardest = hardest.max(*technique);
    }
    Some(hardest)
}
