//! A step in sentences that a newspaper's reader can follow: what there is to see, what follows
//! from it, and the result. No sentence sets two numbers side by side that mean different things.

mod chains;
mod links;
mod names;
mod nested;
mod singles;
mod subsets;
mod uniqueness;
mod wings;

use self::names::{house, result};
pub use self::nested::label;
use super::deduction::{Argument, Deduction};
use super::digits::Digit;
use super::marks::{Candidate, Marks, Slot};
use gridwright_base::{Phrase, phrase};
use gridwright_sudoku::puzzle::cells::{Cells, House};

/// Where a reader should look.
pub enum Focus {
    House(House),
    Cells(Cells),
    Digit(Digit),
}

impl Focus {
    pub fn cells(&self, marks: &Marks) -> Cells {
        match *self {
            Focus::House(house) => house.cells(),
            Focus::Cells(cells) => cells,
            Focus::Digit(digit) => marks.places(digit),
        }
    }
}

pub fn focus(deduction: &Deduction) -> Focus {
    match deduction.argument {
        Argument::Single(Slot::House(house, _)) | Argument::Direct(_, Slot::House(house, _)) => {
            Focus::House(house)
        }
        Argument::Locked { ref base, .. } if base.len() == 1 => Focus::House(base[0]),
        Argument::Naked(set) | Argument::Hidden(set) | Argument::Wing { set, .. } => {
            Focus::House(set.house)
        }
        Argument::Locked { digit, .. } | Argument::Links(digit, _) => Focus::Digit(digit),
        Argument::Pivot { pivot, .. } => Focus::Cells(pivot.into()),
        Argument::Exclusion { cells, .. } => Focus::Cells(cells),
        Argument::Deadly(ref deadly) => {
            Focus::Cells(deadly.extras.iter().map(|it| it.cell).collect())
        }
        Argument::Chains { ref cases, .. } | Argument::Nested { ref cases, .. } => {
            Focus::Cells(cases.iter().map(|nodes| nodes[0].candidate.cell).collect())
        }
        _ => Focus::Cells(deduction.effect.candidates()[0].cell.into()),
    }
}

/// A sentence that names the focus, and gives nothing away.
pub fn nudge(deduction: &Deduction) -> Phrase {
    match focus(deduction) {
        Focus::House(place) => phrase!("look-at-house", "Look at {house}.", house = house(place)),
        Focus::Cells(places) => {
            let cell = |cell| phrase!("the-cell-in", "the cell in {cell}", cell);
            let mut cells: Vec<_> = places.map(cell).collect();
            let cells = match cells.pop_if(|_| !places.is_single()) {
                Some(last) => phrase!(
                    "and-at",
                    "{most} and at {last}",
                    most = Phrase::joined(cells, ", "),
                    last
                ),
                None => Phrase::joined(cells, ""),
            };
            phrase!("look-at-cells", "Look at {cells}.", cells)
        }
        Focus::Digit(digit) => {
            phrase!("look-at-digit", "Look at the places that are left for {digit}.", digit)
        }
    }
}

/// The whole argument and its result. The marks are those before the deduction.
pub fn reason(marks: &Marks, deduction: &Deduction) -> Phrase {
    let beneath = nested::lemma_lines(marks, deduction.argument.lemmas(), 1);
    Phrase::joined([outline(marks, deduction)].into_iter().chain(beneath), "\n")
}

/// The same in one line, which only names the lemmas.
pub fn outline(marks: &Marks, deduction: &Deduction) -> Phrase {
    let effect = &deduction.effect;
    let victims = effect.candidates();
    match deduction.argument {
        Argument::Single(slot) => singles::single(marks, deduction, slot),
        Argument::Direct(ref first, slot) => singles::direct(marks, deduction, first, slot),
        Argument::Locked { .. } | Argument::Naked(_) | Argument::Hidden(_) => {
            phrase!(
                "pattern-so",
                "{pattern} So {result}.",
                pattern = subsets::pattern(marks, &deduction.argument),
                result = result(effect)
            )
        }
        Argument::Links(digit, ref links) => links::reason(marks, digit, links, victims),
        Argument::Pivot { pivot, wings, digit } => {
            wings::pivoted(marks, pivot, wings, digit, victims)
        }
        Argument::Wing { set, pair, is_double: true, .. } => {
            wings::doubly_linked(marks, set, pair, victims)
        }
        Argument::Wing { set, pair, link, .. } => wings::large(marks, set, pair, link, victims),
        Argument::Exclusion { cells, witnesses } => {
            wings::exclusion(marks, cells, witnesses, victims)
        }
        Argument::Deadly(ref deadly) => uniqueness::reason(deduction, deadly),
        Argument::Chains { over, ref cases } | Argument::Nested { over, ref cases, .. } => {
            chains::reason(marks, deduction, over, cases)
        }
        Argument::Trial => {
            let Candidate { cell, digit } = victims[0];
            phrase!(
                "trial",
                "This step is a trial, since no technique here makes progress. A search shows that \
             every other digit in {cell} leads to a dead end, so it is {digit}.",
                cell,
                digit
            )
        }
    }
}
