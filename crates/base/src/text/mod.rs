//! Text as people save and paste it: line ends, blank lines and titles.
//!
//! Every parser reads through [`Lines`] and reports through [`Line::error`], so that all of them
//! forgive the same things and point at faults in the same way.

mod lines;

pub use self::lines::{Line, Lines, is_blank};

use crate::error::{Error, ErrorKind};
use crate::{Phrase, Term, phrase, term};

/// A user's text for use inside a message: quoted, cut short, and with nothing invisible in it.
pub fn quote(text: &str) -> String {
    const SHOWN: usize = 32;
    let mut quoted = String::from("`");
    for c in text.chars().take(SHOWN) {
        match c {
            '"' | '\'' | '\\' => quoted.push(c),
            _ => quoted.extend(c.escape_debug()),
        }
    }
    if text.chars().nth(SHOWN).is_some() {
        quoted.push_str("...");
    }
    quoted + "`"
}

/// For [`check_length`].
pub const THE_INPUT: Term = term!("the-input", "the input");

/// The message for a user's text that stands where something else should.
pub fn expected(what: impl Into<Phrase>, found: &str) -> Phrase {
    phrase!(
        "expected-found",
        "expected {what}, found {found}",
        what = what.into(),
        found = quote(found)
    )
}

/// A count with its noun, as in "1 row" and "2 rows".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Refuses more than `limit` bytes, a whole number of mebibytes. `what` is as [`THE_INPUT`].
pub fn check_length(what: impl Into<Phrase>, length: usize, limit: usize) -> Result<(), Error> {
    if length > limit {
        let message = phrase!(
            "too-long",
            "{what} is longer than {limit} MiB",
            what = what.into(),
            limit = limit >> 20
        );
        return Err(Error::new(ErrorKind::Limit, message));
    }
    Ok(())
}

/// Text that stays text in an element or a quoted attribute of HTML or SVG.
pub fn escape_markup(text: &str) -> String {
    let not_in_xml = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    let text = text.replace(not_in_xml, " ").replace('&', "&amp;");
    text.replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// To start a heading or a sentence.
pub fn capitalized(name: impl ToString) -> String {
    let name = name.to_string();
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
