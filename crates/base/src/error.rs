//! The one error type: a kind to match on, a message, and where in the input the fault lies.

use crate::{Phrase, phrase};
use std::ops::Range;
use std::{fmt, io};

/// What went wrong, for programs to match on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text does not have the expected format.
    Syntax,
    /// The text is well formed but breaks a rule of the task, as a digit twice in a row does.
    Rule,
    /// The input is past a stated limit.
    Limit,
    /// The arguments ask for something that cannot be done.
    Usage,
    /// The system refused the memory that the input needs.
    Memory,
    /// Reading or writing failed.
    Io,
    /// The reader of the output has gone away.
    ClosedPipe,
    /// The user asked to stop.
    Interrupted,
    /// A valid grid holds no word.
    NoWord,
    /// A puzzle has no solution.
    NoSolution,
    /// A puzzle has more than one solution.
    ManySolutions,
    /// The grids hold no whole message, or the passphrase is wrong.
    NoMessage,
    /// An output or a plan under test is wrong.
    WrongAnswer,
}

impl ErrorKind {
    /// Whether this is a negative verdict on sound input, rather than a fault.
    pub fn is_verdict(self) -> bool {
        use self::ErrorKind::{ManySolutions, NoMessage, NoSolution, NoWord, WrongAnswer};
        matches!(self, NoWord | NoSolution | ManySolutions | NoMessage | WrongAnswer)
    }
}

/// A position in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
}

/// The stretch of a line around a fault, kept so that it can be shown after the input is gone.
#[derive(Clone, Debug)]
pub struct Excerpt {
    pub place: Place,
    pub text: String,
    /// The bytes of `text` that are at fault.
    pub span: Range<usize>,
}

/// A refused input or a negative verdict. Its `Display` form is one line, place first.
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    message: Worded,
    help: Option<Worded>,
    excerpt: Option<Excerpt>,
}

/// A phrase, and its English to lend out.
#[derive(Clone, Debug)]
struct Worded {
    phrase: Phrase,
    english: String,
}

impl Worded {
    fn new(phrase: Phrase) -> Worded {
        Worded { english: phrase.to_string(), phrase }
    }
}

impl Error {
    #[cold]
    #[doc(hidden)]
    pub fn new(kind: ErrorKind, message: impl Into<Phrase>) -> Self {
        let message = Worded::new(message.into());
        Error(Box::new(Details { kind, message, help: None, excerpt: None }))
    }

    #[doc(hidden)]
    pub fn with_help(mut self, help: impl Into<Phrase>) -> Self {
        self.0.help = Some(Worded::new(help.into()));
        self
    }

    #[doc(hidden)]
    pub fn with_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    #[doc(hidden)]
    pub fn with_excerpt(mut self, excerpt: Excerpt) -> Self {
        self.0.excerpt = Some(excerpt);
        self
    }

    /// Puts `context` and a colon before the message, as in "grid 3: ...".
    #[doc(hidden)]
    pub fn within(mut self, context: impl Into<Phrase>) -> Self {
        self.0.message = Worded::new(Phrase::joined([context.into(), self.0.message.phrase], ": "));
        self
    }

    #[doc(hidden)]
    pub fn excerpt(&self) -> Option<&Excerpt> {
        self.0.excerpt.as_ref()
    }

    /// The kind of fault or verdict.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause, in words. The wording may change between releases; match on [`Error::kind`].
    pub fn message(&self) -> &str {
        &self.0.message.english
    }

    /// The remedy, if there is one.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_ref().map(|help| help.english.as_str())
    }

    #[doc(hidden)]
    pub fn message_phrase(&self) -> &Phrase {
        &self.0.message.phrase
    }

    #[doc(hidden)]
    pub fn help_phrase(&self) -> Option<&Phrase> {
        self.0.help.as_ref().map(|help| &help.phrase)
    }

    /// What it displays as: the place, and the message.
    #[doc(hidden)]
    pub fn phrase(&self) -> Phrase {
        let message = self.message_phrase();
        let Some(Place { line, column }) = self.place() else { return message.clone() };
        phrase!("error-at", "line {line}, column {column}: {message}", line, column, message)
    }

    /// Where in the input text the fault lies, if it lies in one place.
    pub fn place(&self) -> Option<Place> {
        self.excerpt().map(|excerpt| excerpt.place)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.phrase().fmt(f)
    }
}

impl std::error::Error for Error {}

/// A failure of the writer that an answer was sent to.
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        let kind = match error.kind() {
            io::ErrorKind::BrokenPipe => ErrorKind::ClosedPipe,
            _ => ErrorKind::Io,
        };
        Error::new(kind, format!("cannot write the output: {error}"))
    }
}
