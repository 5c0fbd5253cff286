//! Deadly patterns in words.

use super::names::{cell, cells, digits, house, result, seen_by};
use crate::logic::deduction::{DeadlyOutcome, DeadlyPattern, Deduction};
use crate::logic::digits::DigitSet;
use crate::logic::scale::Strategy;
use gridwright_base::Joint::{And, Or};
use gridwright_base::{Phrase, phrase};
use gridwright_sudoku::puzzle::cells::Cells;

pub fn reason(deduction: &Deduction, deadly: &DeadlyPattern) -> Phrase {
    let danger = match deduction.strategy {
        Strategy::Bug => grave(deadly),
        _ => swap(deadly),
    };
    phrase!(
        "assumes-uniqueness",
        "This step assumes that the solution is unique. {danger} {outcome}",
        danger,
        outcome = outcome(deduction, deadly)
    )
}

fn swap(deadly: &DeadlyPattern) -> Phrase {
    let pair: DigitSet = deadly.pattern.iter().map(|it| it.digit).collect();
    phrase!(
        "deadly-swap",
        "If {cells} all held {digits}, the two digits could change places there, and the \
             puzzle would have a second solution.",
        cells = cells(deadly.cells, And),
        digits = digits(pair, Or)
    )
}

fn grave(deadly: &DeadlyPattern) -> Phrase {
    let extras = deadly.extras.iter().map(|it| {
        phrase!("digit-in-cell", "the {digit} in {cell}", digit = it.digit, cell = cell(it.cell))
    });
    phrase!(
        "deadly-grave",
        "Without {extras}, every blank would have two candidates, and every missing digit \
             two places in each row, column and box. Such a grid has two solutions or none.",
        extras = Phrase::list(extras, And)
    )
}

fn outcome(deduction: &Deduction, deadly: &DeadlyPattern) -> Phrase {
    let result = result(&deduction.effect);
    let roofs: Cells = deadly.extras.iter().map(|extra| extra.cell).collect();
    let extras: DigitSet = deadly.extras.iter().map(|extra| extra.digit).collect();
    let one_is_extra = phrase!(
        "one-is-extra",
        "So {cells} must be {digits}.",
        cells = cells(roofs, Or),
        digits = digits(extras, Or)
    );
    match deadly.outcome {
        DeadlyOutcome::OneCell => phrase!(
            "deadly-one-cell",
            "{one_is_extra} That means that {result}.",
            one_is_extra,
            result
        ),
        DeadlyOutcome::OneDigit => phrase!(
            "deadly-one-digit",
            "So {seen}",
            seen = seen_by(roofs, deduction.effect.candidates())
        ),
        DeadlyOutcome::Taken(home, digit) => phrase!(
            "deadly-taken",
            "{one_is_extra} And one of the two must be {digit}, which has no other place in \
             {house}. That fills them both, so {result}.",
            one_is_extra,
            digit,
            house = house(home),
            result
        ),
        DeadlyOutcome::Naked(set) => phrase!(
            "deadly-naked",
            "{one_is_extra} Whichever it is, that cell and {cells} use up the digits {digits}, \
             which leaves none for the rest of {house}. So {result}.",
            one_is_extra,
            cells = cells(set.cells, And),
            digits = digits(set.digits, And),
            house = house(set.house),
            result
        ),
        DeadlyOutcome::Hidden(set) => phrase!(
            "deadly-hidden",
            "{one_is_extra} In {house}, the digits {digits} can only go in {cells}. With one \
             of those cells taken, they fill all the others. So {result}.",
            one_is_extra,
            house = house(set.house),
            digits = digits(set.digits, And),
            cells = cells(set.cells, And),
            result
        ),
    }
}
