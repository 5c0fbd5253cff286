//! Following an assumption to its end. Whenever the singles run out, the first kind of lemma that
//! rules anything out rules out all that it can.

use super::board::{Board, State};
use super::branch::{Branch, Clash, Reason, Round};
use super::depth::Depth;
use super::patterns;
use super::scratch::Scratch;
use crate::logic::chains::graph::{CandidateId, CandidateSet};
use gridwright_base::vector::{self, Kernel, Vector256};

impl<const W: usize> Branch<W> {
    /// Becomes the branch of a candidate that is open in `from`, with lemmas up to a depth.
    pub fn follow(
        &mut self,
        board: &Board<W>,
        scratch: &mut Scratch<W>,
        from: &State<W>,
        assumption: CandidateId,
        depth: Depth,
    ) {
        let following = Following { branch: self, board, scratch, from, assumption, depth };
        self.clash = vector::run(following).err();
    }
}

/// It names no register, but the compiler keeps its sets in those that the kernel is given.
struct Following<'a, const W: usize> {
    branch: &'a mut Branch<W>,
    board: &'a Board<W>,
    scratch: &'a mut Scratch<W>,
    from: &'a State<W>,
    assumption: CandidateId,
    depth: Depth,
}

impl<const W: usize> Kernel for Following<'_, W> {
    type Output = Result<(), Clash>;

    #[inline(always)]
    fn run<V: Vector256>(self) -> Result<(), Clash> {
        let Following { branch, board, scratch, from, assumption, depth } = self;
        branch.assume(board, scratch, from, assumption)?;
        loop {
            branch.take_singles(board, scratch)?;
            if depth >= Depth::Patterns {
                branch.deepen(Depth::Patterns);
                patterns::locked(branch, board, scratch);
                if scratch.gone.is_empty() {
                    patterns::pairs(branch, board, scratch);
                }
            }
            if depth >= Depth::Chains && scratch.gone.is_empty() {
                try_round(branch, board, scratch, from, depth);
            }
            if scratch.gone.is_empty() {
                return Ok(());
            }
        }
    }
}

/// Rules out all that inner chains can.
#[inline(always)]
fn try_round<const W: usize>(
    branch: &mut Branch<W>,
    board: &Board<W>,
    scratch: &mut Scratch<W>,
    from: &State<W>,
    allowed: Depth,
) {
    scratch.rounds_tried += 1;
    scratch.victims.clear();
    scratch.splits.clear();
    let mut depth = allowed;
    match allowed {
        Depth::Dynamic => {
            let Scratch { lanes, victims, splits, .. } = scratch;
            lanes.follow_all(board, &branch.state, victims);
            if victims.is_empty() {
                lanes.find_splits(board, &branch.state, splits);
            }
        }
        Depth::Nested => refute_each(&branch.state, board, scratch),
        _ => depth = try_static_chains(branch, board, scratch, from, allowed),
    }
    let mut by_splits = CandidateSet::NONE;
    for split in &scratch.splits {
        by_splits = by_splits | split.victims;
    }
    if scratch.victims.is_empty() && by_splits.is_empty() {
        return;
    }

    branch.deepen(depth);
    let reason = Reason::Round(branch.rounds.len() as u16);
    let is_dynamic = depth == Depth::Dynamic;
    let splits = if is_dynamic { std::mem::take(&mut scratch.splits) } else { Vec::new() };
    branch.rounds.push(Round { depth, before: branch.state.clone(), splits });
    for at in 0..scratch.victims.len() {
        branch.rule_out(scratch, CandidateSet::only(scratch.victims[at]), reason);
    }
    branch.rule_out(scratch, by_splits, reason);
}

/// Gives the depth at which it has found what it leaves in `scratch`.
#[inline(always)]
fn try_static_chains<const W: usize>(
    branch: &Branch<W>,
    board: &Board<W>,
    scratch: &mut Scratch<W>,
    from: &State<W>,
    allowed: Depth,
) -> Depth {
    let Scratch { closure, linked, victims, splits, .. } = scratch;
    let state = &branch.state;
    if branch.rounds.is_empty() {
        closure.restart(board, from);
    }
    while let Some(slot) = linked.pop() {
        closure.link(board, state, slot);
    }
    victims.extend(closure.refuted(state).ids());
    if allowed == Depth::Chains || !victims.is_empty() {
        return Depth::Chains;
    }
    closure.find_splits(board, state, splits);
    Depth::Cases
}

/// Finds the second assumptions that clash with the help of their own lemmas.
fn refute_each<const W: usize>(state: &State<W>, board: &Board<W>, scratch: &mut Scratch<W>) {
    let depth = Depth::Nested.inner().expect("it has second assumptions");
    for id in state.open.ids() {
        let inner = scratch.inner(board);
        inner.branch.follow(board, &mut inner.scratch, state, id, depth);
        if inner.branch.clash.is_some() {
            scratch.victims.push(id);
        }
    }
}
