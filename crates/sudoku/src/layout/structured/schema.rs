//! Where the puzzles lie in one value of valid JSON. ipuz is one such shape among many.
//!
//! A field is a path of keys. Lists do not show in it, and each of their elements is a record:
//! the field of `{"days": [{"id": 1, "grid": "..."}, ...]}` is `days.grid`.

use super::field::{Survey, no_puzzle, stem};
use crate::game::Game;
use crate::layout::plain::sequel::speaks_of_state;
use crate::layout::plain::{cut, only_game};
use crate::layout::symbol::{BAND, OTHER_SIDES, Symbol, foreign, game, other_size, syntax};
use gridwright_base::text::{Lines, quote};
use gridwright_base::{Error, ErrorKind, phrase};
use serde_json::{Deserializer, value::RawValue};
use std::borrow::Cow;

/// Each level parses its part of the text again, so this bounds the time.
const MAX_DEPTH: usize = 32;
/// The elements of a list that show what its fields hold.
const SURVEYED_ELEMENTS: usize = 100;
/// The elements that tell a grid from a list of records: one alone may be null or cut short.
const TELLING_ELEMENTS: usize = 2;
/// A shorter list cannot have a band of cells with their commas, so they need no counting.
const LEAST_BAND_BYTES: usize = 2 * BAND;
/// The cells of the smallest Sudoku. Fewer numbers or words are something else, such as tags.
const LEAST_GRID_CELLS: usize = OTHER_SIDES[0].pow(2);

/// A fault, and the part of the text that it points at.
#[derive(Clone)]
pub struct Fault<'a> {
    pub part: &'a str,
    pub error: Error,
}

impl<'a> Fault<'a> {
    pub fn new(part: &'a str, error: Error) -> Self {
        Fault { part, error }
    }
}

/// The puzzle of a record, where it stands, and the states beside it.
pub struct Found<'a> {
    pub part: &'a str,
    pub game: Game,
    pub states: Vec<Result<Game, Fault<'a>>>,
}

/// A key and its value.
type Member<'a> = (Cow<'a, str>, &'a str);

enum Shape<'a> {
    /// A grid, or whatever stands in the place of one.
    Value,
    List(Vec<&'a str>),
    Fields(Vec<Member<'a>>),
}

/// The elements of an array, or the keys and values of an object by turns.
fn children(container: &str) -> impl Iterator<Item = &str> {
    let mut rest = &container[1..];
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches([' ', '\t', '\r', '\n', ',', ':']);
        if rest.starts_with([']', '}']) {
            return None;
        }
        let value = Deserializer::from_str(rest).into_iter::<&RawValue>().next()?.ok()?.get();
        rest = &rest[value.len()..];
        Some(value)
    })
}

fn elements(array: &str) -> Vec<&str> {
    // The text is valid, so in a list of bare numbers every comma parts two elements.
    let inner = array
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'))
        .unwrap_or_default()
        .trim_ascii();
    if !inner.is_empty() && !inner.bytes().any(|byte| matches!(byte, b'"' | b'[' | b'{')) {
        let mut numbers = Vec::with_capacity(9);
        numbers.extend(inner.split([',']).map(str::trim_ascii));
        return numbers;
    }
    let values: Vec<&RawValue> = serde_json::from_str(array).unwrap_or_default();
    values.into_iter().map(RawValue::get).collect()
}

fn members(object: &str) -> Vec<Member<'_>> {
    let mut children = children(object);
    std::iter::from_fn(|| Some((text(children.next()?), children.next()?))).collect()
}

/// What a string says, or any other value as it is written.
fn text(value: &str) -> Cow<'_, str> {
    match value.strip_prefix('"') {
        Some(_) if value.contains('\\') => {
            serde_json::from_str(value).map_or(value.into(), Cow::Owned)
        }
        Some(rest) => rest[..rest.len() - 1].into(),
        None => value.into(),
    }
}

/// Whether a value is a cell or a row, rather than a whole record.
pub fn is_part_of_grid(value: &str) -> bool {
    let is_shorter = |value: &str, limit: usize| match value.as_bytes()[0] {
        b'{' => cell(value).is_some(),
        b'[' => false,
        _ => value.len() < limit || text(value).chars().count() < limit,
    };
    if !value.starts_with('[') {
        return is_shorter(value, BAND);
    }
    let is_small = |value: &str| is_shorter(value, 9);
    let is_short = || value.len() < LEAST_BAND_BYTES || children(value).nth(BAND).is_none();
    // A cell may be a list of marks.
    let first = || children(value).take(TELLING_ELEMENTS);
    first().all(|it| is_small(it) || it.starts_with('['))
        && (first().any(is_small) || value == "[]")
        && is_short()
}

/// `is_element` says that it stands in a list.
fn shape(value: &str, is_element: bool) -> Shape<'_> {
    if value.starts_with('{') {
        let members = members(value);
        // In a map from puzzles to their solutions or ratings, the keys are the records.
        let is_puzzle =
            |key: &str| key.len() >= 81 && matches!(only_game(Lines::new(key)), Some(Ok(_)));
        if members.iter().any(|(key, _)| is_puzzle(key)) {
            return Shape::List(children(value).step_by(2).collect());
        }
        // Keys that differ only in their digits, as dates and row numbers do, make a list.
        let is_numbered = |key: &str| {
            key.contains(|c: char| c.is_ascii_digit()) && stem(key) == stem(&members[0].0)
        };
        let has_several = members.len() > 1;
        if !has_several || !members.iter().all(|(key, _)| is_numbered(key)) {
            return Shape::Fields(members);
        }
    } else if !value.starts_with('[') {
        return Shape::Value;
    }
    if parts(value).take(TELLING_ELEMENTS).all(is_part_of_grid) {
        return Shape::Value;
    }
    let parts: Vec<_> = parts(value).collect();
    let is_label = |part: &&str| {
        part.len() < BAND
            && *part != "null"
            && (part.parse::<f64>().is_ok() || text(part).starts_with(char::is_alphabetic))
    };
    if is_element && parts.iter().any(is_label) {
        // A row of a table, such as `[17, "...", "hard"]`.
        return Shape::Fields(
            (1..).map(|column: usize| column.to_string().into()).zip(parts).collect(),
        );
    }
    Shape::List(parts)
}

/// The values of an object that may be groups of records, if none of its values is a grid itself.
pub fn groups(object: &str) -> Option<Vec<&str>> {
    let is_leaf = |value: &&str| *value != "null" && matches!(shape(value, false), Shape::Value);
    let values = object.starts_with('{').then(|| parts(object))?;
    let (leaves, groups): (Vec<_>, Vec<_>) = values.partition(is_leaf);
    (groups.len() > 1 && leaves.into_iter().all(|leaf| grid(leaf).is_none())).then_some(groups)
}

/// The values of a container, without their keys.
fn parts(container: &str) -> impl Iterator<Item = &str> {
    let keys = usize::from(container.starts_with('{'));
    children(container).skip(keys).step_by(keys + 1)
}

pub fn survey(value: &str, path: &str, is_element: bool, depth: usize, survey: &mut Survey) {
    match shape(value, is_element) {
        _ if depth == MAX_DEPTH => survey.see(path, value, Some(Err(too_deep()))),
        Shape::Value => {
            survey.see(path, value, grid(value).map(|it| it.map_err(|fault| fault.error)))
        }
        Shape::List(elements) => {
            for element in elements.into_iter().take(SURVEYED_ELEMENTS) {
                self::survey(element, path, true, depth + 1, survey);
            }
        }
        Shape::Fields(members) => {
            for (key, member) in members {
                let path = if path.is_empty() { key.into() } else { format!("{path}.{key}") };
                self::survey(member, &path, false, depth + 1, survey);
            }
        }
    }
}

fn too_deep() -> Error {
    Error::new(
        ErrorKind::Limit,
        phrase!(
            "too-deep",
            "this JSON is nested deeper than the limit of {max_depth}",
            max_depth = MAX_DEPTH
        ),
    )
}

/// Follows one field through values.
pub struct Walk<'a, 'b> {
    pub field: &'b str,
    /// The fields that hold a player's state, whether or not their names say so.
    pub stages: &'b [String],
    pub records: Vec<Result<Found<'a>, Fault<'a>>>,
}

impl<'a> Walk<'a, '_> {
    /// Adds a puzzle or a fault for each record of `value`, in which `path` is left of the field.
    pub fn follow(&mut self, value: &'a str, path: &str, is_element: bool, depth: usize) {
        let error = match shape(value, is_element) {
            _ if depth == MAX_DEPTH => too_deep(),
            Shape::List(elements) => {
                return elements.into_iter().for_each(|it| self.follow(it, path, true, depth + 1));
            }
            Shape::Value if path.is_empty() => {
                let game = grid(value)
                    .unwrap_or_else(|| Err(Fault::new(value, no_puzzle(self.field, value))));
                return self.records.push(game.map(|game| Found {
                    part: value,
                    game,
                    states: Vec::new(),
                }));
            }
            Shape::Fields(members) if !path.is_empty() => {
                let mut found = members.iter().filter_map(|it| Some((it, below(path, &it.0)?)));
                match (found.next(), found.next()) {
                    (Some(((key, member), rest)), None) => {
                        let before = self.records.len();
                        self.follow(member, rest, false, depth + 1);
                        let states = self.states(&members, key, path);
                        if let [Ok(record)] = &mut self.records[before..] {
                            record.states.extend(states.into_iter().filter_map(grid));
                        }
                        return;
                    }
                    (Some(_), Some(_)) => syntax(phrase!(
                        "field-twice",
                        "this record has the field {field} twice",
                        field = quote(self.field)
                    )),
                    (None, _) => syntax(phrase!(
                        "field-missing",
                        "this record has no field {field}",
                        field = quote(self.field)
                    )),
                }
            }
            _ => no_puzzle("", value),
        };
        self.records.push(Err(Fault::new(value, error)));
    }

    /// The values among `members` that hold a player's state. `own_key` leads on to the puzzle.
    fn states(&self, members: &[Member<'a>], own_key: &str, path: &str) -> Vec<&'a str> {
        let above = &self.field[..self.field.len() - path.len()];
        let mut states = Vec::new();
        for (key, member) in members.iter().filter(|(key, it)| key != own_key && it.len() >= 81) {
            let stages = self.stages.iter().filter_map(|it| below(it.strip_prefix(above)?, key));
            let before = states.len();
            states.extend(stages.filter_map(|rest| member_at(member, rest)));
            if states.len() == before && path == own_key && speaks_of_state(key) {
                states.push(member);
            }
        }
        states
    }
}

/// The value at a path of keys.
fn member_at<'a>(value: &'a str, path: &str) -> Option<&'a str> {
    if path.is_empty() {
        return Some(value);
    } else if !value.starts_with('{') {
        return None;
    }
    members(value).into_iter().find_map(|(key, member)| member_at(member, below(path, &key)?))
}

/// What is left of a path that starts with `key`.
fn below<'a>(path: &'a str, key: &str) -> Option<&'a str> {
    let rest = path.strip_prefix(key)?;
    if rest.is_empty() { Some(rest) } else { rest.strip_prefix('.') }
}

/// The one game of a value, or `None` if it is nothing like a grid.
fn grid(value: &str) -> Option<Result<Game, Fault<'_>>> {
    if !value.starts_with(['[', '{']) {
        return Some(
            only_game(Lines::new(&text(value)))?.map_err(|error| Fault::new(value, error)),
        );
    }
    let mut parts = if value.starts_with('[') { elements(value) } else { parts(value).collect() };
    // An empty list adds no row. Among cells it is one without marks.
    if parts.len() < BAND {
        parts.retain(|&part| part != "[]");
    }
    let is_flat =
        parts.len() >= BAND || parts.iter().all(|it| !it.starts_with('[') && cell(it).is_some());
    let cells = if is_flat { cells(value, &parts, 81) } else { rows(value, &parts) };
    let game = cells.and_then(|cells| game(&cells).map_err(|error| Fault::new(value, error)));
    let has_rows = !is_flat && parts[0].starts_with('[');
    (has_rows || parts.len() >= LEAST_GRID_CELLS || game.is_ok()).then_some(game)
}

fn rows<'a>(value: &'a str, rows: &[&'a str]) -> Result<Vec<Symbol>, Fault<'a>> {
    if rows.len() != 9 {
        let width =
            if rows[0].starts_with('[') { elements(rows[0]).len() } else { text(rows[0]).len() };
        let is_square = width == rows.len() && OTHER_SIDES.contains(&width);
        let miscount = || {
            syntax(phrase!(
                "grid-rows",
                "this grid has {rows} {rows|row|rows}, not 9",
                rows = rows.len()
            ))
        };
        return Err(Fault::new(value, if is_square { other_size(width) } else { miscount() }));
    }
    let mut all = Vec::with_capacity(81);
    for &row in rows {
        all.extend(if row.starts_with('[') {
            cells(row, &elements(row), 9)?
        } else {
            let cells = cut::cells(&text(row)).filter(|cells| cells.len() == 9);
            cells.ok_or_else(|| {
                Fault::new(
                    row,
                    syntax(phrase!(
                        "no-row",
                        "{text} is no row of nine cells",
                        text = quote(&text(row))
                    )),
                )
            })?
        });
    }
    Ok(all)
}

fn cells<'a>(list: &'a str, values: &[&'a str], wanted: usize) -> Result<Vec<Symbol>, Fault<'a>> {
    if values.len() != wanted {
        let side = OTHER_SIDES.into_iter().find(|side| wanted == 81 && side * side == values.len());
        let miscount = || {
            syntax(phrase!(
                "list-cells",
                "this list has {cells} {cells|cell|cells}, not {wanted}",
                cells = values.len(),
                wanted
            ))
        };
        return Err(Fault::new(list, side.map_or_else(miscount, other_size)));
    }
    let mut cells = Vec::with_capacity(wanted);
    for &value in values {
        cells.push(cell(value).ok_or_else(|| Fault::new(value, foreign(value)))?);
    }
    Ok(cells)
}

/// A digit, a sign, a list of pencil marks, or an object round those as ipuz has it.
fn cell(value: &str) -> Option<Symbol> {
    if value.len() == 1 {
        return Symbol::of_word(value);
    }
    if !value.starts_with('{') {
        return if value.starts_with('[') { marks(value) } else { Symbol::of_word(&text(value)) };
    }
    let mut symbol = Symbol::Empty;
    let mut pencilled = Symbol::Empty;
    let mut is_entry = false;
    for (key, member) in members(value) {
        match (&*key, member) {
            ("style", _) | ("given" | "fixed" | "clue", "true") => {}
            ("given" | "fixed" | "clue", "false") => is_entry = true,
            ("cell" | "value" | "given" | "guess", _) => {
                symbol = Symbol::of_word(&text(member))?;
                is_entry |= key == "guess";
            }
            ("hints" | "marks" | "notes" | "candidates", _) => pencilled = marks(member)?,
            _ => return None,
        }
    }
    Some(match symbol {
        Symbol::Clue(digit) if is_entry => Symbol::Entry(digit),
        _ if !symbol.has_digit() && pencilled != Symbol::Empty => pencilled,
        _ => symbol,
    })
}

fn marks(list: &str) -> Option<Symbol> {
    let digit = |value: &str| Some(Symbol::of_word(value)?.clue()).filter(|&digit| digit > 0);
    let digits = elements(list).into_iter().try_fold(0, |all, it| Some(all | 1 << digit(it)?))?;
    Some(if digits == 0 { Symbol::Empty } else { Symbol::Marks(digits) })
}
