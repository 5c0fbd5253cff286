//! Chains of strong links on one digit in words.

use super::names::{cells, house, houses, seen_by};
use crate::logic::deduction::StrongLink;
use crate::logic::digits::Digit;
use crate::logic::marks::{Candidate, Marks};
use crate::logic::pattern::catalogue::{COLOURING, FINNED_X_WING};
use crate::logic::pattern::{corners, strong_links};
use gridwright_base::Joint::{And, Or};
use gridwright_base::{Phrase, phrase};
use gridwright_sudoku::puzzle::cells::Cells;

pub fn reason(marks: &Marks, digit: Digit, links: &[StrongLink], victims: &[Candidate]) -> Phrase {
    let ends = links[0].near | links[links.len() - 1].far;
    let argument = match strong_links(marks, digit, links) {
        COLOURING => colours(digit, links),
        FINNED_X_WING => phrase!(
            "finned",
            "The {digit}s of {houses} would form an X-wing, but for the fin in {fin}. {hops}",
            digit,
            houses =
                houses(&[links[0].house.min(links[1].house), links[0].house.max(links[1].house)]),
            fin = cells(ends - corners(links[0], links[1]), And),
            hops = hops(digit, links)
        ),
        _ => hops(digit, links),
    };
    phrase!(
        "either-way-seen",
        "{argument} Either way, {seen}",
        argument,
        seen = seen_by(ends, victims)
    )
}

fn hops(digit: Digit, links: &[StrongLink]) -> Phrase {
    let StrongLink { house: home, near, far } = links[0];
    let first = phrase!(
        "first-hop",
        "In {house}, the {digit} can only go in {cells}. If it is not in {near}, it is in \
             {far}.",
        house = house(home),
        digit,
        cells = cells(near | far, Or),
        near = cells(near, Or),
        far = cells(far, Or)
    );
    let next = |link: &StrongLink| {
        phrase!(
            "next-hop",
            "Then {near} cannot be {digit}, so {house} has its {digit} in {far}.",
            near = cells(link.near, And),
            digit,
            house = house(link.house),
            far = cells(link.far, Or)
        )
    };
    Phrase::sentences([first].into_iter().chain(links[1..].iter().map(next)))
}

fn colours(digit: Digit, links: &[StrongLink]) -> Phrase {
    let path = links.iter().flat_map(|it| [it.near, it.far]).map(|it| cells(it, And));
    let colour = |end: fn(&StrongLink) -> Cells| cells(links.iter().flat_map(end).collect(), And);
    phrase!(
        "colours",
        "Follow the {digit}s along {path}. Each cell and the next are the only places for \
             {digit} in a row, column or box, so just one of the two is {digit}. Give them two \
             colours in turn: the {digit}s are either in {one}, or in {other}.",
        digit,
        path = Phrase::joined(path, ", "),
        one = colour(|link| link.near),
        other = colour(|link| link.far)
    )
}
