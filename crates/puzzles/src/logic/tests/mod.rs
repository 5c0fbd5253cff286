pub(super) mod checker;
mod hints;
#[path = "../../../../api/src/steps.rs"]
#[expect(dead_code, reason = "only hints are read")]
mod json;
mod orders;
mod plain_rating;
mod words;

use self::checker::{Mark, Pencil, clash};
use self::json::HintJson;
use super::deduction::Argument;
use super::findings::Findings;
use super::ladder::LADDER;
use super::marks::Marks;
use super::path::{NEVER, SolvingPath, Stepping};
use super::*;
use crate::{Order, Symmetry, make, make_to_order};
use gridwright_base::choice::Choice;
use gridwright_base::{ErrorKind, Rng};
use gridwright_sudoku::puzzle::{Puzzle, solve};
use gridwright_sudoku::random;
use serde_json::{Value, json};
use std::collections::{HashMap, HashSet, VecDeque};

/// Arto Inkala's puzzle of 2012, which needs nested chains.
pub(super) const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// Loki, by mith: the first puzzle known to need more than two assumptions at once.
pub(super) const LOKI: &str =
    "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..";

/// Puzzles made to order, each with its hardest technique.
fn examples() -> impl Iterator<Item = (Puzzle, Strategy)> {
    let lines = include_str!("strategies.txt").lines().map(|line| line.split_once(' ').unwrap());
    lines
        .chain([(INKALA, "nested-forcing-chains")])
        .map(|(puzzle, name)| (puzzle.parse().unwrap(), name.parse().unwrap()))
}

pub(super) fn as_json(steps: &[Step]) -> Vec<Value> {
    json!(HintJson::from(&Hint::Steps(steps.to_vec()).into()))["steps"].as_array().unwrap().clone()
}

pub(super) fn checked(puzzle: &Puzzle, steps: &[Step]) -> Pencil {
    let mut pencil = Pencil::new(puzzle.cells());
    as_json(steps).iter().for_each(|step| pencil.check_and_take(step));
    pencil
}

pub(super) fn pencil_of(step: &Step) -> Pencil {
    let all = Pencil::new(&[0; 81]).0.into_iter();
    let cell = |at: u64| gridwright_sudoku::puzzle::cells::Cell::all().nth(at as usize).unwrap();
    let has = |&[row, col, digit]: &Mark| {
        step.marks.candidates(cell(9 * row + col - 10)).has(digit as usize - 1)
    };
    Pencil(all.filter(has).collect())
}

#[test]
fn every_step_follows_from_its_premises_and_the_last_solves() {
    let mut rng = Rng::from_seed(1);
    let fresh = (0..25).map(|_| make(&random(&mut rng), Level::Expert, Symmetry::None, &mut rng));
    for puzzle in examples().map(|(puzzle, _)| puzzle).chain(fresh) {
        let Explanation { rated, steps } = explain(&puzzle).unwrap();
        assert!(checked(&puzzle, &steps).0.is_empty());
        assert_eq!(steps.iter().map(Step::rating).max().unwrap_or_default(), rated.rating);
        assert_eq!(steps.iter().filter_map(Step::placed).count(), 81 - puzzle.clue_count());
    }
}

#[test]
fn steps_taken_in_bulk_are_as_sound() {
    for (puzzle, strategy) in examples() {
        let solution = solve(&puzzle).unwrap();
        let path = SolvingPath::new(Marks::new(&puzzle), &solution, Stepping::InBulk, &NEVER);
        let steps = path.walk(&puzzle).unwrap().steps;
        assert!(checked(&puzzle, &steps).0.is_empty());
        assert_eq!(rate(&puzzle).unwrap().strategy, strategy);
    }
}

#[test]
fn what_any_technique_sees_is_sound_even_where_a_simpler_one_would_do() {
    use Strategy::{DynamicChainsPlus, NestedChains, Trial};
    // These have no rung.
    let mut seen = HashSet::from([Strategy::None, DynamicChainsPlus, NestedChains, Trial]);
    for (puzzle, _) in examples() {
        let steps = explain(&puzzle).unwrap().steps;
        let Some(hardest) = steps.iter().rev().max_by_key(|step| step.rating()) else { continue };
        let marks = &hardest.marks;
        let pencil = pencil_of(hardest);
        for (rung, free) in LADDER.iter().flat_map(|it| [(it, Rating::MAX), (it, Rating::ZERO)]) {
            let mut found = Findings::new(free);
            (rung.find)(marks, &mut found);
            let steps: Vec<_> =
                found.take().take(8).map(|it| Step::new(&puzzle, marks, it)).collect();
            as_json(&steps).iter().for_each(|step| pencil.check(step));
            for step in steps {
                assert!(step.strategy().earns(step.rating()), "{step}");
                assert!(step.rating() >= rung.least, "{step}");
                seen.insert(step.strategy());
            }
        }
    }
    assert_eq!(
        Strategy::ALL.iter().filter(|it| !seen.contains(it)).collect::<Vec<_>>(),
        [&Strategy::None; 0]
    );
}

#[test]
fn the_checker_refuses_a_step_with_a_premise_missing() {
    let (puzzle, _) = examples().find(|it| it.1 == Strategy::XyWing).unwrap();
    let steps = explain(&puzzle).unwrap().steps;
    let wing = steps.iter().find(|step| step.strategy() == Strategy::XyWing).unwrap();
    let mut json = as_json(std::slice::from_ref(wing)).remove(0);
    json["premises"].as_array_mut().unwrap().pop();
    assert!(std::panic::catch_unwind(|| pencil_of(wing).check(&json)).is_err());
}

/// The nodes of the shortest chain by which a candidate rules itself out.
fn shortest_chain(pencil: &Pencil) -> Option<usize> {
    let partners: HashMap<_, _> = pencil.0.iter().map(|&it| (it, pencil.partners(it))).collect();
    let from = |&start: &Mark| {
        let mut open = VecDeque::from([(start, 1)]);
        let mut seen = HashSet::new();
        while let Some((mark, nodes)) = open.pop_front() {
            if clash(mark, start) {
                return Some(nodes + 1);
            }
            let next = pencil.0.iter().filter(|&&it| clash(it, mark)).flat_map(|it| &partners[it]);
            open.extend(next.filter(|&&it| seen.insert(it)).map(|&it| (it, nodes + 2)));
        }
        None
    };
    pencil.0.iter().filter_map(from).min()
}

#[test]
fn a_forcing_chain_is_the_shortest_and_harder_steps_mean_that_there_is_none() {
    let mut compared = 0;
    for step in examples()
        .flat_map(|(puzzle, _)| explain(&puzzle).unwrap().steps)
        .filter(|it| it.rating() > Rating(70))
        .take(60)
    {
        let nodes = match &step.deduction.argument {
            _ if step.strategy() == Strategy::Cycle => continue,
            Argument::Chains { cases, .. } if step.strategy() == Strategy::ForcingChain => {
                Some(cases[0].len())
            }
            _ => None,
        };
        assert_eq!(nodes, shortest_chain(&pencil_of(&step)), "{step}");
        compared += 1;
    }
    assert!(compared > 30);
}

#[test]
fn a_chain_gains_a_tenth_at_each_bound() {
    let rated = [6, 7, 8, 9, 10, 11, 14, 15, 18, 19, 26, 27].map(|it| Rating(70).for_nodes(it).0);
    assert_eq!(rated, [70, 71, 71, 72, 72, 73, 73, 74, 74, 75, 75, 76]);
}

/// Fresh puzzles of some stars.
fn made(stars: u8, count: u64) -> impl Iterator<Item = Puzzle> {
    let order = Order { stars: vec![Stars::new(stars).unwrap()], ..Order::default() };
    let mut rng = Rng::from_seed(stars.into());
    (0..count).map(move |_| make_to_order(&random(&mut rng), &order, &mut rng).unwrap())
}
