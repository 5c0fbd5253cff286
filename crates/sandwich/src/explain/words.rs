//! An explanation in words.

use crate::{Cell, Chain, Explanation, Order, Triangle};
use gridwright_base::{Language, Phrase, phrase};
use std::io::{self, Write};

/// Writes the explanation of `cell` as `gridwright sandwich explain` does. The wording may change.
/// An order has a line for each triangle, so `out` should be buffered.
///
/// # Errors
/// Those of `out`.
pub fn write_explanation(
    cell: Cell,
    explanation: Explanation<'_>,
    out: &mut impl Write,
) -> io::Result<()> {
    write_explanation_in(Language::ENGLISH, cell, explanation, out)
}

pub fn write_explanation_in(
    language: Language,
    cell: Cell,
    explanation: Explanation<'_>,
    out: &mut impl Write,
) -> io::Result<()> {
    match explanation {
        Explanation::Order(order) => write_order(language, cell, order, out),
        Explanation::Blocked(chains) => {
            let lines = [
                phrase!(
                    "never-emptied",
                    "The cell in {cell} can never be emptied: its answer is -1.",
                    cell
                ),
                phrase!(
                    "to-go-first",
                    "To go first in its cell, a triangle needs the cells behind both its short\nsides \
             emptied, each starting with its far triangle."
                ),
            ];
            writeln!(out, "{}", language.say(Phrase::joined(lines, "\n")))?;
            chains.iter().try_for_each(|chain| write_chain(language, chain, out))
        }
    }
}

fn write_order(
    language: Language,
    cell: Cell,
    order: Order<'_>,
    out: &mut impl Write,
) -> io::Result<()> {
    let count = order.len();
    let head = phrase!(
        "order-head",
        "Emptying the cell in {cell} takes {count} triangles, and no fewer:",
        cell,
        count
    );
    writeln!(out, "{}\n", language.say(head))?;
    let width = count.to_string().len();
    for (place, Triangle { cell, corner }) in (1u32..).zip(order) {
        // An order can have millions of lines, and nested phrases would take several times as long.
        let step = language.say(phrase!(
            "order-take",
            "Take the {corner} triangle of row {row}, column {column}.",
            corner = corner.in_words(),
            row = cell.row + 1,
            column = cell.col + 1
        ));
        writeln!(out, "{place:width$}. {step}")?;
    }
    Ok(())
}

fn write_chain(language: Language, chain: &Chain<'_>, out: &mut impl Write) -> io::Result<()> {
    let head = phrase!(
        "chain-head",
        "Its {corner} triangle cannot go first:",
        corner = chain.blocked().corner.in_words()
    );
    writeln!(out, "\n{}\n  {}", language.say(head), language.say(chain.blocked()))?;
    let outline = chain.outline();
    // The loop's start ends the one list and begins the other.
    let turns = [&outline.to_loop[..], &outline.round_loop[1..]].concat();
    let segments = turns.len() - 1;
    for (index, ends) in turns.windows(2).enumerate() {
        let mut clause = needs(ends[0], ends[1]);
        if index > 0 {
            clause = phrase!("chain-which", "which {clause}", clause);
        }
        let line = match index + 1 == segments {
            true => phrase!("chain-loop", "{clause} again: a loop.", clause),
            false => Phrase::joined([clause, ",".into()], ""),
        };
        writeln!(out, "  {}", language.say(line))?;
    }
    Ok(())
}

/// What one triangle of a row or column needs of another.
fn needs(from: Triangle, to: Triangle) -> Phrase {
    let distance = from.cell.row.abs_diff(to.cell.row) + from.cell.col.abs_diff(to.cell.col);
    match distance - 1 {
        0 => phrase!("chain-needs", "needs {to}", to),
        1 => phrase!("chain-needs-over-one", "needs, through the cell between, {to}", to),
        cells => phrase!(
            "chain-needs-over-many",
            "needs, through the {cells} cells between, {to}",
            cells,
            to
        ),
    }
}
