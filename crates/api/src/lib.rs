//! The JSON interface behind the page: a route and a request in, a reply out.
//!
//! It opens no socket, starts no thread and reads no clock of its own, so it also runs as
//! WebAssembly. `docs/reference/api.md` lists the routes and their keys.

pub mod class;
mod contest;
pub mod explanation;
pub mod json;
pub mod judging;
mod messages;
#[cfg(feature = "photos")]
pub mod photos;
#[cfg(feature = "pictures")]
mod pictures;
mod playing;
#[cfg(feature = "pictures")]
mod reading;
mod replay;
mod reply;
mod request;
mod sandwich;
pub mod slime;
pub mod steps;
mod sudoku;
mod tasks;
pub mod wanted;

pub use replay::replay_page;
pub use reply::{Refusal, Reply};

use gridwright_base::text::{check_length, expected, quote};
use gridwright_base::{Error, ErrorKind, Language, phrase};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

const MAX_JSON_BYTES: usize = 1 << 20;

/// What the caller lends to a [`call`].
#[derive(Clone, Copy)]
#[must_use]
pub struct Context<'a> {
    now: &'a (dyn Fn() -> Duration + Sync),
    stop: &'a AtomicBool,
    /// That of the route's `?lang=`.
    language: Language,
}

impl<'a> Context<'a> {
    /// `now` gives the time since any fixed moment.
    pub fn new(now: &'a (dyn Fn() -> Duration + Sync)) -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Context { now, stop: &NEVER, language: Language::ENGLISH }
    }

    /// Cuts long work short once `flag` is true, because nobody waits for it any more.
    pub fn stop_on(self, flag: &'a AtomicBool) -> Self {
        Context { stop: flag, ..self }
    }
}

pub struct Route {
    pub name: &'static str,
    /// Whether an answer can take seconds.
    pub is_slow: bool,
    pub max_request_bytes: usize,
    answer: fn(&[u8], Context<'_>) -> Result<Reply, Refusal>,
}

/// Each function takes a typed request and the context, and gives a typed reply.
macro_rules! routes {
    (@limit) => { MAX_JSON_BYTES };
    (@limit $bytes:path) => { $bytes };
    ($($name:literal => $answer:path, is_slow: $is_slow:literal $(, takes: $bytes:path)?;)*) => {
        &[$(Route {
            name: $name,
            is_slow: $is_slow,
            max_request_bytes: routes!(@limit $($bytes)?),
            answer: |body, context| $answer(request::parse(body)?, context).map(reply::Body::reply),
        }),*]
    };
}

/// The Sudoku tools. Each of these groups is one engine of the site.
pub const SUDOKU_ROUTES: &[Route] = routes! {
    "sudoku/grid" => sudoku::grid, is_slow: false;
    "sudoku/read" => sudoku::read, is_slow: false;
    "sudoku/hide" => messages::hide, is_slow: true;
    "sudoku/reveal" => messages::reveal, is_slow: true;
    "sudoku/puzzle" => playing::make, is_slow: false;
    "sudoku/rate" => playing::rate, is_slow: false;
    "sudoku/explain" => playing::explain, is_slow: true;
    "sudoku/hint" => playing::hint, is_slow: false;
};

/// The tasks' playgrounds, and their judge.
pub const TASK_ROUTES: &[Route] = routes! {
    "task" => tasks::describe, is_slow: false;
    "generate" => tasks::generate, is_slow: false;
    "slime/position" => slime::position, is_slow: false;
    "slime/plan" => slime::plan, is_slow: true;
    "sandwich/solve" => sandwich::solve, is_slow: false;
    "sandwich/explain" => sandwich::explain, is_slow: false;
    "judge/score" => contest::score::standing, is_slow: false;
    "judge/test" => contest::test::test, is_slow: true, takes: contest::test::MAX_REQUEST_BYTES;
    "judge/shrink" => contest::shrink::shrink, is_slow: true;
};

/// Those that need the fonts.
#[cfg(feature = "pictures")]
pub const PICTURE_ROUTES: &[Route] = routes! {
    "sudoku/print" => pictures::print, is_slow: true;
    "sandwich/draw" => pictures::draw, is_slow: true;
    "task/statement" => reading::statement, is_slow: false;
    "task/editorial" => reading::editorial, is_slow: false;
};

/// Those whose request is JSON.
pub fn json_routes() -> impl Iterator<Item = &'static Route> {
    let groups = [
        SUDOKU_ROUTES,
        TASK_ROUTES,
        #[cfg(feature = "pictures")]
        PICTURE_ROUTES,
    ];
    groups.into_iter().flatten()
}

/// Those whose request is a file.
const FILE_ROUTES: &[Route] = &[
    #[cfg(feature = "photos")]
    Route {
        name: "sudoku/scan",
        is_slow: true,
        max_request_bytes: gridwright_photo::MAX_FILE_BYTES,
        answer: |file, _| photos::scan(file),
    },
];

pub fn route(name: &str) -> Option<&'static Route> {
    json_routes().chain(FILE_ROUTES).find(|route| route.name == name)
}

/// The language that the query of a route asks for, as in `lang=de`. Without one it is English.
pub fn language(query: &str) -> Result<Language, Error> {
    match query.strip_prefix("lang=") {
        Some(code) => gridwright_languages::language(code),
        None if query.is_empty() => Ok(Language::ENGLISH),
        None => Err(Error::new(ErrorKind::Usage, expected("`lang=` after the route", query))),
    }
}

/// The reply of `answer`, or its refusal, in the language that `query` asks for.
pub fn in_language(query: &str, answer: impl FnOnce(Language) -> Result<Reply, Refusal>) -> Reply {
    match language(query) {
        Ok(language) => answer(language).unwrap_or_else(|refusal| refusal.reply(language)),
        Err(error) => reply::about("lang")(error).reply(Language::ENGLISH),
    }
}

/// Answers one request: a JSON object of up to 1 MiB, for a route such as `slime/plan`, or
/// for `sudoku/scan` a picture's file. Any fault, an unknown route too, gives a refusal.
/// After `slime/plan?lang=de`, the sentences of the reply or the refusal are German.
pub fn call(route: &str, request: &[u8], context: Context<'_>) -> Reply {
    call_among(json_routes().chain(FILE_ROUTES), route, request, context)
}

/// [`call`] for a program that is to hold the code of only these routes.
pub fn call_among(
    routes: impl IntoIterator<Item = &'static Route>,
    route: &str,
    request: &[u8],
    context: Context<'_>,
) -> Reply {
    let (name, query) = route.split_once('?').unwrap_or((route, ""));
    let unknown = || {
        Error::new(
            ErrorKind::Usage,
            phrase!("no-route", "there is no route {route}", route = quote(name)),
        )
    };
    in_language(query, |language| {
        let route = routes.into_iter().find(|known| known.name == name).ok_or_else(unknown)?;
        check_length(
            phrase!("the-request", "the request"),
            request.len(),
            route.max_request_bytes,
        )?;
        (route.answer)(request, Context { language, ..context })
    })
}
