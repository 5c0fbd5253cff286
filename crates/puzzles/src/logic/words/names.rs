//! What cells, houses and lists of them are called.

use crate::logic::deduction::StepEffect;
use crate::logic::digits::{Digit, DigitSet};
use crate::logic::marks::{Candidate, Marks};
use crate::logic::scale::Rating;
use gridwright_base::Joint::{self, And, Or};
use gridwright_base::{Phrase, Term, phrase, term};
use gridwright_sudoku::puzzle::cells::{Cell, Cells, House, HouseKind};

const BOXES: [Term; 9] = [
    term!("box-1", "the top left box"),
    term!("box-2", "the top middle box"),
    term!("box-3", "the top right box"),
    term!("box-4", "the middle left box"),
    term!("box-5", "the centre box"),
    term!("box-6", "the middle right box"),
    term!("box-7", "the bottom left box"),
    term!("box-8", "the bottom middle box"),
    term!("box-9", "the bottom right box"),
];

const NUMBERS: [Term; 9] = [
    term!("number-1", "one"),
    term!("number-2", "two"),
    term!("number-3", "three"),
    term!("number-4", "four"),
    term!("number-5", "five"),
    term!("number-6", "six"),
    term!("number-7", "seven"),
    term!("number-8", "eight"),
    term!("number-9", "nine"),
];

impl From<Digit> for Phrase {
    fn from(digit: Digit) -> Phrase {
        digit.value().into()
    }
}

#[doc(hidden)]
impl From<Rating> for Phrase {
    fn from(rating: Rating) -> Phrase {
        Phrase::decimal(rating)
    }
}

/// A count from one to nine as a word, which cannot be taken for a digit of the grid.
pub fn number(count: usize) -> Term {
    NUMBERS[count - 1]
}

pub fn cell(cell: Cell) -> Phrase {
    phrase!("cell-short", "r{row}c{column}", row = cell.row() + 1, column = cell.column() + 1)
}

pub fn cells(cells: Cells, joint: Joint) -> Phrase {
    Phrase::list(cells.map(cell), joint)
}

pub fn digits(digits: DigitSet, joint: Joint) -> Phrase {
    Phrase::list(digits.digits(), joint)
}

pub fn house(house: House) -> Phrase {
    houses(&[house])
}

/// They are of one kind, and only lines come several at a time.
pub fn houses(houses: &[House]) -> Phrase {
    let numbers = Phrase::list(houses.iter().map(|house| house.place() + 1), And);
    match houses[0].kind() {
        HouseKind::Row => phrase!("rows", "{numbers|row|rows} {numbers}", numbers),
        HouseKind::Column => phrase!("columns", "{numbers|column|columns} {numbers}", numbers),
        HouseKind::Box => BOXES[houses[0].place()].into(),
    }
}

pub fn is(candidate: Candidate) -> Phrase {
    phrase!("is", "{cell} is {digit}", cell = cell(candidate.cell), digit = candidate.digit)
}

pub fn is_not(candidate: Candidate) -> Phrase {
    phrase!("is-not", "{cell} is not {digit}", cell = cell(candidate.cell), digit = candidate.digit)
}

/// As in "r1c2 can only be 4, 5 or 6".
pub fn can_only_be(marks: &Marks, place: Cell) -> Phrase {
    phrase!(
        "can-only-be",
        "{cell} can only be {digits}",
        cell = cell(place),
        digits = digits(marks.candidates(place), Or)
    )
}

/// As in "r1c2 is 4" or "r1c2 cannot be 4".
pub fn result(effect: &StepEffect) -> Phrase {
    match effect {
        StepEffect::Place(candidate) => is(*candidate),
        StepEffect::Remove(victims) => cannot_be(victims),
    }
}

/// The end of an argument that one of the `holders` has the victims' digit.
pub fn seen_by(holders: Cells, victims: &[Candidate]) -> Phrase {
    let digit = victims[0].digit;
    let places: Cells = victims.iter().map(|victim| victim.cell).collect();
    let them = match holders.size() {
        1 => term!("them-one", "that cell"),
        2 => term!("them-both", "both"),
        _ => term!("them-all", "all of them"),
    };
    phrase!(
        "seen-by",
        "{holders} is {digit}. {cells} {cells|sees|see} {them}, so {cells|it|they} cannot \
             be {digit}.",
        holders = cells(holders, Or),
        digit,
        cells = cells(places, And),
        them
    )
}

/// As in "r1c2 and r1c3 cannot be 4 or 5, and r2c2 cannot be 4".
pub fn cannot_be(victims: &[Candidate]) -> Phrase {
    // Cells that lose the same digits share a clause.
    let mut groups: Vec<(DigitSet, Cells)> = Vec::new();
    for place in victims.iter().map(|victim| victim.cell).collect::<Cells>() {
        let here = victims.iter().filter(|victim| victim.cell == place);
        let lost: DigitSet = here.map(|victim| victim.digit).collect();
        match groups.iter_mut().find(|(known, _)| *known == lost) {
            Some((_, places)) => *places = *places | place.into(),
            None => groups.push((lost, place.into())),
        }
    }
    let clause = |&(lost, places): &(DigitSet, Cells)| {
        phrase!(
            "cannot-be",
            "{cells} cannot be {digits}",
            cells = cells(places, And),
            digits = digits(lost, Or)
        )
    };
    let both = |first: Phrase, second: Phrase| {
        phrase!("both-clauses", "{first}, and {second}", first, second)
    };
    groups.iter().map(clause).reduce(both).expect("a removal has a victim")
}
