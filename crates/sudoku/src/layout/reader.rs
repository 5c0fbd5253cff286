//! The reader itself: text in, in pieces of any size, and puzzles and faults out.

use super::entries::{Entry, Findings};
use super::opening::{self, Kind};
use super::options::ReadOptions;
use super::plain::Plain;
#[cfg(any(test, feature = "parsers"))]
use super::structured::json::Json;
use super::structured::sections::Sections;
use super::structured::table::Table;
use super::structured::{MAX_IDLE_BYTES, OPENING_BYTES};
use super::symbol::{other_size, syntax};
use gridwright_base::text::{Line, Lines, quote};
use gridwright_base::{Error, ErrorKind, Phrase, phrase};
use std::vec::Drain;

/// About the most text to feed at once: its entries then stay in the processor's cache.
pub const PIECE_BYTES: usize = 32 << 10;
/// The most lines that may pass without a record. It ends an endless stream of short ones.
const MAX_IDLE_LINES: usize = 1_000_000;

enum Tier {
    Undecided,
    Plain(Plain),
    Sections(Sections),
    Table(Table),
    #[cfg(any(test, feature = "parsers"))]
    Json(Json),
    /// After the end of the text, or an error that ends the reading.
    Over,
}

/// Reads a text in pieces. The puzzles and faults do not depend on where it is cut.
pub struct Reader {
    options: ReadOptions,
    tier: Tier,
    opening: String,
    out: Findings,
    /// The last line of the latest piece, at which an error about the end of the text points.
    last_text: String,
    last_number: usize,
    idle_bytes: usize,
    idle_lines: usize,
}

impl Reader {
    pub fn new(options: &ReadOptions) -> Reader {
        let out = Findings::new(options.format);
        Reader {
            options: options.clone(),
            tier: Tier::Undecided,
            opening: String::new(),
            out,
            last_text: String::new(),
            last_number: 0,
            idle_bytes: 0,
            idle_lines: 0,
        }
    }

    /// Reads whole lines. With `is_last` the text ends here.
    ///
    /// An error ends the reading. It comes after whatever `take` still gives.
    pub fn feed(&mut self, text: &str, is_last: bool) -> Result<(), Error> {
        let is_untouched = self.out.puzzles + self.out.faults == 0;
        let mut result = self.open(text, is_last).inspect_err(|_| self.tier = Tier::Over);
        // If the very first outcome is an error, its cause may be the size of the grid.
        let first_error = match self.out.ready.first_mut() {
            Some(outcome) => outcome.as_mut().err(),
            None => result.as_mut().err(),
        };
        if is_untouched
            && let Some(error) = first_error
            && let Some(side) = opening::other_side(Lines::new(&self.opening))
        {
            *error = match error.excerpt() {
                Some(excerpt) => other_size(side).with_excerpt(excerpt.clone()),
                None => other_size(side),
            };
        }
        result
    }

    pub fn is_over(&self) -> bool {
        matches!(self.tier, Tier::Over)
    }

    /// The puzzles and faults so far. A player's state may follow its puzzle, so one who wants
    /// games leaves the last until the next has come.
    pub fn take(&mut self, wants_games: bool) -> Drain<'_, Result<Entry, Error>> {
        let waits = wants_games && !self.is_over() && matches!(self.out.ready.last(), Some(Ok(_)));
        let certain = self.out.ready.len() - usize::from(waits);
        self.out.ready.drain(..certain)
    }

    /// What was passed over so far, in words.
    pub fn notes(&self) -> Vec<Phrase> {
        self.out.notes()
    }

    /// Gathers the opening, and hands on all text once it is known what that is.
    fn open(&mut self, text: &str, is_last: bool) -> Result<(), Error> {
        if !matches!(self.tier, Tier::Undecided) {
            return self.read(text, is_last);
        }
        let mut lines = Lines::new(text);
        let mut is_plain = false;
        while self.opening.len() < OPENING_BYTES && !is_plain {
            let before = lines.rest;
            let Some(line) = lines.next_raw() else { break };
            is_plain =
                self.opening.is_empty() && !self.options.says_json() && opening::is_record(&line);
            self.opening += &before[..before.len() - lines.rest.len()];
        }
        if self.opening.len() < OPENING_BYTES && !is_plain && !is_last {
            return Ok(());
        }
        let opening = self.opening.clone();
        let mut body = Lines::new(&opening);
        let kind = if is_plain { Kind::Plain } else { opening::kind(body.clone(), &self.options)? };
        if let Kind::Json(start) | Kind::Table(start, _) = kind {
            for title in std::iter::from_fn(|| body.next_raw()).take(start - 1) {
                self.out.pass(&title);
            }
            self.last_number = start - 1;
        } else if let Some(field) = &self.options.field {
            let cause = match opening::HAS_PARSERS {
                true => {
                    phrase!("no-fields", "the input is neither JSON nor a table with a heading")
                }
                false => {
                    phrase!("no-parsers", "without the feature `parsers`, only a table has fields")
                }
            };
            let message = phrase!(
                "no-field-because",
                "there is no field {field}: {cause}",
                field = quote(field),
                cause
            );
            return Err(Error::new(ErrorKind::Usage, message));
        }
        self.tier = match kind {
            Kind::Plain => Tier::Plain(Plain::new(self.options.says_csv())),
            Kind::Sections => Tier::Sections(Sections::default()),
            Kind::Table(_, table) => Tier::Table(table),
            #[cfg(any(test, feature = "parsers"))]
            Kind::Json(start) => Tier::Json(Json::new(start, self.options.field.clone())),
            #[cfg(not(any(test, feature = "parsers")))]
            Kind::Json(_) => unreachable!("without a parser, JSON is plain text"),
        };
        self.read(body.rest, false)?;
        self.read(lines.rest, is_last)
    }

    fn read(&mut self, text: &str, is_last: bool) -> Result<(), Error> {
        let mut lines = Lines::numbered_from(self.last_number + 1, text);
        match &mut self.tier {
            Tier::Undecided | Tier::Over => return Ok(()),
            #[cfg(any(test, feature = "parsers"))]
            Tier::Json(json) => json.feed(text, is_last, &mut self.out)?,
            _ => self.read_lines(&mut lines)?,
        }
        if !is_last {
            return Ok(());
        }
        let last = Line::new(self.last_number, &self.last_text);
        match std::mem::replace(&mut self.tier, Tier::Over) {
            Tier::Plain(mut plain) => plain.finish(&last, &mut self.out),
            Tier::Sections(mut sections) => sections.finish(&last, &mut self.out),
            Tier::Table(mut table) => table.finish(&mut self.out),
            _ => {}
        }
        if self.out.puzzles + self.out.faults == 0 {
            let help = phrase!(
                "no-grid-help",
                "write 81 cells on one line or nine on each of nine, with `.` or `0` for a blank; \
             a program's own save format is not read, so export it as text"
            );
            return Err(syntax(phrase!("no-grid", "the input holds no grid")).with_help(help));
        }
        Ok(())
    }

    fn read_lines(&mut self, lines: &mut Lines<'_>) -> Result<(), Error> {
        while let Some(line) = lines.next_raw() {
            let before = self.out.ready.len();
            match &mut self.tier {
                Tier::Plain(plain) => plain.read(&line, &mut self.out),
                Tier::Sections(sections) => sections.read(&line, &mut self.out),
                Tier::Table(table) => table.read(&line, &mut self.out),
                _ => unreachable!("the other tiers take no lines"),
            }
            if self.out.ready.len() > before {
                self.idle_bytes = 0;
                self.idle_lines = 0;
            } else {
                self.idle_bytes += line.raw.len() + 1;
                self.idle_lines += 1;
                if self.idle_bytes > MAX_IDLE_BYTES || self.idle_lines > MAX_IDLE_LINES {
                    let message = phrase!(
                        "no-grid-in-reach",
                        "no grid within the limit of {limit} lines or 16 MiB",
                        limit = MAX_IDLE_LINES
                    );
                    return Err(line.error(line.text, ErrorKind::Limit, message));
                }
            }
            if lines.rest.is_empty() {
                self.last_number = line.number;
                line.raw.clone_into(&mut self.last_text);
            }
        }
        Ok(())
    }
}
