//! Locked candidates, subsets and fish in words.

use super::names::{cells, digits, house, houses, number};
use crate::logic::deduction::Argument;
use crate::logic::marks::Marks;
use gridwright_base::Joint::{And, Or};
use gridwright_base::{Phrase, phrase, term};
use gridwright_sudoku::puzzle::cells::{House, HouseKind};

/// The sentences before the result.
pub fn pattern(marks: &Marks, argument: &Argument) -> Phrase {
    match *argument {
        Argument::Locked { digit, ref base, ref cover } if base.len() == 1 => phrase!(
            "locked",
            "In {base}, the {digit} can only go in {cells}. Whichever it is, that is also the \
             {digit} of {cover}.",
            base = houses(base),
            digit,
            cells = cells(marks.places(digit) & base[0].cells(), Or),
            cover = houses(cover)
        ),
        Argument::Locked { digit, ref base, ref cover } => {
            let lines = |of: &House| {
                if of.kind() == HouseKind::Row {
                    term!("lines-rows", "rows")
                } else {
                    term!("lines-columns", "columns")
                }
            };
            phrase!(
                "fish",
                "In {base}, the {digit}s can only go in {cover}. Each of these {number} \
             {base_lines} needs one, which uses up the {digit}s of those {cover_lines} and \
             leaves none for their other cells.",
                base = houses(base),
                digit,
                cover = houses(cover),
                number = number(base.len()),
                base_lines = lines(&base[0]),
                cover_lines = lines(&cover[0])
            )
        }
        Argument::Naked(set) => phrase!(
            "naked-set",
            "In {house}, the cells {cells} have only the candidates {digits} between them. \
             These {number} cells need all of those digits, which leaves none for the rest of \
             {house}.",
            house = house(set.house),
            cells = cells(set.cells, And),
            digits = digits(set.digits, And),
            number = number(set.cells.size())
        ),
        Argument::Hidden(set) => phrase!(
            "hidden-set",
            "In {house}, the digits {digits} can only go in {cells}. They fill these {number} \
             cells, and leave no room there for another digit.",
            house = house(set.house),
            digits = digits(set.digits, And),
            cells = cells(set.cells, And),
            number = number(set.cells.size())
        ),
        _ => unreachable!("the others have sentences of their own"),
    }
}
