//! The routes `slime/...`.

use super::Context;
use super::reply::{Answer, about};
use crate::replay::{FrameJson, frames, numbers};
use gridwright_base::{Error, ErrorKind, Language, phrase};
use gridwright_slime::{
    Action, Board, Frame, Obstacle, Plan, Planner, Replay, Square, answer_text,
};
use serde::{Deserialize, Serialize};
use std::time::Duration;

const DEFAULT_SECONDS: f64 = 1.0;
const MAX_SECONDS: f64 = 5.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    board: String,
    action: Option<[usize; 4]>,
    seconds: Option<f64>,
}

#[derive(Serialize)]
pub struct PositionJson {
    frame: FrameJson,
    moves: Vec<Move>,
    /// The board after each move.
    outcomes: Vec<Vec<String>>,
    reason: Option<String>,
    lower_bound: Option<usize>,
}

#[derive(Serialize)]
struct Move {
    action: [usize; 4],
    spawned: Vec<[usize; 2]>,
}

pub fn position(request: Request, Context { language, .. }: Context<'_>) -> Answer<PositionJson> {
    let start = Frame::start(&request.board.parse().map_err(about("board"))?);
    let frame = match request.action {
        Some(action) => play(&start, action).map_err(about("action"))?,
        None => start,
    }
    .in_language(language);
    let board = frame.board();
    let actions =
        Square::all().filter(|_| !board.is_won()).flat_map(|from| board.actions_from(from));
    let described = |action| {
        let FrameJson { spawned, rows, .. } = FrameJson::from(&frame.after(action));
        (Move { action: numbers(action), spawned }, rows)
    };
    let (moves, outcomes) = actions.map(described).unzip();
    let bound = board.lower_bound();
    let reason = bound.err().map(|obstacle| language.say(obstacle));
    Ok(PositionJson { frame: (&frame).into(), moves, outcomes, reason, lower_bound: bound.ok() })
}

fn play(before: &Frame, [a, b, c, d]: [usize; 4]) -> Result<Frame, Error> {
    let (from, to) = Square::new(a, b).zip(Square::new(c, d)).ok_or_else(|| {
        Error::new(ErrorKind::Rule, phrase!("leaves-board", "the action leaves the board"))
    })?;
    let frame = before.after(Action::new(from, to));
    match frame.effect() {
        Some(_) => Ok(frame),
        None => Err(Error::new(ErrorKind::Rule, frame.caption_phrase())),
    }
}

/// The JSON form of the planner's result. What does not apply is null.
#[derive(Serialize)]
pub struct Planned {
    winnable: bool,
    actions: Vec<[usize; 4]>,
    length: Option<usize>,
    lower_bound: Option<usize>,
    optimal: bool,
    /// Why the board cannot be won.
    reason: Option<String>,
}

impl Planned {
    pub fn of(result: &Result<Plan, Obstacle>, language: Language) -> Planned {
        let plan = result.as_ref().ok();
        Planned {
            winnable: plan.is_some(),
            actions: plan.into_iter().flat_map(Plan::actions).copied().map(numbers).collect(),
            length: plan.map(|plan| plan.actions().len()),
            lower_bound: plan.map(Plan::lower_bound),
            optimal: plan.is_some_and(Plan::is_optimal),
            reason: result.as_ref().err().map(|obstacle| language.say(obstacle)),
        }
    }
}

#[derive(Serialize)]
pub struct Played {
    #[serde(flatten)]
    plan: Planned,
    frames: Vec<FrameJson>,
}

pub fn plan(request: Request, context: Context<'_>) -> Answer<Played> {
    let board: Board = request.board.parse().map_err(about("board"))?;
    let seconds = request.seconds.unwrap_or(DEFAULT_SECONDS).clamp(0.0, MAX_SECONDS);
    let planner = Planner::new().time(Duration::from_secs_f64(seconds));
    let result = planner.clock(context.now).stop_on(context.stop).plan(&board);
    let output = answer_text(result.as_ref().ok().map(Plan::actions));
    let frames = frames(&Replay::new(&board, &output).in_language(context.language));
    Ok(Played { plan: Planned::of(&result, context.language), frames })
}
