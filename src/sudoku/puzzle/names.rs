//! Choosing one of a few settings by its name.

use crate::error::{Error, ErrorKind};
use crate::text::quote;

/// The choice that `text` names, in either letter case. The error lists every name.
pub fn parse<T: Copy>(text: &str, choices: &[T], name: fn(T) -> &'static str) -> Result<T, Error> {
    let found = choices.iter().copied().find(|&choice| name(choice).eq_ignore_ascii_case(text));
    found.ok_or_else(|| {
        let mut names: Vec<_> = choices.iter().copied().map(name).collect();
        let last = names.pop().unwrap_or_default();
        let message = format!("expected {} or {last}, found {}", names.join(", "), quote(text));
        Error::new(ErrorKind::Usage, message)
    })
}
