//! Chains: what follows from taking a candidate to be true or false.
//!
//! There are two inferences. A true candidate makes its rivals false, which is a *weak link*. A
//! slot with one option left makes that one true, which is a *strong link*. Each statement on the
//! way is a *node*, and a chain's rating grows with its nodes. This one has eight, and refutes its
//! start:
//!
//! ```text
//!         column 1   column 5        r5c1 is 1 --> r1c1 is not 1 ==> r1c1 is 2
//! row 1     12 ------- 23                      --> r1c5 is not 2 ==> r1c5 is 3
//!            |          |                      --> r5c5 is not 3 ==> r5c5 is 1
//! row 5    145 ------- 13                      --> r5c1 is not 1
//!
//!                                    --> weak link    ==> strong link
//! ```
//!
//! | Module | Job |
//! |---|---|
//! | `graph` | Numbers the candidates, and lists their rivals and slots |
//! | `proofs` | Statements about candidates, and the shortest proof of each |
//! | `implications`, `fixed` | Static chains, whose strong links are slots with two options from the start |
//! | `consequences`, `dynamic` | Chains that also use the slots that their own results have thinned |

mod consequences;
mod dynamic;
mod fixed;
pub mod graph;
mod implications;
pub mod proofs;

pub use self::fixed::strategy_of_cases;
use self::graph::CandidateGraph;
use super::findings::Findings;
use super::marks::Marks;

// The sizes of a set of candidates for which the searches are compiled, in words of 64 bits. Their
// time goes into unions of such sets, so the least that fits is taken.
const NARROW: usize = 2;
const MEDIUM: usize = 4;
/// Room for all 729.
const WIDE: usize = 12;

/// Defines finders that build a graph of the least width that holds the candidates, and search it.
macro_rules! finders {
    ($($name:ident => $search:path;)*) => {$(
        pub fn $name(marks: &Marks, found: &mut Findings) {
            match marks.candidate_count().div_ceil(64) {
                ..=NARROW => $search(&CandidateGraph::<NARROW>::new(marks), found),
                ..=MEDIUM => $search(&CandidateGraph::<MEDIUM>::new(marks), found),
                _ => $search(&CandidateGraph::<WIDE>::new(marks), found),
            }
        }
    )*};
}

finders! {
    cycles_and_forcing => fixed::cycles_and_forcing;
    nishio => dynamic::nishio;
    cell_and_region => fixed::cell_and_region;
    dynamic => dynamic::dynamic;
}
