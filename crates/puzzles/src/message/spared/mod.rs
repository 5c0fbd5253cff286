//! Version 2: a message with spares, of which any k grids give the bytes, in any order.
//!
//! ```text
//! message ──► envelope ──► code ──────────► shard ───────────► grids
//!             checksum     Reed-Solomon     each labelled with
//!             or cipher    over k shards    k and its point
//! ```
//!
//! A reader sorts grids into `group`s by their labels, and `search`es a group for k that fit.

mod code;
mod envelope;
mod group;
mod search;
mod shard;
mod verdict;

pub use group::Group;
pub use search::Opener;
pub use verdict::{Progress, Shortfall, left_out_note};

use super::Recovered;
use code::Codeword;
use gridwright_base::{Error, ErrorKind, Rng, phrase};
use shard::Kind;
use verdict::Cause;

/// The longest message that can have spares: 1 KiB.
pub const MAX_SPARED_BYTES: usize = 1 << 10;

/// What encrypts a message: the passphrase, and the source of the salt.
pub struct Seal<'a> {
    pub passphrase: &'a str,
    pub rng: Rng,
}

/// The numbers of the message's grids, and then those of `spare` more.
pub fn write(message: &[u8], seal: Option<Seal<'_>>, spare: usize) -> Result<Vec<u128>, Error> {
    if message.len() > MAX_SPARED_BYTES {
        let cause = phrase!(
            "spared-too-long",
            "the message has {bytes} bytes, and with spares the limit is {limit}",
            bytes = message.len(),
            limit = MAX_SPARED_BYTES
        );
        return Err(Error::new(ErrorKind::Limit, cause)
            .with_help(phrase!("spared-too-long-help", "shorten it, or use no spares")));
    }
    let is_sealed = seal.is_some();
    let kind = Kind { needed: envelope::shards_for(message.len(), is_sealed), is_sealed };
    let most = code::points(kind.needed).count() - kind.needed;
    if spare > most {
        let needed = kind.needed;
        let cause = phrase!(
            "too-many-spares",
            "a message of {needed} {needed|puzzle|puzzles} has a limit of {most} spares, not \
             {spare}",
            needed,
            most,
            spare
        );
        return Err(Error::new(ErrorKind::Limit, cause));
    }
    let codeword = Codeword::of(&match seal {
        None => envelope::plain(message),
        Some(seal) => envelope::sealed(message, seal)?,
    });
    let points = code::points(kind.needed).take(kind.needed + spare);
    Ok(points.map(|point| shard::write(kind, codeword.at(point))).collect())
}

/// The message among the solutions of some puzzles. `None` stands for a puzzle without one.
///
/// The outer error is that of deriving a key. There is no shortfall if no grid has a label.
pub fn read(
    numbers: &[Option<u128>],
    passphrase: Option<&str>,
) -> Result<Result<Recovered, Option<Shortfall>>, Error> {
    let mut opener = Opener::new(passphrase);
    let mut likeliest = None;
    for group in Group::all_in(numbers) {
        let outcome = match group.is_worth_opening() {
            true => opener.open(&group)?,
            false => Err(Cause::TooFew),
        };
        match outcome {
            Ok(opened) => return Ok(Ok(opened.among(numbers))),
            Err(cause) => _ = likeliest.get_or_insert(Shortfall { group, cause }),
        }
    }
    Ok(Err(likeliest))
}

#[cfg(test)]
mod reference;
#[cfg(test)]
mod tests;
