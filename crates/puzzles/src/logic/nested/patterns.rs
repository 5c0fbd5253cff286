//! Locked candidates, pairs and X-wings under an assumption. Each needs a slot that has just lost
//! an option, so only those are looked at.
//!
//! A naked pair, a hidden pair and an X-wing are one pattern: two slots of two options each, which
//! are rivals seat by seat.
//!
//! ```text
//! one slot     a === b        One of a and c is true, and one of b and d.
//!              |     |        So what is a rival of both a and c can go,
//! its kin      c === d        and what is a rival of both b and d.
//! ```

use super::board::{Board, SlotId};
use super::branch::{Branch, MOST_LOCKED, Reason};
use super::lemma::{FoundLemma, LemmaForm};
use super::scratch::Scratch;
use crate::logic::digits::Digit;
use crate::logic::marks::Slot;
use gridwright_sudoku::puzzle::cells::{Cell, House, HouseKind};
use std::sync::LazyLock;

/// For each slot, those whose options are rivals of its own, seat by seat.
static KIN: LazyLock<Vec<Vec<u16>>> = LazyLock::new(|| {
    let mut kin = vec![Vec::new(); Slot::COUNT];
    let mut relate = |one: Slot, other: Slot| {
        if one != other {
            kin[one.index()].push(other.index() as u16);
        }
    };
    for cell in Cell::all() {
        cell.peers().for_each(|peer| relate(Slot::Cell(cell), Slot::Cell(peer)));
    }
    for house in House::all() {
        let is_parallel = |it: &House| it.kind() == house.kind() && it.kind() != HouseKind::Box;
        for digit in Digit::all() {
            let slot = Slot::House(house, digit);
            Digit::all().for_each(|other| relate(slot, Slot::House(house, other)));
            House::all().filter(is_parallel).for_each(|it| relate(slot, Slot::House(it, digit)));
        }
    }
    kin
});

#[inline(always)]
pub fn locked<const W: usize>(branch: &mut Branch<W>, board: &Board<W>, scratch: &mut Scratch<W>) {
    while let Some(slot) = scratch.narrowed.pop() {
        let left = branch.state.left[slot];
        if left.count() <= MOST_LOCKED {
            let victims = board.common_rivals(slot, left) & branch.state.open;
            if !victims.is_empty() {
                branch.rule_out(scratch, victims, Reason::Locked(slot as u16));
            }
        }
    }
}

#[inline(always)]
pub fn pairs<const W: usize>(branch: &mut Branch<W>, board: &Board<W>, scratch: &mut Scratch<W>) {
    let kin = &*KIN;
    let gone_before = branch.within - branch.state.open;
    while let Some(slot) = scratch.paired.pop() {
        let left = branch.state.left[slot];
        if left.count() != 2 {
            continue;
        }
        for &other in &kin[slot] {
            let other = SlotId::from(other);
            if branch.state.left[other] != left {
                continue;
            }
            let [a, b] = board.pair(slot, left).map(|id| board.rivals[id].0);
            let [c, d] = board.pair(other, left).map(|id| board.rivals[id].0);
            let victims = (a & c | b & d) & branch.state.open;
            if !victims.is_empty() {
                let form = LemmaForm::Pair([slot, other]);
                let support = board.options[slot] | board.options[other];
                let reason = Reason::Lemma(branch.lemmas.len() as u16);
                // The scale counts no nodes within a pattern.
                let lemma = FoundLemma { form, support, given: support & gone_before, nodes: 0 };
                branch.lemmas.push(lemma);
                branch.rule_out(scratch, victims, reason);
            }
        }
    }
}
