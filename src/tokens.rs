//! A contestant's output as the checkers read it: tokens, wherever the lines break.

use crate::error::{Error, ErrorKind};
use crate::text::{Line, Lines, is_blank};

/// A part of a line; as [`Tokens`] gives it, a run of characters between blanks.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub line: Line<'a>,
    pub text: &'a str,
}

impl Token<'_> {
    /// A wrong answer that points here.
    pub fn wrong(&self, message: String) -> Error {
        self.line.error(self.text, ErrorKind::WrongAnswer, message)
    }
}

#[derive(Clone)]
pub struct Tokens<'a> {
    lines: Lines<'a>,
    skips_fences: bool,
    /// The line of the last token read, and where in its text that token ends.
    line: Line<'a>,
    at: usize,
}

impl<'a> Tokens<'a> {
    /// Passes over nothing but blanks.
    pub fn new(output: &'a str) -> Self {
        Tokens { skips_fences: false, ..Tokens::pasted(Lines::new(output)) }
    }

    /// Passes over code fences too.
    pub fn pasted(lines: Lines<'a>) -> Self {
        Tokens { lines, skips_fences: true, line: Line::new(1, ""), at: 0 }
    }

    /// Refuses a further token. `after` says what should have been last, as in "the 6 answers".
    pub fn finish(&mut self, after: &str) -> Result<(), Error> {
        self.next().map_or(Ok(()), |token| Err(token.wrong(format!("leftover data after {after}"))))
    }

    /// The end of the last token's line, to point at something missing.
    pub fn end(&self) -> Token<'a> {
        Token { line: self.line, text: self.line.end() }
    }

    /// What has been read since `earlier`, as far as it stands on the last token's line.
    pub fn read_since(&self, earlier: &Tokens<'a>) -> Token<'a> {
        let start = if self.line.number == earlier.line.number { earlier.at } else { 0 };
        Token { line: self.line, text: self.line.text[start..self.at].trim_start_matches(is_blank) }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        while self.at == self.line.text.len() {
            let line = if self.skips_fences { self.lines.next() } else { self.lines.next_raw() }?;
            if !line.text.is_empty() {
                self.line = line;
                self.at = 0;
            }
        }
        let rest = self.line.text[self.at..].trim_start_matches(is_blank);
        let text = rest.split(is_blank).next()?;
        self.at = self.line.text.len() - rest.len() + text.len();
        Some(Token { line: self.line, text })
    }
}
