//! Hill climbing towards a puzzle that meets an order.
//!
//! Puzzles with rare ratings lie near each other, so this changes a puzzle and does not draw
//! afresh:
//!
//! 1. Put a few clues of the solution back into the current puzzle.
//! 2. Rub out all the clues that can go, those just put back last, so that it ends somewhere else.
//! 3. Keep the result unless it is further from the order. Equals are kept, to cross plateaus.
//! 4. After a long time without a gain, start again from the full grid.
//!
//! The work is counted and not timed, so a seed gives the same puzzle, or the same refusal,
//! everywhere. A change to any number here changes what seeds give.

use super::by_level::{Orbit, Symmetry, blanked, has_one_solution};
use crate::logic::{Level, Rated, Rating, Strategy, grade_unchecked, rate_up_to};
use gridwright_base::Rng;
use gridwright_base::choice::Choice;
use gridwright_sudoku::{Grid, Puzzle};
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// All the work of a climb, counted in ratings of an easy puzzle. It lasts some seconds.
const WORK_BUDGET: usize = 200_000;
/// The moves without a gain after which the climb starts again.
const MOVES_BEFORE_RESTART: usize = 300;
/// The most orbits that a move puts back. With few, the next puzzle is much like the last.
const MOST_ORBITS_RESTORED: usize = 3;

// What each fault adds to a puzzle's distance from the order. A level or a clue counts as much as a
// whole point of rating, so the climb mends those first. A wrong technique only breaks ties.
const DISTANCE_PER_TENTH: usize = 1;
const DISTANCE_OF_WRONG_STRATEGY: usize = 1;
const DISTANCE_PER_LEVEL: usize = 10;
const DISTANCE_PER_CLUE: usize = 10;

/// What the puzzle must meet. `None` asks nothing.
pub struct Specification {
    pub ratings: RangeInclusive<Rating>,
    pub strategy: Option<Strategy>,
    pub level: Option<Level>,
    pub clues: Option<usize>,
}

/// A puzzle that is not rated too high, and how far it is from the order.
#[derive(Clone, Copy)]
pub struct ScoredPuzzle {
    pub puzzle: Puzzle,
    pub rated: Rated,
    /// 0 if it meets the order.
    distance: usize,
}

pub struct HillClimb<'a> {
    solution: &'a Grid,
    wanted: Specification,
    /// In the unit of [`WORK_BUDGET`].
    work_done: usize,
}

impl<'a> HillClimb<'a> {
    pub fn new(solution: &'a Grid, wanted: Specification) -> Self {
        HillClimb { solution, wanted, work_done: 0 }
    }

    /// A puzzle that meets the order. If the budget runs out or `stop` is set first, the nearest.
    pub fn run(
        mut self,
        symmetry: Symmetry,
        rng: &mut Rng,
        stop: &AtomicBool,
    ) -> Result<Puzzle, ScoredPuzzle> {
        let mut orbits = symmetry.orbits();
        let full_grid = self.score_full_grid();
        let mut nearest = full_grid;
        // `None` at a fresh start, after which any puzzle is a gain.
        let mut current: Option<ScoredPuzzle> = None;
        let mut moves_without_gain = 0;
        while self.work_done < WORK_BUDGET && !stop.load(Relaxed) {
            // Clues come back from the front of this order and go from its end.
            rng.shuffle(&mut orbits);
            let count = rng.between(1, MOST_ORBITS_RESTORED);
            let fuller = self.restore(&current.unwrap_or(full_grid).puzzle, &orbits, count);
            let stages = self.thin_out(fuller, orbits.iter().rev());
            let next = self.last_not_too_hard(stages).unwrap_or(full_grid);

            if next.distance == 0 {
                return Ok(next.puzzle);
            }
            if next.distance < nearest.distance {
                nearest = next;
            }
            let distance_before = current.map_or(usize::MAX, |it| it.distance);
            if next.distance <= distance_before {
                current = Some(next);
            }
            if next.distance < distance_before {
                moves_without_gain = 0;
            } else {
                moves_without_gain += 1;
            }
            if moves_without_gain >= MOVES_BEFORE_RESTART {
                current = None;
            }
        }
        Err(nearest)
    }

    /// Puts back the clues of the first `count` orbits that are blank.
    fn restore(&self, puzzle: &Puzzle, orbits: &[Orbit], count: usize) -> Puzzle {
        let mut cells = *puzzle.cells();
        let blank = orbits.iter().filter(|[cell, _]| puzzle.cells()[*cell] == 0);
        for &cell in blank.take(count).flatten() {
            cells[cell] = self.solution.digits()[cell];
        }
        Puzzle::new_unchecked(cells)
    }

    /// Rubs out each orbit in turn that can go. Gives `start`, and the puzzle after each of those.
    fn thin_out<'o>(&self, start: Puzzle, orbits: impl Iterator<Item = &'o Orbit>) -> Vec<Puzzle> {
        let fewest_clues = self.wanted.clues.unwrap_or(0);
        let mut stages = vec![start];
        for &orbit in orbits.filter(|[cell, _]| start.cells()[*cell] != 0) {
            let thinner = blanked(&stages[stages.len() - 1], orbit);
            if thinner.clue_count() >= fewest_clues && has_one_solution(&thinner) {
                stages.push(thinner);
            }
        }
        stages
    }

    /// The last of the stages that is not rated above the order.
    fn last_not_too_hard(&mut self, stages: Vec<Puzzle>) -> Option<ScoredPuzzle> {
        let limit = *self.wanted.ratings.end();
        for puzzle in stages.into_iter().rev() {
            let rated = rate_up_to(&puzzle, self.solution, limit);
            self.work_done += work_to_rate(rated.map_or(limit, |it| it.rating));
            if let Some(rated) = rated {
                return Some(self.score(puzzle, rated));
            }
        }
        None
    }

    fn score_full_grid(&self) -> ScoredPuzzle {
        let puzzle = Puzzle::from(*self.solution);
        let rated = rate_up_to(&puzzle, self.solution, Rating::MAX).expect("none is higher");
        self.score(puzzle, rated)
    }

    fn score(&self, puzzle: Puzzle, rated: Rated) -> ScoredPuzzle {
        let Specification { ref ratings, strategy, level, clues } = self.wanted;
        debug_assert!(rated.rating <= *ratings.end());
        let tenths_short = ratings.start().tenths().saturating_sub(rated.rating.tenths());
        let mut distance = DISTANCE_PER_TENTH * usize::from(tenths_short);
        if strategy.is_some_and(|strategy| strategy != rated.strategy) {
            distance += DISTANCE_OF_WRONG_STRATEGY;
        }
        if let Some(level) = level {
            distance += DISTANCE_PER_LEVEL * levels_apart(level, grade_unchecked(&puzzle).level());
        }
        if let Some(clues) = clues {
            distance += DISTANCE_PER_CLUE * clues.abs_diff(puzzle.clue_count());
        }
        ScoredPuzzle { puzzle, rated, distance }
    }
}

/// 1 for easy and medium, and 3 for easy and expert.
fn levels_apart(one: Level, other: Level) -> usize {
    let between = one.min(other)..one.max(other);
    Level::ALL.iter().filter(|&level| between.contains(level)).count()
}

/// Roughly what it costs to rate a puzzle so high, in the unit of [`WORK_BUDGET`].
fn work_to_rate(rating: Rating) -> usize {
    // The ratings at which slower searches come into play.
    const PATTERNS: Rating = Strategy::Pointing.rating();
    const CHAINS: Rating = Strategy::AlignedPair.rating();
    const CASE_CHAINS: Rating = Strategy::CellChains.rating().plus(2);
    const NESTED_CHAINS: Rating = Strategy::NestedChains.rating().plus(4);
    match rating {
        _ if rating < PATTERNS => 1,
        _ if rating < CHAINS => 2,
        _ if rating < CASE_CHAINS => 8,
        _ if rating <= NESTED_CHAINS => 40,
        _ => 200,
    }
}
