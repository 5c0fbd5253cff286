//! The routes for playing Sudoku: a new puzzle, its rating, its steps and hints.

use super::Context;
use super::reply::{Answer, about};
use super::steps::{ExplanationJson, HintJson, RatedJson};
use super::sudoku::{only_entry, order, read_options};
use gridwright_base::Rng;
use gridwright_puzzles::{self as puzzles, Position};
use gridwright_sudoku::puzzle::solve;
use gridwright_sudoku::{Entry, Game};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wanted {
    stars: Option<u8>,
    difficulty: Option<String>,
    seed: Option<u64>,
}

#[derive(Serialize)]
pub struct Made {
    puzzle: String,
    #[serde(flatten)]
    rated: RatedJson,
}

pub fn make(Wanted { stars, difficulty, seed }: Wanted, _: Context<'_>) -> Answer<Made> {
    let order = order(stars.as_slice(), difficulty.as_deref())?;
    let mut rng = Rng::from_seed_or_system(seed)?;
    let grid = gridwright_sudoku::random(&mut rng);
    let puzzle = puzzles::make_to_order(&grid, &order, &mut rng)?;
    Ok(Made { puzzle: puzzle.to_string(), rated: puzzles::rate(&puzzle)?.into() })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Playing {
    puzzle: String,
    field: Option<String>,
    file_name: Option<String>,
    attempt: Option<String>,
    marks: Option<Vec<String>>,
    struck: Option<Vec<String>>,
}

impl Playing {
    fn entry(&self) -> Answer<Entry> {
        let options = read_options(None, self.field.clone(), self.file_name.clone())?;
        only_entry(&self.puzzle, &options).map_err(about("puzzle"))
    }
}

pub fn rate(request: Playing, context: Context<'_>) -> Answer<RatedJson> {
    Ok(puzzles::rate_until(&request.entry()?.puzzle, context.stop).map_err(about("puzzle"))?.into())
}

#[derive(Serialize)]
pub struct Explained {
    #[serde(flatten)]
    explanation: ExplanationJson,
    solution: String,
}

pub fn explain(request: Playing, context: Context<'_>) -> Answer<Explained> {
    let puzzle = request.entry()?.puzzle;
    let solution = solve(&puzzle).map_err(about("puzzle"))?.to_string();
    let explanation = puzzles::explain_until(&puzzle, context.stop)?.in_language(context.language);
    Ok(Explained { explanation: (&explanation).into(), solution })
}

#[derive(Serialize)]
pub struct Hinted {
    #[serde(flatten)]
    hint: HintJson,
    candidates: Vec<String>,
}

pub fn hint(request: Playing, context: Context<'_>) -> Answer<Hinted> {
    let entry = request.entry()?;
    solve(&entry.puzzle).map_err(about("puzzle"))?;
    let game: Game = match request.attempt {
        Some(text) => text.parse().map_err(about("attempt"))?,
        None => entry.game().map_err(about("puzzle"))?,
    };
    let mut position = Position::new(&entry.puzzle, &game).map_err(about("attempt"))?;
    if let Some(marks) = &request.marks {
        position.set_marks(marks).map_err(about("marks"))?;
    }
    if let Some(struck) = &request.struck {
        position.set_struck(struck).map_err(about("struck"))?;
    }
    let advice = position.advise_until(context.stop)?.in_language(context.language);
    Ok(Hinted { hint: (&advice).into(), candidates: position.candidates() })
}
