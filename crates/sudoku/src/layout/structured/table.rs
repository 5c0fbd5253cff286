//! A table with a heading, and a record on each line.

use super::field::{Survey, is_puzzle_name, no_puzzle, stem};
use crate::game::Game;
use crate::layout::entries::Findings;
use crate::layout::options::{Format, ReadOptions};
use crate::layout::plain::only_game;
use crate::layout::plain::sequel::speaks_of_state;
use crate::layout::symbol::{BAND, Symbol, foreign, game, syntax};
use gridwright_base::text::{Line, Lines, is_blank};
use gridwright_base::{Error, phrase};
use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ops::Range;

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

/// One column, or 81 numbered ones with a cell each.
#[derive(Clone)]
struct Field {
    name: String,
    columns: Range<usize>,
}

pub struct Table {
    heading: String,
    width: usize,
    splitter: Splitter,
    /// The field of the puzzle, and then those of a player's state.
    fields: Vec<Field>,
    /// A record whose quote is still open, and its first line.
    open: String,
    open_line: usize,
}

impl Table {
    /// The table under `heading`, if that names columns and the lines `below` it have grids in one.
    pub fn under(
        heading: &Line<'_>,
        mut below: Lines<'_>,
        options: &ReadOptions,
    ) -> Option<Result<Table, Error>> {
        // Bars that are padded or have a rule below them draw a table for the eye: plain text.
        let is_drawn = heading.text.contains(' ')
            || heading.text.starts_with('|')
            || below.clone().next().is_some_and(|line| line.text.contains("-|"));
        let delimiters = DELIMITERS.into_iter().filter(|&it| it != '|' || !is_drawn);
        let delimiter = delimiters.rev().max_by_key(|&it| heading.raw.matches(it).count())?;
        let mut splitter = Splitter::new(delimiter);
        let mut names = splitter.split(heading.raw.trim_start_matches("# "));
        // R quotes its headings and the names of its rows, and gives those no heading.
        let is_quoted = |line: &Line<'_>| line.text.starts_with('"');
        if let Some(first) = below.clone().next().filter(|it| is_quoted(heading) && is_quoted(it))
            && let [name, rest @ ..] = &splitter.split(first.raw)[..]
            && rest.len() == names.len()
            && name.len() < BAND
        {
            names.insert(0, "".into());
        }
        let fields = fields_of(&names)?;
        let width = filled(&names);
        // A title may have a comma, or be the one word "Puzzle".
        let is_named = fields.iter().any(|it| is_puzzle_name(&it.name) && !it.name.contains(' '));
        let is_expected = options.field.is_some() || options.says_csv() && is_named;
        let is_title = names.len() == 1 || !is_named && heading.text.contains(", ");
        // A spreadsheet pads its title with empty fields.
        let is_padded_title = width == 0 || width == 1 && names.len() > 1;
        if is_title && !is_expected || is_padded_title {
            return None;
        }
        let mut table = Table {
            heading: heading.text.into(),
            width,
            splitter,
            fields,
            open: String::new(),
            open_line: 0,
        };
        let mut survey = Survey::default();
        // The records that are as wide as the heading, less those that are not.
        let mut agreement = 0;
        let mut has_quoted_lines = false;
        while let Some(line) = below.next_raw() {
            let Some(record) = table.gather(&line) else { continue };
            let values = table.splitter.split(&record);
            has_quoted_lines |= record.contains('\n');
            let fits = values.len() >= width && filled(&values) <= width;
            agreement += if fits { 1 } else { -1 };
            for field in table.fields.iter().filter(|it| it.columns.end <= values.len()) {
                survey.see(
                    &field.name,
                    &values[field.columns.clone()].join(","),
                    field.read(&values),
                );
            }
        }
        let is_table = if is_named {
            survey.has_grid() || survey.has_damage() || has_quoted_lines
        } else {
            survey.has_grid() && agreement >= 0
        };
        if !is_table {
            return None;
        }
        let chosen = survey.choose(options.field.as_deref());
        Some(chosen.map_err(|error| heading.blame(heading.text, error)).map(|name| {
            let stages = survey.later_stages(name);
            let is_state = |name: &String| speaks_of_state(name) || stages.contains(name);
            table.fields.retain(|it| it.name == name || is_state(&it.name));
            table.fields.sort_by_key(|it| it.name != name);
            table.open.clear();
            table
        }))
    }

    /// The record that ends with this line.
    fn gather<'a>(&mut self, line: &Line<'a>) -> Option<Cow<'a, str>> {
        let has_odd_quotes = line.raw.contains('"') && line.raw.matches('"').count() % 2 == 1;
        if self.open.is_empty() {
            self.open_line = line.number;
            let opens = || line.raw.split(self.splitter.delimiter).any(|it| it.starts_with('"'));
            if line.text.starts_with("# ")
                || line.text.starts_with("```")
                || line.text == self.heading
            {
                return None;
            } else if !has_odd_quotes || !opens() {
                let is_empty =
                    line.text.chars().all(|c| c == self.splitter.delimiter || is_blank(c));
                return (!is_empty).then_some(line.raw.into());
            }
            self.open += line.raw;
            return None;
        }
        self.open.push('\n');
        self.open += line.raw;
        has_odd_quotes.then(|| std::mem::take(&mut self.open).into())
    }

    pub fn read(&mut self, line: &Line<'_>, out: &mut Findings) {
        let Some(record) = self.gather(line) else { return };
        let blame = |part: &str, error| {
            Line::new(self.open_line, record.lines().next().unwrap_or("")).blame(part, error)
        };
        let written = if out.format == Some(Format::Csv) { Format::Csv } else { Format::Line };
        let values = self.splitter.split(&record);
        let read = |field: &Field| {
            let first =
                values.get(field.columns.start).filter(|_| field.columns.end <= values.len())?;
            Some(field.read(&values)?.map_err(|error| blame(first, error)))
        };
        let own = &self.fields[0];
        let game = read(own);
        // Fields that are lost or added shift the others. That is harmless if a puzzle with blanks
        // is in its place, and no second one stands beyond the last column.
        let has_blanks = matches!(&game, Some(Ok(game)) if game.clues.clue_count() < 81);
        let surplus: usize = values.iter().skip(self.width).map(|it| it.len()).sum();
        let fits = values.len() >= self.width && surplus == 0;
        let is_harmless = has_blanks && own.columns.len() == 1 && surplus < 81;
        if !fits && !is_harmless && !matches!(game, Some(Err(_))) {
            let message = phrase!(
                "record-width",
                "this record has {fields} {fields|field|fields}, and the heading {width}",
                fields = values.len(),
                width = self.width
            );
            let help = phrase!(
                "record-width-help",
                "give each column one name in the heading, or delete the heading"
            );
            return out.fault(blame(&record, syntax(message).with_help(help)));
        }
        match game {
            Some(Ok(game)) => {
                out.game(game, self.open_line, written);
                self.fields[1..].iter().filter_map(read).for_each(|state| out.state(state));
            }
            Some(Err(error)) => out.fault(error),
            None => {
                let value = &values[own.columns.start];
                out.fault(blame(value, no_puzzle(&own.name, value)));
            }
        }
    }

    pub fn finish(&mut self, out: &mut Findings) {
        if let Some(first) = self.open.lines().next() {
            out.fault(Line::new(self.open_line, first).blame(
                first,
                syntax(phrase!("quote-open", "a quote of this record is never closed")),
            ));
        }
    }
}

/// The number of values up to the last that is not empty.
fn filled(values: &[Cow<'_, str>]) -> usize {
    values.iter().rposition(|value| !value.is_empty()).map_or(0, |last| last + 1)
}

/// The fields of a heading. Its names differ and are words, unless 81 of them are numbered.
/// A column may have a number or no name if it is the first, or if another is named as the puzzle.
fn fields_of(names: &[Cow<'_, str>]) -> Option<Vec<Field>> {
    let names = &names[..filled(names)];
    let names_puzzle = names.iter().any(|name| is_puzzle_name(name) && !name.contains(' '));
    let mut fields = Vec::new();
    let mut start = 0;
    for run in names.chunk_by(|a, b| stem(a) == stem(b) && a.is_empty() == b.is_empty()) {
        let width = if run.len().is_multiple_of(81) { 81 } else { 1 };
        for name in run.iter().step_by(width) {
            let is_index = start == 0 && matches!(&**name, "" | "#");
            let is_name = (names_puzzle || name.contains(char::is_alphabetic))
                && only_game(Lines::new(name)).is_none();
            if !(is_name || is_index || width == 81) {
                return None;
            }
            if !name.is_empty() || start == 0 {
                fields.push(Field { name: name.to_string(), columns: start..start + width });
            }
            start += width;
        }
    }
    let mut seen = BTreeSet::new();
    names.iter().all(|name| name.is_empty() || seen.insert(name)).then_some(fields)
}

impl Field {
    /// Its game, or `None` if it is nothing like a grid.
    fn read(&self, values: &[Cow<'_, str>]) -> Option<Result<Game, Error>> {
        match &values[self.columns.clone()] {
            [value] => only_game(Lines::new(value)),
            values => {
                let cell =
                    |value: &Cow<'_, str>| Symbol::of_word(value).ok_or_else(|| foreign(value));
                let cells: Result<Vec<_>, _> = values.iter().map(cell).collect();
                Some(cells.and_then(|cells| game(&cells)))
            }
        }
    }
}

struct Splitter {
    delimiter: char,
    #[cfg(any(test, feature = "parsers"))]
    parser: Box<csv_core::Reader>,
}

impl Splitter {
    fn new(delimiter: char) -> Splitter {
        Splitter {
            delimiter,
            #[cfg(any(test, feature = "parsers"))]
            parser: Box::new(csv_core::ReaderBuilder::new().delimiter(delimiter as u8).build()),
        }
    }

    /// The values of a record. Where no quote hides a delimiter they are slices of it, so that an
    /// error can point at one.
    fn split<'a>(&mut self, record: &'a str) -> Vec<Cow<'a, str>> {
        let bare = |value: &'a str| {
            let value = value.trim_matches(is_blank);
            let inner =
                value.strip_prefix('"').map_or(Some(value), |rest| rest.strip_suffix('"'))?;
            Some(inner.into())
        };
        let values: Option<_> = record.split([self.delimiter]).map(bare).collect();
        values.unwrap_or_else(|| self.parse(record))
    }

    /// Without a parser, a delimiter counts where the quotes before it are even.
    #[cfg(not(any(test, feature = "parsers")))]
    fn parse<'a>(&self, record: &'a str) -> Vec<Cow<'a, str>> {
        let mut is_quoted = false;
        let ends_value = |c| {
            is_quoted ^= c == '"';
            c == self.delimiter && !is_quoted
        };
        record.split(ends_value).map(|value| value.trim().trim_matches('"').into()).collect()
    }

    #[cfg(any(test, feature = "parsers"))]
    fn parse(&mut self, record: &str) -> Vec<Cow<'static, str>> {
        let mut text = vec![0; record.len() + 1];
        let mut ends = vec![0; record.len() + 1];
        self.parser.reset();
        let (_, _, _, fields) =
            self.parser.read_record(format!("{record}\n").as_bytes(), &mut text, &mut ends);
        let starts = [0].into_iter().chain(ends.iter().copied());
        let value =
            |(start, &end)| String::from_utf8_lossy(&text[start..end]).trim().to_owned().into();
        starts.zip(&ends[..fields]).map(value).collect()
    }
}
