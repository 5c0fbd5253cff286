//! Nested chains: the top of the scale, for a position in which no rung of the ladder helps.
//!
//! As in a dynamic chain, a candidate is assumed and its singles are followed. Where those run out,
//! a *lemma* takes over: a whole step, which holds only under the assumption. What it rules out
//! leads to more singles, and so on, until the *branch* clashes or nothing more follows.
//!
//! ```text
//!                       +-- lemma ----------------------+
//! a --> not b ==> c --> | without d: x ==> y --> not x  | --> not x ==> e --> not c
//!       \-------> not d +-------------------------------+
//! ```
//!
//! A proof is one branch that clashes, or a branch for each option of a slot that all rule out one
//! victim. Its rating starts from the [`Depth`](depth::Depth) of its hardest lemma, and grows with
//! all its nodes, those of the lemmas too.
//!
//! Nearly all branches lead nowhere, and nearly all that lemmas rule out is never used. So a branch
//! only learns *what* its lemmas rule out, for all candidates at once. A lemma's chain is looked for
//! when a proof needs it, and written out when that proof becomes a step.
//!
//! | Module | Job |
//! |---|---|
//! | `search`, `depth` | Which proof to try next, and which to take |
//! | `prover` | The proofs of one position, from branches that it keeps |
//! | `board`, `scratch` | The position's tables, and the room in which branches are followed |
//! | `branch`, `following` | One assumption: its singles, and the order in which it tries lemmas |
//! | `patterns`, `closure`, `lanes` | What patterns, static chains and second assumptions rule out |
//! | `lemma`, `shortest`, `tally` | A lemma's chains, and the nodes of a proof |
//! | `writing`, `arguments` | A proof as an [`Argument`](super::deduction::Argument) |

mod arguments;
mod board;
mod branch;
mod closure;
mod depth;
mod following;
mod lanes;
mod lemma;
mod patterns;
mod prover;
mod scratch;
mod search;
mod shortest;
mod tally;
#[cfg(all(test, not(twins_only)))]
mod tests;
mod writing;

pub use self::prover::impasse;
pub use self::search::{NestedSearch, Stopped};
