//! A replay as `web/replay.js` shows it: the JSON of its frames, and a page of its own.

use gridwright_base::text::escape_markup;
use gridwright_base::{Phrase, phrase};
use gridwright_slime::{Action, ActionKind, Cell, Effect, Frame, Replay, Square};
use gridwright_web::{REPLAY_SCRIPTS, REPLAY_STYLES, REPLAY_TEMPLATE};
use serde::Serialize;

#[derive(Serialize)]
pub struct FrameJson {
    pub rows: Vec<String>,
    action: Option<[usize; 4]>,
    kind: &'static str,
    pub spawned: Vec<[usize; 2]>,
    slimes: usize,
    caption: String,
}

impl From<&Frame> for FrameJson {
    fn from(frame: &Frame) -> FrameJson {
        let kind = match frame.effect().map(Effect::kind) {
            Some(ActionKind::Capture) => "capture",
            Some(ActionKind::Swap) => "swap",
            Some(_) => "move",
            None if frame.action().is_some() => "illegal",
            None => "start",
        };
        let place = |square: &Square| [square.row(), square.column()];
        FrameJson {
            rows: frame.board().to_string().lines().map(String::from).collect(),
            action: frame.action().map(numbers),
            kind,
            spawned: frame.effect().into_iter().flat_map(Effect::spawned).map(place).collect(),
            slimes: frame.board().count(Cell::Slime),
            caption: frame.caption().to_owned(),
        }
    }
}

/// An action as the statement writes it.
pub fn numbers(action: Action) -> [usize; 4] {
    [action.from().row(), action.from().column(), action.to().row(), action.to().column()]
}

pub fn frames(replay: &Replay) -> Vec<FrameJson> {
    replay.frames().iter().map(FrameJson::from).collect()
}

/// The page of `gridwright slime replay --out`: HTML that needs no other file, with the verdict,
/// play, step and a slider.
pub fn replay_page(replay: &Replay) -> String {
    let language = replay.language();
    let say = |phrase: Phrase| escape_markup(&language.say(phrase));
    let fill = |slot: &str| match (slot, replay.verdict()) {
        ("styles", _) => REPLAY_STYLES.into(),
        ("scripts", _) => REPLAY_SCRIPTS.concat(),
        ("lang", _) => language.code().into(),
        ("title", _) => say(phrase!("replay-title", "Slime chess replay")),
        ("noscript", _) => say(phrase!("replay-needs-scripts", "The replay needs JavaScript.")),
        ("frames", _) => serde_json::json!(frames(replay)).to_string().replace('<', "\\u003c"),
        ("class", Ok(_)) => "is-right".into(),
        ("class", Err(_)) => "is-wrong".into(),
        (_, Ok(summary)) => say(phrase!("replay-right", "Right: {summary}.", summary)),
        (_, Err(fault)) => {
            say(phrase!("replay-wrong", "Wrong answer at {fault}.", fault = fault.phrase()))
        }
    };
    // One pass, so that text from a plan is never taken for a slot.
    let filled = |part: &str| match part.split_once("}}") {
        Some((slot, rest)) => fill(slot) + rest,
        None => part.into(),
    };
    REPLAY_TEMPLATE.split("{{").map(filled).collect()
}
