//! A deduction together with the marks that it was made on.

use super::deduction::{Argument, Cause, Deduction, Inference, Lemma, StepEffect, StrongLink};
use super::digits::Digit;
use super::forcing::Forcing;
use super::hint::Advice;
use super::marks::{Candidate, Marks, Slot};
use super::path::Explanation;
use super::scale::{Rating, Strategy};
use super::{pattern, words};
use gridwright_base::text::capitalized;
use gridwright_base::{Language, Phrase};
use gridwright_sudoku::Puzzle;
use gridwright_sudoku::puzzle::cells::Cell;
use std::fmt;

/// One step of a solution. It displays as its reason, in a few sentences, where `r2c7` is the cell
/// in row 2 and column 7. That is one line, and for a nested chain one more for each inner step.
#[derive(Clone, Debug)]
pub struct Step {
    clues: Puzzle,
    pub(crate) marks: Marks,
    pub(crate) deduction: Deduction,
    pub(crate) language: Language,
}

/// An arrow of a chain, from a cause to what it makes true or false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The cause.
    pub from: Candidate,
    /// What follows from it.
    pub to: Candidate,
    /// Whether `to` becomes true, because `from` is false. Otherwise it is the other way round.
    pub makes_true: bool,
    /// The step's chain that it belongs to, from 0.
    pub chain: usize,
}

/// A step inside a nested chain. It holds only in one of the chain's cases.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct InnerStep {
    /// What the outer step's text calls it: `A`, `B` and so on.
    pub label: String,
    /// The outer step's chain that it belongs to, from 0.
    pub chain: usize,
    /// The candidates which that chain has ruled out before, as far as it needs them.
    pub given: Vec<Candidate>,
    /// Its candidates lack those. Its rating is the least of its
    /// technique, since only the outer step is rated by length.
    pub step: Step,
}

impl Step {
    pub(super) fn new(clues: &Puzzle, marks: &Marks, deduction: Deduction) -> Step {
        Step { clues: *clues, marks: marks.clone(), deduction, language: Language::ENGLISH }
    }

    /// The same step, with its reason, [`title`](Step::title), [`lesson`](Step::lesson),
    /// [`nudge`](Step::nudge), JSON and picture in another language.
    #[must_use]
    pub fn in_language(self, language: Language) -> Step {
        Step { language, ..self }
    }

    /// Its technique.
    pub fn strategy(&self) -> Strategy {
        self.deduction.strategy
    }

    /// What players call its pattern in English, such as "two-string kite" or "unique rectangle, type 1".
    /// A name may become more exact between releases; match on [`strategy`](Step::strategy).
    pub fn name(&self) -> &'static str {
        pattern::of(&self.marks, &self.deduction).name.english
    }

    /// How its pattern works in general, in an English sentence or two that name no cell.
    pub fn about(&self) -> &'static str {
        pattern::of(&self.marks, &self.deduction).about.english
    }

    #[doc(hidden)]
    pub fn name_phrase(&self) -> Phrase {
        pattern::of(&self.marks, &self.deduction).name.into()
    }

    /// Its [`name`](Step::name) in its language, with a capital.
    pub fn title(&self) -> String {
        capitalized(self.language.say(self.name_phrase()))
    }

    /// [`about`](Step::about) in its language.
    pub fn lesson(&self) -> String {
        self.language.say(pattern::of(&self.marks, &self.deduction).about)
    }

    /// How hard it is.
    pub fn rating(&self) -> Rating {
        self.deduction.rating
    }

    /// The digit that it writes, which also leaves the cell's row, column and box.
    pub fn placed(&self) -> Option<Candidate> {
        match self.deduction.effect {
            StepEffect::Place(candidate) => Some(candidate),
            StepEffect::Remove(_) => None,
        }
    }

    /// The candidates that it rubs out. There are none if it places a digit.
    pub fn removed(&self) -> &[Candidate] {
        match &self.deduction.effect {
            StepEffect::Place(_) => &[],
            StepEffect::Remove(candidates) => candidates,
        }
    }

    /// Whether it holds only because the puzzle has one solution.
    pub fn assumes_uniqueness(&self) -> bool {
        matches!(self.deduction.argument, Argument::Deadly(_))
    }

    /// A sentence that says where to look, and gives nothing away.
    pub fn nudge(&self) -> String {
        self.language.say(words::nudge(&self.deduction))
    }

    /// The first line of its reason, which is all of it but for inner steps.
    #[doc(hidden)]
    pub fn outline(&self) -> String {
        self.language.say(words::outline(&self.marks, &self.deduction))
    }

    #[doc(hidden)]
    pub fn is_single(&self) -> bool {
        matches!(self.deduction.argument, Argument::Single(_))
    }

    /// The puzzle as it was set.
    pub fn clues(&self) -> Puzzle {
        self.clues
    }

    /// If it ends in a single: the written digits that rule out its rivals.
    pub fn forcing(&self) -> Vec<Candidate> {
        Forcing::of(&self.marks, &self.deduction).written
    }

    /// The clues, and the digits that were placed before this step.
    pub fn grid(&self) -> Puzzle {
        self.marks.written()
    }

    /// What may still stand in a cell before this step, from the least digit.
    pub fn candidates(&self, cell: Cell) -> Vec<Candidate> {
        self.marks.options(Slot::Cell(cell)).collect()
    }

    /// The cells that the nudge speaks of, in reading order.
    pub fn focus(&self) -> Vec<Cell> {
        words::focus(&self.deduction).cells(&self.marks).collect()
    }

    /// What the step rests on. Of each list exactly one candidate is true: it holds all that are
    /// left for a cell, or for a digit in a row, column or box.
    pub fn premises(&self) -> Vec<Vec<Candidate>> {
        let options = |slot| self.marks.options(slot).collect();
        self.deduction.argument.slots().into_iter().map(options).collect()
    }

    /// If it [assumes uniqueness](Step::assumes_uniqueness): the candidates that would give the
    /// puzzle a second solution if their cells held no others.
    pub fn deadly_pattern(&self) -> &[Candidate] {
        match &self.deduction.argument {
            Argument::Deadly(deadly) => &deadly.pattern,
            _ => &[],
        }
    }

    /// The arrows of its chains, each after its causes. Most techniques have none.
    pub fn links(&self) -> Vec<Link> {
        match &self.deduction.argument {
            Argument::Chains { cases, .. } | Argument::Nested { cases, .. } => {
                arrows_of_cases(&self.marks, cases)
            }
            Argument::Links(digit, chain) => arrows_of_strong_links(*digit, chain),
            _ => Vec::new(),
        }
    }

    /// If it has [inner steps](Step::inner_steps): the candidate that each of its chains supposes.
    pub fn assumed(&self) -> Vec<Candidate> {
        match &self.deduction.argument {
            Argument::Nested { cases, .. } => {
                cases.iter().map(|nodes| nodes[0].candidate).collect()
            }
            _ => Vec::new(),
        }
    }

    /// What carries its chains on where [links](Step::links) do not. Only nested chains and dynamic
    /// chains with patterns have any.
    pub fn inner_steps(&self) -> Vec<InnerStep> {
        let inner = |(index, lemma): (usize, &Lemma)| {
            let step = Step::new(&self.clues, &lemma.marks(&self.marks), lemma.deduction.clone());
            InnerStep {
                label: words::label(index),
                chain: lemma.case,
                given: lemma.given.clone(),
                step: step.in_language(self.language),
            }
        };
        self.deduction.argument.lemmas().iter().enumerate().map(inner).collect()
    }
}

impl Explanation {
    /// The same, with each step [in another language](Step::in_language).
    #[must_use]
    pub fn in_language(mut self, language: Language) -> Explanation {
        self.steps.iter_mut().for_each(|step| step.language = language);
        self
    }
}

impl Advice {
    /// The same, with each step [in another language](Step::in_language).
    #[must_use]
    pub fn in_language(mut self, language: Language) -> Advice {
        self.steps.iter_mut().for_each(|step| step.language = language);
        self
    }
}

/// An arrow into each node from each of its causes.
fn arrows_of_cases(marks: &Marks, cases: &[Vec<Inference>]) -> Vec<Link> {
    let mut arrows = Vec::new();
    for (chain, nodes) in cases.iter().enumerate() {
        for node in nodes {
            let to = node.candidate;
            let arrow = |from| Link { from, to, makes_true: node.is_true(), chain };
            match node.cause {
                Cause::Rival(rival) => arrows.push(arrow(rival)),
                Cause::Last(slot) => {
                    let others = marks.options(slot).filter(|&option| option != to);
                    arrows.extend(others.map(arrow));
                }
                Cause::AssumedTrue | Cause::AssumedFalse | Cause::Lemma(_) => {}
            }
        }
    }
    arrows
}

/// Arrows along each link, which make true, and in turn on to the next link, which make false.
fn arrows_of_strong_links(digit: Digit, chain: &[StrongLink]) -> Vec<Link> {
    // A group's first cell stands for it.
    let ends = chain.iter().flat_map(|link| [link.near.first(), link.far.first()]);
    let ends: Vec<_> = ends.flatten().map(|cell| Candidate { cell, digit }).collect();
    let arrow = |at: usize| Link {
        from: ends[at],
        to: ends[at + 1],
        makes_true: at.is_multiple_of(2),
        chain: 0,
    };
    (0..ends.len() - 1).map(arrow).collect()
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.language.say(words::reason(&self.marks, &self.deduction)))
    }
}
