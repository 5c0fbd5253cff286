//! The arguments of the lemmas that need no second assumption: patterns and static chains.

use super::board::Board;
use super::branch::Round;
use super::shortest::Reach;
use crate::logic::chains::graph::CandidateId;
use crate::logic::chains::strategy_of_cases;
use crate::logic::deduction::{Argument, Cause, Inference, Subset};
use crate::logic::marks::{Candidate, Slot};
use crate::logic::scale::Strategy;
use gridwright_sudoku::puzzle::cells::{Cells, House, HouseKind};

/// Locked candidates in one slot, or a pair or an X-wing in two, with the options that those have.
pub fn named_pattern(
    slots: &[Slot],
    options: &[Candidate],
    victim: Candidate,
) -> (Strategy, Argument) {
    let cells: Cells = options.iter().map(|it| it.cell).collect();
    let digits = options.iter().map(|it| it.digit).collect();
    let digit = victim.digit;
    let shared_with_victim = || {
        let mut houses = cells.houses().filter(|house| house.cells().has(victim.cell));
        houses.next().expect("the victim sees them all")
    };
    match *slots {
        [Slot::House(base, _)] => {
            let is_pointing = base.kind() == HouseKind::Box;
            let strategy = if is_pointing { Strategy::Pointing } else { Strategy::Claiming };
            (
                strategy,
                Argument::Locked { digit, base: vec![base], cover: vec![shared_with_victim()] },
            )
        }
        [Slot::House(house, _), Slot::House(other, _)] if house == other => {
            (Strategy::HiddenPair, Argument::Hidden(Subset { house, cells, digits }))
        }
        [Slot::House(one, _), Slot::House(other, _)] => {
            let is_crossing = |line: &House| ![HouseKind::Box, one.kind()].contains(&line.kind());
            let cover = House::all().filter(is_crossing).filter(|line| line.cells().meets(cells));
            let base = vec![one.min(other), one.max(other)];
            (Strategy::XWing, Argument::Locked { digit, base, cover: cover.collect() })
        }
        _ => (
            Strategy::NakedPair,
            Argument::Naked(Subset { house: shared_with_victim(), cells, digits }),
        ),
    }
}

/// A forcing chain, or cell or region chains.
pub fn static_chains<const W: usize>(
    board: &Board<W>,
    reach: &mut Reach,
    round: &Round<W>,
    victim: CandidateId,
) -> (Strategy, Argument) {
    let slot = reach.search(board, &round.before, victim, round.depth).slot;
    let options: Vec<_> = (board.options[slot] & round.before.open).ids().collect();
    let node = |id: CandidateId, cause| Inference { candidate: board.candidates[id], cause };
    let rule_out = |nodes: &mut Vec<Inference>, id| {
        nodes.push(node(id, Cause::Rival(nodes[nodes.len() - 1].candidate)));
    };
    let hop = |nodes: &mut Vec<Inference>, near, slot, far| {
        rule_out(nodes, near);
        nodes.push(node(far, Cause::Last(board.slot(slot))));
    };
    // Leads on from an option that is true.
    let to_victim = |mut nodes: Vec<Inference>, option| {
        reach.hops(option).for_each(|it| hop(&mut nodes, it.near, it.slot, it.far));
        rule_out(&mut nodes, victim);
        nodes
    };
    if let [one, other] = options[..] {
        let mut nodes = vec![node(victim, Cause::AssumedTrue)];
        let back: Vec<_> = reach.hops(one).collect();
        back.iter().rev().for_each(|it| hop(&mut nodes, it.far, it.slot, it.near));
        hop(&mut nodes, one, slot, other);
        let cases = vec![to_victim(nodes, other)];
        return (Strategy::ForcingChain, Argument::Chains { over: None, cases });
    }
    let over = board.slot(slot);
    let cases = options.into_iter().map(|id| to_victim(vec![node(id, Cause::AssumedTrue)], id));
    (strategy_of_cases(over), Argument::Chains { over: Some(over), cases: cases.collect() })
}
