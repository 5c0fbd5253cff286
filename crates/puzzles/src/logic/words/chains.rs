//! Chains in words: a sentence for each digit that a chain places, with what it has lost.

use super::names::{
    can_only_be, cannot_be, cell, cells, digits, house, is, is_not, result, seen_by,
};
use super::nested::label;
use crate::logic::deduction::{Cause, Deduction, Inference};
use crate::logic::marks::{Candidate, Marks, Slot};
use crate::logic::pattern::{self, catalogue::W_WING};
use crate::logic::scale::Strategy;
use gridwright_base::Joint::{And, Or};
use gridwright_base::{Phrase, phrase};
use gridwright_sudoku::puzzle::cells::Cells;

pub fn reason(
    marks: &Marks,
    deduction: &Deduction,
    over: Option<Slot>,
    cases: &[Vec<Inference>],
) -> Phrase {
    let result = result(&deduction.effect);
    let proofs = || {
        let told = cases.iter().enumerate().map(|(at, nodes)| match at {
            0 => suppose(proof(marks, nodes)),
            _ => phrase!(
                "suppose-instead",
                "Suppose instead that {case}",
                case = proof(marks, nodes)
            ),
        });
        Phrase::sentences(told)
    };
    match (over, cases) {
        (Some(slot), _) => {
            phrase!(
                "every-case",
                "{options}. {proofs} In every case, {result}.",
                options = options(marks, slot),
                proofs = proofs(),
                result
            )
        }
        (None, [nodes]) if pattern::of(marks, deduction) == W_WING => w_wing(marks, nodes),
        (None, [nodes]) if deduction.strategy == Strategy::Cycle => {
            let false_half = nodes.iter().filter(|node| !node.is_true());
            phrase!(
                "cycle",
                "{chain} That closes a loop. If {start}, the loop runs backwards: {backwards}. A \
             candidate that is ruled out in both cases can go, so {result}.",
                chain = suppose(consequences(marks, nodes)),
                start = is_not(nodes[0].candidate),
                backwards = Phrase::list(false_half.map(|node| is(node.candidate)), And),
                result
            )
        }
        (None, [nodes]) => {
            phrase!(
                "refuted",
                "{chain} {clash}. So {result}.",
                chain = suppose(consequences(marks, nodes)),
                clash = contradiction(nodes),
                result
            )
        }
        (None, _) => {
            phrase!("either-way", "{proofs} Either way, {result}.", proofs = proofs(), result)
        }
    }
}

fn suppose(case: Phrase) -> Phrase {
    phrase!("suppose", "Suppose that {case}", case)
}

/// Players know it by its two cells, not as a chain.
fn w_wing(marks: &Marks, nodes: &[Inference]) -> Phrase {
    let [victim, _, first, near, far, _, last, _] = nodes else {
        unreachable!("it has three strong links")
    };
    let Cause::Last(bridge) = far.cause else { unreachable!("every second node is forced") };
    let link = near.candidate.digit;
    let wings: Cells = [first, last].map(|it| it.candidate.cell).into_iter().collect();
    phrase!(
        "w-wing",
        "{wings} can each only be {digits}. {bridge}, and each of those sees one of the \
             two cells, so they cannot both be {link}. Therefore {seen}",
        wings = cells(wings, And),
        digits = digits(marks.candidates(first.candidate.cell), Or),
        bridge = options(marks, bridge),
        link,
        seen = seen_by(wings, &[victim.candidate])
    )
}

/// As in "r1c2 can only be 4, 5 or 6".
fn options(marks: &Marks, slot: Slot) -> Phrase {
    match slot {
        Slot::Cell(place) => can_only_be(marks, place),
        Slot::House(home, digit) => {
            let places = cells(marks.options(slot).map(|it| it.cell).collect(), Or);
            phrase!(
                "can-only-go",
                "In {house}, the {digit} can only go in {places}",
                house = house(home),
                digit,
                places
            )
        }
    }
}

/// One case, up to the claim that it ends in.
fn proof(marks: &Marks, nodes: &[Inference]) -> Phrase {
    let told = consequences(marks, nodes);
    match nodes[nodes.len() - 1] {
        Inference { candidate, cause: Cause::Rival(rival) } if rival.cell == candidate.cell => {
            phrase!(
                "no-room",
                "{told} That leaves no room there for the {digit}.",
                told,
                digit = candidate.digit
            )
        }
        Inference { candidate, cause: Cause::Rival(_) } => {
            phrase!(
                "takes-from",
                "{told} That takes the {digit} from {cell}.",
                told,
                digit = candidate.digit,
                cell = cell(candidate.cell)
            )
        }
        _ => told,
    }
}

/// What follows "Suppose that": the assumption, every digit that it forces, and its lemmas.
fn consequences(marks: &Marks, nodes: &[Inference]) -> Phrase {
    let first = nodes[0];
    let start = if first.is_true() { is(first.candidate) } else { is_not(first.candidate) };
    let forced = nodes.iter().filter_map(|node| match node.cause {
        Cause::Last(slot) => Some(forced(marks, node.candidate, slot)),
        Cause::Lemma(index) => Some(phrase!(
            "by-inner-step",
            "By ({label}), {result}.",
            label = label(index),
            result = cannot_be(&[node.candidate])
        )),
        _ => None,
    });
    Phrase::sentences([Phrase::joined([start, ".".into()], "")].into_iter().chain(forced))
}

/// A sentence on the one option that a slot has left.
fn forced(marks: &Marks, last: Candidate, slot: Slot) -> Phrase {
    let lost = marks.options(slot).filter(|&option| option != last);
    let place = cell(last.cell);
    match slot {
        Slot::Cell(_) => {
            let lost = Phrase::list(lost.map(|it| it.digit), Or);
            phrase!(
                "forced-cell",
                "Then {place} cannot be {lost}, so it is {digit}.",
                place,
                lost,
                digit = last.digit
            )
        }
        Slot::House(home, digit) => phrase!(
            "forced-house",
            "Then the {digit} of {house} cannot go in {lost}, so it is in {place}.",
            digit,
            house = house(home),
            lost = cells(lost.map(|it| it.cell).collect(), Or),
            place
        ),
    }
}

/// What is wrong with a chain that holds its last candidate to be both true and false.
fn contradiction(nodes: &[Inference]) -> Phrase {
    let clashing = nodes[nodes.len() - 1].candidate;
    let denial = nodes.iter().find(|node| node.candidate == clashing && !node.is_true());
    let rival = match denial.map(|node| node.cause) {
        Some(Cause::Rival(rival)) => rival,
        Some(Cause::Lemma(index)) => {
            return phrase!("clash-inner", "But ({label}) rules that out", label = label(index));
        }
        _ => {
            return phrase!(
                "clash-supposed",
                "But we supposed that {claim}",
                claim = is_not(clashing)
            );
        }
    };
    let both: Cells = [rival.cell, clashing.cell].into_iter().collect();
    match both.houses().last() {
        Some(home) if rival.digit == clashing.digit => phrase!(
            "clash-house",
            "But now {house} has two {digit}s, in {cells}",
            house = house(home),
            digit = clashing.digit,
            cells = cells(both, And)
        ),
        _ => phrase!(
            "clash-cell",
            "But now {cell} is both {one} and {other}",
            cell = cell(rival.cell),
            one = rival.digit,
            other = clashing.digit
        ),
    }
}
