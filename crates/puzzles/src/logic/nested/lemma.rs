//! The lemma for one victim of a round, which is looked for only when a proof rests on it.

use super::board::{Board, SlotId};
use super::branch::{Branch, Reason, Round};
use super::scratch::Scratch;
use super::tally::Tally;
use crate::logic::chains::graph::{CandidateId, CandidateSet};

/// What it takes to find a lemma's chains again. A round is given by its index.
#[derive(Clone, Copy)]
pub enum LemmaForm {
    /// A naked pair, a hidden pair or an X-wing in these slots.
    Pair([SlotId; 2]),
    Static {
        round: usize,
    },
    /// The victim, assumed, clashes.
    Clash {
        round: usize,
    },
    /// Each option of the slot, assumed, rules out the victim.
    Cases {
        round: usize,
        slot: SlotId,
    },
}

#[derive(Clone, Copy)]
pub struct FoundLemma<const W: usize> {
    pub form: LemmaForm,
    /// All the options, on the whole board, of the slots that it takes to be complete.
    pub support: CandidateSet<W>,
    /// Those of them that its branch had ruled out.
    pub given: CandidateSet<W>,
    pub nodes: usize,
}

impl<const W: usize> Branch<W> {
    /// That of a candidate whose reason is a lemma or a round.
    pub fn lemma(
        &mut self,
        board: &Board<W>,
        scratch: &mut Scratch<W>,
        victim: CandidateId,
    ) -> FoundLemma<W> {
        match self.reasons[victim] {
            Reason::Lemma(index) => self.lemmas[usize::from(index)],
            Reason::Round(round) => {
                let lemma = self.find_lemma(board, scratch, round.into(), victim);
                self.reasons[victim] = Reason::Lemma(self.lemmas.len() as u16);
                self.lemmas.push(lemma);
                lemma
            }
            _ => unreachable!("it has no lemma"),
        }
    }

    fn find_lemma(
        &self,
        board: &Board<W>,
        scratch: &mut Scratch<W>,
        round: usize,
        victim: CandidateId,
    ) -> FoundLemma<W> {
        let Round { depth, before, splits } = &self.rounds[round];
        let lemma = |form, support, nodes| FoundLemma {
            form,
            support,
            given: support & (self.within - before.open),
            nodes,
        };
        let Some(inner_depth) = depth.inner() else {
            let emptied = scratch.reach.search(board, before, victim, *depth);
            let options = board.options[emptied.slot];
            let hops = (options & before.open).ids().flat_map(|id| scratch.reach.hops(id));
            let support = hops.fold(options, |support, hop| support | board.options[hop.slot]);
            return lemma(LemmaForm::Static { round }, support, emptied.nodes);
        };

        let inner = scratch.inner(board);
        // A round has splits only if no second assumption clashes.
        if splits.is_empty() {
            inner.branch.follow(board, &mut inner.scratch, before, victim, inner_depth);
            let mut tally = Tally::up_to(usize::MAX);
            tally.add_clash(&mut inner.branch, board, &mut inner.scratch);
            return lemma(LemmaForm::Clash { round }, tally.support, tally.nodes);
        }
        let by_cases = |slot: SlotId| {
            let mut tally = Tally::up_to(usize::MAX);
            for option in (board.options[slot] & before.open).ids() {
                inner.branch.follow(board, &mut inner.scratch, before, option, inner_depth);
                tally.add(&mut inner.branch, board, &mut inner.scratch, victim);
            }
            lemma(
                LemmaForm::Cases { round, slot },
                tally.support | board.options[slot],
                tally.nodes,
            )
        };
        let slots = splits.iter().filter(|it| it.victims.has(victim)).map(|it| it.slot);
        slots.map(by_cases).min_by_key(|lemma| lemma.nodes).expect("the round has ruled it out")
    }
}
