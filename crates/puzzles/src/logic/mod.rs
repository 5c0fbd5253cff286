//! Solving as a person does, with pencil marks and named techniques.
//!
//! ```text
//! marks ──► finders, in the order ──► findings, which keep ──► deduction ──► step ──► words
//!   ▲       of the ladder             the simplest                 │
//!   └─────────────────────── its effect is applied ────────────────┘
//! ```
//!
//! | Modules | Job |
//! |---|---|
//! | `digits`, `marks` | The state of a puzzle: candidates, and the *slots* that they fill |
//! | `singles`, `subsets`, `links`, `wings`, `uniqueness`, `exclusion`, `chains` | The finders. Each offers every deduction that it sees to the `findings`. |
//! | `nested` | Chains within chains, for where all of those fail |
//! | `deduction` | A change to the marks, and the argument for it. A step's rating, words, JSON and picture all come from this. |
//! | `scale`, `ladder`, `path`, `rating` | Ratings: what each [`Strategy`] is worth, the order of trying, and the walk to the solution |
//! | `stars` | The five bands of the rating |
//! | `level`, `grade` | Grades: four levels, from a shorter list of [`Technique`]s with the same finders |
//! | `step`, `pattern`, `forcing`, `words` | What a user is shown: a step, its common name, the digits behind a single, and its sentences |
//! | `position`, `pencil`, `hint` | Where a player stands, what the pencil marks mean, and the way on |
//!
//! One cell *sees* another if they share a house. The candidates that a step removes are its
//! *victims*.

mod chains;
pub(crate) mod deduction;
mod digits;
mod exclusion;
mod findings;
pub(crate) mod forcing;
mod grade;
mod hint;
mod ladder;
mod level;
mod links;
pub(crate) mod marks;
mod nested;
mod path;
mod pattern;
mod pencil;
mod position;
mod rating;
mod scale;
mod singles;
mod stars;
mod step;
mod subsets;
mod uniqueness;
mod wings;
mod words;

pub use self::grade::grade;
#[cfg(any(test, feature = "random"))]
pub use self::grade::{grade_unchecked, hardest_step};
pub use self::hint::{Advice, Hint, hint};
pub use self::level::{Level, Technique};
pub use self::marks::Candidate;
pub use self::path::{Explanation, Rated};
pub use self::position::Position;
pub use self::rating::{explain, explain_until, rate, rate_until};
#[cfg(any(test, feature = "random", feature = "pictures"))]
pub use self::rating::{rate_up_to, stars_unchecked};
pub use self::scale::{Rating, Strategy};
pub use self::stars::Stars;
pub use self::step::{InnerStep, Link, Step};

#[cfg(all(test, not(twins_only)))]
mod tests;
