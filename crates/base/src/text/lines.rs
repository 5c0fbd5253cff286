//! The lines of a text, with their numbers, and errors that point into them.

use super::{expected, quote};
use crate::error::{Error, ErrorKind, Excerpt, Place};
use crate::{Phrase, phrase};
use std::ops::RangeInclusive;

/// The most lines of title that may stand above the data.
const MAX_TITLE_LINES: usize = 20;

/// Whether a character leaves no mark: white space, a byte order mark, a zero-width character, or
/// the end-of-file mark of DOS.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\x1a')
}

/// One line, without its line end.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// The line as it stands.
    pub raw: &'a str,
    /// The line without blanks at either end.
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn new(number: usize, raw: &'a str) -> Self {
        let raw = raw.strip_prefix('\u{feff}').unwrap_or(raw);
        Line { number, raw, text: raw.trim_matches(is_blank) }
    }

    /// The runs of characters between blanks.
    pub fn words(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.text.split(is_blank).filter(|word| !word.is_empty())
    }

    /// The empty part just past the last visible character, to point at something missing.
    pub fn end(&self) -> &'a str {
        &self.text[self.text.len()..]
    }

    /// Reads `word`, a slice of this line, as the decimal number that `what` names.
    ///
    /// Anything but digits is a `Syntax` error, and a value outside `range` a `Limit` error.
    pub fn number(
        &self,
        word: &str,
        what: impl Into<Phrase>,
        range: RangeInclusive<usize>,
    ) -> Result<usize, Error> {
        if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(self.error(word, ErrorKind::Syntax, expected(what, word)));
        }
        word.parse().ok().filter(|value| range.contains(value)).ok_or_else(|| {
            let least = range.start();
            let most = range.end();
            let message = phrase!(
                "out-of-range",
                "{what} must be from {least} to {most}, found {found}",
                what = what.into(),
                least,
                most,
                found = quote(word)
            );
            self.error(word, ErrorKind::Limit, message)
        })
    }

    /// An error that points at `part`, which must be a slice of this line.
    #[cold]
    pub fn error(&self, part: &str, kind: ErrorKind, message: impl Into<Phrase>) -> Error {
        self.blame(part, Error::new(kind, message))
    }

    /// Makes `error` point at `part`, which must be a slice of this line.
    #[cold]
    pub fn blame(&self, part: &str, error: Error) -> Error {
        // Characters kept before the part, of the part, and after it.
        const KEPT: usize = 120;
        let offset = (part.as_ptr() as usize).wrapping_sub(self.raw.as_ptr() as usize);
        let (before, rest) = self.raw.split_at_checked(offset).unwrap_or(("", self.raw));
        let (part, after) = rest.split_at_checked(part.len()).unwrap_or((rest, ""));
        let skipped = before.chars().count();

        let mut text = String::from(if skipped > KEPT { "..." } else { "" });
        text.extend(before.chars().skip(skipped.saturating_sub(KEPT)));
        let start = text.len();
        text.extend(part.chars().take(KEPT));
        let span = start..text.len();
        if span.len() == part.len() {
            text.extend(after.chars().take(KEPT));
        }
        let place = Place { line: self.number, column: skipped + 1 };
        error.with_excerpt(Excerpt { place, text, span })
    }
}

/// The lines that hold something. LF, CRLF and CR all end a line; blank lines and Markdown code
/// fences are passed over, though they count in the line numbers.
#[derive(Clone, Debug)]
pub struct Lines<'a> {
    /// The text from the next line on, and that line's number.
    pub rest: &'a str,
    pub next_number: usize,
    last: Line<'a>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Lines::numbered_from(1, text)
    }

    /// The lines of a later piece of a stream, whose first line has the given number.
    pub fn numbered_from(number: usize, text: &'a str) -> Self {
        Lines { rest: text, next_number: number, last: Line::new(number, &text[..0]) }
    }

    /// The next line, even if it is blank.
    pub fn next_raw(&mut self) -> Option<Line<'a>> {
        self.next_as(Line::new)
    }

    /// What `line` makes of the next line's number and of all its characters.
    pub fn next_as(&mut self, line: impl Fn(usize, &'a str) -> Line<'a>) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let (raw, rest) = self.rest.split_at(line_length(self.rest.as_bytes()));
        let line_end = if rest.starts_with("\r\n") { 2 } else { rest.len().min(1) };
        self.rest = &rest[line_end..];
        self.next_number += 1;
        Some(line(self.next_number - 1, raw))
    }

    /// Passes over the leading lines for which `is_title` holds, and refuses too many above data.
    pub fn skip_title(&mut self, is_title: impl Fn(&Line<'a>) -> bool) -> Result<(), Error> {
        for passed in 0_usize.. {
            let mut ahead = self.clone();
            let Some(line) = ahead.next().filter(&is_title) else { break };
            if passed == MAX_TITLE_LINES {
                if ahead.all(|line| is_title(&line)) {
                    break;
                }
                let message = phrase!(
                    "title-too-long",
                    "the title is longer than the limit of {passed} lines",
                    passed
                );
                return Err(line.error(line.text, ErrorKind::Limit, message));
            }
            *self = ahead;
        }
        Ok(())
    }

    /// A `Syntax` error for an input that stops too early. It points past the last line read.
    #[cold]
    pub fn error_at_end(&self, message: impl Into<Phrase>) -> Error {
        self.last.error(self.last.end(), ErrorKind::Syntax, message)
    }

    /// Refuses leftover data. `after` says what should have been last, as in "the 10 rows".
    pub fn finish(&mut self, after: impl Into<Phrase>) -> Result<(), Error> {
        self.next().map_or(Ok(()), |line| {
            Err(line.error(
                line.text,
                ErrorKind::Syntax,
                phrase!("leftover", "leftover data after {after}", after = after.into()),
            ))
        })
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        loop {
            let line = self.next_raw()?;
            if !line.text.is_empty() && !line.text.starts_with("```") {
                self.last = line;
                return Some(line);
            }
        }
    }
}

/// The number of bytes before the first CR or LF.
#[inline]
fn line_length(bytes: &[u8]) -> usize {
    // A block is tested without early exit, which the compiler turns into vector compares.
    const BLOCK: usize = 32;
    let is_end = |byte: &u8| (*byte == b'\n') | (*byte == b'\r');
    let clear = |block: &&[u8]| block.iter().fold(0, |any, byte| any | is_end(byte) as u8) == 0;
    let start = BLOCK * bytes.chunks_exact(BLOCK).take_while(clear).count();
    bytes[start..].iter().position(is_end).map_or(bytes.len(), |at| start + at)
}
