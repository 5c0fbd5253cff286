//! The proofs of one position. A branch is followed once, however many proofs it is part of.

use super::board::{Board, SlotId};
use super::branch::Branch;
use super::depth::Depth;
use super::scratch::Scratch;
use super::tally::Tally;
use super::writing::Writer;
use crate::logic::chains::graph::CandidateId;
use crate::logic::deduction::{Deduction, StepEffect};
use crate::logic::findings::StepCost;
use crate::logic::marks::{Candidate, Marks};
use crate::logic::scale::Rating;

/// The words of a set of candidates. The hardest puzzles have about 250 candidates, which just fit
/// a vector register. None has more than 64 blanks.
const USUAL_WIDTH: usize = 4;
const GREATEST_WIDTH: usize = 9;

/// What a proof assumes.
#[derive(Clone, Copy)]
pub enum Start {
    /// A candidate, which is to clash.
    Candidate(Candidate),
    /// Each option of a slot in turn.
    Slot(SlotId),
}

/// A place to look for a proof.
#[derive(Clone, Copy)]
pub struct Lead {
    pub start: Start,
    /// The greatest that its branches may use.
    pub depth: Depth,
}

#[derive(Clone, Copy)]
pub struct Proof {
    lead: Lead,
    victim: Candidate,
    /// The greatest that it uses.
    depth: Depth,
    pub cost: StepCost,
}

/// What comes of a lead.
pub enum Outcome {
    Proof(Proof),
    /// It has proofs, but all are rated above the cap.
    TooLong,
    Nothing,
}

/// A position without singles, whatever the width of its sets.
pub trait Impasse {
    /// The cheapest proof of a lead that is rated up to `cap`.
    fn prove(&mut self, lead: Lead, cap: Rating) -> Outcome;

    /// One of its proofs, with all its chains.
    fn write(&mut self, proof: Proof) -> Deduction;

    /// The rounds that it has tried.
    fn work(&self) -> usize;
}

/// `None` if the marks hold a single, or a step that dynamic chains find by contradiction.
pub fn impasse(marks: &Marks) -> Option<Box<dyn Impasse>> {
    Some(match marks.candidate_count() <= 64 * USUAL_WIDTH {
        true => Box::new(Prover::<USUAL_WIDTH>::new(marks)?),
        false => Box::new(Prover::<GREATEST_WIDTH>::new(marks)?),
    })
}

struct Followed<const W: usize> {
    branch: Branch<W>,
    /// By id, the nodes that rule a candidate out, once they have been counted.
    nodes: Vec<Option<u32>>,
}

struct Prover<const W: usize> {
    board: Board<W>,
    scratch: Scratch<W>,
    /// By the id of the assumption, and by depth.
    followed: Vec<[Option<Box<Followed<W>>>; Depth::ALL.len()]>,
}

/// A branch, with what it takes to measure it.
struct InHand<'a, const W: usize> {
    followed: &'a mut Followed<W>,
    board: &'a Board<W>,
    scratch: &'a mut Scratch<W>,
}

impl<const W: usize> Prover<W> {
    fn new(marks: &Marks) -> Option<Self> {
        let board = Board::new(marks)?;
        let mut scratch = Scratch::new();
        scratch.lanes.follow_all(&board, &board.start, &mut scratch.victims);
        let followed = board.candidates.iter().map(|_| Default::default()).collect();
        scratch.victims.is_empty().then_some(Prover { board, scratch, followed })
    }

    fn follow(&mut self, id: CandidateId, depth: Depth) -> InHand<'_, W> {
        let Prover { board, scratch, followed } = self;
        let followed = followed[id][depth as usize].get_or_insert_with(|| {
            let mut followed = Box::new(Followed { branch: Branch::new(board), nodes: Vec::new() });
            followed.branch.follow(board, scratch, &board.start, id, depth);
            followed
        });
        InHand { followed, board, scratch }
    }

    fn by_clash(&mut self, lead: Lead, victim: Candidate, cap: Rating) -> Outcome {
        let Some(id) = self.board.id(victim) else { return Outcome::Nothing };
        let InHand { followed: Followed { branch, .. }, board, scratch } =
            self.follow(id, lead.depth);
        if branch.clash.is_none() {
            return Outcome::Nothing;
        }
        let depth = branch.depth;
        let mut tally = Tally::up_to(depth.most_nodes(cap));
        tally.add_clash(branch, board, scratch);
        let proof = |nodes| Outcome::Proof(Proof { lead, victim, depth, cost: depth.cost(nodes) });
        tally.total().map_or(Outcome::TooLong, proof)
    }

    fn by_cases(&mut self, lead: Lead, slot: SlotId, mut cap: Rating) -> Outcome {
        let options = self.board.options[slot];
        let mut victims = self.board.start.open;
        for id in options.ids() {
            victims = victims & self.follow(id, lead.depth).followed.branch.false_ones();
            if victims.is_empty() {
                break;
            }
        }
        if options.is_empty() || victims.is_empty() {
            return Outcome::Nothing;
        }
        let mut cheapest: Option<Proof> = None;
        for victim in victims.ids() {
            let depths = options
                .ids()
                .map(|id| self.follow(id, lead.depth).followed.branch.depth_of(victim));
            let depth = depths.max().expect("the slot has options");
            let most_nodes = depth.most_nodes(cap);
            let nodes = options.ids().try_fold(0, |so_far, id| {
                Some(so_far + self.follow(id, lead.depth).nodes_to(victim, most_nodes - so_far)?)
            });
            let Some(cost) = nodes.map(|nodes| depth.cost(nodes)) else { continue };
            if cheapest.is_none_or(|known| cost < known.cost) {
                cheapest = Some(Proof { lead, victim: self.board.candidates[victim], depth, cost });
                cap = cost.rating;
            }
        }
        cheapest.map_or(Outcome::TooLong, Outcome::Proof)
    }
}

impl<const W: usize> InHand<'_, W> {
    /// The nodes by which the branch rules out a victim, unless they are more than so many.
    fn nodes_to(self, victim: CandidateId, most_nodes: usize) -> Option<usize> {
        let InHand { followed: Followed { branch, nodes }, board, scratch } = self;
        nodes.resize(board.candidates.len(), None);
        if nodes[victim].is_none() {
            let mut tally = Tally::up_to(most_nodes);
            tally.add(branch, board, scratch, victim);
            nodes[victim] = tally.total().map(|total| total as u32);
        }
        nodes[victim].map(|total| total as usize).filter(|&total| total <= most_nodes)
    }
}

impl<const W: usize> Impasse for Prover<W> {
    fn prove(&mut self, lead: Lead, cap: Rating) -> Outcome {
        match lead.start {
            Start::Candidate(victim) => self.by_clash(lead, victim, cap),
            Start::Slot(slot) => self.by_cases(lead, slot, cap),
        }
    }

    fn write(&mut self, Proof { lead, victim, depth, cost }: Proof) -> Deduction {
        let id = self.board.id(victim).expect("the proof is of this position");
        let mut writer = Writer::default();
        match lead.start {
            Start::Candidate(_) => {
                let InHand { followed, board, scratch } = self.follow(id, lead.depth);
                writer.add_clash(&mut followed.branch, board, scratch);
            }
            Start::Slot(slot) => {
                writer.over = Some(self.board.slot(slot));
                for option in self.board.options[slot].ids() {
                    let InHand { followed, board, scratch } = self.follow(option, lead.depth);
                    writer.add_case(&mut followed.branch, board, scratch, id);
                }
            }
        }
        Deduction {
            strategy: depth.strategy(),
            rating: cost.rating,
            effect: StepEffect::Remove(vec![victim]),
            argument: writer.finish(),
        }
    }

    fn work(&self) -> usize {
        self.scratch.work()
    }
}
