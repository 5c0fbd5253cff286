//! Which proof to take next.
//!
//! The scale takes the cheapest proof of the least depth that has any. To know that one, every lead
//! must be tried. But a proof that is no harder than an earlier step cannot raise the rating, so the
//! first such will do. Leads are therefore tried in the order of what they gave before, and all of
//! them only when the rating has to rise.
//!
//! A search keeps its depth until a digit is placed, which is when simpler steps tend to come back.

use super::depth::Depth;
use super::prover::{Impasse, Lead, Outcome, Proof, Start};
use crate::logic::deduction::Deduction;
use crate::logic::digits::DigitSet;
use crate::logic::marks::{Candidate, Marks, Slot};
use crate::logic::scale::Rating;
use gridwright_sudoku::Grid;
use gridwright_sudoku::puzzle::cells::Cells;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// The rounds of inner chains that one puzzle may try. They take some seconds, and the hardest
/// known puzzles need a few in a hundred of them.
const WORK_BUDGET: usize = 1_000_000;

/// The user has asked to stop.
pub struct Stopped;

/// A lead, and what came of it.
struct Prospect {
    lead: Lead,
    /// The least that its proof was rated, if it had one.
    rating: Option<Rating>,
    /// The number of the turn at which it was last tried.
    tried: usize,
}

pub struct NestedSearch<'a> {
    /// It spares the branches that cannot clash, and has no part in any proof.
    solution: &'a Grid,
    stop: &'a AtomicBool,
    /// The blanks for which `depth` and `prospects` hold.
    blanks: Cells,
    depth: Depth,
    prospects: Vec<Prospect>,
    turn: usize,
    work_left: usize,
}

impl<'a> NestedSearch<'a> {
    pub fn new(solution: &'a Grid, stop: &'a AtomicBool) -> Self {
        NestedSearch {
            solution,
            stop,
            blanks: Cells::NONE,
            depth: Depth::Singles,
            prospects: Vec::new(),
            turn: 0,
            work_left: WORK_BUDGET,
        }
    }

    #[cfg(test)]
    pub fn with_budget(self, work_left: usize) -> Self {
        NestedSearch { work_left, ..self }
    }

    /// Whether it has taken a step since the last digit was placed.
    pub fn is_under_way(&self, marks: &Marks) -> bool {
        self.blanks == marks.blanks()
    }

    /// A step from the marks, whose impasse is given. `None` once a search has been in vain, or has
    /// used up the budget.
    pub fn step(
        &mut self,
        marks: &Marks,
        impasse: &mut dyn Impasse,
        earned: Rating,
    ) -> Result<Option<Deduction>, Stopped> {
        if !self.is_under_way(marks) {
            self.blanks = marks.blanks();
            self.depth = Depth::Singles;
            self.prospects.clear();
        }
        self.turn += 1;
        while impasse.work() < self.work_left {
            if let Some(proof) = self.try_leads(impasse, earned)? {
                self.work_left = self.work_left.saturating_sub(impasse.work());
                return Ok(Some(impasse.write(proof)));
            }
            let Some(depth) = self.depth.next() else { break };
            self.deepen(marks, depth);
        }
        self.work_left = 0;
        Ok(None)
    }

    /// The first free proof, or else the cheapest. It gives up when the budget is spent.
    fn try_leads(
        &mut self,
        impasse: &mut dyn Impasse,
        earned: Rating,
    ) -> Result<Option<Proof>, Stopped> {
        // Leads that may be free go first. Proofs by cases need several branches, so they go last.
        // Among equals, the one goes first that has waited longest.
        self.prospects.sort_by_key(|it| {
            let was_dear = it.rating.is_none_or(|rating| rating > earned);
            (was_dear, matches!(it.lead.start, Start::Slot(_)), it.tried)
        });
        let mut cheapest: Option<Proof> = None;
        for prospect in self.prospects.iter_mut().filter(|it| it.tried != self.turn) {
            if self.stop.load(Relaxed) {
                return Err(Stopped);
            } else if impasse.work() >= self.work_left {
                return Ok(None);
            }
            let cap = cheapest.map_or(Rating::MAX, |it| it.cost.rating);
            prospect.tried = self.turn;
            prospect.rating = match impasse.prove(prospect.lead, cap) {
                Outcome::Proof(proof) if proof.cost.rating <= earned => {
                    prospect.rating = None;
                    return Ok(Some(proof));
                }
                Outcome::Proof(proof) => {
                    cheapest = cheapest.filter(|it| it.cost <= proof.cost).or(Some(proof));
                    Some(proof.cost.rating)
                }
                Outcome::TooLong => Some(cap.plus(1)),
                Outcome::Nothing => None,
            };
        }
        Ok(cheapest)
    }

    /// Adds the leads of the next depth, in place of those that they extend.
    fn deepen(&mut self, marks: &Marks, depth: Depth) {
        self.depth = depth;
        self.prospects.retain(|it| !depth.extends(it.lead.depth));
        let is_false = |it: &Candidate| self.solution.digits()[it.cell.index()] != it.digit();
        let candidates =
            marks.within(marks.blanks(), DigitSet::EMPTY.complement()).filter(is_false);
        let starts = candidates.map(Start::Candidate).chain((0..Slot::COUNT).map(Start::Slot));
        let leads = starts.map(|start| Lead { start, depth });
        self.prospects.extend(leads.map(|lead| Prospect { lead, rating: None, tried: 0 }));
    }
}
