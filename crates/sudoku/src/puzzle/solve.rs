//! Solving with a proof of uniqueness, and saying what is wrong with a puzzle that has none.

use super::cells::Cell;
use super::model::Puzzle;
use crate::model::Grid;
use crate::solver::{SolutionOrder, SolvedPlanes, search};
use gridwright_base::{Error, ErrorKind, Phrase, phrase};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

/// The most clashes that one message names.
const CLASHES_NAMED: usize = 3;

/// The solution of a puzzle, proved to be the only one. It takes microseconds.
///
/// # Errors
/// [`ErrorKind::NoSolution`], which names clashing clues if there are any, and
/// [`ErrorKind::ManySolutions`], which names a cell where two solutions differ.
pub fn solve(puzzle: &Puzzle) -> Result<Grid, Error> {
    solve_in(puzzle, SolutionOrder::PromisedIfEasy)
}

/// Looks for two solutions, since only the lack of a second proves the first unique.
fn solve_in(puzzle: &Puzzle, order: SolutionOrder) -> Result<Grid, Error> {
    let mut first = None;
    let mut second = None;
    let report = search(puzzle, order, &mut |solution: &SolvedPlanes| {
        if first.is_none() {
            first = Some(*solution);
            return ControlFlow::Continue(());
        }
        second = Some(*solution);
        ControlFlow::Break(())
    });
    match (first, second) {
        (None, _) => Err(no_solution(puzzle)),
        (Some(only), None) => Ok(Grid::new_unchecked(only.digits())),
        (Some(first), Some(second)) if report.order == SolutionOrder::Promised => {
            Err(many_solutions(first.digits(), second.digits()))
        }
        // The message must name the same cell in every release, so search again in that order.
        (Some(_), Some(_)) => solve_in(puzzle, SolutionOrder::Promised),
    }
}

/// The number of solutions, or `limit` if there are at least that many.
///
/// It visits every solution that it counts, some millions a second. A puzzle with few clues has
/// more than any machine can visit, so choose `limit` by the time that you can spare.
pub fn count_solutions(puzzle: &Puzzle, limit: u64) -> u64 {
    count_solutions_until(puzzle, limit, &AtomicBool::new(false))
}

/// Like [`count_solutions`], but once `stop` is true it gives the number found so far.
pub fn count_solutions_until(puzzle: &Puzzle, limit: u64, stop: &AtomicBool) -> u64 {
    if limit == 0 { 0 } else { count_up_to(puzzle, limit, stop).solutions }
}

/// The guesses that [`count_solutions`] makes, for the benchmarks. No part of the interface.
#[doc(hidden)]
pub fn count_guesses(puzzle: &Puzzle, limit: u64) -> u64 {
    count_up_to(puzzle, limit, &AtomicBool::new(false)).guesses
}

struct SolutionCount {
    solutions: u64,
    guesses: u64,
}

fn count_up_to(puzzle: &Puzzle, limit: u64, stop: &AtomicBool) -> SolutionCount {
    let mut solutions = 0;
    let report = search(puzzle, SolutionOrder::Quickest, &mut |_: &SolvedPlanes| {
        solutions += 1;
        let goes_on = solutions < limit && !stop.load(Ordering::Relaxed);
        if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    SolutionCount { solutions, guesses: report.guesses }
}

/// Hands each solution to `visit`, until that breaks. The order is the same on every machine.
pub fn for_each_solution(puzzle: &Puzzle, mut visit: impl FnMut(Grid) -> ControlFlow<()>) {
    search(puzzle, SolutionOrder::Promised, &mut |solution: &SolvedPlanes| {
        visit(Grid::new_unchecked(solution.digits()))
    });
}

#[cold]
fn many_solutions(first: [u8; 81], second: [u8; 81]) -> Error {
    let cell = Cell::all().find(|cell| first[cell.index()] != second[cell.index()]);
    let cell = cell.expect("the search visits no solution twice");
    let low = first[cell.index()].min(second[cell.index()]);
    let high = first[cell.index()].max(second[cell.index()]);
    let message = phrase!(
        "several-solutions",
        "several solutions: {cell} can be {low} or {high}",
        cell,
        low,
        high
    );
    Error::new(ErrorKind::ManySolutions, message)
        .with_help(phrase!("several-solutions-help", "look for a clue that was left out"))
}

/// The error for a puzzle that has no solution. It names the clues that clash, if any do.
pub fn no_solution(puzzle: &Puzzle) -> Error {
    let describe = |[one, other]: [Cell; 2]| {
        phrase!(
            "clues-clash",
            "the {digit} in {one} clashes with the one in {other}",
            digit = puzzle.cells()[one.index()],
            one,
            other
        )
    };
    let mut clashes = puzzle.clashes();
    let mut causes: Vec<_> = clashes.by_ref().take(CLASHES_NAMED).map(describe).collect();
    match clashes.count() {
        0 => {}
        more => causes.push(phrase!("and-more", "and {more} more", more)),
    }
    let message = match causes.is_empty() {
        true => phrase!("no-solution-no-clash", "no solution, although no two clues clash"),
        false => {
            phrase!("no-solution", "no solution: {causes}", causes = Phrase::joined(causes, "; "))
        }
    };
    Error::new(ErrorKind::NoSolution, message)
        .with_help(phrase!("no-solution-help", "look for a mistyped or misplaced clue"))
}
