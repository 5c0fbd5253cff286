//! The length of a proof, as the scale counts it: a node for each claim that a result rests on, and
//! the nodes of each lemma. The two sides of a clash count apart, but a lemma only once.

use super::board::Board;
use super::branch::{Branch, Reason};
use super::scratch::Scratch;
use crate::logic::chains::graph::{CandidateId, CandidateSet};

/// A count within one branch, or within several that have no lemmas.
pub struct Tally<const W: usize> {
    pub nodes: usize,
    /// It gives up past these.
    most_nodes: usize,
    /// All the options of the slots that have been taken to be complete.
    pub support: CandidateSet<W>,
    /// The victims of the lemmas so far.
    by_lemmas: CandidateSet<W>,
}

impl<const W: usize> Branch<W> {
    /// The claims that a reason needs at first hand.
    pub fn grounds(
        &mut self,
        board: &Board<W>,
        scratch: &mut Scratch<W>,
        id: CandidateId,
        reason: Reason,
    ) -> CandidateSet<W> {
        let options = |slot: u16| board.options[usize::from(slot)] & self.within;
        match reason {
            Reason::Assumed => CandidateSet::NONE,
            Reason::Rival(rival) => CandidateSet::only(rival.into()),
            Reason::Last(slot) => options(slot) - CandidateSet::only(id),
            Reason::Locked(slot) => options(slot) - board.rivals[id].0,
            Reason::Lemma(_) | Reason::Round(_) => self.lemma(board, scratch, id).given,
        }
    }
}

impl<const W: usize> Tally<W> {
    pub fn up_to(most_nodes: usize) -> Self {
        Tally { nodes: 0, most_nodes, support: CandidateSet::NONE, by_lemmas: CandidateSet::NONE }
    }

    /// The nodes, unless they are too many.
    pub fn total(&self) -> Option<usize> {
        (self.nodes <= self.most_nodes).then_some(self.nodes)
    }

    /// Counts the proof of a candidate that the branch has decided.
    pub fn add(
        &mut self,
        branch: &mut Branch<W>,
        board: &Board<W>,
        scratch: &mut Scratch<W>,
        id: CandidateId,
    ) {
        self.add_claim(branch, board, scratch, id, branch.reasons[id]);
    }

    /// Counts both sides of the branch's clash.
    pub fn add_clash(
        &mut self,
        branch: &mut Branch<W>,
        board: &Board<W>,
        scratch: &mut Scratch<W>,
    ) {
        let clash = branch.clash.expect("it has clashed");
        self.add_claim(branch, board, scratch, clash.later.id(), clash.reason);
        self.add(branch, board, scratch, clash.later.id());
    }

    fn add_claim(
        &mut self,
        branch: &mut Branch<W>,
        board: &Board<W>,
        scratch: &mut Scratch<W>,
        mut id: CandidateId,
        mut reason: Reason,
    ) {
        let mut needed = CandidateSet::NONE;
        let mut counted = CandidateSet::NONE;
        while self.nodes <= self.most_nodes {
            self.nodes += 1;
            needed = needed | branch.grounds(board, scratch, id, reason);
            match reason {
                Reason::Assumed | Reason::Rival(_) => {}
                Reason::Last(slot) | Reason::Locked(slot) => {
                    self.support = self.support | board.options[usize::from(slot)];
                }
                Reason::Lemma(_) | Reason::Round(_) if self.by_lemmas.has(id) => {}
                Reason::Lemma(_) | Reason::Round(_) => {
                    let lemma = branch.lemma(board, scratch, id);
                    self.by_lemmas.insert(id);
                    self.support = self.support | lemma.support;
                    self.nodes += lemma.nodes;
                }
            }
            let Some(next) = (needed - counted).first() else { return };
            counted.insert(next);
            id = next;
            reason = branch.reasons[id];
        }
    }
}
