//! How hard a puzzle is: the levels, and the techniques that define them.

use crate::base::choice::choices;
use std::fmt;

/// A puzzle's difficulty. Levels compare from easy up to expert, and parse from their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// Needs only singles
    Easy,
    /// Also needs locked candidates or pairs
    Medium,
    /// Also needs triples, quads, fish or wings
    Hard,
    /// Needs more than those
    Expert,
}

choices! { Level, as text:
    Easy "easy" "Needs only singles"
    Medium "medium" "Also needs locked candidates or pairs"
    Hard "hard" "Also needs triples, quads, fish or wings"
    Expert "expert" "Needs more than those"
}

/// A way to make progress on a puzzle. Techniques compare from the simplest up, and display as one
/// word, such as `naked-pair`. A *house* is a row, a column or a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Technique {
    /// The puzzle has no blank.
    None,
    /// A digit has one place left in a house.
    HiddenSingle,
    /// A cell has one candidate left.
    NakedSingle,
    /// A digit's places in one house all lie in another, so it leaves the rest of the other.
    LockedCandidates,
    /// Two cells of a house have only two candidates between them.
    NakedPair,
    /// Two digits have only two places in a house between them.
    HiddenPair,
    /// Three cells of a house have only three candidates between them.
    NakedTriple,
    /// Three digits have only three places in a house between them.
    HiddenTriple,
    /// A digit's places in two rows lie in two columns, or the other way round.
    XWing,
    /// The same with three rows and columns.
    Swordfish,
    /// A cell `xy` sees cells `xz` and `yz`, so `z` leaves what sees both of those.
    XyWing,
    /// A cell `xyz` sees cells `xz` and `yz`, so `z` leaves what sees all three.
    XyzWing,
    /// Four cells of a house have only four candidates between them.
    NakedQuad,
    /// Four digits have only four places in a house between them.
    HiddenQuad,
    /// A digit's places in four rows lie in four columns, or the other way round.
    Jellyfish,
    /// Two cells `xz` between them see every place of `x` in some house, so `z` leaves what sees
    /// both.
    WWing,
    /// All the others together do not finish the puzzle.
    ChainsOrTrial,
}

impl Technique {
    /// The level of a puzzle whose hardest step is this.
    pub fn level(self) -> Level {
        match self {
            Technique::ChainsOrTrial => Level::Expert,
            _ if self >= Technique::NakedTriple => Level::Hard,
            _ if self >= Technique::LockedCandidates => Level::Medium,
            _ => Level::Easy,
        }
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Technique::None => "none",
            Technique::HiddenSingle => "hidden-single",
            Technique::NakedSingle => "naked-single",
            Technique::LockedCandidates => "locked-candidates",
            Technique::NakedPair => "naked-pair",
            Technique::HiddenPair => "hidden-pair",
            Technique::NakedTriple => "naked-triple",
            Technique::HiddenTriple => "hidden-triple",
            Technique::XWing => "x-wing",
            Technique::Swordfish => "swordfish",
            Technique::XyWing => "xy-wing",
            Technique::XyzWing => "xyz-wing",
            Technique::NakedQuad => "naked-quad",
            Technique::HiddenQuad => "hidden-quad",
            Technique::Jellyfish => "jellyfish",
            Technique::WWing => "w-wing",
            Technique::ChainsOrTrial => "chains-or-trial",
        })
    }
}
