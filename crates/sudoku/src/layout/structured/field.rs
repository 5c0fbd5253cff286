//! Choosing the field that holds the puzzle, once for a file, from its first records.

use crate::game::Game;
use crate::layout::plain::record;
use crate::layout::plain::sequel::{extends, speaks_of_state};
use crate::layout::symbol::{BAND, syntax};
use crate::puzzle::Puzzle;
use gridwright_base::text::quote;
use gridwright_base::{Error, ErrorKind, Phrase, phrase};
use std::collections::BTreeMap;

/// The most fields that a message lists.
const MAX_LISTED: usize = 8;
const PUZZLE_NAMES: [&str; 8] =
    ["puzzle", "quiz", "question", "problem", "sudoku", "grid", "board", "input"];
const SOLUTION_NAMES: [&str; 7] =
    ["solution", "solved", "answer", "predict", "output", "target", "response"];
/// These tell the clues from a later stage, among fields with grids alone: `clues` may be a count.
const CLUE_NAMES: [&str; 5] = ["initial", "original", "start", "given", "clue"];
/// These make a name that of a label, as in `puzzle_id`.
const LABEL_ENDINGS: [&str; 5] = ["_id", "_no", "number", "name", "size"];

/// What a field's values and name make of it, the likeliest puzzle first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    HasBlanks,
    SolvedUnderPuzzleName,
    /// It should hold the puzzle and does not. Its errors are better than its neighbour's grids.
    Damaged,
    Solved,
    State,
    /// It is empty or a few cells, beside nothing but a solution.
    Emptied,
    Solution,
}

#[derive(Default)]
struct Values {
    puzzles: Vec<Option<Puzzle>>,
    has_damage: bool,
    has_remnant: bool,
}

#[derive(Default)]
pub struct Survey(BTreeMap<String, Values>);

/// Whether the last key of a path has one of the words.
fn is_named(path: &str, words: &[&str]) -> bool {
    let key = path.rsplit('.').next().unwrap_or(path).to_ascii_lowercase();
    words.iter().any(|word| key.contains(word)) && !LABEL_ENDINGS.iter().any(|it| key.ends_with(it))
}

/// A name without its digits, which numbered keys or columns share.
pub fn stem(name: &str) -> String {
    name.replace(|c: char| c.is_ascii_digit(), "")
}

pub fn is_puzzle_name(name: &str) -> bool {
    is_named(name, &PUZZLE_NAMES)
}

pub fn is_solution_name(name: &str) -> bool {
    is_named(name, &SOLUTION_NAMES)
}

impl Survey {
    /// Notes one value of a field, and what it reads as: `None` if it is nothing like a grid.
    pub fn see(&mut self, name: &str, value: &str, game: Option<Result<Game, Error>>) {
        let values = self.0.entry(name.into()).or_default();
        let value = value.trim_matches(['"', '[', ']']);
        // A shorter value may be a long number or a date.
        values.has_damage |= value.len() >= BAND && matches!(game, Some(Err(_)));
        values.has_remnant |= ["", "null"].contains(&value)
            || record::is_start(value) && value.parse::<f64>().is_err();
        values.puzzles.push(game.and_then(Result::ok).map(|game| game.clues));
    }

    /// The field that is `wanted`, by its whole path or the end of it, or else the one in no doubt.
    pub fn choose(&self, wanted: Option<&str>) -> Result<&str, Error> {
        let names = || self.0.keys().map(String::as_str);
        if let Some(wanted) = wanted {
            let ending = format!(".{}", wanted.to_lowercase());
            let exact = names().find(|&name| name == wanted);
            let similar: Vec<_> = names()
                .filter(|name| format!(".{}", name.to_lowercase()).ends_with(&ending))
                .collect();
            return match (exact, &similar[..]) {
                (Some(name), _) | (None, &[name]) => Ok(name),
                (None, []) => {
                    let message = among(
                        phrase!("no-field", "there is no field {field}", field = quote(wanted)),
                        names(),
                    );
                    Err(Error::new(ErrorKind::Usage, message))
                }
                (None, _) => Err(doubt(&similar)),
            };
        }
        let best = names().filter_map(|name| self.claim(name)).min();
        let Some(best) = best.filter(|&best| best != Claim::Emptied || self.has_grid()) else {
            let help = phrase!(
                "save-format-help",
                "a program's own save format is not read, so export it as text"
            );
            return Err(syntax(among(phrase!("no-grid", "the input holds no grid"), names()))
                .with_help(help));
        };
        let mut rivals: Vec<_> = names().filter(|name| self.claim(name) == Some(best)).collect();
        rivals.sort_by_key(|name| {
            let rank = PUZZLE_NAMES.iter().position(|it| is_named(name, &[it]));
            (!is_named(name, &CLUE_NAMES), rank.unwrap_or(usize::MAX))
        });
        let first = rivals[0];
        // Others may show the same puzzle again, or a later stage of what is named as the puzzle.
        let has_stages = is_puzzle_name(first) || is_named(first, &CLUE_NAMES);
        let agrees = |rival: &&str| {
            self.pairs(first, rival)
                .all(|(own, other)| own == other || has_stages && extends(other, own))
        };
        if rivals.iter().all(agrees) { Ok(first) } else { Err(doubt(&rivals)) }
    }

    /// The fields that show the `chosen` one with a player's digits added, whatever their names.
    pub fn later_stages(&self, chosen: &str) -> Vec<String> {
        let is_played = |(own, other): (&Puzzle, &Puzzle)| {
            let is_solution = other.clue_count() == 81 && !other.has_clash();
            own != other && extends(other, own) && !is_solution
        };
        let is_stage =
            |name: &&String| !is_solution_name(name) && self.pairs(chosen, name).any(is_played);
        self.0.keys().filter(is_stage).cloned().collect()
    }

    /// The puzzles of two fields, in the records where both have one.
    fn pairs(&self, left: &str, right: &str) -> impl Iterator<Item = (&Puzzle, &Puzzle)> {
        let values = self.0[left].puzzles.iter().zip(&self.0[right].puzzles);
        values.filter_map(|(left, right)| left.as_ref().zip(right.as_ref()))
    }

    fn claim(&self, name: &str) -> Option<Claim> {
        let values = &self.0[name];
        let mut puzzles = values.puzzles.iter().flatten().peekable();
        let has_grid = puzzles.peek().is_some();
        Some(if is_solution_name(name) {
            has_grid.then_some(Claim::Solution)?
        } else if speaks_of_state(name.rsplit('.').next()?) && !is_named(name, &CLUE_NAMES) {
            has_grid.then_some(Claim::State)?
        } else if !has_grid {
            let is_damaged = values.has_damage || is_puzzle_name(name);
            if is_damaged {
                Claim::Damaged
            } else {
                values.has_remnant.then_some(Claim::Emptied)?
            }
        } else if puzzles.any(|puzzle| puzzle.clue_count() < 81) {
            Claim::HasBlanks
        } else if is_puzzle_name(name) {
            Claim::SolvedUnderPuzzleName
        } else {
            Claim::Solved
        })
    }

    pub fn has_grid(&self) -> bool {
        self.0.values().any(|values| values.puzzles.iter().any(Option::is_some))
    }

    pub fn has_damage(&self) -> bool {
        self.0.values().any(|values| values.has_damage)
    }
}

fn list<'a>(names: impl Iterator<Item = &'a str>) -> Phrase {
    let names = names.filter(|name| !name.is_empty()).take(MAX_LISTED + 1);
    let mut quoted: Vec<Phrase> = names.map(|name| quote(name).into()).collect();
    if let Some(last) = quoted.get_mut(MAX_LISTED) {
        *last = phrase!("and-others", "and more");
    }
    Phrase::joined(quoted, ", ")
}

/// The message, and then the fields that there are.
fn among<'a>(message: Phrase, names: impl Iterator<Item = &'a str>) -> Phrase {
    let fields = list(names);
    if fields.count() == Some(0) {
        message
    } else {
        phrase!("among-fields", "{message}; its fields are {fields}", message, fields)
    }
}

fn doubt(names: &[&str]) -> Error {
    let message = phrase!(
        "several-fields",
        "several fields may hold the puzzle: {fields}",
        fields = list(names.iter().copied())
    );
    Error::new(ErrorKind::Usage, message)
        .with_help(phrase!("several-fields-help", "name one with --field"))
}

/// The error for a value that is nothing like a grid.
pub fn no_puzzle(name: &str, value: &str) -> Error {
    let holder = if name.is_empty() {
        phrase!("this-record", "this record")
    } else {
        phrase!("the-field", "the field {name}", name = quote(name))
    };
    syntax(match value {
        "" | "\"\"" => phrase!("holder-empty", "{holder} is empty", holder),
        _ => phrase!(
            "holder-no-puzzle",
            "{holder} holds {value}, which is no puzzle",
            holder,
            value = quote(value)
        ),
    })
}
