//! A whole solution, step by step, and the rating that it earns.
//!
//! A step comes from the first rung of the ladder that has one, and a puzzle is rated by its
//! highest step. Where no rung has one, it is a nested chain. There are two ways to walk: see
//! [`Stepping`].

use super::deduction::{Argument, Deduction, StepEffect};
use super::digits::Digit;
use super::findings::Findings;
use super::ladder;
use super::marks::{Candidate, Marks, Slot};
use super::nested::{self, NestedSearch, Stopped};
use super::scale::{Rating, Strategy};
use super::step::Step;
use gridwright_base::{Error, ErrorKind};
use gridwright_sudoku::Grid;
use gridwright_sudoku::puzzle::Puzzle;
use std::sync::atomic::AtomicBool;

/// A puzzle's rating, and the technique of the first step that earns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rated {
    /// 0.0 for a puzzle with no blank. With [`Strategy::Trial`] it is only a lower bound.
    pub rating: Rating,
    /// [`Strategy::Trial`] if the puzzle needs one, whatever came before.
    pub strategy: Strategy,
}

impl Rated {
    const NONE: Rated = Rated { rating: Rating::ZERO, strategy: Strategy::None };

    /// Takes one more step into account.
    fn note(&mut self, step: &Deduction) {
        let Deduction { rating, strategy, .. } = *step;
        if rating > self.rating || strategy == Strategy::Trial {
            *self = Rated { rating, strategy };
        }
    }
}

/// Every step of a solution.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Explanation {
    /// What [`rate`](crate::rate) gives.
    pub rated: Rated,
    /// In order. Each blank is placed by one of them.
    pub steps: Vec<Step>,
}

/// How many steps are taken from one climb of the ladder.
///
/// The two take their steps in different orders, so they need not have the same candidates left
/// when the rating has to rise. For about one puzzle in 400 they then end a tenth apart, or name
/// different chains. The tests hold the bulk walk against a plain one, in `tests/plain_rating.rs`.
#[derive(Clone, Copy)]
pub enum Stepping {
    /// Only the simplest, as the scale defines a rating.
    OneByOne,
    /// All that are no harder than an earlier step. This needs far fewer climbs.
    InBulk,
}

/// For a walk that nobody stops.
pub static NEVER: AtomicBool = AtomicBool::new(false);

/// Why a walk has ended early.
#[derive(Debug)]
pub enum Halt {
    PastLimit,
    Stopped,
}

impl From<Stopped> for Halt {
    fn from(_: Stopped) -> Halt {
        Halt::Stopped
    }
}

impl From<Halt> for Error {
    fn from(halt: Halt) -> Error {
        debug_assert!(matches!(halt, Halt::Stopped), "a walk with a limit gives no error");
        Error::new(ErrorKind::Interrupted, "the search for a step was stopped")
    }
}

/// A solution under way.
pub struct SolvingPath<'a> {
    pub marks: Marks,
    /// A trial takes its digit from it.
    solution: &'a Grid,
    stepping: Stepping,
    /// What the steps so far have earned.
    rated: Rated,
    /// No step may be rated higher.
    limit: Rating,
    found: Findings,
    pub nested: NestedSearch<'a>,
    /// Room for the premises of a step, which spares an allocation for each.
    premises: Vec<Slot>,
}

impl<'a> SolvingPath<'a> {
    pub fn new(marks: Marks, solution: &'a Grid, stepping: Stepping, stop: &'a AtomicBool) -> Self {
        SolvingPath {
            marks,
            solution,
            stepping,
            rated: Rated::NONE,
            limit: Rating::MAX,
            found: Findings::default(),
            nested: NestedSearch::new(solution, stop),
            premises: Vec::new(),
        }
    }

    /// The same, where no step may be rated above the limit.
    #[cfg(any(test, feature = "random", feature = "pictures"))]
    pub fn up_to(self, limit: Rating) -> Self {
        SolvingPath { limit, ..self }
    }

    pub fn rate(mut self) -> Result<Rated, Halt> {
        // No step after a trial changes the rating.
        while !self.marks.blanks().is_empty() && self.rated.strategy != Strategy::Trial {
            self.advance(&mut |_, _| {})?;
        }
        Ok(self.rated)
    }

    /// All the steps to the solution of the puzzle with these clues.
    pub fn walk(mut self, clues: &Puzzle) -> Result<Explanation, Halt> {
        let mut steps = Vec::new();
        while !self.marks.blanks().is_empty() {
            self.advance(&mut |marks, deduction| steps.push(Step::new(clues, marks, deduction)))?;
        }
        Ok(Explanation { rated: self.rated, steps })
    }

    /// Leaves what the ladder finds in `found`. If that is nothing, it gives a nested chain.
    fn search(&mut self) -> Result<Option<Deduction>, Halt> {
        let SolvingPath { marks, nested, found, .. } = self;
        // After one nested chain the ladder seldom has anything, and an impasse shows that sooner.
        let mut impasse = nested.is_under_way(marks).then(|| nested::impasse(marks)).flatten();
        if impasse.is_none() {
            found.free_up_to = match self.stepping {
                Stepping::OneByOne => Rating::ZERO,
                Stepping::InBulk => self.rated.rating,
            };
            ladder::climb(marks, self.limit, found);
            if found.is_empty() && self.limit >= Strategy::DynamicChainsPlus.rating() {
                impasse = nested::impasse(marks);
            }
        }
        match impasse {
            Some(mut impasse) => Ok(nested.step(marks, &mut *impasse, self.rated.rating)?),
            None => Ok(None),
        }
    }

    /// Takes at least one step, and shows each to `tell` with the marks before it.
    pub fn advance(&mut self, tell: &mut impl FnMut(&Marks, Deduction)) -> Result<(), Halt> {
        let nested = self.search()?;
        let searched = self.marks.clone();

        // After a trial the rating is a lower bound, which a later step must not raise.
        let ceiling =
            if self.rated.strategy == Strategy::Trial { self.rated.rating } else { Rating::MAX };
        let mut steps =
            self.found.take().chain(nested).filter(|step| step.rating <= ceiling).peekable();
        let is_stuck = steps.peek().is_none();
        let trial = is_stuck.then(|| trial(&searched, self.solution, self.rated.rating));

        for mut step in steps.chain(trial) {
            if step.rating > self.limit {
                return Err(Halt::PastLimit);
            }
            // An earlier step of this climb may have done its work, or changed its premises.
            self.premises.clear();
            step.argument.add_slots(&mut self.premises);
            if let StepEffect::Remove(victims) = &mut step.effect {
                victims.retain(|&victim| self.marks.has(victim));
            }
            let is_useful = step.effect.candidates().iter().any(|&it| self.marks.has(it));
            let is_unchanged = |&slot: &Slot| self.marks.agrees_with(&searched, slot);
            if is_useful && self.premises.iter().all(is_unchanged) {
                debug_assert!(fits(&step.effect, self.solution), "{step:?}");
                let before = self.marks.clone();
                step.effect.apply(&mut self.marks);
                self.rated.note(&step);
                tell(&before, step);
            }
        }
        Ok(())
    }
}

/// Whether an effect places a digit of the solution, or removes none.
fn fits(effect: &StepEffect, solution: &Grid) -> bool {
    let is_true = |it: &Candidate| solution.digits()[it.cell.index()] == it.digit.value();
    match effect {
        StepEffect::Place(candidate) => is_true(candidate),
        StepEffect::Remove(victims) => !victims.iter().any(is_true),
    }
}

/// Takes a cell with the fewest candidates from the solution.
fn trial(marks: &Marks, solution: &Grid, so_far: Rating) -> Deduction {
    let cell = marks.blanks().min_by_key(|&cell| marks.candidates(cell).size());
    let cell = cell.expect("a solved grid needs no step");
    let digit = Digit::written(solution.digits()[cell.index()]).expect("a grid has no blank");
    Deduction {
        strategy: Strategy::Trial,
        rating: so_far.max(Strategy::Trial.rating()),
        effect: StepEffect::Place(Candidate { cell, digit }),
        argument: Argument::Trial,
    }
}
