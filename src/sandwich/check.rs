//! Judges an output against the answers, and an input against the statement's limits.

use super::answers::solve;
use super::contest::write_answers;
use super::format::read_tray;
use super::model::{Cell, Tray};
use crate::accepted::Accepted;
use crate::error::{Error, ErrorKind};
use crate::text::{Line, Lines, count, quote};

/// The most rows, and the most columns, that the statement allows.
pub const STATEMENT_SIDE: usize = 400;

/// Accepts exactly the tray's answers in reading order, with any white space between them.
pub fn check(input: &str, output: &str) -> Result<Accepted, Error> {
    let tray: Tray = input.parse()?;
    let answers = solve(&tray)?;
    let all = count(answers.iter().len(), "answer");
    let cell = |index: usize| Cell { row: index / tray.cols(), col: index % tray.cols() };
    let mut expected = answers.iter().enumerate();
    let (mut lines, mut last) = (Lines::new(output), Line::new(1, ""));
    while let Some(line) = lines.next_raw() {
        for word in line.words() {
            let message = match expected.next() {
                Some((_, answer)) if spells(word, answer) => continue,
                Some((index, answer)) => {
                    format!(
                        "the cell in {} needs {}, found {}",
                        cell(index),
                        shown(answer),
                        quote(word)
                    )
                }
                None => format!("leftover data after the {all}"),
            };
            return Err(line.error(word, ErrorKind::WrongAnswer, message));
        }
        if !line.text.is_empty() {
            last = line;
        }
    }
    if let Some((index, answer)) = expected.next() {
        let (cell, answer) = (cell(index), shown(answer));
        let message =
            format!("the output ends after {index} of {all}: the cell in {cell} needs {answer}");
        return Err(last.error(last.end(), ErrorKind::WrongAnswer, message));
    }

    let mut text = Vec::new();
    // Right answers with the least white space are no longer than the output and a last newline.
    super::memory::reserve(&mut text, output.len() + 1)?;
    write_answers(&tray, &mut text)?;
    let summary = format!("{all} for a tray of {} x {}", tray.rows(), tray.cols());
    Ok(Accepted { summary, canonical: String::from_utf8(text).expect("answers are ASCII") })
}

/// The input in exactly the statement's format, if it is inside the statement's limits.
pub fn canonical_input(input: &str) -> Result<String, Error> {
    Ok(read_tray(input, STATEMENT_SIDE)?.to_string())
}

fn shown(answer: Option<u32>) -> i64 {
    answer.map_or(-1, i64::from)
}

/// Whether `word` is the answer in plain decimal, with no plus sign and no zero in front.
fn spells(word: &str, answer: Option<u32>) -> bool {
    match answer {
        Some(answer) => !word.starts_with(['+', '0']) && word.parse() == Ok(answer),
        None => word == "-1",
    }
}
