//! A contestant's output as the checkers read it: tokens, wherever the lines break.

use crate::error::{Error, ErrorKind};
use crate::text::{Line, Lines, is_blank, quote};
use crate::{Phrase, phrase};

/// A part of a line; as [`Tokens`] gives it, a run of characters between blanks.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub line: Line<'a>,
    pub text: &'a str,
}

impl Token<'_> {
    /// A wrong answer that points here.
    pub fn wrong(&self, message: impl Into<Phrase>) -> Error {
        self.line.error(self.text, ErrorKind::WrongAnswer, message)
    }
}

#[derive(Clone)]
pub struct Tokens<'a> {
    lines: Lines<'a>,
    is_pasted: bool,
    /// The line of the last token read, and where in its text that token ends.
    line: Line<'a>,
    at: usize,
}

impl<'a> Tokens<'a> {
    /// As a judge reads: after a byte order mark, it passes over nothing but ASCII white space.
    pub fn new(output: &'a str) -> Self {
        let lines = Lines::new(output.strip_prefix('\u{feff}').unwrap_or(output));
        Tokens { is_pasted: false, ..Tokens::pasted(lines) }
    }

    /// Passes over all blanks, and code fences too.
    pub fn pasted(lines: Lines<'a>) -> Self {
        Tokens { lines, is_pasted: true, line: Line::new(1, ""), at: 0 }
    }

    fn gaps(&self) -> impl Fn(char) -> bool + Copy + use<> {
        let is_pasted = self.is_pasted;
        move |c| if is_pasted { is_blank(c) } else { matches!(c, ' ' | '\t'..='\r') }
    }

    /// Refuses a further token. `after` says what should have been last, as in "the 6 answers".
    pub fn finish(&mut self, after: impl Into<Phrase>) -> Result<(), Error> {
        let Some(token) = self.next() else { return Ok(()) };
        Err(token.wrong(phrase!(
            "leftover-token",
            "leftover data after {after}: {token}",
            after = after.into(),
            token = quote(token.text)
        )))
    }

    /// The end of the last token's line, to point at something missing.
    pub fn end(&self) -> Token<'a> {
        Token { line: self.line, text: self.line.end() }
    }

    /// What has been read since `earlier`, as far as it stands on the last token's line.
    pub fn read_since(&self, earlier: &Tokens<'a>) -> Token<'a> {
        let start = if self.line.number == earlier.line.number { earlier.at } else { 0 };
        Token {
            line: self.line,
            text: self.line.text[start..self.at].trim_start_matches(self.gaps()),
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let is_gap = self.gaps();
        let exact = |number, raw: &'a str| Line { number, raw, text: raw.trim_matches(is_gap) };
        while self.at == self.line.text.len() {
            let line = if self.is_pasted { self.lines.next() } else { self.lines.next_as(exact) }?;
            if !line.text.is_empty() {
                self.line = line;
                self.at = 0;
            }
        }
        let rest = self.line.text[self.at..].trim_start_matches(is_gap);
        let text = rest.split(is_gap).next()?;
        self.at = self.line.text.len() - rest.len() + text.len();
        Some(Token { line: self.line, text })
    }
}
