//! How much may be done under an assumption.

use crate::logic::findings::StepCost;
use crate::logic::scale::{Rating, Strategy};

/// Each depth is rated half a point above the one before.
const TENTHS_PER_DEPTH: usize = 5;

/// The hardest kind of lemma that a branch may use, or has used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// No lemma.
    Singles,
    /// Locked candidates, pairs and X-wings. Every greater depth tries these first.
    Patterns,
    /// Static forcing chains.
    Chains,
    /// Those, and then static cell and region chains.
    Cases,
    /// Dynamic chains, in place of the static ones: a second assumption and its singles.
    Dynamic,
    /// A second assumption with lemmas of its own, up to `Cases`.
    Nested,
}

impl Depth {
    pub const ALL: [Depth; 6] = {
        use Depth::*;
        [Singles, Patterns, Chains, Cases, Dynamic, Nested]
    };

    pub fn next(self) -> Option<Depth> {
        Depth::ALL.get(self as usize + 1).copied()
    }

    /// Whether a branch of this depth begins as one of the lesser depth does, and so has its proofs.
    pub fn extends(self, lesser: Depth) -> bool {
        self <= Depth::Cases || lesser <= Depth::Patterns
    }

    /// That of the second assumptions in its lemmas, if they have any.
    pub fn inner(self) -> Option<Depth> {
        match self {
            Depth::Dynamic => Some(Depth::Singles),
            Depth::Nested => Some(Depth::Cases),
            _ => None,
        }
    }

    pub fn strategy(self) -> Strategy {
        match self {
            Depth::Singles => Strategy::DynamicChains,
            Depth::Patterns => Strategy::DynamicChainsPlus,
            _ => Strategy::NestedChains,
        }
    }

    fn base(self) -> Rating {
        Strategy::DynamicChains.rating().plus(TENTHS_PER_DEPTH * self as usize)
    }

    /// That of a proof with so many nodes, those of its lemmas included.
    pub fn cost(self, nodes: usize) -> StepCost {
        StepCost { rating: self.base().for_nodes(nodes).min(Rating::MAX), length: nodes }
    }

    /// The most nodes of a proof that is rated no higher than `cap`.
    pub fn most_nodes(self, cap: Rating) -> usize {
        match cap.tenths().checked_sub(self.base().tenths()) {
            _ if cap == Rating::MAX => usize::MAX,
            Some(tenths) => Rating::most_nodes(tenths.into()),
            None => 0,
        }
    }
}
