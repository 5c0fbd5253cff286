//! Array literals of any language, which may break lines anywhere.
//!
//! Only innermost lists matter. One that holds nothing but cells gives a row for every nine.

use super::cut;
use crate::layout::symbol::{BAND, Symbol, is_bracket, is_quote, symbols, syntax};
use gridwright_base::text::{Line, expected, is_blank};
use gridwright_base::{Error, phrase};

/// A list of fewer cells is something else, as in `grid[9][9]` or a date.
const LEAST_CELLS: usize = 5;
const OPENERS: [char; 3] = ['[', '{', '('];

#[derive(Default)]
pub struct Lists {
    /// The cells so far of the list that is open.
    open: Option<Vec<Symbol>>,
    /// Whether it is the first element of another, as the first row of a grid is.
    is_nested: bool,
}

impl Lists {
    /// The cells of the rows that end in this `part` of a line, or `None` if it has no such list.
    pub fn read(&mut self, line: &Line<'_>, part: &str) -> Result<Option<Vec<Symbol>>, Error> {
        if self.open.is_none() && !part.bytes().any(|byte| OPENERS.contains(&byte.into())) {
            return Ok(None);
        }
        let mut rows = Vec::new();
        let mut rest = part;
        while let Some(token) = next_token(&mut rest) {
            if let Some(cells) = &mut self.open
                && add_cells(token, cells)
            {
                continue;
            }
            let is_closed = token.starts_with([']', '}', ')']);
            let follows_opener = self.open.as_ref().is_some_and(Vec::is_empty);
            let cells = self.open.take().unwrap_or_default();
            if is_closed
                && (cells.len() == 9 && cut::has_one_odd_sign(&cells)
                    || cells.len().is_multiple_of(81))
            {
                rows.extend(cells);
            } else if is_data(&cells) || !is_closed && self.is_nested && !cells.is_empty() {
                let wanted: usize = if cells.len() < BAND { 9 } else { 81 };
                let message = match is_closed {
                    true => {
                        phrase!(
                            "list-ends-here",
                            "the list that ends here has {cells} cells, not {wanted}",
                            cells = cells.len(),
                            wanted
                        )
                    }
                    false => {
                        expected(phrase!("a-cell-or-end", "a cell or the end of the list"), token)
                    }
                };
                return Err(line.blame(token, syntax(message)));
            }
            self.is_nested = follows_opener;
            self.open = token.starts_with(OPENERS).then(|| Vec::with_capacity(9));
        }
        let goes_on = self.open.as_ref().is_some_and(|cells| !cells.is_empty());
        Ok((goes_on || !rows.is_empty()).then_some(rows))
    }

    /// Gives up the open list, and says whether cells are lost by that.
    pub fn abandon(&mut self) -> bool {
        self.open.take().is_some_and(|cells| is_data(&cells) || self.is_nested && !cells.is_empty())
    }
}

fn is_data(cells: &[Symbol]) -> bool {
    cells.iter().filter(|cell| !cell.is_odd()).count() >= LEAST_CELLS
}

/// Adds the cell or the quoted row that a token is, and says whether it is one.
fn add_cells(token: &str, cells: &mut Vec<Symbol>) -> bool {
    if token.starts_with(is_bracket) {
        return false;
    }
    let before = cells.len();
    let row = (token.len() > 9 && token.starts_with(is_quote)).then(|| symbols(token));
    match row.filter(|row| row.len() == 9 && cut::has_one_odd_sign(row)) {
        Some(row) => cells.extend(row),
        None => cells.extend(Symbol::of_word(token)),
    }
    cells.len() > before
}

/// Takes a bracket, a string or a bare word off the front. A comment ends the line.
fn next_token<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let is_gap = |c: char| c == ',' || c == ';' || is_blank(c);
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
    let (token, after) = text.split_at(first.len_utf8() + length);
    *rest = after;
    Some(token)
}
