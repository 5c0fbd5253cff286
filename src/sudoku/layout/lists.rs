//! Array literals of JSON and of programming languages, which may break lines anywhere.
//!
//! Only innermost lists matter. One that holds nothing but cells gives a row for every nine.

use super::marks::{self, EMPTY, is_quote};
use crate::base::error::{Error, ErrorKind};
use crate::base::text::{Line, is_blank, quote};

/// A list of fewer cells is something else, as in `grid[9][9]`.
const LEAST_CELLS: usize = 5;
const MAX_CELLS: usize = 81 << 16;

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

pub enum Found {
    /// A whole number of rows.
    Rows(Vec<u8>),
    /// The end of a list of lists.
    Gap,
}

#[derive(Default)]
pub struct Lists {
    /// The cells of the innermost list, while it is open and has held nothing else.
    open: Option<Vec<u8>>,
}

impl Lists {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// What ends on this line, or `None` if the line has no part in any list of cells.
    pub fn scan(&mut self, line: &Line<'_>) -> Result<Option<Vec<Found>>, Error> {
        if !self.is_open() && !line.text.contains(OPENERS) {
            return Ok(None);
        }
        let (mut found, mut rest) = (Vec::new(), line.text);
        while let Some(token) = next_token(&mut rest) {
            if token.starts_with(OPENERS) {
                self.abandon(line, token)?;
                self.open = Some(Vec::new());
            } else if token.starts_with(CLOSERS) {
                found.extend(self.close(line, token)?);
            } else if let Some(cells) = &mut self.open {
                match marks::field_cell(token) {
                    Some(cell) => cells.push(cell % EMPTY),
                    None if is_row_string(token) && cells.len() % 9 == 0 => {
                        cells.extend(marks::cells(token));
                    }
                    None => self.abandon(line, token)?,
                }
            }
            if self.open.as_ref().is_some_and(|cells| cells.len() > MAX_CELLS) {
                let message = format!("this list has more than {MAX_CELLS} cells");
                return Err(line.error(token, ErrorKind::Limit, message));
            }
        }
        let has_rows = found.iter().any(|found| matches!(found, Found::Rows(_)));
        let goes_on = self.open.as_ref().is_some_and(|cells| !cells.is_empty());
        Ok((has_rows || goes_on).then_some(found))
    }

    fn close(&mut self, line: &Line<'_>, closer: &str) -> Result<Option<Found>, Error> {
        match self.open.take() {
            None => Ok(Some(Found::Gap)),
            Some(cells) if cells.len() < LEAST_CELLS => Ok(None),
            Some(cells) if cells.len() == 9 || cells.len() % 81 == 0 => {
                Ok(Some(Found::Rows(cells)))
            }
            Some(cells) => {
                let (found, wanted) = (cells.len(), if cells.len() < 27 { 9 } else { 81 });
                let message = format!("the list that ends here has {found} cells, not {wanted}");
                Err(line.error(closer, ErrorKind::Syntax, message))
            }
        }
    }

    /// Gives up the open list because of `token`, which is an error if it was clearly data.
    pub fn abandon(&mut self, line: &Line<'_>, token: &str) -> Result<(), Error> {
        if self.open.take().is_some_and(|cells| cells.len() >= LEAST_CELLS) {
            let found = if token.is_empty() { "the end of the input".into() } else { quote(token) };
            let message = format!("expected a cell or the end of the list, found {found}");
            return Err(line.error(token, ErrorKind::Syntax, message));
        }
        Ok(())
    }
}

fn is_row_string(token: &str) -> bool {
    let text = marks::unwrapped(token);
    token.starts_with(is_quote) && marks::runs(text).eq([text]) && marks::cells(text).count() == 9
}

/// Takes a bracket, a string or a bare word off the front. A comment ends the line.
fn next_token<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let is_gap = |c: char| is_blank(c) || c == ',' || c == ';';
    let is_bracket = |c: char| OPENERS.contains(&c) || CLOSERS.contains(&c);
    let text = rest.trim_start_matches(is_gap);
    let first = text.chars().next().filter(|&c| c != '#' && !text.starts_with("//"))?;
    let tail = &text[first.len_utf8()..];
    let string = || tail.match_indices(is_quote).next().map(|(at, quote)| at + quote.len());
    let word = || tail.find(|c| is_gap(c) || is_bracket(c)).unwrap_or(tail.len());
    let length = match first {
        _ if is_bracket(first) => 0,
        _ if is_quote(first) => string().unwrap_or_else(word),
        _ => word(),
    };
    let token;
    (token, *rest) = text.split_at(first.len_utf8() + length);
    Some(token)
}
