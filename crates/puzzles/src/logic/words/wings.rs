//! Wings and aligned exclusion in words.

use super::names::{can_only_be, cannot_be, cell, cells, digits, house, is, number, seen_by};
use crate::logic::deduction::Subset;
use crate::logic::digits::Digit;
use crate::logic::marks::{Candidate, Marks};
use gridwright_base::Joint::{And, Or};
use gridwright_base::{Phrase, phrase};
use gridwright_sudoku::puzzle::cells::{Cell, Cells};

pub fn pivoted(
    marks: &Marks,
    pivot: Cell,
    wings: [Cell; 2],
    digit: Digit,
    victims: &[Candidate],
) -> Phrase {
    let cases = wings.map(|wing| {
        let taken = digits(marks.candidates(wing).without(digit.into()), Or);
        phrase!(
            "pivot-case",
            "If it is {taken}, then {wing} loses its {taken} and must be {digit}.",
            taken,
            wing = cell(wing),
            digit
        )
    });
    let holders = wings.into_iter().chain([pivot]).collect::<Cells>() & marks.places(digit);
    phrase!(
        "pivot",
        "{pivot}. {cases} In every case, {seen}",
        pivot = can_only_be(marks, pivot),
        cases = Phrase::sentences(cases),
        seen = seen_by(holders, victims)
    )
}

fn almost_locked(marks: &Marks, set: Subset, pair: Cell) -> Phrase {
    phrase!(
        "almost-locked",
        "In {house}, the {cell_number} cells {cells} have only {digit_number} candidates \
             between them: {digits}. Now {pair}.",
        house = house(set.house),
        cell_number = number(set.cells.size()),
        cells = cells(set.cells, And),
        digit_number = number(set.digits.size()),
        digits = digits(set.digits, And),
        pair = can_only_be(marks, pair)
    )
}

pub fn large(marks: &Marks, set: Subset, pair: Cell, link: Digit, victims: &[Candidate]) -> Phrase {
    let other = victims[0].digit;
    phrase!(
        "large-wing",
        "{set} If it is {link}, it takes the {link} from {cells}. The {number} cells then \
             need all the digits that they have left, and so one of them is {other}. Either \
             way, {seen}",
        set = almost_locked(marks, set, pair),
        link,
        cells = cells(set.cells & marks.places(link), And),
        number = number(set.cells.size()),
        other,
        seen = seen_by((set.cells | pair.into()) & marks.places(other), victims)
    )
}

pub fn doubly_linked(marks: &Marks, set: Subset, pair: Cell, victims: &[Candidate]) -> Phrase {
    phrase!(
        "doubly-linked",
        "{set} Whichever it is, it takes that digit from those cells, which then need all \
             the others. So each of the {number} digits is in one of these cells or in {cell}, \
             and leaves every cell that sees all its places there: {result}.",
        set = almost_locked(marks, set, pair),
        number = number(set.digits.size()),
        cell = cell(pair),
        result = cannot_be(victims)
    )
}

pub fn exclusion(marks: &Marks, base: Cells, witnesses: Cells, victims: &[Candidate]) -> Phrase {
    let with_candidates = |it| {
        phrase!(
            "cell-with-candidates",
            "{cell} ({digits})",
            cell = cell(it),
            digits = digits(marks.candidates(it), Or)
        )
    };
    let trial = |&victim: &Candidate| {
        let others = cells(base - victim.cell.into(), And);
        phrase!(
            "exclusion-trial",
            "If {claim}, every way to fill {others} does just that.",
            claim = is(victim),
            others
        )
    };
    phrase!(
        "exclusion",
        "{cells} each see {witnesses}. So together they must not take all the candidates \
             of one of those cells. {trials} So {result}.",
        cells = cells(base, And),
        witnesses = Phrase::list(witnesses.map(with_candidates), And),
        trials = Phrase::sentences(victims.iter().map(trial)),
        result = cannot_be(victims)
    )
}
