//! The route `judge/shrink`.

use super::Contest;
use crate::Context;
use crate::reply::{Answer, about, past_limit};
use gridwright_base::phrase;
use gridwright_judge::trial::{SHRINK_TIME, Verdict, shrink_case};
use serde::{Deserialize, Serialize};
use std::ops::ControlFlow;

/// Each request goes through all the tries before it.
const MAX_TRIES: usize = 1000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    task: String,
    scoring: Option<String>,
    test: String,
    /// With which that test has failed.
    verdict: Verdict,
    /// The verdicts on the inputs that this route has given so far.
    #[serde(default)]
    tries: Vec<Option<Verdict>>,
}

#[derive(Serialize)]
pub struct Shrunk {
    /// The input to try now.
    next: Option<String>,
    smallest: String,
    /// After this long, `judge` starts no further try.
    seconds: u64,
}

pub fn shrink(request: Request, _: Context<'_>) -> Answer<Shrunk> {
    let contest = Contest::named(&request.task, request.scoring.as_deref())?;
    if request.tries.len() > MAX_TRIES {
        return Err(about("tries")(past_limit(phrase!(
            "limit-tries",
            "{tries} tries",
            tries = MAX_TRIES
        ))));
    }
    let mut tries = request.tries.iter();
    let mut next = None;
    let smallest = shrink_case(contest.task, &contest.case(&request.test)?, |smaller| {
        let Some(&verdict) = tries.next() else {
            next = (request.tries.len() < MAX_TRIES).then(|| smaller.input.clone());
            return ControlFlow::Break(());
        };
        ControlFlow::Continue(verdict == Some(request.verdict))
    });
    Ok(Shrunk { next, smallest: smallest.input, seconds: SHRINK_TIME.as_secs() })
}
