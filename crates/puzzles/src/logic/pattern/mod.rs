//! What players call a step. The scale lumps together patterns that they tell apart.

pub mod catalogue;

use self::catalogue::*;
use super::deduction::{Argument, Cause, DeadlyOutcome, Deduction, Inference, StrongLink};
use super::digits::Digit;
use super::marks::{Marks, Slot};
use super::scale::Strategy;
use gridwright_sudoku::puzzle::cells::{Cells, HouseKind};

pub fn of(marks: &Marks, deduction: &Deduction) -> Pattern {
    match (deduction.strategy, &deduction.argument) {
        (Strategy::Pointing, Argument::Locked { digit, base, .. }) => {
            let places = marks.places(*digit) & base[0].cells();
            if places.size() == 3 { POINTING_TRIPLE } else { POINTING_PAIR }
        }
        (_, Argument::Links(digit, links)) => strong_links(marks, *digit, links),
        (strategy, Argument::Deadly(pattern)) => deadly(strategy, pattern.outcome),
        (Strategy::Cycle, Argument::Chains { cases, .. }) => cycle(&Hops::of(&cases[0])),
        (Strategy::ForcingChain, Argument::Chains { cases, .. }) => {
            chain(marks, &Hops::of(&cases[0]))
        }
        (strategy, _) => only_pattern(strategy),
    }
}

/// That of a strategy whose steps all go by one name.
fn only_pattern(strategy: Strategy) -> Pattern {
    match strategy {
        Strategy::LastDigit => FULL_HOUSE,
        Strategy::HiddenSingle => HIDDEN_SINGLE,
        Strategy::NakedSingle => NAKED_SINGLE,
        Strategy::DirectPointing => POINTING_SINGLE,
        Strategy::DirectClaiming => BOX_LINE_SINGLE,
        Strategy::DirectHiddenPair => HIDDEN_PAIR_SINGLE,
        Strategy::DirectHiddenTriple => HIDDEN_TRIPLE_SINGLE,
        Strategy::Claiming => BOX_LINE,
        Strategy::NakedPair => NAKED_PAIR,
        Strategy::NakedTriple => NAKED_TRIPLE,
        Strategy::NakedQuad => NAKED_QUAD,
        Strategy::HiddenPair => HIDDEN_PAIR,
        Strategy::HiddenTriple => HIDDEN_TRIPLE,
        Strategy::HiddenQuad => HIDDEN_QUAD,
        Strategy::XWing => X_WING,
        Strategy::Swordfish => SWORDFISH,
        Strategy::Jellyfish => JELLYFISH,
        Strategy::XyWing => XY_WING,
        Strategy::XyzWing => XYZ_WING,
        Strategy::WxyzWing => WXYZ_WING,
        Strategy::VwxyzWing => VWXYZ_WING,
        Strategy::UvwxyzWing => UVWXYZ_WING,
        Strategy::TuvwxyzWing => TUVWXYZ_WING,
        Strategy::AlignedPair => ALIGNED_PAIR,
        Strategy::AlignedTriple => ALIGNED_TRIPLE,
        Strategy::Nishio => NISHIO,
        Strategy::CellChains => CELL_CHAINS,
        Strategy::RegionChains => REGION_CHAINS,
        Strategy::DynamicChains => DYNAMIC_CHAINS,
        Strategy::DynamicChainsPlus => DYNAMIC_CHAINS_PLUS,
        Strategy::NestedChains => NESTED_CHAINS,
        Strategy::Trial => TRIAL,
        _ => unreachable!("{strategy} has several patterns, or none"),
    }
}

fn deadly(strategy: Strategy, outcome: DeadlyOutcome) -> Pattern {
    let [one_cell, one_digit, subset, taken] = match strategy {
        Strategy::UniqueRectangle => [RECTANGLE_1, RECTANGLE_2, RECTANGLE_3, RECTANGLE_4],
        Strategy::UniqueLoop => [LOOP_1, LOOP_2, LOOP_3, LOOP_4],
        _ => [BUG_1, BUG_2, BUG_3, BUG_4],
    };
    match outcome {
        DeadlyOutcome::OneCell => one_cell,
        DeadlyOutcome::OneDigit => one_digit,
        DeadlyOutcome::Naked(_) | DeadlyOutcome::Hidden(_) => subset,
        DeadlyOutcome::Taken(..) => taken,
    }
}

fn is_grouped(link: &StrongLink) -> bool {
    (link.near | link.far).size() > 2
}

/// Whether a chain is longer than two links, and its links are joined by strong links too.
fn is_colouring(marks: &Marks, digit: Digit, links: &[StrongLink]) -> bool {
    let is_strong = |ends: Cells| {
        ends.size() == 2 && ends.houses().any(|it| marks.places(digit) & it.cells() == ends)
    };
    links.len() > 2
        && !links.iter().any(is_grouped)
        && links.windows(2).all(|joined| is_strong(joined[0].far | joined[1].near))
}

pub fn strong_links(marks: &Marks, digit: Digit, links: &[StrongLink]) -> Pattern {
    let has_group = links.iter().any(is_grouped);
    let &[one, other] = links else {
        return match has_group {
            true => GROUPED_X_CHAIN,
            false if is_colouring(marks, digit, links) => COLOURING,
            false => X_CHAIN,
        };
    };
    let is_in_box = |link: &StrongLink| link.house.kind() == HouseKind::Box;
    let is_plain_line = |link: &StrongLink| !is_in_box(link) && !is_grouped(link);
    if links.iter().any(is_in_box) {
        return match has_group {
            false => TURBOT_FISH,
            true if links.iter().any(is_plain_line) => EMPTY_RECTANGLE,
            true => GROUPED_TURBOT_FISH,
        };
    }
    match (one.house.kind() == other.house.kind(), has_group) {
        (false, false) => KITE,
        (false, true) => GROUPED_KITE,
        (true, false) => SKYSCRAPER,
        (true, true) if !lie_in_a_line(one.far | other.near) => GROUPED_X_CHAIN,
        (true, true) if !corners(one, other).is_empty() => FINNED_X_WING,
        (true, true) => SASHIMI_X_WING,
    }
}

fn lie_in_a_line(cells: Cells) -> bool {
    cells.houses().any(|house| house.kind() != HouseKind::Box)
}

/// Of the outer ends of two parallel links, the cells that are level with each other.
pub fn corners(one: StrongLink, other: StrongLink) -> Cells {
    let pairs = one.near.flat_map(|near| other.far.map(move |far| Cells::from(near) | far.into()));
    pairs.filter(|&pair| lie_in_a_line(pair)).flatten().collect()
}

/// The strong links of a chain of candidates, and the digits on its way.
struct Hops {
    slots: Vec<Slot>,
    /// The digit that it starts from.
    digit: Digit,
    has_one_digit: bool,
}

impl Hops {
    fn of(nodes: &[Inference]) -> Hops {
        let slot = |node: &Inference| match node.cause {
            Cause::Last(slot) => Some(slot),
            _ => None,
        };
        let digit = nodes[0].candidate.digit;
        Hops {
            slots: nodes.iter().filter_map(slot).collect(),
            digit,
            has_one_digit: nodes.iter().all(|node| node.candidate.digit == digit),
        }
    }

    /// The cells of its links, if each lies within one.
    fn bivalue_cells(&self) -> Option<Cells> {
        let cell = |slot: &Slot| match *slot {
            Slot::Cell(cell) => Some(cell),
            Slot::House(..) => None,
        };
        self.slots.iter().map(cell).collect()
    }
}

fn cycle(hops: &Hops) -> Pattern {
    match hops.bivalue_cells() {
        _ if hops.has_one_digit => X_CYCLE,
        Some(_) => XY_CYCLE,
        None => NICE_LOOP,
    }
}

fn chain(marks: &Marks, hops: &Hops) -> Pattern {
    let are_alike = |cells: Cells| {
        let first = cells.first().map(|cell| marks.candidates(cell));
        cells.map(|cell| marks.candidates(cell)).all(|digits| Some(digits) == first)
    };
    match (hops.bivalue_cells(), &hops.slots[..]) {
        _ if hops.has_one_digit => X_CHAIN,
        (Some(cells), _) if are_alike(cells) => REMOTE_PAIR,
        (Some(_), _) => XY_CHAIN,
        (None, &[Slot::Cell(one), Slot::House(_, link), Slot::Cell(other)])
            if link != hops.digit
                && [one, other].map(|cell| marks.candidates(cell))
                    == [[link, hops.digit].into_iter().collect(); 2] =>
        {
            W_WING
        }
        _ => ALTERNATING_CHAIN,
    }
}
