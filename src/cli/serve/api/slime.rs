//! `/api/slime/...`

use super::{Answer, Call, Reply, about};
use crate::cli::slime::frames::{Frame, FrameKind, frames, numbers, place};
use crate::cli::slime::plan::Report;
use crate::error::{Error, ErrorKind};
use crate::slime::{Action, Board, Effect, Planner, Square};
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::time::Duration;

const DEFAULT_SECONDS: f64 = 1.0;
const MAX_SECONDS: f64 = 5.0;

pub fn position(call: &Call<'_>) -> Answer {
    #[derive(Deserialize)]
    struct Request {
        board: String,
        action: Option<[usize; 4]>,
    }
    let request: Request = call.request()?;
    let mut board: Board = request.board.parse().map_err(about("board"))?;
    let frame = match request.action {
        Some(action) => play(&mut board, action).map_err(about("action"))?,
        None => Frame::start(&board),
    };
    let actions =
        Square::all().filter(|_| !board.is_won()).flat_map(|from| board.actions_from(from));
    let described = |action| {
        let effect = board.clone().play(action);
        let spawned: Vec<_> = effect.iter().flat_map(Effect::spawned).copied().map(place).collect();
        json!({ "action": numbers(action), "spawned": spawned })
    };
    let moves: Vec<_> = actions.map(described).collect();
    let reason = board.obstacle().map(|obstacle| obstacle.to_string());
    Ok(Reply::json(json!({ "frame": frame, "moves": moves, "reason": reason })))
}

fn play(board: &mut Board, [a, b, c, d]: [usize; 4]) -> Result<Frame, Error> {
    let (from, to) = Square::new(a, b)
        .zip(Square::new(c, d))
        .ok_or_else(|| Error::new(ErrorKind::Rule, "the action leaves the board"))?;
    let frame = Frame::play(board, Action::new(from, to));
    if frame.kind == FrameKind::Illegal {
        Err(Error::new(ErrorKind::Rule, frame.caption))
    } else {
        Ok(frame)
    }
}

pub fn plan(call: &Call<'_>) -> Answer {
    #[derive(Deserialize)]
    struct Request {
        board: String,
        seconds: Option<f64>,
    }
    #[derive(Serialize)]
    struct Planned {
        #[serde(flatten)]
        report: Report,
        frames: Vec<Frame>,
    }
    let request: Request = call.request()?;
    let board: Board = request.board.parse().map_err(about("board"))?;
    let time =
        Duration::from_secs_f64(request.seconds.unwrap_or(DEFAULT_SECONDS).clamp(0.0, MAX_SECONDS));
    let result = Planner::new().time(time).stop_on(call.stop).plan(&board);
    let frames = frames(&board, result.as_ref().map_or(&[], |plan| plan.actions()));
    Ok(Reply::json(Planned { report: Report::of(&result), frames }))
}
