//! Why some grids give no message, and how that is told: the likeliest cause first.

use gridwright_base::{Error, ErrorKind, Joint, Phrase, Term, phrase};
use gridwright_sudoku::nouns::counted;
use std::collections::HashMap;

/// The fewest grids of a message with a passphrase.
pub const FEWEST_SEALED: usize = 4;
/// The longest message in which every two grids are tried for a swap, and every two neighbours.
const MOST_FOR_ANY_SWAP: usize = 64;
const MOST_FOR_NEIGHBOURS: usize = 1000;
/// The places that a list names one by one. The rest are counted.
const NAMED_PLACES: usize = 10;

/// Places count from 1. A `misfit` is the first grid that holds no block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Damage {
    /// No grid is the header of a plain message.
    NoStart,
    /// This grid is.
    StartsAt(usize),
    /// A passphrase was given for a plain message.
    NotSealed,
    /// Too few grids for a sealed one.
    TooFew,
    /// The passphrase does not unmask a header.
    WrongKey,
    Miscount {
        needed: usize,
        misfit: Option<usize>,
    },
    /// The length that a sealed message states is far from what the grids can hold.
    WrongLength {
        needed: usize,
    },
    /// The count is right, and the checksum or tag is not.
    Garbled {
        misfit: Option<usize>,
    },
    Repeats {
        later: usize,
        earlier: usize,
    },
    /// With these two exchanged, the message is whole.
    Swapped(usize, usize),
}

impl Damage {
    /// No message has the same grid twice, so a repetition is a sure cause.
    pub fn repetition(numbers: &[u128]) -> Option<Damage> {
        let mut places = HashMap::new();
        (1..).zip(numbers).find_map(|(later, number)| {
            Some(Damage::Repeats { later, earlier: places.insert(number, later)? })
        })
    }

    /// Two grids, from the index `first` on, whose exchange gives numbers that `is_whole` accepts.
    pub fn swap(
        numbers: &[u128],
        first: usize,
        mut is_whole: impl FnMut(&[u128]) -> bool,
    ) -> Option<Damage> {
        let total = numbers.len();
        let reach = match total {
            ..=MOST_FOR_ANY_SWAP => total,
            _ if total <= MOST_FOR_NEIGHBOURS => 1,
            _ => return None,
        };
        let mut numbers = numbers.to_vec();
        let mut pairs = (1..=reach)
            .flat_map(|apart| (first..total.saturating_sub(apart)).map(move |at| (at, at + apart)));
        let (one, other) = pairs.find(|&(one, other)| {
            numbers.swap(one, other);
            let is_found = is_whole(&numbers);
            numbers.swap(one, other);
            is_found
        })?;
        Some(Damage::Swapped(one + 1, other + 1))
    }

    /// Whether the likeliest cause among `total` grids is a wrong, missing or needless passphrase.
    pub fn blames_passphrase(self, total: usize) -> bool {
        match self {
            Damage::NoStart => total >= FEWEST_SEALED,
            _ => matches!(self, Damage::NotSealed | Damage::WrongKey),
        }
    }

    /// Whether a grid was found to be the header of a message.
    pub fn has_header(self) -> bool {
        !matches!(self, Damage::NoStart | Damage::TooFew | Damage::WrongKey)
    }

    /// Whether a mistyped clue could look like this.
    pub fn may_be_a_slip(self) -> bool {
        !matches!(
            self,
            Damage::NotSealed | Damage::TooFew | Damage::Repeats { .. } | Damage::Swapped(..)
        )
    }

    /// The verdict on `total` items, each of which is called a `noun`.
    pub fn verdict(self, total: usize, noun: Term) -> Error {
        let told = |cause: Phrase| Error::new(ErrorKind::NoMessage, cause);
        let near = |message: Phrase, misfit: Option<usize>| match misfit {
            Some(place) => phrase!(
                "first-fault",
                "{message}; the first fault is at or before {noun} {place}",
                message,
                noun,
                place
            ),
            None => message,
        };
        match self {
            Damage::NoStart if self.blames_passphrase(total) => told(
                phrase!("probably-sealed", "this message probably needs a passphrase"),
            )
            .with_help(phrase!("probably-sealed-help", "if it has none, the first {noun} is missing or mistyped, or these {noun}s hold no \
             message, too little of one with spares, or one of a later version", noun)),
            Damage::NoStart => {
                told(phrase!("no-start", "no {noun} starts a message: the first {noun} is missing or mistyped", noun))
                    .with_help(phrase!("no-start-help", "or else the {noun}s hold no message, too little of one with spares, or one of a \
             later version", noun))
            }
            Damage::StartsAt(place) => told(phrase!("starts-at", "{noun} {place} starts the message, so the {noun}s before it are extra or out of \
             order", noun, place)),
            Damage::NotSealed => not_sealed(),
            Damage::TooFew => told(phrase!("too-few-for-sealed", "{noun}s are missing: no message with a passphrase fits {items}", noun, items = counted(total, noun))),
            Damage::WrongKey => told(phrase!("probably-wrong-key", "probably a wrong passphrase")).with_help(phrase!("wrong-key-help", "if it is right, one of the first two {noun}s is out of order, missing or mistyped", noun)),
            Damage::Miscount { needed, misfit } => {
                let count = total.abs_diff(needed);
let items = counted(count, noun);
let mut fault = match total < needed {
true => phrase!("items-missing", "{items} {count|is|are} missing", items, count),
false => phrase!("items-extra", "{items} {count|is|are} extra", items, count),
};
if misfit.is_none() { fault = phrase!("at-the-end", "{fault}, most likely at the end", fault); }
told(near(phrase!("miscount", "{fault}: the message takes {needed}, and the input has {total}", fault, needed, total), misfit))
            }
            Damage::WrongLength { needed } => told(phrase!("wrong-length", "{noun} 3, which states the length, is probably out of order or mistyped", noun))
            .with_help(phrase!("wrong-length-help", "if it is right, the message takes {needed}, and the input has {total}", needed, total)),
            Damage::Garbled { misfit } => told(near(phrase!("garbled", "the message is damaged: a {noun} is out of order, mistyped or foreign", noun), misfit)),
            Damage::Repeats { later, earlier } => {
                told(phrase!("repeats", "{noun} {later} is extra: it repeats {noun} {earlier}", noun, later, earlier))
            }
            Damage::Swapped(one, other) => {
                told(phrase!("swapped", "{noun}s {one} and {other} are out of order", noun, one, other))
                    .with_help(phrase!("swapped-help", "swap the two"))
            }
        }
    }
}

pub fn not_sealed() -> Error {
    let cause =
        phrase!("not-sealed", "this message has no passphrase, so anyone could have written it");
    Error::new(ErrorKind::NoMessage, cause)
        .with_help(phrase!("not-sealed-help", "reveal it without one"))
}

/// Names some items by their indices from 0, as in "puzzles 2, 3 and 7".
pub fn places(indices: &[usize], noun: Term) -> Phrase {
    let named = indices.iter().take(NAMED_PLACES).map(|index| Phrase::from(index + 1));
    let more = indices.len().saturating_sub(NAMED_PLACES);
    let rest = (more > 0).then(|| phrase!("more-places", "{more} more", more));
    let places = Phrase::list(named.chain(rest), Joint::And);
    phrase!("places", "{noun}{places||s} {places}", noun, places)
}
