//! Singles in words. They name their cell in full, since they are a beginner's first steps.

use super::names::{cells, digits, house};
use super::subsets;
use crate::logic::deduction::{Argument, Deduction};
use crate::logic::digits::DigitSet;
use crate::logic::forcing::Forcing;
use crate::logic::marks::{Candidate, Marks, Slot};
use crate::logic::scale::Strategy;
use gridwright_base::Joint::{And, Or};
use gridwright_base::{Phrase, phrase};
use gridwright_sudoku::puzzle::cells::Cells;

pub fn single(marks: &Marks, deduction: &Deduction, slot: Slot) -> Phrase {
    let Candidate { cell, digit } = deduction.effect.candidates()[0];
    let forcing = Forcing::of(marks, deduction);
    match slot {
        Slot::House(home, _) if deduction.strategy == Strategy::LastDigit => {
            phrase!(
                "full-house",
                "Only the {digit} is missing from {house}, so it goes in {cell}.",
                digit,
                house = house(home),
                cell
            )
        }
        Slot::House(home, _) => {
            let place = phrase!(
                "hidden-single",
                "In {house}, the only place left for {digit} is {cell}.",
                house = house(home),
                digit,
                cell
            );
            Phrase::sentences([place].into_iter().chain(other_blanks(&forcing)))
        }
        Slot::Cell(_) => {
            let struck: DigitSet = forcing.struck.iter().map(|it| it.digit).collect();
            let only = phrase!(
                "naked-single",
                "The only digit left for the cell in {cell} is {digit}.",
                cell,
                digit
            );
            let others = match struck.is_empty() {
                true => phrase!(
                    "naked-single-others",
                    "Its row, column and box already hold every other digit."
                ),
                false => phrase!(
                    "naked-single-others-but",
                    "Its row, column and box already hold every other digit but {digits}, which it has \
             lost before.",
                    digits = digits(struck, And)
                ),
            };
            Phrase::sentences([only, others])
        }
    }
}

/// A pattern, and the hidden single that it leaves.
pub fn direct(marks: &Marks, deduction: &Deduction, first: &Argument, slot: Slot) -> Phrase {
    let placed @ Candidate { cell, digit } = deduction.effect.candidates()[0];
    let Slot::House(home, _) = slot else { unreachable!("a direct step ends in a hidden single") };
    let lost: Cells = marks.options(slot).filter(|&it| it != placed).map(|it| it.cell).collect();
    phrase!(
        "direct-single",
        "{pattern} So {digit} cannot go in {cells}, and in {house} its only place left is \
             {cell}.",
        pattern = subsets::pattern(marks, first),
        digit,
        cells = cells(lost, Or),
        house = house(home),
        cell
    )
}

/// The sentences on why a hidden single's digit fits no other blank.
fn other_blanks(Forcing { written, struck }: &Forcing) -> Vec<Phrase> {
    let places = |list: &[Candidate]| list.iter().map(|it| it.cell).collect::<Cells>();
    let mut sentences = Vec::new();
    if let Some(Candidate { digit, .. }) = struck.first() {
        sentences.push(phrase!(
            "removed-before",
            "The {digit} was removed from {cells} before.",
            digit,
            cells = cells(places(struck), And)
        ));
    }
    if let Some(Candidate { digit, .. }) = written.first() {
        sentences.push(phrase!(
            "rule-out-blanks",
            "The {digit}{cells||s} in {cells} {cells|rules|rule} out every other blank there.",
            digit,
            cells = cells(places(written), And)
        ));
    }
    sentences
}
