//! A proof as an argument: the claims that it rests on, each after its grounds, and its lemmas.

use super::arguments::{named_pattern, static_chains};
use super::board::{Board, SlotId};
use super::branch::{Branch, Reason};
use super::depth::Depth;
use super::lemma::LemmaForm;
use super::scratch::Scratch;
use crate::logic::chains::graph::{CandidateId, CandidateSet};
use crate::logic::deduction::{Argument, Cause, Deduction, Inference, Lemma, StepEffect};
use crate::logic::marks::{Candidate, Slot};
use crate::logic::scale::Strategy;

/// Gathers the cases of one proof.
#[derive(Default)]
pub struct Writer {
    pub over: Option<Slot>,
    cases: Vec<Vec<Inference>>,
    lemmas: Vec<Lemma>,
}

/// A case that is being written.
struct Case<'a, const W: usize> {
    branch: &'a mut Branch<W>,
    board: &'a Board<W>,
    scratch: &'a mut Scratch<W>,
    /// Its place among the proof's cases.
    index: usize,
    nodes: Vec<Inference>,
    /// Those of the whole proof.
    lemmas: &'a mut Vec<Lemma>,
    written: CandidateSet<W>,
}

impl Writer {
    /// Adds the way from a branch's assumption to a victim.
    pub fn add_case<const W: usize>(
        &mut self,
        branch: &mut Branch<W>,
        board: &Board<W>,
        scratch: &mut Scratch<W>,
        victim: CandidateId,
    ) {
        let mut case = Case::new(branch, board, scratch, self);
        case.write_once(victim);
        let nodes = case.nodes;
        self.cases.push(nodes);
    }

    /// Adds the way to both sides of a branch's clash.
    pub fn add_clash<const W: usize>(
        &mut self,
        branch: &mut Branch<W>,
        board: &Board<W>,
        scratch: &mut Scratch<W>,
    ) {
        let clash = branch.clash.expect("it has clashed");
        let mut case = Case::new(branch, board, scratch, self);
        case.write_once(clash.later.id());
        case.write(clash.later.id(), clash.reason);
        let nodes = case.nodes;
        self.cases.push(nodes);
    }

    pub fn finish(self) -> Argument {
        let Writer { over, cases, lemmas } = self;
        match lemmas.is_empty() {
            true => Argument::Chains { over, cases },
            false => Argument::Nested { over, cases, lemmas },
        }
    }
}

impl<'a, const W: usize> Case<'a, W> {
    fn new(
        branch: &'a mut Branch<W>,
        board: &'a Board<W>,
        scratch: &'a mut Scratch<W>,
        writer: &'a mut Writer,
    ) -> Self {
        let assumption = branch.assumption;
        let mut case = Case {
            branch,
            board,
            scratch,
            index: writer.cases.len(),
            nodes: Vec::new(),
            lemmas: &mut writer.lemmas,
            written: CandidateSet::NONE,
        };
        case.write_once(assumption);
        case
    }

    fn write_once(&mut self, id: CandidateId) {
        if !self.written.has(id) {
            self.written.insert(id);
            self.write(id, self.branch.reasons[id]);
        }
    }

    fn write(&mut self, id: CandidateId, reason: Reason) {
        let board = self.board;
        let grounds = self.branch.grounds(board, self.scratch, id, reason);
        grounds.ids().for_each(|ground| self.write_once(ground));
        let cause = match reason {
            Reason::Assumed => Cause::AssumedTrue,
            Reason::Rival(rival) => Cause::Rival(board.candidates[usize::from(rival)]),
            Reason::Last(slot) => Cause::Last(board.slot(slot.into())),
            Reason::Locked(_) | Reason::Lemma(_) | Reason::Round(_) => {
                let (strategy, argument) = self.lemma(id, reason, grounds);
                let given = grounds.ids().map(|id| board.candidates[id]).collect();
                Cause::Lemma(self.add_lemma(strategy, argument, given, board.candidates[id]))
            }
        };
        self.nodes.push(Inference { candidate: board.candidates[id], cause });
    }

    /// Gives its index. One pattern may have several victims, and is told once for all of them.
    fn add_lemma(
        &mut self,
        strategy: Strategy,
        argument: Argument,
        given: Vec<Candidate>,
        victim: Candidate,
    ) -> usize {
        let case = self.index;
        let is_same =
            |it: &Lemma| it.case == case && it.given == given && it.deduction.argument == argument;
        let index = self.lemmas.iter().position(is_same).unwrap_or(self.lemmas.len());
        if index == self.lemmas.len() {
            let effect = StepEffect::Remove(Vec::new());
            let deduction = Deduction { strategy, rating: strategy.rating(), effect, argument };
            self.lemmas.push(Lemma { case, given, deduction });
        }
        if let StepEffect::Remove(victims) = &mut self.lemmas[index].deduction.effect {
            victims.push(victim);
        }
        index
    }

    fn lemma(
        &mut self,
        victim: CandidateId,
        reason: Reason,
        given: CandidateSet<W>,
    ) -> (Strategy, Argument) {
        let Case { branch, board, scratch, .. } = self;
        let pattern = |slots: &[SlotId], within: CandidateSet<W>| {
            let options =
                slots.iter().flat_map(|&slot| ((board.options[slot] & within) - given).ids());
            let options: Vec<_> = options.map(|id| board.candidates[id]).collect();
            let slots: Vec<_> = slots.iter().map(|&slot| board.slot(slot)).collect();
            named_pattern(&slots, &options, board.candidates[victim])
        };
        if let Reason::Locked(slot) = reason {
            return pattern(&[slot.into()], branch.within);
        }
        let (round, slot) = match branch.lemma(board, scratch, victim).form {
            LemmaForm::Pair(slots) => return pattern(&slots, branch.within),
            LemmaForm::Static { round } => {
                return static_chains(board, &mut scratch.reach, &branch.rounds[round], victim);
            }
            LemmaForm::Clash { round } => (&branch.rounds[round], None),
            LemmaForm::Cases { round, slot } => (&branch.rounds[round], Some(slot)),
        };
        let depth = round.depth.inner().expect("it has second assumptions");
        let inner = scratch.inner(board);
        let mut writer = Writer { over: slot.map(|slot| board.slot(slot)), ..Writer::default() };
        let starts = slot.map_or(CandidateSet::only(victim), |slot| board.options[slot]);
        let mut needed = Depth::Singles;
        for start in (starts & round.before.open).ids() {
            inner.branch.follow(board, &mut inner.scratch, &round.before, start, depth);
            needed = needed.max(inner.branch.depth);
            match slot {
                Some(_) => writer.add_case(&mut inner.branch, board, &mut inner.scratch, victim),
                None => writer.add_clash(&mut inner.branch, board, &mut inner.scratch),
            }
        }
        (needed.strategy(), writer.finish())
    }
}
