//! The JSON interface behind the page: a route and a request in, a reply out.
//!
//! It opens no socket, starts no thread and reads no clock of its own, so it also runs as
//! WebAssembly. `docs/page.md` lists the routes and their keys.
//!
//! ```
//! use gridwright::api::{Context, call};
//!
//! let started = std::time::Instant::now();
//! let reply = call("sudoku/grid", br#"{"word": "sudoku"}"#, Context::new(&|| started.elapsed()));
//! assert!(!reply.is_refusal && String::from_utf8_lossy(&reply.bytes).contains("139245678"));
//! ```

#[doc(hidden)]
pub mod embedding;
pub(crate) mod explanation;
pub(crate) mod judging;
mod playing;
mod reply;
mod sandwich;
pub(crate) mod slime;
pub(crate) mod steps;
mod sudoku;
mod tasks;

pub(crate) use reply::Refusal;
pub use reply::Reply;

use crate::base::error::{Error, ErrorKind};
use crate::base::text::{check_length, quote};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub(crate) const MAX_REQUEST_BYTES: usize = 1 << 20;

/// What the caller lends to a [`call`].
#[derive(Clone, Copy)]
#[must_use]
pub struct Context<'a> {
    now: &'a (dyn Fn() -> Duration + Sync),
    stop: &'a AtomicBool,
}

impl<'a> Context<'a> {
    /// `now` gives the time since any fixed moment.
    pub fn new(now: &'a (dyn Fn() -> Duration + Sync)) -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Context { now, stop: &NEVER }
    }

    /// Cuts long work short once `flag` is true, because nobody waits for it any more.
    pub fn stop_on(self, flag: &'a AtomicBool) -> Self {
        Context { stop: flag, ..self }
    }
}

pub(crate) struct Route {
    pub name: &'static str,
    /// Whether an answer can take seconds.
    pub is_slow: bool,
    answer: fn(&[u8], Context<'_>) -> Result<Reply, Refusal>,
}

/// Each function takes a typed request and the context, and gives a typed reply.
macro_rules! routes {
    ($($name:literal => $answer:path, is_slow: $is_slow:literal;)*) => {
        &[$(Route {
            name: $name,
            is_slow: $is_slow,
            answer: |body, context| $answer(serde_json::from_slice(body)?, context).map(reply::Body::reply),
        }),*]
    };
}

const ROUTES: &[Route] = routes! {
    "task" => tasks::describe, is_slow: false;
    "generate" => tasks::generate, is_slow: false;
    "sudoku/grid" => sudoku::grid, is_slow: false;
    "sudoku/read" => sudoku::read, is_slow: false;
    "sudoku/hide" => sudoku::hide, is_slow: true;
    "sudoku/reveal" => sudoku::reveal, is_slow: true;
    "sudoku/puzzle" => playing::make, is_slow: false;
    "sudoku/explain" => playing::explain, is_slow: true;
    "sudoku/hint" => playing::hint, is_slow: false;
    "slime/position" => slime::position, is_slow: false;
    "slime/plan" => slime::plan, is_slow: true;
    "sandwich/solve" => sandwich::solve, is_slow: false;
    "sandwich/explain" => sandwich::explain, is_slow: false;
};

/// These need the fonts, which are most of the library's bytes.
const PICTURE_ROUTES: &[Route] = routes! {
    "sudoku/print" => sudoku::print, is_slow: true;
    "sandwich/draw" => sandwich::draw, is_slow: true;
};

pub(crate) fn route(name: &str) -> Option<&'static Route> {
    plain_route(name).or_else(|| PICTURE_ROUTES.iter().find(|route| route.name == name))
}

fn plain_route(name: &str) -> Option<&'static Route> {
    ROUTES.iter().find(|route| route.name == name)
}

/// Answers one request: a JSON object of up to 1 MiB, for a route such as `slime/plan`. Any
/// fault, an unknown route too, gives a refusal.
pub fn call(route: &str, request: &[u8], context: Context<'_>) -> Reply {
    answer(self::route(route), route, request, context)
}

/// For the site's first download: [`call`] without the routes that draw. No part of the interface.
#[doc(hidden)]
pub fn call_without_pictures(route: &str, request: &[u8], context: Context<'_>) -> Reply {
    answer(plain_route(route), route, request, context)
}

fn answer(found: Option<&Route>, route: &str, request: &[u8], context: Context<'_>) -> Reply {
    let unknown = || Error::new(ErrorKind::Usage, format!("there is no route {}", quote(route)));
    let answer = || {
        check_length("the request", request.len(), MAX_REQUEST_BYTES)?;
        (found.ok_or_else(unknown)?.answer)(request, context)
    };
    answer().unwrap_or_else(|refusal| refusal.reply())
}
