//! Judges an output against the answers, and an input against the statement's limits.

use crate::answers::solve;
use crate::contest::write_answers;
use crate::format::read_tray;
use crate::model::{Cell, Tray};
use gridwright_base::task::Accepted;
use gridwright_base::task::tokens::Tokens;
use gridwright_base::text::quote;
use gridwright_base::{Error, phrase};

/// The most rows, and the most columns, that the statement allows.
pub const STATEMENT_SIDE: usize = 400;

/// Accepts exactly the tray's answers in reading order, with any white space between them.
pub fn check(input: &str, output: &str) -> Result<Accepted, Error> {
    let tray: Tray = input.parse()?;
    let answers = solve(&tray)?;
    let all = phrase!("answers", "{count} {count|answer|answers}", count = answers.iter().len());
    let cell = |index: usize| Cell { row: index / tray.cols(), col: index % tray.cols() };
    let mut tokens = Tokens::new(output);
    for (index, answer) in answers.iter().enumerate() {
        let needs = || {
            phrase!(
                "cell-needs",
                "the cell in {cell} needs {answer}",
                cell = cell(index),
                answer = answer.map_or(-1, i64::from).to_string()
            )
        };
        let Some(token) = tokens.next() else {
            let message = phrase!(
                "answers-end",
                "the output ends after {index} of {all}: {needs}",
                index,
                all = &all,
                needs = needs()
            );
            return Err(tokens.end().wrong(message));
        };
        if !spells(token.text, answer) {
            return Err(token.wrong(phrase!(
                "wrong-count",
                "{needs}, found {found}",
                needs = needs(),
                found = quote(token.text)
            )));
        }
    }
    tokens.finish(phrase!("the-answers", "the {all}", all = &all))?;

    let mut text = Vec::new();
    // Right answers with the least white space are no longer than the output and a last newline.
    gridwright_base::memory::reserve(&mut text, output.len() + 1)?;
    write_answers(&tray, &mut text)?;
    let summary = phrase!(
        "answers-for-tray",
        "{all} for a tray of {rows} x {cols}",
        all,
        rows = tray.rows(),
        cols = tray.cols()
    );
    Ok(Accepted::new(summary, String::from_utf8(text).expect("answers are ASCII")))
}

/// The input in exactly the statement's format, if it is inside the statement's limits.
pub fn canonical_input(input: &str) -> Result<String, Error> {
    Ok(read_tray(input, STATEMENT_SIDE)?.to_string())
}

/// Whether `word` is the answer in plain decimal, with no plus sign and no zero in front.
fn spells(word: &str, answer: Option<u32>) -> bool {
    match answer {
        Some(answer) => !word.starts_with(['+', '0']) && word.parse() == Ok(answer),
        None => word == "-1",
    }
}
