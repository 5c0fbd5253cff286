//! The tier of plain text: a grammar of lines, in which layouts may be mixed.
//!
//! A line is the first of these that fits it:
//!
//! 1. Empty, a rule or a comment.
//! 2. Whole puzzles ([`record`]), also under keys ([`members`]), or a part of an array literal
//!    ([`lists`]).
//! 3. A row ([`row`], [`cut`]). Rows [`gather`] in a [`block`], which a title or a puzzle ends.
//! 4. A damaged puzzle, which is reported.
//! 5. A title, which is counted for a note if it has digits.

mod block;
pub mod cut;
mod gather;
mod lists;
mod members;
pub mod record;
mod row;
pub mod sequel;
mod sheet;

use self::gather::Gathered;
use self::lists::Lists;
use self::members::Piece;
use self::row::{Doubt, Row};
use self::sequel::{extends, speaks_of_state};
use super::entries::Findings;
use super::options::Format;
use super::symbol::{Symbol, bare_puzzle, foreign, is_cell, syntax};
use crate::game::Game;
use gridwright_base::text::{Line, Lines};
use gridwright_base::{Error, phrase};

/// No row is longer, nor is a puzzle whose cells stand apart, even in a table of HTML.
const MAX_ROW_BYTES: usize = 4096;
/// A line with nothing but the tabs between nine fields may be a row of blanks.
const TABS_IN_ROW: usize = 9 - 1;
/// So may one of nine spaces.
const SPACES_IN_ROW: &str = "         ";
/// One dash more than a row of blanks has.
const SHORTEST_RULE: &str = "----------";

#[derive(Default)]
pub struct Plain {
    /// Whether the text is known to be a spreadsheet, where a lone digit is no page number.
    is_sheet: bool,
    block: Gathered,
    lists: Lists,
    /// The line below the latest one with a whole puzzle, or 0.
    under_record: usize,
    /// Whether a number has served as a title, so that one among whole puzzles may be another.
    has_number_titles: bool,
}

impl Plain {
    pub fn new(is_sheet: bool) -> Plain {
        Plain { is_sheet, ..Plain::default() }
    }

    #[inline]
    pub fn read(&mut self, line: &Line<'_>, out: &mut Findings) {
        if let Some(puzzle) = bare_puzzle(line.text) {
            self.before_record(line, out);
            self.block.sequels.add_bare(puzzle, line.number, out);
        } else if let Err(error) = self.read_other(line, out) {
            self.fault(error, out);
        }
    }

    /// `last` is the last line of the text.
    pub fn finish(&mut self, last: &Line<'_>, out: &mut Findings) {
        if self.lists.abandon() {
            self.drop_unfinished_grid();
            let message = phrase!(
                "list-unfinished",
                "expected a cell or the end of the list, found the end of the input"
            );
            self.fault(last.blame(last.end(), syntax(message)), out);
        }
        self.block.close(out);
        self.block.sequels.end(out);
    }

    fn read_other(&mut self, line: &Line<'_>, out: &mut Findings) -> Result<(), Error> {
        let may_be_row =
            || line.raw == SPACES_IN_ROW || line.raw.matches('\t').count() >= TABS_IN_ROW;
        if line.text.is_empty() && !may_be_row() {
            self.block.empty_line(out);
            return Ok(());
        } else if is_rule(line.text) || is_comment(line) || self.read_members(line, out)? {
            return Ok(());
        }
        let games = record::unbroken(line)?;
        if !games.is_empty() {
            self.records(line, games, out);
        } else if let Some(cells) =
            self.lists.read(line, line.text).inspect_err(|_| self.drop_unfinished_grid())?
        {
            self.sure_rows(line, &cells, out);
        } else if line.text.len() > MAX_ROW_BYTES {
            self.title(line, out)?;
        } else {
            self.read_cells(line, &cut::without_remarks(line.raw), out)?;
        }
        Ok(())
    }

    /// Reads the values of a line with keys one by one, and says whether any had cells.
    fn read_members(&mut self, line: &Line<'_>, out: &mut Findings) -> Result<bool, Error> {
        let mut has_cells = false;
        for piece in members::pieces(line.text) {
            let games = match piece {
                Piece::Key(key) => {
                    if self.lists.abandon() {
                        self.drop_unfinished_grid();
                        return Err(line.blame(
                            key,
                            syntax(phrase!(
                                "list-before-key",
                                "the list before this key is cut short"
                            )),
                        ));
                    }
                    self.block.close(out);
                    self.block.sequels.announce(key);
                    Vec::new()
                }
                // An id or a time stamp.
                Piece::LongString(string)
                    if string.len() < 81 && string.contains(char::is_alphabetic) =>
                {
                    continue;
                }
                Piece::LongString(string) => {
                    let text = string.replace("\\r", "").replace("\\n", "\n");
                    let game = only_game(Lines::new(&text)).transpose();
                    Vec::from_iter(game.map_err(|error| line.blame(string, error))?)
                }
                Piece::Other(text) => {
                    let cells =
                        self.lists.read(line, text).inspect_err(|_| self.drop_unfinished_grid())?;
                    has_cells |= cells.is_some();
                    self.sure_rows(line, &cells.unwrap_or_default(), out);
                    record::unbroken(&Line::new(line.number, text))?
                }
            };
            for game in games {
                has_cells = true;
                self.before_record(line, out);
                self.block.sequels.add(game, line.number, Format::Line, false, out);
            }
        }
        Ok(has_cells)
    }

    /// Reads a line whose `text` may be cells that stand apart: a puzzle, a band or a row.
    fn read_cells(&mut self, line: &Line<'_>, text: &str, out: &mut Findings) -> Result<(), Error> {
        let row = row::whole(text);
        if let Some(game) = record::spread_out(line.raw, text, row.as_ref()) {
            // The first rows of nine grids are 81 cells too, but their digits clash.
            let nines = text.split("  ").filter(|part| part.matches(is_cell).count() == 9);
            if game.clues.has_clash() && nines.count() == 9 {
                return Err(block::too_many_abreast(line));
            }
            self.records(line, vec![game], out);
            return Ok(());
        }
        let Some(row) = row else { return self.read_remnant(line, text, out) };
        let is_no_title = row.doubt == Some(Doubt::Title) && record::fault(line).is_some();
        if row.doubt.is_none() && row::is_band(text, &row.cells) {
            self.sure_rows(line, &row.cells, out);
        } else {
            self.block.push(line, if is_no_title { Row::sure(&row.cells) } else { row }, out);
        }
        Ok(())
    }

    /// Reads a line that is no whole row: a part of a record or of a row, or else a title.
    fn read_remnant(
        &mut self,
        line: &Line<'_>,
        text: &str,
        out: &mut Findings,
    ) -> Result<(), Error> {
        let is_under_record = line.number == self.under_record;
        if is_under_record && !self.has_number_titles && record::is_start(line.text) {
            return Err(cut_short(line));
        } else if text.contains(|c: char| c.is_alphabetic() && !is_cell(c)) || row::has_date(text) {
            return self.title(line, out);
        } else if self.block.rows.is_empty() {
            record::fault(line).map_or(Ok(()), Err)?;
        }
        if let Some(mut row) = row::partial(text) {
            row.doubt.take_if(|_| self.is_sheet && row.cells.iter().any(|cell| cell.has_digit()));
            self.has_number_titles |= !is_under_record && line.text.parse::<u32>().is_ok();
            self.block.push(line, row, out);
        }
        Ok(())
    }

    fn sure_rows(&mut self, line: &Line<'_>, cells: &[Symbol], out: &mut Findings) {
        cells.chunks(9).for_each(|row| self.block.push(line, Row::sure(row), out));
    }

    /// The rows above a damaged list are no fault of their own.
    fn drop_unfinished_grid(&mut self) {
        self.block.rows.truncate(self.block.rows.len() / 9 * 9);
    }

    fn title(&mut self, line: &Line<'_>, out: &mut Findings) -> Result<(), Error> {
        // Below the first rows of a grid, a word in one field is a slip, and the cause to name.
        let is_in_grid = (1..9).contains(&self.block.rows.len())
            && self.block.rows.iter().all(|it| it.row.doubt.is_none());
        if is_in_grid && let Some(field) = cut::foreign_field(line.raw) {
            self.drop_unfinished_grid();
            return Err(line.blame(field, foreign(field)));
        }
        record::fault(line).map_or(Ok(()), Err)?;
        self.block.close(out);
        self.block.sequels.announce(line.text);
        out.pass(line);
        Ok(())
    }

    /// Of several grids on a line, a later one may be a state, and a solution may come first.
    fn records(&mut self, line: &Line<'_>, mut games: Vec<Game>, out: &mut Findings) {
        self.before_record(line, out);
        if let [first, second] = &mut games[..]
            && first.clues.clue_count() == 81
            && extends(&first.clues, &second.clues)
        {
            std::mem::swap(first, second);
        }
        let is_labelled = games.len() == 1 && speaks_of_state(line.text);
        let mut unsolved = None;
        for game in games {
            let differs = unsolved.is_some_and(|it| it != game.clues);
            if game.clues.clue_count() < 81 {
                unsolved = Some(game.clues);
            }
            self.block.sequels.add(game, line.number, Format::Line, is_labelled || differs, out);
        }
    }

    #[inline]
    fn before_record(&mut self, line: &Line<'_>, out: &mut Findings) {
        if !self.block.rows.is_empty() {
            self.close_above_record(line, out);
        }
        self.under_record = line.number + 1;
    }

    /// A number alone between two records is what is left of a third.
    fn close_above_record(&mut self, record: &Line<'_>, out: &mut Findings) {
        let line = self.block.line(&self.block.rows[0]);
        let is_between = line.number == self.under_record && line.number + 1 == record.number;
        let is_number = self.block.rows[0].row.doubt == Some(Doubt::Number);
        if is_between && is_number && !self.has_number_titles && !line.text.ends_with([')', '-']) {
            let error = cut_short(&line);
            self.block.rows.clear();
            self.fault(error, out);
        }
        self.block.close(out);
    }

    fn fault(&mut self, error: Error, out: &mut Findings) {
        self.block.close(out);
        self.block.sequels.fault(error, out);
    }
}

fn cut_short(line: &Line<'_>) -> Error {
    let help = phrase!("title-help", "if this line is a title, start it with `# `");
    line.blame(
        line.text,
        syntax(phrase!("record-cut-short", "this record is cut short")).with_help(help),
    )
}

/// Whether the text is the top, the bottom or a rule of a frame, and cannot be a row of blanks.
fn is_rule(text: &str) -> bool {
    let is_stroke = |c| matches!(c, '+' | '-' | '=' | '|' | '.' | ':' | '*' | '\'' | '─'..='╿');
    text.chars().all(is_stroke) && (text.contains(['+', '─', '═']) || text.contains(SHORTEST_RULE))
}

fn is_comment(line: &Line<'_>) -> bool {
    let text = line.text;
    // A sign that recurs on a line without letters is a bar or a blank.
    let is_data = |sign: char| {
        let fills_line = || [9, 81].iter().any(|&length| cut::unspaced(text, length).is_some());
        let recurs = text.trim_start_matches(sign).contains(sign);
        (recurs || fills_line()) && !text.contains(char::is_alphabetic)
    };
    // In `#12 ...79....`, the puzzle is numbered, not commented out.
    let is_numbered = |(number, rest): (&str, &str)| {
        number[1..].parse::<u32>().is_ok() && record::fault(&Line::new(1, rest)).is_some()
    };
    match text.as_bytes() {
        [b'#', ..] => {
            let first = text.split([',', ';', '\t', ' ']).next().unwrap_or_default();
            !is_data('#')
                && !text.split_once(char::is_whitespace).is_some_and(is_numbered)
                && !record::is_lost_in_spreadsheet(first)
        }
        [b'%', ..] => !is_data('%'),
        [b'/', b'/', ..] => !is_data('/'),
        _ => text.starts_with("```") && !text.contains(char::is_numeric),
    }
}

/// The one game that a field or a section holds, or `None` if nothing in it looks like a grid.
pub fn only_game(mut lines: Lines<'_>) -> Option<Result<Game, Error>> {
    if let Some(puzzle) = bare_puzzle(lines.rest) {
        return Some(Ok(puzzle.into()));
    }
    let mut plain = Plain::default();
    let mut out = Findings::default();
    let mut last = Line::new(lines.next_number, "");
    // A second outcome is enough for the error.
    while out.ready.get(1).is_none()
        && let Some(line) = lines.next_raw()
    {
        plain.read(&line, &mut out);
        last = line;
    }
    plain.finish(&last, &mut out);
    let mut entries = out.ready.into_iter();
    Some(entries.next()?.and_then(|first| match entries.next().transpose()? {
        Some(_) => Err(last.blame(
            last.text,
            syntax(phrase!("second-puzzle", "expected one puzzle, but here is a second")),
        )),
        None => first.game(),
    }))
}
