//! Static chains: cycles, forcing chains, and cell and region forcing chains.
//!
//! ```text
//! forcing chain    a --> b ==> c --> d ==> e --> not a     so a is false
//!
//! cycle            a --> b ==> c                           either a and c are true, or b and d
//!                  ^           |                           are; so a digit leaves the cells that
//!                  +=== d <----+                           see it in both halves
//!
//! cell or region   a --> ... --> z
//! chains           b --> ... --> z                         one of the options a, b and c of a
//!                  c --> ... --> z                         slot is true, so z holds
//! ```

use super::graph::{CandidateGraph, CandidateId, CandidateSet};
use super::implications::{AllowedLinks, Implications};
use super::proofs::{ChainProof, Claim, Implied, ShortestProofs, chain_cost};
use crate::logic::deduction::{Argument, Inference, StepEffect};
use crate::logic::findings::{Findings, StepCost};
use crate::logic::marks::{Candidate, Marks, Slot};
use crate::logic::scale::{Rating, Strategy};
use gridwright_sudoku::puzzle::cells::Cells;

/// The fewest options of a slot for cell and region chains. With two, the cases join into one
/// forcing chain.
const FEWEST_CASES: u8 = 3;

/// The links that a search uses, and the ratings of the shortest things that it finds with them.
struct ChainFamily {
    links: AllowedLinks,
    cycle: Rating,
    /// `None` if the scale has no forcing chains of this family.
    forcing_chain: Option<Rating>,
}

const MIXED: ChainFamily = ChainFamily {
    links: AllowedLinks::Any,
    cycle: Rating::MIXED_CHAIN,
    forcing_chain: Some(Rating::MIXED_CHAIN),
};
const ONE_DIGIT: ChainFamily = ChainFamily {
    links: AllowedLinks::OneDigit,
    cycle: Strategy::Cycle.rating(),
    forcing_chain: Some(Strategy::ForcingChain.rating()),
};
const BIVALUE: ChainFamily = ChainFamily {
    links: AllowedLinks::Bivalue,
    cycle: Strategy::Cycle.rating(),
    forcing_chain: None,
};

pub fn cycles_and_forcing<const W: usize>(graph: &CandidateGraph<'_, W>, found: &mut Findings) {
    search(graph, &MIXED, found);
    // Fewer kinds of link find nothing new, but their chains are rated lower.
    if !found.is_empty() && !found.has_free() {
        search(graph, &ONE_DIGIT, found);
        search(graph, &BIVALUE, found);
    }
}

/// The nodes of a chain from a true candidate to a false one: those two, and two for each hop. A
/// cycle of one more hop has as many.
fn nodes_to_false(hops: usize) -> usize {
    2 * hops + 2
}

/// Tries ever longer cycles and forcing chains, for as long as they can be wanted.
fn search<const W: usize>(
    graph: &CandidateGraph<'_, W>,
    family: &ChainFamily,
    found: &mut Findings,
) {
    let mut implications = Implications::new(graph, family.links);
    // The candidates whose shortest forcing chain has been offered.
    let mut refuted = CandidateSet::<W>::NONE;
    for hops in 1.. {
        let nodes = nodes_to_false(hops);
        // No forcing chain is cheaper than the cycle of its length.
        let cycle_cost = chain_cost(family.cycle, nodes);
        if !found.wants(cycle_cost) || !implications.deepen() {
            return;
        }
        debug_assert_eq!(implications.depth(), hops);

        // A cycle removes only what forcing chains do that are one hop longer, and those are rated
        // at most a tenth above cycles. Where they are free, cycles need not be sought.
        let longer_chain = family.cycle.for_nodes(nodes_to_false(hops + 1)).plus(1);
        if longer_chain > found.free_up_to {
            for id in 0..graph.vertices.len() {
                offer_cycles(&implications, id, cycle_cost, found);
            }
        }

        let Some(base) = family.forcing_chain else { continue };
        let cost = chain_cost(base, nodes);
        for (id, implied) in implications.level(hops).iter().enumerate() {
            let claim = Claim::False(id);
            if implied.has(claim) && !refuted.has(id) && found.wants(cost) {
                refuted.insert(id);
                found.offer(Strategy::ForcingChain, cost, claim.effect(graph), || {
                    Argument::Chains { over: None, cases: vec![implications.chain(id, claim)] }
                });
            }
        }
    }
}

/// Offers the cycles through `start` that are one hop longer than the top level, and whose first
/// weak link rules its digit out of some third cell.
fn offer_cycles<const W: usize>(
    implications: &Implications<'_, W>,
    start: CandidateId,
    cost: StepCost,
    found: &mut Findings,
) {
    let graph = implications.graph;
    let depth = implications.depth();
    let closing = Claim::True(start);
    for hop in implications.hops(start) {
        // One that closes sooner has been offered at an earlier level.
        let closes_within = |hops: usize| implications.level(hops)[hop.to].has(closing);
        let is_new = closes_within(depth) && !closes_within(depth - 1);
        let seeing_both =
            graph.vertices[start].digit_rivals & graph.vertices[hop.rival].digit_rivals;
        if !is_new || seeing_both.is_empty() || !found.wants(cost) {
            continue;
        }
        // The start alone, the first hop, and the way back.
        let mut nodes = implications.chain(start, closing);
        let second = implications.add_hop(start, hop, &mut nodes);
        implications.continue_chain(second, closing, &mut nodes);

        let effect = StepEffect::Remove(cycle_victims(graph.marks, &nodes));
        let argument = || Argument::Chains { over: None, cases: vec![nodes] };
        found.offer(Strategy::Cycle, cost, effect, argument);
    }
}

/// The candidates outside a cycle's cells that see their own digit in both halves of it.
fn cycle_victims(marks: &Marks, nodes: &[Inference]) -> Vec<Candidate> {
    let seen_by_half = |is_true: bool, digit| {
        let half = nodes.iter().filter(|it| it.is_true() == is_true && it.candidate.digit == digit);
        half.fold(Cells::NONE, |all, node| all | node.candidate.cell.peers())
    };
    let own_cells: Cells = nodes.iter().map(|node| node.candidate.cell).collect();
    let mut victims = Vec::new();
    for digit in nodes.iter().map(|node| node.candidate.digit) {
        let cells = (seen_by_half(true, digit) & seen_by_half(false, digit)) - own_cells;
        victims.extend(marks.within(cells, digit.into()));
    }
    victims.sort();
    victims.dedup();
    victims
}

/// That of static chains from each option of a slot.
pub fn strategy_of_cases(over: Slot) -> Strategy {
    match over {
        Slot::Cell(_) => Strategy::CellChains,
        Slot::House(..) => Strategy::RegionChains,
    }
}

/// Offers the claims that every option of some slot implies.
pub fn cell_and_region<const W: usize>(graph: &CandidateGraph<'_, W>, found: &mut Findings) {
    let mut implications = Implications::new(graph, AllowedLinks::Any);
    while implications.deepen() {}
    let all_implied = implications.level(implications.depth());

    let mut shortest = ShortestProofs::new(graph);
    for (slot, options) in graph.slots(FEWEST_CASES) {
        let common = options.ids().map(|id| all_implied[id]).reduce(Implied::common);
        for claim in common.into_iter().flat_map(Implied::claims) {
            // Beside its hops a chain has its start, and a false claim is one more node.
            let ends = if matches!(claim, Claim::True(_)) { 1 } else { 2 };
            let nodes = options.ids().map(|id| 2 * implications.distance(id, claim) + ends).sum();
            shortest.note(claim, nodes, slot);
        }
    }

    for ChainProof { claim, nodes, by: slot } in shortest.sorted() {
        let strategy = strategy_of_cases(slot);
        found.offer(strategy, chain_cost(strategy.rating(), nodes), claim.effect(graph), || {
            let options = graph.options[slot.index()].ids();
            let cases = options.map(|id| implications.chain(id, claim)).collect();
            Argument::Chains { over: Some(slot), cases }
        });
    }
}
