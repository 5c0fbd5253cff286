//! What a technique finds: a change to the marks, and the argument that forces it.

use super::digits::{Digit, DigitSet};
use super::marks::{Candidate, Marks, Slot};
use super::scale::{Rating, Strategy};
use gridwright_sudoku::puzzle::cells::{Cell, Cells, House};

#[derive(Clone, Debug, PartialEq)]
pub struct Deduction {
    pub strategy: Strategy,
    pub rating: Rating,
    pub effect: StepEffect,
    pub argument: Argument,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StepEffect {
    Place(Candidate),
    Remove(Vec<Candidate>),
}

/// Why a deduction holds. The module of each technique has a drawing of it.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// The slot has one option.
    Single(Slot),
    /// The digit's places in the `base` houses lie in as many `cover` houses.
    Locked {
        digit: Digit,
        base: Vec<House>,
        cover: Vec<House>,
    },
    /// The cells have only these digits.
    Naked(Subset),
    /// The digits have only these cells.
    Hidden(Subset),
    /// What the first argument would remove leaves the slot one option.
    Direct(Box<Argument>, Slot),
    /// The far end of each link sees the near end of the next.
    Links(Digit, Vec<StrongLink>),
    /// Whatever the pivot holds, it or a wing is the digit.
    Pivot {
        pivot: Cell,
        wings: [Cell; 2],
        digit: Digit,
    },
    /// The set has one digit to spare, and loses `link` if the pair takes that.
    Wing {
        set: Subset,
        pair: Cell,
        link: Digit,
        /// Whether both digits of the pair are links.
        is_double: bool,
    },
    /// No filling of `cells` may take all the candidates of a witness.
    Exclusion {
        cells: Cells,
        witnesses: Cells,
    },
    Deadly(Box<DeadlyPattern>),
    /// One case for each option of the slot. Without a slot there is a case for a candidate and
    /// one for its absence, or a single case that refutes itself or closes a loop.
    Chains {
        over: Option<Slot>,
        cases: Vec<Vec<Inference>>,
    },
    /// The same, where some nodes are false by one of the lemmas. Every case assumes a candidate.
    Nested {
        over: Option<Slot>,
        cases: Vec<Vec<Inference>>,
        lemmas: Vec<Lemma>,
    },
    /// A search found it.
    Trial,
}

/// A step inside a nested chain. It removes only what the chain needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Lemma {
    /// The index of the case in which it holds.
    pub case: usize,
    /// What that case has ruled out before, as far as it needs that.
    pub given: Vec<Candidate>,
    /// Its rating is the least of its strategy, since only the whole chain is rated.
    pub deduction: Deduction,
}

impl Lemma {
    /// The marks on which it holds, from those of the chain that it is in.
    pub fn marks(&self, outer: &Marks) -> Marks {
        let mut marks = outer.clone();
        self.given.iter().for_each(|&candidate| marks.erase(candidate));
        marks
    }
}

/// Some cells of a house, and some digits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Subset {
    pub house: House,
    pub cells: Cells,
    pub digits: DigitSet,
}

/// A digit's places in a house, as two groups. If one lacks the digit, the other has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StrongLink {
    pub house: House,
    pub near: Cells,
    pub far: Cells,
}

/// Cells that could be filled in two ways if they held only the `pattern`. So one of the `extras`
/// is true.
#[derive(Clone, Debug, PartialEq)]
pub struct DeadlyPattern {
    pub cells: Cells,
    pub pattern: Vec<Candidate>,
    pub extras: Vec<Candidate>,
    pub outcome: DeadlyOutcome,
}

/// What follows from the extras of a deadly pattern.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DeadlyOutcome {
    /// They lie in one cell, which loses the pattern's digits. Players call this type 1.
    OneCell,
    /// They are one digit, which leaves all that sees them (type 2).
    OneDigit,
    /// They lie in two cells, of which one must hold this digit of the pattern (type 4).
    Taken(House, Digit),
    /// They act as one more cell of this subset (type 3).
    Naked(Subset),
    /// At most one of their two cells holds a digit of this subset (also type 3).
    Hidden(Subset),
}

/// A node of a chain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Inference {
    pub candidate: Candidate,
    pub cause: Cause,
}

/// Why a node of a chain is true or false.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    AssumedTrue,
    AssumedFalse,
    /// It is false, since this rival is true.
    Rival(Candidate),
    /// It is true, since the slot's other options are false.
    Last(Slot),
    /// It is false by the lemma with this index.
    Lemma(usize),
}

impl Inference {
    pub fn is_true(self) -> bool {
        matches!(self.cause, Cause::AssumedTrue | Cause::Last(_))
    }
}

impl Argument {
    /// Adds the premises: the slots whose options the argument takes to be complete.
    pub fn add_slots(&self, slots: &mut Vec<Slot>) {
        self.add_outline_slots(slots);
        self.lemmas().iter().for_each(|lemma| lemma.deduction.argument.add_slots(slots));
    }

    /// The same without those of its lemmas.
    pub fn add_outline_slots(&self, slots: &mut Vec<Slot>) {
        let cells = |cells: Cells| cells.map(Slot::Cell);
        let digit_slots =
            |set: Subset| set.digits.digits().map(move |it| Slot::House(set.house, it));
        match *self {
            Argument::Single(slot) => slots.push(slot),
            Argument::Locked { digit, ref base, .. } => {
                slots.extend(base.iter().map(|&house| Slot::House(house, digit)));
            }
            Argument::Naked(set) => slots.extend(cells(set.cells)),
            Argument::Hidden(set) => slots.extend(digit_slots(set)),
            Argument::Direct(ref first, slot) => {
                first.add_slots(slots);
                slots.push(slot);
            }
            Argument::Links(digit, ref links) => {
                slots.extend(links.iter().map(|link| Slot::House(link.house, digit)));
            }
            Argument::Pivot { pivot, wings: [one, other], .. } => {
                slots.extend([pivot, one, other].map(Slot::Cell));
            }
            Argument::Wing { set, pair, .. } => slots.extend(cells(set.cells | pair.into())),
            Argument::Exclusion { cells: base, witnesses } => slots.extend(cells(base | witnesses)),
            Argument::Deadly(ref deadly) => {
                slots.extend(cells(deadly.cells));
                match deadly.outcome {
                    DeadlyOutcome::OneCell | DeadlyOutcome::OneDigit => {}
                    DeadlyOutcome::Taken(house, digit) => slots.push(Slot::House(house, digit)),
                    DeadlyOutcome::Naked(set) => slots.extend(cells(set.cells)),
                    DeadlyOutcome::Hidden(set) => slots.extend(digit_slots(set)),
                }
            }
            Argument::Chains { over, ref cases } | Argument::Nested { over, ref cases, .. } => {
                slots.extend(over);
                for node in cases.iter().flatten() {
                    if let Cause::Last(slot) = node.cause {
                        slots.push(slot);
                    }
                }
            }
            Argument::Trial => {}
        }
    }

    pub fn lemmas(&self) -> &[Lemma] {
        match self {
            Argument::Nested { lemmas, .. } => lemmas,
            _ => &[],
        }
    }

    /// The premises, each once.
    pub fn slots(&self) -> Vec<Slot> {
        let mut slots = Vec::new();
        self.add_slots(&mut slots);
        slots.sort();
        slots.dedup();
        slots
    }
}

impl StepEffect {
    pub fn apply(&self, marks: &mut Marks) {
        match self {
            StepEffect::Place(candidate) => marks.fill(*candidate),
            StepEffect::Remove(candidates) => candidates.iter().for_each(|&it| marks.erase(it)),
        }
    }

    pub fn candidates(&self) -> &[Candidate] {
        match self {
            StepEffect::Place(candidate) => std::slice::from_ref(candidate),
            StepEffect::Remove(candidates) => candidates,
        }
    }
}
