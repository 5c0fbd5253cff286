//! Why a group gives no message, and how that is told.

use super::group::Group;
use crate::message::damage::{not_sealed, places};
use gridwright_base::{Error, ErrorKind, Phrase, Term, phrase};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    TooFew,
    /// There are enough shards, but they are not all of one message.
    Misfit,
    NeedsPassphrase,
    NotSealed,
    WrongPassphrase,
    /// No shard is there to confirm the others.
    ProbablyWrongPassphrase,
}

/// The likeliest message among some grids, and why it did not open.
pub struct Shortfall {
    pub group: Group,
    pub cause: Cause,
}

/// How far along the reader of a message with spares is.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    /// The different puzzles that seem to be the message's own.
    pub found: usize,
    pub needed: usize,
    pub is_sealed: bool,
    /// One or two puzzles can look like part of a message by chance.
    pub is_sure: bool,
    /// The puzzles that are mistyped or foreign, from 0.
    pub left_out: Vec<usize>,
}

impl Shortfall {
    pub fn blames_passphrase(&self) -> bool {
        !matches!(self.cause, Cause::TooFew | Cause::Misfit)
    }

    pub fn progress(&self, numbers: &[Option<u128>]) -> Progress {
        let group = &self.group;
        let is_left_out = |&index: &usize| !numbers[index].is_some_and(|it| group.takes(it));
        Progress {
            // Of shards that do not fit together, at least one does not count.
            found: match self.cause {
                Cause::Misfit => group.kind.needed - 1,
                _ => group.points(),
            },
            needed: group.kind.needed,
            is_sealed: group.kind.is_sealed,
            is_sure: group.is_sure(),
            left_out: (0..numbers.len()).filter(is_left_out).collect(),
        }
    }

    /// Each item is called a `noun`.
    pub fn verdict(&self, progress: &Progress, noun: Term) -> Error {
        let told = |cause: Phrase| Error::new(ErrorKind::NoMessage, cause);
        match self.cause {
            Cause::TooFew => too_few(progress, noun),
            Cause::Misfit => told(phrase!(
                "misfit",
                "at least 1 more {noun} is needed: the message takes any {needed}, and these do \
             not fit together",
                noun,
                needed = progress.needed
            ))
            .with_help(phrase!(
                "misfit-help",
                "one is mistyped, or they come from several messages of the same length"
            )),
            Cause::NeedsPassphrase => told(phrase!("sealed", "this message needs a passphrase")),
            Cause::NotSealed => not_sealed(),
            Cause::WrongPassphrase => told(phrase!("wrong-key", "wrong passphrase")),
            Cause::ProbablyWrongPassphrase => {
                told(phrase!("probably-wrong-key", "probably a wrong passphrase")).with_help(
                    phrase!(
                        "unconfirmed-key-help",
                        "if it is right, a {noun} is mistyped or foreign, and 1 more is needed",
                        noun
                    ),
                )
            }
        }
    }
}

fn too_few(progress: &Progress, noun: Term) -> Error {
    let &Progress { found, needed, is_sealed, is_sure, ref left_out } = progress;
    let lacking = needed.saturating_sub(found);
    let more = phrase!(
        "more-needed",
        "{lacking} more {noun}{lacking||s} {lacking|is|are} needed",
        lacking,
        noun
    );
    let takes = match is_sealed {
        true => phrase!("any-and-passphrase", "any {needed} and its passphrase", needed),
        false => phrase!("any-so-many", "any {needed}", needed),
    };
    let message = match is_sure {
        true => phrase!(
            "too-few-sure",
            "{more}: the message takes {takes}, and the input has {found}",
            more,
            takes,
            found
        ),
        false => phrase!(
            "too-few-unsure",
            "{more}, if this is a message with spares: it takes {takes}, and the input has \
             {found}",
            more,
            takes,
            found
        ),
    };
    let error = Error::new(ErrorKind::NoMessage, message);
    match left_out.is_empty() {
        true => error,
        false => error.with_help(left_out_note(left_out, noun)),
    }
}

/// What to say of the items that are no part of a message. There is at least one.
pub fn left_out_note(indices: &[usize], noun: Term) -> Phrase {
    phrase!(
        "left-out",
        "left out {places}: mistyped, or no part of the message",
        places = places(indices, noun)
    )
}
