//! A slow twin of `rate`: the rating as the scale defines it, one simplest step at a time.
//!
//! It shares the finders, whose steps the checker verifies, and their order. It has none of what
//! makes `rate` fast: no free steps, no deferred rungs, no memory between searches.

use super::examples;
use crate::logic::deduction::Deduction;
use crate::logic::findings::Findings;
use crate::logic::ladder::LADDER;
use crate::logic::marks::Marks;
use crate::{Level, Rated, Rating, Strategy, Symmetry, explain, make, rate};
use gridwright_base::Rng;
use gridwright_base::choice::Choice;
use gridwright_sudoku::{Puzzle, random};

fn simplest_step(marks: &Marks) -> Option<Deduction> {
    LADDER.iter().find_map(|rung| {
        let mut found = Findings::new(Rating::ZERO);
        (rung.find)(marks, &mut found);
        found.take().next()
    })
}

/// The first of the hardest steps, unless the puzzle needs nested chains. Those have a twin of their
/// own, in `nested/tests.rs`.
fn plain_rating(puzzle: &Puzzle) -> Option<Rated> {
    let mut marks = Marks::new(puzzle);
    let mut hardest = Rated { rating: Rating::ZERO, strategy: Strategy::None };
    while !marks.blanks().is_empty() {
        let step = simplest_step(&marks)?;
        if step.rating > hardest.rating {
            hardest = Rated { rating: step.rating, strategy: step.strategy };
        }
        step.effect.apply(&mut marks);
    }
    Some(hardest)
}

/// Half of them expert, and of every symmetry.
fn seeded_puzzles() -> impl Iterator<Item = Puzzle> {
    let mut rng = Rng::from_seed(5);
    let levels =
        [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Expert, Level::Expert];
    let kinds = Symmetry::ALL.iter().flat_map(move |&symmetry| levels.map(|it| (it, symmetry)));
    let puzzle = move |(level, symmetry)| make(&random(&mut rng), level, symmetry, &mut rng);
    kinds.cycle().take(500).map(puzzle)
}

#[test]
fn each_technique_rates_its_example_as_the_plain_walk_does() {
    for (puzzle, strategy) in examples() {
        let is_nested = [Strategy::DynamicChainsPlus, Strategy::NestedChains].contains(&strategy);
        let expected = (!is_nested).then(|| rate(&puzzle).unwrap());
        assert_eq!(plain_rating(&puzzle), expected, "{puzzle}");
    }
}

#[test]
fn rate_is_the_plain_rating_but_for_two_puzzles_where_the_order_of_steps_matters() {
    let mut differences = Vec::new();
    for puzzle in seeded_puzzles() {
        let fast = rate(&puzzle).unwrap();
        let Some(plain) = plain_rating(&puzzle) else { continue };
        if fast != plain {
            differences.push([fast, plain].map(|it| format!("{} {}", it.rating, it.strategy)));
            // Here `explain` must leave the plain walk, for steps that earn what `rate` says.
            let steps = explain(&puzzle).unwrap().steps;
            let hardest = steps.iter().rev().max_by_key(|step| step.rating()).unwrap();
            assert_eq!(Rated { rating: hardest.rating(), strategy: hardest.strategy() }, fast);
        }
    }
    assert_eq!(
        differences,
        [["7.2 cycle", "7.2 forcing-chain"], ["7.2 forcing-chain", "7.1 cycle"]]
    );
}
