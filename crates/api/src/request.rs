//! A request's bytes as its type.
//!
//! Each such type has `deny_unknown_fields`: a misspelt `passphrase` must not pass for none.

use super::reply::{Answer, Refusal, about};
use gridwright_base::{Error, ErrorKind, phrase};
use serde::de::DeserializeOwned;
use serde_path_to_error::Segment;

/// The parser quotes a wrong key or value whole. Of a longer text, so many characters stay at each
/// end: enough for what was found, and for a list of the keys that were expected.
const KEPT_AT_EACH_END: usize = 120;

pub fn parse<T: DeserializeOwned>(body: &[u8]) -> Answer<T> {
    let mut parser = serde_json::Deserializer::from_slice(body);
    let request = serde_path_to_error::deserialize(&mut parser).map_err(|fault| {
        let error = bad_request(fault.inner());
        match fault.path().iter().next() {
            Some(Segment::Map { key }) => about(&shortened(key))(error),
            _ => Refusal::from(error),
        }
    })?;
    parser.end().map_err(|leftover| bad_request(&leftover))?;
    Ok(request)
}

fn bad_request(cause: &serde_json::Error) -> Error {
    Error::new(
        ErrorKind::Syntax,
        phrase!("bad-request", "bad request: {detail}", detail = shortened(&cause.to_string())),
    )
}

fn shortened(text: &str) -> String {
    let mut starts = text.char_indices().map(|(start, _)| start);
    match (starts.nth(KEPT_AT_EACH_END), starts.nth_back(KEPT_AT_EACH_END)) {
        (Some(head_end), Some(tail)) => format!("{}...{}", &text[..head_end], &text[tail..]),
        _ => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use crate::{Context, call, json_routes};
    use serde_json::{Value, json};

    fn refusal(route: &str, request: &Value) -> Value {
        let reply = call(route, request.to_string().as_bytes(), Context::new(&Default::default));
        assert!(reply.is_refusal && reply.bytes.len() < 1000, "{route}");
        serde_json::from_slice::<Value>(&reply.bytes).unwrap()["error"].take()
    }

    #[test]
    fn every_route_refuses_an_unknown_key_by_name() {
        for route in json_routes() {
            assert_eq!(refusal(route.name, &json!({ "password": "x" }))["field"], "password");
            refusal(route.name, &json!({ "k".repeat(100_000): 1 }));
        }
    }

    #[test]
    fn a_value_of_the_wrong_type_is_blamed_and_cut_short() {
        let error = refusal("generate", &json!({ "task": "slime", "seed": "7".repeat(100_000) }));
        assert_eq!(error["field"], "seed");
        assert!(error["message"].as_str().unwrap().contains("expected u64"));
    }
}
