//! A replay as one HTML page that needs no other file.

use super::Frame;
use crate::base::error::Error;
use crate::base::text::escape_markup;

const TEMPLATE: &str = include_str!("../../../web/replay.html");
const STYLES: &str =
    concat!(include_str!("../../../web/board.css"), include_str!("../../../web/replay.css"));
const SCRIPTS: &str =
    concat!(include_str!("../../../web/board.js"), include_str!("../../../web/replay.js"));

/// The page for `frames`, headed by what the checker confirmed or by the fault that it found.
pub fn write(frames: &[Frame], verdict: &Result<String, Error>) -> String {
    let fill = |slot: &str| match (slot, verdict) {
        ("styles", _) => STYLES.into(),
        ("scripts", _) => SCRIPTS.into(),
        ("frames", _) => serde_json::json!(frames).to_string().replace('<', "\\u003c"),
        ("class", Ok(_)) => "is-right".into(),
        ("class", Err(_)) => "is-wrong".into(),
        (_, Ok(summary)) => escape_markup(&format!("Right: {summary}.")),
        (_, Err(fault)) => escape_markup(&format!("Wrong answer at {fault}.")),
    };
    // One pass, so that text from a plan is never taken for a slot.
    let filled = |part: &str| match part.split_once("}}") {
        Some((slot, rest)) => fill(slot) + rest,
        None => part.into(),
    };
    TEMPLATE.split("{{").map(filled).collect()
}
