//! What all checkers have in common.

use crate::Phrase;

/// A checker's finding on a right output. A wrong one is an error of kind `WrongAnswer`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Accepted {
    /// What was confirmed, as in "a winning plan of 12 actions". The wording may change.
    pub summary: String,
    /// The output as it was understood, written out in exactly the statement's format. Strict
    /// checking compares the output with this, and a second pass is fed from it.
    pub canonical: String,
    /// The summary, for other languages.
    #[doc(hidden)]
    pub phrase: Phrase,
}

impl Accepted {
    #[doc(hidden)]
    pub fn new(summary: impl Into<Phrase>, canonical: String) -> Accepted {
        let phrase = summary.into();
        Accepted { summary: phrase.to_string(), canonical, phrase }
    }
}
