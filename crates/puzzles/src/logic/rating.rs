//! `rate` and `explain`. The first walks in bulk. The second walks one by one, and falls back on the
//! bulk walk in the rare case that their ratings differ.

use super::marks::Marks;
use super::path::{Explanation, NEVER, Rated, SolvingPath, Stepping};
#[cfg(any(test, feature = "random", feature = "pictures"))]
use super::scale::Rating;
use gridwright_base::Error;
#[cfg(any(test, feature = "random", feature = "pictures"))]
use gridwright_sudoku::Grid;
use gridwright_sudoku::puzzle::{Puzzle, solve};
use std::sync::atomic::AtomicBool;

/// A puzzle's place on the scale of Sudoku Explainer. It takes microseconds for a newspaper's
/// puzzle, and some hundredths of a second for the hardest. The work is bounded, at some seconds'
/// worth.
///
/// # Errors
/// Those of [`solve`].
pub fn rate(puzzle: &Puzzle) -> Result<Rated, Error> {
    rate_until(puzzle, &NEVER)
}

/// Like [`rate`], but gives up once `stop` is true. Only nested chains take long enough to look.
///
/// # Errors
/// Those of [`solve`], and [`ErrorKind::Interrupted`](gridwright_base::ErrorKind::Interrupted) if it gave up.
pub fn rate_until(puzzle: &Puzzle, stop: &AtomicBool) -> Result<Rated, Error> {
    let solution = solve(puzzle)?;
    Ok(SolvingPath::new(Marks::new(puzzle), &solution, Stepping::InBulk, stop).rate()?)
}

/// The rating of a puzzle with this one solution, or `None` if it is above `limit`.
#[cfg(any(test, feature = "random", feature = "pictures"))]
pub fn rate_up_to(puzzle: &Puzzle, solution: &Grid, limit: Rating) -> Option<Rated> {
    let path = SolvingPath::new(Marks::new(puzzle), solution, Stepping::InBulk, &NEVER);
    path.up_to(limit).rate().ok()
}

/// The steps that solve a puzzle, each the simplest that there is. In the rare case that those earn
/// another rating than [`rate`] gives, they are the steps that `rate` takes. Of nested chains any
/// will do that is no harder than an earlier step.
///
/// # Errors
/// Those of [`solve`].
///
/// ```
/// use gridwright::sudoku::puzzle::{self, Puzzle};
///
/// let puzzle: Puzzle =
///     "..2.8...1.6....3.5.4.6......3...287....8.9....891...2......4.9.2.6....3.4...1.6..".parse()?;
/// let explanation = puzzle::explain(&puzzle)?;
/// assert_eq!(explanation.rated, puzzle::rate(&puzzle)?);
/// assert_eq!(explanation.steps.iter().filter_map(|step| step.placed()).count(), 55);
/// # Ok::<(), gridwright::Error>(())
/// ```
pub fn explain(puzzle: &Puzzle) -> Result<Explanation, Error> {
    explain_until(puzzle, &NEVER)
}

/// Like [`explain`], but gives up as [`rate_until`] does.
///
/// # Errors
/// Those of [`rate_until`].
pub fn explain_until(puzzle: &Puzzle, stop: &AtomicBool) -> Result<Explanation, Error> {
    let solution = solve(puzzle)?;
    let path = |stepping| SolvingPath::new(Marks::new(puzzle), &solution, stepping, stop);
    let simplest = path(Stepping::OneByOne).walk(puzzle)?;
    if simplest.rated == path(Stepping::InBulk).rate()? {
        return Ok(simplest);
    }
    // The order of the steps has changed the rating. Tell the order that `rate` takes.
    Ok(path(Stepping::InBulk).walk(puzzle)?)
}

/// The stars of a puzzle with this one solution. It spares the search for chains.
#[cfg(any(test, feature = "random", feature = "pictures"))]
pub fn stars_unchecked(puzzle: &Puzzle, solution: &Grid) -> super::Stars {
    let most = super::Stars::MOST;
    let below_most = most.ratings().start().minus(1);
    rate_up_to(puzzle, solution, below_most).map_or(most, |rated| rated.rating.stars())
}
