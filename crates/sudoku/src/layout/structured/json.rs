//! JSON and JSON Lines as a stream of values. An outermost list is read an element at a time.

use super::field::{Survey, is_puzzle_name};
use super::schema::{self, Fault, Walk};
use super::{MAX_IDLE_BYTES, OPENING_BYTES};
use crate::layout::entries::Findings;
use crate::layout::options::Format;
use crate::layout::plain::sequel::Sequels;
use crate::layout::symbol::{offset, syntax};
use gridwright_base::text::{Line, Lines, check_length, is_blank};
use gridwright_base::{Error, ErrorKind, Phrase, phrase};
use serde_json::{Deserializer, value::RawValue};

/// Finding a fault's column takes time in the length of its line, which may be the whole file.
const MAX_FAULTS_ON_LINE: usize = 1000;
/// A record that is cut short takes in the next line as a value, and fails on the third.
const LINES_TO_SHOW_CUT: usize = 3;

/// Where the stream stands.
#[derive(Clone, Copy, PartialEq)]
enum Position {
    BetweenValues,
    BeforeElement,
    AfterElement,
    /// After a value that does not parse, up to a line that starts another.
    Lost,
}

pub struct Json {
    wanted: Option<String>,
    field: Option<String>,
    /// The fields that show the puzzle with a player's digits.
    stages: Vec<String>,
    position: Position,
    /// The text from the start of the line `first_line`, of which `done` bytes have been read.
    pending: String,
    first_line: usize,
    done: usize,
    /// Trying again only after the text has doubled keeps the time linear.
    tried_bytes: usize,
    sequels: Sequels,
}

struct Record<'a> {
    text: &'a str,
    /// Whether it is an element of the outermost list.
    is_element: bool,
}

type Value<'a> = Result<Record<'a>, Fault<'a>>;

impl Json {
    pub fn new(first_line: usize, wanted: Option<String>) -> Json {
        Json {
            wanted,
            field: None,
            stages: Vec::new(),
            position: Position::BetweenValues,
            pending: String::new(),
            first_line,
            done: 0,
            tried_bytes: 0,
            sequels: Sequels::default(),
        }
    }

    /// An error ends the reading.
    pub fn feed(&mut self, text: &str, is_last: bool, out: &mut Findings) -> Result<(), Error> {
        self.pending += text;
        let for_choice = if self.field.is_none() { OPENING_BYTES } else { 0 };
        let doubled = 2 * self.tried_bytes;
        let enough = doubled.clamp(for_choice, MAX_IDLE_BYTES);
        if !is_last && self.pending.len() < enough {
            return Ok(());
        }
        let pending = std::mem::take(&mut self.pending);
        let mut rest = &pending[self.done..];
        let mut values: Vec<_> =
            std::iter::from_fn(|| self.position.next(&mut rest, is_last)).collect();
        let mut places = Places::new(self.first_line, &pending);
        if self.field.is_none() && !values.is_empty() {
            self.choose_field(&values, &pending)
                .or_else(|fault| self.choose_in_groups(&mut values).ok_or(fault))
                .map_err(|fault| places.blame(fault))?;
        }
        for value in values {
            self.read(value, &mut places, out)?;
        }
        let line = places.line_of(rest);
        check_length(
            phrase!("this-json-record", "this record of JSON"),
            rest.len(),
            MAX_IDLE_BYTES,
        )
        .map_err(|error| line.blame(rest, error))?;
        let start = offset(line.raw, &pending).min(offset(rest, &pending));
        self.first_line = line.number;
        self.done = offset(rest, &pending) - start;
        self.tried_bytes = rest.len();
        self.pending = pending[start..].into();
        Ok(())
    }

    fn choose_field<'a>(&mut self, values: &[Value<'a>], text: &'a str) -> Result<(), Fault<'a>> {
        let mut survey = Survey::default();
        let mut sound = values.iter().flatten();
        let first = sound.next();
        let opening = sound.take_while(|it| offset(it.text, text) + it.text.len() < OPENING_BYTES);
        for record in first.into_iter().chain(opening) {
            schema::survey(record.text, "", record.is_element, 0, &mut survey);
        }
        let field = survey.choose(self.wanted.as_deref()).map_err(|error| match &values[0] {
            Ok(record) => Fault::new(record.text, error),
            Err(fault) => fault.clone(),
        })?;
        self.stages = survey.later_stages(field);
        self.field = Some(field.into());
        Ok(())
    }

    /// Takes a file of one object as a list, if its keys only name groups, as `easy` and `hard` do.
    fn choose_in_groups(&mut self, values: &mut Vec<Value<'_>>) -> Option<()> {
        let [Ok(Record { text, is_element: false })] = values[..] else { return None };
        let groups = schema::groups(text)?.into_iter();
        let groups: Vec<_> = groups.map(|text| Ok(Record { text, is_element: false })).collect();
        self.choose_field(&groups, text).ok()?;
        *values = groups;
        Some(())
    }

    fn read<'a>(
        &mut self,
        value: Value<'a>,
        places: &mut Places<'a>,
        out: &mut Findings,
    ) -> Result<(), Error> {
        let field = self.field.as_deref().unwrap_or_default();
        let mut walk = Walk { field, stages: &self.stages, records: Vec::new() };
        match value {
            Ok(record) => walk.follow(record.text, field, record.is_element, 0),
            Err(fault) => walk.records.push(Err(fault)),
        }
        // A solution may follow its puzzle, unless keys part the two or call both a puzzle.
        if !field.is_empty() {
            self.sequels.end(out);
        }
        for record in walk.records {
            match record {
                Ok(record) => {
                    let before = places.clone();
                    if is_puzzle_name(field) {
                        self.sequels.end(out);
                    }
                    let line = places.line_of(record.part).number;
                    self.sequels.add(record.game, line, Format::Json, false, out);
                    for state in record.states {
                        out.state(state.map_err(|fault| before.blame(fault)));
                    }
                }
                Err(fault) => {
                    places.line_of(fault.part);
                    self.sequels.fault(places.blame(fault), out);
                    places.faults += 1;
                    if places.faults > MAX_FAULTS_ON_LINE {
                        let message = phrase!(
                            "too-many-bad-records",
                            "more than the limit of {limit} bad records stand on one line",
                            limit = MAX_FAULTS_ON_LINE
                        );
                        return Err(places.line.error(places.line.text, ErrorKind::Limit, message));
                    }
                }
            }
        }
        Ok(())
    }
}

impl Position {
    /// Takes the next record off `rest`. `None` asks for more text, or is the end.
    fn next<'a>(&mut self, rest: &mut &'a str, is_last: bool) -> Option<Value<'a>> {
        loop {
            let text = rest.trim_start_matches(is_blank);
            let is_in_list = matches!(self, Position::BeforeElement | Position::AfterElement);
            match (*self, text.chars().next()) {
                (_, None) if is_last && is_in_list => {
                    return Some(Err(self.lose(
                        rest,
                        &rest[..0],
                        phrase!("list-cut-short", "the list is cut short"),
                    )));
                }
                (_, None) => return None,
                (Position::Lost, _) => {
                    let below = std::iter::successors(Some(*rest), |it| Some(after_line(it)));
                    *rest = below
                        .take_while(|it| !it.is_empty())
                        .find(|it| it.starts_with(['{', '[']))?;
                    *self = Position::BetweenValues;
                }
                (Position::AfterElement, Some(sign @ (',' | ']'))) => {
                    *self =
                        if sign == ',' { Position::BeforeElement } else { Position::BetweenValues };
                    *rest = &text[1..];
                }
                (Position::AfterElement, _) => {
                    *rest = text;
                    return Some(Err(self.lose(
                        rest,
                        &text[..0],
                        phrase!("comma-missing", "expected `,` or `]`"),
                    )));
                }
                (Position::BetweenValues, Some(',')) => *rest = &text[1..],
                (Position::BetweenValues, _) if text.starts_with("```") => *rest = after_line(text),
                (Position::BetweenValues, Some('[')) if starts_with_record(&text[1..]) => {
                    *self = Position::BeforeElement;
                    *rest = &text[1..];
                }
                _ => return self.value(rest, text, is_last),
            }
        }
    }

    fn value<'a>(&mut self, rest: &mut &'a str, text: &'a str, is_last: bool) -> Option<Value<'a>> {
        let is_element = *self == Position::BeforeElement;
        let error = match parse(text) {
            Ok(value) => {
                *rest = &text[value.len()..];
                *self = if is_element { Position::AfterElement } else { Position::BetweenValues };
                return Some(Ok(Record { text: value, is_element }));
            }
            Err(error) if error.is_eof() && !is_last => return None,
            Err(error) => error,
        };
        let lines_above = text.split_inclusive('\n').take(error.line().saturating_sub(1));
        let byte = (lines_above.map(str::len).sum::<usize>() + error.column()).saturating_sub(1);
        let at = (0..=byte).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let is_cut_line = error.line() <= LINES_TO_SHOW_CUT
            && after_line(text).starts_with(['{', '['])
            && !is_element;
        *rest = if is_cut_line { text } else { &text[at..] };
        let message = error.to_string();
        let ends_in_string = message.starts_with("control");
        if !is_element && text.starts_with(char::is_alphabetic) {
            let Fault { part, error } = self.lose(
                rest,
                &text[..0],
                phrase!("text-outside", "text stands outside the records"),
            );
            return Some(Err(Fault::new(
                part,
                error.with_help(phrase!(
                    "text-outside-help",
                    "a title may stand only on top; delete this one"
                )),
            )));
        } else if error.is_eof() || is_cut_line && error.line() > 1 || ends_in_string {
            let first = text.chars().next().map_or(0, char::len_utf8);
            return Some(Err(self.lose(
                rest,
                &text[..first],
                phrase!("record-cut-short", "this record is cut short"),
            )));
        }
        let has_last_comma = text[at..].starts_with([']', '}'])
            && (at == 0 && is_element || text[..at].trim_end().ends_with(','));
        let cause = match has_last_comma {
            true => phrase!("last-comma", "a comma stands before the closing bracket"),
            false => {
                let detail = message.split(" at line").next().unwrap_or_default();
                phrase!("json-fault", "{detail}", detail)
            }
        };
        Some(Err(self.lose(rest, &text[at..at], cause)))
    }

    fn lose<'a>(&mut self, rest: &mut &'a str, part: &'a str, cause: Phrase) -> Fault<'a> {
        *self = Position::Lost;
        *rest = after_line(rest);
        Fault::new(part, syntax(phrase!("bad-json", "this JSON does not parse: {cause}", cause)))
    }
}

fn starts_with_record(text: &str) -> bool {
    parse(text).is_ok_and(|first| !schema::is_part_of_grid(first))
}

/// The value that `text` starts with.
fn parse(text: &str) -> serde_json::Result<&str> {
    let first = Deserializer::from_str(text).into_iter::<&RawValue>().next();
    first.unwrap_or_else(|| serde_json::from_str(text)).map(RawValue::get)
}

fn after_line(text: &str) -> &str {
    let mut lines = Lines::new(text);
    lines.next_raw();
    lines.rest
}

/// Finds the lines of parts of a text, which come in order.
#[derive(Clone)]
struct Places<'a> {
    lines: Lines<'a>,
    line: Line<'a>,
    /// The faults since the line was reached.
    faults: usize,
}

impl<'a> Places<'a> {
    fn new(first_line: usize, text: &'a str) -> Self {
        let mut lines = Lines::numbered_from(first_line, text);
        let line = lines.next_raw().unwrap_or(Line::new(first_line, text));
        Places { lines, line, faults: 0 }
    }

    fn line_of(&mut self, part: &str) -> Line<'a> {
        while self.lines.rest.as_ptr() <= part.as_ptr()
            && let Some(line) = self.lines.next_raw()
        {
            self.line = line;
            self.faults = 0;
        }
        self.line
    }

    fn blame(&self, Fault { part, error }: Fault<'_>) -> Error {
        self.clone().line_of(part).blame(part, error)
    }
}
