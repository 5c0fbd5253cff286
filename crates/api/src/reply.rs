//! Replies and refusals as bytes.

use gridwright_base::{Error, ErrorKind, Language, Phrase, phrase};
use serde::Serialize;
use serde_json::json;

/// What a [`call`](super::call) gives.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reply {
    /// Whether the request failed. The bytes are then a JSON object with the key `error`.
    pub is_refusal: bool,
    /// The media type of the bytes, such as `application/json`.
    pub content_type: &'static str,
    /// A JSON document or a picture.
    pub bytes: Vec<u8>,
}

impl Reply {
    #[doc(hidden)]
    pub fn file(content_type: &'static str, bytes: Vec<u8>) -> Reply {
        Reply { is_refusal: false, content_type, bytes }
    }
}

/// What a route may answer with.
pub(super) trait Body {
    fn reply(self) -> Reply;
}

impl<T: Serialize> Body for T {
    fn reply(self) -> Reply {
        Reply::file("application/json", serde_json::to_vec(&self).expect("every key is a string"))
    }
}

impl Body for Reply {
    fn reply(self) -> Reply {
        self
    }
}

pub(super) type Answer<T> = Result<T, Refusal>;

/// An error, and the key of the request that it is about.
pub struct Refusal {
    error: Error,
    field: Option<String>,
    /// How far along the reader of a message with spares is.
    progress: Option<serde_json::Value>,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Refusal { error, field: None, progress: None }
    }
}

/// For `map_err`: blames the request's key `field`.
pub(super) fn about(field: &str) -> impl Fn(Error) -> Refusal {
    move |error| Refusal { error, field: Some(field.to_owned()), progress: None }
}

/// The error for more than `limit`, as in "1000 puzzles".
pub(super) fn past_limit(limit: Phrase) -> Error {
    Error::new(ErrorKind::Limit, phrase!("page-limit", "the page takes up to {limit}", limit))
        .with_help(phrase!("page-limit-help", "the command line takes far more"))
}

impl Refusal {
    pub(super) fn with_progress(self, progress: Option<impl Serialize>) -> Refusal {
        Refusal { progress: progress.map(|progress| json!(progress)), ..self }
    }

    pub fn reply(&self, language: Language) -> Reply {
        let error = &self.error;
        let place = error.place();
        let mut document = json!({ "error": {
            "message": language.say(error.message_phrase()),
            "help": error.help_phrase().map(|help| language.say(help)),
            "line": place.map(|place| place.line),
            "column": place.map(|place| place.column),
            "field": self.field,
        }});
        if let Some(progress) = &self.progress {
            document["error"]["progress"] = progress.clone();
        }
        Reply { is_refusal: true, ..document.reply() }
    }
}
