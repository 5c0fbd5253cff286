//! The way in which a caller lends a translation to an engine.

use crate::Phrase;
use std::fmt;

/// The language of steps, printed pages and statements. The default is English, and
/// `gridwright::language` gives the others. It displays as its code.
#[derive(Clone, Copy)]
pub struct Language {
    code: &'static str,
    translate: fn(&str, &Phrase) -> String,
}

impl Language {
    /// The one that needs no feature.
    pub const ENGLISH: Language = Language::new("en", |_, phrase| phrase.to_string());

    /// `translate` is given the code, and a phrase.
    #[doc(hidden)]
    pub const fn new(code: &'static str, translate: fn(&str, &Phrase) -> String) -> Language {
        Language { code, translate }
    }

    /// Its language tag, such as `de`.
    pub fn code(self) -> &'static str {
        self.code
    }

    #[doc(hidden)]
    pub fn say(self, phrase: impl Into<Phrase>) -> String {
        (self.translate)(self.code, &phrase.into())
    }
}

impl Default for Language {
    fn default() -> Language {
        Language::ENGLISH
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        self.code == other.code
    }
}

impl Eq for Language {}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code)
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Language").field(&self.code).finish()
    }
}
