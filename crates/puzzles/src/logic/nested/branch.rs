//! What follows from one assumption, and why. Singles are taken breadth first.

use super::board::{Board, Seats, SlotId, Split, State};
use super::depth::Depth;
use super::lemma::FoundLemma;
use super::scratch::Scratch;
use crate::logic::chains::graph::{CandidateId, CandidateSet};
use crate::logic::chains::proofs::Claim;

/// The most options that a slot can have in the three cells that a box shares with a line.
pub const MOST_LOCKED: u32 = 3;

/// Why a candidate is true or false. The numbers are narrow, since every branch has a table of
/// these.
#[derive(Clone, Copy, PartialEq)]
pub enum Reason {
    Assumed,
    /// It is false, since this rival is true.
    Rival(u16),
    /// It is true, as the last option of this slot.
    Last(u16),
    /// It is false, as a rival of all that this slot has left.
    Locked(u16),
    /// It is false by the lemma with this index.
    Lemma(u16),
    /// It is false since the round with this index. Its lemma has not been looked for.
    Round(u16),
}

/// A claim that was reached after its opposite.
#[derive(Clone, Copy)]
pub struct Clash {
    pub later: Claim,
    pub reason: Reason,
}

/// One use of inner chains, which ruled out all that they could.
pub struct Round<const W: usize> {
    pub depth: Depth,
    pub before: State<W>,
    /// Those of dynamic chains. Static ones are quickly found again.
    pub splits: Vec<Split<W>>,
}

pub struct Branch<const W: usize> {
    /// The candidates that were open before the assumption.
    pub within: CandidateSet<W>,
    pub assumption: CandidateId,
    pub state: State<W>,
    /// By id, for the candidates that it has decided.
    pub reasons: Vec<Reason>,
    pub lemmas: Vec<FoundLemma<W>>,
    pub rounds: Vec<Round<W>>,
    pub clash: Option<Clash>,
    /// The greatest that it has needed.
    pub depth: Depth,
    /// For each lesser depth, the candidates that were open when nothing more followed at it.
    open_after: [CandidateSet<W>; Depth::ALL.len()],
}

impl<const W: usize> Branch<W> {
    pub fn new(board: &Board<W>) -> Self {
        Branch {
            within: board.start.open,
            assumption: 0,
            state: board.start.clone(),
            reasons: vec![Reason::Assumed; board.candidates.len()],
            lemmas: Vec::new(),
            rounds: Vec::new(),
            clash: None,
            depth: Depth::Singles,
            open_after: [CandidateSet::NONE; Depth::ALL.len()],
        }
    }

    /// Forgets all, and makes one candidate of `from` true.
    #[inline(always)]
    pub fn assume(
        &mut self,
        board: &Board<W>,
        scratch: &mut Scratch<W>,
        from: &State<W>,
        assumption: CandidateId,
    ) -> Result<(), Clash> {
        self.within = from.open;
        self.assumption = assumption;
        self.state.clone_from(from);
        self.lemmas.clear();
        self.rounds.clear();
        self.depth = Depth::Singles;
        scratch.gone.clear();
        scratch.narrowed.clear();
        scratch.paired.clear();
        scratch.linked.clear();
        self.place(board, assumption, Reason::Assumed);
        self.rule_out_rivals(board, scratch, assumption)
    }

    pub fn false_ones(&self) -> CandidateSet<W> {
        self.within - self.state.open - self.state.true_ones
    }

    /// The least depth at which a candidate was decided.
    pub fn depth_of(&self, id: CandidateId) -> Depth {
        let mut lesser = Depth::ALL.into_iter().take_while(|&depth| depth < self.depth);
        lesser.find(|&depth| !self.open_after[depth as usize].has(id)).unwrap_or(self.depth)
    }

    /// Notes that nothing more follows below this depth.
    #[inline(always)]
    pub fn deepen(&mut self, depth: Depth) {
        for exhausted in self.depth as usize..depth as usize {
            self.open_after[exhausted] = self.state.open;
        }
        self.depth = self.depth.max(depth);
    }

    #[inline(always)]
    fn place(&mut self, board: &Board<W>, id: CandidateId, reason: Reason) {
        self.state.open.remove(id);
        self.state.true_ones.insert(id);
        self.reasons[id] = reason;
        for seat in board.seats[id] {
            self.state.left[seat.slot()] = Seats::FILLED;
        }
    }

    /// Makes those of the candidates false that are still open.
    #[inline(always)]
    pub fn rule_out(&mut self, scratch: &mut Scratch<W>, ids: CandidateSet<W>, reason: Reason) {
        for id in (ids & self.state.open).ids() {
            self.reasons[id] = reason;
            scratch.gone.push(id);
        }
        self.state.open = self.state.open - ids;
    }

    #[inline(always)]
    fn rule_out_rivals(
        &mut self,
        board: &Board<W>,
        scratch: &mut Scratch<W>,
        id: CandidateId,
    ) -> Result<(), Clash> {
        let rivals = board.rivals[id].0;
        let reason = Reason::Rival(id as u16);
        if let Some(rival) = (rivals & self.state.true_ones).first() {
            return Err(Clash { later: Claim::False(rival), reason });
        }
        self.rule_out(scratch, rivals, reason);
        Ok(())
    }

    /// Takes the false candidates out of their slots, and follows every single that this leaves.
    #[inline(always)]
    pub fn take_singles(
        &mut self,
        board: &Board<W>,
        scratch: &mut Scratch<W>,
    ) -> Result<(), Clash> {
        while let Some(gone) = scratch.gone.pop() {
            let mut has_single = false;
            for seat in board.seats[gone] {
                let slot = seat.slot();
                let left = self.state.left[slot].without(seat.bit);
                self.state.left[slot] = left;
                has_single |= left.count() == 1;
                scratch.narrowed.push_if(slot, left.count() <= MOST_LOCKED);
                scratch.paired.push_if(slot, left.count() == 2);
                scratch.linked.push_if(slot, left.count() == 2);
            }
            if has_single {
                self.place_singles(board, scratch, board.seats[gone].map(|seat| seat.slot()))?;
            }
        }
        Ok(())
    }

    /// Places all the singles in these slots before it follows any of them.
    #[inline(always)]
    fn place_singles(
        &mut self,
        board: &Board<W>,
        scratch: &mut Scratch<W>,
        slots: [SlotId; 4],
    ) -> Result<(), Clash> {
        let mut placed = [0; 4];
        let mut placed_count = 0;
        for slot in slots {
            let left = self.state.left[slot];
            if left.count() == 1 {
                let last = board.first(slot, left);
                let reason = Reason::Last(slot as u16);
                if !self.state.open.has(last) {
                    return Err(Clash { later: Claim::True(last), reason });
                }
                self.place(board, last, reason);
                placed[placed_count] = last;
                placed_count += 1;
            }
        }
        for &id in &placed[..placed_count] {
            self.rule_out_rivals(board, scratch, id)?;
        }
        Ok(())
    }
}
