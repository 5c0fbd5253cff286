//! The routes that hide a message in puzzles, and reveal it.

use super::Context;
use super::reply::{Answer, Refusal, about, past_limit};
use super::sudoku::{Puzzles, Text, order, puzzles_of, read_options};
use gridwright_base::{Error, ErrorKind, phrase};
use gridwright_puzzles::message::{
    self, MAX_SPARED_BYTES, MessagePuzzles, Recovered, Unopened, open_solved, solutions,
};
use gridwright_sudoku::nouns::{PUZZLE, numbered};
use serde::{Deserialize, Serialize};
use std::sync::atomic::Ordering;

/// About 230 puzzles, which take up to a few seconds to make.
const MAX_MESSAGE_BYTES: usize = 2048;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hide {
    message: String,
    #[serde(default)]
    stars: Vec<u8>,
    difficulty: Option<String>,
    passphrase: Option<String>,
    spare: Option<usize>,
}

pub fn hide(request: Hide, context: Context<'_>) -> Answer<Puzzles<String>> {
    if request.message.len() > MAX_MESSAGE_BYTES {
        let error = past_limit(phrase!(
            "limit-message",
            "{bytes} bytes of message",
            bytes = MAX_MESSAGE_BYTES
        ));
        return Err(about("message")(error));
    }
    let order = order(&request.stars, request.difficulty.as_deref())?;
    let passphrase = request.passphrase.as_deref();
    let message = request.message.as_bytes();
    let hidden = match request.spare {
        None => MessagePuzzles::new(message, passphrase, order, None),
        Some(spare) => MessagePuzzles::with_spares(message, passphrase, spare, order, None),
    };
    let hidden = hidden.map_err(|error| match error.kind() {
        ErrorKind::Limit if message.len() > MAX_SPARED_BYTES => about("message")(error),
        ErrorKind::Limit => about("spare")(error),
        _ => about("passphrase")(error),
    })?;
    let make = |index| match context.stop.load(Ordering::Relaxed) {
        true => Err(Error::new(ErrorKind::Interrupted, "nobody waits for the answer")),
        false => hidden.make(index, context.stop).map(|puzzle| puzzle.to_string()),
    };
    let puzzles = (0..hidden.count()).map(make).collect::<Result<_, _>>()?;
    Ok(Puzzles { puzzles, notes: Vec::new() })
}

#[derive(Serialize)]
pub struct Revealed {
    message: String,
    is_text: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    repaired: Option<Slip>,
    /// From 1.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    left_out: Vec<usize>,
}

#[derive(Serialize)]
struct Progress {
    found: usize,
    needed: usize,
    is_sealed: bool,
    is_sure: bool,
    /// From 1.
    left_out: Vec<usize>,
}

impl Progress {
    fn of(unopened: &Unopened) -> Option<Progress> {
        let &message::Progress { found, needed, is_sealed, is_sure, ref left_out } =
            unopened.progress.as_deref()?;
        Some(Progress { found, needed, is_sealed, is_sure, left_out: from_one(left_out) })
    }
}

fn from_one(indices: &[usize]) -> Vec<usize> {
    indices.iter().map(|index| index + 1).collect()
}

#[derive(Serialize)]
struct Slip {
    /// From 1.
    puzzle: usize,
    cell: Option<usize>,
    text: String,
}

pub fn reveal(request: Text, context: Context<'_>) -> Answer<Revealed> {
    let options = read_options(request.from.as_deref(), request.field, request.file_name)?;
    let (puzzles, _) = puzzles_of(&request.text, &options)?;
    let passphrase = request.passphrase.as_deref();
    let opened = open_solved(&puzzles, &solutions(&puzzles), passphrase);
    let progress = opened.as_ref().err().and_then(Progress::of);
    let Recovered { message, repair, left_out, .. } = match opened {
        Err(unopened) if request.search != Some(false) => unopened.search(&puzzles, passphrase),
        opened => opened,
    }
    .map_err(refusal)?;
    if let Some(repair) = repair.as_ref().filter(|_| !request.repair) {
        let slip = repair.as_refusal().within(numbered(PUZZLE, repair.index() + 1));
        return Err(Refusal::from(slip).with_progress(progress));
    }
    let repaired = repair.map(|repair| Slip {
        puzzle: repair.index() + 1,
        cell: repair.wrong_clue().map(|cell| cell.index()),
        text: context.language.say(repair.phrase()),
    });
    let is_text = str::from_utf8(&message).is_ok();
    let message = String::from_utf8_lossy(&message).into();
    Ok(Revealed { message, is_text, repaired, left_out: from_one(&left_out) })
}

fn refusal(unopened: Unopened) -> Refusal {
    let progress = Progress::of(&unopened);
    let Unopened { error, blames_passphrase, .. } = unopened;
    let refusal = if blames_passphrase { about("passphrase")(error) } else { error.into() };
    refusal.with_progress(progress)
}
