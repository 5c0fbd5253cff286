//! A nested chain in words: its outline, and beneath that a line for each inner step.

use super::names::cannot_be;
use crate::logic::deduction::Lemma;
use crate::logic::marks::Marks;
use crate::logic::pattern;
use gridwright_base::{Phrase, phrase};

const LETTERS: usize = 26;

/// What the outline calls the lemma with this index: A to Z, then AA, AB and so on. A number could
/// be taken for a digit.
pub fn label(index: usize) -> String {
    let before = (index / LETTERS).checked_sub(1).map(label).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (index % LETTERS) as u8))
}

/// The line of each lemma. Lemmas within it have lines of their own, which are indented further.
pub fn lemma_lines(marks: &Marks, lemmas: &[Lemma], indent: usize) -> Vec<Phrase> {
    let mut lines = Vec::new();
    for (index, lemma) in lemmas.iter().enumerate() {
        let inner_marks = lemma.marks(marks);
        let line = phrase!(
            "inner-step",
            "({label}, {name}) {reason}",
            label = label(index),
            name = pattern::of(&inner_marks, &lemma.deduction).name,
            reason = with_given(&inner_marks, lemma)
        );
        lines.push(Phrase::joined(["   ".repeat(indent).into(), line], ""));
        lines.extend(lemma_lines(&inner_marks, lemma.deduction.argument.lemmas(), indent + 1));
    }
    lines
}

fn with_given(inner_marks: &Marks, lemma: &Lemma) -> Phrase {
    let outline = super::outline(inner_marks, &lemma.deduction);
    if lemma.given.is_empty() {
        return outline;
    }
    phrase!("inner-given", "By now {given}. {outline}", given = cannot_be(&lemma.given), outline)
}
